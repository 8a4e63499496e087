"""Sharing a result as text and as a picture."""

import re

import pygame
import pytest

from game import folders
from game.boards.charts.painting import PAPER
from game.saves.saved import DailyWin, Day, Record
from game.scenes import places
from tests.known import HANOI_3, drag_best_line, drag_moves


def saved_picture(driver):
    before = set(folders.downloads().glob("*.png"))
    driver.press("pass-on", "save-picture")
    (path,) = set(folders.downloads().glob("*.png")) - before
    return path.name, pygame.image.load(path)


def test_the_desktop_shares_with_no_site(driver):
    scene = driver.open("hanoi-3")
    drag_moves(driver, HANOI_3)
    driver.wait_until(lambda: scene.dialog)
    name, picture = saved_picture(driver)
    assert (re.fullmatch(r"result-[\w-]+\.png", name) is not None, picture.size) == (
        True,
        (1200, 630),
    )
    assert picture.get_at((1120, 80)) == pygame.Color(PAPER)
    driver.press("pass-on", "copy")
    assert "★★★ Towers of Hanoi · 7 moves · par 7 · 0:" in driver.clipboard()
    driver.press("pass-on", "copy-moves")
    assert driver.clipboard().split()[-7:] == HANOI_3


def begin_the_daily(driver):
    driver.app.go(places.Daily())
    driver.settle()
    driver.press("daily-hanoi")
    game = driver.app.scene.game
    return next(game.puzzle.best_line(game.state))[0]


def won_and_copied(driver):
    drag_best_line(driver)
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.press("pass-on", "copy")
    return driver.clipboard().split("\n")[1].split(" · ")


@pytest.mark.parametrize(
    ("press", "told"), [("undo", ["first try", "1 undo"]), ("restart", ["no undo"])]
)
def test_a_daily_tells_apart_players_with_three_stars(driver, press, told):
    drag_moves(driver, [begin_the_daily(driver)])
    driver.press(press)
    name, time, *rest = won_and_copied(driver)
    assert (name, rest) == ("★★★ Towers of Hanoi", told)
    assert re.fullmatch(r"\d:\d\d", time)


def test_playing_a_daily_again_does_not_improve_on_a_first_try(driver):
    drag_moves(driver, [begin_the_daily(driver)])
    driver.wait(20)
    first = won_and_copied(driver)
    driver.press("again")
    assert won_and_copied(driver) == first


def test_a_dailys_picture_shows_the_start_and_no_move(driver):
    begin_the_daily(driver)
    won_and_copied(driver)
    _name, picture = saved_picture(driver)
    right_half = picture.subsurface(640, 0, 560, 630)
    assert pygame.mask.from_threshold(right_half, PAPER, (1, 1, 1)).count() < 5000


def test_two_devices_agree_on_the_better_win():
    def day(*win):
        return Day(("a",), wins={"a": DailyWin(*win)})

    slow = day(Record(3, 9, 80), 4, True)
    practised = day(Record(3, 9, 10), 0, False)
    poor = day(Record(2, 11, 5), 0, True)
    assert slow.merged(practised) == practised.merged(slow) == slow
    assert poor.merged(practised) == practised.merged(poor) == practised
