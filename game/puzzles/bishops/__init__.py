from game.puzzles.bishops.rules import Bishops

__all__ = ["Bishops"]
