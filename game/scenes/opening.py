"""Opening what comes from outside: links, level codes, files and programs."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game import folders
from game.classroom import sources
from game.engine.widgets import Action
from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.inputs import opened as opened_file
from game.formats.level import Level
from game.formats.pack import Pack, is_list_of_codes, pack_from_codes, reading_any
from game.i18n import N_, _
from game.play import links
from game.saves import export
from game.saves.saved import Progress
from game.scenes.places import Linked, OpenPack, Play, Title, WatchProgram
from game.scenes.screen import Screen
from game.ui.dialogs import Notice, did_not_open
from game.ui.file_picker import FilePicker

NO_SANDBOX_TOPIC = "no-sandbox"
NO_SANDBOX = N_(
    "A program runs with all your rights, and can read or change your files. Run only programs "
    "that you trust."
)


def choose_file(screen: Screen, folder: Path | None = None) -> None:
    if not (screen.cabinet.host.ask_for_file() or isinstance(screen.dialog, FilePicker)):
        screen.open(FilePicker(folder or folders.downloads(), partial(open_file, screen)))


def open_text(screen: Screen, text: str) -> None:
    """Open a link, or one or more level codes or ids."""
    if links.has_link(text):
        with _explaining(screen, _("Ask for the link again, and copy all of it.")):
            screen.go(Linked(links.parse(text)))
    else:
        with _explaining(screen):
            if is_list_of_codes(text):
                screen.go(Linked(links.PackLink(pack_from_codes(text, _("The pasted text")))))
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
        if screen.takes_file(path):
            return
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


def _open_program(screen: Screen, place: WatchProgram) -> None:
    assert place.path
    with opened_file(place.path):
        pass  # Raises BadInput if the file cannot be read.
    if screen.cabinet.host.editor:
        if sources.language_of(place.path) is not sources.PYTHON:
            raise BadInput(place.path.name, _("is not Python, and only Python runs in a browser"))
        screen.go(place)
    elif (
        screen.cabinet.host.confines_programs() or NO_SANDBOX_TOPIC in screen.profile.progress.shown
    ):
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
