"""The programs that a student starts from. The first lines may be *given*, and folded away."""

import re

from game import folders
from game.i18n import _

FOLDER = folders.ASSETS / "starters"
_MARK = "# ^^^"  # A line that begins so is the last of those that are given.
_MARKED_LINE = re.compile(rf"(?m)^{re.escape(_MARK)}")


def working(puzzle: str) -> str:
    path = FOLDER / "working" / f"{puzzle}.py"
    return folders.read(path).decode() if path.exists() else "print(input())\n"


def unfinished(puzzle: str) -> tuple[str, str]:
    """Return the lines that read a level, and the rest, which a student has to fill in."""
    path = FOLDER / f"{puzzle}.py"
    text = folders.read(path).decode() if path.exists() else ""
    reading, _blank, rest = text.partition("\n\n")
    return reading, rest.lstrip("\n")


def without_mark(given: str) -> str:
    return _MARKED_LINE.split(given)[0].rstrip()


def as_given(text: str) -> str:
    """Return a text with the mark after it. If it has one already, it ends there."""
    lines = without_mark(text)
    words = _("The lines above are given.")
    return f"{lines}\n{_MARK} {words}\n" if lines else ""


def count_given(program: str) -> int:
    mark = _MARKED_LINE.search(program)
    return program.count("\n", 0, mark.start()) + 1 if mark else 0
