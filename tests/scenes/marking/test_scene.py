"""Marking a class with no terminal, through the real loop."""

import zipfile

import pygame
import pytest
from pygame import Event

from game.classroom.local import LocalComputer
from game.play import links
from game.scenes import opening
from tests import programs
from tests.classroom.marking.classes import gradebook, zipped

CLASS = {"Ada.py": programs.TOWER, "Bo.py": "print('A-C')\nprint('A-C')", "Cy.docx": "x"}
OWN = "#mark=Week%203&play=hanoi-1&play=hanoi-2"


def at(driver, link):
    opening.open_text(driver.app.scene, link)
    driver.send()
    return driver.app.scene


def drop(driver, *paths):
    driver.send(*(Event(pygame.DROPFILE, file=str(path)) for path in paths))
    driver.wait_for_marks()


def points(desk):
    return {each.hand_in.student: each.passed for each in desk.everybody}


@pytest.fixture
def hand_ins(tmp_path):
    return zipped(tmp_path / "class.zip", CLASS)


def test_the_report_is_the_same_as_from_grade(driver, tmp_path, hand_ins, backtrack):
    at(driver, OWN)
    drop(driver, hand_ins)
    assert "Full marks: 1 of 3." in driver.words()
    driver.press("way-on", "gradebook")
    zipfile.ZipFile(tmp_path / "report-Week-3.zip").extractall(tmp_path)
    link = OWN.replace("mark", "assignment")
    backtrack("grade", "--class", hand_ins, "--assignment", link, "--report", tmp_path / "cli")
    books = "report/gradebook.xlsx", "gradebook-Week-3.xlsx", "cli/gradebook.xlsx"
    first, second, third = (gradebook(tmp_path / each) for each in books)
    assert first == second == third
    assert [row["Points"] for row in first] == [2, 0, None]
    for page in "index.html", "students/01-Ada.html":
        assert (tmp_path / "report" / page).read_text() == (tmp_path / "cli" / page).read_text()


def test_a_failing_level_is_one_press_away_and_the_marks_wait(driver, hand_ins):
    desk = at(driver, OWN).desk
    drop(driver, hand_ins)
    driver.press("student-1")
    assert "Ask for the source file" in driver.words()
    driver.press("ok", "student-0")
    driver.wait_for_program()
    assert driver.app.scene.playback.fault_here
    assert desk.everybody[1].results[0].cause in driver.words().replace("\n", " ")
    driver.press("back")
    assert ("Full marks: 1 of 3." in driver.words(), desk.job) == (True, None)


def test_loose_files_may_come_first_and_another_assignment_marks_them_again(driver, tmp_path):
    desk = at(driver, "#mark").desk
    for name, text in ("a.py", "print('A-C')"), ("b.py", programs.TOWER):
        (tmp_path / name).write_text(text)
    drop(driver, tmp_path / "a.py", tmp_path / "b.py")
    driver.press("hanoi")
    driver.wait_for_marks()
    assert points(desk) == {"a": 1, "b": 10}
    (tmp_path / "own.toml").write_text('levels = ["hanoi-3"]')
    drop(driver, tmp_path / "own.toml")
    assert (points(desk), driver.app.scene.page().find("share")) == ({"a": 0, "b": 1}, None)


def test_a_bad_zip_loses_no_marks_and_marking_can_be_cancelled(driver, tmp_path, hand_ins):
    desk = at(driver, OWN).desk
    drop(driver, hand_ins)
    (tmp_path / "bad.zip").write_text("no")
    drop(driver, tmp_path / "bad.zip")
    assert ("is not a zip" in driver.words(), len(desk.report().files()) > 4) == (True, True)
    driver.press("ok")
    endless = zipped(tmp_path / "slow.zip", {"a.py": "while True: pass", "b.py": ""})
    driver.send(Event(pygame.DROPFILE, file=str(endless)))
    assert "Marked: 0 of 2" in driver.words()
    driver.press("way-on")
    assert (desk.job, "Mark again" in driver.words()) == (None, True)


def test_where_programs_cannot_be_confined_none_is_run(driver, hand_ins):
    driver.cabinet.host.computer = lambda: LocalComputer(is_confined=False)
    desk = at(driver, OWN).desk
    drop(driver, hand_ins)
    assert ("Mark in a browser" in driver.words(), desk.students) == (True, [])


def test_a_pack_becomes_an_assignment_with_a_link_and_a_handout(driver):
    host = driver.cabinet.host
    pages = []
    host.site = "https://example.org/"
    host.show_page = lambda name, html: pages.append(html.decode())
    at(driver, "#pack=Week%203&play=hanoi-2&play=hanoi-3&idea=Secret")
    driver.press("assign", "rules", "recursion-True", "task")
    driver.write("<b>")
    driver.press("ok", "ok", "share", "handout")
    link = links.parse(driver.clipboard())
    assert link._replace(levels=()) == ("Week 3", (), "<b>", False, True)
    assert [level.puzzle.par for level in link.levels] == [3, 7]
    assert all(each in pages[0] for each in ("&lt;b&gt;", "must use recursion", "example.org/#"))
    driver.press("try")
    assert (driver.app.scene.task.recursion_required, "<b>" in driver.words()) == (True, True)
