"""Winding a model player's game on to its best stretch, for the demo to show."""

from game.clock import TICK
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.game import AnyArcadeGame
from game.work import Work

# In seconds.
SHOWN = 28
_SCOUTED = 150

_TICKS_AT_A_TIME = 6


def _play_a_second(pilot: Autopilot) -> Work[None]:
    game = pilot.game
    for tick in range(round(1 / TICK)):
        if game.preparing:
            yield from game.preparing.rest()
        pilot.tick()
        game.tick()
        game.events.clear()
        if tick % _TICKS_AT_A_TIME == 0:
            yield 0.0


def at_its_best(kind: type[AnyArcadeGame], seed: int) -> Work[Autopilot]:
    """A seed always gives the same game, so it is played once to look, and again to get there."""
    scout = Autopilot(kind(seed), "expert")
    scores = [0]
    while len(scores) <= _SCOUTED and not scout.game.over:
        yield from _play_a_second(scout)
        scores.append(scout.game.score)
    starts = range(len(scores) - SHOWN - 1)
    best = max(starts, key=lambda start: scores[start + SHOWN] - scores[start], default=0)
    pilot = Autopilot(kind(seed), "expert")
    for _second in range(best):
        yield from _play_a_second(pilot)
    return pilot
