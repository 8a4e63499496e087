"""How a solver looked at each of its beats, so that the timeline can show any of them at once.

A generator cannot go back, and beginning again may take many seconds. So the pass that hurries
ahead notes a *row* of plain values for each beat. Rows are packed away in batches, and a
*block* of batches can be read without those before it.
"""

import marshal
import zlib
from collections import defaultdict
from copy import copy
from functools import lru_cache
from typing import Any, NamedTuple

from game.play.solving import CALLS_SHOWN, Solving
from game.puzzles.call_tree import Call
from game.puzzles.marks import UndoableMarks
from game.puzzles.solver import KEPT_MOVES, Step
from game.puzzles.trace import Trace
from game.work import HasTime

_BATCH = 64  # Packing so many rows with long frontiers still fits in a frame.
_BLOCK = 4 * _BATCH


class _Opening(NamedTuple):
    """This is what was too long for a row, as a block began."""

    route: list[str]
    calls: dict[int, tuple[str, tuple[Any, ...]]]  # The key is the depth.
    frontier: bytes  # Frontiers are long, so each stays packed until it is shown.


def _packed(plain_values: Any) -> bytes:
    return zlib.compress(marshal.dumps(plain_values), 1)


@lru_cache(maxsize=1 + _BLOCK // _BATCH)
def _unpacked(packed: bytes) -> Any:
    return marshal.loads(zlib.decompress(packed))


class History:
    def __init__(self, scout: Solving) -> None:
        """The scout is recorded, and has not yet taken a step."""
        self._scout = scout
        self._openings = [self._open_block()]
        self._batches: list[bytes] = []
        self._rows: list[tuple[Any, ...]] = []  # The rows that are not packed yet.
        self._frontier: object = None
        self._is_wave = bytearray()
        self._note(None)

    def __len__(self) -> int:
        return len(self._is_wave)

    def is_wave(self, beat: int) -> bool:
        return beat < len(self) and bool(self._is_wave[beat])

    def record(self, has_time: HasTime, until: int) -> None:
        """Let the scout go on, for a step at least."""
        while len(self) <= until and (step := self._scout.resume()):
            if step is not Step.THINK:
                self._note(step)
            if not has_time():
                break

    def _open_block(self) -> bytes:
        probe = self._scout.probe
        first = max(0, len(probe.calls) - _BLOCK - CALLS_SHOWN)
        calls = {at: each.as_plain_values() for at, each in enumerate(probe.calls[first:], first)}
        opening = _Opening(probe.route[:KEPT_MOVES], calls, marshal.dumps(probe.frontier))
        return _packed(tuple(opening))

    def _note(self, step: Step | None) -> None:
        probe = self._scout.probe
        marks = probe.marks
        self._rows.append(
            (
                (probe.state, probe.move, probe.depth, probe.solved, probe.trace.line),
                dict(probe.tally),
                probe.looked_up,
                marks.changes if isinstance(marks, UndoableMarks) else -1,
                len(probe.calls),
                [each.as_plain_values() for each in probe.calls[-2:]],
                None if probe.frontier is self._frontier else marshal.dumps(probe.frontier),
            )
        )
        self._frontier = probe.frontier
        self._is_wave.append(step is Step.WAVE)
        if len(self._rows) == _BATCH:
            self._batches.append(_packed(self._rows))
            self._rows = []
        if len(self) % _BLOCK == 0:
            self._openings.append(self._open_block())

    def _block_up_to(self, beat: int) -> list[tuple[Any, ...]]:
        first = beat - beat % _BLOCK
        batches = self._batches[first // _BATCH : beat // _BATCH + 1]
        rows = [row for batch in batches for row in _unpacked(batch)]
        return (rows + self._rows)[: beat - first + 1]

    def at(self, beat: int) -> Solving:
        """Return the solver as it was, to look at. Its trace has a stack, but no tree."""
        opening = _Opening(*_unpacked(self._openings[beat // _BLOCK]))
        route = opening.route[:]
        calls = dict(opening.calls)
        frontier = opening.frontier
        for row in self._block_up_to(beat):
            basics, tally, looked_up, changes, call_depth, innermost, new_frontier = row
            _state, move, depth, _solved, _line = basics
            del route[depth:]
            if len(route) < depth <= KEPT_MOVES:
                route.append(move)
            calls.update(enumerate(innermost, call_depth - len(innermost)))
            frontier = frontier if new_frontier is None else new_frontier
        solving = copy(self._scout)
        solving.beats = beat
        solving.finished = False
        probe = solving.probe = copy(self._scout.probe)
        probe.state, probe.move, probe.depth, probe.solved, line = basics
        probe.looked_up = looked_up
        probe.tally = defaultdict(int, tally)
        probe.route = route
        probe.frontier = marshal.loads(frontier)
        probe.stack = []
        probe.calls = []
        marks = probe.marks
        is_marked = isinstance(marks, UndoableMarks) and changes >= 0
        probe.marks = marks.after(changes)[:] if is_marked else None  # type: ignore[union-attr]
        shown = range(max(0, call_depth - CALLS_SHOWN), call_depth)
        probe.trace = Trace.of_stack(
            line, [Call(*calls[at]) for at in shown if at in calls], call_depth
        )
        return solving
