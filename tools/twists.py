"""Twists that turn a chapter's idea round. Each says how strongly a level has it, or 0."""

from collections.abc import Callable

from game.puzzles import search
from game.puzzles.bishops.puzzle import Bishops
from game.puzzles.hanoi.puzzle import Hanoi
from game.puzzles.maze.hunt import HuntPosition
from game.puzzles.maze.labyrinth import Labyrinth
from game.puzzles.maze.puzzle import Maze
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.registry import PUZZLES
from game.work import finish


def _line(puzzle: AnyPuzzle) -> list:
    return [puzzle.start, *(state for _move, state in puzzle.best_line(puzzle.start))]


def _with(puzzle: AnyPuzzle, signs: str, instead: str) -> AnyPuzzle:
    key = "board" if isinstance(puzzle, Bishops) else "map"
    picture = puzzle.keys()[key].translate(str.maketrans(signs, instead * len(signs)))
    return PUZZLES[puzzle.name].of({key: picture})


def _steps_between(maze: Maze, one: int, other: int) -> int:
    (x, y), (to_x, to_y) = maze.grid.place(one), maze.grid.place(other)
    return abs(x - to_x) + abs(y - to_y)


def false_summit(hanoi: Hanoi) -> float:
    """Disks that stand on their goal have to leave it."""
    line = _line(hanoi)
    return sum(
        hanoi.start[disk] == hanoi.finish[disk] and len({state[disk] for state in line}) > 1
        for disk in range(hanoi.disks)
    )


def less_than_it_seems(hanoi: Hanoi) -> float:
    """The largest disks are home already, and are only there to mislead."""
    line = _line(hanoi)
    unmoved = sum(len({state[disk] for state in line}) == 1 for disk in range(hanoi.disks))
    return min(unmoved, 3) + 2 * len(set(hanoi.start)) + false_summit(hanoi)


def downstream(hanoi: Hanoi) -> float:
    """Most disks are out of place, and yet the rule costs next to nothing."""
    misplaced = sum(here != there for here, there in zip(hanoi.start, hanoi.finish, strict=True))
    return 2 * misplaced - 3 * (hanoi.par - Hanoi(hanoi.keys() | {"rule": "classic"}).par)


def one_disk_out(hanoi: Hanoi) -> float:
    """A single disk is out of place, and the smaller ones have to move for it."""
    misplaced = sum(here != there for here, there in zip(hanoi.start, hanoi.finish, strict=True))
    return (false_summit(hanoi) + len(set(hanoi.start))) * (misplaced == 1)


def one_step_back(hanoi: Hanoi) -> float:
    """Without the rule, it would take one move."""
    return 10 * (Hanoi(hanoi.keys() | {"rule": "classic"}).par == 1)


def largest_moves_twice(hanoi: Hanoi) -> float:
    is_twice = len({state[-1] for state in _line(hanoi)}) == 3
    return is_twice * (5 + len(set(hanoi.start)) + len(set(hanoi.finish)))


def cover_hinders(bishops: Bishops) -> float:
    """The level would be shorter with no rocks and no reeds."""
    bare = _with(bishops, "#*", ".").par
    return bishops.par - bare if bare else 0


def home_too_soon(bishops: Bishops) -> float:
    """It is longer if no bishop may leave a square that is one of its army's goals."""

    def without_leaving(state: int) -> list[int]:
        afters = (bishops.apply(state, move) for move in bishops.moves(state))
        return [after for after in afters if not state & bishops.goal & ~after]

    reached = finish(search.distances([bishops.start], without_leaving, 1))
    return 3 * min(4, reached.get(bishops.goal, 99) - bishops.par)


def crowded(puzzle: AnyPuzzle) -> float:
    """It is long for its size."""
    return puzzle.par / 2


def red_herring(maze: Labyrinth) -> float:
    """The way through the doors is open, and longer than the way that needs no key."""
    if HuntPosition.of(_line(maze)[-1]).taken:
        return 0
    origin = [maze.start]
    reached = finish(
        search.distances(origin, lambda at: [maze.apply(at, m) for m in maze.moves(at)], 1)
    )
    by_door = [
        steps for at, steps in reached.items() if maze.is_solved(at) and HuntPosition.of(at).opened
    ]
    saved = maze.par - _with(maze, "KD", ".").par
    return min(saved, 12) * bool(by_door and 0 < min(by_door) - maze.par <= 4)


def straight_at_him(maze: Labyrinth) -> float:
    """There is no luring him: the way is as short as without him, and passes right by."""
    line = list(map(HuntPosition.of, _line(maze)))
    if maze.par != _with(maze, "M", ".").par:
        return 0
    close = sum(_steps_between(maze, at.walker, at.minotaur) <= 2 for at in line)
    traps = sum(
        maze.distance(maze.apply(at.state, move)) is None
        for at in line[:-1]
        for move in maze.moves(at.state)
    )
    return min(close, 6) + 2 * min(traps, 5)


def in_plain_sight(maze: Maze) -> float:
    """The goal shows from the start, on the other side of a wall."""
    return 20 - 4 * _steps_between(maze, maze.start, maze.goal)


def leave_it_shut(maze: Labyrinth) -> float:
    """The door is his cage: the key lies on the way, and must not be used."""
    last = HuntPosition.of(_line(maze)[-1])
    is_caged = not last.opened and _with(maze, "D", ".").par is None
    short_cut = maze.par - _with(maze, "KDM", ".").par
    return is_caged * (6 + 6 * bool(last.taken) + min(short_cut, 8))


TWISTS: dict[str, Callable] = {
    each.__name__: each
    for each in (
        *(
            false_summit,
            less_than_it_seems,
            one_disk_out,
            downstream,
            one_step_back,
            largest_moves_twice,
        ),
        *(cover_hinders, home_too_soon, crowded),
        *(red_herring, straight_at_him, in_plain_sight, leave_it_shut),
    )
}
