"""Feats unlock looks: the colours of Forge's fire, and of Tide's walker and thread."""

from typing import NamedTuple

from game.i18n import N_


class Look(NamedTuple):
    name: str
    feats_needed: int
    fire: str
    cloak: str
    thread: str


LOOKS = {
    "ember": Look(N_("Ember"), 0, "#ff6a1a", "#4fd8c6", "#ffc94d"),
    "frost": Look(N_("Frost"), 3, "#2f9dff", "#cfe6ff", "#9fe8ff"),
    "jade": Look(N_("Jade"), 6, "#22c96b", "#8fe36a", "#d9ff7a"),
    "amethyst": Look(N_("Amethyst"), 9, "#b44dff", "#ff8fd0", "#ffb3f0"),
    "sun": Look(N_("Sun"), 12, "#ffd23d", "#ffc94d", "#ffffff"),
}


def look_for(chosen: str, feats_done: int) -> Look:
    """Return the chosen look if it has been earned, or else the first."""
    look = LOOKS.get(chosen)
    return look if look and look.feats_needed <= feats_done else next(iter(LOOKS.values()))
