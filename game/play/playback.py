"""Watching a solver: pause, speed, single steps, and jumping to any beat.

The solver runs twice. The *scout* hurries ahead, to learn the length and to write the history. The
*live* one is traced, and is what the screen shows. After a jump it has to begin again and count up,
so until it is there the screen shows the history.
"""

from collections import deque
from enum import Enum
from typing import Any, NamedTuple

from game.clock import TICK
from game.i18n import N_
from game.play.history import History
from game.play.solving import THE_END, Solving
from game.puzzles.call_tree import Call, CallTime
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.solver import Solver, Step
from game.puzzles.trace import Trace
from game.work import HasTime

SHORT = 100  # A solution of more moves would be tedious with each one animated.
_DEEP = 100_000  # Two stacks of more calls than this would take too much memory.
_PATIENCE = 2  # The screen waits so many frames for the live solver.
_BEATS_WITH_NO_DELAY = 500  # The history goes by at so many a frame.
_STEPS_KEPT = 200  # So many single steps can be taken back at once,
_MOST_KEPT_BYTES = 24 * 2**20  # unless their marks would take more than this.
_SLOW_DOWN = 2.5
_MINOR_SHARE = 0.3  # A wave or a trace step takes this share of a move's time.


class Speed(Enum):
    SLOW = N_("Slow")
    NORMAL = N_("Normal")
    FRAME = N_("1 move / frame")
    NO_DELAY = N_("No delay")


class _Goal(NamedTuple):
    """This is a beat, and so many trace steps past it or else the first line of a call."""

    beats: int
    traces: int = 0
    call: CallTime | None = None


