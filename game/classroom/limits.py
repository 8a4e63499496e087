"""How much a program may use, and a meter that looks at what it does use."""

import os
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import psutil

from game import system
from game.i18n import _

MOST_OUTPUT = 32 * 2**20  # bytes
MOST_DISK = 200 * 2**20  # bytes
MOST_FILES = 5000
MOST_PROCESSES = 64
USUAL_MEGABYTES = 512
# The clock only backs up the limit of CPU time. These are multiples of that limit.
_LONGEST_STANDSTILL = 3
_LONGEST_RUN = 20
_LEAST_PATIENCE = 5  # seconds
_LOOKS_EVERY = 0.05  # seconds


class Limits(NamedTuple):
    seconds: float  # Of CPU time, so that a busy computer changes nothing.
    is_confined: bool
    megabytes: int = USUAL_MEGABYTES


class Reached(Enum):
    TIME = auto()
    CLOCK = auto()
    OUTPUT = auto()
    MEMORY = auto()
    DISK = auto()
    PROCESSES = auto()

    def in_words(self, limits: Limits) -> str:
        words, amount = {
            Reached.TIME: (_("It was still running after {n} s of CPU time."), limits.seconds),
            Reached.CLOCK: (_("It was stopped by the clock, while it waited or slept."), 0),
            Reached.OUTPUT: (_("It was stopped after printing {n} MB."), MOST_OUTPUT >> 20),
            Reached.MEMORY: (
                _("It was stopped at the limit of {n} MB of memory."),
                limits.megabytes,
            ),
            Reached.DISK: (
                _("It was stopped for writing too many files, or {n} MB."),
                MOST_DISK >> 20,
            ),
            Reached.PROCESSES: (_("It was stopped for starting {n} processes."), MOST_PROCESSES),
        }[self]
        return words.format(n=f"{amount:g}")


class Meter:
    def __init__(self, processes: system.ProcessTree, folder: Path, limits: Limits) -> None:
        self._processes = processes
        self._folder = folder
        self._limits = limits
        self._began = self._looked = self._moved = time.monotonic()
        self._progress = 0.0, 0

    def reached(self, printed: int) -> Reached | None:
        now = time.monotonic()
        if now - self._looked < _LOOKS_EVERY:
            return None
        self._looked = now
        members = self._processes.members()
        if len(members) > MOST_PROCESSES:
            return Reached.PROCESSES
        seconds, memory = _use_of(members)
        if memory > self._limits.megabytes * 2**20:
            return Reached.MEMORY
        if seconds > self._limits.seconds:
            return Reached.TIME
        if _is_too_full(self._folder):
            return Reached.DISK
        if (seconds, printed) != self._progress:
            self._progress = seconds, printed
            self._moved = now
        stands_still = now - self._moved > self._patience(_LONGEST_STANDSTILL)
        is_overdue = now - self._began > self._patience(_LONGEST_RUN)
        return Reached.CLOCK if stands_still or is_overdue else None

    def _patience(self, times: int) -> float:
        return max(_LEAST_PATIENCE, times * self._limits.seconds)


def _use_of(members: list[int]) -> tuple[float, int]:
    """Return seconds of CPU time, with those of children that have ended, and bytes of memory."""
    seconds = 0.0
    memory = 0
    for number in members:
        with suppress(psutil.Error):  # It has just ended.
            process = psutil.Process(number)
            used = process.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
            memory += process.memory_info().rss
    return seconds, memory


def _is_too_full(folder: Path) -> bool:
    sizes: list[int] = []
    folders = [str(folder)]
    while folders and len(sizes) <= MOST_FILES:
        try:
            for entry in os.scandir(folders.pop()):
                sizes.append(entry.stat(follow_symlinks=False).st_size)
                folders += [entry.path] * entry.is_dir(follow_symlinks=False)
        except FileNotFoundError:  # It has just been removed.
            continue
        except OSError:  # What cannot be measured may hide any amount.
            return True
    return len(sizes) > MOST_FILES or sum(sizes) > MOST_DISK
