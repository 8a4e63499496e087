"""A class's folder in, a gradebook and feedback out."""

import html
import re
import shlex
from pathlib import Path

import pytest

from game import system
from tests import programs
from tests.classroom.marking.classes import RIGHT, gradebook, lay_out

MAZE = "maze:map=.S./.#./.G."


def test_the_report(backtrack):
    name = "=1+1 & {b}"
    lay_out(
        {
            f"{name}.py": "print('<script>'); print('E E')",
            "bo.py": programs.OFF_THE_EDGE,
            "cy.py": programs.OFF_THE_EDGE,
            "di.py": programs.QUEUE,
        }
    )
    Path("task.toml").write_text(f'levels = ["{MAZE}"]\npoints = 4')
    arguments = "grade", "--class", "class", "--assignment", "task.toml", "--report", "out"
    for _again in range(2):
        assert backtrack(*arguments)[0] == 1
    rows = [
        (row["Student"], row["Points"], row["Out of"]) for row in gradebook("out/gradebook.xlsx")
    ]
    assert rows == [(name, 0, 4), ("bo", 0, 4), ("cy", 0, 4), ("di", 4, 4)]
    summary = Path("out/index.html").read_text("utf-8")
    assert summary.index("<td>2</td><td>It crashes with IndexError") < summary.index("An illegal")
    lost, crashed, *_others = (
        each.read_text("utf-8") for each in sorted(Path("out/students").iterdir())
    )
    assert ("<script>" in lost, "&lt;script&gt;" in lost, "=1+1 &amp; {b}" in lost) == (
        False,
        True,
        True,
    )
    assert ('stroke="#1f6fd6"' in lost, 'stroke="#e0202a"' in lost) == (True, True)
    assert "An illegal move" not in lost  # Its detail says the same, with the particulars.
    assert "18:  if y &gt;= 0" in crashed
    command = shlex.split(html.unescape(re.search("<pre>(backtrack play .*)</pre>", crashed)[1]))
    assert (command[2], Path(command[4]).read_text()) == (MAZE, programs.OFF_THE_EDGE)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--class nowhere --level hanoi", "no such folder"),
        ("--class class/a.py --level hanoi", "not a zip"),
        ("--class class --assignment hanio", "Did you mean hanoi?"),
        ("--class class --assignment hanoi --level hanoi", "either"),
        ("--class class --level hanoi --report class/report", "among the hand-ins"),
        ("--class class --level hanoi --report site", "would be lost"),
        ("--level hanoi", "--class"),
    ],
)
def test_bad_input_runs_nothing(backtrack, arguments, words):
    lay_out({"a.py": RIGHT, "../site/index.html": "mine"})
    code, out, errors = backtrack("grade", *arguments.split())
    assert (code, out, words in errors, "Graded" in errors) == (2, "", True, False)


def test_an_unmarked_student_gets_no_points_and_no_zero(backtrack, monkeypatch):
    lay_out({"ada.py": RIGHT, "bo.js": "console.log('A-C')"})
    monkeypatch.setenv("PATH", "")
    backtrack("grade", "--class", "class", "--assignment", "hanoi", "--report", "out")
    assert [row["Points"] for row in gradebook("out/gradebook.xlsx")] == [1, None]
    assert "not marked" in next(Path("out/students").glob("02-*")).read_text()


def report(backtrack, *more):
    return backtrack(
        "grade", *(more or ("--class", "class")), "--level", "hanoi-1", "--report", "out"
    )


def all_files():
    return {path.as_posix(): path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}


def test_the_summary_has_first_those_to_look_at_and_a_page_has_only_its_own_source(backtrack):
    copy = programs.TOWER.replace("hanoi", "towers") + "# All my own work."
    lay_out({"ada.py": RIGHT, "xi.py": programs.TOWER, "zoe.py": copy})
    report(backtrack)
    summary = Path("out/index.html").read_text("utf-8")
    assert re.findall(r'html">(\w+)<', summary) == ["xi", "zoe", "xi", "zoe", "ada"]
    page = Path("out/students/03-zoe.html").read_text("utf-8")
    assert ("# All my own work." in page, "recursive in towers, to depth 2" in page) == (True, True)
    assert not re.search(r"\bxi\b", page)


def test_only_what_the_last_report_wrote_is_replaced(backtrack):
    lay_out({"ada.py": RIGHT, "bo.py": "print('A-B')"})
    report(backtrack)
    mine = {f"out/{name}": b"mine" for name in ("notes.txt", "students/a.html", "programs/b.py")}
    for name, data in mine.items():
        Path(name).write_bytes(data)
    Path("class/bo.py").unlink()
    assert report(backtrack)[0] == 0
    ours = {f"out/{name}" for name in ("index.html", "gradebook.xlsx", "students/01-ada.html")}
    assert set(all_files()) == {*mine, *ours, "out/.report.json"}
    assert mine.items() <= all_files().items()


@pytest.mark.parametrize("given", [("--class", "out/programs"), ("out/programs/01-ada/ada.py",)])
def test_a_report_never_replaces_its_own_input(backtrack, given):
    lay_out({"ada.py": "print('A-B')"})
    report(backtrack)
    before = all_files()
    code, _out, errors = report(backtrack, *given)
    assert (code, "would be lost" in errors, all_files()) == (2, True, before)


def test_an_edited_gradebook_is_not_replaced(backtrack):
    lay_out({"ada.py": RIGHT})
    report(backtrack)
    Path("out/gradebook.xlsx").write_text("edited")
    code, _out, errors = report(backtrack)
    assert (code, "gradebook.xlsx: has been edited" in errors, "Graded" in errors) == (
        2,
        True,
        False,
    )


def test_a_report_that_fails_halfway_leaves_the_last_one_whole(backtrack, monkeypatch):
    lay_out({"ada.py": RIGHT})
    report(backtrack)
    before = all_files()
    lay_out({"ada.py": "print('A-B')", "bo.py": RIGHT})
    rename = Path.rename

    def refusing(path, target):
        if path.name.startswith("new-") and target.name == "index.html":
            raise PermissionError(13, "Permission denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refusing)
    assert (report(backtrack)[0], all_files()) == (2, before)


@pytest.mark.parametrize("more", [(), ("--unconfined",)])
def test_a_program_that_removes_its_folder_harms_no_report(backtrack, more):
    removing = "import os, shutil; shutil.rmtree(os.path.dirname(__file__), True); print('A-B')"
    lay_out({"ada.py": removing})
    assert report(backtrack, "--class", "class", *more)[0] == 1
    assert Path("out/programs/01-ada/ada.py").read_text() == removing


def test_a_name_stays_a_name_in_powershell():
    assert system.for_powershell("a $(calc) `b “c”.py") == '"a `$(calc) ``b `“c`”.py"'
    assert system.for_powershell("--program") == "--program"
