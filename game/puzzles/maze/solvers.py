"""The maze's solvers. They keep their own stack, as a route can be far deeper than Python's."""

from __future__ import annotations

from array import array
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import N_, _
from game.puzzles import search
from game.puzzles.maze.grid import FRONT, OPEN, OPPOSITE, WALL, WAVE, YELLOW, Cell, Trail
from game.puzzles.solver import Kind, Move, Probe, Solver, Step, Steps

if TYPE_CHECKING:
    from game.puzzles.maze.rules import Maze

_GOAL, _BUMP, _MARK, _GIVE_UP = 1, 2, 3, 6  # lines of both depth-first pseudocodes


def depth_first(maze: Maze, start: Cell, probe: Probe, *, stop_at_goal: bool) -> Steps:
    trail = Trail(maze.grid, start)
    marks, path, order, offsets = trail.marks, trail.path, maze.order, maze.offsets
    white = marks.count(OPEN)
    walls = maze.width * maze.height - white - 1
    counters = {"steps": 1, "walls": walls, "yellow": 1, "red": 0, "white": white}
    probe.marks, probe.stack, probe.counters = marks, path, counters
    probe.solved = start == maze.goal
    tried = bytearray(1)  # for each cell of the path, how many of its neighbours it has visited

    while path and path[-1] != maze.goal:
        if tried[-1] == len(order):
            trail.give_up()
            tried.pop()
            counters["yellow"] -= 1
            counters["red"] += 1
            probe.line = _GIVE_UP
            if path:
                yield Step(Kind.BACK, path[-1], OPPOSITE[order[tried[-1] - 1]])
            continue

        move = order[tried[-1]]
        tried[-1] += 1
        cell = path[-1] + offsets[move]
        counters["steps"] += 1
        is_new, is_goal = marks[cell] == OPEN, cell == maze.goal
        if is_new:
            counters["white"] -= 1
            counters["yellow"] += 1
        if is_new and is_goal:
            marks[cell] = YELLOW
            probe.solved, probe.answer = True, [order[count - 1] for count in tried]
        if is_new and (stop_at_goal or not is_goal):
            trail.extend(cell)
            tried.append(0)
            probe.line = _GOAL if is_goal else _MARK
            yield Step(Kind.MOVE, cell, move)
        elif probe.tracing:
            probe.line = _GOAL if is_goal else _BUMP
            yield Step(Kind.TRACE, path[-1], move)


def shortest(maze: Maze, start: Cell, probe: Probe) -> Steps:
    grid = maze.grid
    marks = probe.marks = bytearray(grid.marks)
    counters = probe.counters = {"steps": 0, "waves": 0}
    depth = array("i", [-1]) * len(marks)
    for steps, wave in enumerate(grid.waves(start, marks)):
        for cell in probe.stack:
            marks[cell] = WAVE
        for cell in wave:
            marks[cell], depth[cell] = FRONT, steps
        counters["steps"] += len(wave)
        counters["waves"] = steps
        probe.line, probe.stack = search.SPREAD if steps else 0, wave
        if steps:
            yield Step(Kind.WAVE, start)
        if depth[maze.goal] >= 0:
            break
    else:
        for cell in probe.stack:
            marks[cell] = WAVE
        probe.line, probe.stack = search.FAIL, ()
        return

    probe.line = search.TRACE_BACK
    if probe.tracing:
        yield Step(Kind.TRACE, start)
    route: list[Move] = []
    cell = maze.goal
    while cell != start:
        for move, offset in maze.offsets.items():
            if marks[cell - offset] != WALL and depth[cell - offset] == depth[cell] - 1:
                route.append(move)
                cell -= offset
                break
        if len(route) % 1024 == 0:
            yield Step(Kind.THINK, start)

    trail = Trail(grid, start, marks)
    probe.line, probe.marks = search.PLAY, trail.marks
    for move in reversed(route):
        cell += maze.offsets[move]
        trail.extend(cell)
        yield Step(Kind.MOVE, cell, move)
    probe.solved = True


def _place(maze: Maze, cell: Cell) -> str:
    x, y = maze.grid.place(cell)
    return _("row {row}, column {column}").format(row=y + 1, column=x + 1)


_BACKTRACK = Solver(
    name="backtrack",
    label=N_("Backtracking"),
    caption=N_("Backtracking: push on in yellow, and back out of dead ends in red."),
    pseudocode=N_(
        "find(cell):\n"
        "  if cell is the goal: succeed\n"
        "  if cell is a wall or marked: fail\n"
        "  mark cell yellow\n"
        "  for each of its four neighbours:\n"
        "    if find(neighbour): succeed\n"
        "  mark cell red; fail"
    ),
    run=partial(depth_first, stop_at_goal=True),
    describe=lambda maze, cell: _("find({cell})").format(cell=_place(maze, cell)),
    counters={"steps": N_("Steps"), "red": N_("Dead ends")},
    has_dead_ends=True,
)
SOLVERS = {
    "backtrack": _BACKTRACK,
    "flood": replace(
        _BACKTRACK,
        name="flood",
        label=N_("Flood"),
        caption=N_("Flood: visit everything that can be reached. What stays white cannot."),
        pseudocode=N_(
            "find(cell):\n"
            "  if cell is the goal: mark it; fail\n"
            "  if cell is a wall or marked: fail\n"
            "  mark cell yellow\n"
            "  for each of its four neighbours:\n"
            "    find(neighbour)\n"
            "  mark cell red; fail"
        ),
        run=partial(depth_first, stop_at_goal=False),
        afterword=N_("Red cells can be reached, and white ones cannot."),
        compared=False,
    ),
    "shortest": Solver(
        name="shortest",
        label=N_("Shortest"),
        caption=N_("Breadth-first search: a wave spreads, and the first to arrive is shortest."),
        pseudocode=search.PSEUDOCODE,
        run=shortest,
        describe=_place,
        counters={"steps": N_("Steps"), "waves": N_("Waves")},
        breadth_first=True,
    ),
}
