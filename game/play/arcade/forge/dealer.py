"""Forge's dealer chooses each disk by how many moves it takes to catch, which is its *par*.

The next disk is shown before the hot one has landed, so it is dealt for the board that the quickest
catch would leave.
"""

from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from game.play.arcade.forge.stacks import (
    LARGEST,
    PEGS,
    Drop,
    Stacks,
    Way,
    after_drops,
    are_caught,
    fits,
    have_room,
    nearby,
    sizes_in,
)
from game.play.dice import Dice
from game.work import Work

REACH = 7  # No search looks further ahead than so many moves.
FEW_DISKS = 4  # While the board has fewer, it is dealt sizes that it lacks.
_LONGEST_PAR = 5
_POSITIONS_IN_A_SLICE = 4


class Twist(StrEnum):
    """A twist is something unusual that comes with a deal."""

    NONE = auto()
    STAR = auto()  # The disk is hard to catch, and pays triple.
    PAIR = auto()  # Two disks come down at once.
    HOT_NEEDLE = auto()  # For a few drops, the disk's needle costs time and pays double.
    CRACK = auto()  # The disk's twin cracks, and must be fused soon.


class Deal(NamedTuple):
    drops: tuple[Drop, ...]
    twist: Twist = Twist.NONE


class Order(NamedTuple):
    """An order is all that a deal depends on, besides the seed."""

    number: int
    stacks: Stacks
    hanging: tuple[Drop, ...]  # They land before the ordered disk comes.
    twist: Twist


def way_to_catch(stacks: Stacks, drops: tuple[Drop, ...]) -> Way | None:
    return next((way for here, way in nearby(stacks, REACH) if are_caught(here, drops)), None)


def way_to_make_room(stacks: Stacks, drops: tuple[Drop, ...]) -> Way | None:
    return next((way for here, way in nearby(stacks, REACH) if have_room(here, drops)), None)


def _expected_board(order: Order) -> Work[Stacks]:
    """Return what the quickest catch would leave, or else the quickest safe landing."""
    safe = []
    for count, (here, _way) in enumerate(nearby(order.stacks, REACH)):
        if are_caught(here, order.hanging):
            return after_drops(here, order.hanging)
        if have_room(here, order.hanging):
            safe.append(here)
        if count % _POSITIONS_IN_A_SLICE == 0:
            yield 0.0
    return after_drops(safe[0] if safe else order.stacks, order.hanging)


def _pars(stacks: Stacks, new_sizes: set[int], *, pairs: bool) -> Work[dict[tuple[Drop, ...], int]]:
    """Return the moves needed to make room for each new size, or with none to catch each twin."""
    pars: dict[tuple[Drop, ...], int] = {}
    pegs = range(len(PEGS))
    for count, (here, way) in enumerate(nearby(stacks, REACH)):
        if new_sizes:
            drops = [
                Drop(size, peg)
                for size in sorted(new_sizes)
                for peg in pegs
                if fits(size, here[peg])
            ]
        else:
            drops = [Drop(here[peg][-1], peg) for peg in pegs if here[peg]]
        for together in combinations(drops, 2 if pairs else 1):
            pars.setdefault(together, len(way))
        if count % _POSITIONS_IN_A_SLICE == 0:
            yield 0.5
    return pars


def deal(seed: int, order: Order) -> Work[Deal]:
    dice = Dice(f"forge/{seed}/{order.number}")
    stacks = yield from _expected_board(order)
    largest = min(LARGEST - 1, 3 + order.number // 6)
    present = sizes_in(stacks)
    lacking = set(range(1, largest + 1)) - present
    target = 1 + dice.randrange(min(_LONGEST_PAR, 2 + order.number // 8))
    twist = order.twist
    if twist in (Twist.STAR, Twist.CRACK):
        target = min(REACH, target + 2)
    needs_disks = twist is Twist.NONE and sum(map(len, stacks)) < FEW_DISKS
    options = []
    if not (needs_disks and lacking):
        pars = yield from _pars(stacks, set(), pairs=twist is Twist.PAIR)
        largest_twin = largest if twist is Twist.NONE else LARGEST - 1
        options = [each for each in pars if all(drop.size <= largest_twin for drop in each)]
    if not options:
        twist = Twist.NONE
        pars = yield from _pars(stacks, lacking or {1}, pairs=False)
        options = list(pars)
    dice.shuffle(options)

    def miss(drops: tuple[Drop, ...]) -> int:
        if not pars[drops]:
            return REACH  # A free catch is no prize.
        # Over another needle, a disk can be lined up while the one before it still hangs.
        is_in_the_way = drops[0].peg == order.hanging[0].peg
        return abs(pars[drops] - target) + (1 if is_in_the_way else 0)

    drops = min(options, key=miss)
    return Deal(tuple(drop._replace(is_star=twist is Twist.STAR) for drop in drops), twist)
