"""A place on the screen, whose parts are seen to come and go."""

import math
from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.boards.landscapes import sprites
from game.boards.landscapes.layers import ArtLayer, layers_of
from game.boards.landscapes.sprites import Framing
from game.boards.landscapes.vista import Vista
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import GOLD, WHITE
from game.engine.motion import ease, overshoot
from game.engine.page import Page
from game.engine.widgets import Highlight, Widget
from game.formats.catalog import Chapter, Restoration

# In seconds.
MOMENT = 1.9  # A level's part comes back within this,
_PART_AT = 0.3
_STAR_AT = 1.05  # and then what its three stars add.
_STAR_TAKES = 0.45
ENDING = 4.6

_DROP = 300  # A part falls so many of the place's units.
_STRIDE = 70  # One that walks hops once in so many,
_HOP = 14  # and so high.
_SWING = 26  # degrees
_SWINGS = 4
_POSES = 24  # Each size of a growing part is a sprite of its own.
_NEXT_PART = GOLD + "e0"
_MISSING_PART = "#c8ccff30"
_DUST = "#e8d9c0", "#b9a88f", WHITE


def _fallen(share: float) -> float:
    """Go from 0 to 1 as a stone does, with one small bounce."""
    if share < 0.7:
        return (share / 0.7) ** 2
    return 1 - 0.05 * math.sin((share - 0.7) / 0.3 * math.pi)


