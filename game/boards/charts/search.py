"""A search on the charts, as it stands at one moment: a thread with dead ends, or a flood."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import Any
from weakref import WeakKeyDictionary, proxy

from pygame import FRect

from game.boards.charts import legend
from game.boards.charts.legend import Stitch
from game.boards.charts.painting import CREST, GIVEN_UP, WATER, ChartMarks
from game.boards.charts.view import ChartView
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import CENTRE
from game.engine.drawing.theme import DETAIL, GOLD, TEAL, WHITE
from game.engine.page import Page, Space
from game.i18n import _
from game.play.expedition import NO_STOP, Expedition
from game.puzzles.chart import MOST_DOTS, MOST_SEEDS, Chart, ChartLink, Dot
from game.puzzles.puzzle import AnyPuzzle
from game.work import Work

_ROOM_FOR_WORDS = 260


class _Follower:
    """It follows a search on one chart. A way may have thousands of stops, and changes by few."""

    def __init__(self, chart: Chart, expedition: Expedition) -> None:
        self._chart = proxy(chart)  # The follower goes when its chart does.
        self._expedition = expedition
        self.first_seen: dict[Dot, int] = {}  # The index of the first state that has each dot.
        self._way: dict[int, ChartLink | None] = {}  # Each stop, with the link that led to it.
        self._links: Counter[ChartLink | None] = Counter()

    def survey(self) -> Work[None]:
        for index, state in enumerate(self._expedition.seen):
            if (dot := self._chart.dot_of(state)) is not None:
                self.first_seen.setdefault(dot, index)
            if index % 512 == 0:
                yield 0.0

    def way_to(self, stop: int) -> list[ChartLink]:
        came_from = self._expedition.came_from
        new = []
        while stop != NO_STOP and stop not in self._way:
            new.append(stop)
            stop = came_from[stop]
        while self._way and next(reversed(self._way)) != stop:
            self._links[self._way.popitem()[1]] -= 1
        for each in reversed(new):
            self._way[each] = self._link_to(each)
            self._links[self._way[each]] += 1
        links = (link for link, count in self._links.items() if link and count)
        # A long way runs along most links in both directions, and each is drawn once.
        return list({frozenset(link): link for link in links}.values())

    def _link_to(self, stop: int) -> ChartLink | None:
        stops = max(0, self._expedition.came_from[stop]), stop
        one, other = (self._chart.dot_of(self._expedition.states[each]) for each in stops)
        return (one, other) if other in self._chart.after.get(one, ()) else None


class SearchView(ChartView):
    def __init__(self, cabinet: Cabinet, puzzle: AnyPuzzle, exploring: Work[Expedition]) -> None:
        super().__init__(cabinet, puzzle)
        self._exploring = exploring
        self._expedition: Expedition | None = None
        self._followers: WeakKeyDictionary[Chart, _Follower] = WeakKeyDictionary()
        self._shown: object = None

    def thread(self) -> Work[Sequence[Any]]:
        expedition = self._expedition = self._expedition or (yield from self._exploring)
        way = (expedition.states[stop] for stop in expedition.way)
        return [
            *(islice(way, MOST_SEEDS) if expedition.is_a_flood else ()),
            *expedition.seen[:2000],
        ]

    def marks_on(self, chart: Chart) -> Work[ChartMarks]:
        assert self._expedition
        follower = _Follower(chart, self._expedition)
        yield from follower.survey()
        self._followers[chart] = follower
        return ChartMarks()

    def legend(self) -> list[Stitch]:
        here = Stitch(_("Here"), WHITE, "dot")
        way = Stitch(_("The way"), GOLD)
        if self._expedition and self._expedition.is_a_flood:
            return [Stitch(_("Seen"), WATER, "dot"), Stitch(_("Frontier"), CREST, "dot"), way, here]
        return [way, Stitch(_("Dead ends"), GIVEN_UP, "dot"), here]

    def add_under_tab(self, page: Page, rect: FRect) -> None:
        """Add it with a line that says what it shows, if there is room for one."""
        space = Space(rect)
        if rect.h >= _ROOM_FOR_WORDS:
            is_known = any(each.met_again is not None for each in self.marks)
            words = _("The ringed position was seen before, so it is skipped.")
            colour = TEAL if is_known else page.theme.dim
            place = space.bottom(34 if rect.w >= 800 else 58, 4)
            page.label(
                place, words if is_known else self.caption(), DETAIL, colour, CENTRE, wrap=True
            )
        if rect.h >= _ROOM_FOR_WORDS + legend.HEIGHT:
            legend.add_legend(page, space.bottom(legend.HEIGHT), self.legend())
        self.add_to(page, space.rest)

    def show(
        self, moment: int, here: Any, front: Iterable[Any] = (), met_again: Any = None
    ) -> None:
        """`met_again` is a state that it has just found among those that it has seen."""
        if not (self._expedition and self.charts):
            return
        self.focus = here
        if self.zoom and self.charts[0].dot_of(here) is None and not self.busy:
            self.renew()  # It has left the triangle that is in view.
        if self._shown != (shown := (self.charts, moment, here, met_again)):
            self._shown = shown
            front = list(islice(front, 4 * MOST_DOTS))
            self.marks = [self._marks(each, moment, front, met_again) for each in self.charts]

    def _marks(self, chart: Chart, moment: int, front: list[Any], met_again: Any) -> ChartMarks:
        expedition = self._expedition
        assert expedition
        follower = self._followers[chart]
        marks = ChartMarks(is_a_flood=expedition.is_a_flood)
        marks.start = chart.dot_of(expedition.states[0])
        marks.here = chart.dot_of(self.focus)
        if moment < len(expedition.stops):
            marks.way = follower.way_to(expedition.stops[moment])
        elif chart.is_exact and marks.here is not None and marks.start is not None:
            marks.way = list(pairwise(chart.shortest_way(marks.start, marks.here)))
        count = expedition.seen_counts[min(moment, len(expedition.stops) - 1)]
        on_the_way = {marks.start, *(dot for link in marks.way for dot in link)}
        seen = {dot for dot, index in follower.first_seen.items() if index < count}
        marks.seen = seen if marks.is_a_flood else seen - on_the_way
        marks.front = set(map(chart.dot_of, front)) - {None}
        if met_again is not None and chart.dot_of(met_again) != marks.here:
            marks.met_again = chart.dot_of(met_again)
        return marks
