"""The end of the world, as the legend promises it: the temple shakes, burns, and is gone."""

import math
from random import Random

from pygame import FRect, Vector2

from game.boards.puzzle_board import AnyBoard
from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import BODY, GOLD, HEADING, WHITE
from game.engine.page import Page
from game.i18n import _

SECONDS = 6.0
DARK_FROM = 0.5
DARK_AT = 0.85  # Both are shares of that time.
SHAKE = 11.0  # units
_EMBERS = GOLD, "#ff8a45", "#ff5a3c", WHITE


class WorldsEnd:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._random = Random(64)
        self._ending = Timer(0 if board.cabinet.reduced_motion else SECONDS)
        self._embers = Particles()
        board.sound("doom")

    @property
    def busy(self) -> bool:
        return bool(self._ending or self._embers)

    @property
    def _share(self) -> float:
        return self._ending.elapsed / SECONDS if self._ending else 1.0

    @property
    def shake(self) -> Vector2:
        time = self._ending.elapsed
        strength = SHAKE * min(1.0, 3 * self._share) if self._ending else 0.0
        return round(Vector2(math.sin(time * 41), math.sin(time * 29) / 2) * strength)

    def tick(self) -> None:
        self._ending.tick()
        self._embers.tick()
        if self._share < DARK_AT and self._random.random() < self._share:
            stage = self._board.rect
            between = self._random.uniform
            tower = self._board.prize + Vector2(between(-150, 150), between(0, stage.h * 0.6))
            self._embers.burst(
                tower, 2, _EMBERS, speed=1100, angles=(170, 370), life=1.3, size=8, gravity=300
            )
            sky = between(stage.left, stage.right), 0
            self._embers.burst(
                sky, 1, [WHITE], speed=900, angles=(100, 115), life=1.4, size=5, gravity=900
            )

    def _draw(self, canvas: Canvas, rect: FRect) -> None:
        if self._share < DARK_AT:
            middle = self._board.prize + Vector2(0, self._board.rect.h * 0.35)
            canvas.glow(middle, 1100, "#ff7a2e", alpha=min(1.0, self._share * 2.5))
            canvas.glow(middle, 700, "#fff3c4", alpha=min(1.0, self._share * 2))
        if (darkness := (self._share - DARK_FROM) / (DARK_AT - DARK_FROM)) > 0:
            canvas.shade(round(min(1.0, darkness) * 32) / 32)
        self._embers.draw(canvas)

    def add_to(self, page: Page, stage: FRect) -> None:
        page.picture(page.rect, self._draw)
        if self._share >= DARK_AT:
            words = around(stage.center, stage.w, 80)
            page.label(words, _("And so the world ended."), HEADING, GOLD, CENTRE)
            page.label(words.move(0, 76), _("Step back to have it again."), BODY, align=CENTRE)
