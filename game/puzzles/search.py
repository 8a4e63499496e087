"""Breadth-first search, for any puzzle whose moves can all be reversed.

A *wave* is all the positions that are the same number of moves from the origin.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TypeVar

from game.i18n import N_
from game.puzzles.solver import Kind, Probe, Step
from game.work import Work

P = TypeVar("P")
Neighbours = Callable[[P], Iterable[P]]

PSEUDOCODE = N_(
    "frontier = the start\n"
    "until the frontier holds the goal:\n"
    "  frontier = all that is new, one move on\n"
    "  if it is empty: fail\n"
    "trace the way back from the goal\n"
    "play that way forwards"
)
SPREAD, FAIL, TRACE_BACK, PLAY = 2, 3, 4, 5  # lines of the pseudocode
COUNTERS = {"positions": N_("Positions seen"), "waves": N_("Waves")}

_SLICE = 128  # positions to expand between pauses


def waves(origin: P, neighbours: Neighbours[P], depth: dict[P, int]) -> Iterator[list[P] | None]:
    """Fill `depth` and yield each new wave, with a None now and then during a large one."""
    depth[origin] = 0
    frontier = [origin]
    while frontier:
        wave, further = [], depth[frontier[0]] + 1
        for done, position in enumerate(frontier, 1):
            for neighbour in neighbours(position):
                if neighbour not in depth:
                    depth[neighbour] = further
                    wave.append(neighbour)
            if done % _SLICE == 0:
                yield None
        frontier = wave
        yield wave


def distances(goal: P, neighbours: Neighbours[P], expected: int) -> Work[dict[P, int]]:
    """The distance of every position that can reach the goal, of which about `expected` do."""
    depth: dict[P, int] = {}
    for _wave in waves(goal, neighbours, depth):
        yield min(1.0, len(depth) / expected)
    return depth


def shortest_way(
    start: P, goal: P, neighbours: Neighbours[P], probe: Probe, shown: object
) -> Generator[Step, None, list[P] | None]:
    """Search while the board stays at `shown`. Returns the positions from start to goal."""
    depth: dict[P, int] = {}
    counters = probe.counters
    earlier = counters.setdefault("positions", 0)
    counters.setdefault("waves", 0)
    search = waves(start, neighbours, depth)
    while goal not in depth and start != goal:
        while (wave := next(search)) is None:
            yield Step(Kind.THINK, shown)
        counters["positions"] = earlier + len(depth)
        probe.line, probe.stack = SPREAD if wave else FAIL, wave
        if not wave:
            return None
        counters["waves"] += 1
        yield Step(Kind.WAVE, shown)
    probe.line = TRACE_BACK
    if probe.tracing:
        yield Step(Kind.TRACE, shown)
    way = [goal]
    while way[-1] != start:
        nearer = depth[way[-1]] - 1
        way.append(next(each for each in neighbours(way[-1]) if depth.get(each) == nearer))
    return way[::-1]
