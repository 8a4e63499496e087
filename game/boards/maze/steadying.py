"""An unsteady hand costs nothing: a small loop that a drag has just made is taken back."""

from game.puzzles.maze.grid import OPEN, Cell, Grid
from game.puzzles.rules import Move

_LONGEST = 4  # A loop of more steps is no slip.


def shortcut(grid: Grid, cells: list[Cell]) -> tuple[int, list[Move]] | None:
    """If the last of some cells lies straight on from one just before it, by two steps fewer than
    were taken: the steps to take back, and those to take instead.
    """
    for taken in range(2, min(_LONGEST + 1, len(cells))):
        start = cells[-1 - taken]
        needed = taken - 2
        for move, offset in grid.offsets.items():
            on_the_way = (grid.marks[start + offset * step] for step in range(needed))
            if start + offset * needed == cells[-1] and all(mark == OPEN for mark in on_the_way):
                return taken, [move] * needed
    return None
