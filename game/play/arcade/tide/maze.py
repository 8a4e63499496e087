"""Tide's maze, carved eastwards a *section* at a time. One *gate* leads to the next.

A *room* is a cell whose column and row are both even. Between rooms are passages or walls.
"""

from bisect import insort
from typing import NamedTuple

from game.play.arcade.tide.stretches import SECTIONS_IN_A_STRETCH, Stretch, stretch_of
from game.play.dice import Dice
from game.puzzles import search
from game.puzzles.maze.grid import OPEN, RED, WALL, Cell, Grid
from game.work import Work, finish

ROOMS = 6  # A section has so many each way.
ACROSS = 2 * ROOMS  # A section's last column of cells holds the gate.
HIGH = 2 * ROOMS - 1  # cells
SECTIONS = 400  # The water outruns any walker long before the last.
# The signs in a saved picture. Explored floor is where the walker has backed out.
WALL_SIGN, FLOOR_SIGN, EXPLORED_SIGN, GEM_SIGN, KEY_SIGN, HEART_SIGN = "#.x*KH"
_SIGNS = bytes(
    ord(WALL_SIGN if mark == WALL else EXPLORED_SIGN if mark & RED else FLOOR_SIGN)
    for mark in range(256)
)
_BRANCHING = 0.22
_LOOPS = 2
_MUDDY_ROOMS = 7
_KEY_DEPTH = 4


class Section(NamedTuple):
    number: int
    cells: list[Cell]  # They are in the order that the water reaches them.
    gate: Cell
    key: Cell  # It is 0 if the gate has no door.

    @property
    def stretch(self) -> Stretch:
        return stretch_of(self.number)


def empty_grid() -> Grid:
    return Grid(ACROSS * SECTIONS, HIGH, bytearray([WALL]) * (ACROSS * SECTIONS + 2) * (HIGH + 2))


def dig(grid: Grid, entrance: Cell, dice: Dice, branching: float, loops: int) -> set[Cell]:
    """Dig mostly depth first, for long corridors, and sometimes from an old room, for forks."""
    west = grid.place(entrance)[0]
    rooms = {grid.cell(west + 2 * x, 2 * y) for x in range(ROOMS) for y in range(ROOMS)}
    dug = {entrance}
    growing = [entrance]
    offsets = grid.offsets.values()
    while growing:
        room = dice.choice(growing) if dice.random() < branching else growing[-1]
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


