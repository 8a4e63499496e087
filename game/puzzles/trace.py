"""What a running program does, as five kinds of event, and where those have left it.

The lesson and the boards read only a `Trace`. So they can show any program that reports these
events, be it one of our solvers or somebody else's.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzles.call_tree import DEEPEST, ROOT, Call, CallTime, Node
from game.puzzles.rules import Move


@dataclass(slots=True)
class LineRun:
    """A line has run. The empty name means that the program has ended."""

    name: str


@dataclass(slots=True)
class Return:
    line: str
    result: object
    is_refusal: bool = False  # The call could not go where it was sent.


class Visit(NamedTuple):
    """A visit is what the innermost call is looking at, for the board to point out."""

    spots: Sequence[int] = ()  # Cells, squares or disks.
    target: str = ""  # The disks are on their way to this peg.
    move: Move = ""  # The call has considered this move, and not made it.
    is_refused: bool = False  # The call cannot go there.


@dataclass(slots=True)
class Moved:
    """A move has been made or taken back. A leap counts for many."""

    move: Move
    count: int = 1


TraceEvent = Call | LineRun | Return | Visit | Moved
NOWHERE = Visit()
FIRST_LINE = "call"  # The line that has the function's name.


class Trace:
    def __init__(self) -> None:
        self.line = ""
        self.calls: list[Call] = []  # Under way, the outermost first.
        self.visits: list[Visit] = []  # There is one for each call.
        self.tree: Node = ROOT  # The innermost call, which leads to all the others.
        self.has_tree = True
        self.moment = CallTime(0, 0)  # The latest call began then.
        self._unlisted = 0  # A snapshot leaves out so many of the outer calls.
        self._beats = 0
        self._passing_visit: Visit | None = None
        self._returning: Return | None = None

    @classmethod
    def at(cls, tree: Node, depth: int, visit: Visit) -> "Trace":
        """Return the trace of a program that was recorded earlier, at one moment of it."""
        trace = cls()
        trace.tree = tree
        trace._unlisted = depth
        trace._passing_visit = visit
        return trace

    @classmethod
    def of_stack(cls, line: str, innermost: list[Call], depth: int) -> "Trace":
        trace = cls()
        trace.line = line
        trace.calls = innermost
        trace._unlisted = depth - len(innermost)
        trace.has_tree = False
        return trace

    @property
    def depth(self) -> int:
        return self._unlisted + len(self.calls)

    @property
    def visit(self) -> Visit:
        return self._passing_visit or (self.visits[-1] if self.visits else NOWHERE)

    def add(self, event: TraceEvent) -> None:
        # A call that returns stays on the stack until the next event, so that it can be seen.
        if self._returning and not isinstance(event, Visit):
            self._leave(self._returning)
        match event:
            case LineRun():
                self.line = event.name
                self._passing_visit = None
            case Visit() if event.is_refused:  # It holds only for this line.
                self._passing_visit = event
            case Visit():
                self.visits[-1] = event
            case Call():
                self._enter(event)
            case Return():
                self.line = event.line
                self._passing_visit = None
                self._returning = event
            case Moved():
                self._beats += event.count

    def _enter(self, call: Call) -> None:
        self.line = FIRST_LINE
        self._passing_visit = None
        self.calls.append(call)
        self.visits.append(NOWHERE)
        earlier_calls = self.moment.calls if self.moment.beats == self._beats else 0
        self.moment = CallTime(self._beats, earlier_calls + 1)
        if len(self.calls) <= DEEPEST:
            self.tree = Node(call, self.moment, self.tree)

    def _leave(self, event: Return) -> None:
        if len(self.calls) <= DEEPEST:
            self.tree = self.tree.returned(event.result, was_refused=event.is_refusal)
        self.calls.pop()
        self.visits.pop()
        self._returning = None

    def snapshot(self, most_calls: int) -> "Trace":
        """Return a copy to look at, with only the innermost calls."""
        twin = copy(self)
        twin.calls = self.calls[-most_calls:]
        twin.visits = self.visits[-most_calls:]
        twin._unlisted = self.depth - len(twin.calls)
        return twin
