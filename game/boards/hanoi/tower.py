"""Where the disks are. They are solid because they take turns in the air.

A disk is either threaded on a needle, where it can only slide and rattle, or wholly above the
tips. Only one is up there at a time. Moves that come faster wait in a queue, and time runs faster
until it is empty, so that no player is kept waiting.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable

from pygame import Vector2

from game.boards.hanoi import flight
from game.boards.hanoi.flight import Flight
from game.boards.hanoi.stand import Disk, Stand
from game.clock import TICK
from game.engine.motion import Body
from game.puzzles.hanoi.puzzle import Hanoi

# The numbers that shape the feel. Times are in seconds.
HAND_LAG = 0.02
PULL = 46.0  # sideways, at which a disk lifts itself off its needle
TAKEN = 16.0  # how far a disk in the hand is off its stack at least
LEAN = 0.004  # degrees, for each unit a second
RATTLE, RATTLE_EVERY = 3.5, 150.0  # degrees, and units of fall
HARD_LANDING = 3000.0  # the speed at which a stack gives fully
GIVE_SECONDS = 0.22
FADE_IN, FAINTEST = 0.25, 0.3
HURRY = 4  # times as fast, for a move that another waits for
QUEUE_SECONDS, TICKS_A_MOVE = 1.1, 62  # a long queue is worked off in about that time

Heard = Callable[[str, Disk, float], None]  # "land", "thread" or "clang", and how hard, up to 1


class Tower:
    is_patient = False

    def __init__(self, hanoi: Hanoi, heard: Heard) -> None:
        self.stand, self._heard = Stand(hanoi), heard
        self.disks = [
            Disk(number, width, Body(self.stand.resting_place(hanoi.start, number)), peg)
            for number, (width, peg) in enumerate(
                zip(self.stand.widths, hanoi.start, strict=True), 1
            )
        ]
        self._stacks: dict[str, list[Disk]] = {}  # as they are now, from the bottom up
        self._restack()
        self.state = hanoi.start  # once the queue is empty
        self.held: Disk | None = None
        self.hand = Vector2()
        self.give = dict.fromkeys(hanoi.pegs, 0.0)  # how far each stack is pressed down, up to 1
        self.rate = 1  # ticks of its time to one of ours
        self._queue: deque[Flight] = deque()
        self._falling: set[Disk] = set()
        self._is_settling = False

    @property
    def moving(self) -> bool:
        return bool(self._queue or self._falling)

    @property
    def busy(self) -> bool:
        restless = (
            each.presence < 1 or not each.body.rests_at(each.body.at) for each in self.disks
        )
        in_reach = self.held is None or self.held.body.at == self._grasp(self.held)
        return self.moving or any(self.give.values()) or any(restless) or not in_reach

    def _restack(self) -> None:
        self._stacks = {
            peg: [each for each in self.disks[::-1] if each.peg == peg] for peg in self.stand.pegs
        }

    def _place(self, state: str) -> None:
        for disk in self.disks:
            place = self.stand.resting_place(state, disk.number)
            if disk.body.at != place:
                disk.presence = FAINTEST
            disk.body.settle(place)
            disk.peg, disk.threaded = state[disk.number - 1], True
        self._is_settling = True
        self._restack()

    def show(self, state: str, *, at_once: bool, hand: Vector2 | None = None) -> None:
        """A move flies. Any other change, such as a restart, is a jump."""
        if at_once or not self._mover(state):
            self._queue.clear()
            self._falling.clear()
            self.held, self.state = None, state
            self._place(state)
        else:
            self.play([state], hand)

    def play(self, states: Iterable[str], hand: Vector2 | None = None) -> None:
        for state in states:
            disk = self._mover(state)
            if disk is not self.held:
                self.put_back()
            if disk:
                self._queue.append(self._move(disk, state[disk.number - 1], hand))
            elif state != self.state:
                self._queue.append(self._jump(state))
            self.state, self.held = state, None
        self.rate = max(
            self.rate, math.ceil((len(self._queue) - 1) * TICKS_A_MOVE * TICK / QUEUE_SECONDS)
        )

    def _mover(self, state: str) -> Disk | None:
        """The disk that leads to a state, by going from the top of one stack to another's."""
        moved = [index for index, peg in enumerate(state) if peg != self.state[index]]
        if len(moved) == 1 and all(
            each.find(each[moved[0]]) == moved[0] for each in (state, self.state)
        ):
            return self.disks[moved[0]]
        return None

    def put_back(self, hand: Vector2 | None = None, off: str = "") -> None:
        """The disk in the hand goes home, by way of a peg that it clangs off if there is one."""
        if disk := self.held:
            self._queue.append(self._move(disk, self._home(disk), hand, off))
            self.held = None

    def _home(self, disk: Disk) -> str:
        return self.state[disk.number - 1]

    def tick(self) -> None:
        if not self._queue:
            self.rate = 1
        if not (self.moving or self.held or self._is_settling):
            return
        is_awaited = (len(self._queue) > 1 and not self.is_patient) or (self._queue and self.held)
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
        if self._queue:
            if next(self._queue[0], True):
                self._queue.popleft()
        elif self.held:
            self._follow_hand(self.held)

    def _floor(self, disk: Disk) -> float:
        stack = self._stacks[disk.peg]
        beneath = stack[height - 1] if (height := stack.index(disk)) else None
        return beneath.body.at.y + beneath.dip + self.stand.thickness if beneath else 0.0

    def _fall(self, disk: Disk) -> None:
        body, floor = disk.body, self._floor(disk)
        body.fall()
        impact = body.bounce(floor)
        disk.tilt(RATTLE * math.sin((self.stand.tip - body.at.y) / RATTLE_EVERY * math.tau), floor)
        if impact and body.velocity.y:
            force = min(1.0, impact / HARD_LANDING)
            self.give[disk.peg] = max(
                self.give[disk.peg], force * disk.width / self.stand.widths[-1]
            )
            self._heard("land", disk, force)
        elif impact and not any(
            each.peg == disk.peg and each.body.at.y < body.at.y for each in self._falling
        ):
            self._falling.remove(disk)

    def _grasp(self, disk: Disk) -> Vector2:
        """Where the hand can have a disk: on its own needle, or above all the tips."""
        x = self.stand.peg_x(disk.peg)
        if abs(self.hand.x - x) < PULL and self.hand.y < self.stand.tip:
            return Vector2(x, min(self.stand.tip, max(self.hand.y, self._floor(disk) + TAKEN)))
        return Vector2(self.hand.x, max(self.hand.y, self.stand.lift))

    def _follow_hand(self, disk: Disk) -> None:
        body, stand, grasp = disk.body, self.stand, self._grasp(disk)
        self._falling.discard(disk)
        before, needle = body.at.copy(), Vector2(stand.peg_x(disk.peg), stand.tip)
        if disk.threaded:
            body.chase((needle.x, grasp.y), HAND_LAG)
            body.at.y = max(self._floor(disk), min(stand.tip, body.at.y))
            body.angle, disk.threaded = 0.0, body.at.y < stand.tip or grasp.y <= stand.tip
        else:
            body.chase(needle if grasp.y <= stand.tip else grasp, HAND_LAG, near=2)
            lean = body.angle + ((before.x - body.at.x) / TICK * LEAN - body.angle) * 0.25
            disk.tilt(max(-flight.TILT, min(flight.TILT, lean)) * (abs(lean) > 0.3), stand.tip)
            disk.threaded = body.at == needle

    def _move(self, disk: Disk, peg: str, hand: Vector2 | None, off: str = "") -> Flight:
        stand, body = self.stand, disk.body
        self._falling.discard(disk)
        if peg != disk.peg or off or not disk.threaded:
            yield from flight.rise(stand, disk)
            if off:
                yield from flight.fly(stand, disk, off, hand)
                self._heard("clang", disk, 1.0)
            yield from flight.fly(stand, disk, peg, None if off else hand, tumbling=bool(off))
            self._heard("thread", disk, 1.0)
        else:
            body.velocity = Vector2()
        self._stacks[disk.peg].remove(disk)
        yield from self._thread(disk, peg)

    def _thread(self, disk: Disk, peg: str) -> Flight:
        """It falls on by itself, and the air is free once it is below the tip."""
        stand, body = self.stand, disk.body
        disk.peg, disk.threaded = peg, True
        self._stacks[peg].append(disk)
        self._falling.add(disk)
        while body.at.y + disk.dip + stand.thickness > stand.tip and disk in self._falling:
            yield

    def _jump(self, state: str) -> Flight:
        self._falling.clear()
        self._place(state)
        yield
