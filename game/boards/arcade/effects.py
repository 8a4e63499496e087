"""Effects that land: a pause, a shake, and a number that pops."""

import math
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, NIGHT, Type
from game.engine.motion import overshoot

POP_SECONDS = 1.0
POP_RISES = 70.0
SHAKE_SECONDS = 0.35
CHAIN_PITCHES = 12


class _Pop(NamedTuple):
    words: str
    at: Vector2
    size: int
    colour: str
    showing: Timer


class Effects:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._pops: list[_Pop] = []
        self._shaking = Timer()
        self._strength = 0.0
        self.pause = Timer()  # While it runs, the game stands still.

    def pop(self, words: str, at: Point, size: int = 44, colour: str = GOLD) -> None:
        size = min(size, int(self._cabinet.canvas.rect.w / len(words) * 1.4))
        place = Vector2(
            around(at, size * len(words) * 0.6, 0).clamp(self._cabinet.canvas.rect).center
        )
        while any(
            abs(each.at.x - place.x) < 320 and abs(each.at.y - place.y) < 76 for each in self._pops
        ):
            place.y -= 78
        self._pops.append(_Pop(words, place, size, colour, Timer(POP_SECONDS)))

    def strike(self, strength: float, pause: float = 0.0) -> None:
        self._shaking = Timer(SHAKE_SECONDS)
        self._strength = strength
        self.pause = Timer(pause)

    def chime(self, pitch: int) -> None:
        self._cabinet.audio.play(f"chain-{max(1, min(pitch, CHAIN_PITCHES))}")

    @property
    def shake(self) -> Vector2:
        if not self._shaking or self._cabinet.reduced_motion:
            return Vector2()
        time = self._shaking.elapsed
        return round(
            Vector2(math.sin(time * 70), math.cos(time * 53))
            * self._strength
            * (1 - time / SHAKE_SECONDS)
        )

    def tick(self) -> None:
        for timer in self.pause, self._shaking, *(each.showing for each in self._pops):
            timer.tick()
        self._pops = [each for each in self._pops if each.showing]

    def draw(self, canvas: Canvas) -> None:
        for words, at, size, colour, showing in self._pops:
            share = 0.3 if self._cabinet.reduced_motion else showing.elapsed / POP_SECONDS
            style = Type(
                size * (0.7 if share < 0.05 else 1.2 if overshoot(share * 4) > 1.05 else 1), "Bold"
            )
            place = at - Vector2(0, POP_RISES * share * (2 - share))
            room = canvas.measure(words, style) / canvas.theme.text_scale + Vector2(30, 14)
            canvas.box(around(place, *room), NIGHT + "d0", 16)
            canvas.text(words, style, place, colour)
