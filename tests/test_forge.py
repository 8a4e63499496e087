from itertools import permutations

import pytest

from game.play.arcade.forge import Drop, Forge
from game.scenes import places
from tests.known import drag_moves
from tools import plain
from tools.model_players import played


def set_up(stacks, size, peg, par=0):
    forge = Forge(1)
    forge.stacks, forge.drop, forge.seconds_left = stacks, Drop(size, peg, par, 1.0), 1.0
    return forge


@pytest.mark.parametrize(
    ("stack", "size", "after", "lives"),
    [
        ((5, 3), 2, (5, 3, 2), 3),
        ((6, 4, 3, 2), 2, (6, 5), 3),
        ((8, 7), 7, (), 3),
        ((5, 2, 1), 3, (5, 3), 2),
        ((3, 1), 3, (4,), 2),
    ],
)
def test_a_drop_lands_fuses_or_shatters(stack, size, after, lives):
    forge = set_up((stack, (), ()), size, 0)
    forge.begun = True
    while not forge.stage:
        forge.tick()
    assert (forge.stacks[0], forge.lives) == (after, lives)


@pytest.mark.parametrize(("moves", "chain"), [(["A-B"], 5), (["A-B", "B-C"], 2)])
def test_the_fewest_moves_build_the_chain(moves, chain):
    forge = set_up(((3, 1), (), ()), 2, 0, par=1)
    forge.chain = 4
    assert not forge.act("drop")
    assert all(map(forge.act, [*moves, "drop"]))
    assert forge.chain == chain


def neighbours(stacks):
    for source, target in permutations(range(3), 2):
        after = [list(stack) for stack in stacks]
        if after[source] and (not after[target] or after[target][-1] >= after[source][-1]):
            after[target].append(after[source].pop())
            while after[target][-2:-1] == after[target][-1:] != []:
                after[target][-2:] = [after[target][-1] + 1] * (after[target][-1] < 8)
            yield tuple(map(tuple, after))


@pytest.mark.parametrize("seed", range(12))
def test_a_drops_par_is_exact(seed):
    forge = played("forge", "expert", seed, 20 + 3 * seed)
    forge._fetch()
    size, peg, par, _seconds = forge.drop
    found = plain.distances(forge.stacks, neighbours)
    assert par == min(moves for at, moves in found.items() if min(at[peg], default=9) >= size)


@pytest.mark.parametrize("hand", ["drag", "click", "keys"])
def test_playing_by_each_kind_of_hand(driver, hand):
    driver.app.go(places.NewArcadeGame("forge", 2))
    driver.wait(3)
    forge, board = driver.app.scene.game, driver.app.scene.board
    assert forge.ticks == 0  # it waits for the first move
    while forge.stage < 6:
        for move in forge.way_to_safety():
            if hand == "drag":
                drag_moves(driver, [move])
            elif hand == "click":
                for point in board.gesture(move):
                    driver.click((point.x, board.rect.bottom - 100))
            else:
                driver.key(move[0], move[2])
        driver.wait(0.3)
        driver.key("D") if hand == "keys" else driver.click(board.crane_rect.center)
    driver.wait_until(lambda: not board.moving, each=0.02)
    assert (forge.lives, forge.chain > 4) == (3, True)
    shown = sorted((disk.peg, disk.body.at.y, disk.number) for disk in board.tower.disks)
    assert [size for *_place, size in shown] == [size for stack in forge.stacks for size in stack]


def test_a_shatter_breaks_the_chain():
    forge = set_up(((1,), (), ()), 3, 0)
    forge.chain, forge.begun = 7, True
    while not forge.stage:
        forge.tick()
    assert (forge.chain, forge.score) == (1, 0)
