import gc
import weakref
from types import SimpleNamespace

import pygame
import pytest

from game import i18n
from game.boards.maze import tiles
from game.boards.views import board_for
from game.clock import TICK, Ticker, Timer
from game.engine import loop
from game.engine.motion import GRAVITY, Body
from game.formats.level import level_from_code
from game.play.playback import Speed
from game.scenes import places
from tests.known import skip_lessons
from tools.driver import key_events


@pytest.mark.parametrize("rate", [24, 60, 144])
def test_a_timer_runs_out_once_and_on_time_at_any_frame_rate(rate):
    ticker, timer = Ticker(), Timer(0.504)
    rings = [timer.tick() for _frame in range(rate) for _tick in ticker.ticks(1 / rate)]
    assert (len(rings), rings.index(True), rings.count(True), bool(timer)) == (120, 60, 1, False)


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_the_pointers_velocity(driver, rate):
    for frame in range(rate // 3):
        driver.frame([driver.mouse(pygame.MOUSEMOTION, (900 * frame / rate, 500))], 1 / rate)
    assert driver.cabinet.hands.velocity.x == pytest.approx(900, rel=0.04)
    driver.wait(0.1, 0.02)
    assert driver.cabinet.hands.velocity == (0, 0)


def test_a_key_is_held_until_it_or_the_focus_goes(driver):
    (left, left_up), (up, _up) = key_events("Left"), key_events("Up")
    for event, held in (
        (left, ["Left"]),
        (up, ["Left", "Up"]),
        (left_up, ["Up"]),
        (pygame.Event(pygame.WINDOWFOCUSLOST), []),
    ):
        driver.send(event)
        assert list(driver.cabinet.hands.held.values()) == held


def test_a_body_flies_on_a_parabola():
    body = Body((0, 0))
    body.velocity.update(300, GRAVITY / 2)
    for _tick in range(round(1 / TICK)):
        body.fall()
    assert tuple(body.at) == pytest.approx((300, 0), abs=1e-6)


@pytest.mark.parametrize(("rate", "frames"), [(144, 144), (75, 75), (0, 60)])
def test_frames_follow_the_display_and_the_game_does_not(driver, monkeypatch, rate, frames):
    """On a made-up clock, whose every sleep ends late."""
    now, shown = [0.0], []
    clock = SimpleNamespace(
        perf_counter=lambda: now.append(now.pop() + 1e-6) or now[0],
        sleep=lambda seconds: now.append(now.pop() + seconds + 0.0007),
    )
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [rate])
    skip_lessons(driver)
    driver.app.go(places.NewArcadeGame("forge", 1))
    driver.send(pygame.Event(pygame.WINDOWEXPOSED))
    game, draw = driver.app.scene.game, driver.app._draw
    game.begun, game.state.is_untouched = True, False
    pygame.event.clear()
    monkeypatch.setattr(loop, "time", clock)
    monkeypatch.setattr(driver.app, "_draw", lambda: shown.append(draw()))
    driver.app.spin(1)
    assert len(shown) == pytest.approx(frames, abs=3)
    assert game.ticks == pytest.approx(120, abs=3)


def test_a_deep_search_is_freed_in_slices(driver):
    scene = driver.watch("maze:width=99,height=99,walls=0", "flood")
    scene.playback.speed = Speed.NO_DELAY
    driver.wait_until(lambda: scene.playback.position >= 9000)
    stack = scene.playback.solving.probe.stack
    scene.use_solver(scene.game.puzzle.solvers["shortest"])
    assert len(stack) > 8000
    driver.wait(1)
    assert stack == []


@pytest.mark.parametrize(("seconds_apart", "disks"), [(0, 4), (0.03, 4), (0.12, 5)])
def test_a_tap_that_arrives_twice_counts_once(driver, seconds_apart, disks):
    driver.open("hanoi-2")
    driver.key("+")
    point = driver.control("more-disks").rect.center
    tap = [driver.mouse(kind, point) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    driver.send(*tap) if seconds_apart > 0.1 else driver.frame(tap)
    driver.frame(tap, seconds_apart)
    driver.wait(1)
    assert driver.app.scene.game.puzzle.disks == disks


def test_a_maze_makes_its_tiles_one_to_a_slice_before_it_shows(driver, monkeypatch):
    canvas = driver.cabinet.canvas
    board = board_for(level_from_code("maze:width=15,height=11").puzzle, driver.cabinet)
    board.place(canvas, canvas.rect)
    slices = [set()]
    make = tiles.tile

    def noted(look, *style):
        slices[-1].add(look & 0xFFF)  # A wall's pattern goes on a tile of the same shape.
        return make(look, *style)

    monkeypatch.setattr(tiles, "tile", noted)
    for _slice in board.rehearse(canvas):
        slices.append(set())
    assert max(map(len, slices)) == 1
    assert len(set().union(*slices)) > 8


def test_a_button_that_is_kept_still_lights_up_and_follows_the_language(driver):
    scene = driver.watch("hanoi-3")
    driver.key("Space")
    driver.settle()
    canvas = driver.cabinet.canvas
    button = driver.control("lesson").rect
    edge = canvas.pixels(button).move(4, 0).midleft
    plain = canvas.surface.get_at(edge)
    driver.move(button.center)
    assert canvas.surface.get_at(edge) == pygame.Color(canvas.theme.hover) != plain
    i18n.use_language("de")
    assert scene.page().find("step").action.label == "Schritt vor"


def test_a_scene_that_is_left_is_freed_without_a_collection(driver):
    """Otherwise a search's million calls would be freed all at once, in the middle of a frame."""
    gc.disable()
    try:
        playback = weakref.ref(driver.watch("maze", lesson=True).playback)
        driver.wait(1)
        driver.app.go(places.Title())
        driver.wait(1)
        assert playback() is None
    finally:
        gc.enable()
