"""The maze. A state is the walker's cell; the trail follows from the history."""

from collections.abc import Iterator
from functools import cached_property

from game.i18n import N_, _
from game.puzzles.keys import (
    BadKey,
    Choice,
    Key,
    Keys,
    Letters,
    Number,
    SymbolRows,
    refuse_together,
    without_defaults,
)
from game.puzzles.maze import generators
from game.puzzles.maze.grid import OPEN, Cell, Grid
from game.puzzles.rules import IllegalMove, Move, Rules
from game.work import Work, finish

SIZE = Number(2, 1001)
SEED = Number(-(2**31), 2**32 - 1)
FOG = Number(0, 9999)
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
    "map": SymbolRows(".#SGKDM", SIZE, Number(1, SIZE.high)),
    "order": Letters(r"(?!.*(.).*\1)[ESWN]{4}", N_("the letters E, S, W and N, once each")),
    "fog": FOG,
}


def with_ends(picture: str) -> str:
    """A start or a goal that is not marked is in its corner."""
    picture = picture if "S" in picture else "S" + picture[1:]
    return picture if "G" in picture else picture[:-1] + "G"


class MazeRules(Rules[Cell]):
    level_keys = _KEYS

    def __init__(self, keys: Keys) -> None:
        self._grid: Grid | None = None
        super().__init__(keys)
        settings = DEFAULTS | keys
        self.width: int = settings["width"]
        self.height: int = settings["height"]
        self.seed: int | None = settings["seed"]
        self.walls: int = settings["walls"]
        self.generator: str = settings["generator"]
        self.order: str = settings["order"]
        self.fog: int = settings["fog"]
        if "map" in keys:
            refuse_together(keys, "map", "width", "height", "seed", "walls", "generator")
            self.width = len(keys["map"].partition("/")[0])
            self.seed = None
            self.height = (len(keys["map"]) + 1) // (self.width + 1)
        elif self.generator == "corridors":
            refuse_together(keys, "generator = corridors", "walls")
        outline = Grid(self.width, self.height, b"")
        self.start = outline.cell(0, 0)
        self.goal = outline.cell(self.width - 1, self.height - 1)
        self.offsets = outline.offsets
        if "map" in keys:
            self.start = (self.cells_of("S") or [self.start])[0]
            self.goal = (self.cells_of("G") or [self.goal])[0]
            self.check(keys["map"])

    def check(self, picture: str) -> None:
        for letter, corner in ("S", picture[0]), ("G", picture[-1]):
            if len(self.cells_of(letter)) > 1:
                raise BadKey("map", _("may have only one {letter}").format(letter=letter))
            if letter not in picture and corner != ".":
                problem = _('has no {letter}, so its corner serves as that and must be "."')
                raise BadKey("map", problem.format(letter=letter))

    def cells_of(self, letter: str) -> list[Cell]:
        """Return where a drawn map has a letter."""
        return self._letters.get(letter, [])

    @cached_property
    def _letters(self) -> dict[str, list[Cell]]:
        picture = self._keys.get("map", "")
        outline = Grid(self.width, self.height, b"")
        cells: dict[str, list[Cell]] = {}
        for letter in "SGKDM":
            at = -1
            while (at := picture.find(letter, at + 1)) >= 0:
                row, column = divmod(at, self.width + 1)
                cells.setdefault(letter, []).append(outline.cell(column, row))
        return cells

    def cell_of(self, state: int) -> Cell:
        """Return the walker's cell."""
        return state

    def rows(self) -> list[str]:
        """Return the rows as a map would draw them, with the start and the goal marked."""
        return with_ends(self._keys.get("map") or self.grid.picture()).split("/")

    def keys(self) -> Keys:
        return without_defaults(self._keys, **DEFAULTS)

    def lay_out(self) -> Work[Grid]:
        if self._grid is None and "map" in self._keys:
            self._grid = generators.drawn(self._keys["map"])
            yield 1.0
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
        return self._grid or finish(self.lay_out())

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
