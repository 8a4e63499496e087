"""A player's game on the charts: their way, their dead ends, and their first wrong turn."""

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
_ROOM_FOR_A_BOARD = 300  # On a lower map, it would hide too much to come unasked.


class ThreadView(ChartView):
    def __init__(self, cabinet: Cabinet, game: Game, retry: Callable[[int], None] | None) -> None:
        """With `retry`, the game is over. Until then, only what the player has seen shows."""
        super().__init__(cabinet, game.puzzle)
        self._game = game
        self._retry = retry
        self._walk: walk.Walk | None = None
        self.wrong_turn: int | None = None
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
            has_ring=self.wrong_turn is not None,
        )

    def thread(self) -> Work[Sequence[Any]]:
        if not self._walk:
            self._walk = yield from walk.walk_of(self._game)
            if self._retry:
                self.wrong_turn = yield from self._game.wrong_turn()
            if self.wrong_turn is not None:
                self.focus = self._game.history[self.wrong_turn].state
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

    def _wrong_turn_on(self, chart: Chart) -> Dot | None:
        """With several charts, it is on the one in which the move was made."""
        if (turn := self.wrong_turn) is None:
            return None
        before, after = (each.state for each in self._game.history[turn : turn + 2])
        has_moved = chart.is_exact or chart.part_of(before) != chart.part_of(after)
        return chart.dot_of(before) if has_moved else None

    def marks_on(self, chart: Chart) -> Work[ChartMarks]:
        assert self._walk
        links = yield from walk.links_on(chart, pairwise(self._walk.way))
        dots = yield from walk.without_loops(chain.from_iterable(links))
        gold = [(one, other) for one, other in pairwise(dots) if other in chart.after[one]]
        kept = {*gold, *(link[::-1] for link in gold)}
        steps = dict.fromkeys((yield from walk.links_on(chart, self._walk.steps)))
        marks = ChartMarks(gold, [link for link in steps if link not in kept])
        marks.start = chart.dot_of(self.puzzle.start)
        marks.wrong_turn = self._wrong_turn_on(chart)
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

    @property
    def _ring(self) -> tuple[int, Dot] | None:
        rings = ((at, marks.wrong_turn) for at, marks in enumerate(self.marks))
        return next((each for each in rings if each[1] is not None), None)

    def shown(self) -> tuple[int, Dot] | None:
        """Unless another is pointed at, it is the wrong turn."""
        may_come_unasked = not self._drawing and self.rect.h >= _ROOM_FOR_A_BOARD
        return self.pointed or (self._ring if may_come_unasked else None)

    def state_at(self, index: int, dot: Dot) -> Any:
        """A dot on the way has the whole position as it really was."""
        if self.wrong_turn is not None and (index, dot) == self._ring:
            return self._game.history[self.wrong_turn].state
        assert self._walk
        part_of = self.charts[index].part_of
        passed = (state for state in self._walk.way[:5000] if part_of(state) == dot)
        return next(passed, None) or super().state_at(index, dot)

    def choose(self) -> None:
        if self._retry and self.wrong_turn is not None and self.pointed == self._ring:
            self._retry(self.wrong_turn)
        else:
            super().choose()
