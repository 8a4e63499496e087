"""One way to read a move list: the moves that are taken for the answer, played up to a fault."""

import sys
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.formats.printed.notations import notation_for
from game.formats.printed.notations.notation import BACK, Misplayed, Said, Unclear
from game.i18n import _
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.rules import IllegalMove, Move
from game.user_text import quoted

TAKE_BACK = "back"
MOST_SKIPPED = 100  # So many skipped lines are reported.
MOST_QUOTED = 200  # So many characters of each are reported.
_MOST_SHOWN = 60  # A longer line is too long to quote in a message.


class BadMove(NamedTuple):
    line: int
    move: Move  # This may also be text that cannot be read.
    reason: str


class OutputLine(NamedTuple):
    line: int
    text: str

    def shortened(self) -> "OutputLine":
        return OutputLine(self.line, self.text.strip()[:MOST_QUOTED])


@dataclass
class Verdict:
    length: int = 0  # Counts the legal moves before any fault, less those taken back.
    taken_back: int = 0
    solved: bool = False
    none_line: int = 0  # This line says that there is no way, and is the last answer.
    correct: bool = False  # The puzzle is solved, or rightly said to have no solution.
    fault: BadMove | None = None
    unreadable: bool = False  # The fault is in the writing, and not in a move.
    remark: str = ""  # Says why it is unfinished, or what its bad move was read from.
    skipped: list[OutputLine] = field(default_factory=list)
    # If they are asked for, these are the good moves and each TAKE_BACK, and the line of each.
    moves: list[Move] = field(default_factory=list)
    lines: Sequence[int] = ()

    @property
    def says_none(self) -> bool:
        return self.none_line > 0


class Answer:
    def __init__(self, puzzle: AnyPuzzle, *, keeps_moves: bool) -> None:
        self._puzzle = puzzle
        self._keeps_moves = keeps_moves
        self.notation = notation_for(puzzle)
        self.route = self.notation.route
        self._lines = array("i")
        self.verdict = Verdict(lines=self._lines)
        self.read_from: list[OutputLine] = []  # These count as skipped if another answer is chosen.
        self._summing_up: OutputLine | None = None  # This line is a fault only if moves follow it.

    @property
    def has_begun(self) -> bool:
        return self.route.has_begun or self.has_failed

    @property
    def has_failed(self) -> bool:
        return self.verdict.fault is not None

    def play(self, line: OutputLine, said: Sequence[Said]) -> None:
        if self._summing_up:
            self.cannot_read(self._summing_up)
        if len(self.read_from) < MOST_SKIPPED and not self._has_read(line):
            self.read_from.append(line.shortened())
        for each in said:
            if not self.has_failed:
                self._play(line, each)

    def _has_read(self, line: OutputLine) -> bool:
        return bool(self.read_from) and self.read_from[-1].line == line.line

    def _play(self, line: OutputLine, said: Said) -> None:
        move = ""
        try:
            for move in [TAKE_BACK] if said.match.re is BACK else self.notation.read(said):
                self._make(line, move)
        except Unclear as doubt:
            self.cannot_read(OutputLine(line.line, _as_printed(line, said)), str(doubt))
        except Misplayed as mistake:
            self._refuse_as_said(line, said, mistake.move, mistake.reason)
        except IllegalMove as refusal:
            self._refuse_as_said(line, said, move, str(refusal))

    def _make(self, line: OutputLine, move: Move) -> None:
        if move == TAKE_BACK:
            self.route.take_back()
        else:
            self.route.play(move)
        if self._keeps_moves:
            self.verdict.moves.append(sys.intern(move))
            self._lines.append(line.line)

    def play_move(self, line: OutputLine, move: Move) -> None:
        """Play a move that is known by other means than its notation."""
        try:
            if not self.has_failed:
                self._make(line, move)
        except IllegalMove as refusal:
            self.refuse(line, move, str(refusal))

    def refuse(self, line: OutputLine, move: Move, reason: str) -> None:
        self.verdict.fault = self.verdict.fault or BadMove(line.line, move, reason)

    def _refuse_as_said(self, line: OutputLine, said: Said, move: Move, reason: str) -> None:
        self.refuse(line, move, reason)
        printed = _as_printed(line, said)
        if len(printed) > len(move) and move not in printed:
            words = _("It was read from {text}.")
            self.verdict.remark = words.format(text=quoted(printed, _MOST_SHOWN))

    def interrupt(self, line: OutputLine, *, may_be_the_end: bool) -> None:
        """Text in the middle of a route may be a move that was not understood."""
        if self.route.under_way and may_be_the_end:
            self._summing_up = self._summing_up or line
        elif self.route.under_way:
            self.cannot_read(line)

    def cannot_read(self, line: OutputLine, why: str = "") -> None:
        if self.has_failed:
            return
        number, text = line.shortened()
        problem = _("cannot read {text}; write a move like {example}").format(
            text=f"{quoted(text)} ({why})" if why else quoted(text),
            example=self._puzzle.move_example,
        )
        self.verdict.fault = BadMove(number, text, problem)
        self.verdict.unreadable = True


def _as_printed(line: OutputLine, said: Said) -> str:
    """Return the line, or of a long one only the move."""
    text = line.text.strip()
    return text if len(text) <= _MOST_SHOWN else line.text[said.match.start() : said.match.end()]
