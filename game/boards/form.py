"""A puzzle's part of the editor: its level keys, its fields, and what a stroke does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, ClassVar

from pygame import Vector2

from game.engine.drawing.canvas import Canvas
from game.engine.widgets import Action
from game.puzzles.keys import Keys
from game.puzzles.puzzle import AnyPuzzle
from game.ui.fields import Fields


class Form(ABC):
    tip: ClassVar[str]  # What to do on the board.
    sections: ClassVar[Mapping[str, str]]  # The editor shows the tools of one at a time.
    keys: Keys
    brush: str

    def __init__(self, random: Random) -> None:
        self.random = random
        self.section = next(iter(self.sections))

    def show_section(self, section: str) -> None:
        self.section = section

    @abstractmethod
    def keys_of(self, puzzle: Any) -> Keys:
        """Return all those that the fields show."""

    def setter(self, key: str) -> Callable[[Any], None]:
        return lambda value: self.keys.update({key: value})

    def add_brushes(self, fields: Fields, brushes: Mapping[str, str]) -> None:
        actions = [
            Action(
                f"brush-{symbol}",
                label,
                partial(setattr, self, "brush", symbol),
                chosen=symbol == self.brush,
            )
            for symbol, label in brushes.items()
        ]
        fields.buttons(None, actions)

    @abstractmethod
    def add_fields(self, fields: Fields) -> None:
        """Add the tools of the section in hand."""

    @abstractmethod
    def sketch(self) -> AnyPuzzle:
        """Return the puzzle to show, even while its keys make no valid level."""

    def touch(self, board: Any, spot: int, *, is_first: bool) -> None:  # noqa: B027
        """A stroke has reached a disk, square or cell."""

    def let_go(self, board: Any, first: int, point: Vector2 | None) -> None:  # noqa: B027
        """The stroke that began on `first` is over. By keyboard it has no point."""

    def draw_hand(self, canvas: Canvas, board: Any, first: int, point: Vector2) -> None:  # noqa: B027
        """Draw what the pointer holds during a stroke."""


class PictureForm(Form):
    """For a level that is rows of symbols. A stroke that begins on its own symbol erases it."""

    _erasing = False

    def painted(self, picture: str, column: int, row: int, *, is_first: bool) -> str:
        at = row * (len(picture.partition("/")[0]) + 1) + column
        self._erasing = picture[at] == self.brush if is_first else self._erasing
        symbol = (
            self.brush if not self._erasing else "." if picture[at] == self.brush else picture[at]
        )
        return picture[:at] + symbol + picture[at + 1 :]


def resized(picture: str, width: int, height: int) -> str:
    rows = [*picture.split("/"), *[""] * height][:height]
    return "/".join(row[:width].ljust(width, ".") for row in rows)
