"""Forge: a crane drops disks, and the player makes room for them by Hanoi's rule.

Equal disks fuse into the next size. Each drop is chosen by its *par*: the fewest moves that make
room for it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from game.i18n import N_
from game.play.arcade.game import ArcadeGame, ModelPlayer, Skill
from game.play.dice import Dice
from game.puzzles.rules import Move
from game.work import Work

PEGS = "ABC"
DROP = "drop"
LARGEST = 8  # Two of these leave the board.
TRAVEL = 0.55  # The crane takes so many seconds to fetch a disk, and they do not count.
_MOST_POSITIONS = 700
_UNKNOWN_PAR = 12  # A drop that the search did not get to has this par.
_MOVES = [
    (source, target, f"{PEGS[source]}-{PEGS[target]}")
    for source, target in permutations(range(3), 2)
]

Stack = tuple[int, ...]  # It lists sizes, from the bottom up.
Stacks = tuple[Stack, ...]


class Drop(NamedTuple):
    size: int
    peg: int
    par: int
    seconds: float


class DiskMoved(NamedTuple):
    source: int
    target: int


class DiskDropped(NamedTuple):
    """The crane's disk has come down where there was room for it."""

    peg: int
    size: int
    points: int
    at_par: bool


class DisksShattered(NamedTuple):
    """The crane's disk has come down on smaller ones."""

    peg: int
    size: int
    broken: int


class DisksFused(NamedTuple):
    peg: int
    size: int
    cascade: int  # The first fusion of a landing is 1, the one that it causes is 2, and so on.
    points: int


ForgeEvent = DiskMoved | DiskDropped | DisksShattered | DisksFused


@dataclass
class ForgeState:
    stacks: Stacks
    drop: Drop
    next_size: int
    seconds_left: float
    moves_made: int


def fits(size: int, stack: Stack) -> bool:
    return not stack or stack[-1] >= size


def landed(size: int, stack: Stack) -> Stack:
    while stack and stack[-1] == size:
        size = size + 1
        stack = stack[:-1]
    return stack if size > LARGEST else (*stack, size)


def moves(stacks: Stacks) -> Iterator[tuple[Move, Stacks]]:
    for source, target, move in _MOVES:
        if stacks[source] and fits(stacks[source][-1], stacks[target]):
            after = list(stacks)
            after[source] = stacks[source][:-1]
            after[target] = landed(stacks[source][-1], stacks[target])
            yield move, tuple(after)


def nearby(stacks: Stacks) -> Iterator[tuple[Stacks, tuple[Move, ...]]]:
    """Yield positions with a shortest way to each, the nearest first."""
    found: list[tuple[Stacks, tuple[Move, ...]]] = [(stacks, ())]
    seen = {stacks}
    for here, way in found:
        yield here, way
        for move, after in moves(here) if len(found) < _MOST_POSITIONS else ():
            if after not in seen:
                seen.add(after)
                found.append((after, (*way, move)))


def ways_to_make_room(
    stacks: Stacks, sizes: range
) -> dict[tuple[int, int], tuple[Stacks, tuple[Move, ...]]]:
    """Return the nearest position with room, and the way there, for each size and peg."""
    ways: dict[tuple[int, int], tuple[Stacks, tuple[Move, ...]]] = {}
    wanted = [(size, peg) for size in sizes for peg in range(3)]
    for here, way in nearby(stacks):
        ways |= {(size, peg): (here, way) for size, peg in wanted if fits(size, here[peg])}
        if not (wanted := [each for each in wanted if each not in ways]):
            break
    return ways


