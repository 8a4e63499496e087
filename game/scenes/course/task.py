"""An exercise or an assignment: its task, the student's program, and Check."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.classroom import sources, starters
from game.classroom.computer import Computer
from game.classroom.marking import assignment
from game.classroom.marking.assignment import Assignment
from game.classroom.tracing.playback import ProgramPlayback
from game.classroom.tracing.replay import Stride
from game.clock import Timer
from game.engine.drawing.canvas import LEFT
from game.engine.drawing.theme import BODY, DETAIL, GOLD, TEAL
from game.engine.page import GAP, Page, Space
from game.engine.widgets import Action
from game.formats.inputs import BadInput, opened
from game.formats.ready_tasks import EXERCISES
from game.i18n import _
from game.play import links
from game.play.playback import Speed
from game.saves.saved import Progress
from game.scenes import everywhere, places, sharing
from game.scenes.course import sheets, writing
from game.scenes.course.checking import Check
from game.scenes.course.gap_listing import GapListing
from game.scenes.course.tiles import LevelTiles
from game.scenes.course.writing import GapSource
from game.scenes.program.kept import KeptSource, OwnEditorSource
from game.scenes.program.watching import ProgramScreen
from game.scenes.screen import Context
from game.ui import bars, transport
from game.ui.bars import Message, bad_news, good_news
from game.ui.code import panel
from game.ui.dialogs import more_button
from game.work import HasTime, Work

_LONGEST_WAY_TO_A_FAULT = 6  # After so many seconds, the playback skips the rest of it.
_MOST_STOPS_AT_NORMAL_SPEED = 150
_MESSAGE = 84

TaskPlace = places.Exercise | places.DoAssignment


def task_scene(context: Context, computer: Computer, place: TaskPlace) -> Work["TaskScene"]:
    link = links.AssignmentLink(place.name) if isinstance(place, places.Exercise) else place.link
    task = assignment.of_link(link)
    for _name, level in task.levels:
        yield from level.puzzle.lay_out()
    return TaskScene(context, computer, task, place)


class TaskScene(ProgramScreen):
    source: KeptSource
    focus = "check"

    def __init__(
        self, context: Context, computer: Computer, task: Assignment, place: TaskPlace
    ) -> None:
        super().__init__(context, computer)
        self.task = task
        self._place = place
        self.depth = 1 if isinstance(self._back, places.Title) else 2
        self._levels = [level for _name, level in task.levels]
        self.tiles = LevelTiles(self.cabinet, self._levels, self._choose_level)
        self.hints = sheets.HintSheet(task)
        self.check: Check | None = None
        # The index of the level on the board. An exercise's first is too small to show its point.
        self.shown = len(self._levels) // 2 if task.name in EXERCISES else 0
        self._chosen: int | None = None  # The student has pressed this level's tile.
        self._awaits_a_level = False  # Check has yet to find the level to show.
        self._opening: ProgramPlayback | None = None  # This one has been set going.
        self._patience = Timer()  # It runs while a playback makes its way to a fault.
        self._is_celebration_due = False
        self._use(writing.first_source(self, task))
        self.is_editing = True
        if self.cabinet.canvas.is_compact and task.task:
            self.open(self.hints)

    def _use(self, source: KeptSource) -> None:
        self.source = source
        self.gap_listing = (
            GapListing(self.cabinet, source.gaps) if isinstance(source, GapSource) else None
        )
        self.set_up(self._levels[self.shown])

    @property
    def _back(self) -> places.Place:
        return (
            places.Course(self.task.name)
            if isinstance(self._place, places.Exercise)
            else self._place.back
        )

    @property
    def _own_link(self) -> links.Link:
        place = self._place
        return links.CourseLink(place.name) if isinstance(place, places.Exercise) else place.link

    @property
    def link(self) -> str:
        return links.address(self._own_link)

    def takes_file(self, path: Path) -> bool:
        if not (language := sources.language_of(path)):
            return False
        if language is not sources.PYTHON:
            raise BadInput(path.name, _("is not Python, which this task is done in"))
        with opened(path):
            self._type_it()
            self.source.open(path)
        return True

    # Checking.

    def run(self) -> None:
        self._stop()
        self.is_editing = False
        self._awaits_a_level = True
        self.set_up(self.level)
        self.check = Check(self.computer, self.task, self.source.name, self.source.take_text())
        self.tiles.show(self.check.results)

    def _stop(self) -> None:
        self.runs.stop()
        if self.check and not self.check.job.done:
            self.check.job.cancel()
            self.check = None
            self.tiles.show(())

    def leave(self) -> None:
        self._stop()
        super().leave()

    @property
    def is_checking(self) -> bool:
        return self.check is not None and not self.check.job.done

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
        if self._awaits_a_level and (index := self.check.level_to_show(self._chosen)) is not None:
            self._chosen = None
            self._watch(index)

    def _note_the_pass(self) -> None:
        self._is_celebration_due = True
        self.focus = "next" if isinstance(self._place, places.Exercise) else "hand-in"
        if self.task.name in EXERCISES:
            self.profile.add(Progress({}, [], exercises=[self.task.name]))

    def _choose_level(self, index: int) -> None:
        if self.check and not self.is_stale:
            self._watch(index)
            self._chosen = index
        else:
            self._stop()
            self._show_level(index)

    def _show_level(self, index: int) -> None:
        self.runs.stop()
        self.shown = index
        self.set_up(self._levels[index])

    def _watch(self, index: int) -> None:
        self._awaits_a_level = False
        self._show_level(index)
        self.runs.run()

    def _set_going(self, playback: ProgramPlayback) -> None:
        """After Check, a run plays until it goes wrong. A cross leads straight to that moment."""
        self._opening = playback
        stops = playback.replay.count_stops(Stride.MOVE)
        playback.stride = Stride.MOVE
        playback.speed = Speed.NORMAL if stops <= _MOST_STOPS_AT_NORMAL_SPEED else Speed.FRAME
        if (self._chosen is not None and self._has_failed) or not stops:
            self._skip_to_the_fault(playback)
        elif self._has_failed:
            self._patience.start(_LONGEST_WAY_TO_A_FAULT)

    def _skip_to_the_fault(self, playback: ProgramPlayback) -> None:
        playback.go_to(playback.faults[0].step if playback.faults else playback.replay.last_step)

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
            self._skip_to_the_fault(playback)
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
            self.gap_listing.running = self.views.listing.current
            self.gap_listing.faulty = self.views.listing.fault_line

    def work_ahead(self, has_time: HasTime) -> None:
        self._go_on_checking(has_time)
        super().work_ahead(has_time)

    # What the student can do.

    def _type_it(self) -> None:
        if self.gap_listing:
            self._stop()
            self.source.save()
            self._use(writing.typed_source(self, self.task))

    def _back_to_the_lines(self) -> None:
        self._stop()
        self.source.replace_text(self.task.first_program)
        self._use(writing.first_source(self, self.task))
        self.is_editing = True

    def edit(self) -> None:
        if self.gap_listing:
            self.is_editing = True
        elif isinstance(self.source, OwnEditorSource):
            self.source.edit()
        else:
            super().edit()

    def _type_and_edit(self) -> None:
        self._type_it()
        self.edit()

    def _show_hints(self) -> None:
        if not self.hints.given:
            self.hints.give_another()
        self.open(self.hints)

    def _hand_in(self) -> None:
        sheets.hand_in(self, self.task, self.source.text(), self._standing())

    def _next(self) -> places.Place:
        later = EXERCISES[EXERCISES.index(self.task.name) + 1 :]
        return places.Exercise(later[0]) if later else places.Course(self.task.name)

    def _choices(self, *, sees_the_code: bool) -> list[Action]:
        """The last is the way on."""
        hint = Action("hint", _("Hint"), self._show_hints, "hint", "H")
        task = Action("hint", _("The task"), partial(self.open, self.hints), "story", "H")
        choices = [hint] if self.task.hints else [task] if self.task.task else []
        check = Action("check", _("Check"), self.run, "check", "R")
        edit = Action("edit", _("Edit"), self.edit, "pencil", "E")
        stop = Action("check", _("Stop"), self._stop, "close", "R")
        is_unchanged = self.source.text() == self.task.first_program
        is_outside = isinstance(self.source, OwnEditorSource)
        steps = [edit] * (is_outside or not sees_the_code) + [stop if self.is_checking else check]
        has_failed = self.check and not (self.is_checking or self.is_stale or self.is_passed)
        if (has_failed and edit in steps) or (is_outside and is_unchanged):
            steps.reverse()
        if isinstance(self._place, places.DoAssignment):
            hand_in = Action("hand-in", _("Hand in"), self._hand_in, "save", "N")
            steps.insert(len(steps) if self.is_passed else 0, hand_in)
        elif self.is_passed:
            steps.append(Action("next", _("Next"), self.to(self._next()), "next", "N"))
        steps[-1].primary = True
        return choices + steps

    def _type_it_action(self) -> list[Action]:
        action = Action("type", _("Type it"), self._type_and_edit, "keyboard", "Y")
        return [action] if self.gap_listing else []

    def _rare_actions(self) -> list[Action]:
        rare = self.source.actions()
        if self.task.lines and not self.gap_listing:
            back = Action("starter", _("Back to the lines"), self._back_to_the_lines, "restart")
            rare = [back if each.id == back.id else each for each in rare]
        rare += [*map(transport.with_purpose, self.ways_to_watch()), self.explain_formats()]
        if isinstance(self._place, places.DoAssignment):
            mark = self.to(places.MarkClass(self._place.link))
            rare.append(Action("mark", _("Mark a class"), mark, "trophy"))
        return rare + sharing.share(self, self._own_link, self.task.title) + everywhere.system(self)

    # What they see.

    def _standing(self) -> str:
        marks = self.check.marks if self.check and not self.is_stale else None
        if not marks:
            return _("This text has not been checked.")
        words = _("Levels passed: {n} of {all}.").format(n=marks.passed, all=len(marks.results))
        if self.is_passed and (marks.recursion or 0) > 1:
            words += " " + _("It is {recursive}.").format(recursive=marks.recursion_in_words)
        return words

    def _instruction(self) -> str:
        if self.gap_listing:
            return _("Drag lines into the gaps, or click them. Some are wrong.")
        if isinstance(self.source, OwnEditorSource):
            return _("Press Edit to open the file. It is checked each time that you save it.")
        return _("Type in the code, and press Check or Ctrl+Enter.")

    def _message(self) -> Message:
        playback = self.playback
        if not self.check:
            return Message(self._instruction())
        if self.is_stale:
            return Message(_("The code has changed. Press Check to try it."), "pencil")
        if self.remark:
            return Message(self.remark)
        result = self.check.results[self.shown]
        if self._awaits_a_level or not result:
            return Message(_("Checking…"), "clock")
        if result.passed:
            return good_news(self._standing() if self.is_passed else result.detail)
        if self._patience or (
            self.runs.is_running and not playback and result.verdict != "timeout"
        ):
            return Message(_("Watch where level {n} goes wrong.").format(n=self.shown + 1), "eye")
        is_unnamed = result.crash and result.crash.name == "NameError"
        if is_unnamed and self.task.name in EXERCISES and not starters.count_given(self.check.text):
            return bad_news(
                _("The given lines are gone. Undo, or go back to the starter under More.")
            )
        traced = (each for each in playback.faults if each.needs_a_trace) if playback else ()
        return bad_news(next((each.sentence for each in traced), result.cause))

    def _add_task(self, page: Page, space: Space) -> None:
        """Once it is passed, what it has taught takes the task's place."""
        paragraphs = [(self.task.task, ""), (self.hints.latest, GOLD)]
        if self.is_passed and self.task.takeaway:
            paragraphs = [(self.task.task, page.theme.dim), (self.task.takeaway, TEAL)]
        style = BODY if space.rest.w > 700 else DETAIL

        def add_words(page: Page, inside: Space) -> None:
            for words, colour in paragraphs:
                page.paragraph(inside, words, style, colour, LEFT)

        trial = Space(FRect(0, 0, space.rest.w - 48, 10**6))
        add_words(page.scratch(), trial)
        if trial.rest.top:
            card = space.top(min(trial.rest.top + 28, space.rest.h / 2.2), GAP)
            page.panel(card)
            with page.scrolling("task", card.inflate(-48, -28)) as inside:
                add_words(page, inside)

    def _add_board(self, page: Page, rect: FRect) -> FRect:
        """Return the strip for messages."""
        space = Space(rect)
        self.tiles.add_at_the_bottom(page, space, self.shown)
        if page.canvas.is_compact:
            _stage, strip = bars.stage_and_strip(page, button_rows=2)
        else:
            strip = space.bottom(_MESSAGE, 4)
            self._add_task(page, space)
        self.board.add_to(page, space.rest)
        return strip

    def _build_for_editing(self, page: Page) -> None:
        stage = bars.stage(page)
        if self.gap_listing:
            page.panel(stage)
            self.gap_listing.add_to(page, stage.inflate(-28, -20))
        else:
            self.add_editor_alone(page, stage)
        *others, way_on = self._choices(sees_the_code=True)
        rare = [*others[1:], *self._type_it_action(), *self._rare_actions()]
        bars.button_bar(page, [*others[:1], more_button(page, rare, self.open), way_on])

    def _build_with_the_board(self, page: Page, board: FRect, code: FRect) -> None:
        is_roomy = panel.has_room_for_both(code)
        strip = self._add_board(page, board)
        self.add_code(page, code, self.gap_listing if is_roomy else None)
        choices = [*self._type_it_action(), *self._choices(sees_the_code=is_roomy)]
        self.add_controls(page, choices, choices[-1].id, self._rare_actions())
        message = self._message()
        if page.canvas.is_compact and self.is_passed and self.task.takeaway:
            message = good_news(self.task.takeaway)
        bars.show_message(page, strip, message)

    def _split(self, page: Page) -> tuple[FRect, FRect]:
        """Return the room for the board with its tiles, and for the code."""
        if not page.canvas.is_compact:
            stage = bars.stage(page)
            return panel.beside_the_board(page, stage, 0.5 * stage.w)
        space = Space(bars.stage_and_strip(page, button_rows=2)[0])
        code = space.bottom(0.42 * space.rest.h, 10)
        return space.rest, code

    def build(self, page: Page) -> None:
        self.set_in(page, self.task.puzzle)
        self.editor_place = None
        board, code = self._split(page)
        is_outside = isinstance(self.source, OwnEditorSource)
        self.is_editing &= not (panel.has_room_for_both(code) or is_outside)
        if self.is_editing:
            self._build_for_editing(page)
        else:
            self._build_with_the_board(page, board, code)
        title = self.task.title
        if isinstance(self._place, places.Exercise):
            title = f"{EXERCISES.index(self.task.name) + 1}. {title}"
        line = self._instruction() if self.is_editing and self.gap_listing else ""
        bars.top_bar(page, self.to(self._back), title, line)
        if self.gap_listing:
            self.gap_listing.add_held_line(page)
