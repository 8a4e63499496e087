"""Forge's rules."""

from itertools import permutations

import pytest

from game.boards.arcade.forge.lanes import forecast
from game.play.arcade.forge import events
from game.play.arcade.forge.commissions import COMMISSIONS, RANKS, Twist
from game.play.arcade.forge.dealer import Deal
from game.play.arcade.forge.game import FULL_BANK, GO_ON, Forge
from game.play.arcade.forge.heap import Heap
from game.play.arcade.forge.stacks import Drop
from game.play.arcade.forge.state import Crack, HotNeedle
from game.play.arcade.forge.tools import Tool
from game.play.arcade.listings import FORGE
from game.play.arcade.skill import Style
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


def feats(forge):
    return {feat.id for feat in forge.feats_done}


@pytest.mark.parametrize(
    ("stack", "size", "after", "heat", "lives", "score", "words"),
    [
        ((5, 3), 2, (5, 3, 2), 3, 3, 0, "Heat −1"),
        ((5, 3), 3, (5, 4), 5, 3, 5 * 40 * 3, "3 → 4"),
        ((5, 4, 3, 2), 2, (6,), 6, 3, 6 * 40 * (2 + 2 * 3 + 3 * 4 + 4 * 5), "2 → 3 → 4 → 5 → 6"),
        ((6, 4, 3, 2), 2, (6, 5), 5, 3, 5 * 40 * (2 + 2 * 3 + 3 * 4), "2 → 3 → 4 → 5"),
        ((8, 7), 7, (), 5, 3, 5 * 40 * (7 + 2 * 8), "7 → 8 → Ingot"),
        ((5, 2, 1), 3, (5, 3), 1, 2, 0, "Smash!"),
        ((3, 1), 3, (4,), 1, 2, 0, "Smash!"),
    ],
)
def test_a_drop_does_what_its_lane_says(stack, size, after, heat, lives, score, words):
    forge = set_up((stack, (1,), ()), (size, 0), heat=4)
    assert forecast(forge, forge.stacks, Drop(size, 0)) == words
    wait_for_the_drop(forge)
    assert (forge.stacks[0], forge.chain, forge.lives, forge.score) == (after, heat, lives, score)
    assert ("trophy" in feats(forge)) == ("Ingot" in words)


def test_a_catch_with_no_ore_gives_no_heat_and_few_points():
    forge = set_up(((3,), (1,), ()), (3, 0), heat=4, ore=((), (1,), ()))
    assert forge.act("slam")
    assert (forge.stacks[0], forge.chain, forge.score) == ((4,), 4, 4 * 2 * 2 * 3)


def test_ore_stays_cold_as_it_moves_and_fusing_it_by_hand_gives_no_heat():
    forge = set_up(((5, 2), (2,), ()), (1, 2), heat=3, ore=((5, 2), (), ()))
    forge.act("A-C")
    assert forge.state.heap.ore == ((5,), (), (2,))
    forge.act("C-B")
    assert (forge.state.heap, forge.chain, forge.score) == (
        (((5,), (3,), ()), ((5,), (), ())),
        3,
        120,
    )


def test_the_last_cold_disk_makes_the_piece_and_quenching_halves_the_heat():
    forge = set_up(((3,), (), ()), (3, 0), heat=6)
    forge.act("slam")
    (piece,) = forge.state.pieces
    assert (piece.heat, piece.grade, piece.points) == (7, 3, 7 * (1000 - 40))
    ticks = forge.ticks
    forge.tick()
    assert (forge.ticks, forge.act("A-B"), forge.act("slam")) == (ticks, False, False)
    assert forge.act(GO_ON)
    state = forge.state
    assert (forge.chain, state.commission, state.heap.cold, state.bank) == (3, 1, 5, FULL_BANK)
    forge.tick()
    assert state.bank == FULL_BANK  # It waits for the first move.


def test_a_whole_game_has_twelve_heaps_and_five_tools_and_is_won():
    forge = played("forge", "expert", 1)
    assert (forge.is_won, forge.over, len(set(forge.state.tools))) == (True, True, 5)
    assert [each.commission for each in forge.state.pieces] == list(range(12))
    assert (COMMISSIONS[0].disks, forge.state.ore_at_first) == (4, 18)
    assert ("crowned" in feats(forge), "master" in feats(forge)) == (True, False)
    assert ("unscathed" in feats(forge)) == (forge.lives == 3)


