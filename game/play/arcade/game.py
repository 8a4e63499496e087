"""What all arcade games share: a score, lives, a clock, medals, feats, and a way to be saved.

An arcade game takes *commands*, which are short strings, and ticks. It reports what they caused as
*events*. A person, a model player and the demo are three sources of the same commands.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.clock import TICK
from game.i18n import N_, _
from game.play.arcade.listings import ArcadeListing
from game.work import Job, Work

LIVES = 3
RELAXED_PACE = 0.65
# *Grace* is the time for which a player may see the board after a pause, while the clock stands.
MOST_GRACE = 3.0  # seconds
GRACE_FOR_A_SECOND = 0.05  # Each second of play earns so much.
MEDALS = N_("Bronze"), N_("Silver"), N_("Gold"), N_("Diamond")

# Every game takes these two commands.
TAKE_OVER = "take over"
GIVE_UP = "give up"

Event = TypeVar("Event")
State = TypeVar("State")


class Feat(NamedTuple):
    """A feat is something to try, which teaches the deeper play."""

    id: str
    name: str
    task: str


class Moment(NamedTuple):
    """A moment is one thing that paid."""

    kind: str = ""  # A key of the game's `moments`.
    points: int = 0


@dataclass(kw_only=True, eq=False)
class Standing:
    """What every arcade game keeps count of. A save holds all of it."""

    id: str  # Two games with the same seed are still two games.
    seed: int
    relaxed: bool
    rank: int = 1  # A win opens the next, in a game that has more than one.
    begun: bool = False  # The clock waits for the player's first move.
    ticks: int = 0
    score: int = 0
    chain: int = 1
    best_chain: int = 1
    lives: int = LIVES
    stage: int = 0
    score_to_beat: int = 0  # A link may name one.
    best_moment: Moment = field(default_factory=Moment)
    grace: float = MOST_GRACE

    def standing(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(Standing)}


class ArcadeGame(Standing, ABC, Generic[Event, State]):
    state: State  # All that is particular to one kind of game. It plays on this, and saves it.
    listing: ClassVar[ArcadeListing]
    name: ClassVar[str]  # The name in its listing.
    rules: ClassVar[str]  # The rules in one line.
    stage_label: ClassVar[str]  # Names what `stage` counts, such as "Drops".
    chain_label: ClassVar[str] = N_("Best chain")
    state_type: ClassVar[type]  # The dataclass of `state`.
    feats: ClassVar[tuple[Feat, ...]] = ()
    moments: ClassVar[Mapping[str, str]] = {}  # The words for each kind of moment.
    rank_names: ClassVar[tuple[str, ...]] = ()  # As many as its listing has, or none.
    is_in_demo: ClassVar[bool] = True

    def __init__(self, seed: int, *, relaxed: bool = False, rank: int = 1) -> None:
        super().__init__(id=os.urandom(8).hex(), seed=seed, relaxed=relaxed, rank=rank)
        self.table = self.listing.top_ten(relaxed=relaxed)  # The score is entered here.
        self.seconds_per_tick = TICK * RELAXED_PACE if relaxed else TICK
        self.last_loss = ""  # This sentence says what cost the latest life.
        self.was_given_up = False
        self.feats_done: set[Feat] = set()
        self.events: list[Event] = []  # Whoever watches takes them out.
        self.preparing: Job[None] | None = None  # No tick passes until this is done.

    @property
    def seconds(self) -> float:
        """The time on the game's own clock, which runs slower in a relaxed game."""
        return self.ticks * self.seconds_per_tick

    @property
    def is_won(self) -> bool:
        """Most games cannot be."""
        return False

    @property
    def is_at_rest(self) -> bool:
        """Whether its clock waits for the player, so that a pause needs no count afterwards."""
        return not self.begun

    @property
    def over(self) -> bool:
        return self.lives <= 0 or self.is_won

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
            self.was_given_up = True
            self.last_loss = _("You ended the game.")
        elif self.waiting or not self._act(command):
            return False
        self.begun = True
        return True

    def _start_a_new_score(self) -> None:
        self.score = 0
        self.chain = 1
        self.best_chain = 1
        self.best_moment = Moment()
        self.feats_done.clear()
        self.lives = LIVES
        self.begun = False

    def tick(self) -> None:
        if self.begun and not self.waiting:
            self.ticks += 1
            self.grace = min(MOST_GRACE, self.grace + GRACE_FOR_A_SECOND * TICK)
            self._tick()

    def pay_for_a_look(self, ticks: int) -> None:
        """Take some time out of the grace, and what that lacks off the clock."""
        for _tick in range(ticks):
            if self.grace >= TICK:
                self.grace -= TICK
            else:
                self.tick()

    def earn(self, points: int) -> int:
        """Add points, multiplied by the chain, and return how many that made."""
        earned = points * self.chain
        self.score += earned
        self.best_chain = max(self.best_chain, self.chain)
        return earned

    def note_moment(self, kind: str, points: int) -> None:
        if points > self.best_moment.points:
            self.best_moment = Moment(kind, points)

    def lose_life(self, cause: str) -> None:
        self.lives -= 1
        self.chain = 1
        self.last_loss = cause

    @abstractmethod
    def _act(self, command: str) -> bool:
        """Carry out one of this game's own commands, and return whether it was allowed."""

    @abstractmethod
    def _tick(self) -> None:
        """Let `seconds_per_tick` pass."""

    @property
    @abstractmethod
    def intensity(self) -> float:
        """How loud the music's second layer is, from 0 to 1."""

    def snapshot(self) -> State:
        """Return the state to save."""
        return self.state

    @classmethod
    def upgraded(cls, state: dict[str, Any], rules_version: int) -> dict[str, Any]:
        """Make a state that was saved under one version of the rules fit the next."""
        return state

    def restore(self, state: State) -> Work[None]:
        """Go on from a saved state. Raises ValueError if the state makes no sense."""
        self.state = state
        yield 1.0


AnyArcadeGame = ArcadeGame[Any, Any]
