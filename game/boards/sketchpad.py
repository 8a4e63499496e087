"""The editor's hand."""

from typing import Any

from pygame import Vector2

from game.boards.form import Form
from game.boards.puzzle_board import EditableBoard
from game.engine import keyboard
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import TEAL, WHITE
from game.engine.widgets import Control, Highlight
from game.i18n import _


class Sketchpad(Control):
    """It turns the pointer and the keys into strokes over the spots of a board."""

    id = "preview"

    def __init__(self, form: Form, board: EditableBoard[Any]) -> None:
        self._form = form
        self.board = board
        self.spot: int | None = None
        self._first: int | None = None  # The stroke under way began here.
        self._point = Vector2()

    def spoken_name(self) -> str:
        return _("The board")

    def show(self, board: EditableBoard[Any], canvas: Canvas) -> None:
        """A stroke goes on over the new board. The cursor stays, unless the size has changed."""
        board.place(canvas, self.board.rect)
        if board.extent != self.board.extent:
            self.spot = self._first = None
        self.board = board

    def _touch(self, spot: int | None) -> None:
        if spot is not None and (self._first is None or spot != self.spot):
            self._form.touch(self.board, spot, is_first=self._first is None)
            self.spot = spot
            self._first = spot if self._first is None else self._first

    def hover(self, point: Vector2 | None) -> None:
        self.spot = None if point is None else self.board.spot_at(point)

    def press(self, point: Vector2) -> None:
        self._point = point
        self._touch(self.board.spot_at(point))

    def drag(self, point: Vector2) -> None:
        """A quick hand skips cells between two events, so the way between is followed."""
        if self._first is not None:
            stride = min(self.board.spot_rect(self._first).size) / 2
            while self._point != point:
                self._point = self._point.move_towards(point, stride)
                self._touch(self.board.spot_at(self._point))

    def release(self, point: Vector2) -> None:
        self.drag(point)
        if self._first is not None:
            self._form.let_go(self.board, self._first, point)
        self.cancel()
        self.hover(point)

    def cancel(self) -> None:
        self._first = None

    def on_chord(self, chord: str) -> bool:
        if used := chord in (*keyboard.ARROWS, *keyboard.PRESS):
            self.spot = self.board.spot_beside(self.spot, keyboard.ARROWS.get(chord, (0, 0)))
            if chord in keyboard.PRESS:
                self._form.touch(self.board, self.spot, is_first=True)
                self._form.let_go(self.board, self.spot, None)
        return used

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        if self._first is not None:
            self._form.draw_hand(canvas, self.board, self._first, self._point)
        elif highlight.focused or self.spot is not None:
            outline = self.board.spot_rect(self.board.spot_beside(self.spot, (0, 0))).inflate(8, 8)
            canvas.box(outline, "", 6, WHITE if highlight.focused else TEAL, 4)
