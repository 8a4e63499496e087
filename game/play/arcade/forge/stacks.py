"""Forge's three stacks. Disks move by Hanoi's rule, and equal ones fuse into the next size."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from game.puzzles.rules import Move

PEGS = "ABC"
LARGEST = 8  # Two of these forge a trophy, and leave the board.
_MOVES = [
    (source, target, f"{PEGS[source]}-{PEGS[target]}")
    for source, target in permutations(range(len(PEGS)), 2)
]

Stack = tuple[int, ...]  # It lists sizes, from the bottom up.
Stacks = tuple[Stack, ...]
Way = tuple[Move, ...]


class Drop(NamedTuple):
    """A drop is a hot disk over a needle."""

    size: int
    peg: int
    is_star: bool = False


class Outcome(Enum):
    CATCH = auto()  # It lands on its twin.
    LANDING = auto()
    SMASH = auto()  # It lands on a smaller disk.


def fits(size: int, stack: Stack) -> bool:
    return not stack or stack[-1] >= size


def outcome(stacks: Stacks, drop: Drop) -> Outcome:
    stack = stacks[drop.peg]
    if not fits(drop.size, stack):
        return Outcome.SMASH
    return Outcome.CATCH if drop.size in stack else Outcome.LANDING


def are_caught(stacks: Stacks, drops: Iterable[Drop]) -> bool:
    return all(stacks[drop.peg][-1:] == (drop.size,) for drop in drops)


def have_room(stacks: Stacks, drops: Iterable[Drop]) -> bool:
    return all(fits(drop.size, stacks[drop.peg]) for drop in drops)


def sizes_in(stacks: Stacks) -> set[int]:
    return {size for stack in stacks for size in stack}


def cascade(size: int, stack: Stack) -> range:
    """Return the sizes that fuse, one after another, when a disk lands on a stack."""
    count = 0
    while count < len(stack) and stack[-1 - count] == size + count:
        count += 1
    return range(size, size + count)


def landed(size: int, stack: Stack) -> Stack:
    while stack and stack[-1] == size:
        size += 1
        stack = stack[:-1]
    return stack if size > LARGEST else (*stack, size)


def with_stack(stacks: Stacks, peg: int, stack: Stack) -> Stacks:
    return (*stacks[:peg], stack, *stacks[peg + 1 :])


def without_smaller(size: int, stack: Stack) -> Stack:
    return tuple(each for each in stack if each >= size)


def after_drops(stacks: Stacks, drops: Iterable[Drop]) -> Stacks:
    for size, peg, _is_star in drops:
        stacks = with_stack(stacks, peg, landed(size, without_smaller(size, stacks[peg])))
    return stacks


def moves(stacks: Stacks) -> Iterator[tuple[Move, Stacks]]:
    for source, target, move in _MOVES:
        if stacks[source] and fits(stacks[source][-1], stacks[target]):
            after = list(stacks)
            after[source] = stacks[source][:-1]
            after[target] = landed(stacks[source][-1], stacks[target])
            yield move, tuple(after)


def nearby(stacks: Stacks, most_moves: int) -> Iterator[tuple[Stacks, Way]]:
    """Yield positions with a shortest way to each, the nearest first."""
    found: list[tuple[Stacks, Way]] = [(stacks, ())]
    seen = {stacks}
    for here, way in found:
        yield here, way
        if len(way) < most_moves:
            for move, after in moves(here):
                if after not in seen:
                    seen.add(after)
                    found.append((after, (*way, move)))
