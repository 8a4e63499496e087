"""What model players are made of. They play the demo, and show whether daring pays."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

# A model player yields commands, and numbers of seconds to wait.
ModelPlayer = Iterator[float | str]
A_MOMENT = 0.001  # A model that waits so many seconds looks again in the next tick.


class Skill(NamedTuple):
    """A skill is how quick and how sure a player is."""

    slowness: float  # A fair player takes 1 over a thought or a move.
    error_rate: float


SKILLS = {
    "random": Skill(slowness=1.6, error_rate=1.0),
    "beginner": Skill(slowness=1.8, error_rate=0.18),
    "fair": Skill(slowness=1.0, error_rate=0.06),
    "expert": Skill(slowness=0.57, error_rate=0.02),
}


class Style(Enum):
    """A style is what a player goes for."""

    JUDGING = "takes a risk when there is time"
    SAFE = "always safe"
    GREEDY = "always greedy"
    PLANNING = "plans long cascades"
    DAWDLING = "dawdles"
    PATIENT = "never slams"
    WAITING = "waits beside gems"
    RUNNING = "ignores gems"
