"""Where the disks are. They are solid because they take turns in the air.

A disk is either threaded on a needle, where it can only slide and rattle, or wholly above the
tips. Only one is up there at a time. Moves that come faster wait in a queue, and time runs faster
until it is empty, so that no player is kept waiting.
"""

import math
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from itertools import zip_longest

from pygame import Vector2

from game.boards.hanoi import flight
from game.boards.hanoi.flight import Flight
from game.boards.hanoi.stand import Disk, Stand
from game.clock import TICK

# These numbers shape the feel. Times are in seconds.
HAND_LAG = 0.02
PULL = 46.0  # A disk that is pulled this far sideways lifts itself off its needle.
TAKEN = 16.0  # How far a disk in the hand is off its stack at least.
LEAN = 0.004  # A disk leans so many degrees for each unit a second.
RATTLE = 3.5  # degrees
RATTLE_EVERY = 150.0  # It rattles once in so many units of fall.
HARD_LANDING = 3000.0  # The speed at which a stack gives fully.
GIVE_SECONDS = 0.22
FADE_IN = 0.25
FAINTEST = 0.3
HURRY = 4  # A move that another waits for goes so many times as fast.
QUEUE_SECONDS = 1.1  # A long queue is worked off in about this time.
TICKS_A_MOVE = 62  # A move takes about so many ticks.

DiskStacks = dict[str, list[Disk]]  # Each peg's disks are listed from the bottom up.


class Impact(Enum):
    LAND = auto()
    THREAD = auto()  # A disk has found the tip of a needle.
    CLANG = auto()  # It has bounced off a needle that will not take it.


OnImpact = Callable[[Impact, Disk, float], None]  # The number is the force, up to 1.


def _copy_of(stacks: DiskStacks) -> DiskStacks:
    return {peg: stack[:] for peg, stack in stacks.items()}


