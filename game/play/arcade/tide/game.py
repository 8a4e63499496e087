"""Tide: the walker runs east through a maze, ahead of the water. Each gem pushes the water back.

A command is some steps, such as "EES", which replace those still to come. "." stands still.
"""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import islice, pairwise, takewhile

from game.i18n import N_, _, ngettext
from game.play.arcade.game import LIVES, ArcadeGame, Feat
from game.play.arcade.listings import TIDE
from game.play.arcade.tide.events import (
    Caught,
    ChainWornOut,
    CutOff,
    DoorBurst,
    GemTaken,
    HeartTaken,
    KeyTaken,
    Revived,
    Stepped,
    StretchReached,
    TideEvent,
)
from game.play.arcade.tide.maze import HIGH, Section, TideMaze
from game.play.arcade.tide.stretches import Stretch, stretch_of
from game.play.arcade.tide.water import Water, speed_at
from game.puzzles.maze.grid import OPEN, RED, Cell, Grid, Trail
from game.work import Work

STAND = "."
STEP_TICKS = 18
SNAP_TICKS = 6  # A step back along the thread takes this long.
MUD_TICKS = 48
# In cells.
HEAD_START = 14
GEM_PUSH = 4  # A gem pushes the water back by its depth and this.
FRESH_START = 22  # After a life is lost, the water falls back this far.
DEEP = 16
WHISKER = 3
# In seconds.
CHAIN_LASTS = 7.0
SURGE = 1.2  # The water takes a walker who is cut off in this time.
UNDER_WATER = 1.5
FALLING_BACK = 1.0

_AHEAD = 4  # So many sections are carved beyond the walker's.

DEEP_DIVE = Feat("deep-dive", N_("Deep dive"), N_("Take a gem from 16 steps down a dead end."))
BY_A_WHISKER = Feat(
    "by-a-whisker",
    N_("By a whisker"),
    N_("Take a gem when the water is 3 steps from cutting you off."),
)
LONG_CHAIN = Feat("long-chain", N_("String of pearls"), N_("Raise the chain to ×20."))
DRY_FEET = Feat("dry-feet", N_("Dry feet"), N_("Come out of the caves with all three lives."))


class Phase(StrEnum):
    RUNNING = auto()
    CUT_OFF = auto()
    UNDER_WATER = auto()


@dataclass
class TideState:
    water: Water
    resting_ticks: int = 0
    furthest: int = 0
    chain_seconds: float = 0.0  # The chain halves when these run out.
    phase: Phase = Phase.RUNNING
    phase_seconds: float = 0.0  # What is left of being cut off, or of being under water.
    # The maze is too large to keep in this form while playing. `snapshot` fills these in.
    rows: list[str] = field(default_factory=list)  # As `TideMaze.picture` draws it.
    source_row: int = 0
    thread: str = ""  # The steps from the source to the walker.
    way: str = ""  # The steps that the walker has yet to take.


def cells_along(grid: Grid, start: Cell, steps: str) -> list[Cell]:
    """Return the start and the cell after each step, up to any letter that is no step."""
    cells = [start]
    for step in takewhile(grid.offsets.__contains__, steps):
        cells.append(cells[-1] + grid.offsets[step])
    return cells


def steps_along(grid: Grid, cells: Iterable[Cell]) -> str:
    steps = {offset: step for step, offset in grid.offsets.items()}
    return "".join(steps[there - here] for here, there in pairwise(cells))


