"""What many screens offer: keys, settings, stories, and levels by clipboard or dropped file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.widgets import Action
from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import Level, level_from_file
from game.i18n import _
from game.play.game import Game
from game.play.transcript import MOST_MOVES, transcript
from game.puzzles.puzzle import AnyPuzzle
from game.scenes.places import Play
from game.scenes.screen import Screen
from game.scenes.settings import SettingsDialog
from game.ui.dialogs import Notice, did_not_open
from game.ui.shortcuts import ShortcutsDialog


def system(screen: Screen) -> list[Action]:
    kiosk = screen.profile.kiosk
    preferences = screen.context.preferences

    def show_keys() -> None:
        screen.open(ShortcutsDialog(kiosk=kiosk))

    def show_settings() -> None:
        screen.open(SettingsDialog(preferences))

    actions = [Action("keys", _("Keys"), show_keys, "keyboard", "F1")]
    return (
        actions
        if kiosk
        else [*actions, Action("settings", _("Settings"), show_settings, "settings", "O")]
    )


def story(puzzle: AnyPuzzle) -> Notice:
    rules = " ".join((_(puzzle.rules), puzzle.twist()))
    return Notice(_(puzzle.label), _(puzzle.story), rules, _(puzzle.controls))


def copy(screen: Screen, level: Level) -> list[Action]:
    """A kiosk offers nothing here, nor in the next two."""

    def do() -> None:
        copied = screen.cabinet.display.copy(level.code)
        words = _("Copied: {code}") if copied else _("There is no clipboard. The code is {code}")
        screen.context.toasts.answer(words.format(code=level.code[:200]))

    return (
        []
        if screen.profile.kiosk
        else [Action("copy", _("Copy the level code"), do, "copy", "Ctrl+C")]
    )


def copy_moves(screen: Screen, game: Game) -> list[Action]:
    def deliver(text: str) -> None:
        copied = screen.cabinet.display.copy(text)
        words = _("Your moves are copied.") if copied else _("There is no clipboard.")
        screen.context.toasts.answer(words)

    def do() -> None:
        if game.history[-1].moves > MOST_MOVES:
            screen.context.toasts.answer(_("These are too many moves to copy."))
        else:
            screen.wait_for(transcript(game), deliver)

    has_any = len(game.history) > 1 or game.called_sealed
    action = Action("copy-moves", _("Copy my moves"), do, "copy", "K", has_any)
    return [] if screen.profile.kiosk else [action]


def paste(screen: Screen) -> list[Action]:
    def do() -> None:
        if text := screen.cabinet.display.paste().strip():
            _open(screen, partial(catalog.from_id_or_code, text))
        else:
            words = _("The clipboard is empty. Copy a level code such as hanoi:disks=5 first.")
            screen.context.toasts.answer(words)

    return (
        []
        if screen.profile.kiosk
        else [Action("paste", _("Paste a level code"), do, "paste", "Ctrl+V")]
    )


def open_dropped(screen: Screen, name: str) -> None:
    _open(screen, partial(level_from_file, Path(name)))


def _open(screen: Screen, find: Callable[[], Level]) -> None:
    try:
        screen.go(Play(find()))
    except BadInput as error:
        screen.open(did_not_open(error))
