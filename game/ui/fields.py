"""Rows of a form: a label on the left, and something to set on the right."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine.drawing.canvas import RIGHT
from game.engine.drawing.theme import BODY, DETAIL, STRONG
from game.engine.page import Page, Space
from game.engine.scene import Scene
from game.engine.widgets import BUTTON_HEIGHT, Action, Slider
from game.i18n import _
from game.puzzles.keys import Number
from game.ui.keypads import NumberPad
from game.work import T

_GAP = 10
_LEAST_FOR_CONTROLS = 390


class Fields:
    def __init__(self, page: Page, scene: Scene, space: Space, label_width: float) -> None:
        """Where labels of that width would crowd the controls, they stand above them."""
        self._page = page
        self._scene = scene
        self._space = space
        self._label_width = label_width
        self._labels_above = space.rest.w - label_width < _LEAST_FOR_CONTROLS

    def _row(self, label: str | None) -> Space:
        """Add a label, and return the room for its controls. With None, they take its room too."""
        row = Space(self._space.rest)
        if label and self._labels_above:
            self._page.label(row.top(34), label, DETAIL, self._page.theme.dim)
        elif label is not None and not self._labels_above:
            beside = row.left(self._label_width, _GAP)
            beside.h = BUTTON_HEIGHT
            self._page.label(beside, label, BODY, wrap=True)
        return row

    def _end(self, row: Space) -> None:
        self._space.top(row.rest.top - self._space.rest.top, _GAP)

    def _line(self, label: str) -> Space:
        """Return the room for controls that need one line."""
        row = self._row(label)
        line = row.top(BUTTON_HEIGHT)
        self._end(row)
        return Space(line)

    def buttons(self, label: str | None, actions: list[Action]) -> None:
        row = self._row(label)
        self._page.button_rows(row, actions, _GAP)
        self._end(row)

    def choice(
        self,
        name: str,
        label: str,
        options: Mapping[T, str],
        value: T,
        use: Callable[[T], object],
        *,
        enabled: bool = True,
    ) -> None:
        self.buttons(
            label,
            [
                Action(
                    f"{name}-{option}",
                    words,
                    partial(use, option),
                    enabled=enabled or option == value,
                    chosen=option == value,
                    context=label,
                )
                for option, words in options.items()
            ],
        )

    def switch(self, name: str, label: str, value: bool, use: Callable[[bool], object]) -> None:
        self.choice(name, label, {False: _("Off"), True: _("On")}, value, use)

    def number(
        self,
        name: str,
        label: str,
        allowed: Number,
        value: int,
        use: Callable[[int], object],
        extra: Action | None = None,
    ) -> None:
        """Add a minus, the number itself, which opens a keypad, and a plus."""
        space = self._line(label)
        button = self._page.button
        if extra:
            button(space.right(BUTTON_HEIGHT, _GAP), extra)
        less = partial(use, value - 1)
        more = partial(use, value + 1)
        minus = space.left(BUTTON_HEIGHT, _GAP)
        plus = space.right(BUTTON_HEIGHT, _GAP)
        keypad = partial(self._scene.open, NumberPad(label, allowed, use))
        button(minus, Action(f"{name}-less", _("Less"), less, "minus", enabled=value > allowed.low))
        button(space.rest, Action(name, str(value), keypad))
        button(plus, Action(f"{name}-more", _("More"), more, "plus", enabled=value < allowed.high))

    def percent(
        self, name: str, label: str, value: int, use: Callable[[int], object], by: int = 1
    ) -> None:
        def set_share(share: float) -> None:
            use(round(share * 100))

        def nudge(direction: int) -> None:
            use(max(0, min(100, value + direction * by)))

        space = self._line(label)
        self._page.label(space.right(84), f"{value}%", STRONG, align=RIGHT)
        self._page.add(Slider(name, space.rest, value / 100, set_share, nudge, name=label))
