"""The page's events become those of a desktop."""

import pygame
import pytest

from game.web.events import Pointers, key_events, keystroke

POINTS = 400, 800


def sent(kind, finger=None, x=100, y=200):
    return {"type": kind, "finger": finger, "x": x, "y": y, "button": 0, "clicks": 1}


def kinds(pointers, *events):
    made = (event for each in events for event in pointers.events(each, POINTS))
    return [pygame.event.event_name(event.type) for event in made]


def test_a_mouse_is_no_finger():
    (event,) = Pointers().events(sent("down"), POINTS)
    assert (event.pos, event.button, event.touch) == ((99.5, 199.5), pygame.BUTTON_LEFT, False)


def test_only_the_first_finger_is_also_the_mouse():
    pointers = Pointers()
    finger, mouse = pointers.events(sent("down", 7), POINTS)
    assert (finger.x, finger.y, mouse.touch) == (0.25, 0.25, True)
    assert kinds(pointers, sent("down", 8), sent("move", 8)) == ["FingerDown", "FingerMotion"]
    assert kinds(pointers, sent("up", 7)) == ["FingerUp", "MouseButtonUp"]
    assert kinds(pointers, sent("down", 9), sent("up", 8)) == ["FingerDown", "FingerUp"]


def test_a_cancelled_touch_puts_back_what_it_held(driver):
    scene = driver.open("hanoi-3")
    pointers = Pointers()
    scale = driver.display.window.size[0] / driver.cabinet.canvas.rect.w
    start, end = (point * scale for point in scene.board.gesture("A-C"))
    for kind, point in ("down", start), ("move", end), ("cancel", end):
        driver.send(*pointers.events(sent(kind, 1, *point), driver.display.window.size))
    driver.settle()
    assert (scene.game.journal, scene.board.grip.source) == ([], "")


def test_after_the_focus_is_lost_the_next_finger_is_the_first():
    pointers = Pointers()
    kinds(pointers, sent("down", 1))
    pointers.forget()
    assert kinds(pointers, sent("move", 1), sent("down", 2)) == ["FingerDown", "MouseButtonDown"]


@pytest.mark.parametrize(
    ("key", "code", "pygame_key"),
    [("a", "KeyQ", pygame.K_a), ("ф", "KeyA", pygame.K_a), ("&", "Digit1", pygame.K_1)],
)
def test_a_key_goes_by_its_letter_or_else_by_its_place(key, code, pygame_key):
    down, text = key_events(is_down=True, key=key, code=code)
    assert (down.key, text.text) == (pygame_key, key)


def test_with_control_a_key_types_nothing():
    (down,) = key_events(is_down=True, key="z", code="KeyZ", control=True)
    assert (down.unicode, down.mod) == ("", pygame.KMOD_LCTRL)


def test_a_keystroke_lets_go_of_its_key():
    down, up = keystroke("Escape")
    assert (down.key, up.type, up.scancode) == (pygame.K_ESCAPE, pygame.KEYUP, down.scancode)
