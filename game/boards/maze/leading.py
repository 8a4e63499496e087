"""Leading the walker: from clicks, drags and keys to steps."""

import math
from collections.abc import Callable
from itertools import pairwise

from pygame import Vector2

from game.boards.board import ABOVE_A_FINGER
from game.boards.maze import markers
from game.boards.maze.stage import MazeStage
from game.boards.requests import Retract
from game.clock import Timer
from game.engine import keyboard
from game.engine.scene import SLOP
from game.puzzles.maze.grid import HEADINGS, OPEN, YELLOW, Cell, Grid
from game.puzzles.rules import Move

HOLD_STARTS = 0.3  # A press that lasts more seconds than this is no click.
# So many seconds pass between steps while the maze moves under a still pointer.
SCROLLING_STEP = 0.07
# The pointer pulls from this many cells away. It is over a half, so a shaky hand costs no steps.
PULL = 0.62
SHAKY_BELOW = 45  # In cells of more units than this, a step there and back is meant.
PANS_BEYOND = 150  # In a close-up, a finger that lands so many units from the walker pans.
_MOVES = {heading: move for move, heading in HEADINGS.items()}

_LONGEST = 4  # A loop of more steps is no slip.
_NEARBY = 6  # steps
_DETOUR = 2  # So many extra steps lead round the end of a wall.


def shortcut(grid: Grid, cells: list[Cell]) -> tuple[int, list[Move]] | None:
    """If the last of some cells lies straight on from one just before it, by two steps fewer than
    were taken: the steps to take back, and those to take instead.
    """
    for taken in range(2, min(_LONGEST + 1, len(cells))):
        start = cells[-1 - taken]
        needed = taken - 2
        for move, offset in grid.offsets.items():
            on_the_way = (grid.marks[start + offset * step] for step in range(needed))
            if start + offset * needed == cells[-1] and all(mark == OPEN for mark in on_the_way):
                return taken, [move] * needed
    return None


def round_a_corner(
    grid: Grid, start: Cell, target: Cell, is_floor: Callable[[Cell], bool]
) -> Move | None:
    """Return the first step of a short way to a nearby cell, if there is one."""
    x, y = grid.place(start)
    to_x, to_y = grid.place(target)
    most = min(_NEARBY, abs(x - to_x) + abs(y - to_y) + _DETOUR)
    first_steps: dict[Cell, Move | None] = {start: None}
    for _step in range(most):
        for cell, first in list(first_steps.items()):
            for move, offset in grid.offsets.items():
                if is_floor(cell + offset):
                    first_steps.setdefault(cell + offset, first or move)
    return first_steps.get(target)


