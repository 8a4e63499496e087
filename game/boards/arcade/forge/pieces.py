"""Forge's pieces on screen: the one in the making, the shelf, and the rack of tools."""

from collections.abc import Sequence

import pygame
from pygame import Color, FRect, Surface

from game.engine.drawing import art
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import DETAIL, GOLD, TITLE, WHITE
from game.engine.page import Page, Space, columns, grid
from game.i18n import _, ngettext
from game.play.arcade.forge.commissions import COMMISSIONS, GRADES, ForgedPiece
from game.play.arcade.forge.state import ForgeState
from game.play.arcade.forge.tools import Tool

WHITE_HOT = "#fff0c0"
_UNMADE = "#3a2c30"
_SOOT = "#2c2428"
_SHELF = "#6a4a38"
_SOOTINESS = 0.6, 0.35, 0, 0, 0  # For each grade.


def sprite(
    canvas: Canvas, commission: int, side: float, wash: str = WHITE, share: float = 0
) -> Surface:
    """Return a piece, with a share of its colours given over to another."""
    name = f"forge/pieces/{COMMISSIONS[commission].art}"
    pixels = max(1, round(side * canvas.scale))

    def make() -> Surface:
        picture = art.rasterise(name, (pixels, pixels), {})
        picture.fill(Color(WHITE).lerp("black", share), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill(Color("black").lerp(wash, share), special_flags=pygame.BLEND_RGB_ADD)
        return picture

    return canvas.kept((name, pixels, wash, share), make)


def draw_piece(canvas: Canvas, rect: FRect, piece: ForgedPiece) -> None:
    """Rough work is sooty, a masterwork shines, and a legend has a star."""
    side = min(rect.size)
    if piece.grade >= len(GRADES) - 2:
        canvas.glow(rect.center, round(1.7 * side), GOLD, 0.7)
    canvas.place(
        sprite(canvas, piece.commission, side, _SOOT, _SOOTINESS[piece.grade]), rect.center
    )
    if piece.grade == len(GRADES) - 1:
        star = around(rect.center, 0.24 * side).move(0.36 * side, -0.36 * side)
        canvas.art("star", star, fill=WHITE, edge=GOLD)


def draw_unfinished(canvas: Canvas, rect: FRect, commission: int, share: float) -> None:
    """It fills with glowing metal from the bottom up."""
    side = min(rect.size)
    whole = around(rect.center, side)
    canvas.place(sprite(canvas, commission, side, _UNMADE, 0.93), rect.center)
    if share:
        canvas.clip = canvas.pixels(Space(whole).bottom(share * side))
        canvas.place(sprite(canvas, commission, side, "#ffb040", 0.55), rect.center)
        canvas.clip = None


def places_on_the_shelf(rect: FRect) -> list[FRect]:
    """They are as large as some number of rows allows."""
    count = len(COMMISSIONS)
    down = max((1, 2, 3, 4), key=lambda rows: min(rect.w * rows / count, rect.h / rows))
    across = count // down
    side = min(rect.w / across, rect.h / down)
    return grid(around(rect.center, rect.w, side * down), across, down, 0)


def draw_shelf(canvas: Canvas, rect: FRect, pieces: Sequence[ForgedPiece]) -> None:
    made = {each.commission: each for each in pieces}
    for commission, place in enumerate(places_on_the_shelf(rect)):
        space = Space(place)
        canvas.box(space.bottom(max(3, place.h / 16)).inflate(1, 0), _SHELF)
        room = around(space.rest.center, 0.94 * min(space.rest.size))
        if commission in made:
            draw_piece(canvas, room, made[commission])
        else:
            canvas.place(sprite(canvas, commission, room.w, _UNMADE, 1), room.center)


def add_commission(page: Page, rect: FRect, state: ForgeState) -> None:
    """It stands upright or lies flat, as its place does."""
    count = _("{n} of {all}").format(n=state.commission + 1, all=len(COMMISSIONS))
    cold = state.heap.cold
    left = ngettext("{n} cold disk", "{n} cold disks", cold)
    page.box(rect, "#00000066", 16)
    space = Space(rect.inflate(-12, -8))
    if rect.w > 2 * rect.h:
        picture = space.left(space.rest.h, 4)
        page.label(space.top(space.rest.h / 2), count, TITLE._replace(size=26), GOLD, CENTRE)
        page.label(space.rest, left, DETAIL, align=CENTRE)
    else:
        page.label(space.top(46), count, TITLE, GOLD, CENTRE)
        page.label(space.bottom(38), left, DETAIL, align=CENTRE)
        picture = space.rest
    page.still(picture, draw_unfinished, state.commission, max(0, 1 - cold / state.ore_at_first))


def draw_tool(canvas: Canvas, rect: FRect, tool: Tool, colour: str) -> None:
    canvas.art(f"forge/tools/{tool}", around(rect.center, min(rect.size)), colour=colour)


def draw_rack(canvas: Canvas, rect: FRect, tools: Sequence[Tool], lit: Tool | None) -> None:
    most = sum(each.brings_a_tool for each in COMMISSIONS)
    row = around(rect.center, rect.w * len(tools) / most, rect.h)
    for tool, place in zip(tools, columns(row, len(tools) or 1, 4), strict=False):
        if tool is lit:
            canvas.glow(place.center, round(2.4 * place.w), GOLD)
        draw_tool(canvas, place, tool, WHITE if tool is lit else "#c8a890")
