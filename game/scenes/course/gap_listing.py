"""A program with gaps, and the loose lines to drag into them. A tap or Enter moves one too."""

import math
import textwrap

from pygame import FRect, Vector2

from game.classroom.gaps import Gaps, StarterLine
from game.clock import TICK
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.art import mix
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, NIGHT, RED
from game.engine.page import Page, Space
from game.engine.scene import SLOP
from game.engine.scroll import Scroll
from game.engine.widgets import BUTTON_HEIGHT, Control, Highlight
from game.i18n import _
from game.ui.code import colours, monospace
from game.ui.code.listing import given_label

_BLUE = "#39428f"
_GAP = 6
_PADDING = 14
_LEAST_HEIGHT = 50
_FINGER = 44  # points
_GLIDES_FOR = 0.05  # A line covers two thirds of its way home in so many seconds.
_SCROLLS_AT = 700  # A line that is held at the edge scrolls so many units a second.


class _LooseLine(Control):
    is_draggable = True
    role = "button"

    def __init__(self, listing: "GapListing", index: int, rect: FRect) -> None:
        self.id = f"line-{index}"
        self.rect = rect
        self._listing = listing
        self._index = index

    def spoken_name(self) -> str:
        return f"{self._listing.gaps.loose[self._index]}, {self.spoken_cursor()}"

    def spoken_cursor(self) -> str:
        gap = self._listing.gaps.gap_of(self._index)
        return _("not used") if gap is None else _("in gap {n}").format(n=gap + 1)

    def press(self, point: Vector2) -> None:
        self._listing.take(self._index, point)

    def drag(self, point: Vector2) -> None:
        self._listing.carry(point)

    def release(self, point: Vector2) -> None:
        self._listing.let_go()

    def cancel(self) -> None:
        self._listing.put_back()

    def on_chord(self, chord: str) -> bool:
        if chord in keyboard.PRESS:
            self._listing.tap(self._index)
        return chord in keyboard.PRESS

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        if highlight.hovered and not highlight.pressed:
            canvas.box(self.rect.inflate(6, 6), "", 12, canvas.theme.dim)
        self.draw_focus(canvas, highlight)


def _draw_gap(canvas: Canvas, rect: FRect, colour: str) -> None:
    corners = rect.topleft, rect.topright, rect.bottomright, rect.bottomleft
    for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
        canvas.dashes(start, end, 2.5, colour)


