"""Three puzzles a day, made from the date alone. They get harder from Monday to Sunday.

Each is a level shuffled beyond recognition, and then changed bit by bit until it has the day's par.
Any change here, or to a puzzle's `variation`, changes the puzzles of every day.
"""

from contextlib import suppress
from datetime import date

from game.formats.level import Level, level_from_code
from game.play.dice import Dice
from game.puzzles.keys import BadKey
from game.puzzles.puzzle import AnyPuzzle
from game.work import Job, Work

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
_SHUFFLES = 60
_EXACTING = 25_000  # After so many positions, a par that is one move off will do.
_BUDGET = 120_000  # After so many positions, the nearest par will do.


def _made(like: AnyPuzzle, par: int, dice: Dice) -> Work[AnyPuzzle]:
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


def levels_of(day: date) -> Work[list[Level]]:
    levels = []
    for done, (prefix, week) in enumerate(WEEK.items()):
        settings, par = week[day.weekday()]
        making = _made(level_from_code(prefix + settings).puzzle, par, Dice(f"{day}/{prefix}"))
        job = Job(making)
        while not job.advance(lambda: False):
            yield (done + job.progress) / len(WEEK)
        levels.append(Level(job.result))
    return levels
