"""Tide's water as one body. It fills each cell from the side that it comes from."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.boards.arcade.tide.camera import TideCamera
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.strokes import Cutout
from game.play.arcade.tide.maze import Section, TideMaze
from game.puzzles.maze.grid import Cell

# Half the sizes, in cells. Water runs a little way under the walls, to leave no gap.
_ROOM = 0.7
_PASSAGE = 0.34
_SHADES = "#0d3c80", "#1462ad", "#2498d6", "#35b4e6", "#35b4e6"  # They run from west to east.
_BUBBLES = (6, 4.5, 7), (4.5, 7, 5.5), (7, 5.5, 4.5)
_CHURNS = 10  # The foam changes so many times a second.
_RIPPLES = 12


class _Inlet(NamedTuple):
    """Water comes into a cell by one of these for each neighbour that it reaches earlier."""

    centre: Vector2
    heading: Vector2
    corner: Vector2  # The water begins here.
    sideways: Vector2


class Front(NamedTuple):
    place: Vector2
    heading: Vector2
    wet: Rect  # The part of its cell that it has filled.


def _sheet(length: int, breadth: int, is_upright: bool) -> Surface:
    """The water is cut from this strip, so that its shade runs on from cell to cell."""
    small = Surface((len(_SHADES), 1))
    for x, shade in enumerate(_SHADES):
        small.set_at((x, 0), shade)
    strip = pygame.transform.smoothscale(small, (length, breadth))
    return pygame.transform.rotate(strip, 90) if is_upright else strip


class WaterPicture:
    def __init__(self, maze: TideMaze, view: TideCamera) -> None:
        self._maze = maze
        self._view = view
        self._whole: dict[Cell, Rect] = {}  # The pixels of full cells.
        self._rooms: set[Cell] = set()  # Those of them that are rooms have a ripple.
        self._measured_for = 0, False
        self.full: list[Cell] = []
        self.filling: list[Cell] = []
        self.fronts: list[Front] = []
        self._sheet = lru_cache(maxsize=1)(_sheet)
        self._inlets = lru_cache(maxsize=32)(self._find_inlets)

    def _reach(self, cell: Cell) -> float:
        return _ROOM if self._maze.is_room(cell) else _PASSAGE

    def _find_inlets(self, cell: Cell) -> list[_Inlet]:
        maze = self._maze
        centre = Vector2(maze.grid.place(cell))
        sources = [each for each in maze.beside(cell) if maze.wave[each] < maze.wave[cell]]
        inlets = []
        for source in sources or [cell - 1]:
            heading = centre - maze.grid.place(source)
            sideways = heading.rotate(90) * (_ROOM if maze.is_room(cell) else 1)
            corner = centre - heading * self._reach(cell) - sideways
            inlets.append(_Inlet(centre, heading, corner, sideways))
        return inlets

    def _fronts_in(self, cell: Cell, level: float) -> Iterator[Front]:
        depth = min(self._reach(cell), level - self._maze.wave[cell])
        for centre, heading, corner, sideways in self._inlets(cell):
            front = centre + heading * depth
            yield Front(front, heading, self._view.pixels_between(corner, front + sideways))

    def rise_to(self, level: float, sections: list[Section]) -> None:
        view = self._view
        wave = self._maze.wave
        measures = view.side_pixels, view.is_upright
        if measures != self._measured_for or len(self._whole) > 600:
            self._measured_for = measures
            self._whole = {}
            self._rooms = set()
        self.full = []
        self.filling = []
        for section in sections:
            deep = bisect_right(section.cells, level - _ROOM, key=wave.__getitem__)
            self.full += section.cells[:deep]
            for cell in section.cells[deep:]:
                depth = level - wave[cell]
                if depth <= -_ROOM:
                    break
                if depth >= self._reach(cell):
                    self.full.append(cell)
                elif depth > -self._reach(cell):
                    self.filling.append(cell)
        for cell in set(self.full).difference(self._whole):
            self._whole[cell] = next(self._fronts_in(cell, math.inf)).wet
            if self._maze.is_room(cell):
                self._rooms.add(cell)
        self.fronts = [front for cell in self.filling for front in self._fronts_in(cell, level)]

    def _pour(self, canvas: Canvas, parts: Iterable[Rect]) -> None:
        view = self._view
        window = canvas.pixels(view.rect)
        length = window.h if view.is_upright else window.w
        sheet = self._sheet(length, 2 * view.side_pixels + 2, view.is_upright)
        origin = view.origin
        areas = list(filter(None, (window.clip(part.move(origin)) for part in parts)))
        pieces: list[Cutout] = []
        for x, y, width, height in areas:
            cut = (0, y - window.y) if view.is_upright else (x - window.x, 0)
            pieces.append((sheet, (x, y), (*cut, width, height)))
        if areas:
            canvas.pieces(areas[0].unionall(areas), tuple(pieces))

    def draw(self, canvas: Canvas, seconds: float) -> None:
        view = self._view
        still = self, view.origin, view.side, *view.rect, *self.full
        canvas.still(still, self._pour, canvas, map(self._whole.__getitem__, self.full))
        for front in self.fronts:
            self._pour(canvas, [front.wet])
        rippled_at = int(seconds * _RIPPLES) / _RIPPLES
        canvas.still((still, rippled_at), self._draw_ripples, canvas, rippled_at)
        self.draw_foam(canvas, seconds)

    def _draw_ripples(self, canvas: Canvas, seconds: float) -> None:
        view = self._view
        grid = self._maze.grid
        ripple = canvas.sprite("tide/ripple", (view.side * 0.5, view.side * 0.2))
        ripples = []
        for cell in self._rooms.intersection(self.full):
            x, y = grid.place(cell)
            drift = 0.25 * math.sin(seconds * 2 + cell), 0.3 * math.sin(cell * 1.7)
            ripples.append((ripple, view.on_screen((x + drift[0], y + drift[1]))))
        canvas.many(ripples)

    def draw_foam(self, canvas: Canvas, seconds: float, alpha: float = 1.0) -> None:
        view = self._view
        churn = int(seconds * _CHURNS) % len(_BUBBLES)
        one, two, three = _BUBBLES[churn]
        bubbles = {"one": one, "two": two, "three": three, "spray": 30 + 14 * churn}
        for front in self.fronts:
            turn = round(view.turned(front.heading).as_polar()[1]) % 360
            rect = around(view.on_screen(front.place), view.side * 1.8)
            canvas.art("tide/foam", rect, alpha, turn=turn, **bubbles)
