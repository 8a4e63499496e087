"""A scene is one screen. It builds a page, and this base class routes input to what is on it."""

import math
from functools import cached_property

from pygame import Vector2

from game.clock import Timer
from game.engine import keyboard
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import DETAIL, NIGHT
from game.engine.page import Page
from game.engine.scroll import WHEEL_NOTCH, Scroll
from game.engine.widgets import Control
from game.work import HasTime

# In seconds.
_TIP_DELAY = 0.5
LONG_PRESS = 0.45
DEAF_AT_FIRST = 0.6  # A dialog that appears by itself ignores input this long.
DEAF_AFTER_INPUT = 0.3  # It also waits for the player's hands to be still this long.

_CAUGHT_ABOVE = 200  # A list that coasts at more units a second is too fast to aim at.
SLOP = 14  # A press that moves fewer units than this is a click with an unsteady hand.


class Layer:
    """A layer is a scene or a dialog."""

    focus: str | None = None  # The id of the control that gets the keys.

    @cached_property
    def scrolls(self) -> dict[str, Scroll]:
        """The scrolling parts, by name."""
        return {}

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
    is_a_menu = False  # If so, the dialog that has opened it stays in sight.
    takes_text = False  # If so, keys that type a sign are text to it, and not chords.

    def write(self, text: str) -> None: ...

    def close(self) -> None:
        self.scene.close(self)

    def press_outside(self, point: Vector2) -> None:
        """Answer a click that hit none of the controls."""


