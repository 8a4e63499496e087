"""Choosing what a class is marked on, and setting the rules of an assignment of one's own."""

from collections.abc import Callable
from functools import partial

from game.classroom.marking import assignment
from game.engine.drawing.canvas import LEFT
from game.engine.drawing.theme import DETAIL
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats.level import LONGEST_TASK
from game.formats.ready_tasks import ASSIGNMENTS, EXERCISES
from game.i18n import _
from game.play.links import AssignmentLink
from game.ui.dialogs import Sheet
from game.ui.fields import Fields
from game.ui.keypads import TextPad

Use = Callable[[AssignmentLink], object]


class AssignmentChooser(Sheet):
    focus = ASSIGNMENTS[0]

    def __init__(self, use: Use, open_file: Callable[[], object]) -> None:
        self.heading = _("Which assignment?")
        self._use = use
        self._open_file = open_file
        self._titles = {name: assignment.ready(name).title for name in ASSIGNMENTS}
        for number, name in enumerate(EXERCISES, 1):
            self._titles[name] = f"{number}. {assignment.ready(name).title}"

    def add_body(self, page: Page, space: Space) -> None:
        words = _("To set levels of your own, open a pack in My levels, and press Assign.")
        page.paragraph(space, words, DETAIL, page.theme.dim)
        for name, title in self._titles.items():
            if name == EXERCISES[0]:
                page.label(space.top(56), _("From the course"), DETAIL, page.theme.dim)
            space.top(8)
            action = Action(name, title, partial(self._use, AssignmentLink(name)))
            page.button(space.top(BUTTON_HEIGHT), self.closing(action), LEFT)

    def buttons(self) -> list[Action]:
        file = Action("file", _("Open a file"), self._open_file, "folder")
        return [self.closing(file), self.cancel_button()]


class RulesSheet(Sheet):
    focus = "ok"

    def __init__(self, link: AssignmentLink, use: Use) -> None:
        self.heading = link.name
        self._link = link
        self._use = use

    def _set(self, name: str, value: object) -> None:
        self._link = self._link._replace(**{name: value})  # type: ignore[arg-type]

    def _ask_for_task(self) -> None:
        note = _("What should their program do?")
        pad = TextPad(_("The task"), note, LONGEST_TASK, partial(self._set, "task"))
        pad.typed = self._link.task
        self.scene.open(pad)

    def add_body(self, page: Page, space: Space) -> None:
        link = self._link
        fields = Fields(page, self.scene, space, 400)
        fields.buttons(_("The task"), [Action("task", _("Edit"), self._ask_for_task, "pencil")])
        page.paragraph(space, link.task, DETAIL, page.theme.dim, LEFT)
        use_par = partial(self._set, "par_required")
        fields.switch("par", _("Only the fewest moves count"), link.par_required, use_par)
        use_recursion = partial(self._set, "recursion_required")
        fields.switch(
            "recursion", _("Recursion is required"), link.recursion_required, use_recursion
        )

    def dismiss(self) -> None:
        self.close()
        self._use(self._link)

    def buttons(self) -> list[Action]:
        return [Action("ok", _("OK"), self.dismiss, "check", "Enter", primary=True)]
