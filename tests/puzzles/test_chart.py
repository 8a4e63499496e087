"""The maps of positions, against counts and shapes that are known."""

from itertools import combinations, pairwise

import pytest

from game.formats import catalog
from game.puzzles.chart import MOST_DOTS
from game.work import finish


def opened(code):
    return finish(catalog.find(code).open()).puzzle


def charts_of(code, zoom=0, focus=None):
    puzzle = opened(code)
    thread = [state for _move, state in puzzle.best_line(puzzle.start)] if not zoom else []
    return finish(puzzle.charts(thread, focus or puzzle.start, zoom))


def links_of(chart):
    return [(one, other) for one, others in chart.after.items() for other in others]


@pytest.mark.parametrize("disks", range(1, 6))
def test_three_pegs_are_sierpinskis_triangle(disks):
    (chart,) = charts_of(f"hanoi:disks={disks}")
    assert (len(chart.points), len(links_of(chart))) == (3**disks, 3 * (3**disks - 1))
    lengths = [abs(chart.points[one] - chart.points[other]) for one, other in links_of(chart)]
    closest = min(abs(one - other) for one, other in combinations(chart.points.values(), 2))
    assert max(lengths) == pytest.approx(closest)
    assert (chart.goals, chart.is_folded) == (["C" * disks], False)


def test_the_shortest_way_is_one_side_of_the_triangle():
    (chart,) = charts_of("hanoi-4")
    way = [chart.points[dot] for dot in chart.shortest_way("AAAA", "CCCC")]
    assert len(way) == 16
    assert sum(abs(one - other) for one, other in pairwise(way)) == pytest.approx(
        abs(way[0] - way[-1])
    )


def test_neighbours_only_is_one_line_and_one_way_round_has_no_way_back():
    (line,) = charts_of("hanoi:disks=4,rule=adjacent")
    assert (len(links_of(line)), len(line.shortest_way("AAAA", "CCCC"))) == (2 * 80, 81)
    (cyclic,) = charts_of("hanoi:disks=3,rule=cyclic")
    assert not any(one in cyclic.after[other] for one, other in links_of(cyclic))


def test_a_tall_tower_folds_up_and_zooming_unfolds_the_third_with_the_focus():
    (whole,) = charts_of("hanoi:disks=7")
    assert (len(whole.points), whole.is_folded) == (243, True)
    assert whole.dot_of("BCAAAAC") == whole.dot_of("AAAAAAC") == "AAAAC"
    (closest,) = charts_of("hanoi:disks=7", 2, "AAAAABC")
    assert (closest.is_folded, closest.goals, closest.dot_of("AAAAAAC")) == (False, [], None)
    assert closest.state_at("ABCAB", "AAAAABC") == "ABCABBC"


def test_a_third_looks_the_same_before_and_after_zooming_into_it():
    (outer,) = charts_of("hanoi:disks=8", 1, "AAAAAACB")
    (inner,) = charts_of("hanoi:disks=8", 2, "AAAAAACB")

    def heading(chart, one, other):
        way = chart.points[one] - chart.points[other]
        return way / abs(way)

    assert heading(outer, "AAAAC", "BBBBC") == pytest.approx(heading(inner, "AAAAA", "BBBBB"))


def test_the_classic_bishops_have_100_positions_on_each_colour_18_moves_across():
    puzzle = opened("bishops-classic")
    charts = charts_of("bishops-classic")
    assert [len(chart.points) for chart in charts] == [100, 100]
    for chart in charts:
        start = chart.dot_of(puzzle.start)
        assert len(chart.shortest_way(start, chart.goals[0])) == 1 + 18
        assert chart.points[start].real < 0 < chart.points[chart.goals[0]].real
        assert chart.state_at(start, puzzle.start) == puzzle.start
    assert charts[0].points == charts_of("bishops-classic")[0].points


def test_four_pegs_are_whole_until_there_are_too_many_and_then_keep_the_thread():
    (small,) = charts_of("hanoi:disks=3,pegs=4")
    assert (len(small.points), small.is_whole) == (4**3, True)
    (large,) = charts_of("hanoi:disks=5,pegs=4")
    assert (len(large.points) < MOST_DOTS, large.is_whole) == (True, False)
    assert len(large.shortest_way("AAAAA", large.goals[0])) == 1 + 13


def test_a_cell_is_a_new_position_with_the_key_and_again_once_the_door_is_open():
    (chart,) = charts_of("maze:map=K.S.DG")
    assert len(chart.points) == 3 + 4 + 6


def test_of_two_equally_short_ways_the_one_that_the_player_took_is_shown():
    puzzle = catalog.find("hanoi:disks=2,pegs=4").puzzle
    (chart,) = finish(puzzle.charts([puzzle.start], puzzle.start, 0))
    for way in ["AA", "BA", "BD", "DD"], ["AA", "CA", "CD", "DD"]:
        assert chart.shortest_way("AA", "DD", way) == way
