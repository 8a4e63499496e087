"""The call tree. The calls under way are lit, and a click on any call goes back to it."""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, Protocol

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine import keyboard
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import DETAIL, DISPLAY, GOLD, INK, RED, TEAL, WHITE, Type
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Control, Highlight
from game.i18n import _, ngettext
from game.puzzles.call_tree import DEEPEST, Call, CallTime, Node
from game.puzzles.trace import Trace

_LEAST_COLUMN = 31
_WIDEST_COLUMN = 62
_LEAST_ROW = 45
_TALLEST_ROW = 76  # units
_LARGEST_NODE = 38
_CAPTION = 36
_ROOM_FOR_WORDS = 340

Spot = tuple[float, float]


class Traced(Protocol):
    """This is one of our solvers, or a student's program, as it is being watched."""

    paused: bool

    @property
    def trace(self) -> Trace: ...
    def describe(self, call: Call) -> str: ...
    def tag(self, call: Call) -> str: ...
    def seek_call(self, moment: CallTime) -> None: ...


@dataclass(eq=False, slots=True)
class DrawnCall:
    """A node as it is drawn."""

    node: Node
    row: int
    is_lit: bool = False
    children: list["DrawnCall"] = field(default_factory=list)
    column: float = 0.0

    def walk(self) -> list["DrawnCall"]:
        """Return the calls in the order that they were made."""
        found = []
        waiting = [self]
        while waiting:
            found.append(call := waiting.pop())
            waiting += call.children[::-1]
        return found

    @property
    def is_folded(self) -> bool:
        return not (self.children or self.is_lit) and self.node.size > 1


def _open_calls(innermost: Node, most: int) -> list[Node]:
    """Return the calls under way, the outermost first."""
    calls = [innermost]
    while len(calls) < most and (caller := calls[-1].caller) and caller.caller:
        calls.append(caller)
    return calls[::-1]


