"""How many moves it takes to gather disks on one of three pegs, without making them.

The largest disk can hop only when all the others stand on the spare peg. That leaves no choices,
under any rule, so counting is enough.
"""

from functools import cache
from itertools import pairwise

Arrangement = str  # Each disk's peg, smallest disk first: "CABCA".


def may_hop(rule: str, source: str, target: str) -> bool:
    if rule == "cyclic":
        return source + target in "ABCA"
    return rule == "classic" or "B" in (source, target)


@cache
def hops(rule: str, source: str, target: str) -> tuple[tuple[str, str, str], ...]:
    """Return a lone disk's way from one peg to another, as (from, to, spare) for each hop."""
    if source == target:
        return ()
    (third,) = set("ABC") - {source, target}
    if may_hop(rule, source, target):
        return ((source, target, third),)
    return (source, third, target), (third, target, source)


@cache
def _whole_tower_cost(rule: str, disks: int, source: str, target: str) -> int:
    if disks == 0:
        return 0
    moves = 0
    smaller_on = source
    for _from, _to, spare in hops(rule, source, target):
        moves += _whole_tower_cost(rule, disks - 1, smaller_on, spare) + 1
        smaller_on = spare
    return moves + _whole_tower_cost(rule, disks - 1, smaller_on, target)


@cache
def _cost_of_disk(rule: str, smaller: int, source: str, target: str) -> tuple[int, str]:
    """Return the moves from a disk's first hop on, and where the smaller disks must be for it."""
    # Once the smaller disks first stand on the spare peg, they move as a whole tower.
    stops = [spare for _from, _to, spare in hops(rule, source, target)] + [target]
    moves = sum(1 + _whole_tower_cost(rule, smaller, *leg) for leg in pairwise(stops))
    return moves, stops[0]


def cost(rule: str, tower: Arrangement, target: str) -> int:
    """Return the fewest moves that gather every disk of `tower` on `target`."""
    total = 0
    for smaller in reversed(range(len(tower))):
        moves, target = _cost_of_disk(rule, smaller, tower[smaller], target)
        total += moves
    return total


def cost_from_tower(rule: str, source: str, pattern: Arrangement) -> int:
    """Return the fewest moves from a whole tower on `source` to a pattern."""
    # Played backwards, a cyclic game goes round the other way, which swapping two pegs undoes.
    swap = str.maketrans("AC", "CA")
    return cost(rule, pattern.translate(swap), source.translate(swap))
