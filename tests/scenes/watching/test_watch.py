"""Solvers on screen: speeds, the timeline, the lesson, the Temple and replays."""

import io

import pytest

from game.play.move_list import MoveList
from game.play.playback import Speed
from game.puzzles.maze.grid import RED
from game.puzzles.registry import PUZZLES
from game.scenes import places
from tests.known import drag_best_line, drag_moves


def watch(driver, level, key="V"):
    driver.open(level)
    driver.key(key)
    return driver.app.scene.playback


@pytest.mark.parametrize(
    ("level", "speed"),
    [
        ("hanoi", Speed.NORMAL),
        ("bishops", Speed.NORMAL),
        ("hanoi-8", Speed.FRAME),
        ("maze", Speed.FRAME),
    ],
)
def test_short_solutions_are_animated_and_long_ones_are_not(driver, level, speed):
    assert watch(driver, level).speed is speed


@pytest.mark.parametrize("elapsed", [1 / 144, 1 / 20])
def test_exactly_one_move_a_frame(driver, elapsed):
    playback = watch(driver, "maze")
    before = playback.position
    driver.wait(50 * elapsed, elapsed)
    assert playback.position == before + 50


def test_the_four_speeds_and_pause(driver):
    playback, made = watch(driver, "hanoi:disks=40"), []
    for speed in Speed:
        driver.press("speed", speed.name)
        before = playback.position
        driver.wait(4)
        made.append(playback.position - before)
    assert 0 < made[0] < made[1] < made[2] < made[3]
    driver.press("pause")
    paused_at = playback.position
    driver.wait(1)
    driver.press("step")
    assert playback.position == paused_at + 1


@pytest.mark.parametrize("name", PUZZLES)
def test_solve_goes_on_from_the_board_and_hands_back_without_stars(driver, name):
    game = driver.open(name).game
    drag_moves(driver, [next(game.puzzle.moves(game.state))])
    driver.press("watch", "go-on", "pause", "step")
    playback = driver.app.scene.playback
    assert playback.start == game.history[1].state
    driver.press("take-over", "take")
    assert game.state == playback.solving.probe.state != playback.start
    drag_best_line(driver)
    assert (game.won, game.stars(), driver.app.profile.progress.records) == (True, 0, {})


@pytest.mark.parametrize(
    ("level", "key", "words"),
    [
        ("maze", "V", "Goal reached in 3,335 steps."),
        ("maze", "F", "Goal reached in 6,457 steps."),
        ("maze:seed=1", "V", "No way through, after 177 steps."),
        ("bishops:width=3", "V", "This board has no solution."),
    ],
)
def test_the_solver_gives_its_verdict(driver, level, key, words):
    watch(driver, level, key)
    driver.press("speed", "NO_DELAY")
    driver.settle()
    assert words in driver.words()


@pytest.mark.parametrize("level", ["hanoi-7", "hanoi-four-pegs", "bishops", "maze"])
def test_the_timeline_is_right_at_every_point(driver, level):
    playback = watch(driver, level, "L")
    driver.key("Home")

    def seen():
        driver.settle()
        return (
            driver.words(),
            playback.solving.probe.state,
            bytes(playback.solving.probe.marks or b""),
        )

    forwards = []
    for _step in range(12):
        forwards.append(seen())
        driver.key(".")
    assert len(set(forwards)) > 4
    for expected in reversed(forwards):
        driver.key(",")
        assert seen() == expected
    driver.key("G", "9", "Enter")
    ninth = seen()
    driver.key("End")
    driver.settle()
    driver.key("G", "9", "Enter")
    assert seen() == ninth


@pytest.mark.parametrize(
    ("level", "cells"), [("bishops", {"Naive", "36"}), ("maze", {"3,335", "148", "114"})]
)
def test_the_lesson_ends_with_a_comparison(driver, level, cells):
    watch(driver, level, "L")
    driver.press("solver", "shortest")
    driver.wait_until(lambda: driver.app.scene.playback.length)
    driver.key("End")
    driver.settle()
    assert cells <= set(driver.words().split("\n"))


def test_a_presenters_clicker_steps(driver):
    playback = watch(driver, "hanoi")
    driver.key("Home", "PgDn", "PgDn", "PgDn", "PgUp")
    assert playback.position == 2


def test_the_temple_jumps_to_any_move(driver):
    driver.press("campaign", "more", "temple")
    assert "584,542,046,090 years" in driver.words()
    driver.key("G", *str(2**63), "Enter")
    assert driver.app.scene.board.state == "B" * 63 + "C"
    driver.key("End")
    assert "0 years, 0 days, 0:00" in driver.words()


def test_a_replay_stops_at_the_bad_move_with_its_reason(driver):
    game = driver.open("hanoi").game
    moves = io.BytesIO(b"A-C\n\nA-C\nA-B")
    driver.app.go(places.WatchList(game, MoveList(game.puzzle, moves)))
    driver.settle()
    assert driver.app.scene.board.state == "CAA"
    assert "Line 3, A-C: Disk 2 is too large to go on disk 1." in driver.words()


def test_a_replay_shows_the_students_own_search(driver):
    game = driver.open("maze:map=../.#/..").game
    driver.app.go(places.WatchList(game, MoveList(game.puzzle, io.BytesIO(b"E back S S E"))))
    driver.settle()
    assert "TAKEN BACK\n1\nDEPTH\n3" in driver.words()
    assert driver.app.scene.board.marks[game.puzzle.grid.cell(1, 0)] & RED


@pytest.mark.parametrize(
    ("level", "solver"), [("maze:width=101,height=101,walls=20", "flood"), ("bishops", "naive")]
)
def test_far_into_a_search_steps_back_and_forth_are_right(driver, level, solver):
    scene = driver.watch(level, solver, lesson=True)
    playback = scene.playback

    def seen():
        driver.settle()
        return driver.words(), scene.board.state, bytes(playback.solving.probe.marks or b"")

    expected = {}
    for beat in range(8100, 8111):
        scene.jump_to(0)
        driver.settle()
        scene.jump_to(beat)
        expected[beat] = seen()
    for beat in reversed(range(8100, 8110)):
        driver.key(",")
        assert seen() == expected[beat]
    for beat in range(8101, 8111):
        playback.step_forward(tracing=False)
        assert seen() == expected[beat]
    driver.key("L", ".", ".", ",", ",", ",")
    driver.settle()
    driver.key("P", "P")
    assert driver.app.scene.game.state == expected[8109][1]


def test_a_step_back_after_a_jump_and_play_at_the_end(driver):
    scene = driver.watch("hanoi-3")
    driver.press("pause")
    scene.jump_to(5)
    driver.settle()
    driver.key(",")
    driver.settle()
    assert scene.playback.position == 4
    driver.press("pause")
    driver.wait_until(lambda: scene.playback.solving.finished)
    driver.press("pause")
    driver.wait_until(lambda: scene.playback.position == 1)


def test_the_buttons_stay_put_when_the_solver_reaches_the_goal(start):
    driver = start(size=(960, 540))
    scene = driver.watch("hanoi-3")
    driver.key(".")
    before = driver.control("speed").rect
    assert driver.control("take-over").action.label == "Let me play"
    driver.key("End")
    driver.wait_until(lambda: scene.playback.solving.finished)
    assert driver.control("take-over").action.label == "Back to my game"
    assert driver.control("speed").rect == before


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
