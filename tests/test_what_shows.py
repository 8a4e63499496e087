"""Each thing that a player must see is on the screen, in its place."""

import pygame
import pytest
from pygame import Color, Vector2

from game.engine.drawing.canvas import around
from game.engine.drawing.theme import GOLD, NIGHT, RED, TEAL
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.forge.dealer import Deal
from game.play.arcade.forge.stacks import Drop
from game.puzzles.maze import grid
from game.scenes import places
from game.ui import hud
from tools.model_players import played

HEART = "#ff6b7d"


@pytest.fixture
def driver(start):
    """With reduced motion, nothing is on its way anywhere."""
    driver = start((1200, 900))
    driver.app.preferences.change("reduced_motion", True)
    return driver


def picture(driver, rect):
    driver.cabinet.dirty = True
    driver.frame(elapsed=0)
    return driver.display.surface.subsurface(driver.cabinet.canvas.pixels(rect)).copy()


def share_of(driver, colour, rect, within=40):
    area = picture(driver, rect)
    alike = pygame.mask.from_threshold(area, Color(colour), (within, within, within, 255))
    return alike.count() / (area.width * area.height)


def change_in(driver, rect, do):
    """Return the share of a rectangle's pixels that an action changes."""
    before = picture(driver, rect)
    do()
    after = picture(driver, rect)
    same = pygame.transform.threshold(None, before, None, (30, 30, 30), None, 0, after)
    return 1 - same / (after.width * after.height)


def opened(driver, level):
    scene = driver.open(level)
    driver.wait(0.5)
    return scene, scene.board


def arcade(driver, game):
    driver.app.show(driver.app.navigator._arcade(game))
    driver.wait(0.3)
    driver.app.scene.effects.pause.start(99)  # The game stands still, and can be changed by hand.
    return driver.app.scene


def test_hanois_disks_and_where_one_would_land(driver):
    _scene, board = opened(driver, "hanoi:start=ABB")
    for disk, colour in enumerate(("#f0904a", "#4fd0b4", "#f5c23d"), 1):
        assert share_of(driver, colour, board.spot_rect(disk)) > 0.2
    on_c = board.spot_rect(1).move(board.gesture("A-C")[1].x - board.spot_rect(1).centerx, 0)
    assert share_of(driver, TEAL, on_c) == 0
    driver.key("A", "Left")
    assert share_of(driver, TEAL, on_c) > 0.02


def test_a_goal_patterns_outlines(driver):
    _scene, board = opened(driver, "hanoi:start=AA,goal=CB")
    on_b = board.spot_rect(2).move(board.gesture("A-B")[1].x - board.spot_rect(2).centerx, 0)
    beside_the_needle = pygame.FRect(on_b.x, on_b.y, on_b.w / 4, on_b.h)
    assert share_of(driver, GOLD, beside_the_needle) > 0.05


def test_an_outline_that_lies_over_another_disk_has_its_number_on_a_tag(driver):
    _scene, board = opened(driver, "hanoi:start=AB,goal=BC")
    outline = board.spot_rect(1).move(board.spot_rect(2).centerx - board.spot_rect(1).centerx, 0)
    left, right = (around(end, outline.h * 0.6) for end in (outline.midleft, outline.midright))
    dark = [share_of(driver, "#101020", end, within=50) for end in (left, right)]
    assert dark[0] > dark[1] + 0.2


def test_a_mazes_walls_have_moss(driver):
    _scene, board = opened(driver, "maze-rubble")
    assert share_of(driver, "#5cc39b", around(board.rect.center, board.rect.h * 0.6), within=6) > 0


def test_the_bishops_stand_on_their_squares_in_their_colours(driver):
    _scene, board = opened(driver, "bishops")
    for piece in board.pieces:
        body = around(board.spot_rect(piece.square).center, 24).move(0, 24)
        brightness = sum(pygame.transform.average_color(picture(driver, body))[:3]) / 3
        assert brightness > 170 if piece.side else brightness < 80


def test_the_squares_are_chequered_and_a1_is_dark(driver):
    _scene, board = opened(driver, "bishops")

    def is_light(row, column):
        middle = around(board.spot_rect(8 * row + column).center, 24)
        return sum(pygame.transform.average_color(picture(driver, middle))[:3]) / 3 > 170

    assert [is_light(1, column) for column in range(4)] == [True, False, True, False]
    assert [is_light(2, column) for column in range(4)] == [False, True, False, True]


