"""Adding to the player's own levels."""

from collections.abc import Iterable
from itertools import count

from game.formats.level import Level
from game.saves.disk import Disk

FOLDER = "levels"


def add_file(disk: Disk, names: Iterable[str], data: bytes) -> str:
    """Write a file under the first of some names that is free, and return that. Raises OSError."""
    for name in names:
        path = f"{FOLDER}/{name}"
        with disk.lock(path):
            if not disk.stamp(path):
                disk.write(path, data, durable=True)
                return name
    raise FileExistsError


def add_level(disk: Disk, level: Level) -> str:
    names = (f"my-{level.puzzle.name}-{number}.toml" for number in count(1))
    return add_file(disk, names, level.as_toml().encode())
