import pygame
import pytest
from pygame import Event, Surface

from game.desktop.window import Window
from game.engine.widgets import Highlight
from game.scenes.title import TitleScene
from tests.known import DUDENEY, HANOI_3, drag_moves


def test_hanoi_by_arrows(driver):
    driver.open("hanoi")
    at = "A"
    for peg in "".join(HANOI_3).replace("-", ""):
        driver.key(*["Right"] * ((ord(peg) - ord(at)) % 3), "Space")
        at = peg
    assert driver.app.scene.game.won


def test_bishops_by_arrows(driver):
    driver.open("bishops")
    at = "a1"
    for name in "-".join(DUDENEY).split("-"):
        east, north = (ord(to) - ord(was) for to, was in zip(name, at, strict=True))
        driver.key(
            *["Right"] * east, *["Left"] * -east, *["Up"] * north, *["Down"] * -north, "Enter"
        )
        at = name
    assert driver.app.scene.game.won


def test_focus_can_be_seen_and_a_tooltip_names_the_key(driver):
    driver.open("hanoi")
    drag_moves(driver, ["A-C"])
    undo, canvas = driver.control("undo"), driver.cabinet.canvas
    assert undo.tip(with_key=True) == "Undo  (Ctrl+Z)"
    pictures = []
    for highlight in Highlight(), Highlight(focused=True):
        canvas.box(canvas.rect, "#000000")
        undo.draw(canvas, highlight)
        canvas.finish()
        pictures.append(pygame.image.tobytes(canvas.surface, "RGB"))
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize("button", [2, 3, 4, 5, 6])
def test_only_the_left_button_clicks(driver, button):
    place = driver.control("maze").rect.center
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        driver.send(driver.mouse(kind, place, button), Event(pygame.MOUSEWHEEL, x=0, y=1))
    driver.release(place)  # an up with no down is no click either
    assert isinstance(driver.app.scene, TitleScene)


@pytest.mark.parametrize("density", [1.5, 2])
def test_the_pointer_hits_what_it_points_at_on_a_dense_display(start, monkeypatch, density):
    surface = Surface((800 * density, 600 * density))
    monkeypatch.setattr(Window, "surface", property(lambda display: surface))
    driver = start((800, 600), real_size=True)
    scene = driver.open("maze:width=61,walls=0")
    x, y = scene.board.spot_rect(scene.game.puzzle.grid.cell(47, 0)).center
    in_points = [int(each * driver.cabinet.canvas.scale / density) for each in (x, y)]
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        driver.send(Event(kind, pos=in_points, button=1, clicks=1))
    assert scene.game.moves == 47


def test_a_double_click_does_not_go_on_into_what_it_opened(driver):
    driver.open("hanoi-5")
    driver.double_click(driver.control("more").rect.center)
    assert driver.app.scene.dialog
    driver.key("Esc")
    driver.press("hint", "hint", "go-on")
    driver.double_click(driver.control("hint").rect.center)  # the same button is pressed twice
    assert driver.app.scene.board.hint_shown == 3
    button = driver.control("watch").rect.center
    driver.double_click(button)
    assert driver.app.scene.playback.playing
    assert driver.app.scene.playback.position < 2


def test_a_double_click_on_plus_adds_two_disks(driver):
    driver.open("hanoi-2")
    driver.key("+")
    driver.double_click(driver.control("more-disks").rect.center)
    assert driver.app.scene.game.puzzle.par == 31
