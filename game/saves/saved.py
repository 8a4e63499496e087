"""What is kept between one start and the next. The store checks each file against these types."""

from dataclasses import dataclass, field
from typing import Any

from game.play.arcade.game import LIVES, MOST_GRACE, Standing
from game.play.arcade.listings import LISTINGS
from game.play.arcade.tables import Table
from game.play.game import WORTH_KEEPING, Event, GameStats, length_of

_LATEST_KEPT = 2  # So many previous games of a level are kept, besides its longest.


class FromNewerGame(Exception):
    """A save is not damaged, but only a later release can read it."""


def _check_not_negative(*numbers: float) -> None:
    if min(numbers, default=0) < 0:
        raise ValueError("a count is negative")


@dataclass
class Settings:
    language: str = ""  # Empty: follow the system.
    fullscreen: bool = True
    music: float = 0.5
    effects: float = 0.8
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    relaxed: bool = False  # The arcade runs slower.
    look: str = ""  # Feats unlock these.
    initials: str = ""  # The last that were entered.
    backup_offered_on: str = ""  # An ISO date.

    def __post_init__(self) -> None:
        _check_not_negative(self.music, self.effects)
        if max(self.music, self.effects) > 1:
            raise ValueError("too loud")


@dataclass(frozen=True)
class Record:
    stars: int
    moves: int
    seconds: float

    def __post_init__(self) -> None:
        _check_not_negative(self.moves, self.seconds)
        if not 1 <= self.stars <= 3:
            raise ValueError("one to three stars")

    def best_with(self, other: "Record") -> "Record":
        quickest = min(self, other, key=lambda record: (record.moves, record.seconds))
        return Record(max(self.stars, other.stars), quickest.moves, quickest.seconds)


@dataclass(frozen=True)
class Score:
    initials: str
    points: int
    rounds: int
    run: int  # The game's seed.
    table: str = ""  # The name of a `Table`.
    game_id: str = ""  # Scores from save format 1 have none.

    def __post_init__(self) -> None:
        _check_not_negative(self.points, self.rounds)

    @property
    def identity(self) -> object:
        """A game has one line in a table, however often its score is entered."""
        return self.table, self.game_id or (self.run, self.points)


@dataclass(frozen=True)
class DailyWin:
    """It tells apart two players who have the same stars."""

    record: Record
    undos: int
    is_first_try: bool

    def rank(self) -> tuple[float, ...]:
        """Playing it again, with the answer known, improves only on stars and moves."""
        record = self.record
        return record.stars, -record.moves, self.is_first_try, -record.seconds, -self.undos


@dataclass(frozen=True)
class Day:
    codes: tuple[str, ...]  # The day's puzzles are slow to make again.
    kept: bool = False  # One of them was solved on the day itself.
    watched: tuple[str, ...] = ()  # The solutions of these were watched before they were solved.
    restarted: tuple[str, ...] = ()
    wins: dict[str, DailyWin] = field(default_factory=dict)  # Each puzzle's best, by its code.

    def merged(self, other: "Day") -> "Day":
        watched = sorted({*self.watched, *other.watched})
        restarted = sorted({*self.restarted, *other.restarted})
        codes = self.codes if self.kept else other.codes
        wins = self.wins | {
            code: max(win, self.wins.get(code, win), key=DailyWin.rank)
            for code, win in other.wins.items()
        }
        return Day(codes, self.kept or other.kept, tuple(watched), tuple(restarted), wins)


@dataclass
class Progress:
    records: dict[str, Record]
    scores: list[Score]
    days: dict[str, Day] = field(default_factory=dict)  # The key is the ISO date.
    feats: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)  # The arcade has taught these things once.
    # Format 1 let a power count under every rule of its puzzle. What was earned then stays.
    powers: dict[str, int] = field(default_factory=dict)
    ranks: dict[str, int] = field(default_factory=dict)  # The highest won, by the game's name.
    exercises: list[str] = field(default_factory=list)  # Those of the course that are passed.

    def table(self, name: str) -> list[Score]:
        return [score for score in self.scores if score.table == name]

    def merged(self, other: "Progress | None") -> "Progress":
        """Return the best of both. Merging twice changes nothing, so nothing is counted twice."""
        if other is None:
            return self
        best = {
            key: new.best_with(self.records.get(key, new)) for key, new in other.records.items()
        }
        # The best entry of each game comes last and so stays. Of equals, that is the other's.
        entries = self.scores + other.scores
        scores = {each.identity: each for each in entries}
        for each in sorted(entries, key=lambda score: score.points):
            scores[each.identity] = each
        ranked = Progress({}, sorted(scores.values(), key=lambda score: -score.points))
        tables = sorted({score.table for score in entries})
        tops = [each for name in tables for each in ranked.table(name)[: Table.named(name).places]]
        days = other.days | {
            name: day.merged(other.days.get(name, day)) for name, day in self.days.items()
        }
        feats = sorted({*self.feats, *other.feats})
        shown = sorted({*self.shown, *other.shown})
        powers = dict(sorted([*self.powers.items(), *other.powers.items()]))
        ranks = dict(sorted([*self.ranks.items(), *other.ranks.items()]))
        exercises = sorted({*self.exercises, *other.exercises})
        return Progress(self.records | best, tops, days, feats, shown, powers, ranks, exercises)


