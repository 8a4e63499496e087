"""Colours and type. Gold is the way on, teal is "you may", and red is "you may not"."""

from typing import NamedTuple

GOLD = "#ffc94d"
HEART = "#ff6b7d"
TEAL = "#4fd8c6"
RED = "#ff8585"
INK = "#1d1400"  # For text on gold.
NIGHT = "#0b0d22"
WHITE = "#ffffff"
DISPLAY = "Display"  # The face of headings and scores, given in place of a weight.


class Type(NamedTuple):
    size: float
    weight: str = "Regular"


LOGO = Type(112, DISPLAY)
HEADING = Type(46, DISPLAY)
FIGURE = Type(38, DISPLAY)
TITLE = Type(32, DISPLAY)
STRONG = Type(27, "Semibold")
BODY = Type(27)
DETAIL = Type(23)
CAPTION = Type(21, "Semibold")


class Theme(NamedTuple):
    high_contrast: bool = False
    text_scale: float = 1.0
    text: str = "#f4f1e6"
    dim: str = "#b4b7d8"
    faint: str = "#9498c0"  # For the label of a button that is off.
    bar: str = NIGHT + "ee"
    panel: str = "#151837"
    edge: str = "#343964"
    button: str = "#282c50"
    hover: str = "#3a4074"
    off: str = "#191c3a"


def theme_for(*, high_contrast: bool, large_text: bool) -> Theme:
    scale = 1.2 if large_text else 1.0
    if not high_contrast:
        return Theme(text_scale=scale)
    return Theme(
        high_contrast=True,
        text_scale=scale,
        text=WHITE,
        dim=WHITE,
        faint="#a8a8a8",
        bar="#000000",
        panel="#000000",
        edge=WHITE,
        button="#141414",
        hover="#404040",
        off="#000000",
    )
