"""The picture of one cell. Each kind has a shape as well as a colour.

A cell's *look* is its mark, its *masonry* and its *gloom*. Masonry is a LINK for each side of a
wall that is open, and a pattern above those. Gloom is a bit for each corner that touches the fog.
"""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Color, Surface

from game.engine.drawing import art
from game.engine.drawing.cache import SurfaceCache
from game.puzzles.maze.grid import FRONT, HEADINGS, LINK, RED, SEAL, WALL, WAVE, YELLOW

CORNERS = (-1, -1), (1, -1), (-1, 1), (1, 1)  # They are in the order of their bits.
HIDDEN = 16  # The gloom of a cell that has not been seen.
PATTERNS = (  # A wall's top has pale stones, dark stones and moss.
    ("", "", ""),
    ("M26 30h18", "", ""),
    ("", "M52 46h20", ""),
    ("M56 24h14", "M24 50h16", ""),
    ("", "", "M34 44h.1M48 50h.1M60 40h.1"),
)
DARKNESS = "#04050f"
_THREAD = "#ffd45e"
_GIVEN_UP = "#ff5a64"
_WATER = "#2b7fc4"
_CREST = "#a8ecff"
_SMALL = 22  # A thread is hard to see in a cell of so few units, so it tints the floor.
_LARGE = 50  # units

_known = SurfaceCache(600_000)


class Palette(NamedTuple):
    floor: str
    grout: str
    top: str
    face: str

    def flat(self, mark: int) -> str:
        """For a cell that is only a dot."""
        plain = {
            WALL: self.top,
            SEAL: _THREAD,
            WAVE: _WATER,
            FRONT: _CREST,
        }
        return (
            _THREAD if mark & YELLOW else "#d8303f" if mark & RED else plain.get(mark, self.floor)
        )


NIGHT = Palette("#1f2858", "#171e46", "#6c79c2", "#3c4582")
# In fog, until the lantern is near.
REMEMBERED = Palette("#121736", "#0c1028", "#343b68", "#1d2246")
HIGH_CONTRAST = Palette("#23262f", "#565b69", "#c4cbf0", "#70769c")


def palette_of(walls: str) -> Palette:
    if walls == NIGHT.top:
        return NIGHT
    floor, grout, face = (art.mix("#0e1018", walls, share) for share in (0.18, 0.1, 0.5))
    return Palette(floor, grout, walls, face)


@cache
def dot_colours(palette: Palette) -> list[Color]:
    """Return a colour for each mark. The upper half is for cells in fog."""
    return [Color(palette.flat(mark) if mark < 128 else DARKNESS) for mark in range(256)]


def _wall(open_sides: int, side: int, palette: Palette, is_lit: bool) -> Surface:
    # Where a wall goes on, its shape runs off the tile, so only its outer corners are round.
    east, south, west, north = (bool(open_sides & LINK[move]) for move in "ESWN")
    x = 0 if west else -30
    y = 0 if north else -30
    tall = (74 if south else 130) - y
    top, face = ("#ffcf6b", "#b8741d") if is_lit else (palette.top, palette.face)
    shape = {
        "x": x,
        "y": y,
        "wide": (100 if east else 130) - x,
        "tall": tall,
        "joint": 22 if south else 0,
    }
    layers = {
        "with_face": tall + 18,
        "with_shadow": tall + 26,
        "under_rim": y + 4,
        "without_rim": tall - 4,
    }
    colours = {
        "floor": palette.floor,
        "top": top,
        "face": face,
        "rim": art.mix(top, "#ffffff", 0.3 if is_lit else 0.22),
    }
    return art.rasterise("wall", (side, side), shape | layers | colours)


def _stones(pattern: int, side: int) -> Surface:
    pale, dark, moss = PATTERNS[pattern]
    return art.rasterise("wall-stones", (side, side), {"pale": pale, "dark": dark, "moss": moss})


def _floor(mark: int, side: int, units: float, palette: Palette) -> Surface:
    ends = [
        f"{50 + 52 * x} {50 + 52 * y}"
        for move, (x, y) in HEADINGS.items()
        if mark >= YELLOW and mark & LINK[move]
    ]
    thread = (
        f"M{ends[0]}Q50 50 {ends[1]}"
        if len(ends) == 2
        else "".join(f"M{end}L50 50" for end in ends)
    )
    smallness = max(0.0, min(1.0, (_LARGE - units) / (_LARGE - _SMALL)))
    is_red = mark & RED
    is_end = len(ends) < 2
    colour = _GIVEN_UP if is_red else _THREAD if mark & YELLOW else _CREST
    tint = 1.0 if mark < YELLOW else 0.16 + 0.5 * smallness if is_red else 0.42 * smallness
    slab = art.mix(palette.floor, palette.flat(mark), tint)
    thick = (8 + 8 * smallness) if is_red else 11 + 25 * smallness
    values = {
        "slab": slab,
        "grout": art.mix(palette.grout, slab, 0.75 if mark else 0.6 * smallness),
        "thread": thread,
        "colour": colour,
        "edge": "none" if is_red else "#5c3a08",
        "thick": thick,
        "outline": thick + 7,
        "halo": 0 if is_red else thick + 22,
        "dashes": "13 13" if is_red else "none",
        "cross": "M35 35l30 30m0-30L35 65" if is_red and is_end else "",
        "knot": 19 if mark & YELLOW and is_end else 6 if mark == WAVE else 0,
    }
    return art.rasterise("floor", (side, side), values)


def _in_daylight(mark: int, masonry: int, side: int, units: float, palette: Palette) -> Surface:
    if mark not in (WALL, SEAL):
        return _floor(mark, side, units, palette)
    pattern, open_sides = divmod(masonry, 16)
    if not pattern:
        return _wall(open_sides, side, palette, mark == SEAL)
    # Rasterising each shape with each pattern would stall the first frame of a maze.
    wall = tile(mark | open_sides << 8, side, units, palette).copy()
    wall.blit(_known.get((pattern, side), lambda: _stones(pattern, side)))
    return wall


def tile(look: int, side: int, units: float, palette: Palette) -> Surface:
    """`side` is in pixels, and `units` is the same in units."""
    mark, masonry, gloom = look.to_bytes(3, "little")
    key = mark, masonry if units > _SMALL else masonry & 15, side, units, palette
    picture = _known.get(key, lambda: _in_daylight(*key))
    if gloom:
        picture = picture.copy()
        corners = Surface((2, 2), pygame.SRCALPHA)
        for bit, (x, y) in enumerate(CORNERS):
            corners.set_at((x > 0, y > 0), (*Color(DARKNESS)[:3], 255 * (gloom >> bit & 1)))
        picture.blit(pygame.transform.smoothscale(corners, picture.size))
    return picture
