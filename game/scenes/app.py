"""The running game: the loop, plus the player's profile and the ways between the screens."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import Event

from game import i18n
from game.engine.audio import Audio
from game.engine.canvas import CENTRE, around
from game.engine.display import Display
from game.engine.loop import Loop
from game.engine.motion import STEP
from game.engine.page import Page
from game.engine.scene import Scene
from game.engine.theme import BODY, GOLD, theme_for
from game.engine.widgets import Action
from game.i18n import _
from game.play import catalog
from game.play.game import Game
from game.play.inputs import BadInput
from game.play.level import Level, level_from_file
from game.play.profile import Profile
from game.play.run import Run
from game.play.saved import SavedGame
from game.play.unfinished import restore, slot_of
from game.puzzles.base import IllegalMove
from game.scenes.arcade import ArcadeScene, arcade_rules
from game.scenes.board import AnyBoard
from game.scenes.demo import first_demo
from game.scenes.dialogs import Notice, Waiting
from game.scenes.frame import Message
from game.scenes.levels import LevelsScene
from game.scenes.play import PlayScene
from game.scenes.screen import Screen
from game.scenes.settings import SettingsDialog
from game.scenes.shortcuts import ShortcutsDialog
from game.scenes.title import TitleScene
from game.work import T, Work

KIOSK_PATIENCE = 60  # seconds, as are the next two
NOTICE_SECONDS, SECONDS_PER_LETTER = 2.0, 0.05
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
        self.notices: deque[str] = deque(maxlen=8)
        self._notice_age = 0.0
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
        keys = Action(
            "keys", _("Keys"), lambda: self.scene.open(ShortcutsDialog()), "keyboard", "F1"
        )
        settings = Action(
            "settings",
            _("Settings"),
            lambda: self.scene.open(SettingsDialog(self)),
            "settings",
            "O",
        )
        return [keys] if self.kiosk else [keys, settings]

    def sharing_actions(self, level: Level | None = None) -> list[Action]:
        actions = [Action("paste", _("Paste a level code"), self._paste, "paste", "Ctrl+V")]
        if level:
            actions.insert(
                0,
                Action(
                    "copy", _("Copy the level code"), partial(self._copy, level), "copy", "Ctrl+C"
                ),
            )
        return [] if self.kiosk else actions

    def _copy(self, level: Level) -> None:
        copied = self.display.copy(level.code)
        words = _("Copied: {code}") if copied else _("There is no clipboard. The code is {code}")
        self.notify(words.format(code=level.code[:200]))

    def _paste(self) -> None:
        if text := self.display.paste().strip():
            self._open(partial(catalog.from_id_or_code, text))
        else:
            self.notify(_("The clipboard is empty. Copy a level code such as hanoi:disks=5 first."))

    def _open(self, find: Callable[[], Level]) -> None:
        try:
            self.play(find())
        except BadInput as error:
            self.scene.open(Notice(_("That did not open"), str(error)))

    def key(self, chord: str) -> None:
        always = {
            action.key: action.run for action in (*self.system_actions(), *self.sharing_actions())
        }
        if chord == "Ctrl+Q":
            self.quit()
        elif chord == "F11" and not self.kiosk:
            self.change_setting("fullscreen", not self.display.fullscreen)
        elif (
            chord in always
            and chord not in self.scene.page().keys
            and not isinstance(self.scene.dialog, SettingsDialog)
        ):
            always[chord]()
        else:
            self.scene.key(chord)

    def handle(self, event: Event) -> None:
        if self.kiosk and event.type in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.DROPFILE):
            return
        if event.type == pygame.DROPFILE:
            self._open(partial(level_from_file, Path(event.file)))
        super().handle(event)

    def notify(self, words: str) -> None:
        if words not in self.notices:
            self.notices.append(words)
        self.dirty = True

    def step(self) -> None:
        super().step()
        while self.profile.notices:
            message, file = self.profile.notices.pop(0)
            self.notify(_(message).format(file=file))
        if self.notices:
            self._notice_age += STEP
            if self._notice_age > NOTICE_SECONDS + SECONDS_PER_LETTER * len(self.notices[0]):
                self.notices.popleft()
                self._notice_age, self.dirty = 0.0, True
        if self._save_settings_in is not None:
            self._save_settings_in -= STEP
            if self._save_settings_in <= 0:
                self._save_settings_in = None
                self.profile.save_settings()
        deserted = self.kiosk and self.idle > KIOSK_PATIENCE
        if deserted and (
            self.scene.dialog or not (self.scene.attracts or isinstance(self.scene, TitleScene))
        ):
            self.start_demo()

    def overlay(self, page: Page) -> None:
        if self.notices:
            size = page.canvas.measure(self.notices[0], BODY, 1100)
            toast = around(page.rect.midtop, size.x + 64, min(size.y + 44, 140))
            toast.top = 12
            page.box(toast, page.theme.panel, 18, GOLD)
            page.label(
                toast.inflate(-48, -20),
                self.notices[0],
                BODY,
                align=CENTRE,
                wrap=True,
                may_cut=True,
            )
