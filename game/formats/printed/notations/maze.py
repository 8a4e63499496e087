"""A maze's moves as programs print them: letters, words, or cells as (row, column) from 0."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from game.formats.printed.notations.notation import (
    POINTER,
    Misplayed,
    Notation,
    Said,
    Unclear,
    is_drawn_row,
)
from game.i18n import _
from game.puzzles.maze.grid import HEADINGS
from game.puzzles.rules import Move

_COMPASS = str.maketrans("RDLUO", "ESWNE")  # German has O for east.
_OPPOSITE = str.maketrans("ESWN", "WNES")
_STEPS = {(south, east): move for move, (east, south) in HEADINGS.items()}

_WORD_ENDS = r"(?![^\W\d]|['’][a-z])"
_WORDS = {
    word: move
    for move, words in {
        "E": "east right osten rechts wschód prawo",
        "S": "south down süden unten runter południe dół",
        "W": "west left westen links zachód lewo",
        "N": "north up norden oben hoch północ góra górę",
    }.items()
    for word in words.split()
}
_WORD = rf"(?P<word>(?i:{'|'.join(_WORDS)})){_WORD_ENDS}"
_NUMBER = "(?:0|[1-9][0-9]{0,3})"
_CELL = rf"(?P<row>-?{_NUMBER})(?:\s*,\s*|\s+)(?P<column>-?{_NUMBER})(?![0-9]|[.:][0-9])"
_ALPHABETS = "(?i:[ESWN])", "[RDLU]", "[rdlu]", r"(?:(?!NO\b)[OSWN])"
_RUN_ENDS = rf"(?:{_WORD_ENDS}|(?=(?i:east|south|west|north)\b))"
_RUN = "|".join(rf"{each}{{64}}(?={each})|{each}{{1,64}}{_RUN_ENDS}" for each in _ALPHABETS)

_CELLS = re.compile(rf"[(\[]\s*{_CELL}\s*[)\]]")
_ANY_CELL = re.compile(rf"(?<![0-9]){_CELL}")
_GOING = re.compile(
    rf"(?i:\b(?:go|goes|going|went|mov(?:e|ed|ing)|step|stepp(?:ed|ing)|walk\w*|head\w*"
    r"|gehe?|nach|na|w))"
    rf"\s+(?:[0-9]+[.:]\s+)?(?:to the )?{_WORD}\W*$"
)
_NAMES_THE_GOAL = re.compile(
    r"(?i)(?:^|[,;)\]])\s*(?:the )?(?:goal|end|exit|target|destination|ziel|cel|meta)"
    r"(?: is)?(?: at)?\s*[:=]?\s*[(\[]"
)
# So long a run is no word, nor the solver's order.
_LONG_RUN = re.compile(r"\b(?P<run>[ESWN]{5,}|[RDLU]{5,})\b")
_DIGIT_ROW = re.compile(r"[\s\[]*[01](?:[\s,]*[01])*[\s\],]*")
_GARBLED = re.compile(r"[ESWNRDLU\W]*[A-Z]?[ESWNRDLU\W]*")


def _place(match: re.Match[str]) -> tuple[int, int] | None:
    return (int(match["row"]), int(match["column"])) if match.groupdict().get("row") else None


class MazeNotation(Notation):
    token = re.compile(rf"""(?:{_WORD}|(?P<run>{_RUN})|{_CELL})(?:[\s)\]'"]*(?:{POINTER}|- ))?""")
    ends_in_working = True
    _by_compass: bool | None = None  # Whether its letters are ESWN.

    def _place_of(self, state: int) -> tuple[int, int]:
        column, row = self.puzzle.grid.place(self.puzzle.cell_of(state))
        return row, column

    @property
    def _here(self) -> tuple[int, int]:
        return self._place_of(self.route.state)

    def read(self, said: Said) -> Iterator[Move]:
        parts = said.match.groupdict()
        if run := parts.get("run"):
            by_compass = run[0] in "ESWNOeswn"
            if self._by_compass not in (None, by_compass):  # In WASD, for one, W is up.
                raise Unclear(_("it mixes E, S, W, N with U, D, L, R"))
            self._by_compass = by_compass
            yield from run.upper().translate(_COMPASS)
        elif word := parts.get("word"):
            yield _WORDS.get(word.lower(), word)
        elif (cell := _place(said.match)) and cell != (here := self._here):
            if not (move := _STEPS.get((cell[0] - here[0], cell[1] - here[1]))):
                raise Misplayed(str(cell), self._why_not_next(cell))
            yield move

    def _why_not_next(self, cell: tuple[int, int]) -> str:
        """A wrong first cell usually shows how the program counts."""
        row, column = self._here
        if not self.route.has_begun:
            if cell == self.puzzle.grid.place(self.puzzle.goal)[::-1]:
                return _("The route begins at the goal. Print it from the start.")
            if cell == (column, row):
                return _("The cells are written as (x, y). Write them as (row, column).")
            if cell == (row + 1, column + 1):
                return _("The rows and columns are counted from one. Count them from zero.")
        reason = _("That is not next to {cell}. A cell is (row, column), from 0.")
        return reason.format(cell=self._here)

    @cached_property
    def _rows(self) -> set[str]:
        return set(self.puzzle.rows())

    def is_picture(self, text: str) -> bool:
        width = self.puzzle.width
        if len(text) > 5 * width + 10 or len(text) < width:
            return False
        # With two columns, a row of digits is as likely a cell.
        is_digits = _DIGIT_ROW.fullmatch(text) and len(re.findall("[01]", text)) == width > 2
        return bool(is_digits) or text.strip() in self._rows or is_drawn_row(text, width)

    def is_working(self, said: Said) -> bool:
        return said.match.re is _GOING or _place(said.match) is not None

    def is_remark(self, said: Sequence[Said], *, is_bare: bool) -> bool:
        """It may be a size, a goal, or both ends, before or after the route."""
        cells = [cell for each in said if (cell := _place(each.match))]
        is_plainly_a_cell = is_bare and _CELLS.search(said[0].match.string)
        if self.route.under_way or is_plainly_a_cell or not 0 < len(cells) == len(said) <= 2:
            return False
        if not is_bare and (self.route.solved or _NAMES_THE_GOAL.search(said[0].match.string)):
            return True
        gaps = (abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise([self._here, *cells]))
        return max(gaps) != 1

    def begins_anew(self, said: Sequence[Said]) -> bool:
        is_a_route = len(said) > 2 or self.route.solved
        return is_a_route and _place(said[0].match) == self._place_of(self.puzzle.start)

    def has_many(self, said: Sequence[Said]) -> bool:
        return len(said) > 1 or len(said[0].match.groupdict().get("run") or "") > 1

    def in_prose(self, text: str) -> list[Said]:
        if labelled := super().in_prose(text):
            return labelled
        for pattern in _LONG_RUN, _CELLS, _GOING:
            if said := [Said(match) for match in pattern.finditer(text)]:
                return said
        is_garbled = len(text) < 2000 and not re.search("[.#*]", text) and _GARBLED.fullmatch(text)
        if is_garbled and len(re.findall("[A-Z]", text)) > 4:
            raise Unclear
        return []

    def with_cells_swapped(self, text: str) -> str:
        def swapped(line: str) -> str:
            return line if self.is_picture(line) else _ANY_CELL.sub(r"\g<column>, \g<row>", line)

        return "\n".join(map(swapped, text.split("\n"))) if _ANY_CELL.search(text) else text

    def backwards(self, last_first: Sequence[Said]) -> list[str]:
        """It prints as its calls return, or else it walks from the goal."""
        if cells := [str(cell) for each in last_first if (cell := _place(each.match))]:
            return [" ".join(cells)]
        parts = (each.match.groupdict() for each in last_first)
        steps = "".join(
            (each.get("run") or "").upper().translate(_COMPASS)[::-1]
            or _WORDS.get((each.get("word") or "").lower(), "")
            for each in parts
        )
        return [steps, steps.translate(_OPPOSITE)]
