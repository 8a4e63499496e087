"""Disks and needles are solid, and a disk can be tossed."""

import math
from itertools import combinations, product
from random import Random

import pygame
import pytest
from pygame import FRect, Vector2

from game.boards.hanoi import flight
from game.boards.hanoi.stand import Stand
from tests.known import drag_moves
from tools.driver import key_events
from tools.monkey import drawn_state

SLACK = 0.5  # units


def collisions(board, blend):
    """By bounding boxes, which is stricter than the disks' round ends need."""
    stand, boxes = board.tower.stand, {}
    for disk in board.tower.disks:
        x, y = disk.body.drawn(blend)
        dip = disk.width / 2 * abs(math.sin(math.radians(disk.body.drawn_angle(blend))))
        box = FRect(x - disk.width / 2, y - dip, disk.width, stand.thickness + 2 * dip)
        boxes[disk.number] = box.inflate(-2 * SLACK, -2 * SLACK)
    for (number, box), peg in product(boxes.items(), stand.pegs):
        needle = FRect(stand.peg_x(peg) - 10, 0, 20, stand.tip)
        if box.top < 0 or (box.colliderect(needle) and abs(box.centerx - needle.centerx) > SLACK):
            yield number, peg
    yield from (
        pair for pair in combinations(boxes, 2) if boxes[pair[0]].colliderect(boxes[pair[1]])
    )


@pytest.mark.thorough
@pytest.mark.parametrize(
    "level", ["hanoi", "hanoi-8", "hanoi-reve", "hanoi-whirlpool", "hanoi:disks=30"]
)
def test_no_frame_shows_a_disk_through_a_needle_or_in_another(start, level):
    driver, random = start((320, 240)), Random(level)
    scene = driver.open(level)
    board, area = scene.board, scene.board.rect.inflate(100, 100)
    board.power = 12

    def frame(*events):
        driver.frame(events, random.choice((1 / 144, 1 / 60, 1 / 60, 1 / 25)))
        for blend in driver.cabinet.canvas.blend, 1.0:
            assert list(collisions(board, blend)) == []

    def anywhere():
        return Vector2(random.uniform(area.left, area.right), random.uniform(area.top, area.bottom))

    for _drag in range(130):
        here = random.choice((anywhere(), Vector2(board.spot_rect(random.randint(1, 3)).center)))
        if scene.page().under(here) not in (board, None):
            continue
        frame(driver.mouse(pygame.MOUSEMOTION, here), driver.mouse(pygame.MOUSEBUTTONDOWN, here))
        for _leg in range(random.randrange(3)):
            start, there, frames = here, anywhere(), random.randint(1, 9)
            for part in range(1, frames + 1):
                frame(driver.mouse(pygame.MOUSEMOTION, here := start.lerp(there, part / frames)))
        frame(driver.mouse(pygame.MOUSEBUTTONUP, here))
        for key in random.choices([*"ABC", "Ctrl+Z", "Ctrl+Y", "R"], k=random.choice((0, 0, 1, 4))):
            frame(*key_events(key))
        for _frame in range(random.choice((0, 0, 2, 12))):
            frame()
        if scene.game.won:
            frame(*key_events("R"))
    driver.settle()
    assert drawn_state(board) == scene.game.state


def swing(driver, way, frames, *, then_rest=False):
    """Drag the top disk of peg A, and give the peg whose landing ghost shows before letting go."""
    board = driver.app.scene.board
    start = board.gesture("A-B")[0]
    driver.hold(start)
    for frame in range(1, frames + 1):
        driver.move(start + Vector2(way) * frame / frames)
    if then_rest:
        driver.settle()
    ghost = board.grip.aim
    driver.release(start + way)
    return ghost


@pytest.mark.parametrize(
    ("way", "frames", "rests", "peg"),
    [
        ((150, -60), 7, False, "B"),  # a flick, well short of halfway
        ((150, -60), 7, True, "A"),  # the same spot at rest
        ((150, 0), 60, False, "A"),  # too slow to be a flick
        ((510, 0), 6, False, "B"),  # a fast drag that ends at B does not overshoot
        ((700, 0), 12, False, "C"),
        ((1300, 40), 10, True, "C"),  # past the end of the plate
    ],
)
def test_where_a_disk_lands_is_what_its_ghost_showed(start, way, frames, rests, peg):
    driver = start((1920, 1080))
    game = driver.open("hanoi").game
    assert swing(driver, way, frames, then_rest=rests) == game.state[0] == peg


def test_a_tossed_disk_keeps_the_hands_speed_and_flies_on_a_parabola(start):
    driver = start((1920, 1080))
    body = driver.open("hanoi").board.tower.disks[0].body
    swing(driver, (200, 0), 10)
    track = []
    while not driver.app.scene.board.tower.disks[0].threaded:
        track.append((*body.at, body.angle))
        driver.frame(elapsed=1 / 120)
    xs, ys, angles = zip(*track[:-1], strict=True)
    assert (xs[1] - xs[0]) * 120 == pytest.approx(1200, rel=0.25)
    for values in xs, ys:
        bends = [a - 2 * b + c for a, b, c in zip(values, values[1:], values[2:], strict=False)]
        assert max(bends) == pytest.approx(min(bends), abs=1e-3)
    assert max(ys) > ys[0] + 20
    assert max(map(abs, angles)) > 5


def test_a_disk_that_is_too_large_clangs_off_and_a_heavy_one_thuds(driver, monkeypatch):
    board, heard = driver.open("hanoi").board, []
    monkeypatch.setattr(driver.cabinet.audio, "play", lambda name, loudness=1: heard.append(name))
    for moves, sound in (["A-C"], None), (["A-C"], "clang"), (["A-B", "C-B", "A-C"], "thud"):
        heard.clear()
        drag_moves(driver, moves)
        given = 0
        while driver.frame() and board.busy:
            given = max(given, *board.tower.give.values())
        assert (sound in heard) if sound else not {"clang", "thud"} & set(heard)
        assert given > 0.2


def test_a_toss_ends_exactly_on_the_needle():
    stand, random = Stand("ABC", 3), Random(1)
    for _toss in range(500):
        disk = stand.new_disk(1, "C", Vector2(random.uniform(0, stand.width), stand.lift))
        for _tick in flight.fly(stand, disk, "A", Vector2(random.uniform(-3000, 0), 0)):
            pass
        assert disk.body.at.x == 280
