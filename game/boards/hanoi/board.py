"""Hanoi on screen: picking a disk or a sub-tower up, and putting it down."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from operator import eq

from pygame import FRect, Vector2

from game.boards.board import CELEBRATION
from game.boards.hanoi.grip import Grip
from game.boards.hanoi.impacts import show_impact
from game.boards.hanoi.picture import TowerPicture
from game.boards.hanoi.stand import Disk, Stand
from game.boards.hanoi.tools import MOST_BY_BUTTON, GoalCard, add_disk_buttons, disk_steppers
from game.boards.hanoi.tower import DiskStacks, Impact, Tower
from game.boards.puzzle_board import ANSWER, IDEA, EditableBoard
from game.boards.requests import Complain, Leap
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.text import MONOSPACED
from game.engine.drawing.theme import GOLD, RED, TEAL, WHITE, Type
from game.engine.page import Page
from game.engine.widgets import Highlight
from game.formats.level import Level
from game.i18n import N_, _
from game.puzzles.hanoi import carrying
from game.puzzles.hanoi.puzzle import Hanoi
from game.puzzles.rules import Move
from game.user_text import printable

LEAST_PACE = 0.1  # When a move has fewer seconds than this, disks jump.
_LEFT_BEHIND = 0.3  # The disks of a sub-tower that is in the hand show this faintly.


def _sizes_by_peg(state: str, pegs: str) -> dict[str, list[int]]:
    largest_first = range(len(state), 0, -1)
    return {peg: [size for size in largest_first if state[size - 1] == peg] for peg in pegs}


def _single_move(before: str, after: str) -> tuple[str, str] | None:
    """Return the two pegs, if one disk has gone from the top of one stack to another's."""
    moved = [index for index, peg in enumerate(after) if peg != before[index]]
    if len(moved) != 1:
        return None
    source = before[moved[0]]
    target = after[moved[0]]
    is_on_top = before.find(source) == after.find(target) == moved[0]
    return (source, target) if is_on_top else None


_VARIABLE = Type(24, MONOSPACED)


