"""What a solver is: a generator that yields one step each time it is resumed.

The screen, the demo, the lesson panel and `backtrack solve` all consume the same generator.
Besides yielding, it keeps a `Probe` up to date, which is how the lesson panel sees inside it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

Move = str


class Kind(Enum):
    MOVE = auto()  # a move forward
    BACK = auto()  # the last move taken back; `move` is the move that reverses it
    WAVE = auto()  # a breadth-first search got one move further
    THINK = auto()  # nothing to show yet; lets the frame end during a long search
    TRACE = auto()  # a call, a return or a bump; only while `Probe.tracing`
    SKIP = auto()  # `moves` moves at once; only while `Probe.skip` is larger than that


class Step(NamedTuple):
    kind: Kind
    state: Any  # the position after the step
    move: Move = ""
    moves: int = 1


Steps = Iterator[Step]


@dataclass(slots=True)
class Probe:
    # Set by the consumer.
    tracing: bool = False
    skip: int = 0
    # Set by the solver.
    line: int | None = 0  # of its pseudocode
    stack: Sequence[Any] = ()  # calls, outermost first; or a breadth-first frontier
    counters: dict[str, int] = field(default_factory=dict)
    marks: bytearray | None = None  # what it has drawn on the board
    solved: bool = False
    answer: Sequence[Move] = ()  # without the dead ends, from a solver that has them


@dataclass(frozen=True)
class Solver:
    name: str
    label: str
    caption: str  # what it is doing, for someone walking past
    pseudocode: str
    run: Callable[[Any, Any, Probe], Steps]  # (puzzle, start, probe)
    describe: Callable[[Any, Any], str]  # (puzzle, an entry of Probe.stack)
    counters: Mapping[str, str]  # the ones to show, and their labels; the first is its effort
    afterword: str = ""  # how to read the board when it has finished
    has_dead_ends: bool = False
    breadth_first: bool = False
    compared: bool = True  # whether it takes part in the lesson's closing comparison
    refusal: Callable[[Any, Any], str | None] = lambda puzzle, state: None
