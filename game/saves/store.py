"""One versioned JSON file that survives kills, damage, full disks and a second copy of the game.

Each save writes the file and then a twin, `NAME.bak`. A write is atomic, so a kill leaves the old
or the new content, and damage to one file costs nothing. If both are damaged, their sound entries
are kept.

A change is an *edit*: a function from the old content to the new. It is applied to what is on disk
at the moment of writing, which another copy may have put there, and it waits until it is written.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import reduce
from itertools import count
from typing import Any, Generic, TypeVar

from msgspec.json import encode

from game.i18n import N_
from game.saves.decoding import plain_json, salvaged, whole
from game.saves.saved import FromNewerGame
from game.saves.storage import Stamp, Storage

FORMAT = 3
T = TypeVar("T")

# None stands for no file. An edit raises ValueError if it finds the content damaged.
Edit = Callable[[T | None], T | None]
# A migration makes today's JSON from that of an older format. It too may raise ValueError.
Migration = Callable[[dict[str, Any]], dict[str, Any]]
# Takes an untranslated message with {file} in it, and the file's name.
Notify = Callable[[str, str], None]

RESTORED = N_("{file} was damaged. It is set aside, and the last good copy is in use.")
SALVAGED = N_("{file} was partly damaged. A copy is set aside, and the rest of it is in use.")
LOST = N_("{file} was damaged and had no good copy. It is set aside.")
NEWER = N_("{file} is from a newer version of the game. It is left as it is, and not saved to.")
UNREADABLE = N_("{file} cannot be read. You can play on, but it is not saved to.")
UNWRITABLE = N_(
    "{file} cannot be saved: the storage is full or read-only. Play on; it will be tried again."
)


def _encoded(value: object) -> bytes:
    return encode({"format": FORMAT} | vars(value))


class Store(Generic[T]):
    def __init__(
        self,
        storage: Storage,
        path: str,
        kind: type[T],
        notify: Notify,
        *,
        durable: bool = True,
        migrate: Migration | None = None,
    ) -> None:
        """With no migration, older formats must have the same shape as today's."""
        self._storage = storage
        self._path = path
        self._twin = f"{path}.bak"
        self._kind = kind
        self._notify = notify
        self._durable = durable
        self._migrate = migrate
        self._is_migrated = False  # If so, it is written back, so that this is done only once.
        self._told: set[str] = set()
        self._edits: dict[Hashable, Edit[T]] = {}
        self._stored: T | None = None
        self._value: T | None = None
        self._known: tuple[bytes, T] | None = None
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
            except (OSError, FromNewerGame) as error:
                self._give_up(error, UNREADABLE)
                self._value = self._edited(None)
                with suppress(ValueError):
                    self._value = self._edited(self._stored)
        return self._value

    @property
    def unsaved(self) -> bool:
        return bool(self._edits or self._twin_is_behind) and not self._newer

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
            except (OSError, FromNewerGame) as error:
                self._give_up(error, UNWRITABLE)
        return is_news

    def reject(self) -> None:
        """The value has the right shape, but turns out to make no sense. Try the twin."""
        self._set_aside(self._path if self._storage.stamp(self._path) else self._twin)
        self._stamp = None

    def _look(self) -> list[Stamp]:
        stamps = map(self._storage.stamp, (self._path, self._twin))
        return [stamp for stamp in stamps if stamp]

    def _flush(self) -> None:
        has_changed = self.value != self._stored or self._stamp != self._look()
        if has_changed or self._twin_is_behind or self._is_migrated:
            with self._storage.lock(self._path):
                value = self._read()
                if value is None:
                    self._storage.remove(self._twin)
                    self._storage.remove(self._path)
                else:
                    self._write(value)
                self._value = value
                self._stored = value
                self._stamp = self._look()
                self._twin_is_behind = False
                self._is_migrated = False
        self._edits = {}
        self.after = None
        self._told.discard(UNWRITABLE)

    def _write(self, value: T) -> None:
        data = _encoded(value)
        self._known = data, value
        self._storage.write(self._path, data, durable=self._durable)
        # The edits are done with now, even if writing the twin fails.
        self._edits = {}
        self._stamp = None
        self._twin_is_behind = True
        self._storage.write(self._twin, data, durable=self._durable)

    def _edited(self, value: T | None) -> T | None:
        return reduce(lambda value, edit: edit(value), self._edits.values(), value)

    def _read(self) -> T | None:
        bad_copies = []
        for path in self._path, self._twin:
            data = self._storage.read(path)
            if data is None:
                continue
            try:
                stored = self._decode(data)
                value = self._edited(stored)
            except (ValueError, RecursionError):
                bad_copies.append(data)
                self._set_aside(path)
                continue
            if self._damaged:
                self._tell(RESTORED)
            self._stored = stored
            self._damaged = False
            return value
        if not self._salvage(bad_copies) and self._damaged:
            self._tell(LOST)
        self._stored = None
        self._damaged = False
        return self._edited(None)

    def _salvage(self, bad_copies: list[bytes]) -> bool:
        """What is sound in a copy becomes the first edit, and so is written like any other."""
        for data in bad_copies:
            with suppress(ValueError, RecursionError):
                self._start_from(salvaged(self._todays_json(data), self._kind))
                self._tell(SALVAGED)
                return True
        return False

    def _start_from(self, value: T) -> None:
        """Raises ValueError if an edit that waits finds the value damaged."""
        self._edited(value)
        self._edits = {SALVAGED: lambda old: old or value, **self._edits}

    def _decode(self, data: bytes) -> T:
        if not (self._known and data == self._known[0]):  # A long game is slow to decode again.
            self._known = data, whole(self._todays_json(data), self._kind)
        return self._known[1]

    def _todays_json(self, data: bytes) -> dict[str, Any]:
        content = plain_json(data)
        if not isinstance(content, dict):
            raise ValueError("no table")
        version = content.get("format")
        if type(version) is not int or version < 1:
            raise ValueError("no format")
        if version > FORMAT:
            raise FromNewerGame
        if version == FORMAT or not self._migrate:
            return content
        migrated = self._migrate(content)
        self._is_migrated = migrated != content
        return migrated

    def _set_aside(self, path: str) -> None:
        names = (f"{path}.damaged-{number}" for number in count(1))
        self._damaged = True
        with suppress(OSError):
            self._storage.rename(
                path, next(name for name in names if not self._storage.stamp(name))
            )

    def _give_up(self, error: Exception, message: str) -> None:
        self._newer |= isinstance(error, FromNewerGame)
        self._tell(NEWER if self._newer else message)

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(message, self._path.rpartition("/")[2])
