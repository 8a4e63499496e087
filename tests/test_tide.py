import pygame
import pytest

from game.play.arcade.tide import Tide
from game.play.arcade.tide_maze import ACROSS, TideMaze
from game.play.dice import Dice
from game.scenes import places
from tools import plain
from tools.driver import key_events
from tools.model_players import played

ARROWS = {"E": "Right", "S": "Down", "W": "Left", "N": "Up"}


@pytest.mark.parametrize("seed", range(5))
def test_the_flood_is_breadth_first_and_there_is_always_a_way_on(seed):
    maze = TideMaze(Dice(str(seed)))
    maze.choose_source()
    maze.carve_to(15)
    assert plain.distances(maze.source, maze.beside) == maze.depth
    assert all(len(maze.beside(cell)) == 1 for cell in maze.gems)
    assert {(section.key > 0, section.is_dark) for section in maze.sections} >= {
        (True, False),
        (False, True),
    }


def test_being_caught_costs_a_life_and_pushes_the_tide_back():
    tide = Tide(1)
    tide.act(".")
    while tide.lives == 3:
        tide.tick()
    assert tide.ticks / 120 == pytest.approx(6.7, abs=0.3)  # 14 cells at just over 2 a second
    assert tide.lead == pytest.approx(22)


def test_the_tide_is_never_far_behind():
    tide = played("tide", "random", 2, 25)
    assert tide.maze.progress[tide.walker] - tide.level <= 30


def begin(driver):
    driver.app.go(places.NewArcadeGame("tide", 4))
    driver.wait(1)
    return driver.app.scene.game, driver.app.scene.board


def ahead(tide, steps):
    cell = tide.walker
    for _step in range(steps):
        cell = tide.way_on(cell)
    return cell


@pytest.mark.parametrize("hand", ["held keys", "held button", "clicks"])
def test_every_hand_goes_at_the_same_speed_and_sees_its_whole_section(driver, hand):
    tide, board = begin(driver)
    first, held = tide.maze.progress[tide.walker], None
    if hand == "held button":
        driver.hold(board.centre(ahead(tide, 1)))
    while tide.ticks < 6 * 120:
        if hand == "held button":
            driver.move(board.centre(ahead(tide, 3)))
        elif hand == "clicks" and len(tide.way) < 2:
            driver.click(board.centre(ahead(tide, 8)))
        elif hand == "held keys" and not tide.way:
            down, up = key_events(ARROWS[tide.steps_to(ahead(tide, 1), 1)])
            driver.send(*([] if held == up else [held] * bool(held) + [down]))
            held = up
        else:
            driver.frame()
    assert tide.maze.progress[tide.walker] - first in (39, 40, 41)
    west = tide.maze.section_of(tide.walker) * ACROSS
    assert all(board.rect.collidepoint(board.on_screen((x, 5))) for x in (west, west + ACROSS - 1))


def test_a_click_on_the_thread_snaps_back_at_three_times_the_speed(driver):
    tide, board = begin(driver)
    target = tide.trail.path[-10]
    driver.click(board.centre(target))
    driver.wait_until(lambda: tide.walker == target, each=1 / 120)
    assert tide.ticks == pytest.approx(8 * 18 / 3, abs=2)


@pytest.mark.parametrize(("behind", "chain"), [(30, 1), (9, 2)])
def test_a_gem_pays_by_its_depth_and_builds_the_chain_near_the_tide(behind, chain):
    tide = Tide(4)
    gem, off = next(iter(tide.maze.gems.items()))
    tide.walker, tide.level = tide.maze.beside(gem)[0], tide.maze.mouth(gem) - behind
    tide.act(tide.steps_to(gem, 1))
    tide.tick()
    assert (tide.chain, tide.score) == (chain, 10 * off * chain)


def pixels(driver, rect):
    area = driver.cabinet.canvas.pixels(rect)
    return driver.display.surface.subsurface(area).copy()


@pytest.mark.parametrize("calm", [False, True])
def test_the_dark_rolls_in_from_the_west_or_with_reduced_motion_all_over(driver, calm):
    driver.app.preferences.change("reduced_motion", calm)
    tide, board = begin(driver)

    def light():
        """Of the south wall's two ends."""
        ends = board.rect.left + 100, board.rect.right - 300
        walls = (pygame.FRect(x, board.rect.bottom - 40, 200, 20) for x in ends)
        return [pygame.transform.average_color(pixels(driver, wall))[2] for wall in walls]

    driver.wait(0.5)
    day = light()
    tide.maze.sections[:] = [each._replace(is_dark=True) for each in tide.maze.sections]
    for shares in [0.65, 0.65] if calm else [0.3, 1], [0.3, 0.3]:
        driver.wait(0.4, 0.05)
        left = [now / before for now, before in zip(light(), day, strict=True)]
        assert left == pytest.approx(shares, abs=0.06)


def test_the_gauge_tells_how_far_behind_the_tide_is(driver, monkeypatch):
    tide, _board = begin(driver)
    canvas, said = driver.cabinet.canvas, []
    monkeypatch.setattr(canvas, "text", lambda words, *rest: said.append(words))
    tide.act(".")
    tide.level = tide.maze.mouth(tide.walker) - 6.9
    driver.wait(0.05, 0.05)
    assert said[-1] == "Tide: 7 steps behind"
