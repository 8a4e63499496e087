"""Links that open one thing directly. All that matters stands after the #, so no server sees it.

A link is public and untrusted: its level passes the same checks as a level file. One that the game
makes begins by saying how it ends, so that a cut one cannot pass for another.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import COMMON_KEYS, Level, did_you_mean
from game.formats.levelfile import LARGEST_FILE
from game.formats.pack import MOST_LEVELS, Pack, pack_of
from game.formats.ready_tasks import ASSIGNMENTS, EXERCISES
from game.i18n import _
from game.play.arcade.listings import LISTINGS
from game.puzzles.keys import Choice, Key, Number
from game.user_text import quoted

LONGEST_SHARED = 8000  # Mail and chat programs cut a link of more characters.
_OPENING = "until=end&"
_CLOSING = "&end"
_PUNCTUATION = ".,;:!?)]>'\"”»"  # A sentence may put these straight after a link.
_LINK = re.compile(r"\bhttps?://[^\s#]*+(?:#(\S*))?|\A\s*#(.*)", re.DOTALL)


class LevelLink(NamedTuple):
    level: Level
    moves: int | None = None  # The moves to beat.


class ProgramLink(NamedTuple):
    """It opens a level for the reader's own program. It never carries one."""

    level: Level


class ArcadeLink(NamedTuple):
    name: str
    seed: int | None = None
    score: int | None = None  # The score to beat.
    relaxed: bool = False  # The score was made at the relaxed speed.
    rank: int = 1
    is_under_other_rules: bool = False  # The score was made under those.


class DailyLink(NamedTuple):
    day: date | None = None


class PackLink(NamedTuple):
    pack: Pack
    at: int | None = None  # The index of the level to open. None: the pack's shelf.


class CourseLink(NamedTuple):
    exercise: str = ""


class AssignmentLink(NamedTuple):
    """A ready assignment has only its name. It never carries a program, or a hidden level."""

    name: str
    levels: tuple[Level, ...] = ()
    task: str = ""
    par_required: bool = False
    recursion_required: bool = False


class MarkingLink(NamedTuple):
    assignment: AssignmentLink | None = None


Link = (
    LevelLink
    | ProgramLink
    | ArcadeLink
    | DailyLink
    | PackLink
    | CourseLink
    | AssignmentLink
    | MarkingLink
)


def _trimmed(value: object) -> str:
    return str(value).strip()


def _day(value: object) -> str:
    if value:
        try:
            return str(date.fromisoformat(str(value)))
        except ValueError:
            raise ValueError(_("must be a date such as 2027-01-31")) from None
    return ""


def _exercise(value: object) -> str:
    return str(Choice(EXERCISES)(value)) if value else ""


# The parts that each kind of link may have. The first names the kind.
_PLAY_PARTS: dict[str, Key] = {
    "play": _trimmed,
    "moves": Number(1, 10**39),
    "title": COMMON_KEYS["title"],
    "task": COMMON_KEYS["description"],
    "idea": COMMON_KEYS["idea"],
}
_PROGRAM_PARTS: dict[str, Key] = {"write": _trimmed}
_PROGRAM_PARTS |= {name: _PLAY_PARTS[name] for name in ("title", "task", "idea")}
_FIRST_RULES = 2  # The first links had these, and did not say so.
_ARCADE_PARTS: dict[str, Key] = {
    "arcade": Choice(LISTINGS),
    "seed": Number(0, 10**18 - 1),
    "score": Number(1, 10**12),
    "speed": Choice(["relaxed"]),
    "rank": Number(1, max(each.ranks for each in LISTINGS.values())),
    "rules": Number(1, 9999),
}
_DAILY_PARTS: dict[str, Key] = {"daily": _day}
# Each level follows as &play=.
_PACK_PARTS: dict[str, Key] = {"pack": COMMON_KEYS["title"], "at": Number(1, MOST_LEVELS)}
_COURSE_PARTS: dict[str, Key] = {"code": _exercise}
_RULES: dict[str, Key] = {
    "task": COMMON_KEYS["description"],
    "par": Choice(["required"]),
    "recursion": Choice(["required"]),
}
_KINDS = {
    "code": _COURSE_PARTS,
    "assignment": {"assignment": COMMON_KEYS["title"], **_RULES},
    "mark": {"mark": COMMON_KEYS["title"], **_RULES},
    "play": _PLAY_PARTS,
    "write": _PROGRAM_PARTS,
    "arcade": _ARCADE_PARTS,
    "daily": _DAILY_PARTS,
    "pack": _PACK_PARTS,
}


def has_link(text: str) -> bool:
    return bool(_LINK.search(text))


def _arcade_link(parts: Mapping[str, Any]) -> ArcadeLink:
    listing = LISTINGS[parts["arcade"]]
    score = parts.get("score")
    rank = min(parts.get("rank", 1), listing.ranks)
    is_under_other_rules = bool(score) and parts.get("rules", _FIRST_RULES) != listing.rules_version
    return ArcadeLink(
        listing.name, parts.get("seed"), score, "speed" in parts, rank, is_under_other_rules
    )


