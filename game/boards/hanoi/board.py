"""Hanoi on screen: picking a disk or a sub-tower up, and putting it down."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.boards import backdrops
from game.boards.board import ANSWER, CELEBRATION, DRAG_STARTS, IDEA, EditableBoard
from game.boards.hanoi import flight
from game.boards.hanoi.picture import TowerPicture
from game.boards.hanoi.stand import Disk
from game.boards.hanoi.tools import MOST_BY_BUTTON, GoalCard, add_disk_buttons
from game.boards.hanoi.tower import Tower
from game.boards.requests import Complain, Leap
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, RED, TEAL, WHITE
from game.engine.page import Page
from game.engine.widgets import Look
from game.formats.level import Level
from game.i18n import _
from game.puzzles.hanoi import carrying
from game.puzzles.hanoi.puzzle import Hanoi
from game.puzzles.hanoi.solvers import disks_of
from game.puzzles.rules import Move

LEAST_PACE = 0.1  # seconds a move; faster than this, disks jump
HEAVY = 330  # a disk wider than this thuds
_GRIP_SLIPS = (
    300  # units of dragging, over which a disk taken by its end comes to hang by its middle
)
_LEFT_BEHIND = 0.3  # of the disks of a sub-tower that is in the hand
_PITCHES = 8  # landing sounds, from the smallest disk's to the largest's
_DUST = "#ffe3b0", "#e9b989"


class HanoiBoard(EditableBoard[Hanoi]):
    backdrop = staticmethod(backdrops.temple)
    move_seconds = 0.62

    def __init__(self, puzzle: Hanoi, cabinet: Cabinet) -> None:
        super().__init__(puzzle, cabinet)
        self.extent = puzzle.disks
        self.tower = Tower(puzzle, self._heard)
        self._stand = self.tower.stand
        self._picture = TowerPicture(puzzle, self._stand)
        self._goal_card = GoalCard(puzzle, self._stand) if puzzle.is_pattern else None
        self.source = ""  # the peg from which something is in the hand
        self.carried = 0  # disks, if that is a sub-tower
        self._aim: str | None = None  # the peg under the pointer or the keyboard's cursor
        self._in_reach = 0  # the sub-tower under the pointer
        self._pressed_at: Vector2 | None = None  # of the press that picked something up
        self._dragged_to: Vector2 | None = None  # once that press has turned out to be a drag
        self._toss: Vector2 | None = None  # the hand's velocity as it let go
        self._stages: list[str] = []  # of the carry that has just been asked for

    @property
    def moving(self) -> bool:
        return self.tower.moving

    @property
    def busy(self) -> bool:
        slowing = self._dragged_to is not None and bool(self.cabinet.hands.velocity)
        return super().busy or self.tower.busy or slowing

    @property
    def prize(self) -> Vector2:
        return self._picture.on_screen((self._stand.peg_x(self.puzzle.finish[-1]), self._stand.tip))

    def show(self, state: str, pace: float) -> None:
        if state != self.state:
            self.state, at_once = state, self.cabinet.calm or pace < LEAST_PACE
            if self._stages and not at_once:
                self.tower.play(self._stages)
            else:
                self.tower.show(state, at_once=at_once, hand=self._toss)
            self.cancel()
            if self.cabinet.calm and pace:
                self.sound("land-4", 0.7)

    def tick(self) -> None:
        super().tick()
        if self._dragged_to is not None:
            self._aim = self._target(self._dragged_to)
        self.tower.tick()

    def _heard(self, what: str, disk: Disk, force: float) -> None:
        rect, zoom = self._picture.disk_rect(disk.number, disk.body.at), self._picture.zoom
        if what != "land":
            self.sound(what)
        if what == "clang":
            self.sparks.burst(
                rect.midbottom, 14, (WHITE, GOLD), speed=700, angles=(-30, 210), life=0.35, size=5
            )
        elif what == "land":
            self.sound(
                f"land-{-(-disk.number * _PITCHES // max(_PITCHES, self.puzzle.disks))}", force
            )
            if disk.width > HEAVY and force > 0.5:
                self.sound("thud", force)
            puff = {"speed": disk.width * force * zoom, "life": 0.45, "size": 5 * zoom}
            count = int(force * disk.width / 36 / self.tower.rate)
            for corner, angles in (rect.bottomleft, (180, 215)), (rect.bottomright, (-35, 0)):
                self.sparks.burst(corner, count, _DUST, angles=angles, **puff)

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self._picture.fit(rect)

    def peg_at(self, point: Vector2) -> str | None:
        x = self._picture.on_stand(point).x
        nearest = self._stand.nearest_peg(x)
        in_column = abs(self._stand.peg_x(nearest) - x) <= self._stand.column / 2 + 60
        return nearest if in_column and 0 <= point.y <= self.rect.bottom + 40 else None

    def _target(self, point: Vector2) -> str | None:
        """Where what is being dragged would go, if it were let go now."""
        if point.y > self.rect.bottom + 40:
            return None
        speed = self._picture.speed_on_stand(self.cabinet.hands.velocity).x
        return flight.aim(self._stand, self.source, self.tower.hand.x, speed)

    def _tallest(self, peg: str) -> int:
        """The most disks that can be carried from a peg. The largest is left for the player."""
        return min(len(self.state) - len(self.state.lstrip(peg)), self.power, self.puzzle.disks - 1)

    def _sub_tower_at(self, point: Vector2) -> int:
        disk = self.spot_at(point) or 0
        return disk if 1 < disk <= self._tallest(self.state[0]) else 0

    def _aim_at(self, peg: str | None) -> None:
        self._aim = peg
        if peg := peg or self.source:
            self.tower.hand = Vector2(self._stand.peg_x(peg), self._stand.lift)

    def _pick_up(self, peg: str, count: int = 0) -> None:
        if not (top := self.puzzle.top(self.state, peg)):
            self.request(f"{peg}-{peg}")  # for the rules' own words on an empty peg
            return
        self.cancel()
        self.source, self.carried = peg, count if count > 1 else 0
        self.tower.held = None if self.carried else self.tower.disks[top - 1]
        self.sound("gather" if self.carried else "lift")

    def _put_down(self, peg: str | None) -> None:
        if not peg:
            self.request(Complain(_("Let go of the disk above a peg.")))
        elif peg != self.source and self.carried:
            self._stages = list(carrying.stages(self.puzzle, self.state, self.carried, peg))
            moves = carrying.moves_to_carry(self.puzzle, self.carried, self.source, peg)
            self.request(Leap(self._stages[-1], moves))
        elif (
            peg != self.source
            and not self.request(f"{self.source}-{peg}")
            and not self.cabinet.calm
        ):
            self.tower.put_back(self._toss, off=peg)
        self.cancel()

    def hover(self, point: Vector2 | None) -> None:
        self._in_reach = 0 if point is None else self._sub_tower_at(point)
        self._aim_at(None if point is None else self.peg_at(point))

    def press(self, point: Vector2) -> None:
        self._pressed_at = None
        is_whole = len(set(self.state)) == 1 < self.puzzle.disks <= self.power
        if not self.source and is_whole and self.spot_at(point) == self.puzzle.disks:
            self.request(Complain(_("The largest disk goes alone. Take the one above it.")))
        elif not self.source and (peg := self.peg_at(point)):
            self._pick_up(peg, self._sub_tower_at(point))
            self._pressed_at = point if self.source else None
            self.drag(point)

    def drag(self, point: Vector2) -> None:
        if self._pressed_at is None:
            self.hover(point)
            return
        picture, stand = self._picture, self._stand
        hand = picture.on_stand(Vector2(around(point, 0).clamp(self.cabinet.canvas.rect).center))
        taken_at = picture.on_stand(self._pressed_at).x
        grip = (taken_at - stand.peg_x(self.source)) * max(
            0.0, 1 - abs(hand.x - taken_at) / _GRIP_SLIPS
        )
        self.tower.hand = Vector2(hand.x - grip, max(0, hand.y - stand.thickness / 2))
        if self._dragged_to is not None or point.distance_to(self._pressed_at) > 3 * DRAG_STARTS:
            self._dragged_to = point
            self._aim = self._target(point)

    def release(self, point: Vector2) -> None:
        self.drag(point)
        if self._dragged_to is not None:
            self._toss = self._picture.speed_on_stand(self.cabinet.hands.velocity)
            self._put_down(self._aim)
        elif self._pressed_at is None and self.source:
            self._put_down(self.peg_at(point))
        self.hover(point)

    def cancel(self) -> None:
        if self.cabinet.calm and self.tower.held:
            self.tower.show(self.state, at_once=True)
        self.tower.put_back(self._toss)
        self.source, self.carried, self._in_reach, self._stages = "", 0, 0, []
        self._pressed_at = self._dragged_to = self._toss = None

    def on_chord(self, chord: str) -> bool:
        pegs = self.puzzle.pegs
        peg = self._aim or pegs[0]
        named = dict(zip(pegs, pegs, strict=True)) | dict(zip("1234", pegs, strict=False))
        if chord == "Esc" and self.source:
            self.cancel()
        elif chord in ("Left", "Right"):
            peg = pegs[(pegs.index(peg) + keyboard.ARROWS[chord][0]) % len(pegs)]
        elif (
            chord in ("Up", "Down")
            and (tallest := self._tallest(self.source or peg)) > 1
            and (self.source or chord == "Down")
        ):
            count = max(1, self.carried) + keyboard.ARROWS[chord][1]
            self._pick_up(self.source or peg, min(count, tallest))
            if count > tallest:
                self.request(Complain(_("That is as many as you can carry here.")))
        elif chord in named or chord in keyboard.PRESS:
            peg = named.get(chord, peg)
            (self._put_down if self.source else self._pick_up)(peg)
        else:
            return False
        self._aim_at(peg)
        return True

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        start = self.spot_rect(self.puzzle.top(self.state, move[0])).center
        return Vector2(start), self._above(move[2])

    def power_gesture(self) -> tuple[Vector2, Vector2] | None:
        source = self.state[0]
        if (count := self._tallest(source)) < 2:
            return None
        target = next(
            peg for peg in self.puzzle.pegs if peg not in (source, self.puzzle.finish[-1])
        )
        return Vector2(self.spot_rect(count).center), self._above(target)

    def power_is_new(self) -> bool:
        return (
            self._tallest(self.state[0]) == self.power == self.puzzle.disks - 1
            and not self.puzzle.is_pattern
        )

    def _above(self, peg: str) -> Vector2:
        return self._picture.on_screen((self._stand.peg_x(peg), self._stand.lift))

    def spot_rect(self, spot: int) -> FRect:
        return self._picture.disk_rect(spot, self._stand.resting_place(self.state, spot))

    def spot_at(self, point: Vector2) -> int | None:
        disks = range(1, self.puzzle.disks + 1)
        return next((disk for disk in disks if self.spot_rect(disk).collidepoint(point)), None)

    def spot_beside(self, spot: int | None, heading: tuple[int, int]) -> int:
        return 1 if spot is None else (spot - 1 + sum(heading)) % self.puzzle.disks + 1

    def add_tools(self, page: Page, level: Level) -> None:
        is_plain = set(self.puzzle.start) == {"A"} and (level.id or not level.title)
        if self._goal_card:
            self._goal_card.add_to(page, self.rect)
        elif is_plain and self.puzzle.disks <= MOST_BY_BUTTON:
            add_disk_buttons(page, self.rect, self.puzzle, self.request)

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        for disk in self.tower.disks[:]:
            yield
            self._picture.draw_disk(canvas, disk, 0, 1)
            canvas.discard()
        yield from super().rehearse(canvas)

    def draw(self, canvas: Canvas, look: Look) -> None:
        picture, tower, stand = self._picture, self.tower, self._stand
        aim = self._aim or (self.puzzle.pegs[0] if look.focused else None)
        is_away = bool(self.source) and aim not in (None, self.source)
        legal = is_away and (
            self.carried or f"{self.source}-{aim}" in self.puzzle.moves(self.state)
        )
        if aim and self.enabled:
            middle = picture.on_screen((stand.peg_x(aim), stand.tip / 2))
            canvas.glow(
                middle, 520 * picture.zoom, TEAL if legal else RED if is_away else "#8d84c9", 0.6
            )
        if self.cheering:
            share = self.cheering.elapsed / CELEBRATION
            canvas.glow(
                self.prize.lerp(self.spot_rect(self.puzzle.disks).center, 0.5),
                720,
                GOLD,
                min(1.0, 3 * share, 3 - 3 * share),
            )
        picture.draw_stand(canvas)
        if self.call:
            picture.draw_call(canvas, self.state, disks_of(self.call), self.call.get("target", ""))
        elif self.enabled and (count := self.carried or self._in_reach * (not self.source)):
            picture.draw_call(canvas, self.state, range(1, count + 1), "")
        if self.puzzle.is_pattern:
            picture.draw_pattern(canvas, self.state)
        if aim and is_away:
            self._draw_landing(canvas, aim, bool(legal))
        for disk in sorted(tower.disks, key=lambda disk: (not disk.threaded, -disk.number)):
            is_in_hand = disk.number <= self.carried and self._dragged_to is not None
            picture.draw_disk(
                canvas, disk, tower.give[disk.peg], _LEFT_BEHIND if is_in_hand else disk.presence
            )
        if self.carried and self._dragged_to is not None:
            picture.draw_phantom(canvas, range(1, self.carried + 1), tower.hand)
        self._draw_advice(canvas)
        if look.focused and aim:
            letter = picture.on_screen((stand.peg_x(aim), -36))
            canvas.box(around(letter, 150 * picture.zoom, 58 * picture.zoom), "", 14, WHITE, 4)

    def draw_in_hand(self, canvas: Canvas, disk: int, point: Vector2) -> None:
        """For the editor, where any disk can be pulled out of its stack."""
        place = self._picture.on_stand(point) - Vector2(0, self._stand.thickness / 2)
        self._picture.draw_phantom(canvas, range(disk, disk + 1), place)

    def _draw_advice(self, canvas: Canvas) -> None:
        picture, disks = self._picture, self.tower.disks
        if self.cheering and not self.cabinet.calm:  # a gleam climbs the tower
            climbed = int(self.cheering.elapsed / CELEBRATION * 2 * len(disks))
            if climbed < len(disks):
                picture.outline(canvas, disks[-1 - climbed], WHITE)
        if hint := self.hint:
            mover = self.puzzle.top(self.state, hint.move[0])
            picture.outline(
                canvas, disks[(hint.focus if self.hint_shown == IDEA else mover) - 1], WHITE
            )
            if self.hint_shown == ANSWER and not self.source:
                picture.draw_slot(canvas, mover, self._slot(hint.move[2]))
                canvas.arrow(
                    self._above(hint.move[0]), self._above(hint.move[2]), 8 * picture.zoom, GOLD
                )
        if self.refusal and self.refusal.culprit:
            picture.outline(canvas, disks[self.refusal.culprit - 1], RED)
        if self.refusal and self.refusal.move[-1] in self.puzzle.pegs:
            self._draw_landing(canvas, self.refusal.move[-1], legal=False)

    def _slot(self, peg: str, above: int = 0) -> tuple[float, float]:
        return self._stand.peg_x(peg), (self.state.count(peg) + above) * self._stand.thickness

    def _draw_landing(self, canvas: Canvas, peg: str, legal: bool) -> None:
        if legal:
            lowest = self.carried or self.puzzle.top(self.state, self.source)
            for above in range(self.carried or 1):
                self._picture.draw_slot(canvas, lowest - above, self._slot(peg, above))
        else:
            x, height = self._slot(peg)
            canvas.cross(self._picture.on_screen((x, height + 44)), 42 * self._picture.zoom, RED)
