"""The maze on screen, as it follows a game, a solver or a replay."""

import math
from collections.abc import Iterator, Sequence

from pygame import FRect, Rect, Vector2

from game.boards.board import ABOVE_A_FINGER, CELEBRATION, THUMBNAIL
from game.boards.maze import markers, rulers, tiles
from game.boards.maze.camera import (
    TOO_SMALL_FOR_A_FINGER,
    TOO_SMALL_TO_PLAY,
    TOO_SMALL_TO_WATCH,
    WORTH_ZOOMING,
)
from game.boards.maze.extras import flood_action, seed_actions, zoom_actions, zoom_places
from game.boards.maze.footprints import Footprints
from game.boards.maze.guides import draw_guides
from game.boards.maze.leading import Leading
from game.boards.maze.proof import prove
from game.boards.maze.stage import MazeStage
from game.boards.puzzle_board import IDEA
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import GOLD
from game.engine.page import Page, Space
from game.engine.widgets import Action, Highlight
from game.formats.catalog import Chapter
from game.i18n import N_, _
from game.play.game import Game
from game.play.solving import Solving
from game.puzzles.maze.grid import WITHOUT_RED, Cell
from game.puzzles.maze.hunt import HuntPosition
from game.puzzles.maze.puzzle import Maze
from game.puzzles.rules import Move
from game.ui.bars import Figure, count

LEAST_WALKER = 38
LARGEST_LIGHT = 760  # units
SEEN_FROM_AFAR = 2000  # After so many moves, a solver's trail shows even in the largest maze.


