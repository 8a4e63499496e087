"""Breadth-first search, for any puzzle.

A *wave* is all the positions that are the same number of moves from the origins.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import pairwise, takewhile
from typing import Any, Generic, TypeVar

from game.i18n import N_
from game.puzzles.rules import AnyRules, Move, Rules
from game.puzzles.solver import Probe, Solver, Step, Steps
from game.puzzles.trace import LineRun
from game.work import Work

P = TypeVar("P")
Neighbours = Callable[[P], Iterable[P]]

_SLICE = 128  # So many positions are expanded between pauses.


class Graph(Generic[P]):
    """Remembers where it has come from, since not every move can be reversed."""

    def __init__(self, rules: Rules[P]) -> None:
        self._rules = rules
        self._came_from: dict[P, list[P]] = defaultdict(list)
        self.before = self._came_from.__getitem__

    def after(self, state: P) -> Iterator[P]:
        for move in () if self._rules.is_solved(state) else self._rules.moves(state):
            after = self._rules.apply(state, move)
            self._came_from[after].append(state)
            yield after


def waves(origins: list[P], after: Neighbours[P], depth: dict[P, int]) -> Iterator[list[P] | None]:
    """Fill `depth` and yield each new wave, with a None now and then during a large one."""
    depth.update(dict.fromkeys(origins, 0))
    frontier = origins
    while frontier:
        wave = []
        further = depth[frontier[0]] + 1
        for done, position in enumerate(frontier, 1):
            for neighbour in after(position):
                if neighbour not in depth:
                    depth[neighbour] = further
                    wave.append(neighbour)
            if done % _SLICE == 0:
                yield None
        frontier = wave
        yield wave


def distances(origins: list[P], after: Neighbours[P], expected: int) -> Work[dict[P, int]]:
    """Return how far each position is from the nearest origin. About `expected` can be reached."""
    depth: dict[P, int] = {}
    at_last_pause = 0
    for wave in waves(origins, after, depth):
        # Small waves share a pause, so that the number of pauses tells the size of the search.
        if wave is None or len(depth) >= at_last_pause + _SLICE:
            at_last_pause = len(depth)
            yield min(1.0, len(depth) / expected)
    return depth


def shortest_way(
    start: P,
    is_goal: Callable[[P], bool],
    after: Neighbours[P],
    before: Neighbours[P],
    probe: Probe,
) -> Generator[Step, None, list[P] | None]:
    """Search without moving anything. Returns the positions from the start to the goal."""
    depth: dict[P, int] = {}
    earlier = probe.tally["positions"]
    search = waves([start], after, depth)
    probe.frontier = [start]
    yield from probe.show_line("start")
    while not (goals := list(filter(is_goal, probe.frontier))):
        while (wave := next(search)) is None:
            yield Step.THINK
        probe.tally["positions"] = earlier + len(depth)
        probe.trace.add(LineRun("spread" if wave else "fail"))
        probe.frontier = wave
        if not wave:
            return None
        probe.tally["waves"] += 1
        yield Step.WAVE
    yield from probe.show_line("trace")
    return (yield from trace_back(goals[0], before, lambda position: depth.get(position, -1)))


def trace_back(
    goal: P, before: Neighbours[P], depth: Callable[[P], int]
) -> Generator[Step, None, list[P]]:
    """The positions from the start, whose depth is 0, to the goal."""
    way = [goal]
    for nearer in reversed(range(depth(goal))):
        way.append(next(each for each in before(way[-1]) if depth(each) == nearer))
        if nearer % _SLICE == _SLICE - 1:
            yield Step.THINK
    return way[::-1]


def way_between(
    start: P, goal: P, after: Neighbours[P], before: Neighbours[P]
) -> Generator[object, None, list[P]]:
    """There must be one. It pauses now and then."""
    depth: dict[P, int] = {}
    yield from takewhile(lambda wave: goal not in depth, waves([start], after, depth))
    return (yield from trace_back(goal, before, lambda position: depth.get(position, -1)))


def moves_along(rules: Rules[P], way: list[P]) -> Iterator[Move]:
    for here, there in pairwise(way):
        yield next(move for move in rules.moves(here) if rules.apply(here, move) == there)


def shortest(rules: AnyRules, probe: Probe, *faster: Neighbours[Any]) -> Steps:
    """A puzzle may have faster ways to the states after and before a given one."""
    graph = Graph(rules)
    after, before = faster or (graph.after, graph.before)
    way = yield from shortest_way(probe.state, rules.is_solved, after, before, probe)
    for move in moves_along(rules, way or []):
        probe.trace.add(LineRun("play"))
        yield probe.play(move)


SHORTEST = Solver(
    name="shortest",
    label=N_("Shortest"),
    caption=N_("Breadth-first search: look at every position one move on, then two, then three."),
    pseudocode={
        "start": N_("frontier = the start"),
        "until": N_("until the frontier holds the goal:"),
        "spread": N_("  frontier = all that is new, one move on"),
        "fail": N_("  if it is empty: fail"),
        "trace": N_("trace the way back from the goal"),
        "play": N_("play that way forwards"),
    },
    begin=shortest,
    stats=lambda puzzle, probe: {name: probe.tally[name] for name in ("positions", "waves")},
    describe=lambda puzzle, position: str(position),
    counters={"positions": N_("Positions seen"), "waves": N_("Waves")},
    breadth_first=True,
)
