"""Forge's rules, and its board under each kind of hand."""

from itertools import permutations

import pytest

from game.boards.arcade.forge.lanes import forecast
from game.play.arcade.forge.dealer import Deal, Twist, way_to_catch, way_to_make_room
from game.play.arcade.forge.game import Crack, Forge, HotNeedle
from game.play.arcade.forge.stacks import Drop
from game.scenes import places
from tests.known import drag_moves, skip_lessons
from tools import plain
from tools.model_players import played


def set_up(stacks, *drops, heat=1, bank=5.0, coming=(1, 2)):
    forge = Forge(1)
    forge.state.stacks, forge.chain, forge.state.bank, forge.begun = stacks, heat, bank, True
    forge.state.hanging = Deal(tuple(Drop(*each) for each in drops))
    forge.state.coming = Deal((Drop(*coming),))
    return forge


def wait_for_the_drop(forge):
    stage = forge.stage
    while forge.stage == stage:
        forge.tick()


def lower(forge):
    while forge.state.lowering:
        forge.tick()


@pytest.mark.parametrize(
    ("stacks", "size", "after", "heat", "lives", "score", "words"),
    [
        (((5, 3), (), ()), 2, (5, 3, 2), 4, 3, 40, "Lands"),
        (((5, 3), (2,), ()), 2, (5, 3, 2), 3, 3, 40, "Heat −1"),
        (((5, 3), (), ()), 3, (5, 4), 5, 3, 2 * 40 * 5, "3 + 3 → 4"),
        (((6, 4, 3, 2), (), ()), 2, (6, 5), 5, 3, 2 * (20 + 40 + 80) * 5, "2 + 2 → 3 → 4 → 5"),
        (((8, 7), (), ()), 7, (), 5, 3, 2 * (640 + 1280) * 5, "7 + 7 → 8 → Trophy"),
        (((5, 2, 1), (), ()), 3, (5, 3), 1, 2, 0, "Smash!"),
        (((3, 1), (), ()), 3, (4,), 1, 2, 40, "Smash!"),
    ],
)
def test_a_drop_does_what_its_lane_says(stacks, size, after, heat, lives, score, words):
    forge = set_up(stacks, (size, 0), heat=4)
    assert forecast(stacks, Drop(size, 0)) == words
    wait_for_the_drop(forge)
    assert (forge.state.stacks[0], forge.chain, forge.lives, forge.score) == (
        after,
        heat,
        lives,
        score,
    )
    assert forge.state.trophies == ("Trophy" in words)


def test_a_slam_keeps_the_time_and_is_refused_where_it_would_smash():
    slammed, waited = (set_up(((2, 1), (), ()), (2, 0), bank=3.0) for _game in range(2))
    assert not slammed.act("slam")
    assert all(map(slammed.act, ["A-B", "slam"]))
    waited.act("A-B")
    wait_for_the_drop(waited)
    assert slammed.state.bank - waited.state.bank == pytest.approx(3, abs=0.1)


@pytest.mark.parametrize(("between", "times"), [([], 3), (["A-C", "C-A"], 1)])
def test_two_catches_with_no_move_between_pay_triple(between, times):
    forge = set_up(((2,), (5,), ()), (2, 0), coming=(5, 1))
    forge.act("slam")
    lower(forge)
    first = forge.score
    assert all(map(forge.act, [*between, "slam"]))
    assert forge.score - first == times * 2 * 160 * 3
    assert [feat.id for feat in forge.feats_done] == ["double-strike"] * (times == 3)


def test_the_chain_waits_for_a_disk_in_the_hand_while_the_heat_drains():
    forge = set_up(((1,), (), ()), (3, 0), heat=6, bank=0.5)
    forge.is_disk_in_hand = True
    for _tick in range(3 * 120):
        forge.tick()
    assert (forge.stage, forge.lives, forge.chain) == (0, 3, 4)
    forge.act("A-B")
    forge.is_disk_in_hand = False
    forge.tick()
    assert (forge.state.stacks, forge.lives) == (((3,), (1,), ()), 3)


def test_a_hot_needle_costs_time_and_pays_double():
    forge = set_up(((), (3,), ()), (3, 0))
    forge.state.hot_needle = HotNeedle(0, 1)
    forge.act("B-A")
    assert forge.state.bank == pytest.approx(4.4)
    forge.act("slam")
    assert (forge.score, forge.state.hot_needle) == (2 * 2 * 40 * 2, None)


def test_two_disks_that_smash_at_once_cost_one_life():
    forge = set_up(((1,), (2,), ()), (4, 0), (5, 1))
    wait_for_the_drop(forge)
    assert (forge.state.stacks, forge.lives) == (((4,), (5,), ()), 2)


def test_a_cracked_disk_bursts_unless_it_is_fused():
    burst, mended = (set_up(((6, 4, 2), (4,), ()), (7, 2), heat=5) for _game in range(2))
    burst.state.crack = mended.state.crack = Crack(0, 4, 1)
    burst.act("slam")
    assert (burst.state.stacks[0], burst.chain, burst.lives) == ((6, 2), 2, 3)
    assert all(map(mended.act, ["A-C", "A-B"]))
    assert (mended.state.crack, mended.state.stacks[1], mended.score) == (
        None,
        (5,),
        (80 + 500) * 5,
    )


