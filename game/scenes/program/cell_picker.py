"""Choosing the variables that hold a search's cell, where the guess is wrong."""

from collections.abc import Callable
from functools import partial

from game.classroom.tracing.cells import CellVariables, swapped
from game.classroom.tracing.replay import NO_CELLS, Replay
from game.engine.drawing.theme import DETAIL, STRONG
from game.engine.page import Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _
from game.ui.dialogs import Sheet

_NAME_WIDTH = 190  # A button for a name has about so many units.


class CellPicker(Sheet):
    focus = "cancel"

    def __init__(self, replay: Replay, use: Callable[[CellVariables], object]) -> None:
        self.heading = _("Which variables hold the cell?")
        self._survey = replay.survey
        self._present = replay.cell_variables
        self._use = use
        self._row: tuple[str, str] | None = None  # This function's variable has been chosen first.

    def _finish(self, chosen: CellVariables) -> None:
        self.close()
        self._use(chosen)

    def _choose_number(self, function: str, name: str) -> None:
        if self._row and self._row[0] == function and self._row[1] != name:
            self._finish(CellVariables(function, self._row[1], name))
        else:
            self._row = function, name

    def _names_in(self, function: str) -> list[Action]:
        present = self._present
        marked = [self._row] if self._row else []
        if present and not self._row:
            marked = [(present.function, name) for name in (present.row, present.column)]

        def action(name: str, label: str, do: Callable[[], None]) -> Action:
            return Action(
                f"variable-{function}-{label}", label, do, chosen=(function, name) in marked
            )

        pairs = [
            action(name, f"({name})", partial(self._finish, CellVariables(function, name, name)))
            for name in self._survey.pairs.get(function, ())
        ]
        numbers = self._survey.numbers.get(function, ())
        return pairs + [
            action(name, name, partial(self._choose_number, function, name)) for name in numbers
        ]

    def add_body(self, page: Page, space: Space) -> None:
        functions = list(self._survey.numbers | self._survey.pairs)
        words = _("Choose the row, and then the column. A name in brackets holds both.")
        if self._present:
            words += " " + _("The board follows {variables}.").format(variables=self._present.names)
        if self._row:
            words = _("The row is {name}. Now choose the column.").format(name=self._row[1])
        elif not functions:
            words = _("No variable holds a cell here.")
        page.paragraph(space, words, DETAIL, page.theme.dim)
        across = max(2, int(space.rest.w / _NAME_WIDTH))
        for function in functions:
            page.label(space.top(52), function, STRONG, may_cut=True)
            actions = self._names_in(function)
            for first in range(0, len(actions), across):
                places = columns(space.top(BUTTON_HEIGHT, 8), across, 8)
                for place, action in zip(places, actions[first:], strict=False):
                    page.button(place, action)

    def buttons(self) -> list[Action]:
        swap = partial(self._finish, swapped(self._present or NO_CELLS))
        return [
            Action("swap", _("Swap row and column"), swap, chord="S", enabled=bool(self._present)),
            Action("no-cells", _("Only printed moves"), partial(self._finish, NO_CELLS), chord="N"),
            self.cancel_button(),
        ]
