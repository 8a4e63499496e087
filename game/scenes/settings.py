"""The settings: putting them into effect, and their dialog, which can open over a game."""

from functools import partial

import pygame

from game import i18n
from game.engine.cabinet import Cabinet
from game.engine.drawing.theme import theme_for
from game.engine.page import Page
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import LANGUAGES, _
from game.saves.profile import Profile
from game.ui.dialogs import Sheet
from game.ui.fields import Fields

_ROWS = 7
_GAP = 20


class Preferences:
    def __init__(self, cabinet: Cabinet, profile: Profile, language: str | None) -> None:
        self.cabinet = cabinet
        self.profile = profile
        self.language = language or profile.settings.language  # "" for the system's
        self._apply()

    def _apply(self) -> None:
        cabinet = self.cabinet
        settings = self.profile.settings
        desktop = (each["language"] for each in pygame.system.get_pref_locales())
        known = self.language in LANGUAGES
        i18n.use_language(self.language if known else i18n.system_language(desktop))
        cabinet.theme = theme_for(
            high_contrast=settings.high_contrast, large_text=settings.large_text
        )
        cabinet.reduced_motion = settings.reduced_motion
        cabinet.audio.set_volumes(settings.music, settings.effects)

    def change(self, name: str, value: object) -> None:
        self.profile.set(name, value)
        if name == "language":
            self.language = str(value)
        elif name == "fullscreen":
            self.cabinet.display.set_fullscreen(bool(value))
        self._apply()


class SettingsDialog(Sheet):
    focus = "done"

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def _set_volume(self, name: str, percent: int) -> None:
        self._preferences.change(name, percent / 100)
        if name == "effects":
            self.scene.cabinet.audio.play("step")

    def build(self, page: Page) -> None:
        preferences = self._preferences
        settings = self._preferences.profile.settings
        height = _ROWS * (BUTTON_HEIGHT + _GAP) + BUTTON_HEIGHT + 12
        space = self.sheet(page, 1200, height, _("Settings"))
        done = space.bottom(BUTTON_HEIGHT)
        fields = Fields(page, self.scene, space.rest, 340, _GAP)

        def switch(name: str, label: str, value: bool) -> None:
            fields.switch(name, label, value, partial(preferences.change, name))

        languages = {"": _("System")} | LANGUAGES
        choose = partial(preferences.change, "language")
        fields.choice("language", _("Language"), languages, preferences.language, choose)
        switch("fullscreen", _("Full screen"), preferences.cabinet.display.fullscreen)
        for name, label in ("music", _("Music")), ("effects", _("Effects")):
            percent = round(getattr(settings, name) * 100)
            fields.percent(name, label, percent, partial(self._set_volume, name), by=5)
        switch("reduced_motion", _("Reduced motion"), settings.reduced_motion)
        switch("high_contrast", _("High contrast"), settings.high_contrast)
        switch("large_text", _("Larger text"), settings.large_text)
        page.buttons(done, [Action("done", _("Done"), self.close, "check", "Esc", primary=True)])
