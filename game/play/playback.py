"""Watching a solver: pause, speed, single steps, and jumping to any beat."""

from enum import Enum
from typing import Any

from game.clock import TICK
from game.i18n import N_
from game.play import snapshots
from game.play.snapshots import Snapshots
from game.play.solving import THE_END, Solving
from game.puzzles.call_tree import Call, Moment
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.solver import Solver, Step
from game.puzzles.trace import Trace
from game.work import HasTime

SHORT = 100  # A solution of more moves would be tedious with each one animated.
_DEEP = 100_000  # Two stacks of more calls than this would take too much memory.
_FAR = 4000  # Beginning again and counting to more beats than this would be felt.
_SLOW_DOWN = 2.5
_MINOR_SHARE = 0.3  # A wave or a trace step takes this share of a move's time.


class Speed(Enum):
    SLOW = N_("Slow")
    NORMAL = N_("Normal")
    FRAME = N_("1 move / frame")
    NO_DELAY = N_("No delay")


class Playback:
    def __init__(self, puzzle: AnyPuzzle, solver: Solver, start: Any, move_seconds: float) -> None:
        self.puzzle = puzzle
        self.solver = solver
        self.start = start
        self.move_seconds = move_seconds  # This holds at normal speed.
        # The screen shows the live solver, or a snapshot of it.
        self._live = self.solving = self._begin()
        self._snapshots = Snapshots()
        self._behind = 0  # The screen is so many snapshots behind.
        self._is_thinking = False  # It is part of the way to its next beat.
        self._call: Moment | None = None  # This call is being sought.
        self.whole = Solving(puzzle, solver, start)  # This one hurries ahead, to learn the length.
        self.paused = False
        self.shows_waves = True  # If not, they take no time.
        self.shows_traces = False  # If so, slow speed shows calls and returns as well as moves.
        self._seeking: tuple[Solving, int, int] | None = None
        # Stepping back needs to know where each began.
        self._single_steps: list[tuple[int, int]] = []
        # It is None unless a single step is due, and True if that stops on traces.
        self._stepping: bool | None = None
        self._wait = 0.0
        if solver.has_dead_ends:
            self.whole.go_to(SHORT + 1, lambda: True)
            short = self.whole.finished
        else:
            short = (puzzle.distance(start) or THE_END) <= SHORT
        self.speed = Speed.NORMAL if short else Speed.FRAME

    def _begin(self) -> Solving:
        solving = Solving(self.puzzle, self.solver, self.start)
        solving.probe.is_watched = True
        return solving

    @property
    def trace(self) -> Trace:
        return self.solving.probe.trace

    def describe(self, call: Call) -> str:
        return self.solver.describe(self.puzzle, call)

    def tag(self, call: Call) -> str:
        return self.solver.tag(self.puzzle, call)

    @property
    def length(self) -> int | None:
        return self.whole.beats if self.whole.finished else None

    @property
    def position(self) -> int:
        """The beat on screen, or the one being sought."""
        return self._seeking[1] if self._seeking else self.solving.beats

    @property
    def progress(self) -> float | None:
        """How far a long jump has got."""
        return self._seeking[0].beats / max(1, self._seeking[1]) if self._seeking else None

    @property
    def _is_deep(self) -> bool:
        return self._live.probe.trace.depth > _DEEP

    @property
    def playing(self) -> bool:
        return not self.paused and not self.solving.finished

    @property
    def busy(self) -> bool:
        due = self._seeking is not None or self._stepping is not None
        return self.playing or due or (self.length is None and not self._is_deep)

    @property
    def pace(self) -> float:
        """The seconds to animate a move in, or 0 when moves come too fast to animate."""
        if self.speed is Speed.SLOW:
            return self.move_seconds * _SLOW_DOWN
        return self.move_seconds if self.speed is Speed.NORMAL or not self.playing else 0.0

    def toggle_pause(self) -> None:
        self.paused = self.playing
        if self.solving.finished:
            self.seek(0)
        elif self.paused and self.speed is Speed.NO_DELAY and self._is_far(self.position):
            # Go on a moment more, to have steps to go back by.
            self.seek(self.position + snapshots.MOST)

    def seek(self, beats: int, traces: int = 0) -> None:
        self._single_steps.clear()
        self._go_to(max(0, min(beats, THE_END if self.length is None else self.length)), traces)

    def seek_call(self, moment: Moment) -> None:
        self.paused = True
        self.seek(moment.beats)
        self._call = moment

    def _go_to(self, beats: int, traces: int) -> None:
        # Going back means beginning again; the screen waits until that has caught up.
        under_way = (self._seeking[0],) if self._seeking else ()
        usable = (
            each
            for each in (*under_way, self._live)
            if (each.beats, each.traces) <= (beats, traces)
        )
        solving = next((each for each in usable if not each.finished), None) or self._begin()
        if solving is not self._live and self._is_deep:  # There is no room for two such stacks.
            self._snapshots.add(self._live)
            self.solving = self.solving if self._behind else self._snapshots[-1]
            self._live = solving
        if solving not in under_way or beats - solving.beats > snapshots.MOST:
            self._snapshots.clear()
        self._seeking = (solving, beats, traces)
        self._stepping = None
        self._call = None
        self._behind = 0
        self._is_thinking = False

    def step_forward(self, tracing: bool) -> None:
        self.paused = True
        if not self.solving.finished and self._seeking is None and self._stepping is None:
            self._single_steps.append((self.solving.beats, self.solving.traces))
            self._stepping = tracing

    def step_back(self) -> None:
        self.paused = True
        if self._behind < len(self._snapshots) and not self._seeking:
            self._look_back(1)
            del self._single_steps[-1:]
        elif self._single_steps:
            self._go_to(*self._single_steps.pop())
        else:
            self.seek(self.position if self.solving.traces else self.position - 1)

    def _look_back(self, further: int) -> None:
        self._behind += further
        self.solving = self._snapshots[-self._behind] if self._behind else self._live

    def _is_far(self, beats: int) -> bool:
        return beats > _FAR and not self.solver.leaps

    def _remember(self, solving: Solving) -> None:
        """Before a step that will be seen."""
        if self._is_far(solving.beats) and not solving.finished:
            self._snapshots.add(solving)

    def tick(self) -> None:
        if self.playing and self._wait > 0:
            self._wait -= TICK

    def work(self, has_time: HasTime) -> None:
        """Do one frame's share."""
        if self._seeking:
            self._seek(*self._seeking, has_time)
        elif self._stepping is not None:
            self._live.probe.tracing = self._stepping
            if self._beat(has_time) is not Step.THINK:
                self._stepping = None
            self._live.probe.tracing = False
        elif self.playing:
            self._single_steps.clear()
            self._play(has_time)

    def _seek(self, solving: Solving, beats: int, traces: int, has_time: HasTime) -> None:
        """The last beats are taken one by one, for their snapshots."""
        in_one_go = beats - snapshots.MOST if self._is_far(beats) else beats
        if not solving.go_to(in_one_go, has_time):
            return
        while self._is_far(beats) and solving.beats < beats and not solving.finished:
            if not self._is_thinking:
                self._remember(solving)
            self._is_thinking = not solving.go_to(solving.beats + 1, has_time)
            if self._is_thinking or (solving.beats < beats and not has_time()):
                return
        at_end = beats == self.length and beats > 0 and not traces and not self._call
        if solving.go_to(THE_END if at_end else beats, has_time, traces):
            if self._call:
                solving.go_to_call(self._call)
            self._live = self.solving = solving
            self._seeking = None
            self._wait = self.pace

    def look_ahead(self, has_time: HasTime) -> None:
        if self.solving.finished:
            self.whole = self.solving
        elif not self._is_deep:
            self.whole.go_to(THE_END, has_time)
        elif self.whole.probe.stack:
            self.whole = Solving(self.puzzle, self.solver, self.start)

    def _play(self, has_time: HasTime) -> None:
        if self.speed is Speed.FRAME:
            # Where waves are watched, a large one may as well take a few frames.
            self._beat((lambda: False) if self.shows_waves else has_time)
        elif self.speed is Speed.NO_DELAY:
            self._look_back(-self._behind)
            self._snapshots.clear()
            while self._live.resume() and has_time():
                pass
        else:
            self._live.probe.tracing = self.shows_traces and self.speed is Speed.SLOW
            while self._wait <= 0 and (step := self._beat(has_time)) not in (None, Step.THINK):
                self._wait += self.pace * (_MINOR_SHARE if step in (Step.WAVE, Step.TRACE) else 1)
            self._live.probe.tracing = False

    def _beat(self, has_time: HasTime) -> Step | None:
        """Resume until there is something to show. THINK means that the time ran out first."""
        if self._behind:
            self._look_back(-1)
            return Step.MOVE
        if not self._is_thinking:
            self._remember(self._live)
        while True:
            step = self._live.resume()
            self._is_thinking = step is Step.THINK or (step is Step.WAVE and not self.shows_waves)
            if not self._is_thinking:
                return step
            if not has_time():
                return Step.THINK
