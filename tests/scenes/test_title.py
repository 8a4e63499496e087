import pygame
import pytest

from game.engine.drawing.theme import GOLD
from game.engine.widgets import Label
from game.formats import catalog
from game.puzzles.registry import PUZZLES
from game.saves import journey
from game.scenes import places
from game.scenes.journey.map import MapScene
from tests.known import drag_best_line, drag_moves, have_won

TEMPLE, HEDGES, STONES, RUINS = catalog.chapters()[:4]


@pytest.mark.parametrize("name", PUZZLES)
def test_a_card_leads_to_the_next_level_with_nothing_to_read(driver, name):
    for level in catalog.campaign(name)[:2]:
        driver.press(name)
        scene = driver.app.scene
        assert (scene.game.level.id, scene.dialog) == (level.id, None)
        drag_best_line(driver)
        driver.press("back")


def test_from_a_first_start_to_a_disk_is_one_press(driver):
    assert "priests move 64 golden disks" in driver.words()
    gold = [each.id for each in driver.app.scene.page().controls if each.action.primary]
    driver.press(*gold)
    assert (driver.app.scene.game.level.id, driver.app.scene.dialog) == ("hanoi-1", None)


def test_each_card_goes_on_with_its_own_game_and_enter_with_the_last(driver):
    for level, move in ("hanoi:disks=5,goal=B", "A-B"), ("bishops:height=7", "a1-b2"):
        driver.choose(level)
        drag_moves(driver, [move])
        driver.press("back")
    driver.key("Enter")
    assert driver.app.scene.game.level.code == "bishops:height=7"
    driver.press("back", "hanoi")
    assert (driver.app.scene.game.state, driver.app.scene.game.moves) == ("BAAAA", 1)
    driver.press("back", "play")
    assert driver.app.scene.game.level.id == "hanoi-1"


def test_a_look_at_a_later_place_leaves_play_where_it_was(driver):
    driver.choose("hanoi-scattered")
    drag_moves(driver, ["B-C"])
    driver.press("back")
    assert "First towers" in driver.words()
    driver.key("Enter")
    assert driver.app.scene.game.level.id == "hanoi-scattered"


def test_plays_words_follow_the_language(driver):
    driver.app.preferences.change("language", "de")
    driver.wait(0.2)
    assert "First towers" not in driver.words()


def test_play_goes_on_where_the_player_has_skipped_to(driver):
    have_won(driver, RUINS.ids[:1])
    driver.choose("hanoi-scattered")
    drag_moves(driver, ["B-C"])
    driver.press("back")
    assert "Ruins · After the Earthquake" in driver.words()
    assert (driver.app.scene.landscape.chapter, driver.app.scene.landscape.outlined) == (RUINS, 2)
    driver.press("play")
    assert driver.app.scene.game.moves == 1


def test_play_shows_a_missed_ending_and_then_the_new_place(driver):
    have_won(driver, TEMPLE.ids)
    driver.frame()
    driver.press("play")
    assert "The temple bell rings." in driver.words()
    driver.settle()
    driver.press("back", "play")
    assert (type(driver.app.scene), driver.app.scene.chapter) == (MapScene, HEDGES)
    have_won(driver, HEDGES.ids[:1])
    driver.press("back", "play")
    assert driver.app.scene.game.level.id == "maze-detour"


def test_there_is_always_something_to_do(driver):
    for ids, stars, offer in (
        (catalog.path_ids(), 2, "Extra: Aftershock"),
        (catalog.extra_ids(), 3, "Three stars: One Small Step"),
        (catalog.path_ids(), 3, "Today"),
    ):
        have_won(driver, ids, stars)
        driver.app.go(places.Map("maze-nutshell"))
        driver.settle()
        driver.press("back")
        assert driver.words().split("\n")[1] == offer


def test_the_first_place_has_no_ending_before_it_to_have_missed(driver):
    have_won(driver, HEDGES.ids)
    assert journey.reached(driver.app.profile, "hanoi") == TEMPLE
    have_won(driver, TEMPLE.ids)
    assert journey.reached(driver.app.profile, "hanoi") == TEMPLE  # Its ending is due.


@pytest.mark.parametrize("size", [(800, 600), (360, 640), (640, 360)])
def test_todays_card_has_room_for_its_words(start, size):
    assert "New each day" in start(size, real_size=True).words()


def test_todays_card_has_a_gold_dot_for_a_solved_puzzle(driver):
    def gold_pixels():
        driver.wait(1)
        card = driver.cabinet.canvas.pixels(driver.control("daily").rect)
        picture = driver.display.surface.subsurface(card)
        return pygame.mask.from_threshold(picture, GOLD, (9, 9, 9)).count()

    assert gold_pixels() == 0
    driver.press("daily", "daily-hanoi")
    drag_best_line(driver)
    driver.app.go(places.Title())
    assert gold_pixels() > 20


def test_the_names_on_the_cards_are_larger_than_their_notes(start):
    driver = start((1920, 1080), real_size=True)
    labels = (each for each in driver.app.scene.page().widgets if isinstance(each, Label))
    sizes = {each.setting.lines[0]: each.setting.size for each in labels}
    assert sizes["Play"] > sizes["Today"] == sizes["Forge"] > sizes["New each day"]
