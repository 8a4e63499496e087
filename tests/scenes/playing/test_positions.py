"""The map of positions, in a result and as a hint."""

import pytest
from pygame import Color

from game.boards.charts.painting import GIVEN_UP
from game.boards.charts.thread import ThreadView
from game.boards.charts.view import ChartView
from game.engine.drawing.theme import GOLD
from tests.known import HANOI_3, drag_best_line, drag_moves

ASTRAY = [*HANOI_3[:4], "B-C"]


def result(driver, level, moves=()):
    scene = driver.open(level)
    drag_moves(driver, moves)
    drag_best_line(driver)
    driver.wait_until(lambda: scene.dialog)
    driver.settle()
    return driver.control("positions")


def colour_between(driver, view, one, other):
    driver.settle()
    canvas = driver.cabinet.canvas
    middle = view.point_of(0, one).lerp(view.point_of(0, other), 0.5) * canvas.scale
    return canvas.surface.get_at((round(middle.x), round(middle.y)))


def test_the_way_is_gold_and_an_undone_move_is_red_on_the_screen(driver):
    driver.open("hanoi-2")
    drag_moves(driver, ["A-C"])
    driver.press("undo")
    drag_best_line(driver)
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.press("resize")
    view = driver.control("positions")
    assert colour_between(driver, view, "BA", "BC") == Color(GOLD)
    assert colour_between(driver, view, "AA", "CA") == Color(GIVEN_UP)
    assert (view.wrong_turn, view.marks[0].shortest) == (None, ())
    assert "Dead ends" in driver.words()


def test_dots_show_the_shortest_way_only_where_it_was_left(driver):
    (marks,) = result(driver, "hanoi-3", ASTRAY).marks
    assert marks.shortest == [("BBC", "ABC")]
    assert (len(marks.way), marks.strays, marks.wrong_turn) == (8, [], "BBC")


@pytest.mark.parametrize("means", ["ring", "button", "keys"])
def test_one_press_tries_again_from_where_the_player_turned_off(driver, means):
    view = result(driver, "hanoi-3", ASTRAY)
    scene = driver.app.scene
    if means == "ring":
        driver.click(view.point_of(0, "BBC"))
    elif means == "button":
        driver.press("retry")
    else:
        driver.key("T")
    assert (scene.game.state, scene.game.moves, scene.dialog) == ("BBC", 4, None)
    drag_moves(driver, HANOI_3[4:])
    assert (scene.game.won, scene.game.stars()) == (True, 3)


def test_pointing_shows_a_positions_board_and_arrows_go_from_dot_to_dot(driver):
    view = result(driver, "hanoi-3")
    driver.move(view.point_of(0, "BBB"))
    driver.settle()
    assert view.board.state == "BBB"
    driver.app.scene.dialog.focus = "positions"
    driver.key("Right")
    driver.settle()
    assert view.pointed[1] in view.charts[0].after["BBB"]
    assert view.point_of(*view.pointed).y == pytest.approx(view.point_of(0, "BBB").y, abs=1)


def test_a_bishops_turn_off_is_on_the_map_of_the_colour_that_moved(driver):
    puzzle = driver.open("bishops-two-colours").game.puzzle
    move = next(puzzle.best_line(puzzle.start))[0]
    view = result(driver, "bishops-two-colours", [move, "-".join(move.split("-")[::-1])])
    assert view.wrong_turn == 1
    assert sum(each.wrong_turn is not None for each in view.marks) == 1
    assert sum(len(each.way) for each in view.marks) == puzzle.par


def test_a_plain_maze_is_its_own_map(driver):
    scene = driver.open("maze:map=S..G/.##./....")
    assert not scene.page().chords.get("P")
    for move in "SSEEENN":
        scene.try_move(move)
    driver.wait_until(lambda: scene.dialog)
    driver.settle()
    view = driver.control("positions")
    assert (view.wrong_turn, "Shortest" in driver.words(), view.strays) == (0, True, [])
    driver.click(view.ring)
    assert (scene.game.moves, scene.dialog) == (0, None)


def test_a_mazes_dead_ends_and_undone_steps_are_red(driver):
    scene = driver.open("maze:map=S..G/.#.#/.###")
    for move in "S", "S", "N", "N", "E", "E", "S", "undo", "E":
        scene.undo() if move == "undo" else scene.try_move(move)
    driver.wait_until(lambda: scene.dialog)
    driver.settle()
    view = driver.control("positions")
    canvas = driver.cabinet.canvas
    for place in (0, 2), (2, 1):
        x, y = view.board.centre(scene.game.puzzle.grid.cell(*place)) * canvas.scale
        assert canvas.surface.get_at((round(x), round(y) - 8)) == Color(GIVEN_UP)


def test_the_way_on_does_not_wait_for_the_map(driver, monkeypatch):
    def never_done(view):
        while True:
            yield 0.0

    monkeypatch.setattr(ThreadView, "thread", never_done)
    monkeypatch.setattr(ThreadView, "work", lambda view, has_time: ChartView.work(view, bool))
    scene = driver.open("bishops-strangers")
    drag_best_line(driver)
    driver.wait_until(lambda: scene.dialog)
    assert scene.dialog.positions.view.is_being_laid_out
    driver.press("next")
    assert driver.app.scene.game.level.id == "bishops-rock"


def test_a_tower_whose_large_disks_never_move_begins_zoomed_in(driver):
    view = result(driver, "hanoi:disks=7,start=BBAAAAA,goal=A")
    assert (view.zoom, view.charts[0].is_folded) == (2, False)
    driver.press("further", "further")
    driver.settle()
    assert (view.zoom, view.charts[0].is_folded) == (0, True)
    assert not driver.control("further").enabled


def test_the_hint_shows_only_what_is_near_until_the_star_is_paid(driver):
    scene = driver.open("hanoi-3")
    drag_moves(driver, ["A-C"])
    driver.press("more", "positions")
    driver.settle()
    view = driver.control("positions")
    assert view.marks[0].known == {"AAA", "BAA", "CAA", "CBA"}
    assert (view.marks[0].shortest, scene.game.stars()) == ((), 3)
    driver.press("all", "stay")
    assert (view.shows_all, scene.game.stars()) == (False, 3)
    driver.press("all", "go-on")
    driver.settle()
    assert (view.marks[0].known, len(view.marks[0].shortest), scene.game.stars()) == (None, 6, 2)
