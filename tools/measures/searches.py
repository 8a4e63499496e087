"""The solvers against plain ways of doing the same, and how they grow with their input."""

import io
import json
import os
import statistics
import subprocess
import sys
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

from game.formats import catalog
from game.formats.printed.reader import verify
from game.play.solving import solution
from game.puzzles.bishops.puzzle import Bishops
from game.puzzles.maze.puzzle import Maze
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.solver import Probe
from tools.measures import Row, best_time, ms
from tools.measures.releases import LAST_RELEASE, ROOT, checkout, run_game
from tools.plain import bishops_distances


def _moves(puzzle: AnyPuzzle, name: str) -> Iterator[str]:
    solver = puzzle.solvers[name]
    return solution(puzzle, solver, Probe(puzzle, puzzle.start, keeps_route=solver.has_dead_ends))


def _solve(puzzle: AnyPuzzle, solver: str) -> int:
    return sum(1 for _move in _moves(puzzle, solver))


_A_STAR = """import sys
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
grid = Grid(matrix=[[int(cell != "#") for cell in row] for row in sys.stdin.read().split()[2:]])
print(len(AStarFinder().find_path(grid.node(0, 0), grid.node(1000, 1000), grid)[0]) - 1)"""


def against_a_star() -> Iterator[Row]:
    """Both are whole processes. Ours also makes the maze, which the other is given."""
    level = "maze:width=1001,height=1001,seed=7"
    maze, lengths = catalog.find(level).puzzle.as_text(), set()

    def run(*arguments: str) -> str:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
        return subprocess.check_output(
            [sys.executable, *arguments], input=maze, text=True, env=environment
        )

    solve = "-m", "game", "solve", level, "--solver", "shortest", "--json"
    ours = best_time(lambda: lengths.add(json.loads(run(*solve))["length"]), 3)
    theirs = best_time(lambda: lengths.add(int(run("-c", _A_STAR))), 2)
    assert lengths == {2054}
    measured, target = (
        f"{ms(ours)}, {theirs / ours:.1f}× faster",
        f"5× faster than A\\*, {ms(theirs)}",
    )
    yield Row("`solve --json`, shortest in 1001 × 1001", measured, target, 5 * ours / theirs)


def against_plain_search() -> Iterator[Row]:
    plain = best_time(lambda: bishops_distances("BBBB/..../..../..../WWWW"), 3)
    small = best_time(lambda: _solve(Bishops({}), "shortest"))
    large = best_time(lambda: _solve(Bishops({"width": 6, "height": 7}), "shortest"), 3)
    measured = f"{ms(small)}, {plain / small:.0f}× faster"
    yield Row("Bishops 4 × 5", measured, f"20× faster than plain, {ms(plain)}", 20 * small / plain)
    yield Row(
        "Bishops 6 × 7", f"{ms(large)}, {large / plain:.1f}× that", "under 4×", large / plain / 4
    )


# Its keys, doors and Minotaur give it 593,414 positions.
_LABYRINTH = (
    "..##.S..D..#........#",
    "#.......#.#...#......",
    "...#..K..............",
    "..#...............#..",
    ".#.#..K.#.......#.#.#",
    ".#.#.D##..#.##...#.#.",
    "..........#..#...#...",
    ".#.#####.....G.......",
    "..##.#..##...........",
    "..#..##........#.D...",
    "#.....#...#.#.....###",
    "....#.MK.............",
    ".......#..#.##..K#...",
    "...#...#..........D.#",
    "..#..................",
)


def against_the_last_release() -> Iterator[Row]:
    """The two largest searches, each as a whole process."""
    folders = checkout(LAST_RELEASE), ROOT
    searches = {
        "Flooding an empty 1000 × 1000": ["maze:width=1000,height=1000,walls=0", "--solver=flood"],
        "Par of 593,414 positions": ["maze:map=" + "/".join(_LABYRINTH), "--count"],
    }
    for folder in folders:
        run_game(folder, "solve", "maze")  # Compiles its modules.
    for what, arguments in searches.items():
        theirs, ours = (run_game(folder, "solve", *arguments) for folder in folders)
        assert ours.output == theirs.output
        ratio = max(ours.seconds / theirs.seconds, ours.megabytes / theirs.megabytes)
        yield Row(what, str(ours), f"1.2× the last release: {theirs}", ratio / 1.2)


def _peak_memory(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _times_slower(small: Callable[[], object], large: Callable[[], object]) -> float:
    """Ten small runs take turns with one large, so that a machine's slow spells fall on both."""
    rounds = [
        (best_time(lambda: [small() for _run in range(10)], 1) / 10, best_time(large, 1))
        for _round in range(5)
    ]
    return statistics.median(of_large / of_small for of_small, of_large in rounds)


def growth() -> Iterator[Row]:
    def maze(solver: str) -> Callable[[int], Callable[[], object]]:
        def of_size(times: int) -> Callable[[], object]:
            return lambda: _solve(Maze({"width": 1000, "height": 100 * times, "walls": 10}), solver)

        return of_size

    def stream(times: int) -> Callable[[], object]:
        tower = catalog.find("hanoi:disks=20").puzzle
        return lambda: deque(islice(_moves(tower, "recursive"), 10**5 * times), 0)

    def check(times: int) -> Callable[[], object]:
        tower, listing = catalog.find("hanoi").puzzle, b"A-B\nB-A\n" * 50_000 * times
        return lambda: verify(tower, io.BytesIO(listing))

    for what, of_size in {
        "cells, `shortest`": maze("shortest"),
        "cells, `flood`": maze("flood"),
        "moves, `solve`": stream,
        "moves, `verify`": check,
    }.items():
        slower = _times_slower(of_size(1), of_size(10))
        larger = _peak_memory(of_size(10)) / _peak_memory(of_size(1))
        measured = f"{slower:.1f}× the time, {larger:.1f}× the memory"
        yield Row(f"A million against 100,000 {what}", measured, "12×", max(slower, larger) / 12)
