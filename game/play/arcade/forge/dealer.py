"""Forge's dealer chooses each disk by how many moves it takes to catch, which is its *par*.

It aims at ore. The next disk is shown before the hot one has landed, so it is dealt for the heap
that the quickest catch would leave.
"""

from itertools import combinations
from typing import NamedTuple

from game.play.arcade.forge.bench import REACH, Bench
from game.play.arcade.forge.commissions import Twist
from game.play.arcade.forge.heap import Heap, ore_in
from game.play.arcade.forge.stacks import Drop, Drops, Stacks, Way
from game.play.dice import Dice
from game.work import Work

_LONGEST_PAR = 6
_NO_ORE = 1.7  # A catch with no ore in it is as bad a deal as one so many moves off the mark.
_MORE_ORE = 1.2  # So is each cold disk beyond one: long cascades are for the player to find.
_LAST_ORE = 2  # With so few cold disks left, a player wants to finish.
_POSITIONS_IN_A_SLICE = 8


class Deal(NamedTuple):
    drops: Drops
    twist: Twist = Twist.NONE


class Order(NamedTuple):
    """An order is all that a deal depends on, besides the seed and the bench."""

    commission: int
    number: int  # It counts the commission's drops.
    heap: Heap
    hanging: Drops  # They land before the ordered disk comes.
    twist: Twist = Twist.NONE


def after_drops(bench: Bench, heap: Heap, drops: Drops) -> Heap:
    for drop in bench.aimed(heap.stacks, drops):
        heap, _fusions = heap.with_drop(drop)
    return heap


def _expected_heap(bench: Bench, order: Order) -> Work[Heap]:
    """Return what the quickest catch would leave, or else the quickest safe landing."""
    safe: list[Way] = []
    for count, (here, way) in enumerate(bench.nearby(order.heap.stacks)):
        if bench.are_caught(here, order.hanging):
            safe = [way]
            break
        if bench.have_room(here, order.hanging):
            safe.append(way)
        if count % _POSITIONS_IN_A_SLICE == 0:
            yield 0.0
    return after_drops(bench, order.heap.after(safe[0] if safe else ()), order.hanging)


def _catches(bench: Bench, stacks: Stacks, at_once: int) -> Work[dict[Drops, Way]]:
    """Return a shortest way to each catch that is within reach."""
    ways: dict[Drops, Way] = {}
    for count, (here, way) in enumerate(bench.nearby(stacks)):
        drops = [Drop(stack[-1], peg) for peg, stack in enumerate(here) if stack]
        for together in combinations(drops, at_once):
            ways.setdefault(together, way)
        if count % _POSITIONS_IN_A_SLICE == 0:
            yield 0.5
    return ways


def deal(seed: int, bench: Bench, order: Order) -> Work[Deal]:
    dice = Dice(f"forge/{seed}/{order.commission}/{order.number}")
    heap = yield from _expected_heap(bench, order)
    least = 1 + (order.commission + 1) // 3
    target = min(_LONGEST_PAR, least + dice.randrange(2 + min(2, order.commission // 2)))
    twist = order.twist
    if twist in (Twist.STAR, Twist.CRACK):
        target = min(REACH, target + 2)
    ways = yield from _catches(bench, heap.stacks, 2 if twist is Twist.PAIR else 1)
    misses = {}
    for drops, way in ways.items():
        lined_up = heap.after(way)
        ore = max(ore_in(lined_up.with_drop(drop)[1]) for drop in drops)
        miss = abs(len(way) - target) if way else REACH  # A free catch is no prize.
        # Over another needle, a disk can be lined up while the one before it still hangs.
        is_in_the_way = any(each.peg == drops[0].peg for each in order.hanging)
        needs_ore = heap.cold <= _LAST_ORE or twist is Twist.STAR
        miss_of_ore = _MORE_ORE * (ore - 1) if ore else _NO_ORE + REACH * needs_ore
        if order.commission == 0 and lined_up.cold < heap.cold:
            miss += REACH  # A newcomer should see the twin, and not have to make it.
        misses[drops] = miss + miss_of_ore + is_in_the_way + dice.random()
        yield 0.9
    if not misses:
        return Deal((Drop(1, 0),))
    drops = min(misses, key=misses.__getitem__)
    return Deal(tuple(drop._replace(is_star=twist is Twist.STAR) for drop in drops), twist)
