"""Drawing one chart, in pixels. The thread has the maze's colours."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.drawing import art
from game.engine.drawing.theme import GOLD, TEAL, WHITE
from game.puzzles.chart import Chart, ChartLink, Dot

PAPER = "#0e1130"
GIVEN_UP = "#ff5a64"
_LINK = "#40467e"
_ARROW = "#c8ceff"
_FOLD = "#5f68b4"
_DOT = "#7f89d4"
WATER = "#2f8fe0"
CREST = "#c4f2ff"
_MOST_STRETCH = 1.7
_THREAD_FROM = 0.35  # While it draws itself, the thread sets out at this share of the time.
_UP = Vector2(0, -1)


@dataclass
class ChartMarks:
    way: Sequence[ChartLink] = ()
    strays: Collection[ChartLink] = ()  # Dead ends, and moves that were undone.
    shortest: Sequence[ChartLink] = ()  # Only where the way has left it.
    seen: Collection[Dot] = ()
    is_a_flood: bool = False
    front: Collection[Dot] = ()
    start: Dot | None = None
    here: Dot | None = None
    met_again: Dot | None = None  # The search has just found this among those that it has seen.
    wrong_turn: Dot | None = None
    known: Collection[Dot] | None = None  # If there are any, all others are hidden.


def fitted(chart: Chart, room: Rect, shown: Collection[Dot]) -> dict[Dot, Vector2]:
    """Return each dot's pixel. Unless it is exact, it is turned and stretched to fill the room."""
    is_turned = room.h > room.w and not chart.is_exact
    points = {
        dot: Vector2(point.imag, point.real) if is_turned else Vector2(point.real, point.imag)
        for dot, point in chart.points.items()
    }
    xs, ys = zip(*map(points.__getitem__, shown), strict=True)
    size = Vector2(max(xs) - min(xs) or 1, max(ys) - min(ys) or 1)
    middle = Vector2(max(xs) + min(xs), max(ys) + min(ys)) / 2
    across = room.w / size.x
    down = room.h / size.y
    most = min(across, down) * (1 if chart.is_exact else _MOST_STRETCH)
    scale = Vector2(min(across, most), min(down, most))
    return {dot: (at - middle).elementwise() * scale + room.center for dot, at in points.items()}


