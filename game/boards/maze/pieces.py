"""The keys, the doors and the Minotaur on screen. Places are in cells."""

import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from pygame import Vector2

from game.boards.maze.camera import Camera
from game.boards.maze.catch import Catch
from game.clock import TICK, Timer
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import DISPLAY, GOLD, NIGHT, Type
from game.engine.motion import Body
from game.puzzles.maze.grid import Cell
from game.puzzles.maze.hunt import HuntPosition
from game.puzzles.maze.labyrinth import Labyrinth
from game.puzzles.rules import IllegalMove, Move

STRIDE = 9.0  # He walks so many cells a second, and more when he is behind.
WAITS = 0.07  # He waits so many seconds for the walker to step first.
STOMP = 0.1  # He lifts his feet by this share of a cell.
IN_HAND = 0.52  # A key that is carried takes this share of a cell.


class LabyrinthPieces:
    def __init__(self, maze: Labyrinth, sound: Callable[[str], None]) -> None:
        self._maze = maze
        self._sound = sound
        self._position = HuntPosition.of(maze.start)
        self.minotaur = Body(self._place(self._position.minotaur))
        self._way: deque[Vector2 | float] = deque()  # His steps and his pauses.
        self._pause = Timer()
        self.catch: Catch | None = None

    def _place(self, cell: Cell) -> Vector2:
        return Vector2(self._maze.grid.place(cell))

    @property
    def moving(self) -> bool:
        is_astir = self._way or self._pause or self.catch
        return bool(is_astir) or not self.minotaur.rests_at(self.minotaur.at)

    def show(self, state: int, *, at_once: bool) -> None:
        before = self._position
        now = HuntPosition.of(state)
        steps = self._maze.charge(now._replace(minotaur=before.minotaur))
        self._position = now
        self.catch = None  # The player need not wait for its end.
        if not at_once and now.taken > before.taken:
            self._sound("key")
        if not at_once and now.opened > before.opened:
            self._sound("door")
        if at_once or [before.minotaur, *steps][-1] != now.minotaur:  # This happens after an undo.
            self._way.clear()
            self.minotaur.jump(self._place(now.minotaur))
        elif steps:
            self._way += [WAITS, *map(self._place, steps)]

    def steps_after(self, move: Move) -> list[Cell]:
        """Return where he would go."""
        with suppress(IllegalMove):
            return self._maze.charge(self._maze.stepped(self._position.state, move))
        return []

    def charge(self, move: Move, *, is_calm: bool) -> None:
        """Show how he catches the walker, if that is why a move was refused."""
        self.catch = None
        with suppress(IllegalMove):
            stepped = self._maze.stepped(self._position.state, move)
            his_way = [self._position.minotaur, *self._maze.charge(stepped)]
            if his_way[-1] == stepped.walker:
                self._way.clear()
                self.minotaur.jump(self._place(his_way[0]))
                ways = [self._position.walker, stepped.walker], his_way
                self.catch = Catch(*([*map(self._place, way)] for way in ways), is_calm=is_calm)
                self._sound("bellow")

    def tick(self) -> None:
        self.minotaur.begin_tick()
        self._pause.tick()
        if catch := self.catch:
            was_held = catch.is_held
            if catch.clock.tick():
                self.catch = None
            elif catch.is_held and not was_held:
                self._sound("thud")
        if self._way and not self._pause:
            if isinstance(goal := self._way[0], float):
                self._pause.start(goal if len(self._way) < 6 else 0)
            else:
                speed = STRIDE * max(1, len(self._way) / 3)
                self.minotaur.at = self.minotaur.at.move_towards(goal, speed * TICK)
            if isinstance(goal, float) or self.minotaur.at == goal:
                self._way.popleft()

    def draw_things(self, canvas: Canvas, camera: Camera, intended: Move) -> None:
        side = camera.side
        position = self._position
        for cell, bit in self._maze.key_bits.items():
            if not position.taken & bit:
                canvas.glow(centre := camera.on_screen(self._place(cell)), side * 1.5, GOLD, 0.6)
                canvas.art("key", around(centre, side * 0.8))
        for cell, bit in self._maze.door_bits.items():
            # An open door leaves its ghost, so that the player sees where the keys went.
            centre = camera.on_screen(self._place(cell))
            canvas.art("door", around(centre, side * 0.94), 0.16 if position.opened & bit else 1.0)
        for cell in self.steps_after(intended):
            canvas.art("hoofs", around(camera.on_screen(self._place(cell)), side * 0.6))

    def draw_keys_in_hand(self, canvas: Canvas, walker: Vector2, side: float) -> None:
        if keys := self._position.keys_in_hand:
            badge = walker + Vector2(0.48, -0.46) * side
            canvas.circle(badge, side * 0.27, NIGHT)
            canvas.art("key", around(badge, side * IN_HAND))
            if keys > 1:
                number = badge + Vector2(0.28, 0.2) * side
                canvas.circle(number, side * 0.19, GOLD)
                canvas.text(str(keys), Type(round(side * 0.3), DISPLAY), number, NIGHT)

    def draw_minotaur(self, canvas: Canvas, camera: Camera) -> None:
        if self._position.minotaur:
            place = self.catch.minotaur if self.catch else self.minotaur.drawn(canvas.blend)
            side = camera.side
            centre = camera.on_screen(place)
            canvas.glow(centre, side * 2.4, "#ff3b4e", 0.6)
            canvas.art("shadow", around(centre + Vector2(0, 0.38 * side), side * 0.8, side * 0.19))
            raised = centre - Vector2(
                0, side * (0.08 + STOMP * abs(math.sin(sum(place) * math.pi)))
            )
            eyes = "#ffe14d" if self._way or self.catch else "#fff"
            canvas.art("minotaur", around(raised, side * 1.08), eyes=eyes)
