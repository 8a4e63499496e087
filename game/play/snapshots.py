"""How a solver looked over its latest steps, so that a step back need not begin again."""

from collections import deque
from copy import copy

from game.play.solving import Solving
from game.puzzles.solver import KEPT_MOVES

MOST = 200
_MOST_BYTES = 24 * 2**20  # The marks may take this much.
# Marks are kept in chunks of so many bytes. An unchanged one is shared with the snapshot before.
_CHUNK = 2048
_CALLS_SHOWN = 16


class Snapshots:
    """The oldest first. Each can be looked at like the solver itself, but cannot go on."""

    def __init__(self) -> None:
        self._kept: deque[tuple[Solving, list[bytearray], int]] = deque()
        self._bytes = 0

    def __len__(self) -> int:
        return len(self._kept)

    def __getitem__(self, index: int) -> Solving:
        snapshot, chunks, _size = self._kept[index]
        if chunks:
            snapshot = copy(snapshot)
            snapshot.probe = copy(snapshot.probe)
            snapshot.probe.marks = bytearray().join(chunks)
        return snapshot

    def clear(self) -> None:
        self._kept.clear()
        self._bytes = 0

    def add(self, solving: Solving) -> None:
        live = solving.probe
        snapshot = copy(solving)
        probe = snapshot.probe = copy(live)
        probe.stack = []
        probe.trace = live.trace.snapshot(_CALLS_SHOWN)
        probe.tally = copy(live.tally)
        probe.route = live.route[:KEPT_MOVES]
        probe.marks = None
        marks = live.marks or bytearray()
        chunks = self._kept[-1][1][:] if self._kept else []
        chunks += [bytearray(b"\xff")] * (-(-len(marks) // _CHUNK) - len(chunks))
        changed = [
            at for at, chunk in enumerate(chunks) if not marks.startswith(chunk, at * _CHUNK)
        ]
        for at in changed:
            chunks[at] = marks[at * _CHUNK : (at + 1) * _CHUNK]
        self._kept.append((snapshot, chunks, len(changed) * _CHUNK))
        self._bytes += len(changed) * _CHUNK
        while len(self._kept) > MOST or self._bytes > _MOST_BYTES:
            self._bytes -= self._kept.popleft()[2]
