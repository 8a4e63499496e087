"""A level: a puzzle with a title, checked from the entries of a file or a code."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from game.formats import drawing, levelfile
from game.formats.digest import digest
from game.formats.inputs import BadInput
from game.formats.levelfile import Entry
from game.i18n import _
from game.puzzles.keys import BadKey, Choice, Key, Keys, Number, Paragraphs, Text
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.registry import PUZZLES
from game.user_text import printable, quoted
from game.work import Work, finish

FORMAT = 1
LONGEST_TITLE = 80
LONGEST_TASK = 1000
LONGEST_IDEA = 200

COMMON_KEYS: dict[str, Key] = {
    "puzzle": Choice(PUZZLES),
    "format": Number(1, 10**9),
    "title": Text(LONGEST_TITLE),
    "description": Paragraphs(LONGEST_TASK, 16),
    "idea": Text(LONGEST_IDEA),
    "two_stars": Number(1, 10**39),
}


@dataclass(frozen=True)
class Level:
    puzzle: AnyPuzzle
    title: str = ""
    two_stars: int | None = None
    source: str = ""  # The file or code it came from.
    id: str = ""  # Only a built-in level has one.
    description: str = ""  # This may be a teacher's task.
    idea: str = ""  # The first hint, which is free.
    reading: str = ""  # If it is from a plain drawing, this says how that was read.

    @property
    def name(self) -> str:
        """The title to show. Only our own titles are translated."""
        return _(self.title) if self.id else self.title or _(self.puzzle.label)

    @property
    def free_hint(self) -> str:
        if self.id and self.idea:
            return _(self.idea)
        return self.idea or _(self.puzzle.advice or self.puzzle.rules)

    @property
    def keys(self) -> Keys:
        return self.puzzle.keys() | ({"two_stars": self.two_stars} if self.two_stars else {})

    @cached_property
    def code(self) -> str:
        settings = ",".join(f"{key}={value}" for key, value in self.keys.items())
        return f"{self.puzzle.name}:{settings}".removesuffix(":")

    @cached_property
    def fingerprint(self) -> str:
        """Saves are filed under it."""
        return digest(self.code).hex()

    def as_toml(self) -> str:
        texts = {key: getattr(self, key) for key in levelfile.TEXTS if getattr(self, key)}
        return levelfile.as_toml({"puzzle": self.puzzle.name} | texts | self.keys)

    def open(self) -> Work["Level"]:
        """Return a copy that knows its distances. The tables go when the copy does.

        A level that the game has just made has no source, and may have its tables already.
        """
        puzzle = type(self.puzzle)(self.puzzle.keys()) if self.source else self.puzzle
        yield from puzzle.prepare()
        if self.two_stars and self.two_stars < (par := puzzle.par or 0):
            problem = _("two_stars: must be at least par, which is {par}").format(par=par)
            raise BadInput(self.source, problem)
        return replace(self, puzzle=puzzle)


def level_from_file(path: Path) -> Level:
    text = levelfile.read_text(path)
    if levelfile.names_a_pack(text):
        raise BadInput(str(path), _("is a pack of levels, and this needs one level"))
    return level_from_text(text, str(path), untitled=printable(path.stem))


def level_from_text(text: str, source: str, *, untitled: str = "", first_line: int = 1) -> Level:
    return finish(reading_level(text, source, untitled=untitled, first_line=first_line))


def reading_level(
    text: str, source: str, *, untitled: str = "", first_line: int = 1
) -> Work[Level]:
    if not drawing.is_drawing(text):
        try:
            given = _by_key(levelfile.file_entries(text, source, first_line), source)
            yield 0.5
            return _build(given, source, untitled)
        except BadInput:
            if "puzzle" not in text[:10_000].lower():
                drawing.refuse_if_in_an_unknown_style(text, source)
            raise
    title, picture, reading = drawing.read(text, source)
    yield 0.5
    keys = {"puzzle": "maze", "title": title, "map": picture}
    level = _build({key: Entry(key, value) for key, value in keys.items()}, source, untitled)
    return replace(level, reading=reading)


def level_from_toml(text: str, source: str) -> Level:
    """Read a text that is known not to be a drawing, such as one of our own levels."""
    return _build(_by_key(levelfile.file_entries(text, source), source), source)


def level_from_code(code: str) -> Level:
    source = code.strip() if len(code) <= 60 else code.strip()[:60] + "…"
    if len(code) > levelfile.LARGEST_FILE:
        raise BadInput(source, _("is too large; a level code may be up to 4 MB"))
    return _build(_by_key(levelfile.code_entries(code, source), source), source)


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """Return a sentence with a space before it, or nothing."""
    close = get_close_matches(word[:40].lower(), list(options), n=1)
    return " " + _("Did you mean {word}?").format(word=close[0]) if close else ""


def _by_key(entries: Iterable[Entry], source: str) -> dict[str, Entry]:
    given: dict[str, Entry] = {}
    for entry in entries:
        if entry.key in given:
            problem = _("{key}: is given twice; keep one").format(key=entry.key[:40])
            raise BadInput(source, problem, entry.line)
        given[entry.key] = entry
    return given


def _build(given: dict[str, Entry], source: str, untitled: str = "") -> Level:
    if not given:
        raise BadInput(source, _('is empty; a level needs at least puzzle = "hanoi"'))
    try:
        keys = _checked({key: entry.value for key, entry in given.items()})
        puzzle = PUZZLES[keys["puzzle"]].of(keys)
    except BadKey as error:
        line = given[error.key].line if error.key in given else None
        raise BadInput(source, f"{error.key[:40]}: {error}", line) from None
    title, description, idea = (keys.get(key, "") for key in levelfile.TEXTS)
    return Level(puzzle, title or untitled, keys.get("two_stars"), source, "", description, idea)


def _checked(values: dict[str, object]) -> Keys:
    def read(key: str, reader: Key) -> int | str:
        try:
            return reader(values[key])
        except ValueError as error:
            raise BadKey(key, str(error)) from None

    # The format comes first: a newer one may well have keys that look like mistakes.
    if "format" in values and read("format", COMMON_KEYS["format"]) != FORMAT:
        problem = _("{format} is newer than this game, which reads format 1; update the game")
        raise BadKey("format", problem.format(format=quoted(values["format"])))
    if "puzzle" not in values:
        for key in values:
            if suggestion := did_you_mean(key, ["puzzle"]):
                raise BadKey(key, _("is not a level key.") + suggestion)
        problem = _("is missing; it must be one of {options}")
        raise BadKey("puzzle", problem.format(options=", ".join(PUZZLES)))
    name = str(read("puzzle", COMMON_KEYS["puzzle"]))
    readers = {**COMMON_KEYS, **PUZZLES[name].level_keys}
    for key in values:
        if key not in readers:
            raise BadKey(key, _unknown_key(key, name, readers))
    return {key: read(key, readers[key]) for key in values}


def _unknown_key(key: str, puzzle: str, allowed: Iterable[str]) -> str:
    choices = " " + _("Allowed: {keys}").format(keys=", ".join(allowed))
    for other, kind in PUZZLES.items():
        if key in kind.level_keys:
            problem = _("belongs to {other}, not to {puzzle}.")
            return problem.format(other=other, puzzle=puzzle) + choices
    return _("is not a level key.") + did_you_mean(key, allowed) + choices
