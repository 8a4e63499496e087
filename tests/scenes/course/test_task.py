"""Doing exercises and assignments, through the real loop."""

import pygame
import pytest
from pygame import Event

from game.formats.ready_tasks import EXERCISES
from game.saves import export
from game.saves.profile import Profile
from game.saves.saved import Progress
from game.scenes import opening, places
from game.work import finish
from tests import programs
from tests.classroom.course import TOWER, program
from tests.web.fakes import FakeEditor


def signs(scene):
    return "".join("+" if result.passed else "x" for result in scene.check.results)


def gold(driver):
    controls = driver.app.scene.page().controls
    return [each.id for each in controls if getattr(getattr(each, "action", 0), "primary", 0)]


def gap(scene, number):
    scene.page()
    return scene.gap_listing._gap_places[number].center


def test_from_the_title_to_a_passed_exercise_that_is_saved_and_exported(start, tmp_path):
    driver = start()
    driver.press("code", "play", "line-2")
    assert gold(driver) == ["check"]
    driver.check()
    assert (signs(driver.app.scene), gold(driver)) == ("+++", ["next"])
    assert "one program solves every level" in driver.words()
    driver.press("next")
    assert "2. Two disks" in driver.words()
    driver.press("back")
    assert (gold(driver), driver.app.scene.link) == (["level-1", "play"], "#code")
    again = start()
    assert "1/15" in again.words()
    assert again.exercise("first-move").source.gaps.filled == [2]
    (tmp_path / "all.json").write_bytes(export.export(again.app.profile))
    elsewhere = Profile.in_folder(tmp_path / "elsewhere")
    finish(export.import_file(elsewhere, tmp_path / "all.json"))
    assert elsewhere.progress.exercises == ["first-move"]
    assert "print(source, target)" in elsewhere.programs.everything()[0].versions[0].text


@pytest.mark.parametrize("by_touch", [False, True])
def test_lines_are_dragged_in_swapped_and_dragged_out(driver, by_touch):
    driver.by_touch = by_touch
    scene = driver.exercise("two-disks")
    seen = []
    for line, target in (0, 2), (3, 0), (0, 0), (3, None):
        end = scene.board.rect.center if target is None else gap(scene, target)
        driver.drag(driver.control(f"line-{line}").rect.center, end)
        seen.append(scene.source.gaps.filled[:])
    assert seen == [[None, None, 0], [3, None, 0], [0, None, 3], [0, None, None]]
    driver.hold(driver.control("line-1").rect.center)
    driver.move(gap(scene, 1))
    driver.send(Event(pygame.WINDOWFOCUSLOST))
    driver.settle()
    assert scene.source.gaps.filled == [0, None, None]


def test_by_keyboard_alone(driver):
    scene = driver.exercise("two-disks")
    for line in 3, 2, 2, 0, 1:
        while scene.focus != f"line-{line}":
            driver.key("Tab")
        driver.key("Enter")
    driver.key("R")
    driver.wait_for_program()
    assert (scene.source.gaps.filled, scene.is_passed, scene.focus) == ([3, 0, 1], True, "next")


def test_a_wrong_order_plays_until_it_goes_wrong_and_a_cross_goes_there_at_once(driver):
    scene = driver.exercise("smaller-tower")
    driver.press("line-0", "line-1", "line-2", "check")
    driver.wait_for_program()
    assert (signs(scene), scene.shown, scene.board.state) == ("+xxxx", 1, "AA")
    driver.settle()
    assert "A-C: Disk 2 is too large to go on disk 1." in driver.words()
    assert (scene.board.state, scene.gap_listing.to_blame) == ("CA", 1)
    assert scene.board.refusal.move == "A-C"
    assert scene.board.variables == {"n": "2", "source": "'A'", "target": "'C'", "spare": "'B'"}
    driver.press("level-2")
    driver.wait_for_program()
    assert (scene.board.state, bool(scene.playback.fault_here)) == ("ABB", True)
    driver.check()
    assert scene.shown == 2
    driver.press("line-0")
    assert "The code has changed." in driver.words()
    assert driver.app.profile.progress.exercises == []


def test_a_search_that_goes_in_circles_is_not_watched_to_its_end(driver):
    scene = driver.exercise("mark-cells")
    driver.check()
    driver.wait(6)
    assert scene.playback.fault_here
    assert "is called again inside itself" in driver.words()


def test_hints_come_one_at_a_time(driver):
    driver.exercise("two-disks")
    driver.press("hint")
    assert ("in its way" in driver.words(), "Park" in driver.words()) == (True, False)
    driver.press("another", "another")
    assert driver.app.scene.page().find("another") is None
    driver.press("ok")
    assert "Small disk to spare" in driver.words()


