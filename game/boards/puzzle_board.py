"""The board of a puzzle, which can also show hints and solvers.

It is told which state to show and animates its way there, so it never decides what is legal. The
least that it supplies is `draw`, `gesture`, and those of a control's inputs that it uses.
"""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from game.boards.board import Board
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.page import Page
from game.engine.widgets import Action
from game.formats.catalog import Chapter
from game.formats.level import Level
from game.i18n import _
from game.play.game import Game
from game.play.solving import Solving
from game.puzzles.puzzle import AnyPuzzle, Hint
from game.puzzles.rules import Move
from game.puzzles.trace import NOWHERE, Trace
from game.ui.bars import Figure

P = TypeVar("P", bound=AnyPuzzle)

# These count how many of a hint's three sentences have been shown.
IDEA = 1
ANSWER = 3
_REFUSAL_SECONDS = 1.6
_PLAYER_PACE = 0.6  # Undo and redo take this share of a solver's time, so that they feel brisk.


class Refusal(NamedTuple):
    move: Move
    culprit: int | None


class PuzzleBoard(Board, Generic[P]):
    move_seconds: ClassVar[float] = 0.5  # A solver takes this long at normal speed.
    shows_waves: ClassVar[bool] = False

    def __init__(self, puzzle: P, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self.puzzle = puzzle
        self.state: Any = puzzle.start
        self.hint: Hint | None = None
        self.hint_shown = 0
        self.refusal: Refusal | None = None
        self.visit = NOWHERE  # In a lesson, this is what the program is looking at.
        self.power = 0  # What the player has earned; see `Puzzle.power`.
        self.shows_seed = True
        self.variables: dict[str, str] = {}  # Those of a student's present call, as texts.
        self._refusing = Timer()
        self.cursor_in_words: Callable[[], str] = str  # The scene that plays it supplies this.

    def spoken_name(self) -> str:
        return _("The board. Q reads the position.")

    def spoken_cursor(self) -> str:
        return self.cursor_in_words()

    def show(self, state: Any, pace: float) -> None:
        """Move to a state in about `pace` seconds. At 0, states come too fast for real moves."""
        self.state = state

    @abstractmethod
    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        """Return where a pointer presses and lets go to make a move."""

    def show_game(self, game: Game) -> None:
        self.visit = NOWHERE
        self.show(game.state, self.move_seconds * _PLAYER_PACE)

    def show_trace(self, trace: Trace | None) -> None:
        self.visit = trace.visit if trace else NOWHERE

    def show_solving(self, solving: Solving, pace: float, *, lesson: bool = False) -> None:
        self.show_trace(solving.probe.trace if lesson and pace else None)
        self.show(solving.probe.state, pace)

    def show_replay(self, state: Any, marks: bytearray | None, pace: float) -> None:
        """Show a moment of a student's program, with what its search has drawn."""
        self.show(state, pace)

    def refuse(self, move: Move, culprit: int | None) -> None:
        self.refusal = Refusal(move, culprit)
        self._refusing.start(_REFUSAL_SECONDS)

    def refusal_in_words(self, reason: str) -> str:
        """A board that acts a refusal out may have other words for it."""
        return reason

    def tick(self) -> None:
        super().tick()
        if self._refusing.tick() and self.refusal:
            self.refusal = None
            self.cabinet.dirty = True

    def power_gesture(self) -> tuple[Vector2, Vector2] | None:
        """Return a drag that shows the player's power, if that is of use now."""
        return None

    def power_is_new(self) -> bool:
        """Return whether this level is the first that has a use for all of the player's power."""
        return False

    def bring_hint_into_view(self) -> None:
        """Only a board that is larger than the screen has anything to do."""

    def set_in(self, chapter: Chapter) -> None:
        """Take on the colours of a place."""

    def figures(self) -> list[Figure]:
        """Return what the top bar should always say about this puzzle."""
        return []

    def extras(self) -> list[Action]:
        """Return this puzzle's entries for the More menu."""
        return []

    def seed_actions(self) -> list[Action]:
        """Return the ways to deal another level. A built-in level has only their keys."""
        return []

    def add_tools(self, page: Page, level: Level) -> None:
        """Add the buttons that stand on the stage."""


class EditableBoard(PuzzleBoard[P]):
    """A board that the editor can use. A *spot* can be pointed at: a disk, a square or a cell."""

    extent: object  # Two boards with the same extent have the same spots.

    @abstractmethod
    def spot_rect(self, spot: int) -> FRect: ...

    @abstractmethod
    def spot_at(self, point: Vector2) -> int | None: ...

    @abstractmethod
    def spot_beside(self, spot: int | None, heading: tuple[int, int]) -> int:
        """Return the spot to which an arrow key leads. From None, that is the first spot."""


AnyBoard = PuzzleBoard[Any]
