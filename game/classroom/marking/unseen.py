"""Levels that no student has seen, made from a secret that stays on the teacher's computer."""

from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from random import Random

from game.classroom.marking.assignment import Assignment
from game.formats.level import Level
from game.puzzles.keys import BadKey
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.rules import IllegalMove

_TRIES_FOR_EACH = 50
_LONGEST_COMPARED = 10_000  # moves


def levels_for(
    assignment: Assignment, secret: Callable[[], bytes]
) -> tuple[tuple[str, Level], ...]:
    """They are the same each time. There are fewer than asked for if no more can be found."""
    known = [level.puzzle for _name, level in assignment.levels]
    models = [each for each in known if each.par and each.varies]
    if not (models and assignment.unseen_levels):
        return ()
    # The largest levels are there to try a program's speed, which is not in question here.
    models = sorted(models, key=lambda each: each.effort())[: 1 + len(models) * 3 // 4]
    taken = {each.as_text() for each in (*known, *(level.puzzle for level in assignment.examples))}
    random = Random(secret() + "".join(sorted(taken)).encode())
    found: list[Level] = []
    for _try in range(_TRIES_FOR_EACH * assignment.unseen_levels):
        model = random.choice(models[len(models) // 2 :])
        with suppress(BadKey):
            kin = [each for each in known if each.name == model.name]
            puzzle = model.of(model.unseen_variation(random, kin))
            if puzzle.as_text() not in taken and _is_a_fair_test(puzzle, model, assignment):
                taken.add(puzzle.as_text())
                found.append(Level(puzzle))
        if len(found) == assignment.unseen_levels:
            break
    return tuple((f"unseen-{number}", level) for number, level in enumerate(found, 1))


def _is_a_fair_test(puzzle: AnyPuzzle, model: AnyPuzzle, assignment: Assignment) -> bool:
    """It can be solved within the limit, and not by its model's answer."""
    if not puzzle.par or puzzle.par > (assignment.max_moves or puzzle.par):
        return False
    with suppress(IllegalMove):
        if puzzle.par <= (model.par or 0) <= _LONGEST_COMPARED:
            moves = (move for move, _state in model.best_line(model.start))
            return not puzzle.is_solved(reduce(puzzle.apply, moves, puzzle.start))
    return True
