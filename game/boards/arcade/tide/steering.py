"""Steering Tide's walker. A pointer names a room to go to, and a key the way to the next room."""

from collections import deque
from collections.abc import Callable

from pygame import Vector2

from game.boards.arcade.tide.camera import TideCamera
from game.engine import keyboard
from game.engine.hands import Hands
from game.engine.scene import SLOP
from game.play.arcade.tide.game import STAND, Tide
from game.play.arcade.tide.maze import ACROSS, HIGH
from game.puzzles.maze.grid import HEADINGS, Cell

# A click takes at most so many steps off the thread, and a drag finds no longer way.
CLICK_REACHES = 12
DRAG_REACHES = 8
_BACK_KEYS = "Space", "Backspace"


class Steering:
    def __init__(
        self, tide: Tide, view: TideCamera, hands: Hands, command: Callable[[str], bool]
    ) -> None:
        self._tide = tide
        self._view = view
        self._hands = hands
        self._command = command
        # A held pointer leads to this room. Only its own movement changes that, never scrolling.
        self.target: Cell | None = None
        self._aimed_at = Vector2()
        self._turns: deque[str] = deque(maxlen=2)  # These keys came before the walker was ready.

    def room_at(self, point: Vector2) -> Cell:
        maze = self._tide.maze
        x, y = 2 * round(self._view.in_maze(point) / 2)
        column = max(0, min(ACROSS * len(maze.sections) - 2, int(x)))
        return maze.grid.cell(column, max(0, min(HIGH - 1, int(y))))

    def _is_open(self, move: str) -> bool:
        return self._tide.can_enter(self._tide.walker + self._tide.maze.grid.offsets[move])

    def _to_next_room(self, move: str) -> str:
        return move * 2 if self._tide.maze.is_room(self._tide.walker) else move

    def _lead(self, goal: Cell, most: int) -> None:
        """Go to a room. If it is too far round, go straight towards it as far as walls allow."""
        tide = self._tide
        if steps := tide.steps_to(goal, most):
            self._command(steps)
        elif goal == tide.walker and tide.way:
            self._command(STAND)
        elif not tide.way:
            pull = Vector2(tide.maze.grid.place(goal)) - tide.maze.grid.place(tide.walker)
            nearer = [move for move, way in HEADINGS.items() if pull.dot(way) > 0]
            nearer.sort(key=lambda move: -pull.dot(HEADINGS[move]))
            if move := next(filter(self._is_open, nearer), None):
                self._command(self._to_next_room(move))

    def press(self, point: Vector2) -> None:
        self._turns.clear()
        self._aimed_at = point
        self.target = self.room_at(point)
        if steps := self._tide.steps_towards(self.target, CLICK_REACHES):
            self._command(steps)
        else:
            self._lead(self.target, CLICK_REACHES)

    def drag(self, point: Vector2) -> None:
        if self.target is not None and point.distance_to(self._aimed_at) > SLOP:
            self._aimed_at = point
            if (room := self.room_at(point)) != self.target:
                self.target = room
                self._lead(room, DRAG_REACHES)

    def let_go(self) -> None:
        self.target = None

    def _move_of(self, chord: str) -> str:
        arrow = Vector2(keyboard.ARROWS.get(keyboard.WASD.get(chord, chord), (0, 0)))
        return next((move for move, way in HEADINGS.items() if self._view.turned(way) == arrow), "")

    def on_chord(self, chord: str) -> bool:
        if chord in _BACK_KEYS:
            self._turns.clear()
            self._command(self._tide.way_back_to_a_fork())
        elif move := self._move_of(chord):
            self._turns.append(move)
            self.steer()
        else:
            return False
        self._hands.may_repeat = False  # Held keys steer by themselves.
        return True

    def steer(self) -> None:
        """Choose just before the walker is free to step, so that the latest wish counts."""
        tide = self._tide
        if not tide.is_about_to_step or (tide.way and not tide.maze.is_room(tide.walker)):
            return
        while self._turns:
            if self._is_open(move := self._turns.popleft()):
                self._command(self._to_next_room(move))
                return
        if tide.way:
            return
        held = filter(None, map(self._move_of, reversed(self._hands.held.values())))
        if move := next(filter(self._is_open, held), ""):
            self._command(self._to_next_room(move))
        elif self.target is not None and self.target != tide.walker:
            self._lead(self.target, DRAG_REACHES)
