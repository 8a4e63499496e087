"""Watching one's own program, through the real loop."""

import os
import time

import psutil
import pygame
import pytest
from pygame import Event

from game.classroom.starters import working as starter
from game.engine.widgets import Label
from game.scenes import opening
from game.scenes.program.scene import ProgramScene
from tests import programs
from tests.processes import ends

MAZE = "maze:map=S../.##/..G"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my {0} maze.py"


def watching(driver, file, text, level=MAZE):
    file.write_text(text)
    scene = driver.program(level, file)
    driver.key("Home")
    return scene


def lit(scene):
    return scene.views.listing.text.split("\n")[scene.views.listing.current - 1].strip()


def test_stepping_by_line_by_call_and_by_move(driver, file):
    scene = watching(driver, file, programs.TOWER, "hanoi-2")
    lines = []
    for key in "....,,":
        driver.key(key)
        lines.append(scene.views.listing.current)
    assert lines == [1, 7, 1, 2, 1, 7]
    driver.key("B", ".", ".")
    assert "hanoi(n=1, a='A', b='B', c='C')\nhanoi(n=2, a='A', b='C', c='B')" in driver.words()
    driver.key("B", ".", ".")
    driver.press("view-printed")
    assert (scene.board.state, "A -> B\nA -> C" in driver.words()) == ("BC", True)
    driver.key("Space")
    driver.settle()
    assert (scene.board.state, "Solved in 3 moves: par." in driver.words()) == ("CC", True)


def test_a_click_on_a_line_runs_to_it_and_so_do_the_keys(driver, file):
    scene = watching(driver, file, programs.TOWER, "hanoi-2")

    def click(words):
        labels = (each for each in scene.page().widgets if isinstance(each, Label))
        driver.click(next(each.rect.center for each in labels if words in each.setting.lines[0]))

    click("print")
    click("print")
    assert (lit(scene), scene.board.state) == ('print(a, "->", b)', "BA")
    while scene.focus != "code":
        driver.key("Tab")
    driver.move((1, 1))
    driver.key("Down", "Enter")
    assert (lit(scene), scene.board.state) == ("hanoi(n - 1, c, b, a)", "BC")
    driver.key("Down", "Enter")
    assert "Line 6 never runs." in driver.words()


@pytest.mark.parametrize("way", ["fault-0", "status"])
def test_one_click_goes_to_a_crash_with_its_values(driver, file, way):
    scene = watching(driver, file, programs.OFF_THE_EDGE)
    driver.press(way)
    assert lit(scene).startswith("if y >= 0")
    assert all(each in driver.words() for each in ("y=0  x=3", "outside its list", file.name))


def save(driver, file, text):
    before = driver.app.scene.playback.replay
    file.write_text(text)
    os.utime(file, (0, file.stat().st_mtime + 5))
    driver.wait(0.4)
    driver.wait_for_program()
    assert driver.app.scene.playback.replay is not before


def test_saving_runs_it_again_and_keeps_the_place_even_over_a_syntax_error(driver, file):
    scene = watching(driver, file, programs.TOWER, "hanoi-2")
    driver.key("B", "B", ".", ".")
    save(driver, file, "def (")
    assert "Syntax error, line 1" in driver.words()
    save(driver, file, "import sys\nx = 1\n" + programs.TOWER)
    assert (scene.board.state, scene.views.listing.current) == ("BC", 6)


def test_the_student_picks_the_variables(driver, file):
    scene = watching(driver, file, programs.QUEUE)
    assert "follows the program’s (i, j)" in driver.words()
    driver.press("cells", f"variable-{file.name}-y", f"variable-{file.name}-x")
    driver.wait_for_program()
    assert "follows the program’s (y, x)" in driver.words()
    driver.press("cells", "no-cells")
    driver.wait_for_program()
    driver.key("End")
    assert set(scene.board.marks) - {0, 1} and min(set(scene.board.marks) - {0, 1}) >= 16


def test_a_dropped_program_that_is_confined_needs_no_warning(driver, file, monkeypatch):
    monkeypatch.setattr(driver.app.scene.cabinet.host, "confines_programs", lambda: True)
    file.write_text(programs.QUEUE)
    driver.open(MAZE)
    driver.send(Event(pygame.DROPFILE, file=str(file)))
    driver.wait_for_program()
    assert "no sandbox" not in driver.words()
    driver.key("Esc")


def test_a_dropped_program_that_is_not_confined_runs_after_one_warning(driver, file, monkeypatch):
    monkeypatch.setattr(driver.app.scene.cabinet.host, "confines_programs", lambda: False)
    file.write_text(programs.QUEUE)
    drop = Event(pygame.DROPFILE, file=str(file))
    driver.send(drop)
    assert "open a level first" in driver.words()
    driver.open(MAZE)
    driver.key("Down")
    driver.send(drop)
    assert "no sandbox" in driver.words()
    driver.press("run")
    driver.wait_for_program()
    driver.key("Esc")
    assert driver.app.scene.game.moves == 1
    driver.send(drop)
    assert isinstance(driver.app.scene, ProgramScene)
    driver.key("Esc")


@pytest.mark.parametrize("level", ["hanoi-3", "bishops-strangers", "maze-first-steps"])
def test_the_starter_from_watch_solves_its_puzzle(driver, tmp_path, level):
    driver.watch(level)
    driver.key("Y", "S")
    driver.wait_for_program()
    puzzle = level.partition("-")[0]
    assert "Solved in" in driver.words()
    assert (tmp_path / f"{puzzle}.py").read_text() == starter(puzzle)


