"""Forge on screen: Hanoi's tower and grip on an anvil, and a sight and a sound for each event."""

from functools import partial

from pygame import FRect, Vector2

from game.boards.arcade.effects import Effects
from game.boards.arcade.forge import disks, smithy
from game.boards.arcade.forge.cascades import Cascade, Unfused
from game.boards.arcade.forge.chains import Chains
from game.boards.arcade.forge.lanes import Lanes
from game.boards.arcade.forge.skins import Skins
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
from game.play.arcade.forge.stacks import PEGS, Stacks
from game.puzzles.rules import Move

RELOADING = 0.3  # For so many seconds after a slam, a second press up there is the same press.
_POURS_FOR = 0.55  # seconds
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
        self._pegs = PEGS[: forge.terms.pegs]
        self._stand = disks.forge_stand(self._pegs)
        self._picture = TowerPicture(self._stand, height=_HEIGHT, may_crop=False)
        self._chains = Chains(forge, self._stand, self._picture)
        self._lanes = Lanes(forge, self._stand, self._picture)
        self._reloading = Timer()
        self._pouring = Timer()  # The first hot disk keeps out of the way of a heap that falls.
        self.cascades: list[Cascade] = []
        self._prizes: list[events.Scored] = []  # They show when their cascades end.
        self._set_out_the_heap()

    def _set_out_the_heap(self) -> None:
        stacks, ore = self._forge.state.heap
        self.tower = Tower(self._stand, dict(zip(self._pegs, stacks, strict=True)), self._on_impact)
        self.grip = Grip(self.tower, self._picture, self.cabinet, self._pick_up, self._put_down)
        self.skins = Skins()
        for stack, cold in zip(self.tower.planned.values(), ore, strict=True):
            self.skins.cold |= {disk for disk in stack if disk.number in cold}

    @property
    def moving(self) -> bool:
        return self.tower.moving or bool(self.cascades)

    def _stack(self, peg: str) -> tuple[int, ...]:
        return self._forge.stacks[PEGS.index(peg)]

    def _slot(self, peg: str) -> Vector2:
        return self._stand.slot(peg, len(self._stack(peg)))

    def react(self, event: events.ForgeEvent) -> None:
        tower = self.tower
        match event:
            case events.DiskMoved(source, target, is_scorched, has_slipped):
                self._disturb(PEGS[source], PEGS[target])
                tower.is_patient = (
                    not tower.queue
                )  # A landing is worth seeing, unless a move waits.
                tower.move(PEGS[source], PEGS[target], self.grip.toss)
                self.cancel()
                if has_slipped:
                    disks.slip(tower, PEGS[target], self.skins.swap)
                if is_scorched:
                    self.sound("sizzle")
            case events.DiskDropped(drop, broken, is_smash):
                self._disturb(PEGS[drop.peg])
                tower.is_patient = not tower.queue
                self.skins.heat(disk := self._chains.let_go_of(drop))
                disks.drop(tower, disk, broken, self._show_smash if is_smash else self._show_crush)
            case events.DisksFused(peg, beneath, fusions, is_ingot):
                fused = slice(beneath, beneath + fusions + 1)
                disks.fuse(tower, PEGS[peg], fused, not is_ingot, partial(self._set_off, event))
            case events.Scored():
                disks.in_turn(tower, partial(self._prizes.append, event))
            case events.Cooled():
                self.sound("cool")
            case events.DiskCracked():
                self.sound("crack")
            case events.DiskBurst(peg, beneath):
                disks.burst(tower, PEGS[peg], beneath, self._show_burst)
            case events.OreMelted(peg, beneath):
                disks.in_turn(tower, partial(self._show_melting, tower.planned[PEGS[peg]][beneath]))
            case events.HeapPoured():
                self.cascades.clear()
                self._set_out_the_heap()
                if not self.cabinet.reduced_motion:
                    self.tower.let_all_fall()
                    self._pouring.start(_POURS_FOR)

    def _disturb(self, *pegs: str) -> None:
        for cascade in self.cascades:
            cascade.is_disturbed |= cascade.peg in pegs

    def _set_off(self, event: events.DisksFused, fused: list[Disk]) -> None:
        waiting = [Unfused(disk.number, self.skins.of(disk)) for disk in fused[:-1]]
        cascade = Cascade(PEGS[event.peg], event.beneath, waiting, self._show_fusion)
        cascade.result = fused[0]
        # The hand may have gone on with that needle already.
        above = self.tower.planned[cascade.peg][event.beneath :]
        cascade.is_disturbed = above != ([] if event.is_ingot else fused[:1])
        self.skins.heat(fused[0])
        self.cascades.append(cascade)

    def _show_melting(self, disk: Disk) -> None:
        self.skins.heat(disk)
        self._spray(disk, WHITE, force=0.4, size=6, life=0.5)

    def _show_crush(self, broken: list[Disk]) -> None:
        for disk in broken:
            self._spray(disk, _COOL, force=0.5, size=9, life=0.6)
            self.sound("crack")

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

    def _show_fusion(self, count: int, disk: Disk) -> None:
        self._spray(disk, WHITE, force=min(1.0, 0.2 * count), size=5 + count / 2, life=0.5)
        self._effects.chime((self._forge.chain + 1) // 2 + count - 1)
        if count > 1:
            self._effects.jolt(3 * count)
            self.sound("thud", min(1.0, 0.15 * count))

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
        self.skins.tick()
        self._play_cascades()
        self._reloading.tick()
        self._pouring.tick()
        is_still = self.cabinet.reduced_motion
        self._chains.tick(at_once=is_still)
        self._fire.tick(
            self._forge.intensity, is_still=is_still, is_small=self.cabinet.canvas.is_compact
        )

    def _play_cascades(self) -> None:
        self._disturb(self.grip.source)
        for cascade in self.cascades:
            cascade.tick(self._stand)
            if cascade.result and not cascade.is_disturbed:
                self.skins.heat(cascade.result)
        self.cascades = list(filter(None, self.cascades))
        while self._prizes and all(each.is_at_its_last for each in self.cascades):
            self._show_points(self._prizes.pop(0))

    def place(self, canvas: Canvas, rect: FRect) -> None:
        super().place(canvas, rect)
        self._picture.fit(rect)

    def _pick_up(self, peg: str, point: Vector2 | None) -> None:
        if self.tower.planned[peg]:
            self.grip.take(peg)
            self.sound("lift")

    def _put_down(self, peg: str | None) -> None:
        if peg and not self.request(f"{self.grip.source}-{peg}"):
            has_route = self._forge.bench.has_route(f"{self.grip.source}-{peg}", len(self._pegs))
            rule = (
                N_("Never a larger disk on a smaller one.") if has_route else self._forge.terms.task
            )
            self.request(Complain(_(rule)))
            self.grip.bounce_off(peg)

    def slam(self) -> None:
        if self._reloading or self._pouring or self._forge.state.lowering:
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
            disk = self._chains.hot_rect(self._forge.drops[0])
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
        stacks = self._forge.stacks
        if not self.grip.source:
            return stacks
        return dict(self._forge.bench.moves(stacks)).get(
            f"{self.grip.source}-{self.grip.aim}", stacks
        )

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        picture = self._picture
        forge = self._forge
        stacks = self._foreseen()
        is_idle = forge.over or forge.state.is_finished or self._pouring
        hot_drops = () if is_idle else forge.bench.aimed(stacks, forge.state.hanging.drops)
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
        self._chains.draw(canvas, hot_drops)
        self._draw_disks(canvas)
        self._draw_crack(canvas)
        for drop in () if forge.state.lowering or self.cascades else hot_drops:
            key = stacks, drop, forge.chain > 1, forge.bench, *self.rect
            canvas.still(key, self._lanes.draw_outcome, canvas, stacks, drop)
        self._draw_aim(canvas)
        if highlight.focused:
            tip = self._stand.peg_x(self.grip.aim or PEGS[0]), self._stand.tip
            canvas.circle(picture.on_screen(tip), 24, WHITE, 4)

    def _draw_disks(self, canvas: Canvas) -> None:
        hidden = {each.result for each in self.cascades if not each.is_disturbed}
        for disk in sorted(self.tower.disks, key=lambda disk: (not disk.threaded, -disk.number)):
            if disk not in hidden:
                give = self.tower.give[disk.peg]
                self._picture.draw_disk(canvas, disk, give, 1, self.skins.of(disk))
        for cascade in self.cascades:
            cascade.draw(canvas, self._picture, self._stand, is_calm=self.cabinet.reduced_motion)

    def _draw_furniture(self, canvas: Canvas) -> None:
        self._lanes.draw_directions(canvas)
        self._picture.draw_needles(canvas)
        smithy.draw_anvil(canvas, self._picture.plate, self._fire_colour)

    def _draw_aim(self, canvas: Canvas) -> None:
        source = self.grip.source
        aim = self.grip.aim
        if source and aim and aim != source:
            size = self._stack(source)[-1]
            if f"{source}-{aim}" in dict(self._forge.bench.moves(self._forge.stacks)):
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
