"""The operating system's window."""

import os

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.engine.display import Display
from game.engine.drawing import art

_SLOWEST = 24
_FASTEST = 240  # Hz
_WINDOW_SHARE = 0.75  # A window whose size nobody chose takes this share of the desktop.


class NoDisplay(Exception):
    pass


class Window(Display):
    def __init__(self, title: str, *, fullscreen: bool, size: tuple[int, int] | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
            # With no screen to find, SDL falls back on drawing into memory for nobody.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay
            desktop = Vector2(pygame.display.get_desktop_sizes()[0]) * _WINDOW_SHARE
            self._size = size or (int(desktop.x), int(desktop.y))
            self.window = pygame.Window(
                title,
                self._size,
                fullscreen_desktop=fullscreen,
                resizable=True,
                allow_high_dpi=True,
            )
            self.window.get_surface()
        except pygame.error as error:
            raise NoDisplay from error
        self.fullscreen = fullscreen
        self._maximised = False
        self.window.set_icon(art.rasterise("emblem", (64, 64), {}))
        pygame.font.init()
        pygame.key.set_repeat(230, 65)
        pygame.key.start_text_input()  # Otherwise a key press would not say what sign it types.
        self.keep_awake(False)
        self.refresh_rate = self._refresh_rate()

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def points(self) -> tuple[int, int]:
        return self.window.size

    def present(self, changed: list[Rect]) -> None:
        self.window.flip()

    @staticmethod
    def _refresh_rate() -> int:
        """In Hz, or 0 if it is not known. pygame does not say which display a `Window` is on."""
        fastest = max(pygame.display.get_desktop_refresh_rates(), default=0)
        return min(fastest, _FASTEST) if fastest >= _SLOWEST else 0

    def notice(self, event: Event) -> None:
        self.refresh_rate = self._refresh_rate()
        if not self.fullscreen and event.type != pygame.WINDOWEXPOSED:
            self._maximised = event.type == pygame.WINDOWMAXIMIZED

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self._size = self.window.size
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.window.set_windowed()
            if self._maximised:
                self.window.maximize()
            else:
                self.window.size = self._size
                self.window.position = pygame.WINDOWPOS_CENTERED
        self.fullscreen = fullscreen

    def keep_awake(self, awake: bool) -> None:
        pygame.display.set_allow_screensaver(not awake)
