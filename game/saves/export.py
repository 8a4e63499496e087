"""All of a player's progress as one file, to keep or to take to another device.

An import first checks the whole file, and only then merges it with what is there.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from game.formats import catalog
from game.formats.digest import digest
from game.formats.inputs import BadInput, opened
from game.formats.levelfile import LARGEST_FILE
from game.i18n import _
from game.play.arcade.registry import ARCADE_GAMES
from game.puzzles.rules import IllegalMove
from game.saves import own_levels
from game.saves.arcade_state import resumed
from game.saves.profile import Profile
from game.saves.saved import Progress, SavedArcadeGame, SavedGame
from game.saves.store import FORMAT, plain_json
from game.saves.unfinished import game_of, slot_of
from game.work import Work

FILE_NAME = "backtrack-progress.json"
LARGEST = 64 * 2**20  # bytes
_MARK = "backtrack_progress"  # The file's first key says what it is, and holds its format.
_NOT_IN_A_NAME = re.compile(r'[\0-\x1f<>:"|?*\\]|^[. ]+|[. ]+$')


@dataclass
class Export:
    progress: Progress
    levels: list[SavedGame]
    arcade: list[SavedArcadeGame]
    files: dict[str, bytes]  # These are the player's own levels, by their paths in that folder.


def _checksum(content: object) -> str:
    """It does not depend on how the JSON is laid out."""
    return digest(json.dumps(content, sort_keys=True)).hex()


def _own_files() -> Iterator[tuple[str, bytes]]:
    for path in map(Path, catalog.own_files()):
        if path.stat().st_size <= LARGEST_FILE:  # A larger file is no level.
            name = path.relative_to(catalog.own_folder()).as_posix()
            yield name.encode(errors="replace").decode(), path.read_bytes()


def export(profile: Profile) -> bytes:
    """Raises OSError if a level file cannot be read."""
    from msgspec.json import encode

    arcade = [slot.game for slot in profile.arcade.everything() if slot.game]
    whole = Export(profile.progress, profile.unfinished.everything(), arcade, dict(_own_files()))
    content = json.loads(encode(whole))
    return encode({_MARK: FORMAT, "checksum": _checksum(content), "content": content})


def is_export(path: Path) -> bool:
    """Return whether a file is meant as one, however damaged. No level file starts with a brace."""
    with opened(path) as file:
        start = file.read(200)
    text = start.decode(json.detect_encoding(start), "replace").lstrip()
    return path.suffix.lower() == ".json" or text.startswith("{")


def _read(path: Path) -> Export:
    """Raises ValueError if the file is damaged."""
    from msgspec import convert
    from msgspec.json import encode

    with opened(path) as file:
        data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise BadInput(path.name, _("is too large; a progress file may be up to 64 MB"))
    match plain_json(data):
        case {"backtrack_progress": int(version)} if version > FORMAT:
            raise BadInput(path.name, _("is from a newer version of the game; update the game"))
        case {"backtrack_progress": int(), "checksum": checksum, "content": content}:
            if checksum != _checksum(content):
                raise ValueError("the checksum is wrong")
            whole = convert(content, Export)
            encode(whole)  # This raises on half a character, which could not be saved.
            return whole
    raise BadInput(path.name, _("is not a file from Export progress"))


def _checked_slots(whole: Export) -> Work[list[str]]:
    """Return the slot of each level. Raises ValueError unless every game can be resumed."""
    slots = []
    try:
        for saved in whole.levels:
            slots.append(slot_of((yield from game_of(saved)).level))
        for game in whole.arcade:
            yield from resumed(ARCADE_GAMES[game.name], game)
    except (BadInput, IllegalMove, KeyError) as error:
        raise ValueError from error
    return slots


def import_file(profile: Profile, path: Path) -> Work[None]:
    """Raises BadInput, and has then changed nothing, unless the disk failed part of the way."""
    try:
        whole = _read(path)
        slots = yield from _checked_slots(whole)
    except (ValueError, RecursionError):
        raise BadInput(path.name, _("is damaged, so nothing was imported")) from None
    for slot, saved in zip(slots, whole.levels, strict=True):
        profile.unfinished.merge(slot, saved)
    for game in whole.arcade:
        profile.arcade.merge(game)
    profile.add(whole.progress)
    try:
        _add_files(profile, whole.files)
    except OSError as error:
        problem = _("its own levels could not all be saved ({reason}); the rest is imported")
        raise BadInput(path.name, problem.format(reason=error.strerror)) from None


def _add_files(profile: Profile, files: dict[str, bytes]) -> None:
    known = {data for _name, data in _own_files()}
    for name, data in files.items():
        if data not in known:
            own_levels.add_file(profile.disk, _names_like(name), data)


def _names_like(name: str) -> Iterator[str]:
    """Yield names that are safe on every system, and that stay inside the folder."""
    parts = [_NOT_IN_A_NAME.sub("_", part[:80]) or "_" for part in name.split("/")[-4:]]
    path = PurePosixPath(*parts)
    yield str(path)
    for number in count(2):
        yield str(path.with_stem(f"{path.stem}-{number}"))
