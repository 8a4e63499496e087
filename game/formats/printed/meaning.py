"""What one printed line is: moves, "no way", something to pass over, words, or unclear."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.formats.printed import sayings
from game.formats.printed.notations.notation import BACK, Notation, Said, Unclear, past_filler
from game.i18n import _

BACK_WORD = re.compile(rf"\b{BACK.pattern}", re.IGNORECASE)
# A route may have its length after it, as in "EESS (4 steps)".
_TOTAL = re.compile(r"(?<=\S)\s*+\((?:[0-9]+ [^\W\d]{4,}|(?i:length|länge|długość):? [0-9]+)\)\s*$")
_COMMENT = re.compile(r"#(?![0-9])")  # The sign in "disk #1" starts none.
_COLOUR = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|c)")
_NUMPY_VALUE = re.compile(r"np\.(?:u?int[0-9]+|str_)\(([^()]*)\)")


class Moves(NamedTuple):
    said: Sequence[Said]
    is_bare: bool  # The line holds nothing else.


class Doubt(NamedTuple):
    """It is meant as a move, but nobody can be sure which."""

    why: str
    is_harmless_after_a_route: bool = False
    is_working: bool = False  # It spoils only what the program printed while it searched.


class Plain(Enum):
    BLANK = auto()
    COMMENT = auto()
    ASIDE = auto()  # A picture of the board, or the number of the next move.
    NO_WAY = auto()
    WORDS = auto()


Meaning = Moves | Doubt | Plain


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def undecorated(text: str) -> str:
    """Return it without a terminal's colours, and with NumPy's np.int64(3) as plain 3."""
    return _NUMPY_VALUE.sub(r"\1", without_colour(text))


def meaning_of(line: str, notation: Notation, *, has_moves: bool, has_answer: bool) -> Meaning:
    """The flags say what has been printed before: any plain move, and anything like an answer."""
    text, hash_sign, _comment = line.partition("#")
    text = _TOTAL.sub("", text)
    if not line.strip():
        return Plain.BLANK
    if notation.is_picture(line) or sayings.is_a_counter(line):
        return Plain.ASIDE
    if said := notation.only_moves(text):
        return Moves(said, is_bare=True)
    if past_filler(text) == len(text):
        return Plain.COMMENT if hash_sign else Plain.BLANK
    if sayings.says_no_way(text, may_follow_a_prompt=not has_moves):
        return Plain.NO_WAY
    return _of_prose(line, text, notation, has_answer=has_answer)


def _of_prose(line: str, text: str, notation: Notation, *, has_answer: bool) -> Meaning:
    numbered = _COMMENT.split(line)[0].replace("#", " ") if "#" in line else text
    try:
        said = notation.in_prose(text)
        said = said or (notation.in_prose(numbered) if numbered != text else [])
        said = said or _introduced(text, notation, has_answer=has_answer)
    except Unclear as doubt:
        is_wordless = not re.search(r"[A-Za-z]", text)
        return Doubt(str(doubt), is_wordless or notation.ends_in_working)
    if not said or sayings.is_a_refusal(text[: said[0].match.end()]):
        return Plain.WORDS
    spans = [range(*each.match.span()) for each in said]
    for word in BACK_WORD.finditer(text):
        if all(word.start() not in span for span in spans):
            why = _("it may be a move, or take one back")
            return Doubt(why, is_working=notation.is_working(said[0]))
    return Moves(said, is_bare=False)


def _introduced(text: str, notation: Notation, *, has_answer: bool) -> list[Said]:
    """Return the moves of a sentence such as "The path is ES"."""
    for start in sayings.introductions(text):
        said = [Said(match) for match in notation.bare(text, start)]
        if said and sayings.is_an_afterword(text[said[-1].match.end() :]):
            # After an answer, "The path is right" is no step to the east.
            return said if notation.has_many(said) or not has_answer else []
    return []
