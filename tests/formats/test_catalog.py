"""The path through the built-in levels."""

from itertools import pairwise

import pytest

from game.formats import catalog
from tests.known import drag_best_line
from tools.twists import TWISTS

RELEASED_EXTRAS = "hanoi-5 hanoi-6 hanoi-7 bishops-five maze-rubble maze-horizon"


def test_every_level_on_the_path_has_its_own_idea_and_every_chapter_its_own_place():
    ideas = [catalog.built_in(each).idea for each in catalog.path_ids()]
    assert len(set(ideas) - {""}) == len(ideas)
    assert len({chapter.sky for chapter in catalog.chapters()}) == 17
    assert {"hanoi-8", "bishops-classic", "maze-38"} <= set(catalog.path_ids())
    assert set(RELEASED_EXTRAS.split()) <= set(catalog.extra_ids())


def test_the_puzzles_take_turns_and_each_has_its_legend_at_both_ends():
    chapters = catalog.chapters()
    assert {each.puzzle for each in chapters[:3]} == {"hanoi", "bishops", "maze"}
    assert all(one.puzzle != other.puzzle for one, other in pairwise(chapters))
    for puzzle in "hanoi", "bishops", "maze":
        first, *_others, last = (each for each in chapters if each.puzzle == puzzle)
        assert first.opening and last.closing


@pytest.mark.parametrize(
    ("level", "twist", "least"),
    [
        ("hanoi-false-summit", "false_summit", 2),
        ("hanoi-single-flaw", "one_disk_out", 1),
        ("hanoi-one-step-back", "one_step_back", 1),
        ("hanoi-summit", "largest_moves_twice", 1),
        ("bishops-stumbling-block", "cover_hinders", 8),
        ("bishops-overgrown", "cover_hinders", 6),
        ("bishops-not-home-yet", "home_too_soon", 1),
        ("maze-red-herring", "red_herring", 1),
        ("maze-nerve", "straight_at_him", 1),
        ("maze-leave-it-shut", "leave_it_shut", 12),
    ],
)
def test_a_chapters_last_level_has_its_twist_and_is_won_by_hand(driver, level, twist, least):
    game = driver.open(level).game
    assert catalog.chapter_of(game.level).ids[-1] == level
    assert TWISTS[twist](game.puzzle) >= least
    drag_best_line(driver)
    assert (game.won, game.stars()) == (True, 3)
