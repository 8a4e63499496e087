"""An arcade game added as docs/architecture.md says gets the whole arcade, with no other edit."""

import pytest

from game.cli.arguments import parse
from game.play.arcade.listings import LISTINGS
from game.play.arcade.registry import ARCADE_GAMES, MODEL_PLAYERS
from game.scenes import places
from game.scenes.arcade.views import ARCADE_SCENES
from game.scenes.watching.demo import next_exhibit
from game.work import finish
from tests.toy import Tapping, TappingScene, play_tapping


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(LISTINGS, Tapping.name, Tapping.listing)
    monkeypatch.setitem(ARCADE_GAMES, Tapping.name, Tapping)
    monkeypatch.setitem(MODEL_PLAYERS, Tapping.name, play_tapping)
    monkeypatch.setitem(ARCADE_SCENES, Tapping.name, TappingScene)


def test_it_is_played_saved_continued_from_the_title_and_scored(start):
    driver = start()
    driver.press("more")
    assert "Tap Dance" in driver.words()
    driver.press("tap-dance", "tap", "tap")
    driver.app.shut_down()
    driver = start()
    driver.key("Enter")
    driver.press("resume", "tap")
    driver.wait_until(lambda: "Game over" in driver.words())
    driver.press("scores")
    assert driver.control("table-tap-dance").action.label == "Tap Dance"
    assert "1\n???\n3\n21" in driver.words()


def test_the_demo_shows_it(driver):
    driver.app.go(places.Demo(finish(next_exhibit(driver.cabinet, after="bishops"))))
    driver.wait_until(lambda: hasattr(driver.app.scene, "game"), each=0.25)
    driver.wait(3.5)
    assert (driver.app.scene.game.name, driver.app.scene.game.score > 0) == ("tap-dance", True)


def test_the_command_line_knows_it():
    assert parse(["arcade", "tap-dance"]).game == "tap-dance"
