import math
from itertools import pairwise

import pygame
import pytest

from game.boards.arcade.tide import tiles
from game.engine.drawing.canvas import around
from game.engine.drawing.theme import GOLD
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.tide.game import Tide, cells_along, steps_along
from game.play.arcade.tide.maze import ACROSS
from game.puzzles.maze import grid
from game.scenes import places
from tests.known import begin_arcade, let_a_model_play
from tests.looking import arcade, change_in, share_of
from tests.play.arcade.positions import beside_a_gem, room_ahead
from tools import plain
from tools.driver import key_events
from tools.model_players import played


def test_tides_water_gems_and_walker(still):
    tide = played("tide", "fair", 4, 0)
    tide.state.water.level = 9
    board = arcade(still, tide).board

    def cell(cell):
        return around(board.centre(cell), board.view.side)

    by_wave = {wave: cell for cell, wave in tide.maze.wave.items()}
    assert share_of(still, "#1462ad", cell(by_wave[2]), within=50) > 0.8
    assert share_of(still, "#1462ad", cell(by_wave[40]), within=50) == 0
    assert share_of(still, "#f4fdff", cell(by_wave[9])) > 0.05
    gem = min(filter(tide.can_enter, tide.maze.gems), key=tide.maze.grid.place)
    assert change_in(still, cell(gem), lambda: tide.maze.gems.remove(gem)) > 0.15
    assert change_in(still, cell(tide.walker), lambda: board.walker.body.jump((0, 0))) > 0.3


@pytest.mark.parametrize("is_on_the_way", [True, False])
def test_tide_offers_to_snap_back_only_off_the_way(still, is_on_the_way):
    tide = played("tide", "fair", 4, 0)
    pilot = Autopilot(tide, "expert")
    depth = 0 if is_on_the_way else 4
    while not (tide.maze.depth(tide.walker) == depth and len(tide.way_back_to_a_fork()) > 2):
        pilot.tick()
        tide.tick()
    tide.events.clear()
    scene = still.app.navigator._arcade(tide)
    scene.effects.pause.start(99)  # This is at once, or the walker would go on.
    still.app.show(scene)
    still.wait(0.3)
    assert tide.maze.depth(tide.walker) == depth
    for cell in tide.maze.beside(tide.walker):
        tide.trail.marks[cell] = tide.trail.marks[cell] or grid.RED
    fork = tide.walker + sum(tide.maze.grid.offsets[step] for step in tide.way_back_to_a_fork())
    assert fork != tide.walker
    marked = share_of(still, GOLD, around(scene.board.centre(fork), scene.board.view.side * 0.7))
    assert (marked > 0.4, "A dead end!" in scene.lesson()) == (not is_on_the_way,) * 2


def test_tides_door_is_shut_and_shows_until_its_key_is_taken(still):
    tide = played("tide", "fair", 4, 0)
    pilot = Autopilot(tide, "expert")
    while tide.stage < 6:
        pilot.tick()
        tide.tick()
    tide.events.clear()
    section = tide.maze.sections[6]
    board = arcade(still, tide).board
    still.wait(2)
    assert not tide.can_enter(section.gate)
    for place in section.gate, section.key:
        tide.opened.clear()
        rect = around(board.centre(place), board.view.side)
        assert change_in(still, rect, lambda: tide.opened.add(section.gate)) > 0.2
    assert tide.can_enter(section.gate)


def test_tides_tiles_are_given_back_when_it_is_left(still):
    still.app.go(places.NewArcadeGame("tide", 1))
    still.wait(0.5)
    assert tiles.dry.cache_info().currsize > 0
    still.app.go(places.Title())
    still.wait(0.5)
    assert tiles.dry.cache_info().currsize == 0


def show(driver, tide):
    driver.app.show(driver.app.navigator._arcade(tide))
    driver.wait(1)
    return driver.app.scene.board


def test_a_player_who_is_cut_off_is_told_at_once_and_taken_within_two_seconds(driver):
    tide = Tide(4)
    gem = beside_a_gem(tide, 16, lead=0.5)
    show(driver, tide)
    tide.act(".")
    driver.wait(0.3, 0.05)
    assert [pop.words for pop in driver.app.scene.effects._pops] == ["Cut off!"]
    driver.wait(1.5)
    steps = tide.maze.depth(gem) - 1
    assert f"The water cut you off {steps} steps down a dead end." in driver.words()
    assert (tide.lives, tide.maze.depth(tide.walker)) == (2, steps)  # The scene stays to be seen.


def begin(driver):
    driver.app.go(places.NewArcadeGame("tide", 4))
    driver.wait(1)
    return driver.app.scene.game, driver.app.scene.board


