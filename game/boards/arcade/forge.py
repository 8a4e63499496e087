"""Forge on screen. The hand works as it does in Hanoi, on a stand measured for eight sizes."""

import math
from functools import partial

from pygame import FRect, Vector2

from game.boards.arcade.anvil import CRANE, Anvil
from game.boards.arcade.hits import Hits
from game.boards.board import THUMBNAIL
from game.boards.hanoi.board import HanoiBoard
from game.boards.hanoi.picture import TowerPicture
from game.boards.hanoi.stand import Disk
from game.boards.requests import Complain
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import CAPTION, GOLD, NIGHT, RED, TEAL, WHITE, Type
from game.engine.motion import Body
from game.engine.widgets import Look
from game.i18n import _, number
from game.play.arcade.contest import Happening
from game.play.arcade.forge import DROP, LARGEST, PEGS, Forge, fits
from game.puzzles.hanoi.puzzle import Hanoi
from game.puzzles.rules import Move

CRANE_LAG = 0.07  # seconds
_COLOURS = "#fff0a8", "#ffb347", "#ff7f50", "#f5588a", "#b377f5", "#5b93f0", "#3fd0a0", "#eef3ff"


class _Picture(TowerPicture):
    height, may_crop = 840, False

    def _colour(self, number: int) -> str:
        return _COLOURS[number - 1]


