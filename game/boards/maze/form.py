"""Making a maze."""

import re
from functools import partial
from random import Random

from game.boards.form import PictureForm, resized
from game.boards.maze.board import MazeBoard
from game.engine.widgets import Action
from game.i18n import N_, _
from game.puzzles.keys import Keys
from game.puzzles.maze.hunt import HIGHEST, MOST, WIDEST, has_hunt
from game.puzzles.maze.labyrinth import Labyrinth
from game.puzzles.maze.puzzle import Maze
from game.puzzles.maze.rules import DEFAULTS, DIRECTIONS, FOG, SEED, SIZE, with_ends
from game.ui.fields import Fields

_FIRST_DRAWING = (
    "S..#......./.#.#.###.#./.#...#...#./.#####.###./...#...#.../##.#.###.##/.....#....G"
)


class _Sketch(Maze):
    def check(self, picture: str) -> None:
        """A map goes through invalid states while it is drawn."""


class _HuntSketch(_Sketch, Labyrinth): ...


class MazeForm(PictureForm):
    tip = N_("Pick a brush, and drag over the board. Paint a thing again to take it away.")
    sections = {"draw": N_("Draw"), "board": N_("Board"), "rules": N_("Rules")}  # noqa: RUF012

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self.keys = {"map": _FIRST_DRAWING, "order": DEFAULTS["order"], "fog": 0}
        self.brush = "#"

    def keys_of(self, puzzle: Maze) -> Keys:
        keys: Keys = {"order": puzzle.order, "fog": puzzle.fog} | puzzle.keys()
        if "map" in keys:
            return keys | {"map": with_ends(keys["map"])}
        return {
            key: value
            for key, value in (DEFAULTS | keys).items()
            if key != "walls" or puzzle.generator == "scatter"
        }

    def sketch(self) -> Maze:
        return (_HuntSketch if has_hunt(self.keys) else _Sketch)(self.keys | {"fog": 0})

    def _draw(self, picture: str) -> None:
        self.keys = {
            "map": with_ends(picture),
            "order": self.keys["order"],
            "fog": self.keys["fog"],
        }

    def touch(self, board: MazeBoard, spot: int, *, is_first: bool) -> None:
        if "map" not in self.keys:
            self._draw(board.puzzle.grid.picture())
        old = self.keys["map"]
        column, row = board.puzzle.grid.place(spot)
        at = row * (board.puzzle.width + 1) + column
        brush = self.brush
        if brush in MOST and (board.puzzle.width > WIDEST or board.puzzle.height > HIGHEST):
            brush = self.brush = "#"
        if old[at] in "SG" or (brush in "KD" and not is_first):
            return
        if brush in "SGM" and old[at] != brush:  # There is only one of these, so it moves.
            old = old.replace(brush, ".")
        new = self.painted(old, column, row, is_first=is_first)
        if brush not in MOST or new.count(brush) <= MOST[brush]:
            self._draw(new)

    def _set_kind(self, kind: str) -> None:
        maze = self.sketch()
        if kind == "drawn":
            self._draw(self.keys.get("map") or maze.grid.picture())
        else:
            keys = (
                DEFAULTS
                | self.keys
                | {"generator": kind, "width": maze.width, "height": max(SIZE.low, maze.height)}
            )
            unwanted = "map", "walls" if kind == "corridors" else ""
            self.keys = {key: value for key, value in keys.items() if key not in unwanted}

    def _resize(self, width: int, height: int) -> None:
        if "map" not in self.keys:
            self.keys |= {"width": width, "height": height}
        elif width <= WIDEST and height <= HIGHEST:
            self._draw(resized(self.keys["map"].removesuffix("G"), width, height))
        else:
            self._draw(resized(re.sub("[KDM]|G$", ".", self.keys["map"]), width, height))

    def _roll(self) -> None:
        self.keys["seed"] = self.random.randrange(10**6)

    def _try_first(self, move: str) -> None:
        self.keys["order"] = move + self.keys["order"].replace(move, "")

    def add_fields(self, fields: Fields) -> None:
        keys = self.keys
        width = len(keys["map"].partition("/")[0]) if "map" in keys else keys["width"]
        height = keys["map"].count("/") + 1 if "map" in keys else keys["height"]
        if self.section == "draw":
            self._add_brushes(fields, width, height)
        elif self.section == "board":
            self._add_board(fields, width, height)
        else:
            self._add_rules(fields)

    def _add_brushes(self, fields: Fields, width: int, height: int) -> None:
        brushes = {"#": _("Wall"), "S": _("Start cell"), "G": _("Goal")}
        if width <= WIDEST and height <= HIGHEST:
            brushes |= {"K": _("Key"), "D": _("Door"), "M": _("Minotaur")}
        self.add_brushes(fields, brushes)

    def _add_board(self, fields: Fields, width: int, height: int) -> None:
        keys = self.keys
        kinds = {"drawn": _("Drawn"), "scatter": _("Scatter"), "corridors": _("Corridors")}
        fields.choice("generator", _("Kind"), kinds, keys.get("generator", "drawn"), self._set_kind)
        fields.number("width", _("Width"), SIZE, width, lambda wide: self._resize(wide, height))
        fields.number("height", _("Height"), SIZE, height, lambda high: self._resize(width, high))
        if "seed" in keys:
            roll = Action("roll", _("Random seed"), self._roll, "dice")
            fields.number("seed", _("Seed"), SEED, keys["seed"], self.setter("seed"), roll)
        else:
            clear = partial(self._draw, resized("", width, height))
            fields.buttons("", [Action("clear", _("Clear the board"), clear, "erase")])
        if "walls" in keys:
            fields.percent("walls", _("Walls"), keys["walls"], self.setter("walls"))

    def _add_rules(self, fields: Fields) -> None:
        keys = self.keys
        fields.number("fog", _("Fog (cells seen)"), FOG, keys["fog"], self.setter("fog"))
        fields.buttons(
            _("Solver’s order"),
            [
                Action(
                    f"order-{move}",
                    f"{rank}. {move}",
                    partial(self._try_first, move),
                    note=_("Try {direction} first").format(direction=_(DIRECTIONS[move])),
                )
                for rank, move in enumerate(keys["order"], 1)
            ],
        )
