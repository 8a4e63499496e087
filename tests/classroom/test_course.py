"""Each exercise is proved with a right program and its usual wrong ones, through `grade`."""

import html
import re
from pathlib import Path

import pytest

from game import i18n
from game.classroom.gaps import Gaps
from game.classroom.marking import assignment
from game.formats.ready_tasks import EXERCISES
from tests.classroom.course import RIGHT, WRONG, program
from tests.classroom.marking.classes import gradebook, lay_out


@pytest.mark.thorough
@pytest.mark.parametrize("name", EXERCISES)
def test_the_right_program_passes_and_each_wrong_one_is_told_its_cause(backtrack, name):
    wrong = [(answer, cause) for exercise, answer, cause in WRONG if exercise == name]
    programs = {f"{at}.py": program(name, answer) for at, (answer, _cause) in enumerate(wrong)}
    lay_out(programs | {"right.py": program(name, RIGHT[name]), "starter.py": program(name, {})})
    backtrack("grade", "--class", "class", "--assignment", name, "--report", "out")
    rows = gradebook("out/gradebook.xlsx")
    assert [row["Student"] for row in rows if row["Points"] == row["Out of"]] == ["right"]
    pages = sorted(Path("out/students").iterdir())
    for page, (_answer, cause) in zip(pages, wrong, strict=False):
        told = re.search('<p class="bad">(.*?)</p>', page.read_text())[1]
        assert cause in html.unescape(told)
    assert wrong


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.parametrize("language", ["de", "pl"])
def test_only_the_words_are_translated(name, language):
    english = assignment.ready(name)
    i18n.use_language(language)
    other = assignment.ready(name)
    words = [(each.title, each.task, each.takeaway, *each.hints) for each in (english, other)]
    assert (len(english.hints), set(words[0]) & set(words[1])) == (3, set())
    assert (other.lines, other.fingerprint) == (english.lines, english.fingerprint)
    if english.lines:
        gaps = Gaps(other.given, other.starter, other.lines)
        i18n.use_language("en")
        assert (gaps.read(program(name, RIGHT[name])), gaps.filled) == (True, list(RIGHT[name]))


def test_lines_swap_and_come_out_and_typed_text_is_told_apart():
    gaps = Gaps("x = 1\n# ^^^\n", "if x:\n    ___\n___\n", ("a()", "b()", "c()"))
    seen = []
    for loose, gap in (0, 0), (1, 1), (0, 1), (2, 1), (1, None):
        gaps.put(loose, gap)
        seen.append(gaps.filled[:])
    assert seen == [[0, None], [0, 1], [1, 0], [1, 2], [None, 2]]
    text = "x = 1\n# ^^^\nif x:\n    pass\nc()\n"
    assert gaps.text() == text
    changes = (
        ("x = 1", "x = 2"),
        ("pass", "c()"),
        ("c()", "d()"),
        ("if x", "if y"),
        ("c()", "c()\nb()"),
    )
    assert [gaps.read(text.replace(*change)) for change in changes] == [False] * 5
    assert gaps.filled == [None, 2]


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ('starter = "___"', "lines: go with a starter that has gaps"),
        ('starter = "x"\nlines = ["a"]', "lines: go with a starter that has gaps"),
        ('lines = ["a", "a"]', "lines: must be a list of up to 8 different lines"),
        ("hints = [1]", "hints: must be a list"),
        ('given = "absent.py"', "absent.py: there is no such file"),
    ],
)
def test_a_bad_exercise_is_refused(backtrack, keys, problem):
    Path("task.toml").write_text(f'levels = ["hanoi-1"]\n{keys}')
    code, _out, error = backtrack("assignment", "task.toml", "out")
    assert (code, problem in error) == (2, True)


def test_the_given_lines_make_no_two_students_alike(mark):
    ways = {"a": "print('none')", "b": "print('none')"}
    lay_out({f"{name}.py": program("seen-positions", text) for name, text in ways.items()})
    assert [rows[0]["look_at_this"] for rows in mark("seen-positions").values()] == ["", ""]


def test_a_signed_file_names_its_student_and_cannot_take_anothers_mark(grade_class):
    right = "print('A-C')\r\n\r\n# Handed in by: Żaneta O'Neil\r\n"
    wrong = "print('A-B')\n\n# Handed in by: Bo\n"
    lay_out({"download (1).py": right, "x.py": wrong, "Bo.py": "print('A-C')"})
    found = {name: (row["passed"], row["look_at_this"]) for name, row in grade_class().items()}
    twin = "Another hand-in bears the same name."
    assert found == {
        "Żaneta O'Neil": (True, ""),
        "Bo (Bo.py)": (True, twin),
        "Bo (x.py)": (False, twin),
    }


def test_grade_takes_an_assignments_link(mark, backtrack):
    lay_out({"long.py": "print('A-B B-C')"})
    link = "https://example.org/#assignment=Week%203&play=hanoi-1"
    codes = [
        backtrack("grade", "--class", "class", "--assignment", each)[0]
        for each in (link, link.replace("&", "&par=required&"), "#daily")
    ]
    assert codes == [0, 1, 2]
