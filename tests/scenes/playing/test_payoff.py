import pygame
import pytest

from game.scenes.playing.win import WinDialog
from tests.known import drag_best_line, have_won, win


def won_and_begun(driver, level):
    scene = driver.open(level)
    drag_best_line(driver)
    driver.wait_until(
        lambda: scene.payoff.has_begun and not driver.app.is_changing_screen, each=0.02
    )
    return scene


def test_the_part_comes_back_in_under_two_seconds_and_stays_beside_the_result(driver):
    scene = won_and_begun(driver, "hanoi-2")
    assert (driver.words().split("\n")[-1], scene.page().controls) == ("1 of 6", [])
    driver.wait(1)
    assert scene.dialog is None
    driver.wait(0.9)
    assert (type(scene.dialog), "1 of 6" in driver.words()) == (WinDialog, True)
    assert scene.payoff.landscape.state.stars == (0, 3, 0, 0, 0, 0)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_press_skips_it(driver, by_key):
    scene = won_and_begun(driver, "hanoi-1")
    driver.key("Space") if by_key else driver.click((30, 500))
    assert isinstance(scene.dialog, WinDialog)


@pytest.mark.parametrize(("stars_before", "is_shown"), [(1, True), (3, False)])
def test_a_replay_shows_it_only_if_it_adds_something(driver, stars_before, is_shown):
    have_won(driver, ["hanoi-1"], stars_before)
    win(driver, "hanoi-1")
    assert bool(driver.app.scene.payoff) == is_shown


def test_a_place_behind_its_board_gains_light_with_its_levels(driver):
    def brightness():
        driver.open("hanoi-1")
        driver.wait(0.5)
        return sum(pygame.transform.average_color(driver.display.surface)[:3])

    before = brightness()
    have_won(driver, ["hanoi-2", "hanoi-3", "hanoi-4"])
    assert brightness() > before
