"""Where a student's program has been among the positions: in its search, and in what it printed."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from game.play.expedition import Expedition
from game.puzzles.puzzle import AnyPuzzle
from game.work import Work

_IN_A_SLICE = 50
_ARRIVALS_JUDGED = 200
_SHARE_OF_JUMPS = 0.2  # A search with more is no walk, and shows as a flood.


class Arrival(NamedTuple):
    step: int
    state: Any
    is_printed: bool


class _Thread:
    """It makes a way of states that come one after another, with no word of how."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.expedition = Expedition(puzzle.start)
        self._after = lru_cache(maxsize=4096)(lambda state: set(puzzle.states_after(state)))

    def _state_back(self, steps: int) -> Any:
        return self.expedition.states[self.expedition.way[-1 - steps]]

    def arrive(self, state: Any) -> bool:
        """Return False if that was a jump, to a state that is beside none of the latest."""
        length = len(self.expedition.way)
        if length > 1 and state == self._state_back(1):
            self.expedition.go_back(length - 1)
            return True
        for back in range(min(length, _IN_A_SLICE)):
            if state in self._after(self._state_back(back)):
                self.expedition.go_back(length - back)
                self.expedition.go_on(state)
                return True
        self.expedition.see([state])
        return False


class Travels:
    def __init__(self, puzzle: AnyPuzzle, arrivals: Sequence[Arrival]) -> None:
        self._puzzle = puzzle
        self._arrivals = sorted(arrivals, key=lambda each: each.step)
        self.steps = array("i", (each.step for each in self._arrivals))

    def moment_at(self, step: int) -> int:
        return bisect_right(self.steps, step)

    def state_at(self, step: int) -> Any:
        moment = self.moment_at(step)
        return self._arrivals[moment - 1].state if moment else self._puzzle.start

    def _is_a_flood(self) -> bool:
        thread = _Thread(self._puzzle)
        searched = (each.state for each in self._arrivals if not each.is_printed)
        steps = [thread.arrive(state) for state in islice(searched, _ARRIVALS_JUDGED)]
        return steps.count(False) > _SHARE_OF_JUMPS * len(steps)

    def expedition(self) -> Work[Expedition]:
        """Each arrival is a moment. The thread begins anew when the answer is printed."""
        thread = _Thread(self._puzzle)
        expedition = thread.expedition
        expedition.is_a_flood = self._is_a_flood()
        has_printed = False
        for count, (_step, state, is_printed) in enumerate(self._arrivals):
            if is_printed and not has_printed:
                has_printed = True
                expedition.go_back(1)
            if is_printed or not (has_printed or expedition.is_a_flood):
                thread.arrive(state)
            else:
                expedition.see([state])
            expedition.note_moment()
            if count % _IN_A_SLICE == 0:
                yield 0.0
        return expedition
