"""Hand-ins: one folder of our own for each student, copied from a folder, a zip or a named file."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.classroom import sources
from game.classroom.marking.intake import extracting, layouts, signing
from game.classroom.marking.intake.archives import SizeLimit, Unusable, unzip
from game.classroom.marking.intake.layouts import Owned
from game.formats.inputs import BadInput
from game.i18n import _

FOR_A_CLASS = SizeLimit(20_000, 500)  # For a zip, once it is unpacked.
FOR_A_STUDENT = SizeLimit(2000, 50)
_DEEPEST_ZIP = 3  # A zip may hold a zip.


@dataclass
class HandIn:
    student: str
    name: str  # The file or folder, as the teacher knows it.
    folder: Path
    id: str = ""
    is_late: bool = False
    named: Path | None = None  # The file or folder that was named in the command, if it was.
    main: Path | None = None  # The copy of a named file.
    extracted: dict[Path, Path] = field(default_factory=dict)  # Source files, and their origins.
    problem: str = ""  # It cannot be marked, for this reason.
    doubts: list[str] = field(default_factory=list)


def of_class(given: Path, scratch: Path) -> list[HandIn]:
    """Raises BadInput. What is wrong with one student's files is only that student's problem."""
    folder = given
    try:
        if not given.is_dir():
            unzip(given, scratch / "zip", FOR_A_CLASS)
            folder = _unwrapped(scratch / "zip")
        owned = layouts.owners(_entries(folder))
    except Unusable as error:
        raise BadInput(str(given), str(error)) from None
    except FileNotFoundError:
        raise BadInput(str(given), "there is no such folder or zip") from None
    except OSError as error:
        raise BadInput(str(given), f"cannot be read ({error.strerror})") from None
    if not owned:
        problem = "holds no hand-ins; it needs a file or a folder for each student"
        raise BadInput(str(given), problem)
    by_student: dict[tuple[str, str], list[Owned]] = defaultdict(list)
    for each in owned:
        by_student[unicodedata.normalize("NFC", each.student), each.id].append(each)
    hand_ins = []
    for number, ((student, student_id), parts) in enumerate(by_student.items(), 1):
        name = str(given / parts[0].entry.name)
        is_late = any(each.is_late for each in parts)
        hand_in = HandIn(student, name, scratch / f"hand-in-{number}", student_id, is_late)
        _take_in(hand_in, _places_of(parts))
        if not student_id:
            hand_in.student = signing.name_in(sources.files_in(hand_in.folder)) or student
        hand_ins.append(hand_in)
    return hand_ins


def of_programs(names: Sequence[str], scratch: Path) -> list[HandIn]:
    """Raises BadInput."""
    paths = {name: Path(name).absolute() for name in names}
    sharing = Counter(path.parent for path in paths.values())
    hand_ins = []
    for number, (name, path) in enumerate(paths.items(), 1):
        if not sources.exists(path):
            raise BadInput(name, "there is no such file")
        student = path.resolve().name if path.is_dir() else path.stem
        hand_in = HandIn(student, name, scratch / f"hand-in-{number}", named=path)
        if path.is_dir():
            _take_in(hand_in, {each: each.relative_to(path) for each in sources.files_in(path)})
        else:
            # In a folder of several programs, what lies beside one may be another student's.
            files = [path] if sharing[path.parent] > 1 else sources.files_around(path)
            _take_in(hand_in, {each: each.relative_to(path.parent) for each in files})
            copy = hand_in.folder / layouts.without_txt(path).name
            made = (code for code, origin in hand_in.extracted.items() if origin == copy)
            hand_in.main = None if path.suffix.lower() == ".zip" else next(made, copy)
        hand_ins.append(hand_in)
    return hand_ins


def tell_namesakes_apart(hand_ins: Sequence[HandIn]) -> None:
    names = Counter(each.student for each in hand_ins)
    for each in hand_ins:
        if each.id and (names[each.student] > 1 or each.student == "anon"):
            each.student = f"{each.student} ({each.id})"
        elif names[each.student] > 1 and not each.named:
            each.student = f"{each.student} ({Path(each.name).name})"
            each.doubts.append(_("Another hand-in bears the same name."))


def _entries(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if not sources.is_clutter(each.name))


def _unwrapped(folder: Path) -> Path:
    """Zipping a class's folder puts that folder round all of it."""
    entries = _entries(folder)
    is_wrapper = len(entries) == 1 and entries[0].is_dir()
    return entries[0] if is_wrapper and not layouts.is_from_moodle(entries[0]) else folder


def _places_of(parts: list[Owned]) -> dict[Path, Path]:
    """Return each of a student's files, with its place in their folder."""
    places: dict[Path, Path] = {}
    for entry, _student, name, *_rest in parts:
        if entry.is_dir():
            places |= {file: file.relative_to(entry) for file in sources.files_in(entry)}
        elif entry.is_file():
            is_taken = Path(name) in places.values() or not name.strip(".")
            places[entry] = Path(entry.name if is_taken else name)
    return places


def _take_in(hand_in: HandIn, places: dict[Path, Path]) -> None:
    hand_in.folder.mkdir()
    try:
        FOR_A_STUDENT.check([file.stat().st_size for file in places])
        for file, place in places.items():
            copy = hand_in.folder / layouts.without_txt(place)
            sources.copy_file(file, hand_in.folder / place if copy.exists() else copy)
        _unpack_zips(hand_in)
        files = sources.files_in(hand_in.folder)
        for path in files:
            if not (plain := layouts.without_txt(path)).exists():
                path.rename(plain)
        hand_in.extracted = extracting.extract(sources.files_in(hand_in.folder))
    except Unusable as error:
        hand_in.problem = _("The hand-in {problem}.").format(problem=error)
    except OSError as error:
        problem = _("cannot be read ({reason})").format(reason=error.strerror)
        hand_in.problem = _("The hand-in {problem}.").format(problem=problem)


def _unpack_zips(hand_in: HandIn) -> None:
    """Each becomes a folder of the same name."""
    for _depth in range(_DEEPEST_ZIP):
        for path in sources.files_in(hand_in.folder):
            if path.suffix.lower() == ".zip":
                packed = path.rename(path.with_name(".packed"))
                taken = [each.stat().st_size for each in sources.files_in(hand_in.folder)]
                try:
                    unzip(packed, path, FOR_A_STUDENT, taken)
                except Unusable as error:
                    hand_in.doubts.append(f"{path.name}: {error}.")
                packed.unlink()
