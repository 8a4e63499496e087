"""What a student has earned: a result for each level, and what the teacher should look at."""

from dataclasses import dataclass, field

from game.classroom.crashes import Crash
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.intake.hand_ins import HandIn
from game.classroom.marking.programs import Program
from game.i18n import _, number
from game.puzzles.rules import Move


@dataclass
class Result:
    verdict: str
    detail: str
    length: int | None = None
    share: float = 0  # Of the level's points.
    has_note: bool = False  # It passed, and there is something to say all the same.
    is_forfeited: bool = False
    mistake: str = ""  # Worded alike for all who made it, so that they can be grouped.
    particulars: str = ""  # The same for this level alone, with its move or its line.
    doubt: str = ""  # The verdict rests on a guess, and this says which.
    solution: str = ""  # How a right answer begins, as `copies.bare` writes it.
    as_x_y: "Result | None" = None  # The result if its cells are read the other way round.
    # A report shows these.
    route: list[Move] = field(default_factory=list)
    bad_move: Move = ""
    crash: Crash | None = None
    message: str = ""
    output: str = ""

    @property
    def passed(self) -> bool | None:
        """It is None if this computer could not run the program."""
        return None if self.verdict == "unmarked" else self.share == 1

    @property
    def is_right(self) -> bool:
        """Whether it is a solution, however long, or a true "none"."""
        return self.verdict in ("par", "solved")

    @property
    def word(self) -> str:
        return "forfeited" if self.is_forfeited else self.verdict

    @property
    def cause(self) -> str:
        """Why it has failed, as the student is told by Check and on their page."""
        return self.detail if self.is_forfeited else self.particulars or self.mistake or self.detail

    @property
    def is_worth_tracing(self) -> bool:
        """Whether stepping through the program may find a better cause."""
        is_too_deep = self.crash is not None and self.crash.name == "RecursionError"
        is_silent = self.verdict == "unfinished" and not self.output.strip()
        is_busy_to_the_end = self.verdict == "timeout" and not self.doubt
        return is_too_deep or is_silent or is_busy_to_the_end

    def blame(self, mistake: str) -> None:
        """Name a deeper cause than the one that showed first."""
        self.mistake = mistake
        self.particulars = ""

    def add_note(self, note: str) -> None:
        self.detail += " " + note
        self.has_note = True

    def forfeit(self, why: str) -> None:
        self.share = 0
        self.is_forfeited = True
        self.detail = why


@dataclass
class Marks:
    hand_in: HandIn
    program: Program | None
    results: list[Result]  # There is one for each level that is marked.
    # If those levels count, these are above too.
    unseen: list[Result] = field(default_factory=list)
    recursion: int | None = None  # The most calls of one function at once, if that is known.
    recursive_function: str = ""
    has_one_depth: bool = False  # It recurses as deep on an easy level as on a hard one.
    doubts: list[str] = field(default_factory=list)  # For the teacher alone.

    @property
    def passed(self) -> int:
        return sum(bool(each.passed) for each in self.results)

    @property
    def is_unmarked(self) -> bool:
        return self.results[0].passed is None

    @property
    def first_failure(self) -> int | None:
        """The index of a level that the program got wrong, or else of one that it forfeited."""
        failed = [at for at, each in enumerate(self.results) if not each.passed]
        return min(failed, key=lambda at: self.results[at].is_forfeited, default=None)

    def points(self, assignment: Assignment) -> float:
        shares = sum(each.share for each in self.results)
        return round(assignment.points * shares / len(self.results), 2)

    @property
    def recursion_in_words(self) -> str:
        if not (self.program and self.program.command):
            return ""
        if self.recursion is None:
            return _("not known")
        if self.recursion == 1:
            return _("not recursive")
        words = _("recursive in {function}, to depth {n}")
        return words.format(function=self.recursive_function, n=number(self.recursion))
