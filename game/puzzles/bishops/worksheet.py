"""The bishops on paper."""

from collections.abc import Sequence

from game.i18n import _
from game.puzzles.bishops.rules import BishopsRules
from game.puzzles.paper import RED, Paper
from game.puzzles.rules import Move

_BISHOP = "m-18 26h36v-7h-10c12-14 4-28-8-41c-12 13-20 27-8 41h-10z"  # It fits a square of 72.
_ROCK = "m-24 20l4-26l16-14l20 8l8 32z"
_REEDS = "m-6 24l-10-42m16 42v-48m6 48l10-42"
_TWISTS = {
    "#": "A rock blocks the way and the view.",
    "*": "Reeds block only the view, and no bishop may stop in them.",
}


def draw(bishops: BishopsRules, paper: Paper) -> None:
    twists = [words for symbol, words in _TWISTS.items() if symbol in bishops.picture]
    task = "Swap the armies. No bishop may stop where an enemy sees it."
    paper.paragraph(" ".join([task, *twists]), 15)
    _draw_board(bishops.picture, paper)


def draw_attempt(
    bishops: BishopsRules, paper: Paper, route: Sequence[Move], bad_move: Move
) -> None:
    rows = [list(row) for row in bishops.picture.split("/")]

    def place(square: str) -> tuple[int, int]:
        return "abcdefgh".index(square[0]), len(rows) - int(square[1])

    for move in route:
        (x, y), (new_x, new_y) = map(place, move.split("-"))
        rows[new_y][new_x] = rows[y][x]
        rows[y][x] = "."
    paper.paragraph(_("After the last legal move") if route else _("The start"), 16)
    _draw_board("/".join(map("".join, rows)), paper)
    squares = bad_move.split("-")
    if all(square in bishops.board.named for square in squares):
        way = [paper.middle(*place(square)) for square in squares]
        paper.line(way, 4, RED)
        paper.cross(way[-1], paper.side / 2)


def _draw_board(picture: str, paper: Paper) -> None:
    rows = picture.split("/")
    paper.grid(range(len(rows), 0, -1), "abcdefgh"[: len(rows[0])])
    squares = [(x, y, symbol) for y, row in enumerate(rows) for x, symbol in enumerate(row)]
    paper.fill(((x, y, 1) for x, y, _symbol in squares if (len(rows) - y + x) % 2), "#00000022")
    looks = {
        "B": (_BISHOP, "#000"),
        "W": (_BISHOP, "#fff"),
        "#": (_ROCK, "#888"),
        "*": (_REEDS, "none"),
    }
    for x, y, symbol in squares:
        if symbol in looks:
            shape, fill = looks[symbol]
            paper.path("M{:g} {:g}".format(*paper.middle(x, y)) + shape, fill, 2)