class Playback:
    def __init__(self, puzzle: AnyPuzzle, solver: Solver, start: Any, move_seconds: float) -> None:
        self.puzzle = puzzle
        self.solver = solver
        self.start = start
        self.move_seconds = move_seconds  # At normal speed.
        # The scout runs ahead, to learn the length.
        self.whole = Solving(puzzle, solver, start, is_recorded=not solver.leaps)
        self._history = None if solver.leaps else History(self.whole)
        self._live = self.solving = self._begin()  # The screen shows `solving`.
        self._goal: _Goal | None = None  # The live solver has yet to get here.
        self._shows_goal = False  # The history stands in for it.
        self._frames_waited = 0
        # Pictures of single steps: those behind the screen, and those taken back.
        self._behind: deque[Solving] = deque()
        self._ahead: list[Solving] = []
        self._stepping: bool | None = None  # A single step is due. If True, it stops on traces.
        self._wait = 0.0
        self.paused = False
        self.shows_waves = True  # If not, they take no time.
        self.shows_traces = False  # If so, slow speed shows calls and returns as well as moves.
        if solver.has_dead_ends:
            self._scout(lambda: True, until=SHORT + 1)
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
        return self._goal.beats if self._goal else self.solving.beats

    @property
    def progress(self) -> float | None:
        """How far the live solver has got, if the player is waiting for it."""
        if self._goal and (not self._shows_goal or self._stepping):
            return min(1.0, self._live.beats / max(1, self._goal.beats))
        return None

    @property
    def playing(self) -> bool:
        return not self.paused and not self.solving.finished

    @property
    def _needs_live(self) -> bool:
        """The history has all but the lines between beats, and the tree."""
        if not (self._goal and self._history):
            return self._goal is not None
        is_exact = self._goal.traces or self._goal.call or self._stepping
        return (
            bool(is_exact)
            or not self._shows_goal
            or (self.shows_traces and self.trace.depth < _DEEP)
        )

    @property
    def busy(self) -> bool:
        return self.playing or self._stepping is not None or self._needs_live or self.length is None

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

    def seek(self, beats: int) -> None:
        self._forget_steps()
        self._aim_at(_Goal(max(0, min(beats, THE_END if self.length is None else self.length))))

    def seek_call(self, moment: CallTime) -> None:
        self.paused = True
        self._forget_steps()
        self._aim_at(_Goal(moment.beats, call=moment))

    def _aim_at(self, goal: _Goal) -> None:
        self._goal = goal
        self._shows_goal = False
        self._stepping = None

    def _forget_steps(self) -> None:
        """If steps have been taken back, the live solver is ahead of the screen."""
        if self._ahead:
            self._aim_at(_Goal(self.solving.beats, self.solving.traces))
        self._behind.clear()
        self._ahead.clear()

    def step_forward(self, tracing: bool) -> None:
        self.paused = True
        if self._ahead:
            self._behind.append(self.solving)
            self.solving = self._ahead.pop()
        elif not self.solving.finished and self._stepping is None and self.progress is None:
            if self._goal and not tracing:
                self._aim_at(_Goal(self._next_beat()))
            else:
                self._stepping = tracing

    def step_back(self) -> None:
        self.paused = True
        if self._behind and self._stepping is None:
            self._ahead.append(self.solving)
            self.solving = self._behind.pop()
        else:
            is_between_beats = self.solving.traces and not self._goal
            self.seek(self.position if is_between_beats else self.position - 1)

    def _next_beat(self) -> int:
        beat = self.position + 1
        while self._history and not self.shows_waves and self._history.is_wave(beat):
            beat += 1
        return min(beat, self.length or beat)

    def tick(self) -> None:
        if self.playing and self._wait > 0:
            self._wait -= TICK

    def work(self, has_time: HasTime) -> None:
        """Do one frame's share."""
        if self.playing:
            self._forget_steps()
        if self._goal and self._shows_goal and self.playing:
            self._play_history()
        if self._goal:
            self._seek(self._goal, has_time)
        elif self._stepping is not None:
            self._take_single_step(has_time)
        elif self.playing:
            self._play(has_time)

    def look_ahead(self, has_time: HasTime) -> None:
        if self._goal and self._shows_goal and self._needs_live:
            self._catch_up(self._goal, has_time)
        self._scout(has_time)

    def _scout(self, has_time: HasTime, until: int = THE_END) -> None:
        if self._history:
            self._history.record(has_time, until)
        else:
            self.whole.go_to(until, has_time)

    def _seek(self, goal: _Goal, has_time: HasTime) -> None:
        history = self._history
        is_in_history = history and not (goal.traces or goal.call)
        self._frames_waited += 1
        if history and is_in_history and not self._shows_goal and self._frames_waited > _PATIENCE:
            history.record(has_time, until=goal.beats + 1)
            if self.length is not None and goal.beats >= max(1, self.length):
                self._goal = _Goal(self.length)
                self.solving = self.whole
                self._shows_goal = True
            elif goal.beats < len(history):
                self.solving = history.at(goal.beats)
                self._shows_goal = True
        elif self._needs_live:
            self._catch_up(goal, has_time)

    def _catch_up(self, goal: _Goal, has_time: HasTime) -> None:
        is_at_end = 0 < goal.beats == self.length and not (goal.traces or goal.call)
        live = self._live
        is_past = (live.beats, live.traces) > (goal.beats, goal.traces) or live.finished
        if (is_past and not is_at_end) or (
            live is self.solving and goal.beats > live.beats + SHORT
        ):
            live = self._live = self._begin() if is_past else self._carry_on()
        is_there = live.go_to(goal.beats, has_time, goal.traces)
        if is_there and (not is_at_end or live.go_to(THE_END, has_time)):
            if goal.call:
                live.go_to_call(goal.call)
            self.solving = live
            self._goal = None
            self._frames_waited = 0
            self._wait = self._wait if self._shows_goal else self.pace

    def _carry_on(self) -> Solving:
        """The screen keeps a picture, so that it does not show the way to the goal."""
        self.solving = self._live.picture()
        return self._live

    def _play_history(self) -> None:
        if self.speed is Speed.NO_DELAY:
            self._aim_at(_Goal(self.position + _BEATS_WITH_NO_DELAY))
        elif self.speed is Speed.FRAME or self._wait <= 0:
            self._aim_at(_Goal(self._next_beat()))
            self._wait = self.pace

    def _take_single_step(self, has_time: HasTime) -> None:
        live = self._live
        if live is self.solving:  # A long step may take several frames.
            self._behind.append(live.picture())
            most = min(_STEPS_KEPT, _MOST_KEPT_BYTES // (1 + len(live.probe.marks or b"")))
            if len(self._behind) > most:
                self._behind.popleft()
            self.solving = self._behind[-1]
        live.probe.tracing = bool(self._stepping)
        if self._beat(has_time) is not Step.THINK:
            self._stepping = None
            self.solving = live
        live.probe.tracing = False

    def _play(self, has_time: HasTime) -> None:
        self.solving = self._live
        if self.speed is Speed.FRAME:
            # Where waves are watched, a large one may as well take a few frames.
            self._beat((lambda: False) if self.shows_waves else has_time)
        elif self.speed is Speed.NO_DELAY:
            while self._live.resume() and has_time():
                pass
        else:
            self._live.probe.tracing = self.shows_traces and self.speed is Speed.SLOW
            while self._wait <= 0 and (step := self._beat(has_time)) not in (None, Step.THINK):
                self._wait += self.pace * (_MINOR_SHARE if step in (Step.WAVE, Step.TRACE) else 1)
            self._live.probe.tracing = False
        if self._history and self.trace.depth > _DEEP:
            self._aim_at(_Goal(self._live.beats))
            self._frames_waited = _PATIENCE
            self.solving = self._live.picture()
            self._live = self._begin()

    def _beat(self, has_time: HasTime) -> Step | None:
        """Resume until there is something to show. THINK means that the time ran out first."""
        while True:
            step = self._live.resume()
            if not (step is Step.THINK or (step is Step.WAVE and not self.shows_waves)):
                return step
            if not has_time():
                return Step.THINK
