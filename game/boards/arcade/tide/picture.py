"""Drawing Tide's maze: the ground, the water on it, the walls over that, and the dark."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.boards.arcade.tide import tiles
from game.boards.arcade.tide.camera import TideCamera
from game.boards.arcade.tide.water import WaterPicture
from game.engine.drawing import strokes
from game.engine.drawing.canvas import Canvas, around
from game.engine.page import Space
from game.play.arcade.tide.maze import ACROSS, HIGH, Section, TideMaze
from game.play.arcade.tide.stretches import Stretch, stretch_of
from game.puzzles.maze.grid import HEADINGS, WALL, Cell

LANTERN = 11  # In the dark, it lights a circle so many cells across.
_WATER_GLOW = "#35b4f6"
_MOST_GLOWS = 2
_DARK = "#020208"

_Post = tuple[int, int]
_Placed = tuple[Surface, int, int]  # The corner is in pixels from the origin.
_Laid = list[_Placed]


class _Tile(NamedTuple):
    ground: _Placed
    walls: _Placed | None  # Where it is dry, they are part of the ground.


class TidePicture:
    def __init__(self, maze: TideMaze, view: TideCamera) -> None:
        self._maze = maze
        self._view = view
        self._water = WaterPicture(maze, view)
        self._posts_round = lru_cache(maxsize=512)(self._find_posts_round)
        self._tiles: dict[tuple[_Post, bool], _Tile] = {}  # A post has other tiles once it is wet.
        self._tiles_are_for: object = None
        self._laid_for: object = None
        self._ground: _Laid = []
        self._walls: _Laid = []  # The walls that stand in the water.
        self._prepared_for: object = None
        self._preparing: Iterator[Surface] = iter(())

    @property
    def sections(self) -> list[Section]:
        """The sections in view."""
        columns = self._view.columns
        return self._maze.sections[max(0, columns[0] // ACROSS) : columns[-1] // ACROSS + 1]

    def _on_screen(self, ways: Iterator[tuple[int, int]]) -> tiles.Arms:
        return tuple((int(x), int(y)) for x, y in map(self._view.turned, ways))

    def _arms(self, post: _Post) -> tiles.Arms:
        grid = self._maze.grid

        def is_wall(x: int, y: int) -> bool:
            return x >= -1 and -1 <= y <= HIGH and grid.marks[grid.cell(x, y)] == WALL

        x, y = post
        return self._on_screen(way for way in HEADINGS.values() if is_wall(x + way[0], y + way[1]))

    def _tile_at(self, post: _Post, is_wet: bool) -> _Tile:
        view = self._view
        side = view.side_pixels
        x, y = post
        corner = view.pixels_between((x - 1, y - 1), (x + 1, y + 1)).topleft
        style = tiles.style_at(x)
        arms = self._arms(post)
        if not is_wet:
            return _Tile((tiles.dry(style, arms, side), *corner), None)
        return _Tile(
            (tiles.ground(style, side), *corner), (tiles.walls(style, arms, side), *corner)
        )

    def _find_posts_round(self, cell: Cell) -> set[_Post]:
        x, y = self._maze.grid.place(cell)
        return set(product({(x - 1) | 1, x | 1}, {(y - 1) | 1, y | 1}))

    def _lay_tiles(self) -> None:
        view = self._view
        measures = view.side_pixels, view.is_upright
        earlier = self._tiles if measures == self._tiles_are_for else {}
        self._tiles_are_for = measures
        wet = set[_Post]().union(*map(self._posts_round, self._water.full + self._water.filling))
        posts = product((x for x in view.columns if x % 2), range(-1, HIGH + 1, 2))
        keys = [(post, post in wet) for post in posts]
        self._tiles = {key: earlier.get(key) or self._tile_at(*key) for key in keys}
        self._ground = [each.ground for each in self._tiles.values()]
        self._walls = [each.walls for each in self._tiles.values() if each.walls]

    def prepare_a_tile(self) -> None:
        """Make one of the tiles that will soon come into view, so that no frame makes them all."""
        view = self._view
        side = view.side_pixels
        stretch = stretch_of(view.columns[-1] // ACROSS + 1)
        if self._prepared_for != (stretch, side):
            self._prepared_for = stretch, side
            every = tiles.all_arms(self._on_screen(iter(HEADINGS.values())))
            self._preparing = (tiles.dry(tiles.STYLES[stretch], arms, side) for arms in every)
        next(self._preparing, None)

    def _put(self, canvas: Canvas, laid: _Laid, *, opaque: bool) -> None:
        east, south = self._view.origin
        pieces = tuple([(tile, (x + east, y + south)) for tile, x, y in laid])
        canvas.pieces(canvas.pixels(self._view.rect), pieces, opaque=opaque)

    def draw(self, canvas: Canvas, level: float, seconds: float) -> None:
        view = self._view
        water = self._water
        sections = self.sections
        water.rise_to(level, sections)
        wet_cells = len(water.full) + len(water.filling)
        key = view.columns, view.side_pixels, view.is_upright, wet_cells
        if key != self._laid_for:
            self._laid_for = key
            self._lay_tiles()
        self._put(canvas, self._ground, opaque=True)
        for section in sections:
            if section.stretch is Stretch.MARSH:
                self._draw_mud(canvas, section)
        for place in self._fronts_in_view()[:_MOST_GLOWS]:
            canvas.glow(place, 4.4 * view.side, _WATER_GLOW)
        water.draw(canvas, seconds)
        if self._walls:
            self._put(canvas, self._walls, opaque=False)

    def _draw_mud(self, canvas: Canvas, section: Section) -> None:
        view = self._view
        mud = canvas.sprite("tide/mud", (view.side * 1.15,) * 2)
        puddles = filter(self._maze.mud.__contains__, section.cells)
        canvas.many((mud, view.on_screen(self._maze.grid.place(cell))) for cell in puddles)

    def _fronts_in_view(self) -> list[Vector2]:
        view = self._view
        fronts = (view.on_screen(each.place) for each in self._water.fronts)
        return list(filter(view.rect.inflate(-view.side, -view.side).collidepoint, fronts))

    def draw_glow(self, canvas: Canvas, nearness: float) -> None:
        """While the water's front is out of view, it lights the edge behind which it is."""
        view = self._view
        if not self._fronts_in_view():
            depth = view.side * (1.5 + round(3 * nearness) / 2)
            edge = (
                Space(view.rect).bottom(depth) if view.is_upright else Space(view.rect).left(depth)
            )
            wide, high = canvas.pixels(edge).size
            way = {"from_y": high * view.is_upright, "to_x": 0 if view.is_upright else wide}
            canvas.art("tide/glow", edge, 1.0, colour=_WATER_GLOW, wide=wide, high=high, **way)

    def draw_dark(self, canvas: Canvas, lantern: Vector2, seconds: float) -> None:
        """The caves are black but for the lantern's circle, and the gleam of the foam."""
        view = self._view
        caves = [each.number for each in self.sections if each.stretch is Stretch.CAVES]
        if not caves:
            return
        window = canvas.pixels(view.rect)
        corners = (caves[0] * ACROSS - 0.6, -3), ((caves[-1] + 1) * ACROSS - 1.4, HIGH + 2)
        dark = window.clip(view.pixels_between(*corners).move(view.origin))
        hole = canvas.blur("tide/dark", view.side * LANTERN, _DARK)
        lit = canvas.pixels(around(lantern, view.side * LANTERN)).inflate(-4, -4).clip(dark)
        outer = canvas.clip
        for part in _around(lit, dark):
            canvas.clip = part
            canvas.box(view.rect.inflate(4, 4), _DARK)
        canvas.clip = lit
        if lit:
            canvas.place(hole, lantern)
        canvas.clip = dark
        if dark:
            self._water.draw_foam(canvas, seconds, alpha=0.35)
        canvas.clip = outer


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    return strokes.rim(whole, hole) if hole else list(filter(None, [whole]))
