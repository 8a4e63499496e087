"""The maze as the game presents it: texts, par, hints and variations."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from itertools import islice, takewhile
from random import Random
from typing import Self

from game.i18n import N_, _, ngettext, number
from game.puzzles.keys import Keys
from game.puzzles.maze import worksheet
from game.puzzles.maze.grid import OPEN, Cell, Trail
from game.puzzles.maze.marker import MazeMarker
from game.puzzles.maze.rules import DIRECTIONS, MazeRules
from game.puzzles.maze.solvers import SOLVERS
from game.puzzles.paper import Paper
from game.puzzles.puzzle import Hint, Puzzle
from game.puzzles.rules import Move
from game.puzzles.solver import Probe, Solver
from game.work import Work, finish

_HINT_LOOKS_AHEAD = 12  # steps
_LARGEST_TO_REDRAW = 900  # For a drawn map of more cells, another like it comes from a seed.


class Maze(MazeRules, Puzzle[Cell]):
    name = "maze"
    label = N_("The Maze")
    short_label = N_("Maze")
    emblem = "emblems/maze"
    story = N_(
        "Around 1987, a small program showed students what backtracking is. It scattered walls "
        "at random and felt its way through, yellow where it hoped and red where it gave up. "
        "Nobody promised it a way out, and nobody promises you."
    )
    rules = N_(
        "Walk to the star. If the maze is sealed, you win by saying "
        "that there is no way through. Par would give that away, so it shows only at the end."
    )
    controls = N_(
        "Drag the walker along, click a cell in its row or column, or use the arrow keys."
    )
    move_example = "E, S, W, N, EESS"
    input_format = N_(
        "The first line has the number of rows and the number of columns. The rows follow, from "
        "north to south. # is a wall, a dot is floor, S is the start and G is the goal. There may "
        "be no wall round the edge, and you may not leave the maze."
    )
    output_format = N_(
        "Print the steps from S to G as N, E, S and W, on one line or on many. If there is no way, "
        "print none."
    )
    seconds_per_move = 1.1
    no_solution = N_("No way through.")
    may_be_sealed = varies = is_its_own_map = True
    default_solver = "backtrack"
    arcade_levels = (
        "maze:map=K..../....#/...DG/...S#",
        "maze:map=K.#...#/..#.GD./...##D./....S.#/..K....",
        "maze:map=....M/....G/..#../.#..S/.....",
        "maze:map=....../..#.../S..#../..#.#./.G...M",
        "maze:map=.M.D.G/.#..#./#.S..#/#....K/......",
        "maze:map=......./.#...../..#..../S...#../#..#.#./MG.....",
        "maze:map=....D.K/..##.../.#...##/..#..../....#.S/.M..G..",
        "maze:map=.D...../K..#.../...K#../#..#.../..##.../..MGDS.",
    )

    def __init__(self, keys: Keys) -> None:
        super().__init__(keys)
        self._distances: array[int] | None = None
        self.undo_refunds = not self.fog  # Looking is what the steps are spent on.

    def goal_line(self) -> str:
        if self.fog and not self.cells_of("G"):
            return _("Feel your way through the fog to the south-east corner.")
        return _("Find the way to the star.")

    @property
    def advice(self) -> str:
        return N_("Work from both ends, and look for the narrow places.")

    def twist(self) -> str:
        if self.fog:
            return _("In fog every step counts, even one that you undo.")
        return _("In a dead end, click your thread to run back along it.")

    def is_state(self, value: object) -> bool:
        marks = self.grid.marks
        return type(value) is int and 0 <= value < len(marks) and marks[value] == OPEN

    def prepare(self) -> Work[None]:
        if self._distances is None:
            grid = yield from self.lay_out()
            yield 0.0
            open_cells = grid.open_cells
            yield 0.0
            distances = array("i", [-1]) * len(grid.marks)
            reached = 0
            reported = 0
            for steps, wave in enumerate(grid.waves(self.goal, bytearray(grid.marks))):
                for cell in wave:
                    distances[cell] = steps
                reached += len(wave)
                if reached - reported > 2000:
                    reported = reached
                    yield reached / open_cells
            self._distances = distances

    def distance(self, state: Cell) -> int | None:
        finish(self.prepare())
        assert self._distances is not None
        return steps if (steps := self._distances[state]) >= 0 else None

    def star_limits(self, par: int) -> tuple[int, int]:
        """In fog, the player sees too little to find the shortest way."""
        return (2 * par, 4 * par) if self.fog else super().star_limits(par)

    def scoring(self, three_stars: int, two_stars: int) -> str:
        words = _(
            "In fog every step counts: up to {three} earn three stars, and up to {two} earn two."
        )
        return words.format(three=number(three_stars), two=number(two_stars)) if self.fog else ""

    def solvers_from(self, state: Cell) -> Mapping[str, Solver]:
        return SOLVERS

    def outcome(self, solver: Solver, probe: Probe) -> str:
        steps = solver.stats(self, probe)["steps"]
        if probe.solved:
            return ngettext("Goal reached in {n} step.", "Goal reached in {n} steps.", steps)
        return ngettext(
            "No way through, after {n} step.", "No way through, after {n} steps.", steps
        )

    def suits_demo(self) -> bool:
        return not self.fog and super().suits_demo()

    def tracer(self, probe: Probe) -> Callable[[Cell], None]:
        trail = Trail(self.grid, probe.mark_on(self.grid.marks))
        trail.extend(self.cell_of(probe.state))
        return lambda state: trail.walk(self.cell_of(state))

    def marker(self) -> MazeMarker:
        return MazeMarker(self)

    def hint(self, state: Cell) -> Hint:
        line = list(islice(self.best_line(state), _HINT_LOOKS_AHEAD))
        move = line[0][0]
        straight = len(list(takewhile(lambda step: step[0] == move, line)))
        direction = _(DIRECTIONS[move])
        answer = ngettext("Take {n} step {direction}.", "Take {n} steps {direction}.", straight)
        return Hint(
            _("The shortest way passes through the ring."),
            _("Head {direction}.").format(direction=direction),
            answer.format(direction=direction),
            move,
            self.cell_of(line[-1][1]),
            straight,
        )

    def variation(self, random: Random) -> Keys:
        if "map" not in self.keys():
            return self.keys() | {"seed": random.randrange(10**6)}
        if self.width * self.height > _LARGEST_TO_REDRAW:
            size = {
                "width": self.width,
                "height": max(2, self.height),
                "order": self.order,
                "fog": self.fog,
            }
            return size | {"generator": "corridors", "seed": random.randrange(10**6)}
        rows = self.keys()["map"].split("/")
        if self.cells_of("S") and self.cells_of("G"):  # A mirror image has the same par.
            across, down = random.choices((1, -1), k=2)
            rows = [row[::across] for row in rows[::down]]
        cells = list("/".join(rows))
        places = [at for at, cell in enumerate(cells) if cell != "/"]
        things = [at for at in places if cells[at] != "."] or places
        for _swap in range(random.choice((1, 1, 2))):
            one = random.choice(things)
            other = random.choice(places)
            cells[one], cells[other] = cells[other], cells[one]
        return self.keys() | {"map": "".join(cells)}

    def unseen_variation(self, random: Random, known: Sequence[Self]) -> Keys:
        """Only walls move, and none of those round the edge if it is all wall."""
        if "map" not in self.keys():
            return self.variation(random)
        rows = [list(row) for row in self.keys()["map"].split("/")]
        edge = {*rows[0], *rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)}
        margin = 0 if "." in edge else 1
        for row in rows[margin : len(rows) - margin]:
            places = [at for at in range(margin, len(row) - margin) if row[at] in ".#"]
            if places:
                one, other = random.choices(places, k=2)
                row[one], row[other] = row[other], row[one]
        return self.keys() | {"map": "/".join(map("".join, rows))}

    def effort(self) -> int:
        return self.width * self.height // 30

    def fields(self) -> Keys:
        start, goal = (
            self.grid.place(cell)[::-1] for cell in (self.cell_of(self.start), self.goal)
        )
        size = {"height": self.height, "width": self.width}
        return {**size, "rows": self.rows(), "start": start, "goal": goal}

    def draw_on(self, paper: Paper, solution: Sequence[Move]) -> None:
        worksheet.draw(self, paper, solution)

    def draw_attempt(self, paper: Paper, route: Sequence[Move], bad_move: Move) -> None:
        worksheet.draw_attempt(self, paper, route, bad_move)
