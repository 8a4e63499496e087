"""The bishops' moves as programs print them: two squares, by name or as (row, column) from 0."""

import re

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


class BishopsNotation(Notation):
    token = re.compile(
        rf"""(?:[0-9]+\s+)?{_PIECE}([a-h][1-8])(?:\s*{ARROW}?\s*|["']?\s*,\s*["']?)([a-h][1-8])"""
        rf"(?![0-9])(?!\s*{ARROW})",
        re.IGNORECASE,
    )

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