class HanoiBoard(EditableBoard[Hanoi]):
    keys_help = (
        ("← → Enter", N_("Choose a peg, and take or put a disk")),
        ("A B C D", N_("Pick a peg (or 1 to 4)")),
        ("↓ ↑", N_("Carry more disks, or fewer")),
    )
    move_seconds = 0.62

    def __init__(self, puzzle: Hanoi, cabinet: Cabinet) -> None:
        super().__init__(puzzle, cabinet)
        self.extent = puzzle.disks
        self._stand = Stand(puzzle.pegs, puzzle.disks)
        self.tower = Tower(self._stand, _sizes_by_peg(puzzle.start, puzzle.pegs), self._on_impact)
        self._picture = TowerPicture(self._stand, goal=puzzle.goal, rule=puzzle.rule)
        self.grip = Grip(self.tower, self._picture, cabinet, self._pick_up_at, self._put_down)
        self._goal_card = GoalCard(puzzle, self._stand) if puzzle.is_pattern else None
        self._shows_goal = False  # A mere picture of the board has it in a corner.
        self._last_taken = 0  # This many disks were picked up last.
        self._in_reach = 0  # The sub-tower under the pointer has this many.
        self._stages: list[str] = []  # The carry that has just been asked for passes these.

    @property
    def carried(self) -> int:
        """The number of disks in the hand, if they are a sub-tower."""
        return self._last_taken if self.grip.source and self._last_taken > 1 else 0

    @property
    def moving(self) -> bool:
        return self.tower.moving

    @property
    def busy(self) -> bool:
        return super().busy or self.tower.busy or self.grip.busy

    @property
    def prize(self) -> Vector2:
        return self._picture.on_screen((self._stand.peg_x(self.puzzle.finish[-1]), self._stand.tip))

    def _stacks(self, state: str) -> DiskStacks:
        disks = self.tower.disks
        sizes = _sizes_by_peg(state, self.puzzle.pegs)
        return {peg: [disks[size - 1] for size in stack] for peg, stack in sizes.items()}

    def show(self, state: str, pace: float) -> None:
        """A move flies, and so does a carry. Any other change, such as a restart, is a jump."""
        if state == self.state:
            return
        at_once = self.cabinet.reduced_motion or pace < LEAST_PACE
        if at_once or not (self._stages or _single_move(self.state, state)):
            self.tower.jump(self._stacks(state))
        elif self._stages:
            self._fly_through(self._stages, None)
        else:
            self._fly_through([state], self.grip.toss)
        self.state = state
        self.cancel()
        if self.cabinet.reduced_motion and pace:
            self.sound("land-4", 0.7)

    def _fly_through(self, states: list[str], toss: Vector2 | None) -> None:
        for before, after in pairwise([self.state, *states]):
            if pegs := _single_move(before, after):
                self.tower.move(*pegs, toss)
            elif after != before:
                self.tower.jump_in_turn(self._stacks(after))

    def tick(self) -> None:
        super().tick()
        self.grip.tick()
        self.tower.tick()

    def _on_impact(self, impact: Impact, disk: Disk, force: float) -> None:
        show_impact(self, self.tower, self._picture, impact, disk, force)

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self._picture.fit(rect)

    def _tallest(self, peg: str) -> int:
        """Return the most disks that can be carried from a peg. The largest always goes alone."""
        on_top = len(self.state) - len(self.state.lstrip(peg))
        return min(on_top, self.power, self.puzzle.disks - 1)

    def _sub_tower_at(self, point: Vector2) -> int:
        disk = self.spot_at(point) or 0
        return disk if 1 < disk <= self._tallest(self.state[0]) else 0

    def _pick_up_at(self, peg: str, point: Vector2 | None) -> None:
        is_whole = len(set(self.state)) == 1 < self.puzzle.disks <= self.power
        if point is None:
            self._pick_up(peg, 1)
        elif is_whole and self.spot_at(point) == self.puzzle.disks:
            self.request(Complain(_("The largest disk goes alone. Take the one above it.")))
        else:
            self._pick_up(peg, self._sub_tower_at(point))

    def _pick_up(self, peg: str, count: int) -> None:
        if peg not in self.state:
            self.request(f"{peg}-{peg}")  # The rules have their own words for an empty peg.
            return
        self._last_taken = count
        self._in_reach = 0
        self.grip.take(peg, lifts_top_disk=count <= 1)
        self.sound("gather" if self.carried else "lift")

    def _put_down(self, peg: str | None) -> None:
        if not peg:
            self.request(Complain(_("Let go of the disk above a peg.")))
        elif self.carried:
            last, moves = carrying.outcome(self.puzzle, self.state, self.carried, peg)
            self._stages = list(carrying.stages(self.puzzle, self.state, self.carried, peg, last))
            self.request(Leap(last, moves))
            self._stages = []
        elif not self.request(f"{self.grip.source}-{peg}"):
            self.grip.bounce_off(peg)

    def hover(self, point: Vector2 | None) -> None:
        self._in_reach = 0 if point is None else self._sub_tower_at(point)
        self.grip.hover(point)

    def press(self, point: Vector2) -> None:
        self.grip.press(point)

    def drag(self, point: Vector2) -> None:
        self.grip.drag(point)

    def release(self, point: Vector2) -> None:
        is_a_first_click = self.carried and self.grip.is_pressed and not self.grip.is_dragging
        self.grip.release(point)
        if is_a_first_click and self.grip.source:  # Only a drag carries, as nobody drags by chance.
            self._pick_up(self.grip.source, 1)
        self.hover(point)

    def cancel(self) -> None:
        self.grip.cancel()
        self._in_reach = 0

    def on_chord(self, chord: str) -> bool:
        """Down takes one more disk into the hand, and Up one fewer."""
        grip = self.grip
        aim = grip.aim or self.puzzle.pegs[0]
        peg = grip.source or aim
        tallest = self._tallest(peg)
        changes_count = chord == "Down" or (chord == "Up" and grip.source)
        if not changes_count or tallest < 2:
            return grip.on_chord(chord)
        count = max(1, self.carried) + keyboard.ARROWS[chord][1]
        self._pick_up(peg, min(count, tallest))
        if count > tallest:
            self.request(Complain(_("That is as many as you can carry here.")))
        grip.aim_at(aim)
        return True

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        start = self.spot_rect(self.puzzle.top(self.state, move[0])).center
        return Vector2(start), self._picture.above(move[2])

    def power_gesture(self) -> tuple[Vector2, Vector2] | None:
        source = self.state[0]
        if (count := self._tallest(source)) < 2:
            return None
        target = next(
            peg for peg in self.puzzle.pegs if peg not in (source, self.puzzle.finish[-1])
        )
        return Vector2(self.spot_rect(count).center), self._picture.above(target)

    def power_is_new(self) -> bool:
        return (
            self._tallest(self.state[0]) == self.power == self.puzzle.disks - 1
            and not self.puzzle.is_pattern
        )

    def spot_rect(self, spot: int) -> FRect:
        return self._picture.disk_rect(spot, self._stand.resting_place(self.state, spot))

    def spot_at(self, point: Vector2) -> int | None:
        disks = range(1, self.puzzle.disks + 1)
        return next((disk for disk in disks if self.spot_rect(disk).collidepoint(point)), None)

    def spot_beside(self, spot: int | None, heading: tuple[int, int]) -> int:
        return 1 if spot is None else (spot - 1 + sum(heading)) % self.puzzle.disks + 1

    def disks_at_home(self) -> list[int]:
        """Return those that need never move again: they and all larger ones are in place."""
        pairs = zip(self.state[::-1], self.puzzle.finish[::-1], strict=True)
        count = len(list(takewhile(lambda two: eq(*two), pairs)))
        return list(range(self.puzzle.disks, self.puzzle.disks - count, -1))

    def add_to(self, page: Page, rect: FRect) -> None:
        if self._goal_card:
            self._shows_goal = True
            rect = self._goal_card.add_beside(page, rect)
        super().add_to(page, rect)

    def add_tools(self, page: Page, level: Level) -> None:
        is_plain = set(self.puzzle.start) == {"A"} and (level.id or not level.title)
        if is_plain and not self._goal_card and self.puzzle.disks <= MOST_BY_BUTTON:
            steppers = disk_steppers(self.puzzle, self.request)
            page.bind(steppers)
            if not level.id:
                add_disk_buttons(page, self.rect, self.puzzle.disks, steppers)

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        for disk in self.tower.disks[:]:
            yield
            self._picture.draw_disk(canvas, disk, 0, 1)
            canvas.discard()
        yield from super().rehearse(canvas)

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        picture = self._picture
        tower = self.tower
        stand = self._stand
        aim = self.grip.aim or (self.puzzle.pegs[0] if highlight.focused else None)
        is_away = bool(self.grip.source) and aim not in (None, self.grip.source)
        legal = is_away and (
            self.carried or f"{self.grip.source}-{aim}" in self.puzzle.moves(self.state)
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
                alpha=min(1.0, 3 * share, 3 - 3 * share),
            )
        picture.draw_stand(canvas)
        if self.visit.spots:
            picture.draw_call(canvas, self.state, self.visit.spots, self.visit.target)
        elif self.enabled and (count := self.carried if self.grip.source else self._in_reach):
            picture.draw_call(canvas, self.state, range(1, count + 1), "")
        if aim and is_away:
            self._draw_landing(canvas, aim, bool(legal))
        for disk in sorted(tower.disks, key=lambda disk: (not disk.threaded, -disk.number)):
            is_in_hand = disk.number <= self.carried and self.grip.is_dragging
            picture.draw_disk(
                canvas, disk, tower.give[disk.peg], _LEFT_BEHIND if is_in_hand else disk.presence
            )
        if self._shows_goal:
            for number in self.disks_at_home():
                disk = tower.disks[number - 1]
                if disk.body.at.distance_to(stand.resting_place(self.state, number)) < 8:
                    picture.draw_tick(canvas, disk)
        elif self._goal_card and self.state != self.puzzle.finish:
            self._goal_card.draw_in_a_corner(canvas, self.rect)
        if self.carried and self.grip.is_dragging:
            picture.draw_phantom(canvas, range(1, self.carried + 1), tower.hand)
        self._draw_advice(canvas)
        self._draw_variables(canvas)
        if highlight.focused and aim:
            picture.draw_cursor(canvas, aim)

    def _draw_variables(self, canvas: Canvas) -> None:
        """Over each peg stands the name that a student's present call has for it."""
        names = {text.strip("'"): name for name, text in reversed(self.variables.items())}
        for peg in self.puzzle.pegs:
            if peg in names:
                tip = self._picture.on_screen((self._stand.peg_x(peg), self._stand.tip))
                canvas.text(printable(names[peg][:10]), _VARIABLE, tip - (0, 22), GOLD)

    def draw_in_hand(self, canvas: Canvas, disk: int, point: Vector2) -> None:
        """For the editor, where any disk can be pulled out of its stack."""
        place = self._picture.on_stand(point) - Vector2(0, self._stand.thickness / 2)
        self._picture.draw_phantom(canvas, range(disk, disk + 1), place)

    def _draw_advice(self, canvas: Canvas) -> None:
        picture = self._picture
        disks = self.tower.disks
        if self.cheering and not self.cabinet.reduced_motion:  # A gleam climbs the tower.
            climbed = int(self.cheering.elapsed / CELEBRATION * 2 * len(disks))
            if climbed < len(disks):
                picture.outline(canvas, disks[-1 - climbed], WHITE)
        if hint := self.hint:
            mover = self.puzzle.top(self.state, hint.move[0])
            picture.outline(
                canvas, disks[(hint.focus if self.hint_shown == IDEA else mover) - 1], WHITE
            )
            if self.hint_shown == ANSWER and not self.grip.source:
                picture.draw_slot(canvas, mover, self._slot(hint.move[2]))
                canvas.arrow(
                    self._picture.above(hint.move[0]),
                    self._picture.above(hint.move[2]),
                    8 * picture.zoom,
                    GOLD,
                )
        if self.refusal and self.refusal.culprit:
            picture.outline(canvas, disks[self.refusal.culprit - 1], RED)
        if self.refusal and self.refusal.move[-1] in self.puzzle.pegs:
            self._draw_landing(canvas, self.refusal.move[-1], legal=False)

    def _slot(self, peg: str, above: int = 0) -> Vector2:
        return self._stand.slot(peg, self.state.count(peg) + above)

    def _draw_landing(self, canvas: Canvas, peg: str, legal: bool) -> None:
        if legal:
            lowest = self.carried or self.puzzle.top(self.state, self.grip.source)
            for above in range(self.carried or 1):
                self._picture.draw_slot(canvas, lowest - above, self._slot(peg, above))
        else:
            x, height = self._slot(peg)
            canvas.cross(self._picture.on_screen((x, height + 44)), 42 * self._picture.zoom, RED)
