"""A maze's cells, one byte each.

The grid has a border of wall, so that a step never needs a bounds check. A *cell* is an index
into it, and its byte is its *mark*.
"""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.puzzles.recursion import TakeBack
from game.puzzles.rules import Move

Cell = int

OPEN, WALL, WAVE, FRONT, SEAL = range(5)
YELLOW = 16
RED = 32  # A yellow or red mark also has the LINK of each side by which the thread leaves the cell.
WITHOUT_RED = bytes(OPEN if mark & RED else mark for mark in range(256))
LINK = {"E": 1, "S": 2, "W": 4, "N": 8}
HEADINGS = {"E": (1, 0), "S": (0, 1), "W": (-1, 0), "N": (0, -1)}


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    marks: bytes | bytearray

    @classmethod
    def of(cls, rows: list[bytes]) -> "Grid":
        edge = bytes([WALL])
        border = edge * len(rows[0])
        return cls(len(border), len(rows), edge + (edge * 2).join([border, *rows, border]) + edge)

    @cached_property
    def stride(self) -> int:
        return self.width + 2

    @cached_property
    def offsets(self) -> dict[Move, int]:
        return {"E": 1, "S": self.stride, "W": -1, "N": -self.stride}

    @cached_property
    def open_cells(self) -> int:
        return self.marks.count(OPEN)

    def cell(self, x: int, y: int) -> Cell:
        return (y + 1) * self.stride + x + 1

    def place(self, cell: Cell) -> tuple[int, int]:
        """Return the column and the row, from 0 in the north-west."""
        return cell % self.stride - 1, cell // self.stride - 1

    def picture(self) -> str:
        symbols = self.marks.translate(b".#".ljust(256)).decode()
        starts = (self.cell(0, y) for y in range(self.height))
        return "/".join(symbols[start : start + self.width] for start in starts)

    def waves(self, origin: Cell, marks: bytearray) -> Iterator[list[Cell]]:
        """Yield the cells 0, 1, 2... steps from the origin, breadth first, marking each as WAVE.

        This is `search.waves` with the neighbours written out, which a million cells need.
        """
        stride = self.stride
        frontier = [origin]
        marks[origin] = WAVE
        while frontier:
            yield frontier
            wave = []
            for cell in frontier:
                for neighbour in cell + 1, cell + stride, cell - 1, cell - stride:
                    if not marks[neighbour]:
                        marks[neighbour] = WAVE
                        wave.append(neighbour)
            frontier = wave


class Trail:
    """The way from a start to the walker in yellow, and the cells backed out of in red."""

    def __init__(self, grid: Grid, marks: bytes | bytearray | None = None) -> None:
        """It draws on the marks that it is given, unless they cannot be changed."""
        self.marks = marks if isinstance(marks, bytearray) else bytearray(marks or grid.marks)
        self.path = array("i")  # In a deep search, this takes a tenth of the memory of a list.
        self._moves = {offset: move for move, offset in grid.offsets.items()}
        self._links = {offset: LINK[move] for move, offset in grid.offsets.items()}

    def extend(self, cell: Cell) -> Move | None:
        """Mark a cell yellow. Returns the move that leads there, unless it is the first."""
        last = self.path[-1] if self.path else cell
        self.marks[last] |= self._links.get(cell - last, 0)
        self.marks[cell] = YELLOW | self._links.get(last - cell, 0)
        self.path.append(cell)
        return self._moves.get(cell - last)

    def give_up(self, mark: int = RED) -> TakeBack | None:
        """Mark the last cell red. Returns the way back from it, unless it is the first."""
        cell = self.path.pop()
        links = self.marks[cell] & ~YELLOW
        for offset, link in self._links.items():  # Keep the red threads that branch off here.
            if self.marks[cell + offset] & RED and self.marks[cell + offset] & self._links[-offset]:
                links |= link
        self.marks[cell] = RED | links if mark == RED else mark
        if not self.path:
            return None
        self.marks[self.path[-1]] &= ~self._links.get(cell - self.path[-1], 0)
        return TakeBack(self.path[-1])

    def walk(self, cell: Cell) -> None:
        """Follow a player, who may also come upon their own trail and so give up a loop."""
        if not self.marks[cell] & YELLOW:
            self.extend(cell)
        while self.path[-1] != cell:
            self.give_up()

    def walk_and_reel_in(self, cell: Cell) -> None:
        """Like `walk`, but thread that has met no dead end is reeled in and leaves no mark."""
        if not self.marks[cell] & YELLOW:
            self.extend(cell)
        while self.path[-1] != cell:
            self.give_up(RED if self._leads_to_dead_end(self.path[-1]) else OPEN)

    def _leads_to_dead_end(self, cell: Cell) -> bool:
        marks = self.marks
        is_dead_end = all(marks[cell + offset] != OPEN for offset in self._links)
        return is_dead_end or any(
            marks[cell + offset] & RED and marks[cell + offset] & self._links[-offset]
            for offset in self._links
        )
