"""Telling a user at a terminal that a long wait is not a hang. Pipes and files get none of it."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.cli.console import write
from game.work import Job, T, Work

PATIENCE = 0.5  # A wait of more seconds than this shows its progress.


@contextmanager
def waiting(share_done: Callable[[], float] = lambda: 0.0) -> Iterator[None]:
    """Keep a line on standard error up to date, and wipe it at the end."""
    if not sys.stderr.isatty():
        yield
        return
    is_over = threading.Event()
    began = time.monotonic()

    def show() -> None:
        line = ""
        while not is_over.wait(PATIENCE):
            share = f", {share_done():.0%}" if share_done() else ""
            seconds = time.monotonic() - began
            line = f"Working: {seconds:.0f} s{share}. Ctrl+C cancels.".ljust(len(line))
            write(sys.stderr, f"\r{line}")
        if line:
            write(sys.stderr, f"\r{' ' * len(line)}\r")

    shower = threading.Thread(target=show)
    shower.start()
    try:
        yield
    finally:
        is_over.set()
        shower.join()


def wait_for(work: Work[T]) -> T:
    job = Job(work)
    with waiting(lambda: job.progress):
        job.advance(lambda: True)
    return job.result
