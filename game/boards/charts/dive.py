"""The Temple's map: a dive from the whole triangle towards the present move, without end."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Surface

from game.boards.charts.legend import Stitch
from game.boards.charts.painting import PAPER, ChartMarks
from game.boards.charts.view import ChartView
from game.clock import TICK, Timer
from game.engine.cabinet import Cabinet
from game.i18n import _, number
from game.puzzles.chart import Chart, Dot
from game.puzzles.hanoi.chart import DISKS_IN_VIEW
from game.puzzles.hanoi.counting import Arrangement
from game.puzzles.hanoi.puzzle import Hanoi
from game.work import Work

SECONDS_A_LEVEL = 0.5
_SECONDS_AT_THE_BOTTOM = 5.0  # There each dot is one position, and the moves can be seen.


class DiveView(ChartView):
    puzzle: Hanoi

    def __init__(self, cabinet: Cabinet, puzzle: Hanoi) -> None:
        super().__init__(cabinet, puzzle)
        self._resting = Timer()
        self.is_diving = not cabinet.reduced_motion
        self.share_drawn = 0.0 if self.is_diving else 1.0  # How far into the next third it is.
        self.work(lambda: True)

    @property
    def busy(self) -> bool:
        return self.is_diving

    @property
    def disks(self) -> int:
        """So many disks move within the triangle that is in view."""
        return self.puzzle.disks - self.zoom

    def caption(self) -> str:
        words = _("Here {disks} disks move among {positions} positions. Each third is the same.")
        count = f"3^{self.disks}" if self.cabinet.canvas.is_compact else number(3**self.disks)
        return words.format(disks=self.disks, positions=count)

    def follow(self, state: Arrangement) -> None:
        has_moved = not self.charts or self.charts[0].dot_of(state) != self.marks[0].here
        self.focus = state
        if has_moved:
            self.renew()

    def renew(self) -> None:
        """A triangle is quick to make, and no frame may be without one."""
        super().renew()
        self.work(lambda: True)

    def tick(self) -> None:
        self._resting.tick()
        if self.is_diving and not self._resting:
            self.share_drawn += TICK / SECONDS_A_LEVEL
            if self.share_drawn >= 1:
                self.share_drawn = 0.0
                self.zoom = (self.zoom + 1) % (self.puzzle.most_zoom + 1)
                self.renew()
                if self.zoom == self.puzzle.most_zoom:
                    self._resting.start(_SECONDS_AT_THE_BOTTOM)

    def legend(self) -> list[Stitch]:
        return []

    def zoom_by(self, steps: int) -> None:
        """The player takes over."""
        self.is_diving = False
        self.share_drawn = 1.0
        self.pointed = None
        super().zoom_by(steps)

    def shown(self) -> tuple[int, Dot] | None:
        return None if self.is_diving else self.pointed

    def thread(self) -> Work[Sequence[Arrangement]]:
        yield 0.0
        return ()

    def _entrance(self) -> Dot:
        """Return the corner by which the shortest way comes into the triangle that is in view."""
        source, spare, target = list(self.puzzle.pegs)
        for peg in reversed(self.focus[self.disks :]):
            if peg == source:
                spare, target = target, spare
            else:
                source, spare = spare, source
        return source * DISKS_IN_VIEW

    def marks_on(self, chart: Chart) -> Work[ChartMarks]:
        yield 0.0
        here = chart.dot_of(self.focus)
        return ChartMarks(list(pairwise(chart.shortest_way(self._entrance(), here))), here=here)

    def paint(self, picture: Surface) -> None:
        if self.is_diving:
            picture.fill(PAPER)
            self._painters[0].paint_diving(picture, self.marks[0], self.share_drawn)
        else:
            super().paint(picture)
