"""What a player's game has left on the maze: the trail, and the places where the fog is gone."""

from array import array
from typing import cast

from game.boards.maze.picture import MazePicture
from game.play.game import Game, Turn
from game.puzzles.maze.grid import OPEN, RED, WALL, YELLOW, Cell, Grid, Trail
from game.puzzles.maze.puzzle import Maze

# So much at a time, so that loading a long game does not stall.
_FOG_ROWS = 4000
_TURNS = 1000
_WALLS_AND_REDS = bytes(mark if mark == WALL or mark & RED else OPEN for mark in range(256))


class Footprints:
    def __init__(
        self, game: Game, grid: Grid, picture: MazePicture, marks: bytes | bytearray
    ) -> None:
        """`marks` are what is there already. A solver's dead ends among them stay."""
        self.game = game
        self._picture = picture
        self._cell_of = cast(Maze, game.puzzle).cell_of
        self.trail = Trail(grid, marks.translate(_WALLS_AND_REDS) if game.stats.assisted else None)
        self.trail.extend(self._cell_of(game.puzzle.start))
        self._turns = game.history[:1]  # The trail has taken these in.
        # Undo needs the cells that each turn changed, their marks before it, and how many they are.
        self._cells = array("i")
        self._marks = bytearray()
        self._counts = array("i")
        self._looked = 0  # So many of the visited cells are known.
        self._to_reveal: list[Cell] = []
        picture.forget()

    @property
    def is_behind(self) -> bool:
        return self._turns[-1] is not self.game.history[-1] or len(self._turns) != len(
            self.game.history
        )

    @property
    def busy(self) -> bool:
        return self.is_behind or bool(self._to_reveal)

    def catch_up(self) -> None:
        history = self.game.history
        turns = self._turns
        for _turn in range(_TURNS):
            if len(turns) > len(history) or turns[-1] is not history[len(turns) - 1]:
                self._step_back()
            elif len(turns) < len(history):
                self._step(history[len(turns)])
            else:
                break
        self._picture.foggy = self._picture.fog > 0 and not self.game.won
        self._lift_fog()

    def _step(self, turn: Turn) -> None:
        path = self.trail.path
        marks = self.trail.marks
        cell = self._cell_of(turn.state)
        first = len(path) - 1
        while marks[cell] & YELLOW and path[first] != cell:
            first -= 1
        changed = [*path[first:], cell]
        self._cells.extend(changed)
        self._marks.extend(marks[each] for each in changed)
        self._counts.append(len(changed))
        self._turns.append(turn)
        self.trail.walk_and_reel_in(cell)

    def _step_back(self) -> None:
        count = self._counts.pop()
        path = self.trail.path
        changed = self._cells[-count:]
        marks = self._marks[-count:]
        del self._cells[-count:], self._marks[-count:], self._turns[-1]
        if changed[0] != changed[-1]:  # The thread had grown.
            path.pop()
        path[-1:] = changed[:-1]
        for cell, mark in zip(changed, marks, strict=True):
            self.trail.marks[cell] = mark

    def _lift_fog(self) -> None:
        """The latest places first, as those are the ones in view."""
        visited = self.game.visited
        rows = 0
        if not self._picture.foggy:
            self._to_reveal.clear()
            self._looked = 0
            return
        self._to_reveal += [turn.state for turn in visited[self._looked :]]
        self._looked = len(visited)
        while self._to_reveal and rows < _FOG_ROWS:
            rows += self._picture.reveal(self._to_reveal.pop())
