from game.puzzles.hanoi.rules import Hanoi

__all__ = ["Hanoi"]
