"""The results of `grade` as text: rows for JSON and CSV, and a table for the terminal."""

import csv
import shutil
from collections.abc import Iterator, Sequence
from typing import TextIO

from game.classroom.marking.assignment import Assignment
from game.classroom.marking.marks import Marks
from game.classroom.marking.reporting.student_page import command_to_watch
from game.user_text import printable

SIGNS = {
    "par": "*",
    "solved": "+",
    "unfinished": "U",
    "illegal": "I",
    "wrong": "W",
    "unreadable": "?",
    "crashed": "C",
    "timeout": "T",
    "uncompiled": "X",
    "missing": "M",
    "unmarked": "-",
    "forfeited": "F",
}
_FORMULA_STARTS = "=", "+", "-", "@"
_LONGEST_NAME = 70  # A level's code is cut to so many characters.

ResultRow = dict[str, object]


def rows(task: Assignment, everybody: Sequence[Marks]) -> list[ResultRow]:
    return [
        {
            "program": marks.hand_in.name,
            "level": name,
            "verdict": result.verdict,
            "length": result.length,
            "par": level.puzzle.par,
            "detail": printable(result.detail),
            "student": marks.hand_in.student,
            "passed": result.passed,
            "share": None if marks.is_unmarked else result.share,
            "id": marks.hand_in.id,
            "late": marks.hand_in.is_late,
            "recursion": marks.recursion,
            "look_at_this": printable(" ".join(marks.doubts)),
        }
        for marks in everybody
        for (name, level), result in zip(task.marked, marks.results, strict=True)
    ]


def write_csv(results: list[ResultRow], file: TextIO) -> None:
    def as_text(value: object) -> object:
        """Or a spreadsheet would run a name such as =1+1 as a formula."""
        if not isinstance(value, str):
            return value
        is_like_a_formula = value.lstrip().startswith(_FORMULA_STARTS)
        return f"'{printable(value)}" if is_like_a_formula else printable(value)

    csv.writer(file).writerows([list(results[0]), *(map(as_text, row.values()) for row in results)])


def _name(marks: Marks) -> str:
    return printable(marks.hand_in.name if marks.hand_in.named else marks.hand_in.student)


def table(task: Assignment, everybody: Sequence[Marks]) -> Iterator[str]:
    """Where words would not fit across the terminal, a verdict is one sign."""
    heading = "PROGRAM" if everybody[0].hand_in.named else "STUDENT"
    left = max(map(len, [heading, *map(_name, everybody)]))
    longest = max(map(len, SIGNS))
    numbers = [str(number) for number in range(1, len(task.marked) + 1)]
    in_full = left + 8 + len(numbers) * (longest + 1) <= shutil.get_terminal_size((100, 0)).columns
    width = longest if in_full else len(numbers[-1])

    def line(name: str, score: str, cells: list[str]) -> str:
        return (
            f"{name:<{left}} {score:>6}  {' '.join(each.ljust(width) for each in cells)}".rstrip()
        )

    yield from [printable(task.title)] if task.points else _list_levels(task)
    yield ""
    yield line(heading, "POINTS" if task.points else "PASSED", numbers)
    used = set()
    for marks in everybody:
        words = [each.word for each in marks.results]
        used |= set(words)
        score = f"{marks.passed}/{len(words)}"
        if task.points:
            score = f"{marks.points(task):g}/{task.points:g}"
        cells = words if in_full else [SIGNS[word] for word in words]
        yield line(_name(marks), "-" if marks.is_unmarked else score, cells)
    if not in_full:
        yield "\n" + "  ".join(f"{sign} {word}" for word, sign in SIGNS.items() if word in used)
    notes = [
        f"{_name(each)}, {printable(note)}" for each in everybody if (note := _note(task, each))
    ]
    yield from ["", *notes] if notes else ()
    doubts = [f"{_name(marks)}: {printable(each)}" for marks in everybody for each in marks.doubts]
    yield from ["", "Look at this:", *doubts] if doubts else ()
    if len(everybody) == 1 and everybody[0].recursion:
        yield f"\nIt is {everybody[0].recursion_in_words}."
    if task.points and len(everybody) == 1:
        yield from _how_to_watch(task, everybody[0])


def _list_levels(task: Assignment) -> Iterator[str]:
    for number, (name, level) in enumerate(task.marked, 1):
        par = "no solution" if level.puzzle.par is None else f"par {level.puzzle.par}"
        shown = name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"
        yield f"{number:>2}: {printable(shown)}, {par}"


def _note(task: Assignment, marks: Marks) -> str:
    """Return a program's first fault, or else the first remark on a right answer."""
    if marks.is_unmarked:
        return ""
    if not marks.program:
        return f"all levels: {marks.results[0].detail}"
    is_sealed = [level.puzzle.par is None for _name, level in task.marked]
    if len(set(is_sealed)) > 1 and all(
        each.verdict == ("par" if sealed else "wrong")
        for each, sealed in zip(marks.results, is_sealed, strict=True)
    ):
        return "all levels: It says that there is no solution, whatever the level."
    noted = (index for index, each in enumerate(marks.results) if each.has_note)
    index = next(noted, None) if marks.first_failure is None else marks.first_failure
    return "" if index is None else f"level {index + 1}: {marks.results[index].detail}"


def _how_to_watch(task: Assignment, marks: Marks) -> Iterator[str]:
    if marks.results[0].message:
        yield from map(printable, ["", *marks.results[0].message.expandtabs().splitlines()])
        return
    can_be_watched = marks.program and not (marks.is_unmarked or marks.hand_in.extracted)
    if (
        can_be_watched
        and (index := marks.first_failure) is not None
        and (path := marks.hand_in.named)
    ):
        yield printable(f"Watch it: {command_to_watch(task.marked[index][1].code, path)}")
