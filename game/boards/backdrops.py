"""The three places: a temple at dusk, a moonlit clearing, and a deep blue night.

Each star that the player has earned in a place lights one more lamp there.
"""

from collections.abc import Iterator
from random import Random

import pygame
from pygame import FRect, Vector2

from game.engine.drawing import art
from game.engine.drawing.canvas import Canvas, around

HORIZON = 205  # The horizon is so many units above the bottom edge.
FULL_LIGHT = 45  # With so many lamps, a place is as bright as it gets.


def _horizon(canvas: Canvas) -> float:
    return canvas.rect.h - (40 if canvas.is_short else HORIZON)


def wash(canvas: Canvas, top: str, middle: str, low: str, light: str, strength: float) -> None:
    """A gradient has no detail to lose, so it is rasterised small and enlarged."""
    colours = {"top": top, "middle": middle, "low": low, "light": light}
    small = art.rasterise("sky", (320, 180), colours | {"strength": strength, "half": strength / 3})
    pygame.transform.smoothscale(small.convert(), canvas.size, canvas.surface)


def _sky(
    canvas: Canvas, top: str, middle: str, low: str, light: str, strength: float
) -> Iterator[None]:
    wash(canvas, top, middle, low, light, strength)
    yield
    random = Random(1883)
    for _star in range(int(canvas.rect.w * canvas.rect.h / 16_000)):
        depth = random.random() ** 1.5
        place = random.uniform(0, canvas.rect.w), depth * canvas.rect.h * 0.62
        colour = art.mix(middle, "#ffffff", random.uniform(0.25, 0.9) * (1 - depth * 0.7))
        canvas.circle(place, random.choice((1, 1, 1.3, 2)), colour)


def _stand(canvas: Canvas, name: str, x: float, size: tuple[float, float], **values: str) -> None:
    foot = _horizon(canvas) + 4
    canvas.art(name, FRect(x - size[0] / 2, foot - size[1], *size), 1.0, **values)


def _ground(canvas: Canvas, colour: str) -> None:
    canvas.box(FRect(0, _horizon(canvas), canvas.rect.w + 2, canvas.rect.h), colour)


def _dawning(lamps: int, dark: str, bright: str) -> str:
    return art.mix(dark, bright, min(1.0, lamps / FULL_LIGHT))


def _lamps(
    canvas: Canvas, count: int, top: float, bottom: float
) -> Iterator[tuple[Vector2, float]]:
    """Return each one's place and size. They keep to the sides, and none moves when more come."""
    random = Random(1987)
    for index in range(count):
        across = (1 - random.random() ** 1.6 * 0.72) * (1 if index % 2 else -1)
        place = canvas.rect.centerx * (1 + across * 0.96), random.uniform(top, bottom)
        yield Vector2(place), random.uniform(0.55, 1)


def temple(canvas: Canvas, lamps: int) -> Iterator[None]:
    high = _dawning(lamps, "#2e1b4d", "#46235e")
    low = _dawning(lamps, "#622c52", "#a04a52")
    yield from _sky(canvas, "#12102e", high, low, "#ff8a45", 0.62)
    yield
    for place, size in _lamps(canvas, lamps, 150, canvas.rect.h * 0.5):
        canvas.glow(place, round(size * 4) * 30, "#ffb45e", 0.8)
        canvas.art("sky-lantern", around(place, 34 * size), size)
    windows = f"{min(1.0, 0.25 + lamps / FULL_LIGHT):.2f}"
    middle = canvas.rect.centerx
    yield
    for side in -1, 1:
        for offset in range(790, int(middle) + 200, 520):
            _stand(
                canvas,
                "temple",
                middle + side * offset,
                (330, 330),
                colour="#35204b",
                lamps=windows,
            )
        _stand(canvas, "minaret", middle + side * 660, (76, 570), colour="#3f234e")
        yield
    _stand(canvas, "temple", middle, (700, 700), colour="#43254f", lamps=windows)
    _ground(canvas, "#17122e")


def clearing(canvas: Canvas, lamps: int) -> Iterator[None]:
    high = _dawning(lamps, "#0f2f3c", "#174a56")
    low = _dawning(lamps, "#17474a", "#2f8068")
    yield from _sky(canvas, "#081726", high, low, "#58c99a", 0.36)
    yield
    moon = canvas.rect.w * 0.15, 270
    canvas.glow(moon, 480, "#cfeef0", 0.7)
    canvas.art("moon", around(moon, 116))
    random = Random(1917)
    for colour, height, spacing in ("#123a41", 430, 150), ("#092228", 340, 125):
        for side in -1, 1:
            for offset in range(
                min(400, int(canvas.rect.w * 0.3)), int(canvas.rect.centerx) + 100, spacing
            ):
                tall = height * random.choice((0.8, 1.1))
                x = canvas.rect.centerx + side * (offset + random.uniform(-30, 30))
                _stand(canvas, "pine", x, (tall / 2, tall), colour=colour)
        yield
    _ground(canvas, "#092228")
    for place, size in _lamps(canvas, lamps, canvas.rect.h * 0.38, _horizon(canvas) + 30):
        canvas.glow(place, round(size * 4) * 22, "#d9ff7a")
        canvas.circle(place, 4.5 * size, "#f4ffc4")


def night(canvas: Canvas, lamps: int) -> Iterator[None]:
    high = _dawning(lamps, "#142058", "#203a82")
    low = _dawning(lamps, "#1b2c78", "#2f74a8")
    yield from _sky(canvas, "#0a0e30", high, low, _dawning(lamps, "#5f7bff", "#6fffd8"), 0.22)
    yield
    for place, size in _lamps(canvas, lamps, 150, _horizon(canvas)):
        canvas.glow(place, round(size * 4) * 24, "#bcd4ff", 0.8)
        canvas.art("twinkle", around(place, 30 * size))
