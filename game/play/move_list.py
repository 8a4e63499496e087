"""A move list dressed as a solver, so that it can be watched like one."""

from typing import BinaryIO

from game.formats.printed.answer import TAKE_BACK
from game.formats.printed.reader import verify
from game.i18n import N_
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.solver import Probe, Solver, Steps

_SEARCH_COUNTERS = {"depth": N_("Depth"), "taken_back": N_("Taken back")}


class MoveList:
    def __init__(self, puzzle: AnyPuzzle, file: BinaryIO) -> None:
        self.verdict = verify(puzzle, file, keeps_moves=True)
        self.moves = self.verdict.moves
        self._is_search = self.verdict.taken_back > 0
        self.solver = Solver(
            name="replay",
            label=N_("Move list"),
            caption=N_("Playing a move list."),
            pseudocode={},
            begin=self._play,
            stats=lambda puzzle, probe: {
                "depth": probe.depth,
                "taken_back": probe.tally["taken_back"],
            },
            describe=lambda puzzle, entry: "",
            counters=_SEARCH_COUNTERS if self._is_search else {},
            has_dead_ends=self._is_search,
        )

    def _play(self, puzzle: AnyPuzzle, probe: Probe) -> Steps:
        draw = puzzle.tracer(probe)
        earlier = []
        for move in self.moves:
            if move != TAKE_BACK and self._is_search:
                earlier.append(probe.state)
            step = probe.take_back(earlier.pop()) if move == TAKE_BACK else probe.play(move)
            draw(probe.state)
            yield step
