"""A maze on paper. Rows and columns count from 0, as they do in a move list."""

import re
from collections.abc import Sequence
from itertools import accumulate

from game.puzzles.maze.rules import MazeRules
from game.puzzles.paper import BLUE, GREY, Paper
from game.puzzles.rules import Move

_LEAST_LETTER = 11
_TWISTS = {
    "D": "A door, D, takes any one key, K, and stays open.",
    "M": "After each of your steps the Minotaur, M, takes up to two towards you, sideways first.",
}


def draw(maze: MazeRules, paper: Paper, solution: Sequence[Move]) -> None:
    twists = [words for letter, words in _TWISTS.items() if maze.cells_of(letter)]
    paper.paragraph(" ".join(["Find a way from S to G, or show that there is none.", *twists]), 15)
    _draw_maze(maze, paper, solution, GREY)


def draw_attempt(maze: MazeRules, paper: Paper, route: Sequence[Move], bad_move: Move) -> None:
    _draw_maze(maze, paper, route, BLUE)
    if bad_move in maze.offsets:
        cell = maze.cell_of(maze.start) + sum(maze.offsets[move] for move in route)
        here, there = (maze.grid.place(each) for each in (cell, cell + maze.offsets[bad_move]))
        paper.cross(
            paper.middle((here[0] + there[0]) / 2, (here[1] + there[1]) / 2), paper.side / 2
        )


def _draw_maze(maze: MazeRules, paper: Paper, solution: Sequence[Move], ink: str) -> None:
    rows = maze.rows()
    grid = maze.grid
    paper.grid(range(maze.height), range(maze.width))
    walls = ((y, run) for y, row in enumerate(rows) for run in re.finditer("#+", row))
    paper.fill((run.start(), y, len(run[0])) for y, run in walls)
    if solution:
        cells = accumulate(
            (maze.offsets[move] for move in solution), initial=maze.cell_of(maze.start)
        )
        paper.line((paper.middle(*grid.place(cell)) for cell in cells), max(1, paper.side / 4), ink)
    size = max(_LEAST_LETTER, paper.side * 0.7)
    for y, row in enumerate(rows):
        for letter in re.finditer("[A-Z]", row):
            paper.box(middle := paper.middle(letter.start(), y), (size, size), "#fff", size / 2, 1)
            paper.text(letter[0], middle, size * 0.75)
