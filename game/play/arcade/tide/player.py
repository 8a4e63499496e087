"""A model player of Tide."""

from game.clock import TICK
from game.play.arcade.skill import A_MOMENT, ModelPlayer, Skill, Style
from game.play.arcade.tide.game import MUD_TICKS, SNAP_TICKS, STAND, STEP_TICKS, Phase, Tide
from game.play.arcade.tide.stretches import Stretch
from game.play.dice import Dice
from game.puzzles.maze.grid import OPEN, Cell

# A fair player takes so many seconds.
_AT_A_FORK = 0.3
_AT_A_DEAD_END = 0.35
_AT_A_CORNER = 0.05

_SLOWER_IN_THE_DARK = 1.5
_SAFE_MARGIN = 2.0  # A safe player wants so many seconds to spare.
_CLOSE = 6  # A player who waits beside a gem lets the water come within so many cells.
_ANY_DISTANCE = 80


class _Walker:
    def __init__(self, tide: Tide, skill: Skill, style: Style, dice: Dice) -> None:
        self._tide = tide
        self._skill = skill
        self._style = style
        self._dice = dice
        self._judged: set[Cell] = set()

    @property
    def _slowness(self) -> float:
        is_dark = self._tide.section.stretch is Stretch.CAVES
        return self._skill.slowness * (_SLOWER_IN_THE_DARK if is_dark else 1)

    def _is_worth_it(self, gem: Cell) -> bool:
        tide = self._tide
        maze = tide.maze
        if self._style is Style.RUNNING or self._skill.error_rate == 1:
            return False
        if self._style is Style.GREEDY:
            return True
        steps = len(tide.steps_to(gem, _ANY_DISTANCE))
        pace = MUD_TICKS / 2 if tide.section.stretch is Stretch.MARSH else STEP_TICKS
        seconds_in = steps * pace * TICK + _AT_A_FORK * self._slowness
        seconds_out = _AT_A_DEAD_END * self._slowness + maze.depth(gem) * SNAP_TICKS * TICK
        misjudged = 1 + 4 * self._skill.error_rate * (self._dice.random() - 0.5)
        lead = maze.cut_off_by[gem] - tide.state.water.level + tide.state.water.ebb
        margin = _SAFE_MARGIN if self._style is Style.SAFE else 0.1
        return lead * misjudged > tide.speed * (seconds_in + seconds_out / 3 + margin)

    def _next_prize(self) -> Cell | None:
        """Return the key or a gem, if its dead end has been reached."""
        tide = self._tide
        maze = tide.maze
        section = tide.section
        keys = [section.key] if tide.is_shut(section.gate) else []
        gems = [cell for cell in section.cells if cell in maze.gems or cell in maze.hearts]
        for cell in keys + sorted(gems, key=maze.depth):
            branches_at = maze.wave[cell] - maze.depth(cell)
            if branches_at <= tide.state.furthest and cell not in self._judged:
                self._judged.add(cell)
                if cell in keys or self._is_worth_it(cell):
                    return cell
        return None

    def _wrong_turn(self, untried: list[Cell]) -> Cell | None:
        if not untried or self._dice.random() >= self._skill.error_rate:
            return None
        maze = self._tide.maze
        cell = self._dice.choice(untried)
        for _step in range(3):
            cell = max(maze.beside(cell), key=maze.wave.__getitem__)
        return cell

    def _go_to(self, goal: Cell, stop_short: int = 0) -> ModelPlayer:
        steps = self._tide.steps_to(goal, _ANY_DISTANCE)
        yield steps[: len(steps) - stop_short] or STAND
        while self._tide.way:
            yield A_MOMENT

    def _raid(self, goal: Cell) -> ModelPlayer:
        tide = self._tide
        if self._style is Style.WAITING and goal in tide.maze.gems:
            yield from self._go_to(goal, stop_short=1)
            while tide.lead > _CLOSE:
                yield A_MOMENT
        yield from self._go_to(goal)
        yield _AT_A_DEAD_END * self._slowness

    def _way_on(self) -> Cell:
        """Return the nearest cell that is further east than the walker has been."""
        tide = self._tide
        maze = tide.maze
        cell = maze.way_on(tide.walker)
        while maze.depth(cell):
            cell = maze.way_on(cell)
        return cell

    def play(self) -> ModelPlayer:
        tide = self._tide
        heading = 0
        while True:
            yield A_MOMENT
            if tide.state.phase is not Phase.RUNNING:
                continue
            onward = self._way_on()
            beside = tide.maze.beside(tide.walker)
            untried = [each for each in beside if each != onward and tide.trail.marks[each] == OPEN]
            if untried:
                yield _AT_A_FORK * self._slowness
            elif onward - tide.walker != heading:
                yield STEP_TICKS * TICK + _AT_A_CORNER * self._slowness**2
            heading = onward - tide.walker
            if goal := self._next_prize() or self._wrong_turn(untried):
                yield from self._raid(goal)
            else:
                yield from self._go_to(onward)


def play_tide(tide: Tide, skill: Skill, style: Style, dice: Dice) -> ModelPlayer:
    return _Walker(tide, skill, style, dice).play()
