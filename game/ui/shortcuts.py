"""The list of keys that F1 shows. It is read off the page, so it has only what works there."""

import math
from collections.abc import Iterable

from game.engine import keyboard
from game.engine.drawing.canvas import RIGHT
from game.engine.drawing.theme import DETAIL, GOLD
from game.engine.page import Page, Space, columns
from game.engine.widgets import Action
from game.i18n import _
from game.ui.dialogs import Sheet

_ROW = 34
_TWO_COLUMNS = 1000  # units


def keys_on(page: Page, everywhere: Iterable[Action]) -> list[tuple[str, str]]:
    """Return chords, with spaces between them, and what each does."""
    working = [control for control in page.controls if control.enabled]
    rows = [(keys, _(words)) for control in working for keys, words in control.keys_help]
    chords: dict[str, list[str]] = {}
    for chord, action in ({each.chord: each for each in everywhere} | page.chords).items():
        if chord and chord != keyboard.BACK:
            name = action.purpose or action.label
            chords.setdefault(name, []).append(chord)
    rows += sorted(
        ((" ".join(keys), name) for name, keys in chords.items()),
        key=lambda row: (len(row[0].split()[0]) > 1, row[0]),
    )
    return [*rows, ("Tab Enter", _("Move the focus, and press"))]


class ShortcutsDialog(Sheet):
    focus = "done"
    width = 1300

    def __init__(self, rows: list[tuple[str, str]]) -> None:
        self.heading = _("Keys")
        self.rows = rows

    def buttons(self) -> list[Action]:
        return [Action("done", _("Done"), self.close, "check", "F1", primary=True)]

    def add_body(self, page: Page, space: Space) -> None:
        count = 2 if space.rest.w >= _TWO_COLUMNS else 1
        sides = [Space(each) for each in columns(space.rest, count, 12)]
        for index, row in enumerate(self.rows):
            self._add_row(page, sides[index // math.ceil(len(self.rows) / count)], *row)
        space.top(max(column.rest.top for column in sides) - space.rest.top)

    @staticmethod
    def _add_row(page: Page, column: Space, chords: str, meaning: str) -> None:
        left = column.rest.w * 0.36
        right = column.rest.w - left - 14
        style = DETAIL._replace(weight="Semibold")
        spelt = "  ".join(map(keyboard.spelt, chords.split()))
        heights = (
            page.canvas.measure(spelt, style, left),
            page.canvas.measure(meaning, DETAIL, right),
        )
        row = Space(column.top(max(_ROW, *(size.y + 4 for size in heights))))
        page.label(row.left(left, 14), spelt, style, GOLD, RIGHT, wrap=True)
        page.label(row.rest, meaning, DETAIL, wrap=True)
