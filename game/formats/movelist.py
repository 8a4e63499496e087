"""Move lists from other people's solvers: reading them as they are printed, and judging them.

A line holds moves, says "no way", is a picture of the board, or is text. The rules are these:

1. The last answer counts. "No way", or a line that names a path, replaces all that came before.
2. Moves that may be only a program's working, such as cells, count if there are no others.
3. A line with several moves may be a new try, and a first or last line that is worded unlike the
   moves may be a title. They are read so if that makes the answer right.
4. Pictures are skipped anywhere. Text is skipped, except in the middle of the answer.
"""

import codecs
import io
import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import BinaryIO, cast

from game.formats import sayings
from game.formats.answer import MOST_QUOTED, MOST_SKIPPED, Answer, Line, Verdict
from game.i18n import _
from game.puzzles.notation import BACK, Said, Unclear, past_filler
from game.puzzles.puzzle import AnyPuzzle
from game.work import Work, finish

MOST_TEXT = 100_000  # With this limit on lines that are no moves, an endless stream has an end.
# So many bytes are read at a time, so that memory stays flat even on one endless line.
_CHUNK = 2**16
_SLICE = 512  # So many take a few milliseconds.
_LONGEST_PROSE = 2**15  # characters
_A_LIST = 3  # So many bare moves in a row are moves, whatever else follows on their line.
_MOST_KNOWN = 500  # lines
_BACK_WORD = re.compile(rf"\b{BACK.pattern}", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|c)")
# A route may have its length after it, as in "EESS (4 steps)".
_TOTAL = re.compile(r"(?<=\S)\s*+\((?:[0-9]+ [^\W\d]{4,}|(?i:length|länge|długość):? [0-9]+)\)\s*$")
_COMMENT = re.compile(r"#(?![0-9])")  # The sign in "disk #1" starts none.


def verify(puzzle: AnyPuzzle, file: BinaryIO, *, keeps_moves: bool = False) -> Verdict:
    return finish(_Reader(puzzle, keeps_moves).read(file, _CHUNK))


def verifying(puzzle: AnyPuzzle, printed: bytes) -> Work[Verdict]:
    """Do the same in slices, and keep the moves."""
    return _Reader(puzzle, keeps_moves=True).read(io.BytesIO(printed), _SLICE)


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text) if "\x1b" in text else text


