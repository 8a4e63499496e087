"""Hanoi through the real loop."""

from itertools import pairwise

import pygame
import pytest
from pygame import Event, Vector2

from game.scenes.playing.win import WinDialog
from tests.known import HANOI_3, drag_moves
from tools.driver import key_events
from tools.monkey import drawn_state


def column(driver, peg, height=0.5):
    """A point anywhere up a peg's column."""
    board = driver.app.scene.board
    return board.gesture(f"{board.state[0]}-{peg}")[1].x, board.rect.bottom - board.rect.h * height


def test_from_the_title_to_a_win_by_dragging(driver):
    driver.choose("hanoi")
    drag_moves(driver, HANOI_3)
    driver.wait(5)
    assert isinstance(driver.app.scene.dialog, WinDialog)
    assert "Perfect!" in driver.words()
    driver.press("next")
    assert driver.app.scene.game.level.id == "hanoi-middle"


def test_by_single_clicks_without_waiting_for_any_disk_to_land(driver):
    game = driver.open("hanoi").game
    for move in HANOI_3:
        driver.click(column(driver, move[0], 0.95))
        driver.click(column(driver, move[2], 0.05))
    assert (game.won, game.moves) == (True, 7)


def heights(driver, rate):
    """The disk's height every sixth of a second, which is a whole number of frames at each rate."""
    scene = driver.open("hanoi")
    driver.hold(column(driver, "A"))
    driver.move(column(driver, "C", 0.99))
    driver.settle()
    driver.frame([driver.mouse(pygame.MOUSEBUTTONUP, column(driver, "C", 0.99))], 0)
    for _sixth in range(6):
        driver.wait(1 / 6, 1 / rate)
        yield scene.board.tower.disks[0].body.at.y


def test_the_fall_is_the_same_at_any_frame_rate(start):
    slow, normal, fast = (list(heights(start(), rate)) for rate in (30, 60, 144))
    assert slow == normal == fast
    assert slow[0] > slow[1] > slow[-1] == 0


def test_a_disk_let_go_at_rest_never_rises_but_falls_bounces_and_settles(driver):
    board = driver.open("hanoi").board
    disk, beside = board.tower.disks[0], Vector2(column(driver, "B", 0.2)) + Vector2(120, 0)
    driver.hold(column(driver, "A"))
    driver.move(beside)
    driver.settle()
    path = [disk.body.at.y]
    driver.release(beside)
    while board.moving:
        driver.frame(elapsed=1 / 120)
        path.append(disk.body.at.y)
    tip, landing = board.tower.stand.tip, path.index(0)
    assert path[:landing] == sorted(path[:landing], reverse=True)
    drops = [high - low for high, low in pairwise(path[:landing]) if high < tip]
    assert drops == sorted(set(drops))
    assert 0 < max(path[landing:]) < tip / 10
    assert path[-1] == 0


@pytest.mark.parametrize(("where", "words"), [("C", "too large"), (None, "above a peg")])
def test_a_refused_disk_goes_back(driver, where, words):
    scene = driver.open("hanoi")
    drag_moves(driver, ["A-C"])
    driver.drag(column(driver, "A"), column(driver, where) if where else (-50, 5000))
    assert words in driver.words()
    driver.settle()
    assert drawn_state(scene.board) == scene.game.state == "CAA"


@pytest.mark.parametrize("mid_drag", [True, False])
@pytest.mark.parametrize(
    ("upset", "state"),
    [
        (lambda driver: driver.send(Event(pygame.WINDOWFOCUSLOST)), "CAA"),
        (lambda driver: driver.send(*key_events("Ctrl+Z")), "AAA"),
        (lambda driver: driver.send(*key_events("R")), "AAA"),
        (lambda driver: driver.send(driver.mouse(pygame.MOUSEBUTTONDOWN, (9, 9), 3)), "CAA"),
        (lambda driver: driver.resize((1000, 500)), "CAA"),
    ],
)
def test_no_disk_is_lost(driver, mid_drag, upset, state):
    scene = driver.open("hanoi")
    drag_moves(driver, ["A-C"])
    if mid_drag:
        driver.hold(column(driver, "A"))
        driver.move(column(driver, "B"))
    upset(driver)
    driver.release(column(driver, "B"))
    driver.settle()
    assert not scene.board.tower.held
    assert drawn_state(scene.board) == scene.game.state == state


def test_a_triple_click_leaves_the_disk_ready_to_move(driver):
    game = driver.open("hanoi").game
    for peg in "AAAB":
        driver.click(column(driver, peg))
    assert (game.state, game.moves) == ("BAA", 1)


def test_plus_and_minus_go_from_one_disk_to_eight(driver):
    driver.open("hanoi")
    assert "3 disks" not in driver.words()  # A campaign level has only the keys.
    driver.key("+")
    driver.press(*["more-disks"] * 7)
    assert driver.app.scene.game.puzzle.par == 255
    driver.press(*["fewer"] * 9)
    assert driver.app.scene.game.puzzle.par == 1


@pytest.mark.parametrize("code", ["hanoi:disks=1", "hanoi:disks=64", "hanoi:disks=8,pegs=4"])
def test_the_tower_fits(driver, code):
    board = driver.open(code).board
    assert all(board.rect.contains(board.spot_rect(disk.number)) for disk in board.tower.disks)
