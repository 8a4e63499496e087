"""A student's program on one level: its code, its calls and what it prints, step by step."""

from functools import partial

from pygame import FRect

from game.classroom import sources, starters
from game.classroom.computer import Computer
from game.classroom.verdicts import in_words
from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import RED, STRONG
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats import catalog
from game.formats.level import Level
from game.i18n import _, number
from game.play import links
from game.saves.programs import Subject
from game.scenes import everywhere, opening, places, sharing
from game.scenes.program.kept import EditorSource
from game.scenes.program.source import FileSource, HandedInSource, Source
from game.scenes.program.watching import ProgramScreen
from game.scenes.screen import Context
from game.ui import bars
from game.ui.bars import Message, bad_news, good_news
from game.ui.code import monospace, panel
from game.ui.dialogs import Task
from game.work import HasTime

_STATUS_WIDTH = 620


class ProgramScene(ProgramScreen):
    focus = "pause"

    def __init__(self, context: Context, computer: Computer, place: places.WatchProgram) -> None:
        super().__init__(context, computer)
        self._place = place
        self.depth = 1 if isinstance(place.back, places.Title) else 4
        self.source = self._source_for(place)
        self._has_editor = isinstance(self.source, EditorSource)
        self._seeks_the_fault = bool(place.student)
        self.set_up(self._first_level())
        self.runs.run()
        if place.level.description and isinstance(place.back, places.Title):
            self.open(Task(place.level))

    def _source_for(self, place: places.WatchProgram) -> Source:
        editor = self.cabinet.host.editor
        if place.path and place.student:
            return HandedInSource(place.student, place.path)
        if not editor:
            assert place.path
            if not self.computer.is_confined and opening.is_news(self, opening.NO_SANDBOX_TOPIC):
                self.context.toasts.add(". ".join((_("This is no sandbox"), _(opening.NO_SANDBOX))))
            return FileSource(self, place.path)
        self.profile.adopt_old_programs()
        puzzle = place.level.puzzle.name
        subject = Subject.of(place.level)
        source = EditorSource(self, subject, f"{puzzle}.py", starters.working(puzzle), editor)
        others = self.profile.programs.others_like(subject)
        if others and not self.profile.programs.versions(subject):
            source.begin(others[0].versions[0].text)
            words = _("This is your latest program. What you change is kept for this level alone.")
            self.context.toasts.add(words)
        if place.path:
            source.open(place.path)
        return source

    def _first_level(self) -> Level:
        """The starter makes thousands of moves on a large board, and nobody could follow those."""
        level = self._place.level
        puzzle = level.puzzle
        path = self._place.path
        text = self.source.unrun_text or (path and path.is_file() and sources.read(path))
        if not (puzzle.small_level and text == starters.working(puzzle.name)):
            return level
        small = catalog.from_id_or_code(puzzle.small_level)
        is_large = (puzzle.par or 0) > 2 * (small.puzzle.par or 0)
        return small if is_large and not self._place.student else level

    def _leave_the_small_level(self) -> None:
        self.runs.stop()
        self.set_up(self._place.level)
        self.run()

    @property
    def link(self) -> str:
        return "" if self._place.student else links.address(links.ProgramLink(self._place.level))

    def program_place(self) -> places.WatchProgram | None:
        return None if self._place.student else self._place

    def run(self) -> None:
        self.is_editing = False
        self.runs.run()

    def work(self, has_time: HasTime) -> None:
        if self._seeks_the_fault and (playback := self.playback) and not self.runs.is_running:
            self._seeks_the_fault = False
            playback.go_to_first_fault()
        super().work(has_time)

    def _status(self) -> Message:
        """Return how the run has ended, in a few words."""
        playback = self.playback
        if self.is_stale and playback:
            return Message(_("Not run yet"), "pencil")
        if self.runs.is_running or not playback:
            steps = self.runs.steps_so_far
            words = _("Running: {n} steps").format(n=number(steps)) if steps else _("Starting…")
            return Message(words, "clock")
        if playback.faults:
            return bad_news(playback.faults[0].title)
        return good_news(in_words(playback.replay.verdict, self.level.puzzle.par).split(". ")[0])

    def _message(self) -> Message | None:
        playback = self.playback
        if self.is_stale and playback:
            return Message(_("The code has changed. Press Run to see what it does."), "pencil")
        if self.runs.is_outdated:
            return Message(_("Starting…"), "clock")
        if self.remark:
            return Message(self.remark)
        fault = playback.fault_here if playback else None
        if self._place.cause and (fault or (playback and playback.finished)):
            return bad_news(fault.sentence if fault and fault.needs_a_trace else self._place.cause)
        if fault:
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
        if self.level is not self._place.level:
            return Message(
                _("This board is small enough to follow. The full board is one press away.")
            )
        recording = playback.replay.recording
        if recording.is_cut:
            words = _("It is too long to watch whole. After {n} steps, it went on untraced.")
            return Message(words.format(n=number(len(recording.kinds))))
        words = (
            _("Type in the code, or click a line’s number to run to it.")
            if self._has_editor
            else _("Click a line to run to it.")
        )
        chosen = playback.replay.cell_variables
        if names := chosen.names if chosen else ", ".join(playback.replay.board_names):
            words += " " + _("The board follows the program’s {variables}.").format(variables=names)
        return Message(words)

    def _choices(self) -> tuple[list[Action], list[Action]]:
        """Return the actions for the bar, and those behind More."""
        run = Action("run", _("Run"), self.run, "restart", "R", chosen=self.is_stale)
        edit = Action("edit", _("Edit"), self.edit, "pencil", "E")
        choices = [run if self.editor_place else edit] if self._has_editor else []
        rare = [edit if self._has_editor and self.editor_place else run, *self.source.actions()]
        choices += self.ways_to_watch()
        level = self._place.level
        if self.level is not level:
            choices.append(
                Action("full", _("The full board"), self._leave_the_small_level, "enlarge")
            )
        rare.append(self.explain_formats())
        if level.description:
            rare.append(Action("task", _("The task"), partial(self.open, Task(level)), "story"))
        if not self._place.student:
            rare += sharing.share(self, links.ProgramLink(level), level.name)
        return choices, rare + everywhere.system(self)

    def _add_stage(self, page: Page, stage: FRect) -> None:
        self.editor_place = None
        board, code = panel.beside_the_board(page, stage, stage.w)
        self.is_editing &= not panel.has_room_for_both(code)
        if self.is_editing:
            self.add_editor_alone(page, stage)
        elif self.playback and not (self._has_editor or self.playback.replay.recording.files):
            self.board.add_to(page, stage)  # An executable has no code to show.
        else:
            self.board.add_to(page, board)
            self.add_code(page, code)

    def _add_status(self, page: Page, status: Message) -> None:
        width = min(page.canvas.measure(status.words, STRONG).x + 100, _STATUS_WIDTH)
        place = around((0, bars.top_height(page) / 2), width, BUTTON_HEIGHT)
        place.right = page.rect.right - bars.MARGIN
        if self.playback and status.colour == RED:
            go = partial(self.go_to_fault, self.playback.faults[0])
            page.card(place, Action("status", status.words, go))
        page.box(place, "", 18, status.colour or page.theme.edge)
        inside = Space(place.inflate(-36, -6))
        page.icon(inside.left(28, 12), status.icon, status.colour or page.theme.dim, 28)
        page.label(inside.rest, status.words, STRONG, status.colour, CENTRE, may_cut=True)

    def build(self, page: Page) -> None:
        self.set_in_place_of(page, self.level, self.board)
        stage, strip = bars.stage_and_strip(page, button_rows=2)
        message = self._message()
        if page.canvas.is_narrow and (self.is_editing or not message):
            stage = stage.union(strip)
            message = None
        self._add_stage(page, stage)
        choices, rare = self._choices()
        # Sideways on a phone, a wordy button would leave no room for the timeline.
        main = next((each.id for each in choices if each.icon or not page.canvas.is_short), "")
        self.add_controls(page, choices, main, rare)
        bars.show_message(
            page, strip, message or (None if page.canvas.is_compact else self._advice())
        )
        status = self._status()
        line = monospace.shortened(status.words, 60)
        if bars.has_room_for_line(page):
            line = monospace.shortened(self.level.name, 24)
            if isinstance(self.source, FileSource):
                line = _("{level} · It runs again when you save it.").format(level=line)
        bars.top_bar(
            page, self.to(self._place.back), monospace.shortened(self.source.name, 30), line
        )
        if bars.has_room_for_line(page):
            self._add_status(page, status)
