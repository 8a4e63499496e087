"""A result that can be handed on, as a few lines of text or as a picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import BODY, GOLD, HEADING, NIGHT, TITLE, Theme
from game.engine.page import Page, Space
from game.ui import bars

SIZE = 1200, 630  # Chats show a picture of this shape whole.
NAME = "Backtrack Arcade"
_NAME = 60
_REMARKS = 56
_GAP = 26
_HEADING = HEADING._replace(size=72)
_PLAIN = BODY._replace(size=38)


class ResultLine(NamedTuple):
    name: str
    stars: int | None = None
    remarks: Sequence[str] = ()

    def __str__(self) -> str:
        stars = "" if self.stars is None else f"{'★' * self.stars:☆<3} "
        return stars + " · ".join((self.name, *self.remarks))


class Postcard(NamedTuple):
    heading: str
    lines: Sequence[ResultLine]
    add_picture: Callable[[Page, FRect], None]

    def text(self) -> str:
        return "\n".join([f"{NAME}, {self.heading}", *map(str, self.lines)])

    def picture(self, site: str) -> Surface:
        canvas = Canvas(Surface(SIZE), Theme())
        page = Page(canvas, lambda: None)
        page.box(page.rect, NIGHT)
        space = Space(page.rect.inflate(-110, -90))
        self.add_picture(page, space.right(0.5 * space.rest.w, 50))
        page.label(space.top(100), NAME, _HEADING, GOLD)
        page.label(space.top(60, 16), self.heading, _PLAIN, may_cut=True)
        page.label(space.bottom(44), site.partition("://")[2], BODY, page.theme.dim, may_cut=True)
        _add_lines(page, space.rest, self.lines)
        page.draw(canvas, None, None, None)
        canvas.finish()
        return canvas.surface


def _add_lines(page: Page, rect: FRect, lines: Sequence[ResultLine]) -> None:
    needed = sum(_NAME + _GAP + _REMARKS * bool(line.remarks) for line in lines)
    growth = min(1.3, rect.h / needed)
    space = Space(around(rect.center, rect.w, growth * needed))
    for line in lines:
        row = Space(space.top(growth * _NAME))
        if line.stars is not None:
            bars.star_row(page, row.left(3.2 * row.rest.h, 16), line.stars)
        page.label(row.rest, line.name, TITLE._replace(size=46), may_cut=True)
        if line.remarks:
            page.label(
                space.top(growth * _REMARKS), " · ".join(line.remarks), _PLAIN, page.theme.dim
            )
        space.top(growth * _GAP)
