"""Time passes in *ticks* of one fixed length, so all goes the same way at any frame rate."""

import math

TICK = 1 / 120  # seconds
LONGEST_FRAME = 0.25  # After a stall of more seconds, time is dropped rather than caught up.


class Ticker:
    """It turns the uneven time between frames into ticks."""

    def __init__(self) -> None:
        self.blend = 0.0  # How far it is from the last tick to the next.

    def ticks(self, elapsed: float) -> range:
        due = self.blend + min(elapsed, LONGEST_FRAME) / TICK
        whole = int(due + 1e-6)
        self.blend = max(0.0, due - whole)
        return range(whole)


class Timer:
    """A timer is true while it runs. Its owner ticks it, so it pauses when they do."""

    def __init__(self, seconds: float = 0.0) -> None:
        self.start(seconds)

    def __bool__(self) -> bool:
        return self.elapsed < self.seconds

    def start(self, seconds: float = math.inf) -> None:
        self.seconds = seconds
        self.elapsed = 0.0

    def stop(self) -> None:
        self.start(0.0)

    def tick(self) -> bool:
        """Return whether it has run out with this tick."""
        if self.elapsed >= self.seconds:
            return False
        self.elapsed += TICK
        return self.elapsed >= self.seconds
