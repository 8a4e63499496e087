"""The bishops' exchange. Light and dark squares never interact, so each is searched alone."""

import re
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Self

from game.i18n import N_, _, ngettext
from game.puzzles import search
from game.puzzles.base import ARROW, Hint, IllegalMove, Puzzle
from game.puzzles.bishops.board import (
    DARK,
    SHADES,
    Army,
    Board,
    Position,
    Square,
    armies,
    move_between,
    position_of,
    square_name,
    squares,
)
from game.puzzles.bishops.solvers import SOLVERS
from game.puzzles.keys import BadKey, Key, Keys, Number, Picture, refuse_together, without_defaults
from game.puzzles.solver import Move, Solver
from game.work import Work, finish

WIDTH, HEIGHT = Number(2, 6), Number(3, 7)
_KEYS: dict[str, Key] = {"width": WIDTH, "height": HEIGHT, "board": Picture("BW.#", WIDTH, HEIGHT)}
_MOST_ON_A_SHADE = 3
_BOARDS_TO_COMPARE = 12
_LARGEST_SEARCH = 30_000  # positions, roughly; only the progress bar depends on it


def full_ranks(width: int, height: int) -> str:
    return "/".join(["B" * width, *["." * width] * (height - 2), "W" * width])


def _random_board(pairs: int, most_rocks: int, random: Random) -> str:
    """Each pair starts on one colour, one bishop near each end."""
    width, height = random.randint(3, 4), random.randint(4, 5)
    places = [(x, y) for y in range(height) for x in range(width)]
    cells = dict.fromkeys(places, ".")
    cells.update(dict.fromkeys(random.sample(places, random.randint(0, most_rocks)), "#"))
    for black in random.sample(places[: 2 * width], pairs):
        far_end = [each for each in places[-2 * width :] if sum(each + black) % 2 == 0]
        cells[black], cells[random.choice(far_end)] = "B", "W"
    return "/".join("".join(cells[x, y] for x in range(width)) for y in range(height))