@pytest.mark.parametrize("size", [(800, 600), (360, 640)])
@pytest.mark.parametrize("hand", ["held keys", "held button", "clicks"])
def test_every_hand_goes_at_the_same_speed_and_sees_its_whole_section(start, hand, size):
    driver = start(size, real_size=True)
    tide, board = begin(driver)
    arrows = (
        ["Right", "Down", "Left", "Up"] if size[0] > size[1] else ["Up", "Right", "Down", "Left"]
    )
    arrow_for = dict(zip("ESWN", arrows, strict=True))
    first, held = tide.maze.progress[tide.walker], None
    if hand == "held button":
        driver.hold(board.centre(room_ahead(tide, 1)))
    while tide.ticks < 6 * 120:
        if hand == "held button":
            driver.move(board.centre(room_ahead(tide, 2)))
        elif hand == "clicks" and len(tide.way) < 2:
            driver.click(board.centre(room_ahead(tide, 4)))
        elif hand == "held keys" and not tide.way:
            step = steps_along(tide.maze.grid, [tide.walker, tide.maze.way_on(tide.walker)])
            down, up = key_events(arrow_for[step])
            driver.send(*([] if held == up else [held] * bool(held) + [down]))
            held = up
        else:
            driver.frame()
    assert tide.maze.progress[tide.walker] - first in (39, 40, 41)
    west = tide.section.number * ACROSS
    corners = (west, 0), (west + ACROSS - 2, 10)
    assert all(board.rect.collidepoint(board.view.on_screen(each)) for each in corners)


def test_scrolling_never_changes_where_a_held_pointer_leads(driver):
    tide, board = begin(driver)
    while tide.stage < 2:
        driver.click(board.centre(room_ahead(tide, 3)))
        driver.wait(0.3)
    tide.act(".")
    goal = max((room_ahead(tide, rooms) for rooms in range(1, 5)), key=tide.maze.grid.place)
    point = board.centre(goal)
    driver.hold(point)
    driver.wait(2.5)
    assert board.steering.room_at(point) != goal
    assert (tide.walker, list(tide.way)) == (goal, [])


def test_a_click_on_the_thread_snaps_back_at_three_times_the_speed(driver):
    tide, board = begin(driver)
    target = tide.trail.path[-11]
    driver.click(board.centre(target))
    driver.wait_until(lambda: tide.walker == target, each=1 / 120)
    assert tide.ticks == pytest.approx(9 * 18 / 3, abs=2)


def test_space_leads_out_of_a_dead_end_to_the_last_fork(driver):
    tide = Tide(4)
    gem = beside_a_gem(tide, 6, lead=30)
    tide.trail.marks[:] = tide.trail.marks.translate(bytes(m * (m < 32) for m in range(256)))
    board = show(driver, tide)
    driver.click(board.centre(gem))
    driver.wait(0.3)
    driver.key("Space")
    driver.wait(2)
    assert len(tide.maze.beside(tide.walker)) > 2


def test_the_caves_are_dark_but_for_the_lantern(driver):
    tide = Tide(4)
    pilot = Autopilot(tide, "expert")
    while tide.stage < 13:
        pilot.tick()
        tide.tick()
    tide.events.clear()
    tide.begun = False
    tide.maze.gems.clear()
    board = show(driver, tide)
    walker = board.centre(tide.walker)

    def light(centre):
        area = driver.cabinet.canvas.pixels(around(centre, 2 * board.view.side))
        return max(pygame.transform.average_color(driver.display.surface, area)[:3])

    assert light(walker) > 40
    assert min(light((walker.x + way * 6 * board.view.side, 600)) for way in (-1, 1)) < 10


@pytest.mark.parametrize("steps", [12, 14, 24])
def test_a_click_walks_that_way_for_twelve_steps_and_no_more(still, steps):
    tide = Tide(1)
    scene = arcade(still, tide)
    away = plain.distances(
        tide.walker, lambda cell: set(tide.maze.beside(cell)) - set(tide.trail.path)
    )
    room = next(cell for cell, far in away.items() if far == steps)
    scene.board.steering.room_at = lambda point: room
    scene.board.steering.press(pygame.Vector2())
    left = plain.distances(room, tide.maze.beside)[tide.way[-1]]
    assert (len(tide.way), left) == (12, steps - 12)


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
def test_the_water_or_its_glow_is_always_in_view(start, size):
    driver = start(size, real_size=True)
    tide = begin_arcade(driver, "tide")
    canvas, view = driver.cabinet.canvas, driver.app.scene.board.view
    for _look in range(8):
        let_a_model_play(driver, 4)
        driver.frame()
        picture = pygame.transform.scale(
            canvas.surface.subsurface(canvas.pixels(view.rect)), (60, 60)
        )
        colours = [picture.get_at((x, y)) for x in range(60) for y in range(60)]
        assert sum(each.b > each.r + 50 for each in colours) > 25, tide.lead


def test_lands_pass_into_each_other_and_no_message_hides_a_corridor(driver):
    reds = [pygame.Color(tiles.style_at(column).top).r for column in range(27, 45, 2)]
    assert (reds[0], reds[-1], reds) == (0xD0, 0xA9, sorted(reds, reverse=True))
    assert max(one - other for one, other in pairwise(reds)) < 9
    tide = begin_arcade(driver, "tide")
    scene = driver.app.scene
    driver.frame()
    lowest = scene.board.centre(tide.maze.grid.cell(0, 10)).y + 0.7 * scene.board.view.side
    assert scene.layout(driver.cabinet.canvas).strip.top > lowest


def test_a_click_far_ahead_walks_towards_it_and_does_not_solve_the_maze():
    astray = 0
    for seed in range(12):
        tide = Tide(seed)
        goal = tide.maze.sections[3].gate - 1
        end = cells_along(tide.maze.grid, tide.walker, tide.steps_towards(goal, 12))[-1]
        before, after = (
            math.dist(*map(tide.maze.grid.place, (each, goal))) for each in (tide.walker, end)
        )
        assert after <= before
        astray += tide.maze.depth(end) > 0
    assert astray > 2
