"""How people's programs write a puzzle's moves.

A move is *bare*, as in `A-C`, or stands in *prose*, as in "Move disk 1 from A to C". A notation
reads one list, and may learn from its first moves how the rest are meant.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple

from game.puzzles.route import Route
from game.puzzles.rules import Move

POINTER = r"(?:[-–—=]{0,9}>{1,3}|[→⇒⟶➔➜➡])"
ARROW = rf"(?:-*>|=+>|{POINTER}|[-–—−]|to\b)"  # Stands between the two halves of a bare move.
FROM = r"\b(?i:from|off|von|vom|ze?|od)\b"
TO = r"\b(?i:to|onto|into|nach|zu|zum|zur|auf|na|do)\b"
BACK = re.compile(r"(?:back|undo|zurück|cofnij)\b", re.IGNORECASE)

# `|(?!)` matches nothing. Without it, early Python 3.11 releases go on from wherever the
# possessive group's last, failed try had got to.
_FILLER = re.compile(r"""(?:[\s,;\ufeff()\[\]'"]++|[0-9]++[.):](?![0-9]+\.)|(?!))*+""")
# The colon in "B: 2 1" ends no label, as that is a picture of a peg.
_LABEL_ENDS = re.compile(r"(?<!\b[A-Z])[:=?]")
_LONGEST_LABEL = 200
_DRAWN_ROW = re.compile(r"[^a-np-uwyz0-9:()]+")  # A route may be drawn in with o, v or x.
_GROUND = re.compile(r"[.#*█■·]")
_BETWEEN_CELLS = re.compile(r"""[\s,|'"\[\]]""")


class Said(NamedTuple):
    match: re.Match[str]
    piece: int | None = None  # The number that the writer gave it.


class Unclear(Exception):
    """It is meant as a move, but nobody can be sure which. It may say why."""


class Misplayed(Exception):
    """It is clear, and wrong in a way that the move alone does not show."""

    def __init__(self, move: Move, reason: str) -> None:
        self.move = move
        self.reason = reason


def past_filler(text: str, at: int = 0) -> int:
    """Spaces, commas, brackets, quotes and line numbers may stand between bare moves."""
    filler = _FILLER.match(text, at)
    return filler.end() if filler else at


class Notation:
    token: ClassVar[re.Pattern[str]] = re.compile(r"[^\s,;]+")  # Matches a bare move.
    layouts: ClassVar[tuple[str, ...]] = ()  # The ways in which a whole position may be printed.
    ends_in_working = False  # If so, a garbled line after the answer is no move.

    def __init__(self, puzzle: Any, route: Route) -> None:
        self.puzzle = puzzle
        self.route = route

    def read(self, said: Said) -> Iterable[Move]:
        """Return what it means where the route now stands. Raises Unclear or Misplayed."""
        return [said.match[0]]

    def bare(self, text: str, at: int = 0) -> Iterator[re.Match[str]]:
        """The moves from a place on, up to the first thing that is none."""
        while (at := past_filler(text, at)) < len(text) and (
            match := BACK.match(text, at) or self.token.match(text, at)
        ):
            yield match
            at = match.end()

    def label_ends(self, text: str) -> list[int]:
        """Return where moves could begin after a label, as in "Step 3:" or "route ="."""
        first = next(self.bare(text), None)
        if first and first[0].isupper() and not text[first.end() :][:1].isalpha():
            return []  # Otherwise a move would vanish as part of the label.
        return [match.end() for match in _LABEL_ENDS.finditer(text, 0, _LONGEST_LABEL)]

    def only_moves(self, text: str, at: int = 0) -> list[Said]:
        """The moves from a place on, if there is nothing else."""
        matches = list(self.bare(text, at))
        is_all = matches and past_filler(text, matches[-1].end()) == len(text)
        return [Said(match) for match in matches] if is_all else []

    def in_prose(self, text: str) -> list[Said]:
        """The moves in a line that has other words too. Raises Unclear."""
        labelled = (self.only_moves(text, at) for at in self.label_ends(text))
        return next(filter(None, labelled), [])

    def is_picture(self, text: str) -> bool:
        """Return whether a line is part of a picture of the board."""
        return False

    def is_working(self, said: Said) -> bool:
        """Return whether a program may print this while it searches, and not mean a move."""
        return False

    def is_remark(self, said: Sequence[Said], *, is_bare: bool) -> bool:
        """Return whether what looks like moves only tells of the level, such as its size."""
        return False

    def begins_anew(self, said: Sequence[Said]) -> bool:
        """Return whether a line is a route from the start, whatever came before."""
        return False

    def has_many(self, said: Sequence[Said]) -> bool:
        return len(said) > 1

    def shortfall(self) -> str:
        """Return what is worth saying about a route that ends unsolved."""
        return ""

    def with_cells_swapped(self, text: str) -> str:
        return text

    def backwards(self, last_first: Sequence[Said]) -> list[str]:
        """Return what the moves would be, in each way in which a program may get them backwards."""
        return ["\n".join(each.match[0] for each in last_first)]

    # A *position* is any text that stands for one.

    def first_position(self) -> str:
        return ""

    def is_row_of_position(self, text: str) -> bool:
        return False

    def position_ending(self, rows: Sequence[str], layout: str) -> str:
        """Return the position that the last rows show, or "" if they show none."""
        return ""

    def move_between(self, before: str, after: str) -> Move:
        """Return "" unless one piece has changed its place."""
        return ""


def is_drawn_row(text: str, width: int) -> bool:
    """Return whether a line has a sign for each cell of a row, with or without spaces between."""
    row = text.rstrip()
    if not _DRAWN_ROW.fullmatch(row) or not _GROUND.search(row):
        return False
    return len(row) == width or len(_BETWEEN_CELLS.sub("", row)) == width
