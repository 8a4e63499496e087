"""The table of each puzzle's board."""

from game.boards.bishops.board import BishopsBoard
from game.boards.hanoi.board import HanoiBoard
from game.boards.maze.board import MazeBoard
from game.boards.puzzle_board import AnyBoard
from game.engine.cabinet import Cabinet
from game.puzzles.puzzle import AnyPuzzle

BOARDS: dict[str, type[AnyBoard]] = {
    "hanoi": HanoiBoard,
    "bishops": BishopsBoard,
    "maze": MazeBoard,
}


def board_for(puzzle: AnyPuzzle, cabinet: Cabinet) -> AnyBoard:
    return BOARDS[puzzle.name](puzzle, cabinet)
