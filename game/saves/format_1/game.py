"""What the arcade's games shared under the first rules."""

from abc import ABC, abstractmethod
from typing import Any

from game.play.dice import Dice

LONGEST_CHAIN = 9  # The second rules allow no more in Forge or the run.
_TICK = 1 / 120  # seconds
_LIVES = 3
_RELAXED_PACE = 0.65


class OldGame(ABC):
    def __init__(self, name: str, seed: int, *, relaxed: bool) -> None:
        self.dice = Dice(f"{name}/{seed}")
        self.seconds_per_tick = _TICK * _RELAXED_PACE if relaxed else _TICK
        self.ticks = 0
        self.stage = 0
        self._start_a_new_score()

    def _start_a_new_score(self) -> None:
        self.score = 0
        self.chain = 1
        self.best_chain = 1
        self.lives = _LIVES
        self.begun = False

    def earn(self, points: int) -> None:
        self.score += points * self.chain
        self.best_chain = max(self.best_chain, self.chain)

    def replay(self, command: str) -> None:
        """Raises ValueError if the command was not allowed."""
        if self.lives and command == "take over":
            self._start_a_new_score()
            return
        if self.lives and command == "give up":
            self.lives = 0
        elif not (self.lives and self.act(command)):
            raise ValueError(f"{command} was not allowed")
        self.begun = True

    def tick_until(self, tick: int) -> None:
        """Raises ValueError if the game was over before then."""
        while self.ticks < tick and self.begun and self.lives:
            self.ticks += 1
            self.tick()
        if self.ticks != tick:
            raise ValueError(f"the game cannot have lasted until tick {tick}")

    @abstractmethod
    def act(self, command: str) -> bool: ...

    @abstractmethod
    def tick(self) -> None: ...

    @abstractmethod
    def second_rules_state(self) -> dict[str, Any]:
        """Return the state from which the second rules go on."""
