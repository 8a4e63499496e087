import pytest

from game.formats import catalog
from game.puzzles.recursion import drive, recursive
from game.puzzles.solver import Probe


@recursive
def count_down(n):
    if n:
        yield "again", count_down(n - 1)
        return "done", True
    return "floor", False


def test_an_argument_by_keyword_is_refused_and_not_dropped():
    with pytest.raises(TypeError, match="keyword"):
        count_down(n=1)


@pytest.mark.parametrize(("line", "refused"), [("floor", True), ("", False)])
def test_a_solver_names_the_line_by_which_a_call_is_turned_away(line, refused):
    puzzle = catalog.find("hanoi").puzzle
    probe = Probe(puzzle, puzzle.start, keeps_route=False)
    probe.is_watched = True
    list(drive(count_down(1), probe, refusing_line=line))
    (outer,) = probe.trace.tree.children
    assert (outer.was_refused, outer.children[0].was_refused) == (False, refused)
