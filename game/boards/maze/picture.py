"""Drawing a maze's cells. Only those in view are drawn, and of those only the ones that changed.

A *plane* has a byte for each cell. As one long integer, it is changed all at once.
"""

import math
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import product
from operator import or_
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.boards.maze import tiles
from game.boards.maze.tiles import CORNERS, DARKNESS, HIDDEN
from game.engine.drawing.canvas import Canvas
from game.puzzles.maze.grid import HEADINGS, LINK, WALL, Cell, Grid

_LOOK = 4  # A cell's look takes so many bytes.
_UNDRAWN = b"\xff" * _LOOK
_FEW = 80  # Up to so many changes are repainted one by one.
_SMALLEST_TILE = 9  # A cell of fewer units is only a coloured dot.
_FOG = 0x80  # Marks a hidden cell in the veil.
_PATTERNS = bytes(each << 4 for each in Random(38).choices(range(5), (9, 3, 3, 2, 1), k=2003)) * 2
_IF_FLOOR = bytes([1]).ljust(256, b"\0")
_IF_ANY = bytes([0]).ljust(256, b"\1")
_IF_WALL = bytes(255 if mark == WALL else 0 for mark in range(256))

Plane = bytes | bytearray


def _has_room_for_tiles(canvas: Canvas, side: float) -> bool:
    return side >= max(5, _SMALLEST_TILE * canvas.scale)


def _wrapped_round(looks: bytes, window: Rect) -> bytes:
    """What leaves the sheet at one edge makes room at the other, so scrolling moves no pixels."""
    length = _LOOK * window.w
    cut = _LOOK * (-window.x % window.w)
    rows = [looks[at : at + length] for at in range(0, len(looks), length)]
    first = -window.y % window.h
    return b"".join([row[cut:] + row[:cut] for row in rows[first:] + rows[:first]])


def _cells_that_differ(looks: bytes, earlier: bytes) -> list[int]:
    flipped = int.from_bytes(looks) ^ int.from_bytes(earlier)
    differences = flipped.to_bytes(len(looks)).translate(_IF_ANY)
    cells = []
    at = differences.find(1)
    while at >= 0:
        cell = at // _LOOK
        cells.append(cell)
        at = differences.find(1, (cell + 1) * _LOOK)
    return cells


