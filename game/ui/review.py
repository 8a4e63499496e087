"""A graph of the distance to the goal over a game. A wasted move can be clicked to try again."""

from bisect import bisect
from collections.abc import Callable
from itertools import pairwise

from pygame import FRect, Vector2

from game.engine import keyboard
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.theme import CAPTION, DETAIL, NIGHT, RED, TEAL, WHITE
from game.engine.page import Page, Space
from game.engine.widgets import Control, Highlight
from game.i18n import _, ngettext, short_number
from game.play.game import Game

_MOST_POINTS = 80  # The line has at most so many points, and a longer game is sampled.
_MARK = 17
_AXIS = 52


class Review(Control):
    id = "review"

    def __init__(
        self, game: Game, distances: list[int], wasted: list[int], retry: Callable[[int], None]
    ) -> None:
        self._distances = distances
        self.wasted = wasted
        self._furthest = max(self._distances) or 1
        self._retry = retry
        self._chosen = 0  # An index into `wasted`.
        self.enabled = bool(self.wasted)
        self._scoring = game.puzzle.scoring(*game.star_limits())

    def add_to(self, page: Page, rect: FRect) -> None:
        space = Space(rect)
        caption = self._scoring or _("Every move brought you nearer.")
        if self.wasted:
            caption = ngettext(
                "{n} move brought you no nearer. Choose its cross to try again from there.",
                "{n} moves brought you no nearer. Choose a cross to try again from there.",
                len(self.wasted),
            )
        height = page.canvas.measure(caption, DETAIL, rect.w).y + 20
        page.label(space.bottom(height), caption, DETAIL, page.theme.dim, CENTRE, wrap=True)
        self.rect = space.rest
        page.add(self)
        inside = Space(self.rect.inflate(-24, -12))
        axis = Space(inside.left(_AXIS))
        page.label(axis.top(32), short_number(self._furthest), CAPTION, page.theme.dim, RIGHT)
        page.label(axis.bottom(32), "0", CAPTION, page.theme.dim, RIGHT)
        page.label(
            inside.top(32), _("Distance to the goal").upper(), CAPTION, page.theme.dim, RIGHT
        )

    def point(self, turn: int) -> Vector2:
        plot = self.rect.inflate(-52 - _AXIS, -44).move(_AXIS / 2, 0)
        across = turn / max(1, len(self._distances) - 1)
        return Vector2(
            plot.x + plot.w * across, plot.bottom - plot.h * self._distances[turn] / self._furthest
        )

    def hover(self, point: Vector2 | None) -> None:
        if point is not None and self.wasted:
            after = bisect(self.wasted, point.x, key=lambda turn: self.point(turn + 1).x)
            near = range(max(0, after - 1), min(after + 1, len(self.wasted)))
            self._chosen = min(
                near, key=lambda at: abs(self.point(self.wasted[at] + 1).x - point.x)
            )

    def long_press(self) -> bool:
        return True

    def drag(self, point: Vector2) -> None:
        self.hover(point)

    def release(self, point: Vector2) -> None:
        if self.rect.collidepoint(point):
            self.hover(point)
            self._retry(self.wasted[self._chosen])

    def on_chord(self, chord: str) -> bool:
        if sideways := keyboard.ARROWS.get(chord, (0, 0))[0]:
            self._chosen = (self._chosen + sideways) % len(self.wasted)
        elif chord in keyboard.PRESS:
            self._retry(self.wasted[self._chosen])
        return bool(sideways) or chord in keyboard.PRESS

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        canvas.still((self, *self.rect), lambda: self._draw_graph(canvas))
        if self.wasted and (highlight.hovered or highlight.focused):
            canvas.circle(self.point(self.wasted[self._chosen] + 1), 18, WHITE, 3)
        self.draw_focus(canvas, highlight)

    def _draw_graph(self, canvas: Canvas) -> None:
        canvas.box(self.rect, NIGHT, 14, canvas.theme.edge)
        last = len(self._distances) - 1
        every = last // _MOST_POINTS + 1
        turns = [*range(0, last, every), last]
        for start, end in pairwise(map(self.point, turns)):
            canvas.line(start, end, 3, TEAL)
        # In a long game many crosses fall on one place, and one is enough there.
        for first in dict.fromkeys(bisect(self.wasted, turn - 1) for turn in turns):
            for turn in self.wasted[first : first + 1]:
                canvas.cross(self.point(turn + 1), _MARK, RED)
