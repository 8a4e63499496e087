"""Art that is made by a shortcut looks like what it stands in for."""

import pygame
import pytest
from pygame import Color, FRect, Surface

from game.boards.arcade.tide import tiles
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import Theme
from game.scenes import places


def painted(draw):
    picture = Surface((800, 800))
    canvas = Canvas(Surface((1920, 1080)), Theme())
    canvas.paint_on(picture, lambda: draw(canvas))
    return picture


def test_a_shaded_box_runs_from_one_colour_to_the_other_and_has_round_corners(driver):
    rect = FRect(0, 0, 200, 100)
    box = painted(lambda canvas: canvas.shaded_box(rect, "#ff0000", "#0000ff", 20))
    for y, colour in (0, (255, 0, 0)), (50, (127, 0, 127)), (99, (0, 0, 255)):
        assert box.get_at((100, y))[:3] == pytest.approx(colour, abs=4)
    assert box.get_at((1, 1)) == Color("black")


def test_distant_art_has_the_shape_of_the_sharp_picture(driver):
    rect = FRect(50, 50, 700, 700)
    values = {"colour": "#ffffff", "lamps": "0"}
    sharp = painted(lambda canvas: canvas.art("skyline/temple", rect, **values))
    soft = painted(lambda canvas: canvas.distant("skyline/temple", rect, **values))
    one, other = (pygame.mask.from_threshold(each, "white", (128,) * 3) for each in (sharp, soft))
    assert one.overlap_area(other, (0, 0)) > 0.97 * max(one.count(), other.count()) > 0


def test_tides_tiles_are_given_back_when_it_is_left(driver):
    driver.app.go(places.NewArcadeGame("tide", 1))
    driver.wait(0.5)
    assert tiles.dry.cache_info().currsize > 0
    driver.app.go(places.Title())
    driver.wait(0.5)
    assert tiles.dry.cache_info().currsize == 0
