"""The walker is never led unseen, or lost."""

import pytest
from pygame import Vector2


@pytest.fixture
def panned(start):
    driver = start((390, 844), real_size=True)
    driver.by_touch = True
    board = driver.open("maze:width=61,height=61,walls=0").board
    driver.wait(0.3)
    board.camera.look_at((30, 30))
    driver.wait(0.3)
    return driver, board


def in_view(board, cell):
    return board.camera.view.collidepoint(board.spot_rect(cell).center)


def test_a_stray_tap_shows_the_walker_and_does_not_move_it(panned):
    driver, board = panned
    driver.click(Vector2(board.camera.view.center) + Vector2(40, 0))
    assert (driver.app.scene.game.moves, in_view(board, board.state)) == (0, True)


def test_zooming_out_and_in_again_comes_back_to_the_walker(panned):
    driver, board = panned
    driver.press(*["zoom-out"] * 9, *["zoom-in"] * 6)
    assert (board.camera.is_zoomed_in, in_view(board, board.state)) == (True, True)


def test_a_paid_hint_comes_into_view(panned):
    driver, board = panned
    driver.press("hint", "hint", "go-on")
    assert in_view(board, board.hint.focus)
    driver.press("hint")
    assert in_view(board, board.state)
