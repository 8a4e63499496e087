"""Plays the real loop with made-up events and a made-up clock, for the tests and the tools."""

import gc
import os
import time
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from random import Random

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame import Event, Vector2
from pygame.typing import Point

from game.desktop.host import Desktop
from game.desktop.window import Window
from game.engine.audio import Audio
from game.engine.cabinet import Cabinet
from game.engine.loop import FRAME
from game.engine.widgets import Button, Control, Label
from game.formats import catalog
from game.play.game import Game
from game.saves.profile import Profile
from game.scenes import places
from game.scenes.app import App
from game.scenes.course.task import TaskScene
from game.scenes.playing.play import PlayScene
from game.scenes.program.scene import ProgramScene
from game.scenes.watching.watch import WatchScene
from game.ui.dialogs import Waiting
from game.work import HasTime, finish

gc.freeze()  # as `launch` does, or each change of scene would look through all the modules

SLICES = 400  # of work in a frame; counted, not timed, so that every run is the same
_MODIFIERS = {
    "Ctrl": pygame.KMOD_LCTRL,
    "Cmd": pygame.KMOD_LGUI,
    "Alt": pygame.KMOD_LALT,
    "Shift": pygame.KMOD_LSHIFT,
}
_KEY_NAMES = {"Esc": "escape", "Enter": "return", "PgUp": "page up", "PgDn": "page down"}


def some_slices() -> HasTime:
    used = count()
    return lambda: next(used) < SLICES


def key_events(chord: str) -> list[Event]:
    """As a US keyboard sends them. tests/desktop/test_window.py tries other layouts."""
    *held, name = ["+"] if chord == "+" else chord.split("+")
    code = pygame.key.key_code(_KEY_NAMES.get(name, name.lower()))
    fields = {
        "key": code,
        "scancode": pygame.key.ScancodeWrapper(range(512))[code],
        "mod": sum(_MODIFIERS[each] for each in held),
        "unicode": name.lower() if len(name) == 1 and not held else "",
    }
    return [Event(pygame.KEYDOWN, fields), Event(pygame.KEYUP, fields)]


class Miniature(Window):
    """A small window is quick to draw. This one is laid out as a large one would be."""

    @property
    def density(self) -> float:
        return min(1.0, self.surface.width / 1440, self.surface.height / 1080)


