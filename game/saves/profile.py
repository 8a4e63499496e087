"""Everything the game remembers about its player, and when it goes to disk."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import Level, level_from_code
from game.i18n import N_, number
from game.play import daily
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.listings import ArcadeListing
from game.play.arcade.looks import Look, look_for
from game.play.arcade.tables import Table
from game.play.game import UNDO, Game
from game.puzzles.puzzle import AnyPuzzle
from game.saves.arcade import UnfinishedArcade
from game.saves.decoding import whole
from game.saves.programs import Programs
from game.saves.saved import (
    DailyWin,
    Day,
    Draft,
    Drafts,
    Progress,
    Record,
    SavedProgram,
    Score,
    Settings,
    Version,
)
from game.saves.storage import FolderStorage, Storage
from game.saves.store import Store
from game.saves.unfinished import UnfinishedLevels
from game.work import finish

UNSIGNED = "???"
_HAD_A_POWER = "hanoi"  # No other puzzle had one in format 1.
_REPLACED = N_("The game that you left unfinished has ended. Its score of {points} is entered.")


def record_key(level: Level) -> str:
    """Records go by what a level is, not by its name, so an edited level starts with none."""
    return level.code if len(level.code) <= 120 else f"{level.puzzle.name}:#{level.fingerprint}"


def _days_it_counts_for(game: Game) -> list[date]:
    """A puzzle that was begun before midnight counts for the day that it was begun on too."""
    today = date.today()
    yesterday = today - timedelta(1) if today > date.min else today
    return [today, yesterday] if game.stats.begun_on == str(yesterday) else [today]


def _wins(progress: Progress, puzzle: str) -> Iterator[tuple[AnyPuzzle, int]]:
    """Yield each level of a puzzle that has been won, with the fewest moves taken."""
    for key, record in progress.records.items():
        if key.partition(":")[0] == puzzle:
            with suppress(BadInput):  # The key of a long code is only its fingerprint.
                yield level_from_code(key).puzzle, record.moves


def _with_old_powers(content: dict[str, Any]) -> dict[str, Any]:
    if content["format"] > 1:
        return content
    towers = list(_wins(whole(content, Progress), _HAD_A_POWER))
    power = max((each.power(towers) for each, _moves in towers), default=0)
    return content | {"powers": {_HAD_A_POWER: power} if power else {}}


class Profile:
    def __init__(self, storage: Storage, *, kiosk: bool = False) -> None:
        """A kiosk has a new player every minute, so it keeps only the high scores."""
        self.storage = storage
        self.kiosk = kiosk
        # Each is a message for the player, not yet translated, and what to fill it in with.
        self.notices: list[tuple[str, dict[str, str]]] = []
        self._settings = Store(storage, "settings.json", Settings, self._notify)
        self._progress = Store(
            storage, "progress.json", Progress, self._notify, migrate=_with_old_powers
        )
        self._drafts = Store(storage, "drafts.json", Drafts, self._notify, durable=False)
        self.settings = self._settings.value or Settings()
        self.progress = Progress({}, [])
        games_storage = None if kiosk else storage
        self.unfinished = UnfinishedLevels(games_storage, self._notify, self._progress)
        self.arcade = UnfinishedArcade(games_storage, self._notify, self._progress)
        self.programs = Programs(games_storage, self._notify)
        self._learn()

    @classmethod
    def in_folder(cls, folder: Path, *, kiosk: bool = False) -> "Profile":
        return cls(FolderStorage(folder), kiosk=kiosk)

    def _notify(self, message: str, file: str) -> None:
        self.notices.append((message, {"file": file}))

    def forget_visitor(self) -> None:
        self.progress = Progress({}, self.progress.scores)

    def sync(self) -> bool:
        """Write what waits. Returns whether another copy of the game has saved something."""
        self._settings.sync()
        self._drafts.sync()
        is_news = self._progress.sync()
        if is_news:
            self._learn()
            stored = self._progress.value
            if stored and not self.kiosk and stored.merged(self.progress) != stored:
                # Where there are no locks, two copies that write at once may undo each other.
                self._learn_and_keep(self.progress)
        is_news |= self.unfinished.sync()
        is_news |= self.arcade.sync()
        is_news |= self.programs.sync()
        if replaced := self.arcade.take_replaced_scores():
            for score in replaced:
                self._enter_replaced(score)
            self.sync()
        return is_news

    def _enter_replaced(self, score: Score) -> None:
        if not Table.named(score.table).places:
            return
        entries = (each for each in self.progress.scores if each.identity == score.identity)
        if all(each.points < score.points for each in entries):
            self._learn_and_keep(Progress({}, [replace(score, initials=self.initials)]))
            self.notices.append((_REPLACED, {"points": number(score.points)}))

    @property
    def unsaved(self) -> bool:
        stores = self._settings, self._progress, self._drafts
        slots = self.unfinished, self.arcade, self.programs
        return any(each.unsaved for each in stores + slots)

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
        """Return the stars earned in the campaign."""
        return self.stars_of(catalog.campaign(puzzle) if not puzzle or self.has_won(puzzle) else ())

    def has_won_all(self, ids: Iterable[str]) -> bool:
        return all(self.record(catalog.built_in(each)) for each in ids)

    def stars_of(self, levels: Iterable[Level]) -> int:
        return sum(record.stars for record in map(self.record, levels) if record)

    def power(self, puzzle: AnyPuzzle) -> int:
        earned = puzzle.power(_wins(self.progress, puzzle.name))
        return max(earned, self.progress.powers.get(puzzle.name, 0))

    def next_level(self, puzzle: str = "") -> Level | None:
        """Return the first level on the path that has not been won."""
        levels = map(catalog.built_in, catalog.path_ids(puzzle))
        return next((level for level in levels if not self.record(level)), None)

    def draft(self, puzzle: str) -> Draft | None:
        drafts = None if self.kiosk else self._drafts.value
        return drafts.by_puzzle.get(puzzle) if drafts else None

    def keep_draft(self, puzzle: str, draft: Draft) -> None:
        def edit(old: Drafts | None) -> Drafts:
            old = old or Drafts({})
            return replace(old, by_puzzle=old.by_puzzle | {puzzle: draft})

        if not self.kiosk and draft != self.draft(puzzle):
            self._drafts.change(puzzle, edit)

    def adopt_old_programs(self) -> None:
        """Call this before using `programs`. It reads the drafts, which the title need not."""
        for puzzle, text in (self._drafts.value or Drafts({})).programs.items():
            if self.programs.is_ours(puzzle):
                self.programs.merge(SavedProgram(puzzle, "", [Version(text, 0)]))

    def record_win(self, game: Game) -> bool:
        """Return whether the game beat an earlier record."""
        if game.stats.assisted:
            return False
        before = self.record(game.level)
        record = Record(game.stars(), game.moves, round(game.stats.seconds, 1))
        days = {}
        for day in _days_it_counts_for(game):
            if codes := self._daily_codes(day, game.level):
                days[str(day)] = Day(codes, kept=True)
        for name, day_so_far in self.days_of(game.level).items():
            is_first_try = not before and game.level.code not in day_so_far.restarted
            win = DailyWin(record, game.journal.count(UNDO), is_first_try)
            days[name] = Day(day_so_far.codes, name in days, wins={game.level.code: win})
        self.add(Progress({record_key(game.level): record}, [], days))
        return before is not None and before != self.record(game.level)

    def _daily_codes(self, day: date, level: Level) -> tuple[str, ...]:
        """Return the codes of a day's puzzles, if a level is one of them."""
        if known := self.progress.days.get(str(day)):
            codes = known.codes
        else:
            codes = finish(daily.codes_if_one_is(level, day))
        return codes if level.code in codes else ()

    def days_of(self, level: Level) -> dict[str, Day]:
        """Return the days that have a level among their puzzles, by their dates."""
        today = Day(self._daily_codes(date.today(), level))
        days = {str(date.today()): today} | self.progress.days
        return {name: day for name, day in days.items() if level.code in day.codes}

    def note_watched(self, level: Level) -> None:
        """A daily's shared result says if its solution was watched before it was solved."""
        for name, day in () if self.record(level) else self.days_of(level).items():
            self.add(Progress({}, [], {name: Day(day.codes, watched=(level.code,))}))

    def note_restart(self, level: Level) -> None:
        """It also says whether it was solved at the first try."""
        for name, day in self.days_of(level).items():
            self.add(Progress({}, [], {name: Day(day.codes, restarted=(level.code,))}))

    def add_day(self, day: date, levels: list[Level]) -> None:
        self.add(Progress({}, [], {str(day): Day(tuple(level.code for level in levels))}))

    def streak(self) -> int:
        """Count the days in a row with a daily solved on the day. Today's may be still to come."""
        kept = {name for name, day in self.progress.days.items() if day.kept}
        today = date.today()
        day = today.toordinal() if str(today) in kept else today.toordinal() - 1
        streak = 0
        while day > streak and str(date.fromordinal(day - streak)) in kept:
            streak += 1
        return streak

    @property
    def initials(self) -> str:
        """A score gets these until the player signs it. A kiosk knows none of its players."""
        return UNSIGNED if self.kiosk else self.settings.initials or UNSIGNED

    @property
    def look(self) -> Look:
        return look_for(self.settings.look, len(self.progress.feats))

    def best_score(self, table: Table) -> int:
        return max((each.points for each in self.progress.table(table.name)), default=0)

    def bests_of_day(self, day: date) -> list[Score]:
        """Return a day's best score at each speed and under each rules, the hardest first."""
        scores = (each for each in self.progress.scores if each.table.endswith(f"@{day}"))

        def hardest_first(score: Score) -> tuple[int, bool]:
            table = Table.named(score.table)
            return -table.rules_version, table.relaxed

        return sorted(scores, key=hardest_first)

    def open_rank(self, listing: ArcadeListing) -> int:
        """Return the highest that may be chosen."""
        return max(1, min(listing.ranks, self.progress.ranks.get(listing.name, 0) + 1))

    def enter_score(self, game: AnyArcadeGame) -> Score:
        if game.is_won and game.rank <= self.open_rank(game.listing):
            self.add(Progress({}, [], ranks={game.name: game.rank}))
        score = Score(self.initials, game.score, game.stage, game.seed, game.table.name, game.id)
        if score.points:
            self.add_score(score)
        return score

    def add_score(self, score: Score) -> None:
        self.add(Progress({}, [score]))

    def add(self, news: Progress) -> None:
        self._learn_and_keep(news)
        self.sync()

    def _learn_and_keep(self, news: Progress) -> None:
        self.progress = self.progress.merged(news)
        if news.scores or not self.kiosk:
            known = Progress({}, self.progress.scores) if self.kiosk else self.progress
            self._progress.change("all", lambda old: old.merged(known) if old else known)
