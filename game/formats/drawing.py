"""Mazes as people already have them: a drawing in `#`, or a grid of 0 and 1.

Above it there may be a title and a line with its size. What could be read two ways is refused.
"""

import re
import textwrap
from collections.abc import Iterator

from game.formats.inputs import BadInput
from game.formats.levelfile import Entry
from game.i18n import _
from game.puzzles.keys import quoted

_SETTING = re.compile(r"""^[^\S\n]*["']?\w+["']?[^\S\n]*=""", re.MULTILINE)
_DRAWN = re.compile(r"(?=.*[#.])[#. SGEABKDM]+|[ SGEAB]* [ SGEAB]*|[SA]", re.IGNORECASE)
_DIGITS = re.compile(r"(?=.*[01])[01\s,;|\[\](){}\"']+")
_LINE_ART = re.compile(r"[+|_ -]*[+|_-]{3}[+|_ -]*|.*[\u2500-\u259f].*")
_SIZE = re.compile(r"\s*([0-9]{1,4})(?:\s*[\sx×,;]\s*([0-9]{1,4}))?[\s,;]*", re.IGNORECASE)
_NOTHING = " \t,;[]\ufeff"  # A spreadsheet or a list leaves these on an empty row.
_ENDS = "SG", "SE", "AB"

Lines = list[tuple[int, str]]  # Each line comes with its number.


class _Unclear(Exception):
    def __init__(self, problem: str, line: int | None = None) -> None:
        self.problem = problem
        self.line = line


def is_drawing(text: str) -> bool:
    if "=" in text and _SETTING.search(text):
        return False
    lines = map(_tidy, text.split("\n", 50)[:50])
    return sum(bool(_is_row(line) or _LINE_ART.fullmatch(line)) for line in lines) > 1


def _is_row(line: str) -> bool:
    return bool(line.strip() and (_DRAWN.fullmatch(line.rstrip()) or _DIGITS.fullmatch(line)))


def _is_spoilt_row(line: str) -> bool:
    """A first row with a stray sign must not pass for a title, and so vanish."""
    signs = re.sub(r"[\s,;]", "", line)
    is_drawn = sum(map(signs.count, "#.01")) * 2 > len(signs) > 2
    return is_drawn or len(re.findall(r"(?<![^\s,;])[01](?![^\s,;])", line)) > 1


def _tidy(text: str) -> str:
    """A spreadsheet may write 1 as 1.0 or as 1.000e+00."""
    return re.sub(r"\b([01])(?:\.0+(?:e\+0+)?|e\+0+)\b", r"\1", text, flags=re.IGNORECASE).replace(
        "\xa0", " "
    )


def entries(text: str, source: str) -> Iterator[Entry]:
    lines = list(enumerate((line.rstrip() for line in _tidy(text).split("\n")), 1))
    try:
        heading, size, body = _split(lines)
        is_grid = any(_DIGITS.fullmatch(line) for _number, line in body[:2])
        rows = _digits(body) if is_grid else _drawn(body)
        if size and sorted(size) != sorted((len(rows), len(rows[0]))):
            problem = _("the size line does not match the maze, which has {rows} rows of {cells}")
            raise _Unclear(problem.format(rows=len(rows), cells=len(rows[0])))
    except _Unclear as error:
        form = _("Draw walls with #, floor with . or spaces, and the start and goal as S and G.")
        raise BadInput(source, f"{error.problem}. {form}", error.line) from None
    yield Entry("puzzle", "maze")
    yield Entry("title", heading)
    yield Entry("map", "/".join(rows))


def _split(lines: Lines) -> tuple[str, tuple[int, int] | None, Lines]:
    """The title, the size if one is given, and the rows."""
    while not lines[-1][1].strip(_NOTHING):
        lines.pop()
    title = ""
    size = None
    for index, (number, line) in enumerate(lines):
        given = _SIZE.fullmatch(line)
        below = len(lines) - index - 1
        # "10 10" is made of noughts and ones too; it is a size if that many rows follow.
        is_size = given and (not _is_row(line) or str(below) in given.groups()) and below > 1
        if given and is_size and not size:
            size = int(given[1]), int(given[2] or given[1])
        elif _is_row(line):
            return title, size, lines[index:]
        elif _LINE_ART.fullmatch(line) and not (title and len(set(line)) == 1):
            # A row of one sign under a title is an underline.
            raise _Unclear(_("this is line art, in which a wall takes up no cell"), number)
        elif _is_spoilt_row(line):
            return title, size, lines[index:]
        else:
            title = title or " ".join(line.strip(_NOTHING + "#").split())[:80]
    raise _Unclear(_("there is no maze in it"))


def _digits(body: Lines) -> list[str]:
    rows: list[str] = []
    for number, line in body:
        if line.strip(_NOTHING):
            if not _DIGITS.fullmatch(line):
                raise _Unclear(
                    _("a grid may hold only 0 and 1, not {text}").format(text=quoted(line)), number
                )
            rows.append(re.sub("[^01]", "", line))
    if rows[0][0] != rows[-1][-1]:
        raise _Unclear(
            _("the first and last cells differ, so it is not clear whether 0 or 1 is floor")
        )
    return [row.translate(str.maketrans("01", ".#" if rows[0][0] == "0" else "#.")) for row in rows]


def _drawn(body: Lines) -> list[str]:
    for number, line in body:
        if stray := re.search("[^#. SGEABKDM]", line, re.IGNORECASE):
            raise _Unclear(
                _("{symbol} is neither wall nor floor").format(symbol=quoted(stray[0])), number
            )
    text = "\n".join(line for _number, line in body).upper()
    flush = textwrap.dedent(text)
    if "." in text and not re.search(r"\S\S", text):  # The map is spaced out, to look square.
        rows = [line.replace(" ", "") for line in text.split("\n") if line]
    elif "." in text and " " not in flush:
        rows = flush.split()
    elif flush != text and any(
        line[:1] != "#" for line in flush.split("\n") if line[:1] not in "SGEAB"
    ):
        raise _Unclear(_("every row starts with a space, which may be floor or an indent"))
    else:  # Spaces are floor, and an editor may have trimmed them.
        width = max(map(len, flush.split("\n")))
        rows = [line.ljust(width).replace(" ", ".") for line in flush.split("\n")]
    return _with_ends("/".join(rows)).split("/")


def _with_ends(picture: str) -> str:
    letters = sorted(re.findall("[SGEAB]", picture))
    for ends in _ENDS:
        if letters == sorted(ends):
            return picture.translate(str.maketrans(ends, "SG"))
    if letters:
        problem = _("the start and goal are not clear from the letters {letters}")
        raise _Unclear(problem.format(letters=" ".join(letters[:9])))
    if "#" in (picture[0], picture[-1]):
        raise _Unclear(_("no start and goal are marked, and the corners are walls"))
    return picture
