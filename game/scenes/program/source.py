"""Where a watched program comes from. The plainest source is a file that the student saves."""

from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from game.engine.widgets import Action
from game.i18n import _
from game.scenes import opening
from game.scenes.screen import Screen
from game.user_text import printable


class Source:
    name: str

    @property
    def unrun_text(self) -> str | None:
        """Its text, if that has changed since the last run and will not run by itself."""
        return None

    def as_file(self) -> AbstractContextManager[Path]:
        """Give the file to run."""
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
        return []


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

    def as_file(self) -> AbstractContextManager[Path]:
        self._stamps = self._look()
        return nullcontext(self._path)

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


class HandedInSource(Source):
    """A student's program that a teacher watches. It is never kept, nor put into their editor."""

    def __init__(self, student: str, path: Path) -> None:
        self.name = printable(student)
        self._path = path

    def as_file(self) -> AbstractContextManager[Path]:
        return nullcontext(self._path)