class Driver:
    """Points are in the game's units, and reach it in window points as real ones do."""

    def __init__(
        self,
        home: Path,
        size: tuple[int, int] = (800, 600),
        *,
        language: str | None = "en",
        kiosk: bool = False,
        seed: int = 0,
        real_size: bool = False,
    ) -> None:
        os.environ["BACKTRACK_HOME"] = str(home)
        self.display = (Window if real_size else Miniature)("driver", fullscreen=False, size=size)
        profile = Profile.in_folder(home, kiosk=kiosk)
        self.cabinet = Cabinet(self.display, Audio(), Desktop(), Random(seed))
        self.app = App(self.cabinet, profile, language)
        self.by_touch = False
        self._last_pressed = Vector2(-100, -100)
        self.app.begin(places.Title())
        self.app.frame((), FRAME, some_slices())

    def close(self) -> None:
        self.app.shut_down()
        self.display.window.destroy()

    def frame(self, events: Iterable[Event] = (), elapsed: float = FRAME) -> bool:
        drew = self.app.frame(events, elapsed, some_slices())
        self.app.use_spare_time(some_slices())
        return drew

    def send(self, *events: Event) -> None:
        self.frame(events)
        self.wait_until(lambda: not isinstance(self.app.scene.dialog, Waiting))

    def wait(self, seconds: float, each: float = 0.1) -> None:
        for _frame in range(round(seconds / each)):
            self.frame(elapsed=each)

    def wait_until(
        self, done: Callable[[], object], seconds: float = 120, each: float = 0.1
    ) -> None:
        for _frame in range(round(seconds / each)):
            if done():
                return
            self.frame(elapsed=each)
        raise TimeoutError(f"still waiting after {seconds} s of game time")

    def read_the_sheet(self) -> None:
        """Wait, as a player would, until a sheet that has appeared by itself takes input."""
        self.wait_until(lambda: not self.app.scene.deaf)

    def settle(self) -> None:
        self.wait_until(lambda: not self.app.busy)

    def open(self, level: str) -> PlayScene:
        """As `backtrack play LEVEL` does."""
        self.app.go(places.PlayOn(Game(finish(catalog.find(level).open()))))
        self.frame()
        return self.app.scene

    def choose(self, level: str) -> PlayScene:
        """Open a level as the menus do, with its unfinished game if it has one."""
        self.app.go(places.Play(catalog.find(level)))
        self.send()
        return self.app.scene

    def watch(self, level: str, solver: str = "", *, lesson: bool = False) -> WatchScene:
        playing = self.open(level)
        puzzle = playing.game.puzzle
        playing.watch(puzzle.solvers[solver or puzzle.default_solver], lesson=lesson)
        return self.app.scene

    def program(self, level: str, path: Path) -> ProgramScene:
        """As `backtrack play LEVEL --program FILE` does."""
        self.app.go(places.WatchProgram(catalog.find(level), path=path))
        self.send()
        self.wait_for_program()
        return self.app.scene

    def exercise(self, name: str) -> TaskScene:
        self.app.go(places.Exercise(name))
        self.send()
        return self.app.scene

    def check(self) -> None:
        self.press("check")
        self.wait_for_program()
        self.wait_until(lambda: not self.app.scene.tiles.busy)

    def wait_for_program(self) -> None:
        """It runs in real time, during which no game time passes."""
        scene = self.app.scene
        while scene.runs.is_running or (isinstance(scene, TaskScene) and scene.is_checking):
            self.frame(elapsed=0)
            time.sleep(0.01)
        self.frame(elapsed=0)

    def wait_for_marks(self) -> None:
        while self.app.scene.busy:
            self.frame(elapsed=0)
            time.sleep(0.01)

    def resize(self, size: tuple[int, int]) -> None:
        self.display.window.size = size
        pygame.event.clear()
        self.frame()

    def mouse(
        self, kind: int, point: Point, button: int = pygame.BUTTON_LEFT, clicks: int = 1
    ) -> Event:
        share = Vector2(point).elementwise() / Vector2(self.cabinet.canvas.rect.size)
        x, y = share.elementwise() * Vector2(self.display.window.size)
        return Event(kind, pos=(int(x), int(y)), button=button, clicks=clicks, touch=self.by_touch)

    def move(self, point: Point) -> None:
        self.send(self.mouse(pygame.MOUSEMOTION, point))

    def _pause_before_pressing(self, point: Point) -> None:
        """No hand presses the same place twice within two frames."""
        if Vector2(point).distance_to(self._last_pressed) < 12:
            self.frame(elapsed=0.08)
        self._last_pressed = Vector2(point)

    def hold(self, point: Point) -> None:
        self._pause_before_pressing(point)
        self.send(self.mouse(pygame.MOUSEMOTION, point), self.mouse(pygame.MOUSEBUTTONDOWN, point))

    def release(self, point: Point) -> None:
        self.send(self.mouse(pygame.MOUSEBUTTONUP, point))

    def click(self, point: Point) -> None:
        self.hold(point)
        self.release(point)

    def double_click(self, point: Point) -> None:
        self.click(point)
        self._pause_before_pressing(point)
        self.send(self.mouse(pygame.MOUSEBUTTONDOWN, point, clicks=2))
        self.release(point)

    def drag(self, start: Point, end: Point) -> None:
        self.hold(start)
        self.move(Vector2(start).lerp(end, 0.5))
        self.move(end)
        self.release(end)

    def key(self, *chords: str) -> None:
        for chord in chords:
            self.read_the_sheet()
            self.send(*key_events(chord))

    def write(self, text: str) -> None:
        for char in text:
            down, up = key_events("Space" if char == " " else char if char.isascii() else "A")
            down.unicode = char
            self.send(down, Event(pygame.TEXTINPUT, text=char), up)

    def control(self, control_id: str) -> Control:
        page = self.app.scene.page()
        if not (control := page.find(control_id)):
            raise LookupError(f"no {control_id} among {[each.id for each in page.controls]}")
        return control

    def press(self, *control_ids: str) -> None:
        for control_id in control_ids:
            self.read_the_sheet()
            control = self.control(control_id)
            if control.scroll:
                control.scroll.reveal(control.rect)
            self.click(self.control(control_id).rect.center)

    def clipboard(self) -> str:
        pasted = []
        self.cabinet.host.paste(pasted.append)
        return pasted[0]

    def words(self) -> str:
        """All the text that can be read, a label a line."""
        page = self.app.scene.page()
        self.app.overlay(page)
        labelled = (each for each in page.widgets if isinstance(each, Label | Button))
        return "\n".join(" ".join(each.setting.lines) for each in labelled if each.setting)

    def screenshot(self, path: Path | str) -> None:
        pygame.image.save(self.display.surface, path)
