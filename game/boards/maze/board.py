"""The maze on screen: leading the walker."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Rect, Vector2

from game.boards.board import ABOVE_A_FINGER, CELEBRATION, THUMBNAIL
from game.boards.landscapes import Landscape
from game.boards.maze import markers, rulers, tiles
from game.boards.maze.camera import (
    TOO_SMALL_FOR_A_FINGER,
    TOO_SMALL_TO_PLAY,
    TOO_SMALL_TO_WATCH,
    WORTH_ZOOMING,
    Camera,
)
from game.boards.maze.extras import flood_action, seed_actions
from game.boards.maze.footprints import Footprints
from game.boards.maze.picture import MazePicture
from game.boards.maze.pieces import LabyrinthPieces
from game.boards.maze.proof import prove
from game.boards.maze.steadying import round_a_corner, shortcut
from game.boards.maze.walker import Walker
from game.boards.puzzle_board import ANSWER, IDEA, EditableBoard
from game.boards.requests import Retract
from game.clock import Timer
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD
from game.engine.page import Page, Space, columns, rows
from game.engine.scene import SLOP
from game.engine.widgets import BUTTON_HEIGHT, Action, Look
from game.i18n import N_, _
from game.play.game import Game
from game.play.solving import Solving
from game.puzzles.maze.grid import HEADINGS, OPEN, WITHOUT_RED, YELLOW, Cell
from game.puzzles.maze.hunt import Position
from game.puzzles.maze.labyrinth import Labyrinth
from game.puzzles.maze.puzzle import Maze
from game.puzzles.rules import Move
from game.ui.bars import Figure, count

HOLD_STARTS = 0.3  # A press that lasts more seconds than this is no click.
# So many seconds pass between steps while the maze moves under a still pointer.
SCROLLING_STEP = 0.07
# The pointer pulls from this many cells away. It is over a half, so a shaky hand costs no steps.
PULL = 0.62
SHAKY_BELOW = 45  # In cells of more units than this, a step there and back is meant.
LEAST_WALKER = 38
PANS_BEYOND = 150  # In a close-up, a finger that lands so many units from the walker pans.
LARGEST_LIGHT = 760  # units
SEEN_FROM_AFAR = 2000  # After so many moves, a solver's trail shows even in the largest maze.
_MOVES = {heading: move for move, heading in HEADINGS.items()}


class MazeBoard(EditableBoard[Maze]):
    move_seconds = 0.16
    shows_waves = True
    keys_help = (("← ↑ → ↓ W A S D", N_("Walk")), ("Backspace", N_("Run back to a fork")))

    def __init__(self, puzzle: Maze, cabinet: Cabinet) -> None:
        super().__init__(puzzle, cabinet)
        self.extent = puzzle.width, puzzle.height
        self._grid = puzzle.grid
        self.marks: bytes | bytearray = self._grid.marks
        self.walker = Walker(self._here)
        self.pieces = LabyrinthPieces(puzzle, self.sound) if isinstance(puzzle, Labyrinth) else None
        self.camera = Camera(puzzle.width, puzzle.height)
        self.picture = MazePicture(self._grid, puzzle.fog, regular=puzzle.generator == "corridors")
        self.picture.reveal(self._cell)
        self._footprints: Footprints | None = None  # There are none while it shows a solver.
        self._close_below = 0
        self._has_rulers = False
        self._has_been_touched = cabinet.hands.by_touch  # A finger opened the level.
        self._pointer: Vector2 | None = None
        self._pressed_at: Vector2 | None = None  # It is kept until a click turns out to be a hold.
        self._stroke: list[Cell] = []  # This is the cells of this drag that may yet prove a slip.
        self._proof: Iterator[bool | None] | None = None
        self._is_panning = False
        self._holding = Timer()  # It runs while the button is down.

    @property
    def _cell(self) -> Cell:
        return self.puzzle.cell_of(self.state)

    @property
    def _here(self) -> Vector2:
        return Vector2(self._grid.place(self._cell))

    @property
    def moving(self) -> bool:
        return (
            self.walker.moving
            or self._proof is not None
            or bool(self.pieces and self.pieces.moving)
        )

    @property
    def busy(self) -> bool:
        return super().busy or self.camera.busy or bool(self._footprints and self._footprints.busy)

    @property
    def prize(self) -> Vector2:
        return self._centre(self._cell)

    def celebrate(self) -> None:
        super().celebrate()
        if self._cell != self.puzzle.goal:
            self.marks = bytearray(self._grid.marks)
            self._close_below = 0
            self.camera.zoom(-math.inf)
            self._proof = prove(self.puzzle, self.marks, at_once=self.cabinet.reduced_motion)

    def enable(self, enabled: bool) -> None:
        super().enable(enabled)
        self._proof = None

    def show(self, state: Cell, pace: float) -> None:
        if state != self.state:
            self.state = state
            self.walker.go_to(self._here, cell_by_cell=pace > 0 and not self.cabinet.reduced_motion)
            if self.pieces:
                self.pieces.show(state, at_once=not pace or self.cabinet.reduced_motion)
            if pace:
                self.sound("step")

    def refuse(self, move: Move, culprit: int | None) -> None:
        super().refuse(move, culprit)
        if self.pieces and not self.cabinet.reduced_motion:
            self.pieces.charge(move)

    def show_solving(self, solving: Solving, pace: float, *, lesson: bool = False) -> None:
        super().show_solving(solving, pace, lesson=lesson)
        self.marks = solving.probe.marks or self._grid.marks
        if self.pieces and not solving.solver.afterword:  # Fetching a key is no dead end.
            self.marks = self.marks.translate(WITHOUT_RED)
        self._footprints = None
        self.picture.foggy = False
        self._has_rulers = lesson
        setting_out = (
            solving.solver.has_dead_ends and not solving.finished and solving.beats < SEEN_FROM_AFAR
        )
        self._close_below = TOO_SMALL_TO_WATCH if setting_out else 0

    def show_replay(self, state: Cell, marks: bytearray | None, pace: float) -> None:
        super().show_replay(state, marks, pace)
        self.marks = marks or self._grid.marks
        self.picture.foggy = False
        self._has_rulers = True

    def show_game(self, game: Game) -> None:
        ground = self.marks if self.state == game.state else self._grid.marks
        super().show_game(game)
        self._close_below = TOO_SMALL_TO_PLAY
        self._has_rulers = False
        if not self._footprints or self._footprints.game is not game:
            self._footprints = Footprints(game, self._grid, self.picture, ground)
        self._follow(self._footprints)

    def _follow(self, footprints: Footprints) -> None:
        footprints.catch_up()
        self.marks = footprints.trail.marks
        if self.pieces:  # Here, going back the way one came is no mistake.
            self.marks = self.marks.translate(WITHOUT_RED)

    def tick(self) -> None:
        super().tick()
        if self._footprints and self._footprints.busy and not self._proof:
            self._follow(self._footprints)
        if self.walker.moving or self.camera.busy:
            self.walker.tick()
            self.camera.follow(self.walker.body.at)
        if self.pieces:
            self.pieces.tick()
        if self._proof and (is_sealed := next(self._proof, False)) is not None:
            if is_sealed:
                self.sound("seal")
            else:
                self._proof = None
        if self._holding.tick():
            self._holding.start(SCROLLING_STEP)
            self._pressed_at = None
            self._follow_pointer(most=1 if self.camera.busy else 4)

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        close_below = self._close_below
        if close_below == TOO_SMALL_TO_PLAY and (canvas.is_compact or self._has_been_touched):
            close_below = TOO_SMALL_FOR_A_FINGER
        self.camera.fit(rect, canvas.scale, self._here, close_below=close_below)

    def add_to(self, page: Page, rect: FRect) -> None:
        note = "" if self.cabinet.hands.by_touch else _("drag with the right button to look around")
        zooms = [
            Action("zoom-in", _("Zoom in"), partial(self.wheel, 1), "plus", "+", note=note),
            Action("zoom-out", _("Zoom out"), partial(self.wheel, -1), "minus", "-", note=note),
        ]
        page.bind(zooms)
        space = Space(rect)
        if self._has_rulers:
            space.left(rulers.LEFT)
            space.top(rulers.TOP)
        small = min(rect.w / self.puzzle.width, rect.h / self.puzzle.height) < WORTH_ZOOMING
        self.can_pinch = small or self.camera.is_zoomed_in
        has_buttons = small and self.enabled if page.canvas.is_compact else small
        if has_buttons and page.canvas.is_narrow:
            places = columns(
                Space(space.top(BUTTON_HEIGHT, 8)).right(2 * BUTTON_HEIGHT + 12), 2, 12
            )
        elif has_buttons:
            places = rows(Space(space.right(BUTTON_HEIGHT, 12)).top(2 * BUTTON_HEIGHT + 12), 2, 12)
        else:
            places = []
        super().add_to(page, space.rest)
        for place, action in zip(places, zooms, strict=False):
            page.button(place, action)

    def bring_hint_into_view(self) -> None:
        spot = self.hint.focus if self.hint and self.hint_shown == IDEA else self._cell
        self.camera.reveal(self._grid.place(spot))

    @property
    def _is_walker_in_view(self) -> bool:
        """A walker that has only outrun the camera counts, as it is about to be."""
        return not self.camera.is_panned or self.camera.view.collidepoint(self._centre(self._cell))

    def pinch(self, centre: Vector2, moved: Vector2, growth: float) -> None:
        self._pointer = None
        self.camera.pinch(centre, moved, growth)

    def long_press(self) -> bool:
        """It shows where a tap would lead, and where the Minotaur would then go."""
        self._holding.stop()
        return True

    def wheel(self, notches: float) -> None:
        self.camera.zoom(notches)

    def _pulls(self, point: Vector2) -> list[tuple[Move, float]]:
        """Return the directions in which a point lies, each with its cells, the further first."""
        east, south = self.camera.in_cells(point) - self._here
        pulls = ("E" if east > 0 else "W", abs(east)), ("S" if south > 0 else "N", abs(south))
        return sorted(pulls, key=lambda pull: -pull[1])

    def _follow_pointer(self, most: int) -> None:
        """The walker finds its way round one corner. Beyond that, it only steps nearer."""
        for _step in range(most):
            pulls = self._pulls(self._pointer) if self._pointer is not None else []
            open_ways = set(self.puzzle.moves(self.state))
            nearer = (move for move, far in pulls if far > PULL and move in open_ways)
            move = self._step_round_a_corner() or next(nearer, None)
            if not move or not self.request(move):
                return
            self._steady()

    def _step_round_a_corner(self) -> Move | None:
        """With keys or the Minotaur about, each step is a choice that the player must make."""
        target = self._pointer and self.spot_at(self._pointer)
        if self.pieces or not target or not self._pointer or self._pulls(self._pointer)[0][1] < 1:
            return None
        return round_a_corner(self._grid, self._cell, target, self._can_see_floor)

    def _steady(self) -> None:
        self._stroke = [*self._stroke[-8:], self._cell]
        may_slip = (
            self.camera.side < SHAKY_BELOW
            and self.puzzle.undo_refunds
            and self.enabled
            and not self.pieces
        )
        if may_slip and (slip := shortcut(self._grid, self._stroke)):
            self.request(Retract(slip[0]))
            del self._stroke[-slip[0] :]
            for move in slip[1]:
                self.request(move)
                self._stroke.append(self._cell)

    def _way_to(self, point: Vector2) -> list[Cell]:
        """The cells that a click would walk: along the row or column, or back along the thread."""
        move, far = self._pulls(point)[0]
        offset = self.puzzle.offsets[move]
        way = [self._cell]
        # With the Minotaur about, a click is one step, as that is how far ahead it shows him.
        most = 1 if self.pieces and self.puzzle.cells_of("M") else far
        while len(way) <= round(min(far, most)) and self._can_see_floor(way[-1] + offset):
            way.append(way[-1] + offset)
        cell = self.spot_at(point)
        thread = self._thread()
        if cell and cell != way[-1] and most == far and thread and self.marks[cell] & YELLOW:
            return [*reversed(thread[thread.index(cell) :])]
        return way

    def _thread(self) -> Sequence[Cell]:
        footprints = self._footprints
        return footprints.trail.path if footprints and not footprints.is_behind else ()

    def _can_see_floor(self, cell: Cell) -> bool:
        return self._grid.marks[cell] == OPEN and not self.picture.hides(cell)

    def _way_to_last_fork(self) -> list[Cell]:
        """Back along the thread, to where a way has not been tried."""
        way = [self._cell]
        for cell in self._thread()[-2::-1]:
            way.append(cell)
            if any(self.marks[cell + offset] == OPEN for offset in self.puzzle.offsets.values()):
                break
        return way

    def _walk(self, way: list[Cell]) -> None:
        moves = {offset: move for move, offset in self.puzzle.offsets.items()}
        for here, there in pairwise(way):
            if not self.request(moves[there - here]):
                return

    def hover(self, point: Vector2 | None) -> None:
        self._pointer = point

    def press(self, point: Vector2) -> None:
        for cell in self._cell, self.puzzle.goal:
            post = markers.signpost_place(self._centre(cell), self.camera.view)
            if post and post.distance_to(point) < markers.SIGNPOST:
                self.camera.look_at(self._grid.place(cell))
                return
        self._pointer = self._pressed_at = point
        is_far = point.distance_to(self._centre(self._cell)) > PANS_BEYOND
        self._is_panning = is_far and self.camera.is_zoomed_in and self.cabinet.hands.by_touch
        self._stroke = [self._cell]
        if self._is_walker_in_view:
            by_touch = self.cabinet.hands.by_touch
            self._holding.start(math.inf if by_touch else HOLD_STARTS + SCROLLING_STEP)
        else:
            self._is_panning = True  # Nobody means to lead a walker that they cannot see.

    def _pan(self, start: Vector2, point: Vector2) -> None:
        if self._pressed_at is None or point.distance_to(start) > SLOP:
            self._pressed_at = None
            self._pointer = point
            self.camera.pinch(point, point - start, 1)

    def drag(self, point: Vector2) -> None:
        if self._is_panning and self._pointer is not None:
            self._pan(self._pointer, point)
            return
        self._pointer = point
        if self._pressed_at is not None and point.distance_to(self._pressed_at) > SLOP:
            self._pressed_at = None
            self._holding.start(SCROLLING_STEP if self.cabinet.hands.by_touch else HOLD_STARTS)
        if self._pressed_at is None and self._holding and not self.camera.busy:
            self._follow_pointer(most=40)

    def release(self, point: Vector2) -> None:
        if self._pressed_at is not None and not self._is_walker_in_view:
            self.camera.look_at(self._here)
        elif self._pressed_at is not None:
            way = self._way_to(point)
            move, far = self._pulls(point)[0]
            self._walk(way)
            if len(way) == 1 and round(far):
                self.request(move)  # Walk into the wall, to be told why not.
        self.cancel()

    def cancel(self) -> None:
        self._pressed_at = None
        self._is_panning = False
        self._holding.stop()

    def on_chord(self, chord: str) -> bool:
        chord = keyboard.WASD.get(chord, chord)
        if chord in keyboard.ARROWS:
            self._pointer = None
            self.request(_MOVES[keyboard.ARROWS[chord]])
        elif chord == "Backspace":
            self._walk(self._way_to_last_fork())
        return chord in (*keyboard.ARROWS, "Backspace")

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        return self._centre(self._cell), self._centre(self._cell + self.puzzle.offsets[move])

    def _centre(self, cell: Cell) -> Vector2:
        return self.camera.on_screen(self._grid.place(cell))

    def spot_rect(self, spot: int) -> FRect:
        return around(self._centre(spot), self.camera.side)

    def _cell_at(self, place: Vector2) -> Cell | None:
        x = round(place.x)
        y = round(place.y)
        inside = 0 <= x < self.puzzle.width and 0 <= y < self.puzzle.height
        return self._grid.cell(x, y) if inside else None

    def spot_at(self, point: Vector2) -> int | None:
        return self._cell_at(self.camera.in_cells(point))

    def spot_beside(self, spot: int | None, heading: tuple[int, int]) -> int:
        spot = spot or self._cell
        return self._cell_at(Vector2(self._grid.place(spot)) + heading) or spot

    def figures(self) -> list[Figure]:
        if self.cabinet.canvas.is_compact:  # The walker's badge counts the keys.
            return []
        if self.pieces and self.puzzle.cells_of("K"):
            return [count(_("Keys in hand"), Position.of(self.state).keys_in_hand)]
        if self.puzzle.seed is None or not self.shows_seed:
            return []
        return [Figure(_("Seed"), str(self.puzzle.seed))]

    def extras(self) -> list[Action]:
        return [flood_action(self.request)]

    def seed_actions(self) -> list[Action]:
        return seed_actions(self.puzzle, self.cabinet.random, self.request)

    def set_in(self, land: Landscape) -> None:
        self.picture.palette = tiles.palette_of(land.walls, land.ground)

    def _in_pixels(self, canvas: Canvas) -> tuple[Rect, Vector2, float]:
        """Return the view, the corner of the north-west cell, and a cell's side."""
        camera = self.camera
        origin = camera.on_screen((-0.5, -0.5)) * canvas.scale
        return canvas.pixels(camera.view), origin, camera.side * canvas.scale

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        yield from self.picture.rehearse(canvas, *self._in_pixels(canvas), self.marks)
        yield from super().rehearse(canvas)

    def draw(self, canvas: Canvas, look: Look) -> None:
        camera = self.camera
        camera.blend = canvas.blend
        view, origin, side = self._in_pixels(canvas)
        self.picture.draw(canvas, view, origin, side, self.marks)
        canvas.clip = view if camera.is_zoomed_in else None
        is_thumbnail = self.rect.h < THUMBNAIL
        size = max(camera.side, 9 if is_thumbnail else 20)
        walker = camera.on_screen(self.walker.body.drawn(canvas.blend))
        if not canvas.theme.high_contrast:
            clip = canvas.clip
            canvas.clip = view
            foggy = self.picture.foggy
            reach = camera.side * (2 * self.puzzle.fog + 3) if foggy else size * 2.5 + 120
            markers.lantern(canvas, walker, size, min(reach, LARGEST_LIGHT), foggy=foggy)
            canvas.clip = clip
        if self.pieces:
            self.pieces.draw_things(canvas, camera, self._intended())
        self._draw_guides(canvas, size)
        if self._cell != self.puzzle.goal or self.walker.moving:
            markers.goal(canvas, self._centre(self.puzzle.goal), size, camera.view)
        reduced_motion = self.cabinet.reduced_motion
        joy = self.cheering.elapsed / CELEBRATION
        hop = 0.45 * abs(math.sin(joy * 3 * math.pi)) if self.cheering and not reduced_motion else 0
        if self._is_under_a_finger(walker):
            markers.ring(canvas, walker, size)
            walker = walker - Vector2(0, ABOVE_A_FINGER + size / 3)
        if post := markers.signpost_place(self._centre(self._cell), camera.view):
            markers.signpost(canvas, post, walker, GOLD)
            walker = post
        self.walker.draw(
            canvas,
            walker,
            max(size * 1.08, LEAST_WALKER / 2 if is_thumbnail else LEAST_WALKER),
            hop=hop,
            reduced_motion=reduced_motion,
        )
        if self.pieces:
            self.pieces.draw_keys_in_hand(canvas, walker, size)
            self.pieces.draw_minotaur(canvas, camera)
        canvas.clip = None
        if self._has_rulers:
            lit = self._grid.place(self.visit.spots[0] if self.visit.spots else self._cell)
            rulers.draw(canvas, camera, (self.puzzle.width, self.puzzle.height), lit)
        if look.focused:
            markers.focus(canvas, camera.view)

    def _is_under_a_finger(self, walker: Vector2) -> bool:
        is_led = self.cabinet.hands.by_touch and self._holding and self._pressed_at is None
        return bool(is_led and self._pointer and self._pointer.distance_to(walker) < ABOVE_A_FINGER)

    def _intended(self) -> Move:
        """The step that the pointer is on, or that has just been refused."""
        if self.refusal:
            return self.refusal.move
        move, far = (
            self._pulls(self._pointer)[0] if self.enabled and self._pointer is not None else ("", 0)
        )
        return move if round(far) and self.camera.view.collidepoint(self._pointer or (0, 0)) else ""

    def _draw_guides(self, canvas: Canvas, size: float) -> None:
        here = self._centre(self._cell)

        def ahead(move: Move, steps: int = 1) -> Vector2:
            return self._centre(self._cell + self.puzzle.offsets[move] * steps)

        if (
            self.enabled
            and self._pointer is not None
            and not self._holding
            and self._is_walker_in_view
            and len(way := self._way_to(self._pointer)) > 1
        ):
            if (
                self.pieces
                and len(way) == 2
                and self._intended() not in self.puzzle.moves(self.state)
            ):
                markers.bump(canvas, here, self._centre(way[-1]), size)
            else:
                markers.destination(canvas, self._centre(way[-1]), size)
        if self.refusal:
            markers.bump(canvas, here, ahead(self.refusal.move), size)
        elif self.visit.move:
            markers.bump(canvas, here, ahead(self.visit.move), size)
        for cell in self.visit.spots:
            if self.visit.is_refused:
                markers.bump(canvas, here, self._centre(cell), size)
            markers.destination(canvas, self._centre(cell), max(size, 30))
        if self.hint and self.hint_shown == IDEA:
            markers.ring(canvas, self._centre(self.hint.focus), size)
        elif self.hint:
            steps = self.hint.times if self.hint_shown == ANSWER else 1
            markers.arrow(canvas, here, ahead(self.hint.move, steps), size)
