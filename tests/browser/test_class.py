"""The course, Check and the teacher's page, and the sandbox that they run programs in.

All that a program aims at here is the test's own server and its own browser profile.
"""

import zipfile

import pytest

from tests import programs
from tests.browser.test_loading import until_kept
from tests.browser.test_programs import write
from tests.classroom.course import RIGHT, TOWER, program
from tests.classroom.marking.classes import gradebook, zipped

ONE_DISK = "#mark=Test&play=hanoi-1"
# Any JavaScript object leads to all of the worker's own powers, so the frame has to hold them in.
JS = "import pyodide_js\njs = pyodide_js.runPython.constructor('code', 'return (0, eval)(code)')\n"


def checked(tab):
    tab.until("app.scene.check and not app.scene.is_checking", seconds=120)
    return tab.ask("[each.verdict for each in app.scene.check.results]")


def marked(tab, path):
    with tab.page.expect_file_chooser() as chooser:
        tab.press("folder" if path.is_dir() else "way-on")
    chooser.value.set_files(path)
    tab.until("app.scene.desk.everybody", seconds=200)
    first = "{m.hand_in.student: vars(m.results[0]) for m in app.scene.desk.everybody}"
    return tab.ask(f"{{k: [v['verdict'], v['detail'], v['output']] for k, v in {first}.items()}}")


def test_an_exercise_by_touch_and_offline(device):
    phone = device(by_touch=True)
    tab = phone.open()
    until_kept(tab)
    assert not tab.ask("'game.classroom.marking' in __import__('sys').modules")
    assert not [each for each in phone.requests if "reports.pack" in each]
    phone.server.failing = "/"
    tab.reload().press("code", "play", "ok")
    tab.drag(tab.place_of("line-2"), tab.point("app.scene.gap_listing._gap_places[0].center"))
    tab.press("check")
    assert checked(tab) == ["par"] * 3
    assert tab.reload().ask("app.profile.progress.exercises") == ["first-move"]


def test_a_typed_exercise_has_its_given_lines_folded(device):
    tab = device().open("#code=own-tower")
    assert tab.page.inner_text(".cm-content").startswith(
        "+ 5 given lines: disks, source, target, spare\ndef move"
    )
    tab.page.click(".folded")
    assert tab.page.inner_text(".cm-content").startswith("disks = ")
    write(tab, program("own-tower", TOWER))
    tab.page.keyboard.press("Control+Enter")
    assert checked(tab) == ["par"] * 5
    tab.until_it_says("recursive in move, to depth 7")


def test_the_slowest_exercise_passes_here_too(device):
    tab = device().open("#code=under-100")
    write(tab, program("under-100", RIGHT["under-100"]))
    tab.press("check")
    assert checked(tab) == ["par"] * 3


def test_a_class_gets_the_marks_that_grade_gives(device, tmp_path, backtrack):
    hand_ins = {
        "Ada.py": programs.QUEUE,
        "Bo.py": programs.OFF_THE_EDGE,
        "Cy.py": "print('none')",
        "Di/main.py": "import helper",
        "Di/helper.py": "import sys\nsys.exit('no way')",
        "Ed.py": "def f(): f()\nf()",
        "Fay.py": "print(",
    }
    path = zipped(tmp_path / "class.zip", hand_ins)
    laptop = device()
    tab = laptop.open("#mark=maze-shortest")
    until_kept(tab)
    tab.until_it_resolves("caches.match(settings.files['reports.pack'].path).then(Boolean)")
    laptop.server.failing = "/"
    marked(tab.reload(), path)
    with tab.page.expect_download() as download:
        tab.press("way-on")
    zipfile.ZipFile(download.value.path()).extractall(tmp_path)
    backtrack(
        "grade", "--class", path, "--assignment", "maze-shortest", "--report", tmp_path / "cli"
    )
    ours, theirs = (gradebook(tmp_path / each / "gradebook.xlsx") for each in ("report", "cli"))
    for row in *ours, *theirs:
        del row["Recursion"]  # Two Pythons may give up a few calls apart.
    assert ours == theirs
    with tab.page.expect_popup() as popup:
        tab.press("handout")
    assert "#assignment=maze-shortest" in popup.value.inner_text("body")
    popup.value.close()
    tab.press("student-0")
    tab.until("getattr(app.scene, 'playback', None) and app.scene.playback.fault_here", 60)
    assert (tab.page.is_hidden("#editor"), tab.ask("app.profile.programs.everything()")) == (
        True,
        [],
    )