def test_on_the_desktop_the_file_is_opened_and_checked_at_each_save(start):
    driver = start()
    opened = []
    driver.cabinet.host.edit_file = opened.append
    scene = driver.exercise("own-tower")
    assert gold(driver) == ["edit"]
    driver.press("edit")
    (path,) = opened
    assert path.read_text() == program("own-tower", {})
    path.write_text(program("own-tower", TOWER), "utf-16", newline="\r\n")
    driver.wait(0.3)
    driver.wait_for_program()
    assert signs(scene) == "+++++"
    driver.press("back")
    path.write_text("# Written while the game was closed")
    assert start().exercise("own-tower").source.text() == "# Written while the game was closed"


def test_typing_takes_over_from_the_lines_and_gives_way_to_them_again(driver):
    editor = driver.cabinet.host.editor = FakeEditor()
    scene = driver.exercise("first-move")
    driver.press("line-1", "type")
    assert (editor.text(), editor.folded) == (program("first-move", (1,)), 5)
    editor.replace("print(source, target)")
    driver.check()
    driver.settle()
    assert "The given lines are gone." in driver.words()
    driver.press("back")
    scene = driver.exercise("first-move")
    assert (scene.gap_listing, editor.text()) == (None, "print(source, target)")
    driver.press("more", "starter")
    assert scene.source.gaps.filled == [None]


def test_a_check_that_hangs_can_be_stopped(driver):
    editor = driver.cabinet.host.editor = FakeEditor()
    scene = driver.exercise("own-tower")
    editor.replace("while True: pass")
    driver.press("check")
    assert ("Checking…" in driver.words(), "Stop" in driver.words()) == (True, True)
    driver.press("check")
    assert (scene.is_checking, scene.check) == (False, None)


def test_hand_in_saves_one_file_that_grade_takes(driver, tmp_path, backtrack):
    opening.open_text(driver.app.scene, "#assignment=hanoi")
    driver.send()
    (tmp_path / "mine.py").write_text(programs.TOWER)
    driver.send(Event(pygame.DROPFILE, file=str(tmp_path / "mine.py")))
    driver.check()
    assert gold(driver) == ["hand-in"]
    driver.press("hand-in", "ok")
    assert "needs your name" in driver.words()
    driver.write("coding: ../Żo")
    assert "needs your name" not in driver.words()
    driver.press("ok")
    (tmp_path / "class").mkdir()
    (tmp_path / "hanoi-coding-Żo.py").rename(tmp_path / "class" / "1.py")
    code, table, _error = backtrack("grade", "--class", tmp_path / "class", "--assignment", "hanoi")
    assert (code, "coding: ../Żo  10/10" in table) == (0, True)


def test_on_a_phone_the_lines_and_the_board_take_turns(start):
    driver = start((360, 640), real_size=True)
    driver.by_touch = True
    scene = driver.exercise("first-move")
    assert "A program plays by printing" in driver.words()
    driver.press("ok", "line-0")
    driver.check()
    assert (signs(scene), gold(driver), scene.page().find("line-0")) == ("+xx", ["edit"], None)
    driver.press("edit", "line-2")
    driver.check()
    assert gold(driver) == ["next"]


def test_step_runs_a_program_that_has_not_run_and_empty_gaps_are_named(driver):
    scene = driver.exercise("two-disks")
    driver.press("step")
    driver.wait_for_program()
    assert (signs(scene), "The gaps are still empty." in driver.words()) == ("xxx", True)


def test_the_last_exercise_leads_once_to_what_the_course_has_taught(driver):
    driver.app.profile.add(Progress({}, [], exercises=list(EXERCISES)))
    for is_first in True, False:
        driver.app.go(places.Course(EXERCISES[-1]))
        driver.send()
        assert ("that is backtracking" in driver.words()) == is_first


def test_a_pass_is_celebrated_once_the_board_has_got_there(driver):
    scene = driver.exercise("two-disks")
    assert scene.shown == 1
    driver.press("line-3", "line-0", "line-1", "check")
    driver.wait_for_program()
    assert ("recursive" in driver.words(), scene.board.celebrating) == (False, False)
    driver.wait_until(lambda: scene.board.celebrating, seconds=10)
    assert scene.board.state == scene.level.puzzle.finish


def test_a_phone_on_its_side_shows_a_long_title_whole(start):
    driver = start((640, 360), language="de", real_size=True)
    driver.app.go(places.Exercise("smaller-tower"))
    driver.send()
    assert "4. Vertraue dem kleineren Turm" in driver.words()
