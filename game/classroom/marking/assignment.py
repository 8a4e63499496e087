"""An assignment: a task, the levels that it is marked on, and what they are worth."""

import json
import os
import re
import tomllib
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game import folders
from game.classroom import starters
from game.classroom.gaps import GAP, Gaps, starter_lines
from game.classroom.limits import USUAL_MEGABYTES
from game.formats import catalog, levelfile
from game.formats.digest import digest
from game.formats.inputs import BadInput
from game.formats.level import Level, did_you_mean
from game.formats.ready_tasks import ASSIGNMENTS, EXERCISES
from game.i18n import _
from game.play import links
from game.user_text import quoted

USUAL_SECONDS = 5.0
_MOST_LEVELS = 200
_MOST_UNSEEN = 20
_MOST_LINES = 8
_LONGEST_TEXT = 20_000
# In a ready file, these are for people: a text alone in its line, and a comment.
_WORDS = re.compile(
    r'(?m)^(?:(?:title|task|takeaway) = |  )(?P<text>".*"),?$|^ +# (?P<comment>.*)$'
)
_ALLOWED = {
    "title": "text in quotes",
    "task": "text in quotes",
    "par_required": "true or false",
    "points": "a number above 0",
    "time_limit": "a number of seconds above 0",
    "memory_limit": "a whole number of megabytes, 64 or more",
    "max_moves": "a whole number above 0",
    "partial_credit": "a number from 0 to below 1",
    "recursion_required": "true or false",
    "unseen_levels": f"a whole number from 0 to {_MOST_UNSEEN}",
    "unseen_marked": "true or false",
    "levels": f"a list of 1 to {_MOST_LEVELS} level codes, ids or files, each in quotes",
    "examples": "a list of level codes, ids or files, each in quotes",
    "given": "Python in quotes, or the name of a .py file",
    "starter": "Python in quotes, or the name of a .py file",
    "lines": f"a list of up to {_MOST_LINES} different lines of Python, each in quotes",
    "hints": f"a list of up to {_MOST_LINES} texts in quotes",
    "takeaway": "text in quotes",
}


class Assignment(NamedTuple):
    title: str
    levels: list[tuple[str, Level]]  # Each comes with its name, as the teacher wrote it.
    task: str = ""
    par_required: bool = False
    points: float = 0  # The levels share these equally. With none, there are only verdicts.
    time_limit: float = USUAL_SECONDS
    memory_limit: int = USUAL_MEGABYTES
    max_moves: int = 0
    partial_credit: float = 0  # A solution that is too long earns this share.
    recursion_required: bool = False
    unseen_levels: int = 3  # So many are asked for.
    unseen_marked: bool = False
    unseen: tuple[tuple[str, Level], ...] = ()  # They are made just before the marking.
    examples: tuple[Level, ...] = ()
    toml: str = ""
    name: str = ""  # Only a ready one has a name.
    given: str = ""  # These lines come before the starter.
    starter: str = ""
    lines: tuple[str, ...] = ()  # They are for the starter's gaps.
    hints: tuple[str, ...] = ()
    takeaway: str = ""  # It is shown once every level is passed.

    @property
    def puzzle(self) -> str:
        return self.levels[0][1].puzzle.name

    @property
    def first_program(self) -> str:
        return Gaps(self.given, self.starter, self.lines).text()

    @property
    def fingerprint(self) -> str:
        """A student's program is saved under it."""
        codes = [level.code for _name, level in self.levels]
        return digest(self.name or repr([self.title, codes])).hex()

    @property
    def marked(self) -> list[tuple[str, Level]]:
        """The levels that share the points."""
        return [*self.levels, *self.unseen] if self.unseen_marked else self.levels


def find(name: str) -> Assignment:
    """It may be a file, a link, or a ready one's name. A file comes first."""
    if os.path.isfile(name):  # noqa: PTH113
        return _parse(levelfile.read_text(Path(name)), name, Path(name).parent)
    if links.has_link(name):
        if not isinstance(link := links.parse(name), links.AssignmentLink):
            raise BadInput(_("The link"), _("does not lead to an assignment"))
        return of_link(link)
    if (wanted := name.strip().lower()) not in ASSIGNMENTS + EXERCISES:
        guess = did_you_mean(wanted, ASSIGNMENTS + EXERCISES)
        raise BadInput(name, f"is not a file, nor one of {', '.join(ASSIGNMENTS)}.{guess}")
    return ready(wanted)


