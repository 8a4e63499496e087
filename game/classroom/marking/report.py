"""A report on a class: the gradebook, a summary for the teacher, and a page for each student."""

import re
import shutil
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import htpy as h

from game import system
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.gradebook import first_problem, gradebook
from game.classroom.marking.handout import how_it_is_marked
from game.classroom.marking.marks import Marks, Result
from game.classroom.marking.pages import drawing, page, table
from game.formats.inputs import BadInput
from game.formats.level import Level
from game.i18n import _
from game.puzzles.paper import Paper

_SUMMARY = "index.html"
_FILES = _SUMMARY, "gradebook.xlsx"
_FOLDERS = "students", "programs", "levels"
_OURS = b'content="Backtrack Arcade"'
_LONGEST_CODE = 200  # A level with a longer code is given as a file.
_PLAIN_LETTERS = str.maketrans({"Ł": "L", "ł": "l", "ß": "ss", "Ø": "O", "ø": "o"})
_MOVES_LISTED = 40


def check_folder(folder: Path, inputs: Sequence[Path]) -> None:
    """Raises BadInput. This is called before the marking, which may take minutes."""
    place = folder.resolve()
    for each in map(Path.resolve, inputs):
        is_replaced = any(each.is_relative_to(place / name) for name in (*_FILES, *_FOLDERS))
        if place.is_relative_to(each) or is_replaced:
            raise BadInput(str(folder), "lies among the hand-ins; choose a folder apart from them")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_ours = (folder / _SUMMARY).is_file() and _OURS in (folder / _SUMMARY).read_bytes()
    except OSError as error:
        raise BadInput(str(folder), f"cannot be written ({error.strerror})") from None
    for name in () if is_ours else (*_FILES, *_FOLDERS):
        if (folder / name).exists():
            raise BadInput(str(folder), f"already has {name}, which would be lost; choose another")


def _file_name(number: int, marks: Marks) -> str:
    """It is safe on every system, whatever the student is called."""
    name = marks.hand_in.shown_name.translate(_PLAIN_LETTERS)
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore")
    return "-".join([f"{number:02}", *re.findall("[A-Za-z0-9]+", letters.decode())])[:60]


