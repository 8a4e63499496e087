"""The rules of the bishops' exchange."""

from collections.abc import Iterator

from game.i18n import _
from game.puzzles.bishops.board import (
    SHADES,
    Army,
    Chessboard,
    Placement,
    Square,
    armies,
    move_between,
    position_of,
    square_name,
    squares,
)
from game.puzzles.keys import (
    BadKey,
    Key,
    Keys,
    Number,
    SymbolRows,
    refuse_together,
    without_defaults,
)
from game.puzzles.rules import IllegalMove, Move, Rules

WIDTH = Number(2, 6)
HEIGHT = Number(3, 7)
_KEYS: dict[str, Key] = {
    "width": WIDTH,
    "height": HEIGHT,
    "board": SymbolRows("BW.#*", WIDTH, HEIGHT),
}
_MOST_ON_A_SHADE = 3


def full_ranks(width: int, height: int) -> str:
    return "/".join(["B" * width, *["." * width] * (height - 2), "W" * width])


class BishopsRules(Rules[Placement]):
    level_keys = _KEYS

    def __init__(self, keys: Keys) -> None:
        if "board" in keys:
            refuse_together(keys, "board", "width", "height")
        self.picture: str = keys.get("board") or full_ranks(
            keys.get("width", 4), keys.get("height", 5)
        )
        rows = self.picture.split("/")
        found = dict.fromkeys("BW#*.", 0)
        for rank, row in enumerate(reversed(rows)):
            for file, symbol in enumerate(row):
                found[symbol] |= 1 << (rank * 8 + file)
        self.board = Chessboard(len(rows[0]), len(rows), found["#"], found["*"])
        self.start = position_of(found["B"], found["W"])
        self.goal = position_of(found["W"], found["B"])
        self.check(next((key for key in ("board", "height") if key in keys), "width"))

    def check(self, key: str) -> None:
        if not self.start:
            raise BadKey(key, _("there are no bishops, so the level starts solved"))
        for shade in SHADES:
            if any(army.bit_count() > _MOST_ON_A_SHADE for army in armies(self.start & shade)):
                raise BadKey(key, _("one side may have at most three bishops on one colour"))
        black, white = armies(self.start)
        for square in squares(white):
            if (enemy := self.board.watcher(black, square)) is not None:
                problem = _("the enemies on {one} and {other} start in sight of each other")
                raise BadKey(key, problem.format(one=square_name(square), other=square_name(enemy)))

    def keys(self) -> Keys:
        width = self.board.width
        height = self.board.height
        if self.picture != full_ranks(width, height):
            return {"board": self.picture}
        return without_defaults({"width": width, "height": height}, width=4, height=5)

    @staticmethod
    def sides(state: Placement, square: Square) -> tuple[Army, Army]:
        """Return the friends and the enemies of the bishop on a square."""
        black, white = armies(state)
        return (black, white) if black >> square & 1 else (white, black)

    def moves(self, state: Placement) -> Iterator[Move]:
        for shade in SHADES:
            for after in self.board.neighbours(state & shade):
                yield move_between(state & shade, after)

    def _square(self, name: str) -> Square:
        if name not in self.board.named:
            raise IllegalMove(_("There is no square {square}.").format(square=name))
        return self.board.named[name]

    def apply(self, state: Placement, move: Move) -> Placement:
        source, target = map(self._square, move.partition("-")[::2])
        friends, enemies = self.sides(state, source)
        if not friends >> source & 1:
            raise IllegalMove(_("There is no bishop on {square}.").format(square=move[:2]))
        east = target % 8 - source % 8
        north = target // 8 - source // 8
        if abs(east) != abs(north) or not east:
            raise IllegalMove(_("Bishops move along diagonals."))
        stride = (target - source) // abs(east)
        for square in range(source + stride, target + stride, stride):
            if (friends | enemies | self.board.rocks) >> square & 1:
                reason = _("The way is blocked at {square}.")
                raise IllegalMove(reason.format(square=square_name(square)), square)
        if self.board.reeds >> target & 1:
            raise IllegalMove(_("A bishop cannot stop in reeds."), target)
        if (enemy := self.board.watcher(enemies, target)) is not None:
            reason = _("The enemy on {enemy} would see it on {square}.")
            raise IllegalMove(reason.format(enemy=square_name(enemy), square=move[3:]), enemy)
        change = 1 << source | 1 << target
        is_black = friends == armies(state)[0]
        return state ^ (position_of(change, 0) if is_black else position_of(0, change))

    def is_solved(self, state: Placement) -> bool:
        return state == self.goal