class Leading:
    def __init__(self, stage: MazeStage) -> None:
        self._stage = stage
        self._pointer: Vector2 | None = None
        self._pressed_at: Vector2 | None = None  # Kept until a click turns out to be a hold.
        self._stroke: list[Cell] = []  # The cells of this drag that may yet prove a slip.
        self._is_panning = False
        self._holding = Timer()  # Runs while the button is down.

    def tick(self) -> None:
        if self._holding.tick():
            self._holding.start(SCROLLING_STEP)
            self._pressed_at = None
            self._follow_pointer(most=1 if self._stage.camera.busy else 4)

    def only_look(self) -> None:
        self._holding.stop()

    def way_of_a_click(self) -> list[Cell]:
        """Return the cells that a click where the pointer hovers would walk, from the walker's."""
        is_hovering = self._stage.enabled and not self._holding and self._stage.is_walker_in_view
        return self._way_to(self._pointer) if is_hovering and self._pointer is not None else []

    def _pulls(self, point: Vector2) -> list[tuple[Move, float]]:
        """Return the directions in which a point lies, each with its cells, the further first."""
        east, south = self._stage.camera.in_cells(point) - self._stage.here
        pulls = ("E" if east > 0 else "W", abs(east)), ("S" if south > 0 else "N", abs(south))
        return sorted(pulls, key=lambda pull: -pull[1])

    def _follow_pointer(self, most: int) -> None:
        """The walker finds its way round one corner. Beyond that, it only steps nearer."""
        for _step in range(most):
            pulls = self._pulls(self._pointer) if self._pointer is not None else []
            open_ways = set(self._stage.puzzle.moves(self._stage.state))
            nearer = (move for move, far in pulls if far > PULL and move in open_ways)
            move = self._step_round_a_corner() or next(nearer, None)
            if not move or not self._stage.request(move):
                return
            self._steady()

    def _step_round_a_corner(self) -> Move | None:
        """With keys or the Minotaur about, each step is a choice that the player must make."""
        target = self._pointer and self._stage.spot_at(self._pointer)
        if (
            self._stage.pieces
            or not target
            or not self._pointer
            or self._pulls(self._pointer)[0][1] < 1
        ):
            return None
        return round_a_corner(self._stage.grid, self._stage.cell, target, self._stage.can_see_floor)

    def _steady(self) -> None:
        self._stroke = [*self._stroke[-8:], self._stage.cell]
        may_slip = (
            self._stage.camera.side < SHAKY_BELOW
            and self._stage.puzzle.undo_refunds
            and self._stage.enabled
            and not self._stage.pieces
        )
        if may_slip and (slip := shortcut(self._stage.grid, self._stroke)):
            self._stage.request(Retract(slip[0]))
            del self._stroke[-slip[0] :]
            for move in slip[1]:
                self._stage.request(move)
                self._stroke.append(self._stage.cell)

    def _way_to(self, point: Vector2) -> list[Cell]:
        """The cells that a click would walk: along the row or column, or back along the thread."""
        move, far = self._pulls(point)[0]
        offset = self._stage.puzzle.offsets[move]
        way = [self._stage.cell]
        # With the Minotaur about, a click is one step, as that is how far ahead it shows him.
        most = 1 if self._stage.pieces and self._stage.puzzle.cells_of("M") else far
        while len(way) <= round(min(far, most)) and self._stage.can_see_floor(way[-1] + offset):
            way.append(way[-1] + offset)
        cell = self._stage.spot_at(point)
        thread = self._stage.thread()
        if cell and cell != way[-1] and most == far and thread and self._stage.marks[cell] & YELLOW:
            return [*reversed(thread[thread.index(cell) :])]
        return way

    def _way_to_last_fork(self) -> list[Cell]:
        """Back along the thread, to where a way has not been tried."""
        way = [self._stage.cell]
        for cell in self._stage.thread()[-2::-1]:
            way.append(cell)
            if any(
                self._stage.marks[cell + offset] == OPEN
                for offset in self._stage.puzzle.offsets.values()
            ):
                break
        return way

    def _walk(self, way: list[Cell]) -> None:
        moves = {offset: move for move, offset in self._stage.puzzle.offsets.items()}
        for here, there in pairwise(way):
            if not self._stage.request(moves[there - here]):
                return

    def hover(self, point: Vector2 | None) -> None:
        self._pointer = point

    def press(self, point: Vector2) -> None:
        for cell in self._stage.cell, self._stage.puzzle.goal:
            post = markers.signpost_place(self._stage.centre(cell), self._stage.camera.view)
            if post and post.distance_to(point) < markers.SIGNPOST:
                self._stage.camera.look_at(self._stage.grid.place(cell))
                return
        self._pointer = self._pressed_at = point
        is_far = point.distance_to(self._stage.centre(self._stage.cell)) > PANS_BEYOND
        self._is_panning = (
            is_far and self._stage.camera.is_zoomed_in and self._stage.cabinet.hands.by_touch
        )
        self._stroke = [self._stage.cell]
        if self._stage.is_walker_in_view:
            by_touch = self._stage.cabinet.hands.by_touch
            self._holding.start(math.inf if by_touch else HOLD_STARTS + SCROLLING_STEP)
        else:
            self._is_panning = True  # Nobody means to lead a walker that they cannot see.

    def _pan(self, start: Vector2, point: Vector2) -> None:
        if self._pressed_at is None or point.distance_to(start) > SLOP:
            self._pressed_at = None
            self._pointer = point
            self._stage.camera.pinch(point, point - start, 1)

    def drag(self, point: Vector2) -> None:
        if self._is_panning and self._pointer is not None:
            self._pan(self._pointer, point)
            return
        self._pointer = point
        if self._pressed_at is not None and point.distance_to(self._pressed_at) > SLOP:
            self._pressed_at = None
            self._holding.start(
                SCROLLING_STEP if self._stage.cabinet.hands.by_touch else HOLD_STARTS
            )
        if self._pressed_at is None and self._holding and not self._stage.camera.busy:
            self._follow_pointer(most=40)

    def release(self, point: Vector2) -> None:
        if self._pressed_at is not None and not self._stage.is_walker_in_view:
            self._stage.camera.look_at(self._stage.here)
        elif self._pressed_at is not None:
            way = self._way_to(point)
            move, far = self._pulls(point)[0]
            self._walk(way)
            if len(way) == 1 and round(far):
                self._stage.request(move)  # Walk into the wall, to be told why not.
        self.cancel()

    def cancel(self) -> None:
        self._pressed_at = None
        self._is_panning = False
        self._holding.stop()

    def on_chord(self, chord: str) -> bool:
        chord = keyboard.WASD.get(chord, chord)
        if chord in keyboard.ARROWS:
            self._pointer = None
            self._stage.request(_MOVES[keyboard.ARROWS[chord]])
        elif chord == "Backspace":
            self._walk(self._way_to_last_fork())
        return chord in (*keyboard.ARROWS, "Backspace")

    def is_under_a_finger(self, walker: Vector2) -> bool:
        is_led = self._stage.cabinet.hands.by_touch and self._holding and self._pressed_at is None
        return bool(is_led and self._pointer and self._pointer.distance_to(walker) < ABOVE_A_FINGER)

    def intended(self) -> Move:
        """The step that the pointer is on, or that has just been refused."""
        if self._stage.refusal:
            return self._stage.refusal.move
        move, far = (
            self._pulls(self._pointer)[0]
            if self._stage.enabled and self._pointer is not None
            else ("", 0)
        )
        return (
            move
            if round(far) and self._stage.camera.view.collidepoint(self._pointer or (0, 0))
            else ""
        )
