"""The table of how each puzzle appears: its board, and its form on the Custom screen."""

from typing import NamedTuple

from game.engine.loop import Loop
from game.puzzles.base import AnyPuzzle
from game.scenes.bishops.board import BishopsBoard
from game.scenes.bishops.form import BishopsForm
from game.scenes.board import AnyBoard
from game.scenes.form import Form
from game.scenes.hanoi.board import HanoiBoard
from game.scenes.hanoi.form import HanoiForm
from game.scenes.maze.board import MazeBoard
from game.scenes.maze.form import MazeForm


class View(NamedTuple):
    board: type[AnyBoard]
    form: type[Form]
    teaser: str  # the level that plays itself on the title screen


VIEWS = {
    "hanoi": View(HanoiBoard, HanoiForm, "hanoi-4"),
    "bishops": View(BishopsBoard, BishopsForm, "bishops-classic"),
    "maze": View(MazeBoard, MazeForm, "maze:width=21,height=15,seed=54"),
}


def board_for(puzzle: AnyPuzzle, loop: Loop) -> AnyBoard:
    return VIEWS[puzzle.name].board(puzzle, loop)