class Report:
    def __init__(self, assignment: Assignment, everybody: Sequence[Marks], folder: Path) -> None:
        self._assignment = assignment
        self._folder = folder.absolute()
        self._by_file = {_file_name(*pair): pair[1] for pair in enumerate(everybody, 1)}

    def write(self) -> None:
        """It replaces an earlier report in the same folder. Raises BadInput."""
        try:
            for name in _FOLDERS:
                shutil.rmtree(self._folder / name, ignore_errors=True)
            self._write(_SUMMARY, self._summary())
            for name, marks in self._by_file.items():
                self._write(f"students/{name}.html", self._student_page(name, marks))
            self._write("gradebook.xlsx", gradebook(self._assignment, list(self._by_file.values())))
        except OSError as error:
            place = str(error.filename or self._folder)
            raise BadInput(place, f"cannot be written ({error.strerror})") from None

    def _write(self, name: str, data: bytes) -> Path:
        path = self._folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        return path

    def _points(self, marks: Marks) -> str:
        if marks.is_unmarked:
            return _("not marked")
        return f"{marks.points(self._assignment):g} / {self._assignment.points:g}"

    def _summary(self) -> bytes:
        def link(name: str) -> h.Node:
            return h.a(href=f"students/{name}.html")[self._by_file[name].hand_in.shown_name]

        def links(names: list[str]) -> h.Node:
            return [[", " if index else "", link(name)] for index, name in enumerate(names)]

        makers = defaultdict(list)
        for name, marks in self._by_file.items():
            for mistake in dict.fromkeys(filter(None, (each.mistake for each in marks.results))):
                makers[mistake].append(name)
        commonest = sorted(makers.items(), key=lambda pair: -len(pair[1]))
        mistakes = table(
            [_("Students"), _("Mistake"), _("Who")],
            ([len(names), mistake, links(names)] for mistake, names in commonest),
        )
        everybody = self._by_file.values()
        full = sum(marks.passed == len(marks.results) for marks in everybody)
        lacking = {marks.results[0].detail for marks in everybody if marks.is_unmarked}
        rows = (
            [link(name), self._points(marks), "" if marks.is_unmarked else first_problem(marks)]
            for name, marks in self._by_file.items()
        )
        return page(
            self._assignment.title,
            h.p[
                _("Full marks: {n} of {all}.").format(n=full, all=len(everybody)),
                " ",
                h.a(href="gradebook.xlsx")[_("Open the gradebook.")],
            ],
            *(h.p(".bad")[words] for words in sorted(lacking)),
            h.p(".dim")[how_it_is_marked(self._assignment)],
            *([h.h2[_("The commonest mistakes")], mistakes] if commonest else []),
            h.h2[_("Students")],
            table([_("Student"), _("Points"), _("First problem")], rows),
        )

    def _student_page(self, name: str, marks: Marks) -> bytes:
        """It names no other student and links to no other page, so it can be handed back."""
        index = marks.first_failure
        parts: list[h.Node] = [h.p[f"{self._assignment.title}: ", h.strong[self._points(marks)]]]
        if marks.program:
            parts.append(h.p(".dim")[_("The program: {file}").format(file=marks.program.path.name)])
        if index is None:
            parts.append(h.p(".good")[_("Every level is passed.")])
        elif marks.program:
            parts += self._failure(name, marks, index)
        else:
            result = marks.results[index]
            parts += [
                h.p(".bad")[result.detail],
                h.pre[result.message] if result.message else "",
            ]
        if marks.program:
            rows: Iterable[list[h.Node]] = (
                [
                    number,
                    h.span(".good")["✓"] if each.passed else h.span(".bad")["✗"],
                    each.detail,
                ]
                for number, each in enumerate(marks.results, 1)
            )
            parts += [h.h2[_("All levels")], table([_("Level"), "", _("Result")], rows)]
        return page(marks.hand_in.shown_name, *parts)

    def _failure(self, name: str, marks: Marks, index: int) -> list[h.Node]:
        assert marks.program
        result = marks.results[index]
        level = self._assignment.levels[index][1]
        paper = Paper()
        level.puzzle.draw_attempt(paper, result.route, result.bad_move)
        return [
            h.h2[_("The first level that fails: {n}").format(n=index + 1)],
            # An illegal move's detail says the same, and with its particulars.
            "" if result.bad_move else h.p(".bad")[result.mistake],
            h.p(class_={"bad": bool(result.bad_move)})[result.detail],
            _crash_line(result),
            drawing(paper),
            _last_moves(result),
            h.p[_("It was given:")],
            h.pre[level.puzzle.as_text()[:5000]],
            _("The end of what it printed:") if result.output.strip() else _("It printed nothing."),
            h.pre[result.output] if result.output.strip() else "",
            h.h2[_("Watch it")],
            _("On the teacher’s computer:"),
            h.pre[self._watching(name, marks, index, level)],
            _("On your own, in the folder of your program:"),
            h.pre[command_to_watch(level.code, Path(marks.program.path.name))],
        ]

    def _watching(self, name: str, marks: Marks, index: int, level: Level) -> str:
        """A hand-in from a zip is gone after the marking, so the report keeps a copy."""
        assert marks.program
        program = marks.program.path
        if marks.hand_in.is_copy:
            copy = self._folder / "programs" / name
            shutil.copytree(marks.hand_in.path, copy, symlinks=True)
            program = copy / program.relative_to(marks.hand_in.path)
        shown = level.code
        if len(shown) > _LONGEST_CODE:
            shown = str(self._write(f"levels/{index + 1}.toml", level.as_toml().encode()))
        return command_to_watch(shown, program)


def command_to_watch(level: str, program: Path) -> str:
    option = "--replay" if program.suffix.lower() == ".txt" else "--program"
    return system.join_command(["backtrack", "play", level, option, str(program)])


def _crash_line(result: Result) -> h.Node:
    crash = result.crash
    return h.pre[f"{crash.line}:  {crash.code}"] if crash and crash.code else ""


def _last_moves(result: Result) -> h.Node:
    if not (result.route or result.bad_move):
        return ""
    moves = ["…"] * (len(result.route) > _MOVES_LISTED) + result.route[-_MOVES_LISTED:]
    return h.p[_("Its moves:"), " ", " ".join(moves), " ", h.strong(".bad")[result.bad_move]]
