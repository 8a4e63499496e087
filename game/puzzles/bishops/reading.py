"""Reading a position out of a student's variables, in the ways that students hold one.

A search may take one colour of square at a time, so one colour's bishops are a position too.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from game.puzzles.bishops.board import SHADES, Placement, Square, armies, position_of
from game.puzzles.bishops.rules import BishopsRules

Naming = Mapping[Any, Square]  # What a program calls each square, in the order of its rows.


def _namings(rules: BishopsRules) -> list[Naming]:
    width = rules.board.width
    from_the_south = range(rules.board.height)
    namings: list[Naming] = [rules.board.named]
    for ranks in from_the_south[::-1], from_the_south:
        cells = [
            (row, file, rank * 8 + file) for row, rank in enumerate(ranks) for file in range(width)
        ]
        namings += [
            {(row, file): square for row, file, square in cells},
            {(file, row): square for row, file, square in cells},
            {row * width + file: square for row, file, square in cells},
        ]
    return namings


def _army(names: Iterable[Any], naming: Naming) -> int:
    return sum(1 << naming[tuple(name) if isinstance(name, list) else name] for name in names)


def _two_armies(naming: Naming, order: int, values: Sequence[Any]) -> Placement:
    """They are two variables, or a pair."""
    black, white = (values if len(values) == 2 else values[0])[::order]
    return position_of(_army(black, naming), _army(white, naming))


def _signs_in(value: Any, naming: Naming) -> Iterable[tuple[Square, Any]]:
    """Return each square with its sign, from a dictionary, from rows, or from one long row."""
    if isinstance(value, dict):
        return ((naming[name], sign) for name, sign in value.items())
    cells = [sign for sign in value if sign not in ("\n", "/")]
    if len(cells) != len(naming):
        cells = [sign for row in cells for sign in row]
    return zip(naming.values(), cells, strict=True)


def _signs(naming: Naming, signs: tuple[Any, Any], values: Sequence[Any]) -> Placement:
    (value,) = values
    cells = [
        (at, sign.upper() if isinstance(sign, str) else sign)
        for at, sign in _signs_in(value, naming)
    ]
    black, white = (sum(1 << at for at, sign in cells if sign == each) for each in signs)
    return position_of(black, white)


def _if_legal(
    rules: BishopsRules,
    read: Callable[[Sequence[Any]], Placement],
    values: Sequence[Any],
    before: Placement,
) -> Placement | None:
    with suppress(LookupError, TypeError, ValueError):  # It is not held in this way.
        position = read(values)
        black, white = armies(position)
        is_peaceful = position and not rules.board.sight(black) & white
        if is_peaceful and all(_is_all_there(rules, position, shade) for shade in SHADES):
            return sum(position & shade or before & shade for shade in SHADES)
    return None


def _is_all_there(rules: BishopsRules, position: Placement, shade: int) -> bool:
    def counts(of: Placement) -> list[int]:
        return [army.bit_count() for army in armies(of & shade)]

    return not position & shade or counts(position) == counts(rules.start)


def readers(rules: BishopsRules) -> list[Callable[[Sequence[Any], Placement], Placement | None]]:
    """The likeliest come first."""
    namings = _namings(rules)
    signs = ("B", "W"), (1, 2), (2, 1), (-1, 1), (1, -1)
    ways = [
        partial(_signs, naming, each) for each in signs for naming in [*namings[1:], namings[0]]
    ]
    ways += [partial(_two_armies, naming, order) for order in (1, -1) for naming in namings]
    return [partial(_if_legal, rules, each) for each in ways]