def test_a_mazes_walls_goal_walker_and_thread(driver):
    scene, board = opened(driver, "maze:map=S..../####./G....")

    def cell(x, y):
        return board.spot_rect(scene.game.puzzle.grid.cell(x, y))

    assert (
        share_of(driver, "#6c79c2", cell(2, 1))
        > 0.4
        > 0.05
        > share_of(driver, "#6c79c2", cell(3, 2))
    )
    assert share_of(driver, TEAL, cell(0, 2)) > 0.1 > share_of(driver, TEAL, cell(2, 2))

    def walk():
        driver.key("Right", "Right")
        driver.wait(0.5)

    assert share_of(driver, "#ffd45e", cell(1, 0)) == 0
    above_the_thread = around(cell(2, 0).center, cell(2, 0).w / 4).move(0, -cell(2, 0).h / 4)
    assert change_in(driver, above_the_thread, walk) > 0.8
    assert share_of(driver, "#ffd45e", cell(1, 0)) > 0.05


def test_fog_hides_what_is_far(driver):
    scene, board = opened(driver, "maze:map=S....../######./G......,fog=1")
    far = board.spot_rect(scene.game.puzzle.grid.cell(4, 1))
    assert share_of(driver, "#04050f", far, within=4) == 1


def test_a_key_and_a_door_show_until_they_are_used(driver):
    scene, board = opened(driver, "maze:map=S..../#K###/#..DG")

    def middle(x, y):
        return around(
            board.spot_rect(scene.game.puzzle.grid.cell(x, y)).center, board.camera.side / 2
        )

    def warmth(x, y):
        red, _green, blue, _alpha = pygame.transform.average_color(picture(driver, middle(x, y)))
        return red - blue

    floor, key, door = warmth(4, 0), warmth(1, 1), warmth(3, 2)
    assert min(key, door) > floor + 50
    board.pieces.show(
        scene.game.puzzle.apply(scene.game.puzzle.apply(scene.game.state, "E"), "S"), at_once=True
    )
    assert warmth(1, 1) < key - 40


def test_the_minotaur(driver):
    scene, board = opened(driver, "maze:map=S#..M/.####/....G")
    den = board.spot_rect(scene.game.puzzle.grid.cell(4, 0))
    assert change_in(driver, den, lambda: board.pieces.minotaur.jump((2, 0))) > 0.4


def test_forges_disks_have_their_colours_and_the_next_hangs_in_its_own_lane(driver):
    forge = played("forge", "fair", 1, 0)
    forge.state.stacks = (6, 4), (7,), ()
    forge.state.coming = Deal((Drop(5, 1),))
    board = arcade(driver, forge).board
    for disk, colour in zip(board.tower.disks, ("#8aa2ee", "#a878f0", "#c4d0dc"), strict=True):
        assert share_of(driver, colour, board._picture.disk_rect(disk.number, disk.body.at)) > 0.2
    hot = board._chains.hot_rect(forge.state.hanging.drops[0])
    assert share_of(driver, "#4fd0b4", around(hot.center, 100, 30)) > 0.2
    over_b = around((board.rect.centerx, board.rect.top + 85), 100, 30)
    assert share_of(driver, "#c65078", over_b, within=30) > 0.2


def test_forge_shows_its_time_as_height_and_what_would_smash(driver):
    forge = played("forge", "fair", 1, 0)
    forge.state.stacks = (1,), (), ()
    forge.state.hanging = Deal((Drop(3, 0),))
    board = arcade(driver, forge).board
    doomed = board._picture.disk_rect(1, board.tower.disks[0].body.at)
    assert share_of(driver, RED, around(doomed.midright, 24).move(18, 0)) > 0.15
    heights = []
    for forge.state.bank in 10, 5, 0:
        driver.wait(1)
        hot = board._chains.hot_rect(forge.state.hanging.drops[0])
        heights.append(board._picture.on_stand(hot.center).y)
    assert heights[0] > heights[1] + 100 > heights[2] + 200
    assert heights[2] == pytest.approx(board.tower.stand.tip + 27, abs=1)


