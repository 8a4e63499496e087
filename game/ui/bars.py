"""What all screens share: a heading, the stage, a strip for messages, and a bar of buttons.

They stand in that order from top to bottom. On a short screen the stage needs all the height, so
the others stand in a panel beside it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, FIGURE, GOLD, RED, TEAL, TITLE
from game.engine.page import Page, Space, columns, grid
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _, short_number

MARGIN = 28
_TOP = 104
_BOTTOM = 108
_MESSAGE = 56
_LEAST_FIGURE = 120
_WIDE_HEADING = 1400  # On a narrower screen, the figures are a line of text under the title.
# For compact screens.
_EDGE = 14
_SMALL_GAP = 10
_NARROW_TOP = 92
_SIDE = 322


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


def top_height(page: Page) -> float:
    return (_NARROW_TOP if page.canvas.is_narrow else _TOP) * page.theme.text_scale


def _button_room(page: Page, rows: int) -> FRect:
    """Only a narrow screen has a choice of rows. The side panel has two, and others have one."""
    if not page.canvas.is_compact:
        room = FRect(MARGIN, 0, page.rect.w - 2 * MARGIN, BUTTON_HEIGHT)
        room.centery = page.rect.h - _BOTTOM / 2
        return room
    if page.canvas.is_short:
        rows = 2
    width = _SIDE if page.canvas.is_short else page.rect.w
    height = rows * (BUTTON_HEIGHT + _SMALL_GAP) - _SMALL_GAP
    return FRect(_EDGE, page.rect.h - _EDGE - height, width - 2 * _EDGE, height)


def stage(page: Page, button_rows: int = 1) -> FRect:
    if page.canvas.is_short:
        return FRect(_SIDE, 0, page.rect.w - _SIDE, page.rect.h).inflate(-2 * _EDGE, -2 * _EDGE)
    top = top_height(page) + 12
    if page.canvas.is_narrow:
        bottom = _button_room(page, button_rows).top - _EDGE - 8
        return FRect(_EDGE, top, page.rect.w - 2 * _EDGE, bottom - top)
    return FRect(MARGIN, top, page.rect.w - 2 * MARGIN, page.rect.h - top - _BOTTOM - 8)


def stage_and_strip(page: Page, button_rows: int = 1) -> tuple[FRect, FRect]:
    """Return the room for a board, and for messages."""
    if page.canvas.is_short:
        buttons = _button_room(page, button_rows)
        return stage(page), FRect(_EDGE, buttons.top - _MESSAGE - 12, buttons.w, _MESSAGE)
    space = Space(stage(page, button_rows))
    strip = space.bottom(_MESSAGE + 22 if page.canvas.is_narrow else _MESSAGE, 6)
    return space.rest, strip


def has_room_for_line(page: Page) -> bool:
    """Return whether the top bar shows its line of text beside figures."""
    return page.rect.w >= _WIDE_HEADING and not page.canvas.is_short


def top_bar(
    page: Page,
    back: Callable[[], object],
    title: str,
    line: str = "",
    figures: Sequence[Figure] = (),
    stars: int | None = None,
) -> None:
    canvas = page.canvas
    page.title = title
    page.introduction = page.introduction or line
    if canvas.is_short:
        panel = Space(FRect(_EDGE, _EDGE, _SIDE - 2 * _EDGE, page.rect.h))
        space = Space(panel.top(BUTTON_HEIGHT, 4))
    else:
        bar = FRect(0, 0, page.rect.w + 1, top_height(page))
        page.box(bar, page.theme.bar)
        space = Space(
            bar.inflate(-2 * _EDGE, -6) if canvas.is_narrow else bar.inflate(-2 * MARGIN, -16)
        )
    button = around(space.left(BUTTON_HEIGHT, 14 if canvas.is_narrow else 22).center, BUTTON_HEIGHT)
    page.button(button, Action("back", _("Back"), back, "back", "Esc"))
    size = 34 if canvas.is_narrow else 44
    if stars is not None:
        place = around(space.right(3.2 * size, 8).center, 3.2 * size, size)
        star_row(page, place, stars, _("Stars within reach: {n}").format(n=stars))
    if has_room_for_line(page):
        _add_figures(page, space, figures)
    elif figures:
        line = _in_a_line(
            page, figures, 1.6 * (_SIDE - 2 * _EDGE) if canvas.is_short else space.rest.w
        )
    if canvas.is_short:
        _add_side_title(page, title, panel.top(44), space.rest if stars is None else None)
        below = panel.top(58 if figures else 110)
        below.h = min(below.h, canvas.measure(line, DETAIL, below.w).y + 4)
        page.label(below, line, DETAIL, page.theme.dim, wrap=True)
        return
    if canvas.is_narrow:
        is_long = canvas.measure(line, CAPTION).x > space.rest.w
        heading = space.top(space.rest.h * (0.42 if is_long else 0.56)) if line else space.rest
        page.label(heading, title, TITLE._replace(size=30), may_cut=True)
    else:
        heading = space.top(space.rest.h * 0.54) if line else space.rest
        page.label(heading, title, TITLE, may_cut=True)
    if line and not has_room_for_line(page):
        space.rest.inflate_ip(0, 4)
    page.label(space.rest, line, DETAIL, page.theme.dim, wrap=True)


def _add_side_title(page: Page, title: str, line: FRect, beside_back: FRect | None) -> None:
    """One that is too long for its line takes two beside Back, if no stars are there."""
    small = TITLE._replace(size=22 / page.theme.text_scale)
    if beside_back and page.canvas.measure(title, small).x > line.w:
        page.label(beside_back, title, small, wrap=True, may_cut=True)
    else:
        page.label(line, title, TITLE._replace(size=30), may_cut=True)


def _in_a_line(page: Page, figures: Sequence[Figure], width: float) -> str:
    """The last figures are left out if there is no room for them, but two always stay."""
    # A space that does not break keeps each value with its label.
    parts = [f"{each.label} {each.value}".replace(" ", "\xa0") for each in figures]
    while len(parts) > 2 and page.canvas.measure(" · ".join(parts), CAPTION).x > width:
        parts.pop()
    return " · ".join(parts)


def _add_figures(page: Page, space: Space, figures: Sequence[Figure]) -> None:
    for each in reversed(figures):
        place = _add_caption_at_the_right(page, space.rest, each.label, len(each.value))
        page.label(place, each.value, FIGURE, each.colour, CENTRE)
        space.right(place.w, 22)


def _add_caption_at_the_right(page: Page, room: FRect, label: str, length: int) -> FRect:
    # The value is measured in zeros, so that a running counter does not shake its neighbours.
    digits = page.canvas.measure("0" * length, FIGURE).x
    words = page.canvas.measure(label.upper(), CAPTION).x
    width = max(_LEAST_FIGURE, min(digits, page.rect.w / 9), words)
    return _add_caption(page, Space(room).right(width), label)


def _add_caption(page: Page, rect: FRect, label: str) -> FRect:
    """Return the place for the value."""
    space = Space(rect)
    page.label(space.top(rect.h * 0.42), label.upper(), CAPTION, page.theme.dim, CENTRE)
    return space.rest


def figure(page: Page, rect: FRect, shown: Figure) -> None:
    page.label(_add_caption(page, rect, shown.label), shown.value, FIGURE, shown.colour, CENTRE)


def bottom_bar(page: Page, rows: int = 1) -> FRect:
    """Draw the bar, or the side panel, and return the room for buttons."""
    room = _button_room(page, rows)
    if page.canvas.is_short:
        page.box(FRect(0, 0, _SIDE, page.rect.h + 1), page.theme.bar)
    else:
        top = room.top - _EDGE if page.canvas.is_narrow else page.rect.h - _BOTTOM
        page.box(FRect(0, top, page.rect.w + 1, page.rect.h - top + 1), page.theme.bar)
    return room


def button_bar(page: Page, actions: Sequence[Action]) -> None:
    """Add this before messages and the top bar, as on a short screen it lies under them."""
    room = bottom_bar(page)
    if not page.canvas.is_compact:
        page.buttons(room, actions)
        return
    if page.canvas.is_narrow:
        places = columns(room, max(1, len(actions)), _SMALL_GAP)
    else:
        upper, lower = grid(room, 1, 2, _SMALL_GAP)
        above = (len(actions) + 1) // 2 if len(actions) > 1 else 0
        places = columns(upper, above, _SMALL_GAP) if above else []
        places += columns(lower, max(1, len(actions) - above), _SMALL_GAP)
    for place, action in zip(places, actions, strict=False):
        page.button(place, action)


def demo_bar(page: Page, take_over: Callable[[], object]) -> None:
    bar = Space(bottom_bar(page))
    words = _("Demo: click anywhere for the menu")
    if page.canvas.is_short:
        button = bar.bottom(BUTTON_HEIGHT, 6)
    elif page.canvas.is_narrow:
        button = bar.right(bar.rest.w / 2, _SMALL_GAP)
    else:
        button = bar.right(300)
        bar.left(300)
    page.button(button, Action("take-over", _("Let me play"), take_over, "play", "P", primary=True))
    page.label(bar.rest, words, BODY, page.theme.dim, CENTRE, wrap=True)


def show_message(page: Page, strip: FRect, message: Message | None, middle: float = 0) -> None:
    """A long message grows upwards out of its strip."""
    if not message:
        return
    page.news.append(message.words)
    canvas = page.canvas
    style = BODY._replace(size=21 / page.theme.text_scale) if canvas.is_short else BODY
    if canvas.is_narrow:
        style = DETAIL
    beside_words = 64 if canvas.is_compact else 84
    size = canvas.measure(message.words, style, strip.w - beside_words)
    if size.y > strip.h and not canvas.is_compact:
        style = style._replace(size=21 / page.theme.text_scale)
        size = canvas.measure(message.words, style, strip.w - beside_words)
    pill = FRect(
        0, 0, min(size.x + beside_words + 12, strip.w), max(_MESSAGE, min(size.y + 16, 260))
    )
    pill.center = middle or strip.centerx, strip.centery
    pill.x = max(strip.x, min(pill.x, strip.right - pill.w))
    pill.bottom = min(pill.bottom, strip.bottom + (0 if canvas.is_compact else 8))
    colour = message.colour or page.theme.text
    page.box(pill, page.theme.panel, 18, message.colour or page.theme.edge)
    space = Space(pill.inflate(44 - beside_words + 4, -2))
    page.icon(space.left(28, 8 if canvas.is_compact else 16), message.icon, colour, 28)
    page.label(space.rest, message.words, style, colour, wrap=True)


def _shared_out(page: Page, row: FRect, figures: Sequence[Figure]) -> list[FRect]:
    """A long label gets more of the row."""
    widths = [max(150, page.canvas.measure(each.label.upper(), CAPTION).x) for each in figures]
    space = Space(row)
    return [space.left(row.w * width / sum(widths)) for width in widths]


def figure_row(page: Page, rect: FRect, figures: Sequence[Figure]) -> None:
    row = around(rect.center, min(rect.w, 250 * len(figures)), rect.h)
    for place, each in zip(_shared_out(page, row, figures), figures, strict=True):
        figure(page, place, each)


def draw_star(canvas: Canvas, rect: FRect, earned: bool) -> None:
    """A star not earned is hollow as well as dull."""
    fill, edge = (GOLD, GOLD) if earned else ("none", canvas.theme.faint)
    canvas.art("star", rect, fill=fill, edge=edge)


def star_row(page: Page, rect: FRect, earned: int, words: str = "") -> None:
    def paint(canvas: Canvas, rect: FRect) -> None:
        for index, place in enumerate(columns(rect, 3, 0)):
            draw_star(canvas, around(place.center, rect.h), index < earned)

    page.picture(rect, paint)
    page.describe(rect, words or stars_in_words(earned))


def stars_in_words(earned: int) -> str:
    return _("Stars: {n} of 3").format(n=earned)
