"""Forge on screen: Hanoi's tower and grip, under a crane."""

import math
from functools import partial

from pygame import FRect, Vector2

from game.boards.arcade import forge_disks
from game.boards.arcade.effects import Effects
from game.boards.arcade.forge_disks import CRANE_HEIGHT
from game.boards.board import Board
from game.boards.hanoi.grip import Grip
from game.boards.hanoi.impacts import show_impact
from game.boards.hanoi.picture import TowerPicture
from game.boards.hanoi.stand import Disk, Stand
from game.boards.hanoi.tower import Impact, Tower
from game.boards.requests import Complain
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import CAPTION, GOLD, NIGHT, RED, TEAL, WHITE, Type
from game.engine.motion import Body
from game.engine.widgets import Look
from game.i18n import _, number
from game.play.arcade.forge import (
    DROP,
    LARGEST,
    PEGS,
    DiskDropped,
    DiskMoved,
    DisksFused,
    DisksShattered,
    Forge,
    ForgeEvent,
    fits,
)
from game.puzzles.rules import Move

CRANE_LAG = 0.07  # seconds
RELOADING = 0.25  # For so many seconds after a drop, a second click on the crane is the same click.
NEEDLE_HEIGHT = 425
_COLOURS = "#fff0a8", "#ffb347", "#ff7f50", "#f5588a", "#b377f5", "#5b93f0", "#3fd0a0", "#eef3ff"


