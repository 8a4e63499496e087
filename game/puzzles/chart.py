"""The map of positions: a dot for each, and a link for each move. The code calls it a *chart*.

A *dot* stands for a whole state, or only for the part of one that its chart is about: the bishops
on one colour, say, or five of a tall tower's disks.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from game import stress_layout
from game.puzzles import search
from game.work import Work

Dot = Hashable
ChartLink = tuple[Dot, Dot]

MOST_DOTS = 300  # The time to lay them out grows with their square.
MOST_SEEDS = 120
_DOTS_ROUND_SEEDS = 200


@dataclass(eq=False)
class Chart:
    points: dict[Dot, complex]
    after: dict[Dot, list[Dot]]
    goals: list[Dot]
    part_of: Callable[[Any], Dot] = lambda state: state
    # It takes a dot and a state, and returns that state with the dot for its part.
    state_at: Callable[[Any, Any], Any] = lambda dot, state: dot
    is_whole: bool = True  # If not, it has only the neighbourhood of a thread.
    is_exact: bool = False  # Its shape means something, so it is never turned or stretched.
    is_folded: bool = False  # Each dot is a small triangle, with more inside.

    def dot_of(self, state: Any) -> Dot | None:
        dot = self.part_of(state)
        return dot if dot in self.points else None

    @cached_property
    def before(self) -> dict[Dot, list[Dot]]:
        before = defaultdict(list)
        for dot, others in self.after.items():
            for other in others:
                before[other].append(dot)
        return before

    def steps(self, origin: Dot, *, backwards: bool = False) -> dict[Dot, int]:
        """Return how far each dot is from one, or to it."""
        steps: dict[Dot, int] = {}
        links = self.before if backwards else self.after
        for _wave in search.waves([origin], links.__getitem__, steps):
            pass
        return steps

    def shortest_way(self, start: Dot, end: Dot, keeping_to: Iterable[Dot] = ()) -> list[Dot]:
        """Of equally short ways, it takes one that keeps to some dots. There may be none."""
        left = self.steps(end, backwards=True)
        liked = set(keeping_to)
        way = [start] if start in left else []
        while way and way[-1] != end:
            nearer = (each for each in self.after[way[-1]] if left.get(each) == left[way[-1]] - 1)
            way.append(max(nearer, key=liked.__contains__))
        return way


def _spread(seeds: Sequence[Dot], after: search.Neighbours[Any], most: int) -> Work[list[Dot]]:
    """Return the seeds and then the nearest dots, until there are one more than `most`."""
    dots = list(seeds)
    known = set(dots)
    for dot in dots:  # It grows as it is gone through.
        for other in after(dot):
            if other not in known and len(dots) <= most:
                known.add(other)
                dots.append(other)
        yield 0.0
    return dots


def laid_out(
    start: Dot, after: search.Neighbours[Any], is_goal: Callable[[Any], bool], thread: Iterable[Dot]
) -> Work[Chart]:
    """Chart all that can be reached, or if that is too much, what lies round a thread."""
    dots = yield from _spread([start], after, MOST_DOTS)
    if not (is_whole := len(dots) <= MOST_DOTS):
        seeds = list(dict.fromkeys(chain([start], thread)))[:MOST_SEEDS]
        dots = yield from _spread(seeds, after, _DOTS_ROUND_SEEDS)
    numbers = {dot: number for number, dot in enumerate(dots)}
    links = {}
    neighbours: list[list[int]] = [[] for _dot in dots]
    for dot, number in numbers.items():
        links[dot] = [each for each in after(dot) if each in numbers and each != dot]
        for other in map(numbers.__getitem__, links[dot]):
            neighbours[number].append(other)
            neighbours[other].append(number)
        yield 0.0
    points = yield from stress_layout.lay_out(neighbours)
    goals = [dot for dot in dots if is_goal(dot)]
    return Chart(dict(zip(dots, _levelled(points), strict=True)), links, goals, is_whole=is_whole)


def _levelled(points: list[complex]) -> list[complex]:
    """Turn them so that they are longest from left to right, with the first on the left."""
    middle = sum(points) / len(points)
    axis = sum((each - middle) ** 2 for each in points) ** 0.5 or 1
    turned = [(each - middle) * abs(axis) / axis for each in points]
    return [-each for each in turned] if turned[0].real > 0 else turned
