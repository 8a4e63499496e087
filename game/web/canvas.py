"""The page's canvas. It has all of the display's pixels, unless the device cannot keep up."""

import math
import statistics
from typing import Any

import page_pixels
import pygame
from pygame import Rect, Surface

from game.engine.display import Display
from game.engine.drawing.cache import SurfaceCache

_MOST_PIXELS = 2560 * 1600  # More would take too much memory.
_SHARP_ENOUGH = 2.01  # Pixels to a point. With fewer, a phone looks blurred.
_LOWER_DENSITIES = 2.0, 1.5, 1.0
_DENSITY_AT_THE_START = 1.5
_FRAMES_JUDGED = 20
_FRAMES_BEFORE_BLURRING = 120
# In seconds.
_LATE = 1 / 55  # Frames further apart than this are too slow.
_TOO_SLOW_TO_PLAY = 1 / 50
_PAINTING_ALLOWED = 0.004  # If painting takes less, fewer pixels would not help.


class PageCanvas(Display):
    def __init__(self, frames: Any, services: Any) -> None:
        pygame.display.init()
        pygame.display.set_mode((1, 1))  # Gives sprites a pixel format to be converted to.
        pygame.font.init()
        SurfaceCache.blends_slowly = True
        self._frames = frames
        self._services = services
        self.can_go_fullscreen = services.canGoFullscreen
        self._screen = ""
        self._least_density = 1.0
        # Each kind of screen has its own. The very first is drawn while the player waits.
        self._most_density: dict[str, float] = {"": _DENSITY_AT_THE_START}
        self._timings: list[tuple[float, float]] = []
        self._surface = Surface((0, 0))
        self.fit()

    @property
    def surface(self) -> Surface:
        return self._surface

    @property
    def points(self) -> tuple[int, int]:
        return self._points

    def fit(self) -> None:
        """Take on the size that the page has now."""
        width, height = self._points = self._frames.width, self._frames.height
        affordable = max(1.0, math.sqrt(_MOST_PIXELS / (width * height)))
        density = min(
            self._frames.density, self._most_density.get(self._screen, math.inf), affordable
        )
        size = max(1, round(width * density)), max(1, round(height * density))
        if size != self._surface.size:
            self._surface = Surface(size)
            self._is_resized = True

    def present(self, changed: list[Rect]) -> None:
        surface = self._surface
        if self._is_resized:  # This blanks the canvas, so it waits for a picture to put there.
            self._is_resized = False
            self._frames.setPixels(*surface.size)
            changed = [surface.get_rect()]
        pixels = surface.get_buffer()
        for area in changed:
            page_pixels.show(pixels, surface.width, *area)

    def turn_to(self, screen: str, *, is_real_time: bool) -> None:
        """A game against the clock gives up more sharpness for speed than other screens do."""
        if screen != self._screen:
            self._screen = screen
            self._least_density = 1.0 if is_real_time else 2.0
            self._timings = []
            self.fit()

    def judge(self, since_last_frame: float, painting: float) -> None:
        """Note one of a run of frames. If they are late because of their pixels, draw fewer."""
        self._timings.append((since_last_frame, painting))
        is_sharp = self.density > _SHARP_ENOUGH
        if len(self._timings) < (_FRAMES_JUDGED if is_sharp else _FRAMES_BEFORE_BLURRING):
            return
        gaps, paintings = zip(*self._timings, strict=True)
        self._timings = []
        if is_sharp:
            is_late = sum(gap > _LATE for gap in gaps) >= len(gaps) / 4
        else:  # The first frames are slow anyway, while the browser compiles what they run.
            is_late = statistics.mean(gaps[len(gaps) // 2 :]) > _TOO_SLOW_TO_PLAY
        if is_late and statistics.median(paintings) > _PAINTING_ALLOWED:
            lower = next((each for each in _LOWER_DENSITIES if each < self.density - 0.01), 0)
            self._most_density[self._screen] = max(lower, self._least_density)
            self.fit()

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._services.setFullscreen(fullscreen)

    def keep_awake(self, awake: bool) -> None:
        self._services.keepAwake(awake)
