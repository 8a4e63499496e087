"""The verify command, and move lists for the window to replay."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from game.classroom.verdicts import in_words
from game.cli.commands import DONE, UNSOLVED, find_level
from game.cli.console import say
from game.cli.progress import wait_for
from game.formats.inputs import BadInput, opened
from game.formats.printed.answer import Verdict
from game.formats.printed.reader import verify
from game.i18n import _
from game.play.move_list import MoveList
from game.puzzles.puzzle import AnyPuzzle
from game.user_text import quoted

LONGEST_PIPED_REPLAY = 64 * 2**20  # bytes
_SKIPPED_SHOWN = 5  # lines


def _source(name: str) -> str:
    return "standard input" if name == "-" else name


@contextmanager
def _listing(name: str) -> Iterator[BinaryIO]:
    if name == "-" and sys.stdin is None:
        raise BadInput(name, "there is no standard input; name a file")
    with nullcontext(sys.stdin.buffer) if name == "-" else opened(Path(name)) as file:
        yield file


def _refuse_unreadable(name: str, verdict: Verdict) -> None:
    if verdict.fault and verdict.unreadable:
        raise BadInput(_source(name), verdict.fault.reason, verdict.fault.line)


def list_to_watch(name: str, puzzle: AnyPuzzle) -> MoveList:
    """It is kept in memory, so it must have an end, which a pipe need not."""
    with _listing(name) as file:
        if name == "-" or not Path(name).is_file():
            data = file.read(LONGEST_PIPED_REPLAY + 1)
            if len(data) > LONGEST_PIPED_REPLAY:
                problem = _("is too long; --replay takes up to 64 MB from a pipe")
                raise BadInput(_source(name), problem)
            file = io.BytesIO(data)
        moves = MoveList(puzzle, file)
    _refuse_unreadable(name, moves.verdict)
    return moves


def verify_moves(args: Namespace) -> int:
    puzzle = find_level(args.level).puzzle
    with _listing(args.moves) as file:
        verdict = verify(puzzle, file)
    wait_for(puzzle.prepare())
    if args.json:
        answer = {
            "legal": verdict.fault is None,
            "solved": verdict.solved,
            "correct": verdict.correct,
            "length": verdict.length,
            "taken_back": verdict.taken_back,
            "par": puzzle.par,
            "error": verdict.fault and verdict.fault._asdict(),
            "skipped": [each._asdict() for each in verdict.skipped],
            "message": in_words(verdict, puzzle.par, is_output=False),
        }
        say(json.dumps(answer))
    elif not verdict.unreadable:
        say(in_words(verdict, puzzle.par, is_output=False))
        for line, text in verdict.skipped[:_SKIPPED_SHOWN]:
            say(f"Skipped line {line}: {quoted(text)}")
        if len(verdict.skipped) > _SKIPPED_SHOWN:
            say("Skipped more lines; --json lists the first hundred.")
    _refuse_unreadable(args.moves, verdict)
    return DONE if verdict.correct else UNSOLVED
