"""Recording a student's program, and what is made of the recording."""

import time
from collections import deque
from pathlib import Path

import pytest

from game.classroom.tracing import backstop, child, tracer
from game.classroom.tracing.cells import CellVariables
from game.classroom.tracing.recording import Recording
from game.classroom.tracing.replay import Stride, replaying
from game.classroom.tracing.tracer import short
from game.desktop.host import Desktop
from game.formats import catalog
from game.puzzles.maze.grid import FRONT, RED, WAVE, YELLOW
from game.work import finish
from tests import programs

MAZE = "maze:map=S..#/.#../.#.#/...G"
# The walker tries the north-east first, where there is a dead end.
DEAD_END = "maze:map=S../.##/..G"


@pytest.fixture
def replay(tmp_path):
    def replay(text, level=MAZE, chosen=None, **others):
        for name, content in {"student": text, **others}.items():
            data = content if isinstance(content, bytes) else content.encode()
            (tmp_path / f"{name}.py").write_bytes(data)
        puzzle = catalog.find(level).puzzle
        recording = Recording()
        for piece in child.record(
            Desktop().computer(), tmp_path / "student.py", puzzle.as_text() + "\n"
        ):
            recording.add(piece[:100])  # A chunk may come in parts.
            recording.add(piece[100:])
            time.sleep(0 if piece else 0.005)
        return finish(replaying(puzzle, recording, chosen))

    return replay


def stops(replay, stride):
    steps = [0]
    while steps[-1] < replay.last_step:
        steps.append(replay.after(steps[-1], stride))
    assert [replay.before(step, stride) for step in steps[1:]] == steps[:-1]
    return steps[1:]


def picture(replay, step):
    maze, marks = replay.puzzle, replay.marks_at(step)

    def sign(mark):
        return (
            "o"
            if mark & YELLOW
            else "x"
            if mark & RED
            else {0: ".", 1: "#", WAVE: "~", FRONT: "@"}[mark]
        )

    rows = ([marks[maze.grid.cell(x, y)] for x in range(maze.width)] for y in range(maze.height))
    return "/".join("".join(map(sign, row)) for row in rows)


def test_each_move_comes_with_its_line_its_stack_and_its_output(replay):
    tower = replay(programs.TOWER, "hanoi-2")
    seen = []
    for step in stops(tower, Stride.MOVE)[:-1]:
        event = tower.event_at(step)
        calls = [tower.stack.row(event, index)[0] for index in range(tower.stack.depth(event))]
        seen.append(
            (tower.place_at(step)[1], tower.state_at(step), tower.printed_at(step, 6)[0][0], calls)
        )
    whole = "hanoi(n=2, a='A', b='C', c='B')"
    assert seen == [
        (4, "BA", b"A -> B", ["hanoi(n=1, a='A', b='B', c='C')", whole]),
        (4, "BC", b"A -> C", [whole]),
        (4, "CC", b"B -> C", ["hanoi(n=1, a='B', b='C', c='A')", whole]),
    ]
    assert len(stops(tower, Stride.CALL)) == 2 * 7 + 1
    assert tower.faults() == []


def test_the_tree_has_the_calls_so_far(replay):
    def shape(node):
        return [shape(child) for child in node.children]

    tower = replay(programs.TOWER, "hanoi-2")
    assert shape(tower.trace_at(tower.last_step).tree) == [[[[], []], [[], []]]]
    second_move = tower.trace_at(stops(tower, Stride.MOVE)[1])
    assert (shape(second_move.tree), list(second_move.visit.spots)) == ([[[], []]], [1, 2])


def test_variables_are_as_they_were_at_each_line(replay):
    text = (
        "total = 0\na = b = []\ndef add(n):\n    global total\n    total += n\n    return total\n"
    )
    run = replay(text + "for n in range(40):\n    a.append(add(n))\n")
    step = 0
    for _time in range(4):
        step = run.next_at(0, 8, step)
    assert set(run.stack.row(step, 0)[1]) == {"n=3", "total=3", "a=[0, 1, 3]", "b=[0, 1, 3]"}
    assert run.stack.row(run.next_at(0, 6, step) + 1, 0) == ("add(n=3)", ["→ 6", "total=6"])
    assert "total=780" in run.stack.row(run.last_step, 0)[1]


def test_a_recursion_draws_its_thread_and_then_its_answer_is_walked(replay):
    run = replay(programs.RECURSION, DEAD_END)
    steps = stops(run, Stride.MOVE)
    pictures = [picture(run, step) for step in steps]
    assert list(dict.fromkeys(pictures)) == [
        *("o../.##/...", "oo./.##/...", "ooo/.##/...", "oox/.##/...", "oxx/.##/..."),
        *("oxx/o##/...", "oxx/o##/o..", "oxx/o##/oo.", "oxx/o##/ooo"),
    ]
    assert pictures[-5:-1] == ["oxx/o##/...", "oxx/o##/o..", "oxx/o##/oo.", "oxx/o##/ooo"]
    assert [picture(run, step) for step in reversed(steps)] == pictures[::-1]


def test_a_queue_draws_its_flood_and_the_loop_that_finds_the_start_does_not(replay):
    run = replay(programs.QUEUE, DEAD_END)
    pictures = [picture(run, step) for step in stops(run, Stride.MOVE)]
    assert pictures[:4] == ["@../.##/...", "~@./.##/...", "~~./@##/...", "~~@/~##/..."]
    assert pictures[-1] == "o~~/o##/ooo"