class Bishops(Puzzle[Position]):
    name = "bishops"
    label = N_("The Bishops’ Exchange")
    story = N_(
        "Two gods of the land of Chess have run out of bishops, and meet in a clearing to trade "
        "their prisoners. The prisoners hate each other so much that one glimpse would start the "
        "war again. H. E. Dudeney set the puzzle in 1917."
    )
    rules = N_(
        "Swap the black and white bishops. They slide along diagonals, in any order. A bishop "
        "may cross a square that an enemy sees, but never stop there."
    )
    controls = N_("Drag a bishop along a diagonal, or click it and then a square with a dot.")
    level_keys = _KEYS
    move_pattern = re.compile(
        rf"(?:[0-9]+\s+)?([a-h][1-8])\s*{ARROW}?\s*([a-h][1-8])(?![0-9])(?!\s*{ARROW})",
        re.IGNORECASE,
    )
    move_example = "b1-c2, b1c2"
    seconds_per_move = 3.0
    solvers = SOLVERS

    def __init__(self, keys: Keys) -> None:
        if "board" in keys:
            refuse_together(keys, "board", "width", "height")
        self.picture: str = keys.get("board") or full_ranks(
            keys.get("width", 4), keys.get("height", 5)
        )
        rows = self.picture.split("/")
        found = dict.fromkeys("BW#.", 0)
        for rank, row in enumerate(reversed(rows)):
            for file, symbol in enumerate(row):
                found[symbol] |= 1 << (rank * 8 + file)
        self.board = Board(len(rows[0]), len(rows), found["#"])
        self.start = position_of(found["B"], found["W"])
        self.goal = position_of(found["W"], found["B"])
        self._distances: dict[int, dict[Position, int]] = {}
        self.check(next((key for key in ("board", "height") if key in keys), "width"))

    def check(self, key: str) -> None:
        if not self.start:
            raise BadKey(key, _("there are no bishops, so the level starts solved"))
        for shade in SHADES:
            if any(army.bit_count() > _MOST_ON_A_SHADE for army in armies(self.start & shade)):
                raise BadKey(key, _("one side may have at most three bishops on one colour"))
        black, white = armies(self.start)
        for square in squares(white):
            if (enemy := self.board.watcher(black, square)) is not None:
                problem = _("the enemies on {one} and {other} start in sight of each other")
                raise BadKey(key, problem.format(one=square_name(square), other=square_name(enemy)))

    def keys(self) -> Keys:
        width, height = self.board.width, self.board.height
        if self.picture != full_ranks(width, height):
            return {"board": self.picture}
        return without_defaults({"width": width, "height": height}, width=4, height=5)

    def goal_line(self) -> str:
        return _("Swap the armies. No bishop may stop where an enemy sees it.")

    def twist(self) -> str:
        return _("A rock blocks both the way and the view.") if self.board.rocks else ""

    def two_star_limit(self, par: int) -> int:
        return super().two_star_limit(par) if self.keys() else 99

    @staticmethod
    def sides(state: Position, square: Square) -> tuple[Army, Army]:
        """The friends and the enemies of the bishop on a square."""
        black, white = armies(state)
        return (black, white) if black >> square & 1 else (white, black)

    def moves(self, state: Position) -> Iterator[Move]:
        for shade in SHADES:
            for after in self.board.neighbours(state & shade):
                yield move_between(state & shade, after)

    def _square(self, name: str) -> Square:
        if name not in self.board.named:
            raise IllegalMove(_("There is no square {square}.").format(square=name))
        return self.board.named[name]

    def apply(self, state: Position, move: Move) -> Position:
        source, target = map(self._square, move.partition("-")[::2])
        friends, enemies = self.sides(state, source)
        if not friends >> source & 1:
            raise IllegalMove(_("There is no bishop on {square}.").format(square=move[:2]))
        east, north = target % 8 - source % 8, target // 8 - source // 8
        if abs(east) != abs(north) or not east:
            raise IllegalMove(_("Bishops move along diagonals."))
        stride = (target - source) // abs(east)
        for square in range(source + stride, target + stride, stride):
            if (friends | enemies | self.board.rocks) >> square & 1:
                reason = _("The way is blocked at {square}.")
                raise IllegalMove(reason.format(square=square_name(square)), square)
        if (enemy := self.board.watcher(enemies, target)) is not None:
            reason = _("The enemy on {enemy} would see it on {square}.")
            raise IllegalMove(reason.format(enemy=square_name(enemy), square=move[3:]), enemy)
        change = 1 << source | 1 << target
        is_black = friends == armies(state)[0]
        return state ^ (position_of(change, 0) if is_black else position_of(0, change))

    def is_solved(self, state: Position) -> bool:
        return state == self.goal

    def is_state(self, value: object) -> bool:
        if type(value) is not int or value < 0:
            return False
        black, white = armies(value)
        free = sum(1 << square for square in self.board.rays) & ~self.board.rocks
        return (
            not (black | white) & ~free
            and not self.board.sight(black) & white
            and self._head_count(value) == self._head_count(self.start)
        )

    @staticmethod
    def _head_count(position: Position) -> list[int]:
        return [army.bit_count() for shade in SHADES for army in armies(position & shade)]

    def prepare(self) -> Work[None]:
        for shade in SHADES:
            if shade not in self._distances:
                self._distances[shade] = yield from search.distances(
                    self.goal & shade, self.board.neighbours, _LARGEST_SEARCH
                )

    def distance(self, state: Position) -> int | None:
        finish(self.prepare())
        dark, light = (self._distances[shade].get(state & shade) for shade in SHADES)
        return None if dark is None or light is None else dark + light

    def hint(self, state: Position) -> Hint:
        line = list(self.best_line(state))
        move, after = line[0]
        # The idea is the next bishop to reach a goal square that it need never leave.
        moves, home = next(
            (index + 1, arrival[3:])
            for index, (arrival, _position) in enumerate(line)
            if all(later[:2] != arrival[3:] for later, _position in line[index + 1 :])
        )
        is_dark = (state ^ after) & DARK
        colour = _("Work on the dark squares.") if is_dark else _("Work on the light squares.")
        idea = ngettext(
            "A bishop can settle on {square} in {n} move.",
            "A bishop can settle on {square} in {n} moves.",
            moves,
        )
        return Hint(
            f"{colour} {idea.format(square=home)}",
            _("Move the bishop on {source}.").format(source=move[:2]),
            _("Move it from {source} to {target}.").format(source=move[:2], target=move[3:]),
            move,
            self.board.named[home],
        )

    @staticmethod
    def read_move(match: re.Match[str]) -> Move:
        return f"{match[1]}-{match[2]}".lower()

    @classmethod
    def arcade_round(cls, tier: int, random: Random) -> Work[Self]:
        # Some pars occur on no small board, so the nearest of a few boards has to do.
        wanted, pairs = min(5 + 2 * tier, 20), min(1 + tier // 3, 3)
        boards: list[Self] = []
        while len(boards) < _BOARDS_TO_COMPARE:
            yield len(boards) / _BOARDS_TO_COMPARE
            with suppress(BadKey):
                puzzle = cls({"board": _random_board(pairs, min(tier + 1, 3), random)})
                if puzzle.par:
                    boards.append(puzzle)
        return min(boards, key=lambda puzzle: abs((puzzle.par or 0) - wanted))

    @property
    def default_solver(self) -> Solver:
        return self.solvers["shortest"]
