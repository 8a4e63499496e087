"""An assignment: a task, the levels that it is marked on, and what they are worth."""

import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from game import folders
from game.classroom.limits import USUAL_MEGABYTES
from game.formats import catalog, levelfile
from game.formats.inputs import BadInput
from game.formats.level import Level, did_you_mean
from game.i18n import _
from game.user_text import quoted

NAMES = "hanoi", "hanoi-any-start", "maze-any-route", "maze-shortest", "bishops", "bishops-original"
USUAL_SECONDS = 5.0
_MOST_LEVELS = 200
_MOST_UNSEEN = 20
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

    @property
    def marked(self) -> list[tuple[str, Level]]:
        """The levels that share the points."""
        return [*self.levels, *self.unseen] if self.unseen_marked else self.levels


def find(name: str) -> Assignment:
    """A file comes before a built-in name."""
    if os.path.isfile(name):  # noqa: PTH113
        return _parse(levelfile.read_text(Path(name)), name, Path(name).parent)
    if (wanted := name.strip().lower()) not in NAMES:
        problem = f"is not a file, nor one of {', '.join(NAMES)}.{did_you_mean(wanted, NAMES)}"
        raise BadInput(name, problem)
    folder = folders.ASSETS / "assignments"
    text = levelfile.read_text(folder / f"{wanted}.toml")
    return _parse(re.sub(r'(?m)^(title|task) = (".*")$', _translated, text), wanted, folder)


def _translated(line: re.Match[str]) -> str:
    words = _(json.loads(line[2]))
    return f"{line[1]} = {json.dumps(words, ensure_ascii=False)}"


def _is_allowed(key: str, value: Any) -> bool:
    match key:
        case "title" | "task":
            return isinstance(value, str)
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
    is_list = isinstance(value, list) and all(isinstance(each, str) for each in value)
    return is_list and (key == "examples" or bool(value)) and len(value) <= _MOST_LEVELS


def _parse(text: str, source: str, folder: Path) -> Assignment:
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
            beside = str(folder / name)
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
    }
    return Assignment(**values | found, toml=text)
