"""Choosing a file, where the system offers no chooser of its own."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.engine.drawing.canvas import LEFT
from game.engine.drawing.theme import DETAIL, STRONG
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _
from game.ui.dialogs import Sheet
from game.user_text import printable

_ROW = BUTTON_HEIGHT + 8


def _entries(folder: Path) -> list[tuple[str, bool]]:
    """Return each name, and whether it is a folder. Files come first, the newest of them on top."""
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if not entry.name.startswith(".") and (entry.is_dir() or entry.is_file()):
                    age = 0 if entry.is_dir() else -entry.stat().st_mtime
                    found.append((entry.is_dir(), age, entry.name.casefold(), entry.name))
    return [(name, is_folder) for is_folder, _age, _folded, name in sorted(found)]


class FilePicker(Sheet):
    focus = "entry-0"

    def __init__(self, folder: Path, then: Callable[[Path], object]) -> None:
        self.heading = _("Open a file")
        self._then = then
        self._enter(folder)

    def _enter(self, folder: Path) -> None:
        self._folder = folder
        self._entries = _entries(folder)
        self.scrolls.clear()

    def _choose(self, name: str, is_folder: bool) -> None:
        if is_folder:
            self._enter(self._folder / name)
        else:
            self.close()
            self._then(self._folder / name)

    def add_body(self, page: Page, space: Space) -> None:
        where = printable(str(self._folder))[-60:]
        page.label(space.top(40, 6), where, DETAIL, page.theme.dim, may_cut=True)
        places = space.top(_ROW * max(len(self._entries), 6))
        first = max(0, int(-places.top / _ROW) - 1)
        last = int((page.rect.h - places.top) / _ROW) + 2
        for index, (name, is_folder) in enumerate(self._entries[first:last], first):
            row = Space(places).top(BUTTON_HEIGHT).move(0, index * _ROW)
            page.card(row, Action(f"entry-{index}", name, partial(self._choose, name, is_folder)))
            inside = Space(row.inflate(-28, 0))
            page.icon(inside.left(32, 12), "folder" if is_folder else "story", page.theme.dim)
            page.label(inside.rest, printable(name), STRONG, align=LEFT, may_cut=True)

    def buttons(self) -> list[Action]:
        parent = self._folder.parent
        up = partial(self._enter, parent)
        return [
            Action("up", _("Up a folder"), up, "back", "Backspace", parent != self._folder),
            self.cancel_button(),
        ]
