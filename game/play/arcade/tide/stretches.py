"""Tide's maze is a row of *stretches*. Each has a look of its own, and one new thing."""

from enum import StrEnum, auto

SECTIONS_IN_A_STRETCH = 3


class Stretch(StrEnum):
    SANDS = auto()
    RUINS = auto()  # From here on, the maze has loops.
    VAULTS = auto()  # The gates have doors, and each door has a key.
    MARSH = auto()  # Mud slows the walker.
    CAVES = auto()  # It is dark.
    GLACIER = auto()  # The deepest dead end holds a life.


_STRETCHES = list(Stretch)


def stretch_of(section: int) -> Stretch:
    """After the last stretch, they come round again."""
    return _STRETCHES[section // SECTIONS_IN_A_STRETCH % len(_STRETCHES)]