OBJECTS = programs.QUEUE.replace("i, j = todo.pop(0)", "at = At(*todo.pop(0)); i, j = at.y, at.x")
PAIRS = programs.RECURSION.replace("go(y, x, path):", "go(at, path):\n    x, y = at")


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        (programs.RECURSION, CellVariables("go", "y", "x")),
        (
            programs.RECURSION.replace("y, x, path", "x, y, path").replace(
                "y + dy, x + dx", "x + dx, y + dy"
            ),
            CellVariables("go", "y", "x"),
        ),
        (
            PAIRS.replace("y + dy, x + dx", "(x + dx, y + dy)").replace("*start", "start"),
            CellVariables("go", "at", "at", is_swapped=True),
        ),
        ("class At:\n  def __init__(s, y, x): s.up, s.y, s.x = s, y, x\n" + OBJECTS, None),
    ],
)
def test_the_cell_is_guessed(replay, text, chosen):
    run = replay(text, "maze:map=S..#./.#.../.#.##/....G")
    assert run.verdict.correct
    assert run.cell_variables == chosen or "~" in picture(run, run.last_step)
    assert bool(chosen) != ("~" in picture(run, run.last_step))


def test_the_student_can_choose_other_variables(replay):
    run = replay(programs.QUEUE, DEAD_END, CellVariables("student.py", "y", "x"))
    assert picture(run, stops(run, Stride.MOVE)[0]) == ".@./.##/..."


@pytest.mark.parametrize(
    ("text", "title", "words", "line"),
    [
        (programs.OFF_THE_EDGE, "IndexError, line 18", "outside its list", 18),
        (programs.FORGETFUL, "Runaway recursion", "go(y=0, x=", None),
        ("def f(n):\n  f(n + 1)\nf(3)", "Runaway recursion, line 2", "no call repeats", 2),
        ("def f(n):\n  f(n - 1)\nf(3)", "Runaway recursion, line 2", "n is down to -99", 2),
        ("r = 0\nwhile r < 3:\n  c = r", "Endless loop", "Lines 2 to 3 go round", None),
        (programs.RECURSION.replace("return path", "return ''"), "Wrong", "at the goal here", 9),
        ("def f(n):\n  f(n)\nf(3)", "Runaway recursion, line 2", "f(n=3) is called again", 2),
        ("x = 1\nif x\n  pass", "Syntax error, line 2", "expected ':'", 2),
        ("print('E')\nprint('S')\nprint('E')", "Illegal move", "S: A wall is in the way.", 2),
        ("x = 1\nprint('none')\nx = 2", "Wrong answer", "where there is one", 2),
        ("print('E')", "Not solved", "unfinished after 1 move", 1),
        ("try:\n  [][0]\nfinally:\n  x = 1", "IndexError, line 2", "out of range", 2),
        ("x = 1\nexit('Give me a file')", "SystemExit, line 2", "Give me a file", 2),
        ("import os\nos._exit(3)", "Exit code 3, line 2", "", 2),
        ("while True:\n  print('x' * 9999)", "It does not end", "printing 4 MB", None),
    ],
)
def test_a_fault_is_marked_at_its_line(replay, text, title, words, line):
    run = replay(text, "maze:map=S.#./.#../...G")
    fault = run.faults()[0]
    assert (title in fault.title, words in fault.sentence) == (True, True), fault
    assert line in (None, run.place_at(fault.step)[1])


@pytest.mark.thorough
def test_a_program_that_is_too_long_to_watch_still_gives_its_answer(replay):
    run = replay("for n in range(600_000):\n    pass\nprint('A-C')", "hanoi-1")
    assert (len(run.recording.kinds), run.verdict.correct, run.faults()) == (10**6, True, [])


@pytest.mark.thorough
def test_an_endless_loop_is_ended_and_shows_what_came_before(replay):
    run = replay("print('E')\nr = 0\nwhile r >= 0:\n    r += 1\n")
    assert "lines 3 to 4 is endless" in run.faults()[0].sentence
    assert run.verdict.moves == ["E"]


def test_a_line_that_never_ends_is_killed_and_named(replay, monkeypatch):
    monkeypatch.setattr(backstop, "LONGEST_SILENCE", 1.5)
    run = replay("import itertools\nprint('E')\nsum(itertools.count())")
    assert (run.verdict.moves, run.faults()[0].title) == (["E"], "Out of time, line 3")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it(replay, encoding):
    text = "import time  # Grüße\r\ntime.sleep(100)\r\nprint('A-C')\r\n".encode(encoding)
    assert replay(text, "hanoi-1").faults() == []


def test_a_module_beside_it_is_traced_and_the_library_is_not(replay):
    run = replay(
        "import json, peg\njson.dumps(1)\npeg.go()", "hanoi-1", peg="def go():\n  print('AC')"
    )
    assert [Path(file.path).name for file in run.recording.files] == ["student.py", "peg.py"]
    assert run.place_at(stops(run, Stride.MOVE)[0]) == (1, 2)


def test_values_are_short_and_run_none_of_the_programs_code():
    class Loud:
        def __init__(self):
            self.row = self

        def __repr__(self):
            pytest.fail("It was called.")

    endless = []
    endless.append(endless)
    values = Loud(), endless, 10**5000, "x" * 10**6, deque(range(10**5)), dict.fromkeys(range(99))
    assert all(len(short(each)) < 70 for each in values)
    assert short(["\n" + tracer.SEPARATOR, (1, 2)]) == r"['\n\x1f', (1, 2)]"
