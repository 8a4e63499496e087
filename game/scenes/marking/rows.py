"""A student's row in the list of marks."""

from pygame import FRect

from game.classroom.marking.assignment import Assignment
from game.classroom.marking.marks import Marks
from game.classroom.marking.reporting.student_page import score
from game.engine.drawing.canvas import LEFT, RIGHT, around
from game.engine.drawing.theme import DETAIL, GOLD, RED, STRONG, TEAL
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _
from game.user_text import printable

ROW = 112


def remark(marks: Marks) -> tuple[str, str]:
    """Return what the teacher should know first, and its colour."""
    if marks.doubts:
        return _("Look at this") + ": " + " ".join(marks.doubts), GOLD
    if (index := marks.first_failure) is None:
        return _("Every level is passed."), TEAL
    cause = marks.results[index].cause
    return _("Level {n}: {detail}").format(
        n=index + 1, detail=cause
    ) if marks.program else cause, RED


def add_row(
    page: Page, rect: FRect, task: Assignment, marks: Marks, main: Action, own_page: Action
) -> None:
    space = Space(rect)
    page.button(around(space.right(BUTTON_HEIGHT, 10).center, BUTTON_HEIGHT), own_page)
    page.card(space.rest, main)
    inside = Space(space.rest.inflate(-32, -12))
    upper = Space(inside.top(38))
    page.label(upper.right(150, 8), score(task, marks), STRONG, align=RIGHT, may_cut=True)
    page.label(upper.rest, main.label, STRONG, may_cut=True)
    words, colour = remark(marks)
    page.label(inside.rest, printable(words[:300]), DETAIL, colour, LEFT, wrap=True, may_cut=True)
