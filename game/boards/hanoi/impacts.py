"""The sound and the dust of a disk that hits something."""

import math

from game.boards.board import Board
from game.boards.hanoi.picture import TowerPicture
from game.boards.hanoi.stand import Disk
from game.boards.hanoi.tower import Impact, Tower
from game.engine.drawing.theme import GOLD, WHITE

HEAVY = 330  # A disk that is wider than this thuds.
_PITCHES = 8  # There are so many landing sounds, from the smallest disk's to the largest's.
_DUST = "#ffe3b0", "#e9b989"


def show_impact(
    board: Board, tower: Tower, picture: TowerPicture, impact: Impact, disk: Disk, force: float
) -> None:
    rect = picture.disk_rect(disk.number, disk.body.at)
    match impact:
        case Impact.THREAD:
            board.sound("thread")
        case Impact.CLANG:
            board.sound("clang")
            board.sparks.burst(
                rect.midbottom, 14, (WHITE, GOLD), speed=700, angles=(-30, 210), life=0.35, size=5
            )
        case Impact.LAND:
            sizes = max(_PITCHES, len(tower.stand.widths))
            board.sound(f"land-{math.ceil(disk.number * _PITCHES / sizes)}", force)
            if disk.width > HEAVY and force > 0.5:
                board.sound("thud", force)
            zoom = picture.zoom
            puff = {"speed": disk.width * force * zoom, "life": 0.45, "size": 5 * zoom}
            count = int(force * disk.width / 36 / tower.rate)
            board.sparks.burst(rect.bottomleft, count, _DUST, angles=(180, 215), **puff)
            board.sparks.burst(rect.bottomright, count, _DUST, angles=(-35, 0), **puff)
