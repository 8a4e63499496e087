"""The geometry of a bishops board, in bits.

A *square* is `rank * 8 + file`, with a1 as 0. An *army* is a set of squares, a bit for each.
A *position* is both armies in one integer: White's above Black's.
A *shade* is the mask of all light, or all dark, squares of a position.
"""

from collections.abc import Iterator
from functools import cache, cached_property, partial

Square = int
Army = int
Placement = int

_WHITE = 64
_ARMY = (1 << _WHITE) - 1
_DARK = sum(1 << square for square in range(64) if (square // 8 + square) % 2 == 0)


def position_of(black: Army, white: Army) -> Placement:
    return white << _WHITE | black


def armies(position: Placement) -> tuple[Army, Army]:
    """Black's and White's."""
    return position & _ARMY, position >> _WHITE


DARK = position_of(_DARK, _DARK)
LIGHT = position_of(_ARMY, _ARMY) ^ DARK
SHADES = DARK, LIGHT


def squares(army: Army) -> Iterator[Square]:
    while army:
        yield (army & -army).bit_length() - 1
        army &= army - 1


def square_name(square: Square) -> str:
    return f"{'abcdefgh'[square % 8]}{square // 8 + 1}"


def move_between(before: Placement, after: Placement) -> str:
    source, target = ((bit.bit_length() - 1) % _WHITE for bit in (before & ~after, after & ~before))
    return f"{square_name(source)}-{square_name(target)}"


class Chessboard:
    def __init__(self, width: int, height: int, rocks: Army, reeds: Army) -> None:
        self.width = width
        self.height = height
        self.rocks = rocks
        self.reeds = reeds
        everywhere = [rank * 8 + file for rank in range(height) for file in range(width)]
        self.named = {square_name(square): square for square in everywhere}
        # The same few armies come up again and again in a search.
        self._views = cache(partial(self._rays, obstacles=rocks | reeds))
        self.sight = cache(self._sight)
        self.slides = cache(self._slides)

    @cached_property
    def rays(self) -> dict[Square, list[list[Square]]]:
        return {square: self._rays(square, self.rocks) for square in self.named.values()}

    def _rays(self, square: Square, obstacles: Army) -> list[list[Square]]:
        """Return the four diagonals from a square, each as far as an obstacle or the edge."""
        rays = []
        for east, north in (1, 1), (-1, 1), (1, -1), (-1, -1):
            ray = []
            file = square % 8 + east
            rank = square // 8 + north
            while 0 <= file < self.width and 0 <= rank < self.height:
                if obstacles >> (rank * 8 + file) & 1:
                    break
                ray.append(rank * 8 + file)
                file = file + east
                rank = rank + north
            rays.append(ray)
        return rays

    def _sight(self, army: Army) -> Army:
        """Return where an enemy may not stop. No bishop blocks the view, as he sees on."""
        seen = {each for square in squares(army) for ray in self._views(square) for each in ray}
        return army | sum(1 << square for square in seen)

    def reach(self, taken: Army, source: Square) -> Iterator[Square]:
        """Return where a bishop can slide, seen or not."""
        for ray in self.rays[source]:
            for target in ray:
                if taken >> target & 1:
                    break
                if not self.reeds >> target & 1:
                    yield target

    def _slides(self, army: Army, enemies: Army = 0) -> list[Army]:
        """Return what an army can become in one move, if nobody were looking."""
        return [
            army ^ (1 << source | 1 << target)
            for source in squares(army)
            for target in self.reach(army | enemies, source)
        ]

    def neighbours(self, position: Placement) -> list[Placement]:
        black = position & _ARMY
        white = position >> _WHITE
        black_sees = self.sight(black)
        white_sees = self.sight(white)
        white_part = position ^ black
        if self.reeds:  # Only behind reeds can an enemy stand in the way.
            blacks = self._slides(black, white)
            whites = self._slides(white, black)
        else:
            blacks = self.slides(black)
            whites = self.slides(white)
        return [army << _WHITE | black for army in whites if not army & black_sees] + [
            white_part | army for army in blacks if not army & white_sees
        ]

    def watcher(self, enemies: Army, square: Square) -> Square | None:
        """An enemy who sees a square."""
        lines = (each for ray in self._views(square) for each in ray)
        return next((each for each in lines if enemies >> each & 1), None)
