"""What runs a student's program: the desktop's processes, or a browser's sandbox.

Nothing here waits. A run is work that yields until the program has ended, so one loop can tend
several runs, and the game can tend one between frames. Closing the work ends the program.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import system
from game.classroom.limits import Limits, Reached
from game.classroom.sources import Sources
from game.i18n import _
from game.work import Work

MAIN = "\0"  # In a command, this stands for the main file, which each run has a copy of.
SECRET = "marking-secret.txt"


class Command(NamedTuple):
    words: list[str]
    variables: Mapping[str, str] = {}  # Added to its environment.
    reads: tuple[Path, ...] = ()  # It needs these, besides the system's tools and its own folder.

    def with_script(self, script: Path, *arguments: str) -> "Command":
        return Command(
            [*self.words, str(script), *arguments], self.variables, (*self.reads, script)
        )

    def with_main(self, main: Path) -> "Command":
        return self._replace(words=[each.replace(MAIN, str(main)) for each in self.words])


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


class MissingTool(Exception):
    """This computer cannot run a program. The message names what it lacks."""


class DoesNotCompile(Exception):
    """The message is the compiler's."""

    @property
    def first_error(self) -> str:
        lines = str(self).splitlines() or [""]
        telling = (line for line in lines if re.search("[Ee]rror:|Fatal:|undefined ref", line))
        return next(telling, lines[0])[:300]


def lacking(name: str) -> str:
    return _("It needs {name}, which this computer does not have.").format(name=name)


class Computer(ABC):
    cores = 1  # So many programs may run at once.
    is_confined = True
    counts_cpu_time = True  # If not, a busy computer may stop a program early.

    @abstractmethod
    def python(self) -> Work[Command]: ...

    @abstractmethod
    def build(
        self, program: Sources, folder: Path, limits: Limits, *, finds_crashes: bool = False
    ) -> Work[Command]:
        """For any language but Python. Raises MissingTool or DoesNotCompile."""

    @abstractmethod
    def run(
        self, command: Command, folder: Path, given: bytes, limits: Limits, start_in: Path
    ) -> Work[ProcessEnd]:
        """The folder is the only one that it may write in. Raises OSError if it does not start."""

    @abstractmethod
    def secret(self) -> bytes:
        """Return what unseen levels are made from. It is made on first use. Raises BadInput."""


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = TemporaryDirectory(prefix="backtrack-", ignore_cleanup_errors=True)
    try:
        yield Path(folder.name).resolve()
    finally:
        with suppress(RecursionError):  # A program may have made folders a thousand deep.
            folder.cleanup()
