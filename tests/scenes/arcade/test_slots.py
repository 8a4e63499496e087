"""The player's own game, the day's and a challenge do not end each other."""

import pytest

from game.play.links import ArcadeLink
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


def test_a_second_challenge_leaves_the_first_as_it_was(driver):
    games = []
    for seed in 5, 6:
        driver.app.go(places.NewArcadeGame("tide", seed, 9000))
        games.append(play_a_little(driver))
    driver.press("tide")
    assert f"at {games[1].score:,} points.\nTo beat: 9,000" in driver.words()
    driver.app.go(places.Linked(ArcadeLink("tide", 5)))
    driver.send()
    assert (driver.app.scene.game.id, driver.app.scene.game.score) == (games[0].id, games[0].score)


def test_new_game_asks_before_it_ends_one_that_has_points(driver):
    game = begin_arcade(driver, "forge", 5)
    driver.press("pause", "new", "stay")
    assert driver.app.scene.game is game
    driver.press("pause", "new", "go-on")
    assert driver.app.scene.game.score == 0
