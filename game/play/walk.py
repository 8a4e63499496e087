"""Where a player has been among the positions: each step, and the way that came of them."""

from collections.abc import Iterable
from itertools import islice, pairwise
from typing import Any, NamedTuple

from game.play.game import UNDO, Game, Turn
from game.puzzles.chart import MOST_SEEDS, Chart, ChartLink, Dot
from game.puzzles.puzzle import AnyPuzzle
from game.work import Work, as_work

_LONGEST_SPELT_OUT = 4096  # A leap of more moves is joined up on the chart instead.
_IN_A_SLICE = 256


class Walk(NamedTuple):
    steps: list[tuple[Any, Any]]  # Each once, even if it was undone.
    way: list[Any]  # The states of the game as it stands, loops and all.

    def thread(self, puzzle: AnyPuzzle) -> list[Any]:
        """Return the states that a chart should have if it cannot have all, the first first."""
        best = (state for _move, state in islice(puzzle.best_line(puzzle.start), MOST_SEEDS))
        mine = [*self.way, *(after for _before, after in self.steps)]
        return [*mine[: 4 * MOST_SEEDS], *best]


def _spelt_out(puzzle: AnyPuzzle, before: Turn, after: Turn) -> Work[list[Any]]:
    states = [before.state]
    if 1 < after.moves - before.moves <= _LONGEST_SPELT_OUT:
        moves = yield from as_work(puzzle.moves_between(before.state, after.state))
        for move in islice(moves, after.moves - before.moves - 1):
            states.append(puzzle.apply(states[-1], move))
            if len(states) % _IN_A_SLICE == 0:
                yield 0.0
    return states if states[-1] == after.state else [*states, after.state]


def walk_of(game: Game) -> Work[Walk]:
    steps: dict[tuple[Any, Any], None] = {}
    turns = [game.history[0]]
    lengths = [1]  # The way had so many states after each turn.
    way = [game.puzzle.start]
    arrivals = iter(game.visited[1:])
    for count, event in enumerate(game.journal[:]):
        if event == UNDO:
            turns.pop()
            lengths.pop()
            del way[lengths[-1] :]
        else:
            turns.append(next(arrivals))
            states = yield from _spelt_out(game.puzzle, *turns[-2:])
            steps.update(dict.fromkeys(pairwise(states)))
            way += states[1:]
            lengths.append(len(way))
        if count % _IN_A_SLICE == 0:
            yield count / len(game.journal)
    return Walk(list(steps), way)


def without_loops(dots: Iterable[Dot]) -> Work[list[Dot]]:
    way: dict[Dot, None] = {}
    for count, dot in enumerate(dots):
        while dot in way:
            way.popitem()
        way[dot] = None
        if count % (4 * _IN_A_SLICE) == 0:
            yield 0.0
    return list(way)


def links_on(chart: Chart, steps: Iterable[tuple[Any, Any]]) -> Work[list[ChartLink]]:
    """Return the steps that the chart shows, in their order. A leap is taken by a shortest way."""
    links: list[ChartLink] = []
    for count, (before, after) in enumerate(steps):
        one = chart.dot_of(before)
        other = chart.dot_of(after)
        if one is not None and other is not None and one != other:
            is_a_move = other in chart.after[one]
            links += [(one, other)] if is_a_move else pairwise(chart.shortest_way(one, other))
        if count % _IN_A_SLICE == 0:
            yield 0.0
    return links
