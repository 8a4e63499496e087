"""Runs a student's program, and records each line, call and return: see `main`.

This file runs in another process, on the student's own Python or in a browser's worker. So it
imports nothing of the game's, and keeps to Python 3.8. It sends *chunks*, each of which adds to the
tables that `recording.py` describes.

The program must do just what it would do unwatched. So its standard output is the real one, which
has to be a file that can be read back, and its limits count steps and not seconds.
"""

from __future__ import annotations

import atexit
import gc
import importlib.util
import io
import json
import os
import re
import struct
import sys
import threading
import time
import traceback
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any, NoReturn

MOST_EVENTS = 1_000_000  # So many steps are recorded, and any more are only counted.
MOST_STEPS = 100_000_000
MOST_PRINTED = 4 * 2**20  # bytes
MOST_ERRORS = 2**17  # So many bytes of standard error are recorded.
MOST_VALUES = 40 * 2**20  # bytes
MOST_MEMORY = 2 * 2**30  # bytes
DEEPEST = 20_000  # Calls are recorded down to this depth.
HIGHEST_LIMIT = 2_000_000  # A higher recursion limit would only run out of memory.

LINE, CALL, RETURN, RAISE = range(4)
LINES_IN_A_FILE = 2**20  # A *place* is a file's number times this, plus a line.
HEADER = struct.Struct("<6I")  # It holds the length of each part of a chunk.
SEPARATOR = "\x1f"
IN_FULL = (
    "\x1e"  # After it, a text that was cut short has the whole of a value that may be a board.
)
RESULT = "return"  # A call's result is recorded as a variable, under a name that none can have.

_EVENTS_IN_A_CHUNK = 2000
_STEPS_IN_A_BEAT = 10_000  # While it only counts, it reports after so many.
_EVENTS_WITH_NO_CHANGE = 20_000  # A loop that changes no variable for so long is taken as endless.
_LONGEST_CHAIN = 32  # After so many changes, all of a call's variables are written again.
_HEADROOM = 80  # The tracer's own calls need so much of Python's recursion limit.
_LONGEST_TEXT = 60  # characters
_MOST_SQUARES = 49
_MOST_ROWS = 12
_IS_A_FUNCTION = 1  # This flag of a code object is not set for a module or a class.
_MISSING = object()
_HIDDEN = {ModuleType, FunctionType, BuiltinFunctionType, type}
_UNCHANGING = {int, float, bool, str, bytes, range, type(None), *_HIDDEN}
_MAY_CHANGE_SOMETHING = re.compile(r"[\w\])] *\(|[\w\]] *[-+*/|&^]?=(?!=)|\bdel\b")
# A loop with one of these may end although no variable changes.
_MAY_END_UNSEEN = re.compile(r"\bfor\b|time|clock|counter|\bnow\b|rand|\bnext\b")


def short(value: Any, depth: int = 0) -> str:
    """Return a value as a short text. None of the program's own code is run for it."""
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 130 else f"2**{value.bit_length() - 1}+…"
    if kind is str or kind is bytes:
        most = 12 if depth else 30
        if len(value) > most and depth:  # A count here would pass for that of the collection.
            return f"{value[:most]!r}…"
        return repr(value) if len(value) <= most else f"{value[:most]!r}…+{len(value) - most}"
    if kind in (float, bool, range) or value is None:
        return repr(value)
    if kind is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return f"({short(value[0])}, {short(value[1])})"  # Cells are many, so they get a shortcut.
    if depth > 2:
        return "…"
    if isinstance(value, dict):
        pairs = (f"{short(k, depth + 1)}: {short(v, depth + 1)}" for k, v in dict.items(value))
        return _listed("{", pairs, dict.__len__(value), "}", depth)
    for base, opening, closing in _COLLECTIONS:
        if isinstance(value, base):
            items = (short(each, depth + 1) for each in base.__iter__(value))
            return _listed(opening, items, base.__len__(value), closing, depth)
    with suppress(AttributeError):
        fields = object.__getattribute__(value, "__dict__")
        # Numbers come first, as they may be a cell. A chain of parents would tell nothing.
        ordered = sorted(fields.items(), key=lambda field: type(field[1]) is not int)
        inner = 3 if depth else 1
        named = (f"{name}={short(each, inner)}" for name, each in ordered)
        return _listed(f"{kind.__name__}(", named, len(fields), ")", depth)
    return f"<{kind.__name__}>"


_COLLECTIONS: list[tuple[Any, str, str]] = [
    (list, "[", "]"),
    (tuple, "(", ")"),
    (deque, "[", "]"),
    (set, "{", "}"),
    (frozenset, "{", "}"),
]


