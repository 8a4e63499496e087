"""What students write: a program for each level or task, with its earlier versions."""

import re
import time
from typing import NamedTuple

from game.formats.level import Level
from game.saves.saved import SavedProgram, Version
from game.saves.slots import Slots
from game.saves.unfinished import slot_of

MOST_VERSIONS = 12
# A browser has room for few characters, so long programs keep fewer versions.
_MOST_CHARACTERS = 40_000
_FEWEST_VERSIONS = 3
_SLOT = re.compile(r"[a-z]+(-[0-9a-f]{16})?")


class Subject(NamedTuple):
    """What a program is written for."""

    slot: str  # It begins with the kind: a puzzle's name, or "task".
    title: str

    @classmethod
    def of(cls, level: Level) -> "Subject":
        return cls(slot_of(level), level.name)


def lines_lost(earlier: str, later: str) -> int:
    return len(set(earlier.splitlines()) - set(later.splitlines()))


def _thinned(versions: list[Version]) -> list[Version]:
    """Let go of those whose lines live on in the next, so that small edits push out no work."""
    kept = versions[:]
    while len(kept) > MOST_VERSIONS or (
        len(kept) > _FEWEST_VERSIONS and sum(len(each.text) for each in kept) > _MOST_CHARACTERS
    ):
        oldest_first = range(len(kept) - 1, 1, -1)  # The two latest always stay.
        del kept[min(oldest_first, key=lambda at: lines_lost(kept[at].text, kept[at - 1].text))]
    return kept


def _each_once(versions: list[Version]) -> list[Version]:
    """Of equal texts, the first stays."""
    by_text: dict[str, Version] = {}
    for each in versions:
        by_text.setdefault(each.text, each)
    return list(by_text.values())


class Programs(Slots[SavedProgram]):
    folder = "programs"
    kind = SavedProgram

    def is_ours(self, slot: str) -> bool:
        return bool(_SLOT.fullmatch(slot))

    def versions(self, subject: Subject) -> list[Version]:
        """The present text comes first."""
        saved = self.get(subject.slot)
        return saved.versions if saved else []

    def others_like(self, subject: Subject) -> list[SavedProgram]:
        """Return the other programs of the same kind, the latest first."""
        others = [
            each
            for each in self.everything()
            if each.versions
            and each.slot.partition("-")[0] == subject.slot.partition("-")[0]
            and each.slot != subject.slot
        ]
        return sorted(others, key=lambda each: each.versions[0].written_at, reverse=True)

    def keep(self, subject: Subject, text: str, in_place_of: Version | None = None) -> Version:
        """Make a text the present one. No version is overwritten but the one named."""
        whole_text = text.encode(errors="replace").decode()  # Half a character cannot be saved.
        version = Version(whole_text, time.time_ns())

        def edit(old: SavedProgram | None) -> SavedProgram:
            others = [each for each in old.versions if each != in_place_of] if old else []
            return SavedProgram(*subject, _thinned(_each_once([version, *others])))

        self._change(subject.slot, version, edit)
        return version

    def merge(self, theirs: SavedProgram) -> None:
        """Take in a program from elsewhere. The text that was written last is the present one."""

        def edit(mine: SavedProgram | None) -> SavedProgram:
            versions = [*(mine.versions if mine else ()), *theirs.versions]
            versions.sort(key=lambda each: each.written_at, reverse=True)
            return SavedProgram(theirs.slot, theirs.title, _each_once(versions))

        self._change(theirs.slot, object(), edit)
