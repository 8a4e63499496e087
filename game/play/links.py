"""Links that open one thing directly. All that matters stands after the #, so no server sees it.

A link is public and untrusted: its level passes the same checks as a level file.
"""

import re
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple
from urllib.parse import quote, unquote

from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import COMMON_KEYS, Level, did_you_mean
from game.formats.levelfile import LARGEST_FILE
from game.formats.pack import MOST_LEVELS, Pack, pack_of
from game.i18n import _
from game.play.arcade.listings import LISTINGS
from game.puzzles.keys import Choice, Key, Number, quoted

LONGEST_SHARED = 8000  # Mail and chat programs cut a link of more characters.
_LINK = re.compile(r"\bhttps?://[^\s#]*+(?:#(\S*))?|\A\s*#(.*)", re.DOTALL)


class LevelLink(NamedTuple):
    level: Level
    moves: int | None = None  # These are the moves to beat.


class ProgramLink(NamedTuple):
    """It opens a level for the reader's own program. It never carries one."""

    level: Level


class ArcadeLink(NamedTuple):
    name: str
    seed: int | None = None
    score: int | None = None  # This is the score to beat.


class DailyLink(NamedTuple):
    day: date | None = None


Link = LevelLink | ProgramLink | ArcadeLink | DailyLink | Pack


def _trimmed(value: object) -> str:
    return str(value).strip()


def _day(value: object) -> str:
    if value:
        try:
            return str(date.fromisoformat(str(value)))
        except ValueError:
            raise ValueError(_("must be a date such as 2027-01-31")) from None
    return ""


# These are the parts that each kind of link may have. The first names the kind.
_PLAY_PARTS: dict[str, Key] = {
    "play": _trimmed,
    "moves": Number(1, 10**39),
    "title": COMMON_KEYS["title"],
    "task": COMMON_KEYS["description"],
    "idea": COMMON_KEYS["idea"],
}
_PROGRAM_PARTS: dict[str, Key] = {"write": _trimmed}
_PROGRAM_PARTS |= {name: _PLAY_PARTS[name] for name in ("title", "task", "idea")}
_ARCADE_PARTS: dict[str, Key] = {
    "arcade": Choice(LISTINGS),
    "seed": Number(0, 10**18 - 1),
    "score": Number(1, 10**12),
}
_DAILY_PARTS: dict[str, Key] = {"daily": _day}
_PACK_PARTS: dict[str, Key] = {"pack": COMMON_KEYS["title"]}  # Each level follows as &play=.
_KINDS = {
    "play": _PLAY_PARTS,
    "write": _PROGRAM_PARTS,
    "arcade": _ARCADE_PARTS,
    "daily": _DAILY_PARTS,
    "pack": _PACK_PARTS,
}


def has_link(text: str) -> bool:
    return bool(_LINK.search(text))


def parse(text: str) -> Link:
    """Read the first link in a text. Raises BadInput."""
    source = _("The link")
    if len(text) > LARGEST_FILE:
        raise BadInput(source, _("is too large; a link may be up to 4 MB"))
    found = _LINK.search(text)
    after_hash = (found[1] or found[2] or "").strip() if found else ""
    if after_hash.startswith("pack="):
        heading, *levels = after_hash.split("&play=", MOST_LEVELS + 1)
        readers = (partial(_level_in, f"play={each}", source) for each in levels)
        return pack_of(str(_checked_parts(heading, source)["pack"]), readers, source)
    parts = _checked_parts(after_hash, source)
    if "arcade" in parts:
        seed, score = (int(parts[name]) if name in parts else None for name in ("seed", "score"))
        return ArcadeLink(str(parts["arcade"]), seed, score)
    if "daily" in parts:
        return DailyLink(date.fromisoformat(str(parts["daily"])) if parts["daily"] else None)
    if "write" in parts:
        return ProgramLink(_level_in(after_hash, source))
    return LevelLink(_level_in(after_hash, source), int(parts.get("moves", 0)) or None)


def _level_in(text: str, source: str) -> Level:
    parts = _checked_parts(text, source)
    if not (name := parts.get("play") or parts.get("write")):
        raise BadInput(source, _("names no level after #play="))
    level = catalog.from_id_or_code(str(name))
    if title := parts.get("title"):
        level = replace(level, id="", title=str(title), idea="")
    if task := parts.get("task"):
        level = replace(level, description=str(task))
    if idea := parts.get("idea"):
        level = replace(level, id="", idea=str(idea))
    return level


def _checked_parts(after_hash: str, source: str) -> dict[str, int | str]:
    given = [part.partition("=") for part in after_hash.split("&", 20) if part]
    kind = next((name for name, _equals, _value in given if name in _KINDS), None)
    if not kind:
        problem = _("must end in #play=, #arcade= or #daily, not {text}.")
        first = given[0][0] if given else ""
        raise BadInput(
            source, problem.format(text=quoted(f"#{first}")) + did_you_mean(first, _KINDS)
        )
    readers = _KINDS[kind]
    parts: dict[str, int | str] = {}
    for name, _equals, value in given:
        if name not in readers:
            problem = _("has a part {name} that this game does not know.").format(name=quoted(name))
            raise BadInput(source, problem + did_you_mean(name, readers))
        if name in parts:
            raise BadInput(source, _("{key}: is given twice; keep one").format(key=name))
        try:
            parts[name] = readers[name](unquote(value))
        except ValueError as error:
            raise BadInput(source, f"{name}: {error}") from None
    return parts


def fragment(link: Link) -> str:
    """Return a link from its # on."""
    parts: dict[str, object]
    match link:
        case Pack(title, levels):
            heading = f"#pack={quote(title, safe='', errors='replace')}"
            return "&".join([heading, *(fragment(LevelLink(each))[1:] for each in levels)])
        case ProgramLink(level):
            return "#write" + fragment(LevelLink(level)).removeprefix("#play")
        case LevelLink(level, moves):
            parts = {"play": level.id or level.code, "moves": moves}
            parts["title"] = None if level.id else level.title or None
            parts["task"] = level.description or None
            parts["idea"] = None if level.id else level.idea or None
        case ArcadeLink(name, seed, score):
            parts = {"arcade": name, "seed": seed, "score": score}
        case DailyLink(None):
            return "#daily"
        case DailyLink(day):
            parts = {"daily": day}
    text = "&".join(
        f"{name}={quote(str(value), safe=':=,/', errors='replace')}"
        for name, value in parts.items()
        if value is not None
    )
    # A chat program would take a full stop at the end for that of a sentence.
    return "#" + re.sub(r"\.$", "%2E", text)


def fragment_if_short(link: Link) -> str:
    text = fragment(link)
    return text if len(text) <= LONGEST_SHARED else ""
