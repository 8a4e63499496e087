"""The player's own game, the day's and a challenge do not end each other."""

import pytest

from game.scenes import places
from tests.known import begin_arcade, let_a_model_play


def play_a_little(driver):
    let_a_model_play(driver, 5)
    game = driver.app.scene.game
    driver.press("pause", "leave")
    return game


def test_all_three_go_on_after_a_quit(start):
    driver = start()
    own = begin_arcade(driver, "forge", 5)
    driver.press("pause", "leave", "daily", "daily-forge")
    days = play_a_little(driver)
    driver.app.go(places.NewArcadeGame("forge", 5, 9000))
    challenge = play_a_little(driver)
    ways = {
        own: ["forge", "own"],
        days: ["daily", "daily-forge"],
        challenge: ["forge", "challenge"],
    }
    for game, buttons in ways.items():
        later = start()
        later.press(*buttons)
        assert (later.app.scene.game.id, later.app.scene.game.score) == (game.id, game.score)
        assert later.app.profile.progress.scores == []


@pytest.mark.parametrize("is_a_challenge", [False, True])
def test_enter_goes_on_with_whichever_was_played_last(start, is_a_challenge):
    driver = start()
    begin_arcade(driver, "forge", 2)
    driver.press("pause", "leave", "daily", "daily-forge")
    if is_a_challenge:
        driver.app.go(places.NewArcadeGame("forge", 5))
    game = play_a_little(driver)
    later = start()
    later.key("Enter")
    assert later.app.scene.game.id == game.id
