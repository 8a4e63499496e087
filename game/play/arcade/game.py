"""What all arcade games share: a score, lives, a clock, and a way to be saved.

An arcade game takes *commands*, which are short strings, and ticks. It reports what they caused as
*events*. A person, a model player and the demo are three sources of the same commands.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.clock import TICK
from game.play.dice import Dice
from game.work import Job, Work

LIVES = 3
RELAXED_PACE = 0.65

# Every game takes these two commands.
TAKE_OVER = "take over"
GIVE_UP = "give up"

Event = TypeVar("Event")
State = TypeVar("State")


class Skill(NamedTuple):
    """A skill is how well a model player plays."""

    slowness: float  # A fair player takes 1 over a thought or a move.
    error_rate: float
    takes_risks: bool


SKILLS = {
    "random": Skill(slowness=1.6, error_rate=1.0, takes_risks=False),
    "beginner": Skill(slowness=1.7, error_rate=0.22, takes_risks=False),
    "fair": Skill(slowness=1.0, error_rate=0.1, takes_risks=True),
    "expert": Skill(slowness=0.6, error_rate=0.02, takes_risks=True),
}

# A model player yields commands, and numbers of seconds to wait.
ModelPlayer = Iterator[float | str]


def score_table(name: str, *, relaxed: bool) -> str:
    """Relaxed games are ranked apart from the others."""
    return f"{name}-relaxed" if relaxed else name


class ArcadeGame(ABC, Generic[Event, State]):
    name: ClassVar[str]
    label: ClassVar[str]
    rules: ClassVar[str]  # This is one line, for the top bar.
    emblem: ClassVar[str] = "emblem"  # The title shows this art, between these two colours.
    colours: ClassVar[tuple[str, str]] = "#282c50", "#3a4074"
    stage_label: ClassVar[str]  # This names what `stage` counts, such as "Drops".
    state_type: ClassVar[type]  # The dataclass that `state` returns.
    rules_version: ClassVar[int] = 1  # Saves note it, so that later rules can tell an older game.
    is_in_demo: ClassVar[bool] = True

    def __init__(self, seed: int, *, relaxed: bool = False) -> None:
        self.id = os.urandom(8).hex()  # Two games with the same seed are still two games.
        self.seed = seed
        self.relaxed = relaxed
        self.dice = Dice(f"{self.name}/{seed}")
        self.seconds_per_tick = TICK * RELAXED_PACE if relaxed else TICK
        self.ticks = 0
        self.score = 0
        self.chain = 1
        self.best_chain = 1
        self.lives = LIVES
        self.stage = 0
        self.begun = False  # The clock waits for the player's first move.
        self.events: list[Event] = []  # Whoever watches takes them out.
        self.preparing: Job[None] | None = None  # No tick passes until this is done.

    @property
    def score_table(self) -> str:
        return score_table(self.name, relaxed=self.relaxed)

    @property
    def over(self) -> bool:
        return self.lives <= 0

    @property
    def waiting(self) -> bool:
        """Whether it takes neither commands nor ticks at present."""
        is_preparing = self.preparing is not None and not self.preparing.done
        return self.over or is_preparing

    def act(self, command: str) -> bool:
        """Carry out a command, and return whether it was allowed."""
        if self.over:
            return False
        if command == TAKE_OVER:
            self._start_a_new_score()
            return True
        if command == GIVE_UP:
            self.lives = 0
        elif self.waiting or not self._act(command):
            return False
        self.begun = True
        return True

    def _start_a_new_score(self) -> None:
        self.score = 0
        self.chain = 1
        self.best_chain = 1
        self.lives = LIVES
        self.begun = False

    def tick(self) -> None:
        if self.begun and not self.waiting:
            self.ticks += 1
            self._tick()

    def earn(self, points: int) -> int:
        """Add points, multiplied by the chain, and return how many that made."""
        earned = points * self.chain
        self.score += earned
        self.best_chain = max(self.best_chain, self.chain)
        return earned

    @abstractmethod
    def _act(self, command: str) -> bool:
        """Carry out one of this game's own commands, and return whether it was allowed."""

    @abstractmethod
    def _tick(self) -> None:
        """Let `seconds_per_tick` pass."""

    @property
    @abstractmethod
    def danger(self) -> float:
        """How near the player is to losing, from 0 to 1. The music follows it."""

    @abstractmethod
    def state(self) -> State:
        """Return all that a save needs besides the attributes of this base class."""

    @abstractmethod
    def restore(self, state: State) -> Work[None]:
        """Go on from a saved state. Raises ValueError if the state makes no sense."""

    @abstractmethod
    def model_player(self, skill: Skill, dice: Dice) -> ModelPlayer:
        """Play this game for ever."""


AnyArcadeGame = ArcadeGame[Any, Any]


class Autopilot:
    """Feeds a model player's commands to a game as the ticks pass."""

    def __init__(self, game: AnyArcadeGame, skill: Skill) -> None:
        self._game = game
        self._player = game.model_player(skill, Dice(f"player/{game.seed}"))
        self._seconds_to_wait = 0.0

    def tick(self) -> None:
        self._seconds_to_wait -= TICK
        while self._seconds_to_wait <= 0 and not self._game.waiting:
            match next(self._player):
                case str(command):
                    self._game.act(command)
                case seconds:
                    self._seconds_to_wait = seconds
