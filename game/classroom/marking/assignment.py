"""An assignment: a task, the levels that it is marked on, and what they are worth."""

import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from game import folders
from game.formats import catalog, levelfile
from game.formats.inputs import BadInput
from game.formats.level import Level, did_you_mean
from game.i18n import _
from game.user_text import quoted

NAMES = "hanoi", "hanoi-any-start", "maze-any-route", "maze-shortest", "bishops"
USUAL_SECONDS = 5.0
_MOST_LEVELS = 200
_ALLOWED = {
    "title": "text in quotes",
    "task": "text in quotes",
    "par_required": "true or false",
    "points": "a number above 0",
    "time_limit": "a number of seconds above 0",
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
    examples: tuple[Level, ...] = ()
    toml: str = ""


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
        case "par_required":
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
    return Assignment(
        title=values.get("title") or Path(source).stem,
        levels=marked,
        task=values.get("task", ""),
        par_required=values.get("par_required", False),
        points=values.get("points", len(marked)),
        time_limit=values.get("time_limit", USUAL_SECONDS),
        examples=tuple(level for _name, level in levels("examples")),
        toml=text,
    )
