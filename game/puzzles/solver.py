"""What a solver is: a generator that takes one *step* each time it is resumed.

The screen, the demo, the lesson panel and `backtrack solve` all consume the same generator. It
yields what kind of step it took, and its `Probe` shows where that left it.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from game.puzzles.marks import UndoableMarks
from game.puzzles.rules import AnyRules, Move
from game.puzzles.trace import LineRun, Moved, Trace

KEPT_MOVES = 2000  # So many moves of any route are kept, so that a player can undo them one by one.


class Step(Enum):
    MOVE = auto()
    BACK = auto()  # The last move was taken back.
    WAVE = auto()  # A breadth-first search got one move further.
    LEAP = auto()  # Many moves were made at once, though fewer than `Probe.skip`.
    THINK = auto()  # There is nothing to show yet. This lets the frame end during a long search.
    TRACE = auto()  # A call, a return or a line with no move has run. It needs `Probe.tracing`.


Steps = Generator[Step, None, None]


class Probe:
    def __init__(
        self, rules: AnyRules, state: Any, *, keeps_route: bool, is_recorded: bool = False
    ) -> None:
        self.is_recorded = is_recorded  # If so, it keeps `calls`, and its marks remember changes.
        self.calls: list[Any] = []
        self._rules = rules
        self._keeps_route = keeps_route
        self.tracing = False
        self.skip = 0  # Whoever watches sets these two.
        self.state = state
        self.trace = Trace()
        self.is_watched = False  # Only then is the trace told of each call and move, which is slow.
        # Counts calls, moves, and each line by its name.
        self.tally: dict[str, int] = defaultdict(int)
        self.stack: list[Any] = []  # These generators are under way, the outermost first.
        self.looked_up: Any = None  # This position was looked for last among those seen.
        self.frontier: list[Any] = []
        self.marks: bytearray | None = None  # What it has drawn on the board.
        self.move: Move = ""  # The latest move, made or taken back.
        self.depth = 0  # So many moves were made and not taken back.
        self.route: list[Move] = []  # The moves that led here, or the first of them.
        self.solved = rules.is_solved(state)
        self.answer: Sequence[Move] = ()  # The route by which it first reached the goal.

    def mark_on(self, board: bytes | bytearray) -> bytearray:
        """Return a copy of a board, for the solver to draw on."""
        self.marks = UndoableMarks(board) if self.is_recorded else bytearray(board)
        return self.marks

    def show_line(self, name: str) -> Steps:
        """Light a line of the pseudocode. If the solver is being traced, that is a step."""
        self.trace.add(LineRun(name))
        if self.tracing:
            yield Step.TRACE

    def play(self, move: Move) -> Step:
        if self._keeps_route or len(self.route) == self.depth < KEPT_MOVES:
            self.route.append(move)
        self.move = move
        self.leap(self._rules.apply(self.state, move), 1)
        return Step.MOVE

    def leap(self, state: Any, moves: int) -> Step:
        self.state = state
        self.depth += moves
        self.tally["moves"] += moves
        if self.is_watched:
            self.trace.add(Moved(self.move, moves))
        if not self.solved and self._rules.is_solved(state):
            self.solved = True
            self.answer = self.route[:]
        return Step.LEAP

    def take_back(self, to: Any) -> Step:
        self.state = to
        self.move = self.route.pop()
        self.depth -= 1
        self.tally["taken_back"] += 1
        if self.is_watched:
            self.trace.add(Moved(self.move))
        return Step.BACK


class Solver(NamedTuple):
    name: str
    label: str
    caption: str  # What it is doing, for someone walking past.
    pseudocode: Mapping[str, str]  # Each line has a name.
    begin: Callable[[Any, Probe], Steps]  # It takes the puzzle first, as the next three do.
    stats: Callable[[Any, Probe], dict[str, int]]  # What `solve --json` prints.
    describe: Callable[[Any, Any], str]  # It takes a call, or a position on the frontier.
    # These stats are shown, with their labels. The first is the solver's effort.
    counters: Mapping[str, str]
    refusal: Callable[[Any, Any], str | None] = lambda puzzle, state: None
    # A sign for a call in the tree.
    tag: Callable[[Any, Any], str] = lambda puzzle, call: ""
    # Gives the same answer and stats with no steps, for `solve`, which shows none.
    plainly: Callable[[Any, Probe], None] | None = None
    afterword: str = ""  # How to read the board when it has finished.
    has_dead_ends: bool = False
    breadth_first: bool = False
    leaps: bool = False  # Whether it gets to any beat at once.
    compared: bool = True  # Whether it takes part in the lesson's closing comparison.
