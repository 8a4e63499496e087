"""A class's hand-ins: one folder of our own for each student, copied from a folder or a zip."""

import re
import shutil
import zipfile
import zlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from game.classroom import sources
from game.formats.inputs import BadInput
from game.i18n import _


class Limit(NamedTuple):
    files: int
    megabytes: int


FOR_A_CLASS = Limit(20_000, 500)  # For a zip, once it is unpacked.
FOR_A_STUDENT = Limit(2000, 50)

# Moodle and Canvas put the student's name and some numbers before the name of each file.
_MOODLE = re.compile(r"(?P<student>.+_[0-9]+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(r"(?P<student>[^_]+(?:_LATE|_late)?_[0-9]{3,})_[0-9]{3,}_(?P<file>.+)")
_RESUBMITTED = re.compile(r"-[0-9]+(?=\.\w+$)")


class HandIn(NamedTuple):
    student: str
    name: str  # The file or folder, as the teacher knows it.
    path: Path
    problem: str = ""  # It could not be taken in.
    is_copy: bool = False  # If not, the path is the student's own file or folder.

    @property
    def shown_name(self) -> str:
        """The student's name without what Moodle adds, but for the number that tells two apart."""
        return re.sub(r"_([0-9]+)_assignsubmission_\w*$", r" (\1)", self.student)


class _Unusable(Exception):
    """The message says why."""


def collect(given: Path, scratch: Path) -> list[HandIn]:
    """Raises BadInput. What is wrong with one student's files is only that student's problem."""
    folder = given
    try:
        if not given.is_dir():
            folder = _unwrapped(_unzip(given, scratch / "zip", FOR_A_CLASS))
        entries = sorted(each for each in folder.iterdir() if not sources.is_clutter(each.name))
    except _Unusable as error:
        raise BadInput(str(given), str(error)) from None
    except FileNotFoundError:
        raise BadInput(str(given), "there is no such folder or zip") from None
    except OSError as error:
        raise BadInput(str(given), f"cannot be read ({error.strerror})") from None
    by_student: dict[str, list[tuple[str, Path, str]]] = defaultdict(list)
    for entry in entries:
        key, student, file = _owner(entry)
        by_student[key].append((student, entry, file))
    if not by_student:
        raise BadInput(
            str(given), "holds no hand-ins; it needs a file or a folder for each student"
        )
    hand_ins = []
    for number, parts in enumerate(by_student.values(), 1):
        student, first, _file = parts[0]
        target = scratch / "hand-ins" / str(number)
        problem = _take_in([(entry, file) for _student, entry, file in parts], target)
        hand_ins.append(HandIn(student, str(given / first.name), target, problem, is_copy=True))
    return hand_ins


def _owner(entry: Path) -> tuple[str, str, str]:
    """Return what tells its student from others, their name, and the name that they gave a file."""
    if moodle := _MOODLE.fullmatch(entry.name):
        student = entry.name if entry.is_dir() else moodle["student"]
        return moodle["student"], student, moodle["file"] or entry.name
    if not entry.is_dir() and (canvas := _CANVAS.fullmatch(entry.name)):
        key = re.sub("(?i)_late_", "_", canvas["student"])
        return key, canvas["student"], _RESUBMITTED.sub("", canvas["file"])
    name = entry.name if entry.is_dir() else _without_txt(entry).stem
    return name, name, entry.name


def _unwrapped(folder: Path) -> Path:
    """Zipping a class's folder puts that folder round all of it."""
    entries = [each for each in folder.iterdir() if not sources.is_clutter(each.name)]
    is_wrapper = len(entries) == 1 and entries[0].is_dir() and not _MOODLE.match(entries[0].name)
    return entries[0] if is_wrapper else folder


def _check_size(sizes: list[int], limit: Limit) -> None:
    if len(sizes) > limit.files or sum(sizes) > limit.megabytes * 2**20:
        problem = _("is too large; the limit is {files} files and {megabytes} MB")
        raise _Unusable(problem.format(**limit._asdict()))


def _unzip(path: Path, target: Path, limit: Limit) -> Path:
    """`zipfile` keeps names inside the target, makes no links, and stops at the stated size."""
    target.mkdir(parents=True, exist_ok=True)
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            _check_size([each.file_size for each in members], limit)
            for member in members:
                # Old Windows tools write backslashes.
                member.filename = member.filename.replace("\\", "/")
                if member.filename.strip("./"):
                    archive.extract(member, target)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise _Unusable(
            _("is not a zip that can be read ({reason})").format(reason=error)
        ) from None
    return target


def _without_txt(path: Path) -> Path:
    """Notepad saves maze.py as maze.py.txt."""
    is_source = path.suffix.lower() == ".txt" and sources.language_of(path.with_suffix(""))
    return path.with_suffix("") if is_source else path


def _take_in(parts: list[tuple[Path, str]], target: Path) -> str:
    """Copy a student's files, and unpack a zip among them. Return what went wrong, if anything."""
    target.mkdir(parents=True)
    copies: dict[Path, Path] = {}
    try:
        for entry, name in parts:
            if entry.is_dir():
                files = sources.files_in(entry)
                copies |= {file: target / file.relative_to(entry) for file in files}
            elif entry.is_file():
                taken = target / name in copies.values() or name == ".."
                copies[entry] = target / (entry.name if taken else name)
        _check_size([file.stat().st_size for file in copies], FOR_A_STUDENT)
        copies = {file: _without_txt(copy) for file, copy in copies.items()}
        for file, copy in copies.items():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        zips = [each for each in copies.values() if each.suffix.lower() == ".zip"]
        if zips and not any(map(sources.language_of, copies.values())):
            _unzip(zips[0], zips[0].parent, FOR_A_STUDENT)
    except _Unusable as error:
        return _("The hand-in {problem}.").format(problem=error)
    except OSError as error:
        problem = _("cannot be read ({reason})").format(reason=error.strerror)
        return _("The hand-in {problem}.").format(problem=problem)
    return ""
