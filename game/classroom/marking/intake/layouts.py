"""Whose each file is. Moodle and Canvas put a name and some numbers before a file's own name."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.classroom import sources

# A group that is nobody's in particular has no id.
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>[0-9]+))?_+assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS_FILE = r"_(?:(?P<upload>[0-9]+)_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
_CANVAS = (
    re.compile(rf"(?P<late>(?i:late)_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]+){_CANVAS_FILE}"),
    re.compile(rf"(?P<name>.+?)(?P<late>_(?i:late))?_(?P<id>[0-9]+){_CANVAS_FILE}"),
)
_RESUBMITTED = re.compile(r"-[0-9]+(?=\.\w+$)")


class Owned(NamedTuple):
    entry: Path  # A file or a folder.
    student: str
    file: str  # The name that the student gave it.
    id: str = ""
    is_late: bool = False


def is_from_moodle(entry: Path) -> bool:
    return bool(_MOODLE.fullmatch(entry.name))


def owners(entries: Sequence[Path]) -> list[Owned]:
    """One name alone cannot tell cs_101_20231_x.py from a file of Canvas's, so all decide."""
    from_canvas = {entry: match for entry in entries if (match := _canvas_match(entry))}
    if 2 * len(from_canvas) <= len(entries) or not _is_really_canvas(from_canvas):
        from_canvas = {}
    return [
        _of_canvas(entry, from_canvas[entry]) if entry in from_canvas else _of_another(entry)
        for entry in entries
    ]


def _canvas_match(entry: Path) -> re.Match[str] | None:
    matches = (pattern.fullmatch(entry.name) for pattern in _CANVAS)
    return None if entry.is_dir() or is_from_moodle(entry) else next(filter(None, matches), None)


def _is_really_canvas(matches: dict[Path, re.Match[str]]) -> bool:
    found = list(matches.values())
    if any(each["late"] or each["page"] or each["name"] == "anon" for each in found):
        return True
    # Each upload has a number of its own, and a student's files differ in name.
    uploads = {each["upload"] for each in found}
    files = {(each["name"], each["id"], each["file"]) for each in found}
    if len(found) > min(len(uploads), len(files)):
        return False
    students = {(each["name"], each["id"]) for each in found}
    if len(students) == len(found) or len({name for name, _id in students}) > 1:
        return True
    # All bear one name. That is a course's code, unless the files make up one program.
    named = {entry: Path(_of_canvas(entry, match).file) for entry, match in matches.items()}
    texts = {entry: sources.read(entry) for entry in matches}
    return (
        len(students) == 1
        and sum(
            not any(sources.mentions(text, name) for other, text in texts.items() if other != entry)
            for entry, name in named.items()
        )
        <= 1
    )


def _of_canvas(entry: Path, match: re.Match[str]) -> Owned:
    file = match["page"] or _RESUBMITTED.sub("", match["file"])
    return Owned(entry, match["name"], file, match["id"], bool(match["late"]))


def _of_another(entry: Path) -> Owned:
    if moodle := _MOODLE.fullmatch(entry.name):
        return Owned(entry, moodle["name"], moodle["file"] or entry.name, moodle["id"] or "")
    return Owned(entry, entry.name if entry.is_dir() else without_txt(entry).stem, entry.name)


def without_txt(path: Path) -> Path:
    """Notepad saves maze.py as maze.py.txt."""
    is_source = path.suffix.lower() == ".txt" and sources.language_of(path.with_suffix(""))
    return path.with_suffix("") if is_source else path
