"""Rows of a form: a label on the left, and something to set on the right."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.engine.drawing.canvas import RIGHT
from game.engine.drawing.theme import BODY, STRONG
from game.engine.page import Page, Space, columns
from game.engine.scene import Scene
from game.engine.widgets import BUTTON_HEIGHT, Action, Slider
from game.i18n import _
from game.puzzles.keys import Number
from game.ui.keypads import NumberPad
from game.work import T

_GAP = 10


class Fields:
    def __init__(
        self,
        page: Page,
        scene: Scene,
        rect: FRect,
        label_width: float,
        gap: float,
        height: float = BUTTON_HEIGHT,
    ) -> None:
        self._page = page
        self._scene = scene
        self._space = Space(rect)
        self._label_width = label_width
        self._gap = gap
        self._height = height

    @property
    def bottom(self) -> float:
        """The bottom of the last row."""
        return self._space.rest.top - self._gap

    def _row(self, label: str | None) -> Space:
        """With None, the controls take the label's room too."""
        space = Space(self._space.top(self._height, self._gap))
        if label is not None:
            self._page.label(space.left(self._label_width, _GAP), label, BODY, wrap=True)
        return space

    def buttons(self, label: str | None, actions: list[Action]) -> None:
        places = columns(self._row(label).rest, len(actions), _GAP)
        for place, action in zip(places, actions, strict=True):
            self._page.button(place, action)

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
        space = self._row(label)
        button = self._page.button
        if extra:
            button(space.right(self._height, _GAP), extra)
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

        space = self._row(label)
        self._page.label(space.right(84), f"{value}%", STRONG, align=RIGHT)
        self._page.add(Slider(name, space.rest, value / 100, set_share, nudge))
