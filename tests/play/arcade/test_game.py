import pytest

from game.play.arcade.autopilot import Autopilot
from game.play.arcade.game import GIVE_UP, TAKE_OVER
from game.play.arcade.registry import ARCADE_GAMES
from game.saves.arcade_state import saved_form
from tests.known import begin_arcade, standing
from tests.toy import Tapping
from tools.model_players import measure, played

every_game = pytest.mark.parametrize("name", ARCADE_GAMES)


@every_game
def test_a_game_goes_the_same_way_at_any_frame_rate(start, name):
    states = []
    for rate in 20, 144:
        driver = start((320, 240))
        game = begin_arcade(driver, name)
        pilot = Autopilot(game, "fair")

        def steer(game=game, pilot=pilot):
            if game.ticks == 600:
                states.append((standing(game), saved_form(game).state))
            pilot.tick()

        driver.app.scene.steer = steer
        driver.wait_until(lambda game=game: game.ticks > 600, each=1 / rate)
    assert states[0] == states[1]


@every_game
def test_skill_pays(name):
    beginner, fair = (measure(name, skill, 3) for skill in ("beginner", "fair"))
    assert 60 <= beginner.seconds <= 200
    assert fair.score >= 1.5 * beginner.score >= 1.5**2 * measure(name, "random", 3).score
    assert played(name, "expert", 0, 600).over


@every_game
def test_a_game_that_is_over_takes_no_command(name):
    game = ARCADE_GAMES[name](1)
    assert game.act("give up")
    assert (game.act("take over"), game.over) == (False, True)


def test_taking_over_and_giving_up():
    game = Tapping(1)
    game.best_chain = 5
    assert (game.act(TAKE_OVER), game.best_chain, game.table.rules_version) == (True, 1, 1)
    assert (game.was_given_up, game.act(GIVE_UP), game.was_given_up) == (False, True, True)