def test_a_link_for_writing_asks_for_a_file_and_never_carries_a_program(driver):
    opening.open_text(driver.app.scene, "#write=hanoi-2&program=print(1)")
    assert "does not know" in driver.words()
    opening.open_text(driver.app.scene, "#write=hanoi-2")
    driver.send()
    assert "Open a program" in driver.words()


@pytest.mark.skipif(not os.path.exists("/proc"), reason="looks at /proc")  # noqa: PTH110
def test_another_language_is_a_replay_and_leaving_ends_a_program(driver, tmp_path):
    script = tmp_path / "solver"
    script.write_text("#!/bin/sh\necho A-C")
    script.chmod(0o755)
    scene = driver.program("hanoi-1", script)
    driver.key("Home")
    assert "replay of what it printed" in driver.words()
    driver.key("Space")
    driver.settle()
    assert scene.board.state == "C"
    script.write_text("#!/bin/sh\nsleep 99")

    def sleepers():
        time.sleep(0.02)
        children = psutil.Process().children(recursive=True)
        return [each.pid for each in children if each.name() == "sleep"]

    driver.wait_until(sleepers)
    (sleeper,) = sleepers()
    driver.key("Esc")
    assert ends(sleeper)


@pytest.mark.parametrize("is_lesson", [False, True])
def test_on_a_projector_code_is_22_pixels_high_and_the_board_fits(start, file, is_lesson):
    driver = start((1280, 720), real_size=True)
    driver.app.preferences.change("large_text", True)
    level = "maze:width=21,height=15,seed=54"
    scene = (
        driver.watch(level, lesson=True)
        if is_lesson
        else watching(driver, file, programs.QUEUE, level)
    )
    driver.wait(0.5)
    listing = scene.lesson.listing if is_lesson else scene.views.listing
    labels = [each for each in scene.page().widgets if isinstance(each, Label)]
    code = [each.setting for each in labels if listing.rect.contains(each.rect)]
    assert len(code) > 5
    assert all(each.size >= 22 and "Mono" in each.file for each in code)
    assert not scene.board.camera.is_zoomed_in


def test_a_finished_run_begins_again(driver, file):
    scene = watching(driver, file, programs.TOWER, "hanoi-2")
    driver.key("End", "R")
    driver.wait_for_program()
    assert (scene.board.state, scene.playback.playing) == ("AA", True)


def test_standard_error_shows_among_the_printed_lines_which_scroll(driver, file):
    text = "import sys\nfor n in range(60):\n    print('# n is', n)\n"
    scene = watching(
        driver, file, text + "print('so far', file=sys.stderr)\nprint('A-C')", "hanoi-1"
    )
    driver.press("view-printed")
    assert "so far" not in driver.words().split("Printed")[1]
    driver.key("End")
    assert "# n is 59\nso far\nA-C" in driver.words()
    driver.move(scene.scrolls["printed"].rect.center)
    driver.send(Event(pygame.MOUSEWHEEL, y=50))
    assert ("# n is 0\n" in driver.words(), "# n is 59" in driver.words()) == (True, False)


def test_the_split_is_dragged(driver, file):
    scene = watching(driver, file, programs.QUEUE)
    before = scene.views.listing.rect.h
    grip = driver.control("split").rect
    driver.drag(grip.center, grip.move(0, -150).center)
    assert scene.views.listing.rect.h == pytest.approx(before - 150, abs=3)


def test_the_reader_may_scroll_away_while_it_plays(driver, file):
    scene = watching(driver, file, "for n in range(50):\n    x = n\n" + "x = 0\n" * 80, "hanoi-1")
    driver.key("Space")
    driver.move(scene.views.listing.rect.center)
    driver.send(Event(pygame.MOUSEWHEEL, y=-10))
    driver.wait(2)
    assert scene.scrolls["code"].offset == 900
    driver.key(".")
    assert scene.scrolls["code"].offset < 100


def test_the_bishops_starter_begins_small_and_never_steps_into_its_helpers(driver, file):
    scene = watching(driver, file, starter("bishops"), "bishops")
    recording = scene.playback.replay.recording
    assert [each.name for each in recording.functions if not each.is_file] == ["find"]
    assert (scene.level.puzzle.par, "given lines" in driver.words()) == (6, True)
    assert scene.playback.replay.verdict.correct and scene.playback.replay.verdict.length < 30
    driver.press("full")
    assert scene.level.puzzle.par == 36
    driver.key("Esc")


def test_the_arrows_move_a_long_timeline_by_a_hundredth_and_q_reads_the_board(driver, file):
    said = []
    driver.cabinet.host.is_read_aloud = True
    driver.cabinet.host.announce = said.append
    scene = watching(driver, file, programs.TOWER, "hanoi-6")
    scene.focus = "timeline"
    driver.key("Right", "Q")
    assert scene.playback.step == scene.playback.replay.last_step // 100 > 1
    assert said[0].startswith("Peg A, from the top: 1, 2, 3, 4, 5, 6.")


def test_standard_error_shows_as_soon_as_its_line_has_run(driver, file):
    scene = watching(driver, file, "import sys\nprint(7, file=sys.stderr)\nx = 1\ny = 2")
    replay = scene.playback.replay
    steps = (replay.next_at(0, line, 0) for line in (2, 3))
    assert [(b"7\n", True) in replay.printed_at(step, 99) for step in steps] == [False, True]