class ForgeBoard(Board):
    def __init__(self, forge: Forge, cabinet: Cabinet, effects: Effects) -> None:
        super().__init__(cabinet)
        self._forge = forge
        self._effects = effects
        self._stand = Stand(PEGS, LARGEST)
        self._stand.tip = NEEDLE_HEIGHT
        self._stand.lift = NEEDLE_HEIGHT + 30
        self.tower = Tower(self._stand, dict(zip(PEGS, forge.stacks, strict=True)), self._on_impact)
        self._picture = TowerPicture(self._stand, _COLOURS, height=840, may_crop=False)
        self.grip = Grip(self.tower, self._picture, cabinet, self._pick_up, self._put_down)
        self._crane = Body(self._over_its_peg)
        self._reloading = Timer()
        self._forged_on = PEGS[0]

    @property
    def moving(self) -> bool:
        return self.tower.moving

    @property
    def prize(self) -> Vector2:
        return self._top_of(self._forged_on)

    @property
    def _over_its_peg(self) -> Vector2:
        return Vector2(self._stand.peg_x(PEGS[self._forge.drop.peg]), CRANE_HEIGHT)

    @property
    def crane_rect(self) -> FRect:
        return self._picture.disk_rect(self._forge.drop.size, self._crane.at).inflate(150, 70)

    def _stack(self, peg: str) -> tuple[int, ...]:
        return self._forge.stacks[PEGS.index(peg)]

    def _slot(self, peg: str, above: int = 0) -> Vector2:
        return self._stand.slot(peg, len(self._stack(peg)) + above)

    def _top_of(self, peg: str) -> Vector2:
        return self._picture.on_screen(self._slot(peg, 1))

    def react(self, event: ForgeEvent) -> None:
        tower = self.tower
        if not isinstance(event, DisksFused):
            tower.is_patient = not tower.queue  # A fusion is worth seeing, unless a move waits.
        match event:
            case DiskMoved(source, target):
                tower.move(PEGS[source], PEGS[target], self.grip.toss)
                self.grip.cancel()
            case DiskDropped(peg, size):
                self._let_go_under_crane(PEGS[peg])
                forge_disks.drop(tower, size, PEGS[peg], 0, lambda broken: self._landed(event))
            case DisksShattered(peg, size, broken):
                self._let_go_under_crane(PEGS[peg])
                forge_disks.drop(tower, size, PEGS[peg], broken, partial(self._shattered, event))
            case DisksFused(peg, size):
                forge_disks.fuse(tower, size, PEGS[peg], partial(self._fused, event))

    def _let_go_under_crane(self, peg: str) -> None:
        """A disk from that peg must go home first, or it would land on the wrong one."""
        if self.grip.source == peg:
            self.grip.cancel()

    def _landed(self, event: DiskDropped) -> None:
        words = _("Fewest moves") if event.at_par else _("Landed")
        colour = GOLD if event.at_par else WHITE
        place = self._top_of(PEGS[event.peg])
        self._effects.pop(f"{words}  +{number(event.points)}", place, 32, colour)
        self._effects.chime(self._forge.chain)

    def _shattered(self, event: DisksShattered, broken: list[Disk]) -> None:
        for disk in broken:
            self._spray(disk, RED, force=1.0, size=13, life=0.9)
        self.sound("shatter")
        self._effects.pop(_("Shattered!"), self._top_of(PEGS[event.peg]), 64, RED)
        self._effects.strike(22, pause=0.45)

    def _fused(self, event: DisksFused, disk: Disk) -> None:
        peg = PEGS[event.peg]
        points = f"  +{number(event.points)}"
        self._spray(disk, WHITE, force=event.size / LARGEST, size=6, life=0.5)
        self._effects.chime(event.size + event.cascade)
        if event.size == LARGEST:
            self._effects.pop(_("Forged!") + points, self._top_of(peg), 90)
            self._effects.strike(26, pause=1.2)
            self._forged_on = peg
            self.celebrate()
            return
        words = _("Fuse ×{n}").format(n=event.cascade)
        self._effects.pop(words + points, self._top_of(peg), 30 + 8 * event.cascade)
        if event.cascade > 1:
            self._effects.strike(3 * event.cascade, pause=0.05)

    def _spray(self, disk: Disk, colour: str, *, force: float, size: float, life: float) -> None:
        if not self.cabinet.reduced_motion:
            self.sparks.burst(
                self._picture.disk_rect(disk.number, disk.body.at).center,
                10 + int(12 * force),
                [_COLOURS[disk.number - 1], colour],
                speed=600 + 600 * force,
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
        self._crane.begin_tick()
        self._crane.chase(self._over_its_peg, 1e-6 if self.cabinet.reduced_motion else CRANE_LAG)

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

    def drop_now(self) -> None:
        if self._reloading:
            return
        if self.request(DROP):
            self._reloading.start(RELOADING)
        else:
            self.request(Complain(_("Make room first: it would shatter what is under it.")))

    def hover(self, point: Vector2 | None) -> None:
        self.grip.hover(point)

    def press(self, point: Vector2) -> None:
        if self.crane_rect.collidepoint(point) and not self.grip.source:
            self.drop_now()
        else:
            self.grip.press(point)

    def drag(self, point: Vector2) -> None:
        self.grip.drag(point)

    def release(self, point: Vector2) -> None:
        self.grip.release(point)

    def cancel(self) -> None:
        self.grip.cancel()

    def on_chord(self, chord: str) -> bool:
        return self.grip.on_chord(chord)

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        """Return where a pointer presses and lets go to give a command."""
        if move == DROP:
            return Vector2(self.crane_rect.center), Vector2(self.crane_rect.center)
        top_disk = self._picture.on_screen(self._slot(move[0])) + Vector2(0, 24)
        return top_disk, self._picture.above(move[2])

    def draw(self, canvas: Canvas, look: Look) -> None:
        picture = self._picture
        forge = self._forge
        drop = forge.drop
        colour = TEAL if forge.is_safe else "#ff4a55"
        place = self._crane.drawn(canvas.blend)
        load = picture.disk_rect(drop.size, place)
        beam = FRect(0, load.bottom, 500 * picture.zoom, picture.on_screen((0, 0)).y - load.bottom)
        beam.centerx = load.centerx
        canvas.art("beam", beam, long=round(beam.h / beam.w * 100), colour=colour)
        picture.draw_stand(canvas)
        for disk in sorted(self.tower.disks, key=lambda disk: (not disk.threaded, -disk.number)):
            picture.draw_disk(canvas, disk, self.tower.give[disk.peg], 1)
        for height, size in enumerate(forge.stacks[drop.peg]):
            if size < drop.size and not self.tower.moving:  # It is in harm's way.
                doomed = picture.disk_rect(
                    size, (self._over_its_peg.x, height * self._stand.thickness)
                )
                canvas.cross(doomed.midright + Vector2(26, 0), 22, RED)
        aim = self.grip.aim
        if self.grip.source and aim and aim != self.grip.source:
            size = self._stack(self.grip.source)[-1]
            if fits(size, self._stack(aim)):
                picture.draw_slot(canvas, size, self._slot(aim))
            else:
                canvas.cross(self._top_of(aim), 42 * picture.zoom, RED)
        self._draw_crane(canvas, place, load, colour)
        if look.focused:
            picture.draw_cursor(canvas, self.grip.aim or PEGS[0])

    def _draw_crane(self, canvas: Canvas, place: Vector2, load: FRect, colour: str) -> None:
        forge = self._forge
        picture = self._picture
        claw = FRect(load.x - 26, load.y - 40, load.w + 52, load.h + 40)
        canvas.box(FRect(self.rect.x, claw.y - 12, self.rect.w, 14), "#4b4468", 7)
        long = round(claw.w / claw.h * 100)
        canvas.art("claw", claw, long=long, inner=long - 31, middle=long // 2, colour="#a79fc9")
        picture.draw_disk(canvas, Disk(forge.drop.size, 0, Body(place), "", threaded=False), 0, 1)
        self._draw_dials(canvas, claw, load, colour)

    def _draw_dials(self, canvas: Canvas, claw: FRect, load: FRect, colour: str) -> None:
        forge = self._forge
        left = min(forge.seconds_left, forge.drop.seconds)
        dial = (
            Vector2(claw.right + 62, load.centery)
            if forge.drop.peg < 2
            else Vector2(claw.left - 62, load.centery)
        )
        canvas.circle(dial, 46, NIGHT)
        lit = (
            dial + Vector2(0, -38).rotate(15 * dot)
            for dot in range(math.ceil(24 * left / forge.drop.seconds))
        )
        canvas.dots([((6, colour), dot) for dot in lit])
        canvas.text(str(math.ceil(left)), Type(36, "Bold"), dial, WHITE)
        spent = _("Moves: {made} of {par}").format(made=forge.moves_made, par=forge.drop.par)
        words = spent if forge.drop.par else _("There is room")
        style = Type(24, "Semibold")
        below = around(dial + Vector2(0, 70), canvas.measure(words, style).x, 0).clamp(self.rect)
        canvas.text(words, style, below.center, GOLD if forge.moves_made <= forge.drop.par else RED)
        corner = self._picture.on_screen((0, CRANE_HEIGHT - 150))
        corner.x = self.rect.x + (40 if canvas.is_compact else 70)
        canvas.text(_("Next").upper(), CAPTION, corner - Vector2(0, 52), canvas.theme.text)
        canvas.circle(corner, 34, _COLOURS[forge.next_size - 1])
        canvas.text(str(forge.next_size), Type(36, "Bold"), corner, NIGHT)