def lay_out(tree: Node, depth: int, rows: int, columns: int) -> tuple[DrawnCall, int]:
    """The part that fits, and the columns that it takes. The latest calls get the room."""
    # A deep path moves up by several rows at a time, so that most calls move nothing.
    stride = max(1, rows // 2)
    shown = depth - max(0, -(-(depth - rows) // stride)) * stride
    path = [DrawnCall(node, row, True) for row, node in enumerate(_open_calls(tree, shown))]
    if not tree.caller:  # All have returned, and the root stands above the first row.
        path[0].row = -1
    for call, inner in zip(path, [*path[1:], None], strict=True):
        done = call.node.children[-columns // 2 :] if call.row + 1 < rows else ()
        call.children = [*(DrawnCall(node, call.row + 1) for node in done), *filter(None, [inner])]
    leaves = sum(not call.children for call in path[0].walk())
    for call in path[:-1]:  # The oldest give way.
        while leaves > columns and len(call.children) > 1:
            call.children.pop(0)
            leaves -= 1
    waiting = [child for call in path[::-1] for child in call.children[::-1] if not child.is_lit]
    for call in waiting:  # It grows as they unfold.
        more = len(call.node.children) - 1
        if more >= 0 and call.row + 1 < rows and leaves + more <= columns:
            call.children = [DrawnCall(node, call.row + 1) for node in call.node.children]
            waiting += call.children[::-1]
            leaves += more
    _give_columns(path[0], 0)
    return path[0], leaves


def _give_columns(call: DrawnCall, first: int) -> int:
    """Returns the next free one."""
    free = first
    for child in call.children:
        free = _give_columns(child, free)
    ends = (call.children[0].column, call.children[-1].column) if call.children else (first, first)
    call.column = sum(ends) / 2
    return max(free, first + 1)


class CallTree(Control):
    id = "tree"

    def __init__(self, playback: Traced) -> None:
        self._playback = playback
        self._laid_out: tuple[Node | None, FRect] = None, FRect()
        self.places: dict[DrawnCall, Spot] = {}  # They are in the order of the calls.
        self._side = 0.0
        self._is_cut = False
        self._layouts = 0
        self._free = Space(FRect())  # The room to the right of the tree.
        self._chosen: DrawnCall | None = None
        self._pointer: Vector2 | None = None

    def spoken_name(self) -> str:
        return _("Tree")

    def add_to(self, page: Page, rect: FRect) -> None:
        trace = self._playback.trace
        space = Space(rect)
        if trace.depth > DEEPEST or not trace.has_tree:
            words = _("It is too deep to draw. The stack still shows.")
            words = words if trace.depth > DEEPEST else _("One moment…")
            page.label(rect, words, DETAIL, page.theme.dim, CENTRE, wrap=True)
            return
        caption = space.bottom(_CAPTION, 2)
        self.rect = space.rest
        if trace.tree is not self._laid_out[0] or self.rect != self._laid_out[1]:
            self._laid_out = trace.tree, self.rect
            self._arrange(trace.tree, trace.depth)
        page.add(self)
        lit = {call: place for call, place in self.places.items() if call.is_lit}
        is_narrow = self._free.rest.w > _ROOM_FOR_WORDS
        for call, place in lit.items() if is_narrow else ():
            beside = around((self._free.rest.centerx, place[1]), self._free.rest.w, _CAPTION)
            page.label(beside, self._describe(call), DETAIL, page.theme.dim, may_cut=True)
        named = self._chosen or (None if is_narrow else next(reversed(lit), None))
        words = self._describe(named) if named else _("Click a call to go back to it.")
        page.label(caption, words, DETAIL, "" if named else page.theme.dim, CENTRE, may_cut=True)

    def _describe(self, call: DrawnCall) -> str:
        words = self._playback.describe(call.node.call)
        size = ngettext("{n} call", "{n} calls", call.node.size)
        return f"{words}, {size}" if call.is_folded else words

    def _arrange(self, tree: Node, depth: int) -> None:
        rect = self.rect
        rows = max(2, int(rect.h / _LEAST_ROW))
        columns = int(rect.w / _LEAST_COLUMN)
        top, leaves = lay_out(tree, depth, rows, columns)
        calls = [call for call in top.walk() if call.row >= 0]
        self._is_cut = bool(top.node.caller and top.node.caller.caller)
        is_small = not self._is_cut and all(call.row < rect.h // _TALLEST_ROW for call in calls)
        wide = _WIDEST_COLUMN if leaves * _WIDEST_COLUMN <= rect.w else _LEAST_COLUMN
        high = _TALLEST_ROW if is_small else _LEAST_ROW
        self._side = min(_LARGEST_NODE, wide - 5, high - 17)
        left = rect.x + (wide + rect.w % wide) / 2
        self.places = {
            call: (left + call.column * wide, rect.y + (call.row + 0.5) * high) for call in calls
        }
        self._free = Space(rect)
        self._free.left(left - rect.x + (leaves - 0.3) * wide)
        self._chosen = None
        self._layouts += 1
        self.hover(self._pointer)

    def hover(self, point: Vector2 | None) -> None:
        self._pointer = point
        near = (
            call
            for call, place in self.places.items()
            if point and around(place, BUTTON_HEIGHT).collidepoint(point)
        )
        self._chosen = min(
            near, key=lambda call: (point or Vector2()).distance_to(self.places[call]), default=None
        )

    def release(self, point: Vector2) -> None:
        self.hover(point)
        self._go_to_chosen()

    def _go_to_chosen(self) -> None:
        if self._chosen:
            self._playback.seek_call(self._chosen.node.moment)

    def long_press(self) -> bool:
        return True

    def press(self, point: Vector2) -> None:
        self._playback.paused = True  # Otherwise the call could be gone before the button is up.

    def on_chord(self, chord: str) -> bool:
        if chord == "Enter":
            self._go_to_chosen()
        elif chord in ("Left", "Right") and (calls := list(self.places)):
            at = calls.index(self._chosen) + keyboard.ARROWS[chord][0] if self._chosen else -1
            self._chosen = calls[at % len(calls)]
            self._pointer = None
            self._playback.paused = True
        return chord in ("Enter", "Left", "Right")

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        canvas.still((self, self._layouts), self._draw_tree, canvas)
        if self._chosen:
            canvas.box(around(self.places[self._chosen], self._side + 12), "", self._side, WHITE, 3)
        self.draw_focus(canvas, highlight)

    def _draw_tree(self, canvas: Canvas) -> None:
        places = self.places
        grey: list[tuple[float, ...]] = []
        gold: list[tuple[float, ...]] = [
            (x - 2, self.rect.y, 4, y - self.rect.y)
            for x, y in islice(places.values(), self._is_cut)
        ]
        nodes = []
        for call, place in places.items():
            if call.children:
                ends = [places[child] for child in call.children]
                grey += _branches(place, ends, 2)
                gold += _branches(place, ends[-1:], 4) if call.children[-1].is_lit else ()
            node = call.node
            looks = _Looks(
                call.is_lit,
                call.is_folded,
                node.result,
                node.was_refused,
                self._playback.tag(node.call),
                self._side,
            )
            nodes.append((canvas.painted(looks, self._side, looks.paint), place))
        canvas.bars(self.rect, canvas.theme.faint, grey)
        canvas.bars(self.rect, GOLD, gold)
        canvas.many(nodes)


def _branches(place: Spot, ends: list[Spot], width: int) -> list[tuple[float, ...]]:
    x, y = place
    half = width / 2
    fork = (y + ends[0][1]) / 2
    left = min(ends[0][0], x)
    right = max(ends[-1][0], x)
    trunk = [
        (x - half, y, width, fork - y),
        (left - half, fork - half, right - left + width, width),
    ]
    return [*trunk, *((end - half, fork, width, fork - y) for end, _y in ends)]


class _Looks(NamedTuple):
    """A folded call is square, one that has failed is crossed, and one that won is teal."""

    is_lit: bool
    is_folded: bool
    result: object
    was_refused: bool
    tag: str
    side: float

    def paint(self, canvas: Canvas, place: Point) -> None:
        theme = canvas.theme
        side = self.side
        has_failed = self.result is False
        fill = GOLD if self.is_lit else TEAL if self.result else theme.hover
        if self.was_refused:
            canvas.box(around(place, side * 0.6), theme.panel)
        else:
            canvas.box(
                around(place, side),
                fill,
                5 if self.is_folded else side / 2,
                RED if has_failed else "",
            )
        if has_failed:
            canvas.icon("close", place, side * 0.62, RED)
        elif self.tag:
            ink = theme.text if fill == theme.hover else INK
            canvas.text(self.tag, Type(round(side * 0.7), DISPLAY), place, ink)
