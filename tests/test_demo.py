"""Attract mode and the kiosk."""

import pygame
from pygame import Event

from game.play import catalog
from game.puzzles import PUZZLES
from game.scenes.demo import DemoScene, choose_show
from game.scenes.scores import ScoresScene
from game.scenes.title import TitleScene
from game.work import finish
from tests.known import drag_best_line


def test_an_idle_title_cycles_through_the_puzzles_and_the_scores(start, home):
    driver, stops = start((400, 300)), []
    for _stop in range(5):
        scene, began = driver.app.scene, driver.app.audio.time
        driver.wait_until(lambda scene=scene: driver.app.scene is not scene, each=0.25)
        stops.append((scene, driver.app.audio.time - began))
    (title, idled), *solves, (scores, _seconds) = stops
    assert (type(title), round(idled), type(scores)) == (TitleScene, 20, ScoresScene)
    assert [scene.show.level.puzzle.name for scene, _seconds in solves] == list(PUZZLES)
    assert all(scene.show.run.probe.solved and 10 <= seconds <= 30 for scene, seconds in solves)
    assert isinstance(driver.app.scene, TitleScene)
    assert not list(home.iterdir())


def test_levels_and_solvers_vary(driver):
    shows = [finish(choose_show(driver.app, "maze")) for _show in range(12)]
    assert len({show.level.id for show in shows}) > 3
    assert len({show.run.solver.name for show in shows}) == 3


def test_a_click_returns_to_the_title(driver):
    driver.press("demo")
    assert driver.app.scene.show.run.solver.caption in driver.words()
    driver.click(driver.app.canvas.rect.center)
    assert isinstance(driver.app.scene, TitleScene)


def test_let_me_play_takes_over_the_position_and_writes_nothing(driver, home):
    driver.press("demo")
    run = driver.app.scene.show.run
    driver.wait(8)
    driver.press("take-over")
    game = driver.app.scene.game
    assert game.state == run.state != game.puzzle.start
    drag_best_line(driver)
    assert (game.won, list(home.iterdir())) == (True, [])


def test_only_ctrl_q_leaves_a_kiosk(start, tmp_path):
    driver = start(kiosk=True)
    (tmp_path / "level").write_text('puzzle = "hanoi"')
    driver.display.copy("hanoi")
    driver.key("Esc", "F11", "Alt+Enter", "O", "Ctrl+V")
    driver.send(
        Event(pygame.QUIT),
        Event(pygame.WINDOWCLOSE),
        Event(pygame.DROPFILE, file=str(tmp_path / "level")),
    )
    assert (driver.app.running, driver.display.fullscreen) == (True, False)
    assert (type(driver.app.scene), driver.app.scene.dialog) == (TitleScene, None)
    words = driver.words()
    for button in "campaign", "custom", "play", "ok", "more":
        driver.press(button)
        driver.settle()
        words += driver.words()
    assert not [
        word for word in ("Quit", "Settings", "My levels", "Save", "Paste") if word in words
    ]
    driver.key("Ctrl+Q")
    assert not driver.app.running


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
        assert "Ctrl+Z" in driver.words()
        assert ("Ctrl+Q" in driver.words()) is not kiosk
