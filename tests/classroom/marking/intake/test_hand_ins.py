"""Whose each file is, and which of a student's files is run."""

import json
from pathlib import Path

import pytest

from game import folders
from game.classroom.marking.intake import hand_ins
from tests.classroom.marking.classes import RIGHT, gradebook, lay_out, verdicts, zipped


def test_every_student_gets_a_row_and_nothing_is_written_into_the_hand_ins(grade_class):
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
    rows = grade_class()
    assert {student: row["passed"] for student, row in rows.items()} == {
        "ada": True,
        "bo": True,
        "Cé Ż": True,
        "di": False,
        "ed": True,
        "fay": None,
        "gus": True,
        "hal": False,
    }
    assert "a.py was marked, and not b.py" in rows["hal"]["look_at_this"]
    assert (rows["di"]["verdict"], sorted(Path("class").rglob("*"))) == ("missing", before)


def test_a_student_marks_a_program_with_its_files_beside_it(backtrack):
    lay_out({"go.py": "import peg", "peg.py": "print(open('move.txt').read())", "move.txt": "A-C"})
    assert backtrack("grade", "class/go.py", "--level", "hanoi-1")[0] == 0


def test_zips_as_moodle_and_canvas_make_them(grade_class):
    inner = zipped("inner.zip", {"project/main.py": RIGHT}).read_bytes()
    moodle = {
        "Ada L_11_assignsubmission_file_/a.py": RIGHT,
        "Ada L_11_assignsubmission_onlinetext_/onlinetext.html": "Hello",
        "Bo M_12_assignsubmission_file/work.zip": inner,
        "Cy N_13_assignsubmission_file_/work.zip": "cut short",
    }
    assert list(verdicts(grade_class(zipped("m.zip", moodle))).values()) == [
        "par",
        "par",
        "unmarked",
    ]
    canvas = {
        "lada_1001_5001_main-1.py": "import peg",
        "lada_1001_5002_peg.py": RIGHT,
        "mbo_LATE_1002_5003_main.py": "print('A-B')",
    }
    assert verdicts(grade_class(zipped("c.zip", canvas))) == {
        "lada": "par",
        "mbo": "unfinished",
    }
    wrapped = {"week 3/ada.py": RIGHT, "week 3/bo.py": RIGHT, "__MACOSX/week 3/._ada.py": ""}
    assert list(grade_class(zipped("w.zip", wrapped))) == ["ada", "bo"]


def test_a_zip_stays_in_its_scratch_folder_and_within_its_limits(backtrack, tmp_path, monkeypatch):
    scratch = tmp_path / "a" / "b"
    scratch.mkdir(parents=True)
    names = "../../up.py", str(tmp_path / "absolute.py"), "..\\..\\windows.py"
    hand_ins.of_class(zipped("odd.zip", dict.fromkeys(names, RIGHT)), scratch)
    assert [each for each in tmp_path.rglob("*.py") if scratch not in each.parents] == []
    monkeypatch.setattr(hand_ins, "FOR_A_CLASS", hand_ins.SizeLimit(files=9, megabytes=1))
    zipped("large.zip", {"ada.py": " " * 2**20 + RIGHT})
    code, _out, errors = backtrack("grade", "--class", "large.zip", "--level", "hanoi-1")
    assert (code, "9 files and 1 MB" in errors) == (2, True)


def test_a_late_file_from_canvas_belongs_to_the_same_student(grade_class):
    files = {"ada_1234_5001_main.py": "import helper", "ada_LATE_1234_5002_helper.py": RIGHT}
    zipped("canvas.zip", files)
    assert len(verdicts(grade_class("canvas.zip"))) == 1


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["cs_101_20231_x.py", "cs_101_20232_x.py"], ["cs_101_20231_x", "cs_101_20232_x"]),
        (["cs_101_20231_x.py", "cs_101_20232_y.py"], ["cs_101_20231_x", "cs_101_20232_y"]),
        (["ada_2026_10_x.py", "bo_2026_10_x.py"], ["ada_2026_10_x", "bo_2026_10_x"]),
        (["ada_1_2_x.py", "bo.py", "cy.py"], ["ada_1_2_x", "bo", "cy"]),
        (["ada_7_11_main.py", "ada_7_12_peg.py"], ["ada"]),
        (["a_b_7_11_main.py", "a_b_7_12_peg.py", "cy_8_13_x_1_2_y.py"], ["a_b", "cy"]),
        (["li_7_11_x.py", "li_8_12_x.py", "notes.py"], ["li (7)", "li (8)", "notes"]),
        (
            ["anon_A3_1_main.py", "LATE_anon_A3_2_peg.py", "anon_q_3_x.py"],
            ["anon (A3)", "anon (q)"],
        ),
        (
            [
                "Default group_assignsubmission_file_main.py",
                "Default group_assignsubmission_file_peg.py",
            ],
            ["Default group"],
        ),
        (
            ["Li_1_assignsubmission_file/x.py", "Li_2_assignsubmission_file/x.py"],
            ["Li (1)", "Li (2)"],
        ),
    ],
)
def test_all_the_names_together_decide_whose_a_file_is(grade_class, names, students):
    lay_out({name: "import peg" if "main" in name else RIGHT for name in names})
    assert verdicts(grade_class()) == dict.fromkeys(students, "par")


