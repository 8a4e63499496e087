"""The interface that all puzzles share.

A *state* is a position: small, immutable, and a plain string or integer so that it can be saved.
A *move* is a short string, the same one that `backtrack solve` prints.
The *distance* of a state is the fewest moves from it to the goal, and *par* is that of the start.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from game.puzzles.keys import Key, Keys
from game.puzzles.solver import Move, Probe, Solver
from game.work import Work

S = TypeVar("S")

ARROW = r"(?:-*>|=+>|[-–—−→]|to\b)"  # what people print between the two halves of a move


class IllegalMove(Exception):
    """Says why in a player's words. `culprit` is the disk, square or cell to point at."""

    def __init__(self, reason: str, culprit: int | None = None) -> None:
        super().__init__(reason)
        self.culprit = culprit


class Hint(NamedTuple):
    """Three sentences, each giving more away than the last, and the move they lead to."""

    idea: str
    piece: str
    answer: str
    move: Move
    focus: int  # the disk, square or cell that the idea is about
    times: int = 1  # how often the answer says to make the move


class Puzzle(ABC, Generic[S]):
    name: ClassVar[str]
    label: ClassVar[str]
    story: ClassVar[str]
    rules: ClassVar[str]
    controls: ClassVar[str]
    level_keys: ClassVar[Mapping[str, Key]]
    move_pattern: ClassVar[re.Pattern[str]]  # a move as people print it
    move_example: ClassVar[str]
    seconds_per_move: ClassVar[float]  # what the arcade clock allows, thinking included
    may_be_sealed: ClassVar[bool] = False  # whether "no way through" is an answer

    start: S
    solvers: Mapping[str, Solver]
    blind = False  # whether the player sees too little to find the shortest way

    @abstractmethod
    def __init__(self, keys: Keys) -> None:
        """Build from checked level keys. Raises BadKey if they contradict each other."""

    @abstractmethod
    def keys(self) -> Keys:
        """The fewest keys that give this puzzle; the same for every way of writing it."""

    @abstractmethod
    def goal_line(self) -> str: ...

    def twist(self) -> str:
        """What this level adds to the classic rules, if anything."""
        return ""

    @abstractmethod
    def moves(self, state: S) -> Iterator[Move]:
        """The legal moves."""

    @abstractmethod
    def apply(self, state: S, move: Move) -> S:
        """The state after a move. Raises IllegalMove."""

    @abstractmethod
    def is_solved(self, state: S) -> bool: ...

    @abstractmethod
    def is_state(self, value: object) -> bool:
        """Whether a value, perhaps from a damaged save, is a legal position."""

    @abstractmethod
    def prepare(self) -> Work[None]:
        """Build the tables that make `distance` instant. Without it, the first call waits."""

    @abstractmethod
    def distance(self, state: S) -> int | None:
        """The fewest moves to the goal, or None if it cannot be reached."""

    @abstractmethod
    def hint(self, state: S) -> Hint:
        """Advice for a state whose distance is at least 1."""

    @staticmethod
    @abstractmethod
    def read_move(match: re.Match[str]) -> Move:
        """The move that a match of `move_pattern` stands for."""

    @classmethod
    @abstractmethod
    def arcade_round(cls, tier: int, random: Random) -> Work[Self]:
        """A random puzzle that can be solved, harder as `tier` rises from 0."""

    @property
    @abstractmethod
    def default_solver(self) -> Solver: ...

    @cached_property
    def par(self) -> int | None:
        return self.distance(self.start)

    def three_star_limit(self, par: int) -> int:
        return par * 2 if self.blind else par

    def two_star_limit(self, par: int) -> int:
        return par * 4 if self.blind else par * 3 // 2

    def tracer(self, start: S, probe: Probe) -> Callable[[S], None]:
        """A function to call with each new state, for puzzles in which moves leave marks."""
        return lambda state: None

    def best_line(self, state: S) -> Iterator[tuple[Move, S]]:
        """A shortest way to the goal, found by always stepping one nearer."""
        for left in reversed(range(self.distance(state) or 0)):
            choices = ((move, self.apply(state, move)) for move in self.moves(state))
            move, state = next(choice for choice in choices if self.distance(choice[1]) == left)
            yield move, state


AnyPuzzle = Puzzle[Any]
