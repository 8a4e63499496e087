"""What a student types in the browser's editor is never lost."""

import json

import pytest

from game.classroom.starters import working as starter
from game.formats import catalog
from game.saves.programs import MOST_VERSIONS, Subject
from game.scenes import places
from tests.web.fakes import FakeEditor


class Tab:
    def __init__(self, driver, level):
        self.driver = driver
        self.editor = driver.cabinet.host.editor = FakeEditor()
        driver.app.go(places.WatchProgram(catalog.find(level)))
        driver.wait(0.3)

    def type(self, text):
        self.editor.replace(text)
        self.driver.wait(1.1)

    def on_offer(self):
        self.driver.press("more", "versions")
        words = self.driver.words()
        self.driver.key("Esc")
        return words


@pytest.fixture
def tab(start):
    return lambda level="maze-rubble": Tab(start((400, 300)), level)


def test_each_level_keeps_its_own_program(tab):
    tab("maze-rubble").type("rubble")
    second = tab("maze-key")
    assert second.editor.text() == "rubble"
    second.type("key")
    found = [tab(level).editor.text() for level in ("maze-rubble", "maze-key", "hanoi-3")]
    assert found == ["rubble", "key", starter("hanoi")]


def test_an_older_tab_takes_over_the_newer_text(tab):
    older = tab()
    tab().type("newer")
    older.driver.wait(1.2)
    assert (older.editor.text(), "your other tab" in older.driver.words()) == ("newer", True)


def test_a_keystroke_in_an_older_tab_loses_nothing(tab):
    older = tab()
    older.type("old")
    tab().type("a long afternoon")
    older.type("old!")
    assert "a long afternoon" in tab().on_offer()


@pytest.mark.parametrize("how", ["starter", "select all"])
def test_a_text_that_is_replaced_can_be_had_back_after_a_reload(tab, how):
    first = tab()
    first.type("my\nown\nwork")
    first.driver.press("more", "starter") if how == "starter" else first.type("x")
    first.driver.wait(1.1)
    later = tab()
    replacement = later.editor.text()
    later.driver.press("more", "versions", "version-0")
    assert later.editor.text() == "my\nown\nwork" != replacement
    later.driver.press("more", "versions", "version-0")
    assert later.editor.text() == replacement


def test_typing_makes_one_version_and_each_run_another(tab):
    one = tab()
    for text in "a", "ab", "abc":
        one.type(text)
    one.driver.key("R")
    one.type("abcd")
    versions = one.driver.app.profile.programs.versions(Subject.of(catalog.find("maze-rubble")))
    assert [each.text for each in versions] == ["abcd", "abc"]


def test_many_small_edits_do_not_push_out_different_work(driver):
    programs = driver.app.profile.programs
    level = catalog.find("maze-key")
    programs.keep(Subject.of(level), "quite\nanother\nidea")
    for number in range(50):
        programs.keep(Subject.of(level), f"same\nlines\n{number}")
    texts = [each.text for each in programs.versions(Subject.of(level))]
    assert (len(texts), texts[-1]) == (MOST_VERSIONS, "quite\nanother\nidea")


def test_a_released_text_stays_on_offer_in_every_level_of_its_puzzle(tab, home):
    drafts = {"format": 2, "by_puzzle": {}, "programs": {"maze": "from last term"}}
    (home / "drafts.json").write_text(json.dumps(drafts))
    first = tab()
    assert first.editor.text() == "from last term"
    first.type("new")
    assert "For any level\nfrom last term" in tab("maze-key").on_offer()
    assert "last term" not in tab("hanoi-3").on_offer()


def test_changed_code_is_not_called_solved_and_is_what_a_menu_lies_over(tab):
    one = tab("hanoi-2")
    one.driver.wait_for_program()
    assert "Solved in 3" in one.driver.words()
    one.type("quite_new = 1")
    words = one.driver.words()
    assert ("Solved" in words, "quite_new = 1" in words) == (False, True)
