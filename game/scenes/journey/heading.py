"""Words that stand straight on a place's sky."""

from collections.abc import Callable

from pygame import FRect

from game.engine.drawing.theme import BODY, DETAIL, HEADING, TITLE, WHITE, Type
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _

_SHORT_HEADING = 30  # characters


def margin(page: Page) -> float:
    return 14 if page.canvas.is_compact else 28


def _add_words(page: Page, space: Space, words: str, style: Type) -> None:
    place = space.top(page.canvas.measure(words, style, space.rest.w).y + 4, 2)
    page.label(place, words, style, WHITE, wrap=True, has_shadow=True)


def add_heading(
    page: Page, rect: FRect, back: Callable[[], object] | None, title: str, line: str
) -> float:
    """Return where it ends."""
    page.title = title
    page.introduction = line
    space = Space(rect)
    if back:
        button = Space(space.left(BUTTON_HEIGHT, margin(page))).top(BUTTON_HEIGHT)
        page.button(button, Action("back", _("Back"), back, "back", "Esc"))
    is_compact = page.canvas.is_compact
    styles = (TITLE, TITLE._replace(size=24)) if is_compact else (HEADING, TITLE)
    _add_words(page, space, title, styles[len(title) > _SHORT_HEADING])
    _add_words(page, space, line, DETAIL if is_compact else BODY)
    return max(space.rest.top, rect.top + BUTTON_HEIGHT)
