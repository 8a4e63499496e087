"""All of a player's progress as one file, to keep or to take to another device.

An import first checks the whole file, and only then merges it with what is there.
"""

import errno
import json
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from msgspec.json import encode

from game.formats.digest import digest
from game.formats.inputs import BadInput, opened, unreadable
from game.formats.levelfile import LARGEST_FILE
from game.i18n import _, ngettext
from game.saves import own_levels
from game.saves.arcade import resumed_if_possible
from game.saves.decoding import plain_json, whole
from game.saves.profile import Profile
from game.saves.saved import FromNewerGame, Progress, SavedArcadeGame, SavedGame, SavedProgram
from game.saves.storage import Storage
from game.saves.store import FORMAT
from game.saves.unfinished import level_of, slot_of, sound_part
from game.user_text import decoded
from game.work import Work

FILE_NAME = "backtrack-progress.json"
LARGEST = 256 * 2**20  # bytes
_MARK = "backtrack_progress"  # The file's first key says what it is, and holds its format.


@dataclass
class Export:
    progress: Progress
    levels: list[SavedGame]
    arcade: list[SavedArcadeGame]
    files: dict[str, bytes]  # The player's own levels, by their names.
    programs: list[SavedProgram] = field(default_factory=list)


def _checksum(content: object) -> str:
    """It does not depend on how the JSON is laid out."""
    return digest(json.dumps(content, sort_keys=True)).hex()


def _own_files(storage: Storage) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name in own_levels.names(storage):
        data = own_levels.data_of(storage, name)
        if data is not None and len(data) <= LARGEST_FILE:  # A larger file is no level.
            text_name = name.encode(errors="replace").decode()
            choices = chain([text_name], own_levels.names_like(text_name))
            files[next(each for each in choices if each not in files)] = data
    return files


def export(profile: Profile) -> bytes:
    """Raises OSError if a level file cannot be read, or if an import would refuse the result."""
    profile.adopt_old_programs()
    everything = Export(
        profile.progress,
        profile.unfinished.everything(),
        [slot.game for slot in profile.arcade.everything() if slot.game],
        _own_files(profile.storage),
        profile.programs.everything(),
    )
    content = json.loads(encode(everything))
    data = encode({_MARK: FORMAT, "checksum": _checksum(content), "content": content})
    if len(data) > LARGEST:
        problem = _("it would be over 256 MB; move some large levels out of My levels first")
        raise OSError(errno.EFBIG, problem)
    return data


def is_export(path: Path) -> bool:
    """Return whether a file is meant as one, however damaged. No level file starts with a brace."""
    with opened(path) as file:
        start = file.read(200)
    text = decoded(start).lstrip()
    return path.suffix.lower() == ".json" or text.startswith("{")


def _read(path: Path) -> Export:
    with opened(path) as file:
        data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise BadInput(path.name, _("is too large; a progress file may be up to 256 MB"))
    try:
        match plain_json(data):
            case {"backtrack_progress": int(version)} if version > FORMAT:
                raise FromNewerGame
            case {"backtrack_progress": int(), "checksum": checksum, "content": content}:
                if checksum != _checksum(content):
                    raise ValueError("the checksum is wrong")
                return whole(content, Export)
    except FromNewerGame:
        problem = _("is from a newer version of the game; update the game")
        raise BadInput(path.name, problem) from None
    except (ValueError, RecursionError):
        raise BadInput(path.name, _("is damaged, so nothing was imported")) from None
    raise BadInput(path.name, _("is not a file from Export progress"))


def import_file(profile: Profile, path: Path) -> Work[None]:
    """Raises BadInput, whose message says whether any of the file was imported."""
    theirs = _read(path)
    # What takes long comes first, so that cancelling changes nothing.
    levels = []
    for saved in theirs.levels:
        levels.append((yield from sound_part(saved)))
    playable = []
    for game in theirs.arcade:
        if (yield from resumed_if_possible(game)):
            playable.append(game)
    new_files = yield from _new_files(profile.storage, theirs.files)

    for sound in filter(None, levels):
        profile.unfinished.merge(slot_of(level_of(sound)), sound)
    for game in playable:
        profile.arcade.merge(game)
    for program in theirs.programs:
        if profile.programs.is_ours(program.slot):
            profile.programs.merge(program)
    ended = [game for game in theirs.arcade if game not in playable]
    scores = [game.as_score(profile.initials) for game in ended if game.score]
    profile.add(theirs.progress.merged(Progress({}, scores)))
    _add_files(profile.storage, new_files, path)
    damaged = sum(sound != saved for sound, saved in zip(levels, theirs.levels, strict=True))
    if left_out := damaged + len(ended):
        problem = ngettext(
            "has {n} unfinished game that cannot go on; the rest is imported",
            "has {n} unfinished games that cannot go on; the rest is imported",
            left_out,
        )
        raise BadInput(path.name, problem)


def _new_files(storage: Storage, theirs: dict[str, bytes]) -> Work[dict[str, bytes]]:
    """Leave out the files that are here already, if only under another title."""
    try:
        mine = set(_own_files(storage).values())
    except OSError as error:
        raise unreadable(own_levels.source_of(""), error) from None
    unknown = {name: data for name, data in theirs.items() if data not in mine}
    unclaimed: Counter[str] = Counter()
    for data in mine - set(theirs.values()) if unknown else ():
        unclaimed[own_levels.likeness((yield from own_levels.content_in(data, "")))] += 1
    del unclaimed[""]
    new = {}
    for name, data in unknown.items():
        content = (yield from own_levels.content_in(data, name)) if unclaimed else None
        if content and unclaimed[likeness := own_levels.likeness(content)]:
            unclaimed[likeness] -= 1
        else:
            new[name] = data
    return new


def _add_files(storage: Storage, files: dict[str, bytes], source: Path) -> None:
    try:
        for name, data in files.items():
            own_levels.add_file(storage, own_levels.names_like(name), data)
    except OSError as error:
        problem = _("its own levels could not all be saved ({reason}); the rest is imported")
        raise BadInput(source.name, problem.format(reason=error.strerror)) from None
