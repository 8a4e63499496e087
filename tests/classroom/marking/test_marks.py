"""`backtrack grade`, on real programs."""

import csv
import json
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from game import system
from tests.classroom.marking.classes import lay_out
from tests.processes import ends

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals or odd file names")


CLASS = {
    "par": "n = int(input('Disks? ')); print('A to C' * n)",
    "solved": "print('A-B B-C')",
    "unfinished": "print('A-B')",
    "illegal": "print('B-C')",
    "wrong": "print('No solution')",
    "unreadable": "print('hello')",
    "crashed": "print('A-C'); 1 / 0",
    "timeout": "while True: pass",
}


def write(name, text):
    Path(name).write_text(text, "utf-8")
    return name


@pytest.fixture
def grade(backtrack):
    def run(*arguments):
        code, out, _progress = backtrack("grade", *arguments, "--json")
        return code, json.loads(out)

    return run


def test_every_verdict(grade):
    names = [write(f"{verdict}.py", text) for verdict, text in CLASS.items()]
    code, results = grade(*names, "--level", "hanoi-1", "--timeout", "0.5")
    assert (code, [each["verdict"] for each in results]) == (1, list(CLASS))
    assert results[1] == {
        "program": "solved.py",
        "level": "hanoi-1",
        "verdict": "solved",
        "length": 2,
        "par": 1,
        "detail": "Solved in 2 moves: 1 over par, which is 1.",
        "student": "solved",
        "passed": True,
        "share": 1,
        "id": "",
        "late": False,
        "recursion": 1,
        "look_at_this": "",
    }
    assert "crashed.py, line of code 1: ZeroDivisionError" in results[6]["detail"]


def test_seeds_and_a_move_list(grade):
    code, results = grade(write("none.txt", "none"), "--level", "maze", "--seeds", "1,5,38")
    assert (code, [(each["level"], each["verdict"], each["par"]) for each in results]) == (
        1,
        [("maze:seed=1", "par", None), ("maze:seed=5", "wrong", 104), ("maze", "wrong", 114)],
    )


def test_a_runner_takes_a_name_as_one_word_and_no_shell_sees_it(grade):
    name = write("a b; $(echo) & 'c'.src", "import os; open('litter', 'w'); print('A-C')")
    code, (result,) = grade(name, "--level", "hanoi-1", "--run", f'"{sys.executable}" -S {{}}')
    assert (code, result["program"]) == (0, name)
    assert {path.name for path in Path().iterdir()} == {name, "home"}


def test_a_relative_script_in_run(grade):
    write("runner.py", "import sys; print(open(sys.argv[1]).read())")
    command = f'"{sys.executable}" runner.py {{}}'
    assert grade(write("a.moves", "A-C"), "--level", "hanoi-1", "--run", command)[0] == 0


def test_an_exit_status_alone_is_no_crash(grade):
    names = write("right.py", "print('A-C'); exit(7)"), write("silent.py", "exit(7)")
    _code, (right, silent) = grade(*names, "--level", "hanoi-1")
    assert (right["passed"], "status was 7" in right["detail"]) == (True, True)
    assert silent["verdict"] == "crashed"


def test_a_file_that_cannot_run_harms_no_other(grade):
    _code, results = grade(write("main.rb", "puts"), write("b.txt", "A-C"), "--level", "hanoi-1")
    assert [each["verdict"] for each in results] == ["unmarked", "par"]
    assert "--run" in results[0]["detail"]


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_ended(grade, stream):
    name = write("flood.py", f"import sys\nwhile True: sys.{stream}.write('A-B B-A ' * 9999)")
    _code, (result,) = grade(name, "--level", "hanoi", "--timeout", "60")
    assert (result["verdict"], "32 MB" in result["detail"]) == ("timeout", True)


@pytest.mark.skipif(sys.platform != "linux", reason="looks at /proc")
@pytest.mark.parametrize("more", [(), ("--unconfined",)])
@pytest.mark.parametrize("detached", [False, True])
def test_children_are_ended(grade, detached, more):
    script = f"""import subprocess
print(subprocess.Popen(["sleep", "100"], start_new_session={detached}).pid, "was started")
print("A-C")"""
    code, (result,) = grade(write("parent.py", script), "--level", "hanoi-1", *more)
    assert code == 0
    assert ends(re.search(r"(\d+) was started", result["detail"])[1])


def student_of(grader):
    while grader.poll() is None:
        for child in psutil.Process(grader.pid).children():
            with suppress(psutil.Error):
                if child.cmdline()[-1:] and child.cmdline()[-1].endswith("spin.py"):
                    return str(child.pid)
        time.sleep(0.02)
    raise AssertionError("the program never ran")


