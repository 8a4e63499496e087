"""Mazes as people already have them: a drawing, or a grid of 0 and 1, bare or in a program's list.

Around it there may be a title, its size, its start and its goal. What could be read two ways is
refused.
"""

import re
import textwrap
from itertools import groupby
from typing import NamedTuple

from game.formats import digit_grid
from game.formats.digit_grid import UnclearDrawing
from game.formats.inputs import BadInput
from game.i18n import _
from game.puzzles.marks import RowColumn
from game.user_text import quoted

_LONGEST_SIDE = 1001  # cells
_MOST_LINES = 2 * _LONGEST_SIDE + 100  # There may be a blank line after each row.
_LONGEST_LINE = 30 * _LONGEST_SIDE  # A spreadsheet may spend many characters on a digit.
_FEW_SIGNS = 5
_OTHER_WALLS = "*+%@XW█"
_SETTING = re.compile(r"""^[^\S\n]*+["']?(\w++)["']?[^\S\n]*+=[^\S\n]*+(.?)""", re.MULTILINE)
_SETTING_LINE = re.compile(r"\s*[a-z_]{3,}\s*(=[^=]*$|:|\s[\"'0-9])", re.IGNORECASE)
_DECLARATION = re.compile(
    r"^[\w \t\[\]<>.*:]{1,80}=[^\S\n]*[\w \[\].(]{0,40}?(?=[\[{](?!\]))", re.M
)
_NEXT_ROW = re.compile(r"""(?<=[\]}]),? *(?=[\[{])|(?<=[^"']{2}["']), *(?=["'][^"']{2})""")
_QUOTED = re.compile(r"""["']([^"']*)["']""")
_DRAWN = re.compile(r"(?=.*[#.])[#. SGEABKDM]++|(?=.* )[ SGEAB]++|[SA]|SG|GS", re.IGNORECASE)
_DIGITS = re.compile(r"(?=.*[01])[01\s,;|\[\](){}\"']++")
_LINE_ART = re.compile(r"(?=.*[+|_-]{3})[+|_ -]++|(?=.*[\u2500-\u259f]).*")
_ALMOST_A_ROW = re.compile(rf"{_LINE_ART.pattern}|(?=.*[01])[01SGE\s,;]++")
_PAIR = r"[(\[]?\s*+([0-9]{1,4})(?:\s*+[x×,;]\s*+|\s++)([0-9]{1,4})\s*+[)\]]?[\s,;]*+"
_NUMBERS = re.compile(rf"\s*+(?:{_PAIR}(?:{_PAIR})?|([0-9]{{1,4}})[\s,;]*+)", re.IGNORECASE)
_END_WORDS = {
    "start": "start|source|entrance|entry|eingang|from|von|s",
    "goal": "goal|end|exit|finish|target|destination|ziel|ausgang|cel|meta|to|nach|g|e",
}
_END = re.compile(
    rf"\b(?:(?P<start>{_END_WORDS['start']})|{_END_WORDS['goal']})\b[^\n0-9]{{0,20}}?{_PAIR}", re.I
)
_NOTHING = " \t,;[]{}()\ufeff"  # A spreadsheet or a list leaves these on an empty row.
_ENDS = "SG", "SE", "AB"

Lines = list[tuple[int, str]]  # Each line comes with its number.


class Drawing(NamedTuple):
    title: str
    picture: str  # The value of the key `map`.
    reading: str  # Says how it was read.


def is_drawing(text: str) -> bool:
    for setting in _SETTING.finditer(text) if "=" in text else ():
        key, value = setting.groups()
        is_an_end = re.fullmatch("|".join(_END_WORDS.values()), key, re.IGNORECASE)
        if key.lower() == "puzzle" or not (value in "[{(" or is_an_end or key.isupper()):
            return bool(key.lower() != "puzzle" and _DECLARATION.search(text, 0, 1000))
    start = "\n".join(line[:5000] for line in text.split("\n", 50)[:50])
    lines = [line for _number, line in _tidy(start)[0]]
    rows = [line for line in lines if _is_row(line) or _ALMOST_A_ROW.fullmatch(line)]
    return len(rows) > 1 or any(_is_one_row_maze(row) for row in rows)


