"""Running another program within limits, and confined if it is asked for.

Nothing here waits. A run is work that yields until the program has ended, so one loop can tend
several runs, and the game can tend one between frames. Closing the work ends the program.
"""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple

from game import system
from game.classroom.confining import confinement
from game.classroom.confining.access import Access
from game.classroom.limits import MOST_DISK, MOST_OUTPUT, Limits, Meter, Reached
from game.user_text import decoded
from game.work import WAITING, T, Work

_PAUSE = 0.002  # seconds
_PYTHON = {
    "PYTHONIOENCODING": "utf-8",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONHASHSEED": "0",  # Sets have the same order in every run, and so marks are the same.
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's idle threads would count as the program's time.
}


class Command(NamedTuple):
    words: list[str]
    variables: Mapping[str, str] = {}  # Added to its environment.
    reads: tuple[Path, ...] = ()  # It needs these, besides the system's tools and its own folder.

    def with_script(self, script: Path, *arguments: str) -> "Command":
        return Command(
            [*self.words, str(script), *arguments], self.variables, (*self.reads, script)
        )


class ProcessEnd(NamedTuple):
    output: bytes
    errors: str
    exit_code: int | None  # It is None if the program was ended at a limit.
    reached: Reached | None = None

    @property
    def has_crashed(self) -> bool:
        """An exit code alone is no crash, as that of C's `void main` is whatever was left over."""
        if not self.exit_code:
            return False
        return system.is_crash(self.exit_code) or bool(self.errors.strip()) or not self.output


def run(
    command: Command, folder: Path, given: bytes, limits: Limits, start_in: Path | None = None
) -> Work[ProcessEnd]:
    """The folder is the only one that it may write in. Raises OSError if it does not start."""
    launch = confinement.unconfined(command.words)
    if limits.is_confined:
        launch = confinement.confined(command.words, Access(command.reads, folder))
    environment = launch.environment | _PYTHON | dict(command.variables)
    with ExitStack() as stack:
        # The streams are files, as a child that is left behind can block a pipe.
        stdin, stdout, stderr = (stack.enter_context(TemporaryFile()) for _stream in range(3))
        stdin.write(given)
        stdin.seek(0)
        streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
        processes = system.ProcessTree(
            launch.words, str(start_in or folder), environment, MOST_DISK, launch.prepare, **streams
        )
        try:
            meter = Meter(processes, folder, limits)
            while True:
                code = processes.root.poll()
                printed = _size(stdout) + _size(stderr)
                reached = Reached.OUTPUT if printed > MOST_OUTPUT else None
                if code is not None or (reached := reached or meter.reached(printed)):
                    break
                yield WAITING
        finally:
            processes.end()
            processes.root.wait()
        stdout.seek(0)
        stderr.seek(0)
        errors = decoded(stderr.read(MOST_OUTPUT))
        return ProcessEnd(stdout.read(MOST_OUTPUT), errors, None if reached else code, reached)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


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


def wait_for(work: Work[T]) -> T:
    return side_by_side([work], 1)[0]


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = TemporaryDirectory(prefix="backtrack-", ignore_cleanup_errors=True)
    try:
        yield Path(folder.name).resolve()
    finally:
        with suppress(RecursionError):  # A program may have made folders a thousand deep.
            folder.cleanup()
