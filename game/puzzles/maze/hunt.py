"""The rules of a maze with keys, doors or the Minotaur, who is after Robert Abbott's puzzle.

A state is a `Position` packed into an integer.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.i18n import _
from game.puzzles.keys import BadKey, Keys
from game.puzzles.maze.grid import OPEN, Cell
from game.puzzles.maze.rules import MazeRules
from game.puzzles.rules import IllegalMove, Move

WIDEST = 21
HIGHEST = 15
MOST = {"K": 4, "D": 4, "M": 1}
CELL_BITS = 10
CELLS = (1 << CELL_BITS) - 1  # These bits of a state are the walker’s cell.
STRIDES = 2  # The Minotaur takes so many steps to one of the walker's.


class HuntPosition(NamedTuple):
    walker: Cell
    minotaur: Cell  # It is 0 if there is none.
    taken: int = 0  # Has a bit for each key.
    opened: int = 0  # Has a bit for each door.

    @classmethod
    def of(cls, state: int) -> "HuntPosition":
        return cls(state & CELLS, state >> CELL_BITS & CELLS, state >> 20 & 15, state >> 24)

    @property
    def state(self) -> int:
        return self.walker | self.minotaur << CELL_BITS | self.taken << 20 | self.opened << 24

    @property
    def keys_in_hand(self) -> int:
        return self.taken.bit_count() - self.opened.bit_count()


def has_hunt(keys: Keys) -> bool:
    return any(letter in keys.get("map", "") for letter in MOST)


class HuntRules(MazeRules):
    def __init__(self, keys: Keys) -> None:
        super().__init__(keys)
        self.key_bits = {cell: 1 << index for index, cell in enumerate(self.cells_of("K"))}
        self.door_bits = {cell: 1 << index for index, cell in enumerate(self.cells_of("D"))}
        self.start = HuntPosition(self.start, sum(self.cells_of("M"))).state

    def check(self, picture: str) -> None:
        super().check(picture)
        if self.width > WIDEST or self.height > HIGHEST:
            raise BadKey("map", _("with K, D or M, may be at most 21 wide and 15 high"))
        for letter, most in MOST.items():
            if picture.count(letter) > most:
                raise BadKey(
                    "map", _("may have {letter} at most {n} times").format(letter=letter, n=most)
                )
        if self.fog:
            raise BadKey("fog", _("a maze with keys, doors or the Minotaur cannot have fog"))

    def cell_of(self, state: int) -> Cell:
        return state & CELLS

    def charge(self, position: HuntPosition) -> list[Cell]:
        """Return the cells that the Minotaur steps on, with the walker where it now stands."""
        walker, at, _taken, opened = position
        stride = self.grid.stride
        marks = self.grid.marks
        steps: list[Cell] = []
        row, column = divmod(walker, stride)
        for _stride in range(STRIDES if at and walker != self.goal else 0):
            his_row, his_column = divmod(at, stride)
            sideways = 0 if column == his_column else 1 if column > his_column else -1
            along = 0 if row == his_row else stride if row > his_row else -stride
            for step in sideways, along:
                to = at + step
                if step and marks[to] == OPEN and not self.door_bits.get(to, 0) & ~opened:
                    steps.append(at := to)
                    break
            else:
                break
        return steps

    def stepped(self, state: int, move: Move) -> HuntPosition:
        """After the walker's step, and before the Minotaur's."""
        before = HuntPosition.of(state)
        cell = super().apply(before.walker, move)
        door = self.door_bits.get(cell, 0) & ~before.opened
        if door and not before.keys_in_hand:
            raise IllegalMove(_("The door needs a key."), cell)
        if cell == before.minotaur:
            raise IllegalMove(_("The Minotaur stands there."), cell)
        return HuntPosition(
            cell, before.minotaur, before.taken | self.key_bits.get(cell, 0), before.opened | door
        )

    def apply(self, state: int, move: Move) -> int:
        position = self.stepped(state, move)
        if steps := self.charge(position):
            if steps[-1] == position.walker:
                raise IllegalMove(_("The Minotaur would catch you there."), position.walker)
            position = position._replace(minotaur=steps[-1])
        return position.state

    def moves(self, state: int) -> Iterator[Move]:
        for move in super().moves(self.cell_of(state)):
            with suppress(IllegalMove):
                self.apply(state, move)
                yield move

    def is_solved(self, state: int) -> bool:
        return self.cell_of(state) == self.goal
