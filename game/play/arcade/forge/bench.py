"""What can be done at the bench: under a rank's rule, and with the player's tools."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from game.play.arcade.forge.stacks import (
    PEGS,
    Drop,
    Drops,
    Outcome,
    Stack,
    Stacks,
    Way,
    fits,
    landed,
)
from game.play.arcade.forge.tools import SLEDGE_CRUSHES, Tool
from game.puzzles.rules import Move

REACH = 7  # No search looks further ahead than so many moves,
_MOST_POSITIONS = 250  # or at more positions.


@cache
def _routes(rule: str, pegs: int) -> list[tuple[int, int, Move]]:
    """The rules have the names of Hanoi's."""
    steps = {"classic": range(-pegs, pegs), "adjacent": (-1, 1), "cyclic": (1, 1 - pegs)}[rule]
    return [
        (source, target, f"{PEGS[source]}-{PEGS[target]}")
        for source, target in permutations(range(pegs), 2)
        if target - source in steps
    ]


class Bench(NamedTuple):
    rule: str = "classic"
    tools: frozenset[Tool] = frozenset()

    def has_route(self, move: Move, pegs: int) -> bool:
        return any(move == each for _source, _target, each in _routes(self.rule, pegs))

    def takes(self, size: int, stack: Stack) -> bool:
        return fits(size, stack) or (Tool.TONGS in self.tools and fits(size, stack[:-1]))

    def moves(self, stacks: Stacks) -> Iterator[tuple[Move, Stacks]]:
        for source, target, move in _routes(self.rule, len(stacks)):
            if stacks[source] and self.takes(stacks[source][-1], stacks[target]):
                after = list(stacks)
                after[source] = stacks[source][:-1]
                after[target] = landed(stacks[source][-1], stacks[target])
                yield move, tuple(after)

    def nearby(self, stacks: Stacks) -> Iterator[tuple[Stacks, Way]]:
        """Yield positions with a shortest way to each, the nearest first."""
        found: list[tuple[Stacks, Way]] = [(stacks, ())]
        seen = {stacks}
        for here, way in found:
            yield here, way
            if len(way) < REACH and len(found) < _MOST_POSITIONS:
                for move, after in self.moves(here):
                    if after not in seen:
                        seen.add(after)
                        found.append((after, (*way, move)))

    def outcome(self, stacks: Stacks, drop: Drop) -> Outcome:
        stack = stacks[drop.peg]
        harmless = SLEDGE_CRUSHES if Tool.SLEDGE in self.tools else 0
        if not fits(drop.size, stack) and any(harmless < each < drop.size for each in stack):
            return Outcome.SMASH
        return Outcome.CATCH if drop.size in stack else Outcome.LANDING

    def aimed(self, stacks: Stacks, drops: Drops) -> Drops:
        """Return the drops where they will come down."""
        if Tool.LODESTONE in self.tools and len(drops) == 1:
            (drop,) = drops
            for peg in drop.peg - 1, drop.peg + 1:
                is_twin = 0 <= peg < len(stacks) and stacks[peg][-1:] == (drop.size,)
                if is_twin and self.outcome(stacks, drop) is Outcome.SMASH:
                    return (drop._replace(peg=peg),)
        return drops

    def are_caught(self, stacks: Stacks, drops: Drops) -> bool:
        return all(
            self.outcome(stacks, each) is Outcome.CATCH for each in self.aimed(stacks, drops)
        )

    def have_room(self, stacks: Stacks, drops: Drops) -> bool:
        aimed = self.aimed(stacks, drops)
        return all(self.outcome(stacks, each) is not Outcome.SMASH for each in aimed)

    def way_to_catch(self, stacks: Stacks, drops: Drops) -> Way | None:
        ways = (way for here, way in self.nearby(stacks) if self.are_caught(here, drops))
        return next(ways, None)

    def way_to_make_room(self, stacks: Stacks, drops: Drops) -> Way | None:
        ways = (way for here, way in self.nearby(stacks) if self.have_room(here, drops))
        return next(ways, None)
