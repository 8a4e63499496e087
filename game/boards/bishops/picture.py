"""Drawing the chequered board, the bishops, and the marks on it."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, TEAL, Type
from game.puzzles.bishops.board import DARK, Placement, Square, armies, square_name, squares
from game.puzzles.bishops.puzzle import Bishops

_LARGEST_SQUARE = 190
_BORDER = 0.25  # A share of a square.
_INLAY = 0.97  # A square's colour covers this share of it, and wood shows round that.
_LIGHT = "#c4d4b8"
_DARK = "#6a9479"
_WOOD = "#2c3b39"
_RIM = "#5d7a74"
_LETTERS = "#dfeae2"
_CROSS = "#6e0b12"
_SIGHT = "#c4121f"
_BEAM = "#ffe2dc"
_OUTLINE = "#0c2a28"
_SIDES = (
    {
        "edge": "#080818",
        "slit": "#aeb2e8",
        "light": "#5c5f96",
        "colour": "#2e2f55",
        "dark": "#15152c",
    },
    {
        "edge": "#45371a",
        "slit": "#45371a",
        "light": "#fffdf2",
        "colour": "#f4ead0",
        "dark": "#c9b68a",
    },
)
_FACES = {
    "calm": {"eyes": "M44 40v3M56 40v3", "lids": 3.6},
    "bowing": {"eyes": "M41 43q3 3 6 0M53 43q3 3 6 0", "lids": 2.2},
    "cheering": {"eyes": "M41 40q3-5 6 0M53 40q3-5 6 0M45 45q5 6 10 0", "lids": 2.4},
    "glaring": {"eyes": "M39.5 38l7 5M60.5 38l-7 5", "lids": 4.4, "iris": "#f5222d"},
}
_FOOT = 0.38  # A bishop's foot is this share of a square below its middle.


class Pose(NamedTuple):
    face: str = "calm"
    lean: float = 0.0  # It leans so many degrees to the left.
    stoop: float = 0.0  # The share of its height that it loses.
    glance: int = 0  # It looks left at -1, and right at 1.
    jump: float = 0.0  # It is this share of a square off the ground.


@lru_cache(maxsize=32)
def _look(side: int, face: str = "calm", glance: int = 0) -> Mapping[str, Any]:
    return {"iris": _SIDES[side]["slit"], **_SIDES[side], **_FACES[face], "glance": 3 * glance}


def place_of(square: Square) -> Vector2:
    return Vector2(square % 8, square // 8)


class BoardPicture:
    def __init__(self, bishops: Bishops) -> None:
        self._bishops = bishops
        self._board = bishops.board
        self._side = 1.0
        self._area = FRect()

    def fit(self, canvas: Canvas, rect: FRect) -> None:
        across = self._board.width
        down = self._board.height
        side = min(rect.w / (across + 2 * _BORDER), rect.h / (down + 2 * _BORDER), _LARGEST_SQUARE)
        # Whole pixels make the gaps even.
        self._side = max(1, int(side * canvas.scale)) / canvas.scale
        self._area = around(rect.center, across * self._side, down * self._side)

    def _on_screen(self, place: Vector2) -> Vector2:
        return self._area.bottomleft + Vector2(place.x + 0.5, -place.y - 0.5) * self._side

    def in_squares(self, point: Point) -> Vector2:
        offset = (Vector2(point) - self._area.bottomleft) / self._side
        return Vector2(offset.x - 0.5, -offset.y - 0.5)

    def centre(self, square: Square) -> Vector2:
        return self._on_screen(place_of(square))

    def square_rect(self, square: Square) -> FRect:
        return around(self.centre(square), self._side * _INLAY)

    def draw_board(self, canvas: Canvas, state: Placement) -> None:
        canvas.still((self, *self._area), lambda: self._draw_squares(canvas))
        key = self, *self._area, state & self._bishops.goal
        canvas.still(key, self._draw_goals, canvas, state)

    def _draw_squares(self, canvas: Canvas) -> None:
        side = self._side
        border = self._side * _BORDER
        canvas.box(self._area.inflate(2 * border, 2 * border), _WOOD, side / 8, _RIM)
        self._draw_chequers(canvas)
        for square in self._board.rays:
            name = square_name(square)
            style = Type(round(side * 0.16), "Semibold")
            has_letters = border >= canvas.least_text * 0.95
            outside = side / 2 + border * 0.45
            if has_letters and name[0] == "a":
                canvas.text(name[1], style, self.centre(square) - (outside, 0), _LETTERS)
            if has_letters and name[1] == "1":
                canvas.text(name[0], style, self.centre(square) + Vector2(0, outside), _LETTERS)
        for square in squares(self._board.rocks):
            canvas.art("rock", around(self.centre(square), side * 0.9))
        for square in squares(self._board.reeds):
            canvas.art("reeds", around(self.centre(square), side * 0.95))

    def _draw_chequers(self, canvas: Canvas) -> None:
        """Each tile has its own wood, so that nothing need be repainted under a moving bishop."""
        side = self._side

        def paint(colour: str, canvas: Canvas, centre: Point) -> None:
            canvas.box(around(centre, 2 * side), _WOOD)
            canvas.box(around(centre, side * _INLAY), colour, side / 18)

        sprites = [canvas.painted(each, side, partial(paint, each)) for each in (_LIGHT, _DARK)]
        tiles = [each.convert() for each in sprites]  # Without alpha, they are only copied.
        area = canvas.pixels(self._area)
        step = tiles[0].width
        pieces = []
        for square in self._board.rays:
            row, column = divmod(square, 8)
            corner = area.left + column * step, area.bottom - (row + 1) * step
            pieces.append((tiles[DARK >> square & 1], corner))
        canvas.pieces(area, tuple(pieces), opaque=True)

    def _draw_goals(self, canvas: Canvas, state: Placement) -> None:
        goals = armies(self._bishops.goal)
        for owner, army in enumerate(armies(state)):
            for square in squares(goals[owner]):
                goal = square, owner, bool(army >> square & 1)
                canvas.still((self, *self._area, goal), self._draw_goal, canvas, *goal)

    def _draw_goal(self, canvas: Canvas, square: Square, owner: int, is_reached: bool) -> None:
        side = self._side
        centre = self.centre(square)
        colours = _SIDES[owner]
        rim = GOLD if is_reached else colours["colour"]
        canvas.art("bishop-home", around(centre, side * 0.94), colour=colours["colour"], rim=rim)
        if is_reached:
            corner = centre + Vector2(0.34, -0.32) * side
            canvas.circle(corner, side * 0.11, _OUTLINE)
            canvas.icon("check", corner, side * 0.16, TEAL)

    def draw_bishop(self, canvas: Canvas, side: int, place: Vector2, pose: Pose) -> None:
        def draw() -> None:
            size = self._side
            foot = self._on_screen(place) + Vector2(0, _FOOT * size)
            canvas.art("shadow", around(foot + Vector2(0.03 * size, 0), size * 0.66, size * 0.16))
            middle = foot - Vector2(0, _FOOT * size * tall).rotate(-lean)  # It leans from its foot.
            middle.y -= pose.jump * size
            if pose.face == "glaring":
                canvas.glow(middle - Vector2(0, size / 12), size * 1.3, "#ff2a2a")
            look = _look(side, pose.face, pose.glance)
            canvas.turned("bishop", around(middle, size * 0.94), lean, tall=tall, **look)

        lean = round(pose.lean / 2) * 2
        tall = 1 - round(pose.stoop * 25) / 25  # Each pose is a sprite, so there must be few.
        shown = pose._replace(lean=lean, stoop=tall)
        canvas.still((self, *self._area, side, *place, shown), draw)

    def draw_outline(self, canvas: Canvas, square: Square, colour: str) -> None:
        canvas.box(self.square_rect(square), colour + "44", self._side / 18, colour, 6)

    def draw_blame(self, canvas: Canvas, square: Square) -> None:
        self.draw_outline(canvas, square, _SIGHT)

    def draw_dot(self, canvas: Canvas, square: Square, *, large: bool) -> None:
        radius = self._side * (0.2 if large else 0.14)
        canvas.circle(self.centre(square), radius + 3, _OUTLINE)
        canvas.circle(self.centre(square), radius, TEAL)

    def draw_sight(self, canvas: Canvas, watcher: Square | None, square: Square) -> None:
        """Cross a square out, with the line from whoever sees it."""
        if watcher is not None:
            ends = self.centre(watcher), self.centre(square)
            canvas.line(*ends, self._side / 10, _BEAM)  # Red alone is lost on green to many eyes.
            canvas.dashes(*ends, self._side / 18, _SIGHT)
        canvas.cross(self.centre(square), self._side * 0.24, _CROSS)

    def draw_ring(self, canvas: Canvas, square: Square) -> None:
        canvas.circle(self.centre(square), self._side * 0.48, _OUTLINE, 11)
        canvas.circle(self.centre(square), self._side * 0.48 - 2, GOLD, 7)

    def draw_arrow(self, canvas: Canvas, source: Square, target: Square) -> None:
        start = self.centre(source).move_towards(self.centre(target), self._side * 0.48)
        canvas.arrow(start, self.centre(target), self._side / 13, _OUTLINE)
        canvas.arrow(start, self.centre(target), self._side / 15, GOLD)
