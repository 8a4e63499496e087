"""Every screen, in every language, at every size, with larger text on and off."""

from itertools import combinations

import pytest
from pygame import Surface

from game.engine.drawing import text
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import theme_for
from game.engine.widgets import Button, Card, Label
from game.i18n import LANGUAGES
from game.ui.shortcuts import SHORTCUTS
from tools.tour import tour

SIZES = (800, 600), (1366, 768), (1470, 956), (1920, 1080), (3440, 1440), (1080, 1920), (3840, 2160)
LISTED_KEYS = {key for group in SHORTCUTS.values() for keys in group for key in keys.split()}


def faults(page):
    canvas, live = page.canvas, page.widgets[page.live_from :]
    screen = page.rect.inflate(1, 1)
    inked = []
    for widget in live:
        if isinstance(widget, Label | Button) and (setting := widget.setting):
            if setting.cut and not getattr(widget, "may_cut", False):
                yield f"cut: {setting.lines}"
            is_label = isinstance(widget, Label)
            inked.append(
                (
                    setting.lines,
                    canvas.ink(setting, widget.rect, widget.align) if is_label else widget.rect,
                )
            )
    for (words, place), (other_words, other) in combinations(inked, 2):
        if place.inflate(-1, -1).colliderect(other):
            yield f"overlap: {words} and {other_words}"
    yield from (f"off screen: {words}" for words, place in inked if not screen.contains(place))
    for control in page.controls:
        if not screen.contains(control.rect):
            yield f"off screen: {control.id}"
        if min(control.rect.size) < 44:  # a unit is a pixel at 1080p
            yield f"too small: {control.id}"
    for one, other in combinations([each for each in page.controls if isinstance(each, Card)], 2):
        if one.rect.colliderect(other.rect) or one.id == other.id:
            yield f"clash: {one.id} and {other.id}"


def keyboard_faults(driver):
    scene, page = driver.app.scene, driver.app.scene.page()
    top = scene.dialog or scene
    before, reached = top.focus, set()
    for _control in page.controls if not scene.is_demo else ():
        scene.on_chord("Tab")
        reached.add(top.focus)
    top.focus = before
    usable = {control.id for control in page.controls if control.enabled and not scene.is_demo}
    yield from (f"no way to focus {name}" for name in usable - reached)
    named = {key for key, action in page.chords.items() if key not in (action.label, "Backspace")}
    yield from (f"F1 does not list {key}" for key in named - LISTED_KEYS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen(start, language):
    driver, found = start((400, 300), language=language), {}
    app, surfaces = driver.app, [Surface(size, depth=8) for size in SIZES]
    themes = [theme_for(high_contrast=False, large_text=large) for large in (False, True)]
    canvases = [Canvas(surface, theme) for surface in surfaces for theme in themes]
    for screen in tour(driver):
        own = app.cabinet.canvas
        for app.cabinet.canvas in canvases:
            for fault in faults(app.scene.page()):
                found[screen, fault] = app.cabinet.canvas.size, app.cabinet.canvas.theme.text_scale
        app.cabinet.canvas = own
        found |= {(screen, fault): None for fault in keyboard_faults(driver)}
    assert found == {}


def test_a_short_ending_does_not_get_a_line_to_itself(driver):
    words = "Move the tower to peg C."
    just_too_narrow = text.fit(words, "Regular", 30, 2000, 200, True).width - 1
    setting = text.fit(words, "Regular", 30, just_too_narrow, 200, True)
    assert setting.lines == ("Move the tower to", "peg C.")
