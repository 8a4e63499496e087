"""Where a watched program comes from: a file that the student saves, or the page's own editor."""

from collections.abc import Generator
from functools import partial
from pathlib import Path

from game import folders
from game.classroom import sources
from game.engine.host import CodeEditor
from game.engine.widgets import Action
from game.i18n import _
from game.puzzles.keys import printable
from game.scenes import opening
from game.scenes.screen import Screen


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
    """Its text is kept with the player's drafts, one for each puzzle."""

    def __init__(self, screen: Screen, editor: CodeEditor, puzzle: str) -> None:
        self._screen = screen
        self._editor = editor
        self._puzzle = puzzle
        self.name = f"{puzzle}.py"
        kept = screen.profile.program(puzzle)
        editor.begin(starter(puzzle) if kept is None else kept)
        self._saved = self._ran = editor.version

    @property
    def is_stale(self) -> bool:
        return self._editor.version != self._ran

    def run(self, level: str) -> Generator[bytes, None, None]:
        self._ran = self._editor.version
        return self._editor.run(self.name, level)

    def open(self, path: Path) -> None:
        self.replace_text(sources.read(path))

    def replace_text(self, text: str) -> None:
        self._editor.replace(text)
        self._screen.context.toasts.answer(_("Undo, under More, brings your earlier text back."))

    def save(self) -> None:
        if self._editor.version != self._saved:
            self._saved = self._editor.version
            self._screen.profile.keep_program(self._puzzle, self._editor.text())

    def _download(self) -> None:
        data = self._editor.text().encode(errors="replace")
        where = self._screen.cabinet.host.save_file(self.name, data)
        self._screen.context.toasts.answer(_("It is in {file}").format(file=where))

    def actions(self) -> list[Action]:
        choose = partial(opening.choose_file, self._screen)
        begin_again = partial(self.replace_text, starter(self._puzzle))
        return [
            Action("open", _("Open a program"), choose, "folder", "Ctrl+O"),
            Action("save", _("Save to a file"), self._download, "save", "Ctrl+S"),
            Action("starter", _("Back to the starter"), begin_again, "restart"),
            Action("undo", _("Undo"), self._editor.undo, "undo", "Ctrl+Z"),
        ]