@dataclass
class Attempt:
    journal: list[Event]
    conduct: GameStats

    def __post_init__(self) -> None:
        _check_not_negative(self.conduct.seconds, self.conduct.wrong_calls)

    @property
    def length(self) -> int:
        return length_of(self.journal)

    def leads_to(self, other: "Attempt") -> bool:
        """A journal only grows, so a game holds all of any that it continues, but for its stars."""
        forfeits = other.conduct.assisted and not self.conduct.assisted and bool(self.journal)
        return not forfeits and other.journal[: len(self.journal)] == self.journal


@dataclass
class SavedGame(Attempt):
    """A level's unfinished game. With an empty journal, it holds only previous games."""

    code: str  # The whole level, so that the game outlives its file.
    title: str
    previous: list[Attempt] = field(default_factory=list)  # The latest comes first.
    description: str = ""
    idea: str = ""
    played_at: int = 0  # As `time.time_ns` counts.

    @property
    def is_open(self) -> bool:
        return bool(self.journal)


@dataclass
class Draft:
    """A draft is a level in the editor. It need not be valid."""

    keys: dict[str, int | str]
    title: str = ""
    description: str = ""
    idea: str = ""
    file: str = ""  # Saving replaces this file among the player's own levels.
    title_in_file: str = ""  # If the file's title is another by now, it has been renamed.
    likeness_in_file: str = ""  # If the file's is another by now, it holds a different level.


@dataclass
class Drafts:
    by_puzzle: dict[str, Draft]
    programs: dict[str, str] = field(default_factory=dict)  # Format 2 kept one for each puzzle.


@dataclass(frozen=True)
class Version:
    """One text of a student's program."""

    text: str
    written_at: int  # As `time.time_ns` counts.

    def __post_init__(self) -> None:
        if not 0 <= self.written_at < 2**63:
            raise ValueError("there is no such time")


@dataclass
class SavedProgram:
    """What has been written for one level, exercise or assignment."""

    slot: str
    title: str  # The level's. Empty: a text of format 2, which belongs to the whole puzzle.
    versions: list[Version]  # The present text comes first.


@dataclass(kw_only=True)
class SavedArcadeGame(Standing):
    name: str
    rules_version: int
    table: str
    state: dict[str, Any]  # Each kind of game checks its own, when it is resumed.
    played_at: int = 0  # As `time.time_ns` counts.

    def __post_init__(self) -> None:
        if self.name in LISTINGS and self.rules_version > LISTINGS[self.name].rules_version:
            raise FromNewerGame
        _check_not_negative(self.ticks, self.score, self.lives, self.stage, self.score_to_beat)
        _check_not_negative(self.rules_version, self.grace)
        if self.lives > LIVES or self.chain < 1:
            raise ValueError("no game has such lives or such a chain")
        if self.name in LISTINGS and not 1 <= self.rank <= LISTINGS[self.name].ranks:
            raise ValueError("the game has no such rank")
        self.grace = min(self.grace, MOST_GRACE)

    def as_score(self, initials: str) -> Score:
        return Score(initials, self.score, self.stage, self.seed, self.table, self.id)


@dataclass
class ArcadeSlot:
    """The unfinished game of one kind."""

    game: SavedArcadeGame | None
    # The scores of games that it has replaced wait here until they are in `Progress`.
    replaced: list[Score] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return self.game is not None

    @property
    def played_at(self) -> int:
        return self.game.played_at if self.game else 0


def shelved(attempt: Attempt, previous: list[Attempt]) -> list[Attempt]:
    """Return the previous games with one more."""
    if attempt.length < WORTH_KEEPING or any(map(attempt.leads_to, previous)):
        return previous
    games = [Attempt(attempt.journal, attempt.conduct)]
    games += [each for each in previous if not each.leads_to(attempt)]
    by_length = sorted(games, key=lambda each: each.length)
    # One is kept with help, and one without.
    longest = {each.conduct.assisted: each for each in by_length}.values()
    return [each for rank, each in enumerate(games) if rank < _LATEST_KEPT or each in longest]
