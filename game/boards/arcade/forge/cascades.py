"""A cascade, played one fusion after another.

The tower has its outcome at once, so the hand never waits. This is only a picture of the disks as
they were, which fades to rings of light if the player goes on with that needle.
"""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from game.boards.arcade.forge import skins
from game.boards.hanoi.picture import Skin, TowerPicture
from game.boards.hanoi.stand import Disk, Stand
from game.clock import Timer
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import WHITE
from game.play.arcade.forge.stacks import LARGEST

SECONDS_A_FUSION = 0.19
_SINKS_FOR = 0.4  # The hot disk sinks into the next in this last share of each fusion's time.


class Unfused(NamedTuple):
    """A disk that the cascade has yet to reach."""

    size: int
    skin: Skin


class Cascade:
    def __init__(
        self, peg: str, beneath: int, disks: list[Unfused], on_fusion: Callable[[int, Disk], None]
    ) -> None:
        """`disks` go from the bottom up. `on_fusion` gets a count, and the disk that is made."""
        self.peg = peg
        self._beneath = beneath
        self._waiting = disks
        self._on_fusion = on_fusion
        self.result: Disk | None = None  # It stands in for this disk of the tower.
        self.is_disturbed = False
        self.fusions = 0
        self._size = 0
        self._next = Timer()

    def __bool__(self) -> bool:
        return bool(self._waiting or self._next)

    def _hot_disk(self, stand: Stand, sunk: float = 0) -> Disk:
        place = stand.slot(self.peg, self._beneath + len(self._waiting))
        size = min(self._size, LARGEST)
        return stand.new_disk(size, self.peg, place - Vector2(0, sunk * stand.thickness))

    def tick(self, stand: Stand) -> None:
        self._next.tick()
        if self._waiting and not self._next:
            self._size = self._waiting.pop().size + 1
            self.fusions += 1
            self._next.start(SECONDS_A_FUSION)
            self._on_fusion(self.fusions, self._hot_disk(stand))

    @property
    def is_at_its_last(self) -> bool:
        return not self._waiting

    def draw(self, canvas: Canvas, picture: TowerPicture, stand: Stand, *, is_calm: bool) -> None:
        share = self._next.elapsed / SECONDS_A_FUSION
        sinks = self._waiting and not is_calm
        hot = self._hot_disk(stand, max(0, 1 + (share - 1) / _SINKS_FOR) if sinks else 0)
        rect = picture.disk_rect(hot.number, hot.body.at)
        canvas.glow(rect.center, round(420 * picture.zoom) + 40 * min(4, self.fusions), "#ffd890")
        if not self.is_disturbed:
            for above, (size, skin) in enumerate(self._waiting):
                place = stand.slot(self.peg, self._beneath + above)
                picture.draw_disk(canvas, stand.new_disk(size, self.peg, place), 0, 1, skin)
            if self._size <= LARGEST:
                picture.draw_disk(canvas, hot, 0, 1, skins.glowing(hot.number, 1))
        if not is_calm:
            growth = round(4 * share) * rect.h / 4
            canvas.box(rect.inflate(2.4 * growth + 8, growth + 8), "", rect.h, WHITE + "b0", 3)