_PARTS_OF_BOARDS: tuple[Any, ...] = dict, tuple, list, set, frozenset


def _listed(opening: str, items: Iterable[str], length: int, closing: str, depth: int) -> str:
    room = (_LONGEST_TEXT - 16) >> depth
    shown = []
    for item in islice(items, 12):
        shown.append(item)
        room -= len(item) + 2
        if room <= 0:
            break
    if len(shown) < length:
        shown.append(f"…+{length - len(shown)}")
    return opening + ", ".join(shown) + closing


def _literal(value: Any, depth: int = 0) -> str:
    """Raises ValueError for anything that could not be a board."""
    kind = type(value)
    if value is None or (kind is int and abs(value) < 100) or (kind is str and len(value) < 60):
        return repr(value)
    if depth < 3 and kind is dict and len(value) <= _MOST_SQUARES:
        pairs = (f"{_literal(k, depth + 2)}:{_literal(v, 3)}" for k, v in value.items())
        return "{" + ",".join(pairs) + "}"
    for base in _PARTS_OF_BOARDS[1:] if depth < 3 else ():
        if isinstance(value, base) and (length := base.__len__(value)) <= _MOST_SQUARES:
            inner = depth + 1 if length <= _MOST_ROWS else 3
            return "(" + "".join(_literal(each, inner) + "," for each in base.__iter__(value)) + ")"
    raise ValueError


def described(value: Any) -> str:
    """Return a variable's text, and its whole value if that may be a board and does not show."""
    text = short(value)
    if "…" not in text and "=" not in text:
        return text
    try:
        if text[0].isalpha():  # An object, whose first collections may be a board.
            fields = object.__getattribute__(value, "__dict__").values()
            parts = [each for each in fields if isinstance(each, _PARTS_OF_BOARDS)]
            value = parts[:2] if parts and type(parts[0]) in (set, frozenset) else parts[0]
        return text + IN_FULL + _literal(value)
    except (ValueError, AttributeError, IndexError):
        return text


def chunk(
    news: Mapping[str, object],
    printed: bytes = b"",
    tables: tuple[bytes, bytes, bytes, bytes] = (b"", b"", b"", b""),
) -> bytes:
    parts = *tables, printed, json.dumps(news).encode()
    return HEADER.pack(*map(len, parts)) + b"".join(parts)


def ending(kind: str, cause: str = "", line: int = 0) -> bytes:
    """Return the last chunk for a run that could not send its own."""
    return chunk({"ending": {"kind": kind, "cause": cause, "line": line}})


def _write_out(stream: Any) -> None:
    """Any other kind of stream could run the program's own code."""
    if type(stream) is io.TextIOWrapper or type(stream) is io.BufferedWriter:
        try:  # noqa: SIM105  # `suppress` would be felt in every step.
            stream.flush()
        except (ValueError, OSError, RuntimeError):
            pass


class _Stop(BaseException):
    """A limit is reached, and the recording has its ending."""


class _Call:
    """A call that is under way."""

    def __init__(self, number: int, file: int) -> None:
        self.number = number
        self.file = file
        self.objects: dict[str, object] = {}  # Its variables, as they were last seen.
        self.texts: dict[str, str] = {}
        self.values = -1  # Its latest record is at this offset.
        self.chain = 0  # So many records lead back from there.
        self.touched: frozenset[str] = frozenset()  # Its latest line may have changed these.
        self.event = -1  # The call's latest event.
        self.last_child = -1


