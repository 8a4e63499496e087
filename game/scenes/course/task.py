"""An exercise or an assignment: its task, the student's program, and Check."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.classroom import sources
from game.classroom.computer import Computer
from game.classroom.marking import assignment
from game.classroom.marking.assignment import Assignment
from game.engine.drawing.canvas import LEFT
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, GOLD, TEAL
from game.engine.page import GAP, Page, Space
from game.engine.widgets import Action
from game.formats.inputs import BadInput, opened
from game.formats.ready_tasks import EXERCISES
from game.i18n import _
from game.play import links
from game.scenes import everywhere, places, sharing
from game.scenes.course import feedback, sheets, writing
from game.scenes.course.checked import CheckedScreen
from game.scenes.program.kept import OwnEditorSource
from game.scenes.screen import Context
from game.ui import bars, transport
from game.ui.bars import good_news
from game.ui.code import panel
from game.ui.dialogs import more_button
from game.work import Work

_MESSAGE = 84
_SIDE_HEADING = 134  # On a short screen, the title ends here.

TaskPlace = places.Exercise | places.DoAssignment


def task_scene(context: Context, computer: Computer, place: TaskPlace) -> Work["TaskScene"]:
    link = links.AssignmentLink(place.name) if isinstance(place, places.Exercise) else place.link
    task = assignment.of_link(link)
    for _name, level in task.levels:
        yield from level.puzzle.lay_out()
    return TaskScene(context, computer, task, place)


class TaskScene(CheckedScreen):
    def __init__(
        self, context: Context, computer: Computer, task: Assignment, place: TaskPlace
    ) -> None:
        super().__init__(context, computer, task)
        self._place = place
        self.depth = 1 if isinstance(self._back, places.Title) else 2
        self.hints = sheets.HintSheet(task)
        if isinstance(place, places.DoAssignment):
            self.focus_after_a_pass = "hand-in"
        self.is_editing = True
        if self.cabinet.canvas.is_compact and task.task:
            self.open(self.hints)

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

    def _type_it(self) -> None:
        if self.gap_listing:
            self.stop()
            self.source.save()
            self.use_source(writing.typed_source(self, self.task))

    def _back_to_the_lines(self) -> None:
        self.stop()
        self.source.replace_text(self.task.first_program)
        self.use_source(writing.first_source(self, self.task))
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
        sheets.hand_in(self, self.task, self.source.text(), feedback.standing(self))

    def _next(self) -> places.Place:
        later = EXERCISES[EXERCISES.index(self.task.name) + 1 :]
        return places.Exercise(later[0]) if later else places.Course(self.task.name)

    def _choices(self, *, sees_the_code: bool) -> list[Action]:
        """The last is the way on."""
        hint = Action("hint", _("Hint"), self._show_hints, "hint", "H")
        task = Action("hint", _("The task"), partial(self.open, self.hints), "story", "H")
        is_task_hidden = self.task.task and self.cabinet.canvas.is_compact
        choices = [hint] if self.task.hints else [task] if is_task_hidden else []
        check = Action("check", _("Check"), self.run, "check", "R")
        edit = Action("edit", _("Edit"), self.edit, "pencil", "E")
        stop = Action("check", _("Stop"), self.stop, "close", "R")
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
        if self.editor_place:
            rare.insert(0, Action("edit", _("Edit"), self.edit, "pencil", "E"))
        rare += [*map(transport.with_purpose, self.ways_to_watch()), self.explain_formats()]
        if isinstance(self._place, places.DoAssignment):
            mark = self.to(places.MarkClass(self._place.link))
            rare.append(Action("mark", _("Mark a class"), mark, "trophy"))
        return rare + sharing.share(self, self._own_link, self.task.title) + everywhere.system(self)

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
        if page.canvas.is_short:
            _stage, strip = bars.stage_and_strip(page)
            with page.scrolling(
                "task", strip.move_to(top=_SIDE_HEADING, h=strip.bottom - _SIDE_HEADING)
            ) as side:
                page.paragraph(side, self.task.task, CAPTION._replace(weight="Regular"), align=LEFT)

    def _build_with_the_board(self, page: Page, board: FRect, code: FRect) -> None:
        is_roomy = panel.has_room_for_both(code)
        strip = self._add_board(page, board)
        self.add_code(page, code, self.gap_listing if is_roomy else None)
        choices = [*self._type_it_action(), *self._choices(sees_the_code=is_roomy)]
        self.add_controls(page, choices, choices[-1].id, self._rare_actions())
        message = feedback.message(self)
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
        keys = _("Tab goes to each loose line, and Enter puts it into a gap or takes it out.")
        page.introduction = " ".join((self.task.task, keys if self.gap_listing else _("E edits.")))
        if self.check and self.check.marks and not (self.is_stale or self.is_passed):
            page.news.append(feedback.standing(self))
        if self.is_passed:
            page.news.append(self.task.takeaway)
        title = self.task.title
        if isinstance(self._place, places.Exercise):
            title = f"{EXERCISES.index(self.task.name) + 1}. {title}"
        is_told = self.is_editing and self.gap_listing and not page.canvas.is_short
        line = _("Drag lines into the gaps.") if is_told else ""
        bars.top_bar(page, self.to(self._back), title, line)
        if self.gap_listing:
            self.gap_listing.add_held_line(page)
