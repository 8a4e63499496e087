"""What hangs from the girder: the hot disk, whose height is the timer, and the next one."""

from pygame import FRect, Vector2

from game.boards.arcade.forge import skins
from game.boards.hanoi.picture import TowerPicture, disk_colour
from game.boards.hanoi.stand import Disk, Stand
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, INK, STRONG, TEAL, WHITE
from game.engine.motion import Body
from game.i18n import _
from game.play.arcade.forge.dealer import after_drops
from game.play.arcade.forge.game import FULL_BANK, Forge
from game.play.arcade.forge.stacks import PEGS, Drop, Drops

LAG = 0.08  # seconds
_GIRDER = 30
_LINK = 22, 40
_LINK_PITCH = 34
_REACH = 34  # A press so many units from the hot disk is on it.
_HOT = "#ff9a3d"


class Chains:
    def __init__(self, forge: Forge, stand: Stand, picture: TowerPicture) -> None:
        self._forge = forge
        self._stand = stand
        self._picture = picture
        self._drop_shown = self._drop_now
        # Its y is 0 at the needles' tips, 1 with a full bank, and 2 where the next disk waits.
        self._hook = Body(self._wanted_hook)

    @property
    def _drop_now(self) -> tuple[int, int]:
        return self._forge.state.commission, self._forge.stage

    @property
    def _wanted_hook(self) -> Vector2:
        """The last seconds get more of the height, as they matter most."""
        return Vector2(0, (self._forge.state.bank / FULL_BANK) ** 0.75)

    def tick(self, *, at_once: bool) -> None:
        if self._drop_shown != self._drop_now:
            self._drop_shown = self._drop_now
            self._hook.jump((0, 2))
        self._hook.begin_tick()
        self._hook.chase(self._wanted_hook, 1e-6 if at_once else LAG, near=0)

    def _height(self, hook: float) -> float:
        stand = self._stand
        ceiling = self._picture.on_stand(Vector2(0, self._picture.rect.top + _GIRDER)).y
        waiting = ceiling - 30 - stand.thickness
        full = waiting - 26 - stand.thickness
        if hook > 1:
            return full + (waiting - full) * (hook - 1)
        return stand.tip + (full - stand.tip) * hook

    def _place(self, drop: Drop, hook: float) -> Vector2:
        return Vector2(self._stand.peg_x(PEGS[drop.peg]), self._height(hook))

    def hot_rect(self, drop: Drop, blend: float = 1.0) -> FRect:
        return self._picture.disk_rect(drop.size, self._place(drop, self._hook.drawn(blend).y))

    def let_go_of(self, drop: Drop) -> Disk:
        return self._stand.new_disk(drop.size, PEGS[drop.peg], self._place(drop, self._hook.at.y))

    def is_at(self, point: Vector2) -> bool:
        """The chain counts as the disk, which is a moving target."""
        reaches = (self.hot_rect(each).inflate(2 * _REACH, 0) for each in self._forge.drops)
        return any(
            reach.left <= point.x <= reach.right and point.y <= reach.bottom + _REACH
            for reach in reaches
        )

    def free_place(self, near: int) -> Vector2:
        """Return a point in the air that is near a needle, and clear of the hot disks."""
        forge = self._forge
        hot = {drop.peg for drop in forge.drops}
        peg = min(range(len(self._stand.pegs)), key=lambda peg: (peg in hot, abs(peg - near)))
        return self._picture.on_screen(self._place(Drop(1, peg), 0.45))

    def draw(self, canvas: Canvas, hot_drops: Drops) -> None:
        forge = self._forge
        hook = self._hook.drawn(canvas.blend).y
        coming = forge.state.coming.drops if forge.state.coming and hot_drops else ()
        hot = [(drop, self.hot_rect(drop, canvas.blend)) for drop in hot_drops]
        # Most frames find the disks on the same pixels as the frame before.
        heights = tuple(round(rect.y * canvas.scale) for _drop, rect in hot)
        key = self, *self._picture.rect, hot_drops
        canvas.still((key, heights, "chains"), self._draw_hot_chains, canvas, hot)
        canvas.still((key, coming, forge.stacks), self._draw_what_waits, canvas, coming)
        canvas.still((key, heights, "disks"), self._draw_hot_disks, canvas, hot, hook)

    def _draw_hot_chains(self, canvas: Canvas, hot: list[tuple[Drop, FRect]]) -> None:
        for _drop, rect in hot:
            self._draw_chain(canvas, rect)
            canvas.glow(rect.center, round(500 * self._picture.zoom), _HOT)

    def _draw_hot_disks(self, canvas: Canvas, hot: list[tuple[Drop, FRect]], hook: float) -> None:
        for drop, rect in hot:
            self._draw_disk(canvas, drop, hook, heat=1)
            rim = rect.inflate(4, 5)
            canvas.box(rim, "", rim.h, disk_colour(drop.size), 4)

    def _draw_what_waits(self, canvas: Canvas, coming: tuple[Drop, ...]) -> None:
        for drop in coming:
            self._draw_chain(canvas, self._picture.disk_rect(drop.size, self._place(drop, 2)))
            self._draw_disk(canvas, drop, 2, heat=0)
        stage = self._picture.rect
        girder = FRect(stage.topleft, (stage.w, _GIRDER))
        canvas.art("forge/girder", girder, long=round(100 * girder.w / girder.h))
        if coming:
            self._draw_tag(canvas, coming)

    def _draw_chain(self, canvas: Canvas, load: FRect) -> None:
        stage = self._picture.rect
        link = canvas.sprite("forge/link", _LINK)
        count = int((load.top - stage.top) / _LINK_PITCH) + 1
        canvas.clip = canvas.pixels(stage)
        canvas.many(
            (link, (load.centerx, load.top - _LINK_PITCH * (index + 0.4))) for index in range(count)
        )
        canvas.clip = None

    def _draw_disk(self, canvas: Canvas, drop: Drop, hook: float, heat: float) -> None:
        place = self._place(drop, hook)
        disk = Disk(drop.size, 0, Body(place), "", False)
        self._picture.draw_disk(canvas, disk, 0, 1, skins.glowing(drop.size, heat))
        if drop.is_star:
            rect = self._picture.disk_rect(drop.size, place)
            for end in rect.midleft, rect.midright:
                canvas.art("star", around(end, rect.h * 1.1), fill=WHITE, edge=GOLD)

    def _draw_tag(self, canvas: Canvas, coming: tuple[Drop, ...]) -> None:
        """Beside the next disk stands its name, or its prize once it is lined up."""
        forge = self._forge
        drop = coming[0]
        rect = self._picture.disk_rect(drop.size, self._place(drop, 2))
        bench = forge.bench
        afterwards = after_drops(bench, forge.state.heap, forge.drops).stacks
        is_lined_up = bench.are_caught(forge.stacks, forge.drops) and bench.are_caught(
            afterwards, coming
        )
        words = "×3" if is_lined_up else _("next")
        tag = around(rect.center, canvas.measure(words, STRONG).x + 24, 40)
        if len(coming) > 1:
            tag.top = rect.bottom + 2
        elif drop.peg == len(self._stand.pegs) - 1:
            tag.right = rect.left - 12
        else:
            tag.left = rect.right + 12
        if is_lined_up:
            canvas.box(tag, TEAL, 20)
        canvas.text(words, STRONG, tag.center, INK if is_lined_up else canvas.theme.dim)
