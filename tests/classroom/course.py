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
SEARCH = """seen = set()
def find(position):
    if position == goal:
        return True
    seen.add(position)
    for move, after in moves(position):
        if after not in seen:
            print(move)
            if find(after):
                return True
            print("back")
find(start)
"""
ENDLESS = "is called again inside itself"
SHORT = "do not reach the goal"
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
    "bishops-maze": SEARCH,
    "seen-positions": {"    seen = set()\n": "", "def find": "seen = set()\ndef find"},
    "under-100": FLOOD,
}
WRONG = [
    ("first-move", (0,), "Peg A is empty"),
    ("first-move", (1,), "runs backwards"),
    ("two-disks", (0, 3, 1), "Disk 2 is too large to go on disk 1"),
    ("two-disks", (3, 0, 2), "C-B: Disk 2 is too large"),
    ("three-disks", (1, 2, 0), "Disk 3 is too large"),
    ("smaller-tower", (0, 1, 2), "Disk 2 is too large"),
    ("smaller-tower", (4, 1, 3), ENDLESS),
    ("base-case", (0, None), 'ends at "if n == 1: return"'),
    ("base-case", (1, None), "No base case stops it"),
    ("base-case", (None, 2), "No base case stops it"),
    ("own-tower", TOWER.replace("n == 0", "n = 0"), "Line 7: That line of code is not valid"),
    ("own-tower", TOWER.replace("(n - 1, spare", "(n - 1, spar"), "Line 11: A name is used"),
    ("own-tower", TOWER.replace("    move(n - 1, spare, target, source)\n", ""), SHORT),
    ("own-tower", TOWER.replace("print(", "print('n is', n)\n    print("), 'Print "#" before'),
    ("own-tower", TOWER.replace("\nmove(", "\n    move("), "move is never called"),
    ("own-tower", TOWER.replace("    print", "   print"), "indentation is wrong"),
    ("own-tower", "while True:\n    pass", "go round and round"),
    ("corridor", (1, 2), "runs backwards"),
    ("corridor", (2, 0), ENDLESS),
    ("corridor", (2, 3), SHORT),
    ("dead-ends", (2, 1, 0), SHORT),
    ("dead-ends", (2, 4, 0), "reaches the goal, and then goes back"),
    ("dead-ends", (2, 3, None), "S: "),
    ("mark-cells", (1, 2), ENDLESS),
    ("mark-cells", (3, 0), "prints nothing"),
    ("lost-answer", {}, "reaches the goal, and then goes back"),
    ("no-way", (3, 0), SHORT),
    ("no-way", (3, 2), "no solution, where there is one"),
    ("no-way", (1, 3), "'found' is not defined"),
    ("shortest-way", (0, 3), "too long: 8 moves, where 6 would do"),
    ("shortest-way", (2, 1), SHORT),
    ("bishops-maze", SEARCH.replace("== goal", "== start"), 'ends at "return True"'),
    ("bishops-maze", SEARCH.replace("find(after)", "find(position)"), ENDLESS),
    ("bishops-maze", SEARCH.replace("    seen.add(position)\n", ""), ENDLESS),
    ("seen-positions", {}, ENDLESS),
    ("seen-positions", {"    seen = set()\n": ""}, "'seen' is not defined"),
    ("under-100", {}, "where the limit is 99"),
    ("under-100", FLOOD.replace("pop(0)", "pop()"), "where the limit is 99"),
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
