"""The whole program: the loop, joined to the navigator and to what works on every screen."""

import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from game import folders, i18n, system
from game.clock import Timer
from game.engine.cabinet import Cabinet
from game.engine.drawing import text
from game.engine.loop import Loop
from game.engine.page import Page
from game.formats import catalog
from game.i18n import _
from game.saves.profile import Profile
from game.scenes import backup, everywhere, places
from game.scenes.opening import open_file
from game.scenes.screen import Context, Screen
from game.scenes.settings import Preferences, SettingsDialog
from game.scenes.title import TitleScene
from game.ui.dialogs import Waiting
from game.ui.toasts import Toasts
from game.ui.touch_wording import TOUCH_WORDING
from game.work import HasTime, finish

if TYPE_CHECKING:
    from game.scenes.navigator import Navigator

KIOSK_PATIENCE = 60  # seconds
SAVE_EVERY = 1.0  # A kill loses no more seconds of play than this.
_LAST_TRIES = 0.1, 0.2, 0.4
_NOT_IN_A_KIOSK = pygame.QUIT, pygame.WINDOWCLOSE, pygame.DROPFILE


def _load_everything() -> None:
    """The executable unpacks itself among the temporary files, which a cleaner may remove."""
    folders.keep_in_memory([*folders.ASSETS.rglob("*.*"), *text.our_font_files()])
    catalog.campaign()
    # These would be imported when they are first needed, and have files of their own.
    import ctypes  # noqa: F401
    import encodings.cp1252
    import encodings.utf_8_sig  # noqa: F401
    import unicodedata  # noqa: F401


class App(Loop):
    scene: Screen

    def __init__(self, cabinet: Cabinet, profile: Profile, language: str | None = None) -> None:
        super().__init__(cabinet)
        self.profile = profile
        self.toasts = Toasts()
        self.preferences = Preferences(cabinet, profile, language)
        self._context = Context(cabinet, profile, self.preferences, self.toasts, self.go)
        self._until_saving = Timer(SAVE_EVERY)
        self.link = ""
        self._fit_wording()

    @cached_property
    def navigator(self) -> "Navigator":
        """The title shows before the other scenes are even imported."""
        from game.scenes.navigator import Navigator

        return Navigator(self._context)

    def begin(self, place: places.Place) -> None:
        """At once, however long it takes: there is no scene yet to wait in."""
        scene = (
            TitleScene(self._context, place.focus)
            if isinstance(place, places.Title)
            else self.navigator.scene_at(place)
        )
        self._arrive(scene if isinstance(scene, Screen) else finish(scene))

    def warm_up(self) -> None:
        self.navigator  # noqa: B018
        if self.profile.kiosk or system.is_executable():
            _load_everything()
        super().warm_up()

    def go(self, place: places.Place) -> None:
        self.scene.leave()
        self.save()  # This comes first, as the next screen may show what is saved.
        if isinstance(scene := self.navigator.scene_at(place), Screen):
            self._arrive(scene)
        else:
            self.scene.wait_for(scene, self._arrive)

    def _arrive(self, scene: Screen) -> None:
        self.show(scene)
        self.cabinet.display.keep_awake(self.profile.kiosk or scene.is_demo)
        self.link = scene.link

    def save(self) -> None:
        self._until_saving.start(SAVE_EVERY)
        self.scene.save()
        self.cabinet.dirty |= self.profile.sync()

    def use_spare_time(self, has_time: HasTime) -> None:
        if not isinstance(self.scene.dialog, Waiting):
            self.cabinet.host.show_place(self.link, self.scene.depth + len(self.scene.dialogs))
        if not self._until_saving:
            self.save()
            backup.offer_if_due(self.scene)
        super().use_spare_time(has_time)

    def shut_down(self) -> None:
        self.scene.leave()
        self.save()
        for pause in _LAST_TRIES:
            if self.profile.unsaved:
                time.sleep(pause)
                self.profile.sync()

    def on_chord(self, chord: str) -> bool:
        scene = self.scene
        always = {
            each.chord: each for each in everywhere.bring_in(scene) + everywhere.system(scene)
        }
        in_settings = isinstance(scene.dialog, SettingsDialog)
        if chord == "Ctrl+Q" and self.cabinet.host.can_quit:
            self.cabinet.switch_off()
        elif chord == "F11" and not self.profile.kiosk:
            everywhere.toggle_fullscreen(scene)
        elif chord in always and chord not in scene.page().chords and not in_settings:
            always[chord].do()
        else:
            return scene.on_chord(chord)
        return True

    def handle(self, event: Event) -> None:
        if not (self.profile.kiosk and event.type in _NOT_IN_A_KIOSK):
            if event.type == pygame.DROPFILE:
                open_file(self.scene, Path(event.file))
            super().handle(event)
            self._fit_wording()

    def _fit_wording(self) -> None:
        i18n.reword(TOUCH_WORDING if self.cabinet.hands.by_touch else {})

    def tick(self) -> None:
        super().tick()
        while self.profile.notices:
            message, values = self.profile.notices.pop(0)
            self.toasts.add(_(message).format(**values))
        self.cabinet.dirty |= self.toasts.tick()
        self._until_saving.tick()
        deserted = self.profile.kiosk and self.cabinet.hands.idle > KIOSK_PATIENCE
        if deserted and (self.scene.dialog or not (self.scene.runs_itself or self.scene.is_demo)):
            self.cabinet.hands.idle = 0.0
            self.go(places.Demo())

    def overlay(self, page: Page) -> None:
        self.toasts.add_to(page, self.scene.dialog or self.scene)
