"""The frame of a handout or a report. htpy escapes all that is not `Markup`."""

from collections.abc import Iterable, Sequence

import htpy as h
from markupsafe import Markup

from game import folders, i18n
from game.puzzles.paper import Paper
from game.user_text import printable


def table(headings: Sequence[str], rows: Iterable[Sequence[h.Node]]) -> h.Element:
    head = h.tr[[h.th[each] for each in headings]]
    return h.table[head, [h.tr[[h.td[cell] for cell in row]] for row in rows]]


def drawing(paper: Paper) -> Markup:
    return Markup(paper.as_svg())


def page(title: str, *parts: h.Node) -> bytes:
    document = h.html(lang=i18n.language())[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="generator", content="Backtrack Arcade"),
        h.title[title],
        h.style[Markup(folders.read(folders.ASSETS / "report.css").decode())],
        h.h1[title],
        [[part, "\n"] for part in parts],
    ]
    lines = str(document).replace("\t", "    ").replace("\r", "").split("\n")
    return "\n".join(map(printable, lines)).encode()
