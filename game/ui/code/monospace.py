"""Text in which every character is as wide as every other."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.drawing.canvas import LEFT, Canvas
from game.engine.drawing.text import MONOSPACED
from game.engine.drawing.theme import Type
from game.engine.page import Page
from game.engine.widgets import Label
from game.ui.code.colours import Span

_WIDE_SCREEN = 1700  # units


def code_type(canvas: Canvas) -> Type:
    """With Larger text, it is 22 pixels high on a projector of 1280 × 720."""
    if canvas.rect.w < _WIDE_SCREEN:
        return Type(21, MONOSPACED)
    return Type(28 if canvas.theme.text_scale > 1 else 26, MONOSPACED)


def small_type(canvas: Canvas) -> Type:
    return Type(max(21, code_type(canvas).size - 3), MONOSPACED)


def cell(canvas: Canvas, style: Type) -> tuple[float, float]:
    """Return the width of a character, and the height of a row."""
    setting = canvas.set_code("0", style)
    return setting.width / canvas.scale, round(setting.size * 1.4) / canvas.scale


def shortened(text: str, columns: int) -> str:
    return text if len(text) <= columns else text[: max(0, columns - 1)] + "…"


@dataclass(eq=False)
class ColouredLabel(Label):
    spans: tuple[Span, ...] = ()

    def draw(self, canvas: Canvas, look: object) -> None:
        key = self.setting, self.spans, self.colour, *self.rect
        canvas.still(key, canvas.write_spans, self.setting, self.rect, self.colour, self.spans)


def add_row(
    page: Page, rect: FRect, text: str, style: Type, spans: tuple[Span, ...] = (), colour: str = ""
) -> None:
    """The caller has made the text fit, so it never shrinks."""
    if text.strip():
        setting = page.canvas.set_code(text, style)
        page.add(
            ColouredLabel(rect, setting, colour or page.theme.text, LEFT, words=text, spans=spans)
        )
