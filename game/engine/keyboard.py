"""Key presses as *chords*: the names, such as "Ctrl+Z" or "Left", that tooltips also show."""

import pygame
from pygame import Event

from game.i18n import N_, _

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
PRESS = "Enter", "Space"
REPEATING = {*ARROWS, "Tab", "Shift+Tab", "Backspace", "Ctrl+Z", "Ctrl+Y", ",", "."}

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
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
}
_CONTROL = N_("Ctrl")
_SAME_AS = {"Ctrl+Shift+Z": "Ctrl+Y", "Alt+Enter": "F11", "=": "+"}


def chord_of(event: Event) -> str:
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    typed = getattr(event, "unicode", "")
    if event.key in _NAMES:
        name = _NAMES[event.key]
    elif typed.isprintable() and typed and not control:
        name = typed.upper()  # the sign on the key, whatever the layout
    else:
        name = chr(event.key).upper() if 32 < event.key < 127 else ""
    shift = event.mod & pygame.KMOD_SHIFT and (control or name == "Tab")
    held = (_CONTROL, control), ("Alt", event.mod & pygame.KMOD_LALT), ("Shift", shift)
    chord = "".join(f"{modifier}+" for modifier, is_down in held if is_down) + name
    return _SAME_AS.get(chord, chord) if name else ""


def spelt(chord: str) -> str:
    """A chord as the player's keyboard labels it."""
    return "+".join(_(part) if len(part) > 1 else part for part in chord.split("+"))
