"""The lesson panel. It shows the trace of the generator that is really solving."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.clock import TICK
from game.engine.drawing.art import mix
from game.engine.drawing.canvas import CENTRE, RIGHT
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, GOLD, INK, STRONG, TITLE, Type
from game.engine.page import Page, Space, columns, grid
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import N_, _, number, short_number
from game.play.playback import Playback
from game.play.solving import THE_END, Solving
from game.puzzles.solver import Solver
from game.ui.call_tree import CallTree
from game.ui.hash_table import HashTable
from game.work import HasTime, Job, Work

_LINE = 35
_INDENT = 0.8  # This is in font sizes.
_ENTRY = 48
_ROOM_FOR_ALL = 540, 560  # A smaller panel shows one thing at a time.
# A line lights up in so many seconds. At speed it is slow, so that no line flashes.
_LIGHTING = 0.06
_LIGHTING_AT_SPEED = 0.6
_LIT = 0.26  # This is the share of gold behind a lit line.
_SHADES = 16  # With so few, a glowing line is seldom repainted.


class Result(NamedTuple):
    solver: Solver
    effort: int
    moves: int | None


def compare(playback: Playback) -> Work[list[Result]]:
    """Try each of the puzzle's solvers from the same position."""
    puzzle = playback.puzzle
    results = []
    solvers = [each for each in puzzle.solvers_from(playback.start).values() if each.compared]
    for solver in solvers if len(solvers) > 1 else ():
        if not solver.refusal(puzzle, playback.start):
            solving = Solving(puzzle, solver, playback.start)
            while not solving.go_to(THE_END, lambda: False):
                yield 0.0
            effort = solving.stats[next(iter(solver.counters))]
            results.append(
                Result(solver, effort, solving.probe.depth if solving.probe.solved else None)
            )
    return results


