"""A player's game on the charts: their way, their dead ends, and where they turned off."""

from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from typing import Any

from game.boards.charts.legend import Stitch, stitches
from game.boards.charts.painting import ChartMarks
from game.boards.charts.view import ChartView
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.play import walk
from game.play.game import Game
from game.puzzles.chart import Chart, Dot
from game.work import Work

DRAWS_ITSELF_IN = 1.8  # seconds
MOST_TURN_OFFS = 3  # Only so many of the first are marked.
_ROOM_FOR_A_BOARD = 300  # On a lower map, it would hide too much to come unasked.


class ThreadView(ChartView):
    def __init__(self, cabinet: Cabinet, game: Game, retry: Callable[[int], None] | None) -> None:
        """With `retry`, the game is over. Until then, only what the player has seen shows."""
        super().__init__(cabinet, game.puzzle)
        self._game = game
        self._retry = retry
        self._walk: walk.Walk | None = None
        self.turn_offs: list[int] = []
        self.shows_all = retry is not None
        self.focus = game.state
        self._drawing = Timer(0 if cabinet.reduced_motion or not retry else DRAWS_ITSELF_IN)
        self.share_drawn = 0.0 if self._drawing else 1.0

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._drawing)

    def tick(self) -> None:
        if self._drawing and self.charts:
            self._drawing.tick()
            self.share_drawn = min(1.0, self._drawing.elapsed / DRAWS_ITSELF_IN)

    def complete(self) -> None:
        """Finish at once, for a picture."""
        self.work(lambda: True)
        self._drawing.stop()
        self.share_drawn = 1.0

    def legend(self) -> list[Stitch]:
        return stitches(
            has_strays=any(each.strays for each in self.marks),
            has_shortest=any(each.shortest for each in self.marks),
        )

    def thread(self) -> Work[Sequence[Any]]:
        if not self._walk:
            self._walk = yield from walk.walk_of(self._game)
            if self._retry:
                self.turn_offs = (yield from self._game.turn_offs())[:MOST_TURN_OFFS]
            if self.turn_offs:
                self.focus = self._game.history[self.turn_offs[0]].state
            yield from self._zoom_to_the_walk(self._walk)
        return self._walk.thread(self.puzzle)

    def _zoom_to_the_walk(self, whole: walk.Walk) -> Work[None]:
        """Go in for as long as all of it stays in view."""
        while self.zoom < self.puzzle.most_zoom:
            (closer,) = yield from self.puzzle.charts((), self.focus, self.zoom + 1)
            if any(closer.dot_of(state) is None for step in whole.steps for state in step):
                break
            self.zoom += 1
            yield 0.0

    def show_all(self) -> None:
        self.shows_all = True
        self.zoom = 0
        self.renew()

    def _turn_offs_on(self, chart: Chart) -> dict[Dot, int]:
        """With several charts, each belongs to the one in which the move was made."""
        found: dict[Dot, int] = {}
        for turn in self.turn_offs:
            before, after = (each.state for each in self._game.history[turn : turn + 2])
            has_moved = chart.is_exact or chart.part_of(before) != chart.part_of(after)
            if has_moved and (dot := chart.dot_of(before)) is not None:
                found.setdefault(dot, turn)
        return found

    def marks_on(self, chart: Chart) -> Work[ChartMarks]:
        assert self._walk
        links = yield from walk.links_on(chart, pairwise(self._walk.way))
        dots = yield from walk.without_loops(chain.from_iterable(links))
        gold = [(one, other) for one, other in pairwise(dots) if other in chart.after[one]]
        kept = {*gold, *(link[::-1] for link in gold)}
        steps = dict.fromkeys((yield from walk.links_on(chart, self._walk.steps)))
        marks = ChartMarks(gold, [link for link in steps if link not in kept])
        marks.start = chart.dot_of(self.puzzle.start)
        marks.turn_offs = self._turn_offs_on(chart)
        if not self._game.won:
            marks.here = chart.dot_of(self._game.state)
        been = {marks.start, marks.here, *chain.from_iterable(steps)} - {None}
        if not self.shows_all:
            marks.known = been.union(*(chart.after[dot] for dot in been))
        elif marks.here is not None and chart.goals:
            ways = [way for goal in chart.goals if (way := chart.shortest_way(marks.here, goal))]
            ways.sort(key=len)
            marks.shortest = list(pairwise(ways[0])) if ways else []
        elif dots and len(best := chart.shortest_way(dots[0], dots[-1], dots)) < len(dots):
            marks.shortest = [link for link in pairwise(best) if link not in kept]
        return marks

    def _turn_at(self, place: tuple[int, Dot] | None) -> int | None:
        return self._turn_offs_on(self.charts[place[0]]).get(place[1]) if place else None

    @property
    def pointed_turn_off(self) -> int | None:
        return self._turn_at(self.pointed)

    def shown(self) -> tuple[int, Dot] | None:
        """Unless another is pointed at, it is where the player first turned off."""
        marked = [(at, dot) for at, marks in enumerate(self.marks) for dot in marks.turn_offs]
        first = min(marked, key=lambda each: self._turn_at(each) or 0, default=None)
        return self.pointed or (None if self._drawing or self.rect.h < _ROOM_FOR_A_BOARD else first)

    def state_at(self, index: int, dot: Dot) -> Any:
        """A dot on the way has the whole position as it really was."""
        if (turn := self._turn_at((index, dot))) is not None:
            return self._game.history[turn].state
        assert self._walk
        part_of = self.charts[index].part_of
        passed = (state for state in self._walk.way[:5000] if part_of(state) == dot)
        return next(passed, None) or super().state_at(index, dot)

    def choose(self) -> None:
        if self._retry and (turn := self._turn_at(self.pointed)) is not None:
            self._retry(turn)
        else:
            super().choose()
