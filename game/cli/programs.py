"""Running a student's program on one level. It is kept from accidents, but this is no sandbox."""

import os
import shutil
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import BinaryIO, NamedTuple

from game import system
from game.formats.inputs import BadInput

MOST_OUTPUT = 32 * 2**20  # bytes
_LOOK_EVERY = 0.02  # seconds
_PYTHON = {"PYTHONIOENCODING": "utf-8", "PYTHONDONTWRITEBYTECODE": "1"}


class Failure(Exception):
    def __init__(self, verdict: str, detail: str) -> None:
        self.verdict = verdict
        self.detail = detail


class Program(NamedTuple):
    name: str  # It is kept as it was given.
    command: list[str]  # A move list has none.


def program(name: str, runner: str | None) -> Program:
    # An absolute path is found from elsewhere, and is never an option.
    path = Path(name).absolute()
    if not os.path.exists(path):  # noqa: PTH110
        raise BadInput(name, "there is no such file")
    if path.is_dir() and runner is None:
        raise BadInput(name, "is a folder; name the programs in it")
    if path.suffix.lower() == ".txt":
        return Program(name, [])
    if runner is not None:
        return Program(name, _filled_in(runner, path))
    if path.suffix.lower() != ".py":
        return Program(name, [str(path)])
    if not (python := system.python_on_path()):
        raise BadInput(name, 'there is no Python on PATH; name one with --run "PYTHON {}"')
    return Program(name, [str(Path(python).absolute()), str(path)])


def _filled_in(runner: str, path: Path) -> list[str]:
    try:
        first, *rest = system.split_command(runner if "{}" in runner else runner + " {}")
    except ValueError:
        raise BadInput("--run", "has a quote that is not closed") from None
    if "{}" not in first:
        if not (found := shutil.which(first)):
            raise BadInput("--run", f"there is no program {first} on PATH")
        first = str(Path(found).absolute())
    return [word.replace("{}", str(path)) for word in (first, *rest)]


class Runner:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._environment = system.environment_for_others() | _PYTHON
        self.stopped = False  # Once set, whatever runs is ended.

    @contextmanager
    def output(self, program: Program, level: bytes) -> Iterator[BinaryIO]:
        """Raises Failure. The streams are files, as a child left behind can block a pipe."""
        if not program.command:
            with Path(program.name).open("rb") as file:
                yield file
            return
        with TemporaryDirectory(prefix="backtrack-", ignore_cleanup_errors=True) as name:
            folder = Path(name)
            (folder / "scratch").mkdir()
            (folder / "in").write_bytes(level)
            with (
                (folder / "in").open("rb") as given,
                (folder / "out").open("w+b") as output,
                (folder / "errors").open("w+b") as errors,
            ):
                streams = {"stdin": given, "stdout": output, "stderr": errors}
                scratch = str(folder / "scratch")
                processes = system.ProcessTree(
                    program.command, scratch, self._environment, **streams
                )
                if code := self._supervise(processes, [output, errors]):
                    raise Failure("crashed", _cause_of_death(code, errors))
                output.seek(0)
                yield output

    def _supervise(self, processes: system.ProcessTree, streams: list[BinaryIO]) -> int:
        waiter = Thread(
            target=processes.root.wait
        )  # Waiting with a timeout would poll, and be late.
        waiter.start()
        deadline = time.monotonic() + self._timeout
        try:
            while True:
                waiter.join(_LOOK_EVERY)
                printed = sum(os.fstat(each.fileno()).st_size for each in streams)
                if printed > MOST_OUTPUT:
                    raise Failure("timeout", f"Ended after printing {MOST_OUTPUT >> 20} MB.")
                if not waiter.is_alive():
                    return processes.root.returncode
                if self.stopped or time.monotonic() > deadline:
                    words = (
                        f"Still running after {self._timeout:g} s and {printed:,} bytes of output."
                    )
                    raise Failure("timeout", words)
        finally:
            processes.end()
            waiter.join()


def _cause_of_death(code: int, errors: BinaryIO) -> str:
    errors.seek(0)
    lines = errors.read(MOST_OUTPUT).decode(errors="replace").splitlines()
    # Python ends a traceback with the cause, and Java begins one with it; the rest is indented.
    causes = [line for line in lines if line[:1].strip()]
    named = [line for line in causes if "error" in line.lower() or "exception" in line.lower()]
    is_python = any(line.startswith("Traceback") for line in causes)
    how = f"Exit code {code}" if code > 0 else signal.strsignal(-code) or f"Signal {-code}"
    return ": ".join([how, *(named[:1] if named and not is_python else causes[-1:])])[:300]
