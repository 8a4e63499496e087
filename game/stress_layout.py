"""Laying a graph out so that the distance between two dots is about the fewest steps between them.

This is stress layout by stochastic gradient descent, after Zheng, Pawar and Goodman. A point is a
complex number. The same graph always gives the same picture.
"""

import math
from collections.abc import Sequence
from random import Random

from game.work import Work

_ROUNDS = 24
_FIRST_RATE = 400
_LAST_RATE = 0.1
_PAIRS_IN_A_SLICE = 1000
_LARGE_PRIME = 1_000_003


def _steps_from(origin: int, neighbours: Sequence[Sequence[int]]) -> dict[int, int]:
    steps = {origin: 0}
    waiting = [origin]
    for dot in waiting:  # It grows as it is gone through.
        for other in neighbours[dot]:
            if other not in steps:
                steps[other] = steps[dot] + 1
                waiting.append(other)
    return steps


def lay_out(neighbours: Sequence[Sequence[int]]) -> Work[list[complex]]:
    """Dots are numbered from 0, and each link is listed at both its ends."""
    random = Random(1883)
    pairs: list[tuple[int, int, int]] = []
    for one in range(len(neighbours)):
        steps = _steps_from(one, neighbours)
        pairs += [(one, other, distance) for other, distance in steps.items() if other > one]
        yield 0.0
    depths = _steps_from(0, neighbours)
    points = [complex(depths.get(dot, 0), random.random()) for dot in range(len(neighbours))]
    for done in range(_ROUNDS):
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (done / (_ROUNDS - 1))
        # Striding through the pairs mixes them as well as shuffling does, and can pause.
        stride = _LARGE_PRIME * random.randrange(1, 1000)
        while math.gcd(stride, len(pairs) or 1) > 1:
            stride += 1
        for turn in range(len(pairs)):
            one, other, distance = pairs[turn * stride % len(pairs)]
            apart = points[one] - points[other]
            share = min(1.0, rate / (distance * distance))
            pull = share * (1 - distance / (abs(apart) or 1)) * apart / 2
            points[one] -= pull
            points[other] += pull
            if turn % _PAIRS_IN_A_SLICE == 0:
                yield done / _ROUNDS
    return points
