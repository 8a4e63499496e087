"""Making a Hanoi level."""

from random import Random

from pygame import Vector2

from game.boards.form import Form
from game.boards.hanoi.board import HanoiBoard
from game.engine.drawing.canvas import Canvas
from game.engine.widgets import Action
from game.i18n import N_, _
from game.puzzles.hanoi.puzzle import Hanoi
from game.puzzles.hanoi.rules import MOST_DISKS, MOST_IN_A_PATTERN
from game.puzzles.keys import Keys, Number
from game.ui.fields import Fields


class _Sketch(Hanoi):
    def check(self, keys: Keys) -> None:
        """A tower on its goal is still worth looking at."""


class HanoiForm(Form):
    tip = N_("Drag any disk to a peg, or click it to send it to the next.")
    sections = {"start": N_("Start"), "goal": N_("Goal"), "rules": N_("Rules")}  # noqa: RUF012

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self.keys = {"start": "AAAA", "pegs": 3, "rule": "classic", "goal": "C"}
        self.brush = "start"

    def show_section(self, section: str) -> None:
        super().show_section(section)
        self.brush = "goal" if section == "goal" else "start"

    def keys_of(self, puzzle: Hanoi) -> Keys:
        return {
            "start": puzzle.start,
            "pegs": len(puzzle.pegs),
            "rule": puzzle.rule,
            "goal": puzzle.goal,
        }

    def sketch(self) -> Hanoi:
        """While the goal is being set, its disks are the solid ones."""
        hanoi = _Sketch(self.keys)
        return hanoi if self.brush == "start" else _Sketch(self.keys | {"start": hanoi.finish})

    def _set(self, tower: str) -> None:
        is_peg = self.brush == "goal" and len(set(tower)) == 1
        self.keys[self.brush] = tower[0] if is_peg else tower

    def let_go(self, board: HanoiBoard, first: int, point: Vector2 | None) -> None:
        tower = board.puzzle.start
        pegs = board.puzzle.pegs
        following = pegs[(pegs.index(tower[first - 1]) + 1) % len(pegs)]
        if (
            peg := following
            if point is None or board.spot_at(point) == first
            else board.grip.peg_at(point)
        ):
            is_whole = self.brush == "goal" and len(tower) > MOST_IN_A_PATTERN
            self._set(peg if is_whole else tower[: first - 1] + peg + tower[first:])

    def draw_hand(self, canvas: Canvas, board: HanoiBoard, first: int, point: Vector2) -> None:
        board.draw_in_hand(canvas, first, point)

    def _set_disks(self, disks: int) -> None:
        start, goal = (
            each[:disks].ljust(disks, each[-1]) for each in (self.keys["start"], self.keys["goal"])
        )
        is_pattern = len(set(goal)) > 1 and disks <= MOST_IN_A_PATTERN
        self.keys |= {"start": start, "goal": goal if is_pattern else goal[-1]}

    def _set_pegs(self, pegs: int) -> None:
        start = self.keys["start"][: MOST_DISKS[pegs]].replace("D", "A")
        self.keys = {"start": start, "pegs": pegs, "rule": "classic", "goal": "ABCD"[pegs - 1]}

    def add_fields(self, fields: Fields) -> None:
        add = self._add_rules if self.section == "rules" else self._add_arrangements
        add(fields, self.sketch())

    def _add_arrangements(self, fields: Fields, hanoi: Hanoi) -> None:
        pegs = hanoi.pegs
        disks = hanoi.disks
        fields.choice(
            "all", _("All on"), {peg * disks: peg for peg in pegs}, hanoi.start, self._set
        )
        may_scramble = self.brush == "start" or disks <= MOST_IN_A_PATTERN

        def scramble() -> None:
            self._set("".join(self.random.choices(pegs, k=disks)))

        fields.buttons(
            "", [Action("shuffle", _("Scramble"), scramble, "dice", enabled=may_scramble)]
        )

    def _add_rules(self, fields: Fields, hanoi: Hanoi) -> None:
        pegs = hanoi.pegs
        disks = hanoi.disks
        fields.number("disks", _("Disks"), Number(1, MOST_DISKS[len(pegs)]), disks, self._set_disks)
        fields.choice("pegs", _("Pegs"), {3: "3", 4: "4"}, len(pegs), self._set_pegs)
        rules = {"classic": _("Classic"), "cyclic": _("Cyclic"), "adjacent": _("Adjacent")}
        label = _("Rule (three pegs)")
        fields.choice("rule", label, rules, hanoi.rule, self.setter("rule"), enabled=len(pegs) == 3)
