"""Dust and confetti. Each speck's place follows from its age, so none has to be moved."""

from collections.abc import Sequence
from random import Random

from pygame import Vector2
from pygame.typing import Point

from game.clock import TICK
from game.engine.drawing.canvas import Canvas

# A speck has a life, a velocity, a size and a colour.
_Speck = tuple[float, tuple[float, ...], float, str]


class _Burst:
    def __init__(self, origin: Point, gravity: float, specks: list[_Speck]) -> None:
        self._origin = Vector2(origin)
        self._gravity = gravity
        self._specks = specks
        self.age = 0.0
        self.life = max((life for life, *_rest in specks), default=0.0)

    def dots(self, age: float, every: int) -> list[tuple[tuple[int, str], float, float]]:
        x, y = self._origin + Vector2(0, self._gravity * age * age / 2)
        dots = []
        for life, (east, south), size, colour in self._specks[::every]:
            if (left := 1 - age / life) > 0:
                radius = round(size if left > 0.5 else 2 * size * left)
                flown = age * (1 + left) / 2
                dots.append(((radius, colour), x + east * flown, y + south * flown))
        return dots


class Particles:
    def __init__(self) -> None:
        self._bursts: list[_Burst] = []
        self._random = Random(0)

    def __bool__(self) -> bool:
        return bool(self._bursts)

    def burst(
        self,
        origin: Point,
        count: int,
        colours: Sequence[str],
        *,
        speed: float,
        angles: tuple[float, float],
        life: float,
        size: float,
        gravity: float = 0.0,
    ) -> None:
        between = self._random.uniform
        specks = [
            (
                life * between(0.6, 1),
                tuple(Vector2(speed * between(0.35, 1), 0).rotate(between(*angles))),
                size * between(0.5, 1),
                self._random.choice(colours),
            )
            for _speck in range(count)
        ]
        self._bursts.append(_Burst(origin, gravity, specks))

    def tick(self) -> None:
        for burst in self._bursts:
            burst.age += TICK
        self._bursts = [burst for burst in self._bursts if burst.age < burst.life]

    def draw(self, canvas: Canvas) -> None:
        every = 2 if canvas.is_compact else 1  # On a small screen, half of them look as thick.
        for burst in self._bursts:
            canvas.dots(burst.dots(burst.age + canvas.blend * TICK, every))
