"""A student's page. It names no other student and links nowhere, so it can be handed back."""

from pathlib import Path

import htpy as h

from game import system
from game.classroom import sources
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.doubts import choice_of_file
from game.classroom.marking.marks import Marks, Result
from game.classroom.marking.reporting.pages import drawing, page, table
from game.i18n import _
from game.puzzles.paper import Paper

_MOVES_LISTED = 40
_FILES_SHOWN = 20
_LINES_SHOWN = 2000


def score(assignment: Assignment, marks: Marks) -> str:
    if marks.is_unmarked:
        return _("not marked")
    return f"{marks.points(assignment):g} / {assignment.points:g}"


def command_to_watch(level: str, program: Path) -> str:
    option = "--replay" if program.suffix.lower() == ".txt" else "--program"
    return system.join_command(["backtrack", "play", level, option, str(program)])


def student_page(assignment: Assignment, marks: Marks, watching: str) -> bytes:
    """`watching` is the command that shows its first failure on the teacher's computer."""
    index = marks.first_failure
    has_run = marks.program and not marks.is_unmarked
    parts: list[h.Node] = [h.p[f"{assignment.title}: ", h.strong[score(assignment, marks)]]]
    if marks.program:
        about = [_("The program: {file}").format(file=marks.program.path.name)]
        about += filter(
            None, [marks.recursion_in_words * bool(marks.recursion), choice_of_file(marks)]
        )
        parts.append(h.p(".dim")[" · ".join(about)])
    if index is None:
        parts.append(h.p(".good")[_("Every level is passed.")])
    elif has_run:
        parts += _failure(assignment, marks, index, watching)
    else:
        result = marks.results[index]
        parts += [h.p(".bad")[result.detail], h.pre[result.message] if result.message else ""]
    if has_run:
        rows = ([at, _sign(each), each.detail] for at, each in enumerate(marks.results, 1))
        parts += [h.h2[_("All levels")], table([_("Level"), "", _("Result")], rows)]
    return page(marks.hand_in.student, *parts, _source(marks))


def _sign(result: Result) -> h.Node:
    if result.passed:
        return h.span(".good")["✓"]
    return h.span(".bad")[f"{result.share:.0%}" if result.share else "✗"]


def _failure(assignment: Assignment, marks: Marks, index: int, watching: str) -> list[h.Node]:
    assert marks.program
    result = marks.results[index]
    level = assignment.marked[index][1]
    heading = h.h2[_("The first level that fails: {n}").format(n=index + 1)]
    if result.is_forfeited:
        return [heading, h.p(".bad")[result.detail]]
    paper = Paper()
    level.puzzle.draw_attempt(paper, result.route, result.bad_move)
    crash = result.crash
    return [
        heading,
        h.p(".bad")[result.cause],
        "" if result.detail in result.cause else h.p[result.detail],
        h.pre[f"{crash.line}:  {crash.code}"] if crash and crash.code else "",
        drawing(paper),
        _last_moves(result),
        h.p[_("It was given:")],
        h.pre[level.puzzle.as_text()[:5000]],
        _("The end of what it printed:") if result.output.strip() else _("It printed nothing."),
        h.pre[result.output] if result.output.strip() else "",
        h.h2[_("Watch it")],
        _("On the teacher’s computer:"),
        h.pre[watching],
        _("On your own, in the folder of your program:"),
        h.pre[command_to_watch(level.code, Path(".", marks.program.path.name))],
    ]


def _last_moves(result: Result) -> h.Node:
    if not (result.route or result.bad_move):
        return ""
    moves = ["…"] * (len(result.route) > _MOVES_LISTED) + result.route[-_MOVES_LISTED:]
    return h.p[_("Its moves:"), " ", " ".join(moves), " ", h.strong(".bad")[result.bad_move]]


def _source(marks: Marks) -> h.Node:
    folder = marks.hand_in.folder
    files = [each for each in sources.files_in(folder) if sources.language_of(each)]
    if marks.program and marks.program.path.is_file():
        files = list(dict.fromkeys([marks.program.path, *files]))
    crashes = {(each.crash.file, each.crash.line) for each in marks.results if each.crash}

    def listing(path: Path) -> h.Node:
        lines = sources.read(path).splitlines()
        shown = [*lines[:_LINES_SHOWN], *["…"] * (len(lines) > _LINES_SHOWN)]
        items = (
            h.li(class_={"crash": (path.name, number) in crashes})[line]
            for number, line in enumerate(shown, 1)
        )
        return [h.h3[path.relative_to(folder).as_posix()], h.ol(".source")[items]]

    texts = [each for each in files[:_FILES_SHOWN] if "\0" not in sources.read(each)]
    return [h.h2[_("What was handed in")], *map(listing, texts)] if texts else ""