def test_a_tool_must_be_one_of_those_on_offer():
    forge = set_up(((3,), (), ()), (3, 0))
    forge.state.commission = 1
    forge.act("slam")
    other = next(each for each in Tool if each not in forge.state.offer)
    assert (len(forge.state.offer), forge.act(GO_ON), forge.act(other)) == (3, False, False)
    assert forge.act(tool := str(forge.state.offer[2]))
    assert (forge.state.tools, forge.bench.tools, forge.state.offer) == ([tool], {tool}, [])


LONE = (1,)  # It keeps the commission going.


@pytest.mark.parametrize(
    ("tool", "stacks", "drop", "commands", "look", "without", "with_it"),
    [
        (Tool.TONGS, ((4, 2), (3,), LONE), (1, 2), ["B-A"], "stack", (4, 2), (4, 3, 2)),
        (Tool.TONGS, ((4, 2), (4,), LONE), (1, 2), ["B-A"], "stack", (4, 2), (5, 2)),
        (Tool.TONGS, ((3, 2), (4,), LONE), (1, 2), ["B-A"], "stack", (3, 2), (3, 2)),
        (Tool.BELLOWS, ((3,), (), LONE), (3, 0), ["slam"], "heat", 6, 7),
        (Tool.BELLOWS, ((3,), (), LONE), (2, 0), ["slam"], "heat", 4, 3),
        (Tool.FLUX, ((4, 3, 2), (7,), LONE), (2, 0), ["slam"], "cold", 2, 1),
        (Tool.FLUX, ((3, 2), (7,), LONE), (2, 0), ["slam"], "cold", 2, 2),
        (Tool.APRON, ((2,), (), LONE), (3, 0), ["wait"], "lives and heat", (2, 1), (3, 1)),
        (Tool.OIL, ((3,), (), ()), (3, 0), ["slam", GO_ON], "heat", 3, 5),
        (Tool.SLEDGE, ((3, 2), (), LONE), (3, 0), ["wait"], "lives and heat", (2, 1), (3, 6)),
        (Tool.SLEDGE, ((3,), (), LONE), (4, 0), ["wait"], "lives and heat", (2, 1), (2, 1)),
        (Tool.RATCHET, ((3,), (3,), LONE), (1, 2), ["A-B"], "bank", 5, 5.5),
        (Tool.LODESTONE, ((2,), (3,), LONE), (3, 0), ["wait"], "lives and heat", (2, 1), (3, 5)),
        (Tool.LODESTONE, ((5,), (3,), LONE), (3, 0), ["wait"], "stack", (5, 3), (5, 3)),
        (Tool.HAMMER, ((3,), (3,), LONE), (1, 2), ["cool", "A-B"], "heat", 3, 4),
        (Tool.LADLE, ((7,), (7,), LONE), (1, 2), ["linger", "A-B"], "bank", 3, 5),
        (Tool.LADLE, ((7,), (7,), LONE), (1, 2), ["A-B"], "bank", 5, 5),
        (Tool.LADLE, ((5,), (5,), LONE), (1, 2), ["linger", "A-B"], "bank", 3, 3),
        (Tool.STAMP, ((3,), (), ()), (3, 0), ["slam"], "heat", 6, 8),
        (Tool.FLINT, ((3,), (), LONE), (3, 0), ["slam"], "heat", 6, 7),
        (Tool.FLINT, ((3,), (), LONE), (3, 0), ["wait"], "heat", 6, 6),
    ],
)
def test_each_tool_does_what_its_card_says(tool, stacks, drop, commands, look, without, with_it):
    def outcome(*tools):
        forge = set_up(stacks, drop, heat=5, tools=tools)
        for command in commands:
            forge.chain -= 2 * (command == "cool")
            forge.state.bank -= 2 * (command == "linger")
            wait_for_the_drop(forge) if command == "wait" else forge.act(command)
        return {
            "stack": forge.stacks[0],
            "heat": forge.chain,
            "cold": forge.state.heap.cold,
            "bank": round(forge.state.bank, 1),
            "lives and heat": (forge.lives, forge.chain),
        }[look]

    assert (outcome(), outcome(tool)) == (without, with_it)


