"""Search for levels worth a place in the campaign, and print the best as level codes.

    python -m tools.find_levels CODE PAR [TRIES] [SEED] [TWIST]

It climbs from a level through its variations, which keep its rules and its pieces, towards one of
about that par. A level is worth more the more the obvious plan costs or fails, and less for each
thing on the board that is idle. Idle walls are taken out of a maze with keys or the Minotaur.

With a TWIST from tools/twists.py, it looks for the last level of a chapter instead.
"""

import math
import sys
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from game.formats.level import Level, level_from_code
from game.puzzles import search
from game.puzzles.bishops.board import SHADES, armies
from game.puzzles.bishops.puzzle import Bishops
from game.puzzles.hanoi.puzzle import Hanoi
from game.puzzles.keys import BadKey
from game.puzzles.maze.labyrinth import Labyrinth
from game.puzzles.maze.puzzle import Maze
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.registry import PUZZLES
from game.work import finish
from tools.twists import TWISTS

_INSTEAD = {"bishops": {"#": ".", "*": ".#"}, "maze": {"K": ".", "D": ".", "M": "."}}


def _changed(puzzle: AnyPuzzle, instead: dict[str, str]) -> Iterator[AnyPuzzle | None]:
    """The puzzle with one thing replaced, in each way; None if that is invalid."""
    key = "board" if isinstance(puzzle, Bishops) else "map"
    picture = puzzle.keys().get(key, "")
    for at, symbol in enumerate(picture):
        for other in instead.get(symbol, ""):
            try:
                yield PUZZLES[puzzle.name].of(
                    puzzle.keys() | {key: picture[:at] + other + picture[at + 1 :]}
                )
            except BadKey:
                yield None


def idle_things(puzzle: AnyPuzzle) -> int:
    """Rocks, reeds, keys, doors and Minotaurs that make no difference to par."""
    others = _changed(puzzle, _INSTEAD.get(puzzle.name, {}))
    return sum(other is not None and other.par == puzzle.par for other in others)


def depth(puzzle: AnyPuzzle) -> float:
    """How far the obvious plan is from the truth, in moves or so."""
    line = [puzzle.start, *(state for _move, state in puzzle.best_line(puzzle.start))]
    if isinstance(puzzle, Hanoi):
        # Disks that look right but must leave, and a largest disk that goes the long way round.
        leaving = sum(
            line[0][disk] == line[-1][disk] and len({state[disk] for state in line}) > 1
            for disk in range(puzzle.disks)
        )
        stops = len({state[-1] for state in line})
        return (
            leaving
            + (3 * stops if puzzle.rule == "classic" else stops)
            + len(set(line[0]))
            + len(set(line[-1]))
        )
    if isinstance(puzzle, Bishops):
        alone = sum(
            finish(search.distances([goal], puzzle.board.slides, 1))[start]
            for shade in SHADES
            for start, goal in zip(
                armies(puzzle.start & shade), armies(puzzle.goal & shade), strict=True
            )
        )
        return len(line) - 1 - alone  # than if the armies could ignore each other
    (x, y), (to_x, to_y) = (puzzle.grid.place(puzzle.cell_of(line[end])) for end in (0, -1))
    if not isinstance(puzzle, Labyrinth):
        return len(line) - 1 - abs(x - to_x) - abs(y - to_y)
    # Steps away from the star, and steps off the way after which there is no way.
    bare = Maze({"map": puzzle.keys()["map"].translate(str.maketrans("KDM", "..."))})
    traps = sum(
        puzzle.distance(puzzle.apply(at, move)) is None
        for at in line[:-1]
        for move in puzzle.moves(at)
    )
    return (
        (len(line) - 1 - bare.par) / 2
        + min(traps, 6)
        + len({puzzle.cell_of(at) for at in line}) / 3
    )


def tidied(puzzle: AnyPuzzle) -> AnyPuzzle:
    while isinstance(puzzle, Labyrinth):
        others = (each for each in _changed(puzzle, {"#": "."}) if each and each.par == puzzle.par)
        if not (
            simpler := next(
                (each for each in others if idle_things(each) <= idle_things(puzzle)), None
            )
        ):
            break
        puzzle = simpler
    return puzzle


def climb(puzzle: AnyPuzzle, par: int, tries: int, random: Random) -> AnyPuzzle:
    best, most, score = puzzle, -math.inf, -math.inf
    for attempt in range(tries):
        with suppress(BadKey):
            other = puzzle.of(puzzle.variation(random))
            needed = score + 2 * (1 - attempt / tries) * math.log(1 - random.random())
            if other.par is None:
                puzzle = other if score == -math.inf else puzzle
            elif (worth := depth(other) - 1.5 * abs(other.par - par)) >= needed:
                worth -= 4 * idle_things(other)
                if worth >= needed:
                    puzzle, score = other, worth
                    best, most = (other, worth) if worth > most else (best, most)
    return tidied(best)


def _varied(puzzle: AnyPuzzle, random: Random) -> AnyPuzzle:
    """A tower's own variations keep its par, so one disk is put on another peg instead."""
    if not isinstance(puzzle, Hanoi):
        return puzzle.of(puzzle.variation(random))
    key = random.choice(("start", "goal")) if puzzle.is_pattern else "start"
    pegs = list(puzzle.start if key == "start" else puzzle.finish)
    pegs[random.randrange(puzzle.disks)] = random.choice(puzzle.pegs)
    other = Hanoi(puzzle.keys() | {key: "".join(pegs)})
    return other if other.is_pattern == puzzle.is_pattern else puzzle


def climb_to_twist(puzzle: AnyPuzzle, par: int, tries: int, random: Random, name: str) -> AnyPuzzle:
    best, most, score = puzzle, -math.inf, -math.inf
    for attempt in range(tries):
        with suppress(BadKey):
            other = _varied(puzzle, random)
            if not other.par:
                puzzle = other if score == -math.inf else puzzle
                continue
            worth = TWISTS[name](other) - abs(other.par - par) / 2
            if worth >= score + 3 * (1 - attempt / tries) * math.log(1 - random.random()):
                puzzle, score = other, worth
                best, most = (other, worth) if worth > most else (best, most)
    return best


def main(code: str, par: str, tries: str = "2000", seed: str = "0", twist: str = "") -> None:
    search_for = level_from_code(code).puzzle, int(par), int(tries), Random(seed)
    found = climb_to_twist(*search_for, twist) if twist else climb(*search_for)
    strength = f"{twist} {TWISTS[twist](found):.0f}" if twist else f"depth {depth(found):.0f}"
    print(f"{Level(found).code}  par {found.par}, {strength}, idle {idle_things(found)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
