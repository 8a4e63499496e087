"""Finding what was copied: a classmate's program under other names, or a level's answer."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from game.classroom import sources
from game.classroom.marking.marks import Marks
from game.classroom.sources import PASCAL, PYTHON, Language, Sources

_FEWEST_TOKENS = 30  # Shorter programs are alike by chance.
# A short program that so many students share is the textbook's, such as Hanoi in five lines.
_TEXTBOOK_TOKENS = 150
_TEXTBOOK_SHARERS = 5
_C_COMMENT = r"//.*|/\*(?s:.*?)\*/"
_COMMENTS = {
    PYTHON: r"#.*|^[ \t]*(?:\"{3}(?s:.*?)\"{3}|'{3}(?s:.*?)'{3})[ \t\r]*$",
    PASCAL: r"//.*|\{[^}]*\}|\(\*(?s:.*?)\*\)",
}
_STRING = r"""(?P<quote>["'])(?P<text>(?:\\.|(?!(?P=quote))[^\\\n])*)(?P=quote)"""
_NAME = r"[^\W\d]\w*"

Shape = tuple[str, ...]


def _shape(text: str, language: Language) -> Shape:
    """Return its tokens, with each name replaced by the order in which it first comes."""
    comment = _COMMENTS.get(language, _C_COMMENT)
    numbers: dict[str, int] = {}

    def numbered(name: re.Match[str]) -> str:
        word = name[0].lower() if language is PASCAL else name[0]
        return f"${numbers.setdefault(word, len(numbers))}"

    shape = []
    for token in re.finditer(rf"(?m)(?P<comment>{comment})|{_STRING}|\w+|\S", text):
        if token["quote"]:  # Names may stand in braces there.
            inside = re.sub(
                r"\{.*?\}", lambda code: re.sub(_NAME, numbered, code[0]), token["text"]
            )
            shape.append(f'"{inside}')
        elif not token["comment"]:
            shape.append(re.sub(f"^{_NAME}", numbered, token[0]))
    return tuple(shape)


def _shapes(program: Sources, given: str) -> frozenset[Shape]:
    """Return nothing for a program that is too short to tell by, or is only the starter."""
    used = (each for each in sources.used_by(program) if sources.language_of(each))
    texts = (text for text in map(sources.read, used) if not sources.is_a_starter(text))
    own = (text.replace("\r", "").replace(given, "") for text in texts)
    shapes = frozenset(_shape(text, program.language) for text in own)
    return shapes if sum(map(len, shapes)) >= _FEWEST_TOKENS else frozenset()


def alike(everybody: Sequence[Marks], given: str) -> list[list[Marks]]:
    """The lines that all were given do not count."""
    groups = defaultdict(list)
    for marks in everybody:
        if (
            marks.program
            and marks.program.sources
            and (shapes := _shapes(marks.program.sources, given))
        ):
            groups[shapes].append(marks)
    return [
        group
        for shapes, group in groups.items()
        if len(group) > 1
        and (len(group) < _TEXTBOOK_SHARERS or sum(map(len, shapes)) > _TEXTBOOK_TOKENS)
    ]


def bare(text: str) -> str:
    """Return only its letters and digits, which are alike however moves are quoted and listed."""
    return re.sub(r"\\n|[\W_]", "", text).lower()


def file_with_an_answer(marks: Marks) -> Path | None:
    """Return a program's file in which one of its answers is written out."""
    solutions = {each.solution for each in marks.results} - {""}
    if not (solutions and marks.program and marks.program.sources):
        return None
    texts = ((path, bare(sources.read(path))) for path in sources.used_by(marks.program.sources))
    return next((path for path, text in texts if any(each in text for each in solutions)), None)
