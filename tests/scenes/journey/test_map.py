import shutil

import pygame
import pytest
from pygame import Vector2

from game.formats import catalog
from game.saves import journey
from game.scenes import places
from game.scenes.journey.map import MapScene
from game.scenes.journey.overview import OverviewScene
from game.scenes.playing.play import PlayScene
from tests.known import SAVES, drag_best_line, have_won, win

TEMPLE, HEDGES, STONES, RUINS = catalog.chapters()[:4]


def visit(driver, chapter):
    driver.press("campaign", "places", chapter.place)
    return driver.app.scene


def press_the_gold_button(driver):
    controls = driver.app.scene.page().controls
    (gold,) = (each.id for each in controls if hasattr(each, "action") and each.action.primary)
    driver.press(gold)


def test_the_gold_button_alone_leads_through_all_three_puzzles(start):
    driver = start((400, 300))
    played, read = [], ""
    while len(played) < 11:
        read += driver.words()
        press_the_gold_button(driver)
        if isinstance(scene := driver.app.scene, PlayScene):
            played.append(scene.game.level.id)
            if scene.game.puzzle.par is None:
                driver.key("X", "Enter")
            else:
                drag_best_line(driver)
            driver.wait_until(lambda scene=scene: scene.dialog, each=0.25)
    assert played == [*TEMPLE.ids, *HEDGES.ids, "bishops-strangers"]
    told = "The temple bell rings.", "Ariadne", "The smith", "Two gods"
    assert sorted(told, key=read.index) == list(told)


def test_an_ending_plays_once_and_again_if_it_was_missed(driver):
    have_won(driver, RUINS.ids)
    for is_due, is_watched in (True, False), (True, True), (False, False):
        assert visit(driver, RUINS).landscape.is_under_way == is_due
        assert "The columns stand again." in driver.words()
        if is_watched:
            driver.settle()
        driver.press("back")


def test_pressing_on_counts_an_ending_as_seen_and_passes_over_what_is_solved(driver):
    have_won(driver, TEMPLE.ids + HEDGES.ids + STONES.ids[:2])
    visit(driver, TEMPLE)
    driver.press("play")
    assert (driver.app.scene.chapter, driver.app.scene.chosen) == (STONES, 2)
    due = [journey.ending_is_due(driver.app.profile, each) for each in (TEMPLE, HEDGES)]
    assert due == [False, True]


def test_next_stays_in_a_place_until_it_is_whole(driver):
    have_won(driver, ["hanoi-1", "hanoi-3", "hanoi-4"])
    for level, following in ("hanoi-2", "hanoi-middle"), ("hanoi-false-summit", "hanoi-middle"):
        win(driver, level)
        driver.press("next")
        assert driver.app.scene.game.level.id == following


@pytest.mark.parametrize("chapter", catalog.chapters()[::4], ids=lambda each: each.place)
def test_any_place_is_two_presses_away(driver, chapter):
    assert visit(driver, chapter).chapter == chapter
    assert {chapter.title, chapter.task} <= set(driver.words().split("\n"))


def test_pointing_shows_a_level_and_a_click_plays_it(driver):
    scene = visit(driver, RUINS)
    driver.move(driver.control("hanoi-foundation").rect.center)
    assert ("The Lost Foundation" in driver.words(), scene.landscape.outlined) == (True, 3)
    driver.move((5, 400))
    assert ("A Tremor" in driver.words(), scene.landscape.outlined) == (True, 0)
    driver.press("hanoi-foundation", "back")
    assert (driver.app.scene.chapter, driver.app.scene.chosen) == (RUINS, 3)


def test_a_finger_first_looks_and_then_plays_and_a_swipe_turns_the_page(start):
    driver = start((360, 640), real_size=True)
    driver.by_touch = True
    driver.press("campaign")
    middle = Vector2(driver.cabinet.canvas.rect.center)
    for across, chapter in (200, TEMPLE), (-200, HEDGES), (-60, HEDGES), (200, TEMPLE):
        driver.drag(middle, middle + Vector2(across, 0))
        assert driver.app.scene.chapter == chapter
    driver.press("hanoi-3")
    assert "Three Needles" in driver.words()
    driver.press("hanoi-3")
    assert driver.app.scene.game.level.id == "hanoi-3"


def test_the_keys_walk_from_stone_to_stone_and_on_to_the_next_place(driver):
    driver.key("C", *["Right"] * 7, "Enter")
    assert driver.app.scene.game.level.id == "maze-detour"
    driver.key("Esc", "PgDn", "PgDn", "PgUp", "Enter")
    assert driver.app.scene.game.level.id == "bishops-strangers"


@pytest.mark.parametrize(("chapter", "game"), [(HEDGES, "forge"), (STONES, "tide")])
def test_the_road_invites_the_player_into_the_arcade(driver, chapter, game):
    have_won(driver, chapter.ids)
    visit(driver, chapter)
    driver.press("invitation")
    assert driver.app.scene.game.name == game


def test_the_end_of_the_path_shows_all_that_was_rebuilt(driver):
    have_won(driver, catalog.path_ids()[1:])
    win(driver, "hanoi-1")
    driver.press("next", "play")
    scene = driver.app.scene
    driver.settle()
    assert (type(scene), len(scene.pictures)) == (OverviewScene, 17)
    assert "You have walked the whole path!" in driver.words()
    driver.press("next")
    assert driver.app.scene.game.level.id == "hanoi-aftershock"


@pytest.mark.parametrize("release", ["format-1", "format-2"])
def test_what_a_release_has_saved_stands_rebuilt(start, home, release):
    shutil.copytree(SAVES / release, home, dirs_exist_ok=True)
    driver = start()
    driver.app.go(places.Map("hanoi-1"))
    assert isinstance(driver.app.scene, MapScene)
    assert driver.app.scene.landscape.state.solved > 0


def test_an_ending_that_was_mostly_watched_is_not_missed(driver):
    have_won(driver, RUINS.ids)
    scene = visit(driver, RUINS)
    driver.wait(3.5)
    assert scene.landscape.is_under_way
    driver.press("back")
    assert not visit(driver, RUINS).landscape.is_under_way


def test_the_gold_button_does_not_skip_what_a_win_has_earned(driver):
    scene = driver.open("hanoi-2")
    for move in "A-B", "A-C", "B-C":
        scene.try_move(move)
    driver.key("Enter")
    assert (driver.app.scene, "New power!" in driver.words()) == (scene, True)


def test_the_overview_pictures_and_names_each_place_and_marks_the_present_one(driver):
    driver.app.go(places.Overview("mills"))
    driver.settle()
    page = driver.app.scene.page()
    assert [each.id for each in page.controls if each.action.primary] == ["mills"]
    assert all(each.title in driver.words() for each in catalog.chapters())
    canvas = driver.cabinet.canvas
    inside = canvas.pixels(page.find("mills").rect.inflate(-30, -30))
    assert driver.display.surface.get_at(inside.midbottom) != pygame.Color(canvas.theme.panel)
