"""The measures of the plate, needles and disks, in a space of their own that no resize disturbs.

`x` runs from the plate's left end, and `y` is the height of a disk's underside above the plate.
"""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.engine.motion import Body


@dataclass(eq=False)
class Disk:
    number: int
    width: float
    body: Body
    peg: str  # It is on this peg, or was on it last.
    threaded: bool = True
    presence: float = 1.0  # A disk that has jumped fades in.

    @property
    def dip(self) -> float:
        """How much further than a level disk its ends reach up and down."""
        return self.width / 2 * abs(math.sin(math.radians(self.body.angle)))

    def tilt(self, degrees: float, floor: float) -> None:
        """Tilt as far as it can while its lower end stays above a floor."""
        room = max(0.0, min(1.0, (self.body.at.y - floor) / (self.width / 2)))
        most = math.degrees(math.asin(room))
        self.body.angle = max(-most, min(most, degrees))


class Stand:
    def __init__(self, pegs: str, count: int) -> None:
        """Measure a stand for disks of `count` different sizes."""
        self.pegs = pegs
        self.column = 510 if len(pegs) == 3 else 430
        self.width = self.column * len(pegs) + 50
        self.thickness = min(70, 36 + 130 / count, 520 / count)
        self.tip = max(340, min(570, self.thickness * count + 70))
        self.lift = self.tip + 30  # Where a disk in the hand rides.
        widest = self.column - 50
        narrowest = 130 if count <= 12 else 56
        taper = min(88, (widest - narrowest) / max(1, count - 1))
        largest = min(widest, 210 + taper * count)
        self.widths = [largest - taper * larger for larger in reversed(range(count))]

    def peg_x(self, peg: str) -> float:
        return 25 + self.column * (self.pegs.index(peg) + 0.5)

    def nearest_peg(self, x: float) -> str:
        return min(self.pegs, key=lambda peg: abs(self.peg_x(peg) - x))

    def slot(self, peg: str, beneath: int) -> Vector2:
        """Return the place of a disk that has so many others beneath it."""
        return Vector2(self.peg_x(peg), beneath * self.thickness)

    def resting_place(self, state: str, number: int) -> Vector2:
        peg = state[number - 1]
        return self.slot(peg, state.count(peg, number))

    def new_disk(self, number: int, peg: str, place: Vector2) -> Disk:
        return Disk(number, self.widths[number - 1], Body(place), peg)
