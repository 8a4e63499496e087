"""The bishops on paper."""

from game.puzzles.bishops.rules import BishopsRules
from game.puzzles.paper import Paper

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
    rows = bishops.picture.split("/")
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
