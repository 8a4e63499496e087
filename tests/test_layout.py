"""Every screen, in every language, at every size, with larger text on."""

from functools import cache
from itertools import combinations

import pytest
from pygame import Surface

from game.engine.drawing import text
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import theme_for
from game.engine.outline import outline
from game.engine.widgets import Button, Card, Label, Viewport
from game.i18n import LANGUAGES
from tools.tour import tour

DESKTOPS = (
    (800, 600),
    (1366, 650),
    (1470, 956),
    (1920, 1080),
    (3440, 1440),
    (1080, 1920),
    (3840, 2160),
)
# These are in points, and each has its pixels to a point.
HANDHELDS = (
    (360, 640, 1),
    (640, 360, 2),
    (390, 844, 3),
    (844, 390, 1),
    (768, 1024, 2),
    (1024, 560, 1),
)


def is_within_reach(rect, screen, *, scrolls):
    return (
        screen.left <= rect.left < rect.right <= screen.right if scrolls else screen.contains(rect)
    )


@cache
def is_in_our_font(sign):
    """The tour's one title in Chinese is a user's own."""
    return (
        sign in "汉诺塔" or sign.isspace() or text._has_glyph(str(text.our_font("Regular")), sign)
    )


def faults(page, *, is_handheld, is_real_time):
    canvas, live = page.canvas, page.widgets[page.live_from :]
    screen = page.rect.inflate(1, 1)
    inked = []
    scrolling = None
    small = 44 * canvas.density / canvas.scale - 0.1 if is_handheld else 44
    for widget in live:
        if isinstance(widget, Viewport):
            scrolling = widget if widget.clips else None
        if isinstance(widget, Label | Button) and (setting := widget.setting):
            if setting.cut and not getattr(widget, "may_cut", False):
                yield f"cut: {setting.lines}"
            if not all(map(is_in_our_font, set("".join(setting.lines)))):
                yield f"a browser has no font for: {setting.lines}"
            if setting.size < 14 * canvas.density:
                yield f"small: {setting.lines}"
            is_label = isinstance(widget, Label)
            inked.append(
                (
                    setting.lines,
                    canvas.ink(setting, widget.rect, widget.align) if is_label else widget.rect,
                    scrolling,
                )
            )
    for (words, place, part), (other_words, other, other_part) in combinations(inked, 2):
        if part is other_part and place.inflate(-1, -1).colliderect(other):
            yield f"overlap: {words} and {other_words}"
    for words, place, part in inked:
        if not is_within_reach(place, screen, scrolls=part):
            yield f"off screen: {words}"
    named = {item.id for item in outline(page) if item.name}
    for control in page.controls:
        if control.enabled and control.id not in named and not is_real_time:
            yield f"no name for a screen reader: {control.id}"
        if not is_within_reach(control.rect, screen, scrolls=control.scroll):
            yield f"off screen: {control.id}"
        if min(control.rect.size) < small:
            yield f"too small: {control.id}"
    for one, other in combinations([each for each in page.controls if isinstance(each, Card)], 2):
        is_on_its_card = other.id == one.id.replace("level-", "options-")
        overlaps = one.scroll is other.scroll and one.rect.colliderect(other.rect)
        if (overlaps and not is_on_its_card) or one.id == other.id:
            yield f"clash: {one.id} and {other.id}"


def keyboard_faults(driver):
    scene, page = driver.app.scene, driver.app.scene.page()
    top = scene.dialog or scene
    before, reached = top.focus, set()
    offsets = {scroll: scroll.offset for scroll in top.scrolls.values()}
    reached.add(before)
    for _control in () if scene.is_demo else page.controls:
        scene.on_chord("Tab")
        reached.add(top.focus)
        for scroll, offset in offsets.items():  # A long list holds only what is nearly in view.
            scroll.offset = offset
    top.focus = before
    usable = {control.id for control in page.controls if control.enabled and not scene.is_demo}
    yield from (f"no way to focus {name}" for name in usable - reached)


@pytest.mark.thorough
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen(start, language):
    driver, found = start((400, 300), language=language), {}
    app = driver.app
    shapes = [(*size, 1) for size in DESKTOPS] + list(HANDHELDS)
    sizes = (False, True) if language == "de" else (True,)  # German is the longest.
    themes = [theme_for(high_contrast=False, large_text=large) for large in sizes]
    canvases = [
        Canvas(Surface((width * dense, height * dense), depth=8), theme, dense)
        for width, height, dense in shapes
        for theme in themes
    ]
    for screen in tour(driver):
        own = app.cabinet.canvas
        for app.cabinet.canvas in canvases:
            is_handheld = app.cabinet.canvas in canvases[-len(themes) * len(HANDHELDS) :]
            for fault in faults(
                app.scene.page(), is_handheld=is_handheld, is_real_time=app.scene.is_real_time
            ):
                found[screen, fault] = app.cabinet.canvas.size, app.cabinet.canvas.theme.text_scale
        app.cabinet.canvas = own
        found |= {(screen, fault): None for fault in keyboard_faults(driver)}
    assert not found, "\n".join(map(str, found.items()))


def test_a_short_ending_does_not_get_a_line_to_itself(driver):
    words = "Move the tower to peg C."
    just_too_narrow = text.fit(words, "Regular", 30, 2000, 200, True).width - 1
    setting = text.fit(words, "Regular", 30, just_too_narrow, 200, True)
    assert setting.lines == ("Move the tower to", "peg C.")