class Forge(ArcadeGame[ForgeEvent, ForgeState]):
    name = "forge"
    label = N_("Forge")
    stage_label = N_("Drops")
    rules = N_("Make room before it drops. Equal disks fuse.")
    emblem = "emblems/forge"
    colours = "#4a1408", "#b8480f"
    state_type = ForgeState

    def __init__(self, seed: int, *, relaxed: bool = False) -> None:
        super().__init__(seed, relaxed=relaxed)
        self.stacks: Stacks = (3, 2, 1), (), ()
        self.next_size = 2
        self._fetch()

    def state(self) -> ForgeState:
        return ForgeState(
            self.stacks, self.drop, self.next_size, self.seconds_left, self.moves_made
        )

    def restore(self, state: ForgeState) -> Work[None]:
        sizes = {state.drop.size, state.next_size}.union(*state.stacks)
        if not sizes <= set(range(1, LARGEST + 1)):
            raise ValueError("there is no disk of that size")
        if len(state.stacks) != len(PEGS) or state.drop.peg >= len(PEGS):
            raise ValueError("there is no such peg")
        if any(list(stack) != sorted(set(stack), reverse=True) for stack in state.stacks):
            raise ValueError("a disk lies on one that is no larger")
        if state.drop.seconds < TRAVEL / 100:
            raise ValueError("the drop has no time")
        self.stacks = state.stacks
        self.drop = state.drop
        self.next_size = state.next_size
        self.seconds_left = state.seconds_left
        self.moves_made = state.moves_made
        yield 1.0

    @property
    def is_safe(self) -> bool:
        return fits(self.drop.size, self.stacks[self.drop.peg])

    @property
    def danger(self) -> float:
        closing_in = 0 if self.is_safe else 1 - min(1.0, self.seconds_left / 3)
        return min(1.0, self.stage / 120 + (3 - self.lives) * 0.2 + closing_in * 0.6)

    def way_to_safety(self) -> tuple[Move, ...]:
        size, peg = self.drop[:2]
        return next((way for here, way in nearby(self.stacks) if fits(size, here[peg])), ())

    def _nearest_to_target(
        self, stacks: Stacks, sizes: range, n: int
    ) -> tuple[int, int, Stacks, int]:
        """A size and a peg for drop `n`, the position once there is room, and par."""
        target = 1 + self.dice.randrange(min(9, 1 + n // 4))
        ways = ways_to_make_room(stacks, sizes)
        options = [(size, peg, here, len(way)) for (size, peg), (here, way) in ways.items()]
        self.dice.shuffle(options)
        unknown = sizes[0], 0, stacks, _UNKNOWN_PAR
        if not options:
            return unknown

        def miss(option: tuple[int, int, Stacks, int]) -> int:
            par = option[3]
            return abs(par - target) if par else target + 1  # A drop that needs no move is dull.

        return min(options, key=miss)

    def _fetch(self) -> None:
        """The size was promised a drop ago, by how the board would look after the best play."""
        n = self.stage
        promised = range(self.next_size, self.next_size + 1)
        size, peg, room, par = self._nearest_to_target(self.stacks, promised, n)
        seconds = 1.5 * 0.996**n + 2.2 * par * 0.98**n + max(0, 3 - n)
        self.drop = Drop(size, peg, par, seconds)
        self.seconds_left = seconds + TRAVEL
        self.moves_made = 0
        after = tuple(landed(size, stack) if at == peg else stack for at, stack in enumerate(room))
        next_sizes = range(1, min(7, 3 + (n + 1) // 6) + 1)
        self.next_size = self._nearest_to_target(after, next_sizes, n + 1)[0]

    def _act(self, command: str) -> bool:
        if command == DROP and self.is_safe:
            self._let_go(bonus=round(min(self.seconds_left, self.drop.seconds) * 5))
            return True
        if command not in dict(moves(self.stacks)):
            return False
        source = PEGS.index(command[0])
        target = PEGS.index(command[2])
        size = self.stacks[source][-1]
        self._set(source, self.stacks[source][:-1])
        self.moves_made += 1
        self.events.append(DiskMoved(source, target))
        self._land(size, target)
        return True

    def _tick(self) -> None:
        self.seconds_left -= self.seconds_per_tick
        if self.seconds_left <= 0:
            self._let_go(bonus=0)

    def _set(self, peg: int, stack: Stack) -> None:
        self.stacks = (*self.stacks[:peg], stack, *self.stacks[peg + 1 :])

    def _let_go(self, bonus: int) -> None:
        size, peg, par, _seconds = self.drop
        if self.is_safe:
            at_par = self.moves_made <= par
            if not at_par:
                self.chain = (self.chain + 1) // 2
            elif par:
                self.chain += 1
            points = self.earn(10 + 10 * par + bonus)
            self.events.append(DiskDropped(peg, size, points, at_par))
        else:
            kept = tuple(each for each in self.stacks[peg] if each >= size)
            self.events.append(DisksShattered(peg, size, len(self.stacks[peg]) - len(kept)))
            self.lives -= 1
            self.chain = 1
            self._set(peg, kept)
        self._land(size, peg)
        self.stage += 1
        self._fetch()

    def _land(self, size: int, peg: int) -> None:
        before = self.stacks[peg]
        after = landed(size, self.stacks[peg])
        self._set(peg, after)
        for cascade, fused in enumerate(reversed(before), 1):
            if fused != size + cascade - 1:
                break
            if cascade == 2:
                self.chain += 1
            points = self.earn(1000 if fused == LARGEST else 5 * fused * cascade)
            self.events.append(DisksFused(peg, fused, cascade, points))

    def model_player(self, skill: Skill, dice: Dice) -> ModelPlayer:
        while True:
            stage = self.stage
            yield 0.75 * skill.slowness + 0.12 * self.drop.par * skill.slowness
            while self.stage == stage:
                if self.is_safe and self.begun:
                    yield 0.3 * skill.slowness
                    yield DROP if skill.takes_risks and self.stage == stage else 0.05
                    continue
                options = [move for move, _after in moves(self.stacks)]
                way = self.way_to_safety()
                if way and dice.random() >= skill.error_rate:
                    yield way[0]
                else:
                    yield dice.choice(options or [DROP])
                yield 0.62 * skill.slowness * (0.7 + 0.6 * dice.random())
