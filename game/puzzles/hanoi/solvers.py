"""Hanoi's solvers. `recursion.py` says how to read them; their pseudocode is at the end."""

from functools import cache
from typing import Any

from game.i18n import N_, _
from game.puzzles import search
from game.puzzles.hanoi.counting import Arrangement, cost, hops
from game.puzzles.hanoi.rules import HanoiRules
from game.puzzles.recursion import Recursion, Shortcut, drive, recursive
from game.puzzles.solver import Probe, Solver, Steps
from game.puzzles.trace import Visit


@recursive
def hanoi(n: int, source: str, target: str, spare: str) -> Recursion:
    if n == 1:
        yield "one", f"{source}-{target}"
        return "one", None
    yield "aside", hanoi(n - 1, source, spare, target)
    yield "across", f"{source}-{target}"
    yield "on top", hanoi(n - 1, spare, target, source)
    return "done", None


def _smallest_disks(n: int, target: str = "") -> Visit:
    return Visit(range(1, n + 1), target)


def textbook(rules: HanoiRules, probe: Probe) -> Steps:
    """Move a whole tower under the classic rule."""
    (hop,) = hops(rules.rule, probe.state[0], rules.goal)

    def visit(n: int, source: str, target: str, spare: str) -> Visit:
        return _smallest_disks(n, target)

    return drive(hanoi(rules.disks, *hop), probe, visit, _shortcut(rules, probe))


def from_anywhere(rules: HanoiRules, probe: Probe) -> Steps:
    """Make the fewest moves on three pegs, from any position and under any rule."""

    @recursive
    def gather(n: int, target: str) -> Recursion:
        if n == 0:
            return "none", None
        while probe.state[n - 1] != target:
            source, next_peg, spare = hops(rules.rule, probe.state[n - 1], target)[0]
            yield "aside", gather(n - 1, spare)
            yield "across", f"{source}-{next_peg}"
        yield "on top", gather(n - 1, target)
        return "done", None

    return drive(gather(rules.disks, rules.goal), probe, _smallest_disks, _shortcut(rules, probe))


def to_a_pattern(rules: Any, probe: Probe) -> Steps:
    """Here a disk may do best to go the long way round, and only the exact distance can tell."""

    def best_hop(n: int, pattern: Arrangement) -> tuple[str, str, str]:
        source = probe.state[n - 1]
        smaller = probe.state[: n - 1]
        if len(set(pattern[:n])) == 1:
            return hops(rules.rule, source, pattern[0])[0]
        choices = [hops(rules.rule, source, peg)[0] for peg in rules.pegs if peg != source]
        return min(
            choices,
            key=lambda hop: (
                cost(rules.rule, smaller, hop[2])
                + rules.distance(hop[2] * (n - 1) + hop[1] + pattern[n:])
            ),
        )

    @recursive
    def arrange(n: int, pattern: Arrangement) -> Recursion:
        if n == 0:
            return "none", None
        while probe.state[n - 1] != pattern[n - 1]:
            source, next_peg, spare = best_hop(n, pattern)
            yield "aside", arrange(n - 1, spare * n)
            yield "across", f"{source}-{next_peg}"
        yield "on top", arrange(n - 1, pattern)
        return "done", None

    return drive(arrange(rules.disks, rules.finish), probe, lambda n, pattern: _smallest_disks(n))


def _shortcut(rules: HanoiRules, probe: Probe) -> Shortcut:
    """Where a call ends can be worked out, which is how the Temple jumps to any move."""

    def after(visit: Visit) -> tuple[Arrangement, int]:
        n = len(visit.spots)
        target = visit.target
        return target * n + probe.state[n:], cost(rules.rule, probe.state[:n], target)

    return after


@recursive
def carry(disks: range, source: str, target: str, spares: str) -> Recursion:
    if len(disks) == 1:
        yield "one", f"{source}-{target}"
        return "one", None
    parked = max(1, best_split(len(disks))[1]) if len(spares) == 2 else len(disks) - 1
    top = disks[:parked]
    rest = disks[parked:]
    parking = spares[0]
    others = spares[1:]
    yield "split", None
    yield "aside", carry(top, source, parking, others + target)
    yield "across", carry(rest, source, target, others)
    yield "on top", carry(top, parking, target, others + source)
    return "done", None


def frame_stewart(rules: HanoiRules, probe: Probe) -> Steps:
    """Park some disks using four pegs, move the rest using three, and fetch the parked ones."""
    source = probe.state[0]
    spares = "".join(peg for peg in rules.pegs if peg not in (source, rules.goal))
    if not probe.solved:
        first = carry(range(1, rules.disks + 1), source, rules.goal, spares)
        yield from drive(first, probe, lambda disks, source, target, spares: Visit(disks, target))


