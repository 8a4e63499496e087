"""The card on a place's sky: a tale, or the level that is pointed at."""

from functools import partial

from pygame import FRect, Rect

from game.boards.landscapes.layers import layers_of
from game.boards.landscapes.sprites import Framing, sprite_of
from game.boards.puzzle_board import AnyBoard
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import DETAIL, GOLD, TITLE, WHITE
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats.catalog import Tale
from game.formats.level import Level
from game.i18n import _, ngettext
from game.saves.profile import Profile
from game.saves.unfinished import slot_of
from game.ui import bars

_PADDING = 12
_TALE_SIDE = 300  # In its picture's own measures.


def _add_card(page: Page, rect: FRect, picture_shape: float) -> tuple[FRect, Space]:
    """Return the room for its picture, and for its words."""
    page.box(rect, page.theme.bar, 20)
    space = Space(rect.inflate(-2 * _PADDING, -2 * _PADDING))
    picture = space.left(min(picture_shape * space.rest.h, 0.3 * picture_shape * rect.w), 16)
    return picture, space


def draw_tale(name: str, canvas: Canvas, square: FRect) -> None:
    (layer,) = layers_of(f"tales/{name}")
    area = Rect((0, 0), canvas.pixels(square).size)
    framing = Framing(*area.center, area.w / _TALE_SIDE)
    sprite = canvas.kept((name, area.w), partial(sprite_of, layer, framing, area, WHITE))
    canvas.place(sprite, square.center)


def add_tale(page: Page, rect: FRect, tale: Tale, invitation: Action | None = None) -> None:
    picture, space = _add_card(page, rect, 1)
    square = around(picture.center, picture.w)
    page.picture(square, partial(draw_tale, tale.picture))
    if invitation:
        page.button(space.bottom(BUTTON_HEIGHT, 2), invitation)
    style = DETAIL if page.canvas.is_compact else DETAIL._replace(size=26)
    page.label(space.rest, _(tale.words), style, wrap=True)


def add_level(page: Page, rect: FRect, profile: Profile, level: Level, board: AnyBoard) -> None:
    picture, space = _add_card(page, rect, 1.4)
    board.add_picture_to(page, picture)
    space = Space(around(space.rest.center, space.rest.w, min(space.rest.h, 140)))
    record = profile.record(level)
    below = Space(space.bottom(36, 4))
    page.label(space.rest, level.name, TITLE._replace(size=27), wrap=True)
    bars.star_row(page, below.left(102, 10).inflate(0, -4), record.stars if record else 0)
    if slot_of(level) in profile.unfinished:
        page.label(below.rest, _("In progress"), DETAIL, GOLD)
    elif record:
        moves = ngettext("{n} move", "{n} moves", record.moves)
        page.label(below.rest, moves, DETAIL, page.theme.dim, may_cut=True)
