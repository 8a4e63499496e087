"""The syntax of level files and level codes: from text to `key = value` entries.

A file is cut into statements here and tomllib reads each value. That gives every key its line,
and lets tables and arrays be refused before a parser can drown in them.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.formats.inputs import BadInput, opened
from game.i18n import _
from game.user_text import decoded, quoted

TEXTS = "title", "description", "idea"  # A file may have these keys, and a code may not.
LARGEST_FILE = 4 * 2**20
LARGEST_OUTSIDE_MAP = 64 * 2**10

# `|(?!)` matches nothing; early Python 3.11 releases need it at the end of a possessive group.
_TEXT = r"""
    "{3} (?:[^"\\]++ | \\. | "(?!"") |(?!))*+ "{3,5}
  | '{3} (?:[^']++ | '(?!'') |(?!))*+ '{3,5}
  | " (?:[^"\\\n]++ | \\[^\n] |(?!))*+ "
  | ' [^'\n]*+ '
"""
_STATEMENT = re.compile(
    rf"\#[^\n]* | (?P<key>[^\s\ufeff][^=\n]*) (= [^\S\n]* (?P<value>(?:{_TEXT})? [^#\n]*))?",
    re.DOTALL | re.VERBOSE,
)
_LEVEL_HEADING = re.compile(r"\[\[ *levels? *\]\]", re.IGNORECASE)
_QUOTED = re.compile(r"""^(["'])(.*)\1$""")
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|RIFF....WEBP|II\*\0|P[1-6]\s+[#0-9]", re.DOTALL
)
_CURLY_QUOTES = "“”„‟‘’‚«»"


class Entry(NamedTuple):
    key: str
    value: object
    line: int | None = None


def read_text(path: Path) -> str:
    with opened(path) as file:
        return text_in(file.read(LARGEST_FILE + 1), str(path))


def text_in(data: bytes, source: str) -> str:
    if len(data) > LARGEST_FILE:
        raise BadInput(source, _("is too large; a level file may be up to 4 MB"))
    if _PICTURE.match(data):
        raise BadInput(source, _("is a picture; draw the maze as text, with # for each wall"))
    problem = _("has an unknown encoding; save it as UTF-8 text")
    try:
        text = decoded(data, "strict")
    except UnicodeDecodeError as error:
        raise BadInput(source, problem, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise BadInput(source, problem)
    # A Windows file that was converted twice has two returns before each line feed.
    return re.sub(r"\r\r?\n|\r", "\n", text) if "\r" in text else text


class Part(NamedTuple):
    text: str
    line: int


def parts_of_a_pack(text: str, most: int) -> list[Part]:
    """Cut a text at each line [[level]] that is not inside a value, so many times at most."""
    cuts = []
    if _LEVEL_HEADING.search(text):
        headings = (each for each in _STATEMENT.finditer(text) if _LEVEL_HEADING.match(each[0]))
        cuts = list(islice(headings, most))
    starts = [0, *(cut.end() for cut in cuts)]
    ends = [*(cut.start() for cut in cuts), len(text)]
    return [
        Part(text[start:end], 1 + text.count("\n", 0, start))
        for start, end in zip(starts, ends, strict=True)
    ]


def names_a_pack(text: str) -> bool:
    first = next((each for each in _STATEMENT.finditer(text, 0, 4096) if each["key"]), None)
    return first is not None and first["key"].strip().lower() == "pack"


def file_entries(text: str, source: str, line: int = 1) -> Iterator[Entry]:
    counted = 0
    room = LARGEST_OUTSIDE_MAP
    for statement in _STATEMENT.finditer(text):
        line = line + text.count("\n", counted, statement.start())
        counted = statement.start()
        key = _QUOTED.sub(r"\2", (statement["key"] or "").strip()).strip().lower()
        room += len(statement["value"] or "") if key == "map" else 0
        if statement.end() > room:
            break
        try:
            if statement["key"]:
                yield Entry(key, _value(key, statement["value"], statement[0]), line)
        except ValueError as error:
            raise BadInput(source, str(error), line) from None
    if len(text) > room:
        raise BadInput(source, _("is too large; at most 64 KB may lie outside map"), line)


def _value(key: str, written: str | None, statement: str) -> object:
    if written is None:
        problem = _("expected key = value, with no tables or arrays, but found {text}")
        raise ValueError(problem.format(text=quoted(statement)))
    written = written.strip()
    problem = _("must be a number or text in matching quotes, not {text}")
    if written.startswith(("[", "{")):
        problem = _("must be a number or text in quotes; a level has no tables or arrays")
    elif key == "map" and (plain := _plain_text(_unescape_breaks(written))) is not None:
        return plain  # The tomllib parser would take a second over the largest map.
    elif len(written) <= LARGEST_OUTSIDE_MAP:
        with suppress(ValueError):
            return tomllib.loads(f"value = {written}")["value"]
    if set(written[:1] + written[-1:]) & set(_CURLY_QUOTES):
        problem = _('has curly quotes; use straight ones, as in "hanoi"')
    raise ValueError(f"{key[:40]}: {problem.format(text=quoted(written))}")


def _plain_text(written: str) -> str | None:
    """Return what is in the quotes, if that has no quotes or escapes of its own."""
    for quote in '"""', "'''", '"', "'":
        if len(written) >= 2 * len(quote) and written.startswith(quote) and written.endswith(quote):
            inside = written[len(quote) : -len(quote)]
            return None if any(sign in inside for sign in "\"'\\") else inside
    return None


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
        if key in TEXTS:
            problem = _("{key}: a level code has none; only a file does")
            raise BadInput(source, problem.format(key=key))
        yield Entry(key, value)


def as_toml(keys: dict[str, int | str]) -> str:
    lines = []
    for key, value in keys.items():
        if isinstance(value, int):
            lines.append(f"{key} = {value}")
        elif "/" in value and key not in TEXTS:
            lines += [f'{key} = """', *value.split("/"), '"""']
        else:
            lines.append(f"{key} = {json.dumps(value, ensure_ascii=False)}")
    return "\n".join(lines) + "\n"
