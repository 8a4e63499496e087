"""What earns points, and what a teacher is told to look at."""

import re
from pathlib import Path

import pytest

from tests import programs as p
from tests.classroom.marking.classes import RIGHT, gradebook, lay_out, verdicts

SEALED = "maze:map=S#G"
MAZES = """levels = [
  "maze:map=S..#/.#../...G", "maze:map=G.#./..../##.S", "maze:map=.S../.##./.#G.", "maze:map=S#G",
]
unseen_levels = 0
"""
TOWERS = 'levels = ["hanoi:disks=2", "hanoi:disks=3", "hanoi:disks=4"]\n'
AS_CELLS = p.QUEUE.replace('{start: ""}', "{start: [start]}").replace("+ name", "+ [(y, x)]")
AS_X_Y = AS_CELLS.replace("[start]}", "[start[::-1]]}").replace("[(y, x)]", "[(x, y)]")
ITERATIVE = """\
n = int(input())
pegs = "ABC" if n % 2 else "ACB"
for m in range(1, 2**n):
    print(pegs[(m & m - 1) % 3], pegs[((m | m - 1) + 1) % 3])
"""


def column(rows, name):
    return [row[name] for row in rows]


def test_sleep_costs_nothing_and_waiting_is_not_cpu_time(grade_class):
    waiting = "import threading; threading.Event().wait(0.8)"
    lay_out({"ada.py": f"import time; time.sleep(900); {RIGHT}", "bo.py": f"{waiting}; {RIGHT}"})
    assert verdicts(grade_class("class", "hanoi-1", "--timeout", "0.4")) == {
        "ada": "par",
        "bo": "par",
    }


def test_each_guess_is_said_and_a_plain_mark_is_not(grade_class):
    lay_out(
        {
            "endless.py": "while True: pass",
            "illegal.py": "print('B-C')",
            "late crash.py": f"{RIGHT}; 1 / 0",
            "late loop.py": f"{RIGHT}\nwhile True: pass",
            "right.py": RIGHT,
            "two/a.py": RIGHT,
            "two/b_final.py": RIGHT + " ",
            "unreadable.py": "print('hello')",
        }
    )
    rows = grade_class("class", "hanoi-1", "--timeout", "0.4")
    assert {name: row["look_at_this"] for name, row in rows.items() if row["look_at_this"]} == {
        "late crash": "It printed a right answer, and then crashed.",
        "late loop": "It printed a right answer, and then did not stop.",
        "two": "b_final.py was marked, and not a.py.",
        "unreadable": "What it prints cannot be read as moves.",
    }
    assert "Illegal: output line 1:" in rows["illegal"]["detail"]


def test_no_way_as_a_parting_message(grade_class):
    lay_out(
        {
            "exit.py": "exit('No path!')",
            "polish.py": "import sys; print('szukam', 'Drogi nie ma.', sep='\\n', file=sys.stderr)",
            "raised.py": "raise LookupError('\\nno path')",
            "usage.py": "exit('no path given')",
        }
    )
    assert list(verdicts(grade_class("class", SEALED)).values()) == ["par", "par", *["crashed"] * 2]
    assert grade_class("class", "maze:map=SG")["exit"]["verdict"] == "wrong"


def test_a_last_word_on_standard_error_does_not_undo_a_route(grade_class):
    lay_out({"ada.py": "import sys; print('E'); print('no path', file=sys.stderr)"})
    assert grade_class("class", "maze:map=SG")["ada"]["verdict"] == "par"


def test_x_y_passes_only_if_every_route_is_right_that_way(mark):
    mixed = AS_CELLS.replace(
        "print(answer)", "print([c[::-1] for c in answer] if start[1] == 3 else answer)"
    )
    lay_out({"cells.py": AS_CELLS, "mixed.py": mixed, "xy.py": AS_X_Y})
    rows = mark(MAZES)
    assert column(rows["cells"] + rows["xy"], "passed") == [True] * 8
    assert ["(x, y)" in each[0]["detail"] for each in (rows["cells"], rows["xy"])] == [False, True]
    assert column(rows["mixed"], "passed") == [True, False, True, True]


def mistakes():
    rows = re.findall(
        r"<tr><td>\d+</td><td>(.*?)</td>(.*?)</tr>", Path("out/index.html").read_text()
    )
    return {mistake: re.findall(r'html">(.*?)<', who) for mistake, who in rows}


