"""Forge on screen: Hanoi's tower and grip on an anvil, and a sight and a sound for each event."""

from functools import partial

from pygame import FRect, Vector2

from game.boards.arcade.effects import Effects
from game.boards.arcade.forge import disks, smithy
from game.boards.arcade.forge.chains import Chains
from game.boards.arcade.forge.lanes import Lanes
from game.boards.board import Board
from game.boards.hanoi.grip import Grip
from game.boards.hanoi.impacts import show_impact
from game.boards.hanoi.picture import TowerPicture, disk_colour
from game.boards.hanoi.stand import Disk
from game.boards.hanoi.tower import Impact, Tower
from game.boards.requests import Complain
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, NIGHT, RED, STRONG, WHITE
from game.engine.widgets import Highlight
from game.i18n import N_, _, number
from game.play.arcade.forge import events
from game.play.arcade.forge.game import SLAM, Forge
from game.play.arcade.forge.stacks import LARGEST, PEGS, Stacks, fits, moves
from game.puzzles.rules import Move

RELOADING = 0.3  # For so many seconds after a slam, a second press up there is the same press.
_HEIGHT = 1000  # From the anvil's underside to the girder, in the stand's measure.
_COOL = "#9fd4ff"


class ForgeBoard(Board):
    keys_help = (
        ("← → Enter", N_("Choose a peg, and take or put a disk")),
        ("A B C", N_("Pick a peg (or 1 to 4)")),
        ("D ↓", N_("Slam")),
    )

    def __init__(self, forge: Forge, cabinet: Cabinet, effects: Effects, fire: str) -> None:
        super().__init__(cabinet)
        self._forge = forge
        self._effects = effects
        self._fire_colour = fire
        self._fire = smithy.Fire(fire)
        self._stand = disks.forge_stand()
        self.tower = Tower(
            self._stand, dict(zip(PEGS, forge.state.stacks, strict=True)), self._on_impact
        )
        self._picture = TowerPicture(self._stand, height=_HEIGHT, may_crop=False)
        self.grip = Grip(self.tower, self._picture, cabinet, self._pick_up, self._put_down)
        self._chains = Chains(forge, self._stand, self._picture)
        self._lanes = Lanes(self._stand, self._picture)
        self._reloading = Timer()
        self.trophies = forge.state.trophies  # So many have been seen to be forged.

    @property
    def moving(self) -> bool:
        return self.tower.moving

    def _stack(self, peg: str) -> tuple[int, ...]:
        return self._forge.state.stacks[PEGS.index(peg)]

    def _slot(self, peg: str) -> Vector2:
        return self._stand.slot(peg, len(self._stack(peg)))

    def react(self, event: events.ForgeEvent) -> None:
        tower = self.tower
        match event:
            case events.DiskMoved(source, target, is_scorched):
                tower.is_patient = not tower.queue  # A fusion is worth seeing, unless a move waits.
                tower.move(PEGS[source], PEGS[target], self.grip.toss)
                self.cancel()
                if is_scorched:
                    self.sound("sizzle")
            case events.DiskDropped(drop, broken=broken):
                tower.is_patient = not tower.queue
                disks.drop(tower, self._chains.let_go_of(drop), broken, self._show_smash)
            case events.DisksFused(peg, size):
                disks.fuse(tower, size, PEGS[peg], partial(self._show_fusion, event))
            case events.Scored(moment=moment) if moment:
                disks.in_turn(tower, partial(self._show_points, event))
            case events.Cooled():
                self.sound("cool")
            case events.DiskCracked():
                self.sound("crack")
            case events.DiskBurst(peg, beneath):
                disks.burst(tower, PEGS[peg], beneath, self._show_burst)

    def _show_smash(self, broken: list[Disk]) -> None:
        for disk in broken:
            self._spray(disk, RED, force=1.0, size=13, life=0.9)
        if broken:
            self.sound("shatter")
            self._effects.pop(_("Smash!"), self._air_near(broken[0]), 72, RED)
            self._effects.strike(22, pause=0.7)

    def _show_burst(self, disk: Disk) -> None:
        self._spray(disk, _COOL, force=0.7, size=10, life=0.7)
        self.sound("shatter", 0.6)
        self._effects.pop(_("Burst!"), self._air_near(disk), 52, _COOL)

    def _air_near(self, disk: Disk) -> Vector2:
        return self._chains.free_place(PEGS.index(disk.peg))

    def _show_fusion(self, event: events.DisksFused, disk: Disk) -> None:
        self._spray(disk, WHITE, force=event.size / LARGEST, size=6, life=0.5)
        self._effects.chime(self._forge.chain + event.cascade - 1)
        if event.size == LARGEST:
            self.trophies += 1
            self._effects.strike(24, pause=0.9)
            self.celebrate()
        elif event.cascade > 1:
            self._effects.strike(3 * event.cascade, pause=0.06)

    def _show_points(self, event: events.Scored) -> None:
        points = f"+{number(event.points)}"
        place = self._chains.free_place(event.peg)
        if event.moment == "fusion":
            self._effects.pop(points, place, 40, WHITE)
        else:
            size = 56 if event.moment == "catch" else 72
            self._effects.pop(points, place, size, GOLD, _(self._forge.moments[event.moment]))

    def _spray(self, disk: Disk, colour: str, *, force: float, size: float, life: float) -> None:
        if not self.cabinet.reduced_motion:
            self.sparks.burst(
                self._picture.disk_rect(disk.number, disk.body.at).center,
                12 + int(14 * force),
                [disk_colour(disk.number), colour, GOLD],
                speed=700 + 600 * force,
                angles=(170, 370),
                life=life,
                size=size,
                gravity=1800,
            )

    def _on_impact(self, impact: Impact, disk: Disk, force: float) -> None:
        show_impact(self, self.tower, self._picture, impact, disk, force)

    def tick(self) -> None:
        super().tick()
        self.grip.tick()
        self.tower.tick()
        self._reloading.tick()
        is_still = self.cabinet.reduced_motion
        self._chains.tick(at_once=is_still)
        self._fire.tick(
            self._forge.intensity, is_still=is_still, is_small=self.cabinet.canvas.is_compact
        )

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self._picture.fit(rect)

    def _pick_up(self, peg: str, point: Vector2 | None) -> None:
        if self.tower.planned[peg]:
            self.grip.take(peg)
            self.sound("lift")

    def _put_down(self, peg: str | None) -> None:
        if peg and not self.request(f"{self.grip.source}-{peg}"):
            self.request(Complain(_("Never a larger disk on a smaller one.")))
            self.grip.bounce_off(peg)

    def slam(self) -> None:
        if self._reloading or self._forge.state.lowering:
            return
        if self.grip.source:
            self.request(Complain(_("Put the disk down first.")))
        elif self.request(SLAM):
            self.sound("slam")
            self._reloading.start(RELOADING)
        else:
            self.request(Complain(_("Make room first: it would smash what is under it.")))

    def hover(self, point: Vector2 | None) -> None:
        self.grip.hover(point)

    def press(self, point: Vector2) -> None:
        is_in_the_air = self._picture.on_stand(point).y > self._stand.tip
        if self.grip.source:
            self.grip.press(point)
        elif self._chains.is_at(point):
            self.slam()
        elif not (self._reloading and is_in_the_air):
            self.grip.press(point)

    def drag(self, point: Vector2) -> None:
        self.grip.drag(point)

    def release(self, point: Vector2) -> None:
        self.grip.release(point)

    def cancel(self) -> None:
        self.grip.cancel()

    def on_chord(self, chord: str) -> bool:
        if chord in ("D", "Down"):
            self.cabinet.hands.may_repeat = False
            self.slam()
            return True
        return self.grip.on_chord(chord)

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        """Return where a pointer presses and lets go to give a command."""
        if move == SLAM:
            disk = self._chains.hot_rect(self._forge.state.hanging.drops[0])
            # The hand that shows this must not cover the disk's number.
            beside_number = Vector2(disk.center).lerp(disk.bottomright, 0.7)
            return beside_number, beside_number
        top_disk = self._picture.on_screen(self._slot(move[0]) - (0, self._stand.thickness / 2))
        above_target = self._picture.on_screen(
            self._slot(move[2]) + Vector2(0, self._stand.thickness)
        )
        return top_disk, above_target

    def _foreseen(self) -> Stacks:
        """Return the stacks as they would be if the disk in the hand were let go now."""
        stacks = self._forge.state.stacks
        if not self.grip.source:
            return stacks
        return dict(moves(stacks)).get(f"{self.grip.source}-{self.grip.aim}", stacks)

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        picture = self._picture
        forge = self._forge
        stacks = self._foreseen()
        hot_drops = () if forge.over else forge.state.hanging.drops
        # The fire stays still in a shake, which spares repainting it.
        shaken_down = self.rect.y - smithy.stage_of(canvas).y
        self._fire.draw(canvas, round(picture.plate.top - shaken_down, 2))
        for drop in hot_drops:
            self._lanes.draw_beam(canvas, stacks, drop, self._chains.hot_rect(drop, canvas.blend))
        canvas.still((self, *self.rect), self._draw_furniture, canvas)
        if forge.state.hot_needle:
            self._lanes.draw_hot_needle(
                canvas, PEGS[forge.state.hot_needle.peg], forge.state.hot_needle[1]
            )
        self._chains.draw(canvas)
        for disk in sorted(self.tower.disks, key=lambda disk: (not disk.threaded, -disk.number)):
            picture.draw_disk(canvas, disk, self.tower.give[disk.peg], 1)
        self._draw_crack(canvas)
        for drop in () if forge.state.lowering else hot_drops:
            canvas.still((stacks, drop, *self.rect), self._lanes.draw_outcome, canvas, stacks, drop)
        self._draw_aim(canvas)
        if highlight.focused:
            tip = self._stand.peg_x(self.grip.aim or PEGS[0]), self._stand.tip
            canvas.circle(picture.on_screen(tip), 24, WHITE, 4)

    def _draw_furniture(self, canvas: Canvas) -> None:
        self._picture.draw_needles(canvas)
        smithy.draw_anvil(canvas, self._picture.plate, self._fire_colour)

    def _draw_aim(self, canvas: Canvas) -> None:
        source = self.grip.source
        aim = self.grip.aim
        if source and aim and aim != source:
            size = self._stack(source)[-1]
            if fits(size, self._stack(aim)):
                self._picture.draw_slot(canvas, size, self._slot(aim), WHITE)
            else:
                refused = self._picture.disk_rect(size, self._slot(aim))
                canvas.cross(refused.center, refused.h * 0.7, RED)

    def _draw_crack(self, canvas: Canvas) -> None:
        if crack := self._forge.state.crack:
            peg = PEGS[crack.peg]
            disk = self.tower.planned[peg][self._stack(peg).index(crack.size)]
            rect = self._picture.disk_rect(disk.number, disk.body.drawn(canvas.blend))
            canvas.art(
                "forge/crack", around(rect.center, rect.h * 0.6, rect.h).move(-rect.w / 4, 0)
            )
            badge = rect.midleft
            canvas.circle(badge, 19, NIGHT)
            canvas.circle(badge, 19, RED, 3)
            canvas.text(str(crack.drops_left), STRONG, badge, WHITE)
