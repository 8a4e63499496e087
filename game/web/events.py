"""The page's pointer and key events, made into those that SDL sends on a desktop."""

from string import ascii_uppercase
from typing import Any

import pygame
from pygame import Event

_NAMED_KEYS = {
    "ArrowLeft": pygame.K_LEFT,
    "ArrowRight": pygame.K_RIGHT,
    "ArrowUp": pygame.K_UP,
    "ArrowDown": pygame.K_DOWN,
    "Enter": pygame.K_RETURN,
    " ": pygame.K_SPACE,
    "Escape": pygame.K_ESCAPE,
    "Tab": pygame.K_TAB,
    "Backspace": pygame.K_BACKSPACE,
    "Home": pygame.K_HOME,
    "End": pygame.K_END,
    "PageUp": pygame.K_PAGEUP,
    "PageDown": pygame.K_PAGEDOWN,
    "F1": pygame.K_F1,
    "BrowserBack": pygame.K_AC_BACK,
}
# A browser names each key after what it types on a US keyboard. These are in scan code order.
_US_SIGNS = {f"Key{letter}": letter.lower() for letter in ascii_uppercase}
_US_SIGNS |= {f"Digit{digit}": digit for digit in "1234567890"}
_SCAN_CODES = {code: number for number, code in enumerate(_US_SIGNS, pygame.KSCAN_A)}
_US_SIGNS |= {"Comma": ",", "Period": "."}
_MOUSE_TYPES = {
    "down": pygame.MOUSEBUTTONDOWN,
    "move": pygame.MOUSEMOTION,
    "up": pygame.MOUSEBUTTONUP,
}
_FINGER_TYPES = {
    "down": pygame.FINGERDOWN,
    "move": pygame.FINGERMOTION,
    "up": pygame.FINGERUP,
    "cancel": pygame.FINGERUP,
}


def key_events(
    *, is_down: bool, key: str, code: str = "", control: bool = False, shift: bool = False
) -> list[Event]:
    typed = key if len(key) == 1 and not control else ""
    # A key that types no Latin sign, as on a Russian keyboard, goes by its place.
    is_latin = len(key) == 1 and key.isascii() and not code.startswith("Digit")
    sign = key.lower() if is_latin else _US_SIGNS.get(code, "\0")
    fields = {
        "key": _NAMED_KEYS.get(key, ord(sign)),
        # The loop tells held keys apart by this, so every key needs one of its own.
        "scancode": _SCAN_CODES.setdefault(code or key, 1000 + len(_SCAN_CODES)),
        "mod": (pygame.KMOD_LCTRL if control else 0) | (pygame.KMOD_LSHIFT if shift else 0),
        "unicode": typed,
    }
    if not is_down:
        return [Event(pygame.KEYUP, fields)]
    text = [Event(pygame.TEXTINPUT, text=typed)] if typed else []
    return [Event(pygame.KEYDOWN, fields), *text]


def keystroke(key: str) -> list[Event]:
    return key_events(is_down=True, key=key) + key_events(is_down=False, key=key)


class Pointers:
    """The first finger on the glass also acts as the mouse, until it is lifted."""

    def __init__(self) -> None:
        self._down: set[int] = set()
        self._first: int | None = None

    def events(self, sent: dict[str, Any], points: tuple[int, int]) -> list[Event]:
        kind = sent["type"]
        finger = sent["finger"]
        events = []
        is_mouse = finger is None or finger == self._first
        if finger is not None:
            if kind == "down" and not self._down:
                self._first = finger
                is_mouse = True
            if kind == "down" or finger in self._down:  # A pen also moves above the glass.
                share = {"x": sent["x"] / points[0], "y": sent["y"] / points[1]}
                events.append(Event(_FINGER_TYPES[kind], finger_id=finger, **share))
            if kind == "down":
                self._down.add(finger)
            elif kind != "move":
                self._down.discard(finger)
                self._first = None if finger == self._first else self._first
        if is_mouse:
            events.append(_mouse_event(sent))
        return events

    def forget(self) -> None:
        """The page has lost the focus, and may not be told when fingers are lifted."""
        self._down.clear()
        self._first = None


def _mouse_event(sent: dict[str, Any]) -> Event:
    fields = {
        "pos": (sent["x"] - 0.5, sent["y"] - 0.5),  # SDL names a whole point by its corner.
        "button": sent["button"] + 1,
        "clicks": sent["clicks"],
        "touch": sent["finger"] is not None,
    }
    if sent["type"] == "cancel":  # The system has taken the finger. A right click puts all back.
        return Event(pygame.MOUSEBUTTONDOWN, fields | {"button": pygame.BUTTON_RIGHT})
    return Event(_MOUSE_TYPES[sent["type"]], fields)
