"""The maze. A state is the walker's cell; the trail follows from the history."""

import re
from array import array
from collections.abc import Callable, Iterator
from itertools import islice, takewhile
from random import Random
from typing import Self

from game.i18n import N_, _, ngettext
from game.puzzles.base import Hint, IllegalMove, Puzzle
from game.puzzles.keys import (
    BadKey,
    Choice,
    Key,
    Keys,
    Letters,
    Number,
    Picture,
    refuse_together,
    without_defaults,
)
from game.puzzles.maze import generators
from game.puzzles.maze.grid import OPEN, Cell, Grid, Trail
from game.puzzles.maze.solvers import SOLVERS
from game.puzzles.solver import Move, Probe, Solver
from game.work import Work, finish

SIZE, SEED, FOG = Number(2, 1001), Number(-(2**31), 2**32 - 1), Number(0, 9999)
DEFAULTS: Keys = {
    "width": 61,
    "height": 41,
    "seed": 38,
    "walls": 33,
    "generator": "scatter",
    "order": "ESWN",
    "fog": 0,
}
DIRECTIONS = {"E": N_("east"), "S": N_("south"), "W": N_("west"), "N": N_("north")}

_KEYS: dict[str, Key] = {
    "width": SIZE,
    "height": SIZE,
    "seed": SEED,
    "walls": Number(0, 100, "%"),
    "generator": Choice(("scatter", "corridors")),
    "map": Picture(".#", SIZE, SIZE),
    "order": Letters(r"(?!.*(.).*\1)[ESWN]{4}", N_("the letters E, S, W and N, once each")),
    "fog": FOG,
}
_HINT_LOOKS_AHEAD = 12  # steps


class Maze(Puzzle[Cell]):
    name = "maze"
    label = N_("The Maze")
    story = N_(
        "Around 1987, a small program showed students what backtracking is. It scattered walls "
        "at random and felt its way through, yellow where it hoped and red where it gave up. "
        "Nobody promised it a way out, and nobody promises you."
    )
    rules = N_(
        "Walk from the north-west corner to the star. If the maze is sealed, you win by saying "
        "that there is no way through. Par would give that away, so it shows only at the end."
    )
    controls = N_(
        "Drag the walker along, click a cell in its row or column, or use the arrow keys."
    )
    level_keys = _KEYS
    move_pattern = re.compile(r"(?:east|south|west|north)\b|[ESWN]", re.IGNORECASE)
    move_example = "E, S, W, N, EESS"
    seconds_per_move = 0.35
    solvers = SOLVERS
    may_be_sealed = True

    def __init__(self, keys: Keys) -> None:
        self._grid: Grid | None = None
        self._distances: array[int] | None = None
        self._keys = {key: keys[key] for key in _KEYS if key in keys}
        settings = DEFAULTS | keys
        self.width: int = settings["width"]
        self.height: int = settings["height"]
        self.seed: int | None = settings["seed"]
        self.walls: int = settings["walls"]
        self.generator: str = settings["generator"]
        self.order: str = settings["order"]
        self.fog: int = settings["fog"]
        self.blind = self.fog > 0
        if "map" in keys:
            refuse_together(keys, "map", "width", "height", "seed", "walls", "generator")
            if "#" in (keys["map"][0], keys["map"][-1]):
                raise BadKey(
                    "map", _('the first and last cells are start and goal, so must be "."')
                )
            self._grid = generators.drawn(keys["map"])
            self.width, self.height, self.seed = self._grid.width, self._grid.height, None
        elif self.generator == "corridors":
            refuse_together(keys, "generator = corridors", "walls")
        outline = Grid(self.width, self.height, b"")
        self.start = outline.cell(0, 0)
        self.goal = outline.cell(self.width - 1, self.height - 1)
        self.offsets = outline.offsets

    def keys(self) -> Keys:
        return without_defaults(self._keys, **DEFAULTS)

    def goal_line(self) -> str:
        if self.blind:
            return _("Feel your way through the fog to the south-east corner.")
        return _("Find the way from the north-west to the south-east.")

    def twist(self) -> str:
        return _("In fog every step counts, even one that you undo.") if self.blind else ""

    def build(self) -> Work[Grid]:
        if self._grid is None:
            size_and_seed = self.width, self.height, self.seed or 0
            self._grid = yield from (
                generators.corridors(*size_and_seed)
                if self.generator == "corridors"
                else generators.scatter(*size_and_seed, self.walls)
            )
        return self._grid

    @property
    def grid(self) -> Grid:
        return self._grid or finish(self.build())

    def moves(self, state: Cell) -> Iterator[Move]:
        return (move for move in self.order if self.grid.marks[state + self.offsets[move]] == OPEN)

    def apply(self, state: Cell, move: Move) -> Cell:
        if move not in self.offsets:
            raise IllegalMove(_("A step is E, S, W or N."))
        target = state + self.offsets[move]
        if self.grid.marks[target] != OPEN:
            x, y = self.grid.place(target)
            inside = 0 <= x < self.width and 0 <= y < self.height
            reason = _("A wall is in the way.") if inside else _("The maze ends there.")
            raise IllegalMove(reason, target)
        return target

    def is_solved(self, state: Cell) -> bool:
        return state == self.goal

    def is_state(self, value: object) -> bool:
        marks = self.grid.marks
        return type(value) is int and 0 <= value < len(marks) and marks[value] == OPEN

    def prepare(self) -> Work[None]:
        if self._distances is None:
            grid = yield from self.build()
            distances = array("i", [-1]) * len(grid.marks)
            open_cells, reached, reported = grid.marks.count(OPEN), 0, 0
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

    def tracer(self, start: Cell, probe: Probe) -> Callable[[Cell], None]:
        trail = Trail(self.grid, start)
        probe.marks = trail.marks
        return trail.walk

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
            line[-1][1],
            straight,
        )

    @staticmethod
    def read_move(match: re.Match[str]) -> Move:
        return match[0][0].upper()

    @classmethod
    def arcade_round(cls, tier: int, random: Random) -> Work[Self]:
        width, height = min(9 + 4 * tier, 45), min(7 + 2 * tier, 27)
        while True:
            keys = {"width": width, "height": height, "seed": random.randrange(10**6)}
            maze = cls(keys | {"generator": "corridors"} if tier % 3 == 2 else keys)
            yield 0.0
            # Longer than the corner-to-corner walk, so that it has a real detour.
            if width + height <= (maze.par or 0) <= 2 * (width + height):
                return maze

    @property
    def default_solver(self) -> Solver:
        return self.solvers["backtrack"]
