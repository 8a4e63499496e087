"""The code above its other views, such as the stack. In little room, the code is one of them."""

from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect, Vector2

from game.engine.drawing.canvas import RIGHT, Canvas, around
from game.engine.drawing.theme import CAPTION, GOLD
from game.engine.page import GAP, Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action, Button, Control, Highlight
from game.i18n import _
from game.ui.code import monospace

_ROOM_FOR_BOTH = 540, 600
_LEAST_WIDTH = 620
_LEAST_BELOW = 330  # The views under the code get so many units.
_LEAST_UNDER_AN_EDITOR = 190  # Until one of the views is chosen.
_LEAST_PART = 100  # The split can be dragged until only so much of either part is left.
_ROOM_TO_TYPE = 100
_MAPS_SHARE = 0.62
MAP = "map"  # The view of this name gets more room than the others.
_TAB = 170
_TAB_GAP = 4


class ShownCode(Protocol):
    def height_for(self, canvas: Canvas, width: float) -> float: ...
    def add_to(self, page: Page, rect: FRect) -> None: ...


class _Splitter(Control):
    """The whole gap between the code and its views can be dragged. A finger gets a larger grip."""

    id = "split"

    def __init__(self, panel: "CodePanel", whole: FRect, height: float) -> None:
        self._panel = panel
        self._whole = whole
        self._gap = around((whole.centerx, whole.top + height + GAP / 2), whole.w, GAP + 14)
        self.rect = around((whole.right - 70, self._gap.centery), 100, BUTTON_HEIGHT)

    def is_at(self, point: Vector2) -> bool:
        return self._gap.collidepoint(point) or self.rect.collidepoint(point)

    def spoken_name(self) -> str:
        return self.tip(with_key=False)

    def tip(self, *, with_key: bool) -> str:
        return _("Drag to give the code more room, or less")

    def drag(self, point: Vector2) -> None:
        self._panel.split = (point.y - GAP / 2 - self._whole.top) / self._whole.h

    def on_chord(self, chord: str) -> bool:
        if chord in ("Up", "Down"):
            self.drag(Vector2(0, self._gap.centery + (60 if chord == "Down" else -60)))
        return chord in ("Up", "Down")

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        colour = GOLD if any(highlight) else canvas.theme.faint
        canvas.box(around(self._gap.center, 120, 6), colour, 3)


class PanelTab(NamedTuple):
    label: str
    add: Callable[[Page, FRect], None]


def has_room_for_both(rect: FRect) -> bool:
    return rect.w >= _ROOM_FOR_BOTH[0] and rect.h >= _ROOM_FOR_BOTH[1]


def beside_the_board(page: Page, stage: FRect, code_width: float) -> tuple[FRect, FRect]:
    """Return the room for the board, and for the panel."""
    space = Space(stage)
    if stage.h > stage.w:
        panel = space.bottom(stage.h * 0.56, 10)
    else:
        wanted = max(_LEAST_WIDTH, code_width + 2 * GAP)
        panel = space.right(min(wanted, stage.w * (0.63 if page.canvas.is_short else 0.56)), GAP)
    return space.rest, panel


class CodePanel:
    def __init__(self, *, is_adjustable: bool = False) -> None:
        self.view = "code"
        self.first_view = ""  # It shows under the code until another is chosen.
        self.split: float | None = None  # The code's share of the height, once it has been dragged.
        self._is_adjustable = is_adjustable

    def shows(self, name: str, views: Container[str]) -> bool:
        return self.view == name and name in views

    def add_to(
        self,
        page: Page,
        rect: FRect,
        listing: ShownCode,
        views: Mapping[str, PanelTab],
        call: str,
        depth: str,
        *,
        is_typed: bool = False,
        is_edited: bool = False,
    ) -> None:
        """`call` is the innermost one, and `depth` says how many there are.

        Code that `is_edited` comes before the views. If it `is_typed`, it gets room to grow.
        """
        if not has_room_for_both(rect):
            code = PanelTab(_("Code"), partial(_add_code_under_call, listing, call))
            page.panel(rect)
            self._add_views(page, rect.inflate(-24, -20), {"code": code, **views}, "")
            return
        space = Space(rect)
        wanted = listing.height_for(page.canvas, rect.w - 2 * GAP) + 28
        if is_typed:
            wanted = max(wanted + _ROOM_TO_TYPE, rect.h / 2)
        below = max(_LEAST_BELOW, _MAPS_SHARE * rect.h if self.shows(MAP, views) else 0)
        if is_edited and self.view not in views:
            below = _LEAST_UNDER_AN_EDITOR if is_typed else _LEAST_PART
        height = min(wanted, rect.h - below - GAP)
        if self.split is not None:
            height = max(_LEAST_PART, min(self.split * rect.h, rect.h - GAP - _LEAST_PART))
        above = space.top(height if views else rect.h, GAP)
        page.panel(above)
        listing.add_to(page, above.inflate(-2 * GAP, -24))
        if views:
            page.panel(space.rest)
            self._add_views(page, space.rest.inflate(-2 * GAP, -24), views, depth)
            if self._is_adjustable:
                page.add(_Splitter(self, rect, height))

    def _add_views(
        self, page: Page, rect: FRect, views: Mapping[str, PanelTab], depth: str
    ) -> None:
        names = list(views)
        first = self.first_view if self.first_view in views and "code" not in views else names[0]
        shown = self.view if self.view in views else first
        if shown == MAP:  # It is laid out only once it has been chosen.
            self.view = MAP
        space = Space(rect)
        if len(names) == 1:
            row = Space(space.top(34, 4))
            page.label(
                row.left(row.rest.w / 2), views[shown].label.upper(), CAPTION, page.theme.dim
            )
        else:
            row = Space(space.top(BUTTON_HEIGHT, 10))
            tabs = row.left(min(_TAB * len(names), row.rest.w - 150) if depth else row.rest.w, 8)
            self._add_tabs(page, tabs, views, shown)
        page.label(row.rest, depth, CAPTION, page.theme.dim, RIGHT, wrap=True)
        if space.rest.h > 30:
            views[shown].add(page, space.rest)

    def _add_tabs(self, page: Page, rect: FRect, views: Mapping[str, PanelTab], shown: str) -> None:
        """Each tab is wide enough for a finger, and the longer words get more of the rest."""
        names = list(views)
        after = names[(names.index(shown) + 1) % len(names)]
        actions = [
            Action(
                f"view-{name}",
                view.label,
                partial(setattr, self, "view", name),
                chord="T" if name == after else "",
                chosen=name == shown,
            )
            for name, view in views.items()
        ]
        needs = [Button.natural_width(page.canvas, action) for action in actions]
        spare = rect.w + _TAB_GAP - len(actions) * (BUTTON_HEIGHT + _TAB_GAP)
        space = Space(rect)
        for action, need in zip(actions, needs, strict=True):
            page.button(space.left(BUTTON_HEIGHT + spare * need / sum(needs), _TAB_GAP), action)


def _add_code_under_call(listing: ShownCode, call: str, page: Page, rect: FRect) -> None:
    space = Space(rect)
    if call:
        style = monospace.small_type(page.canvas)
        across, height = monospace.cell(page.canvas, style)
        words = monospace.shortened(call, int(rect.w / across))
        monospace.add_row(page, space.top(height, 8), words, style, colour=GOLD)
    listing.add_to(page, space.rest)
