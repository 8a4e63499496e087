"""A page is one frame's widgets. A scene builds it from its state; nothing is kept in step."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from pygame import FRect, Vector2

from game.engine.drawing.canvas import CENTRE, LEFT, Canvas
from game.engine.drawing.theme import DISPLAY, STRONG, Type
from game.engine.scroll import Scroll
from game.engine.widgets import (
    BUTTON_HEIGHT,
    Action,
    Button,
    Card,
    Control,
    Description,
    Highlight,
    Label,
    Picture,
    Viewport,
    Widget,
    forget_faces,
)

GAP = 16
_ENDLESS = 10**6  # A scrolling part has so many units to lay itself out in.


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + (width + gap) * index, rect.y, width, rect.h) for index in range(count)]


def rows(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / count
    return [FRect(rect.x, rect.y + (height + gap) * row, rect.w, height) for row in range(count)]


def grid(rect: FRect, across: int, down: int, gap: float = GAP) -> list[FRect]:
    return [cell for row in rows(rect, down, gap) for cell in columns(row, across, gap)]


class Space:
    """A space is what is left of a rectangle as strips are cut off its sides."""

    def __init__(self, rect: FRect) -> None:
        self.rest = rect.copy()

    def top(self, height: float, gap: float = 0) -> FRect:
        strip = FRect(self.rest.topleft, (self.rest.w, height))
        self.rest.y += height + gap
        self.rest.h -= height + gap
        return strip

    def bottom(self, height: float, gap: float = 0) -> FRect:
        self.rest.h -= height + gap
        return FRect(self.rest.x, self.rest.bottom + gap, self.rest.w, height)

    def left(self, width: float, gap: float = 0) -> FRect:
        strip = FRect(self.rest.topleft, (width, self.rest.h))
        self.rest.x += width + gap
        self.rest.w -= width + gap
        return strip

    def right(self, width: float, gap: float = 0) -> FRect:
        self.rest.w -= width + gap
        return FRect(self.rest.right + gap, self.rest.y, width, self.rest.h)


@lru_cache(maxsize=256)
def _label(
    canvas: Canvas,
    words: str,
    style: Type,
    colour: str,
    align: float,
    wrap: bool,
    may_cut: bool,
    has_shadow: bool,
    *rect: float,
) -> Label:
    """Most are the same as in the last frame."""
    setting = canvas.fit(words, style, rect[2:], wrap)
    manner = align, may_cut, has_shadow
    is_a_heading = style.weight == DISPLAY
    return Label(FRect(rect), setting, colour or canvas.theme.text, *manner, words, is_a_heading)


def forget_labels() -> None:
    _label.cache_clear()
    forget_faces()


class Page:
    def __init__(self, canvas: Canvas, click: Callable[[], None]) -> None:
        self.canvas = canvas
        self.theme = canvas.theme
        self.rect = canvas.rect
        self.widgets: list[Widget] = []
        self.live_from = 0  # Widgets before this one are under a dialog.
        self.controls: list[Control] = []
        self.chords: dict[str, Action] = {}
        self.scrolls: list[Scroll] = []  # Those that take input.
        self.scroll_states: dict[str, Scroll] = {}  # The scene or dialog keeps them between frames.
        self._scroll: Scroll | None = None  # What is added now goes into this.
        self.click = click
        self.is_scratch = False
        self.title = ""  # Of the screen, or of the dialog over it.
        self.introduction = ""  # A screen reader says this after the title.
        self.news: list[str] = []  # A screen reader says each of these once, when it appears.

    def scratch(self) -> "Page":
        """Return a page to lay something out on, only to learn its size."""
        page = Page(self.canvas, self.click)
        page.is_scratch = True
        return page

    def cover(self) -> None:
        """Make all that is on the page so far deaf, for a dialog to go on top."""
        self.live_from = len(self.widgets)
        self.controls.clear()
        self.chords.clear()
        self.scrolls.clear()
        self.news.clear()
        self.title = ""

    def add(self, widget: Widget) -> None:
        self.widgets.append(widget)
        if isinstance(widget, Control):
            widget.scroll = self._scroll
            self.controls.append(widget)

    def draw(
        self, canvas: Canvas, hovered: str | None, held: str | None, focus: str | None
    ) -> None:
        """The ids say which controls look different from the rest."""
        highlights = {
            id(each): Highlight(each.id == hovered, each.id == held, each.id == focus)
            for each in self.controls
            if each.id in (hovered, held, focus)
        }
        plain = Highlight()
        for widget in self.widgets:
            widget.draw(canvas, highlights.get(id(widget), plain))

    def scroll_of(self, name: str) -> Scroll:
        return self.scroll_states.setdefault(name, Scroll())

    @contextmanager
    def scrolling(self, name: str, rect: FRect) -> Iterator[Space]:
        """Give a space of any length, which shows through `rect`. Cut strips off its top."""
        scroll = self.scroll_of(name)
        scroll.rect = rect
        scroll.move_by(0)
        # On whole pixels, the content keeps its look as it moves.
        top = rect.y - round(scroll.offset * self.canvas.scale) / self.canvas.scale
        space = Space(FRect(rect.x, top, rect.w, _ENDLESS))
        self.add(Viewport(rect.inflate(20, 12), clips=True))  # The ring of the focus needs room.
        self._scroll = scroll
        yield space
        self._scroll = None
        self.add(Viewport(rect, clips=False))
        scroll.length = space.rest.top - top
        if scroll.most:
            self.scrolls.append(scroll)
            height = max(40.0, rect.h * rect.h / scroll.length)
            share = min(1.0, scroll.offset / scroll.most)
            thumb = FRect(rect.right + 4, rect.y + (rect.h - height) * share, 6, height)
            self.box(thumb, self.theme.faint, 3)

    def bind(self, actions: Iterable[Action]) -> None:
        """Make keys work for actions that have no button in sight."""
        self.chords.update({action.chord: action for action in actions if action.chord})

    def find(self, control_id: str | None) -> Control | None:
        return next((each for each in self.controls if each.id == control_id), None)

    def under(self, point: Vector2) -> Control | None:
        hits = (each for each in reversed(self.controls) if each.is_at(point))
        return next(hits, None)

    def describe(self, rect: FRect, words: str) -> None:
        self.add(Description(rect, words))

    def picture(self, rect: FRect, paint: Callable[[Canvas, FRect], None]) -> None:
        self.add(Picture(rect, paint))

    def still(self, rect: FRect, paint: Callable[..., None], *values: Hashable) -> None:
        """Add a picture that depends only on its place and some values."""
        key = paint, *rect, *values
        self.picture(rect, lambda canvas, rect: canvas.still(key, paint, canvas, rect, *values))

    def box(self, rect: FRect, fill: str, radius: float = 0, edge: str = "") -> None:
        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.still((*rect, fill, radius, edge), canvas.box, rect, fill, radius, edge)

        self.picture(rect, paint)

    def panel(self, rect: FRect) -> None:
        self.box(rect, self.theme.panel, 22, self.theme.edge)

    def icon(self, rect: FRect, name: str, colour: str, size: float = 32) -> None:
        self.picture(rect, lambda canvas, rect: canvas.icon(name, rect.center, size, colour))

    def label(
        self,
        rect: FRect,
        words: str,
        style: Type,
        colour: str = "",
        align: float = LEFT,
        *,
        wrap: bool = False,
        may_cut: bool = False,
        has_shadow: bool = False,
    ) -> None:
        if words:
            manner = align, wrap, may_cut, has_shadow
            self.add(_label(self.canvas, words, style, colour, *manner, *rect))

    def paragraph(
        self, space: Space, words: str, style: Type, colour: str = "", align: float = CENTRE
    ) -> None:
        """Add wrapped text at the top of a space, as high as it needs."""
        if words:
            height = self.canvas.measure(words, style, space.rest.w).y + 4
            self.label(space.top(height), words, style, colour, align, wrap=True, may_cut=True)

    def button_rows(self, space: Space, actions: Sequence[Action], gap: float = 10) -> None:
        """Add buttons of one size at the top of a space, in as few rows as their words allow."""
        widths = (self.canvas.measure(action.label, STRONG).x for action in actions)
        least = max(BUTTON_HEIGHT, 0.8 * max(widths) + 24)
        most_across = max(1, int((space.rest.w + gap) / (least + gap)))
        across = math.ceil(len(actions) / math.ceil(len(actions) / most_across))
        for first in range(0, len(actions), across):
            if first:
                space.top(gap)
            row = actions[first : first + across]
            for place, action in zip(
                columns(space.top(BUTTON_HEIGHT), len(row), gap), row, strict=True
            ):
                self.button(place, action)

    def card(self, rect: FRect, action: Action) -> None:
        self.add(Card(rect, action, self.click))
        self.bind([action])

    def button(self, rect: FRect, action: Action, align: float = CENTRE) -> None:
        self.add(Button(self.canvas, rect, action, self.click, align))
        self.bind([action])

    def buttons(self, rect: FRect, actions: Sequence[Action], least: float = 170) -> None:
        """Add a centred row. In too little room, the first ones show only their icons."""
        room = rect.w - GAP * (len(actions) - 1)
        natural = [Button.natural_width(self.canvas, action) for action in actions]
        widths = [max(least, width) for width in natural]
        if sum(widths) > room:
            widths = natural
        for index, action in enumerate(actions):
            # The first two, such as undo and redo, give up theirs together.
            tight = sum(widths) > room * 1.1 or (index == 1 and widths[0] == BUTTON_HEIGHT)
            if tight and action.icon:
                widths[index] = BUTTON_HEIGHT
        wordy = sum(width for width in widths if width != BUTTON_HEIGHT)
        if (excess := sum(widths) - room) > 0:
            widths = [w if w == BUTTON_HEIGHT else w * (1 - excess / wordy) for w in widths]
        x = rect.x + (room - sum(widths)) / 2
        for action, width in zip(actions, widths, strict=True):
            self.button(FRect(x, rect.centery - BUTTON_HEIGHT / 2, width, BUTTON_HEIGHT), action)
            x += width + GAP
