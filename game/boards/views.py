"""The table of how each puzzle appears: its board, its emblem and its landscape."""

from typing import NamedTuple

from game.boards.bishops.board import BishopsBoard
from game.boards.hanoi.board import HanoiBoard
from game.boards.maze.board import MazeBoard
from game.boards.puzzle_board import AnyBoard
from game.engine.cabinet import Cabinet
from game.puzzles.puzzle import AnyPuzzle


class PuzzleView(NamedTuple):
    board: type[AnyBoard]
    emblem: str = "emblem"  # A small title shows this art in place of the board.
    # The code of the level that plays itself on the title, if not the classic.
    teaser: str = ""
    place: str = "night"  # A level that is in no chapter has this landscape.


VIEWS = {
    "hanoi": PuzzleView(HanoiBoard, "emblems/hanoi", "hanoi:disks=4", "temple"),
    "bishops": PuzzleView(BishopsBoard, "emblems/bishops", place="clearing"),
    "maze": PuzzleView(MazeBoard, "emblems/maze", "maze:width=21,height=15,seed=54"),
}


def board_for(puzzle: AnyPuzzle, cabinet: Cabinet) -> AnyBoard:
    return VIEWS[puzzle.name].board(puzzle, cabinet)
