"""Tide on screen: the walker, the thread and the treasures, and a sight for each event."""

import math
from collections.abc import Hashable
from functools import cache, partial
from itertools import pairwise

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.arcade.effects import Effects
from game.boards.arcade.tide.camera import TideCamera
from game.boards.arcade.tide.picture import TidePicture
from game.boards.arcade.tide.steering import Steering
from game.boards.board import Board
from game.boards.maze import markers
from game.boards.walker import Walker
from game.clock import TICK
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, HEART, NIGHT, RED, TEAL, WHITE
from game.engine.widgets import Highlight
from game.i18n import N_, _, number
from game.play.arcade.looks import Look
from game.play.arcade.tide import events
from game.play.arcade.tide.game import DEEP, Phase, Tide
from game.play.arcade.tide.maze import Section
from game.play.arcade.tide.stretches import Stretch
from game.puzzles.maze.grid import OPEN, Cell

WATER = "#7fdcff"
_THREAD = 26  # So many of its last steps show.
# A gem has the size and the colour of the first depth that it reaches.
_GEMS = (DEEP, 0.92, "#ff7ab8"), (8, 0.76, "#b58cff"), (0, 0.58, "#ffd45e")
_GLOW = 2.2  # A gem's glow is so many times its size.


class TideBoard(Board):
    keys_help = (("← ↑ → ↓ W A S D", N_("Walk")), ("Space", N_("Run back to a fork")))

    def __init__(self, tide: Tide, cabinet: Cabinet, effects: Effects, look: Look) -> None:
        super().__init__(cabinet)
        self._tide = tide
        self._grid = tide.maze.grid
        self._effects = effects
        self._thread_colour = look.thread
        self.walker = Walker(self._grid.place(tide.walker), look.cloak)
        self.view = TideCamera(self.walker.body.at.x)
        self.picture = TidePicture(tide.maze, self.view)
        self.steering = Steering(tide, self.view, cabinet.hands, lambda steps: self.request(steps))
        self._hovered: Vector2 | None = None
        self._seconds = 0.0  # The water moves by this clock.

    def centre(self, cell: Cell) -> Vector2:
        return self.view.on_screen(self._grid.place(cell))

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self.view.fit(canvas, rect)

    def hover(self, point: Vector2 | None) -> None:
        self._hovered = point

    def press(self, point: Vector2) -> None:
        self._hovered = None
        self.steering.press(point)

    def drag(self, point: Vector2) -> None:
        self.steering.drag(point)

    def release(self, point: Vector2) -> None:
        self.cancel()

    def cancel(self) -> None:
        self.steering.let_go()

    def on_chord(self, chord: str) -> bool:
        self._hovered = None
        return self.steering.on_chord(chord)

    def react(self, event: events.TideEvent) -> None:
        effects = self._effects
        place = self.centre(self._tide.walker)
        above = place - Vector2(0, self.view.side)
        match event:
            case events.Stepped(cell, ticks):
                speed = 1.05 / (ticks * TICK)
                self.walker.go_to(self._grid.place(cell), cell_by_cell=True, speed=speed)
                self.sound("step", 0.6)
            case events.GemTaken(points=points):
                beyond = self.view.turned(self.walker.heading) * self.view.side * 1.3
                effects.pop(f"+{number(points)}", place + beyond, 44, WHITE)
                effects.chime(self._tide.chain - 1)
                self.sound("ebb")
                self._burst(place, GOLD, 12)
            case events.HeartTaken():
                self.sound("medal")
                self._burst(place, HEART, 24)
            case events.ChainWornOut():
                self.sound("cool")
            case events.CutOff():
                effects.pop(_("Cut off!"), above, 60, RED)
                self.sound("alarm")
            case events.Caught():
                effects.strike(16)
                self.sound("splash")
                self._burst(place, WATER, 36)
            case events.Revived(cell):
                self.walker.go_to(self._grid.place(cell), cell_by_cell=False)
                self.sound("ebb")
            case events.KeyTaken():
                self.sound("key")
            case events.DoorBurst():
                self.sound("door")

    def _burst(self, place: Vector2, colour: str, count: int) -> None:
        if not self.cabinet.reduced_motion:
            spray = {"speed": 24 * count + 200, "life": 0.6, "size": 7}
            self.sparks.burst(place, count, (colour, WHITE), angles=(0, 360), **spray)

    def tick(self) -> None:
        super().tick()
        self.walker.tick()
        self.view.follow(self.walker.body.at.x)
        if not self.cabinet.reduced_motion:
            self._seconds += TICK

    @property
    def is_at_a_dead_end(self) -> bool:
        tide = self._tide
        # After a lost life, the way on may have been walked before, and is still no dead end.
        is_off_the_way = tide.maze.depth(tide.walker) > 0
        marks = (tide.trail.marks[each] for each in tide.maze.beside(tide.walker))
        return is_off_the_way and OPEN not in marks

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        view = self.view
        view.move_to(canvas.blend)
        walker = view.on_screen(self.walker.body.drawn(canvas.blend))
        canvas.clip = canvas.pixels(view.rect)
        self.picture.draw(canvas, self._tide.state.water.level, self._seconds)
        canvas.glow(walker, view.side * 5, GOLD, 0.55)
        tide = self._tide
        # The thread and the treasures change only with a step of the walker or of the water.
        moment = self, view.origin, view.side, tide.walker, math.floor(tide.state.water.level)
        self._draw_thread(canvas, walker, moment)
        self.picture.draw_dark(canvas, walker, self._seconds)
        self.picture.draw_glow(canvas, tide.intensity)
        for section in self.picture.sections:
            key = moment, section.number, len(tide.maze.gems), tide.is_shut(section.gate)
            canvas.still(key, self._draw_treasures, canvas, section)
        if self._tide.state.phase is Phase.RUNNING:
            self._draw_targets(canvas)
        else:
            self._draw_mistake(canvas)
        self._draw_walker(canvas, walker)
        canvas.clip = None

    def _draw_walker(self, canvas: Canvas, place: Vector2) -> None:
        size = self.view.side * 1.25
        heading = self.walker.heading
        east, south = self.view.turned(heading)
        self.walker.heading = int(east), int(south)
        self.walker.draw(canvas, place, size, hop=0, reduced_motion=self.cabinet.reduced_motion)
        self.walker.heading = heading
        if self._tide.state.phase is Phase.UNDER_WATER:
            canvas.circle(place, size * 0.62, "#2498d6aa")
            canvas.circle(place, size * 0.62, WHITE, 3)

    def _draw_line(self, canvas: Canvas, cells: list[Cell], colour: str) -> None:
        self._draw_through(canvas, [self.centre(cell) for cell in cells], colour)

    def _draw_through(self, canvas: Canvas, points: list[Vector2], colour: str) -> None:
        thick = max(4, self.view.side / 9)
        bars = [FRect(here, there - here) for here, there in pairwise(points)]
        for bar in bars:
            bar.normalize()
            bar.inflate_ip(thick, thick)
        if bars:
            canvas.bars(bars[0].unionall(bars).inflate(4, 4), colour, bars)

    def _draw_thread(self, canvas: Canvas, walker: Vector2, moment: Hashable) -> None:
        tide = self._tide
        level = tide.state.water.level
        wave = tide.maze.wave
        cells = [cell for cell in tide.trail.path[-_THREAD:-1] if wave.get(cell, level) > level]
        body = self.walker.body.drawn(canvas.blend)
        if cells and not self._is_in_line(cells[-1], body):  # The walker is turning a corner.
            cells = [*cells, tide.walker] if self._is_in_line(tide.walker, body) else cells[:-1]
        canvas.still((moment, *cells), self._draw_laid_thread, canvas, cells)
        if cells and self._is_in_line(cells[-1], body):
            self._draw_through(canvas, [self.centre(cells[-1]), walker], self._thread_colour)

    def _draw_laid_thread(self, canvas: Canvas, cells: list[Cell]) -> None:
        corners = [
            cell
            for before, cell, after in zip([0, *cells], cells, [*cells[1:], 0], strict=False)
            if cell - before != after - cell
        ]
        self._draw_line(canvas, corners, self._thread_colour)

    def _is_in_line(self, cell: Cell, place: Vector2) -> bool:
        return min(map(abs, place - self._grid.place(cell))) < 0.02

    def _draw_mistake(self, canvas: Canvas) -> None:
        """Show where the water closed the way, and how far from there the walker was."""
        maze = self._tide.maze
        cells = [self._tide.walker]
        mouth = maze.mouth(cells[0])
        while cells[-1] != mouth:
            cells.append(min(maze.beside(cells[-1]), key=maze.wave.__getitem__))
        self._draw_line(canvas, cells, RED)
        canvas.circle(self.centre(mouth), self.view.side * 0.5, NIGHT)
        canvas.cross(self.centre(mouth), self.view.side * 0.42, RED)

    def _draw_targets(self, canvas: Canvas) -> None:
        tide = self._tide
        side = self.view.side
        if self.is_at_a_dead_end and (steps := tide.way_back_to_a_fork()):
            fork = self.centre(tide.walker + sum(self._grid.offsets[step] for step in steps))
            canvas.circle(fork, side * 0.36, self._thread_colour)
            canvas.icon("undo", fork, side * 0.48, NIGHT)
        target = self.steering.target
        if target is None and self._hovered is not None:
            target = self.steering.room_at(self._hovered)
        if len(tide.way) > 2:
            markers.destination(canvas, self.centre(tide.way[-1]), side * 1.2)
        if target is None or target == tide.walker or len(tide.way) > 2:
            return
        if tide.can_enter(target):
            markers.destination(canvas, self.centre(target), side * 1.2)
        else:
            canvas.cross(self.centre(target), side / 3, canvas.theme.faint)

    def _draw_treasures(self, canvas: Canvas, section: Section) -> None:
        tide = self._tide
        maze = tide.maze
        side = self.view.side
        if tide.is_shut(section.gate):
            canvas.art("door", around(self.centre(section.gate), side * 1.3))
            canvas.glow(self.centre(section.key), side * 2.4, GOLD)
            canvas.art("key", around(self.centre(section.key), side * 1.05))
        elif section.stretch is Stretch.CAVES:
            canvas.glow(self.centre(section.gate), side * 2.4, TEAL)
        for cell in filter(maze.hearts.__contains__, section.cells):
            canvas.glow(self.centre(cell), side * 2.4, HEART)
            canvas.art("heart", around(self.centre(cell), side * 0.9), fill=HEART, edge=WHITE)
        in_view = self.view.rect.inflate(2 * side, 2 * side)
        for cell in filter(maze.gems.__contains__, section.cells):
            place = self.centre(cell)
            if not in_view.collidepoint(place):
                continue
            size, colour = _gem_at(maze.depth(cell))
            if maze.cut_off_by[cell] > tide.state.water.level:
                shining = partial(_draw_shining_gem, side * size, colour)
                canvas.place(canvas.painted(("gem", colour), side * size * _GLOW, shining), place)
            else:
                canvas.art("gem", around(place, side * size), 0.4, colour=colour)


@cache
def _gem_at(depth: int) -> tuple[float, str]:
    return next((size, colour) for least, size, colour in _GEMS if depth >= least)


def _draw_shining_gem(size: float, colour: str, canvas: Canvas, centre: Point) -> None:
    canvas.glow(centre, size * _GLOW, colour)
    canvas.art("gem", around(centre, size), colour=colour)
