"""The marks that a program's search and its printed moves leave on the board, at any moment."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from game.classroom.tracing.cells import CellVariables, calls_within, changes, is_recursive
from game.classroom.tracing.recording import NONE, Recording
from game.puzzles.marks import Marker, RowColumn
from game.puzzles.trace import NOWHERE, Visit
from game.work import Work

_IN_A_SLICE = 200


class Search:
    """A *sighting* is an event at which the search comes to a cell, or goes back from one."""

    def __init__(self, marker: Marker) -> None:
        self._marker = marker
        self.events = array("i")  # These have a number for each sighting.
        self._states = array("i")
        self._spots = array("i")  # It is negative for a cell that the search cannot go to.
        self._changes = array("i")  # The marks had changed so often by then.
        self._changes_by_move = array("i")
        self.reaches_goal_at: int | None = None  # The number of that event.

    def follow(
        self, recording: Recording, events: int, chosen: CellVariables | None, answer_at: int
    ) -> Work[None]:
        """The thread stays as it is when the answer is printed, at the event `answer_at`."""
        if chosen and is_recursive(recording, chosen):
            sightings = self._thread(recording, events, chosen, answer_at)
        else:
            sightings = self._flood(recording, events, chosen) if chosen else iter(())
        for count, sighting in enumerate(sightings):
            if sighting:
                event, visit = sighting
                spot = visit.spots[0] if visit.spots else 0
                if self.reaches_goal_at is None and spot == self._marker.goal:
                    self.reaches_goal_at = event
                self.events.append(event)
                self._states.append(self._marker.state)
                self._spots.append(-spot if visit.is_refused else spot)
                self._changes.append(self._marker.marks.changes)
            if not sighting or count % _IN_A_SLICE == 0:
                yield 0.0

    def _thread(
        self, recording: Recording, events: int, chosen: CellVariables, answer_at: int
    ) -> Iterator[tuple[int, Visit] | None]:
        entered: list[int] = []  # These calls have each added a cell to the thread.

        def leave_before(event: int) -> Iterator[tuple[int, Visit]]:
            while entered and recording.has_returned(entered[-1], event):
                last_event = recording.last_events[entered.pop()]
                self._marker.leave()
                yield last_event, NOWHERE

        for call in range(bisect_right(recording.first_events, events - 1)):
            if recording.function_of(call).name == chosen.function:
                event = recording.first_events[call]
                yield from leave_before(event)
                if cell := chosen.cell_in(recording.arguments(call)):
                    visit = self._marker.enter(cell, goes_on=calls_within(recording, call))
                    entered += [] if visit.is_refused else [call]
                    yield event, visit
            elif call % _IN_A_SLICE == 0:
                yield None
        if not self._marker.is_at_goal:
            yield from leave_before(min(events, answer_at))

    def _flood(
        self, recording: Recording, events: int, chosen: CellVariables
    ) -> Iterator[tuple[int, Visit] | None]:
        names = {chosen.row, chosen.column}
        waiting: tuple[int, RowColumn, set[str]] | None = None
        for change in changes(recording, events):
            if change is None:
                yield None
            elif change.function == chosen.function and (changed := names & set(change.names)):
                # A row and a column may be set on two lines. In between, they are no cell.
                is_other_half = (
                    waiting and waiting[0] + 1 == change.event and not waiting[2] & changed
                )
                if waiting and not is_other_half:
                    yield waiting[0], self._marker.visit(waiting[1])
                cell = chosen.cell_in(change.variables)
                waiting = (change.event, cell, changed) if cell else None
        if waiting:
            yield waiting[0], self._marker.visit(waiting[1])

    def walk(self, states: Sequence[Any]) -> Work[None]:
        """Draw the printed route over what the search has left."""
        self._marker.begin_route()
        for count, state in enumerate(states):
            self._marker.walk(state)
            self._changes_by_move.append(self._marker.marks.changes)
            if count % _IN_A_SLICE == 0:
                yield 0.0

    def shows_route(self, moves: int) -> bool:
        return bool(moves and self._changes_by_move) or not self.events

    def _sighting(self, event: int) -> int:
        return bisect_right(self.events, event) - 1

    def marks_at(self, event: int, moves: int) -> bytearray:
        if moves and self._changes_by_move:
            return self._marker.marks.after(self._changes_by_move[moves - 1])
        sighting = self._sighting(event)
        return self._marker.marks.after(0 if sighting == NONE else self._changes[sighting])

    def state_at(self, event: int) -> int | None:
        sighting = self._sighting(event)
        return None if sighting == NONE else self._states[sighting]

    def visit_at(self, event: int) -> Visit:
        sighting = self._sighting(event)
        spot = 0 if sighting == NONE else self._spots[sighting]
        return Visit((abs(spot),), is_refused=spot < 0) if spot else NOWHERE
