"""One versioned JSON file that survives kills, damage, full disks and a second copy of the game.

Each save writes the file and then a twin, `NAME.bak`. A write is atomic, so a kill leaves the old
or the new content, and damage to one file costs nothing.

A change is an *edit*: a function from the old content to the new. It is applied to what is on disk
at the moment of writing, which another copy may have put there, and it waits until it is written.

The libraries are imported late, as they would slow the start.
"""

import json
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import reduce
from itertools import count
from typing import Any, Generic, TypeVar

from game.i18n import N_
from game.saves.disk import Disk, Stamp

FORMAT = 2
T = TypeVar("T")

# None stands for no file. An edit raises ValueError if it finds the content damaged.
Edit = Callable[[T | None], T | None]
# A migration makes today's value from the JSON of an older format. It too may raise ValueError.
Migration = Callable[[dict[str, Any]], T]
# This takes an untranslated message with {file} in it, and the file's name.
Notify = Callable[[str, str], None]

RESTORED = N_("{file} was damaged. It is set aside, and the last good copy is in use.")
LOST = N_("{file} was damaged and had no good copy. It is set aside.")
NEWER = N_("{file} is from a newer version of the game. It is left as it is, and not saved to.")
UNREADABLE = N_("{file} cannot be read. You can play on, but it is not saved to.")
UNWRITABLE = N_(
    "{file} cannot be saved: the storage is full or read-only. Play on; it will be tried again."
)


class _NewerFormat(Exception):
    pass


def _encoded(value: object) -> bytes:
    from msgspec.json import encode  # It is ten times as fast as `json` over a long game.

    return encode({"format": FORMAT} | vars(value))


def _plausible(number: float) -> float | None:
    """No save holds a negative or an astronomical number. None fails the check of its type."""
    return number if 0 <= number < 10**40 else None


def plain_json(data: bytes) -> Any:
    """Parse JSON, with None in place of any number that no save holds."""
    return json.loads(
        data,
        parse_int=lambda text: _plausible(int(text)),
        parse_float=lambda text: _plausible(float(text)),
        parse_constant=lambda text: None,
    )


class Store(Generic[T]):
    def __init__(
        self,
        disk: Disk,
        path: str,
        kind: type[T],
        notify: Notify,
        *,
        durable: bool = True,
        migrate: Migration[T] | None = None,
    ) -> None:
        """With no migration, older formats must have the same shape as today's."""
        self._disk = disk
        self._path = path
        self._twin = f"{path}.bak"
        self._kind = kind
        self._notify = notify
        self._durable = durable
        self._migrate = migrate
        self._is_migrated = False  # If so, it is written back, so that this is done only once.
        self._told: set[str] = set()
        self._edits: dict[Hashable, Edit[T]] = {}
        self._on_disk: T | None = None
        self._value: T | None = None
        self._known: tuple[bytes, T] | None = None  # A long game takes long to decode again.
        self._stamp: object = None  # The files had this stamp when the value was worked out.
        self._newer = self._damaged = self._twin_is_behind = False
        self.after: Store[Any] | None = None  # That store's edits must reach the disk before these.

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
        """The time of the last change, as `time.time_ns` counts it."""
        return (
            time.time_ns()
            if self._edits
            else max((stamp.nanoseconds for stamp in self._look()), default=0)
        )

    def change(self, topic: Hashable, edit: Edit[T]) -> None:
        """An edit replaces any on the same topic that still waits."""
        self._edits.pop(topic, None)
        self._edits[topic] = edit
        self._stamp = None

    def sync(self) -> bool:
        """Write what waits. Returns whether somebody else has written since the last look."""
        is_news = self._stamp not in (None, self._look())
        if is_news:
            self._stamp = None
        was_migrated = self._migrate and self.value and self._is_migrated
        is_due = self.unsaved or (was_migrated and not self._newer)
        if is_due and not (self.after and self.after.unsaved):
            try:
                self._flush()
            except (OSError, _NewerFormat):
                self._tell(NEWER if self._newer else UNWRITABLE)
        return is_news

    def reject(self) -> None:
        """The value has the right shape, but turns out to make no sense. Try the twin."""
        self._set_aside(self._path if self._disk.stamp(self._path) else self._twin)
        self._stamp = None

    def _look(self) -> list[Stamp]:
        stamps = map(self._disk.stamp, (self._path, self._twin))
        return [stamp for stamp in stamps if stamp]

    def _flush(self) -> None:
        has_changed = self.value != self._on_disk or self._stamp != self._look()
        if has_changed or self._twin_is_behind or self._is_migrated:
            with self._disk.lock(self._path):
                value = self._read()
                if value is None:
                    self._disk.remove(self._twin)
                    self._disk.remove(self._path)
                else:
                    self._write(value)
                self._value = value
                self._on_disk = value
                self._stamp = self._look()
                self._twin_is_behind = False
                self._is_migrated = False
        self._edits = {}
        self.after = None
        self._told.discard(UNWRITABLE)

    def _write(self, value: T) -> None:
        data = _encoded(value)
        self._known = data, value
        self._disk.write(self._path, data, durable=self._durable)
        # The edits are done with now, even if writing the twin fails.
        self._edits = {}
        self._stamp = None
        self._twin_is_behind = True
        self._disk.write(self._twin, data, durable=self._durable)

    def _edited(self, value: T | None) -> T | None:
        return reduce(lambda value, edit: edit(value), self._edits.values(), value)

    def _read(self) -> T | None:
        for path in self._path, self._twin:
            data = self._disk.read(path)
            if data is None:
                continue
            try:
                on_disk = self._decode(data)
                value = self._edited(on_disk)
            except (ValueError, RecursionError):
                self._set_aside(path)
                continue
            if self._damaged:
                self._tell(RESTORED)
            self._on_disk = on_disk
            self._damaged = False
            return value
        if self._damaged:
            self._tell(LOST)
        self._on_disk = None
        self._damaged = False
        return self._edited(None)

    def _decode(self, data: bytes) -> T:
        if self._known and data == self._known[0]:
            return self._known[1]
        from msgspec import convert

        content = plain_json(data)
        version = content.get("format") if isinstance(content, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("no format")
        if version > FORMAT:
            self._newer = True
            raise _NewerFormat
        if version < FORMAT and self._migrate:
            value = self._migrate(content)
            self._is_migrated = True
        else:
            value = convert(content, self._kind)
        _encoded(value)  # This raises on half a character, which no save of ours holds.
        self._known = data, value
        return value

    def _set_aside(self, path: str) -> None:
        names = (f"{path}.damaged-{number}" for number in count(1))
        self._damaged = True
        with suppress(OSError):
            self._disk.rename(path, next(name for name in names if not self._disk.stamp(name)))

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(message, self._path.rpartition("/")[2])
