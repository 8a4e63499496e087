"""What a solver is: a generator that takes one *step* each time it is resumed.

The screen, the demo, the lesson panel and `backtrack solve` all consume the same generator. It
yields what kind of step it took, and its `Probe` shows where that left it.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from game.puzzles.rules import AnyRules, Move
from game.puzzles.trace import Line, Moved, Trace

KEPT_MOVES = 2000  # of a route that no solver needs, so that a player can undo it move by move


class Step(Enum):
    MOVE = auto()
    BACK = auto()  # the last move was taken back
    WAVE = auto()  # a breadth-first search got one move further
    LEAP = auto()  # many moves at once; only while `Probe.skip` is more than that
    THINK = auto()  # nothing to show yet; lets the frame end during a long search
    TRACE = auto()  # a call, a return, or a line with no move; only while `Probe.tracing`


Steps = Generator[Step, None, None]


class Probe:
    def __init__(self, rules: AnyRules, state: Any, *, keeps_route: bool) -> None:
        self._rules, self._keeps_route = rules, keeps_route
        self.tracing, self.skip = False, 0  # set by whoever watches
        self.state = state
        self.trace = Trace()
        self.is_watched = False  # Only then is the trace told of each call and move, which is slow.
        self.tally: dict[str, int] = defaultdict(int)  # calls, moves, and each line by its name
        self.stack: list[Any] = []  # These generators are under way, the outermost first.
        self.table: dict[Any, int] | None = None  # the positions seen, each with its number
        self.entries = 0  # how many of them there are so far
        self.looked_up: Any = None  # the latest of them to be added or found
        self.frontier: Sequence[Any] = ()
        self.marks: bytearray | None = None  # what it has drawn on the board
        self.move: Move = ""  # the latest, made or taken back
        self.depth = 0  # moves made and not taken back
        self.route: list[Move] = []  # those moves, or the first of them
        self.solved = rules.is_solved(state)
        self.answer: Sequence[Move] = ()  # the route by which it first reached the goal

    def show_line(self, name: str) -> Steps:
        """Light a line of the pseudocode. If the solver is being traced, that is a step."""
        self.trace.add(Line(name))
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
            self.solved, self.answer = True, self.route[:]
        return Step.LEAP

    def take_back(self, to: Any) -> Step:
        self.state, self.move = to, self.route.pop()
        self.depth -= 1
        self.tally["taken_back"] += 1
        if self.is_watched:
            self.trace.add(Moved(self.move))
        return Step.BACK


class Solver(NamedTuple):
    name: str
    label: str
    caption: str  # what it is doing, for someone walking past
    pseudocode: Mapping[str, str]  # each line by its name
    begin: Callable[[Any, Probe], Steps]  # takes the puzzle first, as the next three do
    stats: Callable[[Any, Probe], dict[str, int]]  # what `solve --json` prints
    describe: Callable[[Any, Any], str]  # It takes a call, or a position on the frontier.
    counters: Mapping[str, str]  # the stats to show, and their labels; the first is its effort
    refusal: Callable[[Any, Any], str | None] = lambda puzzle, state: None
    tag: Callable[[Any, Any], str] = lambda puzzle, call: ""  # a sign for a call in the tree
    entry: Callable[[Any, Any], str] | None = None  # a position, if it keeps a table of them
    afterword: str = ""  # how to read the board when it has finished
    has_dead_ends: bool = False
    breadth_first: bool = False
    leaps: bool = False  # whether it gets to any beat at once
    compared: bool = True  # whether it takes part in the lesson's closing comparison
