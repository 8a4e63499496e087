"""A program's output as it would be without a common slip, to see whether that is the cause."""

from game.formats.printed.meaning import Moves, meaning_of
from game.formats.printed.notations import notation_for
from game.puzzles.puzzle import AnyPuzzle

_LONGEST = 200_000  # characters


def as_x_y(puzzle: AnyPuzzle, text: str) -> str:
    """Return it with the two numbers of each cell swapped."""
    return notation_for(puzzle).with_cells_swapped(text)


def backwards(puzzle: AnyPuzzle, text: str) -> list[str]:
    """Return the ways to read its moves from the last to the first."""
    notation = notation_for(puzzle)
    lines = text.splitlines() if len(text) <= _LONGEST else []
    meanings = (meaning_of(line, notation, has_moves=False, has_answer=False) for line in lines)
    said = [each for meaning in meanings if isinstance(meaning, Moves) for each in meaning.said]
    return notation.backwards(said[::-1]) if said else []
