import pygame
import pytest
from pygame import Vector2

from game.engine.drawing.canvas import around
from game.engine.drawing.theme import GOLD, NIGHT
from game.scenes import places
from game.ui import hud
from tests.looking import arcade, opened, share_of
from tools.model_players import played

HEART = "#ff6b7d"


def test_lives_and_the_countdown(still):
    forge = played("forge", "fair", 1, 3)
    forge.events.clear()
    arcade(still, forge)
    corner = pygame.FRect(still.cabinet.canvas.rect.w - 300, 0, 200, 100)
    three = share_of(still, HEART, corner)
    forge.lives = 1
    assert share_of(still, HEART, corner) == pytest.approx(three / 3, rel=0.1)
    middle = around(hud.layout_of(still.cabinet.canvas).stage.center, 120)
    still.press("pause", "resume")
    assert share_of(still, NIGHT, middle, within=3) > 0.5
    assert share_of(still, GOLD, middle) > 0.05


def test_points_pop_up(still):
    still.app.go(places.NewArcadeGame("forge", 1))
    still.frame()
    place = Vector2(700, 500)
    still.app.scene.effects.pop("+1,000", place)
    assert share_of(still, GOLD, around(place, 120).move(0, -36)) > 0.03


def test_the_stars_that_are_left(still):
    scene, _board = opened(still, "hanoi")
    corner = pygame.FRect(still.cabinet.canvas.rect.w - 170, 0, 170, 100)
    three = share_of(still, GOLD, corner)
    scene.game.stats.hinted = True
    assert share_of(still, GOLD, corner) == pytest.approx(three * 2 / 3, rel=0.1)
    assert three > 0.05
