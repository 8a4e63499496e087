"""A level as a page to print: its task, its picture, and perhaps a solution."""

from itertools import islice

from game.formats.inputs import BadInput
from game.formats.level import Level
from game.puzzles.paper import Paper

MOST_LISTED = 300  # moves
_LONGEST_SOLUTION = 10**6


def worksheet(level: Level, *, with_solution: bool) -> str:
    puzzle = level.puzzle
    paper = Paper()
    if with_solution and (puzzle.par or 0) > _LONGEST_SOLUTION:
        raise BadInput(level.source, f"{puzzle.par:,} moves are too many for --solution")
    moves = [move for move, _state in puzzle.best_line(puzzle.start)] if with_solution else []
    paper.paragraph(level.name, 26)
    paper.paragraph(level.description, 15)
    puzzle.draw_on(paper, moves)
    if with_solution:
        paper.paragraph(f"Par is {puzzle.par}." if moves else puzzle.no_solution, 16)
        listed = ", ".join(islice(moves, MOST_LISTED))
        if len(moves) > MOST_LISTED:
            listed += " …"
        paper.paragraph(listed, 14)
    return paper.as_svg()
