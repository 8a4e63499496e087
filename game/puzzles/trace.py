"""What a running program does, as five kinds of event, and where those have left it.

The lesson and the boards read only a `Trace`. So they can show any program that reports these
events, be it one of our solvers or somebody else's.
"""

from array import array
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from game.puzzles.call_tree import DEEPEST, ROOT, Call, Moment, Node
from game.puzzles.rules import Move


@dataclass(slots=True)
class Line:
    """A line has run. The empty name means that the program has ended."""

    name: str


@dataclass(slots=True)
class Return:
    line: str
    result: object


class Visit(NamedTuple):
    """A visit is what the innermost call is looking at, for the board to point out."""

    spots: Sequence[int] = ()  # These are cells, squares or disks.
    target: str = ""  # The disks are on their way to this peg.
    move: Move = ""  # The call has considered this move, and not made it.
    is_refused: bool = False  # The call cannot go there.


@dataclass(slots=True)
class Moved:
    """A move has been made or taken back. A leap counts for many."""

    move: Move
    count: int = 1


TraceEvent = Call | Line | Return | Visit | Moved
NOWHERE = Visit()
FIRST_LINE = "call"  # This is the line that has the function's name.


class Trace:
    def __init__(self) -> None:
        self.line = ""
        self.calls: list[Call] = []  # These are under way, the outermost first.
        self.visits: list[Visit] = []  # There is one for each call.
        self.tree: Node = ROOT  # This is the innermost call, which leads to all the others.
        self.moment = Moment(0, 0)  # The latest call began then.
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
            case Line():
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
        self.moment = Moment(self._beats, earlier_calls + 1)
        if len(self.calls) <= DEEPEST:
            self.tree = Node(call, self.moment, self.tree)

    def _leave(self, event: Return) -> None:
        if len(self.calls) <= DEEPEST:
            self.tree = self.tree.returned(event.line, event.result)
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


Place = tuple[int, int]  # This is a row and a column.


class UndoableMarks(bytearray):
    """Marks on a board that remember each change, so that they can be had as they once were."""

    def __init__(self, marks: bytes | bytearray) -> None:
        super().__init__(marks)
        self._spots = array("i")
        self._flips = bytearray()  # These bits changed, so the same flip undoes it.
        self._then = bytearray(marks)
        self._changes_then = 0

    def __setitem__(self, spot: Any, mark: Any) -> None:
        if flip := self[spot] ^ mark:
            self._spots.append(spot)
            self._flips.append(flip)
            super().__setitem__(spot, mark)

    @property
    def changes(self) -> int:
        return len(self._spots)

    def after(self, changes: int) -> bytearray:
        for change in range(*sorted((changes, self._changes_then))):
            self._then[self._spots[change]] ^= self._flips[change]
        self._changes_then = changes
        return self._then


class Marker(Protocol):
    """It draws a search on a board, from the places that a student's variables hold."""

    marks: UndoableMarks
    ends: list[Place]  # These are the start and the goal.

    @property
    def state(self) -> int: ...
    @property
    def is_at_goal(self) -> bool: ...
    def is_floor(self, place: Place) -> bool: ...

    def enter(self, place: Place, *, goes_on: bool) -> Visit:
        """A recursion calls on a place, and perhaps goes on from there."""

    def leave(self) -> None:
        """The latest call that was not refused returns."""

    def visit(self, place: Place) -> Visit:
        """A loop comes to a place."""

    def begin_route(self) -> None: ...
    def walk(self, state: int) -> None: ...