@pytest.mark.skipif(sys.platform != "linux", reason="looks at /proc")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGQUIT", "SIGKILL"])
def test_stopping_the_grader_stops_the_programs(stop):
    command = "grade", write("spin.py", "while 1: pass"), "--level", "hanoi", "--timeout", "100"
    with subprocess.Popen([sys.executable, "-m", "game", *command]) as grader:
        student = student_of(grader)
        grader.send_signal(signal.Signals[stop])
        assert grader.wait(30) == (-9 if stop == "SIGKILL" else 130)
    assert ends(student)


STOPPED_WHILE_STARTING = """
import os, pathlib, runpy, signal, subprocess

class Stopping(subprocess.Popen):
    def __init__(self, command, **options):
        super().__init__(command, **options)
        if command[-1].endswith("spin.py"):
            pathlib.Path("student").write_text(str(self.pid))
            os.kill(os.getpid(), signal.{stop})

subprocess.Popen = Stopping
runpy.run_module("game", run_name="__main__")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="looks at /proc")
@pytest.mark.parametrize(("stop", "code"), [("SIGTERM", 130), ("SIGKILL", -9)])
def test_a_program_that_has_only_just_started_is_stopped_too(stop, code):
    command = "grade", write("spin.py", "while 1: pass"), "--level", "hanoi"
    script = STOPPED_WHILE_STARTING.format(stop=stop)
    assert subprocess.run([sys.executable, "-c", script, *command]).returncode == code
    assert ends(Path("student").read_text())


@posix_only
def test_a_program_that_cannot_start_leaves_no_watchdog(monkeypatch):
    watchdog = system._start_watchdog()
    monkeypatch.setattr(system, "_start_watchdog", lambda: watchdog)
    with pytest.raises(FileNotFoundError):
        system.ProcessTree(["./missing"], ".", {}, 2**20, None)
    assert watchdog.returncode is not None


@posix_only
def test_names_and_output_stay_text(backtrack):
    names = write('=1+1,"ż".txt', "A-C"), write("red\x1b[31m.py", "exit('\\x1b[2J')")
    code, out, _progress = backtrack("grade", *names, "--level", "hanoi-1", "--csv", "marks.csv")
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["program"] for row in rows] == ['\'=1+1,"ż".txt', "red?[31m.py"]
    assert (code, "\x1b" in out + rows[1]["detail"]) == (1, False)


@pytest.mark.parametrize(("seeds", "cells"), [("1-2", "par par"), ("1-20", "* * W * W")])
def test_the_table(backtrack, seeds, cells):
    _code, out, progress = backtrack(
        "grade", write("a.txt", "none"), "--level", "maze", "--seeds", seeds
    )
    assert cells in " ".join(out.split())
    assert "Graded" in progress


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("b.py --level hanoi", "b.py: there is no such file"),
        ("a.py --level hanoi --seeds 1-3", "generated maze"),
        ("a.py --level maze --seeds 9-1", "1-20"),
        ("a.py --level maze --timeout 0", "more than 0"),
        ("a.py --level maze --run no-such-runner", "no-such-runner"),
        ("a.py --level maze --csv a.py", "would be lost"),
        ("a.py --level maze --csv nowhere/marks.csv", "cannot be written"),
        ("a.py", "--level"),
    ],
)
def test_bad_input_runs_nothing(backtrack, arguments, words):
    write("a.py", "print('none')")
    code, out, errors = backtrack("grade", *arguments.split())
    assert (code, out, words in errors, "Graded" in errors) == (2, "", True, False)
    assert Path("a.py").read_text() == "print('none')"


def test_a_program_that_ends_on_none_of_the_smallest_levels_is_not_run_on_the_rest(mark):
    hangs = "while int(input()) in {}:\n    while True: pass\n"
    lay_out({"always.py": hangs.format("range(9)"), "twice.py": hangs.format("(1, 2)")})
    levels = [f"hanoi:disks={disks}" for disks in (5, 1, 2, 3)]
    always, twice = mark(f"levels = {levels}\ntime_limit = 0.2").values()
    assert [row["verdict"] for row in always] == ["timeout"] * 4
    assert ["not run" in row["detail"] for row in always] == [True, False, False, False]
    assert ("not run" in always[0]["look_at_this"], twice[0]["verdict"]) == (True, "unfinished")


def test_a_fixed_size_is_named_even_where_it_begins_with_a_right_answer(backtrack):
    lay_out({"ada.py": "print('AC AB CB AC BA BC AC')", "bo.py": ""})
    backtrack("grade", "--class", "class", "--assignment", "hanoi", "--report", "out")
    assert "written for a fixed size" in Path("out/students/01-ada.html").read_text()
