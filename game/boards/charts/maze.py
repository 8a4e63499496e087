"""A plain maze is its own map, and has the player's thread already. This adds the rest."""

import math
from collections.abc import Callable
from itertools import islice
from typing import Any

from pygame import FRect, Vector2

from game.boards.charts.legend import Stitch, stitches
from game.boards.charts.painting import GIVEN_UP
from game.boards.maze.board import MazeBoard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import TEAL, WHITE
from game.engine.page import Page
from game.engine.widgets import Control, Highlight
from game.formats import catalog
from game.i18n import _
from game.play.game import Game
from game.play.walk import walk_of, without_loops
from game.puzzles.maze.puzzle import Maze
from game.work import HasTime, Job, Work

_REACH = 44  # units
_MOST_MARKS = 2000


class MazeThreadView(Control):
    id = "positions"

    def __init__(self, cabinet: Cabinet, game: Game, retry: Callable[[int], None]) -> None:
        self._game = game
        self._retry = retry
        assert isinstance(game.puzzle, Maze)
        self.board = MazeBoard(game.puzzle, cabinet)
        self.board.silent = True
        if chapter := catalog.chapter_of(game.level):
            self.board.set_in(chapter)
        self.wrong_turn: int | None = None
        self.strays: list[tuple[Any, Any]] = []  # Steps into dead ends, and undone ones.
        self._shortest: list[Any] = []  # Only the cells that the player's way has not.
        self._job = Job(self._prepare())

    def spoken_name(self) -> str:
        return _("Map of positions")

    def _prepare(self) -> Work[None]:
        game = self._game
        self.board.show_whole_game(game)
        steps, way = yield from walk_of(game)
        way_taken = set((yield from without_loops(way)))
        self.strays = [step for step in steps if not way_taken.issuperset(step)][:_MOST_MARKS]
        self.wrong_turn = yield from game.wrong_turn()
        is_longer = len(way_taken) - 1 > (game.puzzle.par or math.inf)
        best = game.puzzle.best_line(game.puzzle.start) if is_longer else ()
        for _move, cell in islice(best, _MOST_MARKS):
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
        has_ring = self.wrong_turn is not None
        return stitches(
            has_strays=bool(self.strays), has_shortest=bool(self._shortest), has_ring=has_ring
        )

    @property
    def ring(self) -> Vector2 | None:
        turn = self.wrong_turn
        return None if turn is None else self.board.centre(self._game.history[turn].state)

    def release(self, point: Vector2) -> None:
        if self.wrong_turn is not None and self.ring and point.distance_to(self.ring) < _REACH:
            self._retry(self.wrong_turn)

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
        centre = self.board.centre
        for one, other in self.strays:
            canvas.line(centre(one), centre(other), max(2, side / 7), GIVEN_UP)
        dot = max(2, round(side / 7)), TEAL
        canvas.dots([(dot, at.x, at.y) for at in map(centre, self._shortest)])
        if ring := self.ring:
            canvas.circle(ring, max(10, min(22, 0.4 * side)), WHITE, 3)
        self.draw_focus(canvas, highlight)
