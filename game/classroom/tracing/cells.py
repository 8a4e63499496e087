"""Guessing which of a program's variables hold the cell that its search is at."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.classroom.tracing.recording import NONE, Recording
from game.classroom.tracing.tracer import CALL, RESULT, RETURN
from game.puzzles.marks import Marker, RowColumn
from game.work import Work

_NUMBER = re.compile(r"-?[0-9]{1,6}")
# A pair, or a tuple, a list or an object that begins with one.
_PAIR = re.compile(r"(?:\w*\(+|\[)(?:\w+=)?(-?[0-9]{1,6}), (?:\w+=)?(-?[0-9]{1,6})[,)\]]")
# Such a loop goes over the whole board, to read it or to find the start, and is no search.
_COUNTING_LOOP = re.compile(r".*\bfor .* in (range|enumerate)\(")
_ROW_NAME = re.compile(r"(\w*_|n)?r|\w*(row|zeile|wiersz)", re.IGNORECASE)
_CHANGES_SAMPLED = 2000
_EVENTS_SAMPLED = 200_000
_EVENTS_IN_A_SLICE = 200


class CellVariables(NamedTuple):
    """Two variables of one function, or twice the same if it holds a pair."""

    function: str
    row: str
    column: str
    is_swapped: bool = False  # The pair is (column, row).

    def cell_in(self, variables: dict[str, str]) -> RowColumn | None:
        row = variables.get(self.row, "")
        column = variables.get(self.column, "")
        if self.row == self.column and (pair := _PAIR.match(row)):
            row, column = pair.groups()[:: -1 if self.is_swapped else 1]
        is_cell = _NUMBER.fullmatch(row) and _NUMBER.fullmatch(column)
        return (int(row), int(column)) if is_cell else None

    @property
    def names(self) -> str:
        return self.row if self.row == self.column else f"({self.row}, {self.column})"


class Change(NamedTuple):
    event: int
    function: str
    names: list[str]
    variables: dict[str, str]  # All of the call's variables. The next change alters them.


def changes(recording: Recording, events: int) -> Iterator[Change | None]:
    """Yield each change of a call's variables, and None now and then for a pause."""
    lines = [file.text.split("\n") for file in recording.files]
    is_counting: dict[int, bool] = {}
    stack: list[tuple[dict[str, str], int]] = []  # Each call has its variables and latest event.
    for event in range(events if recording.functions else 0):
        kind = recording.kinds[event]
        if kind == CALL:
            stack.append(({}, NONE))
        variables, before = stack[-1]
        stack[-1] = variables, event
        since = NONE if before == NONE else recording.values[before]
        if recording.values[event] != since:
            written = recording.variables(recording.values[event], since)
            names = [name for name, text in written.items() if variables.get(name) != text]
            variables.update(written)
            place = recording.places[event if before == NONE else before]
            if place not in is_counting:
                file, line = recording.place_of(event if before == NONE else before)
                is_counting[place] = bool(
                    _COUNTING_LOOP.match("".join(lines[file][line - 1 : line]))
                )
            if not is_counting[place]:
                yield Change(
                    event, recording.function_of(recording.calls[event]).name, names, variables
                )
        if kind == RETURN:
            stack.pop()
        if event % _EVENTS_IN_A_SLICE == 0:
            yield None


def is_recursive(recording: Recording, chosen: CellVariables) -> bool:
    """Return whether the variables are the arguments of a function that calls itself."""
    for number, function in enumerate(recording.functions):
        if function.name == chosen.function and {chosen.row, chosen.column} <= {
            *function.parameters
        }:
            calls = [
                call
                for call, each in enumerate(recording.function_numbers[:5000])
                if each == number
            ]
            return any(calls_within(recording, call) for call in calls[:50])
    return False


def calls_within(recording: Recording, call: int) -> bool:
    """Return whether a call leads to another of the same function."""
    size = recording.sizes[call]
    end = len(recording.callers) if size == NONE else call + size
    try:
        recording.function_numbers.index(recording.function_numbers[call], call + 1, end)
    except ValueError:
        return False
    return True


