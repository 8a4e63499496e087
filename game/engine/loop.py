"""The one loop, and the scene manager. Only this touches the clock and the event queue."""

import time
from collections.abc import Iterable

import pygame
from pygame import Event, Surface, Vector2

from game.engine import keyboard, text
from game.engine.audio import Audio
from game.engine.cache import hand_back_memory
from game.engine.canvas import Canvas
from game.engine.display import Display
from game.engine.motion import STEP, ease
from game.engine.page import Page
from game.engine.scene import Layer, Scene
from game.engine.theme import Theme
from game.engine.widgets import Look
from game.work import HasTime, Job, Work

FRAME = 1 / 60  # seconds, as are the next four
WORK_SHARE = 0.008  # of a frame, for solvers and other sliced work
LONGEST_FRAME = 0.25  # after a longer stall, time is dropped rather than caught up
IDLE_POLL = 0.05  # between looks at the event queue when nothing moves and nobody is there
FADE = 0.22
_SMALLEST = 320, 240  # a smaller window shows a shrunken picture

_INPUT = {
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEMOTION,
    pygame.MOUSEWHEEL,
}


class Loop:
    scene: Scene

    def __init__(self, display: Display, audio: Audio) -> None:
        self.display, self.audio = display, audio
        self.theme = Theme()
        self.canvas = Canvas(Surface(_SMALLEST), self.theme)
        self.running = True
        self.dirty = True  # something changed that the next frame must show
        self.calm = False  # reduced motion
        self.focused = True
        self.keyboard_in_use = False
        self.idle = 0.0  # seconds since the last input
        self.pointer = Vector2(-1, -1)
        self._visible = True
        self._lag = 0.0
        self._keys_down: set[int] = set()
        self._clicked: tuple[Layer | None, str | None] = None, None  # last: where, and on what
        self._page: Page | None = None  # as last drawn
        self._has_frame = False  # whether the canvas holds one
        self._freed_much = False  # by a resize, or by leaving a scene
        self._rehearsal = Job(self._rehearse())
        self._fading = Surface(_SMALLEST)  # the last frame of the scene before
        self._fade_left = 0.0

    def go(self, scene: Scene) -> None:
        if hasattr(self, "scene"):
            self.scene.let_go()
            self.scene.leave()
            self.cross_fade()
            self._freed_much = True
        self.scene = scene
        self.page_changed()

    def cross_fade(self) -> None:
        """Let what is on screen now melt into the next frames."""
        self._rehearsal = Job(self._rehearse())
        if self._has_frame and not self.calm:
            self._fading.blit(self.canvas.surface)
            self._fade_left = FADE
            self.canvas.forget_surface()

    def _rehearse(self) -> Work[None]:
        """A new screen's art and text are rasterised a widget at a time, before it is shown."""
        for widget in self.scene.page().widgets:
            yield 0.0
            widget.draw(self.canvas, Look())
            self.canvas.discard()

    def page_changed(self) -> None:
        self._page, self.dirty = None, True

    def run(self, seconds: float | None = None) -> None:
        began = last = time.perf_counter()
        started_audio = False
        while self.running:
            now = time.perf_counter()
            drew = self.frame(pygame.event.get(), now - last, work_budget())
            last = now
            if seconds is not None and now - began >= seconds:
                break
            if not started_audio:  # opening a sound device is slow, so the first frame goes first
                self.audio.start()
                started_audio = True
            self.use_spare_time(work_budget(now + FRAME - time.perf_counter()))
            time.sleep(
                max(0, now + (FRAME if drew or self.idle < 2 else IDLE_POLL) - time.perf_counter())
            )

    def frame(self, events: Iterable[Event], elapsed: float, has_time: HasTime) -> bool:
        """Take input, let time pass and draw. Returns whether there was anything new to draw."""
        self._fit_canvas()
        for event in events:
            self.dirty = True
            if event.type in _INPUT:
                self.idle = 0.0
            elif event.type != pygame.KEYUP:  # the window may have a new surface of the same size
                self.canvas.forget_surface()
            self.handle(event)
        was_busy = self.busy
        self._lag += min(elapsed, LONGEST_FRAME)
        while self._lag >= STEP - 1e-9:
            self._lag -= STEP
            self.step()
        if self.scene.dialog:
            self.scene.dialog.work(has_time)
        self.scene.work(has_time if self._rehearsal.done else lambda: False)
        if self._has_frame and not self._rehearsal.advance(has_time):
            return True
        if not self._visible or not (self.dirty or was_busy or self.busy):
            return False
        self._draw()
        return True

    def use_spare_time(self, has_time: HasTime) -> None:
        """Between two frames, for work whose result the next one does not wait for."""
        self.dirty |= self.busy
        if self.scene.dialog:
            self.scene.dialog.work_ahead(has_time)
        self.scene.work_ahead(has_time)

    @property
    def busy(self) -> bool:
        dialog = self.scene.dialog
        return self.scene.busy or bool(dialog and dialog.busy) or self._fade_left > 0

    def step(self) -> None:
        self.idle += STEP
        self.audio.time += STEP
        if self._rehearsal.done:
            self._fade_left -= STEP
        self.scene.advance()

    def overlay(self, page: Page) -> None:
        """Add what goes on top of every scene."""

    def key(self, chord: str) -> None:
        self.scene.key(chord)

    def handle(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            share = self.display.share_of_window(event.pos)
            self.pointer = share.elementwise() * Vector2(self.canvas.rect.size)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.running = False
            case pygame.MOUSEMOTION:
                self._page = self._page or self.scene.page()
                self.scene.move(self.pointer, self._page)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.keyboard_in_use, self.focused = False, True
                if not self._lands_on_something_new(event.clicks):
                    self.scene.press(self.pointer)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.scene.release(self.pointer)
            case pygame.MOUSEWHEEL:
                self.scene.wheel(event.y, self.pointer)
            case pygame.KEYDOWN:
                chord = keyboard.chord_of(event)
                if chord and (event.key not in self._keys_down or chord in keyboard.REPEATING):
                    self.key(chord)
                self._keys_down.add(event.key)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.focused = False
                self._visible &= event.type != pygame.WINDOWMINIMIZED
                self._keys_down.clear()
                self.scene.lose_focus()
            case pygame.WINDOWFOCUSGAINED:
                self.focused = self._visible = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                self._visible = True

    def _lands_on_something_new(self, clicks: int) -> bool:
        """The rest of a double click is not meant for whatever its first half opened."""
        control = self.scene.page().under(self.pointer)
        layer, name = self.scene.dialog or self.scene, control.id if control else None
        if clicks in (2, 3) and layer is not self._clicked[0] and name != self._clicked[1]:
            return True
        self._clicked = layer, name
        return False

    def _fit_canvas(self) -> None:
        surface = self.display.surface
        size = max(surface.width, _SMALLEST[0]), max(surface.height, _SMALLEST[1])
        if size != surface.size:
            kept = self.canvas.surface
            surface = kept if kept is not surface and kept.size == size else Surface(size)
        if size != self.canvas.size or self.theme != self.canvas.theme:
            if size != self.canvas.size:
                self.scene.let_go()
            text.forget_fonts()
            self._freed_much |= self._has_frame
            self.canvas = Canvas(surface, self.theme)
            self._fading, self._fade_left = Surface(size), 0.0
            self._fading.fill("black")  # claims the memory now, and not in the middle of a frame
            self._page, self._has_frame, self.dirty = None, False, True
        self.canvas.surface = surface

    def _draw(self) -> None:
        self._fit_canvas()
        canvas = self.canvas
        canvas.blend = min(1.0, max(0.0, self._lag / STEP))
        self._page = self.scene.page()
        self.overlay(self._page)
        self.scene.draw(canvas, self._page)
        if self._fade_left > 0:
            canvas.place(self._fading, canvas.rect.center, ease(self._fade_left / FADE))
        canvas.finish()
        window = self.display.surface
        if canvas.surface is not window:
            window.blit(pygame.transform.scale(canvas.surface, window.size))
        self.display.window.flip()
        if self._freed_much and self._fade_left <= 0:
            hand_back_memory()
            self._freed_much = False
        self._has_frame, self.dirty = True, False


def work_budget(seconds: float = WORK_SHARE) -> HasTime:
    deadline = time.perf_counter() + seconds
    return lambda: time.perf_counter() < deadline
