"""A maze with keys, doors or the Minotaur. Its solvers search positions, not cells."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import pairwise

from game.i18n import N_, _, ngettext
from game.puzzles import depth_first, search
from game.puzzles.keys import Keys
from game.puzzles.maze.chase import Chase
from game.puzzles.maze.grid import OPEN, RED, YELLOW, Cell
from game.puzzles.maze.hunt import HuntPosition, HuntRules, has_hunt
from game.puzzles.maze.puzzle import Maze
from game.puzzles.maze.solvers import SOLVERS, place_name
from game.puzzles.puzzle import Hint, Puzzle
from game.puzzles.rules import Move
from game.puzzles.solver import Probe, Solver, Steps
from game.work import Work


class Labyrinth(HuntRules, Maze):
    story = N_(
        "Theseus had a ball of thread, and walls to hide behind. The Minotaur that chases you "
        "here is after Robert Abbott’s puzzle."
    )
    may_be_sealed = False  # Par shows, as it is the only sign of how cunning the way must be.
    is_its_own_map = False
    prepare = Puzzle.prepare
    distance = Puzzle.distance
    is_state = Puzzle.is_state

    def find_distances(self) -> Work[Mapping[int, int]]:
        return Chase(self).distances()

    def goal_line(self) -> str:
        if self.cells_of("M"):
            return _("The Minotaur takes two steps to your one, sideways first.")
        return _("Reach the star. Any key opens any door, once.")

    @property
    def advice(self) -> str:
        if self.cells_of("M"):
            return N_("He never walks round a wall. Lead him behind one.")
        return N_("Count the doors on each way before you open one.")

    def twist(self) -> str:
        if self.cells_of("M"):
            return _("He takes two steps to your one, sideways first. Walls can trap him.")
        return _("Step on a key to take it. A door spends one, and stays open.")

    def hint(self, state: int) -> Hint:
        """The idea is the next key or door, or the place where the way stops leading him on."""
        hint = super().hint(state)
        before = HuntPosition.of(state)
        line = [HuntPosition.of(each) for _move, each in self.best_line(state)]
        for now, then in pairwise(line):
            if now[2:] != before[2:]:
                return hint._replace(idea=_("First go to the ring."), focus=now.walker)
            if now.minotaur and self._away(before.walker) < self._away(now.walker) > self._away(
                then.walker
            ):
                return hint._replace(
                    idea=_("Lure him: go to the ring, and only then turn."), focus=now.walker
                )
            before = now
        return hint

    def _away(self, cell: Cell) -> int:
        """Return the distance from the star, with no regard to walls."""
        return sum(
            abs(one - other)
            for one, other in zip(*map(self.grid.place, (cell, self.goal)), strict=True)
        )

    def effort(self) -> int:
        return 3 * Puzzle.effort(self) + 10

    def solvers_from(self, state: int) -> Mapping[str, Solver]:
        return _SOLVERS


def _leaving_a_thread(
    begin: Callable[[Labyrinth, Probe], Steps], maze: Labyrinth, probe: Probe
) -> Steps:
    draw = maze.tracer(probe)
    for step in begin(maze, probe):
        draw(probe.state)
        yield step


def _explore(maze: Labyrinth, probe: Probe, *, stop_at_goal: bool) -> Steps:
    def choices(state: int) -> Iterator[tuple[Move, int]]:
        return ((move, maze.apply(state, move)) for move in maze.moves(state))

    return depth_first.search(
        probe.state, maze.is_solved, choices, probe, stop_at_goal=stop_at_goal
    )


def _shortest(maze: Labyrinth, probe: Probe) -> Steps:
    chase = Chase(maze)
    found_from: dict[int, int] = {}

    def after(state: int) -> list[int]:
        states = chase.after(state)
        for each in states:
            found_from.setdefault(each, state)
        return states

    return search.shortest(maze, probe, after, lambda state: [found_from[state]])


def _census(maze: Labyrinth, probe: Probe) -> dict[str, int]:
    marks = probe.marks or maze.grid.marks
    walls = maze.width * maze.height - maze.grid.open_cells
    yellow, red = (sum(bool(mark & colour) for mark in marks) for colour in (YELLOW, RED))
    cells = {"walls": walls, "yellow": yellow, "red": red, "white": marks.count(OPEN)}
    return {"steps": probe.tally["calls"], **cells, "taken_back": probe.tally["taken_back"]}


def _written(maze: Labyrinth, state: int) -> str:
    position = HuntPosition.of(state)
    words = [place_name(maze, position.walker)]
    if position.minotaur:
        x, y = maze.grid.place(position.minotaur)
        words.append(f"M {y}, {x}")
    if maze.key_bits:
        words.append(ngettext("{n} key", "{n} keys", position.keys_in_hand))
    return "; ".join(words)


_BACKTRACK = SOLVERS["backtrack"]._replace(
    caption=N_("Backtracking over positions: a cell is new again once anything else has changed."),
    pseudocode=depth_first.PSEUDOCODE,
    begin=partial(_leaving_a_thread, partial(_explore, stop_at_goal=True)),
    plainly=None,
    stats=_census,
    counters={"steps": N_("Steps"), "taken_back": N_("Taken back")},
    describe=lambda maze, call: _("try({position})").format(
        position=_written(maze, call.arguments[0])
    ),
)
_SOLVERS = {
    "backtrack": _BACKTRACK,
    "flood": SOLVERS["flood"]._replace(
        pseudocode={**depth_first.PSEUDOCODE, "goal": N_("  if it is the goal: note it; fail")},
        begin=partial(_leaving_a_thread, partial(_explore, stop_at_goal=False)),
        plainly=None,
        stats=_census,
        describe=_BACKTRACK.describe,
        counters=_BACKTRACK.counters,
    ),
    "shortest": search.SHORTEST._replace(
        begin=partial(_leaving_a_thread, _shortest),
        stats=lambda maze, probe: {
            "steps": probe.tally["positions"],
            "waves": probe.tally["waves"],
        },
        describe=_written,
        counters=SOLVERS["shortest"].counters,
    ),
}


class AnyMaze(Maze):
    """This is what `puzzle = "maze"` stands for."""

    @classmethod
    def of(cls, keys: Keys) -> Maze:
        return Labyrinth(keys) if has_hunt(keys) else cls(keys)
