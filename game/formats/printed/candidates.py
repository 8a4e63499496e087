"""Which of the printed lines are the answer. Several readings are played side by side.

1. The last answer counts. "No way", or a line that names a path, replaces all that came before.
2. Moves that may be only a program's working, such as cells, count if there are no others.
3. A line with several moves may be a new try, and a first or last line that is worded unlike the
   moves may be a title. They are read so if that makes the answer right.
4. Pictures are skipped anywhere. Text is skipped, except in the middle of the answer.
"""

import re
from collections.abc import Sequence

from game.formats.printed import sayings
from game.formats.printed.answer import MOST_QUOTED, MOST_SKIPPED, Answer, OutputLine, Verdict
from game.formats.printed.meaning import Doubt, Meaning, Moves, Plain, meaning_of
from game.formats.printed.notations.notation import Said
from game.i18n import _
from game.puzzles.puzzle import AnyPuzzle

MOST_TEXT = 100_000  # With this limit on lines that are no moves, an endless stream has an end.


class StopReading(Exception):
    """No later line could change the verdict, or there are too many."""


def _wording(line: OutputLine, said: Sequence[Said]) -> list[str]:
    """Return a line's words, without those that name pegs, squares or directions."""
    text = line.text
    for match in (each.match for each in said):
        for start, end in map(match.span, range(1, match.re.groups + 1)):
            text = text[:start] + " " * (end - start) + text[end:] if start >= 0 else text
    return re.findall(r"[^\W\d]{3,}", text.lower())


