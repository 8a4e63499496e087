"""The things on a page. They are made anew for each frame, so they hold no state of their own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine import keyboard
from game.engine.drawing.art import mix
from game.engine.drawing.canvas import CENTRE, Backdrop, Canvas, around
from game.engine.drawing.text import Setting
from game.engine.drawing.theme import GOLD, INK, NIGHT, RED, STRONG, TEAL, WHITE
from game.engine.scroll import Scroll

BUTTON_HEIGHT = 66
RADIUS = 15
_ICON = 32
_ICON_GAP = 11
_PADDING = 22


@dataclass(slots=True)  # Freezing it would treble the cost of the many that a frame makes.
class Action:
    """Something the player can do: a button, an entry in a menu, or only a key."""

    id: str
    label: str
    do: Callable[[], object]
    icon: str = ""
    chord: str = ""
    enabled: bool = True
    primary: bool = False  # The way on, shown in gold.
    chosen: bool = False  # The current one of several.
    quiet: bool = False  # It recedes until it is pointed at.
    note: str = ""  # The tooltip shows this.
    purpose: str = ""  # Its name, where its label is only the present choice.
    other_label: str = ""  # Its label may change to this.
    context: str = ""  # A screen reader says this first. The eye has it from what stands beside it.


class Highlight(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


class Widget:
    rect: FRect

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        raise NotImplementedError

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        """Rasterise what it needs, in slices, and show nothing."""
        yield
        self.draw(canvas, Highlight())
        canvas.discard()


@dataclass
class Scenery(Widget):
    rect: FRect
    paint: Backdrop

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        canvas.backdrop(self.paint)

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        return canvas.prepare_backdrop(self.paint)


@dataclass
class Picture(Widget):
    rect: FRect
    paint: Callable[[Canvas, FRect], None]

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        self.paint(canvas, self.rect)


@dataclass(eq=False)
class Label(Widget):
    rect: FRect
    setting: Setting
    colour: str
    align: float
    may_cut: bool = False  # A user's own text, which can be any length.
    has_shadow: bool = False  # It keeps the words clear on a bright picture.
    words: str = ""  # All of them, though some may be cut off.
    is_a_heading: bool = False

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        canvas.still(self, self._write, canvas)

    def _write(self, canvas: Canvas) -> None:
        if self.has_shadow:
            canvas.write(self.setting, self.rect.move(0, 2.5), NIGHT, self.align)
        canvas.write(self.setting, self.rect, self.colour, self.align)


@dataclass
class Description(Widget):
    """What a picture says, for a screen reader."""

    rect: FRect
    words: str

    def draw(self, canvas: Canvas, highlight: Highlight) -> None: ...


@dataclass
class Viewport(Widget):
    """It clips the widgets after it to a scrolling part's place, or else ends that."""

    rect: FRect
    clips: bool

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        x, y, width, height = canvas.pixels(self.rect)
        canvas.viewport = (x, y, width, height) if self.clips else None


class Control(Widget):
    """A widget that takes input. After `press` it gets `drag`, then `release` or `cancel`."""

    id: str
    enabled = True
    scroll: Scroll | None = None  # It is in this scrolling part of its page.
    can_pinch = False
    is_draggable = False  # If so, a drag that begins on it never scrolls.
    keys_help: tuple[tuple[str, str], ...] = ()  # F1 lists these keys, each with what it does.
    role = "application"  # For a screen reader. In this role, it gets all the keys.

    def spoken_name(self) -> str:
        return ""

    def spoken_cursor(self) -> str:
        """Return where its own cursor stands. A screen reader is told of each change."""
        return ""

    def tip(self, *, with_key: bool) -> str:
        return ""

    def is_at(self, point: Vector2) -> bool:
        in_view = not self.scroll or self.scroll.rect.collidepoint(point)
        return in_view and self.rect.collidepoint(point)

    def long_press(self) -> bool:
        """A finger rests on it. Return True if that only looks, so that lifting does nothing."""
        return bool(self.tip(with_key=False))

    def press(self, point: Vector2) -> None: ...
    def drag(self, point: Vector2) -> None: ...
    def release(self, point: Vector2) -> None: ...
    def cancel(self) -> None: ...
    def hover(self, point: Vector2 | None) -> None: ...
    def wheel(self, notches: float) -> None: ...
    def pinch(self, centre: Vector2, moved: Vector2, growth: float) -> None: ...

    def on_chord(self, chord: str) -> bool:
        """Take a chord while in focus, and say whether it was used."""
        return False

    def draw_focus(self, canvas: Canvas, highlight: Highlight) -> None:
        if highlight.focused:
            canvas.box(self.rect.inflate(12, 12), "", RADIUS + 5, WHITE, 3)


