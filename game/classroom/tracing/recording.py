"""What the tracer has recorded, as flat tables, so that any moment can be looked up at once.

An *event* is a line that is about to run, a call, a return, or an exception. A *record* is a line
of text with the variables that one event has changed, and the offset of its call's record before.
"""

import json
from array import array
from typing import NamedTuple

from game.classroom.tracing.tracer import HEADER, IN_FULL, LINE, LINES_IN_A_FILE, SEPARATOR

NONE = -1  # There is no such call, event or record.


class File(NamedTuple):
    path: str
    text: str


class Function(NamedTuple):
    name: str
    parameters: list[str]
    is_file: bool  # A file's outermost code.


class Ending(NamedTuple):
    # done, syntax, crash, recursion, browser, stuck, steps, output, time, limit, or unstarted.
    kind: str
    cause: str = ""
    line: int = 0
    event: int = NONE  # The exception was raised here. The events after it only unwind the stack.


class ErrorText(NamedTuple):
    """Something that was written to standard error."""

    event: int  # It came before this one.
    printed: int  # So many bytes of standard output had come before it.
    text: str


def _add_columns(data: bytes, *columns: "array[int]") -> None:
    rows = array("i", data)
    for index, column in enumerate(columns):
        column.fromlist(rows[index :: len(columns)].tolist())


class Recording:
    def __init__(self) -> None:
        self.files: list[File] = []
        self.functions: list[Function] = []
        self.ending: Ending | None = None
        self.is_cut = False  # The program has gone on beyond the last event, untraced.
        self.steps_counted = 0  # So many have come after the last event.
        self.printed = bytearray()
        self.errors: list[ErrorText] = []
        self._records = bytearray()
        self._unread = bytearray()
        # These have a number for each event.
        self.kinds = array("b")
        self.places = array("i")
        self.calls = array("i")
        self.values = array("i")  # The offset of its call's latest record.
        self.global_values = array("i")
        self.printed_before = array("i")  # So many bytes had been printed.
        # These have a number for each call.
        self.callers = array("i")
        self.elders = array("i")  # Its caller made this call before it.
        self.first_events = array("i")
        self.calling_events = array("i")  # Its caller stood at this event.
        self.depths = array("i")
        self.function_numbers = array("i")
        self.last_events = array("i")
        self.last_children = array("i")
        self.sizes = array("i")  # Counts it, and all the calls under it.
        self.return_events = array("i")  # Sorted.

    def add(self, data: bytes) -> None:
        """Take more of the tracer's stream, which may end in the middle of a chunk."""
        self._unread += data
        while len(self._unread) >= HEADER.size:
            lengths = HEADER.unpack_from(self._unread)
            if len(self._unread) < HEADER.size + sum(lengths):
                return
            del self._unread[: HEADER.size]
            parts = []
            for length in lengths:
                parts.append(bytes(self._unread[:length]))
                del self._unread[:length]
            self._add_chunk(*parts)

    def _add_chunk(
        self,
        events: bytes,
        calls: bytes,
        returns: bytes,
        records: bytes,
        printed: bytes,
        news: bytes,
    ) -> None:
        values = self.values, self.global_values
        _add_columns(events, self.kinds, self.places, self.calls, *values, self.printed_before)
        beginnings = self.first_events, self.calling_events
        _add_columns(
            calls, self.callers, self.elders, *beginnings, self.depths, self.function_numbers
        )
        for column in self.last_events, self.last_children, self.sizes:
            column += array("i", [NONE]) * (len(self.callers) - len(column))
        rows = array("i", returns)
        for first in range(0, len(rows), 4):
            call, event, last_child, calls_so_far = rows[first : first + 4]
            self.last_events[call] = event
            self.last_children[call] = last_child
            self.sizes[call] = calls_so_far - call
            self.return_events.append(event)
        self._records += records
        self.printed += printed
        told = json.loads(news)
        self.files += [File(*each) for each in told.get("files", ())]
        self.functions += [Function(*each) for each in told.get("functions", ())]
        self.errors += [ErrorText(*each) for each in told.get("errors", ())]
        self.is_cut |= "is_cut" in told
        self.steps_counted = told.get("steps_counted", self.steps_counted)
        if "ending" in told and not self.ending:
            self.ending = Ending(**told["ending"])

    def count_events(self) -> int:
        """Return how many are worth showing. A program that never began gets an empty one."""
        if not self.kinds:
            self.kinds.append(LINE)
            self.places.append(self.ending.line if self.ending else 0)
            self.printed_before.append(0)
            for column in self.calls, self.values, self.global_values:
                column.append(NONE)
        if self.ending and self.ending.event != NONE:
            return self.ending.event + 1
        return len(self.kinds)

    def place_of(self, event: int) -> tuple[int, int]:
        """Return the number of its file, and its line."""
        return divmod(self.places[event], LINES_IN_A_FILE)

    def function_of(self, call: int) -> Function:
        return self.functions[self.function_numbers[call]]

    def record(self, offset: int) -> tuple[int, dict[str, str]]:
        """Return the offset of the record before, and the changes."""
        line = self._records[offset : self._records.index(b"\n", offset)].decode()
        before, *fields = line.split(SEPARATOR)
        return int(before), dict(zip(fields[::2], fields[1::2], strict=False))

    def variables(self, offset: int, since: int = NONE) -> dict[str, str]:
        """Return the variables as a record leaves them, or those written since an earlier one."""
        texts = self._texts(offset, since)
        return {name: text.partition(IN_FULL)[0] for name, text in texts.items()}

    def in_full(self, offset: int, since: int = NONE) -> dict[str, str]:
        """Return the same, but with nothing left out of any that may be a board."""
        texts = self._texts(offset, since)
        return {name: text.rpartition(IN_FULL)[2] for name, text in texts.items()}

    def _texts(self, offset: int, since: int) -> dict[str, str]:
        variables: dict[str, str] = {}
        while offset > since:
            offset, changes = self.record(offset)
            variables = changes | variables
        return variables

    def arguments(self, call: int) -> dict[str, str]:
        given = self.variables(self.values[self.first_events[call]])
        return {name: given[name] for name in self.function_of(call).parameters if name in given}

    def has_returned(self, call: int, event: int) -> bool:
        """A call that returns is still under way at that event, so that its result can be seen."""
        return NONE != self.last_events[call] < event