def calls_itself(recording: Recording, call: int) -> bool:
    """Return whether a call is part of a recursion."""
    caller = recording.callers[call]
    numbers = recording.function_numbers
    return (caller != NONE and numbers[caller] == numbers[call]) or calls_within(recording, call)


class Survey(NamedTuple):
    guess: CellVariables | None
    # Each function has these variables that hold a number, and these that hold a pair.
    numbers: dict[str, list[str]]
    pairs: dict[str, list[str]]


def survey(recording: Recording, events: int, marker: Marker) -> Work[Survey]:
    """Try each pair of numbers as a cell, on the first part of the run."""
    samples: dict[CellVariables, dict[RowColumn, None]] = defaultdict(dict)
    numbers: dict[str, dict[str, None]] = defaultdict(dict)
    pairs: dict[str, dict[str, None]] = defaultdict(dict)
    sampled = 0
    for change in changes(recording, min(events, _EVENTS_SAMPLED)):
        if change is None:
            yield 0.0
            continue
        function = change.function
        for name in change.names:
            text = "" if name == RESULT else change.variables[name]
            if _PAIR.match(text):
                pairs[function][name] = None
                candidates = [CellVariables(function, name, name)]
            elif _NUMBER.fullmatch(text):
                order = numbers[function]
                order[name] = None
                candidates = [CellVariables(function, *each) for each in _with(name, list(order))]
            else:
                continue
            for candidate in candidates:
                if cell := candidate.cell_in(change.variables):
                    samples[candidate][cell] = None
        sampled += 1
        if sampled > _CHANGES_SAMPLED:
            break
    scores: dict[CellVariables, float] = {}
    for candidate, cells in samples.items():
        is_thread = is_recursive(recording, candidate)
        for each, places in _both_ways(candidate, list(cells)):
            scores[each] = _score(places, marker, is_thread=is_thread)
        yield 0.0
    best = max(scores, key=scores.__getitem__, default=None)
    return Survey(
        best if best and scores[best] > 0 else None,
        {function: list(names) for function, names in numbers.items() if len(names) > 1},
        {function: list(names) for function, names in pairs.items()},
    )


def _with(name: str, names: list[str]) -> list[tuple[str, str]]:
    """A row and its column get their first values at about the same time."""
    at = names.index(name)
    earlier = [(other, name) for other in names[max(0, at - 2) : at]]
    return earlier + [(name, other) for other in names[at + 1 : at + 3]]


def swapped(chosen: CellVariables) -> CellVariables:
    if chosen.row == chosen.column:
        return chosen._replace(is_swapped=not chosen.is_swapped)
    return chosen._replace(row=chosen.column, column=chosen.row)


def _both_ways(
    candidate: CellVariables, cells: list[RowColumn]
) -> list[tuple[CellVariables, list[RowColumn]]]:
    """A name may say which is the row. Students use x for either, so then the maze decides."""
    ways = [(candidate, cells), (swapped(candidate), [(row, column) for column, row in cells])]
    named = [way for way in ways if _ROW_NAME.fullmatch(way[0].row)]
    return named if len(named) == 1 else ways


def _score(cells: list[RowColumn], marker: Marker, *, is_thread: bool) -> float:
    """A search begins at one end, and spreads over the floor from cell to neighbouring cell."""
    reached = {cell for cell in marker.ends if cell in cells}
    if not reached:
        return 0
    score = 0.0
    for row, column in cells:
        around = (
            (row, column),
            (row - 1, column),
            (row + 1, column),
            (row, column - 1),
            (row, column + 1),
        )
        if not marker.is_floor((row, column)):
            score -= 0 if is_thread else 1  # A recursion often learns of a wall by calling on it.
        elif reached.isdisjoint(around):
            score -= 1
        else:
            reached.add((row, column))
            score += 1
    walls = sum(not marker.is_floor(cell) for cell in cells)
    return 2 * score + 1 / (1 + walls) if is_thread else score - 1
