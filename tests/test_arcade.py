"""What the arcade's games share, and the run."""

import shutil
from pathlib import Path

import pygame
import pytest
from pygame import Event

from game.play.arcade.contest import SKILLS, Autopilot
from game.play.arcade.contests import CONTESTS
from game.scenes import places
from game.work import finish
from tests.known import drag_moves
from tools.model_players import measure, played

every_game = pytest.mark.parametrize("name", CONTESTS)


def begin(driver, name, seconds=0):
    driver.app.go(places.NewContest(name, 3))
    scene = driver.app.scene
    driver.wait_until(lambda: not scene.contest.waiting)
    if seconds:
        scene.steer = Autopilot(scene.contest, SKILLS["expert"]).tick
        driver.wait(seconds, 0.25)
        del scene.steer
    return scene.contest


def standing(contest):
    return contest.score, contest.chain, contest.lives, contest.stage, contest.danger


@every_game
def test_a_seed_and_its_inputs_replay_exactly_at_any_frame_rate(start, name):
    logs = []
    for rate in 20, 144:
        driver = start((320, 240))
        contest = begin(driver, name)
        driver.app.scene.steer = Autopilot(contest, SKILLS["fair"]).tick
        driver.wait_until(lambda contest=contest: contest.recording.ticks > 1200, each=1 / rate)
        twin = CONTESTS[name](3)
        finish(twin.replay(contest.recording))
        assert standing(twin) == standing(contest)
        logs.append([wish for _tick, wish in contest.recording.log[:5]])
    assert logs[0] == logs[1]


@every_game
def test_skill_pays(name):
    beginner, fair = (measure(name, skill, 3) for skill in ("beginner", "fair"))
    assert 60 <= beginner[1] <= 180
    assert fair[0] >= 1.5 * beginner[0] >= 1.5**2 * measure(name, "random", 3)[0]
    assert played(name, "expert", 0, 600).over


@every_game
@pytest.mark.parametrize(
    "pause", [lambda d: d.key("Esc"), lambda d: d.send(Event(pygame.WINDOWFOCUSLOST))]
)
def test_pausing_stops_the_clock_and_hides_the_board(driver, name, pause):
    contest = begin(driver, name, 3)
    pause(driver)
    ticks = contest.recording.ticks
    driver.wait(2)
    assert contest.recording.ticks == ticks
    assert driver.app.scene.board not in driver.app.scene.page().widgets
    driver.press("resume")
    driver.wait(2)
    assert contest.recording.ticks > ticks


@every_game
def test_a_game_survives_a_quit_ends_on_request_and_is_played_again_in_one_click(start, name):
    driver = start((400, 300))
    contest = begin(driver, name, 15)
    driver.app.shut_down()
    driver = start((400, 300))
    driver.press("continue")
    assert standing(driver.app.scene.contest) == standing(contest)
    driver.press("end")
    driver.wait_until(lambda: "Game over" in driver.words())
    driver.key("I", "A", "D", "A", "Enter")
    driver.press("again")
    assert (driver.app.scene.contest.name, driver.app.scene.contest.score) == (name, 0)
    profile = start().app.profile
    assert [(each.initials, each.points, each.table) for each in profile.progress.scores] == [
        ("ADA", contest.score, name)
    ]
    assert profile.unfinished.latest() is None


def test_relaxed_speed_is_slower_and_has_its_own_scores(driver):
    driver.press("arcade", "relaxed")
    contest = begin(driver, "tide", 10)
    assert contest.speed < played("tide", "expert", 3, 10).speed
    driver.press("pause", "end")
    driver.wait(2)
    assert [each.table for each in driver.app.profile.progress.scores] == ["tide-relaxed"]


