"""Which digit is the wall, however the ends are given."""

import pytest

from game.formats.inputs import BadInput
from game.formats.level import level_from_text

WALLED = ["1111111", "1000001", "1111101", "1000001", "1111111"]
SQUARE = ["1111111", "1000001", "1011101", "1011101", "1011101", "1011101", "1111111"]


def grid(rows, start, goal, *, flipped=False):
    text = "\n".join(" ".join(row) for row in rows)
    text = text.translate(str.maketrans("01", "10")) if flipped else text
    return f"start: {start}\ngoal: {goal}\n{text}"


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize(("start", "goal"), [("1 1", "3 5"), ("1 1", "5 3"), ("2 2", "6 4")])
def test_a_walled_grid_is_the_same_maze_in_each_way_of_counting(start, goal, flipped):
    level = level_from_text(grid(WALLED, start, goal, flipped=flipped), "grid")
    assert level.code == "maze:map=#######/#S....#/#####.#/#....G#/#######"


@pytest.mark.parametrize(("start", "goal"), [("5 2", "5 4"), ("2 2", "4 4")])
def test_ends_that_lie_in_the_wall_never_turn_the_maze_inside_out(start, goal):
    with pytest.raises(BadInput, match="two cells of floor"):
        level_from_text(grid(SQUARE, start, goal), "grid")


def test_an_open_field_keeps_its_ends_on_the_border():
    field = ["00000", "01110", "00000"]
    assert level_from_text(grid(field, "0 0", "2 4"), "grid").puzzle.par == 6
    assert level_from_text(grid(field, "0 0", "2 4", flipped=True), "grid").puzzle.par == 6


@pytest.mark.parametrize(
    "rows",
    ["ooooo/o~~~o/ooooo", "=====/=S G=/=====", "$$$$$/$_,_$/$$$$$", "Week 3/🟫🟫🟫/🟫🐭🟫/🟫🧀🟫"],
)
def test_a_drawing_in_an_unknown_style_is_told_so(rows):
    with pytest.raises(BadInput, match=r"unknown style.*Draw walls with #"):
        level_from_text(rows.replace("/", "\n"), "maze.txt")


@pytest.mark.parametrize(
    "text", ["disks = 3\npegs = 4", "disks: 3\npegs: 4", "Dear all,\nhello there"]
)
def test_other_mistakes_are_not_called_drawings(text):
    with pytest.raises(BadInput) as error:
        level_from_text(text, "level.toml")
    assert "drawing" not in str(error.value)
