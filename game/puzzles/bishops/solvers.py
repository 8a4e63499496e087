"""Three solvers for the bishops, from the obvious to the exact."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from game.i18n import N_, _
from game.puzzles import search
from game.puzzles.bishops.board import (
    SHADES,
    Army,
    Position,
    armies,
    move_between,
    square_name,
    squares,
)
from game.puzzles.solver import Kind, Move, Probe, Solver, Step, Steps

if TYPE_CHECKING:
    from game.puzzles.bishops.rules import Bishops

NAIVE_LIMIT = 20  # squares
_SUCCEED, _SKIP_SEEN, _PLAY, _TAKE_BACK = 1, 3, 4, 6  # lines of both depth-first pseudocodes


def _depth_first(
    start: Position,
    goal: Position,
    options: Callable[[Position], Iterable[Position]],
    rest: Position,
    probe: Probe,
) -> Generator[Step, None, list[Move] | None]:
    """Search with part of the bishops while the `rest` stand still. Returns the moves."""
    counters = probe.counters
    for name in "tried", "taken_back", "skipped", "table":
        counters.setdefault(name, 0)
    counters["table"] += 1
    seen = {start}
    # An explicit stack, because the search goes thousands of calls deep.
    path, untried = [start], [iter(options(start))]
    probe.stack = path
    while path[-1] != goal:
        here, there = path[-1], next(untried[-1], None)
        if there is None:
            probe.line = _TAKE_BACK
            path.pop()
            untried.pop()
            if not path:
                return None
            counters["taken_back"] += 1
            yield Step(Kind.BACK, path[-1] | rest, move_between(here, path[-1]))
        elif there in seen:
            counters["skipped"] += 1
            if probe.tracing:
                probe.line = _SKIP_SEEN
                yield Step(Kind.TRACE, here | rest, move_between(here, there))
        else:
            seen.add(there)
            path.append(there)
            untried.append(iter(options(there)))
            counters["tried"] += 1
            counters["table"] += 1
            probe.line = _PLAY
            yield Step(Kind.MOVE, there | rest, move_between(here, there))
    probe.line = _SUCCEED
    return [move_between(*pair) for pair in pairwise(path)]


def naive(bishops: Bishops, state: Position, probe: Probe) -> Steps:
    moves = yield from _depth_first(state, bishops.goal, bishops.board.neighbours, 0, probe)
    probe.solved, probe.answer = moves is not None, moves or ()


def backtrack(bishops: Bishops, state: Position, probe: Probe) -> Steps:
    # A move is promising by how far each army would be from its goal with no enemy in the way.
    black_left: dict[Army, int] = {}
    white_left: dict[Army, int] = {}
    for shade in SHADES:
        for army, left in zip(armies(bishops.goal & shade), (black_left, white_left), strict=True):
            for _wave in search.waves(army, bishops.board.slides, left):
                yield Step(Kind.THINK, state)

    def estimate(position: Position) -> int:
        black, white = armies(position)
        return black_left.get(black, 0) + white_left.get(white, 0)

    def options(position: Position) -> list[Position]:
        return sorted(bishops.board.neighbours(position), key=estimate)

    answer: list[Move] = []
    for shade in SHADES:
        goal, rest = bishops.goal & shade, state & ~shade
        moves = yield from _depth_first(state & shade, goal, options, rest, probe)
        if moves is None:
            return
        answer += moves
        state = goal | rest
    probe.solved, probe.answer = True, answer


def shortest(bishops: Bishops, state: Position, probe: Probe) -> Steps:
    ways = []
    for shade in SHADES:
        way = yield from search.shortest_way(
            state & shade, bishops.goal & shade, bishops.board.neighbours, probe, state
        )
        if way is None:
            return
        ways.append(way)
    probe.line = search.PLAY
    for way in ways:
        for before, after in pairwise(way):
            state ^= before ^ after
            yield Step(Kind.MOVE, state, move_between(before, after))
    probe.solved = True


def _written(position: Position) -> str:
    return " / ".join(" ".join(map(square_name, squares(army))) for army in armies(position))


def _too_large(bishops: Bishops, state: Position) -> str | None:
    if bishops.board.width * bishops.board.height > NAIVE_LIMIT:
        return _("The naive search takes boards of 20 squares at most. Use backtrack or shortest.")
    return None


_NAIVE = Solver(
    name="naive",
    label=N_("Naive"),
    caption=N_("Naive search: try any move, and take it back when it leads nowhere new."),
    pseudocode=N_(
        "try(position):\n"
        "  if it is the goal: succeed\n"
        "  for each legal move:\n"
        "    if its result is in the table: skip\n"
        "    play it; add it to the table\n"
        "    if try(result): succeed\n"
        "    take the move back"
    ),
    run=naive,
    describe=lambda bishops, position: _("try({position})").format(position=_written(position)),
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
    "backtrack": replace(
        _NAIVE,
        name="backtrack",
        label=N_("Backtracking"),
        caption=N_("Backtracking: one colour at a time, and the most promising move first."),
        pseudocode=N_(
            "try(the bishops on one colour):\n"
            "  if they are at the goal: succeed\n"
            "  for each move, promising ones first:\n"
            "    if its result is in the table: skip\n"
            "    play it; add it to the table\n"
            "    if try(result): succeed\n"
            "    take the move back"
        ),
        run=backtrack,
        refusal=lambda bishops, state: None,
    ),
    "shortest": Solver(
        name="shortest",
        label=N_("Shortest"),
        caption=N_("Breadth-first search has seen every position, and plays the fewest moves."),
        pseudocode=search.PSEUDOCODE,
        run=shortest,
        describe=lambda bishops, position: _written(position),
        counters=search.COUNTERS,
        breadth_first=True,
    ),
}
