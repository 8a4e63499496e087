"""Forge's rules."""

from itertools import permutations

import pytest

from game.boards.arcade.forge.lanes import forecast
from game.play.arcade.forge.dealer import way_to_catch
from game.play.arcade.forge.game import Crack, HotNeedle
from game.play.arcade.forge.stacks import Drop
from tests.play.arcade.positions import set_up
from tools import plain
from tools.model_players import played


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


def test_two_disks_caught_at_once_pay_three_times_as_much():
    def score(*drops):
        forge = set_up(((3,), (2,), ()), *drops, heat=9)
        wait_for_the_drop(forge)
        return forge.score

    assert score((3, 0), (2, 1)) == 3 * (score((3, 0)) + score((2, 1)))
