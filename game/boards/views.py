"""The table of each puzzle's board, and of what puts that into words."""

from typing import Any

from game.boards.bishops.board import BishopsBoard
from game.boards.hanoi.board import HanoiBoard
from game.boards.maze.board import MazeBoard
from game.boards.narration.bishops import BishopsNarrator
from game.boards.narration.hanoi import HanoiNarrator
from game.boards.narration.maze import MazeNarrator
from game.boards.narration.narrator import Narrator
from game.boards.puzzle_board import AnyBoard
from game.engine.cabinet import Cabinet
from game.puzzles.puzzle import AnyPuzzle

BOARDS: dict[str, type[AnyBoard]] = {
    "hanoi": HanoiBoard,
    "bishops": BishopsBoard,
    "maze": MazeBoard,
}
NARRATORS: dict[str, type[Narrator[Any]]] = {
    "hanoi": HanoiNarrator,
    "bishops": BishopsNarrator,
    "maze": MazeNarrator,
}


def board_for(puzzle: AnyPuzzle, cabinet: Cabinet) -> AnyBoard:
    return BOARDS[puzzle.name](puzzle, cabinet)


def narrator_for(board: AnyBoard) -> Narrator[Any]:
    return NARRATORS.get(board.puzzle.name, Narrator)(board)
