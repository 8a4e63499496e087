"""Changing the player's own levels. A *name* is a path inside their folder."""

import errno
import os
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, takewhile
from pathlib import Path

from game.formats import catalog
from game.formats.level import Level
from game.formats.pack import Pack
from game.saves.disk import Disk

FOLDER = "levels"
_DELETED = f"{FOLDER}/.deleted"  # The file that was deleted last waits here, out of sight.


def add_file(disk: Disk, names: Iterable[str], data: bytes) -> str:
    """Write a file under the first of some names that is free, and return that. Raises OSError."""
    for name in names:
        path = f"{FOLDER}/{name}"
        with disk.lock(path):
            if not disk.stamp(path):
                disk.write(path, data, durable=True)
                return name
    raise FileExistsError


def add(disk: Disk, content: Level | Pack) -> str:
    kind = "pack" if isinstance(content, Pack) else content.puzzle.name
    names = (f"my-{kind}-{number}.toml" for number in count(1))
    return add_file(disk, names, content.as_toml().encode())


def name_of(source: str) -> str:
    """Return the name of a file that is one of the player's own, or else nothing."""
    return _name_within(source, catalog.own_folder()) if source else ""


@lru_cache(maxsize=1)  # A level's page asks in every frame.
def _name_within(source: str, own_folder: Path) -> str:
    path = Path(os.path.abspath(source))  # noqa: PTH100
    folder = os.path.abspath(own_folder)  # noqa: PTH100
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else ""


def can_replace(name: str) -> bool:
    """A drawing or a list of codes would lose its form, so only a copy of one is saved."""
    return name.lower().endswith(".toml") and ".." not in name.split("/") and name[0] != "/"


def replace(disk: Disk, name: str, content: Level | Pack) -> None:
    """The comments at the top of the file stay. Raises OSError."""
    path = f"{FOLDER}/{name}"
    with disk.lock(path):
        lines = (disk.read(path) or b"").decode("utf-8-sig", "replace").splitlines()
        comments = "".join(f"{line}\n" for line in takewhile(lambda line: line[:2] == "# ", lines))
        disk.write(path, (comments + content.as_toml()).encode(), durable=True)


def delete(disk: Disk, name: str) -> None:
    with disk.lock(_DELETED):
        disk.remove(_DELETED)
        disk.rename(f"{FOLDER}/{name}", _DELETED)


def undo_delete(disk: Disk, name: str) -> None:
    """Raises OSError, also if another file has taken the name."""
    with disk.lock(_DELETED):
        if disk.stamp(f"{FOLDER}/{name}"):
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
        disk.rename(_DELETED, f"{FOLDER}/{name}")
