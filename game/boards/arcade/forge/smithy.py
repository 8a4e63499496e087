"""Forge's room: a brick wall, a furnace whose fire shows the heat, and an anvil."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random

import pygame
from pygame import FRect, Vector2

from game.clock import TICK
from game.engine.drawing import art
from game.engine.drawing.art import mix
from game.engine.drawing.canvas import Backdrop, Canvas, around
from game.engine.drawing.theme import GOLD, WHITE
from game.engine.page import Space, columns
from game.engine.widgets import BUTTON_HEIGHT
from game.ui import hud

_SOOT = "#0d0709"
_IRON = "#565463"
_BRICK = 124, 52
_WIDEST_STAGE = 1500
_WIDEST_SHAKE = 24  # The anvil's foot and the flames reach so much lower, to leave no gap in one.
_FLAMES = 13
_FLAME_SHAPES = (38, 58, 88), (50, 46, 80), (62, 40, 72), (50, 54, 84)  # tip, waist, shoulder
_PARTS = 3  # The parts of the fire flicker in turn, so that no frame repaints all of it.
_FLICKERS = 15  # Each part is drawn anew so many times a second.
_FLICKERS_ON_A_PHONE = 7  # There, blending the flames is most of a frame's work.
_WARMING = 0.5  # The fire follows the heat in about so many seconds.
_FEWEST_EMBERS = 5
_MOST_EMBERS = 20
_BANNERS = "#7a1c24", "#1c3470", "#4a1c70"
PIECES_TO_A_STAGE = 3  # The room gets grander each time that so many are made.


@lru_cache(maxsize=1)
def stage_of(canvas: Canvas) -> FRect:
    """Return the room for the board, from the girder down to the anvil's underside."""
    layout = hud.layout_of(canvas)
    if canvas.is_narrow:
        space = Space(layout.stage)
        space.bottom(BUTTON_HEIGHT + 112)
        return space.rest
    width = min(canvas.rect.w - 2 * (layout.score.right + 10), _WIDEST_STAGE)
    floor = 66 if canvas.is_short else 104
    return FRect(canvas.rect.centerx - width / 2, 0, width, canvas.rect.h - floor)


def _mouth(canvas: Canvas) -> FRect:
    stage = stage_of(canvas)
    width = min(stage.w * (1.05 if canvas.is_narrow else 0.86), stage.h * 1.4)
    return FRect(stage.centerx - width / 2, stage.y + stage.h * 0.2, width, stage.h * 0.8 + 10)


def _wash(canvas: Canvas, fire: str, grandeur: int) -> None:
    """A gradient has no detail to lose, so it is rasterised small and enlarged."""
    colours = {
        "middle": mix("#1c0c12", fire, 0.04 + 0.05 * grandeur),
        "low": mix(_SOOT, fire, 0.12 + 0.06 * grandeur),
        "light": fire,
    }
    small = art.rasterise("forge/air", (160, 90), colours)
    pygame.transform.smoothscale(small.convert(), canvas.size, canvas.surface)


def _hang_banners(canvas: Canvas, mouth: FRect, grandeur: int) -> None:
    """A pair comes with each stage, from the outside inwards."""
    for pair, colour in enumerate(_BANNERS[:grandeur]):
        height = (mouth.top - stage_of(canvas).top) * (1.55 - 0.33 * pair)
        for side in -1, 1:
            x = mouth.centerx + side * mouth.w * (0.45 - 0.12 * pair)
            place = around((x, 0), 0.4 * height, height).move_to(top=stage_of(canvas).top + 24)
            canvas.art("forge/banner", place, 0.5, colour=colour)


@cache
def backdrop(fire: str, grandeur: int) -> Backdrop:
    """`grandeur` is from 0 to 4."""

    def paint(canvas: Canvas) -> Iterator[None]:
        _wash(canvas, fire, grandeur)
        random = Random(1883)
        wide, high = _BRICK
        for row in range(int(canvas.rect.h / high) + 1):
            for column in range(int(canvas.rect.w / wide) + 2):
                brick = FRect((column - row % 2 / 2) * wide, row * high, wide - 6, high - 6)
                canvas.box(brick, random.choice(("#ffb0a008", "#ffb0a00e", "#00000018")), 5)
            yield
        mouth = _mouth(canvas)
        shades = {"deep": mix("#200608", fire, 0.17), "low": mix("#400808", fire, 0.62)}
        _hang_banners(canvas, mouth, grandeur)
        rim = mix("#1a0e12", GOLD, 0.14 * max(0, grandeur - 1))
        high = round(200 * mouth.h / mouth.w)
        canvas.art("forge/mouth", mouth, 1.0, high=high, rim=rim, **shades)
        canvas.box(FRect(0, mouth.bottom - 1, canvas.rect.w + 2, canvas.rect.h), _SOOT)

    return paint


