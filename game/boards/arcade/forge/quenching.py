"""A finished piece: it is hammered out, quenched and graded. Then the player may take a tool."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.boards.arcade.effects import Effects
from game.boards.arcade.forge import pieces
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import CENTRE, LEFT, Canvas, around
from game.engine.drawing.theme import BODY, DETAIL, GOLD, HEADING, TITLE, WHITE
from game.engine.motion import ease, overshoot
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import Action, Control, Highlight
from game.i18n import _, number
from game.play.arcade.forge.commissions import COMMISSIONS, GRADES, ForgedPiece
from game.play.arcade.forge.game import GO_ON
from game.play.arcade.forge.stacks import PEGS
from game.play.arcade.forge.tools import TOOL_WORDS, Tool

# In seconds.
_BLOWS = 0.2, 0.45, 0.7
QUENCHED = 1.0
_POPS_FOR = 0.3
CARDS_AT = 1.4  # Until then, a press may still be meant for the disks.
OVER = 2.6
FLIES_FOR = 0.5

_POSES = 8  # Each size of a flying or growing piece is a sprite of its own.
_LARGEST = 460
_ROOM_FOR_A_ROW = 760  # In a lower room, the cards stand beside the piece.
_STEAM = "#ffffff", "#dfe8f4", "#b8c4d8"
_RAYS = "#c8b8a0", "#e8d8b0", "#ffe9a0", "#ffe070", "#ffffff"  # For each grade.


class Quenching:
    def __init__(self, cabinet: Cabinet, effects: Effects, piece: ForgedPiece) -> None:
        self._cabinet = cabinet
        self._effects = effects
        self.piece = piece
        self._clock = Timer(math.inf)
        self._blows = 0
        self._is_quenched = False
        self.rect = FRect(0, 0, 100, 100)  # The piece is here.

    @property
    def is_over(self) -> bool:
        return self._clock.elapsed >= OVER

    @property
    def takes_a_press(self) -> bool:
        return self._clock.elapsed >= CARDS_AT

    def _burst(self, count: int, colours: tuple[str, ...], **spray: float) -> None:
        if not self._cabinet.reduced_motion:
            self._effects.sparks.burst(self.rect.center, count, colours, angles=(0, 360), **spray)

    def tick(self) -> None:
        self._clock.tick()
        audio = self._cabinet.audio
        if self._blows < sum(at <= self._clock.elapsed for at in _BLOWS):
            self._blows += 1
            audio.play("clang", 0.55 + 0.15 * self._blows)
            self._effects.jolt(5 * self._blows)
            self._burst(
                14 + 6 * self._blows, (WHITE, GOLD), speed=1300, life=0.4, size=6, gravity=1500
            )
        elif self._clock.elapsed >= QUENCHED and not self._is_quenched:
            self._is_quenched = True
            audio.play("sizzle")
            audio.play("win" if self.piece.grade >= 3 else f"star-{self.piece.grade + 1}")
            self._burst(40, _STEAM, speed=1100, life=0.7, size=7, gravity=-1200)

    def _draw_hammering(self, canvas: Canvas, rect: FRect) -> None:
        """Each blow draws the glowing lump further out into its shape."""
        canvas.glow(rect.center, round(1.5 * rect.w), "#ff9a3d")
        if self._blows:
            shaped = rect.w * (0.55 + 0.15 * self._blows)
            wash = 1 - 0.12 * self._blows
            canvas.place(
                pieces.sprite(canvas, self.piece.commission, shaped, pieces.WHITE_HOT, wash),
                rect.center,
            )
        if lump := 0.17 * rect.w * (1 - self._blows / len(_BLOWS)):
            canvas.circle(rect.center, lump, pieces.WHITE_HOT)
        if not self._cabinet.reduced_motion and self._clock.elapsed < _BLOWS[-1] + 0.12:
            beat = (self._clock.elapsed - _BLOWS[0]) / (_BLOWS[1] - _BLOWS[0])
            angle = -12 * round(4 * abs(math.sin(beat * math.pi)))
            place = around(rect.center, 1.1 * rect.w).move(0.4 * rect.w, -0.28 * rect.w)
            canvas.turned("forge/hammer", place, angle)

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        if not self._is_quenched:
            self._draw_hammering(canvas, rect)
            return
        share = min(1.0, (self._clock.elapsed - QUENCHED) / _POPS_FOR)
        growth = (
            1
            if self._cabinet.reduced_motion
            else 0.8 + 0.2 * round(overshoot(share) * _POSES) / _POSES
        )
        canvas.glow(rect.center, round(1.7 * rect.w), GOLD, 0.35 + 0.15 * self.piece.grade)
        canvas.art("forge/rays", around(rect.center, 1.45 * rect.w), colour=_RAYS[self.piece.grade])
        pieces.draw_piece(canvas, around(rect.center, growth * rect.w), self.piece)

    def _add_words(self, page: Page, rect: FRect) -> None:
        piece = self.piece
        name = _(COMMISSIONS[piece.commission].name)
        space = Space(rect)
        heading = space.top(0.62 * rect.h)
        style = HEADING._replace(size=round(min(0.72 * heading.h, rect.w / 16)))
        page.label(
            heading, ": ".join((name, _(GRADES[piece.grade]))), style, GOLD, CENTRE, has_shadow=True
        )
        words = _("Quenched at ×{heat}").format(heat=piece.heat) + f"   +{number(piece.points)}"
        page.label(space.rest, words, BODY, WHITE, CENTRE, has_shadow=True)

    def add_to(
        self, page: Page, room: FRect, offer: list[Tool], act: Callable[[str], object]
    ) -> None:
        canvas = page.canvas
        page.picture(page.rect, lambda canvas, rect: canvas.shade(0.74))
        space = Space(room)
        cards = FRect()
        if offer and room.h < _ROOM_FOR_A_ROW and room.w > room.h:
            cards = space.right(min(620, 0.55 * room.w), 12)
        elif offer:
            cards = space.bottom(380 if canvas.is_narrow else 262, 12)
        else:
            space.bottom(0.08 * room.h)
        words = space.bottom(92 if canvas.is_compact else 130)
        side = min(_LARGEST, space.rest.w / 1.4, space.rest.h / 1.25)
        self.rect = around(space.rest.center, side).move_to(bottom=words.top - 0.14 * side)
        page.picture(self.rect.move(self._effects.shake), self._draw)
        if self._is_quenched:
            self._add_words(page, words)
        if self.takes_a_press and offer:
            _add_offer(page, cards, offer, act)
        elif self.takes_a_press:
            page.add(_Anywhere(room, partial(act, GO_ON)))
            page.bind([Action("go-on", _("Continue"), partial(act, GO_ON), chord="Enter")])


def _add_offer(page: Page, rect: FRect, offer: list[Tool], act: Callable[[str], object]) -> None:
    space = Space(around(rect.center, min(rect.w, 1240), min(rect.h, 420)))
    is_compact = rect.w < 3 * rect.h
    places = (rows if is_compact else columns)(space.rest, len(offer), 10 if is_compact else 24)
    for key, (tool, place) in enumerate(zip(offer, places, strict=True), 1):
        name, effect = map(_, TOOL_WORDS[tool])
        page.card(place, Action(f"tool-{key}", name, partial(act, tool), chord=str(key)))
        page.bind([Action(f"tool-{key}", name, partial(act, tool), chord=PEGS[key - 1])])
        inside = Space(place.inflate(-24, -10 if is_compact else -28))
        icon = inside.left(64, 14) if is_compact else inside.top(80, 4)
        page.still(icon, pieces.draw_tool, tool, GOLD)
        align = LEFT if is_compact else CENTRE
        page.label(inside.top(40 if is_compact else 48), name, TITLE, align=align)
        page.label(inside.rest, effect, DETAIL, align=align, wrap=True)


class _Anywhere(Control):
    """A press anywhere on the stage goes on."""

    id = "go-on"

    def __init__(self, rect: FRect, go_on: Callable[[], object]) -> None:
        self.rect = rect
        self._go_on = go_on

    def release(self, point: Vector2) -> None:
        self._go_on()

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        """It is not seen."""


class FlightToTheShelf:
    def __init__(self, piece: ForgedPiece, start: FRect) -> None:
        self.piece = piece
        self._start = start
        self.clock = Timer(FLIES_FOR)

    def draw(self, canvas: Canvas, end: FRect) -> None:
        share = ease(self.clock.elapsed / FLIES_FOR)
        side = pygame.math.lerp(self._start.w, min(end.size), round(share * _POSES) / _POSES)
        centre = Vector2(self._start.center).lerp(end.center, share)
        pieces.draw_piece(
            canvas, around(centre - (0, 120 * math.sin(share * math.pi)), side), self.piece
        )
