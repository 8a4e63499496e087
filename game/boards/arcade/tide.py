"""Tide on screen: the view that scrolls east, and steering by pointer or keys."""

import math
from bisect import bisect
from collections.abc import Callable, Iterable

from pygame import FRect, Vector2

from game.boards.arcade.effects import Effects
from game.boards.board import Board
from game.boards.maze import markers
from game.boards.maze.picture import MazePicture
from game.boards.maze.walker import Walker
from game.clock import TICK
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, NIGHT, RED, TEAL, WHITE, Type
from game.engine.motion import Body
from game.engine.page import Page
from game.engine.widgets import Look
from game.i18n import _, ngettext, number
from game.play.arcade.tide import (
    CLOSE,
    SNAP_TO,
    STAND,
    Caught,
    DoorBurst,
    GatePassed,
    GemTaken,
    KeyTaken,
    Stepped,
    Tide,
    TideEvent,
)
from game.play.arcade.tide_maze import ACROSS, HIGH, Section
from game.puzzles.maze.grid import HEADINGS, OPEN, SURF, TIDE, WITHOUT_RED, YELLOW, Cell

LEAST_IN_VIEW = 22  # This many cells fit across: a section, and what follows the walker into it.
LEAST_ON_A_PHONE = 15
SWIPE = 26  # A thumb beside the maze steers once it has moved so many units.
CLICK_REACHES = 10
HOLD_REACHES = 7  # Beyond so many steps, the player has to find the way.
VIEW_LAG = 0.3
DUSK = 0.8  # seconds
DARKNESS = 0.7
_SURF_WAVES = 2
_DUSK_STEPS = 4
# A gem has the first colour whose number of steps off the way it reaches.
_GEMS = (7, "#ffd45e"), (4, "#ff8fd0"), (0, "#b58cff")
_MOVES = {
    arrow: move
    for move, to in HEADINGS.items()
    for arrow, way in keyboard.ARROWS.items()
    if way == to
}


def _pulls(way: Vector2) -> list[tuple[float, str]]:
    """Return how far a way leads sideways and up or down, each with its move, the further first."""
    across = abs(way.x), "W" if way.x < 0 else "E"
    down = abs(way.y), "N" if way.y < 0 else "S"
    return sorted([across, down], reverse=True)


