"""Finding levels: the built-in campaign, the player's own folder, and whatever a user names."""

import os
import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game import folders
from game.formats.inputs import BadInput
from game.formats.level import (
    Level,
    did_you_mean,
    level_from_code,
    level_from_file,
    level_from_toml,
)
from game.formats.levelfile import read_text
from game.i18n import _
from game.puzzles.registry import PUZZLES


class Chapter(NamedTuple):
    title: str
    ids: list[str]  # Each starts with its puzzle's name.
    ending: str = ""
    place: str = "night"

    @property
    def puzzle(self) -> str:
        return self.ids[0].partition("-")[0]


@cache
def _campaign() -> dict[str, Any]:
    return tomllib.loads(folders.read(folders.ASSETS / "campaign.toml").decode())


@cache
def chapters() -> list[Chapter]:
    return [Chapter(**each) for each in _campaign()["chapters"]]


def chapter_of(level: Level) -> Chapter | None:
    return next((each for each in chapters() if level.id in each.ids), None) if level.id else None


def path_ids(puzzle: str = "") -> list[str]:
    """Return the ids on the path, in playing order."""
    return [each for chapter in chapters() for each in chapter.ids if each.startswith(puzzle)]


def extra_ids(puzzle: str = "") -> list[str]:
    return [each for each in _campaign()["extras"] if each.startswith(puzzle)]


def campaign_ids(puzzle: str = "") -> list[str]:
    """Return the id of every built-in level."""
    return path_ids(puzzle) + extra_ids(puzzle)


@cache
def built_in(level_id: str) -> Level:
    path = folders.shipped("levels") / f"{level_id}.toml"
    return replace(level_from_toml(read_text(path), str(path)), id=level_id)


def campaign(puzzle: str = "") -> list[Level]:
    return [*map(built_in, campaign_ids(puzzle))]


def following(level: Level) -> Level | None:
    ids = extra_ids() if level.id in extra_ids() else path_ids()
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
