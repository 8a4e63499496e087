"""Finding levels: the built-in campaign, the player's own folder, and whatever a user names."""

import os
import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, convert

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


class Tale(Struct, frozen=True):
    """A picture and two lines: a puzzle's legend, or an invitation."""

    picture: str
    words: str
    leads_to: str = ""  # An arcade game, or the Temple.


class Chapter(Struct, frozen=True):
    title: str
    ids: tuple[str, ...]  # Each starts with its puzzle's name.
    task: str = ""  # What its levels put back.
    ending: str = ""
    lesson: str = ""
    place: str = "night"
    sky: tuple[str, str, str] = "#1d3f7e", "#d98282", "#ffd08a"  # At dawn, from the top down.
    ground: tuple[str, str] = "#6a9a4e", "#2a5238"
    has_sun: bool = True
    walls: str = "#6c79c2"  # Those of its mazes.
    sound: str = "medal"  # Its ending's.
    opening: Tale | None = None  # It is told until the ending,
    closing: Tale | None = None  # and this after it.

    @property
    def art(self) -> str:
        return f"places/{self.place}"

    @property
    def puzzle(self) -> str:
        return self.ids[0].partition("-")[0]


class Restoration(NamedTuple):
    """How far a chapter's place has been put back."""

    stars: tuple[int, ...]  # One count for each level.
    has_ended: bool = False

    @property
    def solved(self) -> int:
        return sum(map(bool, self.stars))

    @property
    def light(self) -> float:
        """It goes from night at 0 to dawn at 1."""
        return (self.solved + self.has_ended) / (len(self.stars) + 1)


@cache
def _campaign() -> dict[str, Any]:
    return tomllib.loads(folders.read(folders.ASSETS / "campaign.toml").decode())


@cache
def chapters() -> list[Chapter]:
    return convert(_campaign()["chapters"], list[Chapter])


def chapter_at(place: str) -> Chapter:
    return next(each for each in chapters() if each.place == place)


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
