"""Levels that no student has seen."""

import pytest

from game import folders
from game.classroom.computer import SECRET
from game.classroom.local import LocalComputer
from game.classroom.marking import assignment, unseen
from tests import programs
from tests.classroom.marking.classes import lay_out

SECRETS = LocalComputer(is_confined=True).secret
TOWERS = 'levels = ["hanoi:disks=1", "hanoi:disks=2"]\n'
TABLE = "print({1: 'AC', 2: 'AB AC BC'}[int(input())])"


def texts(name, secret):
    folders.home().mkdir(parents=True, exist_ok=True)
    (folders.home() / SECRET).write_text(secret)
    return [
        level.puzzle.as_text() for _name, level in unseen.levels_for(assignment.find(name), SECRETS)
    ]


@pytest.mark.parametrize("name", ["hanoi-any-start", "maze-shortest", "bishops"])
def test_the_secret_alone_decides_them(name):
    known = {level.puzzle.as_text() for _name, level in assignment.find(name).levels}
    first, again, other = (texts(name, secret) for secret in ("one", "one\r\n", "two"))
    assert first == again != other
    assert len(set(first) - known) == 3


def test_whole_towers_stay_whole_towers():
    expected = [f"{disks}\n{'A' * disks}\nC\n3\nclassic" for disks in (9, 11, 13)]
    assert sorted(texts("hanoi", "one")) == sorted(expected)


def test_a_secret_is_made_once_and_kept():
    task = assignment.find("maze-shortest")
    first, again = (
        [level.code for _name, level in unseen.levels_for(task, SECRETS)] for _time in range(2)
    )
    assert first == again
    assert len((folders.home() / SECRET).read_text().strip()) == 32


def test_a_table_of_answers_is_flagged_and_keeps_its_points(mark):
    lay_out({"honest.py": programs.TOWER, "table.py": TABLE})
    honest, table = mark(TOWERS).values()
    assert [row["passed"] for row in honest + table] == [True] * 4
    assert (honest[0]["look_at_this"], "unseen" in table[0]["look_at_this"]) == ("", True)


def test_an_assignment_can_make_them_count(mark):
    lay_out({"table.py": TABLE})
    rows = mark(f"{TOWERS}unseen_marked = true")["table"]
    assert [(row["level"], row["passed"]) for row in rows][1:] == [
        ("hanoi:disks=2", True),
        ("unseen-1", False),
    ]
