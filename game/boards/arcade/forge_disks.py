"""What Forge adds to a tower: disks that come down, fuse and shatter. Each takes its turn."""

from collections.abc import Callable

from pygame import Vector2

from game.boards.hanoi.flight import Flight
from game.boards.hanoi.stand import Disk
from game.boards.hanoi.tower import Tower
from game.play.arcade.forge import LARGEST

CRANE_HEIGHT = 640
DROP_SPEED = 1500.0
TICKS_BETWEEN_FUSIONS = 16


def drop(
    tower: Tower, size: int, peg: str, broken: int, then: Callable[[list[Disk]], None]
) -> None:
    """Let a new disk fall and break so many others. `then` is given those as it lands."""
    disk = tower.stand.new_disk(size, peg, Vector2(tower.stand.peg_x(peg), CRANE_HEIGHT))
    doomed = [tower.planned[peg].pop() for _disk in range(broken)]
    tower.planned[peg].append(disk)

    def falling() -> Flight:
        tower.disks.append(disk)
        disk.body.velocity.y = -DROP_SPEED
        yield from tower.thread(disk, peg)
        yield from tower.touch_down(disk)
        for each in doomed:
            tower.remove(each)
        then(doomed)

    tower.queue.append(falling())


def fuse(tower: Tower, size: int, peg: str, then: Callable[[Disk], None]) -> None:
    """Make one disk of a peg's top two. `then` is given it. Two of the largest leave the board."""
    upper = tower.planned[peg].pop()
    lower = tower.planned[peg][-1]
    if size == LARGEST:
        tower.planned[peg].pop()

    def fusing() -> Flight:
        yield from tower.touch_down(upper)
        tower.remove(upper)
        if size == LARGEST:
            tower.remove(lower)
        else:
            lower.number = size + 1
            lower.width = tower.stand.widths[size]
            tower.give[peg] = 1.0
        then(lower)
        for _tick in range(TICKS_BETWEEN_FUSIONS):
            yield

    tower.queue.append(fusing())