class Tide(ArcadeGame[TideEvent, TideState]):
    listing = TIDE
    name = listing.name
    stage_label = N_("Mazes")
    rules = N_("Outrun the water. Each gem pushes it back.")
    state_type = TideState
    feats = DEEP_DIVE, BY_A_WHISKER, LONG_CHAIN, DRY_FEET
    moments = {"gem": N_("Gem"), "deep": N_("Deep gem")}  # noqa: RUF012

    def __init__(self, seed: int, *, relaxed: bool = False, rank: int = 1) -> None:
        super().__init__(seed, relaxed=relaxed, rank=rank)
        self.maze = TideMaze(seed)
        self.trail = Trail(self.maze.grid)
        self._uncovered = 0
        self._uncover(0)
        self.state = TideState(Water(beyond_source=2.0))
        self.walker = self.maze.source
        self.way: deque[Cell] = deque()
        self.opened: set[Cell] = set()  # These gates' keys are taken, or washed away.
        self.trail.walk(self.walker)
        for _step in range(HEAD_START + 2):
            self.walker = self.maze.way_on(self.walker)
            self.trail.walk(self.walker)
        self.state.furthest = self.maze.progress[self.walker]
        self._enter(self.section)  # The head start may lead right through a short first maze.

    def snapshot(self) -> TideState:
        maze = self.maze
        return replace(
            self.state,
            rows=maze.picture(self.trail.marks, self.opened),
            source_row=maze.grid.place(maze.source)[1],
            thread=steps_along(self.maze.grid, self.trail.path),
            way=steps_along(self.maze.grid, [self.walker, *self.way]),
        )

    def restore(self, state: TideState) -> Work[None]:
        if not 0 <= state.source_row < HIGH:
            raise ValueError("there is no such row")
        maze = self.maze = TideMaze(self.seed, state.source_row)
        explored = yield from maze.load(state.rows)
        self.trail = Trail(maze.grid)
        self._uncovered = len(maze.sections)
        for cell in explored:
            self.trail.marks[cell] = RED
        for cell in cells_along(self.maze.grid, maze.source, state.thread):
            if cell not in maze.wave:
                raise ValueError("the thread runs through a wall")
            self.trail.walk(cell)
        self.walker = self.trail.path[-1]
        if not self.section.number <= self.stage < len(maze.sections) - 1:
            raise ValueError("the walker is beyond the maze")
        self.way = deque(cells_along(self.maze.grid, self.walker, state.way)[1:])
        self.state = state
        # These limits may have been tuned since.
        state.chain_seconds = min(state.chain_seconds, CHAIN_LASTS)
        state.phase_seconds = min(state.phase_seconds, max(SURGE, UNDER_WATER))

    def _uncover(self, number: int) -> None:
        self.maze.carve_to(number + _AHEAD)
        for section in self.maze.sections[self._uncovered :]:
            for cell in section.cells:
                self.trail.marks[cell] = OPEN
        self._uncovered = len(self.maze.sections)

    @property
    def section(self) -> Section:
        return self.maze.section_at(self.walker)

    @property
    def lead(self) -> float:
        """The number of cells that the water is from cutting the walker off."""
        return self.maze.cut_off_by[self.walker] - self.state.water.level

    @property
    def speed(self) -> float:
        return speed_at(self.seconds)

    @property
    def intensity(self) -> float:
        """The water is heard from further off than it is seen."""
        return min(1.0, max(0.0, 1.1 - self.lead / 36))

    @property
    def is_about_to_step(self) -> bool:
        return self.state.resting_ticks <= 1

    def is_shut(self, cell: Cell) -> bool:
        section = self.maze.section_at(cell)
        return cell == section.gate and section.key > 0 and cell not in self.opened

    def can_enter(self, cell: Cell) -> bool:
        is_dry = cell in self.maze.wave and self.maze.wave[cell] > self.state.water.level
        return is_dry and not self.is_shut(cell)

    def way_back_to_a_fork(self) -> str:
        """Return the steps back along the thread to the latest way that has not been tried."""
        cells = [self.walker]
        for cell in takewhile(self.can_enter, islice(reversed(self.trail.path), 1, None)):
            cells.append(cell)
            if any(self.trail.marks[each] == OPEN for each in self.maze.beside(cell)):
                return steps_along(self.maze.grid, cells)
        return ""

    def _ways(self, goal: Cell, most: int) -> dict[Cell, tuple[str, int]]:
        """Return a shortest way to each cell, with its count of steps that are off the thread."""
        ways = {self.walker: ("", 0)}
        frontier = deque(ways)
        thread = set(self.trail.path[-60:])
        while frontier and goal not in ways:
            here = frontier.popleft()
            steps, new_steps = ways[here]
            for move, offset in self.maze.grid.offsets.items():
                there = here + offset
                count = new_steps if there in thread else new_steps + 1
                if there not in ways and count <= most and self.can_enter(there):
                    ways[there] = steps + move, count
                    frontier.append(there)
        return ways

    def steps_to(self, goal: Cell, most: int) -> str:
        """Return the shortest way there, unless it has too many steps that are off the thread."""
        return self._ways(goal, most).get(goal, ("", 0))[0]

    def steps_towards(self, goal: Cell, most: int) -> str:
        """Return at most so many new steps of the way there, ending in a room.

        If that way is over twice as long, they lead only as near as the crow flies. A click at the
        far edge must not solve the maze.
        """
        maze = self.maze
        ways = self._ways(goal, 2 * most)
        cells = cells_along(maze.grid, self.walker, ways[goal][0]) if goal in ways else list(ways)
        rooms = [each for each in cells if ways[each][1] <= most and maze.is_room(each)]
        if goal not in ways:
            rooms.sort(key=lambda room: -math.dist(maze.grid.place(room), maze.grid.place(goal)))
        return ways[rooms[-1]][0] if rooms else ""

    def _act(self, command: str) -> bool:
        way = cells_along(self.maze.grid, self.walker, command)[1:]
        is_possible = command == STAND or (bool(way) and self.can_enter(way[0]))
        if self.state.phase is not Phase.RUNNING or not is_possible:
            return False
        self.way = deque(way)
        return True

    def _tick(self) -> None:
        if self.state.phase is Phase.RUNNING:
            self._run()
            return
        share = min(
            1.0, self.seconds_per_tick / max(self.state.phase_seconds, self.seconds_per_tick)
        )
        self.state.phase_seconds = max(0.0, self.state.phase_seconds - self.seconds_per_tick)
        self.state.water.level += (
            max(0.0, self.maze.wave[self.walker] + 1 - self.state.water.level) * share
        )
        if not self.state.phase_seconds and self.state.phase is Phase.CUT_OFF:
            self._go_under()
        elif not self.state.phase_seconds:
            self._revive()

    def _run(self) -> None:
        maze = self.maze
        self.state.water.flow(self.seconds_per_tick, self.speed, maze.cut_off_by[self.walker])
        self._wear_out_chain()
        self.state.resting_ticks -= 1
        if self.way and self.state.resting_ticks <= 0:
            if self.can_enter(self.way[0]):
                self._step_onto(self.way.popleft())
            else:
                self.way.clear()
        section = self.section
        if self.is_shut(section.gate) and self.state.water.level >= maze.cut_off_by[section.key]:
            self.opened.add(section.gate)  # There must always be a way on.
            self.events.append(DoorBurst(section.gate))
        if self.state.water.level >= maze.wave[self.walker]:
            self._go_under()
        elif self.lead <= 0:
            self._begin(Phase.CUT_OFF, SURGE)
            self.events.append(CutOff())

    def _wear_out_chain(self) -> None:
        if self.chain > 1:
            self.state.chain_seconds = max(0.0, self.state.chain_seconds - self.seconds_per_tick)
            if not self.state.chain_seconds:
                self.chain = (self.chain + 1) // 2
                self.state.chain_seconds = CHAIN_LASTS
                self.events.append(ChainWornOut())

    def _begin(self, phase: Phase, seconds: float) -> None:
        self.state.phase = phase
        self.state.phase_seconds = seconds
        self.way.clear()

    def _go_under(self) -> None:
        steps = self.maze.wave[self.walker] - self.maze.cut_off_by[self.walker]
        if steps:
            cause = ngettext(
                "The water cut you off {n} step down a dead end.",
                "The water cut you off {n} steps down a dead end.",
                steps,
            )
        else:
            cause = _("The water caught up with you.")
        self.lose_life(cause)
        self._begin(Phase.UNDER_WATER, UNDER_WATER)
        self.events.append(Caught(self.walker))

    def _revive(self) -> None:
        """The walker starts again on the way, while the water falls back."""
        maze = self.maze
        while maze.depth(self.walker):
            self.walker = min(maze.beside(self.walker), key=maze.wave.__getitem__)
            self.trail.walk(self.walker)
        self.state.water = Water(beyond_source=max(0.0, maze.wave[self.walker] - 0.5))
        self.state.water.push_back(FRESH_START, FALLING_BACK)
        self._begin(Phase.RUNNING, 0.0)
        self.events.append(Revived(self.walker))

    def _step_onto(self, cell: Cell) -> None:
        maze = self.maze
        is_backing_out = len(self.trail.path) > 1 and cell == self.trail.path[-2]
        # The last step is at the usual pace, so that a held key is not too fast to steer.
        if is_backing_out and self.way:
            self.state.resting_ticks = SNAP_TICKS
        else:
            self.state.resting_ticks = MUD_TICKS if cell in maze.mud else STEP_TICKS
        self.walker = cell
        self.trail.walk(cell)
        self.events.append(Stepped(cell, self.state.resting_ticks))
        if maze.progress[cell] > self.state.furthest:
            self.state.furthest = maze.progress[cell]
            self.earn(1)
        section = self.section
        if section.number > self.stage:
            self._enter(section)
        if cell == section.key and self.is_shut(section.gate):
            self.opened.add(section.gate)
            self.events.append(KeyTaken(cell))
        if cell in maze.gems:
            self._take_gem(cell)
        if cell in maze.hearts:
            maze.hearts.remove(cell)
            self.lives = min(LIVES, self.lives + 1)
            self.events.append(HeartTaken(cell))
            self._take_gem(cell)

    def _enter(self, section: Section) -> None:
        left_behind = stretch_of(self.stage)
        self.stage = section.number
        self._uncover(section.number)
        if section.stretch is not left_behind:
            self.events.append(StretchReached(section.stretch))
            if left_behind is Stretch.CAVES and self.lives == LIVES:
                self.feats_done.add(DRY_FEET)

    def _take_gem(self, cell: Cell) -> None:
        depth = self.maze.depth(cell)
        self.maze.gems.discard(cell)
        points = self.earn(10 * depth)
        self.note_moment("deep" if depth >= DEEP else "gem", points)
        self.chain += 1
        self.best_chain = max(self.best_chain, self.chain)
        self.state.chain_seconds = CHAIN_LASTS
        self.state.water.push_back(depth + GEM_PUSH)
        self.events.append(GemTaken(cell, points, depth + GEM_PUSH))
        if depth >= DEEP:
            self.feats_done.add(DEEP_DIVE)
        if self.lead <= WHISKER:
            self.feats_done.add(BY_A_WHISKER)
        if self.chain >= 20:
            self.feats_done.add(LONG_CHAIN)
