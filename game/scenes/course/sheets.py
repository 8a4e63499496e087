"""What opens over a task: its hints, one at a time, and Hand in."""

import re

from game.classroom.marking.assignment import Assignment
from game.classroom.marking.intake import signing
from game.engine.drawing.theme import BODY, GOLD
from game.engine.page import Page, Space
from game.engine.widgets import Action
from game.i18n import _
from game.scenes import making
from game.scenes.screen import Screen
from game.ui.dialogs import Notice, Sheet
from game.ui.keypads import TextPad


class HintSheet(Sheet):
    focus = "ok"

    def __init__(self, task: Assignment) -> None:
        self.heading = task.title
        self._task = task
        self.given = 0  # So many hints have been asked for.

    def give_another(self) -> None:
        self.given = min(self.given + 1, len(self._task.hints))
        if "body" in self.scrolls:
            self.scrolls["body"].offset = 10**6

    @property
    def latest(self) -> str:
        return self._task.hints[self.given - 1] if self.given else ""

    def add_body(self, page: Page, space: Space) -> None:
        style = BODY._replace(size=24) if page.canvas.is_compact else BODY
        page.paragraph(space, self._task.task, style)
        for hint in self._task.hints[: self.given]:
            space.top(20)
            page.paragraph(space, hint, style, GOLD)

    def buttons(self) -> list[Action]:
        label = _("Another hint") if self.given else _("Hint")
        another = Action("another", label, self.give_another, "hint", "H")
        ok = Action("ok", _("OK"), self.close, chord="Enter", primary=True)
        return [another, ok] if self.given < len(self._task.hints) else [ok]


class NamePad(TextPad):
    def submit(self) -> None:
        if re.search(r"[^\W_]", self.typed):
            super().submit()
        else:
            self.problem = _("Your teacher needs your name.")


def hand_in(screen: Screen, task: Assignment, text: str, standing: str) -> None:
    """`standing` says how the program does in Check."""

    def save(student: str) -> None:
        name = making.file_name(task.name or task.puzzle, student, "py")
        with making.saving(screen):
            where = screen.cabinet.host.save_file(name, signing.signed(text, student))
            words = _("Nothing has been sent. Give this file to your teacher:")
            screen.open(Notice(_("Saved"), words, where))

    note = f"{standing} " + _("What is your full name?")
    screen.open(NamePad(_("Hand in"), note, signing.LONGEST_NAME, save))
