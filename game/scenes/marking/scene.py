"""The teacher's page: choose an assignment, give it out, drop the hand-ins, and take the marks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.classroom.marking.assignment import Assignment
from game.classroom.marking.marks import Marks
from game.classroom.marking.reporting import handout
from game.classroom.marking.reporting.gradebook import gradebook
from game.engine.drawing.canvas import LEFT, around
from game.engine.drawing.theme import BODY, DETAIL, TITLE
from game.engine.page import GAP, Page, Space
from game.engine.widgets import Action
from game.formats.inputs import BadInput
from game.i18n import _
from game.play import links
from game.puzzles.registry import PUZZLES
from game.scenes import everywhere, making, opening, places, sharing
from game.scenes.marking import rows
from game.scenes.marking.desk import MarkingDesk
from game.scenes.marking.setting import AssignmentChooser, RulesSheet
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.dialogs import Notice, did_not_open, more_button, progress_bar
from game.user_text import printable
from game.work import HasTime

_WIDEST = 1300


def _most_in_need_first(marks: Marks) -> tuple[bool, bool, str]:
    return not marks.doubts, marks.first_failure is None, marks.hand_in.student.casefold()


class MarkingScene(Screen):
    focus = "way-on"
    depth = 2

    def __init__(self, context: Context, desk: MarkingDesk) -> None:
        super().__init__(context)
        self.desk = desk
        self._dropped: list[Path] = []  # Files that are dropped together come one by one.
        self.scrolls["page"] = desk.scroll

    @property
    def link(self) -> str:
        return links.address(links.MarkingLink(self.desk.link), links.MarkingLink())

    @property
    def busy(self) -> bool:
        return bool(self.desk.job or self._dropped)

    def takes_file(self, path: Path) -> bool:
        if path.suffix.lower() == ".toml":
            self.desk.choose_file(path)
            self.go(places.MarkClass())
        else:
            self._dropped.append(path)
        return True

    def work(self, has_time: HasTime) -> None:
        dropped = self._dropped
        self._dropped = []
        try:
            if dropped:
                self.desk.take_in(dropped)
                if not self.desk.task:
                    self._offer_assignments()
        except BadInput as error:
            self.open(did_not_open(error))
        self.work_ahead(has_time)

    def work_ahead(self, has_time: HasTime) -> None:
        try:
            if self.desk.job and self.desk.job.advance(has_time):
                self.cabinet.audio.play("medal")
                self.cabinet.page_changed()
                self.cabinet.dirty = True
        except BadInput as error:
            self.desk.cancel()
            self.open(did_not_open(error))

    def _use(self, link: links.AssignmentLink) -> None:
        self.go(places.MarkClass(link))

    def _offer_assignments(self) -> None:
        self.open(AssignmentChooser(self._use, partial(opening.choose_file, self)))

    def _show_page(self, name: str, html: bytes) -> None:
        with making.saving(self):
            self.cabinet.host.show_page(making.file_name(name, "page", "html"), html)

    def _save(self, kind: str, ending: str, make: Callable[[], bytes]) -> None:
        assert self.desk.task
        with making.saving(self):
            name = making.file_name(kind, self.desk.task.title, ending)
            making.say_where(self, self.cabinet.host.save_file(name, make()))

    def _print_handout(self, task: Assignment) -> None:
        site = self.cabinet.host.site
        address = links.address(self.desk.link) if self.desk.link else ""
        link = site + address if site and address else ""
        self._show_page("handout", handout.handout(task, link))

    def _giving_out(self, task: Assignment) -> list[Action]:
        link = self.desk.link
        actions = [Action("choose", _("Choose another"), self._offer_assignments, "story")]
        if link and link.levels:
            rules = RulesSheet(link, self._use)
            actions.append(
                Action("rules", _("Task and rules"), partial(self.open, rules), "pencil")
            )
        if link:
            try_it = self.to(places.DoAssignment(link, places.MarkClass()))
            actions.append(Action("try", _("Try it"), try_it, "play"))
            actions += sharing.as_links(sharing.share(self, link, task.title))
        return [
            *actions,
            Action("handout", _("Handout"), partial(self._print_handout, task), "lesson"),
        ]

    def _taking_in(self) -> list[Action]:
        host = self.cabinet.host
        folder = Action("folder", _("Choose a folder"), host.ask_for_folder, "folder")
        file = Action("way-on", _("Choose a zip"), partial(opening.choose_file, self), "folder")
        return [folder, file] if host.can_choose_folders else [file]

    def _buttons(self, page: Page) -> list[Action]:
        desk = self.desk
        task = desk.task
        rare = everywhere.system(self)
        if not task:
            actions = [
                Action("way-on", _("Choose an assignment"), self._offer_assignments, "story")
            ]
        elif desk.job:
            return [Action("way-on", _("Cancel"), desk.cancel, "close")]
        elif desk.everybody:
            marks = partial(
                self._save, "gradebook", "xlsx", partial(gradebook, task, desk.everybody)
            )
            report = partial(self._save, "report", "zip", desk.report_as_zip)
            actions = [
                Action("gradebook", _("Gradebook"), marks, "grid", "G"),
                Action("way-on", _("Save the report"), report, "save", "Ctrl+S"),
            ]
            again = partial(opening.choose_file, self)
            rare.insert(0, Action("another", _("Mark another class"), again, "folder"))
        elif desk.students:
            actions = [Action("way-on", _("Mark again"), desk.start, "restart")]
        else:
            actions = self._taking_in()
        if task:
            toml = partial(self._save, "assignment", "toml", task.toml.encode)
            rare.insert(0, Action("toml", _("Save the assignment’s file"), toml, "save"))
        actions[-1].primary = True
        return [more_button(page, rare, self.open), *actions]

    def _add_section(self, page: Page, space: Space, add: Callable[[Page, Space], None]) -> None:
        trial = Space(FRect(0, 0, space.rest.w - 48, 10**6))
        add(page.scratch(), trial)
        card = space.top(trial.rest.top + 40, GAP)
        page.panel(card)
        add(page, Space(card.inflate(-48, -40)))

    def _add_assignment(self, page: Page, space: Space) -> None:
        task = self.desk.task
        if not task:
            page.paragraph(space, _("1. Set an assignment"), TITLE, align=LEFT)
            words = _("Your students get a link, with the task, a starter and Check.")
            page.paragraph(space, words, BODY, page.theme.dim, LEFT)
            return
        page.paragraph(space, printable(task.title), TITLE, align=LEFT)
        if not self.desk.everybody:
            page.paragraph(space, task.task, BODY, align=LEFT)
            page.paragraph(space, handout.how_it_is_marked(task), DETAIL, page.theme.dim, LEFT)
        space.top(12)
        page.button_rows(space, self._giving_out(task))

    def _add_class(self, page: Page, space: Space) -> None:
        desk = self.desk
        students = len(desk.students)
        if desk.task and desk.everybody:
            full = sum(marks.first_failure is None for marks in desk.everybody)
            heading = _("Full marks: {n} of {all}.").format(n=full, all=students)
            doubtful = sum(bool(marks.doubts) for marks in desk.everybody)
            words = _("To look at before you release them: {n}.").format(n=doubtful)
            words = words if doubtful else _("No mark rests on a guess.")
            words += " " + _("Press a student to watch where their program goes wrong.")
        elif desk.task and desk.job:
            done = desk.results_so_far // len(desk.task.marked)
            heading = _("Marked: {n} of {all}").format(n=done, all=students)
            words = _("Keep this page in view until it is done.")
        else:
            heading = _("Drop the hand-ins here") if desk.task else _("2. Drop the hand-ins here")
            words = _(
                "Take the zip from Moodle or Canvas, a folder, or the files from Hand in. They "
                "are marked on this device, and nothing is uploaded."
            )
        page.paragraph(space, heading, TITLE, align=LEFT)
        page.paragraph(space, words, BODY, page.theme.dim, LEFT)
        if desk.task and desk.job:
            space.top(12)
            share = desk.results_so_far / (students * len(desk.task.marked))
            progress_bar(page, space.top(20), share)

    def _open_page_of(self, marks: Marks) -> None:
        self._show_page("student", self.desk.report().page_of(marks))

    def _look_at(self, task: Assignment, marks: Marks) -> None:
        """A doubt is told first, as the row may have had no room for it."""
        index = marks.first_failure
        program = marks.program
        if index is None or not (program and program.sources) or marks.is_unmarked:
            said = marks.doubts or [rows.remark(marks)[0]]
            self.open(Notice(printable(marks.hand_in.student), *map(printable, said)))
            return
        for doubt in marks.doubts:
            self.context.toasts.add(printable(doubt))
        level = task.marked[index][1]
        cause = marks.results[index].cause
        student = marks.hand_in.student
        self.go(places.WatchProgram(level, places.MarkClass(), program.path, student, cause))

    def _add_students(self, page: Page, space: Space, task: Assignment, view: FRect) -> None:
        everybody = sorted(self.desk.everybody, key=_most_in_need_first)
        for index, marks in enumerate(everybody):
            rect = space.top(rows.ROW, 8)
            if rect.colliderect(view.inflate(0, 2 * rows.ROW)):
                name = printable(marks.hand_in.student)
                main = Action(f"student-{index}", name, partial(self._look_at, task, marks))
                show = partial(self._open_page_of, marks)
                own_page = Action(f"page-{index}", _("Their page"), show, "story")
                rows.add_row(page, rect, task, marks, main, own_page)

    def build(self, page: Page) -> None:
        task = self.desk.task
        self.set_in(page, task.puzzle if task else next(iter(PUZZLES)))
        stage = bars.stage(page)
        view = around(stage.center, min(stage.w, _WIDEST), stage.h)
        sections = self._add_assignment, self._add_class
        with page.scrolling("page", view) as space:
            for add in sections[::-1] if self.desk.job else sections:
                self._add_section(page, space, add)
            if task:
                self._add_students(page, space, task, view)
        bars.button_bar(page, self._buttons(page))
        bars.top_bar(page, self.to(places.Course()), _("Mark a class"))
