"""A game in progress: its history, undo and redo, and the stars it can still earn.

Everything the player does goes into the *journal*, and a save is that journal played again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from game.i18n import _
from game.play.level import Level
from game.play.run import Run
from game.puzzles.base import IllegalMove
from game.puzzles.solver import Move
from game.work import Work

UNDO, REDO = "undo", "redo"
Event = str | list[Any]  # a move, UNDO, REDO, or [state, moves] for a solver's long run


class Turn(NamedTuple):
    state: Any
    moves: int  # made since the start


@dataclass
class Conduct:
    """What the score depends on besides the moves."""

    seconds: float = 0.0
    hinted: bool = False
    assisted: bool = False  # a solver moved
    wrong_calls: int = 0


class Game:
    def __init__(self, level: Level, conduct: Conduct | None = None) -> None:
        """`level` should be open, or the first look at its par will take a while."""
        self.level, self.puzzle = level, level.puzzle
        self.conduct = conduct or Conduct()
        self.history = [Turn(self.puzzle.start, 0)]
        self.undone: list[Turn] = []
        self.journal: list[Event] = []
        self.visited = [self.puzzle.start]  # undo does not make the player forget
        self.called_sealed = False
        self.kept = True  # whether it is saved while in progress
        self._spent = 0

    @classmethod
    def replay(cls, level: Level, journal: Sequence[Event], conduct: Conduct) -> Work["Game"]:
        """Raises IllegalMove if the journal could not have come from this level."""
        game = cls(level, conduct)
        for index, event in enumerate(journal):
            if isinstance(event, list):
                if not game.puzzle.is_state(event[0]) or (
                    (game.puzzle.distance(event[0]) is None) != (game.puzzle.par is None)
                ):
                    raise IllegalMove(_("That position cannot be reached."))
                game._leap(*event)
            elif event == UNDO:
                game.undo()
            elif event == REDO:
                game.redo()
            else:
                game.play(event)
            if index % 256 == 255:
                yield index / len(journal)
        return game

    @property
    def state(self) -> Any:
        return self.history[-1].state

    @property
    def moves(self) -> int:
        """In fog, undo refunds nothing: looking is what the steps are spent on."""
        return self._spent if self.puzzle.blind else self.history[-1].moves

    @property
    def won(self) -> bool:
        return self.called_sealed or self.puzzle.is_solved(self.state)

    def play(self, move: Move) -> None:
        if self.won:
            raise IllegalMove(_("The puzzle is solved already."))
        turn = Turn(self.puzzle.apply(self.state, move), self.history[-1].moves + 1)
        self.undone.clear()
        self._advance(turn, move)

    def _leap(self, state: Any, moves: int) -> None:
        self.undone.clear()
        self._advance(Turn(state, self.history[-1].moves + moves), [state, moves])

    def _advance(self, turn: Turn, event: Event) -> None:
        self._spent += turn.moves - self.history[-1].moves
        self.history.append(turn)
        self.visited.append(turn.state)
        self.journal.append(event)

    def undo(self) -> None:
        if len(self.history) > 1:
            self.undone.append(self.history.pop())
            self.journal.append(UNDO)

    def redo(self) -> None:
        if self.undone:
            self._advance(self.undone.pop(), REDO)

    def rewind(self, turns: int) -> None:
        """Go back to the position after so many turns."""
        while len(self.history) > turns + 1:
            self.undo()

    def take_over(self, run: Run) -> None:
        """Go on from where a solver stands: move by move if that is short, or in one leap."""
        if len(run.route) == run.depth:
            for move in run.route:
                self.play(move)
        else:
            self._leap(run.state, run.depth)

    def call_sealed(self) -> bool:
        """The player says that there is no way through. Are they right?"""
        self.called_sealed = self.puzzle.par is None
        self.conduct.wrong_calls += not self.called_sealed
        return self.called_sealed

    def stars(self, *, counting_moves: bool = True) -> int:
        """What a win with no more moves than so far would earn."""
        if self.conduct.assisted:
            return 0
        stars, par = 3, self.puzzle.par
        if counting_moves and par is not None and self.moves > self.puzzle.three_star_limit(par):
            stars = 2 if self.moves <= self.two_star_limit(par) else 1
        return max(1, min(stars, 2 if self.conduct.hinted else 3) - self.conduct.wrong_calls)

    def two_star_limit(self, par: int) -> int:
        return self.level.two_stars or self.puzzle.two_star_limit(par)

    def review(self) -> tuple[list[int], list[int]]:
        """The distance at each turn, and the turns from which the next move got no nearer."""
        distances = [self.puzzle.distance(turn.state) or 0 for turn in self.history]
        pairs = enumerate(pairwise(distances))
        return distances, [turn for turn, (before, after) in pairs if after >= before]
