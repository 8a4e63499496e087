"""Tide's rules."""

import pytest

from game.play.arcade.tide.game import Phase, Tide, steps_along
from game.play.arcade.tide.maze import TideMaze
from game.play.arcade.tide.water import Water
from game.work import finish
from tests.play.arcade.positions import beside_a_gem
from tools import plain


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


@pytest.mark.parametrize(("lives", "afterwards"), [(2, 3), (3, 3)])
def test_a_heart_gives_back_a_life_but_never_a_fourth(lives, afterwards):
    tide = Tide(1)
    tide.lives = lives
    step = tide.maze.way_on(tide.walker)
    tide.maze.hearts.add(step)
    tide.act(steps_along(tide.maze.grid, [tide.walker, step]))
    tide.tick()
    assert (tide.walker, tide.lives, tide.maze.hearts) == (step, afterwards, set())


def test_a_gem_buys_a_breath_that_the_hurry_does_not_take_back():
    plain_water, pushed = Water(beyond_source=82), Water(beyond_source=82)
    pushed.push_back(14)
    for water in plain_water, pushed:
        for _tick in range(3 * 120):
            water.flow(1 / 120, 4, 100)
    assert plain_water.level - pushed.level > 14


def test_a_vault_opens_at_its_key_and_at_no_other_cell():
    tide = Tide(1)
    tide.maze.carve_to(17)
    vault = next(each for each in tide.maze.sections if each.key)
    for cell in tide.maze.beside(vault.key)[0], vault.key:
        assert tide.is_shut(vault.gate)
        tide.walker = tide.maze.beside(cell)[0]
        tide.trail.walk = lambda cell: None
        tide._step_onto(cell)
    assert not tide.is_shut(vault.gate)


def test_an_ebb_takes_its_time():
    water = Water()
    before = water.level
    water.push_back(10, 2)
    water.flow(0.5, 0, 50)
    assert water.level == pytest.approx(before - 2.5)


def test_a_saved_maze_comes_back_no_longer_than_it_was():
    maze = TideMaze(2)
    maze.carve_to(3)
    again = TideMaze(2)
    finish(again.load(maze.picture(bytearray(maze.grid.marks), set())))
    assert len(again.sections) == len(maze.sections)
