"""The end of what a program has printed, with the latest line in gold."""

from pygame import FRect

from game.engine.drawing.theme import GOLD
from game.engine.page import Page, Space
from game.formats.printed.meaning import without_colour
from game.ui.code import monospace
from game.user_text import decoded, printable

MOST_SHOWN = 3000  # bytes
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


def add_printed(page: Page, rect: FRect, printed: bytes) -> None:
    style = monospace.small_type(page.canvas)
    across, height = monospace.cell(page.canvas, style)
    text = without_colour(decoded(printed)).rstrip().expandtabs(4)
    lines = [printable(line) for line in text.splitlines()]
    rows = _rows(lines, max(8, int(rect.w / across)))[-max(1, int(rect.h / height)) :]
    space = Space(rect)
    for index, row in enumerate(rows, 1):
        latest = max(0, len(row) - len(lines[-1])) if index == len(rows) else len(row)
        spans = ((latest, len(row), GOLD),)
        monospace.add_row(page, space.top(height), row, style, spans, page.theme.dim)
