"""Depth-first search with a hash table of the positions seen. See `recursion.py`."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.i18n import N_
from game.puzzles.recursion import Recursion, TakeBack, drive, recursive
from game.puzzles.rules import Move
from game.puzzles.solver import Probe, Steps
from game.puzzles.trace import Visit

P = TypeVar("P")

PSEUDOCODE = {
    "call": N_("try(position):"),
    "goal": N_("  if it is the goal: succeed"),
    "for": N_("  for each legal move:"),
    "seen": N_("    if its result is in the table: skip"),
    "play": N_("    play it; add it to the table"),
    "try": N_("    if try(result): succeed"),
    "back": N_("    take the move back"),
    "fail": N_("  fail"),
}


def search(
    start: P,
    is_goal: Callable[[P], bool],
    choices: Callable[[P], Iterable[tuple[Move, P]]],
    probe: Probe,
    *,
    stop_at_goal: bool = True,
) -> Steps:
    """A position may be only a part of the puzzle's state."""
    table = {start}

    @recursive
    def attempt(position: P, state: object) -> Recursion:
        if is_goal(position):
            return "goal", stop_at_goal
        for move, result in choices(position):
            probe.looked_up = result
            if result in table:
                yield "seen", Visit(move=move, is_refused=True)
                continue
            table.add(result)
            yield "play", move
            if (yield "try", attempt(result, probe.state)):
                return "try", True
            yield "back", TakeBack(state)
        return "fail", False

    return drive(attempt(start, probe.state), probe)
