"""Tide's maze under the first rules, carved eastwards a section at a time."""

from typing import NamedTuple

from game.play.dice import Dice
from game.puzzles import search
from game.puzzles.maze.grid import OPEN, WALL, Cell, Grid
from game.work import finish

_ROOMS = 6  # A section has so many each way.
_ACROSS = 2 * _ROOMS
_HIGH = 2 * _ROOMS - 1
_SECTIONS = 400


class OldSection(NamedTuple):
    number: int
    gate: Cell
    key: Cell  # 0: the gate has no door.


class OldMaze:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        width = _ACROSS * _SECTIONS
        self._marks = bytearray([WALL]) * (width + 2) * (_HIGH + 2)
        self.grid = Grid(width, _HIGH, self._marks)
        self.source = self.grid.cell(0, 2 * dice.randrange(_ROOMS))
        self.sections: list[OldSection] = []
        self.wave: dict[Cell, int] = {}  # The water reaches each cell at this level.
        self.progress: dict[Cell, int] = {}  # Equal to the wave on the way, and less off it.
        self.gems: set[Cell] = set()

    def section_at(self, cell: Cell) -> OldSection:
        return self.sections[self.grid.place(cell)[0] // _ACROSS]

    def depth(self, cell: Cell) -> int:
        return (self.wave[cell] - self.progress[cell]) // 2

    def beside(self, cell: Cell) -> list[Cell]:
        around = (cell + step for step in self.grid.offsets.values())
        return [each for each in around if self._marks[each] == OPEN]

    def carve_to(self, number: int) -> None:
        while len(self.sections) <= min(number, _SECTIONS - 1):
            self._carve(len(self.sections))

    def _carve(self, number: int) -> None:
        dice = self._dice
        entrance = self.sections[-1].gate + 1 if self.sections else self.source
        gate = self.grid.cell((number + 1) * _ACROSS - 1, 2 * dice.randrange(_ROOMS))
        floor = self._dig(entrance, loops=2 if number >= 3 else 0) | {gate}
        cells = self._lay_floor(floor, entrance, gate)
        dead_ends = [
            cell for cell in cells if len(self.beside(cell)) == 1 and cell not in (gate, entrance)
        ]
        key = 0
        if number >= 6 and number % 3 == 0:
            key = min(dead_ends, key=lambda cell: abs(self.depth(cell) - 4), default=0)
        self.gems.update(cell for cell in dead_ends if cell != key and dice.random() < 0.75)
        self.sections.append(OldSection(number, gate, key))

    def _dig(self, entrance: Cell, loops: int) -> set[Cell]:
        grid = self.grid
        dice = self._dice
        west = grid.place(entrance)[0]
        rooms = {grid.cell(west + 2 * x, 2 * y) for x in range(_ROOMS) for y in range(_ROOMS)}
        dug = {entrance}
        growing = [entrance]
        while growing:
            room = dice.choice(growing) if dice.random() < 0.16 else growing[-1]
            if steps := [step for step in grid.offsets.values() if room + 2 * step in rooms - dug]:
                step = dice.choice(steps)
                dug |= {room + step, room + 2 * step}
                growing.append(room + 2 * step)
            else:
                growing.remove(room)
        walls = [
            room + step
            for room in sorted(rooms)
            for step in (1, grid.stride)
            if room + 2 * step in rooms and room + step not in dug
        ]
        return dug | set(dice.choices(walls, k=loops))

    def _lay_floor(self, cells: set[Cell], entrance: Cell, gate: Cell) -> list[Cell]:
        """Return the cells in the order that the water reaches them."""
        for cell in cells:
            self._marks[cell] = OPEN
        neighbours = {cell: [each for each in self.beside(cell) if each in cells] for cell in cells}
        inwards = finish(search.distances([entrance], neighbours.__getitem__, 1))
        onwards = finish(search.distances([gate], neighbours.__getitem__, 1))
        first = self.wave.get(entrance - 1, -1) + 1
        self.wave |= {cell: first + steps for cell, steps in inwards.items()}
        self.progress |= {cell: self.wave[gate] - steps for cell, steps in onwards.items()}
        return list(inwards)

    def picture(self, opened_gates: set[Cell]) -> list[str]:
        signs = dict.fromkeys(self.wave, ".") | dict.fromkeys(self.gems, "*")
        for section in self.sections:
            if section.key and section.gate not in opened_gates:
                signs[section.key] = "K"
        columns = range(_ACROSS * len(self.sections))
        return [
            "".join(signs.get(self.grid.cell(x, y), "#") for x in columns) for y in range(_HIGH)
        ]