def test_tides_water_gems_and_walker(driver):
    tide = played("tide", "fair", 4, 0)
    tide.state.water.level = 9
    board = arcade(driver, tide).board

    def cell(cell):
        return around(board.centre(cell), board.view.side)

    by_wave = {wave: cell for cell, wave in tide.maze.wave.items()}
    assert share_of(driver, "#1462ad", cell(by_wave[2]), within=50) > 0.8
    assert share_of(driver, "#1462ad", cell(by_wave[40]), within=50) == 0
    assert share_of(driver, "#f4fdff", cell(by_wave[9])) > 0.05
    gem = min(filter(tide.can_enter, tide.maze.gems), key=tide.maze.grid.place)
    assert change_in(driver, cell(gem), lambda: tide.maze.gems.remove(gem)) > 0.15
    assert change_in(driver, cell(tide.walker), lambda: board.walker.body.jump((0, 0))) > 0.3


@pytest.mark.parametrize("is_on_the_way", [True, False])
def test_tide_offers_to_snap_back_only_off_the_way(driver, is_on_the_way):
    tide = played("tide", "fair", 4, 0)
    pilot = Autopilot(tide, "expert")
    depth = 0 if is_on_the_way else 4
    while not (tide.maze.depth(tide.walker) == depth and len(tide.way_back_to_a_fork()) > 2):
        pilot.tick()
        tide.tick()
    tide.events.clear()
    scene = driver.app.navigator._arcade(tide)
    scene.effects.pause.start(99)  # This is at once, or the walker would go on.
    driver.app.show(scene)
    driver.wait(0.3)
    assert tide.maze.depth(tide.walker) == depth
    for cell in tide.maze.beside(tide.walker):
        tide.trail.marks[cell] = tide.trail.marks[cell] or grid.RED
    fork = tide.walker + sum(tide.maze.grid.offsets[step] for step in tide.way_back_to_a_fork())
    assert fork != tide.walker
    marked = share_of(driver, GOLD, around(scene.board.centre(fork), scene.board.view.side * 0.7))
    assert (marked > 0.4, "A dead end!" in scene.lesson()) == (not is_on_the_way,) * 2


def test_tides_door_is_shut_and_shows_until_its_key_is_taken(driver):
    tide = played("tide", "fair", 4, 0)
    pilot = Autopilot(tide, "expert")
    while tide.stage < 6:
        pilot.tick()
        tide.tick()
    tide.events.clear()
    section = tide.maze.sections[6]
    board = arcade(driver, tide).board
    driver.wait(2)
    assert not tide.can_enter(section.gate)
    for place in section.gate, section.key:
        tide.opened.clear()
        rect = around(board.centre(place), board.view.side)
        assert change_in(driver, rect, lambda: tide.opened.add(section.gate)) > 0.2
    assert tide.can_enter(section.gate)


def test_lives_and_the_countdown(driver):
    forge = played("forge", "fair", 1, 3)
    forge.events.clear()
    arcade(driver, forge)
    corner = pygame.FRect(driver.cabinet.canvas.rect.w - 300, 0, 200, 100)
    three = share_of(driver, HEART, corner)
    forge.lives = 1
    assert share_of(driver, HEART, corner) == pytest.approx(three / 3, rel=0.1)
    middle = around(hud.layout_of(driver.cabinet.canvas).stage.center, 120)
    driver.press("pause", "resume")
    assert share_of(driver, NIGHT, middle, within=3) > 0.5
    assert share_of(driver, GOLD, middle) > 0.05


def test_points_pop_up(driver):
    driver.app.go(places.NewArcadeGame("forge", 1))
    driver.frame()
    place = Vector2(700, 500)
    driver.app.scene.effects.pop("+1,000", place)
    assert share_of(driver, GOLD, around(place, 120).move(0, -36)) > 0.03


def test_the_stars_that_are_left(driver):
    scene, _board = opened(driver, "hanoi")
    corner = pygame.FRect(driver.cabinet.canvas.rect.w - 170, 0, 170, 100)
    three = share_of(driver, GOLD, corner)
    scene.game.stats.hinted = True
    assert share_of(driver, GOLD, corner) == pytest.approx(three * 2 / 3, rel=0.1)
    assert three > 0.05
