import pytest
from pygame import Color

from game import i18n
from game.engine.drawing import theme


def test_settings_show_at_once_and_are_kept(start):
    driver = start(language=None)
    driver.press(
        "more", "settings", "language-pl", "large_text-True", "high_contrast-True", "music"
    )
    assert "Ustawienia" in driver.words()
    assert driver.display.surface.get_at((2, 2))[:3] < (6, 6, 17)
    driver.wait(1)
    driver = start(language=None)
    assert "Mapa" in driver.words()
    assert driver.cabinet.theme.text_scale > 1


@pytest.mark.parametrize(
    ("variable", "desktop", "language"),
    [("de_AT.UTF-8", [], "de"), ("fr:pl", [], "pl"), ("C", ["de"], "en"), ("", ["fr", "pl"], "pl")],
)
def test_the_systems_language_is_the_default(monkeypatch, variable, desktop, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variable)
    assert i18n.system_language(desktop) == language


def test_with_reduced_motion_the_title_stands_still(driver):
    driver.press("more", "settings", "reduced_motion-True", "done")
    driver.wait(1)
    assert not any(driver.frame() for _frame in range(60))


def test_f11_and_alt_enter(driver):
    driver.key("F11")
    assert driver.display.fullscreen
    driver.key("Alt+Enter")
    assert not driver.display.fullscreen


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        shares = [each / 255 for each in Color(colour)[:3]]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("high", [False, True])
def test_text_contrast(high):
    colours = theme.theme_for(high_contrast=high, large_text=False)
    inks = colours.text, colours.dim, theme.GOLD, theme.TEAL, theme.RED
    pairs = [
        (ink, ground) for ink in inks for ground in (colours.bar, colours.panel, colours.button)
    ]
    pairs += [(colours.text, colours.hover), (colours.faint, colours.off), (theme.INK, theme.GOLD)]
    assert contrast("black", "white") == pytest.approx(21)
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
