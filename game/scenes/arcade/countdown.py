"""Coming back from a pause: 3, 2, 1, without a pause becoming free time to think in.

The board shows during the count only for as long as the game's grace lasts. After the count, a
second of play is due, and pausing sooner does not save that second.
"""

import math

from game.clock import TICK, Timer
from game.play.arcade.game import AnyArcadeGame

EACH_COUNT = 0.6  # seconds
SHORTEST_PLAY = 1.0  # seconds


class Countdown:
    def __init__(self, game: AnyArcadeGame) -> None:
        self._game = game
        self._counting = Timer()
        self._hidden_for = 0.0  # seconds
        self._played_from: int | None = None  # The game's tick when play began again.

    def __bool__(self) -> bool:
        return bool(self._counting)

    @property
    def number(self) -> int:
        return math.ceil((self._counting.seconds - self._counting.elapsed) / EACH_COUNT - 1e-6)

    @property
    def hides_the_board(self) -> bool:
        return bool(self._counting) and self._counting.elapsed < self._hidden_for

    def start(self) -> None:
        """The game is paused. The count begins with the next tick."""
        game = self._game
        if self._played_from is not None and not self._counting:
            game.pay_for_a_look(round(SHORTEST_PLAY / TICK) - (game.ticks - self._played_from))
        self._played_from = None
        self._counting.start(3 * EACH_COUNT)
        self._hidden_for = self._counting.seconds - game.grace

    def stop(self) -> None:
        if self._counting:
            self._counting.stop()
            self._played_from = self._game.ticks

    def tick(self) -> bool:
        """Return whether a new number has come up."""
        before = self.number if self._counting.elapsed else None
        if not self.hides_the_board:
            self._game.grace = max(0.0, self._game.grace - TICK)
        if self._counting.tick():
            self._played_from = self._game.ticks
        return bool(self._counting) and self.number != before
