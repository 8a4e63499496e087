"""A scene is one screen. It builds a page, and this base class routes input to what is on it."""

import math

from pygame import Vector2

from game.clock import Timer
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import DETAIL, NIGHT
from game.engine.page import Page
from game.engine.widgets import Control, Look
from game.work import HasTime

# These are in seconds.
_TIP_DELAY = 0.5
DEAF_AT_FIRST = 0.6  # A dialog that appears by itself ignores input this long.
DEAF_AFTER_INPUT = 0.3  # It also waits for the player's hands to be still this long.


class Layer:
    """A layer is a scene or a dialog."""

    focus: str | None = None  # This is the id of the control that gets the keys.

    def build(self, page: Page) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        """Let one tick pass."""

    def work(self, has_time: HasTime) -> None:
        """Called once a frame, for solvers and for anything else that is done in slices."""

    def work_ahead(self, has_time: HasTime) -> None:
        """Called after a frame is shown, with the time that is left until the next."""

    @property
    def busy(self) -> bool:
        """Whether the next frame will differ from this one even without input."""
        return False


class Dialog(Layer):
    scene: "Scene"
    takes_text = False  # If so, keys that type a sign are text to it, and not chords.

    def write(self, text: str) -> None: ...

    def close(self) -> None:
        self.scene.close(self)

    def press_outside(self, point: Vector2) -> None:
        """Answer a click that hit none of the controls."""


