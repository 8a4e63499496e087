"""Stars are fair both ways."""

import pytest

from tests.known import HANOI_3, drag_best_line, drag_moves
from tools.driver import key_events


@pytest.mark.parametrize("watch", ["V", "L"])
@pytest.mark.parametrize(("moves", "stars"), [(0, 3), (2, 2)])
def test_watching_leaves_the_game_as_it_was(driver, watch, moves, stars):
    game = driver.open("hanoi").game
    drag_moves(driver, HANOI_3[:moves])
    driver.key(watch, *["Enter"] * bool(moves))
    driver.wait_until(lambda: driver.app.scene.playback.position)
    driver.press("back")
    assert (driver.app.scene.game, driver.app.scene.board.state) == (game, game.state)
    drag_moves(driver, HANOI_3[moves:])
    assert driver.app.profile.record(game.level).stars == stars


@pytest.mark.parametrize(("where", "stars"), [("Home", 2), ("End", 2), (".", 0)])
def test_only_taking_over_a_solvers_moves_forfeits_the_stars(driver, where, stars):
    driver.open("hanoi")
    driver.key("A", "C", "V", "Enter", "Home", where, "P", "P")
    assert driver.app.scene.game.stars() == stars


@pytest.mark.parametrize("back", ["Ctrl+Z", "U"])
@pytest.mark.parametrize("peek", [["X", "Enter"], ["H", "H", "Enter"]])
def test_a_restart_is_no_place_to_peek_for_free(driver, peek, back):
    scene = driver.open("maze:width=20,height=5,walls=0")
    driver.key(*["Right"] * 12, "R", *peek, back)
    assert "costs it a star" in driver.words()
    driver.key("Enter")
    assert (scene.game.moves, scene.game.stars()) == (12, 2)


def test_a_held_undo_stops_at_a_restart(driver):
    scene = driver.open("hanoi")
    drag_moves(driver, HANOI_3[:5])
    down, up = key_events("Ctrl+Z")
    driver.send(down, down)
    assert scene.game.moves == 3
    driver.press("restart")
    driver.send(down, down, up)
    assert scene.game.moves == 0
    driver.send(down, down, down, up)
    assert scene.game.moves == 3


@pytest.mark.parametrize("help_key", [["H", "H", "Enter"], ["G", "Enter"]])
def test_what_the_result_promises_can_be_had(driver, help_key):
    scene = driver.open("hanoi")
    driver.key(*help_key, *"ABBA")
    drag_best_line(driver)
    driver.wait_until(lambda: scene.dialog)
    assert "A new game in 7 moves, with no help, earns three stars." in driver.words()
    driver.press("again")
    drag_best_line(driver)
    assert scene.game.stars() == 3


def test_fog_is_not_called_perfect_over_par_and_says_how_it_is_scored(driver):
    scene = driver.open("maze:map=.../...,fog=1")
    driver.key("Right", "Left", "Right", "Right", "Down")
    driver.wait_until(lambda: scene.dialog)
    assert scene.game.stars() == 3
    assert "Perfect" not in driver.words()
    assert "up to 6 earn three stars, and up to 12 earn two" in driver.words()


@pytest.mark.parametrize("keys", [["H", "H"], ["V"], ["L"], ["G"]])
@pytest.mark.parametrize("moves", [2, 8, 20])
def test_help_warns_of_a_star_that_undo_could_still_win_back(driver, keys, moves):
    game = driver.open("hanoi-3").game
    driver.key(*"ABBA" * (moves // 2), *keys)
    assert "two stars are" in driver.words()
    driver.press("stay")
    driver.key(*["Ctrl+Z"] * moves)
    drag_moves(driver, HANOI_3)
    assert driver.app.profile.record(game.level).stars == 3


def test_no_number_of_taps_on_hint_pays_for_one(driver):
    game = driver.open("hanoi-4").game
    button = driver.control("hint").rect.center
    for _tap in range(4):
        driver.double_click(button)
    assert game.stars() == 3


@pytest.mark.parametrize("key", ["V", "L", "G", "F", "X"])
def test_whatever_costs_a_star_says_so_first(driver, key):
    scene = driver.open("maze-detour")
    driver.key("Right", key)
    assert "star" in " ".join(scene.dialog.paragraphs)
    driver.press("stay")
    assert (driver.app.scene, scene.game.stars()) == (scene, 3)
    driver.key(key, "Enter")
    assert scene.game.stars() == 2


def test_watching_after_a_move_is_remembered_as_a_hint_though_no_move_follows(start):
    driver = start()
    driver.choose("hanoi-4")
    driver.key("A", "B")
    driver.wait(2)
    scene = driver.app.scene
    scene.helping.count_as_a_hint("Watch", lambda: None)
    assert driver.control("go-on").action.primary
    driver.press("go-on")
    driver.wait(2)
    assert start().choose("hanoi-4").game.stats.hinted
