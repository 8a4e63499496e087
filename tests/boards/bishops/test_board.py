"""The bishops through the real loop."""

import pytest

from tests.known import DUDENEY, drag_best_line, drag_moves
from tools.monkey import drawn_state


def square(board, name):
    return board.spot_rect(board.puzzle.board.named[name])


def test_dudeneys_solution_by_dragging_and_by_clicking(driver):
    scene = driver.open("bishops")
    drag_moves(driver, DUDENEY[:18])
    for move in DUDENEY[18:]:
        for name in move.split("-"):
            driver.click(square(scene.board, name).center)
    assert (scene.game.won, scene.game.stars()) == (True, 3)


def colour_at(driver, point):
    return driver.display.surface.get_at(
        [round(each * driver.cabinet.canvas.scale) for each in point]
    )


def test_a_selected_bishop_shows_where_it_may_and_may_not_go(driver):
    board = driver.open("bishops").board
    driver.click(square(board, "c1").center)
    driver.settle()
    allowed, watched = (colour_at(driver, square(board, name).center) for name in ("b2", "d2"))
    assert allowed.g > 200 > allowed.r
    assert watched.r > 3 * watched.g


def test_a_refusal_draws_the_line_from_the_enemy(driver):
    scene = driver.open("bishops")
    drag_moves(driver, ["c1-d2"])
    driver.wait(0.6)
    assert "The enemy on a5 would see it on d2." in driver.words()
    crossing = square(scene.board, "b4")
    line = [
        (crossing.x + crossing.w * share / 20, crossing.y + crossing.h * share / 20)
        for share in range(20)
    ]
    assert sum(colour_at(driver, point).r > 2 * colour_at(driver, point).g for point in line) > 4
    assert drawn_state(scene.board) == scene.game.puzzle.start


def test_a_board_with_no_solution_says_so(driver):
    driver.open("bishops:width=3")
    assert "no solution" in driver.words()


def piece_on(board, name):
    return next(each for each in board.pieces if each.square == board.puzzle.board.named[name])


def test_the_enemy_who_sees_the_square_glares_at_it(driver):
    board = driver.open("bishops").board
    drag_moves(driver, ["c1-d2"])
    driver.wait(0.3)
    glaring = {each for each in board.pieces if board.pose(each).face == "glaring"}
    assert glaring == {piece_on(board, "a5"), piece_on(board, "c1")}
    assert board.pose(piece_on(board, "c1")).glance == -1
    assert board.pose(piece_on(board, "a5")).lean < -10


def test_every_enemy_who_sees_it_glares(driver):
    board = driver.open("bishops:board=B..../...../...../...../WW..B").board
    drag_moves(driver, ["a1-c3"])
    glaring = {each for each in board.pieces if board.pose(each).face == "glaring"}
    assert glaring == {piece_on(board, name) for name in ("a5", "e1", "a1")}


@pytest.mark.parametrize("is_calm", [False, True])
def test_both_armies_cheer_at_the_end(driver, is_calm):
    driver.app.preferences.change("reduced_motion", is_calm)
    board = driver.open("bishops:board=.B./.../.../.../.W.").board
    drag_best_line(driver)
    driver.wait_until(lambda: board.cheering)
    highest = dict.fromkeys(board.pieces, 0)
    while board.cheering:
        highest = {each: max(jump, board.pose(each).jump) for each, jump in highest.items()}
        driver.frame(elapsed=0.03)
    assert [jump > 0.3 for jump in highest.values()] == [not is_calm] * 2
    assert {board.pose(each).face for each in board.pieces} == {"cheering"}


def test_a_bishop_leans_into_a_slide_and_bows_only_at_home(driver):
    scene = driver.open("bishops-strangers")
    board, puzzle = scene.board, scene.game.puzzle
    for move, _state in list(puzzle.best_line(puzzle.start))[:-1]:
        piece, poses = piece_on(board, move[:2]), []
        scene.try_move(move)
        while driver.frame():
            poses.append(board.pose(piece))
        assert poses[6].lean * (ord(move[3]) - ord(move[0])) < -4
        is_home = puzzle.goal >> piece.square + 64 * piece.side & 1
        assert any(pose.stoop for pose in poses) == is_home


@pytest.mark.parametrize(
    ("move", "words"), [("a1-b2", "cannot stop in reeds"), ("a1-e5", "blocked at c3")]
)
def test_what_reeds_do_not_allow(driver, move, words):
    driver.open("bishops:board=...../...*./..B../.*.../W....")
    drag_moves(driver, [move])
    assert words in driver.words()
