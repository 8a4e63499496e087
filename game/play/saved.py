"""What is kept between runs, and how each kind is checked when it comes back from JSON."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Self, TypeVar

from game.play.arcade import Arcade
from game.play.game import Conduct, Event
from game.play.store import Json

T = TypeVar("T")
TOP_SCORES = 10
_LARGEST = 10**40


def _checked(value: Any, kind: type[T]) -> T:
    if kind is float and type(value) is int and abs(value) < _LARGEST:
        value = float(value)
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}")
    if isinstance(value, int | float) and not 0 <= value < _LARGEST:
        raise ValueError("out of range")
    return value


def _flat(kind: Callable[..., T], content: object) -> T:
    """A dataclass of plain fields. A missing field takes its default, so fields can be added."""
    given = _checked(content, dict)
    known = [each for each in fields(kind) if each.name in given]  # type: ignore[arg-type]
    try:
        return kind(**{each.name: _checked(given[each.name], each.type) for each in known})  # type: ignore[arg-type]
    except TypeError:
        raise ValueError("a field is missing") from None


@dataclass
class Settings:
    language: str = ""  # the system's
    fullscreen: bool = True
    music: float = 0.5
    effects: float = 0.8
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False

    @classmethod
    def parse(cls, content: Json) -> Self:
        settings = _flat(cls, content)
        if max(settings.music, settings.effects) > 1:
            raise ValueError("a volume is at most 1")
        return settings


@dataclass(frozen=True)
class Record:
    stars: int
    moves: int
    seconds: float

    def best_with(self, other: "Record") -> "Record":
        quickest = min(self, other, key=lambda record: (record.moves, record.seconds))
        return Record(max(self.stars, other.stars), quickest.moves, quickest.seconds)


@dataclass(frozen=True)
class Score:
    initials: str
    points: int
    rounds: int
    run: int  # the run's seed, which tells equal scores apart


@dataclass
class Progress:
    records: dict[str, Record] = field(default_factory=dict)
    scores: list[Score] = field(default_factory=list)

    @classmethod
    def parse(cls, content: Json) -> Self:
        records = _checked(content.get("records"), dict)
        progress = cls(
            {key: _flat(Record, record) for key, record in records.items()},
            [_flat(Score, score) for score in _checked(content.get("scores"), list)],
        )
        if any(not 1 <= record.stars <= 3 for record in progress.records.values()):
            raise ValueError("a record has one to three stars")
        return progress

    def absorb(self, other: "Progress") -> None:
        """Keep the best of both. Doing so twice changes nothing, so nothing is counted twice."""
        for key, record in other.records.items():
            self.records[key] = record.best_with(self.records.get(key, record))
        scores = dict.fromkeys(self.scores + other.scores)
        self.scores = sorted(scores, key=lambda score: -score.points)[:TOP_SCORES]


@dataclass
class SavedGame:
    code: str  # the whole level, so that the game outlives its file
    title: str
    journal: list[Event]
    conduct: Conduct
    arcade: Arcade | None = None

    @classmethod
    def parse(cls, game: Json) -> Self:
        journal = _checked(game.get("journal"), list)
        for event in journal:
            if not isinstance(event, str):
                _state, moves = _checked(event, list)
                _checked(moves, int)
        return cls(
            _checked(game.get("code"), str),
            _checked(game.get("title"), str),
            journal,
            _flat(Conduct, game.get("conduct")),
            None if game.get("arcade") is None else _flat(Arcade, game["arcade"]),
        )
