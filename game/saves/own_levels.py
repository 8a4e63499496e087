"""The player's own levels and packs. A *name* is a path inside their folder.

Whatever changes a file raises OSError if it cannot.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count, takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game.formats import catalog
from game.formats.digest import digest
from game.formats.inputs import BadInput, unreadable
from game.formats.level import Level
from game.formats.levelfile import LARGEST_FILE, text_in
from game.formats.pack import Pack, reading_content
from game.i18n import _
from game.saves.storage import BIN, Storage
from game.user_text import decoded, printable
from game.work import Work

FOLDER = "levels"
MOST_DELETED = 20  # So many deleted files can be brought back.
_CLUTTER = {"thumbs.db", "desktop.ini"}  # File managers leave these.
_NOT_IN_A_NAME = re.compile(r'[\0-\x1f<>:"|?*\\]|^[. ]+|[. ]+$')

Content = Level | Pack


class Deleted(NamedTuple):
    number: int  # The later, the higher.
    name: str

    @property
    def path(self) -> str:
        return f"{BIN}/{self.number}-{self.name}"


def _as_people_sort(name: str) -> str:
    """Return a sorting key that puts 2 before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())


def names(storage: Storage) -> list[str]:
    wanted = (each for each in storage.names(FOLDER) if each.split("/")[-1].lower() not in _CLUTTER)
    return sorted(wanted, key=_as_people_sort)


def source_of(name: str) -> str:
    """Return what a level from that file has as its source."""
    return str(catalog.own_folder() / name)


def name_of(source: str) -> str:
    """Return the name of a file that is one of the player's own, or else nothing."""
    return _name_within(source, catalog.own_folder()) if source else ""


@lru_cache(maxsize=1)  # A level's page asks in every frame.
def _name_within(source: str, own_folder: Path) -> str:
    path = Path(os.path.abspath(source))  # noqa: PTH100
    folder = os.path.abspath(own_folder)  # noqa: PTH100
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else ""


def data_of(storage: Storage, name: str) -> bytes | None:
    """Of a file that is too large for a level, return only enough to tell that it is."""
    return storage.read(f"{FOLDER}/{name}", LARGEST_FILE + 1)


def content_in(data: bytes, name: str) -> Work[Content | BadInput]:
    source = source_of(name)
    try:
        return (yield from reading_content(text_in(data, source), Path(source)))
    except BadInput as error:
        return error


def read(storage: Storage, name: str) -> Work[Content | BadInput]:
    """Return what a file holds, or what is wrong with it."""
    try:
        data = data_of(storage, name)
    except OSError as error:
        return unreadable(source_of(name), error)
    if data is None:
        return BadInput(source_of(name), _("there is no such file"))
    return (yield from content_in(data, name))


def likeness(content: Content | BadInput) -> str:
    """Return a text that is the same for two files only if they differ at most in their title."""
    match content:
        case Level():
            return digest(repr((content.code, content.description, content.idea))).hex()
        case Pack():
            return digest(repr([(likeness(each), each.title) for each in content.levels])).hex()
    return ""


def kept_copy(storage: Storage, pack: Pack) -> Work[Pack | None]:
    """Return the same pack from among those that the game has saved, if it is there."""
    for name in names(storage):
        if name.startswith("my-pack-"):
            kept = yield from read(storage, name)
            if isinstance(kept, Pack) and likeness(kept) == likeness(pack):
                return kept
    return None


def names_like(name: str) -> Iterator[str]:
    """Yield names that are safe on every system, and that stay inside the folder."""
    parts = [_NOT_IN_A_NAME.sub("_", part[:80]) or "_" for part in name.split("/")[-4:]]
    path = PurePosixPath(*parts)
    yield str(path)
    for number in count(2):
        yield str(path.with_stem(f"{path.stem}-{number}"))


def add_file(storage: Storage, choices: Iterable[str], data: bytes) -> str:
    """Write a file under the first of some names that is free, and return that."""
    for name in choices:
        path = f"{FOLDER}/{name}"
        with storage.lock(path):
            if not storage.stamp(path):
                storage.write(path, data, durable=True)
                return name
    raise FileExistsError


def add(storage: Storage, content: Content) -> str:
    """A deleted file's name stays free for it."""
    kind = "pack" if isinstance(content, Pack) else content.puzzle.name
    spoken_for = {each.name for each in deleted(storage)}
    numbered = (f"my-{kind}-{number}.toml" for number in count(1))
    choices = (name for name in numbered if name not in spoken_for)
    return add_file(storage, choices, content.as_toml().encode())


def can_replace(name: str) -> bool:
    """A drawing or a list of codes would lose its form, so only a copy of one is saved."""
    is_inside = ".." not in name.split("/") and not name.startswith("/")
    # A draft could not hold a name that is not text.
    return name.lower().endswith(".toml") and is_inside and printable(name) == name


def replace(storage: Storage, name: str, content: Content) -> None:
    """The comments at the top of the file stay."""
    path = f"{FOLDER}/{name}"
    with storage.lock(path):
        lines = decoded(storage.read(path) or b"").splitlines()
        comments = "".join(f"{line}\n" for line in takewhile(lambda line: line[:2] == "# ", lines))
        storage.write(path, (comments + content.as_toml()).encode(), durable=True)


def deleted(storage: Storage) -> list[Deleted]:
    """Return the files that can be brought back, the latest first."""
    parts = (re.fullmatch("([0-9]+)-(.+)", name, re.DOTALL) for name in storage.names(BIN))
    return sorted((Deleted(int(each[1]), each[2]) for each in parts if each), reverse=True)


def read_deleted(storage: Storage, file: Deleted) -> Work[Content | BadInput]:
    data = None
    with suppress(OSError):
        data = storage.read(file.path, LARGEST_FILE + 1)
    return (yield from content_in(data or b"", file.name))


def delete(storage: Storage, name: str) -> None:
    earlier = deleted(storage)
    number = earlier[0].number + 1 if earlier else 1
    storage.rename(f"{FOLDER}/{name}", Deleted(number, name).path)
    for each in earlier[MOST_DELETED - 1 :]:
        storage.remove(each.path)


def bring_back(storage: Storage, file: Deleted) -> str:
    """Return the name that it now has, which is another if its own has been taken."""
    choices = chain([file.name], names_like(file.name))
    name = next(each for each in choices if not storage.stamp(f"{FOLDER}/{each}"))
    storage.rename(file.path, f"{FOLDER}/{name}")
    return name
