"""A puzzle's charts on the page. Pointing at a dot shows its board, and a folded chart zooms."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect, Rect, Surface, Vector2

from game.boards.charts.legend import Stitch
from game.boards.charts.painting import PAPER, ChartMarks, ChartPainter
from game.boards.views import board_for
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import WHITE
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import BUTTON_HEIGHT, Action, Control, Highlight
from game.i18n import N_, _
from game.puzzles.chart import Chart, Dot
from game.puzzles.puzzle import AnyPuzzle
from game.ui.dialogs import progress_bar
from game.work import HasTime, Job, Work

_REACH = 44  # A pointer within so many units of a dot points at it.
_RIM = 8
_LARGEST_BOARD = 300
_SETTLES_IN = 240  # ticks


class ChartView(Control, ABC):
    id = "positions"
    keys_help = (("← ↑ → ↓", N_("Go from position to position")),)

    def __init__(self, cabinet: Cabinet, puzzle: AnyPuzzle) -> None:
        self.cabinet = cabinet
        self.puzzle = puzzle
        self.rect = FRect()
        self.charts: list[Chart] = []
        self.marks: list[ChartMarks] = []
        self.zoom = 0
        self.focus = puzzle.start  # Zooming leads to this state.
        self.pointed: tuple[int, Dot] | None = None  # A chart's index, and one of its dots.
        self.share_drawn = 1.0
        self._job = Job(self._prepare())
        self._painters: list[ChartPainter] = []
        self._dots = self._picture = Surface((1, 1))
        self._painted: tuple[object, object] = None, None  # What those two show.
        self._fitted: object = None  # The painters were made for this.
        self._version = 0
        self._scale = cabinet.canvas.scale
        self._last_tapped: tuple[int, Dot] | None = None
        self.board = board_for(puzzle, cabinet)
        self.board.silent = True
        self._card: tuple[object, FRect] = None, FRect()  # What the board is of, and its place.

    def spoken_name(self) -> str:
        return _("Map of positions")

    @abstractmethod
    def thread(self) -> Work[Sequence[Any]]:
        """Return the states that must be on a chart that cannot have all."""

    @abstractmethod
    def marks_on(self, chart: Chart) -> Work[ChartMarks]: ...

    def _prepare(self) -> Work[None]:
        thread = yield from self.thread()
        charts = self.charts
        if self.puzzle.most_zoom or not charts:
            charts = yield from self.puzzle.charts(thread, self.focus, self.zoom)
        marks = []
        for chart in charts:
            marks.append((yield from self.marks_on(chart)))
        if charts is not self.charts:
            self.pointed = None
        self.charts = charts
        self.marks = marks
        self.cabinet.dirty = True

    def renew(self) -> None:
        self._job = Job(self._prepare())

    def work(self, has_time: HasTime) -> None:
        self._job.advance(has_time)

    @property
    def busy(self) -> bool:
        return not self._job.done

    @property
    def is_being_laid_out(self) -> bool:
        return not self.charts

    def state_at(self, index: int, dot: Dot) -> Any:
        return self.charts[index].state_at(dot, self.focus)

    def zoom_by(self, steps: int) -> None:
        if (zoom := max(0, min(self.puzzle.most_zoom, self.zoom + steps))) != self.zoom:
            if self.pointed and steps > 0:
                self.focus = self.state_at(*self.pointed)
            self.zoom = zoom
            self.renew()

    def wheel(self, notches: float) -> None:
        self.zoom_by(1 if notches > 0 else -1)

    def point_of(self, index: int, dot: Dot) -> Vector2:
        return self._painters[index].points[dot] / self._scale + self._paper.topleft

    def _shown_dots(self) -> list[tuple[int, Dot]]:
        return [
            (index, dot)
            for index, (painter, marks) in enumerate(zip(self._painters, self.marks, strict=False))
            for dot in (painter.points if marks.known is None else marks.known)
        ]

    def hover(self, point: Vector2 | None) -> None:
        """What a finger has chosen stays chosen when it is lifted."""
        if point is None:
            self.pointed = self.pointed if self.cabinet.hands.by_touch else None
            return

        def distance(place: tuple[int, Dot]) -> float:
            is_marked = place[1] == self.marks[place[0]].wrong_turn
            return point.distance_to(self.point_of(*place)) - is_marked * _REACH / 4

        nearest = min(self._shown_dots(), key=distance, default=None)
        self.pointed = nearest if nearest and distance(nearest) < _REACH else None

    def drag(self, point: Vector2) -> None:
        self.hover(point)

    def release(self, point: Vector2) -> None:
        """A finger cannot hover, so its first tap only points."""
        is_meant = not self.cabinet.hands.by_touch or self.pointed == self._last_tapped
        self._last_tapped = self.pointed
        if self.rect.collidepoint(point) and self.pointed and is_meant:
            self.choose()

    def choose(self) -> None:
        self.zoom_by(1)

    def on_chord(self, chord: str) -> bool:
        if chord in keyboard.PRESS and self.pointed:
            self.choose()
        elif chord in keyboard.ARROWS and (dots := self._shown_dots()):
            here = self.point_of(*(self.pointed or dots[0]))
            heading = Vector2(keyboard.ARROWS[chord])
            offsets = {each: self.point_of(*each) - here for each in dots}
            ahead = (
                each for each in dots if offsets[each].dot(heading) > 0.4 * offsets[each].length()
            )
            self.pointed = min(ahead, key=lambda each: offsets[each].length(), default=self.pointed)
        else:
            return False
        return True

    @property
    def _paper(self) -> FRect:
        return self.rect.inflate(-2 * _RIM, -2 * _RIM)

    def _fit(self, canvas: Canvas) -> None:
        size = canvas.pixels(self._paper).size
        self._scale = canvas.scale
        if self._fitted != (fitted := (size, self.charts, [each.known for each in self.marks])):
            self._fitted = fitted
            self._dots = Surface(size)
            self._picture = Surface(size)
            self._painted = None, None
            split = columns if size[0] > 2.6 * size[1] or size[1] > 1.4 * size[0] else rows
            rooms = split(FRect((0, 0), size), max(1, len(self.charts)), 0)
            self._painters = [
                ChartPainter(chart, Rect(room), canvas.scale, marks.known)
                for chart, room, marks in zip(self.charts, rooms, self.marks, strict=False)
            ]
            self._card = None, FRect()

    @abstractmethod
    def legend(self) -> list[Stitch]: ...

    def caption(self) -> str:
        """Return what a newcomer must know to read it."""
        if any(chart.is_folded for chart in self.charts):
            return _("Each small triangle has more positions inside. Zoom in to see them.")
        if not all(chart.is_whole for chart in self.charts):
            return _("There are too many positions to draw. These lie near the thread.")
        if len(self.charts) > 1:
            return _(self.puzzle.why_several_maps)
        return _("Each dot is a position, and each line is a move.")

    def _place(self, page: Page, rect: FRect) -> None:
        self.rect = rect
        self._fit(page.canvas)
        page.box(rect, PAPER, 16, page.theme.edge)

    def add_picture_to(self, page: Page, rect: FRect) -> None:
        """Show it with no input, once it is laid out."""
        self._place(page, rect)
        page.picture(rect, lambda canvas, rect: self.draw(canvas, Highlight()))

    def add_to(self, page: Page, rect: FRect) -> None:
        if page.is_scratch:  # Fitting it to a size that is never shown would spoil its picture.
            return
        self._place(page, rect)
        if self.is_being_laid_out:
            progress_bar(page, around(rect.center, rect.w / 2, 10), self._job.progress)
            return
        page.add(self)
        if shown := self.shown():
            self._add_board(page, *shown)
        if most := self.puzzle.most_zoom:
            inwards = partial(self.zoom_by, 1)
            outwards = partial(self.zoom_by, -1)
            corner = Space(Space(rect.inflate(-12, -12)).left(BUTTON_HEIGHT))
            closer = Action("closer", _("Zoom in"), inwards, "plus", "+", self.zoom < most)
            further = Action("further", _("Zoom out"), outwards, "minus", "-", self.zoom > 0)
            page.button(corner.top(BUTTON_HEIGHT, 6), closer)
            if rect.h < 2 * BUTTON_HEIGHT + 20:
                corner = Space(FRect(corner.rest.right + 6, rect.y + 6, BUTTON_HEIGHT, rect.h))
            page.button(corner.top(BUTTON_HEIGHT), further)

    def shown(self) -> tuple[int, Dot] | None:
        """Return the dot whose board is shown."""
        return self.pointed

    def _settle_board_at(self, index: int, dot: Dot) -> None:
        self.board.show(self.state_at(index, dot), 0)
        for _tick in range(_SETTLES_IN):
            if self.board.busy:
                self.board.tick()

    def _place_for_the_board(self, at: Vector2) -> FRect:
        """Return the corner in which it hides least, and above all not the thread."""
        paper = self._paper
        width = min(_LARGEST_BOARD, 0.32 * paper.w, 0.7 * paper.h)
        size = FRect(0, 0, width, 0.75 * width)
        corners = "topright", "bottomright", "bottomleft", "topleft"
        cards = [size.move_to(**{each: getattr(paper, each)}) for each in corners]
        dots = self._shown_dots()
        for index, marks in enumerate(self.marks):
            dots += [(index, dot) for link in (*marks.way, *marks.strays) for dot in link] * 4
        points = [self.point_of(*each) for each in dots]

        def harm(card: FRect) -> tuple[bool, int]:
            is_in_the_way = card.inflate(_REACH, _REACH).collidepoint(at)
            return is_in_the_way, sum(map(card.collidepoint, points))

        return min(cards[:-1] if self.puzzle.most_zoom else cards, key=harm)

    def _add_board(self, page: Page, index: int, dot: Dot) -> None:
        board = self.board
        at = self.point_of(index, dot)
        if self._card[0] != (key := (self.charts[index], dot, *self.rect)):
            self._settle_board_at(index, dot)
            self._card = key, self._place_for_the_board(at)
        card = self._card[1]

        def draw_pointer(canvas: Canvas, rect: FRect) -> None:
            edge = Vector2(around(at, 0).clamp(card).center)
            canvas.dashes(at, edge, 1.5, page.theme.dim)
            canvas.circle(at, 7, WHITE)

        page.picture(card, draw_pointer)
        page.box(card, page.theme.panel, 12, WHITE)
        board.add_picture_to(page, card.inflate(-14, -12))

    def paint(self, picture: Surface) -> None:
        look = min(0.5, self.share_drawn)  # By then, all dots are there.
        pairs = list(zip(self._painters, self.marks, strict=True))
        if look != self._painted[0]:
            self._dots.fill(PAPER)
            for painter, marks in pairs:
                painter.paint_dots(self._dots, marks, self.share_drawn)
            self._painted = look, None
        picture.blit(self._dots)
        for painter, marks in pairs:
            painter.paint_marks(picture, marks, self.share_drawn)

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        self._fit(canvas)
        if (look := (self.marks, self.share_drawn)) != self._painted[1]:
            self.paint(self._picture)
            self._painted = self._painted[0], look
            self._version += 1
        canvas.cover(self._picture, canvas.pixels(self._paper).topleft, self._version)
        self.draw_focus(canvas, highlight)