def _chunks(file: BinaryIO, size: int) -> Iterator[str]:
    """Yield the text as it comes. Bad bytes surface later, as bad moves."""
    # This takes what has come, without waiting for a pipe to fill.
    read = cast(io.BufferedIOBase, file).read1
    data = read(size)
    if len(data) == 1:  # One byte is too little to tell the encoding by.
        data += read(size)
    characters = codecs.getincrementaldecoder(json.detect_encoding(data))(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while data:
        yield decoder.decode(data)
        data = read(size)
    yield decoder.decode(b"", final=True) + "\n"


def _wording(line: Line, said: Sequence[Said]) -> list[str]:
    """Return a line's words, without those that name pegs, squares or directions."""
    text = line.text
    for match in (each.match for each in said):
        for start, end in map(match.span, range(1, match.re.groups + 1)):
            text = text[:start] + " " * (end - start) + text[end:] if start >= 0 else text
    return re.findall(r"[^\W\d]{3,}", text.lower())


class _Stop(Exception):
    """Nothing more is read."""


class _Reader:
    def __init__(self, puzzle: AnyPuzzle, keeps_moves: bool) -> None:
        self._puzzle = puzzle
        self._keeps_moves = keeps_moves
        self._plain = self._new_answer()
        self._working = self._new_answer()  # This takes the moves that may be only working.
        self._untitled: Answer | None = None  # This is the plain answer without its first line.
        self._new_try: Answer | None = None  # This is the plain answer from a later line on.
        self._has_paused = False  # Text has come since the plain answer's latest moves.
        self._no_way: Line | None = None
        self._skipped: list[Line] = []
        self._notation = self._plain.notation
        self._latest: tuple[Line, Sequence[Said]] | None = None  # The plain answer took this.
        self._heading = ""  # The line before names an answer, and has no moves.
        self._is_named = False  # Bare moves now belong to an answer that has been named.
        self._plain_lines: dict[str, list[Said]] = {}  # A long list has few different lines.
        self._has_comments = False
        self._text_left = MOST_TEXT
        self._can_wait = True
        self._number = 1
        self._unread = ""  # This is the part of the present line that waits for more.
        self._list_goes_to: Answer | None = None  # The present line is a list for this answer.
        self._in_comment = False

    def _new_answer(self) -> Answer:
        return Answer(self._puzzle, keeps_moves=self._keeps_moves)

    def read(self, file: BinaryIO, size: int) -> Work[Verdict]:
        self._can_wait = file.seekable()  # A pipe may never close.
        try:
            for chunk in _chunks(file, size):
                *lines, unfinished = chunk.split("\n")
                for line in lines:
                    if line in self._plain_lines and self._is_plain_sailing():
                        self._plain.play(Line(self._number, line), self._plain_lines[line])
                        self._stop_if_hopeless()
                    else:
                        self._take(line, ends_line=True)
                    self._number += 1
                self._take(unfinished, ends_line=False)
                yield 0.0
        except _Stop:
            pass
        return self._verdict()

    def _rivals(self) -> list[Answer]:
        """Return the other readings of the plain answer that may yet prove right."""
        return [each for each in (self._untitled, self._new_try) if each and not each.has_failed]

    def _is_plain_sailing(self) -> bool:
        """Return whether a line of bare moves can only carry on the plain answer."""
        is_mid_line = self._unread or self._list_goes_to or self._in_comment
        is_in_doubt = self._heading or self._no_way or self._has_paused or self._plain.has_failed
        return self._latest is not None and not (is_mid_line or is_in_doubt or self._rivals())

    def _take(self, piece: str, *, ends_line: bool) -> None:
        text = without_colour(self._unread + ("" if self._in_comment else piece))
        self._unread = ""
        moves, hash_sign, _comment = text.partition("#")
        is_whole = ends_line or bool(hash_sign)
        if not text:
            pass
        elif self._list_goes_to or (start := self._start_of_list(text, moves)) is not None:
            rest = self._list(moves, 0 if self._list_goes_to else start or 0, is_whole=is_whole)
            self._in_comment |= bool(hash_sign)
            if is_whole or len(rest) > _LONGEST_PROSE:
                self._line(rest)
            else:
                self._unread = rest
        elif ends_line or len(text) > _LONGEST_PROSE:
            self._line(text)
            self._in_comment |= bool(hash_sign)
        else:
            self._unread = text
        if ends_line:
            self._list_goes_to = None
            self._in_comment = False

    def _start_of_list(self, text: str, moves: str) -> int | None:
        """A list is played as it comes, without waiting for the end of its line."""
        if len(text) < 2 * _A_LIST - 1 or self._notation.is_picture(text):
            return None
        for start in 0, *self._notation.label_ends(moves):
            first = list(islice(self._notation.bare(moves, start), _A_LIST))
            if len(first) == _A_LIST and not _BACK_WORD.search(moves, 0, start):
                return start
        return None

    def _list(self, text: str, at: int, *, is_whole: bool) -> str:
        """Return what is left. More of the line may yet change how its last move is read."""
        line = Line(self._number, text)
        said = [Said(match) for match in self._notation.bare(text, at)]
        self._list_goes_to = self._list_goes_to or self._answer_for(line, said, is_bare=not at)
        self._play(self._list_goes_to, line, said if is_whole else said[:-1])
        if not said:
            return text[at:]
        return text[said[-1].match.end() if is_whole else said[-1].match.start() :]

    def _line(self, whole: str) -> None:
        text, hash_sign, _comment = whole.partition("#")
        text = _TOTAL.sub("", text)
        line = Line(self._number, whole)
        if not whole.strip():
            return
        if self._notation.is_picture(whole) or sayings.is_a_counter(whole):
            self._skip(line)
        elif said := self._notation.only_moves(text):
            if len(self._plain_lines) < _MOST_KNOWN and not self._notation.is_working(said[0]):
                self._plain_lines[whole] = said
            self._moves(line, said, is_bare=True)
        elif past_filler(text) == len(text):
            self._has_comments |= bool(hash_sign)
        elif sayings.says_no_way(text, may_follow_a_prompt=not self._plain.has_begun):
            self._say_no_way(line)
        else:
            self._prose(line, text)

    def _prose(self, line: Line, text: str) -> None:
        numbered = _COMMENT.split(line.text)[0].replace("#", " ") if "#" in line.text else text
        try:
            said = self._notation.in_prose(text)
            said = said or (self._notation.in_prose(numbered) if numbered != text else [])
            said = said or self._introduced(text)
        except Unclear as doubt:
            is_wordless = not re.search(r"[A-Za-z]", text)
            if self._plain.route.solved and (is_wordless or self._notation.ends_in_working):
                self._skip(line)
            else:
                self._cannot_read(line, str(doubt))
            return
        if said and sayings.is_a_refusal(text[: said[0].match.end()]):
            said = []
        spans = [range(*each.match.span()) for each in said]
        backs = [word.start() for word in _BACK_WORD.finditer(text)] if said else []
        if any(all(at not in span for span in spans) for at in backs):
            doubted = self._working if self._notation.is_working(said[0]) else None
            self._cannot_read(line, _("it may be a move, or take one back"), doubted)
        elif said:
            self._moves(line, said, is_bare=False)
        else:
            self._text(line)

    def _introduced(self, text: str) -> list[Said]:
        """Return the moves of a sentence such as "The path is ES"."""
        for start in sayings.introductions(text):
            said = [Said(match) for match in self._notation.bare(text, start)]
            if said and sayings.is_an_afterword(text[said[-1].match.end() :]):
                # After an answer, "The path is right" is no step to the east.
                has_answer = self._plain.has_begun or self._working.route.solved
                return said if self._notation.has_many(said) or not has_answer else []
        return []

    def _moves(self, line: Line, said: Sequence[Said], *, is_bare: bool) -> None:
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
            self._play(self._answer_for(line, said, is_bare=is_bare), line, said)

    def _may_be_a_title(self, said: Sequence[Said], *, is_bare: bool) -> bool:
        return not (is_bare or self._notation.has_many(said) or said[0].piece is not None)

    def _names_an_answer(self, line: Line, said: Sequence[Said]) -> bool:
        """With one move, it may as well be a label that every move has."""
        label = line.text[: said[0].match.start()]
        return self._notation.has_many(said) and sayings.names_an_answer(label)

    def _answer_for(self, line: Line, said: Sequence[Said], *, is_bare: bool) -> Answer:
        is_named = not is_bare and self._names_an_answer(line, said)
        is_under_heading = bool(self._heading) and (is_bare or self._heading.endswith(":"))
        self._heading = ""
        if is_named or is_under_heading:
            self._begin_anew()
        self._is_named = is_named or (is_bare and (is_under_heading or self._is_named))
        if self._notation.is_working(said[0]) and not self._is_named:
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

    def _consider_rivals(self, line: Line, said: Sequence[Said], *, is_bare: bool) -> None:
        follows_a_route = self._has_paused and self._plain.route.solved
        if self._latest and (follows_a_route or self._notation.has_many(said)):
            self._new_try = self._new_answer()
        self._has_paused = False
        if not self._latest and self._may_be_a_title(said, is_bare=is_bare):
            self._untitled = self._new_answer()
        is_second = self._untitled is not None and not self._untitled.has_begun
        if is_second and self._latest and _wording(line, said) == _wording(*self._latest):
            self._untitled = None
        self._latest = line, said

    def _play(self, answer: Answer, line: Line, said: Sequence[Said]) -> None:
        if answer.has_failed and (answer is self._working or not self._rivals()):
            self._count_as_text(line)
        answer.play(line, said)
        if answer is self._plain and line.line != answer.read_from[0].line:
            for rival in self._rivals():
                rival.play(line, said)
        self._stop_if_hopeless()

    def _stop_if_hopeless(self) -> None:
        if self._plain.has_failed and not (self._can_wait or self._rivals()):
            raise _Stop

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

    def _say_no_way(self, line: Line) -> None:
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

    def _text(self, line: Line) -> None:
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

    def _cannot_read(self, line: Line, why: str, answer: Answer | None = None) -> None:
        self._count_as_text(line)
        for each in [answer] if answer else [self._plain, *self._rivals()]:
            each.cannot_read(line, why)
        self._stop_if_hopeless()

    def _skip(self, line: Line) -> None:
        self._count_as_text(line)
        if len(self._skipped) < MOST_SKIPPED:
            self._skipped.append(line.shortened())

    def _count_as_text(self, line: Line) -> None:
        self._text_left -= 1 + len(line.text) // MOST_QUOTED
        if self._text_left < 0:
            self._no_way = None
            self._plain.cannot_read(line, _("there is too much text that is no move"))
            raise _Stop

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

    def _verdict(self) -> Verdict:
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
                words = _("The route above line {line} is right, but the last answer counts.")
                verdict.remark = words.format(line=self._no_way.line)
        elif not answer.has_begun and self._skipped:
            texts = (each for each in self._skipped if not self._notation.is_picture(each.text))
            answer.cannot_read(next(texts, self._skipped[0]), _("the list has no moves"))
        elif not answer.has_begun and self._has_comments:
            verdict.remark = _("Every line is a comment, as it starts with #.")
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