def test_what_a_browser_cannot_run_is_unmarked_and_limits_hold(device, tmp_path):
    files = {
        "java.java": "class A { public static void main(String[] a) {} }",
        "thread.py": "import threading\nthreading.Thread(target=print).start()",
        "numpy_user.py": "import numpy",
        "memory.py": "x = [bytearray(2**26) for _ in range(12)]",
        "disk.py": "while True: open('f', 'w').write('x' * 2**24)",
        "flood.py": "while True: print('x' * 10**5)",
        "stays.py": "print('A-C')\nwhile True: pass",
        "leaves.py": "import os\nprint('A-C')\nos._exit(0)",
    }
    (tmp_path / "class").mkdir()
    for name, text in files.items():
        (tmp_path / "class" / name).write_text(text)
    found = marked(device().open(ONE_DISK), tmp_path / "class")
    expected = {
        "java": ("unmarked", "only Python runs in a browser"),
        "thread": ("unmarked", "no threads"),
        "numpy_user": ("unmarked", "numpy"),
        "memory": ("crashed", "512 MB"),
        "disk": ("crashed", "too many files"),
        "flood": ("timeout", "printing 32 MB"),
        "stays": ("timeout", "answer was right"),
        "leaves": ("par", ""),
    }
    for name, (verdict, words) in expected.items():
        assert (name, found[name][0], words in found[name][1]) == (name, verdict, True)


@pytest.fixture
def aimed(device, tmp_path):
    """Mark some programs, and return what each has printed."""
    laptop = device()

    def run(**texts):
        tab = laptop.open(ONE_DISK)
        until_kept(tab)
        files = {f"{name}.py": JS + text for name, text in texts.items()}
        found = marked(tab, zipped(tmp_path / "class.zip", files))
        return {
            name: output.strip() or detail for name, (_verdict, detail, output) in found.items()
        }

    return run


def attempt(code):
    return f"print('#', js({f'try {{ {code}; `reached` }} catch (error) {{ error.name }}'!r}))\n"


def test_a_program_has_no_network(aimed, server):
    address = server.address + "aimed-at"
    ways = (
        f"const x = new XMLHttpRequest(); x.open('GET', '{address}', false); x.send()",
        f"importScripts('{address}')",
    )
    later = (
        f"WorkerGlobalScope.prototype.fetch.call(self, '{address}', {{mode: 'no-cors'}})",
        f"import('{address}')",
        f"new WebSocket('{address.replace('http', 'ws')}')",
        f"new EventSource('{address}')",
    )
    text = "".join(attempt(f"Promise.resolve({each}).catch(() => 0)") for each in later)
    found = aimed(now="".join(map(attempt, ways)), later=text, waits="for n in range(10**7): pass")
    assert found["now"] == "# NetworkError\n# NetworkError"
    assert found["later"].count("#") == 4 and "TypeError" not in found["later"]
    assert [path for path in server.asked if "aimed-at" in path] == []


def test_a_program_reaches_no_storage_cache_or_service_worker(aimed):
    ways = (
        "indexedDB.open('x')",
        "caches.keys()",
        "localStorage.length",
        "navigator.serviceWorker.ready",
    )
    found = aimed(ada="print('#', js('self.origin'))\n" + "".join(map(attempt, ways)), bo="")
    assert found["ada"].startswith("# null\n# SecurityError\n")
    assert (found["ada"].count("Error"), "reached" in found["ada"]) == (4, False)


def test_nothing_is_left_from_the_program_or_the_level_before(aimed, device):
    leaves = "import os, random\nrandom.mark = 1\nopen('/mark', 'w')\njs('self.mark = 1')\n"
    looks = "import os, random\n"
    looks += "print('#', hasattr(random, 'mark'), os.path.exists('/mark'), js('typeof mark'))"
    found = aimed(a=leaves + looks, b=looks)
    assert found == {"a": "# True True number", "b": "# False False undefined"}
    tab = device().open("#assignment=Twice&play=hanoi-1&play=hanoi-1")
    once = "import os, random\nassert not (hasattr(random, 'mark') or os.path.exists('mark'))\n"
    write(tab, once + "random.mark = open('mark', 'w')\nprint('A-C')")
    tab.press("check")
    assert checked(tab) == ["par", "par"]
