"""Tide's water is a breadth-first flood. Its *level* is the wave that it has reached."""

from dataclasses import dataclass

FURTHEST_BEHIND = 18  # It hurries while it is more cells than this behind the walker.
HURRY = 0.6  # Each further cell adds so many cells a second.
EBB_SECONDS = 0.55
# It does not hurry to take back what a gem has pushed, up to so many cells.
MOST_SLACK = 22
SLACK_LASTS = 10.0  # That wears off in about so many seconds.


def speed_at(seconds: float) -> float:
    """Return the water's speed, in cells a second."""
    return 2 + 2.1 * min(1.0, seconds / 60) + seconds / 80


@dataclass
class Water:
    behind_source: float = 0.0  # No save holds a negative number, so the level is in two parts.
    beyond_source: float = 0.0
    ebb: float = 0.0  # It has yet to fall back by so many cells.
    ebb_seconds: float = 0.0
    slack: float = 0.0  # It may be so many more cells behind, and not hurry.

    @property
    def level(self) -> float:
        return self.beyond_source - self.behind_source

    @level.setter
    def level(self, level: float) -> None:
        self.beyond_source = max(0.0, level)
        self.behind_source = max(0.0, -level)

    def push_back(self, cells: float, seconds: float = EBB_SECONDS) -> None:
        self.ebb += cells
        self.slack = min(MOST_SLACK, self.slack + cells)
        self.ebb_seconds = seconds

    def flow(self, seconds: float, speed: float, walker_wave: float) -> None:
        if self.ebb_seconds:
            fall = self.ebb * min(1.0, seconds / self.ebb_seconds)
            self.level -= fall
            self.ebb -= fall
            self.ebb_seconds = max(0.0, self.ebb_seconds - seconds)
        else:
            behind = walker_wave - self.level - FURTHEST_BEHIND
            self.slack = max(0.0, min(behind, self.slack * (1 - seconds / SLACK_LASTS)))
            too_far = max(0.0, behind - self.slack)
            self.level += (speed + HURRY * too_far) * seconds
