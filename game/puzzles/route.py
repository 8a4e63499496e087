"""A route through a puzzle that can be taken back, in little memory however long it gets."""

import zlib
from typing import Any

from game.i18n import _
from game.puzzles.rules import AnyRules, IllegalMove, Move

_BLOCK = 2048  # So many moves are packed away together.


class Route:
    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self.state: Any = rules.start
        self.length = self.taken_back = 0
        self._latest: list[tuple[Any, Move]] = []  # Each move comes with the state before it.
        self._packed: list[tuple[Any, bytes]] = []

    @property
    def solved(self) -> bool:
        return self._rules.is_solved(self.state)

    @property
    def has_begun(self) -> bool:
        return bool(self.length or self.taken_back)

    @property
    def under_way(self) -> bool:
        return self.has_begun and not self.solved

    def play(self, move: Move) -> None:
        if self.solved:
            raise IllegalMove(_("The puzzle is solved already."))
        self._note(move)
        self.length += 1
        if len(self._latest) == 2 * _BLOCK:
            block = self._latest[:_BLOCK]
            self._latest = self._latest[_BLOCK:]
            moves = "\n".join(move for _state, move in block)
            self._packed.append((block[0][0], zlib.compress(moves.encode())))

    def take_back(self) -> None:
        if not self.length:
            raise IllegalMove(_("There is no move to take back."))
        if not self._latest:
            self.state, moves = self._packed.pop()
            for move in zlib.decompress(moves).decode().split("\n"):
                self._note(move)
        self.state, _move = self._latest.pop()
        self.length -= 1
        self.taken_back += 1

    def _note(self, move: Move) -> None:
        before = self.state
        self.state = self._rules.apply(self.state, move)
        self._latest.append((before, move))
