"""The folder of unfinished games. Each has a file of its own, which is called its *slot*."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import Any, Generic, TypeVar

from game.saves.disk import Disk
from game.saves.saved import ArcadeSlot, SavedGame
from game.saves.store import Edit, Migration, Notify, Store

FOLDER = "games"
T = TypeVar("T", SavedGame, ArcadeSlot)


class Slots(ABC, Generic[T]):
    """These are the slots that hold one kind of content."""

    kind: type[T]

    def __init__(self, disk: Disk | None, notify: Notify, records: Store[Any]) -> None:
        """With no disk, nothing is kept."""
        self._disk = disk
        self._notify = notify
        self._records = records
        self._stores: dict[str, Store[T]] = {}
        self._changed_at: dict[str, int] = {}  # The title asks in every frame.
        self.sync()

    @abstractmethod
    def is_ours(self, slot: str) -> bool:
        """Return whether a file of that name holds this kind of content."""

    def migration(self, slot: str) -> Migration[T] | None:
        return None

    def _store(self, disk: Disk, slot: str) -> Store[T]:
        if slot not in self._stores:
            # It is written every second of play, which is too often to wait for the disk.
            self._stores[slot] = Store(
                disk,
                f"{FOLDER}/{slot}.json",
                self.kind,
                self._notify,
                durable=False,
                migrate=self.migration(slot),
            )
        return self._stores[slot]

    def _change(
        self, slot: str, topic: Hashable, edit: Edit[T], *, after_records: bool = False
    ) -> None:
        """`after_records` keeps a finished game on the disk until its record is there."""
        if self._disk:
            store = self._store(self._disk, slot)
            store.change(topic, edit)
            if after_records:
                store.after = self._records
            self._changed_at[slot] = store.changed_at

    def sync(self) -> bool:
        """Write what waits. Return whether another copy of the game has saved something."""
        known = len(self._stores)
        if self._disk:
            with suppress(OSError):
                for name in self._disk.names(FOLDER):
                    slot, _dot, ending = name.partition(".")
                    if ending in ("json", "json.bak") and self.is_ours(slot):
                        self._store(self._disk, slot)
        is_news = len(self._stores) > known
        for store in self._stores.values():
            is_news |= store.sync()
        if is_news:
            self._changed_at.clear()
        return is_news

    @property
    def unsaved(self) -> bool:
        return any(store.unsaved for store in self._stores.values())

    def __contains__(self, slot: str) -> bool:
        saved = self.get(slot)
        return saved is not None and saved.is_open

    def get(self, slot: str) -> T | None:
        return self._stores[slot].value if slot in self._stores else None

    def everything(self) -> list[T]:
        return [store.value for store in self._stores.values() if store.value]

    def changed_at(self, slot: str) -> int:
        if slot not in self._changed_at:
            self._changed_at[slot] = self._stores[slot].changed_at
        return self._changed_at[slot]

    def latest(self) -> str | None:
        """Return the slot of the unfinished game that was played last."""
        latest_first = sorted(self._stores, key=self.changed_at, reverse=True)
        return next((slot for slot in latest_first if slot in self), None)

    def _copies(self, slot: str) -> Iterator[T]:
        """Yield a slot's open game. Asking for another sets that aside, and yields its twin's."""
        for _copy in "file", "twin":
            saved = self.get(slot)
            if saved and saved.is_open:
                yield saved
                self.reject(slot)

    def reject(self, slot: str) -> None:
        self._stores[slot].reject()
        self.get(slot)  # This tells the player what became of it.
