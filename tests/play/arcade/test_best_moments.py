import pytest

from game.clock import TICK
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.best_moments import SHOWN, at_its_best
from game.play.arcade.registry import ARCADE_GAMES
from game.work import finish


def points_while_shown(pilot):
    game = pilot.game
    before = game.score
    for _tick in range(round(SHOWN / TICK)):
        if game.preparing:
            finish(game.preparing.rest())
        pilot.tick()
        game.tick()
    assert not game.over
    return game.score - before


@pytest.mark.parametrize("name", ["forge", "tide"])
def test_the_demo_shows_more_than_the_gentle_opening(name):
    kind = ARCADE_GAMES[name]
    opening = points_while_shown(Autopilot(kind(4), "expert"))
    assert points_while_shown(finish(at_its_best(kind, 4))) > 1.5 * opening