class ForgeBoard(HanoiBoard):
    tower: Anvil

    def __init__(self, forge: Forge, cabinet: Cabinet, hits: Hits) -> None:
        measures = Hanoi({"disks": LARGEST})
        measures.goal = ""  # no peg has a star
        super().__init__(measures, cabinet)
        self._forge, self._hits = forge, hits
        self.tower = Anvil(measures, forge.stacks, self._heard)
        self._stand = self.tower.stand
        self._picture = _Picture(measures, self._stand)
        self._crane, self._forged_on = Body(self._over_its_peg), PEGS[0]

    @property
    def prize(self) -> Vector2:
        return self._top_of(self._forged_on)

    @property
    def _over_its_peg(self) -> Vector2:
        return Vector2(self._stand.peg_x(PEGS[self._forge.drop.peg]), CRANE)

    @property
    def crane_rect(self) -> FRect:
        return self._picture.disk_rect(self._forge.drop.size, self._crane.at).inflate(150, 70)

    def _stack(self, peg: str) -> tuple[int, ...]:
        return self._forge.stacks[PEGS.index(peg)]

    def react(self, happening: Happening) -> None:
        kind, where, points, what = happening
        peg = PEGS[where]
        if kind == "move":
            self.tower.move(PEGS[what], peg, self._toss)
        elif kind == "fuse":
            self.tower.fuse(peg, what[0], partial(self._fused, peg, points, *what))
        else:
            if self.source == peg:  # what is in the hand would go home onto the wrong disk
                self.cancel()
            landed = (
                partial(self._dropped, peg, points, what[1])
                if kind == "drop"
                else partial(self._shattered, peg)
            )
            self.tower.drop(what[0], peg, what[1] if kind == "shatter" else 0, landed)
        if self.source and self.tower.planned[self.source][-1:] != [self.tower.held]:
            self.cancel()  # the disk in the hand has been moved, covered or fused

    def _top_of(self, peg: str) -> Vector2:
        return self._picture.on_screen(self._slot(peg, 1))

    def _dropped(self, peg: str, points: int, at_par: bool) -> None:
        words = _("Fewest moves") if at_par else _("Landed")
        self._hits.pop(
            f"{words}  +{number(points)}", self._top_of(peg), 32, GOLD if at_par else WHITE
        )
        self._hits.chime(self._forge.chain)

    def _shattered(self, peg: str) -> None:
        self._hits.pop(_("Shattered!"), self._top_of(peg), 64, RED)
        self._hits.strike(22, pause=0.45)

    def _fused(self, peg: str, points: int, size: int, fusion: int) -> None:
        words = _("Fuse ×{n}").format(n=fusion)
        words = _("Forged!") if size == LARGEST else words
        self._hits.pop(
            f"{words}  +{number(points)}".strip(),
            self._top_of(peg),
            90 if size == LARGEST else 30 + 8 * fusion,
        )
        self._hits.chime(size + fusion)
        if size == LARGEST:
            self._hits.strike(26, pause=1.2)
            self._forged_on = peg
            self.celebrate()
        elif fusion > 1:
            self._hits.strike(3 * fusion, pause=0.05)

    def _heard(self, what: str, disk: Disk, force: float) -> None:
        middle, colours = (
            self._picture.disk_rect(disk.number, disk.body.at).center,
            [_COLOURS[disk.number - 1], RED if what == "shatter" else WHITE],
        )
        if what not in ("fuse", "shatter"):
            super()._heard(what, disk, force)
        elif not self.cabinet.calm:
            size, life = (13, 0.9) if what == "shatter" else (6, 0.5)
            self.sparks.burst(
                middle,
                10 + int(12 * force),
                colours,
                speed=600 + 600 * force,
                angles=(170, 370),
                life=life,
                size=size,
                gravity=1800,
            )
        if what == "shatter":
            self.sound("shatter")

    def tick(self) -> None:
        super().tick()
        self._crane.begin_tick()
        self._crane.chase(self._over_its_peg, 1e-6 if self.cabinet.calm else CRANE_LAG)

    def _tallest(self, peg: str) -> int:
        return 0

    def _pick_up(self, peg: str, count: int = 0) -> None:
        if self.tower.planned[peg]:
            self.source, self.tower.held = peg, self.tower.planned[peg][-1]
            self.sound("lift")

    def _put_down(self, peg: str | None) -> None:
        if peg and peg != self.source and not self.request(f"{self.source}-{peg}"):
            self.request(Complain(_("Never a larger disk on a smaller one.")))
            self.tower.put_back(self._toss, off="" if self.cabinet.calm else peg)
        self.cancel()

    def cancel(self) -> None:
        self.tower.put_back(self._toss)
        super().cancel()

    def drop_now(self) -> None:
        if not self._forge.is_safe:
            self.request(Complain(_("Make room first: it would shatter what is under it.")))
        self.request(DROP)

    def press(self, point: Vector2) -> None:
        if self.crane_rect.collidepoint(point) and not self.source:
            self.drop_now()
        else:
            super().press(point)

    def gesture(self, move: Move) -> tuple[Vector2, Vector2]:
        if move == DROP:
            return Vector2(self.crane_rect.center), Vector2(self.crane_rect.center)
        return self._picture.on_screen(self._slot(move[0])) + Vector2(0, 24), self._above(move[2])

    def _slot(self, peg: str, above: int = 0) -> tuple[float, float]:
        return self._stand.peg_x(peg), (len(self._stack(peg)) + above) * self._stand.thickness

    def draw(self, canvas: Canvas, look: Look) -> None:
        picture, forge = self._picture, self._forge
        drop, colour = forge.drop, TEAL if forge.is_safe else "#ff4a55"
        place = self._crane.drawn(canvas.blend)
        load = picture.disk_rect(drop.size, place)
        beam = FRect(0, load.bottom, 500 * picture.zoom, picture.on_screen((0, 0)).y - load.bottom)
        beam.centerx = load.centerx
        canvas.art("beam", beam, long=round(beam.h / beam.w * 100), colour=colour)
        picture.draw_stand(canvas)
        for disk in sorted(self.tower.disks, key=lambda disk: (not disk.threaded, -disk.number)):
            picture.draw_disk(canvas, disk, self.tower.give[disk.peg], 1)
        for height, size in enumerate(forge.stacks[drop.peg]):
            if size < drop.size and not self.tower.moving:  # it is in harm's way
                doomed = picture.disk_rect(
                    size, (self._over_its_peg.x, height * self._stand.thickness)
                )
                canvas.cross(doomed.midright + Vector2(26, 0), 22, RED)
        if self.source and self._aim not in (None, self.source) and (aim := self._aim):
            size = self._stack(self.source)[-1]
            if fits(size, self._stack(aim)):
                picture.draw_slot(canvas, size, self._slot(aim))
            else:
                canvas.cross(self._top_of(aim), 42 * picture.zoom, RED)
        self._draw_crane(canvas, place, load, colour)
        if look.focused:
            letter = picture.on_screen((self._stand.peg_x(self._aim or "A"), -36))
            canvas.box(around(letter, 150 * picture.zoom, 58 * picture.zoom), "", 14, WHITE, 4)

    def _draw_crane(self, canvas: Canvas, place: Vector2, load: FRect, colour: str) -> None:
        forge, picture = self._forge, self._picture
        claw = FRect(load.x - 26, load.y - 40, load.w + 52, load.h + 40)
        canvas.box(FRect(self.rect.x, claw.y - 12, self.rect.w, 14), "#4b4468", 7)
        long = round(claw.w / claw.h * 100)
        canvas.art("claw", claw, long=long, inner=long - 31, middle=long // 2, colour="#a79fc9")
        picture.draw_disk(canvas, Disk(forge.drop.size, 0, Body(place), "", threaded=False), 0, 1)
        if self.rect.h > THUMBNAIL:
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
        canvas.text(
            spent if forge.drop.par else _("There is room"),
            Type(24, "Semibold"),
            dial + Vector2(0, 70),
            GOLD if forge.moves_made <= forge.drop.par else RED,
        )
        corner = self._picture.on_screen((0, CRANE - 150))
        corner.x = self.rect.x + 70
        canvas.text(_("Next").upper(), CAPTION, corner - Vector2(0, 52), canvas.theme.text)
        canvas.circle(corner, 34, _COLOURS[forge.next_size - 1])
        canvas.text(str(forge.next_size), Type(36, "Bold"), corner, NIGHT)
