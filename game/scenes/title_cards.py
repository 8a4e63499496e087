"""The cards on the title: Today, one for each puzzle, and one for each arcade game."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.boards.puzzle_board import AnyBoard
from game.engine.drawing.art import mix
from game.engine.drawing.canvas import CENTRE, LEFT, RIGHT, Canvas, around
from game.engine.drawing.theme import DETAIL, GOLD, INK, STRONG, TITLE, WHITE
from game.engine.page import Page, Space, columns
from game.engine.widgets import RADIUS, Action, Card, Highlight
from game.i18n import _, ngettext
from game.play.arcade.listings import ArcadeListing
from game.ui import hud


class PuzzleCard(NamedTuple):
    action: Action
    next_step: str
    share_done: float
    emblem: str


class _ColouredCard(Card):
    colours: tuple[str, str]

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        lighter = 0.14 if highlight.hovered and not highlight.pressed else 0
        top, bottom = (mix(colour, WHITE, lighter) for colour in self.colours)
        canvas.shaded_box(self.rect, top, bottom, RADIUS + 2)
        if canvas.theme.high_contrast:
            canvas.box(self.rect, "", RADIUS + 3, WHITE)
        self.draw_focus(canvas, highlight)


def _add_coloured(page: Page, rect: FRect, action: Action, colours: tuple[str, str]) -> None:
    card = _ColouredCard(rect, action, page.click)
    card.colours = colours
    page.add(card)
    page.bind([action])


def _add_emblem(page: Page, rect: FRect, name: str) -> None:
    page.picture(around(rect.center, min(rect.size)), lambda canvas, rect: canvas.art(name, rect))


def add_today(page: Page, rect: FRect, action: Action, solved: list[bool], streak: int) -> None:
    _add_coloured(page, rect, action, ("#ffd46b", GOLD))
    inside = Space(around(rect.center, rect.w - 48, min(rect.h - 14, 92)))
    upper = Space(inside.top(inside.rest.h * 0.56))

    def draw_dots(canvas: Canvas, rect: FRect) -> None:
        for place, is_solved in zip(columns(rect, len(solved), 0), solved, strict=True):
            canvas.circle(place.center, 14, INK, 0 if is_solved else 3)

    page.picture(upper.right(38 * len(solved)), draw_dots)
    page.label(upper.rest, action.label, TITLE._replace(size=40), INK)
    if streak:
        words = ngettext("{n} day in a row", "{n} days in a row", streak)
        style = DETAIL._replace(weight="Semibold")
        width = min(page.canvas.measure(words, style).x, inside.rest.w / 2)
        page.label(inside.right(width, 8), words, style, INK, RIGHT)
    page.label(inside.rest, _("Three puzzles and a forge"), DETAIL, INK)


def add_puzzle(page: Page, rect: FRect, card: PuzzleCard, board: AnyBoard | None) -> None:
    """With a board, the card is a tall one that shows it. Without, it is a row with an emblem."""
    page.card(rect, card.action)
    inside = Space(rect.inflate(-44, -32) if board else rect.inflate(-32, -18))
    if board:
        words = Space(inside.bottom(116, 10))
        board.add_picture_to(page, inside.rest)
    else:
        _add_emblem(page, inside.left(min(inside.rest.h, inside.rest.w * 0.26), 18), card.emblem)
        words = Space(around(inside.rest.center, inside.rest.w, min(inside.rest.h, 112)))
    align = CENTRE if board else LEFT
    bar = words.bottom(9, 9)
    page.box(bar, page.theme.hover, 4)
    if card.share_done:
        page.box(FRect(bar.topleft, (max(bar.h, bar.w * card.share_done), bar.h)), GOLD, 4)
    name = TITLE if board else TITLE._replace(size=31)
    page.label(words.top(words.rest.h * 0.55), card.action.label, name, align=align)
    page.label(words.rest, card.next_step, STRONG._replace(size=25), GOLD, align, may_cut=True)


def add_arcade(
    page: Page, rect: FRect, action: Action, listing: ArcadeListing, score: str, medals: int
) -> None:
    _add_coloured(
        page, rect, action, ("#000000",) * 2 if page.theme.high_contrast else listing.colours
    )
    inside = Space(rect.inflate(-16, -20))
    is_wide = rect.w > 1.7 * rect.h
    if is_wide:
        inside.left(rect.w * 0.06)
        _add_emblem(page, inside.left(min(inside.rest.h, rect.w * 0.34), 24), listing.emblem)
        words = Space(around(inside.rest.center, inside.rest.w, 96))
    else:
        words = Space(inside.bottom(74))
        _add_emblem(page, inside.rest.inflate(-12, -8), listing.emblem)
    align = LEFT if is_wide else CENTRE
    name = TITLE._replace(size=44 if is_wide else 33)
    page.label(words.top(words.rest.h * 0.57), action.label, name, WHITE, align)
    page.label(
        words.rest, score, STRONG._replace(size=30 if is_wide else 24), WHITE, align, may_cut=True
    )
    if medals:
        corner = around((rect.right - 30, rect.top + 30), 40)
        page.picture(corner, partial(hud.draw_medal, colour=hud.MEDAL_COLOURS[medals - 1]))