def _is_one_row_maze(row: str) -> bool:
    return bool(re.fullmatch(r"[#.]*+(S[#.]*+G|G[#.]*+S)[#.]*+", row))


def _is_row(line: str) -> bool:
    return bool(line.strip() and (_DRAWN.fullmatch(line) or _DIGITS.fullmatch(line)))


def _is_spoilt_row(line: str) -> bool:
    """A first row with a stray sign must not pass for a title, and so vanish."""
    signs = re.sub(r"[\s,;]", "", line)
    is_drawn = sum(map(signs.count, "#.01")) * 2 > len(signs) > 2
    return is_drawn or len(re.findall(r"(?<![^\s,;])[01](?![^\s,;])", line)) > 1


def _rows_in(line: str) -> list[str]:
    """A program's list may have a name before it, many rows in a line, and strings for rows."""
    if not any(sign in line for sign in "[{'\"") or _END.match(line.lstrip()):
        return [line.rstrip()]
    rows = _NEXT_ROW.split(_DECLARATION.sub("", line), _MOST_LINES)
    return [
        "".join(strings)
        if (strings := _QUOTED.findall(row)) and not _QUOTED.sub("", row).strip(_NOTHING)
        else row.rstrip()
        for row in rows
    ]


def _tidy(text: str) -> tuple[Lines, str]:
    """Return the lines with # for each wall and no program around them, and the wall's own sign."""
    if ".0" in text or "+0" in text:  # A spreadsheet may write 1 as 1.0 or as 1.000e+00.
        text = re.sub(r"\b([01])(?:\.0++(?:e\+0++)?|e\+0++)\b", r"\1", text, flags=re.IGNORECASE)
    lines: Lines = []
    for number, line in enumerate(text.replace("\xa0", " ").split("\n"), 1):
        lines += ((number, row) for row in _rows_in(line))
        if len(lines) > _MOST_LINES:
            break

    def rows_with(wall: str) -> int:
        row = re.compile(rf"[{wall}. SGEAB]++", re.IGNORECASE)
        rows = [line for _number, line in lines[:50] if wall in line and row.fullmatch(line)]
        is_doubled = wall == "█" and not any(wall in line.replace(wall * 2, "") for line in rows)
        return 0 if is_doubled else len(rows)  # Doubled blocks make one square cell.

    wall = next((sign for sign in "#" + _OTHER_WALLS if rows_with(sign) > 1), "#")
    if wall == "#":
        return lines, wall
    walled = [(number, line.replace(wall, "#")) for number, line in lines]
    pairs = zip(lines, walled, strict=True)
    return [new if new[1][:1] == "#" or _is_row(new[1]) else old for old, new in pairs], wall


def _too_large() -> UnclearDrawing:
    problem = _("it is too large; a maze may have up to {most} rows of {most} cells")
    return UnclearDrawing(problem.format(most=_LONGEST_SIDE))


def _is_too_long(line: str) -> bool:
    """Only a list of lists may be very long. Without separators, a character is a cell."""
    if re.match(r"[01#.]{1002}", line) and ".0" not in line:
        return True
    return len(line) > _LONGEST_LINE and not re.search(r"[\]}],", line[:_LONGEST_LINE])


def _refusal(source: str, problem: str, line: int | None = None) -> BadInput:
    form = _("Draw walls with #, floor with . or spaces, and the start and goal as S and G.")
    return BadInput(source, f"{problem}. {form}", line)


def refuse_if_in_an_unknown_style(text: str, source: str) -> None:
    """Call this for a text that is no level. Rows of a few signs were meant as a drawing."""
    lines = [line[:5000] for line in text.split("\n", 50)[:50] if line.strip()]
    signs = [set("".join(line.split())) for line in lines if not _SETTING_LINE.match(line)]
    rows = [each for each in signs if len(each) <= _FEW_SIGNS]
    used = set().union(*rows)
    if len(rows) > max(1, len(lines) / 2) and len(used) <= 2 * _FEW_SIGNS:
        problem = _("is a drawing in an unknown style, with the signs {signs}")
        raise _refusal(source, problem.format(signs=" ".join(sorted(used))))


