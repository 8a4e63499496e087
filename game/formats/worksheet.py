"""A level as a page to print: its task, its picture, and perhaps a solution."""

from itertools import islice

from game.formats.inputs import BadInput
from game.formats.level import Level
from game.puzzles.paper import WIDTH, Paper

MOST_LISTED = 300  # moves
_LONGEST_SOLUTION = 10**6
_MARGIN = 36
_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF), "?")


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
    width = WIDTH + 2 * _MARGIN
    height = round(paper.bottom) + 2 * _MARGIN
    page = f'width="{width}" height="{height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {page} viewBox="0 0 {width} {height}">',
        f'<rect {page} fill="#fff"/>',
        f'<g transform="translate({_MARGIN} {_MARGIN})" font-family="sans-serif">',
        *paper.shapes,
        "</g></svg>\n",
    ]
    return "\n".join(lines).translate(_NOT_IN_XML)
