"""What happens in Forge."""

from typing import NamedTuple

from game.play.arcade.forge.stacks import Drop, Outcome


class DiskMoved(NamedTuple):
    source: int
    target: int
    is_scorched: bool  # It was put on the hot needle.


class DiskDropped(NamedTuple):
    drop: Drop
    outcome: Outcome
    broken: int  # It has smashed so many smaller disks.
    seconds_kept: float  # What was left in the bank.


class DisksFused(NamedTuple):
    peg: int
    size: int
    cascade: int  # The first fusion of a landing is 1, the one that it causes is 2, and so on.


class Scored(NamedTuple):
    peg: int
    points: int
    moment: str  # A key of `Forge.moments`, or empty for a plain landing.


class Cooled(NamedTuple):
    """The heat has fallen, though no life was lost."""


class DiskCracked(NamedTuple):
    peg: int


class DiskBurst(NamedTuple):
    peg: int
    beneath: int  # So many disks were under it.


ForgeEvent = DiskMoved | DiskDropped | DisksFused | Scored | Cooled | DiskCracked | DiskBurst
