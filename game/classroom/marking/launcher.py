"""Runs a student's Python program for marking: launcher.py PROGRAM [FILE]

Sleeping takes no time, as when it is watched. If a file is named, the program's deepest recursion
is written there, with the function's name. This runs on the student's own Python, so it imports
nothing of the game's, keeps to Python 3.8, and loads no module that would slow every run.
"""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

_HEADROOM = 10  # Our own calls take this much of the recursion limit.


def watch_recursion(folder: str, record: str) -> None:
    """The depth is how many calls of one of the student's functions are under way at once."""
    import threading

    under_way: dict[tuple[int, CodeType], int] = {}
    deepest = 0
    file = os.open(record, os.O_WRONLY | os.O_CREAT)

    def on_call(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal deepest
        if not frame.f_code.co_filename.startswith(folder):
            return None
        frame.f_trace_lines = False
        key = threading.get_ident(), frame.f_code
        under_way[key] = under_way.get(key, 0) + 1
        if under_way[key] > deepest:
            deepest = under_way[key]
            os.lseek(file, 0, os.SEEK_SET)
            # At once, as the program may never end.
            os.write(file, f"{deepest} {frame.f_code.co_name}\n".encode())
        return on_event

    def on_event(frame: FrameType, event: str, argument: object) -> Any:
        if event == "return":
            under_way[threading.get_ident(), frame.f_code] -= 1
        return on_event

    threading.settrace(on_call)
    sys.settrace(on_call)


def main(program: str, record: str = "") -> None:
    folder = os.path.dirname(program)  # noqa: PTH120
    with open(program, "rb") as file:  # noqa: PTH123
        code = compile(file.read(), program, "exec", dont_inherit=True, optimize=0)
    module = type(sys)("__main__")
    module.__file__ = program
    sys.modules["__main__"] = module
    sys.argv = [program]
    sys.setrecursionlimit(sys.getrecursionlimit() + _HEADROOM)
    # As on a terminal. Otherwise an answer would be lost if the program is stopped after it.
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    time.sleep = lambda seconds: None
    if record:
        watch_recursion(os.path.dirname(record), record)  # noqa: PTH120
    sys.path[0] = folder
    exec(code, vars(module))


if __name__ == "__main__":
    main(*sys.argv[1:])
