"""Forge under the first rules: a crane gave each drop a time of its own, by its par."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

from game.saves.format_1.game import LONGEST_CHAIN, OldGame

_PEGS = "ABC"
_LARGEST = 8
_TRAVEL = 0.55  # seconds
_MOST_POSITIONS = 700
_UNKNOWN_PAR = 12

_Stack = tuple[int, ...]  # Sizes, from the bottom up.
_Stacks = tuple[_Stack, ...]
_Option = tuple[int, int, _Stacks, int]  # A size, a peg, a board with room, and a par.


def _fits(size: int, stack: _Stack) -> bool:
    return not stack or stack[-1] >= size


def _with_stack(stacks: _Stacks, peg: int, stack: _Stack) -> _Stacks:
    return (*stacks[:peg], stack, *stacks[peg + 1 :])


def _landed(stacks: _Stacks, size: int, peg: int) -> tuple[_Stacks, list[int]]:
    """Return the board after a disk has landed, and the sizes that have fused."""
    stack = stacks[peg]
    fused = []
    while stack and stack[-1] == size:
        fused.append(size)
        size += 1
        stack = stack[:-1]
    return _with_stack(stacks, peg, stack if size > _LARGEST else (*stack, size)), fused


def _moves(stacks: _Stacks) -> Iterator[tuple[str, _Stacks]]:
    for source, target in permutations(range(len(_PEGS)), 2):
        if stacks[source] and _fits(stacks[source][-1], stacks[target]):
            lifted = _with_stack(stacks, source, stacks[source][:-1])
            yield f"{_PEGS[source]}-{_PEGS[target]}", _landed(lifted, stacks[source][-1], target)[0]


def _options(stacks: _Stacks, sizes: range) -> list[_Option]:
    options: list[_Option] = []
    wanted = [(size, peg) for size in sizes for peg in range(len(_PEGS))]
    found = [(stacks, 0)]
    seen = {stacks}
    for here, par in found:
        options += [(size, peg, here, par) for size, peg in wanted if _fits(size, here[peg])]
        wanted = [(size, peg) for size, peg in wanted if not _fits(size, here[peg])]
        if not wanted:
            break
        for _move, after in _moves(here) if len(found) < _MOST_POSITIONS else ():
            if after not in seen:
                seen.add(after)
                found.append((after, par + 1))
    return options


class OldForge(OldGame):
    def __init__(self, seed: int, *, relaxed: bool) -> None:
        super().__init__("forge", seed, relaxed=relaxed)
        self._stacks: _Stacks = (3, 2, 1), (), ()
        self._next_size = 2
        self._fetch()

    def _choose(self, stacks: _Stacks, sizes: range, number: int) -> _Option:
        target = 1 + self.dice.randrange(min(9, 1 + number // 4))
        options = _options(stacks, sizes)
        self.dice.shuffle(options)
        return min(
            options,
            key=lambda option: abs(option[3] - target) if option[3] else target + 1,
            default=(sizes[0], 0, stacks, _UNKNOWN_PAR),
        )

    def _fetch(self) -> None:
        n = self.stage
        promised = range(self._next_size, self._next_size + 1)
        size, peg, room, self._par = self._choose(self._stacks, promised, n)
        self._drop = size, peg
        self._seconds = 1.5 * 0.996**n + 2.2 * self._par * 0.98**n + max(0, 3 - n)
        self._seconds_left = self._seconds + _TRAVEL
        self._moves_made = 0
        after = _landed(room, size, peg)[0]
        self._next_size = self._choose(after, range(1, min(7, 3 + (n + 1) // 6) + 1), n + 1)[0]

    @property
    def _is_safe(self) -> bool:
        size, peg = self._drop
        return _fits(size, self._stacks[peg])

    def act(self, command: str) -> bool:
        if command == "drop" and self._is_safe:
            self._let_go(bonus=round(min(self._seconds_left, self._seconds) * 5))
            return True
        if command not in dict(_moves(self._stacks)):
            return False
        source = _PEGS.index(command[0])
        size = self._stacks[source][-1]
        self._stacks = _with_stack(self._stacks, source, self._stacks[source][:-1])
        self._moves_made += 1
        self._land(size, _PEGS.index(command[2]))
        return True

    def tick(self) -> None:
        self._seconds_left -= self.seconds_per_tick
        if self._seconds_left <= 0:
            self._let_go(bonus=0)

    def _let_go(self, bonus: int) -> None:
        size, peg = self._drop
        if self._is_safe:
            if self._moves_made > self._par:
                self.chain = (self.chain + 1) // 2
            elif self._par:
                self.chain += 1
            self.earn(10 + 10 * self._par + bonus)
        else:
            self.lives -= 1
            self.chain = 1
            unbroken = tuple(each for each in self._stacks[peg] if each >= size)
            self._stacks = _with_stack(self._stacks, peg, unbroken)
        self._land(size, peg)
        self.stage += 1
        self._fetch()

    def _land(self, size: int, peg: int) -> None:
        self._stacks, cascade = _landed(self._stacks, size, peg)
        for step, fused in enumerate(cascade, 1):
            if step == 2:
                self.chain += 1
            self.earn(1000 if fused == _LARGEST else 5 * fused * step)

    def second_rules_state(self) -> dict[str, Any]:
        self.chain = min(self.chain, LONGEST_CHAIN)
        stacks = [list(stack) for stack in self._stacks]
        drops = [[*self._drop, False]]
        return {
            "stacks": stacks,
            "hanging": [drops, "none"],
            "order": [self.stage + 1, stacks, drops, "none"],
            "coming": None,
            "bank": 10.0,
        }
