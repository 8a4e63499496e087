"""The course: its exercises in order, and the ways to assignments and to marking."""

from pygame import FRect

from game.classroom.marking import assignment
from game.engine.drawing.canvas import CENTRE
from game.engine.drawing.theme import DETAIL, GOLD, TEAL
from game.engine.page import Page, Space
from game.engine.widgets import Action
from game.formats.level import Level
from game.formats.ready_tasks import ASSIGNMENTS, EXERCISES
from game.i18n import _
from game.play import links
from game.scenes import places
from game.scenes.levels.shelf import Shelf
from game.scenes.opening import is_news
from game.scenes.screen import Context
from game.ui import bars
from game.ui.dialogs import Menu, Notice
from game.work import Work


class CourseScene(Shelf):
    depth = 1

    def __init__(self, context: Context, near: str) -> None:
        self._passed = {*context.profile.progress.exercises} & {*EXERCISES}
        self._up_next = next((each for each in EXERCISES if each not in self._passed), "")
        start_at = EXERCISES.index(near or self._up_next or EXERCISES[0])
        super().__init__(context, len(EXERCISES), start_at)
        self._tasks = [assignment.ready(name) for name in EXERCISES]
        if near == EXERCISES[-1] and not self._up_next and is_news(self, "course"):
            self.cabinet.audio.play("medal")
            lessons = (each.takeaway for each in self._tasks)
            self.open(Notice(_("You have finished the course"), *lessons))

    @property
    def link(self) -> str:
        return links.address(links.CourseLink())

    def pictured(self, index: int) -> Work[Level | None]:
        yield 0.0
        return self._tasks[index].levels[-1][1]

    def add_card(self, page: Page, rect: FRect, index: int) -> None:
        task = self._tasks[index]
        go = self.to(places.Exercise(task.name))
        is_next = task.name == self._up_next
        action = Action(f"level-{index}", f"{index + 1}. {task.title}", go, primary=is_next)
        last_line = self.add_face(page, rect, index, action)
        if task.name in self._passed:
            page.icon(Space(Space(rect.inflate(-20, -20)).top(40)).right(40), "check", TEAL, 40)
            page.label(last_line, _("passed"), DETAIL, TEAL, CENTRE)
        else:
            kind = _("Drag lines") if task.lines else _("Type")
            page.label(last_line, kind, DETAIL, page.theme.dim, CENTRE)

    def _offer_assignments(self) -> None:
        def entry(name: str) -> Action:
            place = places.DoAssignment(links.AssignmentLink(name), places.Course())
            return Action(name, assignment.ready(name).title, self.to(place))

        self.open(Menu("assignments", list(map(entry, ASSIGNMENTS))))

    def build(self, page: Page) -> None:
        self.set_in(page, self._tasks[self.marked].puzzle)
        self.add_cards(page)
        actions = [
            Action("mark", _("Mark a class"), self.to(places.MarkClass()), "trophy", "K"),
            Action("assignments", _("Assignments"), self._offer_assignments, "story", "A"),
        ]
        line = _("Learn recursion by making programs play. A little Python is enough.")
        if self._up_next:
            go = self.to(places.Exercise(self._up_next))
            label = _("Continue") if self._passed else _("Start")
            actions.append(Action("play", label, go, "play", "Enter", primary=True))
        else:
            line = _("You have finished the course. The assignments have harder levels.")
            actions[-1].primary = True
        bars.button_bar(page, actions)
        done = bars.Figure(_("Passed"), f"{len(self._passed)}/{len(EXERCISES)}", GOLD)
        bars.top_bar(page, self.to(places.Title()), _("Code"), line, [done])