class Card(Control):
    """A card is something to click, with whatever the page puts on top of it."""

    role = "button"

    def spoken_name(self) -> str:
        return ": ".join(
            filter(None, (self.action.context, self.action.purpose, self.action.label))
        )

    def __init__(self, rect: FRect, action: Action, click: Callable[[], None]) -> None:
        self.rect = rect
        self.action = action
        self._click = click
        self.id = action.id
        self.enabled = action.enabled

    def release(self, point: Vector2) -> None:
        if self.is_at(point):
            self.activate()

    def on_chord(self, chord: str) -> bool:
        if chord in keyboard.PRESS:
            self.activate()
        return chord in keyboard.PRESS

    def activate(self) -> None:
        if self.enabled:
            self._click()
            self.action.do()

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        theme = canvas.theme
        marked = self.action.primary
        fill = theme.button if highlight.hovered and not highlight.pressed else theme.panel
        edge = GOLD if marked else theme.dim if highlight.hovered else theme.edge
        canvas.box(self.rect, fill, RADIUS + 3, edge, 4 if marked else 2)
        self.draw_focus(canvas, highlight)


@lru_cache(maxsize=256)
def _face_of(
    canvas: Canvas, icon: str, label: str, width: float, height: float
) -> tuple[str, Setting | None]:
    """Return the icon and the words if both fit, or else the words, or else the icon."""
    if icon and width <= height * 1.3:
        return icon, None
    room = width - min(_PADDING, width / 8)
    if icon:
        beside = canvas.fit(label, STRONG, (room - _ICON - _ICON_GAP, height))
        if not beside.cut:
            return icon, beside
    alone = canvas.fit(label, STRONG, (room, height))
    if alone.cut:
        alone = canvas.fit(label, STRONG, (room, height - 6), wrap=True)
    return (icon, None) if icon and alone.cut else ("", alone)


@lru_cache(maxsize=256)
def _natural_width(canvas: Canvas, icon: str, label: str) -> float:
    return canvas.measure(label, STRONG).x + (_ICON + _ICON_GAP if icon else 0) + 2 * _PADDING


def forget_faces() -> None:
    _face_of.cache_clear()
    _natural_width.cache_clear()