class Lesson:
    def __init__(self, playback: Playback, view: str = "code") -> None:
        self._playback = playback
        solver = playback.solver
        self.tree = CallTree(playback)
        self._table = HashTable(playback)
        self._views = {"stack": N_("Stack"), "tree": N_("Tree")} | (
            {"table": N_("Table")} if solver.entry else {}
        )
        self.view = view
        self._revealed = ""  # A small panel has scrolled to this line.
        self._light = [0.0] * len(playback.solver.pseudocode)
        self.comparison = Job(compare(playback))

    def _wanted_light(self) -> list[float]:
        lit = self._playback.solving.probe.trace.line
        return [float(name == lit) for name in self._playback.solver.pseudocode]

    @property
    def busy(self) -> bool:
        comparing = self._playback.solving.finished and not self.comparison.done
        return comparing or self._light != self._wanted_light()

    def tick(self) -> None:
        steady = self._playback.pace > 0.3 or not self._playback.playing
        most = TICK / (_LIGHTING if steady else _LIGHTING_AT_SPEED)
        self._light = [
            wanted if abs(wanted - light) < 0.01 else light + (wanted - light) * most * 2
            for light, wanted in zip(self._light, self._wanted_light(), strict=True)
        ]

    def work(self, has_time: HasTime) -> None:
        if self._playback.solving.finished:
            self.comparison.advance(has_time)

    def add_to(self, page: Page, rect: FRect) -> None:
        page.panel(rect)
        views = dict(self._views)
        if self._playback.solver.breadth_first:
            views = {"stack": N_("Frontier")}
        if rect.w < _ROOM_FOR_ALL[0] or rect.h < _ROOM_FOR_ALL[1] + (0 if rect.w > 1000 else 130):
            self._add_one_view(page, Space(rect.inflate(-24, -20)), {"code": N_("Code")} | views)
            return
        inside = rect.inflate(-48, -28)
        first, second = map(Space, columns(inside, 2, 48)) if rect.w > 1000 else [Space(inside)] * 2
        page.label(first.top(52, 2), _("How it thinks"), TITLE)
        self._add_pseudocode(page, first, BODY._replace(size=25))
        first.top(14)
        view = self.view if self.view in views else "stack"
        if view == "stack" or first is not second:
            self._add_counters(page, first)
        if len(views) > 1:
            self._add_tabs(page, second.bottom(BUTTON_HEIGHT, 10), views, view)
        self._add_view(page, second, view)

    def _add_one_view(self, page: Page, space: Space, views: dict[str, str]) -> None:
        """In a small panel, the code is a view like the others, under the innermost call."""
        view = self.view if self.view in views else "code"
        self._add_tabs(page, space.bottom(BUTTON_HEIGHT, 8), views, view)
        if view != "code":
            self._add_view(page, space, view)
            return
        playback = self._playback
        if not playback.solver.breadth_first:
            calls = playback.solving.probe.trace.calls
            words = playback.solver.describe(playback.puzzle, calls[-1]) if calls else ""
            page.label(space.top(32, 2), words, CAPTION, GOLD, may_cut=True)
        with page.scrolling("code", space.rest) as content:
            lit = self._add_pseudocode(page, content, CAPTION._replace(weight="Regular"))
        if lit and playback.solving.probe.trace.line != self._revealed:
            self._revealed = playback.solving.probe.trace.line
            page.scroll_states["code"].reveal(lit)

    def _add_view(self, page: Page, space: Space, view: str) -> None:
        finished = self._playback.solving.finished and self.comparison.done
        if view != "stack":
            (self.tree if view == "tree" else self._table).add_to(page, space.rest)
        elif finished and len(self.comparison.result) > 1:
            self._add_comparison(page, space)
        else:
            self._add_stack(page, space)

    def _add_tabs(self, page: Page, rect: FRect, views: dict[str, str], view: str) -> None:
        names = list(views)
        after = names[(names.index(view) + 1) % len(names)]
        for place, name in zip(columns(rect, len(names), 4), names, strict=True):
            show = partial(setattr, self, "view", name)
            chord = "T" if name == after else ""
            tab = Action(f"view-{name}", _(views[name]), show, chord=chord, chosen=name == view)
            page.button(place, tab)

    def _add_pseudocode(self, page: Page, space: Space, style: Type) -> FRect | None:
        """Return the place of the line that has just run."""
        current = None
        pseudocode = self._playback.solver.pseudocode
        for (name, english), light in zip(pseudocode.items(), self._light, strict=True):
            line = _(english)
            indent = (len(line) - len(line.lstrip())) / 2 * style.size * _INDENT
            height = page.canvas.measure(line.strip(), style, space.rest.w - indent).y
            is_roomy = style.size > CAPTION.size  # There a long line shrinks, and does not wrap.
            place = space.top(_LINE if is_roomy else height + 7)
            if shade := round(light * _SHADES) / _SHADES:
                page.box(place.inflate(20, 0), mix(page.theme.panel, GOLD, shade * _LIT))
                page.box(
                    FRect(place.x - 10, place.y, 5, place.h), mix(page.theme.panel, GOLD, shade)
                )
            page.label(Space(place).right(place.w - indent), line.strip(), style, wrap=not is_roomy)
            if name == self._playback.solving.probe.trace.line:
                current = place
        return current

    def _add_counters(self, page: Page, space: Space) -> None:
        counters = self._playback.solver.counters
        stats = self._playback.solving.stats
        down = (len(counters) + 1) // 2
        places = grid(space.top(down * 66, 10), 2, down, 4)
        for place, (name, label) in zip(places, counters.items(), strict=False):
            parts = Space(place)
            page.label(parts.top(28), _(label).upper(), CAPTION, page.theme.dim)
            page.label(parts.rest, short_number(stats[name]), STRONG)

    def _add_stack(self, page: Page, space: Space) -> None:
        solver = self._playback.solver
        probe = self._playback.solving.probe
        stack = probe.frontier if solver.breadth_first else probe.trace.calls
        length = len(stack) if solver.breadth_first else probe.trace.depth
        heading, size = (
            (_("Frontier"), _("size {n}"))
            if solver.breadth_first
            else (_("Call stack"), _("depth {n}"))
        )
        row = Space(space.top(34, 4))
        right = row.right(row.rest.w * 0.5)
        left = row.rest
        page.label(left, heading.upper(), CAPTION, page.theme.dim)
        page.label(
            right,
            size.format(n=number(length)),
            CAPTION,
            page.theme.dim,
            RIGHT,
        )
        for index, entry in enumerate(reversed(stack[-max(1, int(space.rest.h / _ENTRY)) :])):
            place = space.top(_ENTRY - 6, 6)
            current = index == 0 and not solver.breadth_first
            page.box(place, GOLD if current else page.theme.button, 10)
            words = solver.describe(self._playback.puzzle, entry)
            page.label(place.inflate(-28, 0), words, DETAIL, INK if current else "", may_cut=True)

    def _add_comparison(self, page: Page, space: Space) -> None:
        def add_row(place: FRect, cells: tuple[str, str, str], heading: bool, colour: str) -> None:
            row = Space(place)
            parts = [row.left(place.w * 0.44), *columns(row.rest, 2, 4)]
            for column, (cell, words) in enumerate(zip(parts, cells, strict=True)):
                style = CAPTION if heading else STRONG
                page.label(cell, words, style, colour, CENTRE if column else 0)

        headings = _("Compared").upper(), _("Steps").upper(), _("Route").upper()
        add_row(space.top(34, 4).inflate(-28, 0), headings, True, page.theme.dim)
        for solver, effort, moves in self.comparison.result:
            place = space.top(_ENTRY - 2, 6)
            current = solver is self._playback.solver
            page.box(place, GOLD if current else page.theme.button, 10)
            cells = _(solver.label), number(effort), "–" if moves is None else number(moves)
            add_row(place.inflate(-28, 0), cells, False, INK if current else "")
