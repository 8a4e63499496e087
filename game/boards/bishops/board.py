"""The bishops on screen. A piece's place is in squares, as (file, rank)."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards.bishops.picture import BoardPicture, Pose, place_of
from game.boards.board import ABOVE_A_FINGER
from game.boards.puzzle_board import ANSWER, IDEA, EditableBoard
from game.boards.requests import Complain
from game.clock import TICK, Timer
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, TEAL, WHITE
from game.engine.motion import Body
from game.engine.scene import SLOP
from game.engine.widgets import Highlight
from game.i18n import N_, _
from game.puzzles.bishops.board import Placement, Square, armies, square_name, squares
from game.puzzles.bishops.puzzle import Bishops
from game.puzzles.rules import Move

HAND_LAG = 0.02  # seconds
SLIDE_LAG = 0.05  # seconds
GLIDE_SHARE = 0.75  # A glide takes this share of a move's time.
LEAST_PACE = 0.12
LIFT = 0.08  # The selected bishop rises by this share of a square.
LEAN = 3.2  # A bishop leans so many degrees for each square a second.
MOST_LEAN = 18.0  # degrees
LEAN_LAG = 0.05  # seconds
GLARE_LEAN = 12.0
BOW_SECONDS = 0.7
BOW_LEAN = 22.0
BOW_STOOP = 0.16
JUMPS = 3
JUMP_SECONDS = 0.34
JUMPS_APART = 0.05  # seconds
JUMP_HEIGHT = 0.36  # A share of a square.
JUMP_LEAN = 12.0
_NEAR = 0.003  # A bishop within this share of a square has arrived.


@dataclass(eq=False)
class Piece:
    side: int  # Black is 0, and White is 1.
    square: Square
    body: Body
    glide: Iterator[None] | None = None
    arriving: bool = False  # It bows when it arrives, if the square is its home.
    bowing: Timer = field(default_factory=Timer)

    @property
    def is_at_ease(self) -> bool:
        is_astir = (
            self.glide or self.arriving or self.bowing or self.body.angle or self.body.velocity
        )
        return not is_astir and self.body.rests_at(place_of(self.square))


class BishopsBoard(EditableBoard[Bishops]):
    keys_help = (("← ↑ → ↓ Enter", N_("Choose a bishop, and then its square")),)
    move_seconds = 0.55

    def __init__(self, puzzle: Bishops, cabinet: Cabinet) -> None:
        super().__init__(puzzle, cabinet)
        self.extent = puzzle.board.width, puzzle.board.height
        self._picture = BoardPicture(puzzle)
        self.pieces = [
            Piece(side, square, Body(place_of(square)))
            for side, army in enumerate(armies(puzzle.start))
            for square in squares(army)
        ]
        self.selected: Piece | None = None
        # This square is under the pointer or the keyboard's cursor.
        self.aim: Square | None = None
        self._pressed_at: Vector2 | None = None
        self._hand: Vector2 | None = None  # It is set only during a drag.
        self._second_click = self._is_rushed = False

    def _target(self, piece: Piece) -> Vector2:
        if piece is not self.selected:
            return place_of(piece.square)
        return place_of(piece.square) + Vector2(0, LIFT) if self._hand is None else self._hand

    @property
    def moving(self) -> bool:
        return any(piece.body.at != self._target(piece) for piece in self.pieces)

    @property
    def busy(self) -> bool:
        at_ease = (each.body.rests_at(each.body.at) and not each.bowing for each in self.pieces)
        return super().busy or not all(at_ease) or any(map(self._lean_lacking, self.pieces))

    def _glare(self) -> tuple[Square, Square, list[Square]] | None:
        """Return a bishop, a square that it wants, and the enemies who would see it there."""
        if self.refusal and len(ends := self._squares_of(self.refusal.move)) == 2:
            source, target = ends
        elif self.selected and self.aim is not None:
            source = self.selected.square
            target = self.aim
        else:
            return None
        board = self.puzzle.board
        friends, enemies = self.puzzle.sides(self.state, source)
        if not (friends >> source & 1 and target in board.reach(friends | enemies, source)):
            return None
        alone = (each for each in squares(enemies) if board.watcher(1 << each, target) is not None)
        watchers = list(alone)
        return (source, target, watchers) if watchers else None

    def _glance(self, piece: Piece) -> int:
        """Return which way it glares, if it does. The watchers do, and the mover glares back."""
        if not (glare := self._glare()):
            return 0
        source, target, watchers = glare
        if piece.square == source:
            return 1 if watchers[0] % 8 > target % 8 else -1
        return 0 if piece.square not in watchers else 1 if target % 8 > piece.square % 8 else -1

    def _lean_lacking(self, piece: Piece) -> float:
        wanted = 0.0
        if not self.cabinet.reduced_motion:
            wanted -= self._glance(piece) * GLARE_LEAN
            if not self._is_rushed:
                wanted -= piece.body.velocity.x * LEAN
        return max(-MOST_LEAN, min(MOST_LEAN, wanted)) - piece.body.angle

    def pose(self, piece: Piece, blend: float = 1.0) -> Pose:
        lean = piece.body.drawn_angle(blend)
        glance = self._glance(piece)
        share = piece.bowing.elapsed / BOW_SECONDS if piece.bowing else 0.0
        if self.cheering:
            return self._cheering_pose(piece)
        if not 0 < share < 1 or glance:
            face = "cheering" if self.state == self.puzzle.goal else "calm"
            return Pose("glaring" if glance else face, lean, 0.0, glance)
        depth = 0.0 if self.cabinet.reduced_motion else min(1.0, 1.4 * math.sin(share * math.pi))
        inwards = 1 if piece.square % 8 >= self.puzzle.board.width / 2 else -1
        return Pose("bowing", lean + depth * BOW_LEAN * inwards, depth * BOW_STOOP)

    def _cheering_pose(self, piece: Piece) -> Pose:
        """They jump for joy, in a wave from west to east."""
        share = (self.cheering.elapsed - piece.square % 8 * JUMPS_APART) / JUMP_SECONDS
        if self.cabinet.reduced_motion or not 0 < share < JUMPS:
            return Pose("cheering")
        swing = math.sin(share * math.pi)
        return Pose("cheering", JUMP_LEAN * swing, jump=JUMP_HEIGHT * abs(swing))

    def show(self, state: Placement, pace: float) -> None:
        if state == self.state:
            return
        self._is_rushed = pace < LEAST_PACE  # Leaning would only flicker.
        self.state = state
        dragged = self._hand is not None
        self.cancel()
        for side, army in enumerate(armies(state)):
            mine = [piece for piece in self.pieces if piece.side == side]
            empty = set(squares(army)) - {piece.square for piece in mine}
            for piece in mine:
                if not army >> piece.square & 1:
                    piece.square = _nearest_of_its_colour(piece.square, empty)
                    empty.remove(piece.square)
                    glides = pace >= LEAST_PACE and not dragged and not self.cabinet.reduced_motion
                    way = piece.body.glide(place_of(piece.square), pace * GLIDE_SHARE)
                    piece.glide = way if glides else None
                    piece.arriving = pace >= LEAST_PACE
        if pace >= LEAST_PACE:
            self.sound("slide")

    def tick(self) -> None:
        super().tick()
        is_calm = not (self.selected or self.refusal)
        for piece in self.pieces:
            if is_calm and piece.is_at_ease:
                continue
            body = piece.body
            before = piece.body.at.copy()
            body.begin_tick()
            if piece is self.selected or not piece.glide or next(piece.glide, True):
                piece.glide = None
                body.chase(
                    self._target(piece), HAND_LAG if piece is self.selected else SLIDE_LAG, _NEAR
                )
            body.velocity = (body.at - before) / TICK
            lacking = self._lean_lacking(piece)
            body.angle += lacking if abs(lacking) < 0.5 else lacking * TICK / LEAN_LAG
            piece.bowing.tick()
            if piece.arriving and body.at.distance_to(place_of(piece.square)) < LIFT / 2:
                piece.arriving = False
                if (
                    armies(self.puzzle.goal)[piece.side] >> piece.square & 1
                    and not self.celebrating
                ):
                    piece.bowing.start(BOW_SECONDS)

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self._picture.fit(canvas, rect)

    def _piece_on(self, square: Square | None) -> Piece | None:
        return next((piece for piece in self.pieces if piece.square == square), None)

    def _select(self, piece: Piece) -> None:
        self._second_click = piece is self.selected
        self.selected = piece
        self.refusal = None
        self._is_rushed = False
        self.sound("lift")

    def _move_to(self, square: Square | None) -> None:
        """After a refused click the bishop stays selected, ready for another square."""
        if self.selected and square is not None:
            self.request(f"{square_name(self.selected.square)}-{square_name(square)}")
        else:
            self.cancel()

    def hover(self, point: Vector2 | None) -> None:
        self.aim = None if point is None else self.spot_at(point)

    def press(self, point: Vector2) -> None:
        self._pressed_at = None
        if piece := self._piece_on(self.spot_at(point)):
            self._select(piece)
            self._pressed_at = point

    def drag(self, point: Vector2) -> None:
        self.hover(point)
        moved = self._pressed_at is not None and point.distance_to(self._pressed_at) > SLOP
        if self.selected and (moved or self._hand is not None):
            held_at = Vector2(around(point, 0).clamp(self.rect).center)
            if self.cabinet.hands.by_touch:
                held_at.y -= ABOVE_A_FINGER + self.spot_rect(0).h / 4
            self._hand = self._picture.in_squares(held_at)

    def release(self, point: Vector2) -> None:
        square = self.spot_at(point)
        if self.selected and square != self.selected.square:
            if square is None and self._hand is not None:
                self.request(Complain(_("Let go of the bishop on a square.")))
            self._move_to(square)
        elif self._second_click and self._hand is None:
            self.cancel()
        self._hand = self._pressed_at = None

    def cancel(self) -> None:
        self.selected = self._hand = self._pressed_at = None

    def on_chord(self, chord: str) -> bool:
        cursor = self.spot_beside(self.aim, keyboard.ARROWS.get(chord, (0, 0)))
        if chord in keyboard.PRESS:
            if (piece := self._piece_on(cursor)) and piece is not self.selected:
                self._select(piece)
            else:
                self._move_to(None if piece else cursor)
        elif chord == "Esc" and self.selected:
            self.cancel()
        elif chord not in keyboard.ARROWS:
            return False
        elif cursor == self.aim:
            self.cabinet.host.announce(_("The board ends here."))
        self.aim = cursor
        return True

    def _squares_of(self, move: Move) -> list[Square]:
        named = self.puzzle.board.named
        return [named[name] for name in move.split("-") if name in named]

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        source, target = map(self._picture.centre, self._squares_of(move))
        return source, target

    def spot_rect(self, spot: int) -> FRect:
        return self._picture.square_rect(spot)

    def spot_at(self, point: Vector2) -> int | None:
        return self._square_at(self._picture.in_squares(point))

    def _square_at(self, place: Point) -> Square | None:
        file = round(place[0])
        rank = round(place[1])
        board = self.puzzle.board
        return rank * 8 + file if 0 <= file < board.width and 0 <= rank < board.height else None

    def spot_beside(self, spot: int | None, heading: tuple[int, int]) -> int:
        spot = spot or 0
        beside = self._square_at(place_of(spot) + Vector2(heading[0], -heading[1]))
        return spot if beside is None else beside

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        picture = self._picture
        picture.draw_board(canvas, self.state)
        if self.selected:
            picture.draw_outline(canvas, self.selected.square, GOLD)
            self._draw_choices(canvas, self.selected.square)
        elif self.enabled and self.aim is not None and self._piece_on(self.aim):
            picture.draw_outline(canvas, self.aim, TEAL)
        if self.refusal:
            self._draw_refusal(canvas, self._squares_of(self.refusal.move), self.refusal.culprit)
        if self.visit.move:
            picture.draw_sight(canvas, *self._squares_of(self.visit.move))
        for piece in sorted(self.pieces, key=lambda each: (each is self.selected, -each.body.at.y)):
            picture.draw_bishop(
                canvas, piece.side, piece.body.drawn(canvas.blend), self.pose(piece, canvas.blend)
            )
        if self.hint:
            source, target = self._squares_of(self.hint.move)
            picture.draw_ring(canvas, self.hint.focus if self.hint_shown == IDEA else source)
            if self.hint_shown == ANSWER:
                picture.draw_arrow(canvas, source, target)
        if highlight.focused:
            canvas.box(self.spot_rect(self.aim or 0).inflate(8, 8), "", 12, WHITE, 5)

    def _draw_choices(self, canvas: Canvas, source: Square) -> None:
        friends, enemies = self.puzzle.sides(self.state, source)
        for target in self.puzzle.board.reach(friends | enemies, source):
            watcher = self.puzzle.board.watcher(enemies, target)
            if watcher is None:
                self._picture.draw_dot(canvas, target, large=target == self.aim)
            else:
                self._picture.draw_sight(canvas, watcher if target == self.aim else None, target)

    def _draw_refusal(self, canvas: Canvas, ends: list[Square], culprit: Square | None) -> None:
        if len(ends) == 2:
            enemies = self.puzzle.sides(self.state, ends[0])[1]
            if culprit is not None and enemies >> culprit & 1:
                self._picture.draw_sight(canvas, culprit, ends[1])
            else:
                self._picture.draw_sight(canvas, None, ends[1])
            if culprit is not None:
                self._picture.draw_blame(canvas, culprit)


def _nearest_of_its_colour(square: Square, choices: set[Square]) -> Square:
    here = place_of(square)

    def how_far(other: Square) -> tuple[float, float]:
        way = place_of(other) - here
        return (way.x + way.y) % 2, way.length()

    return min(choices, key=how_far)