def test_the_apron_spares_one_smash_in_a_game():
    forge = set_up(((2,), (7,), ()), (3, 0), tools=[Tool.APRON])
    wait_for_the_drop(forge)
    forge.state.hanging = Deal((Drop(8, 0),))
    wait_for_the_drop(forge)
    assert forge.lives == 2


@pytest.mark.parametrize(
    ("rank", "allowed"),
    [(1, "A-B A-C"), (2, "A-B A-C A-D"), (3, "A-B"), (4, "A-B"), (5, "A-B A-C")],
)
def test_each_rank_has_its_rule(rank, allowed):
    forge = Forge(1, rank=rank)
    empty = [()] * (len(forge.stacks) - 1)
    assert list(dict(forge.bench.moves(((1,), *empty)))) == allowed.split()
    assert ("C-A" in dict(forge.bench.moves((*empty[:2], (1,), *empty[2:])))) == (rank != 3)
    assert (forge.lives, FORGE.ranks) == (1 if rank == 5 else 3, len(RANKS))


def test_a_higher_rank_pays_more_and_its_chain_runs_faster():
    first, third = (set_up(((3,), LONE, ()), (3, 0), rank=rank) for rank in (1, 3))
    for forge in first, third:
        wait_for_the_drop(forge)
    assert (third.score / first.score, first.ticks / third.ticks) == pytest.approx((3, 1.25), 0.01)


def test_a_slam_keeps_the_time_and_is_refused_where_it_would_smash():
    slammed, waited = (set_up(((2, 1), (), ()), (2, 0), bank=3.0) for _game in range(2))
    assert not slammed.act("slam")
    assert all(map(slammed.act, ["A-B", "slam"]))
    waited.act("A-B")
    wait_for_the_drop(waited)
    assert slammed.state.bank - waited.state.bank == pytest.approx(3, abs=0.1)


@pytest.mark.parametrize(("between", "times"), [([], 3), (["A-C", "C-A"], 1)])
def test_two_catches_with_no_move_between_pay_triple(between, times):
    forge = set_up(((2,), (5,), (7,)), (2, 0), coming=(5, 1))
    forge.act("slam")
    lower(forge)
    first = forge.score
    assert all(map(forge.act, [*between, "slam"]))
    assert forge.score - first == times * 40 * 5 * 3
    assert feats(forge) == ({"double-strike"} if times == 3 else set())


def test_the_chain_waits_for_a_disk_in_the_hand_while_the_heat_drains():
    forge = set_up(((1,), (), ()), (3, 0), heat=6, bank=0.5)
    forge.is_disk_in_hand = True
    for _tick in range(3 * 120):
        forge.tick()
    assert (forge.stage, forge.lives, forge.chain) == (0, 3, 4)
    forge.act("A-B")
    forge.is_disk_in_hand = False
    forge.tick()
    assert (forge.stacks, forge.lives) == (((3,), (1,), ()), 3)


def test_a_disk_for_which_no_room_can_be_made_is_swapped_for_another():
    forge = set_up(((7, 6, 5, 4, 3, 2), (), ()), (1, 0), coming=(8, 0))
    forge.act("slam")
    assert forge.bench.way_to_catch(forge.stacks, forge.drops) is not None


def test_a_hot_needle_costs_time_and_pays_double():
    forge = set_up(((), (3,), (7,)), (3, 0))
    forge.state.hot_needle = HotNeedle(0, 1)
    forge.act("B-A")
    assert forge.state.bank == pytest.approx(4.4)
    forge.act("slam")
    assert (forge.score, forge.state.hot_needle) == (2 * 40 * 3 * 2, None)


def test_two_disks_that_smash_at_once_cost_one_life():
    forge = set_up(((1,), (2,), (7,)), (4, 0), (5, 1))
    wait_for_the_drop(forge)
    assert (forge.stacks, forge.lives) == (((4,), (5,), (7,)), 2)