def ready(name: str) -> Assignment:
    folder = folders.ASSETS / ("course" if name in EXERCISES else "assignments")
    text = folders.read(folder / f"{name}.toml").decode().replace("\r", "")
    return _parse(_WORDS.sub(_translated, text), name, folder)._replace(name=name)


def _translated(found: re.Match[str]) -> str:
    if found["comment"]:
        return found[0].replace(found["comment"], _(found["comment"]))
    return found[0].replace(found["text"], _as_toml(_(json.loads(found["text"]))))


_as_toml = partial(json.dumps, ensure_ascii=False)


def of_link(link: links.AssignmentLink) -> Assignment:
    if not link.levels:
        return ready(link.name)
    values = {
        "title": link.name,
        "task": link.task,
        "par_required": link.par_required,
        "recursion_required": link.recursion_required,
        "levels": [level.code for level in link.levels],
    }
    text = "".join(f"{key} = {_as_toml(value)}\n" for key, value in values.items())
    return _parse(text, _("The link"), None)


def _is_allowed(key: str, value: Any) -> bool:
    match key:
        case "title" | "task" | "takeaway" | "given" | "starter":
            return isinstance(value, str) and len(value) <= _LONGEST_TEXT
        case "lines" | "hints":
            is_a_list = _is_list_of_texts(value) and len(set(value)) == len(value) <= _MOST_LINES
            return is_a_list and all(each.strip() and "\n" not in each for each in value)
        case "memory_limit":
            return type(value) is int and value >= 64
        case "max_moves":
            return type(value) is int and value > 0
        case "unseen_levels":
            return type(value) is int and 0 <= value <= _MOST_UNSEEN
        case "partial_credit":
            return type(value) in (int, float) and 0 <= value < 1
        case "par_required" | "recursion_required" | "unseen_marked":
            return isinstance(value, bool)
        case "points" | "time_limit":
            return type(value) in (int, float) and 0 < value <= 10**6
    is_list = _is_list_of_texts(value)
    return is_list and (key == "examples" or bool(value)) and len(value) <= _MOST_LEVELS


def _is_list_of_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _program_keys(
    values: dict[str, Any], puzzle: str, source: str, folder: Path | None
) -> dict[str, Any]:
    def python(key: str) -> str:
        text: str = values.get(key, "")
        is_a_file = folder and text.endswith(".py") and "\n" not in text
        return levelfile.read_text(folder / text) if folder and is_a_file else text

    given = python("given")
    starter = python("starter")
    if not (given or starter):
        given, starter = starters.unfinished(puzzle)
    lines = tuple(each.strip() for each in values.get("lines", ()))
    has_gaps = any(line.gap is not None for line in starter_lines(starter))
    if has_gaps != bool(lines):
        raise BadInput(source, f"lines: go with a starter that has gaps, each a line of only {GAP}")
    return {"given": starters.as_given(given), "starter": starter, "lines": lines}


def _parse(text: str, source: str, folder: Path | None) -> Assignment:
    """With no folder, it can name no file."""
    try:
        values = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(source, f"is not valid TOML: {error}") from None
    for key, value in values.items():
        if key not in _ALLOWED:
            problem = f"is not a key of an assignment.{did_you_mean(key, _ALLOWED)}"
            raise BadInput(source, f"{key[:40]}: {problem} Allowed: {', '.join(_ALLOWED)}")
        if not _is_allowed(key, value):
            raise BadInput(source, f"{key}: must be {_ALLOWED[key]}, not {quoted(value)}")
    if "levels" not in values:
        raise BadInput(source, f"levels: is missing; it must be {_ALLOWED['levels']}")

    def levels(key: str) -> list[tuple[str, Level]]:
        found = []
        for number, name in enumerate(values.get(key, ()), 1):
            beside = str(folder / name) if folder else ""
            try:
                is_file = os.path.isfile(beside)  # noqa: PTH113
                found.append(
                    (name, catalog.find(beside) if is_file else catalog.from_id_or_code(name))
                )
            except BadInput as error:
                raise BadInput(source, f"{key}, number {number}: {error}") from None
        return found

    marked = levels("levels")
    for name, level in marked if "max_moves" in values else ():
        if (par := level.puzzle.par or 0) > values["max_moves"]:
            raise BadInput(source, f"max_moves: is less than the {par} that {quoted(name)} needs")
    found: dict[str, Any] = {
        "title": values.get("title") or Path(source).stem,
        "levels": marked,
        "points": values.get("points", len(marked)),
        "examples": tuple(level for _name, level in levels("examples")),
        "hints": tuple(values.get("hints", ())),
        **_program_keys(values, marked[0][1].puzzle.name, source, folder),
    }
    return Assignment(**values | found, toml=text)