def draw_anvil(canvas: Canvas, face: FRect, fire: str) -> None:
    foot = FRect(
        0, face.bottom - 1, face.w * 0.5, canvas.rect.h - stage_of(canvas).bottom + _WIDEST_SHAKE
    )
    foot.centerx = face.centerx
    canvas.art("forge/foot", foot, wide=round(100 * foot.w / foot.h))
    horn = 0 if canvas.is_narrow else face.w * 0.05
    top = FRect(face.x - horn, face.y, face.w + horn, face.h)
    shape = {"wide": round(top.w), "high": round(top.h), "face": round(top.h)}
    curve = {"horn": round(2.4 * horn), "bend": round(0.8 * horn)}
    canvas.art("forge/anvil", top, 1.0, shine=mix(fire, WHITE, 0.45), **shape, **curve)


class Fire:
    def __init__(self, colour: str) -> None:
        self._colour = colour
        self._core = mix(colour, "#fff2b0", 0.6)
        self._heat = 0.0
        self._seconds = 0.0
        # Each part has the time and the heat of its latest flicker.
        self._shown = [(0.0, 0.0)] * _PARTS
        self._turns = 0

    def tick(self, heat: float, *, is_still: bool, is_small: bool) -> None:
        self._heat += (heat - self._heat) * TICK / _WARMING
        self._seconds += TICK
        flickers = _FLICKERS_ON_A_PHONE if is_small else _FLICKERS
        if is_still:
            self._shown = [(0.0, heat)] * _PARTS
        elif (turns := int(self._seconds * flickers * _PARTS)) != self._turns:
            self._turns = turns
            self._shown[turns % _PARTS] = self._seconds, self._heat

    def draw(self, canvas: Canvas, anvil_top: float) -> None:
        for part, shown in enumerate(() if canvas.theme.high_contrast else self._shown):
            canvas.still((self, part, shown, anvil_top), self._draw, canvas, part, anvil_top)

    def _draw(self, canvas: Canvas, part: int, anvil_top: float) -> None:
        mouth = _mouth(canvas)
        hearth = FRect(mouth.x + mouth.w * 0.045, mouth.y, mouth.w * 0.91, anvil_top - mouth.y)
        canvas.clip = canvas.pixels(hearth.inflate(0, 2 * _WIDEST_SHAKE))
        self._draw_flames(canvas, part, hearth)
        canvas.clip = None
        self._draw_embers(canvas, part, hearth)

    def _draw_flames(self, canvas: Canvas, part: int, hearth: FRect) -> None:
        """A flame has one size. It grows by rising from behind the anvil."""
        seconds, heat = self._shown[part]
        tall = min(_mouth(canvas).h * 0.54, hearth.w * 0.5)
        count = min(_FLAMES, max(5, round(hearth.w / tall * (3.5 if canvas.is_compact else 5))))
        flames = []
        places = columns(hearth.inflate(-tall / 6, 0), count, 0)
        for index in range(count * part // _PARTS, count * (part + 1) // _PARTS):
            phase = seconds * (1.3 + index * 0.37 % 0.9) + index * 0.61
            swell = 0.74 + 0.12 * math.sin(phase * math.tau / 2) + 0.14 * math.sin(index * 2.4)
            tip, waist, shoulder = _FLAME_SHAPES[int(phase * 5) % len(_FLAME_SHAPES)]
            shape = {"tip": tip, "waist": waist, "shoulder": shoulder}
            size = tall / 3, tall
            flame = canvas.sprite(
                "forge/flame", size, colour=self._colour, core=self._core, **shape
            )
            top = hearth.bottom - tall * swell * (0.3 + 0.7 * heat)
            flames.append((flame, (places[index].centerx, top + tall / 2)))
        canvas.many(flames)

    def _draw_embers(self, canvas: Canvas, part: int, hearth: FRect) -> None:
        seconds, heat = self._shown[part]
        count = round(_FEWEST_EMBERS + (_MOST_EMBERS - _FEWEST_EMBERS) * heat)
        for index in range(part, count, _PARTS):
            flights, risen = divmod(seconds * (0.13 + index * 0.618 % 0.12) + index * 0.382, 1)
            across = (index * 0.618 + flights * 0.29) % 1
            sway = 26 * math.sin(risen * 9 + index)
            place = Vector2(hearth.x + hearth.w * across + sway, hearth.bottom - hearth.h * risen)
            canvas.circle(place, 1 + round(3 * (1 - risen)), self._core)
