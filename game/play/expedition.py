"""Where a search has been among the positions, moment by moment: a solver's, or a student's."""

from array import array
from collections.abc import Iterable
from typing import Any

from game.play.solving import Solving
from game.puzzles.solver import Step
from game.work import Work

NO_STOP = -1
_MOST_BEATS = 40_000
_MOST_IN_A_RECURSION = 300  # It has no dead ends, so a chart's own shortest way is as good.


class Expedition:
    """A *stop* is one arrival at a state. Each but the first came from an earlier stop."""

    def __init__(self, start: Any) -> None:
        self.states = [start]  # These two have an item for each stop.
        self.came_from = array("i", [NO_STOP])
        self.way = [0]  # The stops that lead to the latest moment.
        self.seen = [start]  # Each state once, in the order in which it was first seen.
        self._known = {start}
        self.stops = array("i")  # These two have an item for each moment.
        self.seen_counts = array("i")
        self.is_a_flood = False
        self.note_moment()

    def see(self, states: Iterable[Any]) -> None:
        for state in states:
            if state not in self._known:
                self._known.add(state)
                self.seen.append(state)

    def go_on(self, state: Any) -> None:
        self.came_from.append(self.way[-1])
        self.way.append(len(self.states))
        self.states.append(state)
        self.see([state])

    def go_back(self, length: int) -> None:
        """Keep so many stops of the way."""
        del self.way[max(1, length) :]

    def note_moment(self) -> None:
        self.stops.append(self.way[-1])
        self.seen_counts.append(len(self.seen))


def expedition_of(solving: Solving) -> Work[Expedition]:
    """Let a solver run. Its beats are the moments."""
    probe = solving.probe
    expedition = Expedition(probe.state)
    expedition.is_a_flood = solving.solver.breadth_first
    most = _MOST_IN_A_RECURSION if solving.solver.leaps else _MOST_BEATS
    while (
        solving.beats < most and len(expedition.seen) < _MOST_BEATS and (step := solving.resume())
    ):
        if step is Step.MOVE:
            expedition.go_on(probe.state)
        elif step is Step.BACK:
            expedition.go_back(len(expedition.way) - 1)
        elif step is Step.WAVE:
            expedition.see(probe.frontier)
        if len(expedition.stops) == solving.beats:
            expedition.note_moment()
        yield 0.0
    return expedition
