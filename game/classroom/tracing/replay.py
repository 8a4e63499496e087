"""A recording joined to its puzzle: what the board and the panels show at each step.

A *step* is an event of the recording or a printed move. A move comes right after the line that
printed it, so an answer that is printed all at once is still walked move by move.
"""

import math
from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum
from itertools import accumulate
from typing import Any

from game.classroom import verdicts
from game.classroom.crashes import Crash
from game.classroom.tracing import boards, cells, faults
from game.classroom.tracing.call_stack import CallStack
from game.classroom.tracing.cells import CellVariables, Survey
from game.classroom.tracing.faults import Fault
from game.classroom.tracing.recording import NONE, Recording
from game.classroom.tracing.search import Search
from game.classroom.tracing.tracer import LINES_IN_A_FILE
from game.classroom.tracing.travels import Arrival, Travels
from game.formats.printed.answer import TAKE_BACK, Verdict
from game.formats.printed.reader import verifying
from game.i18n import N_, _
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.trace import NOWHERE, Trace, Visit
from game.work import Work

_IN_A_SLICE = 500
_MOST_ERRORS_SHOWN = 500
_BETWEEN_SEARCHES = 200  # So many events between two printed moves may hold another search.
NO_CELLS = CellVariables("", "", "")  # The student wants to see only the printed moves.


class Stride(Enum):
    LINE = N_("Every line")
    CALL = N_("Every call")
    MOVE = N_("Every move")


def replaying(
    puzzle: AnyPuzzle, recording: Recording, chosen: CellVariables | None
) -> Work["Replay"]:
    """With no variables chosen, they are guessed. The recording may yet grow."""
    events = recording.count_events()
    printed = bytes(recording.printed)
    replay = Replay(puzzle, recording, events, printed, (yield from verifying(puzzle, printed)))
    yield from replay.place_moves()
    yield from replay.follow_search(chosen)
    yield from replay.follow_board()
    return replay


