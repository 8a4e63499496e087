"""Carrying a whole sub-tower, disks 1 to n, as one. All else is larger, so any peg will take it."""

from collections.abc import Iterator

from game.puzzles.hanoi.counting import Arrangement, cost, cost_from_tower
from game.puzzles.hanoi.rules import HanoiRules
from game.puzzles.hanoi.solvers import best_split, frame_stewart, from_anywhere
from game.puzzles.rules import Move
from game.puzzles.solver import Probe

MOST_SHOWN = 255  # In a carry of more moves, the smallest disks jump from peg to peg together.


def moves_to_carry(rules: HanoiRules, n: int, source: str, target: str) -> int:
    return best_split(n)[0] if len(rules.pegs) == 4 else cost(rules.rule, source * n, target)


def outcome(rules: HanoiRules, state: Arrangement, n: int, target: str) -> tuple[Arrangement, int]:
    """Return where a carry ends, and its moves. One that passes through the goal stops there."""
    source = state[0]
    whole_way = moves_to_carry(rules, n, source, target)
    if state[n:] == rules.finish[n:]:
        for_these = rules.finish[:n]
        if len(rules.pegs) == 4:
            for probe in _carry(rules, source * n, target):
                if probe.state == for_these:
                    return rules.finish, probe.depth
        else:
            # On three pegs there is one shortest way, so a position that is no detour is on it.
            so_far = cost_from_tower(rules.rule, source, for_these)
            if so_far + cost(rules.rule, for_these, target) == whole_way:
                return rules.finish, so_far
    return target * n + state[n:], whole_way


def stages(
    rules: HanoiRules, state: Arrangement, n: int, target: str, last: Arrangement
) -> Iterator[Arrangement]:
    """Yield the positions on the way, ending with `last`, which `outcome` gives."""
    source = state[0]
    shown = n
    while moves_to_carry(rules, shown, source, target) > MOST_SHOWN:
        shown -= 1
    before = source * shown
    unseen = n - shown
    for probe in _carry(rules, before, target):
        spare = next(peg for peg in rules.pegs if peg not in probe.move)
        if unseen:
            yield spare * unseen + before + state[n:]
        before = probe.state
        yield spare * unseen + before + state[n:]
        if before == last[unseen:n]:
            break
    yield last


def moves(rules: HanoiRules, tower: Arrangement, target: str) -> Iterator[Move]:
    return (probe.move for probe in _carry(rules, tower, target))


def _carry(rules: HanoiRules, tower: Arrangement, target: str) -> Iterator[Probe]:
    """Yields after each move."""
    part = HanoiRules({"start": tower, "goal": target, "pegs": len(rules.pegs), "rule": rules.rule})
    probe = Probe(part, part.start, keeps_route=False)
    for _step in (frame_stewart if len(rules.pegs) == 4 else from_anywhere)(part, probe):
        yield probe
