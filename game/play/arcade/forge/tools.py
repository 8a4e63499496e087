"""The tools. A player takes one of three after some commissions, and keeps it for the game."""

from collections.abc import Collection
from enum import StrEnum, auto

from game.i18n import N_
from game.play.dice import Dice

OFFERED = 3
SLEDGE_CRUSHES = 2  # It crushes disks up to this size.
HAMMER_REACHES = 5  # This much heat.
LADLE_WINDS = 2.0  # seconds
LADLE_NEEDS = 7  # Disks of this size.
FLUX_NEEDS = 3  # fusions
RATCHET_WINDS = 0.5  # seconds
FLINT_NEEDS = 3.5  # seconds


class Tool(StrEnum):
    TONGS = auto()
    BELLOWS = auto()
    FLUX = auto()
    APRON = auto()
    OIL = auto()
    SLEDGE = auto()
    RATCHET = auto()
    LODESTONE = auto()
    HAMMER = auto()
    LADLE = auto()
    STAMP = auto()
    FLINT = auto()


# Each has a name, and what it does.
TOOL_WORDS = {
    Tool.TONGS: (N_("Tongs"), N_("You can slip a disk under one smaller disk.")),
    Tool.BELLOWS: (N_("Bellows"), N_("Catching ore gives 2 heat. A miss costs 2.")),
    Tool.FLUX: (
        N_("Flux"),
        N_("A cascade of three also melts the largest cold disk, and gives 1 heat."),
    ),
    Tool.APRON: (N_("Apron"), N_("Your next smash costs no life.")),
    Tool.OIL: (N_("Oil"), N_("Finishing a piece takes only 1 heat, and not half.")),
    Tool.SLEDGE: (N_("Sledge"), N_("A hot disk crushes 1s and 2s without harm.")),
    Tool.RATCHET: (N_("Ratchet"), N_("Each fusion by hand winds the chain back up.")),
    Tool.LODESTONE: (
        N_("Lodestone"),
        N_("A disk that would smash swings to a twin on the next needle."),
    ),
    Tool.HAMMER: (N_("Hammer"), N_("Fusing two cold disks by hand gives heat too, up to ×5.")),
    Tool.LADLE: (
        N_("Ladle"),
        N_("Once a heap, fusing two 7s or 8s hauls a low chain up."),
    ),
    Tool.STAMP: (N_("Stamp"), N_("Finish a piece with a catch, for 2 more heat.")),
    Tool.FLINT: (
        N_("Flint"),
        N_("Slam while the disk hangs high, and a catch gives 1 more heat."),
    ),
}


def offer(dice: Dice, owned: Collection[Tool]) -> list[Tool]:
    others = [each for each in Tool if each not in owned]
    dice.shuffle(others)
    return others[:OFFERED]
