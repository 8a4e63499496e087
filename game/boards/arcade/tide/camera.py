"""Which part of Tide's maze is on the screen. Where that is upright, east is up."""

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.engine.drawing.canvas import Canvas, around
from game.engine.motion import Body
from game.play.arcade.tide.maze import ACROSS, HIGH

LAG = 0.3  # seconds
LEAST_IN_VIEW = 17  # So many cells fit along the way: a section, and a little on either side.
_BREADTH = HIGH + 1.8  # Counts the outer walls.


class TideCamera:
    def __init__(self, column: float) -> None:
        self.rect = FRect(0, 0, 1440, 800)
        self.is_upright = False
        self.side = 60.0  # A cell's side, in units; always whole pixels.
        self.side_pixels = 60
        self._scale = 1.0
        self._length = 24.0  # cells
        self._column = column
        self._middle = Body((column, 0))
        self._origin = Vector2()  # The first cell's centre is at this pixel.

    def fit(self, canvas: Canvas, stage: FRect) -> None:
        self.is_upright = stage.h > stage.w
        length, breadth = (stage.h, stage.w) if self.is_upright else stage.size
        side = min(breadth / _BREADTH, length / LEAST_IN_VIEW)
        self._scale = canvas.scale
        self.side_pixels = max(2, int(side * canvas.scale))
        self.side = self.side_pixels / canvas.scale
        band = self.side * (HIGH + 3)
        size = (band, length) if self.is_upright else (length, band)
        self.rect = around(stage.center, *size).clip(stage)
        if self._length != length / self.side:
            self._length = length / self.side
            self._middle.jump(self._wanted)
        self.move_to(canvas.blend)

    @property
    def _wanted(self) -> Vector2:
        """The whole of the walker's section is always in view."""
        half = self._length / 2
        west = round(self._column) // ACROSS * ACROSS
        middle = min(west - 1 + half, max(self._column + 1.5, west + ACROSS + 1 - half))
        return Vector2(max(half - 1.4, middle), 0)

    def follow(self, column: float) -> None:
        self._column = column
        self._middle.begin_tick()
        self._middle.chase(self._wanted, LAG, near=0.002)

    def move_to(self, blend: float) -> None:
        middle = self.turned((self._middle.drawn(blend).x, (HIGH - 1) / 2))
        self._origin = round(Vector2(self.rect.center) * self._scale - middle * self.side_pixels)

    @property
    def columns(self) -> range:
        """The columns of which something may be seen."""
        middle = self._middle.at.x
        return range(
            max(-1, int(middle - self._length / 2) - 2), int(middle + self._length / 2) + 3
        )

    def turned(self, way: Point) -> Vector2:
        """Return how a way in the maze runs on the screen."""
        return Vector2(way[1], -way[0]) if self.is_upright else Vector2(way)

    @property
    def origin(self) -> tuple[int, int]:
        return int(self._origin.x), int(self._origin.y)

    def on_screen(self, place: Point) -> Vector2:
        across, down = (place[1], -place[0]) if self.is_upright else (place[0], place[1])
        x, y = self._origin
        return Vector2(x / self._scale + across * self.side, y / self._scale + down * self.side)

    def in_maze(self, point: Vector2) -> Vector2:
        x, y = (point * self._scale - self._origin) / self.side_pixels
        return Vector2(-y, x) if self.is_upright else Vector2(x, y)

    def pixels_between(self, corner: Point, opposite: Point) -> Rect:
        """Return a part of the maze in pixels, counted from the origin."""
        one, other = (round(self.turned(each) * self.side_pixels) for each in (corner, opposite))
        rect = Rect(one, other - one)
        rect.normalize()
        return rect
