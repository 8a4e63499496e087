"""The ground and the walls of each stretch. A tile is two cells wide, and centred on a *post*.

A post is a cell whose column and row are both odd. Its *arms* are the walls that meet there.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pygame import SRCALPHA, Surface, Vector2

from game.engine.drawing import art
from game.play.arcade.tide.maze import ACROSS
from game.play.arcade.tide.stretches import Stretch, stretch_of

Arms = tuple[tuple[int, int], ...]  # Directions on the screen.
_SPECKS = 7
_BLEND = 6  # columns
_TWO_STRETCHES = 64  # They have so many tiles of a kind.


class TileStyle(NamedTuple):
    floor: str
    top: str
    face: str
    trim: str  # The top of a wall has short marks, which are its joints, rivets or moss.
    trim_width: float
    along: float  # A mark runs this far along the wall, and this far across it.
    across: float


STYLES = {
    Stretch.SANDS: TileStyle("#241c1c", "#d0aa74", "#7d5a30", "#dcb986", 5, 4, 0),
    Stretch.RUINS: TileStyle("#1b2026", "#a9aeb0", "#545c66", "#7f868d", 2, 0, 15),
    Stretch.VAULTS: TileStyle("#221426", "#8d5f9e", "#472a56", "#ffd257", 7, 0.1, 0),
    Stretch.MARSH: TileStyle("#141f18", "#5e9450", "#2b4d2c", "#79b05c", 11, 2, 3),
    Stretch.CAVES: TileStyle("#17141c", "#8a7872", "#3c3134", "#6a5a58", 5, 4, -5),
    Stretch.GLACIER: TileStyle("#16203a", "#c9e6f5", "#6492bd", "#ffffff", 3, 5, 7),
}


def _marks(style: TileStyle, arms: Arms) -> Iterator[str]:
    for arm in map(Vector2, arms):
        half = arm * style.along + arm.rotate(90) * style.across
        for distance in 25, 50:
            start = Vector2(50, 50) + arm * distance - half
            yield f"M{start.x:.1f} {start.y:.1f}l{2 * half.x:.1f} {2 * half.y:.1f}"


@lru_cache(maxsize=64)
def style_at(column: int) -> TileStyle:
    """One stretch's colours pass into the next over some posts on either side of their border."""
    before, after = (
        STYLES[stretch_of(max(0, column + 1 + reach) // ACROSS)] for reach in (-_BLEND, _BLEND - 1)
    )
    if before is after:
        return before
    share = ((column + 1 + _BLEND) % ACROSS) / (2 * _BLEND)
    floor, top, face, trim = (
        art.mix(one, other, share) for one, other in zip(before[:4], after[:4], strict=True)
    )
    return (before if share < 0.5 else after)._replace(floor=floor, top=top, face=face, trim=trim)


def _floor(style: TileStyle, side: int) -> Surface:
    tile = Surface((2 * side, 2 * side), SRCALPHA)
    tile.fill(style.floor)
    random = Random(7)
    speck = art.mix(style.floor, style.top, 0.16)
    for _speck in range(_SPECKS):
        place = random.randrange(2 * side), random.randrange(2 * side)
        tile.fill(speck, (place, (side // 30 + 1,) * 2))
    return tile


@lru_cache(maxsize=8)
def ground(style: TileStyle, side: int) -> Surface:
    return art.run_length_encoded(_floor(style, side))


@lru_cache(maxsize=_TWO_STRETCHES)
def walls(style: TileStyle, arms: Arms, side: int) -> Surface:
    """Where there is no wall, it is clear."""
    # An arm runs well off the tile, so that its round end is not seen.
    path = "".join(f"M50 50l{75 * x} {75 * y}" for x, y in arms) or "M50 50h.1"
    rim = art.mix(style.top, style.face, 0.2)
    values = style._asdict() | {"arms": path, "rim": rim, "marks": "".join(_marks(style, arms))}
    return art.run_length_encoded(art.rasterise("tide/wall", (2 * side, 2 * side), values))


@lru_cache(maxsize=_TWO_STRETCHES)
def dry(style: TileStyle, arms: Arms, side: int) -> Surface:
    """The ground with its walls is opaque, and so is much quicker to draw than the two apart."""
    tile = _floor(style, side)
    tile.blit(walls(style, arms, side))
    return art.run_length_encoded(tile)


def forget() -> None:
    """The tiles take megabytes, which no other screen has a use for."""
    for made in ground, walls, dry:
        made.cache_clear()


def all_arms(ways: Arms) -> Iterator[Arms]:
    for chosen in range(2 ** len(ways)):
        yield tuple(way for bit, way in enumerate(ways) if chosen >> bit & 1)
