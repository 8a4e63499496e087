"""Rasterising the SVG art at the size it is shown. A file may have `$names` to fill in."""

import io
from collections.abc import Mapping
from functools import cache, lru_cache
from string import Template

import pygame
from pygame import Color, Rect, Surface

from game import folders


@cache
def _template(name: str) -> Template:
    return Template(folders.read(folders.ASSETS / "art" / f"{name}.svg").decode())


def rasterise(name: str, size: tuple[int, int], values: Mapping[str, object]) -> Surface:
    """The picture keeps its proportions, so one side may come out shorter than `size`."""
    source = io.BytesIO(_template(name).substitute(values).encode())
    room = Rect(0, 0, max(2, size[0]), max(2, size[1]))
    # At some sizes, it comes out a pixel too large.
    picture = pygame.image.load_sized_svg(source, room.size)
    return picture.subsurface(room.clip(picture.get_rect())).convert_alpha()


@lru_cache(maxsize=128)
def mix(one: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*Color(one).lerp(other, share)[:3])


def lit(colour: str, light: str) -> str:
    """Return how a colour looks in a light."""
    pairs = zip(Color(colour)[:3], Color(light)[:3], strict=True)
    return "#{:02x}{:02x}{:02x}".format(*(own * share // 255 for own, share in pairs))


def line(east: int, south: int, thick: float, colour: str) -> Surface:
    margin = int(thick / 2) + 2
    width = abs(east) + 2 * margin
    height = abs(south) + 2 * margin
    start = {"x": margin + max(0, -east), "y": margin + max(0, -south)}
    pen = {"east": east, "south": south, "thick": thick, "colour": colour}
    return rasterise("line", (width, height), {"width": width, "height": height, **start, **pen})


def dot(radius: float, colour: str, line: int) -> Surface:
    middle = int(radius) + 2
    picture = Surface((2 * middle + 1,) * 2, pygame.SRCALPHA)
    picture.fill((*Color(colour)[:3], 0))  # Otherwise its rim would be dark.
    pygame.draw.aacircle(picture, colour, (middle, middle), radius, line)
    return picture


@lru_cache(maxsize=64)
def _box_sample(corner: int, radius: int, fill: str, edge: str, line: int) -> Surface:
    side = 2 * corner + 1
    face = Color(fill or "#00000000")
    rim = Color(edge or "#00000000")
    shape = {
        "side": side,
        "inset": line / 2,
        "inner": side - line,
        "radius": max(0, radius - line / 2),
    }
    paint = {"fill": fill[:7] or "none", "edge": edge[:7] or "none", "line": line}
    opacity = {"fill_opacity": face.a / 255, "edge_opacity": rim.a / 255}
    return rasterise("box", (side, side), {**shape, **paint, **opacity})


def rounded_box(size: tuple[int, int], radius: int, fill: str, edge: str, line: int) -> Surface:
    """Only the corners need anti-aliasing, so they are drawn small and the rest is stretched."""
    width, height = size
    corner = min(max(radius, line) + 1, width // 2, height // 2)
    sample = _box_sample(corner, min(radius, corner), fill, edge, line)
    box = Surface(size, pygame.SRCALPHA)

    def spans(whole: int) -> tuple[tuple[int, int, int, int], ...]:
        middle = corner, 1, corner, whole - 2 * corner
        return (0, corner, 0, corner), middle, (corner + 1, corner, whole - corner, corner)

    for from_x, from_w, x, w in spans(width):
        for from_y, from_h, y, h in spans(height):
            if w and h:
                part = sample.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(part, (w, h), box.subsurface(x, y, w, h))
    return box


def shaded_box(size: tuple[int, int], radius: int, top: str, bottom: str) -> Surface:
    """A rounded box whose colour runs from top to bottom. SVG would be far slower."""
    height = size[1]
    column = Surface((1, height), pygame.SRCALPHA)
    for y in range(height):
        column.set_at((0, y), Color(top).lerp(bottom, (y + 0.5) / height))
    return cut_to(rounded_box(size, radius, "#ffffff", "", 0), pygame.transform.scale(column, size))


def cut_to(shape: Surface, picture: Surface) -> Surface:
    """The shape is white."""
    cut = shape.copy()
    cut.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    return cut


def run_length_encoded(sprite: Surface) -> Surface:
    """Have SDL skip its clear runs and copy its solid ones, and blend only the rest."""
    sprite.set_alpha(255, pygame.RLEACCEL)
    return sprite


def faded(sprite: Surface, opacity: int) -> Surface:
    copy = sprite.convert_alpha()
    copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
