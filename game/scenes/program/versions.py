"""The texts that a student can go back to: this level's earlier ones, and other levels' latest."""

import time
from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import LEFT, RIGHT
from game.engine.drawing.theme import CAPTION, DETAIL, GOLD, STRONG
from game.engine.page import Page, Space
from game.engine.widgets import Action
from game.i18n import _, ngettext
from game.saves.programs import Programs, Subject
from game.saves.saved import Version
from game.ui.dialogs import Sheet
from game.user_text import printable

_ROW = 92


def _when(version: Version) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(version.written_at // 10**9))


def _telling_line(text: str, present: str) -> str:
    """Return its first line that the present text lacks, by which a student knows it."""
    known = set(present.splitlines())
    lines = [line for line in text.splitlines() if line.strip()]
    telling = next((line for line in lines if line not in known), "".join(lines[:1]))
    return printable(" ".join(telling.split())[:80])


class VersionsSheet(Sheet):
    focus = "version-0"

    def __init__(
        self, programs: Programs, subject: Subject, present: str, use: Callable[[str], object]
    ) -> None:
        self.heading = _("Versions")
        self._present = present
        self._use = use
        earlier = [(_when(each), each.text) for each in programs.versions(subject)]
        others = [
            (each.title or _("For any level"), version.text)
            for each in programs.others_like(subject)
            for version in (each.versions[:1] if each.title else each.versions)
        ]
        self._groups = {
            heading: [(name, text) for name, text in texts if text != present]
            for heading, texts in ((_("This level"), earlier), (_("Other levels"), others))
        }

    def _add_row(self, page: Page, space: Space, action: Action, text: str) -> None:
        row = space.top(_ROW, 8)
        page.card(row, self.closing(action))
        inside = Space(row.inflate(-32, -14))
        upper = Space(inside.top(inside.rest.h / 2))
        length = ngettext("{n} line", "{n} lines", len(text.splitlines()))
        page.label(upper.right(150, 8), length, DETAIL, page.theme.dim, RIGHT)
        page.label(upper.rest, action.label, STRONG, may_cut=True)
        page.label(inside.rest, _telling_line(text, self._present), DETAIL, GOLD, may_cut=True)

    def add_body(self, page: Page, space: Space) -> None:
        words = _("Choose one to go back to. Your present text is kept too.")
        if not any(self._groups.values()):
            words = _("There is no other version yet. One is kept each time that you run a change.")
        page.paragraph(space, words, DETAIL, page.theme.dim)
        number = 0
        for heading, texts in self._groups.items():
            if texts:
                page.label(space.top(48), heading.upper(), CAPTION, page.theme.dim, LEFT)
            for name, text in texts:
                action = Action(f"version-{number}", name, partial(self._use, text))
                self._add_row(page, space, action, text)
                number += 1

    def buttons(self) -> list[Action]:
        return [self.cancel_button()]
