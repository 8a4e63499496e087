"""How Forge's disks look: ore is dark, and a hot disk is white until it cools to its colour."""

import math

from game.boards.hanoi.picture import Skin, disk_colour
from game.boards.hanoi.stand import Disk
from game.clock import Timer
from game.engine.drawing.art import mix

COOLS_IN = 1.6  # seconds
_SHADES = 5  # Each shade of a cooling disk is a sprite of its own.
_WHITE_HOT = "#fff6d8"
_YELLOW_HOT = "#ffc85a"


def ore(size: int) -> Skin:
    return Skin(disk_colour(size), mix(disk_colour(size), "#ffffff", 0.35), "forge/ore")


def glowing(size: int, heat: float) -> Skin:
    """`heat` is from 0 to 1."""
    share = math.ceil(heat * _SHADES) / _SHADES
    if share > 0.6:
        return Skin(mix(_YELLOW_HOT, _WHITE_HOT, (share - 0.6) / 0.4))
    return Skin(mix(disk_colour(size), _YELLOW_HOT, share / 0.6))


class Skins:
    def __init__(self) -> None:
        self.cold: set[Disk] = set()
        self._cooling: dict[Disk, Timer] = {}

    def heat(self, disk: Disk) -> None:
        self.cold.discard(disk)
        self._cooling[disk] = Timer(COOLS_IN)

    def swap(self, one: Disk, other: Disk) -> None:
        if (one in self.cold) != (other in self.cold):
            self.cold ^= {one, other}

    def tick(self) -> None:
        self._cooling = {disk: timer for disk, timer in self._cooling.items() if not timer.tick()}

    def of(self, disk: Disk) -> Skin:
        if disk in self.cold:
            return ore(disk.number)
        timer = self._cooling.get(disk)
        return glowing(disk.number, 1 - timer.elapsed / COOLS_IN if timer else 0)
