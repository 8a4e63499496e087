"""The unfinished game of each level.

A level's slot also holds its *previous games*, which were replaced or restarted unfinished.
"""

import re
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import Level, level_from_code
from game.i18n import _
from game.play.game import Game, GameStats
from game.puzzles.registry import PUZZLES
from game.puzzles.rules import IllegalMove
from game.saves.saved import Attempt, SavedGame, shelved
from game.saves.slots import GameSlots
from game.work import Work, finish

_SLOT = re.compile(r"\w+-[0-9a-f]{16}")


def slot_of(level: Level) -> str:
    return f"{level.puzzle.name}-{level.fingerprint}"


class UnfinishedLevels(GameSlots[SavedGame]):
    kind = SavedGame

    def is_ours(self, slot: str) -> bool:
        return bool(_SLOT.fullmatch(slot))

    def migrated(self, slot: str, content: dict[str, Any]) -> dict[str, Any]:
        return content | {"played_at": self._written_at(slot)}

    def name(self, slot: str) -> str:
        """Return what the player calls a slot's level, without opening the level."""
        saved = self.get(slot)
        if not saved:
            return ""
        puzzle = saved.code.partition(":")[0]
        ours = (level.name for level in catalog.campaign(puzzle) if slot_of(level) == slot)
        kind = PUZZLES.get(puzzle)
        return saved.title[:80] or next(ours, _(kind.label) if kind else "")

    def others(self, game: Game) -> list[Attempt]:
        """The games of the same level that could be had in place of this one, the latest first."""
        saved = self.get(slot_of(game.level))
        mine = Attempt(game.journal, game.stats)
        games = [saved, *saved.previous] if saved else []
        return [each for each in games if not each.leads_to(mine)]

    def keep(self, game: Game) -> None:
        """A game that has moved becomes the level's own. One that has not replaces nothing."""
        mine = _snapshot(game)
        has_moved = len(game.journal) not in (game.saved_up_to, game.borrowed)
        game.saved_up_to = len(game.journal)

        def edit(old: SavedGame | None) -> SavedGame | None:
            if not has_moved:
                is_same = old and old.is_open and old.journal == mine.journal
                return (
                    replace(old, conduct=old.conduct.worst(mine.conduct))
                    if old and is_same
                    else old
                )
            previous = [each for each in old.previous if not each.leads_to(mine)] if old else []
            if old and not old.leads_to(mine):
                if not finish(_replays(old, game.level)):
                    raise ValueError("its damage would spread to the twin")
                previous = shelved(old, previous)
            return replace(mine, previous=previous)

        self._change(slot_of(game.level), (game, has_moved), edit)

    def close(self, game: Game) -> None:
        """It is won, or else it is given up and becomes a previous game. Any other game stays."""
        if len(game.journal) == game.borrowed:
            return
        mine = _snapshot(game)
        won = game.won

        def edit(old: SavedGame | None) -> SavedGame | None:
            if not old or old.leads_to(mine):
                old = replace(old or mine, journal=[], conduct=GameStats())
            previous = [each for each in old.previous if not each.leads_to(mine)]
            new = replace(
                old, previous=previous if won or mine.leads_to(old) else shelved(mine, previous)
            )
            return new if new.journal or new.previous else None

        game.saved_up_to = len(game.journal)
        self._change(
            slot_of(game.level), (game, "closed"), edit, after=self._records if won else None
        )

    def merge(self, slot: str, theirs: SavedGame) -> None:
        """Take in a slot from elsewhere. The longer game stays open, and no other is let go."""

        def edit(mine: SavedGame | None) -> SavedGame:
            if not mine:
                return theirs
            first = max(mine, theirs, key=lambda each: (each.length, len(each.journal)))
            kept: list[Attempt] = []
            others = [mine, theirs, *mine.previous, *theirs.previous]
            for each in sorted(others, key=lambda each: -len(each.journal)):
                if each.journal and not any(map(each.leads_to, [first, *kept])):
                    kept.append(Attempt(each.journal, each.conduct))
            return replace(first, previous=kept, played_at=max(mine.played_at, theirs.played_at))

        self._change(slot, object(), edit)

    def restore(self, slot: str, level: Level | None = None) -> Work[Game | None]:
        """A save that does not replay is damaged like any other, and its twin is tried."""
        rejected = None
        for saved in self._copies(slot):
            with suppress(BadInput, IllegalMove, ValueError):
                return (yield from game_of(saved, level))
            rejected = rejected or saved
        if rejected and (sound := (yield from sound_part(rejected))):
            self.merge(slot, sound)
            return (yield from game_of(sound, level)) if sound.is_open else None
        return None


def game_of(saved: SavedGame, level: Level | None = None) -> Work[Game]:
    level = level or (yield from level_of(saved).open())
    for each in saved.previous:
        yield from replay(each, level)
    return (yield from replay(saved, level))


def sound_part(saved: SavedGame) -> Work[SavedGame | None]:
    """Return a slot's content without the games that do not replay, or None if none is left."""
    try:
        level = yield from level_of(saved).open()
    except BadInput:
        return None
    previous = []
    for each in saved.previous:
        if (yield from _replays(each, level)):
            previous.append(each)
    journal = saved.journal if (yield from _replays(saved, level)) else []
    return replace(saved, journal=journal, previous=previous) if journal or previous else None


def _replays(attempt: Attempt, level: Level) -> Work[bool]:
    try:
        yield from replay(attempt, level)
    except (IllegalMove, ValueError):
        return False
    return True


def _snapshot(game: Game) -> SavedGame:
    level = game.level
    about = level.code, "" if level.id else level.title
    texts = level.description, "" if level.id else level.idea
    return SavedGame(game.journal[:], replace(game.stats), *about, [], *texts, time.time_ns())


def level_of(saved: SavedGame) -> Level:
    level = replace(level_from_code(saved.code), description=saved.description, idea=saved.idea)
    return replace(level, title=saved.title) if saved.title else catalog.known_as(level)


def replay(attempt: Attempt, level: Level) -> Work[Game]:
    """Raises IllegalMove if it could not have come from this level."""
    return Game.replay(level, attempt.journal, replace(attempt.conduct))
