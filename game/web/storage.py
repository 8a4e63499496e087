"""Saves in a browser. Each file is one entry in the page's storage: a stamp, and then its bytes."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.i18n import _
from game.saves.storage import BIN, Stamp

_HEADER = 28  # It has so many characters: the time in 20 digits, and 8 by chance.


class BrowserStorage:
    def __init__(self, entries: Any) -> None:
        """`entries` is the page's side, in storage.js."""
        self._entries = entries
        self._changes = -1
        # Asking the page for each of these every second would be felt in a frame.
        self._stamps: dict[str, Stamp] = {}

    def catch_up(self) -> None:
        """Look again if another tab may have written."""
        if (changes := self._entries.changes) != self._changes:
            self._changes = changes
            self._stamps = {}
            for path in filter(None, self._entries.paths().split("\n")):
                self._look_at(path)

    def _look_at(self, path: str) -> None:
        header = self._entries.get(path, _HEADER)
        if header is None:
            self._stamps.pop(path, None)
        else:
            digits = header[:20]
            self._stamps[path] = Stamp(int(digits) if digits.isdecimal() else 0, header)

    def read(self, path: str, most: int | None = None) -> bytes | None:
        text: str | None = self._entries.get(path)
        return None if text is None else text[_HEADER:][:most].encode("latin-1", "replace")

    def write(self, path: str, data: bytes, *, durable: bool) -> None:
        header = f"{time.time_ns():020}{os.urandom(4).hex()}"
        self._put(path, header + data.decode("latin-1"))
        if not path.startswith("settings"):  # Those alone are not worth a browser's question.
            self._entries.askToPersist()

    def _take(self, path: str) -> str:
        text: str | None = self._entries.get(path)
        self.remove(path)
        if text is None:
            raise OSError(errno.ENOENT, _("there is no such file"))
        return text

    def _try_to_put(self, path: str, text: str) -> bool:
        has_room = bool(self._entries.set(path, text))
        self._look_at(path)
        return has_room

    def _put(self, path: str, text: str) -> None:
        """Deleted files give way, but only if that makes enough room."""
        taken: dict[str, str] = {}
        while not self._try_to_put(path, text):
            if not (in_the_bin := self.names(BIN)):
                for each, its_text in taken.items():
                    self._try_to_put(each, its_text)
                raise OSError(errno.ENOSPC, _("the browser’s storage is full"))
            victim = f"{BIN}/{in_the_bin[0]}"
            taken[victim] = self._take(victim)

    def remove(self, path: str) -> None:
        self._entries.remove(path)
        self._look_at(path)

    def rename(self, path: str, new_path: str) -> None:
        text = self._take(path)  # First, as there may be no room for two.
        try:
            self._put(new_path, text)
        except OSError:
            self._try_to_put(path, text)
            raise

    def stamp(self, path: str) -> Stamp | None:
        return self._stamps.get(path)

    def names(self, folder: str) -> list[str]:
        prefix = f"{folder}/"
        names = (path.removeprefix(prefix) for path in self._stamps if path.startswith(prefix))
        return [name for name in names if not name.startswith(".")]

    @contextmanager
    def lock(self, path: str) -> Iterator[None]:
        """A page cannot wait for a lock. It reads and writes within one moment instead."""
        self._look_at(path)
        yield