class Tracer:
    def __init__(self, path: str, send: Callable[[bytes], object], origin: str, given: int) -> None:
        """The program is a copy, and its files are reported as those in the folder `origin`.

        Its first so many lines are `given`, and run unrecorded.
        """
        self._given = given
        self._unnamed: set[str] = set()  # Only the given lines use these names.
        self._origin = origin
        self._path = os.path.abspath(path)  # noqa: PTH100
        self._folder = os.path.dirname(self._path)  # noqa: PTH120
        self._send = send
        self._stdout = os.dup(1)  # The program may close its own.
        self._stderr = os.dup(2)
        self._errors_length = 0
        self._limit = sys.getrecursionlimit()  # As the program has set it.
        self._too_deep_at: int | None = None  # The event of the call that went too deep.
        self._set_real_limit = sys.setrecursionlimit
        self._main = ModuleType("__main__")
        self._stack: list[_Call] = []
        self._files: dict[str, int] = {}
        self._lines: list[list[str]] = []
        self._functions: dict[CodeType, int] = {}
        self._touched_at: dict[int, frozenset[str]] = {}
        self._may_end_unseen: set[int] = set()
        self._raised: tuple[object, int] = None, 0  # The latest exception, and its event.
        self._last_change = 0, 0  # The values had this length, from about this event on.
        self._is_cut = False
        self._watcher: Callable[[FrameType, str, Any], Any] = self._on_event
        self._steps_to_beat = _STEPS_IN_A_BEAT
        self._steps_counted = 0
        self._has_ended = False
        # These count all so far, and the rest hold what has not been sent.
        self._event_count = self._call_count = self._values_length = self._printed_length = 0
        self._events = array("i")
        self._calls = array("i")
        self._returns = array("i")
        self._values = bytearray()
        self._printed = bytearray()
        self._news: dict[str, Any] = {}

    def run(self) -> None:
        """Run the program as Python would, but with no pauses."""
        try:
            self._file_number(self._path)
            source = "\n".join(self._lines[0])
            self._hide_what_is_only_given()
            code = compile(source, self._path, "exec", dont_inherit=True, optimize=0)
        except (SyntaxError, ValueError, OSError) as error:
            line = getattr(error, "lineno", 0) or 0
            cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            self._end("syntax", cause=cause, line=line)
            return
        self._main.__file__ = self._path
        sys.modules["__main__"] = self._main
        sys.argv = [self._path]
        sys.path.insert(0, self._folder)
        sys.setrecursionlimit = self._set_limit
        sys.getrecursionlimit = lambda: self._limit
        self._set_limit(self._limit)
        time.sleep = lambda seconds: None
        self._follow_other_ways_out()
        with suppress(_Stop):
            try:
                self._trace(code)
            except _Stop:
                raise
            except BaseException as error:
                self._finish()
                self._end_with(error)
            else:
                self._finish()
        self._end("done")

    def _hide_what_is_only_given(self) -> None:
        given = "\n".join(self._lines[0][: self._given])
        own = "\n".join(self._lines[0][self._given :])
        self._unnamed = set(re.findall(r"\w+", given)) - set(re.findall(r"\w+", own))

    def _trace(self, code: CodeType) -> None:
        sys.settrace(self._on_call)
        try:
            exec(code, vars(self._main))
        finally:
            sys.settrace(None)

    def _follow_other_ways_out(self) -> None:
        really_exit = os._exit

        def exit_at_once(status: int) -> NoReturn:
            sys.settrace(None)
            self._flush()  # Whoever started it makes the ending from the status.
            really_exit(status)

        def forget_in_a_child() -> None:
            sys.settrace(None)
            self._has_ended = True

        os._exit = exit_at_once
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=forget_in_a_child)

    def _finish(self) -> None:
        """Do what Python does as it exits: wait for threads, and write what files hold back."""
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        atexit._run_exitfuncs()
        for each in sys.stdout, *gc.get_objects():
            _write_out(each)
        self._read_printed()

    def _set_limit(self, limit: int) -> None:
        """While it records, the tracer holds the program to its limit, as it needs room itself."""
        self._limit = min(limit, HIGHEST_LIMIT)
        self._set_real_limit(self._limit * (1 if self._is_cut else 2) + _HEADROOM)

    def _end_with(self, error: BaseException) -> None:
        if isinstance(error, SystemExit) and not isinstance(error.code, str):
            return
        event = self._raised[1] if error is self._raised[0] else self._event_count - 1
        detail = ""
        with suppress(Exception):
            detail = str(error)[:300]
        cause = ": ".join(filter(None, (type(error).__name__, detail)))
        places = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in places if frame.f_code.co_filename == self._path]
        line = lines[-1] if lines else 0
        is_too_deep = isinstance(error, RecursionError)
        if is_too_deep and self._too_deep_at is not None:
            self._end("recursion", event=self._too_deep_at, line=line)
        elif self._is_cut or self._too_deep_at is not None:
            self._end("crash", cause=cause, line=line)
        else:
            self._end("recursion" if is_too_deep else "crash", cause=cause, event=event)

    def _end(self, kind: str, **details: object) -> None:
        if not self._has_ended:
            if self._too_deep_at is not None and kind != "recursion":
                self._news["is_cut"] = True  # It caught the error, and went on unrecorded.
            self._news["ending"] = {"kind": kind, **details}
            self._flush()
            self._has_ended = True

    def _stop(self, kind: str, **details: object) -> NoReturn:
        self._end(kind, **details)
        raise _Stop

    def _flush(self) -> None:
        tables = self._events, self._calls, self._returns, self._values
        if not self._has_ended:
            events, calls, returns, values = map(bytes, tables)
            self._send(chunk(self._news, bytes(self._printed), (events, calls, returns, values)))
        for table in (*tables, self._printed):
            del table[:]
        self._news = {}

    def _read_errors(self) -> None:
        _write_out(sys.stderr)
        end = min(os.lseek(self._stderr, 0, os.SEEK_CUR), MOST_ERRORS)
        if end > self._errors_length:
            os.lseek(self._stderr, self._errors_length, os.SEEK_SET)
            text = os.read(self._stderr, end - self._errors_length).decode(errors="replace")
            os.lseek(self._stderr, 0, os.SEEK_END)
            self._errors_length = end
            said = [self._event_count, self._printed_length, text]
            self._news.setdefault("errors", []).append(said)

    def _read_printed(self) -> None:
        self._read_errors()
        _write_out(sys.stdout)
        end = os.lseek(self._stdout, 0, os.SEEK_CUR)
        if end <= self._printed_length or self._has_ended:
            return
        os.lseek(self._stdout, self._printed_length, os.SEEK_SET)
        data = os.read(self._stdout, min(end, MOST_PRINTED) - self._printed_length)
        os.lseek(self._stdout, 0, os.SEEK_END)
        self._printed += data
        self._printed_length += len(data)
        if end > MOST_PRINTED:
            self._stop("output")

    def _file_number(self, path: str) -> int:
        """Return -1 for a file that is not the student's own."""
        if path not in self._files:
            self._files[path] = -1
            inside = path[len(self._folder) :] if path.startswith(self._folder + os.sep) else ""
            is_beside = 0 < inside.count(os.sep) < 3 and path != __file__
            if path == self._path or (is_beside and os.path.isfile(path)):  # noqa: PTH113
                self._add_file(path)
        return self._files[path]

    def _add_file(self, path: str) -> None:
        self._files[path] = len(self._lines)
        with open(path, "rb") as file:  # noqa: PTH123
            data = file.read()
        try:
            text = importlib.util.decode_source(data)
        except (SyntaxError, UnicodeError):  # Python would refuse it, but it can still be shown.
            text = "\n".join(data.decode(json.detect_encoding(data), "replace").splitlines())
        self._lines.append(text.split("\n"))
        shown = path.replace(self._folder, self._origin, 1)
        self._news.setdefault("files", []).append([shown, text])

    def _on_call(self, frame: FrameType, kind: str, argument: object) -> Any:
        code = frame.f_code
        file = self._file_number(code.co_filename)
        is_function = code.co_flags & _IS_A_FUNCTION and not code.co_name.startswith("<")
        if file < 0 or not (is_function or code.co_name == "<module>"):
            return None
        if is_function and file == 0 and code.co_firstlineno <= self._given:
            return None
        if code not in self._functions:
            self._functions[code] = len(self._functions)
            name = code.co_name if is_function else os.path.basename(code.co_filename)  # noqa: PTH119
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            self._news.setdefault("functions", []).append([name, parameters, not is_function])
        caller = self._stack[-1] if self._stack else _Call(-1, file)
        call = _Call(self._call_count, file)
        self._calls.extend((caller.number, caller.last_child, self._event_count, caller.event))
        self._calls.extend((len(self._stack), self._functions[code]))
        self._call_count += 1
        caller.last_child = call.number
        self._stack.append(call)
        self._record(CALL, call, frame)
        if len(self._stack) > min(self._limit, DEEPEST):
            self._too_deep_at = caller.event
            if len(self._stack) > self._limit:
                raise RecursionError("maximum recursion depth exceeded")
            self._stop_recording(frame)
        return self._watcher

    def _on_event(self, frame: FrameType, kind: str, argument: Any) -> Any:
        call = self._stack[-1]
        if kind == "line":
            if frame.f_lineno <= self._given and call.file == 0:
                return self._watcher
            place = self._record(LINE, call, frame)
            if place not in self._touched_at:
                self._meet_line(call.file, frame.f_lineno, place)
            call.touched = self._touched_at[place]
            if place in self._may_end_unseen:
                self._last_change = -1, 0
        elif kind == "return":
            self._returns.extend(
                (call.number, self._event_count, call.last_child, self._call_count)
            )
            if call.number:
                self._write(call, {RESULT: short(argument)})
            self._record(RETURN, call, frame)
            self._stack.pop()
        elif argument[1] is not self._raised[0] and argument[0] is not StopIteration:
            self._raised = argument[1], self._event_count
            self._record(RAISE, call, frame)
        return self._watcher

    def _meet_line(self, file: int, number: int, place: int) -> None:
        text = "".join(self._lines[file][number - 1 : number])
        names = re.findall(r"\w+", text) if _MAY_CHANGE_SOMETHING.search(text) else ()
        self._touched_at[place] = frozenset(names)
        if _MAY_END_UNSEEN.search(text):
            self._may_end_unseen.add(place)
        self._flush()  # This line may never end.

    def _record(self, kind: int, call: _Call, frame: FrameType) -> int:
        """Add an event, with what has changed since the last one. Return its place."""
        main = self._stack[0]
        touched = call.touched
        if touched:  # A line that calls nothing prints nothing.
            self._read_printed()
        # On Python 3.12, a module's f_locals spoils the variables of a comprehension under way.
        is_function = frame.f_code.co_flags & _IS_A_FUNCTION
        self._look(call, frame.f_locals if is_function else frame.f_globals, touched)
        if touched and call is not main:
            everywhere = vars(self._main)
            self._look(
                main, {each: everywhere[each] for each in touched if each in everywhere}, touched
            )
        place = call.file * LINES_IN_A_FILE + (frame.f_lineno or 0)
        self._events.extend(
            (kind, place, call.number, call.values, main.values, self._printed_length)
        )
        call.event = self._event_count
        self._event_count += 1
        if not self._event_count % _EVENTS_IN_A_CHUNK:
            self._flush()
            self._check_limits(frame)
        return place

    def _check_limits(self, frame: FrameType) -> None:
        if self._values_length != self._last_change[0]:
            self._last_change = self._values_length, self._event_count
        elif self._event_count - self._last_change[1] >= _EVENTS_WITH_NO_CHANGE:
            self._stop("stuck")
        if self._event_count >= MOST_EVENTS or self._values_length > MOST_VALUES:
            self._stop_recording(frame)

    def _stop_recording(self, innermost: FrameType) -> None:
        """A program that is too long to watch goes on, and may yet give its answer."""
        self._news["is_cut"] = self._is_cut = True
        self._flush()
        self._set_limit(self._limit)
        self._watcher = self._count
        sys.settrace(self._count_call)
        for frame, _line in traceback.walk_stack(innermost):
            if frame.f_trace:
                frame.f_trace = self._watcher

    def _count_call(self, frame: FrameType, kind: str, argument: object) -> Any:
        return self._watcher if self._file_number(frame.f_code.co_filename) >= 0 else None

    def _count(self, frame: FrameType, kind: str, argument: object) -> Any:
        self._steps_to_beat -= 1
        if not self._steps_to_beat:
            self._steps_to_beat = _STEPS_IN_A_BEAT
            self._steps_counted += _STEPS_IN_A_BEAT
            self._news["steps_counted"] = self._steps_counted
            self._read_printed()
            self._flush()
            if self._event_count + self._steps_counted >= MOST_STEPS:
                self._stop("steps")
        return self._watcher

    def _look(self, call: _Call, variables: Mapping[str, object], touched: frozenset[str]) -> None:
        """Describing a value is slow, so it is done only if the latest line may have changed it."""
        objects = call.objects
        changes = {}
        for name, value in variables.items():
            if objects.get(name, _MISSING) is value:
                if name not in touched or type(value) in _UNCHANGING:
                    continue
                text = described(value)
                if text != call.texts.get(name, text):  # It has changed under all of its names.
                    changes.update({each: text for each in objects if objects[each] is value})
                continue
            objects[name] = value
            is_hidden = type(value) in _HIDDEN or isinstance(value, type) or name.startswith("__")
            is_hidden |= name in self._unnamed and not call.number
            if not is_hidden and (text := described(value)) != call.texts.get(name):
                changes[name] = text
        if changes:
            self._write(call, changes)

    def _write(self, call: _Call, changes: dict[str, str]) -> None:
        call.texts.update(changes)
        call.chain += 1
        if call.chain > _LONGEST_CHAIN:
            changes = call.texts
            call.chain = 0
            call.values = -1
        fields = [str(call.values), *(part for pair in changes.items() for part in pair)]
        record = (SEPARATOR.join(fields) + "\n").encode(errors="replace")
        call.values = self._values_length
        self._values += record
        self._values_length += len(record)


def main(program: str, recording: str, origin: str, given: str) -> None:
    with suppress(ImportError, ValueError, OSError):  # Not every system has such a limit.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    del sys.path[0]  # The tracer's own folder.
    with open(recording, "ab", buffering=0) as file:  # noqa: PTH123
        Tracer(program, file.write, origin, int(given)).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