def read(text: str, source: str) -> Drawing:
    try:
        return _read(text.rstrip())
    except UnclearDrawing as error:
        raise _refusal(source, error.problem, error.line) from None


def _read(text: str) -> Drawing:
    if text.count("\n") > _MOST_LINES or any(map(_is_too_long, text.split("\n"))):
        raise _too_large()
    lines, wall = _tidy(text)
    if len(lines) > _MOST_LINES or any(len(line) > _LONGEST_LINE for _number, line in lines):
        raise _too_large()
    lines, ends = _without_named_ends(lines)
    title, pairs, body = _split(lines)
    is_grid = any(_DIGITS.fullmatch(line) for _number, line in body[:2])
    rows = _digits(body) if is_grid else _drawn(body)
    if len(rows) > _LONGEST_SIDE or max(map(len, rows)) > _LONGEST_SIDE:
        raise _too_large()
    size = len(rows), len(rows[0])
    if len(pairs) % 2 and sorted(pairs.pop(0)) != sorted(size):
        problem = _("the size line does not match the maze, which has {rows} rows of {cells}")
        raise UnclearDrawing(problem.format(rows=size[0], cells=size[1]))
    if len(ends := ends or pairs) not in (0, 2):
        raise UnclearDrawing(_("give both a start and a goal, once each"))
    if is_grid:
        rows, wall = digit_grid.as_drawing(rows, ends)
    elif not re.search("[SGEAB]", "".join(rows)):
        gaps = digit_grid.gaps_in_the_border(rows, ".") if rows[0][0] == "#" else []
        if ends or len(gaps) == 2:
            rows = digit_grid.with_ends_at(rows, ends or gaps)
    picture = _with_ends("/".join(rows))
    return Drawing(title, picture, _reading(picture, wall))


def _reading(picture: str, wall: str) -> str:
    width = len(picture.partition("/")[0])
    start = divmod(max(0, picture.find("S")), width + 1)
    goal = divmod(picture.find("G") % len(picture), width + 1)
    words = _(
        "Read as {rows} rows of {cells} cells, with {wall} for a wall. "
        "The start is {start} and the goal is {goal}, as (row, column) from 0."
    )
    return words.format(rows=picture.count("/") + 1, cells=width, wall=wall, start=start, goal=goal)


def _without_named_ends(lines: Lines) -> tuple[Lines, list[RowColumn]]:
    """Take out the lines such as "start: 0, 0". The start comes first in the list."""
    others = []
    found: list[tuple[int, RowColumn]] = []
    for number, line in lines:
        named = list(_END.finditer(line)) if len(line) < 200 else []
        pairs = list(re.finditer(_PAIR, line)) if named else []
        is_both = len(named) == 1 and len(pairs) == 2 and "=" in line  # As in start, goal = a, b.
        if is_both:
            found += [(index, (int(each[1]), int(each[2]))) for index, each in enumerate(pairs)]
        else:
            found += [(not end["start"], (int(end[2]), int(end[3]))) for end in named]
        if not named:
            others.append((number, line))
    return others, [place for _rank, place in sorted(found)]


def _split(lines: Lines) -> tuple[str, list[RowColumn], Lines]:
    """Return the title, the pairs of numbers above the rows, and the rows."""
    while lines and not lines[-1][1].strip(_NOTHING):
        lines.pop()
    title = ""
    pairs: list[RowColumn] = []
    for index, (number, line) in enumerate(lines):
        given = _NUMBERS.fullmatch(line)
        if given and _is_no_row(given, lines[index + 1 :]):
            numbers = [int(each) for each in given.groups() if each]
            pairs += zip(numbers[::2], numbers[1::2] or numbers, strict=True)
        elif _is_row(line):
            return title, pairs, lines[index:]
        elif _LINE_ART.fullmatch(line) and not (title and len(set(line)) == 1):
            # A row of one sign under a title is an underline.
            raise UnclearDrawing(_("this is line art, in which a wall takes up no cell"), number)
        elif _is_spoilt_row(line):
            return title, pairs, lines[index:]
        elif line.strip(_NOTHING):
            title = title or " ".join(line.strip(" \t,;[]#\ufeff").split())[:80]
    raise UnclearDrawing(_("there is no maze in it"))


