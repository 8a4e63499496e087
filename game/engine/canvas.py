"""Drawing in *units*, at the surface's own resolution.

A unit is a pixel at 1920 × 1080. Whatever its shape, the canvas is at least 1440 × 1080 units,
so a layout that fits those fits everywhere.
"""

from collections.abc import Callable, Hashable

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.engine import art, text
from game.engine.cache import SurfaceCache
from game.engine.theme import Theme, Type

LEAST_WIDTH, LEAST_HEIGHT = 1440, 1080
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_SHADE_STRIP = 64  # pixels; a full-screen sheet of translucent black would only cost memory


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Canvas:
    def __init__(self, surface: Surface, theme: Theme) -> None:
        self.surface, self.theme, self.size = surface, theme, surface.size
        self.scale = min(surface.width / LEAST_WIDTH, surface.height / LEAST_HEIGHT)
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.blend = 1.0  # how far the frame is between the last fixed step and the next
        screenful = surface.width * surface.height
        self._sprites = SurfaceCache(screenful * 2)
        self._texts = SurfaceCache(screenful // 3)  # apart, or counters would crowd out the art
        self._backdrops = SurfaceCache(0)  # only the latest
        text.forget_fonts()

    def pixels(self, rect: FRect) -> Rect:
        """Size is rounded apart from place, so that a moving sprite keeps its size."""
        scale = self.scale
        return Rect(
            round(rect.x * scale),
            round(rect.y * scale),
            max(1, round(rect.w * scale)),
            max(1, round(rect.h * scale)),
        )

    def place(self, sprite: Surface, centre: Point, alpha: float = 1.0) -> None:
        x, y = centre[0] * self.scale - sprite.width / 2, centre[1] * self.scale - sprite.height / 2
        sprite.set_alpha(round(255 * alpha))
        self.surface.blit(sprite, (round(x), round(y)))

    def sprite(self, name: str, size: Point, **values: Hashable) -> Surface:
        pixels = round(size[0] * self.scale), round(size[1] * self.scale)
        key = name, pixels, *values.values()
        return self._sprites.get(key, lambda: art.rasterise(name, pixels, values))

    def art(self, name: str, rect: FRect, alpha: float = 1.0, **values: Hashable) -> None:
        self.place(self.sprite(name, rect.size, **values), rect.center, alpha)

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.art(f"icons/{name}", around(centre, size), colour=colour)

    def glow(self, centre: Point, size: float, colour: str, alpha: float = 1.0) -> None:
        """A blur has no detail to lose, so it is rasterised small and enlarged."""
        side = max(2, round(size * self.scale))

        def make() -> Surface:
            small = art.rasterise("glow", (64, 64), {"colour": colour})
            return pygame.transform.smoothscale(small, (side, side))

        self.place(self._sprites.get(("glow", side, colour), make), centre, alpha)

    def box(
        self, rect: FRect, fill: str, radius: float = 0, edge: str = "", line: float = 2
    ) -> None:
        area = self.pixels(rect)
        if len(fill) == len("#rrggbb") and not radius and not edge:
            self.surface.fill(fill, area.clip(self.surface.get_rect()))
            return
        stroke = max(1, round(line * self.scale)) if edge else 0
        key = area.size, round(radius * self.scale), fill, edge, stroke
        self.surface.blit(self._sprites.get(key, lambda: art.rounded_box(*key)), area)

    def shade(self, alpha: float) -> None:
        def make() -> Surface:
            strip = Surface((self.size[0], _SHADE_STRIP), pygame.SRCALPHA)
            strip.fill((4, 5, 16, opacity))
            return strip

        opacity = round(alpha * 255)
        strip = self._sprites.get(("shade", opacity), make)
        self.surface.fblits([(strip, (0, y)) for y in range(0, self.size[1], _SHADE_STRIP)])

    def circle(self, centre: Point, radius: float, colour: str, line: float = 0) -> None:
        width = max(1, round(line * self.scale)) if line else 0
        middle = Vector2(centre) * self.scale
        pygame.draw.aacircle(self.surface, colour, middle, max(1, radius * self.scale), width)

    def line(self, start: Point, end: Point, width: float, colour: str) -> None:
        ends = Vector2(start) * self.scale, Vector2(end) * self.scale
        pygame.draw.aaline(self.surface, colour, *ends, max(1, round(width * self.scale)))

    def stroke(self, start: Point, end: Point, width: float, colour: str) -> None:
        """A line with round ends."""
        self.line(start, end, width, colour)
        for point in start, end:
            self.circle(point, width / 2 - 0.5, colour)

    def dashes(self, start: Point, end: Point, width: float, colour: str) -> None:
        first, last = Vector2(start), Vector2(end)
        parts = int(first.distance_to(last) / (width * 2.6)) | 1
        for part in range(0, parts, 2):
            self.line(
                first.lerp(last, part / parts), first.lerp(last, (part + 1) / parts), width, colour
            )

    def arrow(self, start: Point, end: Point, width: float, colour: str) -> None:
        back = Vector2(start) - Vector2(end)
        if back.length() > 0:
            back.scale_to_length(width * 3)
            for tail in start, back.rotate(40) + end, back.rotate(-40) + end:
                self.stroke(tail, end, width, colour)

    def fit(self, words: str, style: Type, size: Point, wrap: bool = False) -> text.Setting:
        points = style.size * self.theme.text_scale * self.scale
        width, height = int(size[0] * self.scale), int(size[1] * self.scale)
        return text.fit(words, style.weight, points, width, height, wrap)

    def measure(self, words: str, style: Type, width: float = 10_000) -> Vector2:
        """The units that a text takes at full size, wrapped to a width."""
        setting = self.fit(words, style, (width, 10_000), wrap=True)
        return Vector2(setting.width + 2, setting.height + 2) / self.scale

    def ink(self, setting: text.Setting, rect: FRect, align: float) -> FRect:
        """Where a text stands in its box."""
        width, height = setting.width / self.scale, setting.height / self.scale
        return FRect(rect.x + (rect.w - width) * align, rect.centery - height / 2, width, height)

    def write(self, setting: text.Setting, rect: FRect, colour: str, align: float) -> None:
        key = setting, colour, align
        block = self._texts.get(key, lambda: text.render(*key))
        self.place(block, self.ink(setting, rect, align).center)

    def text(self, words: str, style: Type, centre: Point, colour: str) -> None:
        """A short mark that belongs to a picture, such as a disk's number."""
        setting = self.fit(
            words, style._replace(size=style.size / self.theme.text_scale), (4e3, 4e3)
        )
        self.write(setting, around(centre, 0), colour, CENTRE)

    def backdrop(self, paint: Callable[["Canvas"], None]) -> None:
        """Fill the canvas with a picture that is painted once."""

        def make() -> Surface:
            paint(self)
            return self.surface.copy()

        if self.theme.high_contrast:
            self.surface.fill("black")
        else:
            self.surface.blit(self._backdrops.get(paint, make))