def test_mistakes_in_mazes_are_grouped_by_cause(mark):
    turned = "print(answer if answer == 'none' else answer[::-1]{})"
    lay_out(
        {
            "cells.py": AS_CELLS.replace("print(answer)", turned.format("")),
            "circling.py": p.FORGETFUL,
            "from goal.py": p.QUEUE.replace(
                "print(answer)", turned.format(".translate(str.maketrans('NESW', 'SWNE'))")
            ),
            "unwinding.py": p.QUEUE.replace("print(answer)", turned.format("")),
        }
    )
    mark(MAZES, "--report", "out")
    found = mistakes()
    assert found["Its route runs backwards."] == ["cells", "from goal", "unwinding"]
    assert [who for mistake, who in found.items() if "no base case" in mistake] == [["circling"]]


def test_mistakes_in_towers_are_grouped_by_cause(mark):
    lay_out(
        {
            "endless.py": p.TOWER.replace("if n:", "if True:"),
            "fixed.py": p.TOWER.replace("int(input())", "3"),
            "swapped.py": p.TOWER.replace('a, "->", b', 'b, "->", a'),
            "wrong peg.py": p.TOWER.replace('"C", "B"', '"B", "C"'),
        }
    )
    mark(TOWERS, "--report", "out")
    assert {who[0]: mistake[:25] for mistake, who in mistakes().items()} == {
        "endless": "Its recursion never ends:",
        "fixed": "It is written for a fixed",
        "swapped": "Its route runs backwards.",
        "wrong peg": "Its moves are legal, but ",
    }


def test_recursion_is_shown_and_can_be_required(mark):
    in_a_thread = p.TOWER.replace('hanoi(int(input()), "A", "C", "B")', "")
    in_a_thread += (
        "import threading; threading.Thread(target=hanoi, args=(int(input()), *'ACB')).start()"
    )
    in_a_library = f"import copy; copy.deepcopy([[[1]]])\n{ITERATIVE}"
    lay_out({"loop.py": in_a_library, "thread.py": in_a_thread, "tower.py": p.TOWER})
    for required, loop_passes in ("false", True), ("true", False):
        rows = [each[0] for each in mark(f"{TOWERS}recursion_required = {required}").values()]
        assert column(rows, "recursion") == [1, 5, 5]
        assert column(rows, "passed") == [loop_passes, True, True]


def test_recursion_that_is_required_and_not_known_is_for_the_teacher_to_judge(mark):
    lay_out({"loop.py": ITERATIVE})
    mark(f"{TOWERS}recursion_required = true", "--run", "python {}", "--report", "out")
    (row,) = gradebook("out/gradebook.xlsx")
    assert (row["Points"], row["Recursion"]) == (3, "not known")
    assert "Recursion is required" in row["Look at this"]


@pytest.mark.parametrize(
    ("keys", "shares"),
    [
        ("max_moves = 2", [1, 1, 0]),
        ("max_moves = 2\npartial_credit = 0.5", [1, 1, 0.5]),
        ("par_required = true\npartial_credit = 0.25", [1, 0.25, 0.25]),
        ("par_required = true\npartial_credit = 0.25\nmax_moves = 2", [1, 0.25, 0]),
    ],
)
def test_a_limit_on_moves_and_partial_credit(mark, keys, shares):
    lay_out({"1.txt": "A-C", "2.txt": "A-B B-C", "3.txt": "A-B B-A A-C"})
    rows = mark(f'levels = ["hanoi-1"]\npoints = 8\n{keys}', "--report", "out")
    assert [each[0]["share"] for each in rows.values()] == shares
    assert column(gradebook("out/gradebook.xlsx"), "Points") == [8 * each for each in shares]


