"""Watching a solver: pause, speed, single steps, and jumping to any point of its run."""

from enum import Enum
from typing import Any

from game.i18n import N_
from game.play.run import THE_END, Run
from game.puzzles.base import AnyPuzzle
from game.puzzles.solver import Kind, Solver
from game.work import HasTime

SHORT = 100  # moves; a longer solution would be tedious with each one animated
_SLOW_DOWN = 2.5
_MINOR_SHARE = 0.3  # of a move's time, for a wave or a trace step


class Speed(Enum):
    SLOW = N_("Slow")
    NORMAL = N_("Normal")
    FRAME = N_("1 move / frame")
    NO_DELAY = N_("No delay")


class Playback:
    def __init__(self, puzzle: AnyPuzzle, solver: Solver, start: Any, move_seconds: float) -> None:
        self.puzzle, self.solver, self.start = puzzle, solver, start
        self.move_seconds = move_seconds  # at normal speed
        self.run = self._new_run()  # the one on screen
        self.whole = self._new_run()  # hurries ahead, to tell the timeline its length
        self.paused = False
        self.shows_waves = True  # if not, they take no time
        self.shows_traces = False  # at slow speed, calls and returns as well as moves
        self._seeking: tuple[Run, int, int] | None = None
        self._single_steps: list[tuple[int, int]] = []  # where each began, for stepping back
        self._stepping: bool | None = None  # a single step is due; True if it stops on traces
        self._wait = 0.0
        if solver.has_dead_ends:
            self.whole.run_to(SHORT + 1, lambda: True)
            short = self.whole.finished
        else:
            short = (puzzle.distance(start) or THE_END) <= SHORT
        self.speed = Speed.NORMAL if short else Speed.FRAME

    def _new_run(self) -> Run:
        return Run(self.puzzle, self.solver, self.start)

    @property
    def length(self) -> int | None:
        return self.whole.ticks if self.whole.finished else None

    @property
    def position(self) -> int:
        """The tick on screen, or the one being sought."""
        return self._seeking[1] if self._seeking else self.run.ticks

    @property
    def progress(self) -> float | None:
        """How far a long jump has got."""
        return self._seeking[0].ticks / max(1, self._seeking[1]) if self._seeking else None

    @property
    def playing(self) -> bool:
        return not self.paused and not self.run.finished

    @property
    def busy(self) -> bool:
        due = self._seeking is not None or self._stepping is not None
        return self.playing or due or self.length is None

    @property
    def pace(self) -> float:
        """Seconds to animate a move in, or 0 when moves come too fast to animate."""
        if self.speed is Speed.SLOW:
            return self.move_seconds * _SLOW_DOWN
        return self.move_seconds if self.speed is Speed.NORMAL or not self.playing else 0.0

    def toggle_pause(self) -> None:
        self.paused = self.playing
        if self.run.finished:
            self.seek(0)

    def seek(self, ticks: int, traces: int = 0) -> None:
        self._single_steps.clear()
        self._go_to(max(0, min(ticks, THE_END if self.length is None else self.length)), traces)

    def _go_to(self, ticks: int, traces: int) -> None:
        # Going back needs a new run; the old one stays on screen until that has caught up.
        under_way = (self._seeking[0],) if self._seeking else ()
        usable = (
            run for run in (*under_way, self.run) if (run.ticks, run.traces) <= (ticks, traces)
        )
        run = next((run for run in usable if not run.finished), None) or self._new_run()
        self._seeking, self._stepping = (run, ticks, traces), None

    def step_forward(self, tracing: bool) -> None:
        self.paused = True
        if not self.run.finished and self._seeking is None and self._stepping is None:
            self._single_steps.append((self.run.ticks, self.run.traces))
            self._stepping = tracing

    def step_back(self) -> None:
        self.paused = True
        if self._single_steps:
            self._go_to(*self._single_steps.pop())
        else:
            self.seek(self.position - (not self.run.traces))

    def elapse(self, seconds: float) -> None:
        if self.playing and self._wait > 0:
            self._wait -= seconds

    def work(self, has_time: HasTime) -> None:
        """Do one frame's share."""
        if self._seeking:
            run, ticks, traces = self._seeking
            at_end = ticks == self.length and ticks > 0 and not traces
            if run.run_to(THE_END if at_end else ticks, has_time, traces):
                self.run, self._seeking, self._wait = run, None, self.pace
        elif self._stepping is not None:
            self.run.probe.tracing = self._stepping
            if self._tick(has_time) is not Kind.THINK:
                self._stepping = None
            self.run.probe.tracing = False
        elif self.playing:
            self._single_steps.clear()
            self._play(has_time)

    def look_ahead(self, has_time: HasTime) -> None:
        self.whole.run_to(THE_END, has_time)

    def _play(self, has_time: HasTime) -> None:
        if self.speed is Speed.FRAME:
            # Where waves are watched, a large one may as well take a few frames.
            self._tick((lambda: False) if self.shows_waves else has_time)
        elif self.speed is Speed.NO_DELAY:
            while self.run.resume() and has_time():
                pass
        else:
            self.run.probe.tracing = self.shows_traces and self.speed is Speed.SLOW
            while self._wait <= 0 and (kind := self._tick(has_time)) not in (None, Kind.THINK):
                self._wait += self.pace * (_MINOR_SHARE if kind in (Kind.WAVE, Kind.TRACE) else 1)
            self.run.probe.tracing = False

    def _tick(self, has_time: HasTime) -> Kind | None:
        """Resume until there is something to show. THINK means that the time ran out first."""
        while True:
            kind = self.run.resume()
            if kind is not Kind.THINK and (kind is not Kind.WAVE or self.shows_waves):
                return kind
            if not has_time():
                return Kind.THINK
