"""Move lists from other people's solvers: reading them as they are printed, and judging them.

A line is bare moves, prose with moves in it, "no way", or *text*. Text is skipped before the
first move and after the answer, and is an error in between.
"""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import BinaryIO, NamedTuple, cast

from game.formats.no_way import says_found, says_no_way
from game.i18n import _
from game.puzzles.keys import quoted
from game.puzzles.notation import BACK, Misplayed, Said, Unclear, past_filler
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.route import Route
from game.puzzles.rules import IllegalMove, Move

TAKE_BACK = "back"

# So many bytes are read at a time, so that memory stays flat even on one endless line.
_CHUNK = 2**16
_LONGEST_PROSE = 2**15  # characters
_A_LIST = 3  # So many bare moves in a row are moves, whatever else follows on their line.
_MOST_SKIPPED = 100  # So many skipped lines are reported.
_MOST_QUOTED = 200  # So many characters of each are reported.
_MOST_TEXT = 10_000  # With this limit on lines, an endless stream of text has an end.
_MOST_SHOWN = 40  # A message shows so many characters of a line.
# This is a row of a board, and no comment.
_DRAWN_ROW = re.compile(r"[A-Z]*+[.#*][A-Z]*+[.#*][A-Z.#*]*+\s*")
_BACK_WORD = re.compile(rf"\b{BACK.pattern}", re.IGNORECASE)


class Fault(NamedTuple):
    line: int
    move: Move  # This may also be text that cannot be read.
    reason: str


class Skipped(NamedTuple):
    line: int
    text: str


@dataclass
class Verdict:
    length: int = 0  # This counts the legal moves before any fault, less those taken back.
    taken_back: int = 0
    solved: bool = False
    says_none: bool = False
    correct: bool = False  # The puzzle is solved, or rightly said to have no solution.
    fault: Fault | None = None
    unreadable: bool = False  # The fault is in the writing, and not in a move.
    remark: str = ""  # This says why it is unfinished, or what its bad move was read from.
    skipped: list[Skipped] = field(default_factory=list)


def verify(
    puzzle: AnyPuzzle, file: BinaryIO, keep: Callable[[Move], None] = lambda move: None
) -> Verdict:
    """Play a list, up to its first fault. `keep` is given each good move, and each TAKE_BACK."""
    return _Judge(puzzle, keep).judge(file)


