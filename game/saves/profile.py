"""Everything the game remembers about its player, and when it goes to disk."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from typing import Any

from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import Level, level_from_code
from game.play.game import Game
from game.puzzles.puzzle import AnyPuzzle
from game.saves.saved import Day, Progress, Record, Score, Settings
from game.saves.store import Store
from game.saves.unfinished import Unfinished


def record_key(level: Level) -> str:
    """Records go by what a level is, not by its name, so an edited level starts with none."""
    return level.code if len(level.code) <= 120 else f"{level.puzzle.name}:#{level.fingerprint}"


class Profile:
    def __init__(self, folder: Path, *, kiosk: bool = False) -> None:
        """A kiosk has a new player every minute, so it keeps only the high scores."""
        self.kiosk = kiosk
        self.notices: list[tuple[str, str]] = []  # for the player: (message, file)
        self._settings = Store(folder / "settings.json", Settings, self._notify)
        self._progress = Store(folder / "progress.json", Progress, self._notify)
        self.settings = self._settings.value or Settings()
        self.progress = Progress({}, [])
        games = None if kiosk else folder / "games"
        self.unfinished = Unfinished(games, self._notify, self._progress)
        self._learn()

    def _notify(self, message: str, file: str) -> None:
        self.notices.append((message, file))

    def forget_visitor(self) -> None:
        self.progress = Progress({}, self.progress.scores)

    def sync(self) -> bool:
        """Write what waits. Returns whether another copy of the game has saved something."""
        self._settings.sync()
        if is_news := self._progress.sync():
            self._learn()
        return self.unfinished.sync() or is_news

    @property
    def unsaved(self) -> bool:
        return self._settings.unsaved or self._progress.unsaved or self.unfinished.unsaved

    def _learn(self) -> None:
        if stored := self._progress.value:
            self.progress = self.progress.merged(
                Progress({}, stored.scores) if self.kiosk else stored
            )

    def set(self, name: str, value: Any) -> None:
        """Only this setting is written, so that another copy's changes stay."""
        self.settings = replace(self.settings, **{name: value})
        if not self.kiosk:
            self._settings.change(name, lambda old: replace(old or Settings(), **{name: value}))

    def record(self, level: Level) -> Record | None:
        return self.progress.records.get(record_key(level))

    def has_won(self, puzzle: str) -> bool:
        return any(key.partition(":")[0] == puzzle for key in self.progress.records)

    def stars(self, puzzle: str = "") -> int:
        """In the campaign."""
        levels = catalog.campaign(puzzle) if not puzzle or self.has_won(puzzle) else ()
        return sum(record.stars for record in map(self.record, levels) if record)

    def power(self, puzzle: AnyPuzzle) -> int:
        def won() -> Iterator[tuple[AnyPuzzle, int]]:
            for key, record in self.progress.records.items():
                if key.partition(":")[0] == puzzle.name:
                    with suppress(BadInput):  # the key of a long code is only its fingerprint
                        yield level_from_code(key).puzzle, record.moves

        return puzzle.power(won())

    def next_level(self, puzzle: str = "") -> Level | None:
        levels = map(catalog.built_in, catalog.campaign_ids(puzzle))
        return next((level for level in levels if not self.record(level)), None)

    def record_win(self, game: Game) -> bool:
        """True if the game beat an earlier record."""
        if game.conduct.assisted:
            return False
        before = self.record(game.level)
        record = Record(game.stars(), game.moves, round(game.conduct.seconds, 1))
        today = self.progress.days.get(name := str(date.today()))
        days = (
            {name: Day(today.codes, kept=True)} if today and game.level.code in today.codes else {}
        )
        self._add(Progress({record_key(game.level): record}, [], days))
        return before is not None and before != self.record(game.level)

    def add_day(self, day: date, levels: list[Level]) -> None:
        self._add(Progress({}, [], {str(day): Day(tuple(level.code for level in levels))}))

    def streak(self) -> int:
        """Days in a row with a daily puzzle solved on the day. Today's may still be to come."""
        today, kept = date.today(), {name for name, day in self.progress.days.items() if day.kept}
        first = 0 if str(today) in kept else 1
        return next(ago for ago in count(first) if str(today - timedelta(ago)) not in kept) - first

    def add_score(self, score: Score) -> None:
        self._add(Progress({}, [score]))

    def _add(self, news: Progress) -> None:
        self.progress = self.progress.merged(news)
        if news.scores or not self.kiosk:
            known = Progress({}, self.progress.scores) if self.kiosk else self.progress
            self._progress.change("all", lambda old: old.merged(known) if old else known)
            self.sync()
