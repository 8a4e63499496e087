"""Dialogs that any screen can open: a notice, a menu, and waiting for long work."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic

from pygame import FRect, Vector2

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, LEFT, around
from game.engine.drawing.theme import BODY, GOLD, HEADING
from game.engine.page import GAP, Page, Space, rows
from game.engine.scene import Dialog
from game.engine.widgets import BUTTON_HEIGHT, Action, Button
from game.formats.inputs import BadInput
from game.formats.level import Level
from game.i18n import _
from game.work import HasTime, Job, T, Work

PADDING = 40
_HEADING = 70
_PATIENCE = 0.15  # Work of fewer seconds needs no progress bar.


class Sheet(Dialog):
    """A panel in the middle of a dimmed screen."""

    rect = FRect()
    sticky = False  # This says whether it stays when a click lands beside it.
    names_a_level = False  # If so, its heading is a user's own text.

    def _add_panel(self, page: Page, shade: float) -> None:
        page.picture(page.rect, lambda canvas, rect: canvas.shade(shade))
        page.panel(self.rect)
        page.bind([Action("dismiss", _("Close"), self.dismiss, chord="Esc")])

    def sheet(self, page: Page, width: float, height: float, heading: str = "") -> Space:
        """`height` is that of the contents below the heading. Returns their space."""
        above = _HEADING + GAP if heading else 0
        self.rect = around(page.rect.center, width, height + above + 2 * PADDING)
        self._add_panel(page, shade=0.62)
        space = Space(self.rect.inflate(-2 * PADDING, -2 * PADDING))
        if heading:
            page.label(
                space.top(_HEADING, GAP), heading, HEADING, align=CENTRE, may_cut=self.names_a_level
            )
        return space

    def dismiss(self) -> None:
        self.close()

    def press_outside(self, point: Vector2) -> None:
        if not (self.sticky or self.rect.collidepoint(point)):
            self.dismiss()

    def closing(self, action: Action) -> Action:
        def do() -> None:
            self.close()
            action.do()

        return replace(action, do=do)


class Notice(Sheet):
    """Some paragraphs and a row of buttons, each of which closes it."""

    def __init__(self, heading: str, *paragraphs: str, actions: Sequence[Action] = ()) -> None:
        self.heading = heading
        self.paragraphs = paragraphs
        self._actions = actions or [Action("ok", _("OK"), self.close, chord="Enter", primary=True)]
        self.focus = self._actions[-1].id

    def build(self, page: Page) -> None:
        width = 1000
        sizes = (page.canvas.measure(words, BODY, width - 2 * PADDING) for words in self.paragraphs)
        heights = [min(size.y + 4, 560) for size in sizes]
        gaps = 26 * len(heights)
        space = self.sheet(page, width, sum(heights) + gaps + GAP + BUTTON_HEIGHT, self.heading)
        for words, height in zip(self.paragraphs, heights, strict=True):
            page.label(space.top(height, 26), words, BODY, align=CENTRE, wrap=True, may_cut=True)
        page.buttons(space.bottom(BUTTON_HEIGHT), [self.closing(each) for each in self._actions])


class Task(Notice):
    names_a_level = True

    def __init__(self, level: Level) -> None:
        start = Action("ok", _("Play"), lambda: None, "play", "Enter", primary=True)
        super().__init__(level.name, level.description, actions=[start])


def did_not_open(error: BadInput) -> Notice:
    return Notice(_("That did not open"), str(error))


class Menu(Sheet):
    """A list of actions that rises from the button that opened it."""

    def __init__(self, button_id: str, actions: Sequence[Action]) -> None:
        self._button_id = button_id
        self._actions = actions
        self.focus = next((each.id for each in actions if each.chosen), actions[0].id)

    def build(self, page: Page) -> None:
        buttons = (each for each in page.widgets if isinstance(each, Button))
        anchor = next((each.rect for each in buttons if each.id == self._button_id), page.rect)
        width = max(Button.natural_width(page.canvas, each) for each in self._actions) + 40
        self.rect = FRect(
            0,
            0,
            width + 2 * GAP,
            min(len(self._actions) * (BUTTON_HEIGHT + 10) + 22, page.rect.h - 2 * GAP),
        )
        self.rect.midbottom = anchor.centerx, anchor.top - 30
        self.rect.clamp_ip(page.rect.inflate(-GAP, -GAP))
        self._add_panel(page, shade=0.35)
        places = rows(self.rect.inflate(-2 * GAP, -2 * GAP), len(self._actions), 10)
        for place, action in zip(places, self._actions, strict=True):
            page.button(place, self.closing(action), LEFT)


class Waiting(Sheet, Generic[T]):
    """Does work in slices, and shows itself only if that takes long."""

    focus = "cancel"
    sticky = True  # The second half of a double click must not cancel what the first began.

    def __init__(self, work: Work[T], then: Callable[[T], object]) -> None:
        self._job = Job(work)
        self._then = then
        self._patience = Timer(_PATIENCE)

    @property
    def busy(self) -> bool:
        return True

    def tick(self) -> None:
        self._patience.tick()

    def work(self, has_time: HasTime) -> None:
        """What follows may be a new screen, which needs a frame's time to itself."""
        if self._job.done:
            self.close()
            self._then(self._job.result)
        else:
            self.work_ahead(has_time)

    def work_ahead(self, has_time: HasTime) -> None:
        try:
            self._job.advance(has_time)
        except BadInput as error:
            self.close()
            self.scene.open(did_not_open(error))

    def build(self, page: Page) -> None:
        if not self._patience:
            space = self.sheet(page, 640, 130, _("One moment…"))
            progress_bar(page, space.top(20), self._job.progress)
            cancel = Action("cancel", _("Cancel"), self.close, "close", "Esc")
            page.buttons(space.bottom(BUTTON_HEIGHT), [cancel])


def progress_bar(page: Page, rect: FRect, share: float) -> None:
    page.box(rect, page.theme.hover)
    page.box(FRect(rect.topleft, (rect.w * min(1.0, share), rect.h)), GOLD)
