import pytest

from game.boards.landscapes import LANDSCAPES
from game.formats import catalog
from game.saves.profile import record_key
from game.saves.saved import Progress, Record
from game.scenes.levels.milestone import MilestoneScene
from tests.known import drag_best_line, win
from tools.twists import TWISTS

RELEASED_EXTRAS = "hanoi-5 hanoi-6 hanoi-7 bishops-five maze-rubble maze-horizon"


def have_won(driver, ids, stars=3):
    records = {record_key(catalog.built_in(each)): Record(stars, 1, 1.0) for each in ids}
    driver.app.profile.add(Progress(records, []))


def test_every_level_on_the_path_has_its_own_idea_and_every_chapter_its_own_place():
    ideas = [catalog.built_in(each).idea for each in catalog.path_ids()]
    assert len(set(ideas) - {""}) == len(ideas)
    places = [LANDSCAPES[chapter.place] for chapter in catalog.chapters()]
    assert len({place.sky for place in places}) == len(places)
    assert {"hanoi-8", "bishops-classic", "maze-38"} <= set(catalog.path_ids())
    assert set(RELEASED_EXTRAS.split()) <= set(catalog.extra_ids())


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


def test_a_chapter_ends_once_and_leads_to_the_next_place(driver):
    have_won(driver, catalog.chapters()[0].ids[1:])
    win(driver, "hanoi-1")
    driver.press("next")
    assert "The temple bell rings." in driver.words()
    driver.press("next")
    assert driver.app.scene.game.level.id == "hanoi-tremor"
    win(driver, "hanoi-1")
    driver.press("next")
    assert not isinstance(driver.app.scene, MilestoneScene)


@pytest.mark.parametrize(
    ("puzzle", "cheer", "then"),
    [
        ("hanoi", "Towers of Hanoi: finished!", "bishops-strangers"),
        ("", "You have walked the whole path!", "hanoi-aftershock"),
    ],
)
def test_finishing_a_puzzle_and_all_three_are_events(driver, puzzle, cheer, then):
    have_won(driver, catalog.path_ids(puzzle)[1:])
    win(driver, "hanoi-1")
    driver.press("next")
    assert cheer in driver.words()
    driver.press("next")
    assert driver.app.scene.game.level.id == then


def test_the_title_always_offers_something_to_do(driver):
    for ids, stars, offer in (
        (catalog.path_ids("hanoi"), 2, "Extra: Aftershock"),
        (catalog.extra_ids("hanoi"), 3, "Three stars: One Small Step"),
        (catalog.path_ids("hanoi"), 3, "Make a level"),
    ):
        have_won(driver, ids, stars)
        assert offer in driver.words()


def test_an_extra_keeps_its_stars_and_comes_back_to_its_shelf(driver):
    have_won(driver, ["hanoi-5"])
    driver.press("campaign")
    assert "3/300" in driver.words()
    driver.press("extras", "level-1")
    assert driver.app.scene.game.level.id == "hanoi-5"
    driver.press("back")
    assert "3/42" in driver.words()


def test_f1_shows_the_keys_of_this_screen_only(driver):
    driver.open("maze-key")
    driver.key("F1")
    words = driver.words()
    assert ("Run back to a fork" in words, "Hint" in words) == (True, True)
    assert ("peg" in words, "Step back" in words, "Slam" in words) == (False, False, False)


def test_the_campaign_opens_at_the_level_in_hand(driver):
    driver.press("campaign", "maze")
    driver.key("PgDn")
    driver.press("maze-doorman")
    assert driver.app.scene.game.level.id == "maze-doorman"
    driver.press("back")
    card = driver.control("maze-doorman")
    assert card.scroll.rect.contains(card.rect)