class MazePicture:
    def __init__(self, grid: Grid, fog: int, *, regular: bool) -> None:
        self._grid = grid
        self.fog = fog
        self._regular = regular
        # Includes the outer wall.
        self._bounds = Rect(-1, -1, grid.width + 2, grid.height + 2)
        self._veil = bytearray([_FOG]) * len(grid.marks)
        self.foggy = fog > 0
        self.palette = tiles.NIGHT
        rows = range(min(fog, grid.height + 1) + 1)
        # The lantern lights so many cells to each side, in each row.
        self._half_widths = [math.isqrt(fog * (fog + 1) - row**2) for row in rows]
        self._tiles: dict[int, Surface] = {}
        self._tiles_style: object = None
        # It is None while cells are drawn as dots.
        self._style: tuple[int, tiles.Palette] | None = None
        self._masonry = Rect(), b""  # A window and its masonry.
        self._on_sheet = b""  # These looks are on the sheet.
        self._dots: object = None  # If the sheet has dots in place of tiles, they are these.
        self._unchanging: object = None  # The dots were made from this, if it cannot change.
        self._sheet = Surface((0, 0))

    def hides(self, cell: Cell) -> bool:
        return self.foggy and bool(self._veil[cell])

    def forget(self) -> None:
        self._veil = bytearray([_FOG]) * len(self._veil)

    def reveal(self, cell: Cell) -> int:
        """Lift the fog around a cell. Returns the number of rows that took."""
        grid = self._grid
        reach = self.fog
        x, y = grid.place(cell)
        # They are counted from the cell's own.
        rows = range(max(-1 - y, -reach), min(grid.height - y, reach) + 1)
        veil = self._veil
        stride = grid.stride
        west = x + 1
        east = grid.width - x
        for row in rows:
            half = self._half_widths[abs(row)]
            middle = cell + row * stride
            left = half if half < west else west
            right = half if half < east else east
            veil[middle - left : middle + right + 1] = bytes(left + right + 1)
        return len(rows)

    def _window_for(self, view: Rect, origin: Vector2, side: float) -> Rect:
        first = (Vector2(view.topleft) - origin) / side
        window = Rect(
            math.floor(first.x), math.floor(first.y), view.w / side + 2, view.h / side + 2
        )
        return window.clip(self._bounds)

    def _palette_for(self, canvas: Canvas) -> tiles.Palette:
        if canvas.theme.high_contrast:
            return tiles.HIGH_CONTRAST
        return tiles.REMEMBERED if self.foggy else self.palette

    def rehearse(
        self, canvas: Canvas, view: Rect, origin: Vector2, side: float, marks: Plane
    ) -> Iterator[None]:
        """Make the tiles that `draw` will need, one at a time."""
        if _has_room_for_tiles(canvas, side):
            looks = self._looks(self._window_for(view, origin, side), marks)
            palette = self._palette_for(canvas)
            for look in set(memoryview(looks).cast("I")):
                yield
                self._make_tiles({look}, round(side), side / canvas.scale, palette)

    def draw(self, canvas: Canvas, view: Rect, origin: Vector2, side: float, marks: Plane) -> None:
        """`view`, the corner of the north-west cell and a cell's side are all in pixels."""
        if not (window := self._window_for(view, origin, side)):
            return
        palette = self._palette_for(canvas)
        corner = round(origin + Vector2(window.topleft) * side)
        changed: list[Rect] = []
        first = Vector2()  # The window begins at this pixel of the sheet.
        if _has_room_for_tiles(canvas, side):
            changed = self._paint_tiles(window, round(side), side / canvas.scale, palette, marks)
            first = Vector2(window.x % window.w, window.y % window.h) * round(side)
        else:
            self._paint_dots(window, side, palette, marks)
        width, height = self._sheet.size
        canvas.clip = view.clip(corner, self._sheet.size)
        for lap in product((0, width), (0, height)):
            at = corner - first + lap
            if canvas.clip.colliderect(at, self._sheet.size):
                canvas.cover(self._sheet, at)
                for index in canvas.clip.move(-at).collidelistall(changed):
                    canvas.touch(changed[index].move(at).clip(canvas.clip))
        canvas.clip = None

    def _cut(self, plane: Plane, window: Rect) -> bytes:
        """Return a window of a plane, with zeros beyond the outer wall."""
        if window == self._bounds:
            return bytes(plane)
        inner = window.clip(self._bounds)
        stride = self._grid.stride
        first = self._grid.cell(*inner.topleft)
        rows = [plane[at : at + inner.w] for at in range(first, first + inner.h * stride, stride)]
        before = (inner.top - window.top) * window.w + inner.left - window.left
        return (bytes(before) + bytes(window.w - inner.w).join(rows)).ljust(
            window.w * window.h, b"\0"
        )

    def _around(
        self, plane: Plane, window: Rect, table: bytes | None = None
    ) -> Callable[[int, int], int]:
        """Return a function that shifts the plane so many cells east and south. Crop its result."""
        wide = window.inflate(2, 2)
        whole = int.from_bytes(self._cut(plane, wide).translate(table), "little")
        size = wide.w * wide.h
        return lambda east, south: (
            whole >> 8 * ((south + 1) * wide.w + east + 1) & (1 << 8 * size) - 1
        )

    @staticmethod
    def _crop(plane: int, window: Rect) -> bytes:
        stride = window.w + 2
        wide = plane.to_bytes(stride * (window.h + 2), "little")
        return b"".join([wide[at : at + window.w] for at in range(0, stride * window.h, stride)])

    def _masonry_of(self, window: Rect) -> bytes:
        if window != self._masonry[0]:
            walls = self._grid.marks
            starts = range(window.top, window.bottom)
            floor = self._around(walls, window, _IF_FLOOR)
            sides = reduce(
                or_, (floor(*heading) * LINK[move] for move, heading in HEADINGS.items())
            )
            offsets = ((y * 389 + window.x) % (len(_PATTERNS) // 2) for y in starts)
            patterns = int.from_bytes(b"".join(_PATTERNS[at : at + window.w] for at in offsets))
            where = int.from_bytes(self._cut(walls, window).translate(_IF_WALL))
            masonry = (int.from_bytes(self._crop(sides, window)) | patterns) & where
            self._masonry = window, masonry.to_bytes(window.w * window.h)
        return self._masonry[1]

    def _looks(self, window: Rect, marks: Plane) -> bytes:
        size = window.w * window.h
        planes = [self._cut(marks, window), self._masonry_of(window)]
        if self.foggy:
            fog = self._around(self._veil, window, _IF_ANY)
            corners = (
                (fog(x, 0) | fog(0, y) | fog(x, y)) << bit for bit, (x, y) in enumerate(CORNERS)
            )
            hidden = int.from_bytes(self._crop(fog(0, 0), window))
            seen = ~(hidden * 255)
            planes = [(int.from_bytes(plane) & seen).to_bytes(size) for plane in planes]
            gloom = int.from_bytes(self._crop(reduce(or_, corners), window))
            planes.append((gloom & seen | hidden * HIDDEN).to_bytes(size))
        looks = bytearray(_LOOK * size)
        for place, plane in enumerate(planes):
            looks[place::_LOOK] = plane
        return bytes(looks)

    def _paint_dots(self, window: Rect, side: float, palette: tiles.Palette, marks: Plane) -> None:
        size = max(1, round(window.w * side)), max(1, round(window.h * side))
        unchanging = (
            (size, window, palette, marks) if isinstance(marks, bytes) and not self.foggy else None
        )
        if unchanging and unchanging == self._unchanging and self._dots:
            return
        self._unchanging = unchanging
        cells = self._cut(marks, window)
        if self.foggy:
            veiled = int.from_bytes(cells) | int.from_bytes(self._cut(self._veil, window))
            cells = veiled.to_bytes(len(cells))
        if (size, cells, palette) != self._dots:
            self._dots = (size, cells, palette)
            self._style = None
            # Its walls would beat against the pixels and look like a tartan.
            if self._regular and side < 2:
                palette = palette._replace(floor="#38427f", top="#3b4582")
            dots = pygame.image.frombuffer(cells, window.size, "P")
            dots.set_palette(tiles.dot_colours(palette))
            self._sheet = pygame.transform.scale(dots, size).convert()

    def _make_tiles(self, looks: set[int], side: int, units: float, palette: tiles.Palette) -> None:
        if (side, palette) != self._tiles_style:
            self._tiles_style = side, palette
            # SDL copies a small picture five times faster if it has an alpha channel.
            self._tiles = {HIDDEN << 16: Surface((side, side), pygame.SRCALPHA)}
            self._tiles[HIDDEN << 16].fill(DARKNESS)
        for look in looks - self._tiles.keys():
            self._tiles[look] = tiles.tile(look, side, units, palette)

    def _paint_tiles(
        self, window: Rect, side: int, units: float, palette: tiles.Palette, marks: Plane
    ) -> list[Rect]:
        """Returns the places on the sheet that have changed."""
        style = (side, palette)
        looks = _wrapped_round(self._looks(window, marks), window)
        size = (window.w * side, window.h * side)
        if style != self._style or size != self._sheet.size:
            self._sheet = self._sheet if self._style and size == self._sheet.size else Surface(size)
            self._on_sheet = _UNDRAWN * window.w * window.h
        self._style = style
        self._dots = None
        if looks == self._on_sheet:
            return []
        wanted = memoryview(looks).cast("I")
        changed = _cells_that_differ(looks, self._on_sheet)
        self._on_sheet = looks
        needed = [wanted[at] for at in changed]
        self._make_tiles(set(needed), side, units, palette)
        across = window.w
        areas = [Rect(at % across * side, at // across * side, side, side) for at in changed]
        self._sheet.fblits(zip(map(self._tiles.__getitem__, needed), areas, strict=True))
        return areas if len(areas) <= _FEW else [areas[0].unionall(areas)]
