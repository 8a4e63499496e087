"""Levels coming and going: copied codes, pasted codes and dropped files."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.widgets import Action
from game.i18n import _
from game.play import catalog
from game.play.inputs import BadInput
from game.play.level import Level, level_from_file
from game.scenes.dialogs import did_not_open

if TYPE_CHECKING:
    from game.scenes.app import App


def copy_action(app: App, level: Level) -> list[Action]:
    """Nothing in a kiosk, as with the next."""

    def copy() -> None:
        copied = app.display.copy(level.code)
        words = _("Copied: {code}") if copied else _("There is no clipboard. The code is {code}")
        app.toasts.answer(words.format(code=level.code[:200]))

    return [] if app.kiosk else [Action("copy", _("Copy the level code"), copy, "copy", "Ctrl+C")]


def paste_action(app: App) -> list[Action]:
    def paste() -> None:
        if text := app.display.paste().strip():
            _open(app, partial(catalog.from_id_or_code, text))
        else:
            words = _("The clipboard is empty. Copy a level code such as hanoi:disks=5 first.")
            app.toasts.answer(words)

    return [] if app.kiosk else [Action("paste", _("Paste a level code"), paste, "paste", "Ctrl+V")]


def open_dropped(app: App, name: str) -> None:
    _open(app, partial(level_from_file, Path(name)))


def _open(app: App, find: Callable[[], Level]) -> None:
    try:
        app.play(find())
    except BadInput as error:
        app.scene.open(did_not_open(error))
