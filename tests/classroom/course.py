"""For each exercise, a right program and the usual wrong ones, with what each is told."""

from game.classroom.gaps import Gaps
from game.classroom.marking import assignment

TOWER = """def move(n, source, target, spare):
    if n == 0:
        return
    move(n - 1, source, spare, target)
    print(source, target)
    move(n - 1, spare, target, source)
move(disks, source, target, spare)
"""
FLOOD = """queue = [(start, [])]
seen = {start}
while queue:
    position, route = queue.pop(0)
    if position == goal:
        break
    for move, after in moves(position):
        if after not in seen:
            seen.add(after)
            queue.append((after, route + [move]))
for move in route:
    print(move)
"""
ENDLESS = "recursion never ends"
# A tuple says which loose line goes into each gap. A dict has changes to the starter.
RIGHT = {
    "first-move": (2,),
    "two-disks": (3, 0, 1),
    "three-disks": (3, 2, 0),
    "smaller-tower": (4, 1, 2),
    "base-case": (2, None),
    "own-tower": TOWER,
    "corridor": (2, 1),
    "dead-ends": (2, 3, 0),
    "mark-cells": (3, 2),
    "lost-answer": {"return\n": "return True\n"},
    "no-way": (3, 1),
    "shortest-way": (2, 3),
    "bishops-maze": (4, 1, 3),
    "seen-positions": {"    seen = set()\n": "", "def find": "seen = set()\ndef find"},
    "under-100": FLOOD,
}
WRONG = [
    ("first-move", (0,), ""),
    ("first-move", (1,), ""),
    ("two-disks", (0, 3, 1), ""),
    ("two-disks", (3, 0, 2), ""),
    ("three-disks", (1, 2, 0), ""),
    ("smaller-tower", (0, 1, 2), ""),
    ("smaller-tower", (4, 1, 3), ENDLESS),
    ("base-case", (0, None), ""),
    ("base-case", (1, None), ENDLESS),
    ("base-case", (None, 2), ENDLESS),
    ("own-tower", TOWER.replace("n == 0", "n = 0"), ""),
    ("own-tower", TOWER.replace("(n - 1, spare", "(n - 1, spar"), ""),
    ("own-tower", TOWER.replace("    move(n - 1, spare, target, source)\n", ""), ""),
    ("own-tower", TOWER.replace("print(", "print('n is', n)\n    print("), "begin its line with #"),
    ("corridor", (1, 2), ""),
    ("corridor", (2, 0), ENDLESS),
    ("corridor", (2, 3), ""),
    ("dead-ends", (2, 1, 0), ""),
    ("dead-ends", (2, 4, 0), ""),
    ("dead-ends", (2, 3, None), ""),
    ("mark-cells", (1, 2), ENDLESS),
    ("mark-cells", (3, 0), ""),
    ("lost-answer", {"return\n": "return False\n"}, ""),
    ("no-way", (3, 0), ""),
    ("no-way", (3, 2), ""),
    ("no-way", (4, 1), ""),
    ("no-way", (1, 3), ""),
    ("shortest-way", (0, 3), ""),
    ("shortest-way", (2, 1), ""),
    ("bishops-maze", (2, 1, 3), ""),
    ("bishops-maze", (4, 1, 0), ENDLESS),
    ("bishops-maze", (4, None, 3), ENDLESS),
    ("seen-positions", {"    seen = set()\n": ""}, ""),
    ("under-100", FLOOD.replace("pop(0)", "pop()"), ""),
]


def program(name, answer):
    task = assignment.ready(name)
    if isinstance(answer, str):
        return task.given + answer
    gaps = Gaps(task.given, task.starter, task.lines)
    if isinstance(answer, tuple):
        gaps.filled = list(answer)
        return gaps.text()
    text = gaps.text()
    for old, new in answer.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text
