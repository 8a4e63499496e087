"""What every screen with a student's program has: its board, its run, and the controls to step."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.boards.narration.asking import offer_the_position
from game.boards.views import board_for
from game.classroom.computer import Computer
from game.classroom.tracing.faults import Fault
from game.classroom.tracing.playback import ProgramPlayback
from game.clock import Timer
from game.engine.host import Lights
from game.engine.page import Page
from game.engine.widgets import BUTTON_HEIGHT, Action, Mark, Slider
from game.formats.level import Level
from game.i18n import _
from game.puzzles.rules import IllegalMove
from game.scenes.program.cell_picker import CellPicker
from game.scenes.program.kept import EditorSource, KeptSource
from game.scenes.program.runs import Runs
from game.scenes.program.source import Source
from game.scenes.program.views import ProgramViews
from game.scenes.screen import Context, Screen
from game.ui import transport
from game.ui.code import monospace
from game.ui.code.panel import CodePanel, ShownCode, has_room_for_both
from game.ui.dialogs import Notice
from game.work import HasTime

_LOOK_EVERY = 0.1  # seconds


class ProgramScreen(Screen):
    source: Source

    def __init__(self, context: Context, computer: Computer) -> None:
        super().__init__(context)
        self.computer = computer
        self.is_editing = False  # On a small screen, the code then has the whole stage.
        self.editor_place: FRect | None = None
        self.remark = ""  # Answers the latest click, until the step changes.
        self._panel = CodePanel(is_adjustable=True)
        self._shown: object = None
        self._looking = Timer(_LOOK_EVERY)

    def run(self) -> None:
        """The student has asked for it, or has saved their file."""
        raise NotImplementedError

    def set_up(self, level: Level) -> None:
        """Show a level at its start, with no run yet."""
        self.level = level
        self.board = board_for(level.puzzle, self.cabinet)
        self.runs = Runs(self.computer, self.source, level.puzzle, self.board.move_seconds)
        self.views = ProgramViews(self.cabinet, self._run_to, self._panel)

    @property
    def playback(self) -> ProgramPlayback | None:
        return self.runs.playback

    @property
    def busy(self) -> bool:
        is_playing = bool(self.playback and self.playback.playing and not self.is_held)
        return self.runs.is_running or is_playing or self.board.busy or self.views.busy

    @property
    def is_stale(self) -> bool:
        return self.source.unrun_text is not None

    @property
    def is_held(self) -> bool:
        return bool(self.dialog or self.is_stale or self.is_editing or self.runs.is_outdated)

    def tick(self) -> None:
        self.runs.tick()
        self.board.tick()
        if self._looking.tick():
            self._looking.start(_LOOK_EVERY)
            self.source.catch_up()
            if self.source.wants_to_run():
                self.run()

    def work(self, has_time: HasTime) -> None:
        self._hear_editor()
        self.runs.work(has_time)
        if playback := self.playback:
            if not self.is_held:
                playback.work()
            self._show(playback)
            self.views.chart(playback, lambda: False)
        if (text := self.listed_text()) is not None:
            self.views.show_text(text)

    def listed_text(self) -> str | None:
        """Return the text to list, if it is not that of the run on screen."""
        source = self.source
        is_behind = self.is_stale or self.runs.is_outdated or not self.playback
        return source.text() if is_behind and isinstance(source, KeptSource) else None

    def work_ahead(self, has_time: HasTime) -> None:
        self.runs.work(has_time)
        if self.playback:
            self.views.chart(self.playback, has_time)
        self._place_editor()

    def save(self) -> None:
        self.source.save()

    def leave(self) -> None:
        self.runs.stop()
        self.editor_place = None
        self._place_editor()

    def _hear_editor(self) -> None:
        source = self.source
        if isinstance(source, EditorSource):
            match source.editor.take_request():
                case "run":
                    self.run()
                case "save":
                    source.download()
                case int(line):
                    self._run_to(line)

    def _place_editor(self) -> None:
        if not (editor := self.cabinet.host.editor):
            return
        canvas = self.cabinet.canvas
        if self.dialog or not self.editor_place:
            editor.hide()
            return
        points = canvas.scale / canvas.density
        size = monospace.small_type(canvas).size * canvas.theme.text_scale * points
        listing = self.views.listing
        lights = Lights(listing.current, listing.fault_line, listing.is_playing)
        editor.show([each * points for each in self.editor_place], size, lights)

    def _show(self, playback: ProgramPlayback) -> None:
        replay = playback.replay
        step = playback.step
        if self._shown != (replay, step):
            self._shown = replay, step
            self.remark = ""
            self.cabinet.dirty = True
            self.board.refusal = None
            self.board.variables = replay.variables_at(step)
            self.board.show_replay(replay.state_at(step), replay.marks_at(step), playback.pace)
        self.views.show(playback)
        self.board.show_trace(playback.trace if playback.pace else None)
        if (bad := replay.verdict.fault) and playback.fault_here == next(iter(playback.faults), 0):
            try:
                self.level.puzzle.apply(replay.state_after_moves(step), bad.move)
            except IllegalMove as refusal:
                if str(refusal) == bad.reason and refusal.culprit is not None:
                    self.board.refuse(bad.move, refusal.culprit)

    def edit(self) -> None:
        assert isinstance(self.source, EditorSource)
        self.is_editing = self.editor_place is None or self.is_editing
        self.source.editor.focus()

    def _run_to(self, line: int) -> None:
        if (playback := self.playback) and not self.is_stale:
            step = playback.replay.next_at(self.views.file, line, playback.step)
            if step is None:
                self.remark = _("Line {line} never runs.").format(line=line)
            else:
                playback.go_to(step)

    def go_to_fault(self, fault: Fault) -> None:
        assert self.playback
        self.is_editing = False
        self.playback.go_to(fault.step)

    def ways_to_watch(self) -> list[Action]:
        if not (playback := self.playback):
            return []
        stride = _(playback.stride.value)
        actions = [
            Action("stride", stride, playback.next_stride, chord="B", purpose=_("Steps")),
            transport.speed_button(playback.speed, partial(setattr, playback, "speed"), self.open),
        ]
        if playback.replay.has_cells:
            pick = partial(self.open, CellPicker(playback.replay, self.runs.choose_cells))
            note = _("Which variables hold the cell?")
            actions.append(Action("cells", _("Cells"), pick, chord="C", note=note))
        return actions

    def explain_formats(self) -> Action:
        puzzle = self.level.puzzle
        reads = _("It reads one level from standard input, as if it were typed.")
        paragraphs = " ".join((reads, _(puzzle.input_format))), _(puzzle.output_format)
        explain = partial(self.open, Notice(_("Input and output"), *paragraphs))
        return Action("formats", _("Input and output"), explain, "info", "I")

    def add_controls(
        self, page: Page, choices: list[Action], main: str, rare: list[Action]
    ) -> None:
        playback = self.playback
        moves = (
            (playback.step_back, playback.toggle_pause, playback.step_forward)
            if playback and not self.is_stale
            else (self._run_unless_running,) * 3
        )
        steps = transport.step_buttons(
            *moves,
            is_playing=bool(playback and playback.playing),
            can_step=not (playback and playback.finished),
        )
        if has_a_way_on := any(each.primary for each in choices):
            steps = [replace(each, primary=False) for each in steps]
        offer_the_position(page, self.board)
        rect = transport.add_bar(
            page, steps, choices, main, self.open, rare, has_words=has_a_way_on
        )
        if playback:
            self._add_timeline(page, rect, playback)

    def _add_timeline(self, page: Page, rect: FRect, playback: ProgramPlayback) -> None:
        last = playback.replay.last_step

        def nudge(direction: int) -> None:
            playback.go_to(playback.step + direction * max(1, last // 100))

        def set_share(share: float) -> None:
            playback.go_to(round(share * last))

        track = rect.inflate(-BUTTON_HEIGHT / 2, 0)
        slider = Slider(
            "timeline",
            track,
            playback.step / max(1, last),
            set_share,
            nudge,
            last > 0,
            _("Timeline"),
        )
        page.add(slider)
        for index, fault in reversed(list(enumerate(playback.faults))):
            go = partial(self.go_to_fault, fault)
            action = Action(f"fault-{index}", fault.title, go, chord="" if index else "F")
            page.add(Mark(slider.place_of(fault.step / last if last else 1), action, page.click))
            page.bind([action])
        transport.bind_ends(page, partial(playback.go_to, 0), partial(playback.go_to, last))

    def add_code(
        self, page: Page, rect: FRect, in_place_of_listing: ShownCode | None = None
    ) -> None:
        has_editor = isinstance(self.source, EditorSource)
        self.views.add_to(
            page, rect, has_editor=has_editor, in_place_of_listing=in_place_of_listing
        )
        if has_editor and has_room_for_both(rect):
            self.editor_place = self.views.listing.rect.inflate(20, 12)
            self.views.listing.edit = self.edit

    def add_editor_alone(self, page: Page, stage: FRect) -> None:
        page.panel(stage)
        self.editor_place = stage.inflate(-16, -20)

    def _run_unless_running(self) -> None:
        """There is no run yet to step through."""
        if not self.is_running:
            self.run()

    @property
    def is_running(self) -> bool:
        return self.runs.is_running
