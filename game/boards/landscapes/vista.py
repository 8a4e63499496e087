"""A place as it stands: its sky, from night to dawn, its ground, and the layers that show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from random import Random

import pygame
from pygame import Color, Rect, Surface

from game.boards.landscapes import sprites
from game.boards.landscapes.layers import ArtLayer, layers_of
from game.boards.landscapes.sprites import Framing
from game.engine.drawing import art, strokes
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import WHITE
from game.formats.catalog import Chapter, Restoration

_NIGHT_SKY = "#0a0b22", "#1c1a3e", "#3d2c4e"  # From the top down.
_MOONLIGHT = "#6c6cae"  # At night, all colours are multiplied by this.
_DUSK = "#0b0d22"
_VEIL = 0.15, 0.6  # Behind a board, a place is dimmed by so much: at night, and at dawn.
_HAZE = 0.5  # And it takes on so much of its sky's colour, so that no column looks like a needle.
_SUN = "#fff1cf"
_HALO = "#ffc37a"
# In the place's own measures.
_SKY_HEIGHT = 850
_GROUND_DEPTH = 330
_SUN_X = 610
_SUN_HEIGHTS = -60, 400  # At night, and at dawn.
_SUN_RADIUS = 72
_HALO_RADIUS = 900
_BLUR = 12  # The sky has no detail, so it is painted so many times smaller and enlarged.


def _gradient(colours: Sequence[str], top: float, bottom: float, size: tuple[int, int]) -> Surface:
    """The colours run from one row to another, and the first and the last go on beyond those."""
    column = Surface((1, size[1]))
    for row in range(size[1]):
        share = max(0.0, min(1.0, (row - top) / max(1, bottom - top))) * (len(colours) - 1)
        index = min(int(share), len(colours) - 2)
        column.set_at((0, row), Color(colours[index]).lerp(colours[index + 1], share - index))
    return pygame.transform.scale(column, size)


@dataclass(frozen=True)
class Vista:
    """It is a backdrop, which a canvas paints once and keeps."""

    chapter: Chapter
    state: Restoration
    framing: Framing
    is_veiled: bool = False  # It recedes, for a board to stand in front of it.
    is_bare: bool = False  # It leaves out the layers that may move, and all in front of those.

    @property
    def _veil(self) -> float:
        least, most = _VEIL
        return least + (most - least) * self.state.light if self.is_veiled else 0.0

    def light_on(self, layer: ArtLayer | None = None) -> str:
        daylight = self.state.light**0.8
        if layer and layer.glows:
            daylight = 1.0
        elif layer and layer.when:  # What the player has put back stands out from the night.
            daylight = (1 + daylight) / 2
        return art.mix(art.mix(_MOONLIGHT, WHITE, daylight), _DUSK, self._veil)

    @property
    def fixed_layers(self) -> list[ArtLayer]:
        return list(takewhile(lambda layer: layer.is_fixed, layers_of(self.chapter.art)))

    def __call__(self, canvas: Canvas) -> Iterator[None]:
        return self.paint(canvas.surface)

    def paint(self, surface: Surface) -> Iterator[None]:
        self._paint_sky(surface)
        yield
        self._paint_stars(surface)
        self._paint_sun(surface)
        self._paint_ground(surface)
        yield
        for layer in self.fixed_layers if self.is_bare else layers_of(self.chapter.art):
            if layer.shows_in(self.state):
                yield from sprites.paint(layer, self.framing, self.light_on(layer), surface)
        if self.is_veiled:
            haze = art.mix(self._sky_colours()[1], _DUSK, 0.45) + f"{round(255 * _HAZE):02x}"
            strip = Surface((surface.width, 64), pygame.SRCALPHA)
            strip.fill(haze)
            strokes.tile(surface, strip)

    def _sky_colours(self) -> list[str]:
        pairs = zip(_NIGHT_SKY, self.chapter.sky, strict=True)
        mixed = (art.mix(*pair, self.state.light) for pair in pairs)
        return [art.mix(colour, _DUSK, self._veil) for colour in mixed]

    @property
    def _sun(self) -> pygame.Vector2:
        lowest, highest = _SUN_HEIGHTS
        height = lowest + (highest - lowest) * self.state.light
        return self.framing.pixel((_SUN_X, -height))

    def _paint_sky(self, surface: Surface) -> None:
        _x, horizon, scale = self.framing
        if not (sky := Rect(0, 0, surface.width, horizon).clip(surface.get_rect())):
            return
        size = sky.w // _BLUR + 2, sky.h // _BLUR + 2
        top = min(0.3 * horizon, horizon - _SKY_HEIGHT * scale) / _BLUR
        small = _gradient(self._sky_colours(), top, 0.85 * size[1], size)
        side = round(2 * _HALO_RADIUS * scale / _BLUR)
        halo = art.rasterise("glow", (side, side), {"colour": _HALO})
        halo.set_alpha(round((70 + 150 * self.state.light) * (1 - self._veil) ** 2))
        small.blit(halo, halo.get_rect(center=self._sun / _BLUR))
        surface.blit(pygame.transform.smoothscale(small, sky.size))

    def _paint_stars(self, surface: Surface) -> None:
        random = Random(1883)
        top, middle, _low = self._sky_colours()
        darkness = max(0.0, 1 - 1.25 * self.state.light) * (1 - self._veil)
        size = max(0.6, surface.height / 1080)
        for _star in range(min(140, surface.width // 8) if darkness else 0):
            depth = random.random() ** 1.4
            place = random.uniform(0, surface.width), depth * self.framing.y * 0.7
            sky = Color(top).lerp(middle, depth)
            colour = sky.lerp(WHITE, darkness * random.uniform(0.3, 1) * (1 - 0.7 * depth))
            if place[1] >= 0 and colour.r > surface.get_at(tuple(map(int, place))).r:
                pygame.draw.aacircle(surface, colour, place, size * random.choice((1, 1, 1.4, 2)))

    def _paint_sun(self, surface: Surface) -> None:
        if not self.is_veiled and self.chapter.has_sun:
            pygame.draw.aacircle(surface, _SUN, self._sun, _SUN_RADIUS * self.framing.scale)

    def _paint_ground(self, surface: Surface) -> None:
        _x, horizon, scale = self.framing
        if (height := surface.height - horizon) > 0:
            colours = [art.lit(each, self.light_on()) for each in self.chapter.ground]
            ground = _gradient(colours, 0, _GROUND_DEPTH * scale, (surface.width, height))
            surface.blit(ground, (0, horizon))
