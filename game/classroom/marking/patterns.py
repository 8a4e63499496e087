"""What shows only across all of a program's results: how it is meant, and why it fails."""

import re
from collections.abc import Sequence

from game.classroom import sources
from game.classroom.crashes import TOO_DEEP
from game.classroom.marking.marks import Marks, Result
from game.formats.level import Level
from game.i18n import _

_TOO_SMALL_TO_OVERFLOW = 30  # Such a level has fewer cells or disks than a stack has room for.
_SMALLEST_FIXED_SIZE = 3  # Any program has a 1 or a 2 in it.


def as_meant(results: list[Result]) -> list[Result]:
    """Return the results with cells read as (x, y), if all the routes are right that way."""
    swapped = [each.as_x_y for each in results if each.as_x_y]
    is_better = any(each.as_x_y and each.as_x_y.is_right > each.is_right for each in results)
    if not is_better or any(each.verdict == "illegal" for each in swapped):
        return results
    for each in swapped:
        each.add_note(_("Its cells were read as (x, y)."))
    return [each.as_x_y or each for each in results]


def name_the_cause(marks: Marks, levels: Sequence[Level]) -> None:
    """Put one cause in the place of the many mistakes that follow from it."""
    wrong = [each for each in marks.results if not each.is_right]
    pairs = list(zip(levels, marks.results, strict=True))
    too_deep = [
        (level, each)
        for level, each in pairs
        if each.crash and re.search(TOO_DEEP, each.crash.cause)
    ]
    is_small = (level.puzzle.effort() < _TOO_SMALL_TO_OVERFLOW for level, _result in too_deep)
    if any(is_small) or len(too_deep) == len(pairs) > 1:
        for _level, each in too_deep:
            each.blame(_("Its recursion never ends: no base case stops it, or it goes in circles."))
    elif _has_a_fixed_size(marks, pairs):
        for each in wrong:
            each.blame(_("It is written for a fixed size, and does not follow the level."))


def _size(level: Level) -> str:
    return level.puzzle.as_text().partition("\n")[0]


def _has_a_fixed_size(marks: Marks, pairs: Sequence[tuple[Level, Result]]) -> bool:
    """It prints the same moves for all sizes, or solves only one size, which its code names."""
    if not (marks.program and marks.program.sources):
        return False
    failed = [(level, result) for level, result in pairs if not result.is_right]
    if len({_size(level) for level, _result in failed}) < 2:
        return False
    if all(each.verdict in ("illegal", "unfinished") for _level, each in failed):
        outputs = {each.output.strip() for _level, each in failed}
        if len(outputs) == 1 and outputs != {""}:
            return True
    if failed[0][1].doubt:
        return False
    solved = {_size(level) for level, each in pairs if each.is_right and level.puzzle.par}
    if len(solved) != 1 or any(_size(level) in solved for level, _result in failed):
        return False
    code = " ".join(map(sources.read, marks.program.sources.code))
    sides = solved.pop().split()
    return all(
        side.isdecimal() and int(side) >= _SMALLEST_FIXED_SIZE and re.search(rf"\b{side}\b", code)
        for side in sides
    )
