"""A folder with one file for each level or arcade game, which is called its *slot*."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from game.saves.saved import ArcadeSlot, SavedGame
from game.saves.storage import Storage
from game.saves.store import Edit, Notify, Store

T = TypeVar("T")
Unfinished = TypeVar("Unfinished", SavedGame, ArcadeSlot)


class Slots(ABC, Generic[T]):
    """The slots that hold one kind of content."""

    folder: str
    kind: type[T]

    def __init__(self, storage: Storage | None, notify: Notify) -> None:
        """With no disk, nothing is kept."""
        self._storage = storage
        self._notify = notify
        self._stores: dict[str, Store[T]] = {}
        self.sync()

    @abstractmethod
    def is_ours(self, slot: str) -> bool:
        """Return whether a file of that name holds this kind of content."""

    def migrated(self, slot: str, content: dict[str, Any]) -> dict[str, Any]:
        """Make today's JSON from that of an older format."""
        return content

    def _path(self, slot: str) -> str:
        return f"{self.folder}/{slot}.json"

    def _store(self, storage: Storage, slot: str) -> Store[T]:
        if slot not in self._stores:
            # It is written every second of play, which is too often to wait for the disk.
            self._stores[slot] = Store(
                storage,
                self._path(slot),
                self.kind,
                self._notify,
                durable=False,
                migrate=partial(self.migrated, slot),
            )
        return self._stores[slot]

    def _change(
        self, slot: str, topic: Hashable, edit: Edit[T], *, after: Store[Any] | None = None
    ) -> None:
        """`after` holds the change back until what waits in that store is on the disk."""
        if self._storage:
            store = self._store(self._storage, slot)
            store.change(topic, edit)
            store.after = after or store.after

    def sync(self) -> bool:
        """Write what waits. Return whether another copy of the game has saved something."""
        known = len(self._stores)
        if self._storage:
            with suppress(OSError):
                for name in self._storage.names(self.folder):
                    slot, _dot, ending = name.partition(".")
                    if ending in ("json", "json.bak") and self.is_ours(slot):
                        self._store(self._storage, slot)
        is_news = len(self._stores) > known
        for store in self._stores.values():
            is_news |= store.sync()
        return is_news

    @property
    def unsaved(self) -> bool:
        return any(store.unsaved for store in self._stores.values())

    def get(self, slot: str) -> T | None:
        return self._stores[slot].value if slot in self._stores else None

    def everything(self) -> list[T]:
        return [store.value for store in self._stores.values() if store.value]


class GameSlots(Slots[Unfinished]):
    """The slots of unfinished games."""

    folder = "games"

    def __init__(self, storage: Storage | None, notify: Notify, records: Store[Any]) -> None:
        """A finished game stays on the disk until its result is among the records."""
        self._records = records
        super().__init__(storage, notify)

    def _written_at(self, slot: str) -> int:
        """Before format 3, only a file's own time told when its game was played."""
        stamp = self._storage.stamp(self._path(slot)) if self._storage else None
        return stamp.nanoseconds if stamp else 0

    def __contains__(self, slot: str) -> bool:
        saved = self.get(slot)
        return saved is not None and saved.is_open

    def played_at(self, slot: str | None) -> int:
        saved = self.get(slot) if slot else None
        return saved.played_at if saved and saved.is_open else -1

    def latest(self, beginning: str = "") -> str | None:
        """Return the slot of the unfinished game that was played last, of those so named."""
        slots = (each for each in self._stores if each.startswith(beginning) and each in self)
        return max(slots, key=self.played_at, default=None)

    def _copies(self, slot: str) -> Iterator[Unfinished]:
        """Yield a slot's open game. Asking for another sets that aside, and yields its twin's."""
        for _copy in "file", "twin":
            saved = self.get(slot)
            if saved and saved.is_open:
                yield saved
                self.reject(slot)

    def reject(self, slot: str) -> None:
        self._stores[slot].reject()
        self.get(slot)  # Reading it tells the player what became of it.
