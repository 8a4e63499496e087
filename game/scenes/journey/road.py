"""The road in front of a place: a stone for each level, the walker, and its thread."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect, Surface, Vector2

from game.boards.walker import Walker
from game.engine.cabinet import Cabinet
from game.engine.drawing import art
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, TITLE, WHITE
from game.engine.page import Page
from game.engine.widgets import BUTTON_HEIGHT, Action, Card, Highlight

_WIDEST_PITCH = 250  # Stones stand at most so many units apart.
_WAVE = 10  # They stand so far above and below the middle of the road, by turns.
_SPEED = 2.6  # The walker passes so many stones a second, and more if it has far to go.
_PAST_THE_LAST = 0.62  # When all is done, it waits so far beyond the last stone.
_ENGRAVING = "#8a5a08"
# A stone's top and side.
_UNSOLVED = "#55588c", "#2e3058"
_SOLVED = GOLD, "#b07c1c"
_POINTED_AT = "#fff8e8", "#b8ac98"


def draw_walker(canvas: Canvas, walker: Walker, foot: Vector2, size: float, is_calm: bool) -> None:
    centre = foot - (0, 0.3 * size)
    canvas.glow(centre + Vector2(0.3, 0.15) * size, 2.6 * size, "#ffb84c", 0.8)
    walker.draw(canvas, centre, size, hop=0, reduced_motion=is_calm)


class _Stone(Card):
    """The road draws it."""

    on_hover: Callable[[bool], None]

    def hover(self, point: Vector2 | None) -> None:
        self.on_hover(point is not None)

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        self.draw_focus(canvas, highlight)


class Road:
    def __init__(self, cabinet: Cabinet, stars: tuple[int, ...], start: float) -> None:
        """Places on it are counted in stones, from 0."""
        self._cabinet = cabinet
        self._stars = stars
        self._walker = Walker((start, 0))
        self._rect = FRect()
        self.pointed_at: int | None = None

    @property
    def end(self) -> float:
        return len(self._stars) - 1 + _PAST_THE_LAST

    @property
    def busy(self) -> bool:
        return self._walker.moving

    def walk_to(self, stone: float) -> None:
        if self._cabinet.reduced_motion:
            self._walker.body.jump((stone, 0))
        distance = abs(stone - self._walker.body.at.x)
        self._walker.go_to((stone, 0), cell_by_cell=False, speed=max(_SPEED, 1.6 * distance))

    def tick(self) -> None:
        if self._walker.moving:
            self._walker.tick()

    @property
    def _pitch(self) -> float:
        return min(_WIDEST_PITCH, self._rect.w / (len(self._stars) + 2 * _PAST_THE_LAST - 0.3))

    def _point(self, stone: float) -> Vector2:
        across = (stone - (len(self._stars) - 1) / 2) * self._pitch
        wave = min(_WAVE, self._pitch / 16)
        return self._rect.center + Vector2(across, wave * math.cos(stone * math.pi))

    def add_to(self, page: Page, rect: FRect, actions: list[Action]) -> None:
        """With an action for each, the stones can be pressed."""
        self._rect = rect
        page.picture(rect, self._draw)
        for index, action in enumerate(actions):
            place = around(
                self._point(index),
                min(self._pitch - 2, 170),
                max(BUTTON_HEIGHT, rect.h - 2 * _WAVE),
            )
            stone = _Stone(place, action, page.click)
            stone.on_hover = partial(self._hover, index)
            page.add(stone)

    def _hover(self, index: int, is_over_it: bool) -> None:
        if is_over_it or self.pointed_at == index:
            self.pointed_at = index if is_over_it else None

    def _band(self, canvas: Canvas, area: Rect, width: float, colour: str) -> Surface:
        """Return a line that follows the road from one edge of the screen to the other."""

        def make() -> Surface:
            reach = math.ceil(canvas.rect.w / self._pitch) + len(self._stars)
            stones = (step / 8 for step in range(-8 * reach, 8 * reach))
            points = (self._point(each) * canvas.scale - area.topleft for each in stones)
            line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            pen = {"colour": colour[:7], "opacity": int(colour[7:], 16) / 255}
            size = {"width": area.w, "height": area.h, "thick": width * canvas.scale}
            return art.rasterise("road", area.size, {"points": line, **pen, **size})

        return canvas.kept((len(self._stars), *self._rect, width, colour), make)

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        size = min(132.0, 1.06 * self._pitch, 1.15 * rect.h)
        here = self._point(self._walker.body.drawn(canvas.blend).x)
        strip = around((canvas.rect.centerx, rect.centery), canvas.rect.w, 2 * _WAVE + 0.5 * size)
        area = canvas.pixels(strip)
        canvas.place(self._band(canvas, area, 0.44 * size, "#fff0d024"), strip.center)
        canvas.clip = Rect(0, area.y, max(0, round(here.x * canvas.scale)), area.h)
        canvas.place(self._band(canvas, area, 0.045 * size, GOLD + "ff"), strip.center)
        canvas.clip = None
        for index in range(len(self._stars)):
            self._draw_stone(canvas, index, min(size, 0.92 * self._pitch))
        draw_walker(canvas, self._walker, here, size, self._cabinet.reduced_motion)

    def _draw_stone(self, canvas: Canvas, index: int, width: float) -> None:
        centre = self._point(index)
        stars = self._stars[index]
        is_lit = index == self.pointed_at or (not stars and index == self._walker.body.at.x)
        top, side = _POINTED_AT if is_lit else _SOLVED if stars else _UNSOLVED
        canvas.art("stone", around(centre + Vector2(0, 0.04 * width), width), top=top, side=side)
        for star in range(stars):
            place = centre + Vector2((star - (stars - 1) / 2) * 0.25 * width, 0)
            canvas.art("star", around(place, 0.25 * width), fill=_ENGRAVING, edge=_ENGRAVING)
        if not stars:
            style = TITLE._replace(size=round(0.27 * width))
            canvas.text(str(index + 1), style, centre, _UNSOLVED[1] if is_lit else WHITE)