def _pieces(file: BinaryIO) -> Iterator[tuple[str, bool]]:
    """Yield the text as (piece, whether it ends a line). Bad bytes surface later, as bad moves."""
    # This takes what has come, without waiting for a pipe to fill.
    read = cast(io.BufferedIOBase, file).read1
    data = read(_CHUNK)
    if len(data) == 1:  # One byte is too little to tell the encoding by.
        data += read(_CHUNK)
    characters = codecs.getincrementaldecoder(json.detect_encoding(data))(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while True:
        *lines, unfinished = decoder.decode(data, final=not data).split("\n")
        for line in lines:
            yield line, True
        yield unfinished, not data
        if not data:
            return
        data = read(_CHUNK)


class _Stop(Exception):
    """The verdict has its fault."""


class _Judge:
    def __init__(self, puzzle: AnyPuzzle, keep: Callable[[Move], None]) -> None:
        self._puzzle = puzzle
        self._keep = keep
        self._route = Route(puzzle)
        self._notation = puzzle.notation(self._route)
        self._verdict = Verdict()
        self._line = 1
        self._no_way: Skipped | None = None  # This line said so.
        self._has_comments = False
        self._text_left = _MOST_TEXT

    def judge(self, file: BinaryIO) -> Verdict:
        verdict = self._verdict
        route = self._route
        try:
            self._read(file)
            if verdict.skipped and not (route.has_begun or self._no_way):
                raise self._unreadable(*verdict.skipped[0], _("the list has no moves"))
            self._weigh_no_way()
        except _Stop:
            pass
        else:
            verdict.solved = route.solved
            verdict.says_none = self._no_way is not None
            verdict.correct = route.solved or (verdict.says_none and self._puzzle.par is None)
            if self._has_comments and not (route.has_begun or self._no_way):
                verdict.remark = _("Every line is a comment, as it starts with #.")
            elif not (route.has_begun or self._no_way):
                verdict.remark = _("The list is empty.")
            elif not route.solved:
                verdict.remark = self._notation.shortfall()
        verdict.length = route.length
        verdict.taken_back = route.taken_back
        return verdict

    def _weigh_no_way(self) -> None:
        """Python prints None for a function that returns nothing, and may mean nothing by it."""
        if not (self._no_way and self._no_way.text.strip() == "None"):
            return
        if any(says_found(each.text) for each in self._verdict.skipped):
            raise self._unreadable(*self._no_way, _("the list also says that it found a way"))
        if self._route.length and self._puzzle.par is not None:
            self._verdict.skipped.append(Skipped(self._no_way.line, "None"))
            self._no_way = None

    def _read(self, file: BinaryIO) -> None:
        text = ""
        in_list = False
        in_comment = False
        for piece, ends_line in _pieces(file):
            if ends_line and not (text or piece or in_list or in_comment):
                self._line += 1
                continue
            text += "" if in_comment else piece
            moves, hash_sign, _comment = text.partition("#")
            is_overlong = len(text) > _LONGEST_PROSE
            if not in_list and ends_line and (one := self._notation.token.fullmatch(text)):
                self._short_line(text, [Said(one)] if not text[0].isdigit() else None)
            elif in_list or (start := self._start_of_list(moves)) is not None:
                is_whole = ends_line or bool(hash_sign)
                text = self._list(moves, 0 if in_list else start or 0, is_whole=is_whole)
                in_list = True
                in_comment = in_comment or bool(hash_sign)
                if is_whole or len(text) > _LONGEST_PROSE:
                    self._short_line(text)
                    text = ""
            elif ends_line or is_overlong:
                self._short_line(text)
                text = ""
                in_comment = in_comment or bool(hash_sign)
            if ends_line:
                self._line = self._line + 1
                text = ""
                in_list = False
                in_comment = False

    def _start_of_list(self, text: str) -> int | None:
        """A list is played as it comes, without waiting for the end of its line."""
        for start in 0, *self._notation.label_ends(text):
            first = list(islice(self._notation.bare(text, start), _A_LIST))
            if len(first) == _A_LIST and not _BACK_WORD.search(text, 0, start):
                return start
        return None

    def _list(self, text: str, at: int, *, is_whole: bool) -> str:
        """Returns what is left. More of the line may yet change how its last move is read."""
        waiting = None
        for match in self._notation.bare(text, at):
            if waiting:
                self._play([Said(waiting)])
            waiting = match
        if waiting and is_whole:
            self._play([Said(waiting)])
        return text[at if not waiting else waiting.end() if is_whole else waiting.start() :]

    def _short_line(self, whole: str, said: list[Said] | None = None) -> None:
        text, hash_sign, _comment = whole.partition("#")
        if hash_sign and self._verdict.skipped and _DRAWN_ROW.fullmatch(whole):
            self._skip(whole)
        elif said := said or self._notation.only_moves(text):
            self._play(said)
        elif past_filler(text) == len(text):
            self._has_comments |= bool(hash_sign)
        elif not self._route.solved and says_no_way(text):
            if self._no_way:
                self._skip(text)
            self._no_way = self._no_way or Skipped(self._line, text)
        else:
            # The sign in "disk #1" starts no comment.
            numbered = re.sub(r"#(?=[0-9])", " ", whole).partition("#")[0]
            said = self._in_prose(text) or (numbered != text and self._in_prose(numbered)) or []
            self._play(said) if said else self._skip(text)

    def _in_prose(self, text: str) -> list[Said]:
        try:
            said = self._notation.in_prose(text)
        except Unclear as doubt:
            # These are the pegs' contents.
            if self._route.solved and not re.search(r"[A-Za-z]", text):
                return []
            raise self._unreadable(self._line, text, str(doubt)) from None
        for word in _BACK_WORD.finditer(text) if said else ():
            if not any(each.match.start() <= word.start() < each.match.end() for each in said):
                raise self._unreadable(self._line, text, _("it may be a move, or take one back"))
        return said

    def _skip(self, text: str) -> None:
        if self._route.under_way and not self._no_way:
            raise self._unreadable(self._line, text)
        self._text_left -= 1 + len(text) // _MOST_QUOTED
        if self._text_left < 0:
            raise self._unreadable(self._line, text, _("there is too much text that is no move"))
        if len(self._verdict.skipped) < _MOST_SKIPPED:
            self._verdict.skipped.append(Skipped(self._line, text.strip()[:_MOST_QUOTED]))

    def _play(self, said: Iterable[Said]) -> None:
        move = ""
        try:
            for each in said:
                is_back = each.match.re is BACK
                for move in [TAKE_BACK] if is_back else self._notation.read(each):
                    if self._no_way:
                        raise self._unreadable(*self._no_way, _("moves follow it"))
                    self._route.take_back() if is_back else self._route.play(move)
                    self._keep(move)
        except Unclear as doubt:
            raise self._unreadable(self._line, each.match[0], str(doubt)) from None
        except Misplayed as mistake:
            self._verdict.fault = Fault(self._line, mistake.move, mistake.reason)
            raise _Stop from None
        except IllegalMove as refusal:
            self._verdict.fault = Fault(self._line, move, str(refusal))
            if len(written := each.match.string.strip()) > len(move) and move not in written:
                source = written if len(written) <= _MOST_SHOWN else each.match[0]
                self._verdict.remark = _("It was read from {text}.").format(text=quoted(source))
            raise _Stop from None

    def _unreadable(self, line: int, text: str, why: str = "") -> _Stop:
        text = text.strip()[:_MOST_QUOTED]
        problem = _("cannot read {text}; write a move like {example}").format(
            text=f"{quoted(text)} ({why})" if why else quoted(text),
            example=self._puzzle.move_example,
        )
        self._verdict.fault = Fault(line, text, problem)
        self._verdict.unreadable = True
        return _Stop()
