"""Attract mode and the kiosk."""

import pygame
import pytest
from pygame import Event

from game.boards.exhibit import Exhibit
from game.boards.views import board_for
from game.formats import catalog
from game.puzzles.registry import PUZZLES
from game.saves.saved import Score
from game.scenes.arcade.scores import ScoresScene
from game.scenes.title import TitleScene
from game.scenes.watching.demo import DemoScene, audition, next_exhibit
from game.work import finish
from tests.known import drag_best_line, put_on_the_clipboard


@pytest.mark.parametrize("has_scores", [False, True])
def test_an_idle_title_cycles_through_the_puzzles_the_games_and_any_scores(start, home, has_scores):
    driver, stops = start((400, 300)), []
    if has_scores:
        driver.app.profile.add_score(Score("ADA", 5, 1, 1, "tide"))
    before = list(home.iterdir())
    for _stop in range(6 + has_scores):
        scene, began = driver.app.scene, driver.cabinet.audio.time
        driver.wait_until(lambda scene=scene: driver.app.scene is not scene, each=0.25)
        stops.append((scene, driver.cabinet.audio.time - began))
    (title, idled), solves, games, scores = stops[0], stops[1:6:2], stops[2:6:2], stops[6:]
    assert (type(title), round(idled), type(driver.app.scene)) == (TitleScene, 20, TitleScene)
    assert [scene.exhibit.level.puzzle.name for scene, _seconds in solves] == list(PUZZLES)
    assert all(
        scene.exhibit.solving.probe.solved and 10 <= seconds < 20 for scene, seconds in solves
    )
    assert [(scene.game.name, scene.game.score > 100) for scene, _seconds in games] == [
        ("forge", True),
        ("tide", True),
    ]
    assert [type(scene) for scene, _seconds in scores] == [ScoresScene] * has_scores
    assert list(home.iterdir()) == before


def test_levels_and_solvers_vary(driver):
    exhibits = [finish(next_exhibit(driver.cabinet, "bishops")) for _time in range(20)]
    assert len({each.level.code for each in exhibits}) > 5
    assert len({each.solving.solver.name for each in exhibits}) == 3


@pytest.mark.parametrize(
    ("after", "classic"), [("", "hanoi-5"), ("hanoi", "bishops-classic"), ("bishops", "maze-38")]
)
def test_of_the_campaign_it_shows_only_the_classics(driver, after, classic):
    exhibits = [finish(next_exhibit(driver.cabinet, after)) for _time in range(12)]
    assert {catalog.known_as(each.level).id for each in exhibits} == {"", classic}


@pytest.mark.parametrize(
    ("name", "is_shown"),
    [
        ("hanoi:disks=10", True),  # Par is a formula.
        ("hanoi:disks=11", False),  # 2,047 moves in 15 seconds are over two a frame.
        ("hanoi:disks=5,pegs=4", True),  # Par takes a search of 4^5 positions.
        ("hanoi:disks=8,pegs=4", False),  # Par takes a search of 4^8 positions.
    ],
)
def test_the_demo_passes_over_large_searches(driver, name, is_shown):
    level = catalog.find(name)
    exhibit = finish(audition(driver.cabinet, level, level.puzzle.solvers["recursive"]))
    assert bool(exhibit) == is_shown


def test_what_is_captioned_as_backtracking_backtracks(driver):
    exhibits = [finish(next_exhibit(driver.cabinet, "hanoi")) for _time in range(25)]
    searches = [each.rehearsal for each in exhibits if each.rehearsal.solver.name != "shortest"]
    assert searches
    assert all(each.stats["taken_back"] for each in searches)


def test_a_click_returns_to_the_title(driver):
    driver.press("more", "demo")
    assert driver.app.scene.exhibit.solving.solver.caption in driver.words()
    driver.click(driver.cabinet.canvas.rect.center)
    assert isinstance(driver.app.scene, TitleScene)


def test_let_me_play_takes_over_the_position_and_sets_no_record(driver, home):
    driver.press("more", "demo")
    probe = driver.app.scene.exhibit.solving.probe
    driver.wait(8)
    driver.press("take-over")
    game = driver.app.scene.game
    assert game.state == probe.state != game.puzzle.start
    driver.wait(2)
    assert not list(home.iterdir())
    drag_best_line(driver)
    assert (game.won, driver.app.profile.progress.records) == (True, {})


def test_only_ctrl_q_leaves_a_kiosk(start, tmp_path):
    driver = start(kiosk=True)
    (tmp_path / "level").write_text('puzzle = "hanoi"')
    put_on_the_clipboard(driver, "hanoi")
    driver.key("Esc", "F11", "Alt+Enter", "O", "Ctrl+V")
    driver.send(
        Event(pygame.QUIT),
        Event(pygame.WINDOWCLOSE),
        Event(pygame.DROPFILE, file=str(tmp_path / "level")),
    )
    assert (driver.cabinet.on, driver.display.fullscreen) == (True, False)
    assert (type(driver.app.scene), driver.app.scene.dialog) == (TitleScene, None)
    words = driver.words()
    for key in "C", "C", "M", "Esc", "Enter", "M":
        driver.key(key)
        driver.settle()
        words += driver.words()
    assert not [
        word
        for word in ("Quit", "Settings", "My levels", "Save", "Paste", "Export")
        if word in words
    ]
    driver.key("Ctrl+Q")
    assert not driver.cabinet.on


def test_a_deserted_kiosk_returns_to_the_demo_and_forgets_its_visitor(start, home):
    driver = start((400, 300), kiosk=True)
    driver.open("hanoi-1")
    drag_best_line(driver)
    driver.wait(58, 0.25)
    assert driver.app.profile.record(catalog.find("hanoi-1"))
    driver.wait(4, 0.25)
    assert isinstance(driver.app.scene, DemoScene)
    assert not driver.app.profile.record(catalog.find("hanoi-1"))
    assert not list(home.iterdir())


def test_a_kiosk_does_not_tell_visitors_how_to_quit(start):
    for kiosk in False, True:
        driver = start(kiosk=kiosk)
        driver.key("F1")
        assert "The Temple" in driver.words()
        assert ("Ctrl+Q" in driver.words()) is not kiosk


def test_a_solve_too_long_to_show_is_not_rehearsed_to_its_end(driver):
    level = finish(catalog.find("hanoi:disks=10").open())
    solver, board = level.puzzle.solvers["recursive"], board_for(level.puzzle, driver.cabinet)
    assert finish(Exhibit.rehearse(level, solver, board, too_many=100)).beats == 100
