"""How each puzzle's moves are written. A puzzle with no notation has its moves as plain words."""

from game.formats.printed.notations.bishops import BishopsNotation
from game.formats.printed.notations.hanoi import HanoiNotation
from game.formats.printed.notations.maze import MazeNotation
from game.formats.printed.notations.notation import Notation
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.route import Route

NOTATIONS: dict[str, type[Notation]] = {
    "hanoi": HanoiNotation,
    "bishops": BishopsNotation,
    "maze": MazeNotation,
}


def notation_for(puzzle: AnyPuzzle) -> Notation:
    """Return one that stands at the puzzle's start."""
    return NOTATIONS.get(puzzle.name, Notation)(puzzle, Route(puzzle))
