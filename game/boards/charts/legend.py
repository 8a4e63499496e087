"""What the colours of a player's thread mean."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.boards.charts.painting import GIVEN_UP
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import DETAIL, GOLD, TEAL
from game.engine.page import Page, Space
from game.i18n import _

HEIGHT = 36
_SAMPLE = 34
_GAP = 22


class Stitch(NamedTuple):
    words: str
    colour: str
    is_dotted: bool = False


def stitches(*, has_strays: bool, has_shortest: bool) -> list[Stitch]:
    """Return only those that are on the map."""
    return [
        Stitch(_("Your way"), GOLD),
        *([Stitch(_("Dead ends"), GIVEN_UP)] if has_strays else []),
        *([Stitch(_("Shortest"), TEAL, is_dotted=True)] if has_shortest else []),
    ]


def _draw_sample(stitch: Stitch, canvas: Canvas, rect: FRect) -> None:
    left = Vector2(rect.midleft)
    if stitch.is_dotted:
        for along in 0.15, 0.5, 0.85:
            canvas.circle(left.lerp(rect.midright, along), 3.5, stitch.colour)
    else:
        canvas.line(left, rect.midright, 5, stitch.colour)


def add_legend(page: Page, rect: FRect, legend: list[Stitch]) -> None:
    """In too little room, it adds nothing."""
    widths = [page.canvas.measure(each.words, DETAIL).x + 4 for each in legend]
    needed = sum(widths) + len(legend) * (_SAMPLE + 8 + _GAP) - _GAP
    if needed <= rect.w:
        space = Space(around(rect.center, needed, rect.h))
        for stitch, width in zip(legend, widths, strict=True):
            page.picture(space.left(_SAMPLE, 8), partial(_draw_sample, stitch))
            page.label(space.left(width, _GAP), stitch.words, DETAIL, page.theme.dim)
