"""The syntax of level files and level codes: from text to `key = value` entries.

A file is cut into statements here and tomllib reads each value. That gives every key its line,
and lets tables and arrays be refused before a parser can drown in them.
"""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.i18n import _
from game.play.inputs import BadInput, encoding_of, opened
from game.puzzles.keys import quoted

LARGEST_FILE = 4 * 2**20
LARGEST_OUTSIDE_MAP = 64 * 2**10

# A possessive group ends in `|(?!)`, which matches nothing. Without it, early Python 3.11 releases
# go on from wherever the group's last, failed try had got to.
_BLANKS = re.compile(r"(?:[\s\ufeff]++|#[^\n]*+|(?!))*+")
_STATEMENT = re.compile(
    r"""(?P<key>[\w -]*\w|"[^"\n]*+"|'[^'\n]*+') [^\S\n]*+ = [^\S\n]*+
        (?P<value> \"{3} (?:[^"\\]++|\\.|"(?!"")|(?!))*+ \"{3,5}
                 | '{3} (?:[^']++|'(?!'')|(?!))*+ '{3,5}
                 | "(?!"") (?:[^"\\\n]++|\\[^\n]|(?!))*+ " | '(?!'') [^'\n]*+ ' | [^#\n]*+ )
        (?P<rest>[^#\n]*+)""",
    re.DOTALL | re.VERBOSE,
)
_PLAIN_MAP = re.compile(r"""("{3}|'{3}|"|')([^"'\\]*+)\1""")
_CURLY_QUOTES = "“”„‟‘’‚«»"


class Entry(NamedTuple):
    key: str
    value: object
    line: int | None = None


def read_text(path: Path) -> str:
    with opened(path) as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadInput(str(path), _("is too large; a level file may be up to 4 MB"))
    problem = _("has an unknown encoding; save it as UTF-8 text")
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        raise BadInput(str(path), problem, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise BadInput(str(path), problem)
    # A Windows file that was converted twice has two returns before each line feed.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def file_entries(text: str, source: str) -> Iterator[Entry]:
    position, line, in_map = 0, 1, 0
    while True:
        blanks = _BLANKS.match(text, position, in_map + LARGEST_OUTSIDE_MAP + 1)
        start = blanks.end() if blanks else position
        line += text.count("\n", position, start)
        statement = _STATEMENT.match(text, start)
        key = statement["key"].strip("\"'").strip().lower() if statement else ""
        position = statement.end() if statement else start
        if statement and key == "map":
            in_map += len(statement["value"])
        if position - in_map > LARGEST_OUTSIDE_MAP:
            raise BadInput(source, _("is too large; at most 64 KB may lie outside map"), line)
        if start == len(text):
            return
        try:
            if not statement:
                raise ValueError(_not_a_statement(text[start : start + 80].partition("\n")[0]))
            yield Entry(key, _value(key, statement["value"].strip(), statement["rest"]), line)
        except ValueError as error:
            raise BadInput(source, str(error), line) from None
        line += text.count("\n", start, position)


def _not_a_statement(found: str) -> str:
    if found[0] in _CURLY_QUOTES:
        return _('has curly quotes; use straight ones, as in "hanoi"')
    problem = _("expected key = value, with no tables or arrays, but found {text}")
    return problem.format(text=quoted(found))


def _value(key: str, written: str, rest: str) -> object:
    if not rest.strip() and not written.startswith(("[", "{")):
        if key == "map" and (plain := _PLAIN_MAP.fullmatch(_unescape_breaks(written))):
            return plain[2]  # tomllib would take a second over the largest map
        try:
            if len(written) <= LARGEST_OUTSIDE_MAP:
                return tomllib.loads(f"value = {written}")["value"]
        except ValueError:
            pass
    if written.startswith(("[", "{")):
        problem = _("must be a number or text in quotes; a level has no tables or arrays")
    elif written and (written[0] in _CURLY_QUOTES or written[-1] in _CURLY_QUOTES):
        problem = _('has curly quotes; use straight ones, as in "hanoi"')
    else:
        problem = _("must be a number or text in matching quotes, not {text}")
    raise ValueError(f"{key[:40]}: {problem.format(text=quoted(written + rest.rstrip()))}")


def _unescape_breaks(written: str) -> str:
    if not written.startswith('"') or "\\" not in written:
        return written
    return re.sub(r"\\[ \t]*\n\s*", "", written).replace("\\r\\n", "\n").replace("\\n", "\n")


def code_entries(code: str, source: str) -> Iterator[Entry]:
    puzzle, _colon, settings = code.partition(":")
    yield Entry("puzzle", puzzle)
    for setting in filter(str.strip, settings.split(",", 100)):
        key, equals, value = setting.partition("=")
        key = key.strip().lower()
        if not equals:
            problem = _("expected key=value, but found {text}").format(text=quoted(setting))
            raise BadInput(source, problem)
        if key == "title":
            raise BadInput(source, _("title: a level code has none; only a file does"))
        yield Entry(key, value)


def as_toml(keys: dict[str, int | str]) -> str:
    lines = []
    for key, value in keys.items():
        if isinstance(value, int):
            lines.append(f"{key} = {value}")
        elif "/" in value:
            lines += [f'{key} = """', *value.split("/"), '"""']
        else:
            lines.append(f'{key} = "{value}"')
    return "\n".join(lines) + "\n"
