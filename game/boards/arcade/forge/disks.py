"""What Forge adds to a tower: disks that come down, slip, fuse and burst. Each takes its turn."""

from collections.abc import Callable

from game.boards.hanoi.flight import Flight
from game.boards.hanoi.stand import Disk, Stand
from game.boards.hanoi.tower import Tower
from game.play.arcade.forge.stacks import LARGEST

DROP_SPEED = 2200.0


def forge_stand(pegs: str) -> Stand:
    """Its needles are short, to leave room for the chains."""
    stand = Stand(pegs, LARGEST)
    stand.column = 440
    stand.width = stand.column * len(pegs) + 50
    stand.thickness = 54
    stand.tip = 440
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


def slip(tower: Tower, peg: str, then: Callable[[Disk, Disk], None]) -> None:
    """Have a peg's top two disks change places, by changing their sizes."""
    lower, upper = tower.planned[peg][-2:]

    def slipping() -> Flight:
        yield from tower.touch_down(upper)
        lower.number, upper.number = upper.number, lower.number
        lower.width, upper.width = upper.width, lower.width
        then(lower, upper)

    tower.queue.append(slipping())


def fuse(
    tower: Tower,
    peg: str,
    fused: slice,
    stays: bool,
    then: Callable[[list[Disk]], None],
) -> None:
    """Make one disk of some, unless it leaves the board. `then` is given them as they were."""
    lowest, *others = tower.planned[peg][fused]
    tower.planned[peg][fused] = [lowest] if stays else []

    def fusing() -> Flight:
        yield from tower.touch_down(others[-1])
        then([lowest, *others])
        for each in reversed(others if stays else [lowest, *others]):
            tower.remove(each)
        if stays:
            lowest.width = tower.stand.widths[lowest.number]
            lowest.number += 1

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
