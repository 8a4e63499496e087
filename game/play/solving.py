"""A solver at work: one pass from a start to wherever it has got.

A *beat* is a step that the timeline counts: a move, a move taken back, or a wave.
"""

from collections.abc import Iterator
from copy import copy
from typing import Any

from game import memory
from game.formats.inputs import BadInput
from game.formats.level import Level, did_you_mean
from game.i18n import _
from game.puzzles.call_tree import CallTime
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.rules import Move
from game.puzzles.solver import KEPT_MOVES, Probe, Solver, Step
from game.user_text import quoted
from game.work import HasTime, Work

THE_END = 10**40  # A beat that no solver reaches.
CALLS_SHOWN = 16


class Solving:
    def __init__(
        self, puzzle: AnyPuzzle, solver: Solver, start: Any, *, is_recorded: bool = False
    ) -> None:
        self.puzzle = puzzle
        self.solver = solver
        self.probe = Probe(puzzle, start, keeps_route=solver.has_dead_ends, is_recorded=is_recorded)
        self._steps = solver.begin(puzzle, self.probe)
        self.beats = 0
        self.traces = 0  # Counts the trace steps since the last beat.
        self.finished = False

    def __copy__(self) -> "Solving":
        """It holds no generator, which would keep the whole search alive."""
        twin = Solving.__new__(Solving)
        vars(twin).update(vars(self), _steps=iter(()))
        return twin

    def __del__(self) -> None:
        probe = self.probe
        for calls in probe.stack, probe.calls, probe.trace.calls, probe.trace.visits:
            memory.scrap(calls)

    def picture(self) -> "Solving":
        """Return a copy to look at, which stays as it is while this one goes on."""
        twin = copy(self)
        probe = twin.probe = copy(self.probe)
        probe.stack = []
        probe.calls = []
        probe.trace = probe.trace.snapshot(CALLS_SHOWN)
        probe.tally = copy(probe.tally)
        probe.route = probe.route[:KEPT_MOVES]
        probe.marks = probe.marks and probe.marks[:]
        return twin

    @property
    def stats(self) -> dict[str, int]:
        return self.solver.stats(self.puzzle, self.probe)

    @property
    def has_backtracked(self) -> bool:
        return self.probe.tally["taken_back"] > 0

    def resume(self) -> Step | None:
        """Take one step of any kind. None at the end."""
        depth = self.probe.depth
        step = next(self._steps, None)
        self.finished = step is None
        if step is Step.TRACE:
            self.traces += 1
        elif step and step is not Step.THINK:
            self.beats += self.probe.depth - depth if step is Step.LEAP else 1
            self.traces = 0
        return step

    def go_to(self, beats: int, has_time: HasTime, traces: int = 0) -> bool:
        """Go on to a beat, and so many trace steps past it. False if the time ran out first."""
        arrived = True
        while not self.finished and (self.beats, self.traces) < (beats, traces):
            self.probe.skip = beats - self.beats if beats > KEPT_MOVES else 0
            self.probe.tracing = self.beats == beats
            self.resume()
            if not has_time():
                arrived = self.finished or (self.beats, self.traces) >= (beats, traces)
                break
        self.probe.skip = 0
        self.probe.tracing = False
        return arrived

    def go_to_call(self, moment: CallTime) -> None:
        """Go on from the beat before a call to its first line."""
        self.probe.tracing = True
        while self.probe.trace.moment < moment and self.resume():
            pass
        self.probe.tracing = False


def choose_solver(level: Level, name: str | None) -> Solver:
    puzzle = level.puzzle
    solvers = level.puzzle.solvers
    solver = solvers.get(puzzle.default_solver if name is None else name.strip().lower())
    if solver is None:
        problem = _("there is no solver {name}; choose from {options}.")
        problem = problem.format(name=quoted(name), options=", ".join(solvers))
        raise BadInput(level.source, problem + did_you_mean(name or "", solvers))
    if reason := solver.refusal(puzzle, puzzle.start):
        raise BadInput(level.source, reason)
    return solver


def lesson_solver(puzzle: AnyPuzzle, state: Any) -> Work[Solver]:
    """One that really backtracks from here, or else one that does not claim to."""
    solvers = puzzle.solvers_from(state)
    for solver in sorted(solvers.values(), key=lambda each: each.name != "backtrack"):
        if solver.has_dead_ends and not solver.refusal(puzzle, state):
            solving = Solving(puzzle, solver, state)
            while solving.resume():
                if solving.has_backtracked:
                    return solver
                yield 0.0
    default = solvers[puzzle.default_solver]
    return solvers["shortest"] if default.has_dead_ends else default


def solution(puzzle: AnyPuzzle, solver: Solver, probe: Probe) -> Iterator[Move]:
    """Yield the moves without the dead ends: as they come if there are none, or else at the end."""
    if solver.plainly:
        solver.plainly(puzzle, probe)
    for step in () if solver.plainly else solver.begin(puzzle, probe):
        if step is Step.MOVE and not solver.has_dead_ends:
            yield probe.move
    yield from probe.answer if solver.has_dead_ends else ()
