"""The settings: putting them into effect, and their dialog, which can open over a game."""

from functools import partial

from game import i18n
from game.engine.cabinet import Cabinet
from game.engine.drawing.theme import theme_for
from game.engine.page import Page, Space
from game.engine.widgets import Action
from game.i18n import LANGUAGES, _
from game.saves.profile import Profile
from game.ui.dialogs import Sheet
from game.ui.fields import Fields


class Preferences:
    def __init__(self, cabinet: Cabinet, profile: Profile, language: str | None) -> None:
        self.cabinet = cabinet
        self.profile = profile
        self.language = language or profile.settings.language  # "" for the system's
        # The system's wish for less motion holds at each start, until the player says otherwise.
        self._reduced_motion = profile.settings.reduced_motion or cabinet.host.prefers_less_motion
        self._apply()

    def _apply(self) -> None:
        cabinet = self.cabinet
        settings = self.profile.settings
        known = self.language in LANGUAGES
        i18n.use_language(
            self.language if known else i18n.system_language(cabinet.host.languages())
        )
        cabinet.theme = theme_for(
            high_contrast=settings.high_contrast, large_text=settings.large_text
        )
        cabinet.reduced_motion = self._reduced_motion
        cabinet.audio.set_volumes(settings.music, settings.effects)

    def change(self, name: str, value: object) -> None:
        self.profile.set(name, value)
        if name == "language":
            self.language = str(value)
        elif name == "reduced_motion":
            self._reduced_motion = bool(value)
        elif name == "fullscreen":
            self.cabinet.display.set_fullscreen(bool(value))
        self._apply()


class SettingsDialog(Sheet):
    focus = "done"
    width = 1200

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def _set_volume(self, name: str, percent: int) -> None:
        self._preferences.change(name, percent / 100)
        if name == "effects":
            self.scene.cabinet.audio.play("step")

    def build(self, page: Page) -> None:
        self.heading = _("Settings")  # The language may just have changed.
        super().build(page)

    def buttons(self) -> list[Action]:
        return [Action("done", _("Done"), self.close, "check", "Esc", primary=True)]

    def add_body(self, page: Page, space: Space) -> None:
        preferences = self._preferences
        settings = self._preferences.profile.settings
        fields = Fields(page, self.scene, space, 300)

        def switch(name: str, label: str, value: bool) -> None:
            fields.switch(name, label, value, partial(preferences.change, name))

        languages = {"": _("System")} | LANGUAGES
        choose = partial(preferences.change, "language")
        fields.choice("language", _("Language"), languages, preferences.language, choose)
        if preferences.cabinet.display.can_go_fullscreen:
            switch("fullscreen", _("Full screen"), preferences.cabinet.display.fullscreen)
        for name, label in ("music", _("Music")), ("effects", _("Effects")):
            percent = round(getattr(settings, name) * 100)
            fields.percent(name, label, percent, partial(self._set_volume, name), by=5)
        switch("reduced_motion", _("Reduced motion"), preferences.cabinet.reduced_motion)
        switch("high_contrast", _("High contrast"), settings.high_contrast)
        switch("large_text", _("Larger text"), settings.large_text)
        switch("relaxed", _("Relaxed speed in the arcade"), settings.relaxed)
