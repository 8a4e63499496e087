"""The gradebook: a spreadsheet with a row for each student."""

import io
from collections.abc import Sequence

from xlsxwriter import Workbook

from game.classroom.marking.assignment import Assignment
from game.classroom.marking.marks import Marks
from game.i18n import _
from game.user_text import printable

_GREEN = "#d5f2e1"
_RED = "#fbdcd9"


def first_problem(marks: Marks) -> str:
    if (index := marks.first_failure) is None:
        return ""
    detail = marks.results[index].detail
    return _("Level {n}: {detail}").format(n=index + 1, detail=detail) if marks.program else detail


def gradebook(assignment: Assignment, everybody: Sequence[Marks]) -> bytes:
    """An .xlsx opens in columns in any language, and its text is never taken for a formula."""
    file = io.BytesIO()
    levels = range(1, len(assignment.levels) + 1)
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(_("Marks"))
        bold = book.add_format({"bold": True})
        colours = {
            True: book.add_format({"bg_color": _GREEN}),
            False: book.add_format({"bg_color": _RED}),
        }
        headings = [_("Student"), _("Points"), _("Out of"), _("Levels passed"), _("First problem")]
        headings += [_("Level {n}").format(n=number) for number in levels]
        for column, heading in enumerate(headings):
            sheet.write_string(0, column, heading, bold)
        for row, marks in enumerate(everybody, 1):
            sheet.write_string(row, 0, printable(marks.hand_in.shown_name))
            if not marks.is_unmarked:  # An empty cell is no zero.
                sheet.write_number(row, 1, marks.points(assignment))
                sheet.write_number(row, 3, marks.passed)
            sheet.write_number(row, 2, assignment.points)
            sheet.write_string(row, 4, printable(first_problem(marks)))
            for column, result in enumerate(marks.results, 5):
                colour = None if result.passed is None else colours[result.passed]
                sheet.write_string(row, column, result.word, colour)
        sheet.freeze_panes(1, 1)
        for first, last, width in (0, 0, 28), (1, 3, 14), (4, 4, 60), (5, len(headings), 11):
            sheet.set_column(first, last, width)
    return file.getvalue()
