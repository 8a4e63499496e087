"""Reading the screen pixel by pixel, as a player sees it."""

import pygame
from pygame import Color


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
