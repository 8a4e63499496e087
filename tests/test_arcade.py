"""What the arcade's games share, and the run."""

import shutil
from pathlib import Path
from random import Random

import pygame
import pytest
from pygame import Event

from game.play.arcade.forge import moves
from game.play.arcade.game import SKILLS, Autopilot
from game.play.arcade.registry import ARCADE_GAMES
from game.scenes import places
from tests.known import drag_moves
from tools.driver import key_events
from tools.model_players import measure, played

every_game = pytest.mark.parametrize("name", ARCADE_GAMES)


def begin(driver, name, seconds=0):
    driver.app.go(places.NewArcadeGame(name, 3))
    scene = driver.app.scene
    driver.wait_until(lambda: not scene.game.waiting)
    if seconds:
        scene.steer = Autopilot(scene.game, SKILLS["expert"]).tick
        driver.wait(seconds, 0.25)
        del scene.steer
    return scene.game


def standing(game):
    return game.score, game.chain, game.lives, game.stage, game.danger


@every_game
def test_a_game_goes_the_same_way_at_any_frame_rate(start, name):
    states = []
    for rate in 20, 144:
        driver = start((320, 240))
        game = begin(driver, name)
        pilot = Autopilot(game, SKILLS["fair"])

        def steer(game=game, pilot=pilot):
            if game.ticks == 600:
                states.append((standing(game), game.state()))
            pilot.tick()

        driver.app.scene.steer = steer
        driver.wait_until(lambda game=game: game.ticks > 600, each=1 / rate)
    assert states[0] == states[1]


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
    game = begin(driver, name, 3)
    pause(driver)
    ticks = game.ticks
    driver.wait(2)
    assert game.ticks == ticks
    assert driver.app.scene.board not in driver.app.scene.page().widgets
    driver.press("resume")
    counts = []
    while game.ticks == ticks:
        counts.append(driver.app.scene.count)
        driver.wait(0.1)
    assert [counts.count(number) for number in (3, 2, 1)] == pytest.approx([6, 6, 6], abs=1)


@every_game
def test_a_game_survives_a_quit_ends_on_request_and_is_played_again_in_one_click(start, name):
    driver = start((400, 300))
    game = begin(driver, name, 15)
    driver.app.shut_down()
    driver = start((400, 300))
    driver.key("Enter")
    assert standing(driver.app.scene.game) == standing(game)
    driver.press("end")
    driver.wait_until(lambda: "Game over" in driver.words())
    driver.key("I", "A", "D", "A", "Enter")
    driver.press("again")
    assert (driver.app.scene.game.name, driver.app.scene.game.score) == (name, 0)
    profile = start().app.profile
    assert [(each.initials, each.points, each.table) for each in profile.progress.scores] == [
        ("ADA", game.score, name)
    ]
    assert profile.arcade.latest() is None


def test_relaxed_speed_is_slower_and_has_its_own_scores(driver):
    driver.press("more", "settings", "relaxed-True", "done")
    game = begin(driver, "tide", 10)
    assert game.speed < played("tide", "expert", 3, 10).speed
    driver.press("pause", "end")
    driver.wait(2)
    assert [each.table for each in driver.app.profile.progress.scores] == ["tide-relaxed"]


def test_the_old_scores_and_an_old_unfinished_run_survive(start, home):
    shutil.copytree(Path(__file__).parent / "saves" / "format-1", home, dirs_exist_ok=True)
    driver = start()
    driver.press("more", "scores", "table-")
    assert "ADA" in driver.words()
    driver.press("table-run")
    assert "ADA" not in driver.words()
    driver.press("arcade", "run", "resume")
    run = driver.app.scene.game
    assert (run.score, run.stage, run.seconds_left, run.round.state) == (420, 3, 61.5, "CA")
    drag_moves(driver, ["C-B", "A-C", "B-C"])
    driver.app.shut_down()
    driver = start()
    driver.press("run")
    assert standing(driver.app.scene.game) == standing(run)
    assert run.stage == 4


@pytest.mark.parametrize(("after", "name"), [("", "forge"), ("forge", "tide")])
def test_a_visitor_takes_over_with_a_score_of_their_own(driver, after, name):
    driver.app.go(places.Attract(after))
    driver.wait(12, 0.25)
    game = driver.app.scene.game
    stage, score = game.stage, game.score
    driver.press("take-over")
    assert (game.name, game.stage, game.score, score > 0) == (name, stage, 0, True)
    assert driver.control("pause")


def play_round(driver, card=0, slip=False):
    run = driver.app.scene.game
    driver.wait_until(lambda: run.cards and not driver.app.scene.board)
    driver.press(f"card-{card}")
    game = run.round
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
        run.round.puzzle.hint(run.round.state).move,
    )
    driver.key("N")
    assert (run.round, run.stage) == (None, 6)


