"""What the three boards share. A board draws a puzzle, and turns input into moves.

It is told which state to show and animates its way there, so it never decides what is legal.
A *spot* is something on it that can be pointed at: a disk, a square or a cell.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.canvas import Canvas
from game.engine.loop import Loop
from game.engine.motion import STEP
from game.engine.page import Page
from game.engine.widgets import Action, Control, Look
from game.play.game import Game
from game.play.run import Run
from game.puzzles.base import AnyPuzzle, Hint
from game.puzzles.solver import Kind, Move
from game.scenes.frame import Figure

if TYPE_CHECKING:
    from game.scenes.game_scene import GameScene
    from game.scenes.play import PlayScene

P = TypeVar("P", bound=AnyPuzzle)

IDEA, ANSWER = 1, 3  # how many of a hint's three sentences have been shown
DRAG_STARTS = 14  # units from the press; less is a click with an unsteady hand
THUMBNAIL = 460  # units; a board that is less high is only a picture of one
_REFUSAL_SECONDS = 1.6
_PLAYER_PACE = 0.6  # of a solver's time for a move: undo and redo should feel brisk


class Refusal(NamedTuple):
    move: Move
    culprit: int | None


class Board(Control, ABC, Generic[P]):
    id = "board"
    backdrop: ClassVar[staticmethod[[Canvas], None]]
    move_seconds: ClassVar[float]  # for a solver at normal speed
    shows_waves: ClassVar[bool] = False

    def __init__(self, puzzle: P, loop: Loop) -> None:
        self.puzzle, self.loop = puzzle, loop
        self.state: Any = puzzle.start
        self.rect = FRect(0, 0, 1000, 800)
        self.host: GameScene | None = None  # who gets the moves; nobody while it is watched
        self.enabled = False
        self.silent = False
        self.hint: Hint | None = None
        self.hint_shown = 0
        self.refusal: Refusal | None = None
        self.probed: Move = ""  # what a solver has just looked at and passed over
        self._refusal_left = 0.0

    @abstractmethod
    def show(self, state: Any, pace: float) -> None:
        """Move to a state in about `pace` seconds. At 0, states come too fast for real moves."""

    @abstractmethod
    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        """Where a pointer presses and lets go to make a move."""

    @abstractmethod
    def spot_rect(self, spot: int) -> FRect: ...

    @abstractmethod
    def spot_at(self, point: Vector2) -> int | None: ...

    @abstractmethod
    def spot_beside(self, spot: int | None, heading: tuple[int, int]) -> int:
        """Where an arrow key leads; from None, the first spot."""

    @property
    @abstractmethod
    def busy(self) -> bool: ...

    def show_game(self, game: Game) -> None:
        self.probed = ""
        self.show(game.state, self.move_seconds * _PLAYER_PACE)

    def show_run(self, run: Run, pace: float, *, lesson: bool = False) -> None:
        self.probed = run.last.move if run.last and run.last.kind is Kind.TRACE else ""
        self.show(run.state, pace)

    def serve(self, host: GameScene | None) -> None:
        self.cancel()
        self.hover(None)
        self.host, self.enabled = host, host is not None

    def try_move(self, move: Move) -> bool:
        return self.host is not None and self.host.try_move(move)

    def refuse(self, move: Move, culprit: int | None) -> None:
        self.refusal, self._refusal_left = Refusal(move, culprit), _REFUSAL_SECONDS

    def sound(self, name: str, loudness: float = 1.0) -> None:
        if not self.silent:
            self.loop.audio.play(name, loudness)

    def step(self) -> None:
        self._refusal_left -= STEP
        if self.refusal and self._refusal_left <= 0:
            self.refusal, self.loop.dirty = None, True

    def place(self, canvas: Canvas, rect: FRect) -> None:
        self.rect = rect

    def add_to(self, page: Page, rect: FRect) -> None:
        self.place(page.canvas, rect)
        page.add(self)

    def add_picture_to(self, page: Page, rect: FRect) -> None:
        self.place(page.canvas, rect)
        page.picture(rect, lambda canvas, rect: self.draw(canvas, Look()))

    def figures(self) -> list[Figure]:
        """What the top bar should always say about this puzzle."""
        return []

    def extras(self, scene: PlayScene) -> list[Action]:
        """Entries for the More menu. The first is also offered after a win."""
        return []

    def add_tools(self, page: Page, scene: PlayScene) -> None:
        """Add the buttons that stand on the stage."""


def draw_cross(canvas: Canvas, centre: Point, size: float, colour: str) -> None:
    for arm in Vector2(size, size) / 2, Vector2(size, -size) / 2:
        canvas.line(centre - arm, centre + arm, size / 4, colour)


AnyBoard = Board[Any]
