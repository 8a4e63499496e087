"""Where a scene can ask to go. A scene names a place, and the navigator knows the scene there."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.boards.exhibit import Exhibit
from game.boards.puzzle_board import AnyBoard
from game.formats.level import Level
from game.play.arcade.game import AnyArcadeGame
from game.play.game import Game
from game.puzzles.solver import Solver
from game.saves.saved import Score

if TYPE_CHECKING:  # The title need not wait for these.
    from game.formats.pack import Pack
    from game.play.arcade.autopilot import Autopilot
    from game.play.links import AssignmentLink, Link
    from game.play.move_list import MoveList
    from game.play.playback import Speed


@dataclass(frozen=True)
class Title:
    focus: str = ""  # The card to start on.


class Temple: ...


class Linked(NamedTuple):
    link: "Link"


class NewArcadeGame(NamedTuple):
    name: str
    seed: int | None = None  # A game on a chosen seed stays out of the top ten.
    score_to_beat: int = 0
    day: date | None = None  # This day's game has the day's seed.
    relaxed: bool = False  # If not, the speed is as the settings have it.
    rank: int = 0  # 0: the day's, or else the first on a chosen seed, or else the highest open.


class ResumeArcade(NamedTuple):
    slot: str
    score_to_beat: int = 0  # 0: as it was.


class Attract(NamedTuple):
    """Attract mode shows some arcade games, and then an exhibit, or with none the scores."""

    pilots: tuple["Autopilot", ...] = ()  # Each has a game under way.
    exhibit: Exhibit | None = None


class Daily(NamedTuple):
    day: date | None = None  # None means today.


OWN = "own"
EXTRAS = "extras"


class Levels(NamedTuple):
    shelf: str  # OWN or EXTRAS.
    near: str = ""  # The id or file name of a level to show, if not the next to play.
    has_just_deleted: bool = False


class Map(NamedTuple):
    near: str = ""  # The id of a level to show, if not the next to play.
    is_arrival: bool = False  # The walker comes from another place, and not out of that level.


class Overview(NamedTuple):
    here: str  # The player has come from this place on the map.
    is_finale: bool = False


class OpenPack(NamedTuple):
    pack: "Pack"
    near: int | None = None


class PackEnding(NamedTuple):
    pack: "Pack"


class Editor(NamedTuple):
    puzzle: str
    level: Level | None = None  # The editor starts from this, in place of the draft.
    back: "Place" = Title()


# Where a game was chosen, and where Esc leads from it.
Back = Title | Map | Levels | OpenPack | Editor | Daily


class Play(NamedTuple):
    """The level's unfinished game, or else a new one."""

    level: Level
    back: Back = Title()


class Resume(NamedTuple):
    slot: str


class PlayOn(NamedTuple):
    game: Game
    back: Back = Title()
    board: AnyBoard | None = None


class Watch(NamedTuple):
    game: Game
    solver: Solver
    back: Back = Title()
    board: AnyBoard | None = None  # The player's board, if they were playing.
    lesson: bool = False
    speed: "Speed | None" = None


class WatchList(NamedTuple):
    game: Game
    moves: "MoveList"


class WatchProgram(NamedTuple):
    """A student's program on a level. With no path, it is the one in the host's editor."""

    level: Level
    back: "Title | Play | MarkClass" = Title()
    path: Path | None = None
    student: str = ""  # It is this student's hand-in, and has failed for this cause.
    cause: str = ""


class Course(NamedTuple):
    near: str = ""  # The exercise to show, if not the next to do.


class Exercise(NamedTuple):
    name: str


class DoAssignment(NamedTuple):
    link: "AssignmentLink"
    back: "Title | Course | MarkClass" = Title()


class MarkClass(NamedTuple):
    link: "AssignmentLink | None" = None  # None: as the teacher has left it.


class Demo(NamedTuple):
    exhibit: Exhibit | None = None  # None means the first.


class Scores(NamedTuple):
    table: str | None = None
    latest: Score | None = None


Place = (
    Back
    | Play
    | Resume
    | PlayOn
    | Watch
    | WatchList
    | WatchProgram
    | Course
    | Exercise
    | DoAssignment
    | MarkClass
    | Temple
    | Overview
    | PackEnding
    | Demo
    | Linked
    | NewArcadeGame
    | ResumeArcade
    | Attract
    | Scores
)


def _day_of(game: AnyArcadeGame) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(game.table.day)
    return None


def another_game(game: AnyArcadeGame) -> NewArcadeGame:
    """A day's game and a challenge are played again as they were. Any other is dealt anew."""
    if game.score_to_beat or game.table.day:
        relaxed = game.relaxed and game.score_to_beat > 0
        return NewArcadeGame(
            game.name, game.seed, game.score_to_beat, _day_of(game), relaxed, game.rank
        )
    goes_up = game.is_won and not game.table.is_unranked
    return NewArcadeGame(game.name, rank=min(game.listing.ranks, game.rank + goes_up))


def back_from(game: AnyArcadeGame) -> Back:
    day = _day_of(game)
    return Daily(day) if day else Title(game.name)
