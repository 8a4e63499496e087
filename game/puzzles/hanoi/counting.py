"""How many moves it takes to gather disks on one of three pegs, without making them.

The largest disk can hop only when all the others stand on the spare peg. That leaves no choices,
under any rule, so counting is enough.
"""

from collections.abc import Iterator
from functools import cache

Tower = str  # This is each disk's peg, smallest disk first: "CABCA".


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


def _costs_by_disk(rule: str, tower: Tower, target: str) -> Iterator[int]:
    for smaller in reversed(range(len(tower))):
        if way := hops(rule, tower[smaller], target):
            # Once the smaller disks first stand on the spare peg, they move as a whole tower.
            stops = [spare for _from, _to, spare in way] + [target]
            for hop in range(len(way)):
                yield 1 + _whole_tower_cost(rule, smaller, stops[hop], stops[hop + 1])
            target = stops[0]


def cost(rule: str, tower: Tower, target: str) -> int:
    """Return the fewest moves that gather every disk of `tower` on `target`."""
    return sum(_costs_by_disk(rule, tower, target))


def cost_from_tower(rule: str, source: str, pattern: Tower) -> int:
    """Return the fewest moves from a whole tower on `source` to a pattern."""
    # Played backwards, a cyclic game goes round the other way, which swapping two pegs undoes.
    swap = str.maketrans("AC", "CA")
    return cost(rule, pattern.translate(swap), source.translate(swap))
