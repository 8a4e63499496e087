"""Hanoi's solvers. They really recurse: 64 disks are only 65 calls deep."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from game.i18n import N_, _
from game.puzzles import search
from game.puzzles.hanoi.counting import Tower, cost, hops
from game.puzzles.solver import Kind, Probe, Solver, Step, Steps

if TYPE_CHECKING:
    from game.puzzles.hanoi.rules import Hanoi


class Call(NamedTuple):
    """Disks `smallest` to `largest` are on their way to `target`."""

    smallest: int
    largest: int
    target: str


def recursive(hanoi: Hanoi, state: Tower, probe: Probe) -> Steps:
    """Fewest moves on three pegs, from any position and under any rule."""
    stack: list[Call] = []
    counters = {"moves": 0, "left": hanoi.distance(state)}
    probe.stack, probe.counters = stack, counters

    def count(moves: int) -> None:
        counters["moves"] += moves
        counters["left"] -= moves

    def trace(line: int) -> Step:
        probe.line = line
        return Step(Kind.TRACE, state)

    def gather(n: int, peg: str) -> Steps:
        nonlocal state
        if probe.skip and (moves := cost(hanoi.rule, state[:n], peg)) < probe.skip:
            state = peg * n + state[n:]
            count(moves)
            yield Step(Kind.SKIP, state, moves=moves)
            return
        stack.append(Call(1, n, peg))
        if probe.tracing:
            yield trace(0 if n else 1)
        if n > 0:
            for source, target, spare in hops(hanoi.rule, state[n - 1], peg):
                if probe.tracing:
                    yield trace(3)
                yield from gather(n - 1, spare)
                state = state[: n - 1] + target + state[n:]
                count(1)
                probe.line = 4
                yield Step(Kind.MOVE, state, f"{source}-{target}")
            if probe.tracing:
                yield trace(5)
            yield from gather(n - 1, peg)
        stack.pop()

    yield from gather(hanoi.disks, hanoi.goal)
    probe.solved, probe.line = True, None


@cache
def _best_split(disks: int) -> tuple[int, int]:
    """With four pegs: the moves that a tower takes, and how many of its disks to park first."""
    if disks == 0:
        return 0, 0
    return min((2 * _best_split(k)[0] + 2 ** (disks - k) - 1, k) for k in range(disks))


def frame_stewart(hanoi: Hanoi, state: Tower, probe: Probe) -> Steps:
    """Park some disks using four pegs, move the rest using three, and fetch the parked ones."""
    stack: list[Call] = []
    probe.stack, probe.counters = stack, {"moves": 0, "left": _best_split(hanoi.disks)[0]}

    def carry(smallest: int, largest: int, source: str, target: str, spares: str) -> Steps:
        nonlocal state
        stack.append(Call(smallest, largest, target))
        if probe.tracing:
            probe.line = 0
            yield Step(Kind.TRACE, state)
        if smallest == largest:
            state = state[: largest - 1] + target + state[largest:]
            probe.counters["moves"] += 1
            probe.counters["left"] -= 1
            probe.line = 1
            yield Step(Kind.MOVE, state, f"{source}-{target}")
        else:
            disks = largest - smallest + 1
            cut = smallest + (max(1, _best_split(disks)[1]) if len(spares) == 2 else disks - 1)
            parking, others = spares[0], spares[1:]
            parts = (
                (smallest, cut - 1, source, parking, others + target),
                (cut, largest, source, target, others),
                (smallest, cut - 1, parking, target, others + source),
            )
            for probe.line, part in enumerate(parts, 3):
                if probe.tracing:
                    yield Step(Kind.TRACE, state)
                yield from carry(*part)
        stack.pop()

    if not hanoi.is_solved(state):
        spares = "".join(peg for peg in hanoi.pegs if peg not in (state[0], hanoi.goal))
        yield from carry(1, hanoi.disks, state[0], hanoi.goal, spares)
    probe.solved, probe.line = True, None


def breadth_first(hanoi: Hanoi, state: Tower, probe: Probe) -> Steps:
    goal = hanoi.goal * hanoi.disks
    way = yield from search.shortest_way(state, goal, hanoi.neighbours, probe, state)
    probe.line = search.PLAY
    for before, after in pairwise(way or ()):
        move = next(f"{old}-{new}" for old, new in zip(before, after, strict=True) if old != new)
        yield Step(Kind.MOVE, after, move)
    probe.solved = way is not None


def _written(hanoi: Hanoi, state: Tower) -> str:
    def stack(peg: str) -> str:
        return " ".join(str(disk) for disk in range(hanoi.disks, 0, -1) if state[disk - 1] == peg)

    return "     ".join(f"{peg}: {stack(peg) or '–'}" for peg in hanoi.pegs)


def _needs_whole_tower(hanoi: Hanoi, state: Tower) -> str | None:
    if len(set(state)) > 1:
        return _("With four pegs, recursive needs a whole tower to start from. Use shortest.")
    return None


_RECURSIVE = Solver(
    name="recursive",
    label=N_("Recursion"),
    caption=N_("Recursion: move the smaller disks aside, the largest across, and the rest back."),
    pseudocode=N_(
        "gather(n, peg):\n"
        "  if n is 0: return\n"
        "  while disk n is not on peg:\n"
        "    gather(n − 1, the spare peg)\n"
        "    move disk n\n"
        "  gather(n − 1, peg)"
    ),
    run=recursive,
    describe=lambda hanoi, call: _("gather({n}, {peg})").format(n=call.largest, peg=call.target),
    counters={"moves": N_("Moves made"), "left": N_("Moves left")},
)
_FRAME_STEWART = replace(
    _RECURSIVE,
    caption=N_("Frame–Stewart: park the top disks, carry the rest, and fetch the top ones."),
    pseudocode=N_(
        "carry(disks, peg):\n"
        "  if it is one disk: move it; return\n"
        "  split the disks at the best place\n"
        "  carry(the top part, a spare peg)\n"
        "  carry(the rest, peg)\n"
        "  carry(the top part, peg)"
    ),
    run=frame_stewart,
    describe=lambda hanoi, call: _("carry({smallest} to {largest}, {target})").format(
        **call._asdict()
    ),
    refusal=_needs_whole_tower,
)
_BREADTH_FIRST = Solver(
    name="shortest",
    label=N_("Shortest"),
    caption=N_("Breadth-first search: look at every position one move on, then two, then three."),
    pseudocode=search.PSEUDOCODE,
    run=breadth_first,
    describe=_written,
    counters=search.COUNTERS,
    breadth_first=True,
)

SOLVERS = {
    "recursive": _RECURSIVE,
    "shortest": replace(_RECURSIVE, name="shortest", compared=False),
}
FOUR_PEG_SOLVERS = {"recursive": _FRAME_STEWART, "shortest": _BREADTH_FIRST}
