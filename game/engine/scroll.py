"""A part of a page that is longer than its place, and moves up and down in it."""

import math

from pygame import FRect

from game.clock import TICK

COASTS_FOR = 0.3  # A flung list slows to a third of its speed in so many seconds.
_SLOWEST = 30.0  # Below so many units a second, it stops.
WHEEL_NOTCH = 90  # units


class Scroll:
    def __init__(self) -> None:
        self.rect = FRect()  # The content shows through this.
        self.length = math.inf  # It is known once the content has been laid out.
        self.offset = 0.0
        self.velocity = 0.0

    @property
    def most(self) -> float:
        spare = self.length - self.rect.h
        return spare if spare > 1 else 0.0

    def move_by(self, distance: float) -> None:
        self.offset = max(0.0, min(self.most, self.offset + distance))

    def reveal(self, rect: FRect) -> None:
        """Move as little as will bring a place on the page into view."""
        wanted = rect.inflate(0, 24)
        self.velocity = 0.0
        self.move_by(min(wanted.top - self.rect.top, max(0.0, wanted.bottom - self.rect.bottom)))

    def tick(self) -> None:
        if self.velocity or self.offset > self.most:  # The content may have become shorter.
            self.move_by(self.velocity * TICK)
            self.velocity *= math.exp(-TICK / COASTS_FOR)
            if abs(self.velocity) < _SLOWEST or self.offset in (0, self.most):
                self.velocity = 0.0
