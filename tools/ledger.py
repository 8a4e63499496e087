"""The monkey's own account of the longest unfinished game of each level, apart from the saves."""

from pathlib import Path

from game.play.game import Game
from game.saves.profile import Profile
from game.saves.unfinished import slot_of


class Ledger:
    def __init__(self) -> None:
        self._longest: dict[str, tuple[int, list[object]]] = {}  # moves and journal, by slot
        self._won: list[tuple[str, list[object]]] = []  # since all was last saved
        self.audited = 0

    def played(self, game: Game) -> None:
        """The player has just moved in a game, or won it."""
        slot, moves = slot_of(game.level), [*game.history, *game.undone[:1]][-1].moves
        most, journal = self._longest.get(slot, (9, []))
        if journal and game.journal[: len(journal)] == journal:  # the same game, further on
            del self._longest[slot]
            most = 9
        if game.won:
            self._won.append((slot, game.journal[:]))
        # One copy may open a game that the other has won, but could not yet take off the disk.
        won = ((where, line[: len(game.journal)]) for where, line in self._won)
        if moves > most and (slot, game.journal) not in won:
            self._longest[slot] = moves, game.journal[:]

    def audit(self, home: Path) -> None:
        """Every copy has saved what it holds, on a disk that works."""
        unfinished, self._won = Profile.in_folder(home).unfinished, []
        for slot, (moves, _journal) in self._longest.items():
            saved = unfinished.get(slot)
            lengths = [each.length for each in (saved, *saved.previous)] if saved else [0]
            assert max(lengths) >= moves, (slot, moves, lengths)
            self.audited += 1
