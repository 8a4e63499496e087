"""Finding levels: the built-in campaign, the player's own folder, and whatever a user names."""

import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from game import folders
from game.formats.inputs import BadInput
from game.formats.level import Level, did_you_mean, level_from_code, level_from_file, reading
from game.i18n import _
from game.puzzles.registry import PUZZLES
from game.work import Work

# File managers leave these, as well as names that start with a dot.
_CLUTTER = {"thumbs.db", "desktop.ini"}


@cache
def chapters() -> dict[str, tuple[str, ...]]:
    """Return the ids of each chapter's levels, by its title."""
    lines = (folders.ASSETS / "campaign.txt").read_text("utf-8").splitlines()
    pairs = (line.split(":") for line in lines if line and not line.startswith("#"))
    return {title: tuple(ids.split()) for title, ids in pairs}


def campaign_ids(puzzle: str = "") -> list[str]:
    """Return the ids in playing order. Each starts with its puzzle's name."""
    return [each for ids in chapters().values() for each in ids if each.startswith(puzzle)]


@cache
def built_in(level_id: str) -> Level:
    return replace(level_from_file(folders.shipped("levels") / f"{level_id}.toml"), id=level_id)


def campaign(puzzle: str = "") -> list[Level]:
    return [*map(built_in, campaign_ids(puzzle))]


def following(level: Level) -> Level | None:
    ids = campaign_ids()
    after = ids[ids.index(level.id) + 1 :] if level.id in ids else ()
    return built_in(after[0]) if after else None


def known_as(level: Level) -> Level:
    """The built-in level that is the same as an untitled one, or else that one."""
    ours = map(built_in, campaign_ids(level.puzzle.name))
    return next((each for each in ours if each.code == level.code), level)


def from_id_or_code(text: str) -> Level:
    wanted = text.strip().lower()
    if wanted in campaign_ids():
        return built_in(wanted)
    name, colon, settings = wanted.partition(":")
    if name.strip() in PUZZLES or (colon and "=" in settings):
        return known_as(level_from_code(text))
    problem = _("is not a file, a built-in level or a level code such as hanoi:disks=5.")
    raise BadInput(text.strip()[:200], problem + did_you_mean(wanted, [*campaign_ids(), *PUZZLES]))


def find(text: str) -> Level:
    """Return what LEVEL means on the command line: a file, or else an id, or else a code."""
    # Unlike Path's, these take a code that is too long to be a file name.
    if os.path.exists(text) and not os.path.isdir(text):  # noqa: PTH110, PTH112
        return level_from_file(Path(text))
    try:
        return from_id_or_code(text)
    except BadInput:
        if os.path.isdir(text):  # noqa: PTH112
            return level_from_file(Path(text))
        raise


def own_folder() -> Path:
    return folders.home() / "levels"


def _as_people_sort(path: str) -> str:
    """Return a sorting key that puts 2 before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), path.casefold())


def own_files() -> list[str]:
    def is_wanted(name: str) -> bool:
        return not name.startswith(".") and name.lower() not in _CLUTTER

    paths = []
    for folder, folders_in_it, names in os.walk(own_folder()):
        folders_in_it[:] = filter(is_wanted, folders_in_it)
        paths += [f"{folder}{os.sep}{name}" for name in names if is_wanted(name)]
    return sorted(filter(os.path.isfile, paths), key=_as_people_sort)


def own_level(path: str) -> Work[Level | BadInput]:
    """The level in a file, or what is wrong with it."""
    try:
        return (yield from reading(Path(path)))
    except BadInput as error:
        return error
