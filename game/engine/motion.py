"""How things move, a tick at a time."""

import math
from collections.abc import Iterator

from pygame import Vector2
from pygame.typing import Point

from game.clock import TICK

GRAVITY = 8200.0  # A falling body gains so many units a second in each second.
BOUNCE = 0.2  # A bounce keeps this share of the landing speed.
SETTLE_SPEED = 130.0  # A slower bounce would not be seen.


def ease(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Go from 0 to 1 by way of a little more, like something popping into place."""
    left = min(1.0, max(0.0, share)) - 1
    return 1 + left * left * (2.7 * left + 1.7)


class Body:
    """A thing that remembers its last tick, so that a frame between two ticks can be drawn."""

    def __init__(self, at: Point) -> None:
        self.at = Vector2(at)
        self._before = Vector2(at)
        self.velocity = Vector2()
        self.angle = self._angle_before = 0.0  # degrees

    def begin_tick(self) -> None:
        self._before.update(self.at)
        self._angle_before = self.angle

    def jump(self, to: Point) -> None:
        self.at.update(to)
        self._before.update(to)

    def drawn(self, blend: float) -> Vector2:
        return self._before.lerp(self.at, blend)

    def drawn_angle(self, blend: float) -> float:
        return self._angle_before + (self.angle - self._angle_before) * blend

    def fall(self) -> None:
        """Let a tick of free flight pass, with y upwards."""
        self.at += (self.velocity - (0, GRAVITY * TICK / 2)) * TICK
        self.velocity.y -= GRAVITY * TICK

    def bounce(self, floor: float) -> float:
        """Stay above a floor. Returns the speed of the impact, if there is one."""
        if self.at.y > floor:
            return 0.0
        impact = max(0.0, -self.velocity.y)
        self.at.y = floor
        self.velocity.y = impact * BOUNCE if impact * BOUNCE >= SETTLE_SPEED else 0.0
        return impact

    def settle(self, to: Point) -> None:
        self.jump(to)
        self.velocity = Vector2()
        self.angle = 0.0
        self._angle_before = 0.0

    def rests_at(self, point: Point) -> bool:
        return self._before == self.at == point and self._angle_before == self.angle

    def chase(self, target: Point, lag: float, near: float = 0.3) -> None:
        """Close in on a target, most of the way in `lag` seconds."""
        self.at = self.at.lerp(target, 1 - math.exp(-TICK / lag))
        if self.at.distance_to(target) < near:
            self.at.update(target)

    def glide(self, to: Point, seconds: float) -> Iterator[None]:
        """Travel to a point, a tick each time this is resumed."""
        start = self.at.copy()
        ticks = max(1, round(seconds / TICK))
        for tick in range(1, ticks + 1):
            share = ease(tick / ticks)
            self.at = start.lerp(to, share)
            yield
