"""What stands on the title: the logo, Play, and a card for each other way in."""

from datetime import date
from functools import partial

import pygame
from pygame import FRect, Surface

from game.engine.drawing.art import mix
from game.engine.drawing.canvas import CENTRE, LEFT, Canvas, around
from game.engine.drawing.theme import DETAIL, GOLD, INK, LOGO, NIGHT, STRONG, TITLE, WHITE
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import RADIUS, Action, Card, Highlight
from game.play.arcade.listings import ArcadeListing
from game.ui import hud

_NAME = "BACKTRACK", "ARCADE"
_BLUE = "#30356c", "#262a58"


def draw_logo(canvas: Canvas, rect: FRect) -> None:
    """It takes two lines if it has the height for them."""
    widths = [canvas.measure(word, LOGO).x / canvas.theme.text_scale / LOGO.size for word in _NAME]
    is_stacked = rect.h > rect.w / 4
    if is_stacked:
        size = min(rect.h / 2.1, rect.w / widths[0])
        lines = rows(around(rect.center, rect.w, 2 * size), 2, 0)
        places = [Space(line).left(size * width) for line, width in zip(lines, widths, strict=True)]
    else:
        size = min(rect.h, rect.w / (sum(widths) + 0.3))
        space = Space(around(rect.center, size * (sum(widths) + 0.3), rect.h))
        places = [space.left(size * width, 0.3 * size) for width in widths]
    style = LOGO._replace(size=round(size))
    for word, place, colour in zip(_NAME, places, (GOLD, WHITE), strict=True):
        canvas.text(word, style, place.move(0, size / 18).center, NIGHT)
        canvas.text(word, style, place.center, colour)


def draw_shade(canvas: Canvas, rect: FRect) -> None:
    """Darken the place behind the buttons, less and less to the right."""
    size = canvas.pixels(rect).size

    def make() -> Surface:
        row = Surface((size[0], 1), pygame.SRCALPHA)
        for x in range(size[0]):
            row.set_at((x, 0), f"{NIGHT}{round(200 * (1 - (x / size[0]) ** 2) ** 2):02x}")
        return pygame.transform.scale(row, size)

    canvas.place(canvas.kept(("shade", size), make), rect.center)


class _ColouredCard(Card):
    colours: tuple[str, str]

    def tip(self, *, with_key: bool) -> str:
        return self.action.note

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        lighter = 0.14 if highlight.hovered and not highlight.pressed else 0
        top, bottom = (mix(colour, WHITE, lighter) for colour in self.colours)
        canvas.box(self.rect.move(0, 4), "#00000066", RADIUS + 2)
        canvas.shaded_box(self.rect.move(0, 2 * highlight.pressed), top, bottom, RADIUS + 2)
        if canvas.theme.high_contrast:
            canvas.box(self.rect, "", RADIUS + 3, WHITE)
        self.draw_focus(canvas, highlight)


def _add_coloured(page: Page, rect: FRect, action: Action, colours: tuple[str, str]) -> None:
    card = _ColouredCard(rect, action, page.click)
    is_plain = page.theme.high_contrast and not action.primary
    card.colours = ("#000000", "#000000") if is_plain else colours
    page.add(card)
    page.bind([action])


def _add_emblem(page: Page, rect: FRect, name: str) -> None:
    page.picture(around(rect.center, min(rect.size)), lambda canvas, rect: canvas.art(name, rect))


def _add_two_lines(
    page: Page,
    rect: FRect,
    lines: tuple[str, str],
    colour: str,
    align: float,
    size: float,
    spare: float = 0,
) -> FRect:
    """`size` is the name's, if there is the room. Return the rest of its line, `spare` at least."""
    name, words = lines
    widest = size * (rect.w - spare) / page.canvas.measure(name, TITLE._replace(size=size)).x
    large = TITLE._replace(size=round(min(size, 0.52 * rect.h, widest)))
    space = Space(around(rect.center, rect.w, min(rect.h, 1.2 * large.size + 36)))
    line = Space(space.top(space.rest.h * 0.6))
    page.label(line.rest.copy(), name, large, colour, align)
    line.left(page.canvas.measure(name, large).x, 8)
    page.label(
        space.rest, words, STRONG if large.size > 50 else DETAIL, colour, align, may_cut=True
    )
    return line.rest


def add_play(page: Page, rect: FRect, action: Action, words: str) -> None:
    _add_coloured(page, rect, action, ("#ffd46b", GOLD))
    _add_two_lines(page, rect.inflate(-24, -8), (action.label, words), INK, CENTRE, 68)


def add_puzzle(page: Page, rect: FRect, action: Action, emblem: str, *, is_begun: bool) -> None:
    _add_coloured(page, rect, action, _BLUE)
    inside = Space(rect.inflate(-10, -12))
    name = inside.bottom(min(36, 0.38 * inside.rest.h))
    _add_emblem(page, inside.rest.inflate(0, -rect.h / 14), emblem)
    page.label(name, action.label, TITLE._replace(size=name.h * 0.8), WHITE, CENTRE)
    if is_begun:
        page.icon(around((rect.right - 20, rect.top + 20), 22), "pause", GOLD, 22)


def _add_row(
    page: Page, rect: FRect, action: Action, words: str, spare: float = 0
) -> tuple[FRect, FRect]:
    """Return the room for its emblem, and that beside its name."""
    inside = Space(rect.inflate(-24, -6))
    emblem = inside.left(min(0.78 * rect.h, 0.26 * rect.w), 12)
    return emblem, _add_two_lines(page, inside.rest, (action.label, words), WHITE, LEFT, 36, spare)


def add_today(page: Page, rect: FRect, action: Action, solved: list[bool], words: str) -> None:
    def draw_dots(canvas: Canvas, rect: FRect) -> None:
        for place, is_solved in zip(columns(rect, len(solved), 0), solved, strict=True):
            radius = 0.36 * place.w
            canvas.circle(place.center, radius, GOLD if is_solved else WHITE, 0 if is_solved else 2)

    def draw_calendar(canvas: Canvas, rect: FRect) -> None:
        canvas.art("emblems/today", around(rect.center, rect.w))
        style = TITLE._replace(size=round(0.44 * rect.w))
        canvas.text(str(date.today().day), style, rect.move(0, 0.13 * rect.w).center, NIGHT)

    _add_coloured(page, rect, action, _BLUE)
    emblem, beside = _add_row(page, rect, action, words, spare=8 + 16 * len(solved))
    page.picture(emblem, draw_calendar)
    page.picture(Space(beside).right(min(beside.w, 28 * len(solved))), draw_dots)


def add_arcade(
    page: Page, rect: FRect, action: Action, listing: ArcadeListing, score: str, medals: int
) -> None:
    _add_coloured(page, rect, action, listing.colours)
    emblem, _beside = _add_row(page, rect, action, score)
    _add_emblem(page, emblem, listing.emblem)
    if medals:
        corner = around((rect.right - 20, rect.bottom - 22), 32)
        page.picture(corner, partial(hud.draw_medal, colour=hud.MEDAL_COLOURS[medals - 1]))


def add_code(page: Page, rect: FRect, action: Action, words: str) -> None:
    _add_coloured(page, rect, action, _BLUE)
    emblem, _beside = _add_row(page, rect, action, words)
    _add_emblem(page, emblem, "emblems/code")