class Scene(Layer):
    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.dialogs: list[Dialog] = []  # Only the last one takes input.
        self._held: Control | None = None
        self._pressed_at: Vector2 | None = None  # It is kept until the pointer has really moved.
        self._scroll: Scroll | None = None  # A drag may scroll this.
        self._scrolled_to: float | None = None  # The drag is scrolling, and has got to this height.
        self._resting = Timer()  # It runs while a finger's press may yet become a long one.
        self._is_looking = False  # A long press shows what hovering would, and does nothing.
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
        self._end_press()
        if held:
            held.cancel()

    def _end_press(self) -> None:
        self._pressed_at = None
        self._scroll = None
        self._scrolled_to = None
        self._is_looking = False
        self._resting.stop()

    @property
    def is_answering(self) -> bool:
        """Whether input that has already come still has something to show."""
        is_coasting = any(
            scroll.velocity or scroll.offset > scroll.most
            for scroll in self.top_layer.scrolls.values()
        )
        return bool(self.deaf or self._resting) or is_coasting

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    def open(self, dialog: Dialog) -> None:
        dialog.scene = self
        self._stack([*self.dialogs, dialog])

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
        self._stack([each for each in self.dialogs if each is not dialog])

    def _stack(self, dialogs: list[Dialog]) -> None:
        self.let_go()
        self.dialogs = dialogs
        self._hovered = None
        self._tip_delay.start()
        self.deaf.stop()
        self.cabinet.page_changed()

    @property
    def top_layer(self) -> Layer:
        return self.dialog or self

    def page(self) -> Page:
        page = Page(self.cabinet.canvas, lambda: self.cabinet.audio.play("button"))
        page.scroll_states = self.scrolls
        self.build(page)
        is_a_menu = self.dialog is not None and self.dialog.is_a_menu
        for dialog in self.dialogs[-2 if is_a_menu else -1 :]:
            page.cover()
            page.scroll_states = dialog.scrolls
            dialog.build(page)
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
        for scroll in self.top_layer.scrolls.values():
            scroll.tick()
        if self._resting.tick() and self._held:
            self._is_looking = self._held.long_press()
            self._tip_delay.stop()

    def move(self, point: Vector2) -> None:
        if self._pressed_at is not None and point.distance_to(self._pressed_at) > SLOP:
            self._begin_drag(point - self._pressed_at, self._pressed_at)
        if self._scroll and self._scrolled_to is not None:
            self._scroll.move_by(self._scrolled_to - point.y)
            self._scrolled_to = point.y
            self.cabinet.page_changed()
        elif self._held:
            if not self._scroll:  # With one, it is not yet known whom the drag is for.
                self._held.drag(point)
            self.cabinet.page_changed()
        else:
            self._hover(point, self._page_in_sight())

    def _begin_drag(self, way: Vector2, start: Vector2) -> None:
        """In a scrolling part, a drag up or down scrolls, whatever it began on."""
        scroll = self._scroll
        if scroll and (abs(way.y) > abs(way.x) or not self._held):
            self.let_go()
            self._hovered = None
            self._scroll = scroll
            self._scrolled_to = start.y
        else:
            self._end_press()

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
        self._pressed_at = point
        self._scroll = next((each for each in page.scrolls if each.rect.collidepoint(point)), None)
        if self._scroll and abs(self._scroll.velocity) > _CAUGHT_ABOVE:
            self._scroll.velocity = 0.0
            return  # This press stops the list, and chooses nothing in it.
        if self.cabinet.hands.by_touch:
            self._resting.start(LONG_PRESS)
        control = page.under(point)
        if control and control.enabled:
            self._held = control
            self._scroll = None if control.is_draggable else self._scroll
            control.press(point)
        elif self.dialog and not control:
            self.dialog.press_outside(point)

    def release(self, point: Vector2) -> None:
        if self._scroll and self._scrolled_to is not None and not self.cabinet.reduced_motion:
            self._scroll.velocity = -self.cabinet.hands.velocity.y
        if self._is_looking:
            self.let_go()
        held = self._held
        self._held = None
        self._end_press()
        # The page may have changed since the press; only a control that is still there may act.
        current = self.page().find(held.id) if held else None
        if current and current.enabled:
            current.release(point)
        elif held:
            held.cancel()
        if self.cabinet.hands.by_touch:  # A finger that is lifted points at nothing.
            self._hover(Vector2(-1, -1), self.page())

    def wheel(self, notches: float, point: Vector2) -> None:
        page = self.page()
        if scroll := next((each for each in page.scrolls if each.rect.collidepoint(point)), None):
            scroll.move_by(-notches * WHEEL_NOTCH)
        elif control := page.under(point):
            control.wheel(notches)

    def pinch(self, centre: Vector2, moved: Vector2, growth: float) -> None:
        """Two fingers have moved, or the mouse with its right button. Most places ignore it."""
        control = self._page_in_sight().under(centre)
        if control and control.can_pinch:
            self.let_go()
            control.pinch(centre, moved, growth)

    def on_chord(self, chord: str) -> bool:
        """Returns whether the chord means anything here."""
        if self.ignores_input():
            return True
        # Arrows come many a second, and need only the controls that are in sight.
        page = self._page_in_sight() if chord in keyboard.ARROWS else self.page()
        top = self.top_layer
        hands = self.cabinet.hands
        focused = page.find(top.focus)
        if chord == keyboard.BACK and chord not in page.chords:
            chord = "Esc"
        action = page.chords.get(chord)
        # Where a key has a use of its own, it goes to the focus only if the player can see that.
        hidden_focus = action and chord in keyboard.PRESS and not hands.on_keyboard
        if focused and focused.enabled and not hidden_focus and focused.on_chord(chord):
            hands.on_keyboard = True
        elif action:
            if action.enabled:
                self.let_go()
                action.do()
        elif (scroll := _scroll_for(chord, page)) is not None:
            direction = 1 if chord in ("Down", "PgDn") else -1
            scroll.move_by(direction * (WHEEL_NOTCH if chord in keyboard.ARROWS else scroll.rect.h))
        elif chord in (*keyboard.ARROWS, *keyboard.PRESS, "Tab", "Shift+Tab"):
            hands.on_keyboard = True
            if target := _next_focus(page.controls, focused, chord):
                top.focus = target.id
                self._tip_delay = Timer(_TIP_DELAY)
                if target.scroll:
                    target.scroll.reveal(target.rect)
        else:
            return False
        return True

    def give_focus(self, control_id: str) -> Control | None:
        """A screen reader moves to a control directly."""
        if control := self.page().find(control_id):
            self.top_layer.focus = control.id
            if control.scroll:
                control.scroll.reveal(control.rect)
            self.cabinet.hands.on_keyboard = True
            self.cabinet.page_changed()
        return control

    def draw(self, canvas: Canvas, page: Page) -> None:
        focus = self.top_layer.focus if self.cabinet.hands.on_keyboard else None
        held = self._held.id if self._held else None
        page.draw(canvas, self._hovered, held, focus)
        if not self._tip_delay and (tipped := page.find(focus or self._hovered)):
            _draw_tip(canvas, tipped, by_touch=self.cabinet.hands.by_touch and not focus)


def _scroll_for(chord: str, page: Page) -> Scroll | None:
    """Page Up and Page Down scroll. So do the arrows, where there is only text to read."""
    for scroll in page.scrolls:
        has_controls = any(control.scroll is scroll for control in page.controls)
        if chord in ("PgUp", "PgDn") or (chord in ("Up", "Down") and not has_controls):
            return scroll
    return None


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


def _draw_tip(canvas: Canvas, control: Control, *, by_touch: bool) -> None:
    if not (words := control.tip(with_key=not by_touch)):
        return
    size = canvas.measure(words, DETAIL, canvas.rect.w - 60)
    tip = around(control.rect.center, size.x + 28, size.y + 22)
    fits_above = control.rect.top > tip.h + 40
    if control.rect.bottom + tip.h + 24 > canvas.rect.h or (by_touch and fits_above):
        tip.bottom = control.rect.top - (34 if by_touch else 11)
    else:
        tip.top = control.rect.bottom + 11
    tip.clamp_ip(canvas.rect.inflate(-12, -12))
    canvas.box(tip, canvas.theme.text, 10)
    canvas.write(canvas.fit(words, DETAIL, size, wrap=True), tip, NIGHT, 0.5)
