"""Forge's stacks. No disk lies on a smaller one, and equal ones fuse into the next size."""

from enum import Enum, auto
from typing import NamedTuple

from game.puzzles.rules import Move

PEGS = "ABCD"  # Most ranks have only three.
LARGEST = 8  # Two of these make an ingot, and leave the board.

Stack = tuple[int, ...]  # It lists sizes, from the bottom up.
Stacks = tuple[Stack, ...]
Way = tuple[Move, ...]


class Drop(NamedTuple):
    """A drop is a hot disk over a needle."""

    size: int
    peg: int
    is_star: bool = False


Drops = tuple[Drop, ...]


class Outcome(Enum):
    CATCH = auto()  # It lands on its twin.
    LANDING = auto()
    SMASH = auto()  # It lands on a smaller disk.


def fits(size: int, stack: Stack) -> bool:
    return not stack or stack[-1] >= size


def without_smaller(size: int, stack: Stack) -> Stack:
    return tuple(each for each in stack if each >= size)


def sizes_in(stacks: Stacks) -> set[int]:
    return {size for stack in stacks for size in stack}


def cascade(size: int, stack: Stack) -> range:
    """Return the sizes that fuse, one after another, when a disk takes its place in a stack."""
    end = size
    while end in stack:
        end += 1
    return range(size, end)


def landed(size: int, stack: Stack) -> Stack:
    """Return the stack once a disk has taken its place in it, under any smaller ones."""
    if not stack or stack[-1] > size:
        return (*stack, size)
    fused = cascade(size, stack)
    made = [fused.stop] if fused.stop <= LARGEST else []
    return tuple(sorted([*made, *(each for each in stack if each not in fused)], reverse=True))


def with_stack(stacks: Stacks, peg: int, stack: Stack) -> Stacks:
    return (*stacks[:peg], stack, *stacks[peg + 1 :])


def pegs_of(move: Move) -> tuple[int, int]:
    return PEGS.index(move[0]), PEGS.index(move[2])
