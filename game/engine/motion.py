"""How things move. Time passes only in fixed steps, so motion is the same at any frame rate."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Vector2
from pygame.typing import Point

STEP = 1 / 120  # seconds

GRAVITY = 8200.0  # units a second, each second
BOUNCE = 0.2  # of the landing speed
SETTLE_SPEED = 130.0  # a slower bounce would not be seen


def ease(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """From 0 to 1 by way of a little more, like something popping into place."""
    left = min(1.0, max(0.0, share)) - 1
    return 1 + left * left * (2.7 * left + 1.7)


class Body:
    """A point that remembers its last step, so that a frame between two steps can be drawn."""

    def __init__(self, at: Point) -> None:
        self.at, self._before = Vector2(at), Vector2(at)

    def begin_step(self) -> None:
        self._before.update(self.at)

    def jump(self, to: Point) -> None:
        self.at.update(to)
        self._before.update(to)

    def drawn(self, blend: float) -> Vector2:
        return self._before.lerp(self.at, blend)

    def rests_at(self, point: Point) -> bool:
        return self._before == self.at == point

    def chase(self, target: Point, lag: float, near: float = 0.3) -> None:
        """Close in on a target, most of the way in `lag` seconds."""
        self.at = self.at.lerp(target, 1 - math.exp(-STEP / lag))
        if self.at.distance_to(target) < near:
            self.at.update(target)

    def glide(self, to: Point, seconds: float, arc: float = 0.0) -> Iterator[None]:
        """Travel to a point, a step each time this is resumed, bulging by `arc` along y."""
        start, steps = self.at.copy(), max(1, round(seconds / STEP))
        for step in range(1, steps + 1):
            share = ease(step / steps)
            self.at = start.lerp(to, share)
            self.at.y += arc * 4 * share * (1 - share)
            yield


@dataclass
class Fall:
    """A weight on a vertical rail."""

    height: float
    speed: float = 0.0  # upwards
    settled: bool = False

    def step(self, floor: float, seconds: float = STEP) -> float:
        """Returns the speed of the impact, if there is one."""
        self.height += (self.speed - GRAVITY * seconds / 2) * seconds
        self.speed -= GRAVITY * seconds
        if self.height > floor:
            self.settled = False
            return 0.0
        impact = max(0.0, -self.speed)
        self.settled = impact * BOUNCE < SETTLE_SPEED
        self.height, self.speed = floor, 0.0 if self.settled else impact * BOUNCE
        return impact
