"""Hanoi's moves as programs print them. A peg is a letter, a digit, a side, or a role."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.formats.printed.notations.notation import (
    ARROW,
    FROM,
    POINTER,
    TO,
    Misplayed,
    Notation,
    Said,
    Unclear,
)
from game.i18n import _
from game.puzzles.rules import Move

_SIDES = {
    0: r"left|link(?:s|e[nmr]?)|lew(?:y|a|o|ą|ej|ego)|l",
    1: r"middle|cent(?:er|re)|mitte|mittlere[nmr]?|\w?rodk(?:a|ow(?:y|a|ą|ej|ego))|\w?rodek|m",
    -1: r"right|recht(?:s|e[nmr]?)|praw(?:y|a|o|ą|ej|ego)|r",
}
_SIDE = rf"(?i:{'|'.join(_SIDES.values())})"
_ROLES = {
    "source": "source|src|start|quelle",
    "target": "destination|dest|dst|target|ziel",
    "spare": "aux|auxiliary|spare|helper|temp|hilf",
}
_COMMA = r"""["']?\s*,\s*["']?"""
_THIRD_IN_BRACKETS = rf"""{_COMMA}\w["']?\s*[)\]]"""


def _bare() -> str:
    # Numbered pegs need something between them, since "13" could as well be a line number.
    between = rf"(?:\s*{ARROW}\s*|\s+|{_COMMA}(?!\w+{_THIRD_IN_BRACKETS}))"
    forms = (
        rf"(?:[0-9]+(?:\s+|{_COMMA}))?([A-D]){between}?([A-D])",
        rf"([0-4]){between}([0-4])(?![0-9])",
        rf"({_SIDE}){between}({_SIDE})\b",
    )
    return rf"(?:{'|'.join(forms)})(?!\s*{ARROW})"


def _sentence() -> str:
    """Both pegs are named in one way, so that the "a" of "to a peg" is not taken for one."""
    gap = r"""[\s:=,"'()\[\]<]{0,40}+"""
    word = r"[^\s\d.,;:]{2,20}"
    words = rf"(?:{word}:?\s{{1,9}}){{0,3}}?"
    noun = rf"(?:{word} )?"
    forms = []
    for kind, name in enumerate(("[A-Z]", "[0-9]", _SIDE, "[a-d]")):
        peg = rf"({name})(?![\w]|[.,][0-9])"
        begins = r"(?<![\w.^*-])(?i:(?:peg|rod|pole|tower)_?)?"
        to = rf"(?:{TO}|{POINTER})"
        or_on = rf"(?:{to}|\bon\b)"
        # "Exercise 2 to page 3" is no move, so two digits have the same noun or none.
        first, second = (
            (rf"(?:(?P<noun>{word}) )?", "(?:(?i:(?P=noun)) )?") if kind == 1 else (noun, noun)
        )
        forms += [  # These read "from peg A to peg C", "peg A -> peg C", and "A-C".
            rf"{FROM}{gap}{words}{gap}{begins}{peg}{gap}{words}{or_on}{gap}{words}{gap}{begins}{peg}",
            rf"{first}{gap}{begins}{peg}{gap}{to}{gap}{second}{gap}{begins}{peg}",
            rf"{begins}{peg}\s?[-–—]\s?{peg}(?![-:/][0-9]|\s{word}s\b)",
        ]
    role = rf"\b((?i:{'|'.join(_ROLES.values())}))\b"
    return "|".join([*forms, rf"{FROM} {words}{role} {words}{TO} {words}{role}"])


_SENTENCE = re.compile(_sentence())
_BACKWARDS = re.compile(
    rf"{TO} (?:[^\W\d]{{3,}} )?([A-D0-4]) {FROM} (?:[^\W\d]{{3,}} )?([A-D0-4])\b"
)
_ONE_DISK = r"\b(?:dis[kc]|ring|plate|scheibe|dysk|kr\S{2,4}ek)"
_DISK = re.compile(
    rf"{_ONE_DISK}(?:[\s_(\[\"']|n[or]\.?|number|of size|size|[:=](?!\s*[0-9]\s*{ARROW})){{0,5}}"
    r"([0-9]{1,9})"
    rf"|\b(?:the|die|den) ([0-9]{{1,9}})(?:st|nd|rd|th|\.) {_ONE_DISK}\b",
    re.IGNORECASE,
)
# Finds what a clause is about. Its group is set if that is more than one disk.
_SUBJECT = re.compile(
    rf"{_ONE_DISK}(?![^\W\d])|\b1 \w+|(\b(?:dis[kc]s|rings|plates|scheiben|ringe|dyski|dysków"
    r"|kr\S{2,4}k(?:i|\S{1,2}w)|towers?|turm|türme|wie\S[aeę]|all|hanoi"
    r"|solv\w+|lös\w+|rozwiąz\w+)\b)",
    re.IGNORECASE,
)
_VERB = re.compile(r"\s*\b(?:move|zug|ruch)\b", re.IGNORECASE)
_CLAUSE_ENDS = re.compile(r"[:?!;]|\.\s")
_PROMPT_ENDS = re.compile(r"[\s)\]]*[:?]")
_CHAIN = re.compile(rf"\s*(?:{ARROW}|{TO})\s*(?:[A-Z0-9]|{_SIDE})\b")  # A third peg follows.
_LOOSE_MOVE = re.compile(r"\b[A-D] ?[A-D]\b")
# A line of only pegs and signs, as in "1 1 3", is meant as a move, and is no title.
_WORDLESS = re.compile(r"(?:[A-D]{1,9}+\b|[A-Za-z0-9]\b|to\b|[\s,;()'\"\[\]>→–-]|(?!))++")
# Stars round a word, and a peg's second name, as in "A - Start" or "A (start)".
_ORNAMENT = re.compile(
    r"(?<![0-9*])\*+|\*++(?![0-9])"
    r"|(?<=\b[A-D0-4]) (?:[-–] (?=\S{3})(?!to\b)[^\W\d]{3,}|\([^\W\d]{3,}\))"
)
_LIST_OF_DISKS = re.compile(r"\[[0-9, ]*\]")
_PEG_LABEL = r"(?:(?:[^\W\d]+ )?\b[A-D]|(?i:peg|rod|pole|tower|stab|turm|s\S{1,2}upek) ?[0-4])"
_PEG_AND_DISKS = re.compile(
    rf"(?:\s*{_PEG_LABEL}\s*[:=|](?:[-0-9,;|\[\]()\s]|empty|leer|pust\w|(?!))*+)+"
)
# A tower may be drawn in signs, with the disks' numbers, and with the pegs' letters under it.
_ART = re.compile(
    r"(?=.*[|=_█*]|[-\s]+$)[-|=_█*#+()<>/\\\[\]\s0-9]+|\s*A\s{2,}B\s{2,}C(\s{2,}D)?\s*"
)
_NUMBERS = re.compile(r"(?=.*[0-9|])[0-9\s|.]+")


def _numbers_in(text: str) -> list[int]:
    return [int(each) for each in re.findall("[0-9]{1,9}", text)]


def _cells_of(row: str, pegs: int) -> list[int]:
    """An empty place is a 0, or else a bar or a dot."""
    cells = re.findall("[0-9]{1,9}|[|.]", row)
    return (
        [int(each.strip("|.") or 0) for each in cells] if len(cells) == pegs else _numbers_in(row)
    )


def _stacks_in(row: str) -> list[list[int]]:
    labelled = re.split(rf"{_PEG_LABEL}\s*[:=|]", row)[1:]
    return list(map(_numbers_in, _LIST_OF_DISKS.findall(row) or labelled or [row]))


def _blanked(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _peg_names(match: re.Match[str]) -> list[str]:
    noun = match.re.groupindex.get("noun")
    return [name for group, name in enumerate(match.groups(), 1) if name and group != noun]


class HanoiNotation(Notation):
    token = re.compile(_bare(), re.IGNORECASE)
    layouts = "columns", "one row", "a row for each peg"
    _first_peg = _first_disk = 1  # They become 0 if the first move names a 0.

    def read(self, said: Said) -> Iterator[Move]:
        names = _peg_names(said.match)[:: -1 if said.match.re is _BACKWARDS else 1]
        if not self.route.has_begun:
            self._first_peg = int("0" not in names)
            self._first_disk = int(said.piece != 0)
        source, target = map(self._peg, names)
        move = f"{source}-{target}"
        top = self.puzzle.top(self.route.state, source)
        if top and said.piece not in (None, top := top - 1 + self._first_disk):
            reason = _("The top disk of {peg} is {top}, not {said}.")
            raise Misplayed(move, reason.format(peg=source, top=top, said=said.piece))
        yield move

    def _peg(self, name: str) -> str:
        if name.upper() in "ABCD":
            return name.upper()
        if name.isdigit() and 0 <= (index := int(name) - self._first_peg) < 4:
            return "ABCD"[index]
        if name == "0":
            raise Unclear(_("pegs count from 0 only if the first move names a 0"))
        for place, words in _SIDES.items():
            has_two_middles = place == 1 and len(self.puzzle.pegs) == 4
            if re.fullmatch(words, name, re.IGNORECASE) and not has_two_middles:
                return str(self.puzzle.pegs[place])
        start = self.puzzle.start
        goal = self.puzzle.goal
        spares = set(self.puzzle.pegs) - {*start, *goal}
        for words, pegs in zip(_ROLES.values(), (set(start), set(goal), spares), strict=True):
            if re.fullmatch(words, name, re.IGNORECASE) and len(pegs) == 1:
                return str(pegs.pop())
        raise Unclear

    def is_picture(self, text: str) -> bool:
        if self.token.fullmatch(text) or re.search(f"{POINTER}|{TO}", text):
            return False
        if _PEG_AND_DISKS.fullmatch(text) or _ART.fullmatch(text):
            return True
        # A list of two numbers may be a move, so that alone makes no picture.
        lists = [re.findall("[0-9]+", each) for each in _LIST_OF_DISKS.findall(text)]
        numbers = [number for each in lists for number in each]
        is_numbered_line = len(lists) == 1 and re.match(r"\s*\[[0-9]+\]\s*\S", text)
        has_each_once = len(numbers) == len(set(numbers))
        is_pegs = any(len(each) != 2 for each in lists) or len(lists) == len(self.puzzle.pegs)
        return is_pegs and has_each_once and not is_numbered_line

    def is_working(self, said: Said) -> bool:
        """[2, 1] may be the disks on a peg."""
        return said.match[0][0].isdigit() and "[" in said.match.string[: said.match.start()][-1:]

    def in_prose(self, text: str) -> list[Said]:
        disks = list(_DISK.finditer(text))
        rest = _DISK.sub(lambda disk: re.sub("[0-9]", " ", disk[0]), text)
        rest = _ORNAMENT.sub(_blanked, rest)
        found = list(_SENTENCE.finditer(rest)) or list(_BACKWARDS.finditer(rest))
        moves = [match for match in found if self._is_about_one_move(match)]
        if any(_CHAIN.match(rest, match.end()) for match in moves) or (
            moves and _LOOSE_MOVE.search(_SENTENCE.sub("|", rest))
        ):
            raise Unclear
        if not found:
            label = disks[0] if disks else _VERB.match(text)
            labelled = super().in_prose(text) or self.only_moves(text, label.end() if label else 0)
            moves = [said.match for said in labelled]
        if not moves and _WORDLESS.fullmatch(text) and len(re.findall(r"[^\W\d]|\d+", text)) > 1:
            raise Unclear
        return self._with_their_disks(moves, disks)

    @staticmethod
    def _is_about_one_move(match: re.Match[str]) -> bool:
        """Not so "3 disks from A to C", "Enter a number from 1 to 9:", or "Exercise 1-2"."""
        text = match.string
        first = _peg_names(match)[0]
        before = text[max(0, match.start() - 200) : match.start()]
        if not re.match(FROM, match[0]):  # It may have taken the subject for a peg's noun.
            before += re.sub(r"(?i)tower|turm", "", match[0].partition(first)[0])
        clause = _CLAUSE_ENDS.split(before)[-1]
        is_plural = any(_SUBJECT.findall(clause)[-1:])
        is_prompt = first.isdigit() and clause.strip() and _PROMPT_ENDS.match(text, match.end())
        is_a_range = re.fullmatch(r"\d\s?[-–—]\s?\d", match[0]) and not (
            _VERB.search(before) or _SUBJECT.search(clause) or before.rstrip().endswith((":", "]"))
        )
        return not (is_plural or is_prompt or is_a_range)

    @staticmethod
    def _with_their_disks(moves: list[re.Match[str]], disks: list[re.Match[str]]) -> list[Said]:
        """A line names each disk before its move, or else each after. One to land on is neither."""
        numbers = [
            (disk.end(), int(disk[1] or disk[2]))
            for disk in disks
            if not re.search(
                r"(?i)\b(?:on|onto|top of|over|auf|na) $", disk.string[: disk.start()][-9:]
            )
        ]
        ends = [match.end() for match in moves]
        comes_first = bool(numbers and ends) and numbers[0][0] <= ends[0]
        limits = [0, *ends] if comes_first else [*ends, 10**9]
        return [
            Said(match, next((number for at, number in numbers if low < at <= high), None))
            for match, low, high in zip(moves, limits, limits[1:], strict=False)
        ]

    def shortfall(self) -> str:
        pegs = set(self.route.state)
        if len(pegs) > 1 or self.puzzle.is_pattern or not self.route.length:
            return ""
        words = _("The tower stands on {peg}, and the goal is {goal}.")
        return words.format(peg=pegs.pop(), goal=self.puzzle.goal)

    def backwards(self, last_first: Sequence[Said]) -> list[str]:
        pairs = [_peg_names(each.match) for each in last_first]
        orders = pairs, [pair[::-1] for pair in pairs], [pair[::-1] for pair in pairs[::-1]]
        return ["\n".join(map("-".join, order)) for order in orders]

    def first_position(self) -> str:
        return str(self.puzzle.start)

    def is_row_of_position(self, text: str) -> bool:
        is_numbers = _NUMBERS.fullmatch(text) and not self.token.fullmatch(text.strip())
        is_lists = _LIST_OF_DISKS.search(text) and not re.search(f"{POINTER}|{TO}", text)
        return bool(is_numbers or is_lists or _PEG_AND_DISKS.fullmatch(text))

    def position_ending(self, rows: Sequence[str], layout: str) -> str:
        pegs = self.puzzle.pegs
        if layout == "columns":
            stacks = self._columns_in(rows[-self.puzzle.disks :])
        else:
            last = rows[-1:] if layout == "one row" else rows[-len(pegs) :]
            stacks = [stack for row in last for stack in _stacks_in(row)]
        placed = sorted((disk, at) for at, stack in enumerate(stacks) for disk in stack if disk)
        has_each_disk = [disk for disk, _at in placed] == list(range(1, self.puzzle.disks + 1))
        is_whole = has_each_disk and len(stacks) == len(pegs)
        return "".join(pegs[at] for _disk, at in placed) if is_whole else ""

    def _columns_in(self, rows: Sequence[str]) -> list[list[int]]:
        pegs = len(self.puzzle.pegs)
        cells = [_cells_of(row, pegs) for row in rows]
        if list(map(len, cells)) != [pegs] * self.puzzle.disks:
            return []
        columns = list(map(list, zip(*cells, strict=True)))
        # The pegs' own numbers may stand in a row, but then there is nothing under them.
        floats = any(above and not below for each in columns for above, below in pairwise(each))
        return [] if floats else columns

    def move_between(self, before: str, after: str) -> Move:
        moved = [disk for disk, peg in enumerate(before) if peg != after[disk]]
        if len(moved) != 1 or before[moved[0]] in before[: moved[0]]:
            return ""
        return f"{before[moved[0]]}-{after[moved[0]]}"
