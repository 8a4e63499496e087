"""Effects that land: a pause, a shake, and a number that pops."""

import math
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import DISPLAY, GOLD, NIGHT, STRONG, WHITE, Type
from game.engine.motion import overshoot

POP_SECONDS = 1.0
POP_RISES = 50.0
SHAKE_SECONDS = 0.35
CHAIN_PITCHES = 12
_POP_ROOM = 200, 90  # A pop takes the place of any that is nearer than this.


class _Pop(NamedTuple):
    words: str
    caption: str
    at: Vector2
    size: int
    colour: str
    showing: Timer


def _write_with_shadow(canvas: Canvas, words: str, style: Type, at: Vector2, colour: str) -> None:
    canvas.text(words, style, at + Vector2(2, 3), NIGHT)
    canvas.text(words, style, at, colour)


class Effects:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self._pops: list[_Pop] = []
        self._shaking = Timer()
        self._strength = 0.0
        self.sparks = Particles()
        self.pause = Timer()  # While it runs, the game stands still.

    def pop(
        self, words: str, at: Point, size: int = 44, colour: str = GOLD, caption: str = ""
    ) -> None:
        canvas = self._cabinet.canvas
        size = min(size, int(canvas.rect.w / len(words) * (0.7 if canvas.is_compact else 1.4)))
        width = max(size * len(words) * 0.62, canvas.measure(caption or " ", STRONG).x)
        place = Vector2(around(at, width + 16, 0).clamp(canvas.rect).center)
        room = around(place, 2 * _POP_ROOM[0], 2 * _POP_ROOM[1])
        self._pops = [each for each in self._pops if not room.collidepoint(each.at)]
        self._pops.append(_Pop(words, caption, place, size, colour, Timer(POP_SECONDS)))

    def forget_pops(self) -> None:
        self._pops = []

    def jolt(self, strength: float) -> None:
        self._shaking = Timer(SHAKE_SECONDS)
        self._strength = strength

    def strike(self, strength: float, pause: float = 0.0) -> None:
        self.jolt(strength)
        self.pause = Timer(pause)

    def chime(self, pitch: int) -> None:
        self._cabinet.audio.play(f"chain-{max(1, min(pitch, CHAIN_PITCHES))}")

    @property
    def shake(self) -> Vector2:
        if not self._shaking or self._cabinet.reduced_motion:
            return Vector2()
        time = self._shaking.elapsed
        swing = Vector2(math.sin(time * 70), math.cos(time * 53))
        return round(swing * self._strength * (1 - time / SHAKE_SECONDS))

    def tick(self) -> None:
        self.sparks.tick()
        for timer in self.pause, self._shaking, *(each.showing for each in self._pops):
            timer.tick()
        self._pops = [each for each in self._pops if each.showing]

    def draw(self, canvas: Canvas) -> None:
        self.sparks.draw(canvas)
        for pop in self._pops:
            share = 0.3 if self._cabinet.reduced_motion else pop.showing.elapsed / POP_SECONDS
            growth = 1.2 if overshoot(share * 4) > 1.05 else 1
            place = pop.at - Vector2(0, POP_RISES * share * (2 - share))
            _write_with_shadow(
                canvas, pop.words, Type(pop.size * growth, DISPLAY), place, pop.colour
            )
            if pop.caption:
                above = place - Vector2(0, pop.size * 0.6 + 16)
                _write_with_shadow(canvas, pop.caption, STRONG, above, WHITE)
