"""A listing of code, with colours, the line that is running, and lines to click."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.drawing.art import mix
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import GOLD, RED, WHITE
from game.engine.page import Page
from game.engine.widgets import Control, Highlight
from game.i18n import N_, _, ngettext
from game.ui.code import monospace
from game.ui.code.colours import Span

_LIT = 0.26  # The share of gold behind a lit line.
_SHADES = 16  # With so few, a glowing line is seldom repainted.
_EDGE = 12
_HANGING = 4  # The rest of a long line is indented by so many more columns.
_CONTEXT = 1.5  # So many rows stay in sight round the current line.


class CodeRow(NamedTuple):
    """A line that is too long for the listing takes several rows."""

    line: int
    start: int  # Offsets into the whole text.
    end: int
    indent: int


def given_label(program: str, lines: int) -> str:
    """Say what the first so many lines have made, as a student needs those names."""
    given = "\n".join(program.split("\n")[:lines])
    made = re.findall(r"(?m)^(?:def (\w+)|([\w, ]+?) =)", given)
    names = ", ".join(function or variables for function, variables in made)
    return ngettext("{n} given line", "{n} given lines", lines) + f": {names}" * bool(names)


def _rows(text: str, columns: int) -> list[CodeRow]:
    rows = []
    start = 0
    for number, line in enumerate(text.split("\n"), 1):
        end = start + len(line.rstrip())
        hanging = min(len(line) - len(line.lstrip()) + _HANGING, columns // 2)
        at = start
        indent = 0
        while end - at > columns - indent:
            limit = at + columns - indent
            space = text.rfind(" ", at + (columns - indent) // 2, limit + 1)
            rows.append(CodeRow(number, at, limit if space < 0 else space, indent))
            at = limit if space < 0 else space + 1
            indent = hanging
        rows.append(CodeRow(number, at, end, indent))
        start += len(line) + 1
    return rows


class CodeListing(Control):
    id = "code"
    keys_help = (("↑ ↓ Enter", N_("In the code: choose a line, and run to it")),)

    def __init__(
        self,
        text: str,
        spans: list[Span],
        run_to: Callable[[int], object] | None = None,
        given: int = 0,
    ) -> None:
        """Only a listing with `run_to` has line numbers. The first lines may be `given`."""
        self._folded = given
        # Where an editor lies over the listing, Enter goes there.
        self.edit: Callable[[], object] | None = None
        self.is_playing = False  # The reader may then scroll away from the current line.
        self._left_at = 0.0  # The listing itself has last scrolled to this offset.
        self.text = text
        self._spans = spans
        self._run_to = run_to
        self._lines = text.count("\n") + 1
        self._gutter = max(2, len(str(self._lines))) + 2 if run_to else 0  # columns
        self.longest = max(map(len, text.split("\n"))) + self._gutter
        self.current = 0  # Lines count from 1, and 0 is none.
        self.lights: Mapping[int, float] = {}
        self.fault_line = 0
        self._rows: list[CodeRow] = []
        self._columns = 0
        self._top = 0.0
        self._row_height = 1.0
        self._chosen = 0  # The pointer is on this line, or the arrow keys are.
        self._revealed: object = None
        self._to_reveal = 0

    def _wrap(self, canvas: Canvas, width: float) -> None:
        across, self._row_height = monospace.cell(canvas, monospace.code_type(canvas))
        columns = max(8, int((width - 2 * _EDGE) / across) - self._gutter)
        if columns != self._columns:
            self._columns = columns
            self._rows = [row for row in _rows(self.text, columns) if row.line > self._folded]
            if self._folded:
                self._rows.insert(0, CodeRow(1, 0, 0, 0))

    def width_for(self, canvas: Canvas) -> float:
        across, _height = monospace.cell(canvas, monospace.code_type(canvas))
        return (self.longest + 1) * across + 2 * _EDGE

    def height_for(self, canvas: Canvas, width: float) -> float:
        self._wrap(canvas, width)
        return len(self._rows) * self._row_height

    def _place_of(self, line: int) -> FRect:
        first = bisect_left(self._rows, line, key=lambda row: row.line)
        after = bisect_right(self._rows, line, key=lambda row: row.line)
        height = self._row_height
        return FRect(self.rect.x, self._top + first * height, self.rect.w, (after - first) * height)

    def add_to(self, page: Page, rect: FRect) -> None:
        self.rect = rect
        height = self.height_for(page.canvas, rect.w)
        self._keep_in_sight(page, height)
        with page.scrolling("code", rect) as space:
            self._top = space.top(height).top
            for line, light in self.lights.items():
                self._add_light(page, line, round(light * _SHADES) / _SHADES)
            if self._run_to:
                page.add(self)
                self.scroll = None  # It is the window onto the lines, and does not move itself.
            first = max(0, math.floor((rect.top - self._top) / self._row_height))
            after = math.ceil((rect.bottom - self._top) / self._row_height)
            in_sight = range(first, min(after, len(self._rows)))
            self._add_rows(page, in_sight)

    def _keep_in_sight(self, page: Page, height: float) -> None:
        """Between steps, the player may scroll anywhere."""
        scroll = page.scroll_of("code")
        is_reading = self.is_playing and self._revealed and scroll.offset != self._left_at
        wanted = self.current, self.rect.size, scroll
        if wanted != self._revealed and not is_reading:
            self._revealed = wanted
            self._to_reveal = self.current
        if self._to_reveal:
            scroll.rect = self.rect
            scroll.length = height
            self._top = self.rect.y - scroll.offset
            place = self._place_of(self._to_reveal)
            context = min(2 * _CONTEXT * self._row_height, self.rect.h - place.h - 24)
            scroll.reveal(place.inflate(0, max(0.0, context)))
            self._to_reveal = 0
            self._left_at = scroll.offset

    def _add_light(self, page: Page, line: int, light: float) -> None:
        colour = RED if line == self.fault_line else GOLD
        if light and (place := self._place_of(line)).h:
            page.box(place, mix(page.theme.panel, colour, light * _LIT))
            page.box(FRect(place.topleft, (5, place.h)), mix(page.theme.panel, colour, light))

    def _coloured_row(self, index: int, faint: str) -> tuple[str, tuple[Span, ...]]:
        line, start, end, indent = self._rows[index]
        if line <= self._folded:
            words = monospace.shortened("+ " + given_label(self.text, self._folded), self._columns)
            return " " * self._gutter + words, ((0, self._gutter + len(words), faint),)
        is_first = not index or self._rows[index - 1].line != line
        sign = "×" if line == self.fault_line else " "
        number = f"{line:>{self._gutter - 2}}{sign} " if is_first and self._gutter else ""
        margin = number.ljust(self._gutter + indent)
        shift = len(margin) - start
        spans = [(0, len(number), RED if line == self.fault_line else faint)]
        at = bisect_right(self._spans, start, key=lambda span: span[1])
        while at < len(self._spans) and self._spans[at][0] < end:
            left, right, colour = self._spans[at]
            spans.append((max(left, start) + shift, min(right, end) + shift, colour))
            at += 1
        return margin + self.text[start:end], tuple(spans)

    def _add_rows(self, page: Page, indexes: range) -> None:
        style = monospace.code_type(page.canvas)
        for index in indexes:
            text, spans = self._coloured_row(index, page.theme.faint)
            top = self._top + index * self._row_height
            place = FRect(self.rect.x + _EDGE, top, self.rect.w - _EDGE, self._row_height)
            monospace.add_row(page, place, text, style, spans)

    def spoken_name(self) -> str:
        return _("Your program. Press Enter to type in it.") if self.edit else _("Code")

    def spoken_cursor(self) -> str:
        line = self._chosen or (0 if self.is_playing else self.current)
        return "".join(f"{line}: {each}" for each in self.text.split("\n")[line - 1 : line])

    def hover(self, point: Vector2 | None) -> None:
        index = math.floor((point.y - self._top) / self._row_height) if point else -1
        self._chosen = self._rows[index].line if 0 <= index < len(self._rows) else 0

    def release(self, point: Vector2) -> None:
        self.hover(point if self.rect.collidepoint(point) else None)
        self._run_to_chosen()

    def _run_to_chosen(self) -> None:
        if 0 < self._chosen <= self._folded:
            self._folded = self._columns = 0
        elif self._chosen and self._run_to:
            self._run_to(self._chosen)

    def on_chord(self, chord: str) -> bool:
        if chord == "Enter" and self.edit:
            self.edit()
        elif chord == "Enter":
            self._run_to_chosen()
        elif chord in ("Up", "Down"):
            line = (self._chosen or self.current) + (1 if chord == "Down" else -1)
            if line <= self._folded:
                line = self._folded + 1 if chord == "Down" and self._chosen else 1
            self._chosen = self._to_reveal = max(1, min(line, self._lines))
        return chord in ("Enter", "Up", "Down")

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        if line := self._chosen or (self.current if highlight.focused else 0):
            edge = WHITE if highlight.focused else canvas.theme.edge
            canvas.box(self._place_of(line), "", 6, edge)
        elif highlight.focused:
            canvas.box(self.rect, "", 6, WHITE)
