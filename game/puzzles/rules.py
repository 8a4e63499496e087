"""The rules of a puzzle, which are all that a solver needs.

A *state* is a position: small, immutable, and a plain string or integer so that it can be saved.
A *move* is a short string, the same one that `backtrack solve` prints.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from game.puzzles.keys import Key, Keys
from game.work import Work

S = TypeVar("S")
Move = str


class IllegalMove(Exception):
    """It says why in a player's words. `culprit` is the disk, square or cell to point at."""

    def __init__(self, reason: str, culprit: int | None = None) -> None:
        super().__init__(reason)
        self.culprit = culprit


class Rules(ABC, Generic[S]):
    level_keys: ClassVar[Mapping[str, Key]]
    start: S

    def __init__(self, keys: Keys) -> None:
        """Build from checked level keys. Raises BadKey if they contradict each other."""
        self._keys = {key: keys[key] for key in self.level_keys if key in keys}

    def lay_out(self) -> Work[object]:
        """Build the board, if that takes long. Without this, the first look at it waits."""
        yield from ()
        return None

    def keys(self) -> Keys:
        """Return the keys that give this puzzle. Records go by them, so the fewer the better."""
        return self._keys

    @abstractmethod
    def moves(self, state: S) -> Iterator[Move]:
        """Yield the legal moves."""

    @abstractmethod
    def apply(self, state: S, move: Move) -> S:
        """Return the state after a move. Raises IllegalMove."""

    @abstractmethod
    def is_solved(self, state: S) -> bool: ...


AnyRules = Rules[Any]
