"""Choosing a random maze that is worth playing."""

from random import Random

from game.puzzles.maze.grid import Cell, Grid
from game.puzzles.maze.puzzle import Maze
from game.work import Work

SEALED_CHANCE = 1 / 5
# A corner shut in by a smaller share of all cells gives the answer away at a glance.
POCKET_SHARE = 1 / 25
# Some settings never give a kind of maze, so the search ends after so many cells.
_CELLS_TO_TRY = 10_000_000


def _reaches(grid: Grid, corner: Cell, cells: float) -> Work[bool]:
    reached = 0
    for wave in grid.waves(corner, bytearray(grid.marks)):
        reached += len(wave)
        if reached >= cells:
            return True
        yield 0.0
    return False


def _search(like: Maze, sealed: bool, random: Random) -> Work[Maze | None]:
    cells = like.width * like.height
    tries = min(_CELLS_TO_TRY // cells, 5000)
    room = max(3, cells * POCKET_SHARE)
    for attempt in range(tries):
        maze = Maze(like.keys() | {"seed": random.randrange(10**6)})
        grid = yield from maze.lay_out()
        if (yield from _reaches(grid, maze.start, room)) and (
            yield from _reaches(grid, maze.goal, room)
        ):
            yield from maze.prepare()
            if (maze.par is None) == sealed:
                return maze
        yield attempt / tries
    return None


def fresh_maze(like: Maze, random: Random) -> Work[Maze]:
    """Return the same maze with a new seed. One in five is sealed, but never by a pocket."""
    if like.seed is not None:
        can_be_sealed = like.generator == "scatter"
        sealed = can_be_sealed and random.random() < SEALED_CHANCE
        for wanted in (True, False) if sealed else (False,):
            if maze := (yield from _search(like, wanted, random)):
                return maze
    return (yield from fresh_maze(Maze({"order": like.order, "fog": like.fog}), random))