class Button(Card):
    def __init__(
        self, canvas: Canvas, rect: FRect, action: Action, click: Callable[[], None], align: float
    ) -> None:
        super().__init__(rect, action, click)
        self._align = align
        self._icon, self.setting = _face_of(canvas, action.icon, action.label, rect.w, rect.h)
        self._icon_room = _ICON + _ICON_GAP if self._icon else 0

    def tip(self, *, with_key: bool) -> str:
        action = self.action
        name = "" if self.setting else action.label
        if with_key and action.chord and action.chord != action.label:
            name = f"{action.label}  ({keyboard.spelt(action.chord)})"
        return ": ".join(filter(None, (action.purpose, name, action.note)))

    @staticmethod
    def natural_width(canvas: Canvas, action: Action) -> float:
        return _natural_width(canvas, action.icon, action.label)

    def colours(self, canvas: Canvas, highlight: Highlight) -> tuple[str, str]:
        """Return the colours of the face and of the label."""
        theme = canvas.theme
        if not self.enabled:
            return theme.off, theme.faint
        if self.action.primary or self.action.chosen:
            face = GOLD if self.action.primary else TEAL
            return mix(face, WHITE, 0.3) if highlight.hovered else face, INK
        if self.action.quiet and not highlight.hovered:
            return theme.off, theme.dim
        return theme.hover if highlight.hovered else theme.button, theme.text

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        face = self._icon, self.action.primary, self.action.chosen, self.enabled
        canvas.still((*self.rect, self.setting, face, highlight), self._draw, canvas, highlight)

    def _draw(self, canvas: Canvas, highlight: Highlight) -> None:
        fill, ink = self.colours(canvas, highlight)
        outlined = canvas.theme.high_contrast and self.enabled
        edge = canvas.theme.edge if outlined else ""
        if self.enabled and not self.action.quiet:
            canvas.box(self.rect.move(0, 4), "#00000066", RADIUS)
        face = self.rect.move(0, 3) if highlight.pressed else self.rect
        canvas.box(face, fill, RADIUS, edge)
        icon_at = face.center
        if self.setting:
            width = self._icon_room + self.setting.width / canvas.scale
            left = face.centerx - width / 2 if self._align == CENTRE else face.x + _PADDING / 1.3
            icon_at = left + _ICON / 2, face.centery
            words = FRect(left + self._icon_room, face.y, width - self._icon_room, face.h)
            canvas.write(self.setting, words, ink, CENTRE)
        if self._icon:
            canvas.icon(self._icon, icon_at, _ICON, ink)
        self.draw_focus(canvas, highlight)


@dataclass
class Slider(Control):
    """A click anywhere on it sets it, so it needs no dragging."""

    id: str
    rect: FRect
    share: float
    set_share: Callable[[float], None]
    nudge: Callable[[int], None]  # An arrow key calls this.
    enabled: bool = True
    name: str = ""
    role = "slider"

    def spoken_name(self) -> str:
        return self.name

    @property
    def _track(self) -> FRect:
        return around(self.rect.center, self.rect.w - 36, 10)

    def place_of(self, share: float) -> Vector2:
        return Vector2(self._track.x + self._track.w * share, self._track.centery)

    @property
    def _may_scroll(self) -> bool:
        """If so, a press may be the start of scrolling, and must set nothing yet."""
        return bool(self.scroll and self.scroll.most)

    def press(self, point: Vector2) -> None:
        if not self._may_scroll:
            self.drag(point)

    def drag(self, point: Vector2) -> None:
        self.set_share(min(1.0, max(0.0, (point.x - self._track.x) / self._track.w)))

    def release(self, point: Vector2) -> None:
        if self._may_scroll:
            self.drag(point)

    def on_chord(self, chord: str) -> bool:
        if sideways := keyboard.ARROWS.get(chord, (0, 0))[0]:
            self.nudge(sideways)
        return bool(sideways)

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        track = self._track
        theme = canvas.theme
        knob = track.x + track.w * self.share, track.centery
        canvas.box(track, theme.hover, 5)
        if self.enabled:
            canvas.circle(track.midleft, 4.5, GOLD)
            canvas.box(FRect(track.topleft, (knob[0] - track.x, track.h)), GOLD)
            canvas.circle(knob, 18 if highlight.hovered or highlight.pressed else 15, theme.text)
        self.draw_focus(canvas, highlight)


class Mark(Control):
    """A red cross on a timeline, which leads to a fault."""

    role = "button"

    def spoken_name(self) -> str:
        return self._card.action.label

    def __init__(self, centre: Vector2, action: Action, click: Callable[[], None]) -> None:
        self.rect = around(centre, BUTTON_HEIGHT)
        self.id = action.id
        self._card = Card(self.rect, action, click)

    def tip(self, *, with_key: bool) -> str:
        return self._card.action.label

    def release(self, point: Vector2) -> None:
        self._card.release(point)

    def on_chord(self, chord: str) -> bool:
        return self._card.on_chord(chord)

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        canvas.circle(self.rect.center, 22 if highlight.hovered else 19, RED)
        canvas.icon("close", self.rect.center, 26, INK)
        self.draw_focus(canvas, highlight)
