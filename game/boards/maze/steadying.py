"""Help for a dragging hand: a small loop is taken back, and a corner need not be traced."""

from collections.abc import Callable

from game.puzzles.maze.grid import OPEN, Cell, Grid
from game.puzzles.rules import Move

_LONGEST = 4  # A loop of more steps is no slip.
_NEARBY = 6  # steps
_DETOUR = 2  # So many extra steps lead round the end of a wall.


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


def round_a_corner(
    grid: Grid, start: Cell, target: Cell, is_floor: Callable[[Cell], bool]
) -> Move | None:
    """Return the first step of a short way to a nearby cell, if there is one."""
    x, y = grid.place(start)
    to_x, to_y = grid.place(target)
    most = min(_NEARBY, abs(x - to_x) + abs(y - to_y) + _DETOUR)
    first_steps: dict[Cell, Move | None] = {start: None}
    for _step in range(most):
        for cell, first in list(first_steps.items()):
            for move, offset in grid.offsets.items():
                if is_floor(cell + offset):
                    first_steps.setdefault(cell + offset, first or move)
    return first_steps.get(target)
