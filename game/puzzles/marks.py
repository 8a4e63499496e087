"""Marks on a board that can be had as they once were, and what draws a student's search in them."""

import zlib
from array import array
from typing import Any, Protocol

from game.puzzles.trace import Visit

_BETWEEN_COPIES = 2**16  # changes
_PARTS = 16  # A copy is packed a part at a time, as a million marks would take a whole frame.
_BETWEEN_PARTS = _BETWEEN_COPIES // _PARTS
RowColumn = tuple[int, int]  # A row and a column.


class UndoableMarks(bytearray):
    """Marks on a board that remember each change, so that they can be had as they once were."""

    def __init__(self, marks: bytes | bytearray) -> None:
        super().__init__(marks)
        self._spots = array("i")
        self._flips = bytearray()  # These bits changed, so the same flip undoes it.
        self._copies: list[
            list[bytes]
        ] = []  # Snapshots, so that a long jump need not flip every change.
        self._latest_copy = b""
        self._then = bytearray(marks)
        self._changes_then = 0
        self._pack_a_part()

    def __setitem__(self, spot: Any, mark: Any) -> None:
        if flip := self[spot] ^ mark:
            self._spots.append(spot)
            self._flips.append(flip)
            bytearray.__setitem__(self, spot, mark)
            if len(self._spots) % _BETWEEN_PARTS == 0:
                self._pack_a_part()

    def _pack_a_part(self) -> None:
        part = self.changes // _BETWEEN_PARTS % _PARTS
        if part == 0:
            self._latest_copy = bytes(self)
            self._copies.append([])
        size = len(self) // _PARTS + 1
        self._copies[-1].append(
            zlib.compress(self._latest_copy[part * size : (part + 1) * size], 1)
        )

    def _copy(self, number: int) -> bytes:
        if number == len(self._copies) - 1:
            return self._latest_copy
        return b"".join(map(zlib.decompress, self._copies[number]))

    @property
    def changes(self) -> int:
        return len(self._spots)

    def after(self, changes: int) -> bytearray:
        if abs(changes - self._changes_then) > _BETWEEN_COPIES // 2:
            nearest = min(round(changes / _BETWEEN_COPIES), len(self._copies) - 1)
            self._then[:] = self._copy(nearest)
            self._changes_then = nearest * _BETWEEN_COPIES
        between = slice(*sorted((changes, self._changes_then)))
        marks = self._then
        for spot, flip in zip(self._spots[between], self._flips[between], strict=True):
            marks[spot] ^= flip
        self._changes_then = changes
        return marks


class Marker(Protocol):
    """It draws a search on a board, from the places that a student's variables hold."""

    marks: UndoableMarks
    goal: int
    ends: list[RowColumn]  # The start and the goal.

    @property
    def state(self) -> int: ...
    @property
    def is_at_goal(self) -> bool: ...
    def is_floor(self, place: RowColumn) -> bool: ...

    def enter(self, place: RowColumn, *, goes_on: bool) -> Visit:
        """A recursion calls on a place, and perhaps goes on from there."""

    def leave(self) -> None:
        """The latest call that was not refused returns."""

    def visit(self, place: RowColumn) -> Visit:
        """A loop comes to a place."""

    def begin_route(self) -> None: ...
    def walk(self, state: int) -> None: ...
