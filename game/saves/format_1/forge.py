"""Forge under the first rules: a crane gave each drop a time of its own, by its par."""

from game.play.arcade.forge.dealer import Deal, Order, Twist
from game.play.arcade.forge.game import FULL_BANK, HOTTEST, ForgeState
from game.play.arcade.forge.stacks import (
    LARGEST,
    PEGS,
    Drop,
    Stacks,
    cascade,
    fits,
    landed,
    moves,
    with_stack,
    without_smaller,
)
from game.saves.format_1.game import OldGame

_TRAVEL = 0.55  # seconds
_MOST_POSITIONS = 700
_UNKNOWN_PAR = 12

_Option = tuple[int, int, Stacks, int]  # An option is a size, a peg, a board with room, and a par.


def _options(stacks: Stacks, sizes: range) -> list[_Option]:
    options: list[_Option] = []
    wanted = [(size, peg) for size in sizes for peg in range(len(PEGS))]
    found = [(stacks, 0)]
    seen = {stacks}
    for here, par in found:
        options += [(size, peg, here, par) for size, peg in wanted if fits(size, here[peg])]
        wanted = [(size, peg) for size, peg in wanted if not fits(size, here[peg])]
        if not wanted:
            break
        for _move, after in moves(here) if len(found) < _MOST_POSITIONS else ():
            if after not in seen:
                seen.add(after)
                found.append((after, par + 1))
    return options


class OldForge(OldGame):
    def __init__(self, seed: int, *, relaxed: bool) -> None:
        super().__init__("forge", seed, relaxed=relaxed)
        self._stacks: Stacks = (3, 2, 1), (), ()
        self._next_size = 2
        self._fetch()

    def _choose(self, stacks: Stacks, sizes: range, number: int) -> _Option:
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
        self._drop = Drop(size, peg)
        self._seconds = 1.5 * 0.996**n + 2.2 * self._par * 0.98**n + max(0, 3 - n)
        self._seconds_left = self._seconds + _TRAVEL
        self._moves_made = 0
        after = with_stack(room, peg, landed(size, room[peg]))
        self._next_size = self._choose(after, range(1, min(7, 3 + (n + 1) // 6) + 1), n + 1)[0]

    @property
    def _is_safe(self) -> bool:
        return fits(self._drop.size, self._stacks[self._drop.peg])

    def act(self, command: str) -> bool:
        if command == "drop" and self._is_safe:
            self._let_go(bonus=round(min(self._seconds_left, self._seconds) * 5))
            return True
        if command not in dict(moves(self._stacks)):
            return False
        source = PEGS.index(command[0])
        size = self._stacks[source][-1]
        self._stacks = with_stack(self._stacks, source, self._stacks[source][:-1])
        self._moves_made += 1
        self._land(size, PEGS.index(command[2]))
        return True

    def tick(self) -> None:
        self._seconds_left -= self.seconds_per_tick
        if self._seconds_left <= 0:
            self._let_go(bonus=0)

    def _let_go(self, bonus: int) -> None:
        size, peg, _is_star = self._drop
        if self._is_safe:
            if self._moves_made > self._par:
                self.chain = (self.chain + 1) // 2
            elif self._par:
                self.chain += 1
            self.earn(10 + 10 * self._par + bonus)
        else:
            self.lives -= 1
            self.chain = 1
            self._stacks = with_stack(self._stacks, peg, without_smaller(size, self._stacks[peg]))
        self._land(size, peg)
        self.stage += 1
        self._fetch()

    def _land(self, size: int, peg: int) -> None:
        for step, fused in enumerate(cascade(size, self._stacks[peg]), 1):
            if step == 2:
                self.chain += 1
            self.earn(1000 if fused == LARGEST else 5 * fused * step)
        self._stacks = with_stack(self._stacks, peg, landed(size, self._stacks[peg]))

    def todays_state(self) -> ForgeState:
        self.chain = min(self.chain, HOTTEST)
        drops = (self._drop,)
        order = Order(self.stage + 1, self._stacks, drops, Twist.NONE)
        return ForgeState(self._stacks, Deal(drops), order, coming=None, bank=FULL_BANK)