class Tower:
    def __init__(
        self, stand: Stand, sizes: Mapping[str, Sequence[int]], on_impact: OnImpact
    ) -> None:
        self.stand = stand
        self._on_impact = on_impact
        # The stacks as they will be once the queue is empty.
        self.planned: DiskStacks = {peg: [] for peg in stand.pegs}
        for peg, stack in sizes.items():
            for beneath, size in enumerate(stack):
                self.planned[peg].append(stand.new_disk(size, peg, stand.slot(peg, beneath)))
        self._stacks = _copy_of(self.planned)  # The stacks as they look now.
        self.disks = [disk for stack in self.planned.values() for disk in stack]
        self.disks.sort(key=lambda disk: disk.number)
        self.held: Disk | None = None
        self.hand = Vector2()
        self.give = dict.fromkeys(stand.pegs, 0.0)  # A stack is pressed down this far, up to 1.
        self.rate = 1  # So many ticks of its time pass in one of ours.
        self.is_patient = False  # If so, it does not hurry for what waits in the queue.
        self.queue: deque[Flight] = deque()
        self._falling: set[Disk] = set()
        self._is_settling = False

    @property
    def moving(self) -> bool:
        return bool(self.queue or self._falling)

    @property
    def busy(self) -> bool:
        if self.moving or any(self.give.values()):
            return True
        # Only now that the queue is empty is the disk in the hand sure to be on its stack.
        if self.held and self.held.body.at != self._grasp(self.held):
            return True
        return any(each.presence < 1 or not each.body.rests_at(each.body.at) for each in self.disks)

    def jump(self, stacks: DiskStacks) -> None:
        """Put every disk in a new place at once, whatever is under way."""
        was_at_rest = not (self.moving or self.held)
        self.queue.clear()
        self.held = None
        self.planned = stacks
        self._place(stacks, unmoved=self._stacks if was_at_rest else {})

    def jump_in_turn(self, stacks: DiskStacks) -> None:
        """Put every disk in a new place once the moves before this are done."""
        self.put_back()
        self.planned = _copy_of(stacks)
        self.queue.append(self._jumping(stacks))

    def _jumping(self, stacks: DiskStacks) -> Flight:
        self._place(stacks, unmoved={})
        yield

    def _place(self, stacks: DiskStacks, unmoved: DiskStacks) -> None:
        """A solver moves one disk of 64 in a frame, so those that stay are passed over."""
        self._falling.clear()
        self._stacks = _copy_of(stacks)
        self._is_settling = True
        for peg, stack in stacks.items():
            for beneath, (disk, before) in enumerate(zip_longest(stack, unmoved.get(peg, ()))):
                if disk is None or disk is before:
                    continue
                place = self.stand.slot(peg, beneath)
                if disk.body.at != place:
                    disk.presence = FAINTEST
                disk.body.settle(place)
                disk.peg = peg
                disk.threaded = True

    def move(self, source: str, target: str, toss: Vector2 | None = None) -> None:
        """Send a peg's top disk flying. `toss` is the velocity of the hand that let it go."""
        if self.planned[source][-1] is not self.held:
            self.put_back()
        disk = self.planned[source].pop()
        self.planned[target].append(disk)
        self.held = None
        self.queue.append(self._move(disk, target, toss))
        seconds_waiting = (len(self.queue) - 1) * TICKS_A_MOVE * TICK
        if not self.is_patient:
            self.rate = max(self.rate, math.ceil(seconds_waiting / QUEUE_SECONDS))

    def put_back(self, toss: Vector2 | None = None, off: str = "") -> None:
        """Send the disk in the hand home, by way of a peg that it clangs off if there is one."""
        if disk := self.held:
            home = next(peg for peg, stack in self.planned.items() if disk in stack)
            self.queue.append(self._move(disk, home, toss, off))
            self.held = None

    def remove(self, disk: Disk) -> None:
        """Take a disk out of its stack. What lay on it falls."""
        stack = self._stacks[disk.peg]
        self._falling.update(stack[stack.index(disk) + 1 :])
        self._falling.discard(disk)
        stack.remove(disk)
        self.disks.remove(disk)

    def let_all_fall(self) -> None:
        """Have every disk come down from above, one after another."""
        for column, stack in enumerate(self._stacks.values()):
            for beneath, disk in enumerate(stack):
                height = self.stand.tip + self.stand.thickness * (2 * beneath + column)
                disk.body.jump((disk.body.at.x, height))
                self._falling.add(disk)

    def touch_down(self, disk: Disk) -> Flight:
        """Wait until a falling disk first meets what is beneath it."""
        body = disk.body
        while disk in self._falling and body.at.y > self._floor(disk) + 1 and body.velocity.y <= 0:
            yield

    def tick(self) -> None:
        if not self.queue:
            self.rate = 1
        if not (self.moving or self.held or self._is_settling):
            return
        is_awaited = (len(self.queue) > 1 and not self.is_patient) or (self.queue and self.held)
        for _tick in range(max(self.rate, HURRY if is_awaited else 1)):
            self._advance()
        for disk in self.disks:
            disk.presence = min(1.0, disk.presence + TICK / FADE_IN)
        self.give = {peg: max(0.0, give - TICK / GIVE_SECONDS) for peg, give in self.give.items()}
        self._is_settling = self.busy

    def _advance(self) -> None:
        for disk in self.disks:
            disk.body.begin_tick()
        # Each is the next's floor.
        for disk in sorted(self._falling, key=lambda disk: (disk.body.at.y, disk.peg)):
            self._fall(disk)
        if self.queue:
            if next(self.queue[0], True):
                self.queue.popleft()
        elif self.held:
            self._follow_hand(self.held)

    def _floor(self, disk: Disk) -> float:
        stack = self._stacks[disk.peg]
        beneath = stack[height - 1] if (height := stack.index(disk)) else None
        return beneath.body.at.y + beneath.dip + self.stand.thickness if beneath else 0.0

    def _fall(self, disk: Disk) -> None:
        body = disk.body
        floor = self._floor(disk)
        body.fall()
        impact = body.bounce(floor)
        disk.tilt(RATTLE * math.sin((self.stand.tip - body.at.y) / RATTLE_EVERY * math.tau), floor)
        if impact and body.velocity.y:
            force = min(1.0, impact / HARD_LANDING)
            self.give[disk.peg] = max(
                self.give[disk.peg], force * disk.width / self.stand.widths[-1]
            )
            self._on_impact(Impact.LAND, disk, force)
        elif impact and not any(
            each.peg == disk.peg and each.body.at.y < body.at.y for each in self._falling
        ):
            self._falling.remove(disk)

    def _grasp(self, disk: Disk) -> Vector2:
        """Return where the hand can have a disk: on its own needle, or above all the tips."""
        x = self.stand.peg_x(disk.peg)
        if abs(self.hand.x - x) < PULL and self.hand.y < self.stand.tip:
            return Vector2(x, min(self.stand.tip, max(self.hand.y, self._floor(disk) + TAKEN)))
        return Vector2(self.hand.x, max(self.hand.y, self.stand.lift))

    def _follow_hand(self, disk: Disk) -> None:
        body = disk.body
        stand = self.stand
        grasp = self._grasp(disk)
        self._falling.discard(disk)
        before = body.at.copy()
        needle = Vector2(stand.peg_x(disk.peg), stand.tip)
        if disk.threaded:
            body.chase((needle.x, grasp.y), HAND_LAG)
            body.at.y = max(self._floor(disk), min(stand.tip, body.at.y))
            body.angle = 0.0
            disk.threaded = body.at.y < stand.tip or grasp.y <= stand.tip
        else:
            body.chase(needle if grasp.y <= stand.tip else grasp, HAND_LAG, near=2)
            lean = body.angle + ((before.x - body.at.x) / TICK * LEAN - body.angle) * 0.25
            if abs(lean) <= 0.3:
                lean = 0.0
            disk.tilt(max(-flight.TILT, min(flight.TILT, lean)), stand.tip)
            disk.threaded = body.at == needle

    def _move(self, disk: Disk, peg: str, hand: Vector2 | None, off: str = "") -> Flight:
        stand = self.stand
        body = disk.body
        self._falling.discard(disk)
        if peg != disk.peg or off or not disk.threaded:
            yield from flight.rise(stand, disk)
            if off:
                yield from flight.fly(stand, disk, off, hand)
                self._on_impact(Impact.CLANG, disk, 1.0)
            yield from flight.fly(stand, disk, peg, None if off else hand, tumbling=bool(off))
            self._on_impact(Impact.THREAD, disk, 1.0)
        else:
            body.velocity = Vector2()
        self._stacks[disk.peg].remove(disk)
        yield from self.thread(disk, peg)

    def thread(self, disk: Disk, peg: str) -> Flight:
        """Put a disk on a needle. It falls on by itself, and the air is free once it is down."""
        stand = self.stand
        body = disk.body
        disk.peg = peg
        disk.threaded = True
        self._stacks[peg].append(disk)
        self._falling.add(disk)
        while body.at.y + disk.dip + stand.thickness > stand.tip and disk in self._falling:
            yield
