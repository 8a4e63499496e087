import pytest

from game.ui.code.colours import of_source


@pytest.mark.parametrize(
    ("name", "text", "coloured"),
    [
        ("Main.java", "/* return\n 1 */ int // if", ["/* return\n 1 */", "int", "// if"]),
        ("main.c", 'f("/*"); return /* open', ['"/*"', "return", "/* open"]),
        ("main.py", "x = 7 // 2  # if", ["7", "2", "# if"]),
    ],
)
def test_nothing_inside_a_comment_or_a_string_has_a_colour_of_its_own(name, text, coloured):
    assert [text[start:end] for start, end, _colour in of_source(text, name)] == coloured
