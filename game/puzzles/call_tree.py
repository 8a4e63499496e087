"""The calls that a recursion has made, as a tree.

A node never changes: a call that returns makes a new version of its caller. So an old tree can be
kept for nothing. Far-off parts are *folded* into one node, which keeps the tree small.
"""

from typing import Any, NamedTuple

DEEPEST = 2_000  # Calls that are deeper are left out.
_MOST_KEPT = 70  # A call that has returned keeps so many nodes under it.


class CallTime(NamedTuple):
    """A moment is so many moves made or taken back, and so many calls since."""

    beats: int
    calls: int


class Call(NamedTuple):
    function: str
    arguments: tuple[Any, ...]

    def __str__(self) -> str:
        return f"{self.function}({', '.join(map(str, self.arguments))})"


class Node(NamedTuple):
    call: Call
    moment: CallTime
    caller: "Node | None" = None  # It is set while the call is under way.
    children: tuple["Node", ...] = ()  # These calls of its own have returned.
    size: int = 1  # Counts all the calls under it too.
    kept: int = 1  # So many of those have a node.
    was_refused: bool = False
    result: object = None

    def folded(self) -> "Node":
        return self._replace(children=(), kept=1)

    def returned(self, result: object, *, was_refused: bool = False) -> "Node":
        """Return its caller, with one more child."""
        call, moment, caller, children, size, kept, _was_refused, _result = self
        assert caller
        if kept > _MOST_KEPT:
            children = tuple(child.folded() for child in children)
            kept = 1 + len(children)
        done = Node(call, moment, None, children, size, kept, was_refused, result)
        return Node(*caller[:3], (*caller.children, done), caller.size + size, caller.kept + kept)


ROOT = Node(Call("", ()), CallTime(0, 0))  # It stands for whoever makes the first call.
