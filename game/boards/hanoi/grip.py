"""The player's hand at a tower. It turns clicks, drags, tosses and keys into "from here to there".

It knows no rules. Its board decides what can be picked up, and what happens when that is put down.
"""

from collections.abc import Callable

from pygame import Vector2

from game.boards.board import ABOVE_A_FINGER
from game.boards.hanoi import flight
from game.boards.hanoi.picture import TowerPicture
from game.boards.hanoi.tower import Tower
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import around
from game.engine.scene import SLOP

# A disk that is taken by its end comes to hang by its middle over so many units of dragging.
_SLIPS_OVER = 300
_REACH_BELOW = 40  # A point this far below the board still counts as on it.


class Grip:
    def __init__(
        self,
        tower: Tower,
        picture: TowerPicture,
        cabinet: Cabinet,
        pick_up: Callable[[str, Vector2 | None], None],
        put_down: Callable[[str | None], None],
    ) -> None:
        """`pick_up` gets a peg, and the point unless a key chose it. It may answer with `take`."""
        self._tower = tower
        self._stand = tower.stand
        self._picture = picture
        self._cabinet = cabinet
        self._pick_up = pick_up
        self._put_down = put_down
        self.source = ""  # Something from this peg is in the hand.
        self.aim: str | None = None  # This peg is under the pointer or the keyboard's cursor.
        self.toss: Vector2 | None = None  # This was the hand's velocity as it let go.
        self._pressed_at: Vector2 | None = None
        self._dragged_to: Vector2 | None = None  # It is set once the press turns out to be a drag.

    @property
    def is_dragging(self) -> bool:
        return self._dragged_to is not None

    @property
    def is_pressed(self) -> bool:
        """The press that took something up has not ended yet."""
        return self._pressed_at is not None

    @property
    def busy(self) -> bool:
        """A hand that slows down changes its aim, even with no further event."""
        return self.is_dragging and bool(self._cabinet.hands.velocity)

    def take(self, peg: str, *, lifts_top_disk: bool = True) -> None:
        self.cancel()
        self.source = peg
        if lifts_top_disk:
            self._tower.held = self._tower.planned[peg][-1]

    def bounce_off(self, peg: str) -> None:
        """Show that a peg has refused the disk."""
        if not self._cabinet.reduced_motion:
            self._tower.put_back(self.toss, off=peg)

    def cancel(self) -> None:
        tower = self._tower
        if self._cabinet.reduced_motion and tower.held and not tower.queue:
            tower.jump(tower.planned)
        tower.put_back(self.toss)
        self.source = ""
        self.toss = None
        self._pressed_at = None
        self._dragged_to = None

    def tick(self) -> None:
        if self._dragged_to is not None:
            self.aim = self._target(self._dragged_to)

    def peg_at(self, point: Vector2) -> str | None:
        x = self._picture.on_stand(point).x
        nearest = self._stand.nearest_peg(x)
        in_column = abs(self._stand.peg_x(nearest) - x) <= self._stand.column / 2 + 60
        in_height = 0 <= point.y <= self._picture.rect.bottom + _REACH_BELOW
        return nearest if in_column and in_height else None

    def _target(self, point: Vector2) -> str | None:
        """Return where what is being dragged would go, if it were let go now."""
        if point.y > self._picture.rect.bottom + _REACH_BELOW:
            return None
        speed = self._picture.speed_on_stand(self._cabinet.hands.velocity).x
        return flight.aim(self._stand, self.source, self._tower.hand.x, speed)

    def aim_at(self, peg: str | None) -> None:
        self.aim = peg
        if peg := peg or self.source:
            self._tower.hand = Vector2(self._stand.peg_x(peg), self._stand.lift)

    def hover(self, point: Vector2 | None) -> None:
        self.aim_at(None if point is None else self.peg_at(point))

    def press(self, point: Vector2) -> None:
        self._pressed_at = None
        if not self.source and (peg := self.peg_at(point)):
            self._pick_up(peg, point)
            self._pressed_at = point if self.source else None
            self.drag(point)

    def drag(self, point: Vector2) -> None:
        if self._pressed_at is None:
            self.hover(point)
            return
        on_screen = around(point, 0).clamp(self._cabinet.canvas.rect).center
        lift = ABOVE_A_FINGER if self._cabinet.hands.by_touch else 0
        hand = self._picture.on_stand(Vector2(on_screen) - Vector2(0, lift))
        taken_at = self._picture.on_stand(self._pressed_at).x
        not_slipped = max(0.0, 1 - abs(hand.x - taken_at) / _SLIPS_OVER)
        off_centre = (taken_at - self._stand.peg_x(self.source)) * not_slipped
        self._tower.hand = Vector2(hand.x - off_centre, max(0, hand.y - self._stand.thickness / 2))
        column = self._stand.column * self._picture.zoom
        if self.is_dragging or point.distance_to(self._pressed_at) > min(3 * SLOP, column / 6):
            self._dragged_to = point
            self.aim = self._target(point)

    def release(self, point: Vector2) -> None:
        self.drag(point)
        if self.is_dragging:
            self.toss = self._picture.speed_on_stand(self._cabinet.hands.velocity)
            self._let_go_over(self.aim)
        elif self._pressed_at is None and self.source:
            self._let_go_over(self.peg_at(point))
        self.hover(point)

    def _let_go_over(self, peg: str | None) -> None:
        if peg != self.source:
            self._put_down(peg)
        self.cancel()

    def on_chord(self, chord: str) -> bool:
        pegs = self._stand.pegs
        peg = self.aim or pegs[0]
        named = dict(zip(pegs, pegs, strict=True)) | dict(zip("1234", pegs, strict=False))
        if chord == "Esc" and self.source:
            self.cancel()
        elif chord in ("Left", "Right"):
            peg = pegs[(pegs.index(peg) + keyboard.ARROWS[chord][0]) % len(pegs)]
        elif chord in named or chord in keyboard.PRESS:
            peg = named.get(chord, peg)
            if self.source:
                self._let_go_over(peg)
            else:
                self._pick_up(peg, None)
        else:
            return False
        self.aim_at(peg)
        return True
