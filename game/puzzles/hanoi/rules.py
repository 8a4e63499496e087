"""The Towers of Hanoi. Disks are numbered from 1, the smallest."""

from collections.abc import Iterator
from itertools import permutations

from game.i18n import N_, _
from game.puzzles.hanoi import counting
from game.puzzles.hanoi.counting import Arrangement
from game.puzzles.keys import BadKey, Choice, Key, Keys, Letters, Number, without_defaults
from game.puzzles.rules import IllegalMove, Move, Rules

RULES = ("classic", "cyclic", "adjacent")
MOST_DISKS = {3: 64, 4: 8}  # It depends on the number of pegs.
MOST_IN_A_PATTERN = 8

_KEYS: dict[str, Key] = {
    "disks": Number(1, MOST_DISKS[3]),
    "pegs": Number(3, 4),
    "rule": Choice(RULES),
    "start": Letters("[A-D]{1,64}", N_('1 to 64 peg letters, smallest disk first, as in "CAB"')),
    "goal": Letters(
        f"[A-D]{{1,{MOST_IN_A_PATTERN}}}",
        N_('a peg, or up to 8 peg letters, smallest disk first, as in "CAB"'),
    ),
}


class HanoiRules(Rules[Arrangement]):
    level_keys = _KEYS

    def __init__(self, keys: Keys) -> None:
        self.pegs: str = "ABCD"[: keys.get("pegs", 3)]
        self.rule: str = keys.get("rule", "classic")
        goal: str = keys.get("goal", self.pegs[-1])
        self.start = keys.get("start") or "A" * keys.get("disks", len(goal) if goal[1:] else 3)
        self.disks = len(self.start)
        self.is_pattern = len(set(goal)) > 1
        self.goal = goal if self.is_pattern else goal[0]  # The goal is a peg, or each disk's peg.
        self.finish: Arrangement = goal if self.is_pattern else goal[0] * self.disks
        self.check(keys)

    def check(self, keys: Keys) -> None:
        if keys.get("disks", self.disks) != self.disks:
            raise BadKey("disks", _("must match the length of start: {n}").format(n=self.disks))
        if len(keys.get("goal", "C")) not in (1, self.disks):
            raise BadKey(
                "goal", _("must be one peg, or one for each disk: {n}").format(n=self.disks)
            )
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

    @staticmethod
    def top(state: Arrangement, peg: str) -> int:
        """The top disk of a peg, or 0 if it is empty."""
        return state.find(peg) + 1

    def moves(self, state: Arrangement) -> Iterator[Move]:
        for source, target in permutations(self.pegs, 2):
            disk = self.top(state, source)
            under = self.top(state, target)
            if disk and not 0 < under < disk and counting.may_hop(self.rule, source, target):
                yield f"{source}-{target}"

    def apply(self, state: Arrangement, move: Move) -> Arrangement:
        source, _dash, target = move.partition("-")
        for peg in source, target:
            if len(peg) != 1 or peg not in self.pegs:
                raise IllegalMove(_("There is no peg {peg}.").format(peg=peg))
        disk = self.top(state, source)
        under = self.top(state, target)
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

    def neighbours(self, state: Arrangement, *, backwards: bool = False) -> Iterator[Arrangement]:
        """Return what each legal move gives, but fast, or else the states that lead to this one."""
        tops = [(state.find(peg), peg) for peg in self.pegs]
        is_free = self.rule == "classic"
        for index, source in tops:
            if index < 0:
                continue
            smaller = state[:index]
            larger = state[index + 1 :]
            for under, target in tops:
                if 0 <= under <= index:
                    continue
                hop = (target, source) if backwards else (source, target)
                if is_free or counting.may_hop(self.rule, *hop):
                    yield f"{smaller}{target}{larger}"

    def forerunners(self, state: Arrangement) -> Iterator[Arrangement]:
        return self.neighbours(state, backwards=True)

    def is_solved(self, state: Arrangement) -> bool:
        return state == self.finish
