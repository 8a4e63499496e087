"""All that saving needs from the world. The desktop supplies a folder, and a browser its storage.

A *path* is relative, with forward slashes: "games/forge.json". Anything may raise OSError.
"""

import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from threading import ThreadError
from typing import NamedTuple, Protocol

BIN = "bin"  # Deleted files wait in this folder. A disk that is short of room may empty it.
_LOCK_SECONDS = 0.25
# Windows refuses a rename while its virus scanner looks at the file.
_SECONDS_BETWEEN_RENAMES = 0.002, 0.01, 0.03


class Stamp(NamedTuple):
    """It differs after each write of a file."""

    nanoseconds: int  # When the file was written, as `time.time_ns` counts.
    detail: object


class Storage(Protocol):
    def read(self, path: str, most: int | None = None) -> bytes | None:
        """Return a file's content, up to so many bytes, or None if there is no such file."""

    def write(self, path: str, data: bytes, *, durable: bool) -> None:
        """Replace a file whole or not at all. A durable file survives a power cut too."""

    def remove(self, path: str) -> None:
        """Remove a file, if it is there."""

    def rename(self, path: str, new_path: str) -> None:
        """Give a file a name that is not in use. It needs no room for two copies."""

    def stamp(self, path: str) -> Stamp | None:
        """Return None if there is no such file. This never raises."""

    def names(self, folder: str) -> list[str]:
        """Return the paths of the files in a folder and below it, from that folder on."""

    def lock(self, path: str) -> AbstractContextManager[None]:
        """Keep other copies of the game from writing a file. Every write is made under this."""


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._temporary_name = ".saving"  # Under the lock, one name is enough.

    def read(self, path: str, most: int | None = None) -> bytes | None:
        try:
            with (self._folder / path).open("rb") as file:
                return file.read(most)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, path: str, data: bytes, *, durable: bool) -> None:
        target = self._folder / path
        temporary = target.with_name(self._temporary_name)
        try:
            with temporary.open("wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            for pause in _SECONDS_BETWEEN_RENAMES:
                with suppress(PermissionError):
                    temporary.replace(target)
                    return
                time.sleep(pause)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)

    def remove(self, path: str) -> None:
        (self._folder / path).unlink(missing_ok=True)

    def rename(self, path: str, new_path: str) -> None:
        target = self._folder / new_path
        target.parent.mkdir(parents=True, exist_ok=True)
        (self._folder / path).rename(target)

    def stamp(self, path: str) -> Stamp | None:
        try:
            status = (self._folder / path).stat()
        except OSError:
            return None
        return Stamp(status.st_mtime_ns, (status.st_size, status.st_ino))

    def names(self, folder: str) -> list[str]:
        """What is hidden is left out, and so is anything but a plain file."""
        top = self._folder / folder
        found = []
        for place, inner_folders, names in os.walk(top):
            inner_folders[:] = [name for name in inner_folders if not name.startswith(".")]
            prefix = "".join(f"{part}/" for part in Path(place).relative_to(top).parts)
            files = (name for name in names if os.path.isfile(f"{place}/{name}"))  # noqa: PTH113
            found += [prefix + name for name in files if not name.startswith(".")]
        return found

    @contextmanager
    def lock(self, path: str) -> Iterator[None]:
        """The system drops this lock when its holder dies, so a kill cannot leave it stuck."""
        from fasteners import InterProcessLock  # A browser has none.

        folder = (self._folder / path).parent
        folder.mkdir(parents=True, exist_ok=True)
        lock = InterProcessLock(folder / ".lock")
        try:
            if not lock.acquire(timeout=_LOCK_SECONDS):
                raise TimeoutError
        except ThreadError:
            # Some network drives have no locks. Writes stay atomic if no two share a name.
            self._temporary_name = f".saving-{os.getpid()}"
        try:
            yield
        finally:
            if lock.acquired:
                lock.release()
