"""The walker with the lantern. Places are in cells."""

import math
from collections import deque

from pygame import Vector2
from pygame.typing import Point

from game.clock import TICK
from game.engine.drawing.art import mix
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import TEAL
from game.engine.motion import Body

LAG = 0.035  # seconds
LEAST_RUN = 16.0  # It runs at least so many cells a second.
CATCHING_UP = 4.5  # It runs so many more cells a second for each cell that it is behind.
BOB = 0.09  # It bobs by this share of its size.
SWAY = 7  # It sways so many degrees, once for each cell.
_LOOKS = {  # There is one for each heading.
    (1, 0): {"mirror": 1, "turn": 6, "face": 1},
    (-1, 0): {"mirror": -1, "turn": 6, "face": 1},
    (0, 1): {"mirror": 1, "turn": 0, "face": 1},
    (0, -1): {"mirror": -1, "turn": 0, "face": 0},
}


class Walker:
    def __init__(self, place: Point, cloak: str = TEAL) -> None:
        self._clothes = {"cloak": cloak, "robe": mix(cloak, "#06222a", 0.2)}
        self._speed = 0.0
        self.body = Body(place)
        self.heading = (0, 1)
        # The cells that it has yet to pass; the last is its own.
        self._way = deque([Vector2(place)])

    @property
    def moving(self) -> bool:
        return not self.body.rests_at(self._way[-1])

    def go_to(self, place: Point, *, cell_by_cell: bool, speed: float = 0.0) -> None:
        """With a speed, in cells a second, it keeps to that instead of hurrying and easing."""
        self._speed = speed
        if not cell_by_cell or self._way[-1].distance_to(place) > 1 or not self.moving:
            self._way.clear()
        self._way.append(Vector2(place))

    def tick(self) -> None:
        body = self.body
        way = self._way
        body.begin_tick()
        ahead = way[0] - body.at
        if ahead.length() > 0.3:
            is_sideways = abs(ahead.x) > abs(ahead.y)
            self.heading = (
                (1 if ahead.x > 0 else -1, 0) if is_sideways else (0, 1 if ahead.y > 0 else -1)
            )
        if len(way) == 1 and self._speed:
            body.at = body.at.move_towards(way[0], self._speed * TICK)
        elif len(way) == 1:
            body.chase(way[0], LAG, near=0.01)
        stride = (self._speed * len(way) or LEAST_RUN + CATCHING_UP * len(way)) * TICK
        while len(way) > 1 and stride > 0:
            left = body.at.distance_to(way[0])
            body.at = body.at.move_towards(way[0], stride)
            if (stride := stride - left) >= 0:
                way.popleft()

    def draw(
        self, canvas: Canvas, centre: Vector2, size: float, *, hop: float, reduced_motion: bool
    ) -> None:
        """`hop` is how far off the ground it is, in its own heights."""
        walked = 0.0 if reduced_motion else sum(self.body.drawn(canvas.blend)) * math.pi
        canvas.art("shadow", around(centre + Vector2(0, 0.32 * size), size * 0.62, size * 0.15))
        raised = centre - Vector2(0, size * (0.1 + hop + BOB * abs(math.sin(walked))))
        sway = SWAY * round(math.sin(walked))
        pose = _LOOKS[(0, 1) if hop else self.heading]
        canvas.turned("walker", around(raised, size), sway, **pose, **self._clothes)
