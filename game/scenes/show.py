"""A solve put on for show: a solver's run, spread evenly over a set time."""

from game.engine.loop import Loop
from game.engine.motion import STEP
from game.play.level import Level
from game.play.run import Run
from game.puzzles.solver import Kind, Solver
from game.scenes.board import AnyBoard
from game.scenes.views import VIEWS, board_for
from game.work import HasTime, Work

SHORTEST, LONGEST = 11.0, 25.0  # seconds
_ANIMATED = 0.1  # seconds; faster moves are not animated one by one


class Show:
    def __init__(self, level: Level, solver: Solver, loop: Loop, unseen: int, ticks: int) -> None:
        self.level, self._unseen, self.ticks = level, unseen, ticks
        self.board: AnyBoard = board_for(level.puzzle, loop)
        self.run = Run(level.puzzle, solver, level.puzzle.start)
        self.seconds = min(max(SHORTEST, ticks * self.board.move_seconds), LONGEST)
        self.time = 0.0
        self.board.show_run(self.run, 0)

    @classmethod
    def rehearse(cls, level: Level, solver: Solver, loop: Loop) -> Work["Show"]:
        """Count the ticks, apart from any waves that the board would not show."""
        run, waves = Run(level.puzzle, solver, level.puzzle.start), 0
        while kind := run.resume():
            waves += kind is Kind.WAVE
            yield 0.0
        unseen = 0 if VIEWS[level.puzzle.name].board.shows_waves else waves
        return cls(level, solver, loop, unseen, run.ticks - unseen)

    def start_again(self) -> None:
        puzzle = self.level.puzzle
        self.run, self.time = Run(puzzle, self.run.solver, puzzle.start), 0.0

    def step(self) -> None:
        self.time += STEP
        self.board.step()

    def work(self, has_time: HasTime) -> None:
        each = self.seconds / max(1, self.ticks)
        self.run.run_to(self._unseen + int(self.time / each + 0.5), has_time)
        if self.run.ticks == self._unseen + self.ticks:
            self.run.resume()  # past the last move, to its verdict
        self.board.show_run(self.run, min(each, 1.0) if each > _ANIMATED else 0)
