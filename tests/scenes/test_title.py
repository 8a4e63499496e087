import pygame
import pytest

from game.formats import catalog
from game.puzzles.registry import PUZZLES
from game.saves.profile import record_key
from game.saves.saved import Progress, Record
from tests.known import drag_best_line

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
