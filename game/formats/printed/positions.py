"""Reading a program that prints no moves, but only the position after each.

One picture may fit several layouts, such as pegs in rows or in columns. So each is followed.
"""

from game.formats.printed.answer import Answer, OutputLine, Verdict
from game.formats.printed.meaning import Moves, Plain, meaning_of, undecorated
from game.formats.printed.notations import notation_for
from game.i18n import _
from game.puzzles.puzzle import AnyPuzzle

_LONGEST_ROW = 400  # characters
_MOST_ROWS = 64
_MOST_BETWEEN = 2000  # After so many lines with no move, none is coming.


class _InOneLayout:
    def __init__(self, puzzle: AnyPuzzle, layout: str, *, keeps_moves: bool) -> None:
        self.answer = Answer(puzzle, keeps_moves=keeps_moves)
        self.rows: list[str] = []
        self.last_move_at = 0  # The number of a line.
        self.has_a_position = False
        self._layout = layout
        self._notation = self.answer.notation
        self._position = self._notation.first_position()

    def take_row(self, line: OutputLine) -> None:
        self.rows = [*self.rows[1 - _MOST_ROWS :], line.text]
        if not (position := self._notation.position_ending(self.rows, self._layout)):
            return
        self.rows = []
        if move := self._notation.move_between(self._position, position):
            self.last_move_at = line.line
            self.answer.play_move(line, move)
        elif position != self._position:
            reason = _("That position is not one move from the one before.")
            self.answer.refuse(line, line.text.strip(), reason)
        self.has_a_position |= not self.answer.has_failed
        self._position = position


class Positions:
    def __init__(self, puzzle: AnyPuzzle, *, keeps_moves: bool) -> None:
        self._notation = notation_for(puzzle)
        self._readings = [
            _InOneLayout(puzzle, layout, keeps_moves=keeps_moves)
            for layout in self._notation.layouts
        ]
        self._number = 0
        self._unfinished = ""

    def _going_on(self) -> list[_InOneLayout]:
        return [each for each in self._readings if not each.answer.has_failed]

    @property
    def is_promising(self) -> bool:
        """Whether it is worth waiting for more of a list that is hopeless as moves."""
        is_endless = len(self._unfinished) == _LONGEST_ROW
        return not is_endless and any(each.rows or each.has_a_position for each in self._going_on())

    def read(self, chunk: str) -> None:
        if not self._readings:
            return
        *lines, unfinished = (self._unfinished + chunk).split("\n")
        self._unfinished = unfinished[:_LONGEST_ROW]
        for text in lines:
            self._number += 1
            if readings := self._going_on():
                self._take(OutputLine(self._number, undecorated(text[:_LONGEST_ROW])), readings)

    def _take(self, line: OutputLine, readings: list[_InOneLayout]) -> None:
        has_other_answer = False
        if self._notation.is_row_of_position(line.text):
            for each in readings:
                each.take_row(line)
        else:
            for each in readings:
                each.rows = []
            meaning = meaning_of(line.text, self._notation, has_moves=False, has_answer=False)
            has_other_answer = isinstance(meaning, Moves) or meaning is Plain.NO_WAY
        last_move_at = max(each.last_move_at for each in readings)
        if has_other_answer or line.line - last_move_at > _MOST_BETWEEN:
            self._readings = []

    def verdict(self) -> Verdict | None:
        """Return None unless positions are all that was printed."""
        begun = (each for each in self._readings if each.has_a_position)
        answers = [each.answer for each in begun if each.answer.has_begun]
        if not answers:
            return None
        answer = max(answers, key=lambda each: (_is_right(each), each.route.length))
        verdict = answer.verdict
        verdict.length = answer.route.length
        verdict.solved = verdict.correct = _is_right(answer)
        verdict.remark = _("The moves were read from the positions.")
        return verdict


def _is_right(answer: Answer) -> bool:
    return answer.route.solved and not answer.has_failed