class Candidates:
    def __init__(self, puzzle: AnyPuzzle, *, keeps_moves: bool, can_wait: bool) -> None:
        """Unless it can wait for a later answer, it stops at the first bad move."""
        self._puzzle = puzzle
        self._keeps_moves = keeps_moves
        self._can_wait = can_wait
        # The readings.
        self._plain = self._new_answer()
        self._working = self._new_answer()  # Moves that may be only the program's working.
        self._untitled: Answer | None = None  # The plain answer without its first line.
        self._new_try: Answer | None = None  # The plain answer from a later line on.
        self._no_way: OutputLine | None = None
        self.notation = self._plain.notation
        # What came just before.
        self._latest: tuple[OutputLine, Sequence[Said]] | None = None  # The plain answer's last.
        self._has_paused = False  # Text has come since then.
        self._heading = ""  # The line before names an answer, and has no moves.
        self._is_named = False  # Bare moves now belong to an answer that has been named.
        # What is in no reading.
        self._skipped: list[OutputLine] = []
        self._has_comments = False
        self._text_left = MOST_TEXT

    def _new_answer(self) -> Answer:
        return Answer(self._puzzle, keeps_moves=self._keeps_moves)

    def _rivals(self) -> list[Answer]:
        """Return the other readings of the plain answer that may yet prove right."""
        return [each for each in (self._untitled, self._new_try) if each and not each.has_failed]

    @property
    def is_settled(self) -> bool:
        """Whether a line of bare moves can only carry on the plain answer."""
        is_in_doubt = self._heading or self._no_way or self._has_paused or self._plain.has_failed
        return self._latest is not None and not (is_in_doubt or self._rivals())

    def carry_on(self, line: OutputLine, said: Sequence[Said]) -> None:
        self._plain.play(line, said)
        self._stop_if_hopeless()

    def meaning_of(self, line: OutputLine) -> Meaning:
        has_moves = self._plain.has_begun
        has_answer = has_moves or self._working.route.solved
        return meaning_of(line.text, self.notation, has_moves=has_moves, has_answer=has_answer)

    def take(self, line: OutputLine, meaning: Meaning) -> None:
        match meaning:
            case Moves(said, is_bare):
                self._moves(line, said, is_bare=is_bare)
            case Doubt(is_harmless_after_a_route=True) if self._plain.route.solved:
                self._skip(line)
            case Doubt(why, is_working=is_working):
                self._cannot_read(line, why, self._working if is_working else None)
            case Plain.ASIDE:
                self._skip(line)
            case Plain.COMMENT:
                self._has_comments = True
            case Plain.NO_WAY:
                self._say_no_way(line)
            case Plain.WORDS:
                self._text(line)

    def _moves(self, line: OutputLine, said: Sequence[Said], *, is_bare: bool) -> None:
        is_last_title = (
            self._may_be_a_title(said, is_bare=is_bare)
            and any(each.route.solved for each in (self._plain, *self._rivals()))
            and self._latest is not None
            and _wording(line, said) != _wording(*self._latest)
        )
        is_remark = not self._is_named and self._working.notation.is_remark(said, is_bare=is_bare)
        if is_last_title or is_remark:
            self._skip(line)
        else:
            self.play(self.answer_for(line, said, is_bare=is_bare), line, said)

    def _may_be_a_title(self, said: Sequence[Said], *, is_bare: bool) -> bool:
        return not (is_bare or self.notation.has_many(said) or said[0].piece is not None)

    def _names_an_answer(self, line: OutputLine, said: Sequence[Said]) -> bool:
        """With one move, it may as well be a label that every move has."""
        label = line.text[: said[0].match.start()]
        return self.notation.has_many(said) and sayings.names_an_answer(label)

    def answer_for(self, line: OutputLine, said: Sequence[Said], *, is_bare: bool) -> Answer:
        is_named = not is_bare and self._names_an_answer(line, said)
        is_under_heading = bool(self._heading) and (is_bare or self._heading.endswith(":"))
        self._heading = ""
        if is_named or is_under_heading:
            self._begin_anew()
        self._is_named = is_named or (is_bare and (is_under_heading or self._is_named))
        if self.notation.is_working(said[0]) and not self._is_named:
            if self._working.notation.begins_anew(said):
                self._discard(self._working)
                self._working = self._new_answer()
            return self._working
        if self._no_way:
            if self._plain.route.under_way:
                self._plain.cannot_read(self._no_way, _("moves follow it"))
                self._no_way = None
            else:
                self._begin_anew()
        self._consider_rivals(line, said, is_bare=is_bare)
        return self._plain

    def _consider_rivals(self, line: OutputLine, said: Sequence[Said], *, is_bare: bool) -> None:
        follows_a_route = self._has_paused and self._plain.route.solved
        if self._latest and (follows_a_route or self.notation.has_many(said)):
            self._new_try = self._new_answer()
        self._has_paused = False
        if not self._latest and self._may_be_a_title(said, is_bare=is_bare):
            self._untitled = self._new_answer()
        is_second = self._untitled is not None and not self._untitled.has_begun
        if is_second and self._latest and _wording(line, said) == _wording(*self._latest):
            self._untitled = None
        self._latest = line, said

    def play(self, answer: Answer, line: OutputLine, said: Sequence[Said]) -> None:
        if answer.has_failed and (answer is self._working or not self._rivals()):
            self._count_as_text(line)
        answer.play(line, said)
        if answer is self._plain and line.line != answer.read_from[0].line:
            for rival in self._rivals():
                rival.play(line, said)
        self._stop_if_hopeless()

    def _stop_if_hopeless(self) -> None:
        if self._plain.has_failed and not (self._can_wait or self._rivals()):
            raise StopReading

    def _begin_anew(self) -> None:
        for answer in self._plain, self._working:
            self._discard(answer)
        if self._no_way:
            self._skipped.append(self._no_way.shortened())
        self._plain = self._new_answer()
        self._working = self._new_answer()
        self._untitled = None
        self._new_try = None
        self._latest = None
        self._no_way = None

    def _discard(self, answer: Answer) -> None:
        self._text_left -= 1
        self._skipped = sorted({*self._skipped, *answer.read_from})[:MOST_SKIPPED]

    def _say_no_way(self, line: OutputLine) -> None:
        """A program that prints what its function returns may mean nothing by `None`."""
        self._heading = ""
        self._is_named = False
        is_nothing = sayings.is_an_empty_result(line.text)
        has_route = self._plain.route.length or self._working.route.solved
        if self._no_way or (is_nothing and has_route and self._puzzle.par is not None):
            self._skip(line)
        elif is_nothing and any(sayings.says_found(each.text) for each in self._skipped):
            self._cannot_read(line, _("the list also says that it found a way"))
        else:
            self._no_way = line

    def _text(self, line: OutputLine) -> None:
        self._heading = line.text.strip() if sayings.names_an_answer(line.text) else ""
        self._is_named = False
        self._has_paused = True
        if self._no_way and sayings.says_found(line.text):
            self._plain.cannot_read(self._no_way, _("the list also says that it found a way"))
            self._no_way = None
        for answer in () if self._no_way else (self._plain, self._working, *self._rivals()):
            answer.interrupt(line, may_be_the_end=sayings.sums_up(line.text))
        self._skip(line)
        self._stop_if_hopeless()

    def _cannot_read(self, line: OutputLine, why: str, answer: Answer | None = None) -> None:
        self._count_as_text(line)
        for each in [answer] if answer else [self._plain, *self._rivals()]:
            each.cannot_read(line, why)
        self._stop_if_hopeless()

    def _skip(self, line: OutputLine) -> None:
        self._count_as_text(line)
        if len(self._skipped) < MOST_SKIPPED:
            self._skipped.append(line.shortened())

    def _count_as_text(self, line: OutputLine) -> None:
        self._text_left -= 1 + len(line.text) // MOST_QUOTED
        if self._text_left < 0:
            self._no_way = None
            self._plain.cannot_read(line, _("there is too much text that is no move"))
            raise StopReading

    def _chosen(self) -> Answer:
        plain = self._plain
        right = (each for each in (plain, *self._rivals()) if each.route.solved)
        if (rival := next((each for each in right if not each.has_failed), plain)) is not plain:
            self._skipped += [each for each in plain.read_from if each < rival.read_from[0]]
            plain = rival
        if not plain.has_begun and self._working.has_begun:
            return self._working
        self._discard(self._working)
        return plain

    def verdict(self) -> Verdict:
        answer = self._chosen()
        route = answer.route
        verdict = answer.verdict
        if self._no_way:
            verdict.fault = None
            verdict.unreadable = False
            verdict.none_line = self._no_way.line
            verdict.correct = self._puzzle.par is None
            verdict.remark = ""
            if route.solved:
                verdict.remark = _("The route above that is right, but the last answer counts.")
        elif not answer.has_begun and self._skipped:
            texts = (each for each in self._skipped if not self.notation.is_picture(each.text))
            answer.cannot_read(next(texts, self._skipped[0]), _("the list has no moves"))
        elif not answer.has_begun and self._has_comments:
            verdict.remark = _("All of it is comments, which start with #.")
        elif not answer.has_begun:
            verdict.remark = _("The list is empty.")
        elif not answer.has_failed:
            verdict.solved = verdict.correct = route.solved
            verdict.remark = "" if route.solved else answer.notation.shortfall()
        verdict.length = route.length
        verdict.taken_back = route.taken_back
        at_fault = verdict.fault.line if verdict.fault else 0
        skipped = {each for each in self._skipped if not at_fault or each.line < at_fault}
        verdict.skipped = sorted(skipped)[:MOST_SKIPPED]
        return verdict