class Rebuilding(Widget):
    def __init__(self, cabinet: Cabinet, chapter: Chapter, state: Restoration) -> None:
        self._cabinet = cabinet
        self.chapter = chapter
        self.state = state
        self.outlined: int | None = None  # This level's missing part is outlined in gold.
        self._before = state
        self._clock = Timer()
        self._is_ready = False  # The clock waits for the art, which a phone takes a while to make.
        self._landed: set[ArtLayer] = set()
        self._sparks = Particles()
        self._vista = Vista(chapter, state, Framing(0, 0, 1))

    def come_from(self, before: Restoration) -> None:
        """Show how it has got from an earlier state to this one."""
        self._before = before
        self._clock.start(ENDING if self._is_ending else MOMENT)
        self._cabinet.audio.play(self.chapter.sound if self._is_ending else "gather")

    @property
    def _is_ending(self) -> bool:
        return self.state.has_ended and not self._before.has_ended

    @property
    def is_under_way(self) -> bool:
        return bool(self._clock)

    @property
    def busy(self) -> bool:
        return bool(self._clock or self._sparks)

    @property
    def is_mostly_over(self) -> bool:
        return not self._clock or self._clock.elapsed > 0.6 * self._clock.seconds

    @property
    def has_landed(self) -> bool:
        return not self._clock or self._clock.elapsed > _STAR_AT

    def _share_done(self, layer: ArtLayer) -> float:
        """Return how far a layer has got with coming or going."""
        if not self._clock or layer.shows_in(self._before) == layer.shows_in(self.state):
            return 1.0
        if "*" in layer.when:
            return max(0.0, min(1.0, (self._clock.elapsed - _STAR_AT) / _STAR_TAKES))
        return max(0.0, min(1.0, (self._clock.elapsed - _PART_AT - layer.delay) / layer.seconds))

    def tick(self) -> None:
        self._sparks.tick()
        if not (self._clock and self._is_ready):
            return
        self._clock.tick()
        for layer in layers_of(self.chapter.art):
            is_new = layer.shows_in(self.state) and not layer.shows_in(self._before)
            if is_new and layer not in self._landed and self._share_done(layer) >= 0.7:
                self._landed.add(layer)
                self._land(layer)

    def _land(self, layer: ArtLayer) -> None:
        canvas = self._cabinet.canvas
        area = sprites.area_of(layer, self._vista.framing, canvas.surface)
        is_star = "*" in layer.when
        if not is_star and layer.motion not in ("rise", "drop", "grow", "pop"):
            return
        self._cabinet.audio.play("key" if is_star else "thud")
        if self._cabinet.reduced_motion:
            return
        size = self._vista.framing.scale / canvas.scale
        spray = {"speed": 520 * size, "life": 0.7, "size": 4 + 5 * size, "gravity": 300 * size}
        if is_star or layer.motion == "pop":
            middle = Vector2(area.center) / canvas.scale
            self._sparks.burst(middle, 26, (GOLD, WHITE), angles=(0, 360), **spray)
        else:
            foot = Vector2(area.midbottom) / canvas.scale - (0, 20 * size)
            self._sparks.burst(foot, 30, _DUST, angles=(180, 360), **spray)

    def add_to(self, page: Page, room: FRect) -> None:
        """The place fills the page, and its landmark stands in the room."""
        self.rect = page.rect
        framing = Framing.within(page.canvas.pixels(room))
        self._vista = Vista(self.chapter, self.state, framing, is_bare=True)
        page.add(self)

    def _layers(self) -> list[ArtLayer]:
        """Return those that the backdrop leaves out, and that show now or are about to."""
        return [
            layer
            for layer in layers_of(self.chapter.art)[len(self._vista.fixed_layers) :]
            if layer.shows_in(self.state) or (self._clock and layer.shows_in(self._before))
        ]

    def _missing(self) -> list[ArtLayer]:
        """Return the parts that levels have yet to put back."""
        layers = (each for each in layers_of(self.chapter.art) if not each.shows_in(self.state))
        return [each for each in layers if each.when.isdecimal() and not each.glows]

    def _sprite(self, canvas: Canvas, layer: ArtLayer, area: Rect) -> Surface:
        framing = self._vista.framing
        light = self._vista.light_on(layer)
        make = partial(sprites.sprite_of, layer, framing, area, light)
        return canvas.kept((layer, framing, light), make)

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        yield from canvas.prepare_backdrop(self._vista)
        for layer, area in self._in_view(canvas, self._layers()):
            self._sprite(canvas, layer, area)
            yield
        for layer, area in self._in_view(canvas, self._missing()):
            self._outline(canvas, layer, area)
            yield
        yield from super().rehearse(canvas)
        self._is_ready = True

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        canvas.backdrop(self._vista)
        for layer, area in self._in_view(canvas, self._layers()):
            self._draw_layer(canvas, layer, area)
        for layer, area in self._in_view(canvas, self._missing()):
            canvas.place(self._outline(canvas, layer, area), Vector2(area.center) / canvas.scale)
        self._sparks.draw(canvas)

    def _outline(self, canvas: Canvas, layer: ArtLayer, area: Rect) -> Surface:
        framing = self._vista.framing
        colour = _NEXT_PART if int(layer.when) - 1 == self.outlined else _MISSING_PART

        def make() -> Surface:
            sprite = sprites.sprite_of(layer, framing, area, WHITE)
            return sprites.outline_of(sprite, colour, max(1, round(3 * framing.scale)))

        return canvas.kept((layer, framing, colour), make)

    def _in_view(self, canvas: Canvas, layers: list[ArtLayer]) -> Iterator[tuple[ArtLayer, Rect]]:
        for layer in layers:
            if area := sprites.area_of(layer, self._vista.framing, canvas.surface):
                yield layer, area

    def _draw_layer(self, canvas: Canvas, layer: ArtLayer, area: Rect) -> None:
        sprite = self._sprite(canvas, layer, area)
        centre = Vector2(FRect(area).center)
        done = self._share_done(layer)
        is_coming = layer.shows_in(self.state)
        presence = done if is_coming else 1 - done
        is_calm = self._cabinet.reduced_motion
        if self._is_ending and self._clock and layer.ending and not is_calm:
            sprite, centre = self._turned(layer, sprite, centre)
        if presence == 1:
            canvas.place(sprite, centre / canvas.scale)
        elif presence > 0:
            self._draw_on_its_way(
                canvas, sprite, area, presence, "fade" if is_calm else layer.motion
            )

    def _draw_on_its_way(
        self, canvas: Canvas, sprite: Surface, area: Rect, presence: float, motion: str
    ) -> None:
        kind, *numbers = motion.split()
        scale = self._vista.framing.scale
        centre = Vector2(FRect(area).center)
        away = 1 - ease(presence)
        alpha = 1.0
        match kind:
            case "rise":  # Out of the ground.
                canvas.clip = area
                centre.y += away * area.h
            case "wipe":  # From left to right.
                canvas.clip = Rect(area.topleft, (round(presence * area.w), area.h))
            case "drop":
                centre.y -= (1 - _fallen(presence)) * _DROP * scale
                alpha = min(1.0, 4 * presence)
            case "grow" | "pop":  # From its foot, or from its middle.
                size = max(1, round(overshoot(presence) * _POSES)) / _POSES
                grown = partial(pygame.transform.smoothscale_by, sprite, size)
                sprite = canvas.kept((sprite, size), grown)
                centre.y += (area.h - sprite.height) / 2 * (kind == "grow")
            case "slide" | "walk":  # From so far across and down, or to there.
                way = Vector2(*map(float, numbers)) * away
                hop = _HOP * abs(math.sin(way.x / _STRIDE * math.pi)) * (kind == "walk")
                centre += (way - (0, hop)) * scale
                alpha = min(1.0, (8 if kind == "walk" else 2) * presence)
            case _:
                alpha = ease(presence)
        canvas.place(sprite, centre / canvas.scale, alpha)
        canvas.clip = None

    def _turned(self, layer: ArtLayer, sprite: Surface, centre: Vector2) -> tuple[Surface, Vector2]:
        """Return a layer that swings or spins about a point, and its centre."""
        kind, x, y = layer.ending.split()
        share = self._clock.elapsed / ENDING
        if kind == "swing":
            angle = _SWING * (1 - share) * math.sin(share * _SWINGS * math.tau)
        else:
            angle = -360 * ease(share)
        pivot = self._vista.framing.pixel((float(x), float(y)))
        turned = pygame.transform.rotate(sprite, angle)  # Smoothing six sails would take a frame.
        return turned, pivot + (centre - pivot).rotate(-angle)
