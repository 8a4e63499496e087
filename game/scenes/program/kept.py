"""Programs whose text the game keeps, with earlier versions: in the page's editor, or in a file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from game import folders
from game.classroom import sources, starters
from game.classroom.computer import scratch_folder
from game.engine.host import CodeEditor
from game.engine.widgets import Action
from game.i18n import _
from game.saves.programs import Subject, lines_lost
from game.saves.saved import Version
from game.scenes import making, opening
from game.scenes.program.source import Source
from game.scenes.program.versions import VersionsSheet
from game.scenes.screen import Screen
from game.ui.code.listing import given_label
from game.user_text import printable

_MOST_LINES_RETYPED = 2  # A second in which more lines go is no typing, and begins a new version.


class KeptSource(Source):
    def __init__(self, screen: Screen, subject: Subject, name: str, starter: str) -> None:
        self._screen = screen
        self._subject = subject
        self._starter = starter
        self._programs = screen.profile.programs
        self.name = name
        self._present = next(iter(self._programs.versions(subject)), None)
        self._saved = self._present.text if self._present else starter
        self._typed: Version | None = None  # Further typing here takes this version's place.
        self._ran: str | None = None

    # Each kind supplies these two.

    def text(self) -> str:
        raise NotImplementedError

    def _put(self, text: str) -> None:
        raise NotImplementedError

    @property
    def unrun_text(self) -> str | None:
        text = self.text()
        return None if text == self._ran else text

    def take_text(self) -> str:
        """Return it for a run."""
        self._end_version()
        self._ran = self.text()
        return self._ran

    @contextmanager
    def as_file(self) -> Iterator[Path]:
        with scratch_folder() as folder:
            (folder / self.name).write_bytes(self.take_text().encode(errors="replace"))
            yield folder / self.name

    def open(self, path: Path) -> None:
        self.replace_text(sources.read(path))

    def replace_text(self, text: str) -> None:
        self._end_version()
        self._put(text)
        self._end_version()
        self._screen.context.toasts.answer(_("Your earlier text is under More, in Versions."))

    def _end_version(self) -> None:
        self.save()
        self._typed = None

    def save(self) -> None:
        text = self.text()
        if text != self._saved:
            is_a_cut = lines_lost(self._saved, text) > _MOST_LINES_RETYPED
            self._typed = self._programs.keep(
                self._subject, text, None if is_a_cut else self._typed
            )
            self._present = self._typed
            self._saved = text

    def catch_up(self) -> None:
        """Take over what another tab has written since, unless something has been typed here."""
        versions = self._programs.versions(self._subject)
        if not versions or versions[0] == self._present:
            return
        self._present = versions[0]
        if self.text() == self._saved != self._present.text:
            self._put(self._present.text)
            self._saved = self.text()
            self._typed = None
            self._screen.context.toasts.answer(_("This is the newer text from your other tab."))

    def download(self) -> None:
        with making.saving(self._screen):
            data = self.text().encode(errors="replace")
            making.say_where(self._screen, self._screen.cabinet.host.save_file(self.name, data))

    def _show_versions(self) -> None:
        self.save()
        sheet = VersionsSheet(self._programs, self._subject, self._saved, self.replace_text)
        self._screen.open(sheet)

    def actions(self) -> list[Action]:
        choose = partial(opening.choose_file, self._screen)
        begin_again = partial(self.replace_text, self._starter)
        return [
            Action("versions", _("Versions"), self._show_versions, "clock"),
            Action("open", _("Open a program"), choose, "folder", "Ctrl+O"),
            Action("save", _("Save to a file"), self.download, "save", "Ctrl+S"),
            Action("starter", _("Back to the starter"), begin_again, "restart"),
        ]


class EditorSource(KeptSource):
    def __init__(
        self, screen: Screen, subject: Subject, name: str, starter: str, editor: CodeEditor
    ) -> None:
        super().__init__(screen, subject, name, starter)
        self.editor = editor
        self.begin(self._saved)

    def begin(self, text: str) -> None:
        """The text is saved only once it is changed."""
        self.editor.begin(text)
        self._saved = self.text()
        self._fold()

    def text(self) -> str:
        return self.editor.text()

    def _put(self, text: str) -> None:
        self.editor.replace(text)
        self._fold()

    def _fold(self) -> None:
        given = starters.count_given(self.text())
        self.editor.fold(given, "+ " + given_label(self.text(), given))

    def actions(self) -> list[Action]:
        return [*super().actions(), Action("undo", _("Undo"), self.editor.undo, "undo", "Ctrl+Z")]


class OwnEditorSource(KeptSource):
    """The game writes a file for the student's own editor, and takes in each save."""

    def __init__(self, screen: Screen, subject: Subject, name: str, starter: str) -> None:
        super().__init__(screen, subject, name, starter)
        self.path = folders.home() / "my-programs" / name
        self._text = self._saved
        self._is_newly_saved = False
        self._on_disk = self._glimpsed = self._read()
        known = {starter, *(each.text for each in self._programs.versions(subject))}
        if self._on_disk and self._on_disk not in known:  # It was edited while the game was away.
            self._text = self._on_disk
        else:
            self._put(self._text)

    def _read(self) -> str:
        with suppress(OSError):
            return sources.read(self.path).replace("\r\n", "\n")
        return ""

    def text(self) -> str:
        return self._text

    def _put(self, text: str) -> None:
        self._text = text
        with making.saving(self._screen):
            if text != self._read():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.write_bytes(text.encode(errors="replace"))
        self._on_disk = self._glimpsed = self._read()

    def catch_up(self) -> None:
        """A file must look the same twice running, or it may be only half written."""
        before = self._glimpsed
        self._glimpsed = self._read()
        if self._glimpsed and self._on_disk != self._glimpsed == before:
            self._text = self._on_disk = self._glimpsed
            self._is_newly_saved = True

    def wants_to_run(self) -> bool:
        is_due = self._is_newly_saved
        self._is_newly_saved = False
        return is_due

    def edit(self) -> None:
        """A full screen would hide the editor."""
        screen = self._screen
        screen.context.preferences.change("fullscreen", False)
        screen.cabinet.host.edit_file(self.path)
        words = _("Edit {file}, and save it.").format(file=printable(str(self.path)))
        screen.context.toasts.answer(words)
