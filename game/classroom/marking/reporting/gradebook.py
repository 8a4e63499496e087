"""The gradebook: a spreadsheet with a row for each student."""

import io
from collections.abc import Sequence

from xlsxwriter import Workbook

from game.classroom.marking.assignment import Assignment
from game.classroom.marking.marks import Marks
from game.i18n import _
from game.user_text import printable

_GREEN = "#d5f2e1"
_YELLOW = "#fff0c2"
_RED = "#fbdcd9"


def first_problem(marks: Marks) -> str:
    if (index := marks.first_failure) is None or marks.is_unmarked:
        return ""
    detail = marks.results[index].detail
    return _("Level {n}: {detail}").format(n=index + 1, detail=detail) if marks.program else detail


def _row(assignment: Assignment, marks: Marks) -> list[tuple[str, int, str | float]]:
    """Return each column's heading, width and value. An empty cell is no zero."""
    return [
        (_("Student"), 28, marks.hand_in.student),
        (_("Points"), 9, "" if marks.is_unmarked else marks.points(assignment)),
        (_("Out of"), 9, assignment.points),
        (_("Look at this"), 50, " ".join(marks.doubts)),
        (_("ID"), 10, marks.hand_in.id),
        (_("Late"), 10, _("late") if marks.hand_in.is_late else ""),
        (_("Levels passed"), 14, "" if marks.is_unmarked else marks.passed),
        (_("Recursion"), 22, marks.recursion_in_words),
        (_("First problem"), 60, first_problem(marks)),
    ]


def gradebook(assignment: Assignment, everybody: Sequence[Marks]) -> bytes:
    """An .xlsx opens in columns in any language, and its text is never taken for a formula."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(_("Marks"))
        bold = book.add_format({"bold": True})
        green, yellow, red = (
            book.add_format({"bg_color": each}) for each in (_GREEN, _YELLOW, _RED)
        )
        columns = [column[:2] for column in _row(assignment, everybody[0])]
        first_level = len(columns)
        columns += [(_("Level {n}").format(n=n + 1), 11) for n in range(len(assignment.marked))]
        for column, (heading, width) in enumerate(columns):
            sheet.write_string(0, column, heading, bold)
            sheet.set_column(column, column, width)
        for row, marks in enumerate(everybody, 1):
            for column, (heading, _width, value) in enumerate(_row(assignment, marks)):
                if not isinstance(value, str):
                    sheet.write_number(row, column, value)
                elif value:
                    colour = yellow if heading == _("Look at this") else None
                    sheet.write_string(row, column, printable(value), colour)
            for column, result in enumerate(marks.results, first_level):
                colour = green if result.passed else yellow if result.share else red
                sheet.write_string(row, column, result.word, None if marks.is_unmarked else colour)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(everybody), len(columns) - 1)
    return file.getvalue()
