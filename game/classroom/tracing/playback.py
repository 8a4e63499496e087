"""Moving through a student's recorded program: playing, stepping, and going to a call or a line."""

from game.classroom.tracing.faults import Fault
from game.classroom.tracing.replay import Replay, Stride
from game.clock import TICK
from game.play.playback import Speed
from game.puzzles.call_tree import Call, CallTime
from game.puzzles.trace import Trace

_SHORT = 400  # A run with more stops than this would be tedious at normal speed.
_SECONDS_A_LINE = 0.3
_SECONDS_AT_THE_START = 0.5  # The eye needs them to find the board as it begins.
_SLOW_DOWN = 2.5


class ProgramPlayback:
    def __init__(self, replay: Replay, move_seconds: float) -> None:
        self._move_seconds = move_seconds
        self._wait = _SECONDS_AT_THE_START
        self._is_stride_chosen = False
        self.paused = False
        self.step = 0
        self.use(replay, 0)
        is_short = replay.last_step <= _SHORT and replay.recording.functions
        has_moves = replay.count_stops(Stride.MOVE) > 0
        self.stride = Stride.LINE if is_short or not has_moves else Stride.MOVE
        self.speed = Speed.NORMAL if replay.count_stops(self.stride) <= _SHORT else Speed.FRAME

    def use(self, replay: Replay, step: int) -> None:
        self.replay = replay
        self.faults = replay.faults()
        self._traced: tuple[int, Trace] | None = None
        self.step = step

    @property
    def trace(self) -> Trace:
        if not self._traced or self._traced[0] != self.step:
            self._traced = self.step, self.replay.trace_at(self.step)
        return self._traced[1]

    @property
    def finished(self) -> bool:
        return self.step == self.replay.last_step

    @property
    def fault_here(self) -> Fault | None:
        return next((fault for fault in self.faults if fault.step == self.step), None)

    @property
    def playing(self) -> bool:
        return not (self.paused or self.finished)

    @property
    def pace(self) -> float:
        """The seconds to animate a move in, or 0 when moves come too fast to animate."""
        if self.speed is Speed.SLOW:
            return self._move_seconds * _SLOW_DOWN
        return self._move_seconds if self.speed is Speed.NORMAL or not self.playing else 0.0

    def describe(self, call: Call) -> str:
        return str(call)

    def tag(self, call: Call) -> str:
        """A call about some disks is marked with their number."""
        values = [argument.partition("=")[2] for argument in call.arguments]
        return str(len(self.replay.puzzle.visit_for(values).spots) or "")

    def go_to(self, step: int) -> None:
        self.paused = True
        self.step = max(0, min(step, self.replay.last_step))

    def go_to_first_fault(self) -> None:
        """A run that has none went wrong by how it ended."""
        self.go_to(self.faults[0].step if self.faults else self.replay.last_step)

    def seek_call(self, moment: CallTime) -> None:
        self.go_to(self.replay.step_of(self.replay.recording.first_events[moment.beats]))

    def toggle_pause(self) -> None:
        self.paused = self.playing
        if self.finished:
            self.step = 0

    def next_stride(self) -> None:
        strides = list(Stride)
        self.stride = strides[(strides.index(self.stride) + 1) % len(strides)]
        self._is_stride_chosen = True

    def _step_by_lines(self) -> None:
        """A long run plays by moves at first, but whoever steps wants to see the lines."""
        if not self._is_stride_chosen and self.replay.recording.functions:
            self.stride = Stride.LINE

    def step_forward(self) -> None:
        self.paused = True
        self._step_by_lines()
        self._advance()

    def step_back(self) -> None:
        self._step_by_lines()
        self.go_to(self.replay.before(self.step, self.stride))

    def _advance(self) -> None:
        """It stops at a fault, whatever the stride."""
        is_endless = self.speed is Speed.NO_DELAY and not self.paused
        stop = self.replay.last_step if is_endless else self.replay.after(self.step, self.stride)
        ahead = [fault.step for fault in self.faults if self.step < fault.step <= stop]
        self.step = min([stop, *ahead])
        self.paused |= bool(ahead) and not self.finished

    def tick(self) -> None:
        self._wait -= TICK

    def work(self) -> None:
        """Do one frame's share."""
        if self.playing and (self._wait <= 0 or not self.pace):
            moves = self.replay.moves_at(self.step)
            self._advance()
            is_a_move = self.stride is Stride.MOVE or self.replay.moves_at(self.step) > moves
            self._wait = (
                self.pace if is_a_move else self.pace / self._move_seconds * _SECONDS_A_LINE
            )
