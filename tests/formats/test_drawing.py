"""Mazes as people already have them."""

import pytest

from game.formats.inputs import BadInput
from game.formats.level import level_from_file

WALLED = "#####\n#S#G#\n#...#\n#####\n"
MAP = "#####/#S#G#/#...#/#####"


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "mine.txt").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return level_from_file(tmp_path / "mine.txt")

    return load


@pytest.mark.parametrize(
    ("content", "picture"),
    [
        (WALLED, MAP),
        (WALLED.replace("G", "E").replace(".", " "), MAP),
        (WALLED.replace("S", "a").replace("G", "b"), MAP),
        (WALLED.replace("\n", "  \r\n").encode("utf-16"), MAP),
        ("4 5\n" + WALLED, MAP),
        ("A maze\n======\n\n5x4\n" + WALLED + "\n\n", MAP),
        ("".join(f"    {line}\n" for line in WALLED.replace(".", " ").splitlines()), MAP),
        ("".join(" ".join(line) + "\n" for line in WALLED.split()), MAP),
        ("A#  #\n #\n\n###B#", "S#..#/.#.../...../###G#"),
        ("..#\n#..", "..#/#.."),
        ("001\n100\n", "..#/#.."),
        ("0.0 0.0 1.0\n1.000e+00 0.000e+00 0E+00\n", "..#/#.."),
        ("1 1 0\n0 1 1\n", "..#/#.."),
        ("Week 3;;\n0;0;1\n1;0;0\n;;\n", "..#/#.."),
        ("[\n  [0, 0, 1],\n  [1, 0, 0]\n]\n", "..#/#.."),
        ("2 3\n0\t0\t1\n1\t0\t0", "..#/#.."),
        (WALLED.replace("#", "*"), MAP),
        (WALLED.replace("#", "+").replace(".", " "), MAP),
        ("maze = [[0, 0, 1],\n        [1, 0, 0]]", "..#/#.."),
        ("maze = [[0, 0, 1], [1, 0, 0]]", "..#/#.."),
        ("int[][] maze = new int[][] {\n  {0, 0, 1},\n  {1, 0, 0}\n};", "..#/#.."),
        ("grid = np.array([[0, 0, 1],\n  [1, 0, 0]])", "..#/#.."),
        (f"maze = {WALLED.split()}", MAP),
        (f"MAZE = {[list(row) for row in WALLED.split()]}", MAP),
        ('maze = [\n    "S #",\n    "# G",\n]', "S.#/#.G"),
        ("0 0 1\n\n1 0 0\n", "..#/#.."),
        ("start: 0, 2\ngoal: 1 0\n0 0 1\n1 0 0", "##S/G##"),
        ("Start (1, 1), Ziel (2, 3)\n0 0 1\n1 0 0", "S.#/#.G"),
        ("2 3\n0 1\n1 2\n0 0 1\n1 0 0", ".S#/#.G"),
        ("maze = [[0, 0, 1], [1, 0, 0]]\nend = (0, 0)\nstart = (1, 1)", "G.#/#S."),
        ("start 0 1\ngoal 1 1\n..#\n#..", ".S#/#G."),
        ("1111\n1001\n1101\n1111", "####/#S.#/##G#/####"),
        ("10111\n10001\n11101\n10001\n10111", "#S###/#...#/###.#/#...#/#G###"),
        ("00000\n01110\n00010\n01110\n00000", "#####/#S..#/###.#/#..G#/#####"),
        ("10111\n10001\n11101", "#S###/#...#/###G#"),
        ("## #\n#  #\n# ##", "##S#/#..#/#G##"),
        ("# # # #\n# S   #\n# # G #", "####/#S.#/##G#"),
        ("From (0, 1) to (1, 0)\n...\n..#", ".S./G.#"),
        ("maze = [[0, 0], [0, 1]]\nstart, goal = (0, 1), (1, 0)", ".S/G#"),
        (WALLED.replace("#", "█"), MAP),
        ("000\n010\n000", ".../.#./..."),
        ("1 5\n.G..S\n", ".G..S"),
        ("10 10\n" + "0000000000\n" * 10, "/".join(["." * 10] * 10)),
    ],
)
def test_a_drawing_is_read(load, content, picture):
    assert load(content).code == f"maze:map={picture}"


