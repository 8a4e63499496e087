"""A class's folder in, a gradebook and feedback out."""

import html
import json
import re
import shlex
import shutil
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.classroom.marking import hand_ins
from tests import programs

RIGHT = "print('A-C')"
MAZE = "maze:map=.S./.#./.G."
JAVA = """package school;
public class Main {
    public static void main(String[] words) {
        System.out.println(new String[] {Peg.MOVE}[INDEX]); // Grüße
    }
}"""
C = """#include <stdio.h>
#include "peg.h"
void main() {
    volatile char *nowhere = 0;
    if (CRASHES) *nowhere = 1;
    fprintf(stderr, "working");
    printf("%s\\n", move());
}"""


@pytest.fixture(autouse=True)
def classroom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lay_out(files):
    for name, text in files.items():
        path = Path("class", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return Path(path)


@pytest.fixture
def grade(backtrack):
    def run(given="class", level="hanoi-1", *more):
        _code, out, _errors = backtrack(
            "grade", "--class", given, "--level", level, "--json", *more
        )
        return {row["student"]: row for row in json.loads(out)}

    return run


def verdicts(rows):
    return {student: row["verdict"] for student, row in rows.items()}


def test_every_student_gets_a_row_and_nothing_is_written_into_the_hand_ins(grade):
    lay_out(
        {
            "ada.py": RIGHT,
            "bo/a_helper.py": "def move(): return 'A-C'\ndef read(): return input()",
            "bo/run.py": "import a_helper\nprint(a_helper.move())",
            "bo/test_it.py": "input(); print('nothing')",
            "Cé Ż/src/go.py": "open(__file__ + '.log', 'w'); print(open('data/move').read())",
            "Cé Ż/data/move": "A-C",
            "di/README.txt": "Sorry.",
            "ed/moves.txt": "A-C",
            "fay.docx": b"PK",
            "gus.py.txt": RIGHT + "; input('Press Enter to exit')",
            "hal/a.py": "print()",
            "hal/b.py": RIGHT,
            ".DS_Store": "",
        }
    )
    before = sorted(Path("class").rglob("*"))
    rows = grade()
    assert {student: row["passed"] for student, row in rows.items()} == {
        "ada": True,
        "bo": True,
        "Cé Ż": True,
        "di": False,
        "ed": True,
        "fay": False,
        "gus": True,
        "hal": False,
    }
    assert "a.py was marked, and not b.py" in rows["hal"]["detail"]
    assert (rows["di"]["verdict"], sorted(Path("class").rglob("*"))) == ("missing", before)


def test_a_student_marks_a_program_with_its_files_beside_it(backtrack):
    lay_out({"go.py": "import peg", "peg.py": "print(open('move.txt').read())", "move.txt": "A-C"})
    assert backtrack("grade", "class/go.py", "--level", "hanoi-1")[0] == 0


@pytest.mark.thorough
@pytest.mark.skipif(not all(map(shutil.which, ("javac", "gcc", "g++", "node"))), reason="compilers")
def test_the_other_languages(grade):
    peg = {"peg.h": "char *move();", "peg.c": 'char *move() { return "A-C"; }'}
    pegs = 'package school; class Peg { static String MOVE = "A-C"; }'
    files = {
        "cpp.cpp": '#include <iostream>\nint main() { std::cout << "A-C"; }',
        "js.js": "console.log('A-C')",
        "js-crash.js": "\nnull.move",
        "uncompiled.c": "int main() {\n  return 0\n}",
    }
    for suffix, number in ("", "0"), ("-crash", "1"):
        files[f"java{suffix}/homework 3.java"] = JAVA.replace("INDEX", number).encode("cp1252")
        files[f"java{suffix}/Peg.java"] = pegs
        files |= {f"c{suffix}/{name}": text for name, text in peg.items()}
        files[f"c{suffix}/towers.c"] = C.replace("CRASHES", number)
    lay_out(files)
    rows = grade("class", "hanoi-1", "--timeout", "30")
    assert [name for name, row in rows.items() if row["passed"]] == ["c", "cpp", "java", "js"]
    assert "exit status" in rows["c"]["detail"]
    assert "towers.c, line 5: Segmentation" in rows["c-crash"]["detail"]
    assert "homework 3.java, line 4: ArrayIndexOutOf" in rows["java-crash"]["detail"]
    assert "js-crash.js, line 2: TypeError" in rows["js-crash"]["detail"]
    assert "uncompiled.c:2" in rows["uncompiled"]["detail"]


def test_a_missing_compiler_is_said_once_and_python_need_not_be_on_path(backtrack, monkeypatch):
    lay_out({"a.java": JAVA, "b.java": JAVA, "c.py": RIGHT})
    monkeypatch.setenv("PATH", "")
    _code, out, errors = backtrack("grade", "--class", "class", "--level", "hanoi-1", "--json")
    assert [row["passed"] for row in json.loads(out)] == [None, None, True]
    assert errors.count("no javac") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="the stub is a shell script")
