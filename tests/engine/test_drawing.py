from random import Random

import pygame
import pytest
from pygame import Color, FRect, Surface

from game.engine.drawing import strokes
from game.engine.drawing.cache import SurfaceCache
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import Theme


@pytest.mark.parametrize("seed", range(4))
def test_repainting_in_patches_gives_the_picture_painted_whole(seed):
    random, size = Random(seed), (900, 700)

    def stroke(area):
        picture = pygame.Surface(area[2:], pygame.SRCALPHA)
        is_opaque = area[2:] == size or random.random() < 0.3
        colour = "#" + random.randbytes(3).hex()
        picture.fill(colour + ("ff" if is_opaque else "80"))
        if area[2:] != size and random.random() < 0.4:
            bars = tuple((area[0], y, area[2], 5) for y in range(area[1], area[1] + area[3], 40))
            filling = (strokes.fill, (colour,)) if is_opaque else (strokes.bars, (colour, bars))
            lamp = area, False, strokes.brighten, (picture, area[:2])
            return random.choice([(area, is_opaque, *filling), lamp])
        if is_opaque:
            return area, True, strokes.blit, (picture, area[:2], None)
        return area, False, pygame.Surface.blit, (picture, area[:2])

    def anywhere():
        corner = random.randint(-150, 950), random.randint(-150, 750)
        return stroke((*corner, *random.choices((1, 12, 90, 400, 601), k=2)))

    ground, things = stroke((0, 0, *size)), [anywhere() for _thing in range(25)]
    patched, whole, before = pygame.Surface(size), pygame.Surface(size), {}
    for _frame in range(25):
        for _change in range(random.randrange(6)):
            gone = things.pop(random.randrange(len(things)))
            things.insert(random.randrange(len(things)), random.choice([gone, anywhere()]))
        now = dict.fromkeys(reversed([ground, *things]))
        strokes.repaint(patched, before, before := now)
        strokes.paint(whole, [ground, *things])
        assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("blends_slowly", [False, True])
def test_what_is_see_through_stays_so_where_blending_is_slow(driver, monkeypatch, blends_slowly):
    monkeypatch.setattr(SurfaceCache, "blends_slowly", blends_slowly)
    canvas = Canvas(pygame.Surface((1440, 1080)), driver.cabinet.theme)
    canvas.box(canvas.rect, "#0000ff")
    haze = canvas.painted("haze", 100, lambda canvas, at: canvas.circle(at, 40, "#ff000080"))
    canvas.place(haze, (100, 100))
    canvas.place(
        canvas.painted("dot", 100, lambda c, at: c.circle(at, 40, "#ff0000")), (300, 100), 0.5
    )
    canvas.finish()
    for point in (100, 100), (300, 100):
        assert tuple(canvas.surface.get_at(point))[:3] == pytest.approx((128, 0, 127), abs=3)


def test_art_that_is_dropped_while_it_is_in_use_is_not_made_again():
    cache = SurfaceCache(12_000)
    made = []

    def get(name):
        return cache.get(name, lambda: made.append(name) or pygame.Surface((100, 100)))

    on_screen = get("anvil")
    get("spark")
    get("flame")
    assert get("anvil") is on_screen
    get("spark")
    assert made == ["anvil", "spark", "flame", "spark"]


def test_a_tint_covers_its_own_part_once_at_any_height(driver):
    canvas = Canvas(pygame.Surface((1440, 1080)), driver.cabinet.theme)
    for height in 1, 64, 333:
        canvas.box(canvas.rect, "#0000ff")
        part = pygame.Rect(50, 70, 90, height)
        canvas.tint(part, "#ff000080")
        canvas.finish()
        tinted = pygame.mask.from_threshold(canvas.surface, (128, 0, 127), (3, 3, 3))
        assert (tinted.get_bounding_rects(), tinted.count()) == ([part], 90 * height)


def test_a_glow_at_half_strength_is_half_as_bright(driver):
    canvas = Canvas(pygame.Surface((1440, 1080)), driver.cabinet.theme)
    canvas.box(canvas.rect, "#000000")
    canvas.glow((200, 200), 200, "#ffffff")
    canvas.glow((600, 200), 200, "#ffffff", 0.5)
    canvas.finish()
    full, half = (canvas.surface.get_at((x, 200)).r for x in (200, 600))
    assert full > 40
    assert half == pytest.approx(full / 2, abs=3)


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
