"""The maze's solvers. `recursion.py` says how to read the first two."""

from array import array
from functools import partial

from game.i18n import N_, _
from game.puzzles import search
from game.puzzles.maze.grid import FRONT, OPEN, WAVE, YELLOW, Cell, Trail
from game.puzzles.maze.rules import MazeRules
from game.puzzles.recursion import Recursion, drive, recursive
from game.puzzles.solver import Probe, Solver, Step, Steps
from game.puzzles.trace import LineRun, Visit


def _visit(cell: Cell) -> Visit:
    return Visit((cell,))


def backtrack(maze: MazeRules, probe: Probe) -> Steps:
    trail = Trail(maze.grid, probe.mark_on(maze.grid.marks))
    directions = [maze.offsets[move] for move in maze.order]

    @recursive
    def find(cell: Cell) -> Recursion:
        if cell == maze.goal:
            yield "goal", trail.extend(cell)
            return "goal", True
        if trail.marks[cell] != OPEN:
            return "blocked", False
        yield "yellow", trail.extend(cell)
        for direction in directions:
            if (yield "neighbour", find(cell + direction)):
                return "neighbour", True
        yield "red", trail.give_up()
        return "fail", False

    return drive(find(probe.state), probe, _visit, refusing_line="blocked")


def flood(maze: MazeRules, probe: Probe) -> Steps:
    trail = Trail(maze.grid, probe.mark_on(maze.grid.marks))
    directions = [maze.offsets[move] for move in maze.order]

    @recursive
    def find(cell: Cell) -> Recursion:
        if cell == maze.goal:
            yield "goal", trail.extend(cell)
            yield "goal", trail.give_up(YELLOW)
            return "goal", False
        if trail.marks[cell] != OPEN:
            return "blocked", False
        yield "yellow", trail.extend(cell)
        for direction in directions:
            yield "neighbour", find(cell + direction)
        yield "red", trail.give_up()
        return "fail", False

    return drive(find(probe.state), probe, _visit, refusing_line="blocked")


def _in_a_loop(maze: MazeRules, probe: Probe, *, stops_at_goal: bool) -> None:
    """Do what the two recursions above do, with a byte for each open call and no generator."""
    marks = bytearray(maze.grid.marks)
    steps = [maze.offsets[move] for move in maze.order]
    path = bytearray()  # It holds the index of each step taken.
    cell = probe.state
    marks[cell] = YELLOW
    calls = yellow = 1
    red = index = 0
    while path or index < len(steps):
        if index == len(steps):
            red += 1
            index = path.pop()
            cell -= steps[index]
        else:
            calls += 1
            neighbour = cell + steps[index]
            if neighbour == maze.goal and not probe.solved:
                probe.solved = True
                probe.answer = (
                    (path + bytes([index])).translate(maze.order.encode().ljust(256)).decode()
                )
                if stops_at_goal:
                    break
            elif marks[neighbour] == OPEN and neighbour != maze.goal:
                yellow += 1
                marks[neighbour] = YELLOW
                path.append(index)
                cell = neighbour
                index = -1
        index += 1
    else:
        red += 1  # The start is given up too.
    probe.tally.update(calls=calls, yellow=yellow, red=red)


def shortest(maze: MazeRules, probe: Probe) -> Steps:
    grid = maze.grid
    start = probe.state
    marks = probe.mark_on(grid.marks)
    depth = array("i", [-1]) * len(marks)
    for steps, wave in enumerate(grid.waves(start, marks)):
        for cell in probe.frontier:
            marks[cell] = WAVE
        for cell in wave:
            marks[cell] = FRONT
            depth[cell] = steps
        probe.tally["steps"] += len(wave)
        probe.tally["waves"] = steps
        probe.frontier = wave
        if steps:
            probe.trace.add(LineRun("spread"))
            yield Step.WAVE
        else:
            yield from probe.show_line("start")
        if depth[maze.goal] >= 0:
            break
    else:
        for cell in probe.frontier:
            marks[cell] = WAVE
        probe.trace.add(LineRun("fail"))
        probe.frontier = []
        return

    yield from probe.show_line("trace")
    offsets = maze.offsets.values()
    way = yield from search.trace_back(
        maze.goal, lambda cell: (cell - offset for offset in offsets), depth.__getitem__
    )
    trail = Trail(grid, marks)
    probe.trace.add(LineRun("play"))
    yield from map(probe.play, filter(None, map(trail.extend, way)))


def _census(maze: MazeRules, probe: Probe) -> dict[str, int]:
    floor = maze.grid.open_cells
    red = probe.tally["red"]
    marked = probe.tally["yellow"]
    if probe.solved:
        marked += 1  # The goal has a line of its own.
    cells = {"walls": maze.width * maze.height - floor, "yellow": marked - red, "red": red}
    return {"steps": probe.tally["calls"], **cells, "white": floor - marked}


def place_name(maze: MazeRules, cell: Cell) -> str:
    """Rows and columns count from 0, as in a move list."""
    x, y = maze.grid.place(cell)
    return _("row {row}, column {column}").format(row=y, column=x)


_BACKTRACK = Solver(
    name="backtrack",
    label=N_("Backtracking"),
    caption=N_("Backtracking: push on in yellow, and back out of dead ends in red."),
    pseudocode={
        "call": N_("find(cell):"),
        "goal": N_("  if cell is the goal: succeed"),
        "blocked": N_("  if cell is a wall or marked: fail"),
        "yellow": N_("  mark cell yellow"),
        "for": N_("  for each of its four neighbours:"),
        "neighbour": N_("    if find(neighbour): succeed"),
        "red": N_("  mark cell red"),
        "fail": N_("  fail"),
    },
    begin=backtrack,
    plainly=partial(_in_a_loop, stops_at_goal=True),
    stats=_census,
    describe=lambda maze, call: _("find({cell})").format(cell=place_name(maze, *call.arguments)),
    counters={"steps": N_("Steps"), "red": N_("Dead ends")},
    has_dead_ends=True,
)
SOLVERS = {
    "backtrack": _BACKTRACK,
    "flood": _BACKTRACK._replace(
        name="flood",
        label=N_("Flood"),
        caption=N_("Flood: do not stop at the star, but visit all that can be reached."),
        pseudocode={
            **_BACKTRACK.pseudocode,
            "goal": N_("  if cell is the goal: mark it; fail"),
            "neighbour": N_("    find(neighbour)"),
        },
        begin=flood,
        plainly=partial(_in_a_loop, stops_at_goal=False),
        afterword=N_("Red cells can be reached, and dark ones cannot."),
        compared=False,
    ),
    "shortest": search.SHORTEST._replace(
        caption=N_("Breadth-first search: a wave spreads, and the first to arrive is shortest."),
        begin=shortest,
        stats=lambda maze, probe: {name: probe.tally[name] for name in ("steps", "waves")},
        describe=place_name,
        counters={"steps": N_("Steps"), "waves": N_("Waves")},
    ),
}
