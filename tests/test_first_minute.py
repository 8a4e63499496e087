"""The title, the first move, and the payoff."""

import pygame
import pytest

from game.formats import catalog
from game.puzzles.registry import PUZZLES
from game.saves.profile import record_key
from game.saves.saved import Progress, Record
from game.scenes import places
from tests.known import drag_best_line, drag_moves

every_puzzle = pytest.mark.parametrize("name", PUZZLES)


@every_puzzle
def test_a_card_leads_to_the_next_level_with_nothing_to_read(driver, name):
    for level in catalog.campaign(name)[:2]:
        driver.press(name)
        scene = driver.app.scene
        assert (scene.game.level.id, scene.dialog) == (level.id, None)
        drag_best_line(driver)
        driver.press("back")


@every_puzzle
def test_the_story_is_behind_more(driver, name):
    driver.press(name, "more", "story")
    assert PUZZLES[name].story in driver.words()
    driver.press("ok")
    assert driver.control("watch").rect.top > driver.app.scene.board.rect.bottom


@every_puzzle
def test_a_win_is_celebrated_on_the_board_and_a_click_cuts_that_short(driver, name):
    scene = driver.open(catalog.campaign(name)[0].id)
    drag_best_line(driver)
    driver.wait_until(lambda: scene.board.sparks)
    driver.wait(0.6)
    assert not scene.dialog
    driver.click(scene.board.rect.center)
    assert "Perfect!" in driver.words()


@every_puzzle
def test_a_backdrop_gains_light_with_its_stars(driver, name):
    def brightness():
        driver.open(name)
        driver.wait(0.5)
        return sum(pygame.transform.average_color(driver.display.surface)[:3])

    before = brightness()
    for level in map(catalog.built_in, catalog.chapter_of(catalog.find(name)).ids):
        if level.code != name:
            driver.app.profile.add(Progress({record_key(level): Record(3, 1, 1.0)}, []))
    assert brightness() > before


def test_a_newcomer_who_opens_a_classic_is_told_the_control(driver):
    driver.choose("bishops")
    assert "Drag a bishop" in driver.words()
    drag_moves(driver, ["b1-c2"])
    assert "Drag a bishop" not in driver.words()


@pytest.mark.parametrize("calm", [False, True])
def test_the_temples_last_move_ends_the_world(driver, calm):
    driver.cabinet.reduced_motion = calm
    driver.app.go(places.Temple())
    driver.wait(0.2)
    driver.key("G", *"2^63", "Enter")
    assert driver.app.scene.board.state == "B" * 63 + "C"
    driver.key("G", *"2^64-2", "Enter", ".")
    driver.settle()
    assert "And so the world ended." in driver.words()
    assert max(driver.display.surface.get_at((60, 300))[:3]) < 20
    driver.key(",")
    driver.settle()
    assert "world ended" not in driver.words()