class TideMaze:
    def __init__(self, seed: int, source_row: int = 4) -> None:
        self._seed = seed
        self.grid = empty_grid()
        self.source = self.grid.cell(0, source_row)
        self.sections: list[Section] = []
        # The wave of the breadth-first flood that reaches each cell.
        self.wave: dict[Cell, int] = {}
        # This wave leaves each cell with no dry way on.
        self.cut_off_by: dict[Cell, int] = {}
        # Equals the wave on the shortest way on, and is less the further a cell is off it.
        self.progress: dict[Cell, int] = {}
        self.gems: set[Cell] = set()
        self.hearts: set[Cell] = set()
        self.mud: set[Cell] = set()

    def section_at(self, cell: Cell) -> Section:
        return self.sections[self.grid.place(cell)[0] // ACROSS]

    def depth(self, cell: Cell) -> int:
        """Return how many steps a cell lies off the way."""
        return (self.wave[cell] - self.progress[cell]) // 2

    def beside(self, cell: Cell) -> list[Cell]:
        marks = self.grid.marks
        return [cell + step for step in self.grid.offsets.values() if marks[cell + step] == OPEN]

    def way_on(self, cell: Cell) -> Cell:
        """Return the next step of the shortest way east."""
        return max(self.beside(cell), key=self.progress.__getitem__)

    def mouth(self, cell: Cell) -> Cell:
        """Return the place at which the water cuts a cell off."""
        while self.wave[cell] > self.cut_off_by[cell]:
            cell = min(self.beside(cell), key=self.wave.__getitem__)
        return cell

    def carve_to(self, number: int) -> None:
        while len(self.sections) <= min(number, SECTIONS - 1):
            self._carve(len(self.sections))

    def _entrance(self) -> Cell:
        """Return the cell by which the next section is entered."""
        return self.sections[-1].gate + 1 if self.sections else self.source

    def _lay_floor(self, cells: set[Cell], gate: Cell) -> list[Cell]:
        """Open the next section's cells. Return them in the order that the water reaches them."""
        assert isinstance(self.grid.marks, bytearray)
        for cell in cells:
            self.grid.marks[cell] = OPEN
        neighbours = {cell: [each for each in self.beside(cell) if each in cells] for cell in cells}
        entrance = self._entrance()
        if entrance not in cells:
            raise ValueError("the section has no entrance")
        inwards = finish(search.distances([entrance], neighbours.__getitem__, 1))
        onwards = finish(search.distances([gate], neighbours.__getitem__, 1))
        if set(inwards) != cells:
            raise ValueError("a part of the section is walled in")
        first = self.wave.get(entrance - 1, -1) + 1
        self.wave |= {cell: first + steps for cell, steps in inwards.items()}
        self.progress |= {cell: self.wave[gate] - steps for cell, steps in onwards.items()}
        self._find_cut_offs(gate, neighbours)
        self._spread_mud(cells, gate)
        return list(inwards)

    def _find_cut_offs(self, gate: Cell, neighbours: dict[Cell, list[Cell]]) -> None:
        """A way is dry until its lowest wave comes, so spread from the gate by the driest first."""
        waiting = [(self.wave[gate], gate)]
        while waiting:
            last_dry, cell = waiting.pop()
            if cell not in self.cut_off_by:
                self.cut_off_by[cell] = last_dry
                for each in neighbours[cell]:
                    insort(waiting, (min(last_dry, self.wave[each]), each))

    def _spread_mud(self, cells: set[Cell], gate: Cell) -> None:
        if stretch_of(len(self.sections)) is Stretch.MARSH:
            rooms = [cell for cell in sorted(cells) if self.is_room(cell)]
            self.mud.update(Dice(f"mud/{self._seed}/{gate}").choices(rooms, k=_MUDDY_ROOMS))

    def is_room(self, cell: Cell) -> bool:
        x, y = self.grid.place(cell)
        return x % 2 == y % 2 == 0

    def _carve(self, number: int) -> None:
        dice = Dice(f"tide/{self._seed}/{number}")
        stretch = stretch_of(number)
        entrance = self._entrance()
        gate = self.grid.cell((number + 1) * ACROSS - 1, 2 * dice.randrange(ROOMS))
        loops = _LOOPS if number >= SECTIONS_IN_A_STRETCH else 0
        cells = self._lay_floor(dig(self.grid, entrance, dice, _BRANCHING, loops) | {gate}, gate)
        dead_ends = {cell for cell in cells if len(self.beside(cell)) == 1} - {gate, entrance}
        key = 0
        if dead_ends and stretch is Stretch.VAULTS:
            key = min(sorted(dead_ends), key=lambda cell: abs(self.depth(cell) - _KEY_DEPTH))
        elif dead_ends and stretch is Stretch.GLACIER and number % SECTIONS_IN_A_STRETCH == 1:
            self.hearts.add(max(sorted(dead_ends), key=self.depth))
        self.gems |= dead_ends - self.hearts - {key}
        self.sections.append(Section(number, cells, gate, key))

    def picture(self, marks: bytearray, opened_gates: set[Cell]) -> list[str]:
        """Draw all that has been carved as rows of signs, with the things that are left."""
        signs = marks.translate(_SIGNS)
        keys = {each.key for each in self.sections if each.key and each.gate not in opened_gates}
        for cells, sign in (self.gems, GEM_SIGN), (self.hearts, HEART_SIGN), (keys, KEY_SIGN):
            for cell in cells:
                signs[cell] = ord(sign)
        width = ACROSS * len(self.sections)
        starts = (self.grid.cell(0, y) for y in range(HIGH))
        return [signs[start : start + width].decode() for start in starts]

    def load(self, rows: list[str]) -> Work[list[Cell]]:
        """Build the maze from its picture, and return the explored cells. Raises ValueError."""
        if len(rows) != HIGH or len(set(map(len, rows))) != 1:
            raise ValueError("the maze has the wrong shape")
        count = min(SECTIONS, len(rows[0]) // ACROSS)
        explored = []
        for number in range(count):
            columns = range(number * ACROSS, (number + 1) * ACROSS)
            signs = {self.grid.cell(x, y): rows[y][x] for x in columns for y in range(HIGH)}
            floor = {cell for cell, sign in signs.items() if sign != WALL_SIGN}
            (gate,) = (cell for cell in floor if self.grid.place(cell)[0] == columns[-1])
            cells = self._lay_floor(floor, gate)
            key = next((cell for cell in cells if signs[cell] == KEY_SIGN), 0)
            self.sections.append(Section(number, cells, gate, key))
            self.gems.update(cell for cell in cells if signs[cell] == GEM_SIGN)
            self.hearts.update(cell for cell in cells if signs[cell] == HEART_SIGN)
            explored += [cell for cell in cells if signs[cell] == EXPLORED_SIGN]
            yield number / count
        return explored