def test_a_python_that_only_prints_a_message_is_passed_over(grade, monkeypatch, tmp_path):
    (tmp_path / "python3").write_text("#!/bin/sh\necho Python was not found; exit 49")
    (tmp_path / "python3").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    lay_out({"ada.py": f"#!/usr/bin/python2\n{RIGHT}"})
    assert grade()["ada"]["passed"]


def test_zips_as_moodle_and_canvas_make_them(grade):
    inner = zipped("inner.zip", {"project/main.py": RIGHT}).read_bytes()
    moodle = {
        "Ada L_11_assignsubmission_file_/a.py": RIGHT,
        "Ada L_11_assignsubmission_onlinetext_/onlinetext.html": "Hello",
        "Bo M_12_assignsubmission_file/work.zip": inner,
        "Cy N_13_assignsubmission_file_/work.zip": "cut short",
    }
    assert list(verdicts(grade(zipped("m.zip", moodle))).values()) == ["par", "par", "missing"]
    canvas = {
        "lada_1001_5001_main-1.py": "import peg",
        "lada_1001_5002_peg.py": RIGHT,
        "mbo_LATE_1002_5003_main.py": "print('A-B')",
    }
    assert verdicts(grade(zipped("c.zip", canvas))) == {
        "lada_1001": "par",
        "mbo_LATE_1002": "unfinished",
    }
    wrapped = {"week 3/ada.py": RIGHT, "week 3/bo.py": RIGHT, "__MACOSX/week 3/._ada.py": ""}
    assert list(grade(zipped("w.zip", wrapped))) == ["ada", "bo"]


def test_a_zip_stays_in_its_scratch_folder_and_within_its_limits(backtrack, tmp_path, monkeypatch):
    scratch = tmp_path / "a" / "b"
    scratch.mkdir(parents=True)
    names = "../../up.py", str(tmp_path / "absolute.py"), "..\\..\\windows.py"
    hand_ins.collect(zipped("odd.zip", dict.fromkeys(names, RIGHT)), scratch)
    assert [each for each in tmp_path.rglob("*.py") if scratch not in each.parents] == []
    monkeypatch.setattr(hand_ins, "FOR_A_CLASS", hand_ins.Limit(files=9, megabytes=1))
    zipped("large.zip", {"ada.py": " " * 2**20 + RIGHT})
    code, _out, errors = backtrack("grade", "--class", "large.zip", "--level", "hanoi-1")
    assert (code, "9 files and 1 MB" in errors) == (2, True)


def cells(path):
    """Return the gradebook's rows, read with nothing of the library that wrote it."""
    with zipfile.ZipFile(path) as book:
        strings, sheet = (
            ElementTree.fromstring(book.read(f"xl/{name}.xml"))
            for name in ("sharedStrings", "worksheets/sheet1")
        )
    texts = ["".join(each.itertext()) for each in strings]
    assert sheet.find(".//{*}f") is None  # That would be a formula.
    return [
        [texts[int(cell[0].text)] if cell.get("t") == "s" else float(cell[0].text) for cell in row]
        for row in sheet.iterfind(".//{*}row")
    ]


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
    rows = cells("out/gradebook.xlsx")
    assert [row[:3] for row in rows[1:]] == [[name, 0, 4], ["bo", 0, 4], ["cy", 0, 4], ["di", 4, 4]]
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
    with zipfile.ZipFile("out/gradebook.xlsx") as book:
        sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    filled = {cell.get("r") for cell in sheet.iterfind(".//{*}c")}
    assert ("B2" in filled, "B3" in filled) == (True, False)
    assert "not marked" in next(Path("out/students").glob("02-*")).read_text()


def test_a_late_file_from_canvas_belongs_to_the_same_student(grade):
    files = {"ada_1234_5001_main.py": "import helper", "ada_LATE_1234_5002_helper.py": RIGHT}
    zipped("canvas.zip", files)
    assert len(verdicts(grade("canvas.zip"))) == 1
