"""The maze on screen: leading the walker, and the trail that it leaves."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine import keyboard
from game.engine.canvas import Canvas, around
from game.engine.loop import Loop
from game.engine.motion import STEP, Body
from game.engine.page import Page, Space
from game.engine.theme import GOLD, NIGHT, TEAL, WHITE
from game.engine.widgets import BUTTON_HEIGHT, Action, Look
from game.i18n import _
from game.play.game import Game, Turn
from game.play.run import Run
from game.puzzles.maze import Maze
from game.puzzles.maze.grid import OPEN, RED, WALL, Cell, Trail
from game.puzzles.solver import Move
from game.scenes import backdrops
from game.scenes.board import ANSWER, DRAG_STARTS, IDEA, THUMBNAIL, Board, draw_cross
from game.scenes.frame import Figure
from game.scenes.maze.camera import TOO_SMALL_TO_PLAY, Camera
from game.scenes.maze.extras import maze_extras
from game.scenes.maze.picture import MazePicture

if TYPE_CHECKING:
    from game.scenes.play import PlayScene

WALKER_LAG = 0.035  # seconds, as are the next two
HOLD_STARTS = 0.3  # a longer press is no click
SCROLLING_STEP = 0.07  # between steps while the maze moves under a still pointer
PULL = 0.62  # cells from the walker's middle; over a half, so that a shaky hand costs no steps
_FOG_ROWS = 500  # lifted in one step, so that loading a long game does not stall
_MOVES = {(1, 0): "E", (0, 1): "S", (-1, 0): "W", (0, -1): "N"}
_WALLS_AND_REDS = bytes(mark if mark in (WALL, RED) else OPEN for mark in range(256))
_RIM = 8


class MazeBoard(Board[Maze]):
    backdrop = staticmethod(backdrops.night)
    move_seconds = 0.16
    shows_waves = True

    def __init__(self, puzzle: Maze, loop: Loop) -> None:
        super().__init__(puzzle, loop)
        self._grid = puzzle.grid
        self.marks: bytes | bytearray = self._grid.marks
        self.walker = Body(self._grid.place(puzzle.start))
        self.camera = Camera(puzzle.width, puzzle.height)
        self.picture = MazePicture(self._grid, puzzle.fog)
        self.picture.reveal(puzzle.start)
        self._game: Game | None = None
        self._under_trail = self._grid.marks  # the walls, and a solver's dead ends
        self._trail: Trail | None = None
        self._walked: tuple[int, Turn] | None = None  # the last turn that the trail has taken in
        self._looked = 0  # how many of the game's visited cells have had their fog lifted
        self._pointer: Vector2 | None = None
        self._pressed_at: Vector2 | None = None  # until a click turns out to be a hold
        self._held_for: float | None = None

    @property
    def _here(self) -> Vector2:
        return Vector2(self._grid.place(self.state))

    @property
    def _fog_to_lift(self) -> bool:
        return bool(self.picture.foggy and self._game and self._looked < len(self._game.visited))

    @property
    def busy(self) -> bool:
        return not self.walker.rests_at(self._here) or self.camera.busy or self._fog_to_lift

    def show(self, state: Cell, pace: float) -> None:
        if state != self.state and pace:
            self.sound("step")
        self.state = state

    def show_run(self, run: Run, pace: float, *, lesson: bool = False) -> None:
        super().show_run(run, pace)
        self.marks, self._trail = run.probe.marks or self._grid.marks, None
        self.picture.foggy = False

    def show_game(self, game: Game) -> None:
        super().show_game(game)
        if game is not self._game:
            self._game, self._looked, self._under_trail = game, 0, self._grid.marks
            self.picture.forget()
            self._trail = None
        if not self._trail and game.conduct.assisted:
            self._under_trail = bytes(self.marks.translate(_WALLS_AND_REDS))
        self.picture.foggy = self.puzzle.blind and not game.won
        turns, last = self._walked or (0, None)
        if not self._trail or len(game.history) < turns or game.history[turns - 1] is not last:
            self._trail, turns = Trail(self._grid, self.puzzle.start, self._under_trail), 1
        for turn in game.history[turns:]:
            self._trail.walk(turn.state)
        self.marks, self._walked = self._trail.marks, (len(game.history), game.history[-1])
        self._lift_fog()

    def _lift_fog(self) -> None:
        rows = 0
        while self._game and self._fog_to_lift and rows < _FOG_ROWS:
            rows += self.picture.reveal(self._game.visited[self._looked])
            self._looked += 1

    def step(self) -> None:
        super().step()
        self._lift_fog()
        self.walker.begin_step()
        self.walker.chase(self._here, WALKER_LAG, near=0.01)
        self.camera.follow(self.walker.at)
        if self._held_for is not None:
            self._held_for += STEP
            if self._held_for > HOLD_STARTS + SCROLLING_STEP:
                self._held_for, self._pressed_at = HOLD_STARTS, None
                self._follow_pointer(most=1 if self.camera.busy else 4)

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        room = rect.inflate(-2 * _RIM, -2 * _RIM)
        self.camera.fit(room, canvas.scale, self._here, playing=self._trail is not None)

    def add_to(self, page: Page, rect: FRect) -> None:
        zooms = [
            Action("zoom-in", _("Zoom in"), partial(self.wheel, 1), "plus", "+"),
            Action("zoom-out", _("Zoom out"), partial(self.wheel, -1), "minus", "-"),
        ]
        page.bind(zooms)
        space = Space(rect)
        small = min(rect.w / self.puzzle.width, rect.h / self.puzzle.height) < TOO_SMALL_TO_PLAY
        side = Space(space.right(BUTTON_HEIGHT, 12)) if small else None
        super().add_to(page, space.rest)
        for action in zooms:
            if side:
                page.button(side.top(BUTTON_HEIGHT, 12), action)

    def wheel(self, notches: float) -> None:
        self.camera.zoom(notches)

    def _pulls(self, point: Vector2) -> list[tuple[Move, float]]:
        """The directions in which a point lies, and how many cells away; the further first."""
        east, south = self.camera.in_cells(point) - self._here
        pulls = ("E" if east > 0 else "W", abs(east)), ("S" if south > 0 else "N", abs(south))
        return sorted(pulls, key=lambda pull: -pull[1])

    def _follow_pointer(self, most: int) -> None:
        """The walker only ever steps towards the pointer, so it finds no way round anything."""
        for _step in range(most):
            pulls = self._pulls(self._pointer) if self._pointer is not None else []
            open_ways = set(self.puzzle.moves(self.state))
            move = next((move for move, far in pulls if far > PULL and move in open_ways), None)
            if not move or not self.try_move(move):
                return

    def _straight_walk(self, point: Vector2) -> tuple[Move, int, int]:
        """Along the row or column: the direction, the steps asked for, and the steps possible."""
        move, far = self._pulls(point)[0]
        steps, ahead = 0, self.state + self.puzzle.offsets[move]
        while (
            steps < round(far) and self._grid.marks[ahead] == OPEN and not self.picture.hides(ahead)
        ):
            steps, ahead = steps + 1, ahead + self.puzzle.offsets[move]
        return move, round(far), steps

    def hover(self, point: Vector2 | None) -> None:
        self._pointer = point

    def press(self, point: Vector2) -> None:
        self._pointer = self._pressed_at = point
        self._held_for = 0.0

    def drag(self, point: Vector2) -> None:
        self._pointer = point
        if self._pressed_at is not None and point.distance_to(self._pressed_at) > DRAG_STARTS:
            self._pressed_at = None
        if self._pressed_at is None and self._held_for is not None and not self.camera.busy:
            self._follow_pointer(most=40)

    def release(self, point: Vector2) -> None:
        if self._pressed_at is not None:
            move, asked, possible = self._straight_walk(point)
            for _step in range(possible or min(1, asked)):  # one step into a wall, to be told why
                if not self.try_move(move):
                    break
        self.cancel()

    def cancel(self) -> None:
        self._pressed_at = self._held_for = None

    def key(self, chord: str) -> bool:
        if chord in keyboard.ARROWS:
            self._pointer = None
            self.try_move(_MOVES[keyboard.ARROWS[chord]])
        return chord in keyboard.ARROWS

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        return self._centre(self.state), self._centre(self.state + self.puzzle.offsets[move])

    def _centre(self, cell: Cell) -> Vector2:
        return self.camera.on_screen(self._grid.place(cell))

    def spot_rect(self, spot: int) -> FRect:
        return around(self._centre(spot), self.camera.side)

    def _cell_at(self, place: Vector2) -> Cell | None:
        x, y = round(place.x), round(place.y)
        inside = 0 <= x < self.puzzle.width and 0 <= y < self.puzzle.height
        return self._grid.cell(x, y) if inside else None

    def spot_at(self, point: Vector2) -> int | None:
        return self._cell_at(self.camera.in_cells(point))

    def spot_beside(self, spot: int | None, heading: tuple[int, int]) -> int:
        spot = spot or self.puzzle.start
        return self._cell_at(Vector2(self._grid.place(spot)) + heading) or spot

    def figures(self) -> list[Figure]:
        return [] if self.puzzle.seed is None else [Figure(_("Seed"), str(self.puzzle.seed))]

    def extras(self, scene: PlayScene) -> list[Action]:
        return maze_extras(self.puzzle, scene)

    def draw(self, canvas: Canvas, look: Look) -> None:
        camera = self.camera
        camera.blend = canvas.blend
        self._draw_rim(canvas, WHITE if look.focused else canvas.theme.edge)
        origin = camera.on_screen((-0.5, -0.5)) * canvas.scale
        self.picture.draw(
            canvas, canvas.pixels(camera.view), origin, camera.side * canvas.scale, self.marks
        )
        canvas.clip = canvas.pixels(camera.view) if camera.is_zoomed_in else None
        size = max(camera.side, 20 if self.rect.h > THUMBNAIL else 9)  # of marks that must be seen
        self._draw_marks(canvas, size)
        self._draw_goal(canvas, size)
        walker = camera.on_screen(self.walker.drawn(canvas.blend))
        canvas.glow(walker, min(size * 5, size * 2 + 70), "#b8fff4", 0.8)
        canvas.circle(walker, size * 0.36 + 5, NIGHT)
        canvas.circle(walker, size * 0.36 + 2, TEAL)
        canvas.clip = None

    def _draw_goal(self, canvas: Canvas, size: float) -> None:
        goal, view = self._centre(self.puzzle.goal), self.camera.view
        if not view.collidepoint(goal):  # a signpost at the edge of the view points to it
            post = Vector2(around(goal, 120).clamp(view).center)
            canvas.circle(post, 52, NIGHT)
            canvas.arrow(post.move_towards(goal, 22), post.move_towards(goal, 44), 4, TEAL)
            canvas.art("star", around(post, 44), fill=TEAL, edge=NIGHT)
        elif self.state != self.puzzle.goal:
            canvas.glow(goal, min(size * 5, size + 110), TEAL)
            canvas.art(
                "star", around(goal, min(size * 1.6, size * 0.8 + 16)), fill=TEAL, edge=NIGHT
            )

    def _draw_rim(self, canvas: Canvas, colour: str) -> None:
        """Four strips, since a whole box would be painted over at once."""
        rim = self.camera.view.inflate(2 * _RIM, 2 * _RIM)
        for corner in rim.topleft, (rim.x, rim.bottom - _RIM - 1):
            canvas.box(FRect(corner, (rim.w, _RIM + 1)), colour, 4)
        for corner in rim.topleft, (rim.right - _RIM - 1, rim.y):
            canvas.box(FRect(corner, (_RIM + 1, rim.h)), colour, 4)

    def _draw_marks(self, canvas: Canvas, size: float) -> None:
        here, offsets = self._centre(self.state), self.puzzle.offsets
        if self.enabled and self._pointer is not None and self._held_for is None:
            move, _asked, steps = self._straight_walk(self._pointer)
            if steps:
                there = self._centre(self.state + offsets[move] * steps)
                canvas.dashes(here, there, size / 16 + 2, "#0d7a6e")
                canvas.circle(there, size * 0.3 + 2, "#0d7a6e", size / 16 + 2)
        if bumped := (self.refusal.move if self.refusal else self.probed):
            wall = here.lerp(self._centre(self.state + offsets.get(bumped, 0)), 0.9)
            draw_cross(canvas, wall, size * 0.35 + 6, "#ff4757")
        if hint := self.hint:
            for colour, extra in (NIGHT, 7), (GOLD, 0):
                if self.hint_shown == IDEA:
                    canvas.circle(
                        self._centre(hint.focus), size * 0.5 + 14 + extra / 2, colour, 6 + extra
                    )
                else:
                    steps = hint.times if self.hint_shown == ANSWER else 1
                    there = self._centre(self.state + offsets[hint.move] * steps)
                    there = here + (there - here).normalize() * max(44, here.distance_to(there))
                    canvas.arrow(here, there, 4 + size / 20 + extra / 2, colour)
