"""The calls under way, the innermost on top, each with its variables."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.engine.drawing.theme import GOLD, TEAL
from game.engine.page import Page
from game.ui.code import monospace

_MOST_ROWS = 2000
_EDGE = 12
_BETWEEN = "  "

StackRow = tuple[str, Sequence[str]]  # A call, and its variables.


def _flowed(entry: StackRow, columns: int) -> list[tuple[str, int]]:
    """Return rows of text, each with the column at which its variables begin."""
    call, variables = entry
    rows = []
    while len(call) > columns:
        cut = call.rfind(", ", columns // 2, columns) + 1 or columns
        rows.append((call[:cut], columns))
        call = " " + call[cut:]
    rows.append((call, len(call)))
    for variable in variables:
        text, first = rows[-1]
        if len(text + _BETWEEN + variable) <= columns:
            rows[-1] = text + _BETWEEN + variable, first
        else:
            rows.append((monospace.shortened(_BETWEEN + variable, columns), 0))
    return rows


def add_stack(
    page: Page,
    rect: FRect,
    count: int,
    entry_at: Callable[[int], StackRow],
    *,
    is_stack: bool = True,
) -> None:
    """Only the entries in sight are asked for. The innermost call of a stack shows in full."""
    style = monospace.small_type(page.canvas)
    across, height = monospace.cell(page.canvas, style)
    columns = max(8, int((rect.w - 2 * _EDGE) / across))

    def add(place: FRect, text: str, first_variable: int, colour: str) -> None:
        spans = ((min(first_variable, len(text)), len(text), TEAL),)
        monospace.add_row(page, place.inflate(-2 * _EDGE, 0), text, style, spans, colour)

    with page.scrolling("stack", rect) as space:
        whole = _flowed(entry_at(0), columns) if count and is_stack else []
        if whole:
            page.box(FRect(space.rest.topleft, (rect.w, len(whole) * height)), page.theme.button, 8)
        for text, first_variable in whole:
            add(space.top(height), text, first_variable, GOLD)
        others = range(1 if whole else 0, min(count, _MOST_ROWS))
        top = space.top(len(others) * height).top
        first = max(0, math.floor((rect.top - top) / height))
        after = max(0, math.ceil((rect.bottom - top) / height))
        for row, index in enumerate(others[first:after], first):
            call, variables = entry_at(index)
            text = monospace.shortened(_BETWEEN.join([call, *variables]), columns)
            add(FRect(rect.x, top + row * height, rect.w, height), text, len(call), page.theme.dim)
