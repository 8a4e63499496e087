"""Tide: the maze runs east, and a breadth-first flood follows the walker ever faster.

A command is some steps, such as "EES", which replace those still to come; "." stands still. "<123"
snaps back along the thread to cell 123.
"""

from collections import deque
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from game.i18n import N_
from game.play.arcade.game import ArcadeGame, ModelPlayer, Skill
from game.play.arcade.tide_maze import TideMaze
from game.play.dice import Dice
from game.puzzles.maze.grid import OPEN, RED, YELLOW, Cell, Trail
from game.work import Work

STEP_TICKS = 18
SNAP_TICKS = 6
HEAD_START = 14  # cells
FURTHEST_BEHIND = 30  # cells
PUSHED_BACK = 22  # cells
CLOSE = 14  # A gem that is taken with the tide this few cells away builds the chain.
FIRST_SPEED = 2.0  # The tide starts at so many cells a second.
SECONDS_TO_GAIN_ONE = 42  # In so many seconds, the tide gains a cell a second.
STAND = "."
SNAP_TO = "<"
_AHEAD = 4  # So many sections are carved beyond the walker's.


class Stepped(NamedTuple):
    cell: Cell
    ticks: int  # The step takes this long.


class GemTaken(NamedTuple):
    cell: Cell
    points: int
    was_close: bool


class GatePassed(NamedTuple):
    cell: Cell
    points: int


class KeyTaken(NamedTuple):
    cell: Cell


class DoorBurst(NamedTuple):
    cell: Cell


class Caught(NamedTuple):
    cell: Cell


TideEvent = Stepped | GemTaken | GatePassed | KeyTaken | DoorBurst | Caught


@dataclass
class TideState:
    rows: list[str]  # This is the maze so far, as `TideMaze.picture` draws it.
    source_row: int
    thread: str  # These steps lead from the source to the walker.
    way: str  # The steps that the walker has yet to take.
    is_snapping: bool
    resting_ticks: int
    waves_behind: float  # The flood is this far from the walker's cell.
    seconds: float
    furthest: int


