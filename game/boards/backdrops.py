"""Painting a landscape: behind a whole screen, or as one band of the map.

Each star that the player has earned in a place lights more lamps there.
"""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.boards.landscapes import FIREFLY, LANDSCAPES, LANTERN, Landscape, Shape
from game.engine.drawing import art
from game.engine.drawing.canvas import Backdrop, Canvas, around

HORIZON = 205  # The horizon is so many units above the bottom edge.
FULL_LIGHT = 45  # With so many lamps, a place is as bright as it gets.
_LARGEST_SHARP = 250_000  # A shape of more pixels would take most of a frame to rasterise.


def wash(canvas: Canvas, top: str, middle: str, low: str, light: str, strength: float) -> None:
    """A gradient has no detail to lose, so it is rasterised small and enlarged."""
    colours = {"top": top, "middle": middle, "low": low, "light": light}
    small = art.rasterise("sky", (160, 90), colours | {"strength": strength, "half": strength / 3})
    pygame.transform.smoothscale(small.convert(), canvas.size, canvas.surface)


def _draw_stars(canvas: Canvas, sky: str) -> None:
    random = Random(1883)
    for _star in range(int(canvas.rect.w * canvas.rect.h / 16_000)):
        depth = random.random() ** 1.5
        place = random.uniform(0, canvas.rect.w), depth * canvas.rect.h * 0.62
        colour = art.mix(sky, "#ffffff", random.uniform(0.25, 0.9) * (1 - depth * 0.7))
        canvas.circle(place, random.choice((1, 1, 1.3, 2)), colour)


def _draw_orb(canvas: Canvas, centre: tuple[float, float], radius: float, colour: str) -> None:
    canvas.glow(centre, 8 * radius, colour, 0.7)
    canvas.circle(centre, radius, colour)


def _draw_lamps(canvas: Canvas, lamp: str, count: int, horizon: float) -> None:
    """They keep to the sides, and none moves when more come."""
    random = Random(1987)
    top, bottom = (horizon * 0.45, horizon + 30) if lamp == FIREFLY else (150, horizon * 0.62)
    for index in range(count):
        across = (1 - random.random() ** 1.6 * 0.72) * (1 if index % 2 else -1)
        place = Vector2(canvas.rect.centerx * (1 + across * 0.96), random.uniform(top, bottom))
        size = random.uniform(0.55, 1)
        halo = round(size * 4) * 26
        if lamp == LANTERN:
            canvas.glow(place, halo, "#ffb45e", 0.8)
            canvas.art("sky-lantern", around(place, 34 * size), size)
        elif lamp == FIREFLY:
            canvas.glow(place, halo, "#d9ff7a")
            canvas.circle(place, 4.5 * size, "#f4ffc4")
        else:
            canvas.glow(place, halo, "#bcd4ff", 0.8)
            canvas.art("twinkle", around(place, 30 * size))


def _skyline(
    canvas: Canvas, land: Landscape, foot: FRect, scale: float, light: float
) -> Iterator[None]:
    """Stand the shapes on the top edge of `foot`, from its middle outwards."""
    windows = f"{min(1.0, 0.25 + light):.1f}"

    def stand(shape: Shape, offset: float, size: float, haze: float) -> None:
        rect = FRect(0, 0, shape.width * size, shape.height * size)
        rect.midbottom = foot.centerx + offset, foot.top + 3
        colour = art.mix(land.ground, land.sky[2], haze)
        name = f"skyline/{shape.name}"
        if rect.w * rect.h * canvas.scale**2 > _LARGEST_SHARP:
            canvas.distant(name, rect, colour=colour, lamps=windows)
        else:
            canvas.art(name, rect, 1.0, colour=colour, lamps=windows)

    if land.landmark:
        stand(land.landmark, 0, scale, haze=0.36)
        yield
    offset = min(560 * scale, foot.w * 0.3)
    for index, shape in enumerate(cycle(land.scenery)):
        is_far = index % 3 == 1
        size = scale * (0.8 if is_far else 1)
        for side in -1, 1:
            stand(shape, side * (offset + shape.width * size / 2), size, 0.26 if is_far else 0.1)
        yield
        offset += shape.width * size * 0.7 + 30 * scale
        if offset > foot.w / 2:
            break
    canvas.box(foot.inflate(2, 0), land.ground)


@cache
def backdrop(name: str) -> Backdrop:
    land = LANDSCAPES[name]

    def paint(canvas: Canvas, lamps: int) -> Iterator[None]:
        light = min(1.0, lamps / FULL_LIGHT)
        top, middle, low = land.sky
        dusk = 0.25 * (1 - light)
        wash(canvas, top, art.mix(middle, top, dusk), art.mix(low, top, dusk), land.light, 0.45)
        yield
        _draw_stars(canvas, middle)
        if land.orb:
            _draw_orb(canvas, (canvas.rect.w * 0.15, 270), 54, land.orb)
        yield
        horizon = canvas.rect.h - (40 if canvas.is_short else HORIZON)
        foot = FRect(0, horizon, canvas.rect.w, canvas.rect.h)
        yield from _skyline(canvas, land, foot, 0.65 if canvas.is_compact else 1, light)
        _draw_lamps(canvas, land.lamp, lamps, horizon)

    return paint


def band(canvas: Canvas, size: tuple[float, float], land: Landscape, light: float) -> Surface:
    """Return an opaque picture, which is quick to scroll."""
    rect = FRect((0, 0), size).inflate(0, 1).move_to(top=0)
    top, middle, low = ("black",) * 3 if canvas.theme.high_contrast else land.sky
    sky = Surface((1, 3))
    for row, colour in enumerate((top, middle, art.mix(low, land.light, 0.2 * light))):
        sky.set_at((0, row), colour)
    width, height = canvas.pixels(rect).size
    picture = pygame.transform.scale(
        pygame.transform.smoothscale(sky, (1, height)), (width, height)
    )

    def paint() -> None:
        if land.orb:
            _draw_orb(canvas, (rect.w * 0.07, 36), 18, land.orb)
        foot = FRect(0, rect.bottom - 24, rect.w, 26)
        for _shape in _skyline(canvas, land, foot, 0.36, light):
            pass

    if not canvas.theme.high_contrast:
        canvas.paint_on(picture, paint)
    return picture
