"""The rules and solvers. Nothing here knows about windows or files."""

from game.puzzles.base import AnyPuzzle
from game.puzzles.bishops import Bishops
from game.puzzles.hanoi import Hanoi
from game.puzzles.maze import Maze

PUZZLES: dict[str, type[AnyPuzzle]] = {kind.name: kind for kind in (Hanoi, Bishops, Maze)}
