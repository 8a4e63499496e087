"""Running a watched program between frames, and again whenever it changes."""

from contextlib import closing

from game import system
from game.classroom.computer import Computer
from game.classroom.tracing import child
from game.classroom.tracing.cells import CellVariables
from game.classroom.tracing.playback import ProgramPlayback
from game.classroom.tracing.recording import Recording
from game.classroom.tracing.replay import Replay, replaying
from game.clock import Timer
from game.puzzles.puzzle import AnyPuzzle
from game.scenes.program.source import Source
from game.work import WAITING, HasTime, Work

_PATIENCE = 0.8  # A run that takes more seconds is shown as far as it has got.
# The trace's tables leave holes in memory as they grow. These are freed every so many steps.
_TIDY_EVERY = 100_000


class Runs:
    def __init__(
        self, computer: Computer, source: Source, puzzle: AnyPuzzle, move_seconds: float
    ) -> None:
        self._computer = computer
        self._source = source
        self._puzzle = puzzle
        self._move_seconds = move_seconds
        self.playback: ProgramPlayback | None = None
        self.is_outdated = False  # What is on screen is from before the latest change.
        self.steps_so_far = 0
        self._step_given = 0  # The student has not moved since, if the playback is still at this.
        self._chosen: CellVariables | None = None
        self._work: Work[None] | None = None
        self._place: tuple[Replay, int] | None = None  # It is kept over a run that never began.
        self._patience = Timer()

    @property
    def is_running(self) -> bool:
        return self._work is not None

    def run(self) -> None:
        playback = self.playback
        if playback and playback.replay.last_step and (playback.finished or playback.fault_here):
            self._place = None  # To stay at the end would look as if nothing had run.
        elif playback and playback.replay.last_step and not (self._place and self._work):
            self._place = playback.replay, playback.step
        self.is_outdated = playback is not None
        self._begin(self._running())

    def choose_cells(self, chosen: CellVariables) -> None:
        self._chosen = chosen
        if self.playback and not self._work:
            self._begin(self._showing(self.playback.replay.recording))

    def _begin(self, work: Work[None]) -> None:
        self.stop()
        self._work = work

    def stop(self) -> None:
        if self._work:
            self._work.close()
            self._work = None

    def tick(self) -> None:
        self._patience.tick()
        if self.playback:
            self.playback.tick()

    def work(self, has_time: HasTime) -> None:
        while self._work:
            progress = next(self._work, None)
            if progress is None:
                self._work = None
            if progress == WAITING or not has_time():
                break

    def _running(self) -> Work[None]:
        recording = Recording()
        self.steps_so_far = 0
        # It is shown when it gets long, and again when the trace is full.
        shown: bool | None = None
        level = f"{self._puzzle.as_text()}\n"
        with (
            self._source.as_file() as path,
            closing(child.record(self._computer, path, level)) as pieces,
        ):
            for piece in pieces:
                recording.add(piece)
                if recording.ending:
                    break
                if not self.steps_so_far:
                    self._patience.start(_PATIENCE)
                if len(recording.kinds) // _TIDY_EVERY > self.steps_so_far // _TIDY_EVERY:
                    system.hand_back_memory()
                self.steps_so_far = len(recording.kinds) + recording.steps_counted
                if self.steps_so_far and not self._patience and shown != recording.is_cut:
                    shown = recording.is_cut
                    yield from self._showing(recording)
                yield 0.0 if piece else WAITING
        self._source.watch([file.path for file in recording.files])
        yield from self._showing(recording)

    def _showing(self, recording: Recording) -> Work[None]:
        names = {function.name for function in recording.functions}
        is_usable = self._chosen and self._chosen.function in {"", *names}
        replay = yield from replaying(self._puzzle, recording, self._chosen if is_usable else None)
        playback = self.playback
        self.is_outdated = False
        is_same_run = playback is not None and playback.replay.recording is recording
        if playback and is_same_run and (playback.step != self._step_given or not self._place):
            step = playback.step
        else:
            step = replay.like(*self._place) if self._place else 0
        if playback and (self._place or is_same_run):
            playback.use(replay, min(step, replay.last_step))
        else:
            playback = self.playback = ProgramPlayback(replay, self._move_seconds)
        self._step_given = playback.step
        if recording.ending and replay.last_step:
            self._place = None
