"""An exercise's starter with gaps in it, and the loose lines that a student puts into them."""

from collections import Counter
from typing import NamedTuple

GAP = "___"
_NOTHING = "pass"  # An empty gap runs as this.


class StarterLine(NamedTuple):
    indent: int
    text: str
    gap: int | None  # Its number among the gaps, if it is one.


def starter_lines(starter: str) -> list[StarterLine]:
    lines: list[StarterLine] = []
    for line in starter.rstrip().expandtabs(4).split("\n"):
        gaps_before = sum(each.gap is not None for each in lines)
        gap = gaps_before if line.strip() == GAP else None
        lines.append(StarterLine(len(line) - len(line.lstrip()), line.strip(), gap))
    return lines


class Gaps:
    def __init__(self, given: str, starter: str, loose: tuple[str, ...]) -> None:
        self.given = given
        self.lines = starter_lines(starter)
        self.loose = loose
        # Each gap holds the index of a loose line, or None.
        self.filled: list[int | None] = [None for each in self.lines if each.gap is not None]

    def gap_of(self, loose: int) -> int | None:
        return self.filled.index(loose) if loose in self.filled else None

    @property
    def first_empty(self) -> int | None:
        return self.filled.index(None) if None in self.filled else None

    def put(self, loose: int, gap: int | None) -> None:
        """With no gap, it is taken out. A line that is in its way goes to where it came from."""
        origin = self.gap_of(loose)
        if origin is not None:
            self.filled[origin] = None if gap is None else self.filled[gap]
        if gap is not None:
            self.filled[gap] = loose

    def commonest_gap(self, line_numbers: list[int]) -> int | None:
        """Return the filled gap that most of some lines of the whole program lie in."""
        numbered = dict(enumerate(self.lines, self.given.count("\n") + 1))
        gaps = [numbered[each].gap for each in line_numbers if each in numbered]
        filled = Counter(gap for gap in gaps if gap is not None and self.filled[gap] is not None)
        return max(filled, key=filled.__getitem__, default=None)

    def text_of(self, line: StarterLine) -> str:
        if line.gap is None:
            return line.text
        loose = self.filled[line.gap]
        return _NOTHING if loose is None else self.loose[loose]

    def text(self) -> str:
        lines = (" " * line.indent + self.text_of(line) for line in self.lines)
        return self.given + "\n".join(lines) + "\n"

    def read(self, program: str) -> bool:
        """Fill the gaps as a program has them. Return False, and change nothing, if it is typed."""
        # The last of the given lines is in the language in which it was saved.
        first = self.given.count("\n")
        theirs = program.splitlines()
        if len(theirs) != first + len(self.lines):
            return False
        other = Gaps(self.given, "", self.loose)
        other.lines = self.lines
        other.filled = [None] * len(self.filled)
        for line, text in zip(self.lines, theirs[first:], strict=True):
            if line.gap is not None and text.strip() in self.loose:
                other.put(self.loose.index(text.strip()), line.gap)
        ours = other.text().splitlines()
        if ours[first:] != theirs[first:] or ours[:first][:-1] != theirs[:first][:-1]:
            return False
        self.filled = other.filled
        return True
