"""Playing with fingers, on a screen of a phone's size."""

from datetime import date

import pygame
import pytest
from pygame import Event, Vector2

from game.ui.touch_wording import TOUCH_WORDING
from tests.known import begin_arcade, drag_best_line
from tools.translations import template


@pytest.fixture
def phone(start):
    driver = start((360, 640), real_size=True)
    driver.by_touch = True
    return driver


def finger(driver, kind, number, point):
    x, y = Vector2(point).elementwise() / Vector2(driver.cabinet.canvas.rect.size)
    driver.send(Event(kind, finger_id=number, x=x, y=y))


def swipe(driver, start, by, frames=6):
    driver.hold(start)
    for step in range(1, frames + 1):
        driver.move(Vector2(start) + Vector2(by) * step / frames)
    driver.release(Vector2(start) + by)


def test_a_swipe_that_begins_on_a_card_scrolls_coasts_and_opens_nothing(phone):
    phone.press("campaign", "more", "extras")
    scene = phone.app.scene
    card = phone.control("level-2")
    swipe(phone, card.rect.center, (0, -200))
    at_release = card.scroll.offset
    phone.settle()
    assert phone.app.scene is scene
    assert 190 < at_release < 240 < card.scroll.offset


def test_with_reduced_motion_a_list_stops_with_the_finger(phone):
    phone.app.preferences.change("reduced_motion", True)
    phone.press("campaign", "more", "extras")
    card = phone.control("level-2")
    swipe(phone, card.rect.center, (0, -200))
    phone.wait(1)
    assert card.scroll.offset == pytest.approx(200, abs=3)


def test_what_has_scrolled_out_of_view_takes_no_tap(phone):
    phone.press("campaign", "more", "extras")
    back = phone.control("back").rect
    card = phone.control("level-0")
    card.scroll.move_by(card.rect.centery - back.centery)
    assert phone.control("level-0").rect.collidepoint(back.midright + Vector2(20, 0))
    scene = phone.app.scene
    phone.click(back.midright + Vector2(20, 0))
    assert phone.app.scene is scene


def test_scrolling_past_a_slider_leaves_it_alone(phone):
    phone.press("more", "settings")
    slider = phone.control("music")
    swipe(phone, slider.rect.midleft + Vector2(30, 0), (0, -60))
    assert (phone.app.profile.settings.music, slider.scroll.offset > 0) == (0.5, True)
    phone.settle()
    phone.click(phone.control("music").rect.midleft + Vector2(4, 0))
    assert phone.app.profile.settings.music == 0


def test_the_keyboard_scrolls_to_what_it_focuses(phone):
    phone.open("maze")
    phone.key("M", *["Down"] * 20)
    last = phone.control("settings")
    assert phone.app.scene.dialog.focus == "settings"
    assert last.scroll.rect.inflate(2, 2).contains(last.rect)


def test_a_long_press_shows_a_buttons_tip_and_does_not_press_it(phone, monkeypatch):
    scene = phone.open("hanoi")
    tips = []
    monkeypatch.setattr(
        "game.engine.scene._draw_tip", lambda _, control, by_touch: tips.append(control.id)
    )
    place = phone.control("hint").rect.center
    phone.hold(place)
    phone.wait(0.6)
    phone.release(place)
    assert (set(tips), scene.game.stats.hinted) == ({"hint"}, False)


def test_a_long_press_in_a_maze_shows_the_minotaurs_answer_and_takes_no_step(phone):
    scene = phone.open("maze:map=S..../.###./G...M")
    _walker, east = scene.board.gesture("E")
    phone.hold(east)
    phone.wait(1)
    assert scene.board.pieces.steps_after(scene.board._leading.intended())
    phone.release(east)
    assert scene.game.moves == 0
    phone.click(east)
    assert scene.game.moves == 1


def test_a_finger_does_not_hide_the_bishop_that_it_holds(phone):
    board = phone.open("bishops").board
    start, end = board.gesture("b1-c2")
    phone.hold(start)
    phone.move(end)
    phone.wait(0.3)
    held = board._picture._on_screen(board.selected.body.at)
    assert end.y - held.y > 70
    phone.release(end)
    assert phone.app.scene.game.journal == ["b1-c2"]


