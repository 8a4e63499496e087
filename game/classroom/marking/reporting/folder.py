"""A report's folder. Only what the last report listed is replaced: all at once, or not at all."""

import json
import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game.classroom import sources
from game.formats.inputs import BadInput

SUMMARY = "index.html"
GRADEBOOK = "gradebook.xlsx"
ROSTER = "roster.csv"
LIST = ".report.json"  # It has each file that the report wrote, with a checksum.


@contextmanager
def _naming_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = str(error.filename or folder)
        raise BadInput(place, f"cannot be written ({error.strerror})") from None


def _listed(folder: Path) -> dict[Path, int]:
    """Return the last report's files that are still there, with their checksums."""
    with suppress(FileNotFoundError, msgspec.DecodeError):
        names = msgspec.json.decode((folder / LIST).read_bytes(), type=dict[str, int])
        paths = {folder / name: checksum for name, checksum in names.items()}
        inside = folder.resolve()
        return {
            path: checksum
            for path, checksum in paths.items()
            if path.is_file() and path.resolve().is_relative_to(inside)
        }
    return {}


def _refuse_any_loss(folder: Path, names: Iterable[str]) -> None:
    listed = _listed(folder)
    for path, checksum in listed.items():
        if zlib.crc32(path.read_bytes()) != checksum:
            problem = "has been edited, and would be lost; move it, or choose another folder"
            raise BadInput(str(path), problem)
    for name in names:
        if os.path.lexists(folder / name) and folder / name not in listed:
            raise BadInput(str(folder), f"already has {name}, which would be lost; choose another")


def check(folder: Path, inputs: Sequence[Path], *, has_roster: bool) -> None:
    """Raises BadInput. This is called before the marking, which may take minutes."""
    with _naming_errors(folder):
        replaced = [each.resolve() for each in _listed(folder)]
        for given in inputs:
            place = given.resolve()
            if folder.resolve().is_relative_to(place):
                problem = "lies among the hand-ins; choose a folder apart from them"
                raise BadInput(str(folder), problem)
            if any(each.is_relative_to(place) for each in replaced):
                problem = "belongs to the last report, and would be lost; choose another folder"
                raise BadInput(str(given), problem)
        folder.mkdir(parents=True, exist_ok=True)
        _refuse_any_loss(folder, [SUMMARY, GRADEBOOK, *[ROSTER] * has_roster])


def replace(folder: Path, files: dict[str, bytes | Path]) -> None:
    """A path stands for a file to copy. Raises BadInput, and then nothing has changed."""
    with _naming_errors(folder):
        _refuse_any_loss(folder, files)
        old = [*_listed(folder), *[folder / LIST] * sources.exists(folder / LIST)]
        with TemporaryDirectory(prefix=".report-", dir=folder) as name, ExitStack() as undo:
            waiting = _written_to(Path(name), files)
            moves = [(path, Path(name, f"old-{number}")) for number, path in enumerate(old)]
            moves += [(path, folder / place) for place, path in waiting.items()]
            for source, target in moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                source.rename(target)
                undo.callback(target.rename, source)
            undo.pop_all()
    for path in old:
        with suppress(OSError):  # It goes only if it is empty, as do those round it.
            os.removedirs(path.parent)


def _written_to(staging: Path, files: dict[str, bytes | Path]) -> dict[str, Path]:
    waiting = {}
    checksums = {}
    for number, (name, content) in enumerate(files.items()):
        data = content.read_bytes() if isinstance(content, Path) else content
        checksums[name] = zlib.crc32(data)
        waiting[name] = staging / f"new-{number}"
        waiting[name].write_bytes(data)
    waiting[LIST] = staging / "list"
    waiting[LIST].write_text(json.dumps(checksums))
    return waiting
