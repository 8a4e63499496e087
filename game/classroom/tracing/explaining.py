"""A traced run for a cause that a program's output does not show. Nobody watches it."""

import time
from contextlib import closing
from pathlib import Path

from game.classroom.computer import Computer
from game.classroom.tracing import child
from game.classroom.tracing.recording import Recording
from game.classroom.tracing.replay import replaying
from game.puzzles.puzzle import AnyPuzzle
from game.work import WAITING, Work

_MOST_EVENTS = 60_000
_LONGEST = 10  # seconds


def traced_cause(computer: Computer, path: Path, puzzle: AnyPuzzle) -> Work[str]:
    """Return "" if a short trace finds none."""
    recording = Recording()
    deadline = time.monotonic() + _LONGEST
    with closing(child.record(computer, path, f"{puzzle.as_text()}\n")) as pieces:
        for piece in pieces:
            recording.add(piece)
            if recording.ending:
                break
            if len(recording.kinds) > _MOST_EVENTS or time.monotonic() > deadline:
                return ""
            yield 0.0 if piece else WAITING
    replay = yield from replaying(puzzle, recording, None)
    return next((fault.sentence for fault in replay.faults() if fault.needs_a_trace), "")
