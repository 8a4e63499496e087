"""A row of small boards, one for each level, which Check gives ticks and crosses."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.boards.puzzle_board import AnyBoard
from game.boards.views import board_for
from game.classroom.marking.marks import Result
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import INK, RED, TEAL, WHITE
from game.engine.page import Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT, Action, Card, Highlight
from game.formats.level import Level
from game.i18n import _

_GAP = 8
_LARGEST = 150
_MOST_ROWS = 2  # Any more scroll.
_ALL_SHOW_WITHIN = 0.7  # seconds
_HIGHEST_NOTE = 12


class _Tile(Card):
    edge = ""

    def tip(self, *, with_key: bool) -> str:
        return self.action.label

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        theme = canvas.theme
        fill = theme.hover if self.action.chosen or highlight.hovered else theme.panel
        plain = WHITE if self.action.chosen else theme.edge
        canvas.box(self.rect, fill, 12, self.edge or plain, 5 if self.action.chosen else 2)
        self.draw_focus(canvas, highlight)


def _draw_badge(canvas: Canvas, rect: FRect, passed: bool) -> None:
    canvas.circle(rect.center, rect.w / 2, TEAL if passed else RED)
    canvas.icon("check" if passed else "close", rect.center, 0.7 * rect.w, INK)


class LevelTiles:
    def __init__(
        self, cabinet: Cabinet, levels: Sequence[Level], choose: Callable[[int], object]
    ) -> None:
        self._cabinet = cabinet
        self._levels = levels
        self._choose = choose
        self._boards: dict[int, AnyBoard] = {}
        self._results: Sequence[Result | None] = ()
        self._told = 0  # So many results are on show. They come one by one, with rising notes.
        self._pause = Timer()

    def show(self, results: Sequence[Result | None]) -> None:
        self._results = results
        self._told = 0

    @property
    def busy(self) -> bool:
        return self._told < len(self._results)

    def tick(self) -> None:
        self._pause.tick()
        if self.busy and not self._pause and (result := self._results[self._told]):
            self._told += 1
            self._pause.start(_ALL_SHOW_WITHIN / len(self._levels))
            self._cabinet.dirty = True
            if result.passed:
                note = math.ceil(self._told * min(1, _HIGHEST_NOTE / len(self._levels)))
                self._cabinet.audio.play(f"chain-{note}", 0.6)

    def _layout(self, width: float) -> tuple[int, int, float]:
        """Return how many stand in a row, how many rows there are, and the height of one."""
        rows = math.ceil(len(self._levels) / int((width + _GAP) / (BUTTON_HEIGHT + _GAP)))
        across = math.ceil(len(self._levels) / rows)
        return across, rows, min(_LARGEST, (width + _GAP) / across - _GAP)

    def add_at_the_bottom(self, page: Page, space: Space, chosen: int) -> None:
        across, rows, side = self._layout(space.rest.w)
        height = max(BUTTON_HEIGHT, min(side * 0.86, space.rest.h / 5))
        in_sight = min(rows, 1 if page.canvas.is_compact else _MOST_ROWS)
        rect = space.bottom(in_sight * (height + _GAP) - _GAP + 20 * (rows > in_sight), 10)
        rect = around(rect.center, across * (side + _GAP) - _GAP, rect.h)
        with page.scrolling("tiles", rect) as inside:
            for first in range(0, len(self._levels), across):
                inside.top(_GAP if first else 0)
                cells = columns(inside.top(height), across, _GAP)
                for index, cell in zip(range(first, len(self._levels)), cells, strict=False):
                    self._add_tile(page, cell, index, index == chosen, cell.colliderect(rect))

    def _add_tile(self, page: Page, rect: FRect, index: int, chosen: bool, in_sight: bool) -> None:
        result = self._results[index] if index < self._told else None
        name = _("Level {n}").format(n=index + 1)
        if result:
            name += ": " + (_("passed") if result.passed else _("failed"))
        action = Action(f"level-{index}", name, partial(self._choose, index), chosen=chosen)
        tile = _Tile(rect, action, page.click)
        page.add(tile)
        if in_sight:
            if index not in self._boards:
                self._boards[index] = board_for(self._levels[index].puzzle, self._cabinet)
            self._boards[index].add_picture_to(page, rect.inflate(-16, -16))
        if result:
            tile.edge = TEAL if result.passed else RED
            size = max(26, 0.3 * rect.h)
            corner = around(rect.center, size).move_to(bottomright=rect.inflate(-8, -8).bottomright)
            page.still(corner, _draw_badge, bool(result.passed))
