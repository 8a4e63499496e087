"""Looking at the board costs game time, and coming back from a real pause is fair."""

import pytest

from game.clock import TICK
from game.play.arcade.registry import ARCADE_GAMES
from tests.known import begin_arcade

STEP = 0.05


def shows_the_stage(driver):
    return any(each.id == "board" or "card" in each.id for each in driver.app.scene.page().controls)


def seconds_seen(driver, seconds):
    seen = 0.0
    for _step in range(round(seconds / STEP)):
        seen += STEP * shows_the_stage(driver)
        driver.wait(STEP, STEP)
    return seen


@pytest.mark.parametrize("name", ARCADE_GAMES)
def test_after_a_real_pause_the_board_shows_for_the_whole_count(driver, name):
    game = begin_arcade(driver, name, 2)
    driver.key("P")
    ticks = game.ticks
    driver.key("P")
    assert (seconds_seen(driver, 1.7), game.ticks) == (pytest.approx(1.7), ticks)


@pytest.mark.parametrize("name", ARCADE_GAMES)
def test_pausing_again_and_again_buys_three_seconds_at_most(driver, name):
    game = begin_arcade(driver, name, 2)
    driver.key("P")
    ticks = game.ticks
    seen = 0.0
    for _time in range(6):
        driver.key("P")
        seen += seconds_seen(driver, 1.7)
        driver.key("P")
    assert (game.ticks, seen) == (ticks, pytest.approx(2.9, abs=0.2))


def test_a_glance_costs_a_second(driver):
    game = begin_arcade(driver, "tide", 1)
    game.grace = 0.0
    driver.key("P")
    ticks = game.ticks
    for _time in range(3):
        driver.key("P")
        driver.wait(1.9)
        driver.key("P")
    assert (game.ticks - ticks) * TICK == pytest.approx(3, abs=0.2)


def test_one_slip_of_the_pause_key_costs_nothing(driver):
    game = begin_arcade(driver, "tide", 1)
    driver.key("P", "P")
    driver.wait(1.9)
    ticks = game.ticks
    driver.key("P")
    assert game.ticks == ticks


def test_quitting_does_not_renew_the_grace_and_playing_does(start):
    driver = start()
    game = begin_arcade(driver, "run", 5)
    game.grace = 0.0
    driver.wait(20)
    driver.app.shut_down()
    later = start()
    later.key("Enter")
    assert later.app.scene.game.grace == pytest.approx(1.0, abs=0.05)
