"""The table of each puzzle's form in the editor. Its board must be an `EditableBoard`."""

from game.boards.bishops.form import BishopsForm
from game.boards.form import Form
from game.boards.hanoi.form import HanoiForm
from game.boards.maze.form import MazeForm

FORMS: dict[str, type[Form]] = {"hanoi": HanoiForm, "bishops": BishopsForm, "maze": MazeForm}
