"""Writing a program in the page's editor, and watching it."""

from tests import programs


def ran(tab):
    tab.until("app.scene.playback and not app.scene.runs.is_running", seconds=90)
    return tab


def write(tab, text):
    tab.page.click(".cm-content")
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.insert_text(text)
    tab.until("app.scene.source.is_stale")


def run(tab, text):
    write(tab, text)
    tab.page.keyboard.press("Control+Enter")
    tab.until("not app.scene.source.is_stale")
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
    run(tab, "import itertools\nprint('A-B')\nsum(itertools.count())").press("status")
    assert "Line 3 does not finish" in tab.words()
    assert "Solved in 3" in run(tab, "import statistics\n" + programs.TOWER).words()


def test_on_a_phone_and_from_a_file(device, tmp_path):
    tab = device(by_touch=True).open("#play=hanoi-2")
    tab.press("more", "program")
    ran(tab).press("edit")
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
