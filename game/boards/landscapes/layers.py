"""A place's SVG, read as layers. docs/architecture.md says how to draw one.

Each element that begins a line at the margin is a layer, or else the file's definitions.
"""

import re
from functools import cache
from typing import NamedTuple

from game import folders
from game.formats.catalog import Restoration

END = "end"  # A layer may wait for the ending, in place of a level's number.
_PROPS = "places/props"
_ATTRIBUTE = re.compile(r'data-(\w+)="([^"]*)"')
_GRADIENT = re.compile(r"(?s)<(linear|radial)Gradient .*?</\1Gradient>")
_PROP = re.compile(r'(?ms)^ <g id="([\w-]+)">(.*?)^ </g>')
_USE = re.compile(r'<use href="[\w./]*#([\w-]+)"([^>]*)/>')


class ArtLayer(NamedTuple):
    name: str
    svg: str
    when: str = ""  # It shows from then on: "2" is the second level, and "2*" its three stars.
    until: str = ""
    motion: str = "fade"  # How it comes, or goes. Numbers may follow the word.
    delay: float = 0.0  # seconds
    seconds: float = 0.8
    ending: str = ""  # How it moves during the ending.
    glows: bool = False  # The night does not darken it.

    def shows_in(self, state: Restoration) -> bool:
        has_come = not self.when or _has_happened(self.when, state)
        return has_come and not (self.until and _has_happened(self.until, state))

    @property
    def is_fixed(self) -> bool:
        return not (self.when or self.until or self.ending)


def _has_happened(event: str, state: Restoration) -> bool:
    if event == END:
        return state.has_ended
    least_stars = 3 if event.endswith("*") else 1
    level = min(int(event.rstrip("*")), len(state.stars))  # A short chapter's last does the rest.
    return state.stars[level - 1] >= least_stars


def _text_of(name: str) -> str:
    return folders.read(folders.ASSETS / "art" / f"{name}.svg").decode()


@cache
def layers_of(art: str) -> tuple[ArtLayer, ...]:
    """Return them from the back to the front."""
    text = _text_of(art)
    everything = _text_of(_PROPS) + text
    props = dict(_PROP.findall(everything))
    gradients = "".join(each[0] for each in _GRADIENT.finditer(everything))

    def written_out(svg: str) -> str:
        """SDL's renderer knows no <use>."""
        return _USE.sub(lambda use: f"<g{use[2]}>{written_out(props[use[1]])}</g>", svg)

    layers = []
    for name, heading, body in re.findall(r'(?ms)^<g id="([\w-]+)"([^>]*)>(.*?)^</g>', text):
        data = dict(_ATTRIBUTE.findall(heading))
        times = {key: float(data.pop(key)) for key in ("delay", "seconds") if key in data}
        glows = data.pop("glows", "") == "yes"
        svg = f"<defs>{gradients}</defs>{written_out(body)}"
        layers.append(ArtLayer(name, svg, glows=glows, **data, **times))  # type: ignore[arg-type]
    return tuple(layers)
