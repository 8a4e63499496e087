"""What all screens share: a bar on top, the stage, and a bar of buttons below."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, FIGURE, GOLD, RED, TEAL, TITLE
from game.engine.page import GAP, Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _, short_number

MARGIN = 28
_TOP = 104
_BOTTOM = 108
_MESSAGE = 56
_LEAST_FIGURE = 120


class Figure(NamedTuple):
    label: str
    value: str
    colour: str = ""


def count(label: str, value: int | None, colour: str = "") -> Figure:
    return Figure(label, "–" if value is None else short_number(value), colour)


class Message(NamedTuple):
    """A line under the board. Its icon says what its colour says."""

    words: str
    icon: str = "info"
    colour: str = ""


def bad_news(words: str) -> Message:
    return Message(words, "close", RED)


def good_news(words: str) -> Message:
    return Message(words, "check", TEAL)


def stage(page: Page) -> FRect:
    top = _TOP * page.theme.text_scale + 12
    return FRect(MARGIN, top, page.rect.w - 2 * MARGIN, page.rect.h - top - _BOTTOM - 8)


def stage_and_strip(page: Page) -> tuple[FRect, FRect]:
    """Return the room for a board, and for messages below it."""
    space = Space(stage(page))
    strip = space.bottom(_MESSAGE, 6)
    return space.rest, strip


def top_bar(
    page: Page,
    back: Callable[[], object],
    title: str,
    line: str = "",
    figures: Sequence[Figure] = (),
    stars: int | None = None,
    corner: Callable[[Canvas, FRect], None] | None = None,
) -> None:
    bar = FRect(0, 0, page.rect.w + 1, _TOP * page.theme.text_scale)
    page.box(bar, page.theme.bar)
    space = Space(bar.inflate(-2 * MARGIN, -16))
    button = around(space.left(BUTTON_HEIGHT, 22).center, BUTTON_HEIGHT)
    page.button(button, Action("back", _("Back"), back, "back", "Esc"))
    if stars is not None:
        star_row(page, around(space.right(140, GAP).center, 140, 44), stars)
    if corner:
        page.picture(space.right(160, GAP), corner)
    for each in reversed(figures):
        # Measured in zeros, so that a running counter does not shake its neighbours.
        digits = page.canvas.measure("0" * len(each.value), FIGURE).x
        words = page.canvas.measure(each.label.upper(), CAPTION).x
        width = min(max(_LEAST_FIGURE, digits, words), page.rect.w / 9)
        figure(page, space.right(width, 22), each)
    heading = space.top(space.rest.h * 0.54) if line else space.rest
    page.label(heading, title, TITLE, may_cut=True)
    page.label(space.rest, line, DETAIL, page.theme.dim, wrap=True)


def figure(page: Page, rect: FRect, shown: Figure) -> None:
    space = Space(rect)
    page.label(space.top(rect.h * 0.42), shown.label.upper(), CAPTION, page.theme.dim, CENTRE)
    page.label(space.rest, shown.value, FIGURE, shown.colour, CENTRE)


def bottom_bar(page: Page) -> FRect:
    """Returns the room for buttons."""
    bar = FRect(0, page.rect.h - _BOTTOM, page.rect.w + 1, _BOTTOM + 1)
    page.box(bar, page.theme.bar)
    return around(bar.center, page.rect.w - 2 * MARGIN, BUTTON_HEIGHT)


def demo_bar(page: Page, take_over: Callable[[], object]) -> None:
    bar = Space(bottom_bar(page))
    page.button(
        bar.right(300), Action("take-over", _("Let me play"), take_over, "play", "P", primary=True)
    )
    bar.left(300)
    page.label(bar.rest, _("Demo: click anywhere for the menu"), BODY, page.theme.dim, CENTRE)


def show_message(page: Page, strip: FRect, message: Message | None, middle: float = 0) -> None:
    if message:
        colour = message.colour or page.theme.text
        width = min(page.canvas.measure(message.words, BODY).x + 96, strip.w)
        pill = around((middle or strip.centerx, strip.centery), width, strip.h).clamp(strip)
        page.box(pill, page.theme.panel, 18, message.colour or page.theme.edge)
        space = Space(pill.inflate(-32, -2))
        page.icon(space.left(32, 12), message.icon, colour, 28)
        page.label(space.rest, message.words, BODY, colour, wrap=True)


def draw_star(canvas: Canvas, rect: FRect, earned: bool) -> None:
    """A star not earned is hollow as well as dull."""
    fill, edge = (GOLD, GOLD) if earned else ("none", canvas.theme.faint)
    canvas.art("star", rect, fill=fill, edge=edge)


def star_row(page: Page, rect: FRect, earned: int) -> None:
    def paint(canvas: Canvas, rect: FRect) -> None:
        for index, place in enumerate(columns(rect, 3, 0)):
            draw_star(canvas, around(place.center, rect.h), index < earned)

    page.picture(rect, paint)