def test_the_old_scores_and_an_old_unfinished_run_survive(start, home):
    shutil.copytree(Path(__file__).parent / "saves" / "format-1", home, dirs_exist_ok=True)
    driver = start()
    driver.press("arcade", "scores", "table-")
    assert "ADA" in driver.words()
    driver.press("table-run")
    assert "ADA" not in driver.words()
    driver.press("arcade", "run", "resume")
    run = driver.app.scene.contest
    assert (run.score, run.stage, run.seconds_left, run.game.state) == (420, 3, 61.5, "CA")
    drag_moves(driver, ["C-B", "A-C", "B-C"])
    driver.app.shut_down()
    driver = start()
    driver.press("arcade", "run")
    assert standing(driver.app.scene.contest) == standing(run)
    assert run.stage == 4


@pytest.mark.parametrize(("after", "name"), [("", "forge"), ("forge", "tide")])
def test_a_visitor_takes_over_with_a_score_of_their_own(driver, after, name):
    driver.app.go(places.Attract(after))
    driver.wait(12, 0.25)
    contest = driver.app.scene.contest
    stage, score = contest.stage, contest.score
    driver.press("take-over")
    assert (contest.name, contest.stage, contest.score, score > 0) == (name, stage, 0, True)
    assert driver.control("pause")


def play_round(driver, card=0, slip=False):
    run = driver.app.scene.contest
    driver.wait_until(lambda: run.cards and not driver.app.scene.board)
    driver.press(f"card-{card}")
    game = run.game
    if slip:
        drag_moves(driver, [next(game.puzzle.best_line(game.state))[0]])
        driver.press("undo")
    drag_moves(driver, [move for move, _state in game.puzzle.best_line(game.state)])
    return run.card


def test_a_card_pays_what_it_shows_and_best_moves_earn_boons(driver):
    run = begin(driver, "run")
    assert len({card.puzzle.name for card in run.cards}) == 3
    assert [(each.puzzle.par, each.puzzle.distance(each.puzzle.start)) for each in run.cards] == [
        (4, 4),
        (8, 8),
        (6, 6),
    ]
    assert f"+{run.cards[0].seconds} s" in driver.words()
    card = play_round(driver)
    assert run.seconds_left == pytest.approx(60 + card.seconds, abs=1)
    assert run.score == card.points + 5 * card.puzzle.par
    for _round in range(5):
        play_round(driver, 1)
    assert run.chain == 1 + run.in_a_row // 6 > 6
    assert min(run.boons.values()) >= 1
    driver.wait_until(lambda: run.cards and not driver.app.scene.board)
    driver.key("1", "H", "F")
    left = run.seconds_left
    driver.wait(3)
    assert (run.seconds_left, driver.app.scene.board.hint.move) == (
        left,
        run.game.puzzle.hint(run.game.state).move,
    )
    driver.key("N")
    assert (run.game, run.stage) == (None, 6)


def test_a_round_names_its_goal_for_as_long_as_it_lasts(driver):
    run = begin(driver, "run")
    driver.key(str([card.puzzle.name for card in run.cards].index("bishops") + 1))
    drag_moves(driver, [run.game.puzzle.hint(run.game.state).move])
    assert "No bishop may stop where an enemy sees it." in driver.words()


def test_undo_breaks_the_chain_and_loses_the_wager(driver):
    run = begin(driver, "run")
    card = play_round(driver, 2, slip=True)
    assert (run.stage, run.in_a_row, run.score) == (1, card.puzzle.par - 1, 5 * card.puzzle.par)


def test_the_recap_solves_the_round_that_beat_the_player(driver):
    run = begin(driver, "run")
    driver.key("1")
    driver.wait_until(lambda: driver.app.scene.dialog, each=0.25)
    recap = driver.app.scene.dialog._recap
    assert recap.board.state == run.game.puzzle.start
    driver.wait_until(lambda: run.game.puzzle.is_solved(recap.board.state))


def test_a_disk_that_leaves_the_hand_in_forge_is_let_go(driver):
    driver.app.go(places.NewContest("forge", 3))
    scene = driver.app.scene
    driver.key("A")
    assert scene.board.source == "A"
    scene.act("A-B")
    driver.key("Right")
    assert not scene.board.source
