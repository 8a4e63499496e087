"""An exhibit is a board that solves itself, evenly over a set time, for the demo."""

import math

from game.boards.puzzle_board import AnyBoard
from game.clock import Timer
from game.formats.level import Level
from game.play.solving import Solving
from game.puzzles.solver import Solver, Step
from game.work import HasTime, Work

SHORTEST = 11.0
LONGEST = 15.0  # With more seconds, attract mode would be slow to reach the arcade.
CURTAIN = 2.5  # The finished solve stays in view for so many seconds.
_ANIMATED = 0.1  # Moves that take fewer seconds are not animated one by one.


class Exhibit:
    def __init__(self, level: Level, rehearsal: Solving, waves: int, board: AnyBoard) -> None:
        self.level = level
        self.rehearsal = rehearsal
        self.board = board
        self._unseen = 0 if self.board.shows_waves else waves
        self.beats = rehearsal.beats - self._unseen
        self.seconds = min(max(SHORTEST, self.beats * self.board.move_seconds), LONGEST)
        self.start()
        self.board.show_solving(self.solving, 0)

    @classmethod
    def rehearse(
        cls, level: Level, solver: Solver, board: AnyBoard, too_many: float = math.inf
    ) -> Work["Exhibit"]:
        """It stops at too many beats to show, as the rest would only cost time and memory."""
        rehearsal = Solving(level.puzzle, solver, level.puzzle.start)
        waves = 0
        while rehearsal.beats - waves < too_many and (step := rehearsal.resume()):
            if step is Step.WAVE:
                waves += 1
            yield 0.0
        return cls(level, rehearsal, waves, board)

    def start(self) -> None:
        puzzle = self.level.puzzle
        self.solving = Solving(puzzle, self.rehearsal.solver, puzzle.start)
        self.showing = Timer(self.seconds + CURTAIN)

    def tick(self) -> None:
        self.showing.tick()
        self.board.tick()

    def work(self, has_time: HasTime) -> None:
        each = self.seconds / max(1, self.beats)
        self.solving.go_to(self._unseen + int(self.showing.elapsed / each + 0.5), has_time)
        if self.solving.beats == self.rehearsal.beats:
            self.solving.resume()  # This goes past the last move, to the verdict.
        self.board.show_solving(self.solving, min(each, 1.0) if each > _ANIMATED else 0)
