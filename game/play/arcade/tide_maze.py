"""Tide's maze, carved eastwards a *section* at a time. One *gate* leads to the next."""

from typing import NamedTuple

from game.play.dice import Dice
from game.puzzles import search
from game.puzzles.maze.grid import OPEN, RED, WALL, Cell, Grid
from game.work import Work, finish

ROOMS = 6  # A section has so many each way.
ACROSS = 2 * ROOMS  # A section's last column of cells holds the gate.
HIGH = 2 * ROOMS - 1  # cells
SECTIONS = 400  # The tide outruns any walker long before the last.
LOOPS_FROM = 3
DOORS_FROM = 6
DARK_FROM = 9
# These are the signs in a saved picture. Explored floor is where the walker has backed out.
_WALL, _FLOOR, _EXPLORED, _GEM, _KEY = "#.x*K"
_SIGNS = bytes(
    ord(_WALL if mark == WALL else _EXPLORED if mark & RED else _FLOOR) for mark in range(256)
)
_BRANCHING = 0.16
_GEM_CHANCE = 0.75


class Section(NamedTuple):
    cells: list[Cell]
    gate: Cell
    key: Cell  # It is 0 if the gate has no door.
    is_dark: bool


class TideMaze:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.grid = Grid(
            ACROSS * SECTIONS, HIGH, bytearray([WALL]) * (ACROSS * SECTIONS + 2) * (HIGH + 2)
        )
        self.sections: list[Section] = []
        # This is the wave of the breadth-first flood that reaches each cell.
        self.depth: dict[Cell, int] = {}
        # This equals the depth on the way on, and is less the further a cell is off it.
        self.progress: dict[Cell, int] = {}
        self.gems: dict[Cell, int] = {}  # Each lies so many steps off the way.
        self.source = self.grid.cell(0, 0)

    def choose_source(self) -> None:
        self.source = self.grid.cell(0, 2 * self._dice.randrange(ROOMS))

    def section_of(self, cell: Cell) -> int:
        return self.grid.place(cell)[0] // ACROSS

    def mouth(self, cell: Cell) -> float:
        """Return the wave that cuts a cell off from the way on."""
        return (self.depth[cell] + self.progress[cell]) / 2

    def beside(self, cell: Cell) -> list[Cell]:
        return [
            cell + step
            for step in self.grid.offsets.values()
            if self.grid.marks[cell + step] == OPEN
        ]

    def carve_to(self, number: int) -> None:
        while len(self.sections) <= min(number, SECTIONS - 1):
            self._carve(len(self.sections))

    def _dig(self, entrance: Cell, west: int, loops: int) -> set[Cell]:
        """Dig mostly depth first, for long corridors, and sometimes from an old room, for forks."""
        grid = self.grid
        dice = self._dice
        rooms = {grid.cell(west + 2 * x, 2 * y) for x in range(ROOMS) for y in range(ROOMS)}
        dug = {entrance}
        growing = [entrance]
        offsets = grid.offsets.values()
        while growing:
            room = dice.choice(growing) if dice.random() < _BRANCHING else growing[-1]
            if steps := [e for e in offsets if room + 2 * e in rooms and room + 2 * e not in dug]:
                step = dice.choice(steps)
                dug |= {room + step, room + 2 * step}
                growing.append(room + 2 * step)
            else:
                growing.remove(room)
        walls = [
            room + step
            for room in sorted(rooms)
            for step in (1, grid.stride)
            if room + 2 * step in rooms
        ]
        return dug | set(dice.choices([each for each in walls if each not in dug], k=loops))

    def _entrance(self) -> Cell:
        """Return the cell by which the next section is entered."""
        return self.sections[-1].gate + 1 if self.sections else self.source

    def _lay_floor(self, cells: set[Cell], gate: Cell) -> list[Cell]:
        """Open the next section's cells. Return them in the order that the flood reaches them."""
        assert isinstance(self.grid.marks, bytearray)
        for cell in cells:
            self.grid.marks[cell] = OPEN

        def neighbours(cell: Cell) -> list[Cell]:
            return [each for each in self.beside(cell) if each in cells]

        entrance = self._entrance()
        inwards = finish(search.distances([entrance], neighbours, 1))
        onwards = finish(search.distances([gate], neighbours, 1))
        if set(inwards) != cells:
            raise ValueError("a part of the section is walled in")
        first = self.depth.get(entrance - 1, -1) + 1
        self.depth |= {cell: first + steps for cell, steps in inwards.items()}
        self.progress |= {cell: self.depth[gate] - steps for cell, steps in onwards.items()}
        return list(inwards)

    def _steps_off_the_way(self, cell: Cell) -> int:
        return round(self.depth[cell] - self.mouth(cell))

    def _add_section(self, cells: list[Cell], gate: Cell, key: Cell, gems: list[Cell]) -> None:
        number = len(self.sections)
        is_dark = number >= DARK_FROM and number % 5 == 4
        self.gems |= {cell: self._steps_off_the_way(cell) for cell in gems}
        self.sections.append(Section(cells, gate, key, is_dark))

    def _carve(self, number: int) -> None:
        west = number * ACROSS
        entrance = self._entrance()
        gate = self.grid.cell(west + ACROSS - 1, 2 * self._dice.randrange(ROOMS))
        loops = 2 if number >= LOOPS_FROM else 0
        cells = self._lay_floor(self._dig(entrance, west, loops) | {gate}, gate)
        dead_ends = [
            cell for cell in cells if len(self.beside(cell)) == 1 and cell not in (gate, entrance)
        ]
        key = 0
        if number >= DOORS_FROM and number % 3 == 0:
            key = min(dead_ends, key=lambda cell: abs(self._steps_off_the_way(cell) - 4), default=0)
        gems = [cell for cell in dead_ends if cell != key and self._dice.random() < _GEM_CHANCE]
        self._add_section(cells, gate, key, gems)

    def picture(self, marks: bytearray, opened_gates: set[Cell]) -> list[str]:
        """Draw all that has been carved as rows of signs, with the gems and keys that are left."""
        signs = marks.translate(_SIGNS)
        for cell in self.gems:
            signs[cell] = ord(_GEM)
        for section in self.sections:
            if section.key and section.gate not in opened_gates:
                signs[section.key] = ord(_KEY)
        width = ACROSS * len(self.sections)
        starts = (self.grid.cell(0, y) for y in range(HIGH))
        return [signs[start : start + width].decode() for start in starts]

    def load(self, rows: list[str], source_row: int) -> Work[list[Cell]]:
        """Build the maze from its picture, and return the explored cells. Raises ValueError."""
        if len(rows) != HIGH or len(set(map(len, rows))) != 1 or source_row >= HIGH:
            raise ValueError("the maze has the wrong shape")
        self.source = self.grid.cell(0, source_row)
        count = min(SECTIONS, len(rows[0]) // ACROSS)
        explored = []
        for number in range(count):
            columns = range(number * ACROSS, (number + 1) * ACROSS)
            signs = {self.grid.cell(x, y): rows[y][x] for x in columns for y in range(HIGH)}
            floor = {cell for cell, sign in signs.items() if sign != _WALL}
            (gate,) = (cell for cell in floor if self.grid.place(cell)[0] == columns[-1])
            cells = self._lay_floor(floor, gate)
            key = next((cell for cell in cells if signs[cell] == _KEY), 0)
            self._add_section(cells, gate, key, [cell for cell in cells if signs[cell] == _GEM])
            explored += [cell for cell in cells if signs[cell] == _EXPLORED]
            yield number / count
        return explored
