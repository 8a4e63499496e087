"""The ready assignments, proved against right and wrong programs."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import folders
from game.formats.ready_tasks import ASSIGNMENTS
from tests import programs as p

STARTERS = folders.ASSETS / "starters"
MAZE_SLIPS = [
    p.ALWAYS_NONE,
    p.FORGETFUL,
    p.FROM_THE_CORNER,
    p.NEVER_NONE,
    p.OFF_THE_EDGE,
    p.ONLY_EAST_AND_SOUTH,
    p.SIZE_SWAPPED,
    p.WRAPPING,
]
RIGHT_AND_WRONG = {
    "hanoi": (
        [p.TOWER, p.GATHER],
        [p.TOWER.replace("int(input())", "3"), p.TOWER.replace('"C", "B"', '"B", "C"')],
    ),
    "hanoi-any-start": ([p.GATHER], [p.TOWER, p.VIA_A, p.GATHER.replace("n, goal)", "n, 'C')")]),
    "maze-any-route": ([p.QUEUE, p.RECURSION], MAZE_SLIPS),
    "maze-shortest": ([p.QUEUE], [p.RECURSION, p.QUEUE.replace("pop(0)", "pop()"), *MAZE_SLIPS]),
    "bishops-original": (
        [p.BISHOPS],
        [p.ALWAYS_NONE, p.BISHOPS.replace("in now[1 - side])", "in ())")],
    ),
    "bishops": (
        [p.BISHOPS],
        [
            p.ALWAYS_NONE,
            p.BISHOPS.replace("pop(0)", "pop()"),
            p.BISHOPS.replace("h - r", "r + 1"),
            p.BISHOPS.replace("in now[1 - side])", "in ())"),
        ],
    ),
}


def marks(backtrack, *arguments):
    rows = json.loads(backtrack("grade", *arguments, "--json")[1])
    students = dict.fromkeys(row["student"] for row in rows)
    return {name: [row for row in rows if row["student"] == name] for name in students}


@pytest.mark.thorough
@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_right_programs_pass_and_wrong_ones_fail(backtrack, name):
    right, wrong = RIGHT_AND_WRONG[name]
    Path("class").mkdir()
    for number, text in enumerate([*right, *wrong]):
        Path("class", f"{number:02}.py").write_text(text)
    rows = marks(backtrack, "--class", "class", "--assignment", name).values()
    passed = [all(row["passed"] for row in each) for each in rows]
    assert passed == [True] * len(right) + [False] * len(wrong)


@pytest.mark.thorough
@pytest.mark.parametrize("suffix", [".py", ".java", ".cpp"])
@pytest.mark.parametrize("puzzle", ["hanoi", "maze", "bishops"])
def test_every_starter_runs_and_solves_nothing(backtrack, puzzle, suffix):
    if not shutil.which({".py": sys.executable, ".java": "javac", ".cpp": "g++"}[suffix]):
        pytest.skip("there is no compiler")
    (rows,) = marks(backtrack, STARTERS / f"{puzzle}{suffix}", "--level", puzzle).values()
    assert rows[0]["verdict"] == ("unfinished" if puzzle == "hanoi" else "wrong")


def test_the_list(backtrack):
    assert [line.split()[0] for line in backtrack("assignment")[1].splitlines()] == list(
        ASSIGNMENTS
    )


def test_none_alone_earns_nothing(backtrack):
    Path("guess.txt").write_text("none")
    (rows,) = marks(backtrack, "guess.txt", "--assignment", "maze-shortest").values()
    assert [row["verdict"] for row in rows].count("par") == 4
    assert not any(row["passed"] for row in rows)


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_the_worked_examples_are_right(backtrack, name):
    assert backtrack("assignment", name, "out")[0] == 0
    solver = RIGHT_AND_WRONG[name][0][0]
    given = Path("out/examples/1-input.txt").read_text()
    answer = subprocess.check_output([sys.executable, "-c", solver], input=given, text=True)
    moves = Path("out/examples/1-output.txt").read_text().split()
    assert sum(map(str.isalnum, answer)) == sum(map(str.isalnum, "".join(moves)))
    assert given.strip() in Path("out/handout.html").read_text("utf-8")
    assert {each.suffix for each in Path("out/starters").iterdir()} == {".py", ".java", ".cpp"}


def test_a_teacher_edits_the_file(backtrack):
    backtrack("assignment", "hanoi", "out", "--lang", "de")
    assert "Wie bewertet wird" in Path("out/handout.html").read_text("utf-8")
    Path("out/own.toml").write_text('puzzle = "hanoi"\ndisks = 1')
    Path("long.txt").write_text("A-B B-C")
    text = 'title = "<Week 3>"\nlevels = ["own.toml", "hanoi-2"]\npoints = 5\npar_required = {}'
    for required, points in ("true", "0/5"), ("false", "2.5/5"):
        Path("out/assignment.toml").write_text(text.format(required), "utf-16", newline="\r\n")
        assert points in backtrack("grade", "long.txt", "--assignment", "out/assignment.toml")[1]
    edited = Path("out/assignment.toml").read_bytes()
    assert backtrack("assignment", "hanoi", "out")[0] == 2
    assert backtrack("assignment", "out/assignment.toml", "out")[0] == 0
    assert "&lt;Week 3&gt;" in Path("out/handout.html").read_text("utf-8")
    assert Path("out/assignment.toml").read_bytes() == edited


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("levels = []", "levels: must be a list of 1 to 200"),
        ("points = 3", "levels: is missing"),
        ('levels = ["hanoi"]\npoints = "ten"', "points: must be a number"),
        ('levels = ["hanoi"]\ntimelimit = 3', "Did you mean time_limit?"),
        ('levels = ["hanoi", "hanoi:disks=99"]', "levels, number 2"),
        ("levels = [", "is not valid TOML"),
    ],
)
def test_a_bad_assignment_names_its_cause(backtrack, text, words):
    Path("bad.toml").write_text(text)
    code, _out, errors = backtrack("assignment", "bad.toml", "out")
    assert (code, words in errors, Path("out").exists()) == (2, True, False)


def test_a_teachers_own_assignment_gets_the_starters_that_its_handout_names(backtrack):
    Path("own/starters").mkdir(parents=True)
    Path("own/assignment.toml").write_text('title = "Mine"\nlevels = ["hanoi-2"]')
    Path("own/starters/Solver.java").write_text("// Edited.")
    assert backtrack("assignment", "own/assignment.toml", "own")[0] == 0
    assert "input" in Path("own/starters/solver.py").read_text()
    assert Path("own/starters/Solver.java").read_text() == "// Edited."
