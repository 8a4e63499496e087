"""The bishops' moves as programs print them: two squares, by name or as (row, column) from 0."""

import re
from collections.abc import Sequence

from game.formats.printed.notations.notation import (
    ARROW,
    POINTER,
    TO,
    Notation,
    Said,
    Unclear,
    is_drawn_row,
)
from game.puzzles.rules import Move

_PIECE = "[BLGW♗♝]?"  # The letters stand for bishop, Läufer and goniec, or for Black and White.
_CELL = r"\([0-9], ?[0-9]\)"
_SQUARE = rf"(?<![^\W_]){_PIECE}([a-z][0-9]{{1,2}}|{_CELL})(?![^\W_])"
_SENTENCE = re.compile(
    rf"{_SQUARE}\W{{0,9}}(?:[^\W\d]+\W{{1,9}}){{0,3}}?(?:{TO}|{POINTER}|[-–—])"
    rf"\W{{0,9}}(?:[^\W\d]+\W{{1,9}}){{0,3}}?{_SQUARE}",
    re.IGNORECASE,
)
_SQUARES = re.compile(_SQUARE, re.IGNORECASE)
_RULED_LINE = re.compile(r"\s*\+[-+]+\s*")


class BishopsNotation(Notation):
    token = re.compile(
        rf"""(?:[0-9]+\s+)?{_PIECE}([a-h][1-8])(?:\s*{ARROW}?\s*|["']?\s*,\s*["']?)([a-h][1-8])"""
        rf"(?![0-9])(?!\s*{ARROW})",
        re.IGNORECASE,
    )
    layouts = ("board",)

    def read(self, said: Said) -> list[Move]:
        return ["-".join(map(self._name, said.match.groups()))]

    def _name(self, square: str) -> str:
        if square[0] != "(":
            return square.lower()
        return f"{'abcdefghij'[int(square[-2])]}{self.puzzle.board.height - int(square[1])}"

    def is_picture(self, text: str) -> bool:
        """A row may have its rank beside it, and the files may be named under the board."""
        width = self.puzzle.board.width
        is_files = "".join(text.lower().split()) == "abcdefgh"[:width]
        row = text.strip(" 12345678:|")
        return is_files or is_drawn_row(re.sub("[BW]", ".", row), width)

    def in_prose(self, text: str) -> list[Said]:
        said = [Said(match) for match in _SENTENCE.finditer(text)]
        left_over = _SENTENCE.sub(" ", text)
        if (said and (_SQUARES.search(left_over) or self.token.search(left_over))) or (
            not said
            and _SQUARES.search(text)
            and not re.search(r"[^\W\d]{3}", text)
            and ":" not in text
        ):
            raise Unclear
        return said or super().in_prose(text)

    def first_position(self) -> str:
        return re.sub("[^BW]", ".", self.puzzle.picture.replace("/", ""))

    def _squares_in(self, text: str) -> str:
        """Return one sign for each square of a row, or "" if it is none."""
        row = re.sub(r"[\s|,'\"\[\]]|^\s*[1-8]:?|[1-8]\s*$", "", text)
        is_row = len(row) == self.puzzle.board.width and re.fullmatch("[-BWbw.#*_·]+", row)
        return re.sub("[^BW]", ".", row.upper()) if is_row else ""

    def is_row_of_position(self, text: str) -> bool:
        return bool(self._squares_in(text) or _RULED_LINE.fullmatch(text))

    def position_ending(self, rows: Sequence[str], layout: str) -> str:
        height = self.puzzle.board.height
        board = "".join([*filter(None, map(self._squares_in, rows))][-height:])
        return board if sorted(board) == sorted(self.first_position()) else ""

    def move_between(self, before: str, after: str) -> Move:
        changed = [at for at, sign in enumerate(before) if sign != after[at]]
        ends = sorted(changed, key=lambda at: before[at] == ".")
        if [before[at] == "." for at in ends] != [False, True]:
            return ""
        cells = (divmod(at, self.puzzle.board.width) for at in ends)
        return "-".join(self._name(str(cell)) for cell in cells)
