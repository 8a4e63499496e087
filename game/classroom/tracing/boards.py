"""Guessing which of a program's variables hold a whole board, and following those."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from game.classroom.tracing.cells import calls_within
from game.classroom.tracing.recording import NONE, Recording
from game.classroom.tracing.tracer import CALL, RESULT, RETURN
from game.puzzles.puzzle import AnyPuzzle, BoardReader
from game.work import Work

_EVENTS_SAMPLED = 60_000
_VALUES_SAMPLED = 60
_VALUES_BEFORE_THE_START = 24  # A board may be filled in square by square.
_EVENTS_IN_A_SLICE = 200
_FAILURES = "None", "False"  # A call that returns one of these has met a dead end.


class BoardVariables(NamedTuple):
    """One variable of a function, or one for each army."""

    function: int
    names: tuple[str, ...]


class FollowedBoard(NamedTuple):
    variables: BoardVariables
    read: BoardReader


class _Moment(NamedTuple):
    event: int
    function: int
    changed: Sequence[str]
    variables: dict[str, str]  # Those that may hold a board. The next moment alters them.


@lru_cache(maxsize=2048)
def _value_of(text: str) -> Any:
    with suppress(ValueError, TypeError, SyntaxError):
        return ast.literal_eval(text)
    return None


def _news(recording: Recording, offset: int, since: int, known: dict[str, str]) -> list[str]:
    """Add what a call has written to what is known of it, and return the names."""
    written = recording.in_full(offset, since) if offset != since else {}
    news = {
        name: text
        for name, text in written.items()
        if text[0] in "([{'" and name != RESULT and known.get(name) != text
    }
    known.update(news)
    return list(news)


def _moments(recording: Recording, events: int) -> Iterator[_Moment | None]:
    """Yield each change, each return from a dead end, and None now and then for a pause."""
    stack: list[tuple[int, dict[str, str]]] = []  # Each call has its function and its variables.
    offsets: list[int] = []
    for event in range(events if recording.functions else 0):
        kind = recording.kinds[event]
        if kind == CALL:
            stack.append((recording.function_numbers[recording.calls[event]], {}))
            offsets.append(NONE)
        # A function may change the outermost code's variables too.
        for depth, offset in (0, recording.global_values[event]), (-1, recording.values[event]):
            function, variables = stack[depth]
            if changed := _news(recording, offset, offsets[depth], variables):
                yield _Moment(event, function, changed, variables)
            offsets[depth] = offset
        if kind == RETURN and len(stack) > 1:
            function, _variables = stack.pop()
            result = recording.variables(offsets.pop()).get(RESULT)
            if stack[-1][0] == function and result in _FAILURES:
                yield _Moment(event, function, list(stack[-1][1]), stack[-1][1])
        if event % _EVENTS_IN_A_SLICE == 0:
            yield None


def _samples(recording: Recording, events: int) -> Work[dict[BoardVariables, list[Any]]]:
    """Return the first different values of each variable, and of each with the one after it."""
    texts: dict[BoardVariables, dict[tuple[str, ...], None]] = defaultdict(dict)
    for moment in _moments(recording, min(events, _EVENTS_SAMPLED)):
        if moment is None:
            yield 0.0
            continue
        order = list(moment.variables)
        for at in map(order.index, moment.changed):
            for names in order[at : at + 1], order[max(0, at - 1) : at + 1], order[at : at + 2]:
                found = texts[BoardVariables(moment.function, tuple(names))]
                if len(found) < _VALUES_SAMPLED:
                    found[tuple(map(moment.variables.__getitem__, names))] = None
    return {each: list(found) for each, found in texts.items() if len(found) > 2}


def _score(puzzle: AnyPuzzle, read: BoardReader, samples: list[Any]) -> int:
    """A search begins at the start, and each later state is a move from an earlier one."""
    states = (read([*map(_value_of, texts)], puzzle.start) for texts in samples)
    if puzzle.start not in islice(states, _VALUES_BEFORE_THE_START):
        return 0
    within_reach = {puzzle.start, *puzzle.states_after(puzzle.start)}
    score = 0
    for state in dict.fromkeys(filter(None, states)):
        if state in within_reach:
            within_reach.update(puzzle.states_after(state))
        score += 1 if state in within_reach else -1
    return score


def _calls_itself(recording: Recording, function: int) -> bool:
    calls = (call for call, each in enumerate(recording.function_numbers) if each == function)
    return any(calls_within(recording, call) for call in islice(calls, 3))


def guess(puzzle: AnyPuzzle, recording: Recording, events: int) -> Work[FollowedBoard | None]:
    """Of those that do equally well, the first is taken: a helper only borrows the board."""
    scores: dict[FollowedBoard, int] = {}
    readers = puzzle.board_readers()
    samples = (yield from _samples(recording, events)) if readers else {}
    for variables, values in samples.items():
        weight = 4 if _calls_itself(recording, variables.function) else 1
        for read in readers:
            scores[FollowedBoard(variables, read)] = weight * _score(puzzle, read, values)
            yield 0.0
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] > 0 else None


def sightings(
    puzzle: AnyPuzzle, recording: Recording, events: int, followed: FollowedBoard
) -> Iterator[tuple[int, Any] | None]:
    """Yield each event at which the variables come to hold another state, with that state."""
    function, names = followed.variables
    state = puzzle.start
    for moment in _moments(recording, events):
        if moment is None:
            yield None
        elif moment.function == function and any(name in moment.changed for name in names):
            values = [_value_of(moment.variables.get(name, "")) for name in names]
            if (new := followed.read(values, state)) not in (None, state):
                state = new
                yield moment.event, state
