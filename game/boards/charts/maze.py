"""A plain maze is its own map, and has the player's thread already. This adds the rest."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from pygame import FRect, Vector2

from game.boards.charts.legend import Stitch, stitches
from game.boards.charts.thread import MOST_TURN_OFFS
from game.boards.maze.board import MazeBoard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import TEAL, WHITE
from game.engine.page import Page
from game.engine.widgets import Control, Highlight
from game.i18n import _
from game.play.game import Game
from game.play.walk import without_loops
from game.puzzles.maze.puzzle import Maze
from game.work import HasTime, Job, Work

_REACH = 44  # units
_MOST_DOTS = 2000


class MazeThreadView(Control):
    id = "positions"

    def __init__(self, cabinet: Cabinet, game: Game, retry: Callable[[int], None]) -> None:
        self._game = game
        self._retry = retry
        assert isinstance(game.puzzle, Maze)
        self.board = MazeBoard(game.puzzle, cabinet)
        self.board.silent = True
        self.turn_offs: list[int] = []
        self.pointed_turn_off: int | None = None
        self._shortest: list[Any] = []  # Only the cells that the player's way has not.
        self._has_dead_ends = False
        self._job = Job(self._prepare())

    def _prepare(self) -> Work[None]:
        game = self._game
        self.board.show_whole_game(game)
        way_taken = set((yield from without_loops(turn.state for turn in game.history)))
        self._has_dead_ends = any(turn.state not in way_taken for turn in game.visited)
        self.turn_offs = (yield from game.turn_offs())[:MOST_TURN_OFFS]
        self.pointed_turn_off = next(iter(self.turn_offs), None)
        way = game.puzzle.best_line(game.puzzle.start) if game.moves != game.puzzle.par else ()
        for _move, cell in islice(way, _MOST_DOTS):
            self._shortest += [] if cell in way_taken else [cell]
            yield 0.0

    @property
    def busy(self) -> bool:
        return not self._job.done or self.board.busy

    @property
    def is_being_laid_out(self) -> bool:
        return not self._job.done

    def work(self, has_time: HasTime) -> None:
        self._job.advance(has_time)

    def tick(self) -> None:
        self.board.tick()

    def complete(self) -> None:
        """Finish at once, for a picture."""
        self.work(lambda: True)

    def caption(self) -> str:
        return _("A maze is its own map.")

    def legend(self) -> list[Stitch]:
        return stitches(has_strays=self._has_dead_ends, has_shortest=bool(self._shortest))

    def point_of_turn(self, turn: int) -> Vector2:
        return self.board.centre(self._game.history[turn].state)

    def _turn_near(self, point: Vector2) -> int | None:
        distances = {turn: point.distance_to(self.point_of_turn(turn)) for turn in self.turn_offs}
        near = (turn for turn in distances if distances[turn] < _REACH)
        return min(near, key=distances.__getitem__, default=None)

    def hover(self, point: Vector2 | None) -> None:
        if point is not None and (turn := self._turn_near(point)) is not None:
            self.pointed_turn_off = turn

    def release(self, point: Vector2) -> None:
        if (turn := self._turn_near(point)) is not None:
            self._retry(turn)

    def add_picture_to(self, page: Page, rect: FRect) -> None:
        self.rect = rect
        self.board.add_picture_to(page, rect)
        page.picture(rect, lambda canvas, rect: self.draw(canvas, Highlight()))

    def add_to(self, page: Page, rect: FRect) -> None:
        if page.is_scratch:  # Fitting it to a size that is never shown would spoil its picture.
            return
        self.rect = rect
        self.board.add_picture_to(page, rect)
        page.add(self)

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        side = self.board.spot_rect(self._game.state).w
        dot = max(2, round(side / 7)), TEAL
        canvas.dots([(dot, at.x, at.y) for at in map(self.board.centre, self._shortest)])
        for turn in self.turn_offs:
            radius = max(10, 0.42 * side) * (1.3 if turn == self.pointed_turn_off else 1)
            canvas.circle(self.point_of_turn(turn), radius, WHITE, 3)
        self.draw_focus(canvas, highlight)
