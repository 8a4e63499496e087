"""Tide's water is a breadth-first flood. Its *level* is the wave that it has reached."""

from dataclasses import dataclass

FURTHEST_BEHIND = 18  # It hurries while it is more cells than this behind the walker.
HURRY = 0.6  # Each further cell adds so many cells a second.
EBB_SECONDS = 0.55


def speed_at(seconds: float) -> float:
    """Return the water's speed, in cells a second."""
    return 2 + 1.9 * min(1.0, seconds / 60) + seconds / 90


@dataclass
class Water:
    behind_source: float = 0.0  # No save holds a negative number, so the level is in two parts.
    beyond_source: float = 0.0
    ebb: float = 0.0  # It has yet to fall back by so many cells.
    ebb_seconds: float = 0.0

    @property
    def level(self) -> float:
        return self.beyond_source - self.behind_source

    @level.setter
    def level(self, level: float) -> None:
        self.beyond_source = max(0.0, level)
        self.behind_source = max(0.0, -level)

    def push_back(self, cells: float, seconds: float = EBB_SECONDS) -> None:
        self.ebb += cells
        self.ebb_seconds = seconds

    def flow(self, seconds: float, speed: float, walker_wave: float) -> None:
        if self.ebb_seconds:
            fall = self.ebb * min(1.0, seconds / self.ebb_seconds)
            self.level -= fall
            self.ebb -= fall
            self.ebb_seconds = max(0.0, self.ebb_seconds - seconds)
        else:
            too_far = max(0.0, walker_wave - self.level - FURTHEST_BEHIND)
            self.level += (speed + HURRY * too_far) * seconds