def parse(text: str) -> Link:
    """Read the first link in a text. Raises BadInput."""
    source = _("The link")
    if len(text) > LARGEST_FILE:
        raise BadInput(source, _("is too large; a link may be up to 4 MB"))
    found = _LINK.search(text)
    after_hash = _if_whole((found[1] or found[2] or "").strip() if found else "", source)
    if after_hash.startswith("pack="):
        return _pack_in(after_hash, source)
    if re.match(r"(assignment|mark)\b", after_hash):
        return _assignment_in(after_hash, source)
    parts = _checked_parts(after_hash, source)
    if "code" in parts:
        return CourseLink(str(parts["code"]))
    if "assignment" in parts or "mark" in parts:
        raise BadInput(source, _("must name the assignment first"))
    if "arcade" in parts:
        return _arcade_link(parts)
    if "daily" in parts:
        return DailyLink(date.fromisoformat(str(parts["daily"])) if parts["daily"] else None)
    if "write" in parts:
        return ProgramLink(_level_in(after_hash, source))
    return LevelLink(_level_in(after_hash, source), int(parts.get("moves", 0)) or None)


def _if_whole(after_hash: str, source: str) -> str:
    """Return the parts between a link's opening and its closing. A link may have neither."""
    is_cut_in_its_opening = len(after_hash) > 0 and _OPENING.startswith(after_hash)
    if not (after_hash.startswith(_OPENING) or is_cut_in_its_opening):
        return after_hash
    inside = after_hash.removeprefix(_OPENING).rstrip(_PUNCTUATION)
    if not inside.endswith(_CLOSING):
        raise BadInput(source, _("it is cut short, and should end in {end}").format(end=_CLOSING))
    return inside.removesuffix(_CLOSING)


def _pack_in(after_hash: str, source: str) -> PackLink:
    heading, *levels = after_hash.split("&play=", MOST_LEVELS + 1)
    parts = _checked_parts(heading, source)
    readers = (partial(_level_in, f"play={each}", source) for each in levels)
    pack = pack_of(str(parts["pack"]), readers, source)
    if "at" not in parts:
        return PackLink(pack)
    try:
        return PackLink(pack, Number(1, len(pack.levels))(parts["at"]) - 1)
    except ValueError as error:
        raise BadInput(source, f"at: {error}") from None


def _assignment_in(after_hash: str, source: str) -> AssignmentLink | MarkingLink:
    heading, *codes = after_hash.split("&play=", MOST_LEVELS + 1)
    parts = _checked_parts(heading, source)
    name = str(parts.get("assignment") or parts.get("mark", ""))
    if parts == {"mark": ""} and not codes:
        return MarkingLink()
    if codes or len(parts) > 1:
        readers = (partial(_level_in, f"play={each}", source) for each in codes)
        link = assignment_of(pack_of(name, readers, source), source)._replace(
            task=str(parts.get("task", "")),
            par_required="par" in parts,
            recursion_required="recursion" in parts,
        )
    elif name.lower() in ASSIGNMENTS + EXERCISES:
        link = AssignmentLink(name.lower())
    else:
        problem = _("names no ready assignment. They are: {names}.")
        guess = did_you_mean(name, ASSIGNMENTS + EXERCISES)
        raise BadInput(source, problem.format(names=", ".join(ASSIGNMENTS)) + guess)
    return MarkingLink(link) if "mark" in parts else link


def assignment_of(pack: Pack, source: str) -> AssignmentLink:
    """Raises BadInput."""
    if len({level.puzzle.name for level in pack.levels}) > 1:
        raise BadInput(source, _("has levels of several puzzles, and one program solves only one"))
    return AssignmentLink(pack.name, pack.levels)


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


def _parts_of(link: Link) -> list[tuple[str, object]]:
    """A part whose value is None is left out of the link."""
    match link:
        case PackLink(pack, at):
            heading: list[tuple[str, object]] = [("pack", pack.title)]
            heading.append(("at", None if at is None else at + 1))
            return heading + [part for each in pack.levels for part in _parts_of(LevelLink(each))]
        case CourseLink(exercise):
            return [("code", exercise or None)]
        case MarkingLink(assignment):
            (_kind, name), *others = _parts_of(assignment) if assignment else [("", None)]
            return [("mark", name), *others]
        case AssignmentLink(title, levels, task, par_required, recursion_required):
            return [
                ("assignment", title),
                ("task", task or None),
                ("par", "required" if par_required else None),
                ("recursion", "required" if recursion_required else None),
                *(("play", level.id or level.code) for level in levels),
            ]
        case ProgramLink(level):
            (_play, name), *others = _parts_of(LevelLink(level))
            return [("write", name), *others]
        case LevelLink(level, moves):
            return [
                ("play", level.id or level.code),
                ("moves", moves),
                ("title", None if level.id else level.title or None),
                ("task", level.description or None),
                ("idea", None if level.id else level.idea or None),
            ]
        case ArcadeLink(name, seed, score, relaxed, rank, is_under_other_rules):
            listing = LISTINGS[name]
            return [
                ("arcade", name),
                ("seed", seed),
                ("rank", rank if listing.ranks > 1 and seed is not None else None),
                ("score", score),
                ("speed", "relaxed" if relaxed else None),
                ("rules", listing.rules_version if score and not is_under_other_rules else None),
            ]
        case DailyLink(day):
            return [("daily", day)]


def _spelt_out(link: Link) -> str:
    parts = (
        f"{name}={quote(str(value), safe=':=,/', errors='replace')}"
        for name, value in _parts_of(link)
        if value is not None
    )
    return "&".join(parts) or _parts_of(link)[0][0]


def fragment(link: Link) -> str:
    """Return a link to share, from its # on."""
    return f"#{_OPENING}{_spelt_out(link)}{_CLOSING}"


def address(*choices: Link) -> str:
    """Return the first of some links that fits the address bar. A bare name stays bare there."""
    for link in choices:
        if re.fullmatch(r"[a-z]+(=[\w-]+)?", plain := _spelt_out(link)):
            return f"#{plain}"
        if len(whole := fragment(link)) <= LONGEST_SHARED:
            return whole
    return ""
