"""What a program has printed, with the latest line in gold and standard error in red."""

import math
from functools import lru_cache

from pygame import FRect

from game.engine.drawing.theme import GOLD, RED
from game.engine.page import Page
from game.formats.printed.meaning import without_colour
from game.ui.code import monospace
from game.ui.code.colours import Span
from game.user_text import decoded, printable

MOST_SHOWN = 20_000  # bytes
_SHORT = 8  # Lines of no more characters, and with no space, stand side by side.


def _rows(lines: list[str], columns: int) -> list[str]:
    rows: list[str] = []
    is_flowing = False
    for line in lines:
        is_short = len(line) <= _SHORT and line.replace("-", "").isalnum()
        if is_short and is_flowing and len(rows[-1]) + 2 + len(line) <= columns:
            rows[-1] += "  " + line
        else:
            rows += [line[at : at + columns] for at in range(0, len(line) or 1, columns)]
        is_flowing = is_short
    return rows


Piece = tuple[bytes, bool]  # What was printed, and whether it went to standard error.


def _lines(printed: bytes) -> list[str]:
    text = without_colour(decoded(printed)).rstrip().expandtabs(4)
    return [printable(line) for line in text.splitlines()]


@lru_cache(maxsize=2)
def _coloured_rows(pieces: tuple[Piece, ...], columns: int) -> list[tuple[str, tuple[Span, ...]]]:
    rows: list[tuple[str, tuple[Span, ...]]] = []
    latest = ""
    for printed, is_an_error in pieces:
        if lines := _lines(printed):
            latest = "" if is_an_error else lines[-1]
        rows += [(row, ((0, len(row), RED),) * is_an_error) for row in _rows(lines, columns)]
    if latest:
        last = rows[-1][0]
        rows[-1] = last, ((max(0, len(last) - len(latest)), len(last), GOLD),)
    return rows


def add_printed(page: Page, rect: FRect, pieces: tuple[Piece, ...]) -> None:
    """It keeps to its end, unless the reader has scrolled up from there."""
    style = monospace.small_type(page.canvas)
    across, height = monospace.cell(page.canvas, style)
    rows = _coloured_rows(pieces, max(8, int(rect.w / across)))
    scroll = page.scroll_of("printed")
    is_at_the_end = scroll.length == math.inf or scroll.offset >= scroll.most - 1
    scroll.rect = rect
    scroll.length = len(rows) * height
    if is_at_the_end:
        scroll.offset = scroll.most
    with page.scrolling("printed", rect) as space:
        whole = space.top(len(rows) * height)
        first = max(0, int((rect.top - whole.top) / height))
        for index, (row, spans) in enumerate(rows[first : first + int(rect.h / height) + 2], first):
            place = FRect(whole.x, whole.y + index * height, whole.w, height)
            monospace.add_row(page, place, row, style, spans, page.theme.dim)
