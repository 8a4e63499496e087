"""Running a process within limits, and confined if it is asked for."""

import os
import time
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from game import system
from game.classroom.computer import Command, ProcessEnd
from game.classroom.confining import confinement
from game.classroom.confining.access import Access
from game.classroom.limits import MOST_DISK, MOST_OUTPUT, Limits, Reached
from game.classroom.meter import Meter
from game.user_text import decoded
from game.work import WAITING, T, Work

_PAUSE = 0.002  # seconds
_PYTHON = {
    "PYTHONIOENCODING": "utf-8",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONHASHSEED": "0",  # Sets have the same order in every run, and so marks are the same.
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's idle threads would count as the program's time.
}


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


def wait_for(work: Work[T]) -> T:
    """Do work that may wait for a process, and rest while it does."""
    with closing(work):
        while True:
            try:
                if next(work) == WAITING:
                    time.sleep(_PAUSE)
            except StopIteration as end:
                result: T = end.value
                return result