class ChartPainter:
    def __init__(
        self, chart: Chart, room: Rect, unit: float, known: Collection[Dot] | None
    ) -> None:
        """`unit` is the pixels to a unit. If only some dots are known, they fill the room."""
        self.chart = chart
        self.room = room
        rim = min(40 * unit, room.w / 6), min(40 * unit, room.h / 6)
        self.points = fitted(chart, room.inflate(-rim[0], -rim[1]), known or chart.points)
        links = [(one, other) for one, others in chart.after.items() for other in others]
        lengths = sorted(self.points[one].distance_to(self.points[other]) for one, other in links)
        self.pitch = lengths[len(lengths) // 2] if lengths else room.h  # A usual link's length.
        self._radius = max(1.2 * unit, min(7 * unit, self.pitch / 6))
        self._unit = unit

    def _line(self, surface: Surface, colour: str, ends: Iterable[Vector2], width: float) -> None:
        start, end = ends
        pygame.draw.aaline(
            surface, colour, start, end, max(1, round(width * max(2.8 * self._unit, self._radius)))
        )

    def paint_dots(self, surface: Surface, marks: ChartMarks, share: float = 1.0) -> None:
        """While it draws itself, it spreads from the start."""
        chart = self.chart
        shown = list(chart.points if marks.known is None else marks.known)
        if share < _THREAD_FROM:
            steps = chart.steps(shown[0] if marks.start is None else marks.start)
            shown.sort(key=lambda dot: steps.get(dot, len(steps)))
            del shown[round(len(shown) * share / _THREAD_FROM) :]
        place = {dot: self.points[dot] for dot in shown}
        order = {dot: index for index, dot in enumerate(shown)}
        for one, at in place.items():
            for other in (each for each in chart.after[one] if each in place):
                is_one_way = one not in chart.after[other] and other not in chart.goals
                if one not in chart.after[other] or order[one] < order[other]:
                    self._line(surface, _LINK, (at, place[other]), 0.45)
                if is_one_way:
                    self._paint_arrow(surface, at, place[other])
        for at in place.values():
            if chart.is_folded:
                pygame.draw.polygon(surface, _FOLD, _triangle(at, 0.5 * self.pitch))
            else:
                pygame.draw.aacircle(surface, _DOT, at, self._radius)

    def _paint_arrow(self, surface: Surface, start: Vector2, end: Vector2) -> None:
        if way := end - start:
            way.scale_to_length(2 * self._radius)
            tip = start.lerp(end, 0.5) + 0.6 * way
            pygame.draw.aalines(
                surface, _ARROW, False, [tip - way.rotate(32), tip, tip - way.rotate(-32)]
            )

    def paint_marks(self, surface: Surface, marks: ChartMarks, share: float = 1.0) -> None:
        points = self.points
        radius = self._radius
        drawn = max(0.0, (share - _THREAD_FROM) / (1 - _THREAD_FROM))
        for dot in marks.seen:
            colour = WATER if marks.is_a_flood else GIVEN_UP
            pygame.draw.aacircle(surface, colour, points[dot], 1.25 * radius)
        for dot in marks.front:
            pygame.draw.aacircle(surface, CREST, points[dot], 1.7 * radius)
        for one, other in marks.shortest if share == 1 else ():
            for along in 0.2, 0.5, 0.8:
                at = points[one].lerp(points[other], along)
                pygame.draw.aacircle(surface, TEAL, at, max(1.5 * self._unit, 0.5 * radius))
        for links, colour, width in (marks.strays, GIVEN_UP, 0.8), (marks.way, GOLD, 1.4):
            for one, other in list(links)[: round(drawn * len(links))]:
                self._line(surface, colour, (points[one], points[other]), width)
                pygame.draw.aacircle(surface, colour, points[other], 0.7 * width * radius)
        self._paint_landmarks(surface, marks, is_drawn=share == 1)

    def _paint_landmarks(self, surface: Surface, marks: ChartMarks, *, is_drawn: bool) -> None:
        points = self.points
        large = max(6 * self._unit, 2 * self._radius)
        pen = max(2, round(2.5 * self._unit))
        if marks.start is not None:
            pygame.draw.aacircle(surface, GOLD, points[marks.start], large)
        star = art.rasterise("star", (round(3.4 * large),) * 2, {"fill": TEAL, "edge": TEAL})
        for goal in self.chart.goals:
            if marks.known is None or goal in marks.known:
                surface.blit(star, star.get_rect(center=points[goal]))
        if is_drawn and marks.wrong_turn is not None:
            pygame.draw.aacircle(surface, WHITE, points[marks.wrong_turn], 1.7 * large, pen + 1)
        if marks.met_again is not None and marks.here is not None:
            self._line(surface, TEAL, (points[marks.here], points[marks.met_again]), 1)
            pygame.draw.aacircle(surface, TEAL, points[marks.met_again], 1.7 * large, pen)
        if marks.here is not None:
            pygame.draw.aacircle(surface, PAPER, points[marks.here], 1.1 * large + pen)
            pygame.draw.aacircle(surface, WHITE, points[marks.here], 1.1 * large)

    def paint_diving(self, surface: Surface, marks: ChartMarks, share: float) -> None:
        """Show the triangle on its way into the third that holds `here`. All triangles unfold."""
        assert marks.here is not None
        extremes = (max(self.points.values(), key=_UP.rotate(turn).dot) for turn in (0, 120, 240))
        middle = sum(self.points.values(), Vector2()) / len(self.points)
        tips = [each + (each - middle).normalize() * self.pitch / 3**0.5 for each in extremes]
        tip = min(tips, key=self.points[marks.here].distance_to)
        growth = 2**share
        points = {dot: tip + (at - tip) * growth for dot, at in self.points.items()}
        reach = growth * self.pitch / 3**0.5
        in_view = self.room.inflate(2 * reach, 2 * reach)
        for at in filter(in_view.collidepoint, points.values()):
            pygame.draw.polygon(surface, _DOT, _triangle(at, reach))
            pygame.draw.polygon(surface, PAPER, _triangle(at, -share * reach / 2))
        for link in marks.way:
            self._line(surface, GOLD, map(points.__getitem__, link), 1.6)
        pygame.draw.aacircle(surface, WHITE, points[marks.here], 9 * self._unit)


def _triangle(middle: Vector2, reach: float) -> list[Vector2]:
    return [middle + _UP.rotate(turn) * reach for turn in (0, 120, 240)]