def test_a_new_element_comes_about_every_45_seconds():
    met = {}
    for seconds in 30, 75, 120, 165, 210:
        met[seconds] = played("forge", "expert", 1, seconds).snapshot().twists_met
    assert list(met.values()) == [0, 1, 2, 3, 4]


def neighbours(stacks):
    for source, target in permutations(range(3), 2):
        after = [list(stack) for stack in stacks]
        if after[source] and (not after[target] or after[target][-1] >= after[source][-1]):
            after[target].append(after[source].pop())
            while after[target][-2:-1] == after[target][-1:] != []:
                after[target][-2:] = [after[target][-1] + 1] * (after[target][-1] < 8)
            yield tuple(map(tuple, after))


@pytest.mark.parametrize("seed", range(8))
def test_the_way_to_a_catch_is_a_shortest_one(seed):
    forge = played("forge", "expert", seed, 10 + 2 * seed)
    ((size, peg, _is_star),) = forge.state.hanging.drops
    found = plain.distances(forge.state.stacks, neighbours)
    fewest = min((moves for at, moves in found.items() if at[peg][-1:] == (size,)), default=None)
    way = way_to_catch(forge.state.stacks, forge.state.hanging.drops)
    assert (None if way is None else len(way)) == fewest


def show(driver, forge):
    driver.app.show(driver.app.navigator._arcade(forge))
    driver.frame()
    return driver.app.scene.board


@pytest.mark.parametrize("hand", ["drag", "click", "keys"])
def test_playing_by_each_kind_of_hand(driver, hand):
    skip_lessons(driver)
    driver.app.go(places.NewArcadeGame("forge", 2))
    driver.wait(3)
    forge, board = driver.app.scene.game, driver.app.scene.board
    assert forge.ticks == 0  # It waits for the first move.
    while forge.stage < 6:
        way = way_to_catch(forge.state.stacks, forge.state.hanging.drops)
        for move in (
            way_to_make_room(forge.state.stacks, forge.state.hanging.drops) if way is None else way
        ):
            if hand == "drag":
                drag_moves(driver, [move])
            elif hand == "click":
                for point in board.gesture(move):
                    driver.click(point)
            else:
                driver.key(move[0], move[2])
        driver.wait(0.5)
        driver.key("D") if hand == "keys" else driver.click(board.gesture("slam")[0])
    driver.wait_until(lambda: not board.moving, each=0.02)
    assert (forge.lives, forge.chain > 4, forge.seconds < 12) == (3, True, True)
    shown = sorted((disk.peg, disk.body.at.y, disk.number) for disk in board.tower.disks)
    assert [size for *_place, size in shown] == [
        size for stack in forge.state.stacks for size in stack
    ]


def test_a_dragged_disk_is_never_snatched_or_smashed(driver):
    skip_lessons(driver)
    forge = set_up(((1,), (), ()), (3, 0), bank=0.5)
    start, end = show(driver, forge).gesture("A-B")
    driver.hold(start)
    driver.move(end)
    driver.wait(2)
    assert "The chain waits for your hand" in driver.words()
    driver.release(end)
    driver.wait(0.1)
    assert (forge.state.stacks, forge.lives) == (((3,), (1,), ()), 3)


def test_a_double_click_slams_one_disk_and_takes_none(driver):
    forge = set_up(((5,), (), ()), (4, 0), coming=(3, 0))
    board = show(driver, forge)
    driver.double_click(board.gesture("slam")[0])
    assert (forge.stage, board.grip.source) == (1, "")


def test_a_disk_can_be_taken_while_its_drop_still_waits(driver):
    forge = set_up(((3, 1), (2,), ()), (2, 2))
    board = show(driver, forge)
    assert all(map(driver.app.scene.act, ["B-C", "slam"]))
    driver.key("C")
    driver.wait(1.5, 0.02)
    assert (board.tower.held.number, board.tower.held.body.at.y) == (3, board.tower.stand.lift)


def test_a_burst_disk_leaves_the_screen_too(driver):
    forge = set_up(((6, 4, 2), (), ()), (7, 2))
    forge.state.crack = Crack(0, 4, 1)
    board = show(driver, forge)
    driver.key("D")
    driver.wait(1)
    assert sorted((disk.number, disk.body.at.y) for disk in board.tower.disks) == [
        (2, 54),
        (6, 0),
        (7, 0),
    ]


@pytest.mark.parametrize(("twist", "words"), [(Twist.STAR, "star"), (Twist.PAIR, "Two at once")])
def test_a_new_element_is_shown_once_while_time_stands_still(start, twist, words):
    for is_first_time in True, False:
        driver = start((400, 300))
        skip_lessons(driver, ["catch", "smash"])
        forge = set_up(((), (3,), ()), (3, 0))
        forge.state.hanging = forge.state.hanging._replace(twist=twist)
        show(driver, forge)
        driver.wait(1)
        assert (words in driver.words(), forge.state.bank > 4.9) == (is_first_time, is_first_time)
        driver.key("B", "A", "D")
        driver.wait(0.2)
        assert forge.stage == 1
