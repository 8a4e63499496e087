"""A report on a class: the gradebook, a summary for the teacher, and a page for each student."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import htpy as h

from game.classroom import sources
from game.classroom.marking.assignment import Assignment
from game.classroom.marking.intake.roster import Roster
from game.classroom.marking.marks import Marks
from game.classroom.marking.reporting.folder import GRADEBOOK, ROSTER, SUMMARY
from game.classroom.marking.reporting.gradebook import first_problem, gradebook
from game.classroom.marking.reporting.handout import how_it_is_marked
from game.classroom.marking.reporting.pages import page, table
from game.classroom.marking.reporting.student_page import command_to_watch, score, student_page
from game.i18n import _

_LONGEST_CODE = 200  # A level with a longer code is given as a file.
_PLAIN_LETTERS = str.maketrans({"Ł": "L", "ł": "l", "ß": "ss", "Ø": "O", "ø": "o"})


def _file_name(number: int, marks: Marks) -> str:
    """It is safe on every system, whatever the student is called."""
    name = marks.hand_in.student.translate(_PLAIN_LETTERS)
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore")
    return "-".join([f"{number:02}", *re.findall("[A-Za-z0-9]+", letters.decode())])[:60]


class Report:
    def __init__(self, assignment: Assignment, everybody: Sequence[Marks], folder: Path) -> None:
        self._assignment = assignment
        self._everybody = everybody
        self._folder = folder
        self._by_file = {_file_name(*pair): pair[1] for pair in enumerate(everybody, 1)}
        self._files: dict[str, bytes | Path] = {}

    def files(self, roster: Roster | None = None) -> dict[str, bytes | Path]:
        """Return them by their names in the report's folder. A path stands for a file to copy."""
        task = self._assignment
        for name, marks in self._by_file.items():
            self._files[f"students/{name}.html"] = self.page_of(marks)
        self._files[GRADEBOOK] = gradebook(task, self._everybody)
        if roster:
            marked = (each for each in self._everybody if not each.is_unmarked)
            earned = [(each.hand_in, each.points(task)) for each in marked]
            self._files[ROSTER] = roster.filled(earned, task.points)
        self._files[SUMMARY] = self._summary()
        return self._files

    def page_of(self, marks: Marks) -> bytes:
        name = next(name for name, each in self._by_file.items() if each is marks)
        return student_page(self._assignment, marks, self._watching(name, marks))

    def _watching(self, name: str, marks: Marks) -> str:
        """Return the command that shows its first failure. The report keeps a copy to run."""
        index = marks.first_failure
        if not marks.program or index is None or marks.is_unmarked:
            return ""
        folder = marks.hand_in.folder
        for path in sources.files_in(folder):
            self._files[f"programs/{name}/{path.relative_to(folder).as_posix()}"] = path
        level = self._assignment.marked[index][1]
        shown = level.code
        if len(shown) > _LONGEST_CODE:
            self._files[place := f"levels/{index + 1}.toml"] = level.as_toml().encode()
            shown = str(self._folder / place)
        copy = self._folder / "programs" / name / marks.program.path.relative_to(folder)
        return command_to_watch(shown, copy)

    def _link(self, name: str) -> h.Node:
        return h.a(href=f"students/{name}.html")[self._by_file[name].hand_in.student]

    def _summary(self) -> bytes:
        full = sum(marks.passed == len(marks.results) for marks in self._everybody)
        rows = (
            [
                self._link(name),
                score(self._assignment, marks),
                marks.recursion_in_words,
                first_problem(marks),
            ]
            for name, marks in sorted(self._by_file.items(), key=lambda pair: not pair[1].doubts)
        )
        roster = [" ", h.a(href=ROSTER)[_("Take the roster, filled in.")]]
        return page(
            self._assignment.title,
            h.p[
                _("Full marks: {n} of {all}.").format(n=full, all=len(self._everybody)),
                " ",
                h.a(href=GRADEBOOK)[_("Open the gradebook.")],
                roster if ROSTER in self._files else "",
            ],
            h.p(".dim")[how_it_is_marked(self._assignment)],
            h.h2[_("Look at this")],
            self._doubts(),
            self._mistakes(),
            h.h2[_("Students")],
            table([_("Student"), _("Points"), _("Recursion"), _("First problem")], rows),
        )

    def _doubts(self) -> h.Node:
        rows = [
            [
                self._link(name),
                score(self._assignment, marks),
                [h.div[each] for each in marks.doubts],
            ]
            for name, marks in self._by_file.items()
            if marks.doubts
        ]
        if not rows:
            return h.p(".good")[_("No mark rests on a guess.")]
        return table([_("Student"), _("Points"), _("Why")], rows)

    def _mistakes(self) -> h.Node:
        makers = defaultdict(list)
        for name, marks in self._by_file.items():
            for mistake in dict.fromkeys(filter(None, (each.mistake for each in marks.results))):
                makers[mistake].append(name)
        rows: list[list[h.Node]] = [
            [
                len(names),
                mistake,
                [[", " * bool(at), self._link(each)] for at, each in enumerate(names)],
            ]
            for mistake, names in sorted(makers.items(), key=lambda pair: -len(pair[1]))
        ]
        headings = [_("Students"), _("Mistake"), _("Who")]
        return [h.h2[_("The commonest mistakes")], table(headings, rows)] if rows else ""
