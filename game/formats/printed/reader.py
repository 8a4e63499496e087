"""Reading a program's output as it comes, in flat memory even on one endless line."""

import codecs
import io
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import BinaryIO, cast

from game.formats.printed.answer import Answer, OutputLine, Verdict
from game.formats.printed.candidates import Candidates, StopReading
from game.formats.printed.meaning import BACK_WORD, Moves, undecorated
from game.formats.printed.notations.notation import Said
from game.formats.printed.positions import Positions
from game.puzzles.puzzle import AnyPuzzle
from game.user_text import encoding_of
from game.work import Work, finish

_CHUNK = 2**16  # bytes
_SLICE = 512  # So many take a few milliseconds.
_LONGEST_PROSE = 2**15  # characters
_A_LIST = 3  # So many bare moves in a row are moves, whatever else follows on their line.
_MOST_KNOWN = 500  # lines


def verify(puzzle: AnyPuzzle, file: BinaryIO, *, keeps_moves: bool = False) -> Verdict:
    return finish(_reading(puzzle, file, _CHUNK, keeps_moves=keeps_moves))


def verifying(puzzle: AnyPuzzle, printed: bytes) -> Work[Verdict]:
    """Do the same in slices, and keep the moves."""
    return _reading(puzzle, io.BytesIO(printed), _SLICE, keeps_moves=True)


def _reading(puzzle: AnyPuzzle, file: BinaryIO, size: int, *, keeps_moves: bool) -> Work[Verdict]:
    """It is read as moves and as positions side by side, since a pipe can be read only once."""
    can_wait = file.seekable()  # A pipe may never close.
    candidates = Candidates(puzzle, keeps_moves=keeps_moves, can_wait=can_wait)
    moves = _Reader(candidates)
    positions = Positions(puzzle, keeps_moves=keeps_moves)
    for chunk in _chunks(file, size):
        moves.read(chunk)
        positions.read(chunk)
        if moves.has_stopped and not positions.is_promising:
            break
        yield 0.0
    verdict = candidates.verdict()
    return verdict if verdict.correct else positions.verdict() or verdict


def _chunks(file: BinaryIO, size: int) -> Iterator[str]:
    """Yield the text as it comes. Bad bytes surface later, as bad moves."""
    # Takes what has come, without waiting for a pipe to fill.
    read = cast(io.BufferedIOBase, file).read1
    data = read(size)
    if len(data) == 1:  # One byte is too little to tell the encoding by.
        data += read(size)
    characters = codecs.getincrementaldecoder(encoding_of(data))(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while data:
        yield decoder.decode(data)
        data = read(size)
    yield decoder.decode(b"", final=True) + "\n"


class _Reader:
    def __init__(self, candidates: Candidates) -> None:
        self._candidates = candidates
        self._known: dict[str, Sequence[Said]] = {}  # A long list has few different lines.
        self._number = 1
        self._unread = ""  # The part of the present line that waits for more.
        self._list_goes_to: Answer | None = None  # The present line is a list for this answer.
        self._in_comment = False
        self.has_stopped = False

    def read(self, chunk: str) -> None:
        if self.has_stopped:
            return
        *lines, unfinished = chunk.split("\n")
        try:
            for line in lines:
                self._end_line(line)
            self._take(unfinished, ends_line=False)
        except StopReading:
            self.has_stopped = True

    def _end_line(self, text: str) -> None:
        is_mid_line = self._unread or self._list_goes_to or self._in_comment
        if text in self._known and not is_mid_line and self._candidates.is_settled:
            self._candidates.carry_on(OutputLine(self._number, text), self._known[text])
        else:
            self._take(text, ends_line=True)
        self._number += 1

    def _take(self, piece: str, *, ends_line: bool) -> None:
        text = undecorated(self._unread + ("" if self._in_comment else piece))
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
        if len(text) < 2 * _A_LIST - 1 or self._candidates.notation.is_picture(text):
            return None
        for start in 0, *self._candidates.notation.label_ends(moves):
            first = list(islice(self._candidates.notation.bare(moves, start), _A_LIST))
            if len(first) == _A_LIST and not BACK_WORD.search(moves, 0, start):
                return start
        return None

    def _list(self, text: str, at: int, *, is_whole: bool) -> str:
        """Return what is left. More of the line may yet change how its last move is read."""
        line = OutputLine(self._number, text)
        said = [Said(match) for match in self._candidates.notation.bare(text, at)]
        self._list_goes_to = self._list_goes_to or self._candidates.answer_for(
            line, said, is_bare=not at
        )
        self._candidates.play(self._list_goes_to, line, said if is_whole else said[:-1])
        if not said:
            return text[at:]
        return text[said[-1].match.end() if is_whole else said[-1].match.start() :]

    def _line(self, text: str) -> None:
        line = OutputLine(self._number, text)
        meaning = self._candidates.meaning_of(line)
        match meaning:
            case Moves(said, is_bare=True) if not self._candidates.notation.is_working(said[0]):
                if len(self._known) < _MOST_KNOWN:
                    self._known[text] = said
        self._candidates.take(line, meaning)
