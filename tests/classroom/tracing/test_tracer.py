"""A program does the same watched as unwatched.

BACKTRACK_PYTHONS may name more Pythons to try that on, separated as in PATH.
"""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from game import system
from game.classroom import tools
from game.classroom.starters import working as starter
from game.classroom.tracing import child
from game.classroom.tracing.recording import Recording
from game.classroom.tracing.replay import replaying
from game.desktop.host import Desktop
from game.formats import catalog
from game.work import finish

PYTHONS = [sys.executable, *filter(None, os.environ.get("BACKTRACK_PYTHONS", "").split(os.pathsep))]
LEVEL = "maze:map=S.G/###"
RIGHT = {
    "comprehension": "a = [r for r in range(3) for c in range(2) if r + c]\nprint('E' * a[-1])",
    "comprehension in a function": (
        "def f(r):\n a = [r + c for r in range(2) for c in range(2)]\n return r\nprint('E' * f(2))"
    ),
    "rewrapped": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('EE')",
    "opened again": "import sys\nout = open(sys.stdout.fileno(), 'w')\nprint('EE', file=out)",
    "closed": "with open(1, 'w') as out:\n out.write('EE')",
    "raw": "import os, sys\nos.write(1, b'E')\nsys.__stdout__.write('E')",
    "press enter": "import sys\nsys.stdin.read()\nprint('EE')\ninput('Press Enter to close')",
    "at exit": "import atexit\natexit.register(print, 'EE')",
    "at once": "import os\nprint('EE', flush=True)\nos._exit(0)",
    "thread": "import threading\nthreading.Thread(target=print, args=['EE']).start()",
    "doctest": (
        "def f():\n '''\n >>> f()\n 2\n '''\n return 2\n"
        "import doctest\ndoctest.testmod()\nprint('E' * f())"
    ),
    "idle for": "for x in [0] * 30_000:\n pass\nprint('EE')",
    "busy wait": "import time\nwhile time.process_time() < 0.7:\n pass\nprint('EE')",
    "very deep": (
        "import sys\nsys.setrecursionlimit(10**6)\n"
        "def f(n):\n return n and f(n - 1)\nf(21_000)\nprint('EE')"
    ),
    "caught": "def f():\n f()\ntry:\n f()\nexcept RecursionError:\n print('EE')",
    "its own limit": "import sys\nprint('E' * (sys.getrecursionlimit() // 500))",
}


@pytest.fixture(params=PYTHONS)
def python(request, monkeypatch):
    monkeypatch.setattr(system, "python_names", lambda: [request.param])
    monkeypatch.setattr(tools, "_pythons", {})
    return request.param


def watched(path, level):
    puzzle = catalog.find(level).puzzle
    recording = Recording()
    with closing(child.record(Desktop().computer(), path, puzzle.as_text() + "\n")) as pieces:
        for piece in pieces:
            recording.add(piece)
    return finish(replaying(puzzle, recording, None))


@pytest.mark.parametrize(
    ("text", "level"),
    [
        *(pytest.param(text, LEVEL, id=name) for name, text in RIGHT.items()),
        pytest.param(starter("hanoi"), "hanoi-3", id="hanoi starter"),
        pytest.param(starter("bishops"), "bishops-strangers", id="bishops starter"),
        pytest.param(starter("maze"), "maze-rubble", id="maze starter"),
    ],
)
def test_a_right_program_prints_the_same_and_has_no_fault(python, tmp_path, text, level):
    path = tmp_path / "student.py"
    path.write_text(text)
    given = catalog.find(level).puzzle.as_text().encode() + b"\n"
    unwatched = subprocess.run([python, path], input=given, capture_output=True).stdout
    replay = watched(path, level)
    assert (bytes(replay.recording.printed), replay.faults()) == (unwatched, [])
    assert replay.verdict.correct


def test_it_is_steps_that_end_an_endless_program(python, tmp_path):
    path = tmp_path / "student.py"
    path.write_text(
        "import sys\n"
        "limits = sys._getframe(1).f_globals  # These are the tracer's.\n"
        "limits.update(MOST_EVENTS=4000, MOST_STEPS=54_000)\n"
        "del limits\n"
        "def f(n):\n return n + 1\n"
        "n = 0\nwhile True:\n n = f(n)\n"
    )
    replay = watched(path, LEVEL)
    assert (len(replay.recording.kinds), replay.recording.steps_counted) == (4000, 50_000)
    assert replay.faults()[0].title == "It does not end"
