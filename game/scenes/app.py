"""The running game: the loop, plus the player's profile and the ways between the screens."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

import pygame
from pygame import Event

from game import i18n
from game.engine.audio import Audio
from game.engine.display import Display
from game.engine.loop import Loop
from game.engine.motion import STEP
from game.engine.page import Page
from game.engine.scene import Scene
from game.engine.theme import theme_for
from game.engine.widgets import Action
from game.i18n import _
from game.play import catalog
from game.play.game import Game
from game.play.inputs import BadInput
from game.play.level import Level
from game.play.profile import Profile
from game.play.run import Run
from game.play.saved import SavedGame
from game.play.unfinished import restore, slot_of
from game.puzzles.base import IllegalMove
from game.scenes import sharing
from game.scenes.arcade import ArcadeScene, arcade_rules
from game.scenes.board import AnyBoard
from game.scenes.demo import first_demo
from game.scenes.dialogs import Waiting
from game.scenes.form import Form
from game.scenes.frame import Message
from game.scenes.levels import LevelsScene
from game.scenes.play import PlayScene
from game.scenes.screen import Screen
from game.scenes.settings import SettingsDialog
from game.scenes.shortcuts import ShortcutsDialog
from game.scenes.title import TitleScene
from game.scenes.toasts import Toasts
from game.work import T, Work

KIOSK_PATIENCE = 60  # seconds, as is the next
SETTINGS_SETTLE = 0.5  # so that dragging a slider is saved once

Back = Callable[[], object]


class App(Loop):
    scene: Screen

    def __init__(
        self,
        display: Display,
        audio: Audio,
        profile: Profile,
        random: Random,
        language: str | None = None,
    ) -> None:
        super().__init__(display, audio)
        self.profile, self.random, self.kiosk = profile, random, profile.kiosk
        self.language_choice = language or profile.settings.language  # "" for the system's
        self.toasts = Toasts()
        self.forms: dict[str, Form] = {}  # each Custom screen, as it was left
        self._save_settings_in: float | None = None
        self.apply_settings()

    # Settings.

    def apply_settings(self) -> None:
        settings, language = self.profile.settings, self.language_choice
        if language not in i18n.LANGUAGES:
            language = i18n.system_language(
                each["language"] for each in pygame.system.get_pref_locales()
            )
        i18n.use_language(language)
        self.theme = theme_for(high_contrast=settings.high_contrast, large_text=settings.large_text)
        self.calm = settings.reduced_motion
        self.audio.set_volumes(settings.music, settings.effects)

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.profile.settings, name, value)
        if name == "language":
            self.language_choice = str(value)
        elif name == "fullscreen":
            self.display.set_fullscreen(bool(value))
        self.apply_settings()
        self._save_settings_in = SETTINGS_SETTLE

    # The ways between screens.

    def go(self, scene: Scene) -> None:
        super().go(scene)
        self.display.keep_awake(self.kiosk or self.scene.attracts)

    def wait_for(self, work: Work[T], then: Callable[[T], object]) -> None:
        if isinstance(waiting := self.scene.dialog, Waiting):
            waiting.close()
        self.scene.open(Waiting(work, then))

    def show_title(self) -> None:
        self.go(TitleScene(self))

    def show_levels(self, tab: str = "") -> None:
        upcoming = self.profile.next_level() or catalog.campaign()[0]
        self.go(LevelsScene(self, tab or upcoming.puzzle.name))

    def play(self, level: Level, back: Back | None = None) -> None:
        """Go on with the level's unfinished game, if it has one."""
        if self.profile.unfinished.get(slot_of(level)):
            self.resume(slot_of(level), back, level)
        else:
            self.wait_for(level.open(), partial(self._begin, back or self.show_title))

    def _begin(self, back: Back, level: Level) -> None:
        scene, name = PlayScene(self, Game(level), back), level.puzzle.name
        same_puzzle = isinstance(self.scene, PlayScene) and self.scene.game.puzzle.name == name
        self.go(scene)
        if not (same_puzzle or self.profile.knows(name)):
            scene.tell_story()

    def resume(self, slot: str, back: Back | None = None, level: Level | None = None) -> None:
        def restored(saved: SavedGame) -> Work[Screen]:
            try:
                game = yield from restore(saved, level)
            except (BadInput, IllegalMove):
                self.profile.unfinished.forget(slot, damaged=True)
                return TitleScene(self)
            if saved.arcade:
                run = ArcadeScene(self, game, replace(saved.arcade))
                run.pause()
                return run
            scene = PlayScene(self, game, back or self.show_title)
            scene.touched = True
            scene.say(Message(_("Here is your game as you left it.")))
            return scene

        if saved := self.profile.unfinished.get(slot):
            self.wait_for(restored(saved), self.go)

    def take_over(self, game: Game, run: Run, board: AnyBoard, back: Back) -> None:
        """Play on from a solver's position, or from where it began if it left nothing to do."""
        game.conduct.assisted = True
        if not game.puzzle.is_solved(run.state):
            game.take_over(run)
        elif not game.journal:
            game = Game(game.level)
        scene = PlayScene(self, game, back, board)
        scene.touched = bool(game.journal)
        self.go(scene)

    def introduce_arcade(self) -> None:
        self.scene.open(arcade_rules(self))

    def start_demo(self) -> None:
        if self.kiosk:
            self.profile.forget_visitor()
            self.forms.clear()
        self.idle = 0.0
        self.wait_for(first_demo(self), self.go)

    def quit(self) -> None:
        self.running = False

    def shut_down(self) -> None:
        """Save what is not saved yet."""
        self.scene.leave()
        if self._save_settings_in is not None:
            self.profile.save_settings()

    # What works on every screen.

    def system_actions(self) -> list[Action]:
        def show_keys() -> None:
            self.scene.open(ShortcutsDialog(kiosk=self.kiosk))

        def show_settings() -> None:
            self.scene.open(SettingsDialog(self))

        keys = Action("keys", _("Keys"), show_keys, "keyboard", "F1")
        settings = Action("settings", _("Settings"), show_settings, "settings", "O")
        return [keys] if self.kiosk else [keys, settings]

    def key(self, chord: str) -> None:
        always = {each.key: each for each in self.system_actions() + sharing.paste_action(self)}
        in_settings = isinstance(self.scene.dialog, SettingsDialog)
        if chord == "Ctrl+Q":
            self.quit()
        elif chord == "F11" and not self.kiosk:
            self.change_setting("fullscreen", not self.display.fullscreen)
        elif chord in always and chord not in self.scene.page().keys and not in_settings:
            always[chord].run()
        else:
            self.scene.key(chord)

    def handle(self, event: Event) -> None:
        if self.kiosk and event.type in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.DROPFILE):
            return
        if event.type == pygame.DROPFILE:
            sharing.open_dropped(self, event.file)
        super().handle(event)

    def step(self) -> None:
        super().step()
        while self.profile.notices:
            message, file = self.profile.notices.pop(0)
            self.toasts.add(_(message).format(file=file))
        self.dirty |= self.toasts.step()
        if self._save_settings_in is not None:
            self._save_settings_in -= STEP
            if self._save_settings_in <= 0:
                self._save_settings_in = None
                self.profile.save_settings()
        if self.kiosk and self.idle > KIOSK_PATIENCE:
            runs_itself = self.scene.attracts or isinstance(self.scene, TitleScene)
            if self.scene.dialog or not runs_itself:
                self.start_demo()

    def overlay(self, page: Page) -> None:
        self.toasts.add_to(page)
