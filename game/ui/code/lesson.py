"""The lesson panel. It shows the trace of the generator that is really solving."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.clock import TICK
from game.engine.drawing.canvas import CENTRE
from game.engine.drawing.theme import CAPTION, GOLD, INK, STRONG
from game.engine.page import Page, Space, columns, grid
from game.i18n import _, number, short_number
from game.play.playback import Playback
from game.play.solving import THE_END, Solving
from game.puzzles.solver import Solver
from game.ui.code import colours
from game.ui.code.call_tree import CallTree
from game.ui.code.listing import CodeListing
from game.ui.code.panel import CodePanel, PanelTab
from game.ui.code.stack import StackRow, add_stack
from game.work import HasTime, Job, Work

_ENTRY = 48
_ROOM_FOR_COUNTERS = 220  # A lower view shows only the stack.
# A line lights up in so many seconds. At speed it is slow, so that no line flashes.
_LIGHTING = 0.06
_LIGHTING_AT_SPEED = 0.6


class SolverResult(NamedTuple):
    solver: Solver
    effort: int
    moves: int | None


def compare(playback: Playback) -> Work[list[SolverResult]]:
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
                SolverResult(solver, effort, solving.probe.depth if solving.probe.solved else None)
            )
    return results


class Lesson:
    def __init__(self, playback: Playback, panel: CodePanel) -> None:
        self._playback = playback
        self._panel = panel
        self.tree = CallTree(playback)
        self._listing = CodeListing("", [])
        self._light = [0.0] * len(playback.solver.pseudocode)
        self.comparison = Job(compare(playback))

    @property
    def listing(self) -> CodeListing:
        """The pseudocode is made anew when the language changes."""
        text = "\n".join(map(_, self._playback.solver.pseudocode.values()))
        if text != self._listing.text:
            self._listing = CodeListing(text, colours.of_pseudocode(text))
        return self._listing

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

    def add_to(self, page: Page, rect: FRect, more_views: Mapping[str, PanelTab]) -> None:
        playback = self._playback
        solver = playback.solver
        trace = playback.trace
        listing = self.listing
        names = list(solver.pseudocode)
        listing.current = names.index(trace.line) + 1 if trace.line in names else 0
        listing.lights = dict(enumerate(self._light, 1))
        if solver.breadth_first:
            views = {"stack": PanelTab(_("Frontier"), self._add_stack)}
            call = ""
            size = _("size {n}").format(n=number(len(playback.solving.probe.frontier)))
        else:
            views = {
                "stack": PanelTab(_("Stack"), self._add_stack),
                "tree": PanelTab(_("Tree"), self.tree.add_to),
            }
            call = playback.describe(trace.calls[-1]) if trace.calls else " "
            size = _("depth {n}").format(n=number(trace.depth))
        self._panel.add_to(page, rect, listing, {**views, **more_views}, call, size)

    def _add_counters(self, page: Page, space: Space) -> None:
        counters = self._playback.solver.counters
        stats = self._playback.solving.stats
        across = len(counters) if space.rest.w >= 210 * len(counters) else 2
        down = -(-len(counters) // across)
        places = grid(space.top(down * 64, 8).inflate(-24, 0), across, down, 4)
        for place, (name, label) in zip(places, counters.items(), strict=False):
            parts = Space(place)
            page.label(parts.top(28), _(label).upper(), CAPTION, page.theme.dim)
            page.label(parts.rest, short_number(stats[name]), STRONG)

    def _add_stack(self, page: Page, rect: FRect) -> None:
        solver = self._playback.solver
        probe = self._playback.solving.probe
        space = Space(rect)
        is_compared = self._playback.solving.finished and self.comparison.done
        if is_compared and len(self.comparison.result) > 1:
            self._add_comparison(page, space)
            return
        if rect.h >= _ROOM_FOR_COUNTERS and not page.canvas.is_compact:
            self._add_counters(page, space)
        stack = probe.frontier if solver.breadth_first else probe.trace.calls

        def entry_at(index: int) -> StackRow:
            return solver.describe(self._playback.puzzle, stack[-1 - index]), ()

        add_stack(page, space.rest, len(stack), entry_at, is_stack=not solver.breadth_first)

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
