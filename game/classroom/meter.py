"""A meter looks at what a program's processes use."""

import os
import time
from contextlib import suppress
from pathlib import Path

import psutil

from game import system
from game.classroom.limits import MOST_DISK, MOST_FILES, MOST_PROCESSES, Limits, Reached

# The clock only backs up the limit of CPU time. These are multiples of that limit.
_LONGEST_STANDSTILL = 3
_LONGEST_RUN = 20
_LEAST_PATIENCE = 5  # seconds
_LOOKS_EVERY = 0.05  # seconds


class Meter:
    def __init__(self, processes: system.ProcessTree, folder: Path, limits: Limits) -> None:
        self._processes = processes
        self._folder = folder
        self._limits = limits
        self._began = self._looked = self._moved = time.monotonic()
        self._progress = 0.0, 0
        # Under Wine, a new process is said to have used all that the game has.
        self._seconds_before, _memory = _use_of([processes.root.pid])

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
        if seconds - self._seconds_before > self._limits.seconds:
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
