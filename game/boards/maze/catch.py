"""The Minotaur catches the walker, and time winds back. The game itself has refused the step."""

import math

from pygame import Vector2

from game.clock import Timer
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import RED, TEAL
from game.engine.motion import ease

# So many seconds from its start,
_STEPPED = 0.14  # the walker has made its step,
_CAUGHT = 0.42  # he has reached it,
_WINDS_BACK = 1.0  # he lets go,
_OVER = 1.4  # and both are where they were.
_TOSS = 0.45  # The walker flies so many cells high.
_DAZE_MARKS = 3


def _along(way: list[Vector2], share: float) -> Vector2:
    at = max(0.0, min(1.0, share)) * (len(way) - 1)
    index = min(int(at), len(way) - 2)
    return way[index].lerp(way[index + 1], at - index)


class Catch:
    def __init__(self, walker: list[Vector2], minotaur: list[Vector2], *, is_calm: bool) -> None:
        """Each comes with the cells of its way. If it is calm, nobody is seen to move."""
        self._walkers_way = walker
        self._his_way = minotaur if len(minotaur) > 1 else minotaur * 2
        self._is_calm = is_calm
        self.clock = Timer(_OVER)

    @property
    def _time(self) -> float:
        """It runs backwards at the end."""
        now = self.clock.elapsed
        if self._is_calm:
            return _CAUGHT
        if now < _WINDS_BACK:
            return min(now, _CAUGHT)
        return _CAUGHT * (1 - ease((now - _WINDS_BACK) / (_OVER - _WINDS_BACK)))

    @property
    def is_held(self) -> bool:
        return self._time == _CAUGHT

    @property
    def walker(self) -> Vector2:
        return _along(self._walkers_way, self._time / _STEPPED)

    @property
    def minotaur(self) -> Vector2:
        return _along(self._his_way, (self._time - _STEPPED) / (_CAUGHT - _STEPPED))

    @property
    def toss(self) -> float:
        """How high the walker is on his horns."""
        if self._is_calm:
            return _TOSS
        share = (self.clock.elapsed - _CAUGHT) / (_WINDS_BACK - _CAUGHT)
        return _TOSS * math.sin(share * math.pi) ** 0.4 if 0 < share < 1 else 0.0

    def draw(self, canvas: Canvas, head: Vector2, side: float) -> None:
        if self.is_held:
            turn = 0 if self._is_calm else 500 * self.clock.elapsed
            for mark in range(_DAZE_MARKS):
                x, y = Vector2(0.42 * side, 0).rotate(turn + 360 * mark / _DAZE_MARKS)
                place = around(head + Vector2(x, 0.3 * y), 0.28 * side)
                canvas.icon(
                    "close", place.center, 1.4 * place.w, RED
                )  # Stars would look like a win.
        elif self.clock.elapsed > _WINDS_BACK:
            canvas.icon("undo", head - (0, 0.2 * side), 0.7 * side, TEAL)
