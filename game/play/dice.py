"""Chance that falls the same way on every system and in every release, unlike `random`'s."""

from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

from game.formats.digest import digest

T = TypeVar("T")


class Dice(Random):
    def __init__(self, seed: str) -> None:
        super().__init__(0)
        self.state = int.from_bytes(digest(seed))

    def random(self) -> float:
        # The constants are Knuth's.
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.state >> 11) / 2**53

    def randrange(self, stop: int) -> int:  # type: ignore[override]
        return int(self.random() * stop)

    def choice(self, options: Sequence[T]) -> T:  # type: ignore[override]
        return options[self.randrange(len(options))]

    def choices(self, options: Sequence[T], *, k: int) -> list[T]:  # type: ignore[override]
        return [self.choice(options) for _time in range(k)]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        items[:] = sorted(items, key=lambda item: self.random())
