"""The bishops' board in words. Squares have their names from chess."""

from game.boards.bishops.board import BishopsBoard
from game.boards.narration.narrator import Narrator
from game.i18n import N_, _
from game.puzzles.bishops.board import Army, Placement, armies, square_name, squares

_ARMIES = N_("Black: {squares}."), N_("White: {squares}.")
_BISHOPS = N_("black bishop"), N_("white bishop")


def _names(army: Army) -> str:
    return ", ".join(map(square_name, squares(army)))


def _both_armies(position: Placement) -> list[str]:
    pairs = zip(_ARMIES, armies(position), strict=True)
    return [_(words).format(squares=_names(army)) for words, army in pairs if army]


class BishopsNarrator(Narrator[BishopsBoard]):
    controls = N_("The arrows go from square to square, and Enter takes a bishop or puts it down.")

    def position(self) -> str:
        puzzle = self.board.puzzle
        ground = puzzle.board
        corner = square_name(8 * (ground.height - 1) + ground.width - 1)
        parts = [_("The board goes from a1 to {square}.").format(square=corner)]
        parts += _both_armies(self.board.state)
        for words, found in (
            (_("Rocks: {squares}."), ground.rocks),
            (_("Reeds: {squares}."), ground.reeds),
        ):
            parts += [words.format(squares=_names(found))] if found else []
        return " ".join([*parts, _("The goal:"), *_both_armies(puzzle.goal)])

    def change(self, before: Placement) -> str:
        return " ".join(
            _("{bishop} from {source} to {target}.").format(
                bishop=_(bishop), source=_names(old & ~new), target=_names(new & ~old)
            )
            for bishop, old, new in zip(
                _BISHOPS, armies(before), armies(self.board.state), strict=True
            )
            if old != new
        )

    def cursor(self) -> str:
        board = self.board
        if board.aim is None or not board.cabinet.hands.on_keyboard:
            return ""
        name = square_name(board.aim)
        if board.selected and board.selected.square == board.aim:
            moves = (move.split("-") for move in board.puzzle.moves(board.state))
            targets = ", ".join(target for source, target in moves if source == name)
            words = (
                _("{square} is chosen. It can go to {squares}.")
                if targets
                else _("{square} cannot move.")
            )
            return words.format(square=name, squares=targets)
        ground = board.puzzle.board
        things = zip(
            (*_BISHOPS, N_("rock"), N_("reeds")),
            (*armies(board.state), ground.rocks, ground.reeds),
            strict=True,
        )
        return ", ".join([name, *(_(thing) for thing, found in things if found >> board.aim & 1)])
