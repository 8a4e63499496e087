"""What is kept between one start and the next. The store checks each file against these types."""

from dataclasses import dataclass, field

from game.play.arcade.contest import Recording
from game.play.arcade.run import OldRun
from game.play.game import WORTH_KEEPING, Conduct, Event, length_of

TOP_SCORES = 10
_LATEST_KEPT = 2  # previous games of a level, besides its longest


@dataclass
class Settings:
    language: str = ""  # the system's
    fullscreen: bool = True
    music: float = 0.5
    effects: float = 0.8
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    relaxed: bool = False  # the arcade's speed
    initials: str = ""  # the last that were entered

    def __post_init__(self) -> None:
        if max(self.music, self.effects) > 1:
            raise ValueError("too loud")


@dataclass(frozen=True)
class Record:
    stars: int
    moves: int
    seconds: float

    def __post_init__(self) -> None:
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
    run: int  # the seed, which tells equal scores apart
    table: str = ""  # none for the run as it was before it had cards


@dataclass(frozen=True)
class Day:
    codes: tuple[str, ...]  # of its puzzles, which are slow to make again
    kept: bool = False  # one of them was solved on the day itself


@dataclass
class Progress:
    records: dict[str, Record]
    scores: list[Score]
    days: dict[str, Day] = field(default_factory=dict)  # by ISO date

    def table(self, name: str) -> list[Score]:
        return [score for score in self.scores if score.table == name]

    def merged(self, other: "Progress | None") -> "Progress":
        """The best of both. Merging twice changes nothing, so nothing is counted twice."""
        if other is None:
            return self
        best = {
            key: new.best_with(self.records.get(key, new)) for key, new in other.records.items()
        }
        # Of two that differ only in their initials, the other's are the later.
        scores = {(each.table, each.run, each.points): each for each in self.scores + other.scores}
        ranked = Progress({}, sorted(scores.values(), key=lambda score: -score.points))
        tops = [
            each
            for name in sorted({key[0] for key in scores})
            for each in ranked.table(name)[:TOP_SCORES]
        ]
        days = other.days | {
            name: day for name, day in self.days.items() if day.kept or name not in other.days
        }
        return Progress(self.records | best, tops, days)


@dataclass
class Attempt:
    journal: list[Event]
    conduct: Conduct

    @property
    def length(self) -> int:
        return length_of(self.journal)

    def leads_to(self, other: "Attempt") -> bool:
        """A journal only grows, so a game holds all of any that it continues, but for its stars."""
        forfeits = other.conduct.assisted and not self.conduct.assisted and bool(self.journal)
        return not forfeits and other.journal[: len(self.journal)] == self.journal


@dataclass
class SavedGame(Attempt):
    """With an empty journal and no contest, it holds only previous games."""

    code: str  # the whole level, so that the game outlives its file
    title: str
    arcade: OldRun | None = None
    contest: Recording | None = None  # which goes on from `arcade`, if there is that too
    previous: list[Attempt] = field(default_factory=list)  # the latest first
    description: str = ""

    @property
    def is_open(self) -> bool:
        return bool(self.journal or self.arcade or self.contest)


def shelved(attempt: Attempt, previous: list[Attempt]) -> list[Attempt]:
    """The previous games with one more."""
    if attempt.length < WORTH_KEEPING or any(map(attempt.leads_to, previous)):
        return previous
    games = [Attempt(attempt.journal, attempt.conduct)]
    games += [each for each in previous if not each.leads_to(attempt)]
    by_length = sorted(games, key=lambda each: each.length)
    longest = {each.conduct.assisted: each for each in by_length}.values()  # with help, and without
    return [each for rank, each in enumerate(games) if rank < _LATEST_KEPT or each in longest]
