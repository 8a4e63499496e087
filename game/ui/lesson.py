"""The lesson panel. It shows the trace of the generator that is really solving."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.clock import TICK
from game.engine.drawing.art import mix
from game.engine.drawing.canvas import CENTRE, RIGHT
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, GOLD, INK, STRONG, TITLE
from game.engine.page import Page, Space, columns, grid, rows
from game.engine.widgets import Action
from game.i18n import N_, _, number, short_number
from game.play.playback import Playback
from game.play.solving import THE_END, Solving
from game.puzzles.solver import Solver
from game.ui.call_tree import CallTree
from game.ui.hash_table import HashTable
from game.work import HasTime, Job, Work

_LINE = 35
_INDENT = 20
_ENTRY = 48
_TABS = 46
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
    def __init__(self, playback: Playback, view: str = "stack") -> None:
        self._playback = playback
        solver = playback.solver
        self.tree = CallTree(playback)
        self._table = HashTable(playback)
        self._views = {"stack": N_("Stack"), "tree": N_("Tree")} | (
            {"table": N_("Table")} if solver.entry else {}
        )
        self.view = view if view in self._views else "stack"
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
        inside = rect.inflate(-48, -28)
        first, second = (
            map(Space, columns(inside, 2, 48)) if rect.w > rect.h else [Space(inside)] * 2
        )
        page.label(first.top(52, 2), _("How it thinks"), TITLE)
        self._add_pseudocode(page, first.top(len(self._light) * _LINE, 14))
        is_recursive = not self._playback.solver.breadth_first
        view = self.view if is_recursive else "stack"
        if view == "stack" or first is not second:
            self._add_counters(page, first)
        if is_recursive:
            self._add_tabs(page, second.bottom(_TABS, 10))
        finished = self._playback.solving.finished and self.comparison.done
        if view != "stack":
            (self.tree if view == "tree" else self._table).add_to(page, second.rest)
        elif finished and len(self.comparison.result) > 1:
            self._add_comparison(page, second)
        else:
            self._add_stack(page, second)

    def _add_tabs(self, page: Page, rect: FRect) -> None:
        names = list(self._views)
        after = names[(names.index(self.view) + 1) % len(names)]
        for place, name in zip(columns(rect, len(names), 10), names, strict=True):
            show = partial(setattr, self, "view", name)
            chord = "T" if name == after else ""
            page.button(
                place,
                Action(
                    f"view-{name}",
                    _(self._views[name]),
                    show,
                    chord=chord,
                    chosen=name == self.view,
                ),
            )

    def _add_pseudocode(self, page: Page, rect: FRect) -> None:
        lines = [_(line) for line in self._playback.solver.pseudocode.values()]
        lights = (round(light * _SHADES) / _SHADES for light in self._light)
        for place, line, light in zip(rows(rect, len(lines), 0), lines, lights, strict=True):
            if light:
                page.box(place.inflate(24, 0), mix(page.theme.panel, GOLD, light * _LIT))
                page.box(
                    FRect(place.x - 16, place.y, 6, place.h), mix(page.theme.panel, GOLD, light)
                )
            space = Space(place)
            space.left((len(line) - len(line.lstrip())) / 2 * _INDENT)
            page.label(space.rest, line.strip(), BODY._replace(size=25))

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
        left, right = columns(space.top(34, 4), 2, 0)
        page.label(left, heading.upper(), CAPTION, page.theme.dim)
        page.label(
            right,
            size.format(n=number(length)),
            CAPTION,
            page.theme.dim,
            RIGHT,
        )
        for index, entry in enumerate(reversed(stack[-int(space.rest.h / _ENTRY) :])):
            place = space.top(_ENTRY - 6, 6)
            current = index == 0 and not solver.breadth_first
            page.box(place, GOLD if current else page.theme.button, 10)
            words = solver.describe(self._playback.puzzle, entry)
            page.label(place.inflate(-28, 0), words, DETAIL, INK if current else "")

    def _add_comparison(self, page: Page, space: Space) -> None:
        def add_row(place: FRect, cells: tuple[str, str, str], heading: bool, colour: str) -> None:
            for column, (cell, words) in enumerate(zip(columns(place, 3, 8), cells, strict=True)):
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