class Scene(Layer):
    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self._dialogs: list[Dialog] = []  # Only the last one shows.
        self._held: Control | None = None
        self._hovered: str | None = None
        self._tip_delay = Timer(math.inf)
        self.deaf = Timer()  # While it runs, presses and keys are ignored.

    def lose_focus(self) -> None:
        """No button-up will come for a drag that is under way, so it ends here."""
        self.put_back()

    def put_back(self) -> None:
        """Give up a drag, and whatever else is in the hand."""
        self.let_go()

    def let_go(self) -> None:
        held = self._held
        self._held = None
        if held:
            held.cancel()

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs[-1] if self._dialogs else None

    def open(self, dialog: Dialog) -> None:
        dialog.scene = self
        self._stack([*self._dialogs, dialog])

    def interrupt_with(self, dialog: Dialog) -> None:
        """Open a dialog that the player did not ask for. What they are pressing is not for it."""
        self.open(dialog)
        self.deaf.start(DEAF_AT_FIRST)

    def ignores_input(self) -> bool:
        """Call this for each press or key."""
        if self.deaf:
            self.deaf.start(max(DEAF_AFTER_INPUT, self.deaf.seconds - self.deaf.elapsed))
        return bool(self.deaf)

    def close(self, dialog: Dialog) -> None:
        self._stack([each for each in self._dialogs if each is not dialog])

    def _stack(self, dialogs: list[Dialog]) -> None:
        self.let_go()
        self._dialogs = dialogs
        self._hovered = None
        self._tip_delay.start()
        self.deaf.stop()
        self.cabinet.page_changed()

    @property
    def _top(self) -> Layer:
        return self.dialog or self

    def page(self) -> Page:
        page = Page(self.cabinet.canvas, lambda: self.cabinet.audio.play("button"))
        self.build(page)
        if self.dialog:
            page.cover()
            self.dialog.build(page)
        return page

    def _page_in_sight(self) -> Page:
        """Return the page that the player sees. It is built anew only after a change."""
        self.cabinet.page = self.cabinet.page or self.page()
        return self.cabinet.page

    def advance(self) -> None:
        self.deaf.tick()
        self.tick()
        if self.dialog:
            self.dialog.tick()
        self.cabinet.dirty |= self._tip_delay.tick()

    def move(self, point: Vector2) -> None:
        if self._held:
            self._held.drag(point)
            self.cabinet.page_changed()
        else:
            self._hover(point, self._page_in_sight())

    def _hover(self, point: Vector2, page: Page) -> None:
        under = page.under(point)
        for control in page.controls:
            control.hover(point if control is under else None)
        if (hovered := under.id if under else None) != self._hovered:
            self._hovered = hovered
            self._tip_delay = Timer(_TIP_DELAY)

    def press(self, point: Vector2) -> None:
        if self.ignores_input():
            return
        self.let_go()
        page = self.page()
        self._hover(point, page)
        self._tip_delay.start()
        control = page.under(point)
        if control and control.enabled:
            self._held = control
            control.press(point)
        elif self.dialog and not control:
            self.dialog.press_outside(point)

    def release(self, point: Vector2) -> None:
        held = self._held
        self._held = None
        # The page may have changed since the press; only a control that is still there may act.
        current = self.page().find(held.id) if held else None
        if current and current.enabled:
            current.release(point)
        elif held:
            held.cancel()

    def wheel(self, notches: float, point: Vector2) -> None:
        if control := self.page().under(point):
            control.wheel(notches)

    def on_chord(self, chord: str) -> bool:
        """Returns whether the chord means anything here."""
        if self.ignores_input():
            return True
        # Arrows come many a second, and need only the controls that are in sight.
        page = self._page_in_sight() if chord in keyboard.ARROWS else self.page()
        top = self._top
        hands = self.cabinet.hands
        focused = page.find(top.focus)
        action = page.chords.get(chord)
        # Where a key has a use of its own, it goes to the focus only if the player can see that.
        hidden_focus = action and chord in keyboard.PRESS and not hands.on_keyboard
        if focused and focused.enabled and not hidden_focus and focused.on_chord(chord):
            hands.on_keyboard = True
        elif action:
            if action.enabled:
                self.let_go()
                action.do()
        elif chord in (*keyboard.ARROWS, *keyboard.PRESS, "Tab", "Shift+Tab"):
            hands.on_keyboard = True
            if target := _next_focus(page.controls, focused, chord):
                top.focus = target.id
                self._tip_delay = Timer(_TIP_DELAY)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, page: Page) -> None:
        focus = self._top.focus if self.cabinet.hands.on_keyboard else None
        held = self._held.id if self._held else None
        tipped = None
        plain = Look()
        for index, widget in enumerate(page.widgets):
            if index >= page.live_from and isinstance(widget, Control):
                look = Look(widget.id == self._hovered, widget.id == held, widget.id == focus)
                widget.draw(canvas, look)
                if widget.id == (focus or self._hovered):
                    tipped = widget
            else:
                widget.draw(canvas, plain)
        if tipped and tipped.tip and not self._tip_delay:
            _draw_tip(canvas, tipped)


def _next_focus(controls: list[Control], focused: Control | None, chord: str) -> Control | None:
    usable = [each for each in controls if each.enabled or each is focused]
    if not focused or chord in keyboard.PRESS:
        return next((each for each in usable if each.enabled), None)
    if chord not in keyboard.ARROWS:
        place = next(index for index, each in enumerate(usable) if each is focused)
        return usable[(place + (1 if chord == "Tab" else -1)) % len(usable)]
    heading = Vector2(keyboard.ARROWS[chord])

    def offset(control: Control) -> Vector2:
        return Vector2(control.rect.center) - focused.rect.center

    ahead = (each for each in usable if offset(each).dot(heading) > 20)
    return min(
        ahead,
        key=lambda each: offset(each).dot(heading) + 2.5 * abs(offset(each).cross(heading)),
        default=None,
    )


def _draw_tip(canvas: Canvas, control: Control) -> None:
    size = canvas.measure(control.tip, DETAIL)
    above = control.rect.bottom + 70 > canvas.rect.h
    y = control.rect.y - 34 if above else control.rect.bottom + 34
    tip = around((control.rect.centerx, y), size.x + 28, 46).clamp(canvas.rect.inflate(-12, -12))
    canvas.box(tip, canvas.theme.text, 10)
    canvas.write(canvas.fit(control.tip, DETAIL, tip.size), tip, NIGHT, 0.5)
