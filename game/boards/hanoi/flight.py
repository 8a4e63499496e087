"""How a disk leaves its needle, flies, and finds another. Each of these takes a tick at a time."""

import math
from collections.abc import Iterator

from pygame import Vector2

from game.boards.hanoi.stand import Disk, Stand
from game.clock import TICK
from game.engine.motion import GRAVITY

# These numbers shape the feel. Times are in seconds, and speeds in units a second.
FLICK = 380.0  # A slower hand only lets go.
FLICK_CARRIES = 0.24  # A flick is aimed at where the hand would be this much later.
# A disk that is let go within this share of a column from a needle goes to that needle.
SURE_SHARE = 0.3
RISE_SPEED = 5200.0
TOSS_SPEED = 2100.0  # A disk flies sideways this fast when no hand gives it a speed.
FASTEST = 5000.0
SHORTEST_TOSS = 0.16
LONGEST_TOSS = 0.36
SKID_SPEED = 2200.0  # A disk that is let go beside a needle slides over the tip this fast.
HEADROOM = 190.0  # A disk flies at most this far above the tips.
TILT = 13.0
TUMBLE = 30.0  # degrees

Flight = Iterator[None]


def aim(stand: Stand, source: str, x: float, speed: float) -> str:
    """The peg that a disk goes to if the hand lets go at `x`, moving sideways at `speed`."""
    nearest = stand.nearest_peg(x)
    is_sure = nearest != source and abs(stand.peg_x(nearest) - x) < stand.column * SURE_SHARE
    if is_sure or abs(speed) < FLICK:
        return nearest
    # Half a column on, the next needle is always the nearest, so no flick skips one.
    return stand.nearest_peg(
        x + math.copysign(min(abs(speed) * FLICK_CARRIES, stand.column / 2), speed)
    )


def rise(stand: Stand, disk: Disk) -> Flight:
    body = disk.body
    while disk.threaded:
        body.at.update(stand.peg_x(disk.peg), min(stand.tip, body.at.y + RISE_SPEED * TICK))
        body.angle = 0.0
        disk.threaded = body.at.y < stand.tip
        yield


def fly(
    stand: Stand, disk: Disk, peg: str, hand: Vector2 | None, *, tumbling: bool = False
) -> Flight:
    """Fly to a needle's tip. The disk sets out at the hand's velocity, and a wind does the rest."""
    body = disk.body
    start = disk.body.at.copy()
    tilted = disk.body.angle
    way = stand.peg_x(peg) - start.x
    height = start.y - stand.tip
    seconds = min(LONGEST_TOSS, SHORTEST_TOSS + abs(way) / TOSS_SPEED / 2) * (
        1.3 if tumbling else 1
    )
    velocity = Vector2(way / seconds, 0) if hand is None else hand.copy()
    if hand and hand.length() > FASTEST:
        velocity.scale_to_length(FASTEST)
    if abs(velocity.x) < FLICK or velocity.x * way <= 0 or abs(way) < disk.width / 4:
        seconds = abs(way) / SKID_SPEED
    else:  # A toss needs time in the air to get there.
        seconds = max(SHORTEST_TOSS, min(seconds, way / velocity.x))
        velocity.y = max(velocity.y, GRAVITY * seconds / 2 - height / seconds)
    velocity.y = min(velocity.y, math.sqrt(2 * GRAVITY * max(0.0, HEADROOM - height)))
    falling = (velocity.y + math.sqrt(velocity.y**2 + 2 * GRAVITY * max(0.0, height))) / GRAVITY
    ticks = max(1, round(max(seconds, falling) / TICK))
    # At more than twice the mean speed it would overshoot, and have to come back.
    straight = max(-0.3, min(2.0, velocity.x * ticks * TICK / way)) if abs(way) > 1 else 0.0
    body.velocity = velocity
    for tick in range(1, ticks + 1):
        share = tick / ticks
        body.fall()
        if body.at.y <= stand.tip or tick == ticks:
            body.at.y = stand.tip
        body.at.x = start.x + way * (straight * share + (1 - straight) * share * share)
        swing = (
            TUMBLE * math.sin(share * 3 * math.pi)
            if tumbling
            else TILT * math.sin(share * math.tau)
        )
        disk.tilt(tilted * (1 - share) + swing * max(-1, min(1, way / 300)), stand.tip)
        yield
    body.at.x = stand.peg_x(peg)  # The sum above may be a rounding error off.
    body.velocity.update(
        0, max(body.velocity.y, -math.sqrt(2 * GRAVITY * max(HEADROOM / 3, height)))
    )
