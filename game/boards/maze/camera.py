"""Which part of a maze is in view. Places are in cells, from the middle of the north-west one."""

from pygame import FRect, Vector2
from pygame.typing import Point

from game.engine.drawing.canvas import around
from game.engine.motion import Body

# Sides of a cell, in units.
LARGEST = 130
CLOSE_UP = 34
TOO_SMALL_TO_PLAY = 13
CLOSEST_ZOOM = 84
CLOSE_UP_FOR_A_FINGER = 48
TOO_SMALL_FOR_A_FINGER = 29
TOO_SMALL_TO_WATCH = 4
WORTH_ZOOMING = 30
_WHOLE = 0.001  # Whoever wants this side sees the whole maze, however the view shrinks.
ZOOM_STEP = 1.3
LAG = 0.16  # seconds
FREE_SHARE = 0.36  # The walker moves in this share of the view without the view following.


class Camera:
    def __init__(self, width: int, height: int) -> None:
        self._size = Vector2(width + 2, height + 2)  # Includes the outer wall.
        self._body = Body((0, 0))
        self._target = Vector2()
        self._wanted: float | None = None  # The side that the player zoomed to.
        self._whole = self.side = 1.0
        self.is_panned = False  # The player has looked elsewhere, and the walker has not moved.
        self.view = FRect(0, 0, 1, 1)
        self.blend = 1.0

    @property
    def is_zoomed_in(self) -> bool:
        return self.side > self._whole

    @property
    def _zoomed_to(self) -> float:
        return max(self._whole, self._wanted or self.side)

    @property
    def busy(self) -> bool:
        return not self._body.rests_at(self._target)

    def fit(self, rect: FRect, scale: float, walker: Vector2, *, close_below: float) -> None:
        """The view is a close-up if the whole maze would have cells smaller than `close_below`."""
        self._whole = min(rect.w / self._size.x, rect.h / self._size.y, LARGEST)
        close_up = CLOSE_UP_FOR_A_FINGER if close_below == TOO_SMALL_FOR_A_FINGER else CLOSE_UP
        usual = close_up if self._whole < close_below else self._whole
        side = max(self._whole, self._wanted or usual)
        if side * scale >= 4:
            side = int(side * scale) / scale  # Whole pixels make all cells the same size.
        size = min(rect.w, self._size.x * side), min(rect.h, self._size.y * side)
        view = around(rect.center, *size)
        if (side, view) != (self.side, self.view):
            self.side = side
            self.view = view
            self._target = self._within_the_maze(self._target if self.is_panned else walker)
            self._body.jump(self._target)

    def zoom(self, notches: float) -> None:
        wanted = min(CLOSEST_ZOOM, self._zoomed_to * ZOOM_STEP ** min(9, notches))
        self._wanted = wanted if wanted > self._whole else _WHOLE
        if not self.is_zoomed_in or self._wanted == _WHOLE:
            self.is_panned = False  # From the whole maze, the way in leads to the walker.

    def pinch(self, centre: Vector2, moved: Vector2, growth: float) -> None:
        """Zoom and pan so that the place between two fingers stays between them."""
        between = self.in_cells(centre - moved)
        self._wanted = max(self._whole, min(CLOSEST_ZOOM, self._zoomed_to * growth))
        self.look_at(between - (centre - self.view.center) / self._wanted)

    def reveal(self, place: Point) -> None:
        well_inside = self.view.inflate(-2 * self.side, -2 * self.side)
        if self.is_zoomed_in and not well_inside.collidepoint(self.on_screen(place)):
            self.look_at(place)

    def look_at(self, place: Point) -> None:
        self.is_panned = True
        self._target = self._within_the_maze(place)
        self._body.jump(self._target)

    def _within_the_maze(self, centre: Point) -> Vector2:
        seen = around(centre, self.view.w / self.side, self.view.h / self.side)
        return Vector2(seen.clamp(FRect((-1.5, -1.5), self._size)).center)

    def follow(self, walker: Vector2) -> None:
        self.is_panned = False
        free = around(walker, *(Vector2(self.view.size) * FREE_SHARE / self.side))
        target = self._within_the_maze(around(self._target, 0).clamp(free).center)
        if target.distance_to(self._target) > 0.01:
            self._target = target
        self._body.begin_tick()
        self._body.chase(self._target, LAG, near=0.02)

    def on_screen(self, place: Point) -> Vector2:
        return self.view.center + (Vector2(place) - self._body.drawn(self.blend)) * self.side

    def in_cells(self, point: Point) -> Vector2:
        return self._body.at + (Vector2(point) - self.view.center) / self.side
