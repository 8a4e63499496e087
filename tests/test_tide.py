"""Tide's rules, and its board under each kind of hand."""

import pygame
import pytest

from game.engine.drawing.canvas import around
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.tide.game import Phase, Tide, steps_along
from game.play.arcade.tide.maze import ACROSS, TideMaze
from game.play.arcade.tide.water import Water
from game.scenes import places
from tools import plain
from tools.driver import key_events


@pytest.mark.parametrize("seed", range(5))
def test_the_flood_is_breadth_first_and_each_stretch_has_its_new_thing(seed):
    maze = TideMaze(seed)
    maze.carve_to(17)
    assert plain.distances(maze.source, maze.beside) == maze.wave
    assert all(len(maze.beside(cell)) == 1 for cell in maze.gems)

    def stretches_with(cells):
        return {maze.section_at(cell).stretch for cell in cells}

    assert stretches_with(section.key for section in maze.sections if section.key) == {"vaults"}
    assert (stretches_with(maze.mud), stretches_with(maze.hearts)) == ({"marsh"}, {"glacier"})


@pytest.mark.parametrize("seed", range(3))
def test_a_cell_is_cut_off_just_when_no_dry_way_leads_on(seed):
    maze = TideMaze(seed)
    maze.carve_to(4)
    section = maze.sections[4]  # It has loops.
    for level in range(maze.wave[section.cells[0]], maze.wave[section.gate]):
        dry = plain.distances(
            section.gate,
            lambda cell, level=level: [c for c in maze.beside(cell) if maze.wave[c] > level],
        )
        assert set(dry) == {cell for cell in section.cells if maze.cut_off_by[cell] > level}


def beside_a_gem(tide, least_depth, lead):
    """Put the walker one step from a gem, with the water so many cells from cutting it off."""
    maze = tide.maze
    gem = min(cell for cell in maze.gems if maze.depth(cell) >= least_depth)
    way = [maze.beside(gem)[0]]
    while way[-1] != maze.source:
        way.append(min(maze.beside(way[-1]), key=maze.wave.get))
    for cell in [*reversed(tide.trail.path), *reversed(way)]:
        tide.trail.walk(cell)
    tide.walker = way[0]
    tide.state.furthest = maze.progress[gem]
    tide.state.water.level = maze.cut_off_by[gem] - lead
    return gem


def run_for(tide, seconds):
    for _tick in range(round(seconds * 120)):
        tide.tick()


def test_a_gem_pushes_the_water_back_by_its_depth_and_four():
    tide = Tide(4)
    gem = beside_a_gem(tide, 6, lead=10)
    depth = plain.distances(tide.maze.mouth(gem), tide.maze.beside)[gem]
    level = tide.state.water.level
    tide.act(tide.steps_to(gem, 1))
    run_for(tide, 0.56)
    assert level - tide.state.water.level == pytest.approx(depth + 4, abs=0.1)
    assert (tide.score, tide.chain) == (10 * depth, 2)


def test_the_chain_halves_after_seven_seconds_without_a_gem():
    tide = Tide(4)
    gem = beside_a_gem(tide, 6, lead=30)
    tide.chain, tide.state.chain_seconds = 11, 1
    tide.act(tide.steps_to(gem, 1))
    tide.state.water.flow = lambda *arguments: None
    run_for(tide, 6.9)
    assert tide.chain == 12
    run_for(tide, 0.2)
    assert tide.chain == 6


def test_being_caught_costs_a_life_and_the_water_falls_back():
    tide = Tide(1)
    tide.act(".")
    while tide.lives == 3:
        tide.tick()
    assert tide.seconds == pytest.approx(6.6, abs=0.3)  # It is 14 cells at just over 2 a second.
    run_for(tide, 2.5)
    assert (tide.state.phase, tide.lead) == (Phase.RUNNING, pytest.approx(22, abs=1))


def test_the_water_hurries_when_it_is_far_behind():
    water = Water()
    water.flow(1, speed=2, walker_wave=28)
    assert water.level == pytest.approx(2 + 0.6 * 10)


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


def room_ahead(tide, rooms):
    cell = tide.walker
    while rooms:
        cell = tide.maze.way_on(cell)
        rooms -= tide.maze.is_room(cell)
    return cell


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
