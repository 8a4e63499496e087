"""The twelve pieces that make a game, their grades, and the ranks."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.i18n import N_
from game.play.arcade.game import LIVES


class Twist(StrEnum):
    """A twist is something unusual that comes with a deal."""

    NONE = auto()
    STAR = auto()  # The disk is hard to catch, and pays triple.
    PAIR = auto()  # Two disks come down at once.
    HOT_NEEDLE = auto()  # For a few drops, the disk's needle costs time and pays double.
    CRACK = auto()  # The disk's twin cracks, and must be fused soon.


class Commission(NamedTuple):
    art: str
    name: str
    disks: int  # Its heap has so many,
    largest: int  # and none larger than this.
    twists: tuple[Twist, ...] = ()  # They come in turn.
    brings_a_tool: bool = False


COMMISSIONS = (
    Commission("nail", N_("Nail"), 4, 4),
    Commission("horseshoe", N_("Horseshoe"), 5, 5, brings_a_tool=True),
    Commission("key", N_("Key"), 6, 5, (Twist.STAR,)),
    Commission("lantern", N_("Lantern"), 7, 6, brings_a_tool=True),
    Commission("bell", N_("Bell"), 8, 6, (Twist.PAIR,)),
    Commission("anchor", N_("Anchor"), 10, 7, (Twist.HOT_NEEDLE,), brings_a_tool=True),
    Commission("sword", N_("Sword"), 11, 7),
    Commission("shield", N_("Shield"), 12, 7, (Twist.CRACK,), brings_a_tool=True),
    Commission("axe", N_("Axe"), 14, 8, (Twist.PAIR,)),
    Commission("helmet", N_("Helmet"), 15, 8, (Twist.HOT_NEEDLE,), brings_a_tool=True),
    Commission("chalice", N_("Chalice"), 16, 8, (Twist.STAR,)),
    Commission("crown", N_("Crown"), 18, 8, (Twist.PAIR, Twist.CRACK, Twist.STAR)),
)
GRADES = N_("rough work"), N_("sound work"), N_("fine work"), N_("a masterwork"), N_("a legend")


class ForgedPiece(NamedTuple):
    commission: int  # An index into `COMMISSIONS`.
    heat: int  # It was quenched at this.
    points: int

    @property
    def grade(self) -> int:
        """An index into `GRADES`."""
        return (self.heat - 1) // 2


class Rank(NamedTuple):
    name: str
    task: str
    worth: int = 1  # All points are multiplied by this.
    pace: float = 1.0  # The chain runs so many times as fast.
    rule: str = "classic"
    pegs: int = 3
    more_ore: float = 1.0
    lives: int = LIVES


RANKS = (
    Rank(N_("Apprentice"), N_("Three needles.")),
    Rank(N_("Journeyman"), N_("A fourth needle, and larger heaps."), 2, 1.2, pegs=4, more_ore=1.45),
    Rank(N_("Smith"), N_("Disks move only to a neighbouring needle."), 3, 1.25, "adjacent"),
    Rank(N_("Master"), N_("Disks move only one way round."), 4, 1.55, "cyclic"),
    Rank(
        N_("Grandmaster"), N_("Larger heaps, and only one life."), 6, 1.85, lives=1, more_ore=1.17
    ),
)
