"""What Forge adds to a tower: disks that come down, fuse and burst. Each takes its turn."""

from collections.abc import Callable

from game.boards.hanoi.flight import Flight
from game.boards.hanoi.stand import Disk, Stand
from game.boards.hanoi.tower import Tower
from game.play.arcade.forge.stacks import LARGEST, PEGS

DROP_SPEED = 2200.0
TICKS_BETWEEN_FUSIONS = 14


def forge_stand() -> Stand:
    """Its needles are short, to leave room for the chains."""
    stand = Stand(PEGS, LARGEST)
    stand.column = 440
    stand.width = stand.column * len(PEGS) + 50
    stand.thickness = 54
    stand.tip = 420
    stand.lift = stand.tip + 20
    stand.widths = [150 + 37 * size for size in range(LARGEST)]
    return stand


def drop(tower: Tower, disk: Disk, broken: int, then: Callable[[list[Disk]], None]) -> None:
    """Let a disk fall and break so many others. `then` is given those as it lands."""
    peg = disk.peg
    doomed = [tower.planned[peg].pop() for _disk in range(broken)]
    tower.planned[peg].append(disk)
    tower.disks.append(disk)

    def falling() -> Flight:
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


def burst(tower: Tower, peg: str, beneath: int, then: Callable[[Disk], None]) -> None:
    disk = tower.planned[peg].pop(beneath)

    def remove() -> None:
        tower.remove(disk)
        then(disk)

    in_turn(tower, remove)


def in_turn(tower: Tower, do: Callable[[], None]) -> None:
    """Do something once all that is in the queue has been seen."""

    def doing() -> Flight:
        do()
        yield

    tower.queue.append(doing())
