"""One pass of a solver, from a start to wherever it has got.

A *tick* is a step that shows: a move, a move taken back, or a wave. A run keeps no list of them.
To get back to an earlier tick, start another run and count up to it.
"""

from collections.abc import Iterator
from typing import Any

from game.i18n import _
from game.play.inputs import BadInput
from game.play.level import did_you_mean
from game.puzzles.base import AnyPuzzle
from game.puzzles.keys import quoted
from game.puzzles.solver import Kind, Move, Probe, Solver, Step
from game.work import HasTime

KEPT_MOVES = 2000  # a route up to this long is remembered, so that it can be undone move by move
THE_END = 10**40  # a tick that no run reaches


class Run:
    def __init__(self, puzzle: AnyPuzzle, solver: Solver, start: Any) -> None:
        self.solver = solver
        self.probe = Probe()
        self._steps = solver.run(puzzle, start, self.probe)
        self.state = start
        self.last: Step | None = None
        self.ticks = 0
        self.traces = 0  # since the last tick
        self.depth = 0  # moves made and not taken back
        self.route: list[Move] = []  # the first of those moves
        self.finished = False

    def resume(self) -> Kind | None:
        """Take one step of any kind. None at the end."""
        step = next(self._steps, None)
        if step is None:
            self.finished = True
            return None
        kind = step.kind
        if kind is Kind.THINK:
            return kind
        self.last, self.state = step, step.state
        if kind is Kind.TRACE:
            self.traces += 1
            return kind
        self.ticks += step.moves
        self.traces = 0
        if kind is Kind.BACK:
            self.depth -= 1
            del self.route[self.depth :]
        elif kind is not Kind.WAVE:
            if kind is Kind.MOVE and len(self.route) == self.depth < KEPT_MOVES:
                self.route.append(step.move)
            self.depth += step.moves
        return kind

    def run_to(self, ticks: int, has_time: HasTime, traces: int = 0) -> bool:
        """Go on to a tick, and so many trace steps past it. False if the time ran out first."""
        may_skip = ticks > KEPT_MOVES
        arrived = True
        while not self.finished and (self.ticks, self.traces) < (ticks, traces):
            self.probe.skip = ticks - self.ticks if may_skip else 0
            self.probe.tracing = self.ticks == ticks
            self.resume()
            if not has_time():
                arrived = self.finished or (self.ticks, self.traces) >= (ticks, traces)
                break
        self.probe.skip, self.probe.tracing = 0, False
        return arrived


def choose_solver(puzzle: AnyPuzzle, name: str | None, source: str) -> Solver:
    solver = puzzle.default_solver if name is None else puzzle.solvers.get(name.strip().lower())
    if solver is None:
        problem = _("there is no solver {name}; choose from {options}.")
        problem = problem.format(name=quoted(name), options=", ".join(puzzle.solvers))
        raise BadInput(source, problem + did_you_mean(name or "", puzzle.solvers))
    if reason := solver.refusal(puzzle, puzzle.start):
        raise BadInput(source, reason)
    return solver


def solution(puzzle: AnyPuzzle, solver: Solver, probe: Probe) -> Iterator[Move]:
    """The moves without the dead ends: as they come if there are none, or else at the end."""
    for step in solver.run(puzzle, puzzle.start, probe):
        if step.kind is Kind.MOVE and not solver.has_dead_ends:
            yield step.move
    yield from probe.answer
