"""The unfinished game of each arcade kind. One that is replaced is ended, and leaves its score."""

from contextlib import suppress
from functools import partial
from typing import Any

from game.formats.inputs import BadInput
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.listings import LISTINGS, Listing
from game.puzzles.rules import IllegalMove
from game.saves.arcade_state import resumed, saved_form
from game.saves.saved import ArcadeSlot, SavedArcadeGame, Score
from game.saves.slots import Slots
from game.saves.store import Migration
from game.work import Work


def _slot_of(name: str) -> str:
    """The run's file was named when it was the only arcade game."""
    return "arcade" if name == "run" else name


def game_in(slot: str) -> Listing | None:
    return next((each for name, each in LISTINGS.items() if _slot_of(name) == slot), None)


def _rules_of(name: str) -> type[AnyArcadeGame]:
    from game.play.arcade.registry import ARCADE_GAMES  # The title starts without them.

    return ARCADE_GAMES[name]


def _migrated(name: str, content: dict[str, Any]) -> ArcadeSlot:
    from game.saves.format_1.slot import migrate  # Few starts need the old rules.

    return migrate(_rules_of(name), content)


def _or_no_file(slot: ArcadeSlot) -> ArcadeSlot | None:
    return slot if slot.game or slot.replaced else None


class UnfinishedArcade(Slots[ArcadeSlot]):
    kind = ArcadeSlot

    def is_ours(self, slot: str) -> bool:
        return game_in(slot) is not None

    def migration(self, slot: str) -> Migration[ArcadeSlot] | None:
        listing = game_in(slot)
        return partial(_migrated, listing.name) if listing else None

    def has_game(self, name: str) -> bool:
        return _slot_of(name) in self

    def keep(self, game: AnyArcadeGame) -> None:
        mine = saved_form(game)

        def edit(old: ArcadeSlot | None) -> ArcadeSlot:
            slot = ArcadeSlot(mine, old.replaced[:] if old else [])
            # Another copy of the game may have gone further in this very game.
            if old and old.game and old.game.score > (mine.score if old.game.id == mine.id else 0):
                slot.replaced.append(old.game.as_score(""))
            return slot

        self._change(_slot_of(game.name), game.id, edit)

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

        self._change(_slot_of(theirs.name), object(), edit)

    def saved_game(self, name: str) -> SavedArcadeGame | None:
        slot = self.get(_slot_of(name))
        return slot.game if slot else None

    def close(self, game: AnyArcadeGame) -> None:
        """The game is over and its score is entered. Any other game in its slot stays."""
        game_id = game.id
        score = game.score

        def edit(old: ArcadeSlot | None) -> ArcadeSlot | None:
            if old and old.game and old.game.id == game_id and old.game.score <= score:
                return _or_no_file(ArcadeSlot(None, old.replaced))
            return old

        self._change(_slot_of(game.name), game.id, edit, after_records=True)

    def take_replaced_scores(self) -> list[Score]:
        """Return the scores of replaced games. They leave the disk once the records are saved."""
        scores = []
        for slot, store in self._stores.items():
            if store.value and (taken := store.value.replaced):
                scores += taken
                self._change(slot, tuple(taken), partial(_without, taken), after_records=True)
        return scores

    def restore(self, name: str) -> Work[AnyArcadeGame | None]:
        """A state that makes no sense is damaged like any other, and its twin is tried."""
        for slot in self._copies(_slot_of(name)):
            assert slot.game
            with suppress(BadInput, IllegalMove, ValueError):
                return (yield from resumed(_rules_of(name), slot.game))
        return None


def _without(scores: list[Score], old: ArcadeSlot | None) -> ArcadeSlot | None:
    if not old:
        return None
    return _or_no_file(ArcadeSlot(old.game, [each for each in old.replaced if each not in scores]))