def test_a_finger_does_not_hide_the_disk_that_it_holds(phone):
    board = phone.open("hanoi").board
    start = board.gesture("A-C")[0]
    phone.hold(start)
    phone.move(start - Vector2(0, 50))
    phone.wait(0.3)
    assert board._picture.disk_rect(1, board.tower.held.body.at).bottom < start.y - 50 - 33


def test_a_second_finger_leaves_a_drag_alone(phone):
    scene = phone.open("hanoi")
    start, end = scene.board.gesture("A-C")
    finger(phone, pygame.FINGERDOWN, 1, start)
    phone.hold(start)
    finger(phone, pygame.FINGERDOWN, 2, end)
    finger(phone, pygame.FINGERUP, 2, end)
    phone.move(end)
    phone.release(end)
    assert scene.game.journal == ["A-C"]


def test_two_fingers_pan_and_pinch_a_large_maze_and_a_step_brings_the_walker_back(phone):
    scene = phone.open("maze:width=99,height=99,walls=0")
    camera, middle = scene.board.camera, Vector2(scene.board.rect.center)
    assert camera.side * 2 / 3 >= 30  # In points, which suits a finger.
    between = camera.in_cells(middle)
    side = camera.side
    phone.hold(middle - (40, 0))
    for number, x in (1, -40), (2, 40):
        finger(phone, pygame.FINGERDOWN, number, middle + Vector2(x, 0))
    for step in range(1, 21):
        for number, x in (1, -40 - 11 * step), (2, 40 - 9 * step):
            finger(phone, pygame.FINGERMOTION, number, middle + Vector2(x, -10 * step))
    phone.release(middle)
    phone.wait(1)
    assert (scene.game.moves, camera.side) == (0, pytest.approx(1.5 * side, rel=0.1))
    assert camera.in_cells(middle - (200, 200)).distance_to(between) < 1.5
    assert not camera.view.collidepoint(scene.board.prize)
    phone.key("Right")
    phone.settle()
    assert camera.view.collidepoint(scene.board.prize)


def test_a_swipe_far_from_the_walker_pans_and_a_signpost_shows_what_it_points_to(phone):
    scene = phone.open("maze:width=99,height=99,walls=0")
    board = scene.board
    view, goal = board.camera.view, scene.game.puzzle.goal
    middle = Vector2(view.center)
    between = board.camera.in_cells(middle)
    phone.drag(middle, middle - (200, 200))
    assert board.camera.in_cells(middle - (200, 200)).distance_to(between) < 0.1
    phone.click(Vector2(view.bottomright) - (60, 60))
    assert view.contains(board.spot_rect(goal))
    phone.click(Vector2(view.topleft) + Vector2(60, 60))
    assert (view.collidepoint(board.prize), scene.game.moves) == (True, 0)


def test_a_finger_is_told_to_tap(phone):
    phone.press("hanoi")
    assert "tap one peg" in phone.words()
    assert set(TOUCH_WORDING) <= {message.id for message in template()}


def test_on_a_phone_more_has_every_button_of_a_large_screen(start, phone):
    large = start()
    for driver in large, phone:
        driver.open("maze")
    wanted = {control.id for control in large.app.scene.page().controls}
    offered = {control.id for control in phone.app.scene.page().controls}
    phone.press("more")
    assert wanted <= offered | {control.id for control in phone.app.scene.page().controls}


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (390, 844)])
def test_today_and_the_results_buttons_are_in_view_without_scrolling(start, size):
    driver = start(size, real_size=True)
    driver.by_touch = True
    driver.press("daily")
    today = driver.control(f"day-{date.today()}")
    assert (today.scroll, driver.cabinet.canvas.rect.contains(today.rect)) == (None, True)
    driver.press("calendar", "earlier", "close")
    scene = driver.open("hanoi-3")
    drag_best_line(driver)
    driver.wait_until(lambda: scene.dialog)
    assert ("New power!" in driver.words(), "↓" in driver.words()) == (True, False)
    assert driver.control("pass-on").scroll is None


def test_the_initials_can_be_cancelled(driver):
    begin_arcade(driver, "forge", 8)
    driver.press("pause", "end")
    driver.wait_until(lambda: driver.app.scene.dialog)
    driver.press("initials", "A", "cancel")
    assert (driver.app.profile.initials, "Play again" in driver.words()) == ("???", True)
