"""The heat, as a number and a row of lamps."""

from pygame import FRect

from game.engine.drawing.art import mix
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import CAPTION
from game.engine.page import Space, columns, rows
from game.i18n import _
from game.play.arcade.forge.state import HOTTEST
from game.ui import hud

_TUBE = "#120a10"
_RIM = "#565463"


def _lamp_colour(fire: str, lamp: int) -> str:
    share = lamp / (HOTTEST - 1)
    if share < 0.5:
        return mix(mix(fire, "#500010", 0.55), fire, 2 * share)
    return mix(fire, "#fff6d0", 2 * share - 1)


def draw_heat(canvas: Canvas, rect: FRect, heat: int, fire: str) -> None:
    """It stands upright or lies flat, as its place does."""
    space = Space(rect)
    if rect.h > rect.w:
        hud.draw_chain(canvas, space.top(min(96, rect.h / 6), 8), heat)
        canvas.text(_("Heat").upper(), CAPTION, space.bottom(44).center, canvas.theme.dim)
        tube = around(space.rest.center, min(70, rect.h / 8), space.rest.h)
        lamps = rows(tube.inflate(-tube.w / 3, -tube.w / 2), HOTTEST, tube.w / 9)[::-1]
    else:
        hud.draw_chain(canvas, space.left(70, 6), heat)
        tube = around(space.rest.center, space.rest.w, 34)
        lamps = columns(tube.inflate(-20, -14), HOTTEST, 4)
    if heat > 1:
        canvas.glow(lamps[heat - 1].center, 4 * min(tube.size), _lamp_colour(fire, heat - 1))
    canvas.box(tube, _TUBE, min(tube.size) / 2.6, _RIM, 3)
    for lamp, place in enumerate(lamps):
        canvas.box(place, _lamp_colour(fire, lamp) if lamp < heat else "#ffffff14", 7)
