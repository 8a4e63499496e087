"""A puzzle: its rules, its texts, and all that follows from them.

The *distance* of a state is the fewest moves from it to the goal, and *par* is that of the start.
Every method but `goal_line` has a default that rests on the shared search. A puzzle that is too
large for that, or has better things to say, overrides it.
"""

from abc import abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from game.i18n import N_, _, ngettext
from game.puzzles import search
from game.puzzles.chart import Chart, laid_out
from game.puzzles.keys import Keys
from game.puzzles.marks import Marker
from game.puzzles.paper import Paper
from game.puzzles.rules import Move, Rules, S
from game.puzzles.solver import Probe, Solver
from game.puzzles.trace import NOWHERE, Visit
from game.work import Work, finish

_USUAL_SIZE = 30_000  # A rough count of positions. Only a progress bar depends on it.
# It takes the values of one variable or two, and the state before. It returns a state or None.
BoardReader = Callable[[Sequence[Any], Any], Any]


class Hint(NamedTuple):
    """Three sentences, each giving more away than the last, and the move they lead to."""

    idea: str
    piece: str
    answer: str
    move: Move
    focus: int = 0  # The disk, square or cell that the idea is about.
    times: int = 1  # How often the answer says to make the move.


class Puzzle(Rules[S]):
    name: ClassVar[str]
    label: ClassVar[str]
    short_label: ClassVar[str] = ""  # A phone's tabs have room for one word.
    story: ClassVar[str]
    rules: ClassVar[str]
    controls: ClassVar[str]
    move_example: ClassVar[str]
    # A handout tells students what their program reads, and what it should print.
    input_format: ClassVar[str] = ""
    output_format: ClassVar[str] = ""
    no_solution: ClassVar[str] = N_("This board has no solution.")
    # Codes that rounds are cut from, the plainest first.
    arcade_levels: ClassVar[tuple[str, ...]] = ()
    seconds_per_move: ClassVar[float] = 2  # The arcade allows this long, thinking included.
    emblem: ClassVar[str] = "emblem"  # The title shows this art.
    in_the_demo: ClassVar[str] = ""  # The code of its classic, if the default is over too soon.
    may_be_sealed: ClassVar[bool] = False  # Whether "no way through" is an answer.
    is_its_own_map: ClassVar[bool] = False  # Its board shows every position at once.
    why_several_maps: ClassVar[str] = ""  # If its parts never meet, it says so here.
    undo_refunds = True  # Whether undo takes a move off the count.
    small_level = ""  # The starter runs on this first, if it gets lost on larger ones.
    varies: ClassVar[bool] = False  # Whether it has `variation`.
    default_solver = "shortest"
    _table: Mapping[S, int] | None = None

    @classmethod
    def of(cls, keys: Keys) -> "AnyPuzzle":
        """The puzzle for some level keys, which may be of a subclass."""
        return cls(keys)

    @abstractmethod
    def goal_line(self) -> str: ...

    @property
    def advice(self) -> str:
        """The free hint of a level that has no idea of its own. It is not yet translated."""
        return ""

    def twist(self) -> str:
        """Return what this level adds to the classic rules, if anything."""
        return ""

    def prepare(self) -> Work[None]:
        """Build the tables that make `distance` instant. Without it, the first call waits."""
        if self._table is None:
            self._table = yield from self.find_distances()

    def find_distances(self) -> Work[Mapping[S, int]]:
        """Return the distance of each state that can be reached, with -1 where there is no way."""
        graph = search.Graph(self)
        reached = yield from search.distances([self.start], graph.after, _USUAL_SIZE)
        goals = list(filter(self.is_solved, reached))
        left = yield from search.distances(goals, graph.before, len(reached))
        return dict.fromkeys(reached, -1) | left

    def distance(self, state: S) -> int | None:
        """Return the fewest moves to the goal, or None if it cannot be reached."""
        finish(self.prepare())
        return moves if (moves := (self._table or {})[state]) >= 0 else None

    def is_state(self, value: object) -> bool:
        """Return whether a value, perhaps from a damaged save, is a legal position."""
        finish(self.prepare())
        return isinstance(value, str | int) and value in (self._table or ())

    @cached_property
    def par(self) -> int | None:
        return self.distance(self.start)

    def star_limits(self, par: int) -> tuple[int, int]:
        """Return the most moves that earn three stars, and two."""
        return par, par * 3 // 2

    def scoring(self, three_stars: int, two_stars: int) -> str:
        """Return how stars are given, if not by par."""
        return ""

    def best_line(self, state: S) -> Iterator[tuple[Move, S]]:
        """Yield a shortest way to the goal, found by always stepping one nearer."""
        for left in reversed(range(self.distance(state) or 0)):
            choices = ((move, self.apply(state, move)) for move in self.moves(state))
            move, state = next(choice for choice in choices if self.distance(choice[1]) == left)
            yield move, state

    def hint(self, state: S) -> Hint:
        """Advice for a state whose distance is at least 1."""
        left = self.distance(state) or 0
        move, _after = next(self.best_line(state))
        idea = ngettext("It can be solved in {n} move.", "It can be solved in {n} moves.", left)
        wrong = [each for each in self.moves(state) if each != move]
        piece = _("Choose between {moves}.").format(moves=", ".join(sorted([move, *wrong[:1]])))
        return Hint(idea, piece, _("Play {move}.").format(move=move), move)

    def solvers_from(self, state: S) -> Mapping[str, Solver]:
        return {"shortest": search.SHORTEST}

    @property
    def solvers(self) -> Mapping[str, Solver]:
        return self.solvers_from(self.start)

    def outcome(self, solver: Solver, probe: Probe) -> str:
        """Return what a solver that has finished has found."""
        if not probe.solved:
            return _(self.no_solution)
        return ngettext("Solved in {n} move.", "Solved in {n} moves.", probe.depth)

    def power(self, best: Iterable[tuple[Self, int]]) -> int:
        """Return what a player has earned here, given each level won and their fewest moves."""
        return 0

    def power_line(self, power: int) -> str:
        return ""

    def variation(self, random: Random) -> Keys:
        """Return the keys of another level with the same rules. It may be invalid or unsolvable."""
        raise NotImplementedError

    def unseen_variation(self, random: Random, known: Sequence[Self]) -> Keys:
        """Like `variation`, but keeping whatever a program for the known levels may rely on."""
        return self.variation(random)

    def effort(self) -> int:
        """Return roughly what finding par took, in positions searched."""
        return len(self._table or ())

    def suits_demo(self) -> bool:
        """Return whether a passer-by may see it solved, with nothing spoilt."""
        return self.par is not None

    def fields(self) -> dict[str, Any]:
        """Return the level, for somebody's program to read."""
        return self.keys()

    def as_text(self) -> str:
        """Return the same as lines: a board's size and its rows, or else each value."""
        fields = self.fields()
        if "rows" in fields:
            return "\n".join(["{height} {width}".format(**fields), *fields["rows"]])
        return "\n".join(map(str, fields.values()))

    def draw_on(self, paper: Paper, solution: Sequence[Move]) -> None:
        """Draw its picture on a worksheet."""
        paper.paragraph(f"{self.goal_line()}\n\n{self.as_text()}", 16)

    def draw_attempt(self, paper: Paper, route: Sequence[Move], bad_move: Move) -> None:
        """Draw how far a student's legal moves have got, and perhaps the move that is refused."""
        self.draw_on(paper, route)

    def moves_between(self, state: S, later: S) -> Generator[object, None, Iterable[Move]]:
        """Return a shortest way over a leap. It pauses now and then while it seeks that."""
        graph = search.Graph(self)
        way = yield from search.way_between(state, later, graph.after, graph.before)
        return search.moves_along(self, way)

    def charts(self, thread: Sequence[S], focus: S, zoom: int) -> Work[list[Chart]]:
        """Return its maps of positions. One that is too large has only what lies round the thread.

        A puzzle with `most_zoom` shows what lies round the focus, at that zoom.
        """
        return [(yield from laid_out(self.start, self.states_after, self.is_solved, thread))]

    def states_after(self, state: S) -> Iterable[S]:
        moves = () if self.is_solved(state) else self.moves(state)
        return [self.apply(state, move) for move in moves]

    @property
    def most_zoom(self) -> int:
        return 0

    def board_readers(self) -> Sequence[BoardReader]:
        """Return the ways in which a student's variables may hold a state."""
        return ()

    def tracer(self, probe: Probe) -> Callable[[S], None]:
        """Return a function to call with each new state, for puzzles in which moves leave marks."""
        return lambda state: None

    def marker(self) -> Marker | None:
        """Return what draws a student's search, if the puzzle has cells to search."""
        return None

    def visit_for(self, arguments: Sequence[str]) -> Visit:
        """Return what a recursive call of a student's is about, from its arguments as text."""
        return NOWHERE


AnyPuzzle = Puzzle[Any]
