"""Writing pages for a browser or a printer. Only `Html` is markup, and all else stays text."""

from collections.abc import Iterable, Sequence
from html import escape

from game import i18n
from game.puzzles.keys import printable

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1b1d2e; max-width: 60em; margin: 2em auto;
  padding: 0 1em }
h1 { margin-bottom: .2em; overflow-wrap: anywhere }
h2 { margin-top: 1.4em; border-bottom: 2px solid #ffc94d; break-after: avoid }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .3em .6em; border-bottom: 1px solid #ccd;
  overflow-wrap: break-word }
td a { white-space: nowrap }
td:last-child { overflow-wrap: anywhere }
pre { background: #f3f3f8; padding: .6em .8em; margin: .3em 0; white-space: pre-wrap;
  overflow-wrap: anywhere; max-height: 22em; overflow: auto }
svg { max-width: 100%; max-height: 32em; width: auto; height: auto }
.task { white-space: pre-line }
.good { color: #0a7a4b } .bad { color: #b3261e } .dim { color: #5a5d78 }
.example { display: flex; gap: 1.5em; align-items: start; break-inside: avoid; margin: 1em 0 }
.example > * { flex: 1; min-width: 0 } .example svg { max-height: 15em }
@media print { body { margin: 0; font-size: 11pt } pre { max-height: none } }
"""


class Html(str):
    """This is markup already."""


def _markup(part: object) -> str:
    if isinstance(part, Html):
        return part
    return escape("\n".join(map(printable, str(part).expandtabs(4).replace("\r", "").split("\n"))))


def tag(name: str, *parts: object, css: str = "", href: str = "") -> Html:
    given = {"class": css, "href": href}
    attributes = "".join(f' {key}="{escape(value)}"' for key, value in given.items() if value)
    return Html(f"<{name}{attributes}>{''.join(map(_markup, parts))}</{name}>")


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    head = tag("tr", *(tag("th", each) for each in headings))
    return tag("table", head, *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))


def page(title: str, *parts: object) -> bytes:
    lines = [
        f'<!doctype html><html lang="{i18n.language()}"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta name="generator" content="Backtrack Arcade">',
        tag("title", title),
        f"<style>{_STYLE}</style>",
        tag("h1", title),
        *map(_markup, parts),
    ]
    return "\n".join(lines).encode()