@cache
def best_split(disks: int) -> tuple[int, int]:
    """Return the moves that a tower takes on four pegs, and how many of its disks to park first."""
    if disks == 0:
        return 0, 0
    return min((2 * best_split(k)[0] + 2 ** (disks - k) - 1, k) for k in range(disks))


def _describe_gather(n: int, target: str) -> str:
    return _("gather({n}, {peg})").format(n=n, peg=target)


def _describe_arrange(n: int, pattern: Arrangement) -> str:
    return _("arrange({n}, {pattern})").format(n=n, pattern=pattern[:n] or "–")


def _describe_carry(disks: range, source: str, target: str, spares: str) -> str:
    words = _("carry({smallest} to {largest}, {target})")
    return words.format(smallest=disks[0], largest=disks[-1], target=target)


def _progress(puzzle: Any, probe: Probe) -> dict[str, int]:
    return {"moves": probe.depth, "left": puzzle.distance(probe.state)}


def _written(rules: HanoiRules, state: Arrangement) -> str:
    stacks: dict[str, list[str]] = {peg: [] for peg in rules.pegs}
    for disk in range(rules.disks, 0, -1):
        stacks[state[disk - 1]].append(str(disk))
    return "     ".join([f"{peg}: {' '.join(disks) or '–'}" for peg, disks in stacks.items()])


def _needs_whole_tower(rules: HanoiRules, state: Arrangement) -> str | None:
    if rules.is_pattern:
        return _("With four pegs, recursive cannot build a pattern. Use shortest.")
    if len(set(state)) > 1:
        return _("With four pegs, recursive needs a whole tower to start from. Use shortest.")
    return None


_TEXTBOOK = Solver(
    name="recursive",
    label=N_("Recursion"),
    caption=N_("Recursion: move the smaller disks aside, the largest across, and the rest back."),
    pseudocode={
        "call": N_("hanoi(n, source, target, spare):"),
        "one": N_("  if n is 1: move the disk; return"),
        "aside": N_("  hanoi(n − 1, source, spare, target)"),
        "across": N_("  move disk n from source to target"),
        "on top": N_("  hanoi(n − 1, spare, target, source)"),
        "done": N_("  return"),
    },
    begin=textbook,
    stats=_progress,
    describe=lambda rules, call: str(call),
    leaps=True,
    tag=lambda rules, call: str(call.arguments[0]),
    counters={"moves": N_("Moves made"), "left": N_("Moves left")},
)
_GATHER = _TEXTBOOK._replace(
    pseudocode={
        "call": N_("gather(n, peg):"),
        "none": N_("  if n is 0: return"),
        "while": N_("  while disk n is not on peg:"),
        "aside": N_("    gather(n − 1, the spare peg)"),
        "across": N_("    move disk n"),
        "on top": N_("  gather(n − 1, peg)"),
        "done": N_("  return"),
    },
    begin=from_anywhere,
    describe=lambda rules, call: _describe_gather(*call.arguments),
)
ARRANGE = _GATHER._replace(
    pseudocode={
        **_GATHER.pseudocode,
        "call": N_("arrange(n, pattern):"),
        "while": N_("  while disk n is out of place:"),
        "aside": N_("    arrange(n − 1, all on the spare peg)"),
        "across": N_("    move disk n, by its best way"),
        "on top": N_("  arrange(n − 1, pattern)"),
    },
    begin=to_a_pattern,
    describe=lambda rules, call: _describe_arrange(*call.arguments),
    compared=False,
)
FRAME_STEWART = _TEXTBOOK._replace(
    caption=N_("Frame–Stewart: park the top disks, carry the rest, and fetch the top ones."),
    pseudocode={
        "call": N_("carry(disks, peg):"),
        "one": N_("  if it is one disk: move it; return"),
        "split": N_("  split the disks at the best place"),
        "aside": N_("  carry(the top part, a spare peg)"),
        "across": N_("  carry(the rest, peg)"),
        "on top": N_("  carry(the top part, peg)"),
        "done": N_("  return"),
    },
    begin=frame_stewart,
    describe=lambda rules, call: _describe_carry(*call.arguments),
    tag=lambda rules, call: str(len(call.arguments[0])),
    refusal=_needs_whole_tower,
)
BREADTH_FIRST = search.SHORTEST._replace(
    begin=lambda rules, probe: search.shortest(rules, probe, rules.neighbours, rules.forerunners),
    describe=_written,
)
# With three pegs, recursion is the shortest there is.
TEXTBOOK, GATHER = (
    {"recursive": solver, "shortest": solver._replace(name="shortest", compared=False)}
    for solver in (_TEXTBOOK, _GATHER)
)
