"""The settings. They are a dialog, so that they can open over a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.engine.page import Page
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import LANGUAGES, _
from game.scenes.dialogs import Sheet
from game.scenes.fields import Fields

if TYPE_CHECKING:
    from game.scenes.app import App

_ROWS, _GAP = 7, 20


class SettingsDialog(Sheet):
    focus = "done"

    def __init__(self, app: App) -> None:
        self._app = app

    def _set_volume(self, name: str, percent: int) -> None:
        self._app.change_setting(name, percent / 100)
        if name == "effects":
            self._app.audio.play("step")

    def build(self, page: Page) -> None:
        app, settings = self._app, self._app.profile.settings
        height = _ROWS * (BUTTON_HEIGHT + _GAP) + BUTTON_HEIGHT + 12
        space = self.sheet(page, 1200, height, _("Settings"))
        done = space.bottom(BUTTON_HEIGHT)
        fields = Fields(page, self.scene, space.rest, 340, _GAP)

        def switch(name: str, label: str, value: bool) -> None:
            fields.switch(name, label, value, partial(app.change_setting, name))

        languages = {"": _("System")} | LANGUAGES
        choose = partial(app.change_setting, "language")
        fields.choice("language", _("Language"), languages, app.language_choice, choose)
        switch("fullscreen", _("Full screen"), app.display.fullscreen)
        for name, label in ("music", _("Music")), ("effects", _("Effects")):
            percent = round(getattr(settings, name) * 100)
            fields.percent(name, label, percent, partial(self._set_volume, name), by=5)
        switch("reduced_motion", _("Reduced motion"), settings.reduced_motion)
        switch("high_contrast", _("High contrast"), settings.high_contrast)
        switch("large_text", _("Larger text"), settings.large_text)
        page.buttons(done, [Action("done", _("Done"), self.close, "check", "Esc", primary=True)])
