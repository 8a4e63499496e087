"""The names of the ready assignments, and of the course's exercises in their order."""

ASSIGNMENTS = (
    "hanoi",
    "hanoi-any-start",
    "maze-any-route",
    "maze-shortest",
    "bishops",
    "bishops-original",
)
EXERCISES = (
    "first-move",
    "two-disks",
    "three-disks",
    "smaller-tower",
    "base-case",
    "own-tower",
    "corridor",
    "dead-ends",
    "mark-cells",
    "lost-answer",
    "no-way",
    "shortest-way",
    "bishops-maze",
    "seen-positions",
    "under-100",
)
