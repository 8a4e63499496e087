"""The unfinished arcade games. One that is replaced is ended, and leaves its score.

So that none of them ends another, these have a slot each: the player's own game of a kind, each
day's game, and each challenge, which is any other game on a chosen seed.
"""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from game.formats.inputs import BadInput
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.listings import LISTINGS
from game.play.arcade.registry import ARCADE_GAMES
from game.play.arcade.tables import Table
from game.puzzles.rules import IllegalMove
from game.saves.arcade_state import resumed, saved_form
from game.saves.format_1.slot import migrate
from game.saves.saved import ArcadeSlot, SavedArcadeGame, Score
from game.saves.slots import GameSlots
from game.work import Work


def own_slot(name: str) -> str:
    """The run's file was named when it was the only arcade game."""
    return "arcade" if name == "run" else name


def day_slot(name: str, day: date | str) -> str:
    return f"{name}-day-{day}"


def _slot_of(game: SavedArcadeGame) -> str:
    table = Table.named(game.table)
    if table.day:
        return day_slot(game.name, table.day)
    return f"{game.name}-seed-{game.seed}" if table.is_unranked else own_slot(game.name)


def _game_in(slot: str) -> str | None:
    """Return the name of the kind of game that a slot is for."""
    for name in LISTINGS:
        if slot == own_slot(name) or re.fullmatch(rf"{name}-(day|seed)-[0-9-]{{1,18}}", slot):
            return name
    return None


def resumed_if_possible(saved: SavedArcadeGame) -> Work[AnyArcadeGame | None]:
    with suppress(BadInput, IllegalMove, ValueError):
        if saved.name in ARCADE_GAMES:
            return (yield from resumed(ARCADE_GAMES[saved.name], saved))
    return None


def _or_no_file(slot: ArcadeSlot) -> ArcadeSlot | None:
    return slot if slot.game or slot.replaced else None


class UnfinishedArcade(GameSlots[ArcadeSlot]):
    kind = ArcadeSlot

    def is_ours(self, slot: str) -> bool:
        return _game_in(slot) is not None

    def migrated(self, slot: str, content: dict[str, Any]) -> dict[str, Any]:
        if content["format"] == 1:
            content = migrate(_game_in(slot) or "", content)
        if not isinstance(game := content.get("game"), dict):
            return content
        return content | {"game": game | {"played_at": self._written_at(slot)}}

    def sync(self) -> bool:
        is_news = super().sync()
        for slot in list(self._stores):
            # Format 2 kept a day's game and a challenge in the slot of the player's own.
            game = self.saved_game(slot)
            if game and (home := _slot_of(game)) != slot and self.is_ours(home):
                self.merge(game)
                self._change(slot, game.id, partial(_closed, game), after=self._stores[home])
                self._stores[home].sync()
                self._stores[slot].sync()
        return is_news

    def saved_game(self, slot: str) -> SavedArcadeGame | None:
        content = self.get(slot)
        return content.game if content else None

    def _latest_besides_own(self, name: str, is_wanted: Callable[[SavedArcadeGame], bool]) -> str:
        games = ((slot, self.saved_game(slot)) for slot in self._stores if slot != own_slot(name))
        wanted = (slot for slot, game in games if game and game.name == name and is_wanted(game))
        return max(wanted, key=self.played_at, default="")

    def slot_with_seed(self, name: str, seed: int, rank: int) -> str:
        """Return the slot of an unfinished day's game or challenge on a seed, or nothing."""
        return self._latest_besides_own(name, lambda game: (game.seed, game.rank) == (seed, rank))

    def latest_challenge(self, name: str) -> str:
        """Return its slot, or nothing."""
        return self._latest_besides_own(name, lambda game: not Table.named(game.table).day)

    def keep(self, game: AnyArcadeGame) -> None:
        mine = replace(saved_form(game), played_at=time.time_ns())

        def edit(old: ArcadeSlot | None) -> ArcadeSlot:
            slot = ArcadeSlot(mine, old.replaced[:] if old else [])
            # Another copy of the game may have gone further in this very game.
            if old and old.game and old.game.score > (mine.score if old.game.id == mine.id else 0):
                slot.replaced.append(old.game.as_score(""))
            return slot

        self._change(_slot_of(mine), game.id, edit)

    def merge(self, theirs: SavedArcadeGame) -> None:
        """Take in a game from elsewhere. Of two, the one behind ends and leaves its score."""

        def edit(old: ArcadeSlot | None) -> ArcadeSlot:
            replaced = old.replaced[:] if old else []
            if not (old and old.game):
                return ArcadeSlot(theirs, replaced)
            behind, ahead = sorted((theirs, old.game), key=lambda game: (game.score, game.ticks))
            if behind.id != ahead.id and behind.score:
                replaced.append(behind.as_score(""))
            return ArcadeSlot(ahead, replaced)

        if self.is_ours(slot := _slot_of(theirs)):  # A slot becomes the name of a file.
            self._change(slot, ("merge", theirs.id), edit)

    def close(self, game: AnyArcadeGame) -> None:
        """The game is over and its score is entered. Any other game in its slot stays."""
        saved = saved_form(game)
        self._change(_slot_of(saved), game.id, partial(_closed, saved), after=self._records)

    def take_replaced_scores(self) -> list[Score]:
        """Return the scores of replaced games. They leave the disk once the records are saved."""
        scores = []
        for slot, store in self._stores.items():
            if store.value and (taken := store.value.replaced):
                scores += taken
                self._change(slot, tuple(taken), partial(_without, taken), after=self._records)
        return scores

    def restore(self, slot: str) -> Work[AnyArcadeGame | None]:
        """A game that cannot go on is ended, and leaves its score."""
        stuck = None
        for content in self._copies(slot):
            saved = content.game
            assert saved
            if game := (yield from resumed_if_possible(saved)):
                return game
            stuck = stuck or saved
            if saved.name in LISTINGS and saved.rules_version < LISTINGS[saved.name].rules_version:
                break  # It is not damaged: today's rules have no place for it.
        if stuck:
            self._change(slot, stuck.id, partial(_ended, stuck))
        return None


def _closed(game: SavedArcadeGame, old: ArcadeSlot | None) -> ArcadeSlot | None:
    if old and old.game and old.game.id == game.id and old.game.score <= game.score:
        return _or_no_file(ArcadeSlot(None, old.replaced))
    return old


def _ended(game: SavedArcadeGame, old: ArcadeSlot | None) -> ArcadeSlot | None:
    rest = _closed(game, old) or ArcadeSlot(None)
    scores = [game.as_score("")] if game.score else []
    return _or_no_file(ArcadeSlot(rest.game, rest.replaced + scores))


def _without(scores: list[Score], old: ArcadeSlot | None) -> ArcadeSlot | None:
    if not old:
        return None
    return _or_no_file(ArcadeSlot(old.game, [each for each in old.replaced if each not in scores]))
