"""Drawing in *units*, at the surface's own resolution.

A unit is a pixel at 1920 × 1080. In a smaller window units shrink, until a button is as small as a
finger can hit. Then they stay that size, and there are fewer of them: 540 × 960 on a small phone.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.engine.drawing import art, strokes, text
from game.engine.drawing.cache import SurfaceCache
from game.engine.drawing.strokes import Area, Frame, Stroke
from game.engine.drawing.theme import Theme, Type

_ROOMY = 1440, 1080  # A large window has at least so many units.
_FINGER_SCALE = 2 / 3  # At so many points a unit, a button is 44 points high.
_LEAST_WIDTH = 540  # In a window too small for these units, they shrink again.
_LEAST_HEIGHT = 480
_LEAST_LONG_SIDE = 820
_LEAST_TEXT_POINTS = 14
_NARROW = 1000  # units
_SHORT = 720  # units
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

_OPACITIES = 12  # Where blending is slow, a sprite fades by way of so many copies.
_LEAST_CACHED = 2_000_000  # pixels
_LARGE_BOX = 300
# A strip of so many pixels is tiled, as a full-screen sheet would only cost memory.
_TINT_STRIP = 64

Backdrop = Callable[["Canvas"], Iterator[None]]  # Two that are equal paint the same.
# A still is its strokes, and the stills that it is made of.
_Still = tuple[list[Stroke], dict[Hashable, "_Still"]]


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _pixels_to_a_unit(width: int, height: int, density: float) -> float:
    roomy = min(width / _ROOMY[0], height / _ROOMY[1])
    most = min(width / _LEAST_WIDTH, height / _LEAST_HEIGHT, max(width, height) / _LEAST_LONG_SIDE)
    return min(most, max(roomy, _FINGER_SCALE * density))


class Canvas:
    def __init__(self, surface: Surface, theme: Theme, density: float = 1.0) -> None:
        """`density` is the number of pixels to a point."""
        self.density = density
        self.surface = surface
        self.theme = theme
        self.size = surface.size
        self.scale = _pixels_to_a_unit(*surface.size, density)
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.is_short = self.rect.h < min(_SHORT, self.rect.w)  # It is like a phone held sideways.
        self.is_narrow = self.rect.w < _NARROW and not self.is_short  # Or one held upright.
        self.is_compact = self.is_short or self.is_narrow
        self._least_text = round(_LEAST_TEXT_POINTS * min(density, self.scale / _FINGER_SCALE))
        self.least_text = self._least_text / self.scale  # No text has fewer units.
        self.blend = 1.0  # How far the frame is between the last tick and the next.
        screenful = surface.width * surface.height
        self._sprites = SurfaceCache(max(_LEAST_CACHED, screenful * 5 // 4))
        # They are kept apart, or counters would crowd out the art.
        self._texts = SurfaceCache(screenful // 3)
        # Dots with half their sides. A frame may ask for hundreds.
        self._specks: dict[tuple[int, str], tuple[Surface, int]] = {}
        # What painted it, and the picture.
        self._backdrop: tuple[object, Surface | None] = None, None
        self.clip: Rect | None = None  # It is in pixels.
        self.viewport: tuple[int, int, int, int] | None = None  # A scrolling part clips to this.
        self._strokes: list[Stroke] = []
        self.on_surface: Frame = {}
        self._touched: list[Rect] = []
        self._stills: dict[Hashable, _Still] = {}  # Those that this frame has drawn.
        self._earlier_stills: dict[Hashable, _Still] = {}

    def _add(
        self, area: Area, paint: Callable[..., object], *arguments: Hashable, opaque: bool = False
    ) -> None:
        if self.clip:
            x, y, width, height = self.clip.clip(area)
            area = x, y, width, height
        if self.viewport:
            x, y, width, height = Rect(self.viewport).clip(area)
            area = x, y, width, height
        self._strokes.append((area, opaque, paint, arguments))

    def finish(self) -> list[Rect]:
        """Put on the surface what has been drawn since the last call, and return where."""
        frame = dict.fromkeys(reversed(self._strokes))  # Of equal strokes, the last is kept.
        changed = strokes.repaint(self.surface, self.on_surface, frame, self._touched)
        self.on_surface = frame
        self._strokes = []
        self._touched = []
        self._earlier_stills = self._stills
        self._stills = {}
        return changed

    def _paint_over(self) -> None:
        strokes.paint(self.surface, self._strokes)
        self.discard()

    def still(self, key: Hashable, draw: Callable[..., object], *arguments: object) -> None:
        """Draw something, or repeat its strokes if the last frame drew it with the same key."""
        if self.viewport:
            key = key, self.viewport
        stills = self._stills
        if (known := self._earlier_stills.get(key)) is None:
            first = len(self._strokes)
            self._stills = {}
            draw(*arguments)
            known = self._strokes[first:], self._stills
            self._stills = stills
        else:
            self._strokes += known[0]
        stills[key] = known
        stills |= known[1]

    def discard(self) -> None:
        self._strokes = []

    def move_to(self, surface: Surface) -> None:
        """Go on painting on another surface of the same size."""
        if surface is not self.surface and self.on_surface:
            surface.blit(self.surface)
        self.surface = surface

    def forget_old_art(self) -> None:
        self._specks.clear()
        for cache in self._sprites, self._texts:
            cache.make_room(self.size[0] * self.size[1])

    def forget_surface(self) -> None:
        """The surface may have lost its pixels, so the next frame is painted whole."""
        self.on_surface = {}

    def cover(self, picture: Surface, at: Point, version: Hashable = None) -> None:
        """Put an opaque picture at a pixel. One that has been drawn on needs a new `version`."""
        corner = round(at[0]), round(at[1])
        self._add(corner + picture.size, strokes.blit, picture, corner, version, opaque=True)

    def touch(self, pixels: Rect) -> None:
        """Have a place repainted, where a picture that is on the surface has been drawn on."""
        self._touched.append(pixels)

    def pixels(self, rect: FRect) -> Rect:
        """Size is rounded apart from place, so that a moving sprite keeps its size."""
        scale = self.scale
        return Rect(
            round(rect.x * scale),
            round(rect.y * scale),
            max(1, round(rect.w * scale)),
            max(1, round(rect.h * scale)),
        )

    def place(self, sprite: Surface, centre: Point, alpha: float = 1.0) -> None:
        width, height = sprite.size
        scale = self.scale
        corner = round(centre[0] * scale - width / 2), round(centre[1] * scale - height / 2)
        if alpha >= 1:
            self._add((*corner, width, height), Surface.blit, sprite, corner)
        elif not SurfaceCache.blends_slowly:
            self._add((*corner, width, height), strokes.blend, sprite, corner, round(255 * alpha))
        elif (opacity := 255 * round(alpha * _OPACITIES) // _OPACITIES) > 0:
            faded = self._sprites.get((sprite, opacity), partial(art.faded, sprite, opacity))
            self._add((*corner, width, height), Surface.blit, faded, corner)

    def sprite(self, name: str, size: Point, **values: Hashable) -> Surface:
        pixels = round(size[0] * self.scale), round(size[1] * self.scale)
        key = name, pixels, *values.values()
        return self._sprites.get(key, lambda: art.rasterise(name, pixels, values))

    def art(self, name: str, rect: FRect, alpha: float = 1.0, **values: Hashable) -> None:
        self.place(self.sprite(name, rect.size, **values), rect.center, alpha)

    def kept(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Return a sprite that is made only if none is kept under its key."""
        return self._sprites.get(key, make)

    def turned(self, name: str, rect: FRect, angle: float, **values: Hashable) -> None:
        """Art that is turned anticlockwise about its middle, by whole degrees."""
        sprite = self.sprite(name, rect.size, **values)
        degrees = int(angle)
        if degrees:
            turn = partial(pygame.transform.rotozoom, sprite, degrees, 1)
            sprite = self._sprites.get((name, sprite.size, *values.values(), degrees), turn)
        self.place(sprite, rect.center)

    def squashed(self, name: str, size: Point, rect: FRect, **values: Hashable) -> None:
        """Draw art of one size, pressed into another for a moment."""
        sprite = self.sprite(name, size, **values)
        pixels = self.pixels(rect).size
        squash = partial(pygame.transform.smoothscale, sprite, pixels)
        self.place(
            self._sprites.get((name, sprite.size, *values.values(), pixels), squash), rect.center
        )

    def light(self, centre: Point, size: float, colour: str) -> None:
        """Brighten what is already drawn, to as much as twice, as a lamp would."""
        side = max(2, round(size * self.scale))

        def make() -> Surface:
            return pygame.transform.smoothscale(
                art.rasterise("light", (96, 96), {"colour": colour}).convert(), (side, side)
            )

        corner = round(centre[0] * self.scale - side / 2), round(centre[1] * self.scale - side / 2)
        self._add(
            (*corner, side, side),
            strokes.brighten,
            self._sprites.get(("light", side, colour), make),
            corner,
        )

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.art(f"icons/{name}", around(centre, size), colour=colour)

    def glow(
        self, centre: Point, size: float, colour: str, strength: float = 1.0, *, alpha: float = 1.0
    ) -> None:
        """A steady `strength` is part of the sprite, which is quicker. `alpha` is for fading."""
        self.place(self.blur("glow", size, colour, strength), centre, alpha)

    def blur(self, name: str, size: float, colour: str, strength: float = 1.0) -> Surface:
        """A blur has no detail to lose, so it is rasterised small and enlarged."""
        side = max(2, round(size * self.scale))

        def make() -> Surface:
            small = art.rasterise(name, (64, 64), {"colour": colour})
            small = art.faded(small, round(255 * strength))
            return pygame.transform.smoothscale(small, (side, side))

        return self._sprites.get((name, side, colour, strength), make)

    def box(
        self, rect: FRect, fill: str, radius: float = 0, edge: str = "", line: float = 2
    ) -> None:
        x, y, width, height = self.pixels(rect)
        stroke = max(1, round(line * self.scale)) if edge else 0
        bend = round(radius * self.scale)
        is_opaque = len(fill) == len("#rrggbb")

        def sprite(tall: int) -> Surface:
            key = (width, tall), bend, fill, edge, stroke
            return self._sprites.get(key, lambda: art.rounded_box(*key))

        if is_opaque and not radius and not edge:
            self._add((x, y, width, height), strokes.fill, fill, opaque=True)
        elif is_opaque and min(rect.size) > _LARGE_BOX:
            # Only the two ends need a sprite, and nothing under the rest needs repainting.
            cap = max(bend, stroke) + 1
            ends = sprite(2 * cap + 1)
            top = y + cap
            bottom = y + height - cap
            self._add((x, y, width, cap), Surface.blit, ends, (x, y))
            self._add((x, bottom, width, cap), Surface.blit, ends, (x, bottom - cap - 1))
            for left in (x, x + width - stroke) if edge else ():
                self._add((left, top, stroke, bottom - top), strokes.fill, edge)
            self._add(
                (x + stroke, top, width - 2 * stroke, bottom - top), strokes.fill, fill, opaque=True
            )
        else:
            self._add((x, y, width, height), Surface.blit, sprite(height), (x, y))

    def shaded_box(self, rect: FRect, top: str, bottom: str, radius: float) -> None:
        key = self.pixels(rect).size, round(radius * self.scale), top, bottom
        self.place(self._sprites.get(key, lambda: art.shaded_box(*key)), rect.center)

    def tint(self, pixels: Rect, colour: str) -> None:
        """Lay a see-through colour over a part. One sprite serves it at any height."""
        x, y, width, height = pixels

        def make() -> Surface:
            strip = Surface((width, _TINT_STRIP), pygame.SRCALPHA)
            strip.fill(colour)
            return strip

        strip = self._sprites.get(("tint", width, colour), make)
        self._add((x, y, width, height), strokes.tile, strip)

    def shade(self, alpha: float) -> None:
        self.tint(Rect((0, 0), self.size), f"#040510{round(alpha * 255):02x}")

    def _dot(self, radius: float, colour: str, line: float = 0) -> Surface:
        width = max(1, round(line * self.scale)) if line else 0
        key = "dot", max(1, round(radius * self.scale * 2) / 2), colour, width
        return self._sprites.get(key, lambda: art.dot(*key[1:]))

    def circle(self, centre: Point, radius: float, colour: str, line: float = 0) -> None:
        self.place(self._dot(radius, colour, line), centre)

    def dots(self, dots: Sequence[tuple[tuple[int, str], float, float]]) -> None:
        """Small circles that lie close together, each a radius and colour with its x and y."""
        if not dots:
            return
        kinds, xs, ys = zip(*dots, strict=True)
        for kind in set(kinds).difference(self._specks):
            sprite = self._dot(*kind)
            self._specks[kind] = sprite, sprite.width // 2
        scale = self.scale
        placed = []
        for kind, across, down in dots:
            sprite, half = self._specks[kind]
            placed.append((sprite, (int(across * scale) - half, int(down * scale) - half)))
        spread = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        margin = 2 * self._specks[max(kinds)][1] + 6
        x, y, width, height = self.pixels(spread).inflate(margin, margin)
        self._add((x, y, width, height), Surface.fblits, tuple(placed))

    def many(self, sprites: Iterable[tuple[Surface, Vector2 | tuple[float, float]]]) -> None:
        """Sprites by their centres, as one stroke."""
        scale = self.scale
        placed = tuple(
            (each, (round(x * scale - each.width / 2), round(y * scale - each.height / 2)))
            for each, (x, y) in sprites
        )
        if areas := [Rect(corner, each.size) for each, corner in placed]:
            x, y, width, height = areas[0].unionall(areas)
            self._add((x, y, width, height), Surface.fblits, placed)

    def pieces(
        self, pixels: Rect, pieces: tuple[strokes.Cutout, ...], *, opaque: bool = False
    ) -> None:
        """Put many pictures, or parts of them, at their own pixels as one stroke."""
        x, y, width, height = pixels
        self._add((x, y, width, height), Surface.blits, pieces, False, opaque=opaque)

    def bars(self, rect: FRect, colour: str, bars: Iterable[Iterable[float]]) -> None:
        """Filled rectangles, all within another, as one stroke."""
        scale = self.scale
        pixels = [
            (int(x * scale), int(y * scale), int(w * scale) or 1, int(h * scale) or 1)
            for x, y, w, h in bars
        ]
        if pixels:
            x, y, width, height = self.pixels(rect)
            self._add((x, y, width, height), strokes.bars, colour, tuple(pixels))

    def painted(
        self, key: Hashable, size: float, paint: Callable[["Canvas", Point], None]
    ) -> Surface:
        """A square sprite of whatever is painted round its centre."""

        def make() -> Surface:
            side = round(size * self.scale)
            sprite = Surface((side, side), pygame.SRCALPHA)
            kept = self._sprites, self._texts
            if SurfaceCache.blends_slowly:  # Run-length encoded sprites would turn it opaque.
                self._sprites = self._texts = SurfaceCache(_LEAST_CACHED, may_encode=False)
            self.paint_on(sprite, partial(paint, self, (side / 2 / self.scale,) * 2))
            self._sprites, self._texts = kept
            return sprite

        return self._sprites.get((key, size), make)

    def paint_on(self, picture: Surface, paint: Callable[[], object]) -> None:
        """Put what is drawn on another picture, whose corner is at the origin."""
        outer = self._strokes, self.clip, self.viewport
        self._strokes = []
        self.clip = None
        self.viewport = None
        paint()
        strokes.paint(picture, self._strokes)
        self._strokes, self.clip, self.viewport = outer

    def line(self, start: Point, end: Point, width: float, colour: str) -> None:
        """Draw a line with round ends. It is a sprite, as pygame's lines are thin on a slant."""
        first = round(Vector2(start) * self.scale)
        last = round(Vector2(end) * self.scale)
        key = int(last.x - first.x), int(last.y - first.y), max(1.0, width * self.scale), colour
        self.place(self._sprites.get(key, lambda: art.line(*key)), (first + last) / 2 / self.scale)

    def dashes(self, start: Point, end: Point, width: float, colour: str) -> None:
        first = Vector2(start)
        last = Vector2(end)
        count = max(1, int(first.distance_to(last) / (width * 4)))
        for dash in range(count):
            tail, head = (first.lerp(last, (dash + share) / count) for share in (0.25, 0.75))
            self.line(tail, head, width, colour)

    def arrow(self, start: Point, end: Point, width: float, colour: str) -> None:
        back = Vector2(start) - Vector2(end)
        if back.length() > 0:
            back.scale_to_length(width * 3)
            for tail in start, back.rotate(40) + end, back.rotate(-40) + end:
                self.line(tail, end, width, colour)

    def cross(self, centre: Point, size: float, colour: str) -> None:
        for arm in Vector2(size, size) / 2, Vector2(size, -size) / 2:
            self.line(centre - arm, centre + arm, size / 4, colour)

    def fit(self, words: str, style: Type, size: Point, wrap: bool = False) -> text.Setting:
        points = style.size * self.theme.text_scale * self.scale
        width = int(size[0] * self.scale)
        height = int(size[1] * self.scale)
        return text.fit(words, style.weight, points, width, height, wrap, self._least_text)

    def set_code(self, line: str, style: Type) -> text.Setting:
        size = round(style.size * self.theme.text_scale * self.scale)
        return text.set_code(line, max(1, self._least_text, size))

    def measure(self, words: str, style: Type, width: float = 10_000) -> Vector2:
        """The units that a text takes at full size, wrapped to a width."""
        setting = self.fit(words, style, (width, 10_000), wrap=True)
        return Vector2(setting.width + 2, setting.height + 2) / self.scale

    def ink(self, setting: text.Setting, rect: FRect, align: float) -> FRect:
        """Return where a text stands in its box."""
        width = setting.width / self.scale
        height = setting.height / self.scale
        return FRect(rect.x + (rect.w - width) * align, rect.centery - height / 2, width, height)

    def write(self, setting: text.Setting, rect: FRect, colour: str, align: float) -> None:
        key = setting, colour, align
        block = self._texts.get(key, lambda: text.render(*key))
        self.place(block, self.ink(setting, rect, align).center)

    def write_spans(
        self,
        setting: text.Setting,
        rect: FRect,
        colour: str,
        spans: tuple[tuple[int, int, str], ...],
    ) -> None:
        key = setting, colour, spans
        self.place(
            self._texts.get(key, lambda: text.render_spans(*key)),
            self.ink(setting, rect, LEFT).center,
        )

    def text(self, words: str, style: Type, centre: Point, colour: str) -> None:
        """Write a short mark that belongs to a picture, such as a disk's number."""

        def make() -> Surface:
            size = style.size * self.scale
            setting = text.fit(words, style.weight, size, 10**4, 10**4, False, self._least_text)
            return text.render(setting, colour, CENTRE)

        self.place(self._texts.get((words, style, colour), make), centre)

    def prepare_backdrop(self, paint: Backdrop) -> Iterator[None]:
        """Paint it once, in slices."""
        if not self.theme.high_contrast and paint != self._backdrop[0]:
            sheet = Canvas(self._backdrop[1] or Surface(self.size), self.theme, self.density)
            self._backdrop = None, sheet.surface
            for _slice in paint(sheet):
                sheet._paint_over()
                yield
            sheet._paint_over()
            self._backdrop = paint, sheet.surface

    def backdrop(self, paint: Backdrop) -> None:
        deque(self.prepare_backdrop(paint), 0)
        if self.theme.high_contrast or not self._backdrop[1]:
            self._add((0, 0, *self.size), strokes.fill, "black", opaque=True)
        else:
            self.cover(self._backdrop[1], (0, 0), version=paint)
