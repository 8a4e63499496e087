"""Where a watched program comes from: a file that the student saves, or the page's own editor."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

from game import folders
from game.classroom import sources
from game.engine.host import CodeEditor
from game.engine.widgets import Action
from game.formats.level import Level
from game.i18n import _
from game.saves.programs import lines_lost
from game.saves.saved import Version
from game.scenes import opening
from game.scenes.program.versions import VersionsSheet
from game.scenes.screen import Screen
from game.user_text import printable

_MOST_LINES_RETYPED = 2  # A second in which more lines go is no typing, and begins a new version.


def starter(puzzle: str) -> str:
    path = folders.ASSETS / "starters" / "working" / f"{puzzle}.py"
    return folders.read(path).decode() if path.exists() else "print(input())\n"


class Source:
    name: str

    def run(self, level: str) -> Generator[bytes, None, None]:
        """Yield the tracer's recording as it comes."""
        raise NotImplementedError

    def wants_to_run(self) -> bool:
        return False

    def watch(self, paths: list[str]) -> None:
        """The latest run has used these files."""

    def save(self) -> None:
        """Called every second."""

    def catch_up(self) -> None:
        """Called ten times a second."""

    def actions(self) -> list[Action]:
        raise NotImplementedError


class FileSource(Source):
    def __init__(self, screen: Screen, path: Path) -> None:
        self._screen = screen
        self._path = path.absolute()
        self.name = printable(self._path.name)
        self._watched = [self._path]
        self._stamps = self._seen = self._look()

    def _look(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in self._watched:
            try:
                status = path.stat()
            except OSError:  # Some editors take the file away for a moment as they save it.
                continue
            stamps[path] = status.st_mtime_ns, status.st_size
        return stamps

    def run(self, level: str) -> Generator[bytes, None, None]:
        self._stamps = self._look()
        return self._screen.cabinet.host.run_program(self._path, level)

    def wants_to_run(self) -> bool:
        """A file must look the same twice running, or it may be only half written."""
        before = self._seen
        self._seen = self._look()
        is_whole = self._seen == before and self._path in self._seen
        return is_whole and self._seen != self._stamps

    def watch(self, paths: list[str]) -> None:
        self._watched = list(dict.fromkeys([*self._watched, *map(Path, paths)]))
        self._stamps = self._look() | self._stamps

    def actions(self) -> list[Action]:
        choose = partial(opening.choose_file, self._screen, self._path.parent)
        return [Action("open", _("Open a program"), choose, "folder", "Ctrl+O")]


class EditorSource(Source):
    """Its text is kept for its level, together with earlier versions."""

    def __init__(self, screen: Screen, editor: CodeEditor, level: Level) -> None:
        self._screen = screen
        self._editor = editor
        self._level = level
        self._programs = screen.profile.programs
        self.name = f"{level.puzzle.name}.py"
        screen.profile.adopt_old_programs()
        editor.begin(self._first_text())
        self._text = editor.text()  # As it was last saved or loaded.
        self._typed: Version | None = None  # Further typing here takes this version's place.
        self._present = next(iter(self._programs.versions(level)), None)
        self._ran = editor.version

    def _first_text(self) -> str:
        """A level with no program yet carries on from the puzzle's latest."""
        if versions := self._programs.versions(self._level):
            return versions[0].text
        if others := self._programs.of_other_levels(self._level):
            words = _("This is your latest program. What you change is kept for this level alone.")
            self._screen.context.toasts.add(words)
            return others[0].versions[0].text
        return starter(self._level.puzzle.name)

    @property
    def is_stale(self) -> bool:
        return self._editor.version != self._ran

    def run(self, level: str) -> Generator[bytes, None, None]:
        self._end_version()
        self._ran = self._editor.version
        return self._editor.run(self.name, level)

    def open(self, path: Path) -> None:
        self.replace_text(sources.read(path))

    def replace_text(self, text: str) -> None:
        self._end_version()
        self._editor.replace(text)
        self._end_version()
        self._screen.context.toasts.answer(_("Your earlier text is under More, in Versions."))

    def _end_version(self) -> None:
        self.save()
        self._typed = None

    def save(self) -> None:
        text = self._editor.text()
        if text != self._text:
            is_a_cut = lines_lost(self._text, text) > _MOST_LINES_RETYPED
            self._typed = self._programs.keep(self._level, text, None if is_a_cut else self._typed)
            self._present = self._typed
            self._text = text

    def catch_up(self) -> None:
        """Take over what another tab has written since, unless something has been typed here."""
        versions = self._programs.versions(self._level)
        if not versions or versions[0] == self._present:
            return
        self._present = versions[0]
        if self._editor.text() == self._text != self._present.text:
            self._editor.replace(self._present.text)
            self._text = self._editor.text()
            self._typed = None
            self._screen.context.toasts.answer(_("This is the newer text from your other tab."))

    def _download(self) -> None:
        data = self._editor.text().encode(errors="replace")
        where = self._screen.cabinet.host.save_file(self.name, data)
        self._screen.context.toasts.answer(_("Saved as {file}").format(file=where))

    def _show_versions(self) -> None:
        self.save()
        self._screen.open(VersionsSheet(self._programs, self._level, self._text, self.replace_text))

    def actions(self) -> list[Action]:
        choose = partial(opening.choose_file, self._screen)
        begin_again = partial(self.replace_text, starter(self._level.puzzle.name))
        return [
            Action("versions", _("Versions"), self._show_versions, "clock", "H"),
            Action("open", _("Open a program"), choose, "folder", "Ctrl+O"),
            Action("save", _("Save to a file"), self._download, "save", "Ctrl+S"),
            Action("starter", _("Back to the starter"), begin_again, "restart"),
            Action("undo", _("Undo"), self._editor.undo, "undo", "Ctrl+Z"),
        ]
