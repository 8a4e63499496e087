"""How much a program may use."""

from enum import Enum, auto
from typing import NamedTuple

from game.i18n import _

MOST_OUTPUT = 32 * 2**20  # bytes
MOST_DISK = 200 * 2**20  # bytes
MOST_FILES = 5000
MOST_PROCESSES = 64
USUAL_MEGABYTES = 512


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
    BROWSER = auto()  # It needs threads, or more of the machine's stack than a browser has.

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
            Reached.BROWSER: (
                _(
                    "A browser has no threads, and room for only a few hundred nested calls "
                    "through a helper such as lru_cache. It may well run on the desktop."
                ),
                0,
            ),
        }[self]
        return words.format(n=f"{amount:g}")
