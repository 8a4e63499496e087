"""The commands that read or write the player's folder: `levels`, `export` and `import`."""

import json
from argparse import Namespace
from itertools import chain
from pathlib import Path

from game import folders
from game.cli.commands import DONE
from game.cli.console import complain, say
from game.cli.progress import wait_for
from game.formats import catalog
from game.formats.inputs import BadInput, writing
from game.formats.level import Level
from game.formats.pack import Pack
from game.saves import export, own_levels
from game.saves.profile import Profile
from game.saves.storage import FolderStorage
from game.user_text import printable


def levels(args: Namespace) -> int:
    found: list[tuple[object, Level | Pack | BadInput]] = [
        (each.id, each) for each in catalog.campaign()
    ]
    rows: list[dict[str, object]] = []
    storage = FolderStorage(folders.home())
    own = (
        (own_levels.source_of(name), wait_for(own_levels.read(storage, name)))
        for name in own_levels.names(storage)
    )
    for level_id, level in chain(found, own):
        if isinstance(level, Pack):  # An id in this list is always one level.
            continue
        try:
            if isinstance(level, BadInput):
                raise level
            puzzle = wait_for(level.open()).puzzle
        except BadInput as error:
            complain(error)
        else:
            row = {"id": str(level_id), "puzzle": puzzle.name, "title": level.title}
            rows.append(row | {"par": puzzle.par})
    if args.json:
        say(json.dumps(rows))
    else:
        heading: dict[str, object] = {key: key.upper() for key in rows[0]}
        for each in heading, *rows:
            par = "none" if each["par"] is None else each["par"]
            say(printable(f"{each['id']:<22} {each['puzzle']:<8} {par:>5}  {each['title']}"))
    return DONE


def export_progress(args: Namespace) -> int:
    home = folders.home()
    saves = [str(path) for path in home.rglob("*")]
    with writing(args.file, saves) as file:
        try:
            file.write(export.export(Profile.in_folder(home)).decode())
        except OSError as error:
            raise BadInput(args.file, f"was not written: {error.strerror}") from None
    return DONE


def import_progress(args: Namespace) -> int:
    profile = Profile.in_folder(folders.home())
    wait_for(export.import_file(profile, Path(args.file)))
    if profile.unsaved:
        raise BadInput(str(folders.home()), "the imported progress cannot be saved here")
    return DONE
