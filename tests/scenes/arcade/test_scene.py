import shutil
from random import Random

import pygame
import pytest
from pygame import Event

from game.play.arcade.autopilot import Autopilot
from game.play.arcade.registry import ARCADE_GAMES
from game.scenes import places
from tests.known import SAVES, begin_arcade, demo_of, drag_moves, standing
from tools.driver import key_events
from tools.model_players import played

every_game = pytest.mark.parametrize("name", ARCADE_GAMES)


@every_game
@pytest.mark.parametrize(
    "pause", [lambda d: d.key("Esc"), lambda d: d.send(Event(pygame.WINDOWFOCUSLOST))]
)
def test_pausing_stops_the_clock_and_hides_the_board(driver, name, pause):
    game = begin_arcade(driver, name, 3)
    pause(driver)
    ticks = game.ticks
    driver.wait(2)
    assert game.ticks == ticks
    assert driver.app.scene.board not in driver.app.scene.page().widgets
    driver.press("resume")
    counts = []
    while game.ticks == ticks:
        counts.append(driver.app.scene.countdown.number)
        driver.wait(0.1)
    assert [counts.count(number) for number in (3, 2, 1)] == pytest.approx([6, 6, 6], abs=1)


@every_game
def test_a_game_survives_a_quit_ends_on_request_and_is_played_again_in_one_click(start, name):
    driver = start((400, 300))
    game = begin_arcade(driver, name, 15)
    driver.app.shut_down()
    driver = start((400, 300))
    driver.key("Enter")
    assert standing(driver.app.scene.game) == standing(game)
    driver.press("end")
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.key("I", "A", "D", "A", "Enter")
    driver.press("again")
    assert (driver.app.scene.game.name, driver.app.scene.game.score) == (name, 0)
    profile = start().app.profile
    assert [(each.initials, each.points, each.table) for each in profile.progress.scores] == [
        ("ADA", game.score, f"{name}-v{2 if name == 'run' else 3}")
    ]
    assert profile.arcade.latest() is None


def test_relaxed_speed_is_slower_and_has_its_own_scores(driver):
    driver.press("more", "settings", "relaxed-True", "done")
    game = begin_arcade(driver, "tide", 10)
    assert game.speed < played("tide", "expert", 3, 10).speed
    driver.press("pause", "end")
    driver.wait(2)
    assert [each.table for each in driver.app.profile.progress.scores] == ["tide-v3-relaxed"]


def test_the_old_scores_and_an_old_unfinished_run_survive(start, home):
    shutil.copytree(SAVES / "format-1", home, dirs_exist_ok=True)
    driver = start()
    driver.press("more", "scores", "table-")
    assert "ADA" in driver.words()
    driver.press("table-run-v2")
    assert "ADA" not in driver.words()
    driver.press("arcade", "more", "run", "resume")
    run = driver.app.scene.game
    assert (run.score, run.stage, run.state.seconds_left, run.round.state) == (420, 3, 61.5, "CA")
    drag_moves(driver, ["C-B", "A-C", "B-C"])
    driver.app.shut_down()
    driver = start()
    driver.press("more", "run")
    assert standing(driver.app.scene.game) == standing(run)
    assert run.stage == 4


@pytest.mark.parametrize("name", ["forge", "tide"])
def test_a_visitor_takes_over_with_a_score_of_their_own(driver, name):
    driver.app.go(demo_of(name))
    game = driver.app.scene.game
    driver.wait_until(lambda: game.stage and game.score, each=0.25)
    stage, score = game.stage, game.score
    driver.press("take-over")
    assert (game.name, game.stage >= stage > 0, game.score, score > 0) == (name, True, 0, True)
    assert driver.control("pause")


def test_a_disk_that_leaves_the_hand_in_forge_is_let_go(driver):
    driver.app.go(places.NewArcadeGame("forge", 3))
    scene = driver.app.scene
    driver.key("A")
    assert scene.board.grip.source == "A"
    scene.act("A-B")
    driver.key("Right")
    assert not scene.board.grip.source