class TideBoard(Board):
    def __init__(self, tide: Tide, cabinet: Cabinet, effects: Effects) -> None:
        super().__init__(cabinet)
        self._tide = tide
        self._grid = tide.maze.grid
        self._effects = effects
        self.rect = FRect(0, 0, 1440, 800)
        self._side = 60.0
        self.walker = Walker(self._grid.place(tide.walker))
        self._view = Body(self._wanted_view())
        self._picture = MazePicture(self._grid, 0, regular=False)
        # The marks are kept with what they were made from.
        self._marks: tuple[object, bytearray] = None, bytearray()
        self._dusk = 0.0
        self._stage = self.rect
        self._swipe_from: Vector2 | None = None  # It trails a press that began beside the maze.
        self._swiped: list[str] = []  # The thumb points these ways, the stronger first.
        self._pointer: Vector2 | None = None
        self._is_led = False  # The walker is led while the button is held down.

    def _wanted_view(self) -> Vector2:
        """Return the column in the middle. The whole of the walker's section is always in view."""
        x = self._grid.place(self._tide.walker)[0]
        half = self.rect.w / self._side / 2
        west = x // ACROSS * ACROSS
        return Vector2(
            max(half - 1.5, min(west - 1 + half, max(x + 2, west + ACROSS + 1 - half))), 0
        )

    def on_screen(self, place: tuple[float, float] | Vector2, blend: float = 1.0) -> Vector2:
        return (
            self.rect.center
            + (Vector2(place) - (self._view.drawn(blend).x, (HIGH - 1) / 2)) * self._side
        )

    def centre(self, cell: Cell) -> Vector2:
        return self.on_screen(self._grid.place(cell))

    def _cell_at(self, point: Vector2) -> Cell:
        x, y = round((point - self.on_screen((0, 0))) / self._side)
        return self._grid.cell(max(0, int(x)), max(0, min(HIGH - 1, int(y))))

    def _steps_towards(self, point: Vector2, most: int) -> str:
        """Return the steps to the cell pointed at, or to the nearest floor if that is a wall."""
        cell = self._cell_at(point)
        near = [cell] if self._grid.marks[cell] == OPEN else self._tide.maze.beside(cell)
        for goal in sorted(near, key=lambda each: point.distance_to(self.centre(each))):
            if goal == self._tide.walker:
                return STAND
            if steps := self._tide.steps_to(goal, most):
                return steps
        pulls = _pulls((point - self.centre(self._tide.walker)) / self._side)
        return next((move for far, move in pulls if far > 0.6 and self._is_open(move)), STAND)

    def _is_open(self, move: str) -> bool:
        return self._tide.can_enter(self._tide.walker + self._grid.offsets[move])

    def hover(self, point: Vector2 | None) -> None:
        self._pointer = point if point and self.rect.collidepoint(point) else None

    def is_at(self, point: Vector2) -> bool:
        return self.rect.union(self._stage).collidepoint(point)

    def press(self, point: Vector2) -> None:
        if not self.rect.collidepoint(point):
            self._pointer = None
            self._swipe_from = point
            return
        self._pointer = point
        cell = self._cell_at(point)
        self._is_led = cell == self._tide.walker or not self.request(f"{SNAP_TO}{cell}")
        if self._is_led:
            self.request(self._steps_towards(point, CLICK_REACHES))

    def drag(self, point: Vector2) -> None:
        if self._swipe_from is None:
            self._pointer = point
        elif point.distance_to(self._swipe_from) >= SWIPE:
            self._swipe_from = point.move_towards(self._swipe_from, SWIPE)
            self._swiped = [
                move for far, move in _pulls(point - self._swipe_from) if far > SWIPE / 3
            ]

    def release(self, point: Vector2) -> None:
        self.cancel()

    def cancel(self) -> None:
        self._swipe_from = None
        self._swiped = []
        self._is_led = False

    def on_chord(self, chord: str) -> bool:
        chord = keyboard.WASD.get(chord, chord)
        hands = self.cabinet.hands
        if chord in ("Space", "Backspace"):
            self.request(f"{SNAP_TO}{self._tide.last_fork()}")
        elif chord in _MOVES:
            self._pointer = None
            hands.may_repeat = False  # Held keys steer by themselves.
            ahead = self._tide.steps_to(self._tide.way[0], 1) if len(self._tide.way) == 1 else ""
            self.request(ahead + _MOVES[chord])
        return chord in (*_MOVES, "Space", "Backspace")

    def steer(self) -> None:
        """Just before the walker is free to step, so that keys and the button are alike."""
        tide = self._tide
        if not tide.is_about_to_step or (tide.is_snapping and tide.way):
            return
        if self._is_led and self._pointer is not None:
            steps = self._steps_towards(self._pointer, HOLD_REACHES)
            if (not tide.way and steps != STAND) or (
                tide.way and len(steps) > 1 and tide.way[-1] != self._cell_at(self._pointer)
            ):
                self.request(steps)
        elif not tide.way:
            held = (
                _MOVES.get(keyboard.WASD.get(each, each))
                for each in reversed(self.cabinet.hands.held.values())
            )
            if move := next(
                (move for move in (*self._swiped, *held) if move and self._is_open(move)), None
            ):
                self.request(move)

    def react(self, event: TideEvent) -> None:
        effects = self._effects
        place = self.centre(event.cell)
        match event:
            case Stepped(cell, ticks):
                speed = 1.05 / (ticks * TICK)
                self.walker.go_to(self._grid.place(cell), cell_by_cell=True, speed=speed)
                self.sound("step", 0.6)
            case GemTaken(points=points, was_close=was_close):
                if was_close:
                    effects.pop(_("Close call!") + f"  +{number(points)}", place, 52, GOLD)
                    effects.strike(6, pause=0.05)
                else:
                    effects.pop(f"+{number(points)}", place, 40, WHITE)
                effects.chime(self._tide.chain)
                self._burst(place, GOLD, 12)
            case GatePassed(points=points):
                above = place - Vector2(0, self._side)
                effects.pop(_("Further") + f"  +{number(points)}", above, 28, TEAL)
            case Caught():
                effects.strike(22, pause=0.8)
                effects.pop(_("Caught!"), place, 64, RED)
                self.sound("splash")
                self._burst(place, "#ff7468", 36)
            case KeyTaken():
                self.sound("key")
            case DoorBurst():
                self.sound("door")

    def _burst(self, place: Vector2, colour: str, count: int) -> None:
        if not self.cabinet.reduced_motion:
            self.sparks.burst(
                place,
                count,
                (colour, WHITE),
                speed=24 * count + 200,
                angles=(0, 360),
                life=0.6,
                size=7,
            )

    def tick(self) -> None:
        super().tick()
        self.walker.tick()
        self._view.begin_tick()
        self._view.chase(self._wanted_view(), VIEW_LAG, near=0.01)
        change = TICK / DUSK * (1 if self._section(0).is_dark else -1)
        self._dusk = max(0.0, min(1.0, self._dusk + change))

    def _section(self, further: int) -> Section:
        maze = self._tide.maze
        return maze.sections[
            max(0, min(len(maze.sections) - 1, maze.section_of(self._tide.walker) + further))
        ]

    def _in_view(self) -> range:
        """Return the sections, counted from the walker's."""
        own = self._tide.maze.section_of(self._tide.walker)
        reach = self.rect.w / self._side / 2 + 2
        first, last = (int((self._view.at.x + side * reach) // ACROSS) for side in (-1, 1))
        return range(first - own, last - own + 1)

    def add_to(self, page: Page, rect: FRect) -> None:
        width = rect.w + 28 if page.canvas.is_short else page.rect.w
        across = LEAST_ON_A_PHONE if page.canvas.is_compact else LEAST_IN_VIEW
        side = min(rect.h / (HIGH + 2), width / across)
        scale = page.canvas.scale
        self._side = max(1, int(side * scale)) / scale
        self.rect = around(rect.center, width, self._side * (HIGH + 2))
        self._stage = rect
        if page.canvas.is_narrow:  # The room below the maze is for a thumb.
            self.rect.top = rect.top + min(60, (rect.h - self.rect.h) / 2)
        page.add(self)

    def _flooded(self, sections: Iterable[Section]) -> bytearray:
        tide = self._tide
        depth = self._tide.maze.depth
        key = (
            self._in_view(),
            tide.walker,
            int(tide.level),
            len(tide.maze.sections),
            len(tide.trail.path),
            tide.lives,
        )
        if key != self._marks[0]:
            marks = tide.trail.marks.translate(WITHOUT_RED)
            for section in sections:  # Its cells are in the order that the tide reaches them.
                for cell in section.cells[
                    : bisect(section.cells, tide.level, key=depth.__getitem__)
                ]:
                    marks[cell] = SURF if tide.level - depth[cell] < _SURF_WAVES else TIDE
            self._marks = key, marks
        return self._marks[1]

    def _dusk_over(self, column: int) -> int:
        """The dark rolls in from the west."""
        across = self.rect.w / self._side + 4
        behind = self._dusk * (across + _DUSK_STEPS) - (column - self._view.at.x + across / 2)
        steps = (
            self._dusk * _DUSK_STEPS
            if self.cabinet.reduced_motion
            else max(0, min(behind, _DUSK_STEPS))
        )
        darkest = 255 * DARKNESS
        if self.cabinet.theme.high_contrast:
            darkest /= 2
        return round(darkest * round(steps) / _DUSK_STEPS)

    def draw(self, canvas: Canvas, look: Look) -> None:
        tide = self._tide
        side = self._side
        view = canvas.pixels(self.rect)
        sections = {
            section.gate: section for section in map(self._section, self._in_view())
        }.values()
        marks = self._flooded(sections)
        self._picture.dusk = self._dusk_over if self._dusk else None

        def at(cell: Cell) -> Vector2:
            return self.on_screen(self._grid.place(cell), canvas.blend)

        self._picture.draw(
            canvas,
            view,
            self.on_screen((-0.5, -0.5), canvas.blend) * canvas.scale,
            side * canvas.scale,
            marks,
        )
        canvas.clip = view
        walker = self.on_screen(self.walker.body.drawn(canvas.blend), canvas.blend)
        markers.lantern(
            canvas, walker, side, side * (9 if self._dusk else 5), foggy=bool(self._dusk)
        )
        for section in sections:
            self._draw_treasures(canvas, section, at)
        if (
            self._pointer is not None
            and not self._is_led
            and (cell := self._cell_at(self._pointer)) != tide.walker
        ):
            if marks[cell] & YELLOW or tide.steps_to(cell, CLICK_REACHES):
                markers.destination(canvas, at(cell), side)
            else:
                canvas.cross(at(cell), side / 4, canvas.theme.faint)
        if (fork := tide.last_fork()) != tide.walker:
            canvas.circle(at(fork), side * 0.33, GOLD)
            canvas.icon("undo", at(fork), side * 0.44, NIGHT)
        self.walker.draw(
            canvas, walker, side * 1.1, hop=0, reduced_motion=self.cabinet.reduced_motion
        )
        self.sparks.draw(canvas)
        if tide.begun:
            self._draw_gauge(canvas)
        canvas.clip = None

    def _draw_gauge(self, canvas: Canvas) -> None:
        """Show how near the tide is, as it may be out of view. The gauge lies on the north wall."""
        lead = max(0, math.ceil(self._tide.lead))
        gauge = around((self.rect.x + 190, self.rect.y + self._side / 2), 340, min(44, self._side))
        canvas.box(gauge, NIGHT, 12, RED if lead <= CLOSE else canvas.theme.edge)
        words = ngettext("Tide: {n} step behind", "Tide: {n} steps behind", lead)
        canvas.text(words, Type(24, "Semibold"), gauge.center, RED if lead <= CLOSE else WHITE)

    def _draw_treasures(
        self, canvas: Canvas, section: Section, at: Callable[[Cell], Vector2]
    ) -> None:
        tide = self._tide
        side = self._side
        if tide.is_shut(section.gate):
            canvas.art("door", around(at(section.gate), side * 0.94))
            canvas.glow(at(section.key), side * 2.2, GOLD)
            canvas.art("key", around(at(section.key), side * 0.9))
        elif section.is_dark:
            canvas.glow(at(section.gate), side * 2.6, TEAL)
        for cell in filter(tide.maze.gems.__contains__, section.cells):
            off = tide.maze.gems[cell]
            place = at(cell)
            if off and tide.can_enter(cell) and self.rect.inflate(side, 0).collidepoint(place):
                size, colour = next(
                    (0.55 + least / 28, colour) for least, colour in _GEMS if off >= least
                )
                canvas.glow(place, side * 1.6, colour, 0.7)
                if tide.maze.mouth(cell) - tide.level <= CLOSE:  # It would build the chain.
                    canvas.circle(place, side * 0.52, WHITE, 4)
                canvas.art("gem", around(place, side * size), colour=colour)
