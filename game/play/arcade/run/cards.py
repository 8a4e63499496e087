"""The run's cards. Each is a short puzzle, and pays in time, in points, or in some of both."""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from game.formats.level import Level, level_from_code
from game.play.dice import Dice
from game.puzzles.keys import BadKey
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.registry import PUZZLES
from game.work import Work

CARDS = 3
TIME_HALVES_EVERY = 220  # The time that cards pay halves in so many seconds of play.
_VARIATIONS = 4
_WIDEST_SPREAD = 10  # No card pays more than so many times the points of one beside it.


class Offer(NamedTuple):
    """An offer is a card before its puzzle has been made."""

    puzzle_name: str
    par: int
    seconds: int
    points: int  # The chain multiplies these.


class RunCard(NamedTuple):
    puzzle: AnyPuzzle
    seconds: int
    points: int


@dataclass
class CardState:
    code: str
    start: int | str  # A round starts part of the way through its level.
    seconds: int
    points: int

    @classmethod
    def of(cls, card: RunCard) -> "CardState":
        return cls(Level(card.puzzle).code, card.puzzle.start, card.seconds, card.points)

    def card(self) -> Work[RunCard]:
        puzzle = level_from_code(self.code).puzzle
        yield from puzzle.prepare()
        if not (puzzle.is_state(self.start) and puzzle.distance(self.start)):
            raise ValueError("there is no such card")
        _start_at(puzzle, self.start)
        return RunCard(puzzle, self.seconds, self.points)


def pay_for(puzzle_name: str, par: int, greed: float, seconds_played: float) -> tuple[int, int]:
    """Return a card's seconds and points. `greed` runs from 0, all time, to 1, all points."""
    allowance = 2 + par * PUZZLES[puzzle_name].seconds_per_move
    seconds = allowance * (1.75 - 1.32 * greed) * 0.5 ** (seconds_played / TIME_HALVES_EVERY)
    tens = allowance * (0.02 + 6.5 * greed**2) * (1 + seconds_played / 100)
    return max(1, round(seconds)), 10 * max(1, round(tens))


def offers(dice: Dice, rounds_solved: int, seconds_played: float) -> list[Offer]:
    """The puzzles, their lengths and their kinds of pay are shuffled apart from each other."""
    names = [name for name, kind in PUZZLES.items() if kind.arcade_levels]
    usual = min(9, 5 + rounds_solved // 5)
    pars = [usual - 1, usual, usual + 2]
    greeds = [(third + dice.random()) / CARDS for third in range(CARDS)]
    for each in names, pars, greeds:
        dice.shuffle(each)
    dealt = [
        Offer(name, par, *pay_for(name, par, greed, seconds_played))
        for name, par, greed in zip(names, pars, greeds, strict=False)
    ]
    least = 10 * math.ceil(max(each.points for each in dealt) / _WIDEST_SPREAD / 10)
    return [each._replace(points=max(least, each.points)) for each in dealt]


def card_for(offer: Offer, rounds_solved: int, dice: Dice) -> Work[RunCard]:
    known = PUZZLES[offer.puzzle_name].arcade_levels[: 2 + rounds_solved]  # The plainest are first.
    puzzle = yield from part_way(dice.choice(known), offer.par, dice)
    return RunCard(puzzle, offer.seconds, offer.points)


def _start_at(puzzle: AnyPuzzle, state: object) -> None:
    puzzle.start = state
    puzzle.par = puzzle.distance(state)


def part_way(code: str, par: int, dice: Dice) -> Work[AnyPuzzle]:
    """A variation of a level, which starts where a wayward player has so many moves left."""
    puzzle = level_from_code(code).puzzle
    yield from puzzle.prepare()
    for _try in range(_VARIATIONS):
        with suppress(BadKey):
            other = puzzle.of(puzzle.variation(dice))
            yield from other.prepare()
            puzzle = other if (other.par or 0) >= min(puzzle.par or 0, par + 3) else puzzle
    state = puzzle.start
    while (left := puzzle.distance(state) or 0) > par:
        options = [puzzle.apply(state, move) for move in puzzle.moves(state)]
        hopeful = [each for each in options if puzzle.distance(each) is not None]
        nearer = [each for each in hopeful if puzzle.distance(each) == left - 1]
        state = dice.choice(hopeful if dice.random() < 0.3 else nearer)
        yield 0.0
    _start_at(puzzle, state)
    return puzzle
