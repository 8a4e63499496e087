"""A maze as a grid of 0 and 1: which digit is the wall, and where its start and goal are."""

from game.i18n import _
from game.puzzles.marks import RowColumn
from game.puzzles.registry import PUZZLES

_ROOMY = 5  # A smaller grid has a border of nearly one digit too often by chance.
_OTHER = {"0": "1", "1": "0"}


class UnclearDrawing(Exception):
    def __init__(self, problem: str, line: int | None = None) -> None:
        self.problem = problem
        self.line = line


def as_drawing(rows: list[str], ends: list[RowColumn]) -> tuple[list[str], str]:
    """Return the rows drawn in # and ., and the digit that is the wall."""
    ends = _meant(rows, ends) if ends else _ends_in_a_wall(rows)
    first, last = (rows[row][column] for row, column in ends or [(0, 0), (-1, -1)])
    if first != last:
        raise UnclearDrawing(
            _("the start and the goal differ, so it is not clear whether 0 or 1 is floor")
        )
    drawn = _drawn(rows, floor=first)
    return with_ends_at(drawn, ends) if ends else drawn, _OTHER[first]


def _drawn(rows: list[str], floor: str) -> list[str]:
    signs = str.maketrans(floor + _OTHER[floor], ".#")
    return [row.translate(signs) for row in rows]


def _readings(rows: list[str], ends: list[RowColumn]) -> list[list[RowColumn]]:
    """Return those that fit, in this order: (row, column) from 0 and from 1, and then (x, y)."""
    swapped = [(row, column) for column, row in ends]
    readings = [
        [(row - first, column - first) for row, column in places]
        for places in (ends, swapped)
        for first in (0, 1)
    ]
    inside = [
        places
        for places in readings
        if all(0 <= row < len(rows) and 0 <= column < len(rows[row]) for row, column in places)
    ]
    if not inside:
        raise UnclearDrawing(_("the start or the goal lies outside the maze"))
    return inside


def _are_all(rows: list[str], ends: list[RowColumn], sign: str) -> bool:
    return all(rows[row][column] == sign for row, column in ends)


def _on_the_floor(rows: list[str], ends: list[RowColumn], floor: str) -> list[RowColumn]:
    """Numbers are read another way only if as (row, column) from 0 they lie outside."""
    readings = _readings(rows, ends)
    for places in readings[:1] if readings[0] == ends else readings:
        if _are_all(rows, places, floor):
            return places
    raise UnclearDrawing(
        _("the start and the goal must be two cells of floor, as (row, column) from 0")
    )


def _meant(rows: list[str], ends: list[RowColumn]) -> list[RowColumn]:
    """A digit that runs all round the grid is the wall, if there is a reading that agrees."""
    readings = _readings(rows, ends)
    floor = _OTHER[rows[0][0]]
    is_walled = len(gaps_in_the_border(rows, floor)) <= 2 and floor in "".join(rows[1:-1])
    has_ends_inside = not set(readings[0]) & set(gaps_in_the_border(rows, rows[0][0]))
    is_plain_field = floor == "1" and readings[0] == ends  # Few 1s, as obstacles among 0s.
    could_be_floor = any(_are_all(rows, places, floor) for places in readings)
    if is_walled and not is_plain_field and (could_be_floor or (floor == "0" and has_ends_inside)):
        return _on_the_floor(rows, ends, floor)
    return readings[0]


def with_ends_at(rows: list[str], ends: list[RowColumn]) -> list[str]:
    marked = rows[:]
    for letter, (row, column) in zip("SG", _on_the_floor(rows, ends, "."), strict=True):
        if marked[row][column] != ".":
            raise UnclearDrawing(_("the start and the goal are the same cell"))
        marked[row] = marked[row][:column] + letter + marked[row][column + 1 :]
    return marked


def _are_joined(rows: list[str], ends: list[RowColumn], floor: str) -> bool:
    if not _are_all(rows, ends, floor):
        return False
    picture = "/".join(with_ends_at(_drawn(rows, floor), ends))
    return PUZZLES["maze"].of({"map": picture}).par is not None


def gaps_in_the_border(rows: list[str], floor: str) -> list[RowColumn]:
    border = {(row, column) for row in (0, len(rows) - 1) for column in range(len(rows[row]))}
    border |= {(row, column) for row in range(len(rows)) for column in (0, len(rows[row]) - 1)}
    return sorted((row, column) for row, column in border if rows[row][column] == floor)


def _ends_in_a_wall(rows: list[str]) -> list[RowColumn]:
    """If a wall runs round the grid, return the two gaps in it, or else its inner corners."""
    south = len(rows) - 1
    east = len(rows[0]) - 1
    wall = rows[0][0]
    floor = _OTHER[wall]
    inside = "".join(row[1:-1] for row in rows[1:-1])
    if len(inside) < 2 or floor not in inside:
        return []
    gaps = gaps_in_the_border(rows, floor)
    ends = gaps or [(1, 1), (south - 1, east - 1)]
    is_roomy = min(south, east) + 1 >= _ROOMY
    floor_share = inside.count(floor) / len(inside)
    is_likely = is_roomy or (wall == "1" and floor_share >= 0.6)
    if len(ends) == 2 and is_likely and _are_joined(rows, ends, floor):
        return ends
    if wall == "1" and not gaps and _are_all(rows, ends, floor):
        return ends
    if wall == "1" and (not gaps or (is_roomy and len(gaps) <= 2 and floor_share >= 0.4)):
        raise UnclearDrawing(
            _('a wall runs round it; add lines such as "start: 1, 1" and "goal: 3, 5"')
        )
    return []