def test_the_original_bishops_exercise(backtrack, mark):
    best = backtrack("solve", "bishops", "--solver", "shortest")[1].split()
    there_and_back = [best[0], "-".join(best[0].split("-")[::-1])]
    lay_out({f"{n}.txt": " ".join(there_and_back * ((n - 36) // 2) + best) for n in (98, 100)})
    shares = {name: rows[0]["share"] for name, rows in mark("bishops-original").items()}
    assert shares == {"98": 1, "100": 0.5}


def test_copies_differ_only_in_comments_and_names(mark):
    disguised = '"""My solver."""\n' + re.sub(r"\btodo\b", "queue", p.QUEUE).replace(
        ":\n", ":  # Hm\n"
    )
    lay_out({"ada.py": p.QUEUE, "bo.py": disguised, "cy.py": p.QUEUE.replace("pop(0)", "pop()")})
    lay_out({"di.py": "print('none')", "ed.py": "print('none')"})
    doubts = [rows[0]["look_at_this"][-6:] for rows in mark(f'levels = ["{SEALED}"]').values()]
    assert doubts == ["as: bo", "s: ada", "", "", ""]


TOWER = """\
def tower(n, a="A", c="C", b="B"):
    if n:
        tower(n - 1, a, b, c); print(a + "-" + c); tower(n - 1, b, c, a)
n = int(input())
"""


def doubts_in(rows):
    return {student: row["look_at_this"] for student, row in rows.items()}


def test_a_right_answer_among_leftover_moves_is_flagged(grade_class):
    lay_out(
        {
            "again.py": TOWER + "while True: tower(n); input('Again?')",
            "check.py": TOWER + "tower(n); tower(2)",
            "example.py": TOWER + "print('A-C'); tower(n)",
            "trial.py": TOWER + "tower(3); tower(n);",
            "uncalled.py": TOWER,
            "wrong.py": TOWER + "tower(n - 1)",
        }
    )
    rows = grade_class("class", "hanoi-4")
    after, before = (f"It prints other moves {x} a right answer." for x in ("after", "before"))
    assert doubts_in(rows) == {
        **dict.fromkeys(["again", "check"], after),
        **dict.fromkeys(["example", "trial"], before),
        **dict.fromkeys(["uncalled", "wrong"], ""),
    }
    assert rows["uncalled"]["detail"].startswith("It prints nothing.")


def test_an_answer_that_is_only_written_out_is_flagged(grade_class, backtrack):
    moves = backtrack("solve", "hanoi-4")[1]
    lay_out(
        {
            "honest.py": TOWER + "tower(n)",
            "file/main.py": "print(open('out.txt').read())",
            "file/out.txt": moves,
            "list.txt": moves,
            "print.py": f"print({moves!r})",
            "word.docx": b"PK",
        }
    )
    assert doubts_in(grade_class("class", "hanoi-4")) == {
        "honest": "",
        "file": "An answer is written out in out.txt.",
        "list": "It is a list of moves, where others wrote programs.",
        "print": "An answer is written out in print.py.",
        "word": "It is a document or a picture: word.docx. Ask for the source file.",
    }


def test_recursion_that_has_nothing_to_do_with_the_level_is_flagged(mark):
    lay_out({"ada.py": TOWER + "tower(n)", "bo.py": ITERATIVE + "f = lambda k: k and f(k-1)\nf(3)"})
    rows = mark(TOWERS + "recursion_required = true\nunseen_levels = 0", "--report", "out")
    ada, _bo = gradebook("out/gradebook.xlsx")
    assert (ada["Recursion"], ada["Look at this"]) == ("recursive in tower, to depth 5", None)
    assert "no deeper on a hard level" in rows["bo"][0]["look_at_this"]


@pytest.mark.parametrize(("students", "is_flagged"), [(4, True), (5, False)])
def test_a_short_program_that_many_share_is_the_textbooks(grade_class, students, is_flagged):
    lay_out({f"s{number}.py": TOWER + "tower(n)" for number in range(students)})
    assert bool(grade_class("class", "hanoi-2")["s0"]["look_at_this"]) == is_flagged


def test_the_last_words_of_a_program_that_was_killed_are_no_answer(grade_class):
    says = "import os, sys; print('No path found.', file=sys.stderr, flush=True); "
    lay_out({"ada.py": says + "sys.exit(1)", "bo.py": says + "os.abort()"})
    assert verdicts(grade_class("class", SEALED)) == {"ada": "par", "bo": "crashed"}


def test_up_to_three_stray_lines_before_a_long_route_are_noticed(grade_class):
    lay_out({"ada.py": "print(*'B-A B-A B-A A-C C-B A-C B-C'.split(), sep=chr(10))"})
    assert "before a right answer" in grade_class("class", "hanoi-2")["ada"]["look_at_this"]
