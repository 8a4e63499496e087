"""The Towers of Hanoi as the game presents them: texts, par, hints and variations."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from functools import reduce
from itertools import islice
from random import Random
from typing import Self

from game.i18n import N_, _, ngettext
from game.puzzles import search
from game.puzzles.chart import Chart, laid_out
from game.puzzles.hanoi import carrying, counting, worksheet
from game.puzzles.hanoi.carrying import moves_to_carry
from game.puzzles.hanoi.chart import DISKS_IN_VIEW, triangle
from game.puzzles.hanoi.counting import Arrangement
from game.puzzles.hanoi.rules import HanoiRules
from game.puzzles.hanoi.solvers import ARRANGE, BREADTH_FIRST, FRAME_STEWART, GATHER, TEXTBOOK
from game.puzzles.keys import Keys
from game.puzzles.paper import Paper
from game.puzzles.puzzle import Hint, Puzzle
from game.puzzles.rules import Move
from game.puzzles.solver import Solver
from game.puzzles.trace import NOWHERE, Visit
from game.work import Work


class Hanoi(HanoiRules, Puzzle[Arrangement]):
    name = "hanoi"
    label = N_("Towers of Hanoi")
    short_label = N_("Hanoi")
    emblem = "emblems/hanoi"
    in_the_demo = "hanoi:disks=5"
    story = N_(
        "In a temple at Benares, priests carry 64 golden disks between three diamond needles. "
        "When the last disk is in place, the world will end. Édouard Lucas told the tale in "
        "1883; at one move a second, we have about 585 billion years."
    )
    rules = N_(
        "Build the whole tower on the peg with the star. Move one top disk at a time, and never "
        "onto a smaller one."
    )
    controls = N_("Drag a disk and toss it to a peg, or click one peg and then another.")
    move_example = "A-C, A->C, AC, 1-3"
    input_format = N_(
        "There are five lines. The first has the number of disks. The second has the peg of each "
        "disk, smallest first: AAA is a tower of three on A. The third has the goal peg. The "
        "last two have the number of pegs and the rule."
    )
    output_format = N_("Print one move on each line. A-C moves the top disk of A to C.")
    seconds_per_move = 1.6
    varies = True
    arcade_levels = (
        "hanoi:start=BCBCA,goal=B",
        "hanoi:start=CABAC,goal=A",
        "hanoi:start=AACCB,goal=CABBC",
        "hanoi:start=BCAB,rule=cyclic",
        "hanoi:start=CCAB,goal=BACA",
        "hanoi:disks=5,pegs=4",
        "hanoi:start=CBCA,rule=adjacent,goal=A",
        "hanoi:start=ABCA,rule=cyclic,goal=ACBB",
    )

    def __init__(self, keys: Keys) -> None:
        super().__init__(keys)
        self.default_solver = "recursive" if len(self.pegs) == 3 else "shortest"
        # Nobody knows a formula for four pegs from any position, and patterns have exceptions.
        self._is_searched = len(self.pegs) == 4 or self.is_pattern

    def goal_line(self) -> str:
        if self.is_pattern:
            return _("Arrange the disks as the goal shows.")
        lines = {
            "classic": _("Move the tower to peg {goal}. Never a larger disk on a smaller one."),
            "cyclic": _("Move the tower to peg {goal}. Only A to B, B to C and C to A."),
            "adjacent": _("Move the tower to peg {goal}. Never straight between A and C."),
        }
        return lines[self.rule].format(goal=self.goal)

    @property
    def advice(self) -> str:
        return N_("Find the largest disk that is out of place, and clear its way.")

    def twist(self) -> str:
        return {
            "cyclic": _("Here disks move one way only: follow the arrows on the plate."),
            "adjacent": _("Here disks move only to the peg next door."),
        }.get(
            self.rule,
            _("Make the pegs look like the goal. A tick marks a disk that is home.")
            if self.is_pattern
            else "",
        )

    def is_state(self, value: object) -> bool:
        return isinstance(value, str) and len(value) == self.disks and set(value) <= set(self.pegs)

    def prepare(self) -> Work[None]:
        if self._is_searched and not self._table:
            size = len(self.pegs) ** self.disks
            self._table = yield from search.distances([self.finish], self.forerunners, size)

    def distance(self, state: Arrangement) -> int:
        if not self._is_searched:
            return counting.cost(self.rule, state, self.goal)
        return super().distance(state) or 0

    def solvers_from(self, state: Arrangement) -> Mapping[str, Solver]:
        if len(self.pegs) == 4:
            return {"recursive": FRAME_STEWART, "shortest": BREADTH_FIRST}
        if self.is_pattern:
            return {"recursive": ARRANGE, "shortest": BREADTH_FIRST}
        is_whole = self.rule == "classic" and len(set(state)) == 1 and not self.is_solved(state)
        return TEXTBOOK if is_whole else GATHER

    def power(self, best: Iterable[tuple[Self, int]]) -> int:
        """The most disks of a whole tower that the player has moved at par under this rule."""
        towers = [
            each.disks
            for each, moves in best
            if len(set(each.start)) == 1 < each.disks
            and each.rule == self.rule
            and not each.is_pattern
            and moves == moves_to_carry(each, each.disks, each.start[0], each.goal)
        ]
        return max(towers, default=0)

    def power_line(self, power: int) -> str:
        what = ngettext("Carry up to {n} disk as one.", "Carry up to {n} disks as one.", power)
        return f"{what} " + _(
            "Drag a disk that has others on it, or press ↓. Only the largest cannot carry."
        )

    def hint(self, state: Arrangement) -> Hint:
        move, _after = next(self.best_line(state))
        disk = self.top(state, move[0])
        largest = max(n for n, peg in enumerate(state, 1) if peg != self.finish[n - 1])
        spare = ""
        if disk == largest:
            idea = _("The way is clear for disk {disk}, the largest that is out of place.")
        elif len(self.pegs) == 4:
            idea = _("Park the smaller disks on the spare pegs so that disk {disk} can move.")
        else:
            spare = self._spare_for(state, largest)
            idea = {
                2: _("Disk 1 must get to {peg} so that disk 2 can move."),
                3: _("Disks 1 and 2 must get to {peg} so that disk 3 can move."),
            }.get(
                largest, _("Disks 1 to {smaller} must get to {peg} so that disk {disk} can move.")
            )
        words = {"disk": disk, "source": move[0], "target": move[2]}
        return Hint(
            idea.format(disk=largest, smaller=largest - 1, peg=spare),
            _("Move disk {disk}, on peg {source}.").format(**words),
            _("Move disk {disk} from {source} to {target}.").format(**words),
            move,
            largest,
        )

    def _spare_for(self, state: Arrangement, disk: int) -> str:
        """Return where the smaller disks stand when a disk next moves."""
        if self.is_pattern:
            return next(
                at for _move, at in self.best_line(state) if at[disk - 1] != state[disk - 1]
            )[0]
        return counting.hops(self.rule, state[disk - 1], self.goal)[0][2]

    def variation(self, random: Random) -> Keys:
        start = "".join(random.choices(self.pegs, k=self.disks))
        goal = self.goal
        if not (self._is_searched and self.par and self._table):
            goal = random.choice(self.pegs)
        elif self.is_pattern and len(self._table) < 1000 and random.random() < 0.5:
            start = self.start
            disk = random.randrange(self.disks)
            goal = goal[:disk] + random.choice(self.pegs) + goal[disk + 1 :]
            goal = goal if len(set(goal)) > 1 else self.goal
        else:
            others = [
                at for at, left in self._table.items() if left == self.par and at != self.start
            ]
            start = random.choice(others or [start])
        return {"start": start, "goal": goal, "pegs": len(self.pegs), "rule": self.rule}

    def unseen_variation(self, random: Random, known: Sequence[Self]) -> Keys:
        keys = self.variation(random)
        if len({each.goal for each in known}) == 1 or self.is_pattern:
            keys["goal"] = self.goal
        if all(len(set(each.start)) == 1 and not each.is_pattern for each in known):
            disks = random.randint(1, max(each.disks for each in known) + 1)
            keys |= {"start": self.start[0] * disks, "goal": self.goal}
        return keys

    def effort(self) -> int:
        return super().effort() // 2 + self.disks

    def fields(self) -> Keys:
        tower = {"disks": self.disks, "start": self.start, "goal": self.goal}
        return tower | {"pegs": len(self.pegs), "rule": self.rule}

    def draw_on(self, paper: Paper, solution: Sequence[Move]) -> None:
        worksheet.draw(self, paper)

    def draw_attempt(self, paper: Paper, route: Sequence[Move], bad_move: Move) -> None:
        worksheet.draw_attempt(self, paper, reduce(self.apply, route, self.start))

    def charts(self, thread: Sequence[str], focus: str, zoom: int) -> Work[list[Chart]]:
        if len(self.pegs) == 3:
            return [triangle(self, focus, zoom)]
        return [(yield from laid_out(self.start, self.neighbours, self.is_solved, thread))]

    @property
    def most_zoom(self) -> int:
        return max(0, self.disks - DISKS_IN_VIEW) if len(self.pegs) == 3 else 0

    def visit_for(self, arguments: Sequence[str]) -> Visit:
        """Its first number is taken for a number of disks."""
        n = next((int(each) for each in arguments if each.isdecimal()), 0)
        return Visit(range(1, n + 1)) if 0 < n <= self.disks else NOWHERE

    def moves_between(
        self, state: Arrangement, later: Arrangement
    ) -> Generator[object, None, Iterable[Move]]:
        """A sub-tower has been carried, or else a solver has gone ahead."""
        moved = max(
            (disk for disk, peg in enumerate(state, 1) if peg != later[disk - 1]), default=0
        )
        if len(set(state[:moved])) == len(set(later[:moved])) == 1:
            return carrying.moves(self, state[:moved], later[0])
        if self._is_searched:
            return (yield from super().moves_between(state, later))
        line = islice(self.best_line(state), max(0, self.distance(state) - self.distance(later)))
        return (move for move, _state in line)
