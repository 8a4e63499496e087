"""What happens after Check: results come in, and the level that tells most plays on the board."""

from game.classroom.computer import Computer
from game.classroom.marking.assignment import Assignment
from game.classroom.tracing.playback import ProgramPlayback
from game.classroom.tracing.replay import Stride
from game.clock import Timer
from game.formats.ready_tasks import EXERCISES
from game.play.playback import Speed
from game.saves.saved import Progress
from game.scenes.course import writing
from game.scenes.course.checking import Check
from game.scenes.course.gap_listing import GapListing
from game.scenes.course.tiles import LevelTiles
from game.scenes.course.writing import GapSource
from game.scenes.program.kept import KeptSource
from game.scenes.program.watching import ProgramScreen
from game.scenes.screen import Context
from game.work import HasTime

_LONGEST_WAY_TO_A_FAULT = 4  # After so many seconds, the playback skips the rest of it.
_MOST_STOPS_AT_NORMAL_SPEED = 150


class CheckedScreen(ProgramScreen):
    source: KeptSource
    focus = "check"
    focus_after_a_pass = "next"

    def __init__(self, context: Context, computer: Computer, task: Assignment) -> None:
        super().__init__(context, computer)
        self.task = task
        self._levels = [level for _name, level in task.levels]
        self.tiles = LevelTiles(self.cabinet, self._levels, self._choose_level)
        self.check: Check | None = None
        # The index of the level on the board. An exercise's first is too small to show its point.
        self.shown = len(self._levels) // 2 if task.name in EXERCISES else 0
        self._chosen: int | None = None  # The student has pressed this level's tile.
        self.awaits_a_level = False  # Check has yet to find the level to show.
        self._opening: ProgramPlayback | None = None  # This one has been set going.
        self._patience = Timer()  # It runs while a playback makes its way to a fault.
        self._is_celebration_due = False
        self.use_source(writing.first_source(self, task))

    def use_source(self, source: KeptSource) -> None:
        self.source = source
        self.gap_listing = (
            GapListing(self.cabinet, source.gaps) if isinstance(source, GapSource) else None
        )
        self.set_up(self._levels[self.shown])

    def run(self) -> None:
        self.stop()
        self.is_editing = False
        self.awaits_a_level = True
        self.set_up(self.level)
        self.check = Check(self.computer, self.task, self.source.name, self.source.take_text())
        self.tiles.show(self.check.results)

    def stop(self) -> None:
        self.runs.stop()
        if self.check and self.is_checking:
            self.check.job.cancel()
            self.check = None
            self.tiles.show(())

    def leave(self) -> None:
        self.stop()
        super().leave()

    @property
    def is_checking(self) -> bool:
        return self.check is not None and not self.check.job.done

    @property
    def is_running(self) -> bool:
        return super().is_running or self.is_checking

    @property
    def is_passed(self) -> bool:
        return self.check is not None and self.check.is_passed and not self.is_stale

    @property
    def busy(self) -> bool:
        is_moving = self.gap_listing is not None and self.gap_listing.busy
        return super().busy or self.is_checking or self.tiles.busy or is_moving

    def _go_on_checking(self, has_time: HasTime) -> None:
        if not (self.check and self.is_checking):
            return
        if self.check.job.advance(has_time):
            self.cabinet.dirty = True
            if self.check.is_passed:
                self._note_the_pass()
        if self.awaits_a_level and (index := self.check.level_to_show(self._chosen)) is not None:
            self._chosen = None
            self._watch(index)

    def _note_the_pass(self) -> None:
        self._is_celebration_due = True
        self.focus = self.focus_after_a_pass
        if self.task.name in EXERCISES:
            self.profile.add(Progress({}, [], exercises=[self.task.name]))

    def _choose_level(self, index: int) -> None:
        if self.check and not self.is_stale:
            self._watch(index)
            self._chosen = index
        else:
            self.stop()
            self._show_level(index)

    def _show_level(self, index: int) -> None:
        self.runs.stop()
        self.shown = index
        self.set_up(self._levels[index])

    def _watch(self, index: int) -> None:
        self.awaits_a_level = False
        self._show_level(index)
        self.runs.run()

    def _set_going(self, playback: ProgramPlayback) -> None:
        """After Check, a run plays until it goes wrong. A cross leads straight to that moment."""
        self._opening = playback
        stops = playback.replay.count_stops(Stride.MOVE)
        playback.stride = Stride.MOVE
        playback.speed = Speed.NORMAL if stops <= _MOST_STOPS_AT_NORMAL_SPEED else Speed.FRAME
        if (self._chosen is not None and self._has_failed) or not stops:
            playback.go_to_first_fault()
        elif self._has_failed:
            self._patience.start(_LONGEST_WAY_TO_A_FAULT)

    @property
    def _has_failed(self) -> bool:
        """Whether the level on the board has."""
        result = self.check.results[self.shown] if self.check else None
        return result is not None and not result.passed

    def tick(self) -> None:
        super().tick()
        self.tiles.tick()
        if self.gap_listing:
            self.gap_listing.tick()
        playback = self.playback
        if not (playback and playback.playing):
            self._patience.stop()
        elif self._patience.tick():
            playback.go_to_first_fault()
        if self._is_celebration_due and self.is_passed and playback and playback.finished:
            self._is_celebration_due = False
            self.board.celebrate()

    def work(self, has_time: HasTime) -> None:
        self._go_on_checking(has_time)
        playback = self.playback
        if playback and playback is not self._opening and not self.runs.is_running:
            self._set_going(playback)
        super().work(has_time)
        if self.gap_listing:
            self._light_the_lines(self.gap_listing)

    def _light_the_lines(self, listing: GapListing) -> None:
        listing.running = self.views.listing.current
        listing.faulty = self.views.listing.fault_line
        listing.to_blame = None
        if (playback := self.playback) and playback.fault_here and not self.is_stale:
            lines = playback.replay.lines_under_way(playback.step)
            listing.to_blame = listing.gaps.commonest_gap(lines) if listing.faulty else None

    def work_ahead(self, has_time: HasTime) -> None:
        self._go_on_checking(has_time)
        super().work_ahead(has_time)
