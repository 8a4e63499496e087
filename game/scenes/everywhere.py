"""What many screens offer: keys, settings, stories, and things that come in or go out."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game import folders
from game.engine.widgets import Action
from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import Level, level_from_file
from game.i18n import _
from game.play import links
from game.play.game import Game
from game.play.transcript import MOST_MOVES, transcript
from game.puzzles.keys import printable
from game.puzzles.puzzle import AnyPuzzle
from game.saves import export
from game.scenes.places import Linked, Play, Title
from game.scenes.screen import Screen
from game.scenes.settings import SettingsDialog
from game.ui.dialogs import Notice, did_not_open
from game.ui.file_picker import FilePicker
from game.ui.shortcuts import ShortcutsDialog


def system(screen: Screen) -> list[Action]:
    kiosk = screen.profile.kiosk
    preferences = screen.context.preferences

    def show_keys() -> None:
        screen.open(ShortcutsDialog(kiosk=kiosk, can_quit=screen.cabinet.host.can_quit))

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
        copied = screen.cabinet.host.copy(level.code)
        words = _("Copied: {code}") if copied else _("There is no clipboard. The code is {code}")
        screen.context.toasts.answer(words.format(code=level.code[:200]))

    return (
        []
        if screen.profile.kiosk
        else [Action("copy", _("Copy the level code"), do, "copy", "Ctrl+C")]
    )


def copy_moves(screen: Screen, game: Game) -> list[Action]:
    def deliver(text: str) -> None:
        copied = screen.cabinet.host.copy(text)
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


def share(
    screen: Screen, link: links.Link, words: str, *, copies_words: bool = False
) -> list[Action]:
    """There is nothing to share until the game knows the address of its site."""
    host = screen.cabinet.host

    def do() -> None:
        address = host.site + links.fragment(link)
        if len(address) > links.LONGEST_SHARED:
            screen.context.toasts.answer(_("This level is too large for a link. Share its file."))
        elif not host.share(words, address):
            copied = host.copy(f"{words}\n{address}" if copies_words else address)
            answer = _("The link is copied.") if copied else _("There is no clipboard.")
            screen.context.toasts.answer(answer)

    if screen.profile.kiosk or not host.site:
        return []
    return [Action("share", _("Share"), do, "share", "J")]


def bring_in(screen: Screen) -> list[Action]:
    def pasted(text: str) -> None:
        if text.strip():
            open_text(screen, text.strip())
        else:
            words = _("The clipboard is empty. Copy a level code such as hanoi:disks=5 first.")
            screen.context.toasts.answer(words)

    if screen.profile.kiosk:
        return []
    paste = partial(screen.cabinet.host.paste, pasted)
    return [
        Action("paste", _("Paste a code or a link"), paste, "paste", "Ctrl+V"),
        Action("open", _("Open a file"), partial(_choose_file, screen), "folder", "Ctrl+O"),
    ]


def carry_progress(screen: Screen) -> list[Action]:
    def do() -> None:
        try:
            where = screen.cabinet.host.save_file(export.FILE_NAME, export.export(screen.profile))
        except OSError as error:
            words = _("Your progress was not exported: {reason}").format(reason=error.strerror)
        else:
            words = _("All your progress is in {file}").format(file=printable(where))
        screen.context.toasts.answer(words)

    if screen.profile.kiosk:
        return []
    return [
        Action("export", _("Export progress"), do, "save"),
        Action("import", _("Import progress"), partial(_choose_file, screen), "folder"),
    ]


def _choose_file(screen: Screen) -> None:
    if not (screen.cabinet.host.ask_for_file() or isinstance(screen.dialog, FilePicker)):
        screen.open(FilePicker(folders.downloads(), partial(open_file, screen)))


def open_text(screen: Screen, text: str) -> None:
    """Open a link, a level code or a level's id."""
    if links.has_link(text):
        with _explaining(screen, _("The link may have been cut short. Ask for it again.")):
            screen.go(Linked(links.parse(text)))
    else:
        with _explaining(screen):
            screen.go(Play(catalog.from_id_or_code(text)))


def open_file(screen: Screen, path: Path) -> None:
    """Open a level file, or import a file of progress."""

    def imported(_nothing: None) -> None:
        screen.context.toasts.answer(_("The progress is imported, and yours is kept too."))
        screen.go(Title())

    with _explaining(screen):
        if export.is_export(path):
            screen.save()
            screen.wait_for(export.import_file(screen.profile, path), imported)
        else:
            screen.go(Play(level_from_file(path)))


@contextmanager
def _explaining(screen: Screen, *advice: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        screen.open(did_not_open(error, *advice))
