"""Things to try in Forge. The first few come in the first games, and the last take weeks."""

from game.i18n import N_
from game.play.arcade.forge.commissions import COMMISSIONS, GRADES, RANKS, ForgedPiece
from game.play.arcade.game import LIVES, Feat

LONG_CASCADE = 7
_MASTERWORKS = 8

DOUBLE_STRIKE = Feat(
    "double-strike",
    N_("One, two"),
    N_("Line up the next disk too, and catch both with no move between."),
)
WHITE_HEAT = Feat("white-heat", N_("White heat"), N_("Quench a piece at ×9."))
MENDED = Feat("mended", N_("Good as new"), N_("Fuse a cracked disk before it bursts."))
INGOT = Feat("trophy", N_("Heavy metal"), N_("Make an ingot of two 8s."))
CASCADE = Feat("cascade", N_("Avalanche"), N_("Set off seven fusions with one catch."))
CROWNED = Feat("crowned", N_("Crowned"), N_("Finish all twelve commissions."))
UNSCATHED = Feat("unscathed", N_("Unscathed"), N_("Finish all twelve with all three lives."))
TREASURY = Feat("treasury", N_("Treasury"), N_("Make eight masterworks or legends in one game."))
MASTER = Feat("master", N_("Master smith"), N_("Win at the fourth rank."))
GRANDMASTER = Feat("grandmaster", N_("The last word"), N_("Win at the last rank."))
FEATS = (
    *(DOUBLE_STRIKE, WHITE_HEAT, MENDED, INGOT, CASCADE),
    *(CROWNED, UNSCATHED, TREASURY, MASTER, GRANDMASTER),
)


def of_the_shelf(pieces: list[ForgedPiece], lives: int, rank: int) -> set[Feat]:
    """Return those that are done by the latest piece."""
    has_all = len(pieces) == len(COMMISSIONS)
    tests = {
        WHITE_HEAT: pieces[-1].grade == len(GRADES) - 1,
        TREASURY: sum(each.grade >= len(GRADES) - 2 for each in pieces) >= _MASTERWORKS,
        CROWNED: has_all,
        UNSCATHED: has_all and lives == LIVES,
        MASTER: has_all and rank == len(RANKS) - 1,
        GRANDMASTER: has_all and rank == len(RANKS),
    }
    return {feat for feat, is_done in tests.items() if is_done}
