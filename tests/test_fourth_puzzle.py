"""A puzzle added as docs/architecture.md says gets the whole game, with no other edit."""

import json
import shutil

import pytest

from game import folders
from game.boards.views import BOARDS
from game.formats import catalog
from game.puzzles.registry import PUZZLES
from game.scenes.watching.demo import next_exhibit
from game.work import finish
from tests.known import drag_best_line, drag_moves
from tests.toy import Doubling, DoublingBoard


@pytest.fixture(autouse=True)
def registered(monkeypatch, tmp_path):
    monkeypatch.setitem(PUZZLES, "doubling", Doubling)
    monkeypatch.setitem(BOARDS, "doubling", DoublingBoard)
    shutil.copytree(folders.shipped("levels"), tmp_path / "levels")
    (tmp_path / "levels" / "doubling-511.toml").write_text('puzzle = "doubling"\ntarget = 511')
    chapters = [*catalog.chapters(), catalog.Chapter("Sums", ("doubling-511",))]
    monkeypatch.setattr(folders, "shipped", lambda name: tmp_path / name)
    monkeypatch.setattr(catalog, "chapters", lambda: chapters)


@pytest.mark.parametrize("target", [2, 10, 100, 511])
def test_the_commands(backtrack, tmp_path, target):
    par = target.bit_length() + target.bit_count() - 2  # read the target in binary
    level = f"doubling:target={target}"
    assert backtrack("solve", level, "--count")[1] == f"{par}\n"
    (tmp_path / "moves").write_text(backtrack("solve", level)[1])
    assert json.loads(backtrack("verify", level, tmp_path / "moves", "--json")[1])["length"] == par


def test_it_is_listed(backtrack, driver):
    assert json.loads(backtrack("levels", "--json")[1])[86]["par"] == 16
    driver.press("campaign", "places", "night", "place-after", "doubling-511")
    assert driver.app.scene.game.level.id == "doubling-511"


def test_it_is_played_hinted_saved_and_won(start):
    driver = start()
    driver.choose("doubling")
    drag_moves(driver, ["double"])
    driver.press("hint", "hint", "go-on", "hint", "hint")
    assert "Play double." in driver.words()
    driver.app.shut_down()
    driver = start()
    driver.key("Enter")
    assert driver.app.scene.game.state == 2
    drag_best_line(driver)
    assert driver.app.profile.record(driver.app.scene.game.level).stars == 2


def test_it_has_a_lesson_and_a_demo(driver, monkeypatch):
    monkeypatch.setattr(Doubling, "in_the_demo", "doubling:target=511")
    driver.open("doubling")
    driver.key("L")
    driver.settle()
    assert {"Solved in 4 moves.", "frontier = the start"} <= set(driver.words().split("\n"))
    assert finish(next_exhibit(driver.cabinet, "maze")).level.puzzle.name == "doubling"


def test_the_arcade_leaves_it_out(driver):
    driver.press("more", "run")
    driver.wait_until(lambda: driver.app.scene.game.cards)
    assert {card.puzzle.name for card in driver.app.scene.game.cards} == {
        "hanoi",
        "bishops",
        "maze",
    }
