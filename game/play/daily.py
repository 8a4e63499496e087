"""Three puzzles a day, chosen by the date alone. They get harder from Monday to Sunday.

From `CALENDAR_BEGINS` they come from assets/dailies.txt, which tools/make_dailies.py made so that
none repeats. Those of earlier days are made here: a level is shuffled beyond recognition, and then
changed bit by bit until it has the day's par. Any change to that, or to a puzzle's `variation`,
would change the puzzles of those days.
"""

from contextlib import suppress
from datetime import date
from functools import cache

from game import folders
from game.formats.level import Level, level_from_code
from game.play.dice import Dice
from game.puzzles.keys import BadKey
from game.puzzles.puzzle import AnyPuzzle
from game.work import Job, Work

_RANKS = 1, 1, 1, 2, 2, 3, 4  # The arcade game's, from Monday to Sunday.
CALENDAR_BEGINS = date(2027, 2, 1)  # It is a Monday.
CALENDAR = folders.ASSETS / "dailies.txt"
_KEYS = "S.#.../.K#.#./.#D.#./.#..#./#..#.G"
_BULL = "S...../.#..#./.##.../..#.M./#.#..G"
_BOTH = "S...#../.#K.#../.##..../..#.M##/#...D../..#.#.G"
WEEK = {  # Each day has a level to shuffle, and a par.
    "hanoi:start=": [
        *(("ABC,goal=CAB", 5), ("ABCA,goal=CABB", 8), ("ABC,goal=CAB,rule=cyclic", 11)),
        *(("ABCA,goal=CABB", 13), ("ABCAB,goal=CABBA", 17), ("ABCA,goal=CABB,rule=adjacent", 21)),
        ("ABCAB,goal=CABBA,rule=cyclic", 27),
    ],
    "bishops:board=": [
        *(
            ("B.../.*../..../W...", 7),
            ("B.../.#../..../..../W...", 9),
            ("B.../.*../..#./..../W...", 11),
        ),
        *(
            ("BB../.*../..../WW..", 13),
            ("BB../.#../..../..../WW..", 15),
            ("BB../.*../..*./WW..", 17),
        ),
        ("BB../.*../..#./..../WW..", 20),
    ],
    "maze:map=": [
        (_KEYS, 13),
        (_BULL, 14),
        (_KEYS, 17),
        (_BULL, 18),
        (_BOTH, 20),
        (_BOTH, 22),
        (_BOTH, 25),
    ],
}
_LONGEST_CODE = 80
_SHUFFLES = 60
_EXACTING = 25_000  # After so many positions, a par that is one move off will do.
_BUDGET = 120_000  # After so many positions, the nearest par will do.


def made_like(like: AnyPuzzle, par: int, dice: Dice) -> Work[AnyPuzzle]:
    def miss(puzzle: AnyPuzzle) -> float:
        return abs(puzzle.par - par) if puzzle.par else float("inf")

    puzzle = like
    spent = 0
    for _shuffle in range(_SHUFFLES):
        yield 0.0
        with suppress(BadKey):
            puzzle = like.of(puzzle.variation(dice))
    yield from puzzle.prepare()
    best = puzzle
    while miss(best) > (1 if spent > _EXACTING else 0) and (spent < _BUDGET or not best.par):
        spent += 10
        with suppress(BadKey):
            other = like.of(puzzle.variation(dice))
            yield from other.prepare()
            spent += other.effort()
            # Now and then a step back, so as not to be caught on a foothill.
            if miss(other) <= miss(puzzle) + (2 if dice.random() < 0.1 else 0):
                puzzle = other
                best = min(best, other, key=miss)
        yield min(1.0, spent / _BUDGET)
    return best


@cache
def _calendar() -> list[str]:
    """Each line has a day's three codes. After the last whole week, they come round again."""
    return folders.read(CALENDAR).decode().splitlines()


def codes_if_one_is(level: Level, day: date) -> Work[tuple[str, ...]]:
    """Return a day's codes. Where they are slow to make, skip that for a level of another shape."""
    if day < CALENDAR_BEGINS:
        shapes = (prefix + week[day.weekday()][0] for prefix, week in WEEK.items())
        if _shape(level) not in (_shape(level_from_code(code)) for code in shapes):
            return ()
    return tuple(each.code for each in (yield from levels_of(day)))


def _shape(level: Level) -> object:
    """Return what shuffling keeps of a level: its size, its rule, and the things on its board."""
    if len(level.code) > _LONGEST_CODE:
        return None
    fields = level.puzzle.fields()
    cells = "".join(fields.get("rows", ()))
    if len(cells) > _LONGEST_CODE:  # A seed's code is short, but its cells would be slow to sort.
        return None
    return sorted(cells), fields.get("disks"), fields.get("rule")


def levels_of(day: date) -> Work[list[Level]]:
    if day >= CALENDAR_BEGINS:
        line = _calendar()[(day - CALENDAR_BEGINS).days % len(_calendar())]
        return [level_from_code(code) for code in line.split()]
    levels = []
    for done, (prefix, week) in enumerate(WEEK.items()):
        settings, par = week[day.weekday()]
        making = made_like(level_from_code(prefix + settings).puzzle, par, Dice(f"{day}/{prefix}"))
        job = Job(making)
        while not job.advance(lambda: False):
            yield (done + job.progress) / len(WEEK)
        levels.append(Level(job.result))
    return levels


def arcade_seed(day: date) -> int:
    """Return the seed of the day's arcade game."""
    return Dice(f"arcade/{day}").randrange(10**9)


def arcade_rank(day: date) -> int:
    return _RANKS[day.weekday()]
