"""A student's program beside the board: its code, its calls and what it prints, step by step."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.boards.views import board_for
from game.classroom.tracing.faults import Fault
from game.classroom.tracing.playback import ProgramPlayback
from game.classroom.verdicts import in_words
from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import CAPTION, RED, STRONG
from game.engine.page import GAP, Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action, Mark, Slider
from game.i18n import _, number
from game.play import links
from game.puzzles.rules import IllegalMove
from game.scenes import everywhere, opening, places, sharing
from game.scenes.program.cell_picker import CellPicker
from game.scenes.program.runs import Runs
from game.scenes.program.source import EditorSource, FileSource, Source
from game.scenes.program.views import ProgramViews
from game.scenes.screen import Context, Screen
from game.ui import bars, transport
from game.ui.bars import Message, bad_news, good_news
from game.ui.code import monospace, panel
from game.ui.dialogs import Notice, Task
from game.work import HasTime

_PRINTED_ROWS = 3
_STATUS_WIDTH = 620


class ProgramScene(Screen):
    focus = "pause"

    def __init__(self, context: Context, place: places.WatchProgram) -> None:
        super().__init__(context)
        self._place = place
        self.level = place.level
        self.depth = 1 if isinstance(place.back, places.Title) else 4
        self.board = board_for(self.level.puzzle, self.cabinet)
        self._editor = self.cabinet.host.editor
        self.source = self._source_for(place.path)
        self.runs = Runs(self.source, self.level.puzzle, self.board.move_seconds)
        self.views = ProgramViews(self.cabinet, self._run_to)
        self._is_editing = False  # On a small screen, the editor then has the whole stage.
        self._editor_place: FRect | None = None
        self._remark = ""  # Answers the latest click, until the step changes.
        self._shown: object = None
        self.runs.run()
        if self.level.description and isinstance(place.back, places.Title):
            self.open(Task(self.level))

    def _source_for(self, path: Path | None) -> Source:
        if not self._editor:
            assert path
            is_confined = self.cabinet.host.confines_programs()
            if not is_confined and opening.is_news(self, opening.NO_SANDBOX_TOPIC):
                self.context.toasts.add(". ".join((_("This is no sandbox"), _(opening.NO_SANDBOX))))
            return FileSource(self, path)
        source = EditorSource(self, self._editor, self.level)
        if path:
            source.open(path)
        return source

    @property
    def link(self) -> str:
        return links.address(links.ProgramLink(self.level))

    def program_place(self) -> places.WatchProgram:
        return self._place

    @property
    def playback(self) -> ProgramPlayback | None:
        return self.runs.playback

    @property
    def busy(self) -> bool:
        is_playing = bool(self.playback and self.playback.playing)
        return self.runs.is_running or is_playing or self.board.busy or self.views.busy

    @property
    def _is_stale(self) -> bool:
        return isinstance(self.source, EditorSource) and self.source.is_stale

    def tick(self) -> None:
        self.runs.tick()
        self.board.tick()

    def work(self, has_time: HasTime) -> None:
        self._hear_editor()
        self.runs.work(has_time)
        if playback := self.playback:
            if not (self.dialog or self._is_stale or self._is_editing or self.runs.is_outdated):
                playback.work()
            self._show(playback)
            self.views.chart(playback, lambda: False)

    def work_ahead(self, has_time: HasTime) -> None:
        self.runs.work(has_time)
        if self.playback:
            self.views.chart(self.playback, has_time)
        self._place_editor()

    def save(self) -> None:
        self.source.save()

    def leave(self) -> None:
        self.runs.stop()
        self._editor_place = None
        self._place_editor()

    def _hear_editor(self) -> None:
        if self._editor and (request := self._editor.take_request()) is not None:
            if request:
                self._run_to(request)
            else:
                self._run()

    def _place_editor(self) -> None:
        if not self._editor:
            return
        canvas = self.cabinet.canvas
        if self.dialog or not self._editor_place:
            self._editor.hide()
            return
        points = canvas.scale / canvas.density
        size = monospace.code_type(canvas).size * canvas.theme.text_scale * points
        listing = self.views.listing
        lines = (
            (0, 0)
            if self._is_stale or self.runs.is_outdated
            else (listing.current, listing.fault_line)
        )
        self._editor.show([each * points for each in self._editor_place], size, *lines)

    def _show(self, playback: ProgramPlayback) -> None:
        replay = playback.replay
        step = playback.step
        if self._shown != (replay, step):
            self._shown = replay, step
            self._remark = ""
            self.cabinet.dirty = True
            self.board.refusal = None
            self.board.show_replay(replay.state_at(step), replay.marks_at(step), playback.pace)
        self.views.show(playback)
        self.board.show_trace(playback.trace if playback.pace else None)
        if (bad := replay.verdict.fault) and self._fault_here() == next(iter(playback.faults), 0):
            try:
                self.level.puzzle.apply(replay.state_after_moves(step), bad.move)
            except IllegalMove as refusal:
                if str(refusal) == bad.reason and refusal.culprit is not None:
                    self.board.refuse(bad.move, refusal.culprit)

    def _fault_here(self) -> Fault | None:
        playback = self.playback
        here = [each for each in playback.faults if each.step == playback.step] if playback else []
        return here[0] if here else None

    def _run(self) -> None:
        self._is_editing = False
        self.runs.run()

    def _edit(self) -> None:
        assert self._editor
        self._is_editing = self._editor_place is None or self._is_editing
        self._editor.focus()

    def _run_to(self, line: int) -> None:
        if (playback := self.playback) and not self._is_stale:
            step = playback.replay.next_at(self.views.file, line, playback.step)
            if step is None:
                self._remark = _("Line {line} never runs.").format(line=line)
            else:
                playback.go_to(step)

    def _go_to_fault(self, fault: Fault) -> None:
        assert self.playback
        self._is_editing = False
        self.playback.go_to(fault.step)

    def _status(self) -> Message:
        """Return how the run has ended, in a few words."""
        playback = self.playback
        if self.runs.is_running or not playback:
            steps = self.runs.steps_so_far
            words = _("Running: {n} steps").format(n=number(steps)) if steps else _("Starting…")
            return Message(words, "clock")
        if playback.faults:
            return bad_news(playback.faults[0].title)
        return good_news(in_words(playback.replay.verdict, self.level.puzzle.par).split(". ")[0])

    def _message(self) -> Message | None:
        playback = self.playback
        if self._is_stale:
            return Message(_("The code has changed. Press Run to see what it does."), "pencil")
        if self.runs.is_outdated:
            return Message(_("Starting…"), "clock")
        if self._remark:
            return Message(self._remark)
        if fault := self._fault_here():
            return bad_news(fault.sentence)
        if playback and playback.finished and not (playback.faults or self.runs.is_running):
            return good_news(in_words(playback.replay.verdict, self.level.puzzle.par))
        return None

    def _advice(self) -> Message | None:
        if not (playback := self.playback):
            return None
        if not playback.replay.recording.functions:
            return Message(
                _("Only Python shows line by line. This is a replay of what it printed.")
            )
        recording = playback.replay.recording
        if recording.is_cut:
            words = _("It is too long to watch whole. After {n} steps, it went on untraced.")
            return Message(words.format(n=number(len(recording.kinds))))
        words = (
            _("Type in the code, or click a line’s number to run to it.")
            if self._editor
            else _("Click a line to run to it.")
        )
        chosen = playback.replay.cell_variables
        if names := chosen.names if chosen else ", ".join(playback.replay.board_names):
            words += " " + _("The board follows the program’s {variables}.").format(variables=names)
        return Message(words)

    def _choices(self) -> tuple[list[Action], list[Action]]:
        """Return the actions for the bar, and those behind More."""
        playback = self.playback
        run = Action("run", _("Run"), self._run, "restart", "R", chosen=self._is_stale)
        edit = Action("edit", _("Edit"), self._edit, "pencil", "E")
        choices = [run if self._editor_place else edit] if self._editor else []
        rare = [
            *([edit if self._editor_place else run] if self._editor else [run]),
            *self.source.actions(),
        ]
        if playback:
            stride = playback.next_stride
            use_speed = partial(setattr, playback, "speed")
            choices.append(
                Action("stride", _(playback.stride.value), stride, chord="B", purpose=_("Steps"))
            )
            choices.append(transport.speed_button(playback.speed, use_speed, self.open))
            if playback.replay.has_cells:
                pick = partial(self.open, CellPicker(playback.replay, self.runs.choose_cells))
                choices.append(
                    Action(
                        "cells",
                        _("Cells"),
                        pick,
                        chord="C",
                        note=_("Which variables hold the cell?"),
                    )
                )
        explain = partial(self.open, self._formats())
        rare.append(Action("formats", _("Input and output"), explain, "info", "I"))
        if self.level.description:
            rare.append(
                Action("task", _("The task"), partial(self.open, Task(self.level)), "story")
            )
        rare += sharing.share(self, links.ProgramLink(self.level), self.level.name)
        return choices, rare + everywhere.system(self)

    def _formats(self) -> Notice:
        puzzle = self.level.puzzle
        reads = _("It reads one level from standard input, as if it were typed.")
        paragraphs = " ".join((reads, _(puzzle.input_format))), _(puzzle.output_format)
        return Notice(_("Input and output"), *paragraphs)

    def _add_controls(self, page: Page) -> None:
        playback = self.playback
        moves = (
            (playback.step_back, playback.toggle_pause, playback.step_forward)
            if playback
            else (_nothing,) * 3
        )
        steps = transport.step_buttons(
            *moves,
            is_playing=bool(playback and playback.playing),
            can_step=bool(playback and not playback.finished),
        )
        choices, rare = self._choices()
        # Sideways on a phone, a wordy button would leave no room for the timeline.
        main = next((each.id for each in choices if each.icon or not page.canvas.is_short), "")
        rect = transport.add_bar(page, steps, choices, main, self.open, rare)
        if playback:
            self._add_timeline(page, rect, playback)

    def _add_timeline(self, page: Page, rect: FRect, playback: ProgramPlayback) -> None:
        last = playback.replay.last_step

        def nudge(direction: int) -> None:
            playback.go_to(playback.step + direction * max(1, last // 100))

        def set_share(share: float) -> None:
            playback.go_to(round(share * last))

        track = rect.inflate(-BUTTON_HEIGHT / 2, 0)
        slider = Slider("timeline", track, playback.step / max(1, last), set_share, nudge, last > 0)
        page.add(slider)
        for index, fault in reversed(list(enumerate(playback.faults))):
            go = partial(self._go_to_fault, fault)
            action = Action(f"fault-{index}", fault.title, go, chord="" if index else "F")
            page.add(Mark(slider.place_of(fault.step / last if last else 1), action, page.click))
            page.bind([action])
        transport.bind_ends(page, partial(playback.go_to, 0), partial(playback.go_to, last))

    def _add_stage(self, page: Page, stage: FRect) -> None:
        self._editor_place = None
        board, code = panel.beside_the_board(page, stage, stage.w)
        is_roomy = panel.has_room_for_both(code)
        self._is_editing &= not is_roomy
        if self._is_editing:
            page.panel(stage)
            self._editor_place = stage.inflate(-16, -20)
            return
        if self.playback and not (self._editor or self.playback.replay.recording.files):
            self.board.add_to(page, stage)  # An executable has no code to show.
            return
        space = Space(board)
        if is_roomy:
            _across, row = monospace.cell(page.canvas, monospace.small_type(page.canvas))
            printed = space.bottom(_PRINTED_ROWS * row + 54, GAP)
            page.panel(printed)
            inside = Space(printed.inflate(-40, -18))
            page.label(inside.top(34), _("Printed").upper(), CAPTION, page.theme.dim)
            self.views.add_printed(page, inside.rest)
        self.board.add_to(page, space.rest)
        self.views.add_to(page, code, with_printed=not is_roomy, is_full=self._editor is not None)
        if self._editor and is_roomy:
            self._editor_place = self.views.listing.rect.inflate(20, 12)

    def _add_status(self, page: Page, status: Message) -> None:
        width = min(page.canvas.measure(status.words, STRONG).x + 100, _STATUS_WIDTH)
        place = around((0, bars.top_height(page) / 2), width, BUTTON_HEIGHT)
        place.right = page.rect.right - bars.MARGIN
        if self.playback and status.colour == RED:
            go = partial(self._go_to_fault, self.playback.faults[0])
            page.card(place, Action("status", status.words, go))
        page.box(place, "", 18, status.colour or page.theme.edge)
        inside = Space(place.inflate(-36, -6))
        page.icon(inside.left(28, 12), status.icon, status.colour or page.theme.dim, 28)
        page.label(inside.rest, status.words, STRONG, status.colour, CENTRE, may_cut=True)

    def build(self, page: Page) -> None:
        self.set_in_place_of(page, self.level, self.board)
        stage, strip = bars.stage_and_strip(page, button_rows=2)
        message = self._message()
        if page.canvas.is_narrow and (self._is_editing or not message):
            stage = stage.union(strip)
            message = None
        self._add_stage(page, stage)
        self._add_controls(page)
        bars.show_message(
            page, strip, message or (None if page.canvas.is_compact else self._advice())
        )
        status = self._status()
        line = monospace.shortened(status.words, 60)
        if bars.has_room_for_line(page):
            line = monospace.shortened(self.level.name, 24)
            if not self._editor:
                line = _("{level} · It runs again when you save it.").format(level=line)
        bars.top_bar(
            page, self.to(self._place.back), monospace.shortened(self.source.name, 30), line
        )
        if bars.has_room_for_line(page):
            self._add_status(page, status)


def _nothing() -> None:
    """There is no run yet to step through."""
