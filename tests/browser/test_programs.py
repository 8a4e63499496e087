"""Writing a program in the page's editor, and watching it."""

import re

from tests import programs
from tests.known import SAVES


def ran(tab):
    tab.until("app.scene.playback and not app.scene.runs.is_running", seconds=90)
    return tab


def write(tab, text):
    tab.page.click(".cm-content")
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.insert_text(text)
    tab.until("app.scene.is_stale")


def run(tab, text):
    write(tab, text)
    tab.page.keyboard.press("Control+Enter")
    tab.until("not app.scene.is_stale")
    return ran(tab)


def test_writing_running_and_coming_back_offline(device):
    laptop = device()
    tab = ran(laptop.open("#write=maze-first-steps"))
    assert "Solved in" in tab.words()
    run(tab, programs.OFF_THE_EDGE).press("status")
    assert "outside its list" in tab.words()
    assert tab.page.inner_text(".running.faulty").strip().startswith("if y >= 0")
    tab.page.click(".cm-lineNumbers :text-is('16')")
    tab.until("app.scene.views.listing.current == 16")
    tab.press("more")
    tab.page.wait_for_selector("#editor", state="hidden")
    with tab.page.expect_download() as download:
        tab.press("save")
    assert download.value.path().read_text() == programs.OFF_THE_EDGE
    tab.page.evaluate("navigator.serviceWorker.ready")
    tab.page.wait_for_function("navigator.serviceWorker.controller")
    laptop.server.failing = "/"
    assert "IndexError" in ran(tab.reload()).words()


def test_a_program_that_never_ends_is_ended_and_the_next_one_runs(device):
    tab = ran(device().open("#write=hanoi-2"))
    assert "Runaway recursion" in run(tab, "def f(n):\n    f(n)\nf(1)").words()
    tab.run("import game.classroom.tracing.backstop as clock; clock.LONGEST_SILENCE = 3")
    run(tab, "import itertools\nprint('A-B')\nsum(itertools.count())").press("status")
    assert "Out of time, line 3" in tab.words()
    assert "Solved in 3" in run(tab, "import statistics\n" + programs.TOWER).words()


def test_on_a_phone_and_from_a_file(device, tmp_path):
    tab = device(by_touch=True).open("#play=hanoi-2")
    tab.press("more", "program")
    ran(tab).press("edit")
    tab.wait(0.4)
    assert tab.page.evaluate("document.activeElement.className").startswith("cm-content")
    assert tab.page.evaluate("parseFloat(editor.style.fontSize)") >= 16
    write(tab, "print('A-C')")
    tab.press("run")
    assert "Not solved" in ran(tab).words()
    assert tab.page.is_hidden("#editor")
    (tmp_path / "mine.py").write_text(programs.TOWER, "utf-16")
    with tab.page.expect_file_chooser() as chooser:
        tab.press("more", "open")
    chooser.value.set_files(tmp_path / "mine.py")
    tab.until_it_says("earlier text")
    assert "Solved in 3" in ran(tab).words()
    tab.press("more", "undo")
    assert tab.ask("app.cabinet.host.editor.text()") == "print('A-C')"


def test_enter_indents_after_a_colon_and_goes_back_after_a_break(device):
    tab = ran(device().open("#write=hanoi-2"))
    write(tab, "while True:")
    tab.page.keyboard.type("\nif 1:\nbreak\nprint()", delay=30)
    expected = "while True:\n    if 1:\n        break\n    print()"
    assert tab.ask("app.cabinet.host.editor.text()") == expected


def test_each_run_gets_a_fresh_and_whole_python(device):
    tab = ran(device().open("#write=hanoi-2"))
    spoiler = "import random, sys\nrandom.seed = 1\nsys.stdout = open(1, 'w')\n"
    user = "import doctest, random, unittest\nrandom.seed(1)\ndoctest.testmod()\n"
    deep = "from functools import cache\n@cache\ndef f(n):\n    return n and f(n - 1)\nf(900)\n"
    assert "Solved in 3" in run(tab, spoiler + programs.TOWER).words()
    assert "Solved in 3" in run(tab, user + programs.TOWER).words()
    assert re.search("Solved in 3|Too much for a browser", run(tab, deep + programs.TOWER).words())


def test_a_released_program_and_two_tabs(device):
    stored = (SAVES / "ec48d54" / "browser.json").read_text()
    once = f"location.host && !localStorage.length && Object.assign(localStorage, {stored})"
    laptop = device(script=once)
    older = ran(laptop.open("#write=maze-rubble"))
    assert "Mój labirynt ☃" in older.page.inner_text(".cm-content")
    write(ran(laptop.open("#write=maze-rubble")), "print('newer')")
    older.until_it_says("your other tab")
    assert older.page.inner_text(".cm-content") == "print('newer')"
    older.press("more", "starter")
    ran(older.reload()).press("more", "versions", "version-0")
    assert older.page.inner_text(".cm-content") == "print('newer')"


def test_run_stays_in_reach_above_a_keyboard_on_the_glass(device):
    tab = ran(device(by_touch=True).open("#write=hanoi-2"))
    tab.press("edit")
    write(tab, "print('A-C')")
    tab.page.evaluate("""() => {
      Object.defineProperty(visualViewport, "height", { value: 420 });
      visualViewport.dispatchEvent(new Event("resize"));
    }""")
    box = tab.page.locator("#editor").bounding_box()
    assert box["y"] + box["height"] == 420
    tab.page.tap("#run")
    tab.until("not app.scene.is_stale")
    assert "Not solved" in ran(tab).words()


def test_a_crash_out_of_view_is_scrolled_to_and_ctrl_s_saves(device):
    tab = ran(device(viewport={"width": 1366, "height": 768}).open("#write=hanoi-2"))
    text = "1 / 0\n" + "x = 0\n" * 80
    run(tab, text)
    tab.page.wait_for_selector(".faulty")
    tab.page.wait_for_function("document.querySelector('.cm-scroller').scrollTop < 20")
    editor, line = (tab.page.locator(each).bounding_box() for each in ("#editor", ".faulty"))
    assert editor["height"] / line["height"] > 17
    with tab.page.expect_download() as download:
        tab.page.keyboard.press("Control+s")
    assert download.value.path().read_text() == text
