import json
from xml.etree import ElementTree

import pytest

from tests.known import TASK


@pytest.mark.parametrize(
    ("level", "lines"),
    [
        ("hanoi", "3/AAA/C/3/classic"),
        ("hanoi:start=CCCA,goal=AAAC,rule=cyclic", "4/CCCA/AAAC/3/cyclic"),
        ("maze:map=..#/...", "2 3/S.#/..G"),
        ("maze:map=GDK/M#S", "2 3/GDK/M#S"),
        ("bishops", "5 4/BBBB/..../..../..../WWWW"),
    ],
)
def test_show(backtrack, level, lines):
    assert backtrack("show", level) == (0, lines.replace("/", "\n") + "\n", "")


def test_show_as_json(backtrack):
    answer = json.loads(backtrack("show", "maze:map=G../.#S", "--json")[1])
    assert answer.items() >= {"height": 2, "rows": ["G..", ".#S"], "start": [1, 2]}.items()


def test_what_show_prints_is_the_same_maze(backtrack, tmp_path):
    (tmp_path / "shown").write_text(text := backtrack("show", "maze")[1])
    assert text.count("#") == 833
    assert backtrack("solve", tmp_path / "shown", "--count")[1] == "114\n"


def sheet(backtrack, path, *arguments):
    assert backtrack("show", *arguments, "--svg", path) == (0, "", "")
    return [each.text for each in ElementTree.parse(path).iter() if each.tag.endswith("text")]


def test_worksheets_are_labelled_and_give_nothing_away(backtrack, tmp_path, homework):
    path = tmp_path / "sheet.svg"
    assert {"a", "d", "1", "5"} <= set(sheet(backtrack, path, "bishops"))
    assert TASK.split("\n")[0] in sheet(backtrack, path, homework)
    assert "A-C, A-B, C-B, A-C, B-A, B-C, A-C" in sheet(backtrack, path, homework, "--solution")
    plain = sheet(backtrack, path, "maze:map=..#/...")
    assert {"0", "1", "2", "S", "G"} <= set(plain)
    assert set(sheet(backtrack, path, "maze:map=.#./...", "--solution")) - set(plain) == {
        "Par is 3.",
        "S, E, E",
    }


def test_a_worksheet_never_replaces_its_level(backtrack, homework):
    before = homework.read_bytes()
    assert backtrack("show", homework, "--svg", homework)[0] == 2
    assert homework.read_bytes() == before
