"""How each arcade game is listed on the title and in the scores, which need none of its rules."""

from bisect import bisect
from typing import NamedTuple

from game.i18n import N_
from game.play.arcade.tables import Table


class ArcadeListing(NamedTuple):
    name: str
    label: str
    emblem: str = "emblem"  # The title shows this art, between these two colours.
    colours: tuple[str, str] = "#282c50", "#3a4074"
    rules_version: int = 1  # Each version of the rules has its own score tables.
    medal_scores: tuple[int, ...] = ()
    ranks: int = 1

    def top_ten(self, *, relaxed: bool) -> Table:
        return Table(self.name, self.rules_version, relaxed)

    def medals_for(self, score: int) -> int:
        """Return how many medals a score has reached."""
        return bisect(self.medal_scores, score)


FORGE = ArcadeListing(
    name="forge",
    label=N_("Forge"),
    emblem="emblems/forge",
    colours=("#4a1408", "#b8480f"),
    rules_version=3,
    medal_scores=(50_000, 500_000, 1_500_000, 4_000_000),
    ranks=5,
)
TIDE = ArcadeListing(
    name="tide",
    label=N_("Tide"),
    emblem="emblems/tide",
    colours=("#0e2c5a", "#1672a8"),
    rules_version=3,
    medal_scores=(5_000, 40_000, 200_000, 600_000),
)
RUN = ArcadeListing(
    name="run",
    label=N_("The Run"),
    emblem="emblems/run",
    colours=("#261a5e", "#6a4fd0"),
    rules_version=2,
    medal_scores=(4_000, 15_000, 50_000, 200_000),
)

LISTINGS = {each.name: each for each in (FORGE, TIDE, RUN)}
DAILY_GAME = FORGE
