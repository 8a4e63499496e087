"""One versioned JSON file that survives kills, damage, full disks and a second copy of the game.

Each save writes the file and then a twin, `NAME.bak`, both by renaming a finished temporary file.
A kill therefore leaves the old or the new content, and damage to one file costs nothing.

A change is an *edit*: a function from the old content to the new. It is applied to what is on disk
at the moment of writing, which another copy may have put there, and it waits until it is written.

The libraries are imported late, as they would slow the start.
"""

import json
import os
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.i18n import N_

FORMAT = 1
T = TypeVar("T")
Edit = Callable[[T | None], T | None]  # None is no file; ValueError says the content is damaged
Notify = Callable[[str, str], None]  # (an untranslated message with {file} in it, the file)

RESTORED = N_("{file} was damaged. It is set aside, and the last good copy is in use.")
LOST = N_("{file} was damaged and had no good copy. It is set aside.")
NEWER = N_("{file} is from a newer version of the game. It is left as it is, and not saved to.")
UNREADABLE = N_("{file} cannot be read. You can play on, but it is not saved to.")
UNWRITABLE = N_(
    "{file} cannot be saved: the disk is full or read-only. Play on; it will be tried again."
)

_LOCK_SECONDS = 0.25
_RENAME_PAUSES = 0.002, 0.01, 0.03  # seconds; Windows refuses while its virus scanner has a look


class _NewerFormat(Exception):
    pass


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system drops this lock when its holder dies, so a kill cannot leave it stuck."""
    from fasteners import InterProcessLock

    lock = InterProcessLock(folder / ".lock")
    if not lock.acquire(timeout=_LOCK_SECONDS):
        raise TimeoutError
    try:
        yield
    finally:
        lock.release()


def _encoded(value: object) -> bytes:
    from msgspec.json import encode  # ten times as fast as `json` over a long game

    return encode({"format": FORMAT} | vars(value))


def _plausible(number: float) -> float | None:
    """No save holds a negative or an astronomical number. None fails the check of its type."""
    return number if 0 <= number < 10**40 else None


class Store(Generic[T]):
    def __init__(self, path: Path, kind: type[T], notify: Notify, *, durable: bool = True) -> None:
        """A durable file is forced onto the disk, to survive a power cut as well as a kill."""
        self._path, self._kind, self._notify, self._durable = path, kind, notify, durable
        self._twin = path.with_name(path.name + ".bak")
        self._told: set[str] = set()
        self._edits: dict[Hashable, Edit[T]] = {}
        self._on_disk: T | None = None
        self._value: T | None = None
        self._known: tuple[bytes, T] | None = None  # a long game takes long to decode again
        self._stamp: object = None  # of the files when the value was worked out
        self._newer = self._damaged = self._twin_is_behind = False
        self.after: Store[Any] | None = None  # whose edits must reach the disk before these

    @property
    def value(self) -> T | None:
        """What the file will hold once all edits are written."""
        if self._stamp is None:
            self._stamp = self._look()
            try:
                self._value = self._read()
            except (OSError, _NewerFormat):
                self._tell(NEWER if self._newer else UNREADABLE)
                self._value = self._edited(None)
                with suppress(ValueError):
                    self._value = self._edited(self._on_disk)
        return self._value

    @property
    def unsaved(self) -> bool:
        return bool(self._edits or self._twin_is_behind) and not self._newer

    @property
    def changed_at(self) -> int:
        """In nanoseconds, as `time.time_ns` counts them."""
        return time.time_ns() if self._edits else max(self._look(), default=(0,))[0]

    def change(self, topic: Hashable, edit: Edit[T]) -> None:
        """An edit replaces any on the same topic that still waits."""
        self._edits.pop(topic, None)
        self._edits[topic], self._stamp = edit, None

    def sync(self) -> bool:
        """Write what waits. Returns whether somebody else has written since the last look."""
        is_news = self._stamp not in (None, self._look())
        if is_news:
            self._stamp = None
        if self.unsaved and not (self.after and self.after.unsaved):
            try:
                self._flush()
            except (OSError, _NewerFormat):
                self._tell(NEWER if self._newer else UNWRITABLE)
        return is_news

    def reject(self) -> None:
        """The value has the right shape, but turns out to make no sense. Try the twin."""
        self._set_aside(self._path if self._path.exists() else self._twin)
        self._stamp = None

    def _look(self) -> list[tuple[int, int, int]]:
        stamps = []
        for path in self._path, self._twin:
            with suppress(OSError):
                status = path.stat()
                stamps.append((status.st_mtime_ns, status.st_size, status.st_ino))
        return stamps

    def _flush(self) -> None:
        if self.value != self._on_disk or self._twin_is_behind or self._stamp != self._look():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with _locked(self._path.parent):
                value = self._read()
                if value is None:
                    self._twin.unlink(missing_ok=True)
                    self._path.unlink(missing_ok=True)
                else:
                    data = _encoded(value)
                    self._known = data, value
                    self._write(self._path, data)
                    self._edits, self._stamp, self._twin_is_behind = {}, None, True
                    self._write(self._twin, data)
                self._value = self._on_disk = value
                self._stamp, self._twin_is_behind = self._look(), False
        self._edits, self.after = {}, None
        self._told.discard(UNWRITABLE)

    def _edited(self, value: T | None) -> T | None:
        return reduce(lambda value, edit: edit(value), self._edits.values(), value)

    def _read(self) -> T | None:
        for path in self._path, self._twin:
            try:
                on_disk = self._decode(path.read_bytes())
                value = self._edited(on_disk)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (ValueError, RecursionError):
                self._set_aside(path)
                continue
            if self._damaged:
                self._tell(RESTORED)
            self._on_disk, self._damaged = on_disk, False
            return value
        if self._damaged:
            self._tell(LOST)
        self._on_disk, self._damaged = None, False
        return self._edited(None)

    def _decode(self, data: bytes) -> T:
        if self._known and data == self._known[0]:
            return self._known[1]
        from msgspec import convert

        content = json.loads(
            data,
            parse_int=lambda text: _plausible(int(text)),
            parse_float=lambda text: _plausible(float(text)),
            parse_constant=lambda text: None,
        )
        version = content.get("format") if isinstance(content, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("no format")
        if version > FORMAT:
            self._newer = True
            raise _NewerFormat
        value = convert(content, self._kind)
        _encoded(value)  # raises on half a character, which no save of ours holds
        self._known = data, value
        return value

    def _write(self, path: Path, data: bytes) -> None:
        temporary = path.with_name(".saving")  # the lock makes one name enough
        try:
            with temporary.open("wb") as file:
                file.write(data)
                if self._durable:
                    file.flush()
                    os.fsync(file.fileno())
            for pause in _RENAME_PAUSES:
                with suppress(PermissionError):
                    temporary.replace(path)
                    return
                time.sleep(pause)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        self._damaged = True
        with suppress(OSError):
            path.rename(next(name for name in names if not name.exists()))

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(message, self._path.name)