class Replay:
    def __init__(
        self, puzzle: AnyPuzzle, recording: Recording, events: int, printed: bytes, verdict: Verdict
    ) -> None:
        self.puzzle = puzzle
        self.recording = recording
        self.verdict = verdict
        self.stack = CallStack(recording)
        self.survey = Survey(None, {}, {})
        self.cell_variables: CellVariables | None = None
        self.last_step = events - 1 + len(verdict.moves)
        self._events = events
        self._printed = printed
        self._line_ends = array("i", accumulate(map(len, printed.splitlines(True)), initial=0))
        self._states: list[Any] = []  # These have an item for each move.
        self._move_steps = array("i")
        self._move_events = array("i")  # The move comes before this event.
        self._move_offsets = array("i")  # So much had been printed with it.
        self._search: Search | None = None
        self.board_names: tuple[str, ...] = ()  # These variables hold the board.
        self.travels = Travels(puzzle, ())

    def place_moves(self) -> Work[None]:
        """Moves that share a line are taken to share its length evenly."""
        on_line = Counter(self.verdict.lines)
        placed: Counter[int] = Counter()
        route = [self.puzzle.start]
        for index, (move, line) in enumerate(
            zip(self.verdict.moves, self.verdict.lines, strict=True)
        ):
            if move == TAKE_BACK:
                route.pop()
            else:
                route.append(self.puzzle.apply(route[-1], move))
            placed[line] += 1
            start, end = self._span_of(line)
            offset = start + max(1, (end - start) * placed[line] // on_line[line])
            event = self._event_after(offset)
            self._states.append(route[-1])
            self._move_events.append(event)
            self._move_offsets.append(offset)
            self._move_steps.append(event + index)
            if index % _IN_A_SLICE == 0:
                yield 0.0

    def _span_of(self, line: int) -> tuple[int, int]:
        line = min(line, len(self._line_ends) - 1)
        start = self._line_ends[line - 1]
        end = self._line_ends[line]
        return start, start + len(self._printed[start:end].rstrip(b"\r\n"))

    def _event_after(self, offset: int) -> int:
        """Return the first event by which so much has been printed."""
        return max(1, bisect_left(self.recording.printed_before, offset, 0, self._events))

    def follow_search(self, chosen: CellVariables | None) -> Work[None]:
        if not (marker := self.puzzle.marker()):
            return
        self.survey = yield from cells.survey(self.recording, self._events, marker)
        # A program that prints each step back has told of its whole search already.
        guess = None if self.verdict.taken_back else self.survey.guess
        self.cell_variables = None if chosen == NO_CELLS else chosen or guess
        search = self._search = Search(marker)
        answer_at = self._move_events[0] if self._move_events else self._events
        yield from search.follow(self.recording, self._events, self.cell_variables, answer_at)
        if self._states and not (search.events and search.events[-1] >= answer_at):
            yield from search.walk(self._states)

    def follow_board(self) -> Work[None]:
        printed = zip(self._move_steps, self._states, strict=True)
        arrivals = [Arrival(step, state, is_printed=True) for step, state in printed]
        run = self.puzzle, self.recording, self._events
        followed = None if self.verdict.taken_back else (yield from boards.guess(*run))
        self.board_names = followed.variables.names if followed else ()
        for sighting in boards.sightings(*run, followed) if followed else ():
            if sighting is None:
                yield 0.0
            elif not self._is_among_printed_moves(sighting[0]):
                arrivals.append(Arrival(self.step_of(sighting[0]), sighting[1], is_printed=False))
        self.travels = Travels(self.puzzle, arrivals)

    def _is_among_printed_moves(self, event: int) -> bool:
        """The variables then only retrace the answer, unless more than one search is made."""
        printed = bisect_right(self._move_events, event)
        if printed in (0, len(self._move_events)):
            return printed > 0
        return self._move_events[printed] - self._move_events[printed - 1] < _BETWEEN_SEARCHES

    def moves_at(self, step: int) -> int:
        return bisect_right(self._move_steps, step)

    def event_at(self, step: int) -> int:
        return step - self.moves_at(step)

    def step_of(self, event: int) -> int:
        return event + bisect_right(self._move_events, event)

    def state_at(self, step: int) -> Any:
        moves = self.moves_at(step)
        if self.board_names:
            return self.travels.state_at(step)
        if self._search and not self._search.shows_route(moves):
            return self._search.state_at(self.event_at(step)) or self.puzzle.start
        return self.state_after_moves(step)

    def state_after_moves(self, step: int) -> Any:
        moves = self.moves_at(step)
        return self._states[moves - 1] if moves else self.puzzle.start

    def place_at(self, step: int) -> tuple[int, int]:
        """Return the number of the file that is running, and its line."""
        return self.recording.place_of(self.event_at(step))

    def lines_under_way(self, step: int) -> list[int]:
        """Return the line that each call stands at, the innermost first."""
        recording = self.recording
        events = [self.event_at(step)]
        while (call := recording.calls[events[-1]]) != NONE and recording.callers[call] != NONE:
            events.append(recording.calling_events[call])
        return [recording.place_of(event)[1] for event in events]

    def variables_at(self, step: int) -> dict[str, str]:
        """Return those of the innermost call."""
        return self.recording.variables(self.recording.values[self.event_at(step)])

    @property
    def has_cells(self) -> bool:
        return self._search is not None and bool(self.recording.functions)

    def marks_at(self, step: int) -> bytearray | None:
        search = self._search
        return search.marks_at(self.event_at(step), self.moves_at(step)) if search else None

    def printed_at(self, step: int, most: int) -> tuple[tuple[bytes, bool], ...]:
        """Return about the last so many bytes, in pieces that say if they are standard error."""
        end = self._printed_by(step)
        start = max(0, end - most)
        event = math.inf if step == self.last_step else self.event_at(step)
        errors = [each for each in self.recording.errors if each.event <= event]
        pieces = []
        for _event, printed, text in errors[-_MOST_ERRORS_SHOWN:]:
            if printed >= start:
                until = min(printed, end)
                pieces += [(self._printed[start:until], False), (text[-most:].encode(), True)]
                start = until
        return *pieces, (self._printed[start:end], False)

    def _printed_by(self, step: int) -> int:
        moves = self.moves_at(step)
        end = self.recording.printed_before[self.event_at(step)]
        end = max(end, self._move_offsets[moves - 1] if moves else 0)
        if step == self.last_step:
            end = len(self._printed)
        elif self.verdict.fault and step == self._step_printing(self.verdict.fault.line):
            end = max(end, self._span_of(self.verdict.fault.line)[1])
        elif self.verdict.says_none and step == self._step_printing(self.verdict.none_line):
            end = max(end, self._span_of(self.verdict.none_line)[1])
        return end

    def trace_at(self, step: int) -> Trace:
        event = self.event_at(step)
        return Trace.at(self.stack.tree(event), self.stack.depth(event), self._visit_at(step))

    def _visit_at(self, step: int) -> Visit:
        event = self.event_at(step)
        if self._search:
            has_finished = step == self.last_step and self.verdict.correct
            is_over = self._search.shows_route(self.moves_at(step)) or has_finished
            return NOWHERE if is_over else self._search.visit_at(event)
        call = self.recording.calls[event]
        if call == NONE or not cells.calls_itself(self.recording, call):
            return NOWHERE
        return self.puzzle.visit_for(list(self.recording.arguments(call).values()))

    def _stops(self, stride: Stride) -> list[tuple[Sequence[int], Callable[[int], int]]]:
        """Return sorted lists, each with what makes its numbers into steps."""
        if stride is Stride.CALL:
            events = self.recording.first_events, self.recording.return_events
            return [(each, self.step_of) for each in events]
        if stride is Stride.MOVE and self.board_names:
            return [(self.travels.steps, int)]
        if stride is Stride.MOVE:
            sightings = self._search.events if self._search else ()
            return [(self._move_steps, int), (sightings, self.step_of)]
        return [(range(self.last_step), int)]

    def count_stops(self, stride: Stride) -> int:
        return sum(len(stops) for stops, _as_step in self._stops(stride))

    def after(self, step: int, stride: Stride) -> int:
        later = [
            as_step(stops[index])
            for stops, as_step in self._stops(stride)
            if (index := bisect_right(stops, step, key=as_step)) < len(stops)
        ]
        return min([self.last_step, *later])

    def before(self, step: int, stride: Stride) -> int:
        earlier = [
            as_step(stops[index - 1])
            for stops, as_step in self._stops(stride)
            if (index := bisect_left(stops, step, key=as_step))
        ]
        return max([0, *earlier])

    def next_at(self, file: int, line: int, step: int) -> int | None:
        """Return the next step that runs a line, or else the first. None if it never runs."""
        place = file * LINES_IN_A_FILE + line
        for first in self.event_at(step) + 1, 0:
            if place in self.recording.places[first : self._events]:
                return self.step_of(self.recording.places.index(place, first))
        return None

    def like(self, other: "Replay", step: int) -> int:
        """Return the step that is most like one of an earlier run: as far into the same call."""
        starts = other.recording.first_events
        call = bisect_right(starts, other.event_at(step)) - 1
        if not 0 <= call < len(self.recording.first_events):
            return min(step, self.last_step)
        further = step - other.step_of(starts[call])
        return min(self.step_of(self.recording.first_events[call]) + further, self.last_step)

    def _step_printing(self, line: int) -> int:
        """Return the last step of the line of code that has printed a line of output."""
        return min(self.step_of(self._event_after(self._span_of(line)[1])) - 1, self.last_step)

    def _wrong_none(self) -> Fault:
        if self._search and (event := self._search.reaches_goal_at) is not None:
            words = _(
                "The search is at the goal here, but the program then says that there is no way."
            )
            return Fault(self.step_of(event), _("Wrong answer"), words)
        words = _("It says that there is no solution, where there is one.")
        return Fault(self._step_printing(self.verdict.none_line), _("Wrong answer"), words)

    def faults(self) -> list[Fault]:
        """Return what went wrong, the earliest first."""
        verdict = self.verdict
        stopped = faults.of_ending(self.recording, self._events - 1, self.last_step)
        ending = self.recording.ending
        if verdict.correct and ending and Crash(ending.cause).is_waiting_for_a_key:
            stopped = None
        is_cut_short = bool(stopped) or not ending
        sentence = verdicts.in_words(verdict, self.puzzle.par)
        if not self._printed.strip():
            sentence = _("It printed nothing.")
        found = []
        if verdict.fault and not verdict.unreadable:
            sentence = f"{verdict.fault.move}: {verdict.fault.reason}"
            found = [Fault(self._step_printing(verdict.fault.line), _("Illegal move"), sentence)]
        elif verdict.says_none and not verdict.correct:
            found = [self._wrong_none()]
        elif verdict.fault and not is_cut_short:
            sentence = verdicts.why_unreadable(verdict.fault, self.puzzle.move_example)
            found = [Fault(self._step_printing(verdict.fault.line), _("Unclear output"), sentence)]
        elif not (verdict.correct or is_cut_short):
            found = [Fault(self.last_step, _("Not solved"), sentence, has_a_line=False)]
            if not self._printed.strip() and (why := faults.why_silent(self.recording)):
                found = [Fault(self.step_of(why[0]), _("Not solved"), why[1], needs_a_trace=True)]
        return found + ([stopped] if stopped else [])
