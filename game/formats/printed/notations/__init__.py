"""How each puzzle's moves are written. A puzzle with no notation has its moves as plain words."""

from game.formats.printed.notations.bishops import BishopsNotation
from game.formats.printed.notations.hanoi import HanoiNotation
from game.formats.printed.notations.maze import MazeNotation
from game.formats.printed.notations.notation import Notation

NOTATIONS: dict[str, type[Notation]] = {
    "hanoi": HanoiNotation,
    "bishops": BishopsNotation,
    "maze": MazeNotation,
}