def scores(start):
    return [(each.points, each.table) for each in start().app.profile.progress.scores]


@every_game
def test_a_new_game_enters_the_score_of_the_one_it_replaces(start, name):
    driver = start((400, 300))
    old = begin_arcade(driver, name, 15)
    driver.press("pause", "new", "go-on")
    assert scores(start) == []  # Until its first move, the new game replaces nothing.
    begin_arcade(driver, name, 4)
    assert f"Its score of {old.score:,} is entered." in driver.words()
    assert scores(start) == [(old.score, f"{name}-v{2 if name == 'run' else 3}")]


def test_a_second_copy_that_overwrites_a_game_enters_its_score(start):
    one, other = start((400, 300)), start((400, 300))
    longer = begin_arcade(one, "forge", 20)
    one.app.shut_down()
    shorter = begin_arcade(other, "forge", 6)
    other.app.shut_down()
    assert longer.score > shorter.score
    assert scores(start) == [(longer.score, "forge-v3")]


def test_a_copy_that_is_behind_in_the_same_game_does_not_lose_the_others_score(start):
    one = start((400, 300))
    game = begin_arcade(one, "forge", 6)
    one.app.save()
    other = start((400, 300))
    other.key("Enter")
    assert other.app.scene.game.score == game.score
    one.app.scene.steer = Autopilot(game, "expert").tick
    one.wait(12, 0.25)
    one.app.shut_down()
    other.press("end")
    other.wait(2)
    assert game.score > other.app.scene.game.score
    assert scores(start) == [(game.score, "forge-v3")]


def test_play_again_after_taking_over_from_the_demo_loses_no_score(start):
    driver = start((400, 300))
    own = begin_arcade(driver, "forge", 15)
    driver.app.go(demo_of("forge"))
    driver.press("take-over", "pause", "end")
    driver.wait(2)
    driver.press("again")
    driver.key("A", "B")
    driver.wait(1.2)
    assert scores(start) == [(own.score, "forge-v3")]


@pytest.mark.parametrize("kiosk", [False, True])
def test_leaving_a_game_that_cannot_be_continued_enters_its_score(start, kiosk):
    driver = start((400, 300), kiosk=kiosk)
    begin_arcade(driver, "tide", 0 if kiosk else 3)
    driver.app.go(demo_of("tide"))
    driver.press("take-over")
    game = driver.app.scene.game
    driver.app.scene.steer = Autopilot(game, "expert").tick
    driver.wait(5, 0.25)
    driver.press("pause")
    assert "its score is entered" in driver.words()
    driver.press("leave")
    assert scores(start) == [(game.score, "tide-v3")]


@pytest.mark.parametrize("key", ["Space", "Enter", "Esc"])
def test_a_key_that_is_still_being_pressed_at_game_over_does_nothing(driver, key):
    game = begin_arcade(driver, "tide", 5)
    game.lives = 0
    driver.wait(1.4)
    for _press in range(20):
        driver.wait(0.15, 0.15)
        driver.send(*key_events(key))
    assert driver.app.scene.game is game
    assert "Game over" in driver.words()
    driver.wait(0.4)
    driver.send(*key_events("Enter"))
    assert driver.app.scene.game is not game


def test_a_move_cuts_the_countdown_short(driver):
    game = begin_arcade(driver, "forge", 3)
    driver.press("pause", "resume")
    ticks = game.ticks
    driver.key(*next(game.bench.moves(game.stacks))[0].split("-"))
    driver.wait(0.1)
    assert game.ticks > ticks


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["forge", "tide"])
def test_fast_clicking(start, name, seed):
    driver, random = start((320, 240)), Random(seed)
    driver.app.go(places.NewArcadeGame(name, seed))
    driver.frame()
    scene = driver.app.scene
    for _event in range(500):
        rect = scene.board.rect
        point = random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom)
        kind = random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        driver.frame([driver.mouse(kind, point)], 0.02)
    assert scene.game.ticks > 500
