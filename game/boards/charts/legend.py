"""What the colours on the map mean."""

from functools import partial
from itertools import accumulate
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.boards.charts.painting import GIVEN_UP
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import DETAIL, GOLD, TEAL, WHITE
from game.engine.page import Page, Space
from game.i18n import _

HEIGHT = 36
_SAMPLE = 26
_GAP = 16


class Stitch(NamedTuple):
    words: str
    colour: str
    shape: Literal["line", "dots", "dot", "ring"] = "line"


def stitches(*, has_strays: bool, has_shortest: bool, has_ring: bool) -> list[Stitch]:
    """Return those of a player's game that are on the map, the most needed first."""
    return [
        Stitch(_("Your way"), GOLD),
        *([Stitch(_("Wrong turn"), WHITE, "ring")] if has_ring else []),
        *([Stitch(_("Dead ends"), GIVEN_UP)] if has_strays else []),
        *([Stitch(_("Shortest"), TEAL, "dots")] if has_shortest else []),
    ]


def _draw_sample(stitch: Stitch, canvas: Canvas, rect: FRect) -> None:
    left = Vector2(rect.midleft)
    match stitch.shape:
        case "line":
            canvas.line(left, rect.midright, 5, stitch.colour)
        case "dots":
            for along in 0.15, 0.5, 0.85:
                canvas.circle(left.lerp(rect.midright, along), 3, stitch.colour)
        case "dot":
            canvas.circle(rect.center, 7, stitch.colour)
        case "ring":
            canvas.circle(rect.center, 11, stitch.colour, 3)


def add_legend(page: Page, rect: FRect, legend: list[Stitch]) -> None:
    """In too little room, the last are left out."""
    widths = [page.canvas.measure(each.words, DETAIL).x + 4 for each in legend]
    ends = list(accumulate(_SAMPLE + 6 + width + _GAP for width in widths))
    fitting = [end - _GAP for end in ends if end - _GAP <= rect.w]
    space = Space(around(rect.center, max(fitting, default=0), rect.h))
    for stitch, width in zip(legend[: len(fitting)], widths, strict=False):
        page.picture(space.left(_SAMPLE, 6), partial(_draw_sample, stitch))
        page.label(space.left(width, _GAP), stitch.words, DETAIL, page.theme.dim)
