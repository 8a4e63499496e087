"""The bishops' exchange as the game presents it: texts, par, hints and variations.

Light and dark squares never interact, so each is searched alone.
"""

from collections.abc import Generator, Iterable, Mapping, Sequence
from itertools import pairwise, starmap
from random import Random

from game.i18n import N_, _, ngettext
from game.puzzles import search
from game.puzzles.bishops import reading, worksheet
from game.puzzles.bishops.board import DARK, SHADES, Placement, armies, move_between
from game.puzzles.bishops.rules import BishopsRules
from game.puzzles.bishops.solvers import SOLVERS
from game.puzzles.chart import Chart, laid_out
from game.puzzles.keys import Keys
from game.puzzles.paper import Paper
from game.puzzles.puzzle import BoardReader, Hint, Puzzle
from game.puzzles.rules import Move
from game.puzzles.solver import Solver
from game.work import Work, finish

_QUICK = 4000  # With more positions than this, there is no time to try what may not be solvable.
_LARGEST_SEARCH = 30_000  # A rough count of positions. Only the progress bar depends on it.


class Bishops(BishopsRules, Puzzle[Placement]):
    name = "bishops"
    label = N_("The Bishops’ Exchange")
    short_label = N_("Bishops")
    emblem = "emblems/bishops"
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
    move_example = "b1-c2, b1c2"
    input_format = N_(
        "The first line has the number of rows and the number of columns. The rows follow, from "
        "north to south. B is a black bishop, W is a white one, and a dot is an empty square."
    )
    output_format = N_(
        "Print one move on each line, such as b1-c2. As in chess, a1 is the square in the "
        "south-west. If the armies cannot be swapped, print none."
    )
    small_level = "bishops:board=..../W.B./..../...."
    why_several_maps = N_("Light and dark squares never meet, so each colour has a map.")
    seconds_per_move = 2.4
    varies = True
    arcade_levels = (
        "bishops:board=..../..../.#../#.../.W.B",
        "bishops:board=..../.BB./..../.#W./..W.",
        "bishops:board=B.../.*../..*./...W/....",
        "bishops:board=BB../.*../.WW./....",
        "bishops:board=..B./.B../..../.W../..W.",
        "bishops:board=...B/..*W/..*./WB..",
        "bishops:board=.B../..*./B..W/.*#./..W.",
        "bishops:board=BBBB/..../..../..../WWWW",
    )

    def __init__(self, keys: Keys) -> None:
        super().__init__(keys)
        self._distances: dict[int, dict[Placement, int]] = {}

    def goal_line(self) -> str:
        return _("Swap the armies. No bishop may stop where an enemy sees it.")

    @property
    def advice(self) -> str:
        return N_("Take one colour of square at a time, and look for places to wait unseen.")

    def twist(self) -> str:
        if self.board.reeds:
            return _("Reeds block the view but not the way. Slide through; never stop in them.")
        return _("A rock blocks both the way and the view.") if self.board.rocks else ""

    def star_limits(self, par: int) -> tuple[int, int]:
        return super().star_limits(par) if self.keys() else (par, 99)

    def is_state(self, value: object) -> bool:
        if type(value) is not int or value < 0:
            return False
        black, white = armies(value)
        free = (
            sum(1 << square for square in self.board.rays) & ~self.board.rocks & ~self.board.reeds
        )
        return (
            not (black | white) & ~free
            and not self.board.sight(black) & white
            and self._head_count(value) == self._head_count(self.start)
        )

    @staticmethod
    def _head_count(position: Placement) -> list[int]:
        return [army.bit_count() for shade in SHADES for army in armies(position & shade)]

    def prepare(self) -> Work[None]:
        for shade in SHADES:
            if shade not in self._distances:
                self._distances[shade] = yield from search.distances(
                    [self.goal & shade], self.board.neighbours, _LARGEST_SEARCH
                )

    def distance(self, state: Placement) -> int | None:
        finish(self.prepare())
        dark, light = (self._distances[shade].get(state & shade) for shade in SHADES)
        return None if dark is None or light is None else dark + light

    def solvers_from(self, state: Placement) -> Mapping[str, Solver]:
        return SOLVERS

    def hint(self, state: Placement) -> Hint:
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

    def variation(self, random: Random) -> Keys:
        """One thing changes places. After a legal move, the board is sure to be solvable."""
        cells = list(self.picture)
        width = self.board.width
        height = self.board.height

        def index(square: int) -> int:
            return (height - 1 - square // 8) * (width + 1) + square % 8

        things = [at for at, cell in enumerate(cells) if cell in "BW#*"]
        old = random.choice(things)
        new = random.choice([at for at, cell in enumerate(cells) if cell == "."] or things)
        if (moves := list(self.moves(self.start))) and (
            self.effort() > _QUICK or random.random() < 0.3
        ):
            old, new = (index(self.board.named[name]) for name in random.choice(moves).split("-"))
        cells[old], cells[new] = cells[new], cells[old]
        across = random.choice((1, -1))  # A mirror image has the same par.
        return {"board": "/".join(row[::across] for row in "".join(cells).split("/"))}

    def effort(self) -> int:
        return sum(map(len, self._distances.values())) * (2 if self.board.reeds else 1) + 60

    def fields(self) -> Keys:
        size = {"height": self.board.height, "width": self.board.width}
        return {**size, "rows": self.picture.split("/")}

    def draw_on(self, paper: Paper, solution: Sequence[Move]) -> None:
        worksheet.draw(self, paper)

    def draw_attempt(self, paper: Paper, route: Sequence[Move], bad_move: Move) -> None:
        worksheet.draw_attempt(self, paper, route, bad_move)

    def charts(self, thread: Sequence[Placement], focus: Placement, zoom: int) -> Work[list[Chart]]:
        charts = []
        for shade in SHADES:
            if self.start & shade:
                charts.append((yield from self._chart_of(shade, thread)))
        return charts

    def _chart_of(self, shade: int, thread: Sequence[Placement]) -> Work[Chart]:
        is_goal = (self.goal & shade).__eq__
        parts = (state & shade for state in thread if state & shade)
        chart = yield from laid_out(self.start & shade, self.board.neighbours, is_goal, parts)
        chart.part_of = shade.__and__
        chart.state_at = lambda dot, state: state & ~shade | dot
        return chart

    def states_after(self, state: Placement) -> Iterable[Placement]:
        return self.board.neighbours(state)

    def board_readers(self) -> Sequence[BoardReader]:
        return reading.readers(self)

    def moves_between(
        self, state: Placement, later: Placement
    ) -> Generator[object, None, Iterable[Move]]:
        moves: list[Move] = []
        neighbours = self.board.neighbours
        for shade in SHADES:
            way = yield from search.way_between(
                state & shade, later & shade, neighbours, neighbours
            )
            moves += starmap(move_between, pairwise(way))
        return moves
