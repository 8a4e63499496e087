"""The table of how each puzzle appears: its board, and its form in the editor."""

from typing import NamedTuple

from game.boards.bishops.board import BishopsBoard
from game.boards.bishops.form import BishopsForm
from game.boards.form import Form
from game.boards.hanoi.board import HanoiBoard
from game.boards.hanoi.form import HanoiForm
from game.boards.maze.board import MazeBoard
from game.boards.maze.form import MazeForm
from game.boards.puzzle_board import AnyBoard
from game.engine.cabinet import Cabinet
from game.puzzles.puzzle import AnyPuzzle


class View(NamedTuple):
    board: type[AnyBoard]
    form: type[Form] | None = None  # The editor needs this, and an EditableBoard.
    emblem: str = "emblem"  # A small title shows this art in place of the board.
    # This is the code of the level that plays itself on the title, if not the classic.
    teaser: str = ""
    place: str = "night"  # A level that is in no chapter has this landscape.


VIEWS = {
    "hanoi": View(HanoiBoard, HanoiForm, "emblems/hanoi", "hanoi:disks=4", "temple"),
    "bishops": View(BishopsBoard, BishopsForm, "emblems/bishops", place="clearing"),
    "maze": View(MazeBoard, MazeForm, "emblems/maze", "maze:width=21,height=15,seed=54"),
}


def board_for(puzzle: AnyPuzzle, cabinet: Cabinet) -> AnyBoard:
    return VIEWS[puzzle.name].board(puzzle, cabinet)
