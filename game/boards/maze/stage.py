"""What a maze's board shows, for the parts that lead the walker and draw on it."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.boards.maze.camera import Camera
from game.boards.maze.picture import MazePicture
from game.boards.maze.pieces import LabyrinthPieces
from game.boards.puzzle_board import EditableBoard
from game.boards.walker import Walker
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import around
from game.puzzles.maze.grid import OPEN, Cell
from game.puzzles.maze.labyrinth import Labyrinth
from game.puzzles.maze.puzzle import Maze


class MazeStage(EditableBoard[Maze]):
    """The maze, the walker and the camera, and where on the screen each cell is."""

    def __init__(self, puzzle: Maze, cabinet: Cabinet) -> None:
        super().__init__(puzzle, cabinet)
        self.extent = puzzle.width, puzzle.height
        self.grid = puzzle.grid
        self.marks: bytes | bytearray = self.grid.marks
        self.walker = Walker(self.here)
        self.pieces = LabyrinthPieces(puzzle, self.sound) if isinstance(puzzle, Labyrinth) else None
        self.camera = Camera(puzzle.width, puzzle.height)
        self.picture = MazePicture(self.grid, puzzle.fog, regular=puzzle.generator == "corridors")
        self.picture.reveal(self.cell)

    @property
    def cell(self) -> Cell:
        """The walker's."""
        return self.puzzle.cell_of(self.state)

    @property
    def here(self) -> Vector2:
        """The walker's column and row."""
        return Vector2(self.grid.place(self.cell))

    @property
    def is_walker_in_view(self) -> bool:
        """A walker that has only outrun the camera counts, as it is about to be."""
        return not self.camera.is_panned or self.camera.view.collidepoint(self.centre(self.cell))

    @abstractmethod
    def thread(self) -> Sequence[Cell]:
        """Return the cells from the start to the walker, if the player has laid them."""

    def can_see_floor(self, cell: Cell) -> bool:
        return self.grid.marks[cell] == OPEN and not self.picture.hides(cell)

    def centre(self, cell: Cell) -> Vector2:
        return self.camera.on_screen(self.grid.place(cell))

    def spot_rect(self, spot: int) -> FRect:
        return around(self.centre(spot), self.camera.side)

    def _cell_at(self, place: Vector2) -> Cell | None:
        x = round(place.x)
        y = round(place.y)
        inside = 0 <= x < self.puzzle.width and 0 <= y < self.puzzle.height
        return self.grid.cell(x, y) if inside else None

    def spot_at(self, point: Vector2) -> int | None:
        return self._cell_at(self.camera.in_cells(point))

    def spot_beside(self, spot: int | None, heading: tuple[int, int]) -> int:
        spot = spot or self.cell
        return self._cell_at(Vector2(self.grid.place(spot)) + heading) or spot
