"""A pack is an ordered set of levels with a title.

Its file has `pack = "Title"`, and then each level's keys under a line `[[level]]`. A text with a
level code or id on each line is a pack too.
"""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from game.formats import catalog, levelfile
from game.formats.inputs import BadInput
from game.formats.level import LONGEST_TITLE, Level, level_from_text, reading_level
from game.i18n import _
from game.puzzles.keys import Text
from game.puzzles.registry import PUZZLES
from game.user_text import printable
from game.work import Work

MOST_LEVELS = 50
_FIRST_WORD = re.compile(r"\s*([a-z]+)(?::\s*\w+\s*=|-[\w-]+\s*$|\s*$)", re.IGNORECASE)


@dataclass(frozen=True)
class Pack:
    title: str
    levels: tuple[Level, ...]
    source: str = ""  # The file that it came from, if any.

    @property
    def name(self) -> str:
        return self.title or _("A pack of levels")

    def as_toml(self) -> str:
        heading = f"pack = {json.dumps(self.title, ensure_ascii=False)}\n"
        return heading + "".join(f"\n[[level]]\n{level.as_toml()}" for level in self.levels)

    def checked(self) -> Work["Pack"]:
        """Only `two_stars` needs par to be checked. Raises BadInput."""
        for number, level in enumerate(self.levels, 1):
            try:
                yield from level.open() if level.two_stars else ()
            except BadInput as error:
                raise _naming(number, self.source, error) from None
        return self


def _naming(number: int, source: str, error: BadInput) -> BadInput:
    problem = _("level {number} of the pack: {problem}")
    return BadInput(source, problem.format(number=number, problem=error.problem))


def pack_of(title: str, readers: Iterable[Callable[[], Level]], source: str) -> Pack:
    """Read every level, or none. Raises BadInput, which names the level that is wrong."""
    levels = []
    for number, read in enumerate(readers, 1):
        if number > MOST_LEVELS:
            problem = _("has too many levels; a pack may have up to {most}")
            raise BadInput(source, problem.format(most=MOST_LEVELS))
        try:
            levels.append(read())
        except BadInput as error:
            raise _naming(number, source, error) from None
    if not levels:
        raise BadInput(source, _("is a pack with no level; put [[level]] above each one"))
    return Pack(title, tuple(levels))


def _code_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip() and not line.startswith("# ")]


def is_list_of_codes(text: str) -> bool:
    starts = [_FIRST_WORD.match(line) for line in _code_lines(text[:100_000])]
    codes = [start for start in starts if start and start[1].lower() in PUZZLES]
    return len(starts) > 1 and 2 * len(codes) >= len(starts)


def pack_from_codes(text: str, source: str, title: str = "") -> Pack:
    if len(text) > levelfile.LARGEST_FILE:
        raise BadInput(source, _("is too large; a pack may be up to 4 MB"))
    readers = (lambda line=line: catalog.from_id_or_code(line) for line in _code_lines(text))
    return pack_of(title, readers, source)


def _title_in(heading: str, source: str) -> str:
    title = ""
    for entry in levelfile.file_entries(heading, source):
        if entry.key != "pack":
            problem = _('only pack = "a title" may stand above the first [[level]]')
            raise BadInput(source, f"{entry.key[:40]}: {problem}", entry.line)
        try:
            title = str(Text(LONGEST_TITLE)(entry.value))
        except ValueError as error:
            raise BadInput(source, f"pack: {error}", entry.line) from None
    return title


def reading_any(path: Path) -> Work[Level | Pack]:
    """Read a file that may hold one level or a pack."""
    return (yield from reading_content(levelfile.read_text(path), path))


def reading_content(text: str, path: Path) -> Work[Level | Pack]:
    """Read the text of such a file."""
    yield 0.0
    source = str(path)
    name = printable(path.stem)
    heading, *parts = levelfile.parts_of_a_pack(text, MOST_LEVELS + 1)
    if parts or levelfile.names_a_pack(text):
        readers = (
            lambda part=part: level_from_text(part.text, source, first_line=part.line)
            for part in parts
        )
        pack = pack_of(_title_in(heading.text, source) or name, readers, source)
    elif is_list_of_codes(text):
        pack = pack_from_codes(text, source, name)
    else:
        yield 0.0
        return (yield from reading_level(text, source, untitled=name))
    return (yield from replace(pack, source=source).checked())
