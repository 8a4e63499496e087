"""What happens in Tide."""

from typing import NamedTuple

from game.play.arcade.tide.stretches import Stretch
from game.puzzles.maze.grid import Cell


class Stepped(NamedTuple):
    cell: Cell
    ticks: int  # The step takes this long.


class GemTaken(NamedTuple):
    cell: Cell
    points: int
    pushed_back: int  # cells


class HeartTaken(NamedTuple):
    cell: Cell


class KeyTaken(NamedTuple):
    cell: Cell


class DoorBurst(NamedTuple):
    cell: Cell


class StretchReached(NamedTuple):
    stretch: Stretch


class ChainWornOut(NamedTuple):
    """No gem has been taken for too long."""


class CutOff(NamedTuple):
    """There is no dry way on."""


class Caught(NamedTuple):
    cell: Cell


class Revived(NamedTuple):
    cell: Cell


TideEvent = (
    Stepped
    | GemTaken
    | HeartTaken
    | KeyTaken
    | DoorBurst
    | StretchReached
    | ChainWornOut
    | CutOff
    | Caught
    | Revived
)
