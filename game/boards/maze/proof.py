"""The proof that a maze is sealed: a flood fills it, and the wall that holds that lights up."""

from collections.abc import Iterator

from game.clock import TICK
from game.puzzles.maze.grid import FRONT, OPEN, SEAL, WALL, WAVE, Cell, Grid
from game.puzzles.maze.puzzle import Maze

FLOOD_SECONDS = 1.3
SEAL_SECONDS = 0.7
_CELLS_A_TICK = 2500  # With this limit, a huge maze takes longer and does not stall.
_SLOWEST = 0.06  # A wave takes at most so many seconds.


def _waves(grid: Grid, origin: Cell, marks: bytearray, found: list[list[Cell]]) -> Iterator[None]:
    cells = 0
    for wave in grid.waves(origin, marks):
        found.append(wave)
        if (cells := cells + len(wave)) > _CELLS_A_TICK:
            cells = 0
            yield


def _over(seconds: float, items: list[list[Cell]]) -> Iterator[list[Cell]]:
    """The cells that are due at each tick."""
    ticks = max(
        1, round(min(seconds, _SLOWEST * len(items)) / TICK), sum(map(len, items)) // _CELLS_A_TICK
    )
    for tick in range(ticks):
        due = items[len(items) * tick // ticks : len(items) * (tick + 1) // ticks]
        yield [cell for item in due for cell in item]


def prove(maze: Maze, marks: bytearray, *, at_once: bool) -> Iterator[bool | None]:
    """Draws on the marks, a tick each time it is resumed. Yields True as the wall lights up."""
    grid = maze.grid
    flooded = bytearray(maze.grid.marks)
    inside: list[list[Cell]] = []
    yield from _waves(grid, maze.start, flooded, inside)
    front: list[Cell] = []
    for cells in _over(0 if at_once else FLOOD_SECONDS, [*inside, []]):
        if cells:
            for cell in front:
                marks[cell] = WAVE
            for cell in (front := cells):
                marks[cell] = FRONT
        yield None
    for cell in front:
        marks[cell] = WAVE

    # The walls that matter are those that can be reached from the goal without wetting a foot.
    dry = flooded.translate(bytes(WALL if mark == WAVE else OPEN for mark in range(256)))
    dry[: grid.stride] = dry[-grid.stride :] = bytes([WALL]) * grid.stride
    dry[:: grid.stride] = dry[grid.stride - 1 :: grid.stride] = bytes([WALL]) * (grid.height + 2)
    outside: list[list[Cell]] = []
    yield from _waves(grid, maze.goal, dry, outside)
    around = grid.offsets.values()
    seal = []
    for cells in _over(0, outside):
        walls = (cell for cell in cells if flooded[cell] == WALL)
        seal += [[cell] for cell in walls if any(flooded[cell + each] == WAVE for each in around)]
        yield None
    yield True
    for cells in _over(0 if at_once else SEAL_SECONDS, seal):
        for cell in cells:
            marks[cell] = SEAL
        yield None