class MazeBoard(MazeStage):
    move_seconds = 0.16
    shows_waves = True
    keys_help = (("← ↑ → ↓ W A S D", N_("Walk")), ("Backspace", N_("Run back to a fork")))

    def __init__(self, puzzle: Maze, cabinet: Cabinet) -> None:
        super().__init__(puzzle, cabinet)
        self._leading = Leading(self)
        self._footprints: Footprints | None = None  # There are none while it shows a solver.
        self._close_below = 0
        self._has_rulers = False
        self._has_been_touched = cabinet.hands.by_touch  # A finger opened the level.
        self._proof: Iterator[bool | None] | None = None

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
        return self.centre(self.cell)

    def celebrate(self) -> None:
        super().celebrate()
        if self.cell != self.puzzle.goal:
            self.marks = bytearray(self.grid.marks)
            self._close_below = 0
            self.camera.zoom(-math.inf)
            self._proof = prove(self.puzzle, self.marks, at_once=self.cabinet.reduced_motion)

    def enable(self, enabled: bool) -> None:
        super().enable(enabled)
        self._proof = None

    def show(self, state: Cell, pace: float) -> None:
        if state != self.state:
            self.state = state
            self.walker.go_to(self.here, cell_by_cell=pace > 0 and not self.cabinet.reduced_motion)
            if self.pieces:
                self.pieces.show(state, at_once=not pace or self.cabinet.reduced_motion)
            if pace:
                self.sound("step")

    def refuse(self, move: Move, culprit: int | None) -> None:
        super().refuse(move, culprit)
        if self.pieces:
            self.pieces.charge(move, is_calm=self.cabinet.reduced_motion)

    def refusal_in_words(self, reason: str) -> str:
        is_caught = self.pieces and self.pieces.catch
        return _("Caught! That step is wound back, and costs nothing.") if is_caught else reason

    def show_solving(self, solving: Solving, pace: float, *, lesson: bool = False) -> None:
        super().show_solving(solving, pace, lesson=lesson)
        self.marks = solving.probe.marks or self.grid.marks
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
        self.marks = marks or self.grid.marks
        self.picture.foggy = False
        self._has_rulers = True

    def show_game(self, game: Game) -> None:
        ground = self.marks if self.state == game.state else self.grid.marks
        super().show_game(game)
        self._close_below = TOO_SMALL_TO_PLAY
        self._has_rulers = False
        if not self._footprints or self._footprints.game is not game:
            self._footprints = Footprints(game, self.grid, self.picture, ground)
        self._follow(self._footprints)

    def show_whole_game(self, game: Game) -> None:
        """Show it from afar, with no fog."""
        self.show_game(game)
        self._close_below = 0
        self.picture.foggy = False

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
        self._leading.tick()

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        close_below = self._close_below
        if close_below == TOO_SMALL_TO_PLAY and (canvas.is_compact or self._has_been_touched):
            close_below = TOO_SMALL_FOR_A_FINGER
        self.camera.fit(rect, canvas.scale, self.here, close_below=close_below)

    def add_to(self, page: Page, rect: FRect) -> None:
        zooms = zoom_actions(self)
        page.bind(zooms)
        space = Space(rect)
        if self._has_rulers:
            space.left(rulers.LEFT)
            space.top(rulers.TOP)
        small = min(rect.w / self.puzzle.width, rect.h / self.puzzle.height) < WORTH_ZOOMING
        self.can_pinch = small or self.camera.is_zoomed_in
        has_buttons = small and self.enabled if page.canvas.is_compact else small
        places = zoom_places(page, space) if has_buttons else []
        super().add_to(page, space.rest)
        for place, action in zip(places, zooms, strict=False):
            page.button(place, action)

    def bring_hint_into_view(self) -> None:
        spot = self.hint.focus if self.hint and self.hint_shown == IDEA else self.cell
        self.camera.reveal(self.grid.place(spot))

    def pinch(self, centre: Vector2, moved: Vector2, growth: float) -> None:
        self._leading.hover(None)
        self.camera.pinch(centre, moved, growth)

    def long_press(self) -> bool:
        """It shows where a tap would lead, and where the Minotaur would then go."""
        self._leading.only_look()
        return True

    def wheel(self, notches: float) -> None:
        self.camera.zoom(notches)

    def thread(self) -> Sequence[Cell]:
        footprints = self._footprints
        return footprints.trail.path if footprints and not footprints.is_behind else ()

    def hover(self, point: Vector2 | None) -> None:
        self._leading.hover(point)

    def press(self, point: Vector2) -> None:
        self._leading.press(point)

    def drag(self, point: Vector2) -> None:
        self._leading.drag(point)

    def release(self, point: Vector2) -> None:
        self._leading.release(point)

    def cancel(self) -> None:
        self._leading.cancel()

    def on_chord(self, chord: str) -> bool:
        return self._leading.on_chord(chord)

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        return self.centre(self.cell), self.centre(self.cell + self.puzzle.offsets[move])

    def figures(self) -> list[Figure]:
        if self.cabinet.canvas.is_compact:  # The walker's badge counts the keys.
            return []
        if self.pieces and self.puzzle.cells_of("K"):
            return [count(_("Keys in hand"), HuntPosition.of(self.state).keys_in_hand)]
        if self.puzzle.seed is None or not self.shows_seed:
            return []
        return [Figure(_("Seed"), str(self.puzzle.seed))]

    def extras(self) -> list[Action]:
        return [flood_action(self.request)]

    def seed_actions(self) -> list[Action]:
        return seed_actions(self.puzzle, self.cabinet.random, self.request)

    def set_in(self, chapter: Chapter) -> None:
        self.picture.palette = tiles.palette_of(chapter.walls)

    def _in_pixels(self, canvas: Canvas) -> tuple[Rect, Vector2, float]:
        """Return the view, the corner of the north-west cell, and a cell's side."""
        camera = self.camera
        origin = camera.on_screen((-0.5, -0.5)) * canvas.scale
        return canvas.pixels(camera.view), origin, camera.side * canvas.scale

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        yield from self.picture.rehearse(canvas, *self._in_pixels(canvas), self.marks)
        yield from super().rehearse(canvas)

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        camera = self.camera
        camera.blend = canvas.blend
        view, origin, side = self._in_pixels(canvas)
        self.picture.draw(canvas, view, origin, side, self.marks)
        canvas.clip = view if camera.is_zoomed_in else None
        is_thumbnail = self.rect.h < THUMBNAIL
        size = max(camera.side, 9 if is_thumbnail else 20)
        catch = self.pieces.catch if self.pieces else None
        walker = camera.on_screen(catch.walker if catch else self.walker.body.drawn(canvas.blend))
        if not canvas.theme.high_contrast:
            clip = canvas.clip
            canvas.clip = view
            foggy = self.picture.foggy
            reach = camera.side * (2 * self.puzzle.fog + 3) if foggy else size * 2.5 + 120
            markers.lantern(canvas, walker, size, min(reach, LARGEST_LIGHT), foggy=foggy)
            canvas.clip = clip
        if self.pieces:
            self.pieces.draw_things(canvas, camera, self._leading.intended())
        draw_guides(canvas, self, self._leading, size)
        if self.cell != self.puzzle.goal or self.walker.moving:
            markers.goal(canvas, self.centre(self.puzzle.goal), size, camera.view)
        reduced_motion = self.cabinet.reduced_motion
        joy = self.cheering.elapsed / CELEBRATION
        hop = 0.45 * abs(math.sin(joy * 3 * math.pi)) if self.cheering and not reduced_motion else 0
        if self._leading.is_under_a_finger(walker):
            markers.ring(canvas, walker, size)
            walker = walker - Vector2(0, ABOVE_A_FINGER + size / 3)
        if post := markers.signpost_place(self.centre(self.cell), camera.view):
            markers.signpost(canvas, post, walker, GOLD)
            walker = post
        self.walker.draw(
            canvas,
            walker,
            max(size * 1.08, LEAST_WALKER / 2 if is_thumbnail else LEAST_WALKER),
            hop=catch.toss if catch else hop,
            reduced_motion=reduced_motion,
        )
        if self.pieces:
            self.pieces.draw_keys_in_hand(canvas, walker, size)
            self.pieces.draw_minotaur(canvas, camera)
        if catch:
            catch.draw(canvas, walker - Vector2(0, (0.62 + catch.toss) * size), size)
        canvas.clip = None
        if self._has_rulers:
            lit = self.grid.place(self.visit.spots[0] if self.visit.spots else self.cell)
            rulers.draw(canvas, camera, (self.puzzle.width, self.puzzle.height), lit)
        if highlight.focused:
            markers.focus(canvas, camera.view)
