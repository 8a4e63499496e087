"""Running another program within limits. It is kept from accidents, but this is no sandbox.

Nothing here waits. A run is work that yields until the program has ended, so one loop can tend
several runs, and the game can tend one between frames. Closing the work ends the program.
"""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from game import system
from game.user_text import decoded
from game.work import T, Work

MOST_OUTPUT = 32 * 2**20  # bytes
WAITING = -1.0  # Work yields this for its progress while it can do nothing but wait.
_PAUSE = 0.002  # seconds
_PYTHON = {"PYTHONIOENCODING": "utf-8", "PYTHONDONTWRITEBYTECODE": "1"}


class Command(NamedTuple):
    words: list[str]
    variables: Mapping[str, str] = {}  # Added to its environment.


class ProcessEnd(NamedTuple):
    output: bytes
    errors: str
    exit_code: int | None  # It is None if the program was ended at a limit.
    printed_too_much: bool = False

    @property
    def has_crashed(self) -> bool:
        """An exit code alone is no crash, as that of C's `void main` is whatever was left over."""
        if not self.exit_code:
            return False
        return system.is_crash(self.exit_code) or bool(self.errors.strip()) or not self.output


def run(command: Command, folder: Path, given: bytes, seconds: float) -> Work[ProcessEnd]:
    """Raises OSError if it does not start."""
    environment = system.environment_for_others() | _PYTHON | dict(command.variables)
    with ExitStack() as stack:
        # The streams are files, as a child that is left behind can block a pipe.
        stdin, stdout, stderr = (stack.enter_context(TemporaryFile()) for _stream in range(3))
        stdin.write(given)
        stdin.seek(0)
        streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
        processes = system.ProcessTree(command.words, str(folder), environment, **streams)
        deadline = time.monotonic() + seconds
        try:
            while True:
                code = processes.root.poll()
                printed = sum(os.fstat(each.fileno()).st_size for each in (stdout, stderr))
                if code is not None or printed > MOST_OUTPUT or time.monotonic() > deadline:
                    break
                yield WAITING
        finally:
            processes.end()
            processes.root.wait()
        stdout.seek(0)
        stderr.seek(0)
        errors = decoded(stderr.read(MOST_OUTPUT))
        is_flood = printed > MOST_OUTPUT
        return ProcessEnd(stdout.read(MOST_OUTPUT), errors, None if is_flood else code, is_flood)


def side_by_side(works: list[Work[T]], most: int) -> list[T]:
    """Do the works, so many at a time, and return their results in order."""
    results: dict[int, T] = {}
    waiting = list(enumerate(works))[::-1]
    under_way: dict[int, Work[T]] = {}
    try:
        while waiting or under_way:
            while waiting and len(under_way) < most:
                under_way.update([waiting.pop()])
            is_idle = True
            for index, work in list(under_way.items()):
                try:
                    is_idle &= next(work) == WAITING
                except StopIteration as end:
                    results[index] = end.value
                    del under_way[index]
                    is_idle = False
            if is_idle:
                time.sleep(_PAUSE)
    finally:
        for work in under_way.values():
            work.close()
    return [results[index] for index in range(len(works))]


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="backtrack-", ignore_cleanup_errors=True) as name:
        yield Path(name)
