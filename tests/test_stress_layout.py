"""The layout keeps distances."""

from itertools import combinations

import pytest

from game.stress_layout import lay_out
from game.work import finish


def test_a_path_comes_out_straight_with_links_of_one():
    points = finish(lay_out([[1], [0, 2], [1, 3], [2, 4], [3]]))
    for one, other in combinations(range(5), 2):
        assert abs(points[one] - points[other]) == pytest.approx(other - one, abs=0.05)


def test_a_ring_comes_out_round_and_the_same_each_time():
    ring = [[(dot - 1) % 20, (dot + 1) % 20] for dot in range(20)]
    points = finish(lay_out(ring))
    radii = [abs(each - sum(points) / 20) for each in points]
    assert max(radii) / min(radii) < 1.03
    assert points == finish(lay_out(ring))


def test_one_dot_has_a_place():
    assert len(finish(lay_out([[]]))) == 1