@pytest.mark.parametrize(("heading", "title"), [("", "mine"), ("# Week {3}\n", "Week {3}")])
def test_its_title(load, heading, title):
    assert load(heading + WALLED).title == title


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("+--+\n|  |\n+--+", "line art"),
        ("┌─┐\n│ │\n└─┘", "line art"),
        (b"\x89PNG\r\n\x1a\n\0\0", "is a picture"),
        ("0,NaN,1\n0,0,0\n1,0,0", "line 1: a grid may hold only 0 and 1"),
        ("..x.\n....\n....", 'line 1: "x" is neither'),
        ("01\n11", "not clear whether 0 or 1"),
        ("00\n00\n02\n00", "line 3"),
        (WALLED.replace("G", "."), "not clear from the letters S"),
        (WALLED.replace("...", ".E."), "not clear from the letters E G S"),
        (WALLED.replace("G", ".").replace("S", "."), "corners are walls"),
        (WALLED.replace("...", ".x."), 'line 3: "x" is neither'),
        (WALLED.replace("#...#", "#..."), "row 3"),
        ("9 9\n" + WALLED, "4 rows of 5"),
        (" S#\n  #\n #G", "indent"),
        ("001\n100\n\n011\n000", "line 4: the file holds two grids"),
        (f"{WALLED}\n{WALLED}", "two grids"),
        ("1111\n1101\n1001\n1111", "a wall runs round it"),
        ("start 0 0\ngoal 7 7\n001\n100", "outside the maze"),
        ("XXXX\nXSFX\nXXXX", '"F" is neither'),
        ("S01\n001\n10G", "only 0 and 1"),
        ("start 0 0\n001\n100", "both a start and a goal"),
        ("start 0 2\ngoal 1 1\n..#\n#..", "two cells of floor"),
        pytest.param("# " * 15_000 + "\n#" * 15_000, "too large", id="ragged"),
        pytest.param("# " * 10_000 + "\n#" * 1000, "too large", id="wide"),
        pytest.param("#\n" * 1_700_000, "too large", id="long"),
        pytest.param("-" * 60_000 + "x\n" + WALLED, "too large", id="dashes"),
    ],
)
def test_what_is_unclear_is_named(load, content, words):
    with pytest.raises(BadInput, match=words):
        load(content)


@pytest.mark.parametrize("underline", ["-------", "=======", "_______"])
def test_an_underlined_title_is_no_line_art(load, underline):
    level = load(f"My maze\n{underline}\n{WALLED}")
    assert (level.title, level.keys["map"]) == ("My maze", MAP)


def test_a_size_line_of_noughts_and_ones_is_no_row(load):
    rows = ["0 " * 9 + "0"] * 10
    assert load("\n".join(["10 10", *rows])).puzzle.par == 18


@pytest.mark.parametrize("first_row", ["##x##", "#?#", "#.x.#"])
def test_a_first_row_with_a_stray_sign_is_not_taken_for_a_title(load, first_row):
    with pytest.raises(BadInput, match="line 1"):
        load(first_row + WALLED.removeprefix("#####"))


def test_a_drawing_is_found_under_a_long_preamble(load):
    assert load("My maze\n" + "\n" * 40 + WALLED).keys["map"] == MAP


def test_check_says_how_it_read_a_drawing(backtrack, tmp_path):
    (tmp_path / "grid").write_text("11111\n10001\n11101\n11111")
    assert backtrack("check", tmp_path / "grid")[1].splitlines()[1] == (
        "  Read as 4 rows of 5 cells, with 1 for a wall. "
        "The start is (1, 1) and the goal is (2, 3), as (row, column) from 0."
    )
