"""The kinds of value that a level key can have. Each reads a value as a person would write it."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple, Protocol

from game.i18n import _
from game.user_text import is_control, quoted

Keys = dict[str, Any]


class Key(Protocol):
    def __call__(self, value: object, /) -> int | str:
        """Raises ValueError, saying what is allowed."""


class BadKey(Exception):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(problem)
        self.key = key


def _must_be(allowed: str, value: object) -> ValueError:
    return ValueError(
        _("must be {allowed}, not {value}").format(allowed=allowed, value=quoted(value))
    )


def refuse_together(keys: Keys, key: str, *others: str) -> None:
    for other in others:
        if other in keys:
            raise BadKey(other, _("does not go with {key}; remove one of them").format(key=key))


def without_defaults(keys: Keys, **defaults: object) -> Keys:
    return {key: value for key, value in keys.items() if value != defaults.get(key)}


class Number(NamedTuple):
    low: int
    high: int
    unit: str = ""

    def in_words(self) -> str:
        return _("a whole number from {low} to {high}").format(low=self.low, high=self.high)

    def __call__(self, value: object) -> int:
        whole = None
        if isinstance(value, str):
            text = value.strip().removesuffix(self.unit).strip().replace("−", "-")
            if match := re.fullmatch(r"([+-]?[0-9]{1,40})(\.0+)?", text):
                whole = int(match[1])
        elif type(value) is int or (isinstance(value, float) and value.is_integer()):
            whole = int(value)
        if whole is None or not self.low <= whole <= self.high:
            raise _must_be(self.in_words(), value)
        return whole


class Choice(NamedTuple):
    options: Collection[str]

    def __call__(self, value: object) -> str:
        for option in self.options:
            if isinstance(value, str) and value.strip().lower() == option.lower():
                return option
        raise _must_be(_("one of {options}").format(options=", ".join(self.options)), value)


class Letters(NamedTuple):
    pattern: str
    allowed: str

    def __call__(self, value: object) -> str:
        letters = "".join(value.split()).upper() if isinstance(value, str) else ""
        if not re.fullmatch(self.pattern, letters):
            raise _must_be(_(self.allowed), value)
        return letters


class Text(NamedTuple):
    longest: int

    def __call__(self, value: object) -> str:
        text = value.strip() if isinstance(value, str) else None
        if text is None or len(text) > self.longest or any(map(is_control, text)):
            allowed = _("one line of text in quotes, {n} characters at most")
            raise _must_be(allowed.format(n=self.longest), value)
        return text


class Paragraphs(NamedTuple):
    longest: int
    most_lines: int

    def __call__(self, value: object) -> str:
        lines = [" ".join(line.split()) for line in str(value).strip().split("\n")]
        text = "\n".join(lines)
        fits = len(text) <= self.longest and len(lines) <= self.most_lines
        if not (isinstance(value, str) and fits) or any(map(is_control, "".join(lines))):
            allowed = _("text in quotes, {n} characters and {lines} lines at most")
            raise _must_be(allowed.format(n=self.longest, lines=self.most_lines), value)
        return text


class SymbolRows(NamedTuple):
    """Rows of symbols, given back joined with `/`."""

    symbols: str
    width: Number
    height: Number

    def __call__(self, value: object) -> str:
        symbols = " ".join(self.symbols)
        if not isinstance(value, str):
            raise _must_be(_("rows of {symbols} in quotes").format(symbols=symbols), value)
        lines = value.strip().replace("/\n", "\n").replace("/", "\n")
        rows = [row.strip().upper() for row in lines.split("\n", self.height.high)]
        wide = self.width
        high = self.height
        if not (wide.low <= len(rows[0]) <= wide.high and high.low <= len(rows) <= high.high):
            size = _("must have {low} to {high} rows of {narrow} to {wide} symbols")
            raise ValueError(
                size.format(low=high.low, high=high.high, narrow=wide.low, wide=wide.high)
            )
        known = dict.fromkeys(map(ord, self.symbols))
        for index, row in enumerate(rows, 1):
            if found := row.translate(known):
                problem = _("row {row} has {symbol}, but only {symbols} are allowed")
                raise ValueError(
                    problem.format(row=index, symbol=quoted(found[0]), symbols=symbols)
                )
            if len(row) != len(rows[0]):
                problem = _("row {row} has length {length}, but all must match row 1: {first}")
                raise ValueError(problem.format(row=index, length=len(row), first=len(rows[0])))
        return "/".join(rows)