class GapListing:
    def __init__(self, cabinet: Cabinet, gaps: Gaps) -> None:
        self.gaps = gaps
        self.running = 0  # Lines count as in the whole program, and 0 is none.
        self.faulty = 0
        self.to_blame: int | None = None  # The gap whose line has led to the fault.
        self._cabinet = cabinet
        self._held: int | None = None
        self._pressed_at = Vector2()
        self._pointer = Vector2()
        self._is_carried = False  # The press has moved, and is no tap.
        self._grip = Vector2()  # From the held line's corner to the pointer.
        self._homes: dict[int, FRect] = {}
        self._gap_places: list[FRect] = []
        self._away: dict[int, Vector2] = {}  # How far each line still has to glide.
        self._leaving: dict[int, Vector2] = {}  # Where each line was before its home changed.
        self._view = FRect()
        self._scroll: Scroll | None = None

    @property
    def busy(self) -> bool:
        return bool(self._away or self._leaving) or self._is_carried

    def take(self, index: int, point: Vector2) -> None:
        self._held = index
        self._pressed_at = self._pointer = point
        self._grip = point - self._homes[index].topleft

    def carry(self, point: Vector2) -> None:
        self._pointer = point
        self._is_carried |= point.distance_to(self._pressed_at) > SLOP

    def put_back(self) -> None:
        self._note_places()
        self._held = None
        self._is_carried = False

    def let_go(self) -> None:
        if self._held is not None and self._is_carried:
            self._move(self._held, self._aimed_at())
        elif self._held is not None:
            self.tap(self._held)
        self.put_back()

    def tap(self, index: int) -> None:
        """A loose line goes into the first empty gap, or the last gap. A placed one comes out."""
        empty = self.gaps.first_empty
        gap = len(self.gaps.filled) - 1 if empty is None else empty
        self._move(index, gap if self.gaps.gap_of(index) is None else None)

    def _move(self, index: int, gap: int | None) -> None:
        self._note_places()
        self.gaps.put(index, gap)
        self._cabinet.audio.play("slide" if gap is None else "land-3")

    def _note_places(self) -> None:
        self._leaving = {index: Vector2(self._place_of(index).topleft) for index in self._homes}

    def _place_of(self, index: int) -> FRect:
        home = self._homes[index]
        if index == self._held and self._is_carried:
            return home.move_to(topleft=self._pointer - self._grip)
        return home.move(self._away.get(index, Vector2()))

    def _aimed_at(self) -> int | None:
        """Return the gap that the held line would drop into."""
        assert self._held is not None
        held = self._place_of(self._held)
        distances = [abs(each.centery - held.centery) for each in self._gap_places]
        nearest = distances.index(min(distances))
        is_over_the_code = held.colliderect(self._view)
        return nearest if is_over_the_code and distances[nearest] < held.h else None

    def tick(self) -> None:
        shrunk = {at: way * math.exp(-TICK / _GLIDES_FOR) for at, way in self._away.items()}
        self._away = {at: way for at, way in shrunk.items() if way.length() > 1}
        if self._is_carried and self._scroll:
            is_up = self._pointer.y < self._view.top + 30
            is_down = self._pointer.y > self._view.bottom - 10
            self._scroll.move_by((is_down - is_up) * _SCROLLS_AT * TICK)

    def height_for(self, canvas: Canvas, width: float) -> float:
        space = Space(FRect(0, 0, width, 10**6))
        self._lay_out(Page(canvas, lambda: None), space)
        return space.rest.top

    def add_to(self, page: Page, rect: FRect) -> None:
        self._view = rect
        self._scroll = page.scroll_of("gaps")
        if self._scroll.length == math.inf:  # If it is too long, the loose lines show first.
            self._scroll.rect = rect
            self._scroll.length = self.height_for(page.canvas, rect.w)
            self._scroll.offset = self._scroll.most
        with page.scrolling("gaps", rect) as space:
            self._gap_places, self._homes = self._lay_out(page, space)
            self._begin_gliding()
            if self._is_carried and (aim := self._aimed_at()) is not None:
                page.box(self._gap_places[aim].inflate(6, 6), "", 12, GOLD)
            for index, home in sorted(self._homes.items(), key=lambda pair: (pair[1].y, pair[1].x)):
                page.add(_LooseLine(self, index, home))
                if not (index == self._held and self._is_carried):
                    self._add_line(page, index)

    def add_held_line(self, page: Page) -> None:
        """Call this last, as it lies over everything."""
        if self._held is not None and self._is_carried:
            page.box(self._place_of(self._held).move(4, 8), NIGHT + "99", 10)
            self._add_line(page, self._held)

    def _begin_gliding(self) -> None:
        if not self._cabinet.reduced_motion:
            for index, place in self._leaving.items():
                self._away[index] = place - self._homes[index].topleft
        self._leaving = {}

    def _rows(self, page: Page, text: str, width: float) -> list[str]:
        across, _height = monospace.cell(page.canvas, monospace.small_type(page.canvas))
        return textwrap.wrap(text, max(8, int(width / across)), subsequent_indent="  ") or [""]

    def _write(self, page: Page, rect: FRect, text: str, colour: str = "") -> None:
        style = monospace.small_type(page.canvas)
        _across, height = monospace.cell(page.canvas, style)
        rows = self._rows(page, text, rect.w)
        space = Space(around(rect.center, rect.w, len(rows) * height))
        for row in rows:
            spans = () if colour else tuple(colours.of_source(row, "line.py"))
            monospace.add_row(page, space.top(height), row, style, spans, colour)

    def _size_of(self, page: Page, text: str, width: float) -> tuple[float, float]:
        canvas = page.canvas
        across, height = monospace.cell(canvas, monospace.small_type(canvas))
        rows = self._rows(page, text, width - 2 * _PADDING)
        finger = _FINGER * canvas.density / canvas.scale
        is_for_fingers = self._cabinet.hands.by_touch or finger > BUTTON_HEIGHT - 1
        least = max(_LEAST_HEIGHT, finger if is_for_fingers else 0)
        wide = min(width, (len(text) + 0.5) * across + 2 * _PADDING)
        return max(least, wide), max(least, len(rows) * height + 6)

    def _lay_out(self, page: Page, space: Space) -> tuple[list[FRect], dict[int, FRect]]:
        """Add what is fixed. Return the place of each gap, and the home of each loose line."""
        across, height = monospace.cell(page.canvas, monospace.small_type(page.canvas))
        given = self.gaps.given.count("\n")
        if given:
            words = given_label(self.gaps.given, given)
            words = monospace.shortened(words, int(space.rest.w / across))
            self._write(page, space.top(height, _GAP), words, page.theme.faint)
        places = []
        for number, line in enumerate(self.gaps.lines, given + 1):
            place = self._add_starter_line(page, space, line, number)
            places += [] if line.gap is None else [place]
        page.box(space.top(18, 10).inflate(0, -16).move(0, 4), page.theme.edge)
        homes = self._lay_out_loose(page, space)
        for gap, index in enumerate(self.gaps.filled):
            if index is not None:
                width, _height = self._size_of(page, self.gaps.loose[index], places[gap].w)
                homes[index] = Space(places[gap]).left(width)
        return places, homes

    def _add_starter_line(self, page: Page, space: Space, line: StarterLine, number: int) -> FRect:
        across, height = monospace.cell(page.canvas, monospace.small_type(page.canvas))
        indent = line.indent * across * (0.5 if page.canvas.is_compact else 1)
        width = space.rest.w - indent
        if line.gap is None:
            rows = len(self._rows(page, line.text, width - _PADDING)) if line.text else 0.35
            row = space.top(rows * height)
        else:
            tallest = max(self._size_of(page, each, width)[1] for each in self.gaps.loose)
            row = space.top(tallest + _GAP)
        if number == self.running:
            is_wrong = number == self.faulty and self.to_blame in (None, line.gap)
            page.box(row, mix(page.theme.panel, RED if is_wrong else GOLD, 0.3))
        place = Space(row).right(width)
        if line.gap is not None:
            words = _("Gap {n}, indented by {spaces}: {line}")
            held = _("empty") if self.gaps.filled[line.gap] is None else self.gaps.text_of(line)
            page.describe(place, words.format(n=line.gap + 1, spaces=line.indent, line=held))
        if line.gap is None:
            self._write(page, Space(place).right(width - _PADDING), line.text)
        elif self.gaps.filled[line.gap] in (None, self._held if self._is_carried else None):
            colour = GOLD if line.gap == self.gaps.first_empty else page.theme.faint
            page.still(place.inflate(-4, -_GAP - 4), _draw_gap, colour)
        return place.inflate(0, -_GAP)

    def _lay_out_loose(self, page: Page, space: Space) -> dict[int, FRect]:
        """Each keeps its place while it is away, so that the others stay where they are."""
        homes = {}
        row = Space(FRect())
        for index, text in enumerate(self.gaps.loose):
            width, height = self._size_of(page, text, space.rest.w)
            if width > row.rest.w:
                row = Space(space.top(height, _GAP))
            homes[index] = row.left(width, _GAP + 4)
            page.box(homes[index], page.theme.off, 10)
        return homes

    def _add_line(self, page: Page, index: int) -> None:
        place = self._place_of(index)
        gap = self.gaps.gap_of(index)
        is_to_blame = gap is not None and gap == self.to_blame
        page.box(place, mix(page.theme.panel, RED, 0.45) if is_to_blame else _BLUE, 10)
        self._write(page, place.inflate(-2 * _PADDING, 0), self.gaps.loose[index], page.theme.text)
