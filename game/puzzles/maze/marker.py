"""Marking a maze with somebody else's search: a recursion leaves a thread, and a queue a flood."""

from game.puzzles.marks import RowColumn, UndoableMarks
from game.puzzles.maze.grid import FRONT, OPEN, RED, WALL, WAVE, Cell, Trail
from game.puzzles.maze.rules import MazeRules
from game.puzzles.trace import NOWHERE, Visit


class MazeMarker:
    def __init__(self, maze: MazeRules) -> None:
        self._maze = maze
        self._grid = maze.grid
        self._start = maze.cell_of(maze.start)
        self.marks = UndoableMarks(maze.grid.marks)
        self._trail = Trail(maze.grid, self.marks)
        self.goal = maze.goal
        self._front: Cell | None = None
        places = (maze.grid.place(cell) for cell in (self._start, maze.goal))
        self.ends = [(row, column) for column, row in places]

    @property
    def state(self) -> int:
        """The walker stands at the end of the thread. Keys and the Minotaur stay as they began."""
        path = self._trail.path
        return self._maze.start - self._start + (path[-1] if path else self._start)

    @property
    def is_at_goal(self) -> bool:
        return self._maze.goal in self._trail.path[-1:]

    def _cell(self, place: RowColumn) -> Cell | None:
        """The outer wall has cells too."""
        row, column = place
        is_near = -1 <= row <= self._grid.height and -1 <= column <= self._grid.width
        return self._grid.cell(column, row) if is_near else None

    def is_floor(self, place: RowColumn) -> bool:
        cell = self._cell(place)
        return cell is not None and self._grid.marks[cell] != WALL

    def enter(self, place: RowColumn, *, goes_on: bool) -> Visit:
        cell = self._cell(place)
        if cell is None:
            return Visit(is_refused=True)
        mark = self.marks[cell]
        may_come_again = goes_on or cell == self._maze.goal
        if mark == OPEN or (mark & RED and may_come_again):
            self._trail.extend(cell)
            return Visit((cell,))
        return Visit((cell,), is_refused=True)

    def leave(self) -> None:
        self._trail.give_up()

    def visit(self, place: RowColumn) -> Visit:
        cell = self._cell(place)
        if cell is None:
            return NOWHERE
        if self.is_floor(place):
            self._calm_front()
            self.marks[cell] = FRONT
            self._front = cell
        return Visit((cell,))

    def _calm_front(self) -> None:
        if self._front is not None:
            self.marks[self._front] = WAVE

    def begin_route(self) -> None:
        self._calm_front()
        while self._trail.path:
            self._trail.give_up(OPEN)
        self._trail.extend(self._start)

    def walk(self, state: int) -> None:
        self._trail.walk(self._maze.cell_of(state))
