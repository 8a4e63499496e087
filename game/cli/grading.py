"""The grade command: every program on every level, and a table of how each did."""

import csv
import glob
import json
import os
import shutil
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import NamedTuple, TextIO

from game import system
from game.cli.commands import DONE, UNSOLVED, find_level
from game.cli.console import say, write
from game.cli.programs import Failure, Program, Runner, program
from game.cli.verdicts import in_words
from game.formats.inputs import BadInput, writing
from game.formats.level import Level
from game.formats.movelist import Verdict, verify
from game.puzzles.keys import BadKey, printable, quoted
from game.puzzles.puzzle import AnyPuzzle

SIGNS = {
    "par": "*",
    "solved": "+",
    "unfinished": "U",
    "illegal": "I",
    "wrong": "W",
    "unreadable": "?",
    "crashed": "C",
    "timeout": "T",
}
_FIELDS = "program", "level", "verdict", "length", "par", "detail"
_PASSES = "par", "solved"
_FORMULA_STARTS = "=", "+", "-", "@"


class Task(NamedTuple):
    name: str
    puzzle: AnyPuzzle
    text: bytes  # This is the level as `show` prints it.
    par: int | None


class Result(NamedTuple):
    program: str
    level: str
    verdict: str
    length: int | None
    par: int | None
    detail: str
    has_aside: bool = False  # There was text beside a right answer.

    @property
    def fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _FIELDS}


def grade(args: Namespace) -> int:
    # Windows' shells leave `*.py` to the program.
    names = [
        each
        for name in args.programs
        for each in (not os.path.lexists(name) and sorted(glob.glob(name))) or [name]  # noqa: PTH207
    ]
    programs = [program(name, args.run) for name in dict.fromkeys(names)]
    tasks = _tasks(args.levels, args.seeds)
    # With a byte-order mark, a spreadsheet shows a name such as Żaneta's as it is.
    sheet = (
        nullcontext() if args.csv is None else writing(args.csv, names + args.levels, "utf-8-sig")
    )
    with sheet as file:
        results = _run_all(programs, tasks, Runner(args.timeout))
        if args.json:
            say(json.dumps([result.fields for result in results]))
        else:
            say("\n".join(_table(results, tasks)))
        if file:
            _write_csv(results, file)
    return DONE if all(result.verdict in _PASSES for result in results) else UNSOLVED


def _tasks(names: list[str], seeds: list[int] | None) -> list[Task]:
    puzzles: dict[str, AnyPuzzle] = {}
    took_seeds = False
    for name in names:
        puzzle = find_level(name).puzzle
        seeded = []
        with suppress(BadKey):  # A drawn map has no seed.
            if seeds and "seed" in puzzle.level_keys:
                seeded = [puzzle.of(puzzle.keys() | {"seed": seed}) for seed in seeds]
        puzzles |= {Level(each).code: each for each in seeded} or {name: puzzle}
        took_seeds |= bool(seeded)
    if seeds and not took_seeds:
        raise BadInput("--seeds", "needs a generated maze, such as maze:width=21,height=15")
    return [
        Task(name, each, f"{each.as_text()}\n".encode(), each.par) for name, each in puzzles.items()
    ]


def _run_all(programs: list[Program], tasks: list[Task], runner: Runner) -> list[Result]:
    """One program for each core, so that one that spins takes no time from another."""
    pool = ThreadPoolExecutor(system.cores())
    results = []
    # The programs are in sessions of their own, so any stop has to pass through `finally`.
    handlers = {
        stop: signal.signal(stop, signal.default_int_handler) for stop in system.stop_signals()
    }
    try:
        jobs = [pool.submit(_result, each, task, runner) for each in programs for task in tasks]
        for done, job in enumerate(jobs, 1):
            results.append(job.result())
            if sys.stderr.isatty():
                ending = "\n" if done == len(jobs) else ""
                write(sys.stderr, f"\rGraded {done} of {len(jobs)}{ending}")
            elif done % len(tasks) == 0:
                write(sys.stderr, f"Graded {done} of {len(jobs)}\n")
    finally:
        runner.stopped = True
        pool.shutdown(cancel_futures=True)
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
    return results