def test_a_cracked_disk_bursts_unless_it_is_fused():
    burst, mended = (set_up(((6, 4, 2), (4,), ()), (7, 2), heat=6) for _game in range(2))
    burst.state.crack = mended.state.crack = Crack(0, 4, 1)
    burst.act("slam")
    assert (burst.state.heap.ore[0], burst.chain, burst.lives) == ((6, 2), 2, 3)
    assert all(map(mended.act, ["A-C", "A-B"]))
    assert (mended.state.crack, mended.stacks[1], mended.score) == (None, (5,), 2 * (80 + 500) * 6)


def test_a_twist_comes_only_in_its_own_commissions(monkeypatch):
    met = set()
    show_next = Forge._show_next

    def noting(forge):
        show_next(forge)
        met.add((forge.state.commission, forge.state.coming.twist))

    monkeypatch.setattr(Forge, "_show_next", noting)
    played("forge", "expert", 2)
    twisted = {each for each in met if each[1] is not Twist.NONE}
    assert all(twist in COMMISSIONS[number].twists for number, twist in twisted)
    assert {twist for _number, twist in met} == set(Twist)


def neighbours(stacks):
    for source, target in permutations(range(3), 2):
        after = [list(stack) for stack in stacks]
        if after[source] and (not after[target] or after[target][-1] >= after[source][-1]):
            after[target].append(after[source].pop())
            while after[target][-2:-1] == after[target][-1:] != []:
                after[target][-2:] = [after[target][-1] + 1] * (after[target][-1] < 8)
            yield tuple(map(tuple, after))


@pytest.mark.parametrize("seed", range(8))
def test_the_first_disk_has_a_twin_and_the_way_to_it_is_a_shortest_one(seed):
    forge = Forge(seed)
    ((size, peg, _is_star),) = forge.drops
    found = plain.distances(forge.stacks, neighbours)
    fewest = min(moves for at, moves in found.items() if at[peg][-1:] == (size,))
    way = forge.bench.way_to_catch(forge.stacks, forge.drops)
    assert len(way) == fewest > 0
    assert Heap(forge.stacks, forge.stacks).after(way).cold == 4


def test_two_disks_caught_at_once_pay_three_times_as_much():
    def score(*drops):
        forge = set_up(((3,), (2,), (7,)), *drops, heat=9)
        wait_for_the_drop(forge)
        return forge.score

    assert score((3, 0), (2, 1)) == 3 * (score((3, 0)) + score((2, 1)))


def test_dawdling_does_not_pay():
    def total(style):
        return sum(played("forge", "expert", seed, style=style).score for seed in range(3))

    assert total(Style.DAWDLING) < min(total(Style.JUDGING), total(Style.PLANNING))


@pytest.mark.parametrize(("drops", "lives"), [(28, 3), (29, 2), (30, 3), (59, 2)])
def test_a_commission_that_drags_on_costs_a_life_so_that_no_game_is_endless(drops, lives):
    forge = set_up(((5,), (), ()), (1, 1))
    forge.state.drops = drops
    forge.act("slam")
    assert forge.lives == lives


@pytest.mark.parametrize(("commission", "drops", "worth"), [(2, 5, 3 * 800), (6, 25, 7 * 250)])
def test_a_piece_pays_its_number_times_a_thousand_less_its_drops(commission, drops, worth):
    forge = set_up(((2,), (2,), ()), (5, 2), heat=2, ore=((2,), (), ()))
    forge.state.commission = commission
    forge.state.drops = drops
    assert forge.act("B-A")
    (made,) = (each.piece for each in forge.events if isinstance(each, events.PieceMade))
    assert made.points == 2 * worth


def test_a_piece_is_worth_more_at_a_higher_rank():
    def points(rank):
        forge = Forge(1, rank=rank)
        forge._make_the_piece()
        return forge.state.pieces[0].points, forge.terms.worth

    assert points(len(RANKS))[0] == pytest.approx(1000 * points(len(RANKS))[1]) != points(1)[0]


def test_a_tool_that_is_not_on_the_bench_is_never_said_to_work():
    forge = set_up(((3,), (1,), ()), (3, 0), heat=4)
    assert not any(map(forge._uses, Tool))
    assert not [each for each in forge.events if isinstance(each, events.ToolWorked)]
