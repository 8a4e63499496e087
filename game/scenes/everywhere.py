"""What many screens offer: keys, settings, stories, and things that come in or go out."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game import folders
from game.boards.views import VIEWS
from game.classroom import sources
from game.engine.widgets import Action
from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.inputs import opened as opened_file
from game.formats.level import Level
from game.formats.pack import Pack, is_list_of_codes, pack_from_codes, reading_any
from game.i18n import N_, _
from game.play import links
from game.play.game import Game
from game.play.transcript import MOST_MOVES, transcript
from game.puzzles.keys import printable
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.registry import PUZZLES
from game.saves import export, own_levels
from game.saves.saved import Progress
from game.scenes.places import Editor, Linked, OpenPack, Place, Play, Program, Title
from game.scenes.screen import Screen
from game.scenes.settings import SettingsDialog
from game.ui.dialogs import Notice, did_not_open
from game.ui.file_picker import FilePicker
from game.ui.shortcuts import ShortcutsDialog, keys_on

NO_SANDBOX_TOPIC = "no-sandbox"
NO_SANDBOX = N_(
    "A program runs with all your rights, and can read or change your files. Run only programs "
    "that you trust."
)


def system(screen: Screen) -> list[Action]:
    kiosk = screen.profile.kiosk
    preferences = screen.context.preferences

    def show_keys() -> None:
        anywhere = [*bring_in(screen), *actions[1:], *window_keys(screen)]
        screen.open(ShortcutsDialog(keys_on(screen.page(), anywhere)))

    def show_settings() -> None:
        screen.open(SettingsDialog(preferences))

    actions = [Action("keys", _("Keys"), show_keys, "keyboard", "F1")]
    if not kiosk:
        actions.append(Action("settings", _("Settings"), show_settings, "settings", "O"))
    return actions


def toggle_fullscreen(screen: Screen) -> None:
    screen.context.preferences.change("fullscreen", not screen.cabinet.display.fullscreen)


def window_keys(screen: Screen) -> list[Action]:
    """A kiosk does not tell its visitors of these."""
    cabinet = screen.cabinet
    toggle = partial(toggle_fullscreen, screen)
    actions = [Action("fullscreen", _("Full screen"), toggle, chord="F11")]
    if cabinet.host.can_quit:
        actions.append(Action("quit", _("Quit"), cabinet.switch_off, chord="Ctrl+Q"))
    return [] if screen.profile.kiosk else actions


def editors(screen: Screen, back: Place, only: str = "") -> list[Action]:
    return [
        Action(f"make-{name}", _(PUZZLES[name].label), screen.to(Editor(name, None, back)))
        for name, view in VIEWS.items()
        if view.form and only in ("", name)
    ]


def edit(screen: Screen, level: Level, back: Place) -> list[Action]:
    is_own = own_levels.can_replace(own_levels.name_of(level.source))
    label = _("Edit") if is_own else _("Edit a copy")
    action = Action("edit", label, screen.to(Editor(level.puzzle.name, level, back)), "pencil")
    return [action] if VIEWS[level.puzzle.name].form else []


@contextmanager
def saving(screen: Screen) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        words = _("That was not saved: {reason}").format(reason=error.strerror)
        screen.context.toasts.answer(words)


def say_saved(screen: Screen, content: Level | Pack) -> None:
    screen.context.toasts.answer(_("Saved in My levels: {title}").format(title=content.name))


def export_file(screen: Screen, content: Level | Pack) -> list[Action]:
    def do() -> None:
        name = "-".join(re.findall(r"[^\W_]+", content.name))[:60]
        with saving(screen):
            data = content.as_toml().encode()
            where = screen.cabinet.host.save_file(f"level-{name}.toml", data)
            screen.context.toasts.answer(_("It is in {file}").format(file=printable(where)))

    return [] if screen.profile.kiosk else [Action("file", _("Export a file"), do, "save")]


def story(puzzle: AnyPuzzle) -> Notice:
    rules = " ".join((_(puzzle.rules), puzzle.twist()))
    return Notice(_(puzzle.label), _(puzzle.story), rules, _(puzzle.controls))


def copy(screen: Screen, level: Level) -> list[Action]:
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
            screen.context.toasts.answer(
                _("This is too large for a link of 8,000 characters. Export a file instead.")
            )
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
        Action("open", _("Open a file"), partial(choose_file, screen), "folder", "Ctrl+O"),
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
        Action("import", _("Import progress"), partial(choose_file, screen), "folder"),
    ]


def choose_file(screen: Screen, folder: Path | None = None) -> None:
    if not (screen.cabinet.host.ask_for_file() or isinstance(screen.dialog, FilePicker)):
        screen.open(FilePicker(folder or folders.downloads(), partial(open_file, screen)))


def open_text(screen: Screen, text: str) -> None:
    """Open a link, or one or more level codes or ids."""
    if links.has_link(text):
        with _explaining(screen, _("The link may have been cut short. Ask for it again.")):
            screen.go(Linked(links.parse(text)))
    else:
        with _explaining(screen):
            if is_list_of_codes(text):
                screen.go(Linked(pack_from_codes(text, _("The pasted text"))))
            else:
                screen.go(Play(catalog.from_id_or_code(text)))


def open_file(screen: Screen, path: Path) -> None:
    """Open a level, a pack or a program, or import a file of progress."""

    def opened(content: Level | Pack) -> None:
        screen.go(Play(content) if isinstance(content, Level) else OpenPack(content))

    def imported(_nothing: None) -> None:
        screen.context.toasts.answer(_("The progress is imported, and yours is kept too."))
        screen.go(Title())

    with _explaining(screen):
        if sources.language_of(path) and (place := screen.program_place()):
            _open_program(screen, place._replace(path=path))
        elif export.is_export(path):
            screen.save()
            screen.wait_for(export.import_file(screen.profile, path), imported)
        else:
            is_source = sources.language_of(path) is not None
            advice = [_("To watch a program, open a level first, and then the program.")]
            screen.wait_for(reading_any(path), opened, advice if is_source else [])


def is_news(screen: Screen, topic: str) -> bool:
    """Return True only the first time."""
    was_shown = topic in screen.profile.progress.shown
    screen.profile.add(Progress({}, [], shown=[topic]))
    return not was_shown


def _open_program(screen: Screen, place: Program) -> None:
    assert place.path
    with opened_file(place.path):
        pass  # This says why a file cannot be read.
    if screen.cabinet.host.editor:
        if sources.language_of(place.path) is not sources.PYTHON:
            raise BadInput(place.path.name, _("is not Python, and only Python runs in a browser"))
        screen.go(place)
    elif NO_SANDBOX_TOPIC in screen.profile.progress.shown:
        screen.go(place)
    else:

        def run() -> None:
            is_news(screen, NO_SANDBOX_TOPIC)
            screen.go(place)

        cancel = Action("cancel", _("Cancel"), lambda: None, "close")
        go_on = Action("run", _("Run"), run, "play", "Enter", primary=True)
        screen.open(Notice(_("This is no sandbox"), _(NO_SANDBOX), actions=[cancel, go_on]))


@contextmanager
def _explaining(screen: Screen, *advice: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        screen.open(did_not_open(error, *advice))
