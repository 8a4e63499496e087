"""Syntax colours for Python, and near enough for Java, C and pseudocode.

Pygments would do this better, but would take the site's first visit past its limit.
"""

import keyword
import re

from game.engine.drawing.theme import GOLD, TEAL

_KEYWORDS = [*keyword.kwlist, "public", "static", "void", "int", "char", "new", "const", "let"]
_PURPLE = "#c9a2ff"
_ORANGE = "#ffb38a"
_GREY = "#9498c0"
_NUMBER = r"(?P<number>\b[0-9][\w.]*)"
_SOURCE = re.compile(
    r"(?P<comment>COMMENT)"
    r"""|(?P<string>"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
    rf"|(?P<keyword>\b(?:{'|'.join(_KEYWORDS)})\b)|{_NUMBER}|(?P<call>\b\w++(?=\())"
)
_PSEUDOCODE = re.compile(rf"{_NUMBER}|(?P<call>\b\w++(?=\())")
_COLOURS = {"comment": _GREY, "string": TEAL, "keyword": _PURPLE, "number": _ORANGE, "call": GOLD}

Span = tuple[int, int, str]  # A start, an end and a colour.


def of_source(text: str, file_name: str) -> list[Span]:
    """Only the calls of the program's own functions are gold."""
    comment = r"#.*" if file_name.lower().endswith(".py") else r"//.*|/\*(?s:.*?)(?:\*/|\Z)"
    own = set(re.findall(r"\b(?:def|class|function) +(\w+)", text))
    pattern = re.compile(_SOURCE.pattern.replace("COMMENT", comment))
    found = (each for each in pattern.finditer(text) if not each["call"] or each[0] in own)
    return [(*each.span(), _COLOURS[str(each.lastgroup)]) for each in found]


def of_pseudocode(text: str) -> list[Span]:
    return [(*each.span(), _COLOURS[str(each.lastgroup)]) for each in _PSEUDOCODE.finditer(text)]
