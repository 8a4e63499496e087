from game.puzzles.maze.rules import Maze

__all__ = ["Maze"]
