"""Another level like a given one: a random walk through variations that keep about the same par."""

from contextlib import suppress
from random import Random

from game.puzzles.keys import BadKey
from game.puzzles.puzzle import AnyPuzzle
from game.work import Work

NEAR_ENOUGH = 0.12  # Par may differ by this share.
BUDGET = 22_000  # Searching so many positions takes under half of a second.
_A_TRY = 10  # What a try costs besides its search.
_PERSISTENCE = 8  # So many budgets are spent while there is nothing to offer.


def another(like: AnyPuzzle, random: Random) -> Work[AnyPuzzle | None]:
    wanted = like.par or 0
    best = like
    walker = like
    spent = 0

    def miss(puzzle: AnyPuzzle) -> float:
        return max(NEAR_ENOUGH, abs((puzzle.par or 0) - wanted) / wanted) if wanted else 0

    while spent < (BUDGET if best is not like else BUDGET * _PERSISTENCE):
        yield min(1.0, spent / BUDGET)
        spent += _A_TRY
        with suppress(BadKey):
            candidate = like.of(walker.variation(random))
            yield from candidate.prepare()
            spent += candidate.effort()
            is_new = candidate.par and candidate.keys() != like.keys()
            if is_new and (best is like or miss(candidate) <= miss(best)):
                best = candidate
                walker = candidate if miss(candidate) <= NEAR_ENOUGH else walker
    return None if best is like else best
