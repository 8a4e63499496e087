"""Key presses as *chords*: the names, such as "Ctrl+Z" or "Left", that tooltips also show.

A press can be read in several ways, and the first reading that means something on the screen wins.
So the 1 of a French keyboard, which types &, is still a 1, and a Russian one still has Ctrl+Q.
"""

from string import ascii_uppercase

import pygame
from pygame import Event

from game.i18n import N_, _

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
PRESS = "Enter", "Space"
BACK = "Back"  # A browser's or a phone's own button. It is Esc unless a page binds it.
# The keys go by their letters, and by where they lie on a US keyboard: Z, Q, S, D on a French one.
WASD = {at + key: arrow for at in ("", "@") for key, arrow in zip("ADWS", ARROWS, strict=True)}
REPEATING = {*ARROWS, *WASD, "Tab", "Shift+Tab", "Backspace", "Ctrl+Z", "Ctrl+Y", ",", "."}

_NAMES = {
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_RETURN: N_("Enter"),
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: N_("Space"),
    pygame.K_ESCAPE: N_("Esc"),
    pygame.K_TAB: N_("Tab"),
    pygame.K_BACKSPACE: N_("Backspace"),
    pygame.K_HOME: N_("Home"),
    pygame.K_END: N_("End"),
    pygame.K_PAGEUP: N_("PgUp"),
    pygame.K_PAGEDOWN: N_("PgDn"),
    pygame.K_AC_BACK: BACK,
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
}
_PAD = {
    pygame.K_KP_PLUS: ["+"],
    pygame.K_KP_MINUS: ["-"],
    pygame.K_KP_PERIOD: ["."],
    **{
        getattr(pygame, f"K_KP{digit}"): [str(digit), name]
        for digit, name in enumerate(
            ["", "End", "Down", "PgDn", "Left", "", "Right", "Home", "Up", "PgUp"]
        )
    },
}
_US_KEYBOARD = dict(enumerate(ascii_uppercase + "1234567890", pygame.KSCAN_A))
_US_KEYBOARD |= {pygame.KSCAN_COMMA: ",", pygame.KSCAN_PERIOD: "."}
# Indexed by a key code, this gives that key's scan code in the present layout, or 0 if it has none.
_SCAN_CODES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
_CONTROL = N_("Ctrl")
_SAME_AS = {"Ctrl+Shift+Z": "Ctrl+Y", "Alt+Enter": "F11", "=": "+"}


def _readings(event: Event) -> list[str]:
    if event.key in _NAMES:
        return [_NAMES[event.key]]
    if event.key in _PAD:
        return _PAD[event.key]
    typed = event.unicode if event.unicode.isprintable() else ""
    printed = chr(event.key) if 32 < event.key < 127 else ""
    in_the_us = _US_KEYBOARD.get(event.scancode, "")
    is_foreign = in_the_us and not _SCAN_CODES[ord(in_the_us.lower())]
    return [
        typed.upper(),
        printed.upper(),
        in_the_us if is_foreign else "",
        in_the_us and f"@{in_the_us}",
    ]


def chords_of(event: Event) -> list[str]:
    """Return the ways to read a key press, the likeliest first."""
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    # With a sign, the right Alt is AltGr, and only chooses the sign.
    alt = event.mod & (
        pygame.KMOD_ALT | pygame.KMOD_MODE if event.key in _NAMES else pygame.KMOD_LALT
    )
    shift = event.mod & pygame.KMOD_SHIFT and (control or event.key == pygame.K_TAB)
    held = (_CONTROL, control), ("Alt", alt), ("Shift", shift)
    prefix = "".join(f"{modifier}+" for modifier, is_down in held if is_down)
    chords = dict.fromkeys(prefix + name for name in _readings(event) if name)
    return [_SAME_AS.get(chord, chord) for chord in chords]


def spelt(chord: str) -> str:
    """Return a chord as the player's keyboard labels it."""
    return "+".join(_(part) if len(part) > 1 else part for part in chord.split("+"))
