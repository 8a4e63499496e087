"""Typing, with the keyboard or with the mouse alone."""

import math
import re
from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits

from game.engine.drawing.canvas import CENTRE
from game.engine.drawing.theme import DETAIL, GOLD, HEADING, NIGHT, RED
from game.engine.page import Page, Space, grid
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import N_, _
from game.puzzles.keys import Number
from game.ui.dialogs import Sheet

_LONG_NUMBER = 10**10
_SPACE = "_"
# Translators: These are the signs on the keypad besides A to Z. Add your language's letters.
_OWN_LETTERS = N_(".,?")


class Keypad(Sheet):
    focus = "ok"
    width = 940

    def __init__(self, heading: str, note: str, symbols: str, longest: int) -> None:
        self.heading = heading
        self._note = note
        self._symbols = symbols
        self._longest = longest
        self.typed = self.problem = ""

    def submit(self) -> None:
        raise NotImplementedError

    def _set(self, typed: str) -> None:
        if len(typed) <= self._longest:
            self.typed = typed
            self.problem = ""

    def _add(self, text: str) -> None:
        self._set(self.typed + text)

    def buttons(self) -> list[Action]:
        ok = Action("ok", _("OK"), self.submit, "check", "Enter", primary=True)
        return [self.cancel_button(), ok]

    def add_body(self, page: Page, space: Space) -> None:
        note = self.problem or self._note
        colour = RED if self.problem else page.theme.dim
        if page.canvas.is_short:  # The note stands beside the field, to leave room for the keys.
            row = Space(space.top(BUTTON_HEIGHT, 10))
            field = row.right(row.rest.w * 0.45, 12)
        else:
            row = Space(space.top(80 if page.canvas.is_narrow else 70, 10))
            field = space.top(BUTTON_HEIGHT if page.canvas.is_narrow else 92, 16)
        page.label(row.rest, note, DETAIL, colour, CENTRE, wrap=True)
        page.box(field, NIGHT, 14, page.theme.edge)
        shown = self.typed[-int(field.w / 24) :].replace("\n", " ") + "_"
        page.label(field.inflate(-24, 0), shown, HEADING, GOLD, CENTRE, may_cut=True)
        keys = [
            Action(key, key, partial(self._add, key), chord="" if self.takes_text else key)
            for key in self._symbols
        ]
        keys.append(
            Action("erase", _("Erase"), lambda: self._set(self.typed[:-1]), "erase", "Backspace")
        )
        gap = 3 if page.canvas.is_compact else 10
        most_across = min(int((space.rest.w + gap) / (BUTTON_HEIGHT + gap)), len(keys) // 2 + 1)
        down = math.ceil(len(keys) / most_across)
        across = math.ceil(len(keys) / down)
        places = grid(space.top(down * (BUTTON_HEIGHT + gap) - gap), across, down, gap)
        for place, action in zip(places, keys, strict=False):
            page.button(place, action)


class NumberPad(Keypad):
    def __init__(self, heading: str, allowed: Number, then: Callable[[int], object]) -> None:
        """Where numbers are too long to type, it takes a power, as in 2^63 or 2^64-1."""
        note = allowed.in_words()
        longest = len(str(allowed.high)) + 1
        signs = "-" if allowed.low < 0 else ""
        if allowed.high > _LONG_NUMBER:
            signs = "^+-"
            note += " " + _("(or a power, as in 2^63)")
            longest += 6
        super().__init__(heading, note, "1234567890" + signs, longest)
        self._allowed = allowed
        self._then = then

    def submit(self) -> None:
        power = re.fullmatch(r"([0-9]+)\^([0-9]{1,2})([+-][0-9]+)?", self.typed)
        try:
            value = self._allowed(
                int(power[1]) ** int(power[2]) + int(power[3] or 0) if power else self.typed
            )
        except ValueError as error:
            self.problem = str(error)
        else:
            self.close()
            self._then(value)

    def _paste(self) -> None:
        def take(text: str) -> None:
            self._set("".join(char for char in text[:100] if char in self._symbols))

        self.scene.cabinet.host.paste(take)

    def buttons(self) -> list[Action]:
        paste = Action("paste", _("Paste"), self._paste, "paste", "Ctrl+V")
        cancel, ok = super().buttons()
        return [cancel, paste, ok]


class TextPad(Keypad):
    """The keyboard types any text, and the buttons type plain words."""

    takes_text = sticky = True

    def __init__(
        self, heading: str, note: str, longest: int, then: Callable[[str], object]
    ) -> None:
        super().__init__(
            heading, note, digits + ascii_uppercase + _(_OWN_LETTERS) + _SPACE, longest
        )
        self._then = then

    def _add(self, text: str) -> None:
        self.write(" " if text == _SPACE else text.lower() if self.typed[-1:].strip() else text)

    def write(self, text: str) -> None:
        self._set(self.typed + "".join(filter(str.isprintable, text)))

    def submit(self) -> None:
        self.close()
        self._then(self.typed.strip())
