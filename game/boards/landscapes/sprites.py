"""Making pixels of a layer. In a place's own measures, (0, 0) is the foot of its landmark."""

import io
import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.boards.landscapes.layers import ArtLayer

LANDMARK = FRect(-540, -700, 1080, 790)  # What is rebuilt lies within this.
_WORLD = FRect(-2560, -1280, 5120, 1920)  # And all else within this.
_SURVEY_SCALE = 1 / 16
_STRIP = 150_000  # So many pixels are rasterised at a time.


class Framing(NamedTuple):
    """Where (0, 0) is on a surface, and the pixels to one of the place's units."""

    x: int
    y: int
    scale: float

    @classmethod
    def within(cls, room: Rect) -> "Framing":
        """Stand the landmark on the bottom edge of a room, as large as it fits."""
        scale = max(0.05, min(room.w / LANDMARK.w, room.h / LANDMARK.h))
        return cls(room.centerx, round(room.bottom - LANDMARK.bottom * scale), round(scale, 3))

    def pixel(self, point: Point) -> Vector2:
        return Vector2(self.x, self.y) + Vector2(point) * self.scale

    def pixels(self, rect: FRect) -> Rect:
        left, top = map(math.floor, self.pixel(rect.topleft))
        right, bottom = map(math.ceil, self.pixel(rect.bottomright))
        return Rect(left, top, right - left, bottom - top)


def _rasterised(svg: str, framing: Framing, area: Rect) -> Surface:
    shift = f"translate({framing.x - area.x} {framing.y - area.y}) scale({framing.scale})"
    document = f'<svg width="{area.w}" height="{area.h}"><g transform="{shift}">{svg}</g></svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "layer.svg").convert_alpha()


@lru_cache(maxsize=256)
def bounds_of(layer: ArtLayer) -> FRect:
    """A tiny picture of the layer shows where it lies, so that only that part need be drawn."""
    survey = Framing(0, 0, _SURVEY_SCALE)
    area = survey.pixels(_WORLD)
    found = _rasterised(layer.svg, survey, area).get_bounding_rect().move(area.topleft)
    return FRect(*(each / _SURVEY_SCALE for each in found.inflate(2, 2)))


def area_of(layer: ArtLayer, framing: Framing, surface: Surface) -> Rect:
    return framing.pixels(bounds_of(layer)).clip(surface.get_rect())


def sprite_of(layer: ArtLayer, framing: Framing, area: Rect, light: str) -> Surface:
    sprite = _rasterised(layer.svg, framing, area)
    if light != "#ffffff":
        sprite.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    return sprite


def paint(layer: ArtLayer, framing: Framing, light: str, surface: Surface) -> Iterator[None]:
    """It takes a strip at a time, as a range of hills would take more than a frame."""
    area = area_of(layer, framing, surface)
    rows = max(1, _STRIP // max(1, area.w))
    for top in range(area.top, area.bottom, rows) if area else ():
        strip = Rect(area.x, top, area.w, rows).clip(area)
        surface.blit(sprite_of(layer, framing, strip, light), strip)
        yield


def outline_of(sprite: Surface, colour: str, width: int) -> Surface:
    """Return the rim of a sprite's shape, with the faintest of fillings."""
    shape = sprite.copy()
    shape.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
    core = sprite.copy()
    for heading in range(0, 360, 45):
        offset = round(Vector2(width, 0).rotate(heading))
        core.blit(sprite, offset, special_flags=pygame.BLEND_RGBA_MIN)
    core.fill((0, 0, 0, 232), special_flags=pygame.BLEND_RGBA_MULT)
    shape.blit(core, special_flags=pygame.BLEND_RGBA_SUB)
    shape.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return shape
