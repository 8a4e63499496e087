"""Saves in a browser. Each file is one entry in the page's storage: a stamp, and then its bytes."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game import folders
from game.i18n import _
from game.saves import own_levels
from game.saves.disk import Stamp

_HEADER = 28  # It has so many characters: the time in 20 digits, and 8 by chance.


class StorageDisk:
    def __init__(self, storage: Any) -> None:
        self._storage = storage
        self._changes = -1
        # Asking the page for each of these every second would be felt in a frame.
        self._stamps: dict[str, Stamp] = {}
        self._mirrored: dict[str, Stamp] = {}

    def catch_up(self) -> None:
        """Look again if another tab may have written."""
        if (changes := self._storage.changes) != self._changes:
            self._changes = changes
            self._stamps = {}
            for path in filter(None, self._storage.paths().split("\n")):
                self._look_at(path)
            self._mirror_own_levels()

    def _look_at(self, path: str) -> None:
        header = self._storage.get(path, _HEADER)
        if header is None:
            self._stamps.pop(path, None)
        else:
            digits = header[:20]
            self._stamps[path] = Stamp(int(digits) if digits.isdecimal() else 0, header)

    def _mirror_own_levels(self) -> None:
        """The catalogue reads the player's levels from a folder, which here is only in memory."""
        prefix = f"{own_levels.FOLDER}/"
        levels = {path: stamp for path, stamp in self._stamps.items() if path.startswith(prefix)}
        if levels != self._mirrored:
            self._mirrored = levels
            shutil.rmtree(folders.home() / own_levels.FOLDER, ignore_errors=True)
            for path in levels:
                file = folders.home() / path
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(self.read(path) or b"")

    def read(self, path: str) -> bytes | None:
        text: str | None = self._storage.get(path)
        return None if text is None else text[_HEADER:].encode("latin-1", "replace")

    def write(self, path: str, data: bytes, *, durable: bool) -> None:
        header = f"{time.time_ns():020}{os.urandom(4).hex()}"
        if not self._storage.set(path, header + data.decode("latin-1")):
            raise OSError(errno.ENOSPC, _("the browser’s storage is full"))
        self._look_at(path)
        if path.startswith(own_levels.FOLDER):
            self._mirror_own_levels()

    def remove(self, path: str) -> None:
        self._storage.remove(path)
        self._look_at(path)
        if path.startswith(own_levels.FOLDER):
            self._mirror_own_levels()

    def rename(self, path: str, new_path: str) -> None:
        self.write(new_path, self.read(path) or b"", durable=True)
        self.remove(path)

    def stamp(self, path: str) -> Stamp | None:
        return self._stamps.get(path)

    def names(self, folder: str) -> list[str]:
        prefix = f"{folder}/"
        return [path.removeprefix(prefix) for path in self._stamps if path.startswith(prefix)]

    @contextmanager
    def lock(self, path: str) -> Iterator[None]:
        """A page cannot wait for a lock. It reads and writes within one moment instead."""
        self._look_at(path)
        yield