def test_a_round_names_its_goal_for_as_long_as_it_lasts(driver):
    run = begin(driver, "run")
    driver.key(str([card.puzzle.name for card in run.cards].index("bishops") + 1))
    drag_moves(driver, [run.round.puzzle.hint(run.round.state).move])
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
    assert recap.board.state == run.round.puzzle.start
    driver.wait_until(lambda: run.round.puzzle.is_solved(recap.board.state))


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
    old = begin(driver, name, 15)
    driver.press("pause", "new")
    assert scores(start) == []  # Until its first move, the new game replaces nothing.
    begin(driver, name, 4)
    assert f"Its score of {old.score:,} is entered." in driver.words()
    assert scores(start) == [(old.score, name)]


def test_a_second_copy_that_overwrites_a_game_enters_its_score(start):
    one, other = start((400, 300)), start((400, 300))
    longer = begin(one, "forge", 20)
    one.app.shut_down()
    shorter = begin(other, "forge", 6)
    other.app.shut_down()
    assert longer.score > shorter.score
    assert scores(start) == [(longer.score, "forge")]


def test_a_copy_that_is_behind_in_the_same_game_does_not_lose_the_others_score(start):
    one = start((400, 300))
    game = begin(one, "forge", 6)
    one.app.save()
    other = start((400, 300))
    other.key("Enter")
    assert other.app.scene.game.score == game.score
    one.app.scene.steer = Autopilot(game, SKILLS["expert"]).tick
    one.wait(12, 0.25)
    one.app.shut_down()
    other.press("end")
    other.wait(2)
    assert game.score > other.app.scene.game.score
    assert scores(start) == [(game.score, "forge")]


def test_play_again_after_taking_over_from_the_demo_loses_no_score(start):
    driver = start((400, 300))
    own = begin(driver, "forge", 15)
    driver.app.go(places.Attract())
    driver.press("take-over", "pause", "end")
    driver.wait(2)
    driver.press("again")
    driver.key("A", "B")
    driver.wait(1.2)
    assert scores(start) == [(own.score, "forge")]


@pytest.mark.parametrize("kiosk", [False, True])
def test_leaving_a_game_that_cannot_be_continued_enters_its_score(start, kiosk):
    driver = start((400, 300), kiosk=kiosk)
    begin(driver, "tide", 0 if kiosk else 3)
    driver.app.go(places.Attract("forge"))
    driver.press("take-over")
    game = driver.app.scene.game
    driver.app.scene.steer = Autopilot(game, SKILLS["expert"]).tick
    driver.wait(5, 0.25)
    driver.press("pause")
    assert "its score is entered" in driver.words()
    driver.press("leave")
    assert scores(start) == [(game.score, "tide")]


@pytest.mark.parametrize("key", ["Space", "Enter", "Esc"])
def test_a_key_that_is_still_being_pressed_at_game_over_does_nothing(driver, key):
    game = begin(driver, "tide", 5)
    game.lives = 0
    driver.wait(1.2)
    for _press in range(20):
        driver.wait(0.15, 0.15)
        driver.send(*key_events(key))
    assert driver.app.scene.game is game
    assert "Game over" in driver.words()
    driver.wait(0.4)
    driver.send(*key_events("Enter"))
    assert driver.app.scene.game is not game


def test_a_move_cuts_the_countdown_short(driver):
    game = begin(driver, "forge", 3)
    driver.press("pause", "resume")
    ticks = game.ticks
    driver.key(*next(moves(game.stacks))[0].split("-"))
    driver.wait(0.1)
    assert game.ticks > ticks


def test_a_double_click_on_the_crane_drops_one_disk(driver):
    forge = begin(driver, "forge")
    forge.stacks = (), (), ()
    forge.drop = forge.drop._replace(size=7)
    driver.app.go(places.NewArcadeGame("forge", 3))
    scene = driver.app.scene = type(driver.app.scene)(driver.app.scene.context, forge)
    driver.double_click(driver.control("drop").rect.center)
    assert forge.is_safe
    assert scene.game.stage == 1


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


def test_a_disk_can_be_taken_while_its_drop_still_waits(driver):
    forge = begin(driver, "forge")
    scene, peg = driver.app.scene, "ABC"[forge.drop.peg]
    for command in *forge.way_to_safety(), "drop":
        assert scene.act(command)
    driver.key(peg)
    driver.wait(1.5, 0.02)
    held = scene.board.tower.held
    assert held.number == forge.stacks["ABC".index(peg)][-1]
    assert held.body.at.y == scene.board.tower.stand.lift


def test_the_runs_clock_holds_99_seconds_at_most(driver):
    run = begin(driver, "run")
    run.seconds_left = 98
    play_round(driver)
    assert run.seconds_left == pytest.approx(99, abs=0.1)
