"""The disks on the needles, and which of them are cold *ore*. A fusion warms all that is in it."""

from collections.abc import Container
from typing import NamedTuple

from game.play.arcade.forge.stacks import (
    Drop,
    Stacks,
    Way,
    cascade,
    landed,
    pegs_of,
    with_stack,
)
from game.play.dice import Dice

_TRIES = 16


class Fusion(NamedTuple):
    size: int
    ore: int  # So many of its two disks were cold.


class Heap(NamedTuple):
    stacks: Stacks
    ore: Stacks  # Of each stack, these sizes are cold.

    @property
    def cold(self) -> int:
        return sum(map(len, self.ore))

    def warmed(self, peg: int, sizes: Container[int]) -> "Heap":
        ore = tuple(each for each in self.ore[peg] if each not in sizes)
        return Heap(self.stacks, with_stack(self.ore, peg, ore))

    def without(self, peg: int, sizes: Container[int]) -> "Heap":
        stack = tuple(each for each in self.stacks[peg] if each not in sizes)
        return Heap(with_stack(self.stacks, peg, stack), self.warmed(peg, sizes).ore)

    def with_disk(self, size: int, peg: int, *, is_cold: bool) -> tuple["Heap", list[Fusion]]:
        fused = cascade(size, self.stacks[peg])
        fusions = [
            Fusion(each, (each in self.ore[peg]) + (is_cold and each == size)) for each in fused
        ]
        ore = self.warmed(peg, fused).ore
        if is_cold and not fused:
            ore = with_stack(ore, peg, landed(size, ore[peg]))
        return Heap(with_stack(self.stacks, peg, landed(size, self.stacks[peg])), ore), fusions

    def with_move(self, source: int, target: int) -> tuple["Heap", list[Fusion]]:
        size = self.stacks[source][-1]
        is_cold = size in self.ore[source]
        return self.without(source, [size]).with_disk(size, target, is_cold=is_cold)

    def with_drop(self, drop: Drop) -> tuple["Heap", list[Fusion]]:
        """It breaks any smaller disks."""
        cleared = self.without(drop.peg, range(drop.size))
        return cleared.with_disk(drop.size, drop.peg, is_cold=False)

    def after(self, way: Way) -> "Heap":
        heap = self
        for move in way:
            heap, _fusions = heap.with_move(*pegs_of(move))
        return heap


def ore_in(fusions: list[Fusion]) -> int:
    return sum(each.ore for each in fusions)


def _scattered(dice: Dice, pegs: int, disks: int, largest: int) -> Stacks:
    places = [(size, peg) for size in range(1, largest + 1) for peg in range(pegs)]
    dice.shuffle(places)
    chosen = sorted(places[:disks], reverse=True)
    return tuple(tuple(size for size, at in chosen if at == peg) for peg in range(pegs))


def _ease(stacks: Stacks) -> int:
    """A run of sizes with no gap goes in one cascade, and a heap of long runs in a few moves."""
    return sum(len(cascade(size, stack)) for stack in stacks for size in stack)


def cold_heap(dice: Dice, pegs: int, disks: int, largest: int) -> Heap:
    stacks = min((_scattered(dice, pegs, disks, largest) for _try in range(_TRIES)), key=_ease)
    return Heap(stacks, stacks)
