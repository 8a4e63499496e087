"""The one loop. Only this touches the clock and the event queue."""

import time
from collections.abc import Iterable
from functools import cached_property

import pygame
from pygame import Event, Surface, Vector2

from game.clock import TICK, Ticker, Timer
from game.engine import keyboard
from game.engine.cabinet import SMALLEST, Cabinet
from game.engine.drawing import strokes, text
from game.engine.drawing.canvas import Canvas
from game.engine.motion import ease
from game.engine.page import Page, forget_labels
from game.engine.scene import Scene
from game.memory import Collector
from game.work import HasTime, Job, Work

USUAL_RATE = 60  # This many frames a second are drawn where the display does not say.
WORK_SHARE = 0.48  # Solvers and other sliced work get this share of a frame.
FRAME = 1 / USUAL_RATE  # seconds
# With nothing moving and nobody there, so many seconds pass between looks at the event queue.
IDLE_POLL = 0.05
FADE = 0.22
_DESERTED = 60  # After so many seconds without input, nobody is there.

_FINGERS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
_PANNING = pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE
_INPUT = {
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEMOTION,
    pygame.MOUSEWHEEL,
    *_FINGERS,
}
_QUIET = {pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING}


class Loop:
    scene: Scene

    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self._visible = True
        self._ticker = Ticker()
        # Where the last click was, and the id of the control that was there.
        self._clicked: tuple[Vector2, str | None] = Vector2(-1, -1), None
        self._has_frame = False  # Whether the canvas holds one.
        self._collector = Collector()
        self._has_left = False  # A scene has just been left, and its strokes may linger.
        self._rehearsal = Job(self._rehearse())
        self._fade = Timer()
        self._faded = 0.0
        self._was_backstage = False
        self.painting_seconds = 0.0  # The last frame's pixels took this long.

    @cached_property
    def _backstage(self) -> Surface:
        """In a fade, frames are painted here, and the window is blended towards them."""
        return Surface(self.cabinet.canvas.size)

    def show(self, scene: Scene) -> None:
        if hasattr(self, "scene"):
            self.scene.let_go()
            self._cross_fade()
            self._has_left = True
            self.cabinet.canvas.forget_old_art()
            _forget_text()
        self.scene = scene
        self.cabinet.page_changed()

    def _cross_fade(self) -> None:
        self._rehearsal = Job(self._rehearse())
        self.cabinet.wants_fade = False
        if self._has_frame and not self.cabinet.reduced_motion:
            self._fade = Timer(FADE)
            self._faded = 0.0
            self.cabinet.canvas.forget_surface()

    def _rehearse(self) -> Work[None]:
        """A new screen's art and text are rasterised a widget at a time, before it is shown."""
        for widget in self.scene.page().widgets:
            yield from (0.0 for _slice in widget.rehearse(self.cabinet.canvas))
        yield 1.0

    def spin(self, seconds: float | None = None) -> None:
        began = last = due = time.perf_counter()
        is_warm = False
        while self.cabinet.on:
            now = time.perf_counter()
            period = (
                1 / (self.cabinet.display.refresh_rate or USUAL_RATE) if self._is_lively else FRAME
            )
            drew = self.frame(pygame.event.get(), now - last, work_budget(period * WORK_SHARE))
            last = now
            if seconds is not None and now - began >= seconds:
                break
            if not is_warm:
                self.warm_up()
                is_warm = True
            self.use_spare_time(work_budget(now + period - time.perf_counter()))
            # Frames keep to a grid, since each sleep ends a little late.
            due = max(due, now - period) + (
                period if drew or self.cabinet.hands.idle < 2 else IDLE_POLL
            )
            time.sleep(max(0, due - time.perf_counter()))

    def warm_up(self) -> None:
        """Do what is slow and can wait until the first frame shows."""
        self.cabinet.audio.start()
        # Claims the memory now, and not in the middle of a fade.
        self._backstage.fill("black")
        self._collector.keep_all()

    @property
    def _is_lively(self) -> bool:
        """A screen at rest need not be polled at 144 Hz."""
        return self.busy or self.cabinet.hands.idle < 0.5

    def frame(self, events: Iterable[Event], elapsed: float, has_time: HasTime) -> bool:
        """Take input, let time pass and draw. Returns whether there was anything new to draw."""
        self._fit_canvas()
        idle = self.cabinet.hands.idle
        if self._has_frame and self._collector.collect_if_due(
            is_still=idle > 1 and not self.busy, is_deserted=idle > _DESERTED
        ):
            has_time = _no_time
        self.cabinet.hands.begin_frame(elapsed)
        for event in events:
            self.cabinet.dirty = True
            if event.type in _INPUT:
                self.cabinet.hands.idle = 0.0
            elif event.type not in _QUIET:  # The window may have a new surface of the same size.
                self.cabinet.canvas.forget_surface()
            self.handle(event)
            if event.type not in (pygame.MOUSEMOTION, pygame.FINGERMOTION):
                self.cabinet.page = None
        self.cabinet.page = None
        was_busy = self.busy
        for _tick in self._ticker.ticks(elapsed):
            self.tick()
        share = has_time if self._rehearsal.done else _no_time
        if self.scene.dialog:
            self.scene.dialog.work(share)
        self.scene.work(share)
        if self.cabinet.wants_fade:
            self._cross_fade()
        if self._is_rehearsing:
            self.cabinet.dirty = True
            return True
        if not self._visible or not (self.cabinet.dirty or was_busy or self.busy):
            return False
        self._draw()
        return True

    def use_spare_time(self, has_time: HasTime) -> None:
        """Between two frames, for work whose result the next one does not wait for."""
        self.cabinet.dirty |= self.busy
        if self._is_rehearsing:
            self._rehearsal.advance(has_time)
        if self.scene.dialog:
            self.scene.dialog.work_ahead(has_time)
        self._collector.work(has_time)
        self.scene.work_ahead(has_time)

    @property
    def _is_rehearsing(self) -> bool:
        return self._has_frame and not self._rehearsal.done

    @property
    def is_changing_screen(self) -> bool:
        return bool(self._fade) or not self._rehearsal.done

    @property
    def busy(self) -> bool:
        dialog = self.scene.dialog
        return (
            self.scene.busy
            or bool(dialog and dialog.busy)
            or bool(self._fade)
            or self.scene.is_answering
        )

    def tick(self) -> None:
        self.cabinet.hands.idle += TICK
        self.cabinet.audio.time += TICK
        if self._rehearsal.done:
            self._fade.tick()
        self._collector.tick()
        self.scene.advance()

    def overlay(self, page: Page) -> None:
        """Add what goes on top of every scene."""

    def on_chord(self, chord: str) -> bool:
        return self.scene.on_chord(chord)

    def handle(self, event: Event) -> None:
        cabinet = self.cabinet
        hands = self.cabinet.hands
        before = hands.pointer
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            share = cabinet.display.share_of_window(event.pos)
            hands.pointer = share.elementwise() * Vector2(cabinet.canvas.rect.size)
            hands.by_touch = getattr(event, "touch", False)  # The first finger acts as a mouse.
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            is_press = event.type == pygame.MOUSEBUTTONDOWN and not hands.by_touch
            hands.is_panning = is_press and event.button in _PANNING
        match event.type:
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                self._follow_finger(event)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                cabinet.switch_off()
            case pygame.MOUSEMOTION if hands.is_panning:
                self.scene.pinch(hands.pointer, hands.pointer - before, growth=1)
            case pygame.MOUSEMOTION:
                self.scene.move(hands.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                hands.on_keyboard = False
                cabinet.focused = True
                if hands.by_touch:
                    hands.land()
                if not (hands.press_is_an_echo() or self._lands_on_something_new(event.clicks)):
                    self.scene.press(hands.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.scene.put_back()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.scene.release(hands.pointer)
            case pygame.MOUSEWHEEL:
                self.scene.wheel(getattr(event, "precise_y", event.y), hands.pointer)
            case pygame.KEYDOWN:
                self._strike(event)
            case pygame.TEXTINPUT if self.scene.dialog:
                self.scene.dialog.write(event.text)
            case pygame.KEYUP:
                hands.held.pop(event.scancode, None)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                cabinet.focused = False
                self._visible &= event.type != pygame.WINDOWMINIMIZED
                hands.held.clear()
                hands.fingers.clear()
                hands.is_panning = False
                self.scene.lose_focus()
            case pygame.WINDOWFOCUSGAINED:
                cabinet.focused = self._visible = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                self._visible = True
                cabinet.display.notice(event)

    def _follow_finger(self, event: Event) -> None:
        fingers = self.cabinet.hands.fingers
        before = list(fingers.values())
        if event.type == pygame.FINGERUP:
            fingers.pop(event.finger_id, None)
            return
        size = self.cabinet.canvas.rect.size
        fingers[event.finger_id] = Vector2(event.x * size[0], event.y * size[1])
        if len(fingers) == 2:
            one, other = fingers.values()
            was_one, was_other = before if len(before) == 2 else (one, other)
            centre = one.lerp(other, 0.5)
            growth = max(1.0, one.distance_to(other)) / max(1.0, was_one.distance_to(was_other))
            self.scene.pinch(centre, centre - was_one.lerp(was_other, 0.5), growth)

    def _strike(self, event: Event) -> None:
        hands = self.cabinet.hands
        dialog = self.scene.dialog
        if dialog and dialog.takes_text and event.unicode and event.unicode.isprintable():
            return
        if event.scancode not in hands.held:
            hands.may_repeat = True
            chords = keyboard.chords_of(event)
            hands.held[event.scancode] = next(filter(self.on_chord, chords), "".join(chords[:1]))
        elif hands.may_repeat and hands.held[event.scancode] in keyboard.REPEATING:
            self.on_chord(hands.held[event.scancode])

    def _lands_on_something_new(self, clicks: int) -> bool:
        """The rest of a double click is not meant for whatever its first half opened."""
        page = self.scene.page()

        def name_under(point: Vector2) -> str | None:
            control = page.under(point)
            return control.id if control else None

        point, name = self._clicked
        if clicks in (2, 3) and name_under(point) != name:
            return True
        pointer = self.cabinet.hands.pointer
        self._clicked = pointer, name_under(pointer)
        return False

    def _fit_canvas(self) -> None:
        cabinet = self.cabinet
        window = cabinet.display.surface
        size = max(window.width, SMALLEST[0]), max(window.height, SMALLEST[1])
        old = cabinet.canvas
        density = cabinet.display.density
        if (size, density, cabinet.theme) != (old.size, old.density, old.theme):
            _forget_text()
            if self._has_frame:
                self._collector.expect_garbage()
            vars(self).pop("_backstage", None)
            self._fade = Timer()
            self._rehearsal = Job(self._rehearse())
            surface = window if window.size == size else Surface(size)
            cabinet.canvas = Canvas(surface, cabinet.theme, density)
            if Vector2(cabinet.canvas.rect.size).distance_to(old.rect.size) > 2:
                self.scene.let_go()  # Whatever was held is no longer under the pointer.
            cabinet.page = None
            self._has_frame = False
            cabinet.dirty = True
        cabinet.canvas.move_to(
            window if window.size == size and not self._fade else self._backstage
        )

    def _draw(self) -> None:
        cabinet = self.cabinet
        self._fit_canvas()
        canvas = cabinet.canvas
        canvas.blend = self._ticker.blend
        cabinet.page = self.scene.page()
        self.overlay(cabinet.page)
        self.scene.draw(canvas, cabinet.page)
        began = time.perf_counter()
        changed = canvas.finish()
        window = cabinet.display.surface
        if canvas.surface is not window or self._was_backstage:
            changed = [window.get_rect()]
        self._was_backstage = canvas.surface is not window
        if canvas.surface.size != window.size:
            window.blit(pygame.transform.scale(canvas.surface, window.size))
        elif canvas.surface is not window:
            before = self._faded
            self._faded = ease(self._fade.elapsed / FADE)
            strokes.blend(
                window, canvas.surface, (0, 0), round(255 * (self._faded - before) / (1 - before))
            )
        cabinet.display.present(changed)
        self.painting_seconds = time.perf_counter() - began
        if self._has_left:
            self._collector.expect_garbage()
        self._has_frame = True
        self._has_left = False
        cabinet.dirty = False


def _forget_text() -> None:
    """Kept for long, these small objects would pin the memory of a search that they lie among."""
    text.forget_fonts()
    forget_labels()


def _no_time() -> bool:
    return False


def work_budget(seconds: float = FRAME * WORK_SHARE) -> HasTime:
    deadline = time.perf_counter() + seconds
    return lambda: time.perf_counter() < deadline
