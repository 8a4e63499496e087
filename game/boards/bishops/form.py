"""Making a bishops level."""

from random import Random

from game.boards.bishops.board import BishopsBoard
from game.boards.form import PictureForm, resized
from game.engine.widgets import Action
from game.i18n import N_, _
from game.puzzles.bishops.puzzle import Bishops
from game.puzzles.bishops.rules import HEIGHT, WIDTH, full_ranks
from game.puzzles.keys import Keys
from game.ui.fields import Fields


class _Sketch(Bishops):
    def check(self, key: str) -> None:
        """A board goes through invalid states while it is drawn."""


class BishopsForm(PictureForm):
    tip = N_("Pick a brush, and drag over the board. Paint a thing again to take it away.")
    sections = {"draw": N_("Draw"), "board": N_("Board")}  # noqa: RUF012

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self.keys = {"board": full_ranks(4, 5)}
        self.brush = "#"

    def keys_of(self, puzzle: Bishops) -> Keys:
        return {"board": puzzle.picture}

    def sketch(self) -> Bishops:
        return _Sketch(self.keys)

    def touch(self, board: BishopsBoard, spot: int, *, is_first: bool) -> None:
        row = self.keys["board"].count("/") - spot // 8
        self.keys["board"] = self.painted(self.keys["board"], spot % 8, row, is_first=is_first)

    def add_fields(self, fields: Fields) -> None:
        if self.section == "draw":
            brushes = {"B": _("Black"), "W": _("White"), "#": _("Rock"), "*": _("Reeds")}
            self.add_brushes(fields, brushes)
        else:
            self._add_board(fields)

    def _add_board(self, fields: Fields) -> None:
        picture = self.keys["board"]
        use = self.setter("board")
        width = picture.index("/")
        height = picture.count("/") + 1

        def resize(wide: int, high: int) -> None:
            is_plain = picture == full_ranks(width, height)
            use(full_ranks(wide, high) if is_plain else resized(picture, wide, high))

        fields.number("width", _("Width"), WIDTH, width, lambda wide: resize(wide, height))
        fields.number("height", _("Height"), HEIGHT, height, lambda high: resize(width, high))
        ranks = Action("ranks", _("Full ranks"), lambda: use(full_ranks(width, height)), "grid")
        clear = Action(
            "clear", _("Clear the board"), lambda: use(resized("", width, height)), "erase"
        )
        fields.buttons(None, [ranks, clear])