def _result(program: Program, task: Task, runner: Runner) -> Result:
    def result(word: str, length: int | None, detail: str) -> Result:
        return Result(program.name, task.name, word, length, task.par, printable(detail))

    try:
        with runner.output(program, task.text) as output:
            verdict = verify(task.puzzle, output)
    except Failure as failure:
        return result(failure.verdict, None, failure.detail)
    except OSError as error:
        advice = 'Source code needs --run, as in "java {}".'
        return result("crashed", None, f"It did not start ({error.strerror}). {advice}")
    asides = [quoted(each.text) for each in verdict.skipped[-3:] if verdict.correct]
    detail = in_words(verdict, task.par)
    if asides:
        detail += f" Skipped: {', '.join(asides)}"
    judged = result(_word_for(verdict, task.par), verdict.length, detail)
    return judged._replace(has_aside=bool(asides))


def _word_for(verdict: Verdict, par: int | None) -> str:
    if verdict.fault:
        return "unreadable" if verdict.unreadable else "illegal"
    if verdict.correct:
        return "par" if par in (None, verdict.length) else "solved"
    return "wrong" if verdict.says_none else "unfinished"


def _table(results: list[Result], tasks: list[Task]) -> Iterator[str]:
    """Where words would not fit across the terminal, a verdict is one sign."""
    rows = [results[first : first + len(tasks)] for first in range(0, len(results), len(tasks))]
    names = [printable(row[0].program) for row in rows]
    left = max(map(len, ["PROGRAM", *names]))
    longest = max(map(len, SIGNS))
    in_full = left + 8 + len(tasks) * (longest + 1) <= shutil.get_terminal_size((100, 0)).columns
    width = longest if in_full else len(str(len(tasks)))

    def line(name: str, passed: str, cells: list[str]) -> str:
        return (
            f"{name:<{left}} {passed:>6}  {' '.join(cell.ljust(width) for cell in cells)}".rstrip()
        )

    for number, task in enumerate(tasks, 1):
        par = "no solution" if task.par is None else f"par {task.par}"
        yield f"{number:>2}: {printable(task.name)}, {par}"
    yield ""
    yield line("PROGRAM", "PASSED", [str(number) for number in range(1, len(tasks) + 1)])
    for name, row in zip(names, rows, strict=True):
        passed = sum(result.verdict in _PASSES for result in row)
        cells = [each.verdict if in_full else SIGNS[each.verdict] for each in row]
        yield line(name, f"{passed}/{len(row)}", cells)
    if not in_full:
        yield "\n" + "  ".join(f"{sign} {word}" for word, sign in SIGNS.items())
    notes = [
        f"{name}, {note}" for name, row in zip(names, rows, strict=True) if (note := _note(row))
    ]
    yield from ["", *notes] if notes else ()


def _note(row: list[Result]) -> str:
    """Return a program's first fault, or else the first text beside a right answer."""
    verdicts = {
        "none" if each.verdict == "par" and each.par is None else each.verdict for each in row
    }
    if verdicts == {"none", "wrong"}:
        return "all levels: It says that there is no solution, whatever the level."
    numbered = list(enumerate(row, 1))
    faults = [pair for pair in numbered if pair[1].verdict not in _PASSES]
    asides = [pair for pair in numbered if pair[1].has_aside]
    return next((f"level {number}: {each.detail}" for number, each in faults + asides), "")


def _write_csv(results: list[Result], file: TextIO) -> None:
    def as_text(value: object) -> object:
        """Or a spreadsheet would run a name such as =1+1 as a formula."""
        if not isinstance(value, str):
            return value
        is_like_a_formula = value.lstrip().startswith(_FORMULA_STARTS)
        return f"'{printable(value)}" if is_like_a_formula else printable(value)

    csv.writer(file).writerows(
        [_FIELDS, *(map(as_text, result.fields.values()) for result in results)]
    )
