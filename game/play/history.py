"""How a solver looked at each of its beats, so that the timeline can show any of them at once.

A generator cannot go back, and beginning again may take many seconds. So the pass that hurries
ahead notes a *row* of plain values for each beat. Rows are packed away in blocks.
"""

import marshal
import zlib
from collections import defaultdict
from copy import copy
from typing import Any, NamedTuple

from game.play.solving import CALLS_SHOWN, Solving
from game.puzzles.call_tree import Call
from game.puzzles.marks import UndoableMarks
from game.puzzles.solver import KEPT_MOVES, Step
from game.puzzles.trace import Trace
from game.work import HasTime

_BLOCK = 256  # rows


class _Opening(NamedTuple):
    """This is what was too long for a row, as a block began."""

    route: list[str]
    calls: dict[int, tuple[str, tuple[Any, ...]]]  # The key is the depth.
    frontier: bytes  # Frontiers are long, so each stays packed until it is shown.


class History:
    def __init__(self, scout: Solving) -> None:
        """The scout is recorded, and has not yet taken a step."""
        self._scout = scout
        self._blocks: list[bytes] = []
        self._opening = self._open_block()
        self._rows: list[tuple[Any, ...]] = []
        self._tables: list[dict[Any, int] | None] = [None]
        self._frontier: object = None
        self._unpacked: tuple[int, Any] = -1, None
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

    def _open_block(self) -> _Opening:
        probe = self._scout.probe
        first = max(0, len(probe.calls) - _BLOCK - CALLS_SHOWN)
        calls = {at: each.as_plain_values() for at, each in enumerate(probe.calls[first:], first)}
        return _Opening(probe.route[:KEPT_MOVES], calls, marshal.dumps(probe.frontier))

    def _note(self, step: Step | None) -> None:
        probe = self._scout.probe
        if probe.table is not self._tables[-1]:
            self._tables.append(probe.table)
        marks = probe.marks
        self._rows.append(
            (
                (probe.state, probe.move, probe.depth, probe.solved, probe.trace.line),
                dict(probe.tally),
                (len(self._tables) - 1, probe.entries, probe.looked_up),
                marks.changes if isinstance(marks, UndoableMarks) else -1,
                len(probe.calls),
                [each.as_plain_values() for each in probe.calls[-2:]],
                None if probe.frontier is self._frontier else marshal.dumps(probe.frontier),
            )
        )
        self._frontier = probe.frontier
        self._is_wave.append(step is Step.WAVE)
        if len(self._rows) == _BLOCK:
            self._blocks.append(zlib.compress(marshal.dumps((tuple(self._opening), self._rows)), 1))
            self._opening = self._open_block()
            self._rows = []

    def _block(self, number: int) -> tuple[_Opening, list[tuple[Any, ...]]]:
        if number == len(self._blocks):
            return self._opening, self._rows
        if self._unpacked[0] != number:
            self._unpacked = number, marshal.loads(zlib.decompress(self._blocks[number]))
        opening, rows = self._unpacked[1]
        return _Opening(*opening), rows

    def at(self, beat: int) -> Solving:
        """Return the solver as it was, to look at. Its trace has a stack, but no tree."""
        opening, rows = self._block(beat // _BLOCK)
        route = opening.route[:]
        calls = dict(opening.calls)
        frontier = opening.frontier
        for row in rows[: beat % _BLOCK + 1]:
            basics, tally, lookup, changes, call_depth, innermost, new_frontier = row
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
        table, probe.entries, probe.looked_up = lookup
        probe.table = self._tables[table]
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
