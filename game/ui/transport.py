"""The bar under something that is watched: step back, play, step, a timeline, and some choices."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import FRect

from game.engine.page import Page, Space
from game.engine.scene import Dialog
from game.engine.widgets import BUTTON_HEIGHT, Action, Button
from game.i18n import _
from game.play.playback import Speed
from game.ui import bars
from game.ui.dialogs import Menu, more_button

_LEAST_TIMELINE = 260


def step_buttons(
    back: Callable[[], None],
    toggle: Callable[[], None],
    forward: Callable[[], None],
    *,
    is_playing: bool,
    can_step: bool,
) -> list[Action]:
    label, icon = (_("Pause"), "pause") if is_playing else (_("Play"), "play")
    return [
        Action("step-back", _("Step back"), back, "step-back", ","),
        Action("pause", label, toggle, icon, "Space", primary=True),
        Action("step", _("Step"), forward, "step", ".", can_step),
    ]


def speed_button(
    present: Speed, use: Callable[[Speed], None], show: Callable[[Dialog], None]
) -> Action:
    def choice(speed: Speed) -> Action:
        return Action(speed.name, _(speed.value), lambda: use(speed), chosen=speed is present)

    def choose() -> None:
        show(Menu("speed", [choice(speed) for speed in Speed]))

    return Action("speed", _(present.value), choose, chord="V", purpose=_("Speed"))


def with_purpose(action: Action) -> Action:
    return replace(action, label=f"{action.purpose}: {action.label}") if action.purpose else action


def add_bar(
    page: Page,
    steps: Sequence[Action],
    choices: Sequence[Action],
    main: str,
    show: Callable[[Dialog], None],
    rare: Sequence[Action] = (),
    *,
    has_words: bool = False,
) -> FRect:
    """Return the timeline's room. The first choices go under More if they must, except `main`.

    Unless it `has_words`, the others show only their icons.
    """
    canvas = page.canvas
    space = Space(bars.bottom_bar(page, rows=2))

    def width_of(action: Action) -> float:
        wants_words = action.id == main or (has_words and action in choices and action.id != "more")
        is_wordy = not action.icon or (wants_words and not canvas.is_compact)
        width = Button.natural_width(canvas, action) if is_wordy else BUTTON_HEIGHT
        return min(width, max(BUTTON_HEIGHT, page.rect.w / 6))

    def steady_width_of(action: Action) -> float:
        """A label that changes must not move the other buttons from under the pointer."""
        if action.other_label and not canvas.is_compact:
            return max(width_of(action), width_of(replace(action, label=action.other_label)))
        return width_of(action)

    def fits(actions: Sequence[Action]) -> bool:
        needed = sum(width_of(each) + 12 for each in (*steps, *actions)) + BUTTON_HEIGHT
        return not canvas.is_compact and needed + _LEAST_TIMELINE <= space.rest.w

    others = [each for each in choices if each.id != main]
    hidden: list[Action] = []
    while others and not fits(choices):
        hidden.append(others.pop(0))
        choices = [each for each in choices if each is not hidden[-1]]
    rare = [*map(with_purpose, hidden), *rare]
    if rare:
        choices = [
            *choices,
            more_button(page, rare, show),
        ]
    row = Space(space.bottom(BUTTON_HEIGHT, 10)) if canvas.is_compact else space
    gap = 10 if canvas.is_short else 12
    for action in steps:
        page.button(row.left(BUTTON_HEIGHT, gap), action)
    for action in reversed(choices):
        if canvas.is_narrow and action.id == main:
            page.button(row.rest, action)
        else:
            place = row if row.rest.w >= BUTTON_HEIGHT else space
            page.button(place.right(steady_width_of(action), gap), action)
    # A presenter's clicker sends these.
    page.chords |= {"PgUp": page.chords[","], "PgDn": page.chords["."]}
    return space.rest


def bind_ends(page: Page, to_first: Callable[[], None], to_last: Callable[[], None]) -> None:
    first = Action("first", _("First move"), to_first, chord="Home")
    page.bind([first, Action("last", _("Last move"), to_last, chord="End")])
