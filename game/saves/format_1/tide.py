"""Tide under the first rules: gems did not push the water back, and "<123" snapped to cell 123."""

from collections import deque
from itertools import accumulate, pairwise, takewhile
from typing import Any

from game.puzzles.maze.grid import Cell, Trail
from game.saves.format_1.game import OldGame
from game.saves.format_1.tide_maze import OldMaze

_AHEAD = 4  # sections
_STEP_TICKS = 18
_SNAP_TICKS = 6
# In cells.
_HEAD_START = 15
_FURTHEST_BEHIND = 30
_PUSHED_BACK = 22
_CLOSE = 14


class OldTide(OldGame):
    def __init__(self, seed: int, *, relaxed: bool) -> None:
        super().__init__("tide", seed, relaxed=relaxed)
        maze = self._maze = OldMaze(self.dice)
        maze.carve_to(_AHEAD)
        self._trail = Trail(maze.grid)
        self._walker = maze.source
        self._trail.walk(self._walker)
        for _step in range(_HEAD_START):
            self._walker = max(maze.beside(self._walker), key=maze.progress.__getitem__)
            self._trail.walk(self._walker)
        self._furthest = maze.progress[self._walker]
        self._level = 1.0
        self._way: deque[Cell] = deque()
        self._is_snapping = False
        self._opened: set[Cell] = set()
        self._resting = 0
        self._seconds = 0.0

    def _mouth(self, cell: Cell) -> int:
        return self._maze.wave[cell] - self._maze.depth(cell)

    def _is_shut(self, cell: Cell) -> bool:
        section = self._maze.section_at(cell)
        return cell == section.gate and section.key > 0 and cell not in self._opened

    def _can_enter(self, cell: Cell) -> bool:
        is_dry = cell in self._maze.wave and self._maze.wave[cell] > self._level
        return is_dry and not self._is_shut(cell)

    def act(self, command: str) -> bool:
        thread = self._trail.path
        offsets = self._maze.grid.offsets
        steps = [offsets[letter] for letter in takewhile(offsets.__contains__, command)]
        way = [self._walker + distance for distance in accumulate(steps)]
        is_snap = command.startswith("<")
        if is_snap and command[1:].isdecimal() and int(command[1:]) in thread:
            way = list(reversed(thread[thread.index(int(command[1:])) : -1]))
        if command != "." and not (way and self._can_enter(way[0])):
            return False
        self._way = deque(way)
        self._is_snapping = is_snap
        return True

    def tick(self) -> None:
        maze = self._maze
        self._seconds += self.seconds_per_tick
        self._level = max(
            self._level + (2.0 + self._seconds / 42) * self.seconds_per_tick,
            maze.progress[self._walker] - _FURTHEST_BEHIND,
        )
        self._resting -= 1
        if self._way and self._resting <= 0:
            if self._can_enter(cell := self._way.popleft()):
                self._step_onto(cell)
            else:
                self._way.clear()
        section = maze.section_at(self._walker)
        if self._is_shut(section.gate) and self._level >= self._mouth(section.key):
            self._opened.add(section.gate)
        if self._level >= maze.wave[self._walker]:
            self.lives -= 1
            self.chain = 1
            self._way.clear()
            self._level = maze.progress[self._walker] - _PUSHED_BACK

    def _step_onto(self, cell: Cell) -> None:
        maze = self._maze
        section = maze.section_at(cell)
        self._walker = cell
        self._resting = _SNAP_TICKS if self._is_snapping else _STEP_TICKS
        self._trail.walk(cell)
        if maze.progress[cell] > self._furthest:
            self._furthest = maze.progress[cell]
            self.score += 1
        if section.number > self.stage:
            self.stage = section.number
            maze.carve_to(section.number + _AHEAD)
            self.earn(10 * section.number)
        if cell == section.key:
            self._opened.add(section.gate)
        if cell in maze.gems:
            maze.gems.remove(cell)
            if maze.depth(cell) and self._mouth(cell) - self._level <= _CLOSE:
                self.chain += 1
            self.earn(10 * maze.depth(cell))

    def second_rules_state(self) -> dict[str, Any]:
        maze = self._maze
        letters = {offset: letter for letter, offset in maze.grid.offsets.items()}
        return {
            "rows": maze.picture(self._opened),
            "source_row": maze.grid.place(maze.source)[1],
            "thread": "".join(letters[there - here] for here, there in pairwise(self._trail.path)),
            "way": "",
            "resting_ticks": 0,
            "water": {"behind_source": max(0, -self._level), "beyond_source": max(0, self._level)},
            "furthest": self._furthest,
            "chain_seconds": 7.0,
        }
