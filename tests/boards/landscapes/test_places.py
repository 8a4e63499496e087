"""Each of the places, as it is painted."""

from collections import deque
from xml.etree import ElementTree

import pygame
import pytest
from pygame import Rect, Surface

from game.boards.landscapes import rebuilding
from game.boards.landscapes.layers import layers_of
from game.boards.landscapes.rebuilding import Rebuilding
from game.boards.landscapes.sprites import LANDMARK, Framing, bounds_of
from game.boards.landscapes.vista import Vista
from game.clock import TICK
from game.engine.page import Page
from game.engine.widgets import Highlight
from game.folders import ASSETS
from game.formats import catalog
from game.formats.catalog import Restoration

every_place = pytest.mark.parametrize("chapter", catalog.chapters(), ids=lambda each: each.place)
MOTIONS = {"fade", "rise", "drop", "grow", "pop", "wipe", "slide", "walk"}


def painted(chapter, stars, *, has_ended=False, is_veiled=False):
    surface = Surface((240, 180))
    framing = Framing.within(Rect(0, 0, 240, 170))
    deque(
        Vista(chapter, Restoration(tuple(stars), has_ended), framing, is_veiled).paint(surface), 0
    )
    return surface


def brightness(surface):
    return sum(pygame.transform.average_color(surface)[:3])


def differing(one, other):
    return 240 * 180 - pygame.mask.from_threshold(one, "black", (24, 24, 24), other).count()


@every_place
def test_its_layers_are_what_a_real_parser_finds(chapter):
    root = ElementTree.parse(ASSETS / "art" / f"{chapter.art}.svg").getroot()
    layers = layers_of(chapter.art)
    assert [each.name for each in layers] == [each.get("id") for each in root.iterfind("{*}g")]
    assert {each.motion.split()[0] for each in layers} <= MOTIONS


@every_place
def test_each_level_has_a_part_that_a_phone_can_see_and_three_stars_add_to_it(driver, chapter):
    layers = layers_of(chapter.art)
    numbers = [str(number + 1) for number in range(len(chapter.ids))]
    assert {each.when for each in layers} == {"", "end", *numbers, *(f"{n}*" for n in numbers)}
    for layer in layers:
        if layer.when.rstrip("*") in numbers:
            assert LANDMARK.collidepoint(bounds_of(layer).center), layer.name
        longest = rebuilding.ENDING if "end" in (layer.when, layer.until) else rebuilding.MOMENT
        assert 0.3 + layer.delay + layer.seconds <= longest, layer.name
    plain = [1] * len(numbers)
    for index in range(len(numbers)):
        starred = [*plain[:index], 3, *plain[index + 1 :]]
        assert differing(painted(chapter, plain), painted(chapter, starred)) > 8


@every_place
def test_the_light_goes_from_night_to_dawn_and_stays_dim_behind_a_board(driver, chapter):
    count = len(chapter.ids)
    steps = [painted(chapter, [3] * solved + [0] * (count - solved)) for solved in (0, 1, 2)]
    steps.append(painted(chapter, [3] * count, has_ended=True))
    assert list(map(brightness, steps)) == sorted(map(brightness, steps))
    assert brightness(painted(chapter, [3] * count, has_ended=True, is_veiled=True)) < 210


def frames(driver, place, before, after):
    """Yield small pictures of a change, five a second."""
    canvas = driver.cabinet.canvas
    landscape = Rebuilding(driver.cabinet, catalog.chapter_at(place), after)
    landscape.add_to(Page(canvas, print), canvas.rect)
    if before:
        landscape.come_from(before)
    deque(landscape.rehearse(canvas), 0)
    while True:
        landscape.draw(canvas, Highlight())
        canvas.finish()
        yield pygame.transform.smoothscale(canvas.surface, (240, 180))
        if not landscape.busy:
            return
        for _tick in range(round(0.2 / TICK)):
            landscape.tick()


@every_place
def test_an_ending_moves_and_comes_to_rest_as_the_finished_place(start, chapter):
    driver = start((400, 300))
    solved = Restoration((3,) * len(chapter.ids))
    ended = solved._replace(has_ended=True)
    first, *between, last = frames(driver, chapter.place, solved, ended)
    (still,) = frames(driver, chapter.place, None, ended)
    assert differing(last, still) == 0
    assert differing(first, last) > 100
    assert any(differing(each, first) and differing(each, last) for each in between)


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_column_rises_from_its_foot_or_with_reduced_motion_fades_in(start, is_calm):
    driver = start((400, 300))
    driver.app.preferences.change("reduced_motion", is_calm)
    states = Restoration((0, 0, 0, 0, 0)), Restoration((0, 0, 1, 0, 0))
    pictures = list(frames(driver, "ruins", *states))
    first, half_way, last = pictures[0], pictures[4], pictures[-1]

    def has_begun(row):
        return half_way.get_at((120, row)).r > first.get_at((120, row)).r + 8

    assert last.get_at((120, 75)).r > first.get_at((120, 75)).r + 60
    assert (has_begun(75), has_begun(125)) == (is_calm, True)
