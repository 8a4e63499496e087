"""Reaching the user with text, whether they came by a terminal, a pipe or a double-click."""

import os
import stat
import sys
from contextlib import suppress
from typing import TextIO

from game import system

CANNOT_RUN = 3  # The exit code for a fault that is not in the user's input.
TITLE = "Backtrack Arcade"

_no_console = False


def attach() -> None:
    """Borrow the terminal's streams, if there is one. A windowed Windows build starts with none."""
    global _no_console
    if sys.stdout is None or sys.stderr is None:
        attached = system.attach_console()
        _no_console = sys.stderr is None and not attached
        # It stays open for as long as the program runs.
        stream = open("CONOUT$" if attached else os.devnull, "w", 1, "utf-8")  # noqa: SIM115, PTH123
        sys.stdout = sys.stdout or stream
        sys.stderr = sys.stderr or stream


def write(stream: TextIO, text: str) -> None:
    """A reader who has gone changes no verdict, so the command goes on without them."""
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        silence(stream)
        if stream is sys.stdout and not system.is_closed_pipe(error):
            raise


def silence(stream: TextIO) -> None:
    """Python flushes once more as it exits, which would fail as the last write did."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(line: object) -> None:
    write(sys.stdout, f"{line}\n")


def complain(message: object) -> None:
    write(sys.stderr, f"backtrack: {message}\n")


def _has_reader() -> bool:
    """A desktop launcher sends standard error to nowhere, or to the system log's socket."""
    try:
        mode = os.fstat(sys.stderr.fileno()).st_mode
    except (OSError, ValueError):
        return True
    return not _no_console and (sys.stderr.isatty() or stat.S_ISFIFO(mode) or stat.S_ISREG(mode))


def report(message: str, *, may_pop_up: bool = True) -> None:
    """Say what went wrong on standard error, and in a message box if nobody would see that."""
    complain(message)
    unattended = any(word.startswith("--quit-after") for word in sys.argv)
    if may_pop_up and not unattended and not _has_reader():
        with suppress(Exception):  # With no display or no pygame there is nothing more to try.
            import pygame

            pygame.display.message_box(TITLE, message, message_type="error")
