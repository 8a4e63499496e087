"""The positions of three pegs, as Sierpinski's triangle.

The largest disk's peg chooses one of three triangles, the next disk's one of the three in that, and
so on. The largest disk can move only when all others are on the third peg, so within each triangle
the other two corners change places, to make that move a short line.
"""

from itertools import product

from game.puzzles.chart import Chart, Dot
from game.puzzles.hanoi.counting import Arrangement
from game.puzzles.hanoi.rules import HanoiRules

DISKS_IN_VIEW = 5
_CORNERS = {"A": -1j, "B": complex(-(0.75**0.5), 0.5), "C": complex(0.75**0.5, 0.5)}


def _within(corners: dict[str, complex], peg: str) -> dict[str, complex]:
    one, other = (each for each in corners if each != peg)
    return corners | {one: corners[other], other: corners[one]}


def _point(corners: dict[str, complex], disks: Arrangement) -> complex:
    point = 0j
    for size, peg in enumerate(reversed(disks), 1):
        point += corners[peg] / 2**size
        corners = _within(corners, peg)
    return point


def triangle(rules: HanoiRules, focus: Arrangement, zoom: int) -> Chart:
    """The `zoom` largest disks stay as in `focus`. Those below the next five are folded away."""
    fixed = rules.disks - zoom
    folded = max(0, fixed - DISKS_IN_VIEW)
    corners = _CORNERS
    for peg in reversed(focus[fixed:]):
        corners = _within(corners, peg)
    dots = ["".join(pegs) for pegs in product(rules.pegs, repeat=fixed - folded)]

    def part_of(state: Arrangement) -> Dot:
        return state[folded:fixed] if state[fixed:] == focus[fixed:] else None

    def state_at(dot: Arrangement, state: Arrangement) -> Arrangement:
        return dot[0] * folded + dot + focus[fixed:]

    return Chart(
        {dot: _point(corners, dot) for dot in dots},
        {dot: list(rules.neighbours(dot)) for dot in dots},
        [goal] if (goal := part_of(rules.finish)) else [],
        part_of,
        state_at,
        is_exact=True,
        is_folded=folded > 0,
    )
