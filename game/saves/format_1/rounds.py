"""The puzzles that the run dealt under the first rules.

They vary as the daily puzzles do, which no release may change.
"""

from contextlib import suppress

from game.formats.level import level_from_code
from game.play.dice import Dice
from game.puzzles.keys import BadKey
from game.puzzles.puzzle import AnyPuzzle
from game.work import finish

SECONDS_PER_MOVE = {"hanoi": 1.6, "bishops": 2.4, "maze": 1.1}
LEVELS = {
    "hanoi": (
        "hanoi:start=BCBCA,goal=B",
        "hanoi:start=CABAC,goal=A",
        "hanoi:start=AACCB,goal=CABBC",
        "hanoi:start=BCAB,rule=cyclic",
        "hanoi:start=CCAB,goal=BACA",
        "hanoi:disks=5,pegs=4",
        "hanoi:start=CBCA,rule=adjacent,goal=A",
        "hanoi:start=ABCA,rule=cyclic,goal=ACBB",
    ),
    "bishops": (
        "bishops:board=..../..../.#../#.../.W.B",
        "bishops:board=..../.BB./..../.#W./..W.",
        "bishops:board=B.../.*../..*./...W/....",
        "bishops:board=BB../.*../.WW./....",
        "bishops:board=..B./.B../..../.W../..W.",
        "bishops:board=...B/..*W/..*./WB..",
        "bishops:board=.B../..*./B..W/.*#./..W.",
        "bishops:board=BBBB/..../..../..../WWWW",
    ),
    "maze": (
        "maze:map=K..../....#/...DG/...S#",
        "maze:map=K.#...#/..#.GD./...##D./....S.#/..K....",
        "maze:map=....M/....G/..#../.#..S/.....",
        "maze:map=....../..#.../S..#../..#.#./.G...M",
        "maze:map=.M.D.G/.#..#./#.S..#/#....K/......",
        "maze:map=......./.#...../..#..../S...#../#..#.#./MG.....",
        "maze:map=....D.K/..##.../.#...##/..#..../....#.S/.M..G..",
        "maze:map=.D...../K..#.../...K#../#..#.../..##.../..MGDS.",
    ),
}


def part_way(code: str, par: int, dice: Dice) -> AnyPuzzle:
    """Return a variation of a level, which starts so many moves from its goal."""
    puzzle = level_from_code(code).puzzle
    finish(puzzle.prepare())
    for _try in range(4):
        with suppress(BadKey):
            other = puzzle.of(puzzle.variation(dice))
            finish(other.prepare())
            if (other.par or 0) >= min(puzzle.par or 0, par + 3):
                puzzle = other
    state = puzzle.start
    while (left := puzzle.distance(state) or 0) > par:
        options = [puzzle.apply(state, move) for move in puzzle.moves(state)]
        hopeful = [each for each in options if puzzle.distance(each) is not None]
        nearer = [each for each in hopeful if puzzle.distance(each) == left - 1]
        state = dice.choice(hopeful if dice.random() < 0.3 else nearer)
    puzzle.start = state
    puzzle.par = puzzle.distance(state)
    return puzzle