class Tide(ArcadeGame[TideEvent, TideState]):
    name = "tide"
    label = N_("Tide")
    stage_label = N_("Stretches")
    rules = N_("Run east. Click your thread to snap back along it.")
    emblem = "emblems/tide"
    colours = "#0e2c5a", "#1672a8"
    state_type = TideState

    def __init__(self, seed: int, *, relaxed: bool = False) -> None:
        super().__init__(seed, relaxed=relaxed)
        self.maze = TideMaze(self.dice)
        self.maze.choose_source()
        self.trail = Trail(self.maze.grid)
        self._uncovered = 0
        self._uncover(0)
        self.level = 1.0  # This is the last wave of the flood.
        self.walker = self.maze.source
        self.way: deque[Cell] = deque()
        self.is_snapping = False
        self.opened: set[Cell] = set()  # These gates' keys are taken, or washed away.
        self._resting = 0
        self._seconds = 0.0
        self.trail.walk(self.walker)
        for _step in range(HEAD_START + 1):
            self.walker = self.way_on(self.walker)
            self.trail.walk(self.walker)
        self._furthest = self.maze.progress[self.walker]

    def state(self) -> TideState:
        maze = self.maze
        return TideState(
            rows=maze.picture(self.trail.marks, self.opened),
            source_row=maze.grid.place(maze.source)[1],
            thread=self._steps_along(list(self.trail.path)),
            way=self._steps_along([self.walker, *self.way]),
            is_snapping=self.is_snapping,
            resting_ticks=max(0, self._resting),
            waves_behind=max(0.0, maze.depth[self.walker] - self.level),
            seconds=self._seconds,
            furthest=self._furthest,
        )

    def restore(self, state: TideState) -> Work[None]:
        maze = self.maze = TideMaze(self.dice)
        explored = yield from maze.load(state.rows, state.source_row)
        self.trail = Trail(maze.grid)
        self._uncovered = len(maze.sections)
        for cell in explored:
            self.trail.marks[cell] = RED
        for cell in self._cells_along(maze.source, state.thread):
            if cell not in maze.depth:
                raise ValueError("the thread runs through a wall")
            self.trail.walk(cell)
        self.walker = self.trail.path[-1]
        if not maze.section_of(self.walker) <= self.stage < len(maze.sections) - 1:
            raise ValueError("the walker is beyond the maze")
        self.way = deque(self._cells_along(self.walker, state.way)[1:])
        self.is_snapping = state.is_snapping
        self._resting = state.resting_ticks
        self.level = maze.depth[self.walker] - state.waves_behind
        self._seconds = state.seconds
        self._furthest = state.furthest

    def _cells_along(self, start: Cell, steps: str) -> list[Cell]:
        """Return the start and the cell after each step, up to any letter that is no step."""
        offsets = self.maze.grid.offsets
        cells = [start]
        for step in takewhile(offsets.__contains__, steps):
            cells.append(cells[-1] + offsets[step])
        return cells

    def _steps_along(self, cells: list[Cell]) -> str:
        steps = {offset: step for step, offset in self.maze.grid.offsets.items()}
        return "".join(steps[there - here] for here, there in pairwise(cells))

    def _uncover(self, number: int) -> None:
        self.maze.carve_to(number + _AHEAD)
        for section in self.maze.sections[self._uncovered :]:
            for cell in section.cells:
                self.trail.marks[cell] = OPEN
        self._uncovered = len(self.maze.sections)

    @property
    def lead(self) -> float:
        """The number of waves until the tide cuts the walker off from the way on."""
        return self.maze.mouth(self.walker) - self.level

    @property
    def speed(self) -> float:
        return FIRST_SPEED + self._seconds / SECONDS_TO_GAIN_ONE

    @property
    def danger(self) -> float:
        return min(1.0, max(0.0, 1.15 - self.lead / self.speed / 5))

    @property
    def is_about_to_step(self) -> bool:
        return self._resting <= 1

    def is_shut(self, cell: Cell) -> bool:
        section = self.maze.sections[self.maze.section_of(cell)]
        return cell == section.gate and section.key > 0 and cell not in self.opened

    def can_enter(self, cell: Cell) -> bool:
        return (
            cell in self.maze.depth
            and not self.is_shut(cell)
            and self.maze.depth[cell] > self.level
        )

    def way_on(self, cell: Cell) -> Cell:
        return max(self.maze.beside(cell), key=self.maze.progress.__getitem__)

    def last_fork(self) -> Cell:
        """Back along the thread, where a way has not been tried."""
        dry = takewhile(self.can_enter, islice(reversed(self.trail.path), 1, None))
        untried = (
            cell
            for cell in dry
            if any(self.trail.marks[each] == OPEN for each in self.maze.beside(cell))
        )
        return next(untried, self.walker)

    def steps_to(self, goal: Cell, most: int) -> str:
        """The shortest way there, if it has no more than so many steps."""
        ways = {self.walker: ""}
        frontier = deque(ways)
        while frontier and goal not in ways and len(ways[frontier[0]]) < most:
            here = frontier.popleft()
            for move, step in self.maze.grid.offsets.items():
                if here + step not in ways and self.can_enter(here + step):
                    ways[here + step] = ways[here] + move
                    frontier.append(here + step)
        return ways.get(goal, "")

    def _act(self, command: str) -> bool:
        is_snap = command.startswith(SNAP_TO)
        way = self._way_back(command) if is_snap else self._cells_along(self.walker, command)[1:]
        if command != STAND and not (way and self.can_enter(way[0])):
            return False
        self.way = deque(way)
        self.is_snapping = is_snap
        return True

    def _way_back(self, command: str) -> list[Cell]:
        """Return the cells back along the thread to the one that a command names."""
        digits = command.removeprefix(SNAP_TO)
        thread = self.trail.path
        if not digits.isdecimal() or int(digits) not in thread:
            return []
        return list(reversed(thread[thread.index(int(digits)) : -1]))

    def _tick(self) -> None:
        maze = self.maze
        self._seconds += self.seconds_per_tick
        self.level = max(
            self.level + self.speed * self.seconds_per_tick,
            maze.progress[self.walker] - FURTHEST_BEHIND,
        )
        self._resting -= 1
        if self.way and self._resting <= 0:
            if self.can_enter(cell := self.way.popleft()):
                self._step_onto(cell)
            else:
                self.way.clear()
        section = maze.sections[maze.section_of(self.walker)]
        if self.is_shut(section.gate) and self.level >= maze.mouth(section.key):
            self.opened.add(section.gate)  # There must always be a way on.
            self.events.append(DoorBurst(section.gate))
        if self.level >= maze.depth[self.walker]:
            self.lives = self.lives - 1
            self.chain = 1
            self.events.append(Caught(self.walker))
            self.way.clear()
            if not self.over:
                self.level = maze.progress[self.walker] - PUSHED_BACK

    def _step_onto(self, cell: Cell) -> None:
        maze = self.maze
        self.walker = cell
        self._resting = SNAP_TICKS if self.is_snapping else STEP_TICKS
        self.trail.walk(cell)
        self.events.append(Stepped(cell, self._resting))
        number = maze.section_of(cell)
        section = maze.sections[number]
        if maze.progress[cell] > self._furthest:
            self._furthest = maze.progress[cell]
            self.score = self.score + 1
        if number > self.stage:
            self.stage = number
            self._uncover(number)
            self.events.append(GatePassed(cell, self.earn(10 * number)))
        if cell == section.key and self.is_shut(section.gate):
            self.opened.add(section.gate)
            self.events.append(KeyTaken(cell))
        if off := maze.gems.pop(cell, 0):
            is_close = self.lead <= CLOSE
            if is_close:
                self.chain += 1
            self.events.append(GemTaken(cell, self.earn(10 * off), is_close))

    def _worth_a_detour(self, skill: Skill) -> Cell | None:
        """The key, or a gem, whose dead end begins here and that there is time for."""
        maze = self.maze
        section = self.maze.sections[self.maze.section_of(self.walker)]
        if self.is_shut(section.gate) and maze.mouth(section.key) <= maze.depth[self.walker]:
            return section.key
        for cell in section.cells:
            if (off := maze.gems.get(cell, 0)) and maze.mouth(cell) == maze.depth[self.walker]:
                needed = (off * 0.21 + 1.1 * skill.slowness) * self.speed + (
                    4 if skill.takes_risks else 14
                )
                if self.lead > needed and skill.error_rate < 1:
                    return cell
        return None

    def model_player(self, skill: Skill, dice: Dice) -> ModelPlayer:
        maze = self.maze
        given_up = set()

        def go(command: str) -> ModelPlayer:
            yield command
            while self.way:
                yield 0.001

        while True:
            here = self.walker
            onward = self.way_on(self.walker)
            others = [
                each
                for each in maze.beside(here)
                if each != onward and self.trail.marks[each] == OPEN
            ]
            if others:
                yield 0.22 * skill.slowness
            goal = self._worth_a_detour(skill)
            if not goal and others and dice.random() < skill.error_rate / 2:
                ahead = [
                    each
                    for each in maze.sections[maze.section_of(here)].cells
                    if maze.mouth(each) == maze.depth[here]
                ]
                goal = max(
                    ahead,
                    key=lambda cell: -abs(maze.depth[cell] - maze.depth[here] - 6),
                    default=None,
                )
            if goal and goal not in given_up and (steps := self.steps_to(goal, 60)):
                given_up.add(goal)
                yield from go(steps)
                yield 0.3 * skill.slowness
                if self.trail.marks[here] & YELLOW:
                    yield from go(f"{SNAP_TO}{here}")
            else:
                yield from go(self.steps_to(onward, 1) or STAND)
                yield 0.001
