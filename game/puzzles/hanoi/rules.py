"""The Towers of Hanoi. Disks are numbered from 1, the smallest."""

import re
from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import Self

from game.i18n import N_, _
from game.puzzles import search
from game.puzzles.base import ARROW, Hint, IllegalMove, Puzzle
from game.puzzles.hanoi import counting
from game.puzzles.hanoi.counting import Tower
from game.puzzles.hanoi.solvers import FOUR_PEG_SOLVERS, SOLVERS
from game.puzzles.keys import BadKey, Choice, Key, Keys, Letters, Number, without_defaults
from game.puzzles.solver import Move, Solver
from game.work import Work, finish

RULES = ("classic", "cyclic", "adjacent")
MOST_DISKS = {3: 64, 4: 8}  # by number of pegs

_KEYS: dict[str, Key] = {
    "disks": Number(1, MOST_DISKS[3]),
    "pegs": Number(3, 4),
    "rule": Choice(RULES),
    "start": Letters("[A-D]{1,64}", N_('1 to 64 peg letters, smallest disk first, as in "CAB"')),
    "goal": Choice(tuple("ABCD")),
}


class Hanoi(Puzzle[Tower]):
    name = "hanoi"
    label = N_("Towers of Hanoi")
    story = N_(
        "In a temple at Benares, priests carry 64 golden disks between three diamond needles. "
        "When the last disk is in place, the world will end. Édouard Lucas told the tale in "
        "1883; at one move a second, we have about 585 billion years."
    )
    rules = N_(
        "Build the whole tower on the peg with the star. Move one top disk at a time, and never "
        "onto a smaller one."
    )
    controls = N_("Drag a disk and let go above a peg, or click one peg and then another.")
    level_keys = _KEYS
    # Numbered pegs need something between them, since "13" could as well be a line number.
    move_pattern = re.compile(
        rf"(?:(?:[0-9]+\s+)?([A-D])\s*{ARROW}?\s*([A-D])"
        rf"|([1-4])(?:\s*{ARROW}\s*|\s+)([1-4])(?![0-9]))(?!\s*{ARROW})",
        re.IGNORECASE,
    )
    move_example = "A-C, A->C, AC, 1-3"
    seconds_per_move = 1.6

    def __init__(self, keys: Keys) -> None:
        self.pegs: str = "ABCD"[: keys.get("pegs", 3)]
        self.rule: str = keys.get("rule", "classic")
        self.start = keys.get("start") or "A" * keys.get("disks", 3)
        self.disks = len(self.start)
        self.goal: str = keys.get("goal", self.pegs[-1])
        self._distances: dict[Tower, int] = {}
        self.solvers = SOLVERS if len(self.pegs) == 3 else FOUR_PEG_SOLVERS
        self.check(keys)

    def check(self, keys: Keys) -> None:
        if keys.get("disks", self.disks) != self.disks:
            raise BadKey("disks", _("must match the length of start: {n}").format(n=self.disks))
        if self.disks > MOST_DISKS[len(self.pegs)]:
            key = "disks" if "disks" in keys else "start"
            raise BadKey(key, _("four pegs take 1 to 8 disks"))
        if len(self.pegs) == 4 and self.rule != "classic":
            raise BadKey("rule", _("must be classic with four pegs"))
        for key, pegs in ("start", self.start), ("goal", self.goal):
            if not set(pegs) <= set(self.pegs):
                raise BadKey(key, _("must use A, B and C only, unless pegs = 4"))
        if self.is_solved(self.start):
            problem = _("the tower starts on its goal; choose another start or goal")
            raise BadKey("start" if "start" in keys else "goal", problem)

    def keys(self) -> Keys:
        tower = {"disks": self.disks} if set(self.start) == {"A"} else {"start": self.start}
        keys = {**tower, "pegs": len(self.pegs), "rule": self.rule, "goal": self.goal}
        return without_defaults(keys, disks=3, pegs=3, rule="classic", goal=self.pegs[-1])

    def goal_line(self) -> str:
        lines = {
            "classic": _("Move the tower to peg {goal}. Never a larger disk on a smaller one."),
            "cyclic": _("Move the tower to peg {goal}. Only A to B, B to C and C to A."),
            "adjacent": _("Move the tower to peg {goal}. Never straight between A and C."),
        }
        return lines[self.rule].format(goal=self.goal)

    def twist(self) -> str:
        return {
            "cyclic": _("Here disks move one way only: follow the arrows on the plate."),
            "adjacent": _("Here disks move only to the peg next door."),
        }.get(self.rule, "")

    @staticmethod
    def top(state: Tower, peg: str) -> int:
        """The top disk of a peg, or 0 if it is empty."""
        return state.find(peg) + 1

    def moves(self, state: Tower) -> Iterator[Move]:
        for source, target in permutations(self.pegs, 2):
            disk, under = self.top(state, source), self.top(state, target)
            if disk and not 0 < under < disk and counting.may_hop(self.rule, source, target):
                yield f"{source}-{target}"

    def apply(self, state: Tower, move: Move) -> Tower:
        source, _dash, target = move.partition("-")
        for peg in source, target:
            if len(peg) != 1 or peg not in self.pegs:
                raise IllegalMove(_("There is no peg {peg}.").format(peg=peg))
        disk, under = self.top(state, source), self.top(state, target)
        if not disk:
            raise IllegalMove(_("Peg {peg} is empty.").format(peg=source))
        if source == target:
            raise IllegalMove(_("The disk is on peg {peg} already.").format(peg=source))
        if not counting.may_hop(self.rule, source, target):
            reason = _("No disk may go straight from {source} to {target} here.")
            raise IllegalMove(reason.format(source=source, target=target))
        if 0 < under < disk:
            reason = _("Disk {disk} is too large to go on disk {under}.")
            raise IllegalMove(reason.format(disk=disk, under=under), under)
        return state[: disk - 1] + target + state[disk:]

    def neighbours(self, state: Tower) -> Iterator[Tower]:
        """The same as applying each legal move under the classic rule, but fast."""
        tops = [(state.find(peg), peg) for peg in self.pegs]
        for index, _source in tops:
            if index >= 0:
                for under, target in tops:
                    if under < 0 or under > index:
                        yield state[:index] + target + state[index + 1 :]

    def is_solved(self, state: Tower) -> bool:
        return state == self.goal * self.disks

    def is_state(self, value: object) -> bool:
        return isinstance(value, str) and len(value) == self.disks and set(value) <= set(self.pegs)

    def prepare(self) -> Work[None]:
        # Nobody knows a formula for four pegs from any position, so those are searched.
        if len(self.pegs) == 4 and not self._distances:
            goal = self.goal * self.disks
            self._distances = yield from search.distances(goal, self.neighbours, 4**self.disks)

    def distance(self, state: Tower) -> int:
        if len(self.pegs) == 3:
            return counting.cost(self.rule, state, self.goal)
        finish(self.prepare())
        return self._distances[state]

    def hint(self, state: Tower) -> Hint:
        move, _after = next(self.best_line(state))
        disk, largest = self.top(state, move[0]), len(state.rstrip(self.goal))
        spare = ""
        if disk == largest:
            idea = _("The way is clear for disk {disk}, the largest that is out of place.")
        elif len(self.pegs) == 4:
            idea = _("Park the smaller disks on the spare pegs so that disk {disk} can move.")
        else:
            spare = counting.hops(self.rule, state[largest - 1], self.goal)[0][2]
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

    @staticmethod
    def read_move(match: re.Match[str]) -> Move:
        if match[1]:
            return f"{match[1]}-{match[2]}".upper()
        return f"{match[3]}-{match[4]}".translate(str.maketrans("1234", "ABCD"))

    @classmethod
    def arcade_round(cls, tier: int, random: Random) -> Work[Self]:
        par = min(3 + 2 * tier, 30)
        while True:
            rule = random.choice(RULES) if tier >= 3 else "classic"
            start = "".join(random.choices("ABC", k=min(par.bit_length() + tier % 2, 6)))
            goal = random.choice("ABC")
            if par <= counting.cost(rule, start, goal) <= par + 1:
                return cls({"start": start, "goal": goal, "rule": rule})
            yield 0.0

    @property
    def default_solver(self) -> Solver:
        return self.solvers["recursive" if len(self.pegs) == 3 else "shortest"]
