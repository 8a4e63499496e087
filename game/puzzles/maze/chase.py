"""Searching a maze with keys, doors or the Minotaur, which may have a million positions.

This follows the rules of `hunt.py`, with no objects and no exceptions. A state's low bits are the
walker's cell, and the rest of it is its *setting*: the Minotaur, the keys and the doors.
"""

from array import array
from collections.abc import Iterator, Mapping, Sequence

from game.puzzles.maze.grid import OPEN, Cell
from game.puzzles.maze.hunt import CELL_BITS, CELLS, HuntPosition, HuntRules
from game.puzzles.rules import IllegalMove
from game.work import Work

_SLICE = 400  # So many positions are expanded between pauses.
_USUAL_SIZE = 150_000  # The progress bar is nearly half way after so many positions.
_DOORS_SHIFT = CELL_BITS + 4  # In a setting, the opened doors come after the Minotaur and the keys.
_UNSEEN = -2
_HOPELESS = -1
_CAUGHT = -1


class Chase:
    def __init__(self, maze: HuntRules) -> None:
        self._maze = maze
        marks = maze.grid.marks
        self._size = len(marks)
        self._moves = {maze.offsets[move]: move for move in maze.order}
        self._exits = [
            [cell + step for step in self._moves if marks[cell + step] == OPEN]
            if mark == OPEN
            else []
            for cell, mark in enumerate(marks)
        ]
        self._special = {*maze.key_bits, *maze.door_bits, maze.goal}
        # For each place of his and set of open doors, this is where he goes for each cell of the
        # walker's. It is 0 until that has been worked out.
        self._answers: dict[int, array[int]] = {}

    def after(self, state: int) -> list[int]:
        """Return the state after each legal move."""
        walker = state & CELLS
        setting = state >> CELL_BITS
        minotaur = setting & CELLS
        key = setting >> _DOORS_SHIFT << CELL_BITS | minotaur
        if (answers := self._answers.get(key)) is None:
            answers = self._answers[key] = array("h", [0]) * self._size
        things = state - walker - (minotaur << CELL_BITS)
        states = []
        for cell in self._exits[walker] if walker != self._maze.goal else ():
            if cell in self._special:
                states += self._by_the_rules(state, cell)
            elif not minotaur:
                states.append(things | cell)
            else:
                if not (answer := answers[cell]):
                    answer = answers[cell] = self._answer(cell, minotaur, setting >> _DOORS_SHIFT)
                if answer != _CAUGHT:
                    states.append(things | answer << CELL_BITS | cell)
        return states

    def _by_the_rules(self, state: int, cell: Cell) -> list[int]:
        try:
            return [self._maze.apply(state, self._moves[cell - (state & CELLS)])]
        except IllegalMove:
            return []

    def _answer(self, walker: Cell, minotaur: Cell, opened: int) -> int:
        steps = self._maze.charge(HuntPosition(walker, minotaur, 0, opened))
        end = steps[-1] if steps else minotaur
        return _CAUGHT if end == walker else end

    def distances(self) -> Work["Distances"]:
        """Go forwards to find every position and the ways into it, and then back from the goals."""
        start = self._maze.start
        unseen = array("i", [_UNSEEN]) * self._size
        last_ways = {start >> CELL_BITS: unseen[:]}
        last_ways[start >> CELL_BITS][start & CELLS] = 0
        # Each way has a number, the state that it leaves, and the way before it to the same end.
        sources = array("i", [start])
        earlier_ways = array("i", [_UNSEEN])
        reached = array("i", [start])
        for done, state in enumerate(reached):  # It grows as they are found.
            for after in self.after(state):
                if (row := last_ways.get(after >> CELL_BITS)) is None:
                    row = last_ways[after >> CELL_BITS] = unseen[:]
                if (way := row[after & CELLS]) == _UNSEEN:
                    reached.append(after)
                row[after & CELLS] = len(sources)
                sources.append(state)
                earlier_ways.append(way)
            if done % _SLICE == 0:
                yield 0.8 * done / (done + _USUAL_SIZE)
        self._answers.clear()
        moves_left = array("h", [_HOPELESS]) * len(sources)
        waiting = array("i")
        for done, state in enumerate(reached):
            if state & CELLS == self._maze.goal:
                waiting.append(way := last_ways[state >> CELL_BITS][state & CELLS])
                moves_left[way] = 0
            if done % (20 * _SLICE) == 0:
                yield 0.8
        for done, way in enumerate(waiting):
            further = moves_left[way] + 1
            while way != _UNSEEN:
                source = sources[way]
                last_way = last_ways[source >> CELL_BITS][source & CELLS]
                if moves_left[last_way] == _HOPELESS:
                    moves_left[last_way] = further
                    waiting.append(last_way)
                way = earlier_ways[way]
            if done % (2 * _SLICE) == 0:
                yield 0.8 + 0.2 * done / len(reached)
        return Distances(last_ways, moves_left, reached)


class Distances(Mapping[int, int]):
    """Each position that can be reached has its distance from the goal, or -1 for no way.

    A dictionary would take several times the memory. Here each setting has a row with a number for
    each cell, which is that of the last way into the position. The distance is filed under that.
    """

    def __init__(
        self, last_ways: dict[int, "array[int]"], moves_left: Sequence[int], states: Sequence[int]
    ) -> None:
        self._last_ways = last_ways
        self._moves_left = moves_left
        self._states = states

    def __len__(self) -> int:
        return len(self._states)

    def __iter__(self) -> Iterator[int]:
        return iter(self._states)

    def __getitem__(self, state: int) -> int:
        row = self._last_ways.get(state >> CELL_BITS, ()) if isinstance(state, int) else ()
        if not row or state & CELLS >= len(row) or row[state & CELLS] == _UNSEEN:
            raise KeyError(state)
        return self._moves_left[row[state & CELLS]]
