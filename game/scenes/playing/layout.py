"""Where things stand on the screen while a level is played."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.engine.drawing.canvas import around
from game.engine.page import GAP, Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action, Button
from game.scenes.screen import Screen
from game.ui import bars
from game.ui.bars import Message
from game.ui.dialogs import more_button


class PlayButtons(NamedTuple):
    first: Action
    roomy: list[Action]  # On a small screen they go behind More.
    last: Action
    rare: list[Action]
    offer: list[Action]  # Left of the message, if there is room.
    answer: list[Action]  # Right of the message, or else on the bar.


def add_below_the_stage(
    page: Page, screen: Screen, strip: FRect, buttons: PlayButtons, message: Message | None
) -> None:
    beside = Space(strip)
    if page.canvas.is_compact:
        bar = [buttons.first, buttons.last, *buttons.answer]
        rare = buttons.roomy + buttons.rare
    else:
        bar = [buttons.first, *buttons.roomy, buttons.last]
        rare = buttons.rare
        for action in buttons.offer:
            _add_in_the_strip(page, beside.left, action)
        for action in buttons.answer:
            _add_in_the_strip(page, beside.right, action)
    bars.button_bar(page, [*bar, more_button(page, rare, screen.open)])
    bars.show_message(page, beside.rest, message, strip.centerx)


def _add_in_the_strip(page: Page, cut: Callable[[float, float], FRect], action: Action) -> None:
    place = cut(Button.natural_width(page.canvas, action), GAP)
    page.button(around(place.center, place.w, BUTTON_HEIGHT), action)
