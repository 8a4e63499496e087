"""Hanoi on paper: the start, and under it the goal."""

from game.i18n import _
from game.puzzles.hanoi.counting import Arrangement
from game.puzzles.hanoi.rules import HanoiRules
from game.puzzles.paper import WIDTH, Paper

_LIMITS = {
    "cyclic": "Go only from A to B, B to C and C to A.",
    "adjacent": "Never go straight between A and C.",
}


def draw(hanoi: HanoiRules, paper: Paper) -> None:
    rules = "Move one top disk at a time, and never onto a smaller one. "
    paper.paragraph(rules + _LIMITS.get(hanoi.rule, ""), 15)
    for caption, tower in ("Start", hanoi.start), ("Goal", hanoi.finish):
        paper.paragraph(caption, 16)
        _draw_tower(hanoi, paper, tower)


def draw_attempt(hanoi: HanoiRules, paper: Paper, reached: Arrangement) -> None:
    towers = [(_("The start"), hanoi.start), (_("The goal"), hanoi.finish)]
    if reached not in (hanoi.start, hanoi.finish):
        towers.insert(1, (_("After the last legal move"), reached))
    for caption, tower in towers:
        paper.paragraph(caption, 16)
        _draw_tower(hanoi, paper, tower)


def _draw_tower(hanoi: HanoiRules, paper: Paper, tower: Arrangement) -> None:
    thickness = min(22, 260 / hanoi.disks)
    room = WIDTH / len(hanoi.pegs)
    floor = paper.bottom + thickness * hanoi.disks + 16
    for index, peg in enumerate(hanoi.pegs):
        x = room * (index + 0.5)
        paper.line([(x, paper.bottom), (x, floor)], 3)
        paper.text(peg, (x, floor + 18), 18)
        disks = [disk for disk in range(hanoi.disks, 0, -1) if tower[disk - 1] == peg]
        for height, disk in enumerate(disks):
            middle = x, floor - thickness * (height + 0.5)
            width = room * (0.15 + 0.75 * disk / hanoi.disks)
            paper.box(middle, (width, thickness), "#fff", thickness / 2, thickness / 15)
            paper.text(disk, middle, thickness * 0.7)
    paper.line([(0, floor), (WIDTH, floor)], 3)
    paper.bottom = floor + 44
