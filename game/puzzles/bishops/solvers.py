"""Three solvers for the bishops, from the obvious to the exact. See `recursion.py`."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from game.i18n import N_, _
from game.puzzles import depth_first, search
from game.puzzles.bishops.board import SHADES, Placement, armies, move_between, square_name, squares
from game.puzzles.bishops.rules import BishopsRules
from game.puzzles.rules import Move
from game.puzzles.solver import Probe, Solver, Step, Steps
from game.puzzles.trace import LineRun

NAIVE_LIMIT = 20  # squares


def _depth_first(
    start: Placement, goal: Placement, results: search.Neighbours[Placement], probe: Probe
) -> Steps:
    """Search with the bishops of `start`, while any others stand still."""

    def choices(position: Placement) -> Iterator[tuple[Move, Placement]]:
        return ((move_between(position, result), result) for result in results(position))

    return depth_first.search(start, goal.__eq__, choices, probe)


def naive(rules: BishopsRules, probe: Probe) -> Steps:
    return _depth_first(probe.state, rules.goal, rules.board.neighbours, probe)


def backtrack(rules: BishopsRules, probe: Probe) -> Steps:
    # A move is promising by how far each army would be from its goal with no enemy in the way.
    black_left: dict[int, int] = {}
    white_left: dict[int, int] = {}
    for shade in SHADES:
        for army, left in zip(armies(rules.goal & shade), (black_left, white_left), strict=True):
            for _wave in search.waves([army], rules.board.slides, left):
                yield Step.THINK

    def estimate(position: Placement) -> int:
        black, white = armies(position)
        return black_left.get(black, 0) + white_left.get(white, 0)

    def promising_first(position: Placement) -> list[Placement]:
        return sorted(rules.board.neighbours(position), key=estimate)

    for shade in SHADES:
        yield from _depth_first(probe.state & shade, rules.goal & shade, promising_first, probe)
        if (probe.state ^ rules.goal) & shade:
            return


def shortest(rules: BishopsRules, probe: Probe) -> Steps:
    moves = []
    neighbours = rules.board.neighbours
    for shade in SHADES:
        start = probe.state & shade
        is_goal = (rules.goal & shade).__eq__
        way = yield from search.shortest_way(start, is_goal, neighbours, neighbours, probe)
        if way is None:
            return
        moves += [move_between(*pair) for pair in pairwise(way)]
    probe.trace.add(LineRun("play"))
    probe.frontier = []
    yield from map(probe.play, moves)


def _effort(rules: BishopsRules, probe: Probe) -> dict[str, int]:
    tallies = {"tried": "moves", "taken_back": "taken_back", "skipped": "seen", "table": "calls"}
    return {stat: probe.tally[name] for stat, name in tallies.items()}


@lru_cache(maxsize=64)  # The stack shows the same positions frame after frame.
def _written(position: Placement) -> str:
    return " / ".join(" ".join(map(square_name, squares(army))) for army in armies(position))


def _too_large(rules: BishopsRules, state: Placement) -> str | None:
    if rules.board.width * rules.board.height > NAIVE_LIMIT:
        return _("The naive search takes boards of 20 squares at most. Use backtrack or shortest.")
    return None


_NAIVE = Solver(
    name="naive",
    label=N_("Naive"),
    caption=N_("Naive search: try any move, and take it back when it leads nowhere new."),
    pseudocode=depth_first.PSEUDOCODE,
    begin=naive,
    stats=_effort,
    describe=lambda rules, call: _("try({position})").format(position=_written(call.arguments[0])),
    counters={
        "tried": N_("Moves tried"),
        "taken_back": N_("Taken back"),
        "skipped": N_("Already seen"),
        "table": N_("Hash table size"),
    },
    has_dead_ends=True,
    refusal=_too_large,
)
SOLVERS = {
    "naive": _NAIVE,
    "backtrack": _NAIVE._replace(
        name="backtrack",
        label=N_("Backtracking"),
        caption=N_("Backtracking: one colour at a time, and the most promising move first."),
        pseudocode={
            **_NAIVE.pseudocode,
            "call": N_("try(the bishops on one colour):"),
            "goal": N_("  if they are at the goal: succeed"),
            "for": N_("  for each move, promising ones first:"),
        },
        begin=backtrack,
        refusal=lambda rules, state: None,
    ),
    "shortest": search.SHORTEST._replace(
        caption=N_("Breadth-first search floods the positions, and then plays the fewest moves."),
        begin=shortest,
        describe=lambda rules, position: _written(position),
    ),
}