def _is_no_row(numbers: re.Match[str], below: Lines) -> bool:
    """Numbers such as "10 10" or "0 1" are a row only if the last row is as long."""
    line = numbers.string
    if not below or not _is_row(line):
        return bool(below)
    is_as_long = len(re.findall("[01]", line)) == len(re.findall("[01]", below[-1][1]))
    has_spaces = bool(re.search(r"[01][\s,;]+[01]", line))
    return str(len(below)) in numbers.groups() or (has_spaces and not is_as_long)


def _one_maze(body: Lines) -> Lines:
    """Return the rows without blank lines, which may follow every row or none."""
    runs = groupby(body, lambda line: bool(line[1].strip(_NOTHING)))
    blocks = [list(run) for is_filled, run in runs if is_filled]
    if len(blocks) > 1 and any(len(block) > 1 for block in blocks):
        problem = _("the file holds two grids or more; keep one in each file")
        raise UnclearDrawing(problem, blocks[1][0][0])
    return [line for block in blocks for line in block]


def _digits(body: Lines) -> list[str]:
    rows: list[str] = []
    for number, line in _one_maze(body):
        if not _DIGITS.fullmatch(line):
            problem = _("a grid may hold only 0 and 1, not {text}")
            raise UnclearDrawing(problem.format(text=quoted(line)), number)
        rows.append(re.sub("[^01]+", "", line))
        if len(rows[-1]) != len(rows[0]):
            problem = _("row {row} has length {length}, but all must match row 1: {first}")
            lengths = {"length": len(rows[-1]), "first": len(rows[0])}
            raise UnclearDrawing(problem.format(row=len(rows), **lengths), number)
    return rows


def _drawn(body: Lines) -> list[str]:
    for number, line in body:
        if stray := re.search("[^#. SGEABKDM]", line, re.IGNORECASE):
            problem = _("{symbol} is neither wall nor floor")
            raise UnclearDrawing(problem.format(symbol=quoted(stray[0])), number)
    text = "\n".join(line for _number, line in body).upper()
    if "." in text or text.count("S") > 1:  # Otherwise a blank line is a row of floor.
        text = "\n".join(line for _number, line in _one_maze(body)).upper()
    flush = textwrap.dedent(text)
    lines = flush.split("\n")
    if "." in text and not re.search(r"\S\S", text):  # The map is spaced out, to look square.
        return text.replace(" ", "").split()
    if lines[0].startswith("# # #") and not any(line[1::2].strip() for line in lines):
        lines = [line[::2] for line in lines]  # So is this one, with spaces for floor.
    elif "." in text and " " not in flush:
        return lines
    if flush != text and any(line[:1] not in "#SGEAB" for line in lines):
        raise UnclearDrawing(_("every row starts with a space, which may be floor or an indent"))
    # Spaces are floor, and an editor may have trimmed them.
    if (width := max(map(len, lines))) > _LONGEST_SIDE:
        raise _too_large()
    return [line.ljust(width).replace(" ", ".") for line in lines]


def _with_ends(picture: str) -> str:
    letters = sorted(re.findall("[SGEAB]", picture))
    for ends in _ENDS:
        if letters == sorted(ends):
            return picture.translate(str.maketrans(ends, "SG"))
    if letters:
        problem = _("the start and goal are not clear from the letters {letters}")
        raise UnclearDrawing(problem.format(letters=" ".join(letters[:9])))
    if "#" in (picture[0], picture[-1]):
        raise UnclearDrawing(_("no start and goal are marked, and the corners are walls"))
    return picture
