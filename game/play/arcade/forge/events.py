"""What happens in Forge."""

from typing import NamedTuple

from game.play.arcade.forge.commissions import ForgedPiece
from game.play.arcade.forge.stacks import Drop
from game.play.arcade.forge.tools import Tool


class DiskMoved(NamedTuple):
    source: int
    target: int
    is_scorched: bool  # It was put on the hot needle.
    has_slipped: bool  # It went under the top disk.


class DiskDropped(NamedTuple):
    drop: Drop
    broken: int  # It has broken so many smaller disks.
    is_smash: bool


class DisksFused(NamedTuple):
    peg: int
    beneath: int  # So many disks lie under them.
    fusions: int  # Each causes the next.
    is_ingot: bool  # What they make leaves the board.


class Scored(NamedTuple):
    peg: int
    points: int
    moment: str  # A key of `Forge.moments`.


class Cooled(NamedTuple):
    """The heat has fallen, though no life was lost."""


class TookTooLong(NamedTuple):
    """That has cost a life."""


class DiskCracked(NamedTuple):
    peg: int


class DiskBurst(NamedTuple):
    peg: int
    beneath: int


class OreMelted(NamedTuple):
    peg: int
    beneath: int


class ToolWorked(NamedTuple):
    tool: Tool


class PieceMade(NamedTuple):
    piece: ForgedPiece


class HeapPoured(NamedTuple):
    """A new commission has begun."""


ForgeEvent = (
    DiskMoved
    | DiskDropped
    | DisksFused
    | Scored
    | Cooled
    | TookTooLong
    | DiskCracked
    | DiskBurst
    | OreMelted
    | ToolWorked
    | PieceMade
    | HeapPoured
)
