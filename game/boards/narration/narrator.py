"""What a screen reader is told of a board. A new puzzle gets by with these plain answers."""

from typing import Any, Generic, TypeVar

from game.boards.puzzle_board import AnyBoard

B = TypeVar("B", bound=AnyBoard)


class Narrator(Generic[B]):
    controls = ""  # How to play by keyboard. Only a newcomer hears it.

    def __init__(self, board: B) -> None:
        self.board = board

    def position(self) -> str:
        """Return all that a player who can see would know."""
        return f"{self.board.state}. {self.board.puzzle.goal_line()}"

    def change(self, before: Any) -> str:
        """Return what a move, or an undo, has just done."""
        return str(self.board.state)

    def cursor(self) -> str:
        return ""

    def hint(self) -> str:
        """Return what a hint shows on the board, where its words only point at that."""
        return ""