def test_id_and_lateness_have_columns_of_their_own(backtrack):
    lay_out({"ada_7_11_x.py": RIGHT, "bo_LATE_8_12_x.py": RIGHT})
    backtrack("grade", "--class", "class", "--level", "hanoi-1", "--report", "out")
    rows = [(row["Student"], row["ID"], row["Late"]) for row in gradebook("out/gradebook.xlsx")]
    assert rows == [("ada", "7", None), ("bo", "8", "late")]


@pytest.mark.parametrize("main", ["shortest.py", "maze_latest.py", "contest.py", "Fastest.py"])
def test_a_name_that_only_holds_the_word_test_is_no_test(grade_class, main):
    tests = {f"ada/{name}.py": f"import {main[:-3]}; input()" for name in ("test_a", "MazeTest")}
    lay_out({f"ada/{main}": f"import grid; {RIGHT}", "ada/grid.py": "SIZE = 3"} | tests)
    row = grade_class()["ada"]
    assert (row["verdict"], row["look_at_this"]) == ("par", "")


def test_a_zip_that_does_not_say_that_its_names_are_utf_8(grade_class):
    name = "Żaneta Müller.py".encode()
    data = zipped("c.zip", {"x" * len(name): RIGHT}).read_bytes()
    Path("c.zip").write_bytes(data.replace(b"x" * len(name), name))
    assert list(grade_class("c.zip")) == ["Żaneta Müller"]


def test_every_zip_is_unpacked_and_node_modules_is_not(grade_class, monkeypatch):
    monkeypatch.setattr(hand_ins, "FOR_A_STUDENT", hand_ins.SizeLimit(files=9, megabytes=1))
    modules = {f"node_modules/a/{number}.js": "stdin" for number in range(20)}
    work = zipped("work.zip", {"go.py.txt": RIGHT} | modules).read_bytes()
    pictures = zipped("pictures.zip", {"a.png": b"\x89PNG"}).read_bytes()
    starter = (folders.ASSETS / "starters/hanoi.py").read_text()
    lay_out(
        {"ada/solver.py": starter, "ada/work.zip": work, "bo/a.zip": pictures, "bo/b.zip": work}
    )
    lay_out({"cy/go.py": RIGHT, "cy/more.zip": "cut short"})
    rows = grade_class()
    assert verdicts(rows) == dict.fromkeys(["ada", "bo", "cy"], "par")
    assert [bool(row["look_at_this"]) for row in rows.values()] == [False, False, True]


def test_code_in_a_notebook_in_online_text_or_under_another_ending(grade_class):
    cells = [
        {"cell_type": "markdown", "source": ["print('B-C')"]},
        {"cell_type": "code", "source": ["%matplotlib inline\n", "!pip list\n", "move = 'A-C'"]},
        {"cell_type": "code", "source": "print(move)"},
    ]
    online = "<p>if 1 &lt; 2:</p>\n<p>&nbsp; &nbsp; x = “A-C”<br>&nbsp; &nbsp; print(x)</p>"
    lay_out(
        {
            "ada/maze.ipynb": json.dumps({"cells": cells}),
            "bo_2_assignsubmission_onlinetext/onlinetext.html": online,
            "cy_3_assignsubmission_onlinetext/onlinetext.html": "<p>A-C</p>",
            "di/towers.txt": RIGHT.encode("utf-16"),
            "ed/towers": RIGHT,
            "fay/notes.txt": "At first I wrote print('B-C').",
            "fay/go.py": RIGHT,
        }
    )
    assert list(verdicts(grade_class()).values()) == ["par"] * 6


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("go.rb", "puts 'A-C'", "go.rb"),
        ("go.txt", "puts [1].map { |n| n }", "neither a list of moves"),
        ("go.ipynb", "{", "go.ipynb"),
        ("go.py", "import no_such_package", "no_such_package"),
        ("go.zip", "cut short", "not a zip"),
    ],
)
def test_what_cannot_be_run_is_unmarked_and_never_0(backtrack, name, text, reason):
    lay_out({f"ada/{name}": text})
    backtrack("grade", "--class", "class", "--level", "hanoi-1", "--report", "out")
    (row,) = gradebook("out/gradebook.xlsx")
    assert (row["Points"], reason in row["Look at this"]) == (None, True)


def test_programs_that_share_a_folder_get_nothing_of_each_other(backtrack):
    lay_out(
        {"queue.py": RIGHT, "ada.py": "import queue", "bo.py": "print(open('queue.py').read())"}
    )
    names = [f"class/{name}.py" for name in ("queue", "ada", "bo")]
    rows = json.loads(backtrack("grade", *names, "--level", "hanoi-1", "--json")[1])
    assert [row["verdict"] for row in rows] == ["par", "unfinished", "crashed"]


def test_a_named_program_has_the_package_that_it_imports(backtrack):
    package = {
        "parts/__init__.py": "MOVE = 'A-C'",
        "parts/say.py": "import parts; print(parts.MOVE)",
    }
    lay_out({"go.py": "from parts import say"} | package)
    assert backtrack("grade", "class/go.py", "--level", "hanoi-1")[0] == 0
