"""Dialogs that any screen can open: a notice, a menu, and waiting for long work."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic

from pygame import FRect, Vector2

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, LEFT, around
from game.engine.drawing.theme import BODY, GOLD, HEADING, TITLE
from game.engine.page import GAP, Page, Space, grid
from game.engine.scene import Dialog
from game.engine.widgets import BUTTON_HEIGHT, Action, Button
from game.formats.inputs import BadInput
from game.formats.level import Level
from game.i18n import _
from game.work import HasTime, Job, T, Work

PADDING = 40
_HEADING = 70
_ONE_ROW = 640  # In fewer units, buttons take more rows.
_MENU_ROW = BUTTON_HEIGHT + 10
_PATIENCE = 0.15  # Work of fewer seconds needs no progress bar.


class Sheet(Dialog):
    """A panel in the middle of a dimmed screen: a heading, a body that may scroll, and buttons."""

    rect = FRect()
    width = 1000.0  # It is narrower on a screen that is.
    heading = ""
    shade = 0.62  # The screen behind it is dimmed by this much.
    sticky = False  # If so, it stays when a click lands beside it.
    most_spare = 0.0  # Its body can use so many more units of height than it needs.
    spare = 0.0  # So many it has got.

    def add_body(self, page: Page, space: Space) -> None:
        """Cut strips off the top of the space. This is called twice, first only to measure."""

    def buttons(self) -> list[Action]:
        return []

    def cancel_button(self) -> Action:
        return Action("cancel", _("Cancel"), self.close, "close", "Esc")

    def room(self, page: Page) -> FRect:
        """Return the part of the screen in whose middle it stands."""
        return page.rect.inflate(-16, -16)

    def place_in(self, room: FRect, width: float, height: float) -> FRect:
        return around(room.center, width, height)

    def _add_panel(self, page: Page, shade: float) -> None:
        if shade:
            page.picture(page.rect, lambda canvas, rect: canvas.shade(shade))
        page.panel(self.rect)
        page.bind([Action("dismiss", _("Close"), self.dismiss, chord="Esc")])

    def add_heading(self, page: Page, space: Space) -> None:
        is_compact = page.canvas.is_compact
        if self.heading:
            page.title = self.heading
            style = TITLE if is_compact else HEADING
            height = page.canvas.measure(self.heading, style, space.rest.w).y + 6
            place = space.top(
                min(height, 100) if is_compact else _HEADING, 10 if is_compact else GAP
            )
            page.label(place, self.heading, style, align=CENTRE, wrap=True, may_cut=True)

    def add_buttons(self, page: Page, space: Space) -> None:
        if actions := self.buttons():
            space.top(14 if page.canvas.is_compact else 28)
            if (
                space.rest.w < _ONE_ROW
                or page.canvas.is_narrow
                or (page.canvas.is_short and len(actions) == 4)
            ):
                page.button_rows(space, actions)
            else:
                page.buttons(space.top(BUTTON_HEIGHT), actions)

    def build(self, page: Page) -> None:
        padding = 18 if page.canvas.is_compact else PADDING
        room = self.room(page)
        inner_width = min(self.width, room.w) - 2 * padding

        def height_of(add: Callable[[Page, Space], None]) -> float:
            space = Space(FRect(0, 0, inner_width, 10**6))
            add(page.scratch(), space)
            return space.rest.top

        self.spare = 0.0
        above, body, below = map(height_of, (self.add_heading, self.add_body, self.add_buttons))
        most = room.h - above - below - 2 * padding
        self.spare = max(0, min(self.most_spare, math.floor(most - body)))
        body = min(body + self.spare, most)
        self.rect = self.place_in(
            room, inner_width + 2 * padding, above + body + below + 2 * padding
        )
        inside = self.rect.inflate(-2 * padding, -2 * padding)
        self._add_panel(page, self.shade)
        space = Space(inside)
        self.add_heading(page, space)
        with page.scrolling("body", space.top(body)) as content:
            self.add_body(page, content)
        self.add_buttons(page, space)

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

    def add_body(self, page: Page, space: Space) -> None:
        for index, words in enumerate(self.paragraphs):
            space.top(22 if index else 0)
            page.paragraph(space, words, BODY._replace(size=24) if page.canvas.is_compact else BODY)

    def buttons(self) -> list[Action]:
        return [self.closing(each) for each in self._actions]


class Task(Notice):
    def __init__(self, level: Level) -> None:
        start = Action("ok", _("Play"), lambda: None, "play", "Enter", primary=True)
        super().__init__(level.name, level.description, actions=[start])


def did_not_open(error: BadInput, *advice: str) -> Notice:
    return Notice(_("That did not open"), *advice, str(error))


def _clear_of(button: FRect, menu: FRect, room: FRect) -> FRect:
    """Return a place for a menu at which no entry comes up under the finger, if there is one."""
    choices = [
        menu.move_to(midbottom=(button.centerx, button.top - 30)),
        menu.move_to(midtop=(button.centerx, button.bottom + GAP)),
        menu.move_to(midright=(button.left - GAP, button.centery)),
        menu.move_to(midleft=(button.right + GAP, button.centery)),
    ]
    places = [each.clamp(room) for each in choices]
    return next((each for each in places if not each.colliderect(button)), places[0])


class Menu(Sheet):
    """A list of actions beside the button that opened it."""

    is_a_menu = True

    def __init__(self, button_id: str, actions: Sequence[Action]) -> None:
        self._button_id = button_id
        self._actions = actions
        self.focus = next((each.id for each in actions if each.chosen), actions[0].id)

    def build(self, page: Page) -> None:
        buttons = (each for each in page.widgets if isinstance(each, Button))
        places = {each.id: each.rect for each in buttons}
        anchor = places.get(self._button_id) or places.get("more") or page.rect
        room = page.rect.inflate(-GAP, -GAP)
        widest = max(Button.natural_width(page.canvas, each) for each in self._actions) + 40
        is_too_high = len(self._actions) * _MENU_ROW > room.h
        across = 2 if is_too_high and room.w >= 900 else 1
        down = math.ceil(len(self._actions) / across)
        width = min(widest * across + 2 * GAP, room.w)
        self.rect = FRect(0, 0, width, min(down * _MENU_ROW + 2 * GAP - 10, room.h))
        self.rect = _clear_of(anchor, self.rect, room)
        self._add_panel(page, shade=0.35)
        with page.scrolling("menu", self.rect.inflate(-2 * GAP, -2 * GAP)) as space:
            cells = grid(space.top(down * _MENU_ROW - 10), across, down, 10)
            for place, action in zip(cells, self._actions, strict=False):
                page.button(place, self.closing(action), LEFT)


def more_button(page: Page, rare: Sequence[Action], show: Callable[[Dialog], None]) -> Action:
    """Put rare actions in a menu. Their keys work without it."""
    page.bind(rare)
    return Action("more", _("More"), lambda: show(Menu("more", rare)), "more", "M")


class Waiting(Sheet, Generic[T]):
    """Does work in slices, and shows itself only if that takes long."""

    focus = "cancel"
    width = 640
    sticky = True  # The second half of a double click must not cancel what the first began.

    def __init__(
        self, work: Work[T], then: Callable[[T], object], advice: Sequence[str] = ()
    ) -> None:
        """The advice is shown if the work raises BadInput."""
        self._advice = advice
        self._job = Job(work)
        self._then = then
        self._patience = Timer(_PATIENCE)
        self.heading = _("One moment…")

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
            self.scene.open(did_not_open(error, *self._advice))

    def add_body(self, page: Page, space: Space) -> None:
        progress_bar(page, space.top(20), self._job.progress)

    def buttons(self) -> list[Action]:
        return [self.cancel_button()]

    def build(self, page: Page) -> None:
        if not self._patience:
            super().build(page)


def progress_bar(page: Page, rect: FRect, share: float) -> None:
    page.box(rect, page.theme.hover)
    page.box(FRect(rect.topleft, (rect.w * min(1.0, max(0.0, share)), rect.h)), GOLD)
