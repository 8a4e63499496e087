"""A game in progress: its history, undo and redo, and the stars it can still earn.

Everything the player does goes into the *journal*, and a save is that journal played again.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from game.formats import catalog
from game.formats.level import Level
from game.i18n import _
from game.puzzles.rules import IllegalMove, Move
from game.puzzles.solver import KEPT_MOVES, Probe
from game.work import Work

UNDO = "undo"
REDO = "redo"
WORTH_KEEPING = 10  # A game of fewer moves is let go when it is replaced.
# An event is a move, UNDO, REDO, or the state and the moves of a leap.
Event = str | tuple[Any, Annotated[int, Meta(ge=0)]]


class Turn(NamedTuple):
    state: Any
    moves: int  # So many have been made since the start.


@dataclass
class GameStats:
    """The stars depend on these, besides the moves."""

    seconds: float = 0.0
    hinted: bool = False
    assisted: bool = False  # A solver moved.
    wrong_calls: int = 0
    begun_on: str = ""  # The ISO date of the first move. The streak depends on it.

    def worst(self, other: "GameStats") -> "GameStats":
        return GameStats(*map(max, astuple(self), astuple(other)))


def turns_of(journal: Iterable[Event]) -> list[Event]:
    """The moves and leaps that a game holds, ending with those that redo would bring back."""
    turns: list[Event] = []
    at = 0
    for event in journal:
        if event == UNDO:
            at = max(0, at - 1)
        elif event == REDO:
            at = min(len(turns), at + 1)
        else:
            turns[at:] = [event]
            at += 1
    return turns


def length_of(journal: Iterable[Event]) -> int:
    return sum(1 if isinstance(turn, str) else turn[1] for turn in turns_of(journal))


class Game:
    def __init__(self, level: Level, stats: GameStats | None = None) -> None:
        """`level` should be open, or the first look at its par will take a while."""
        self.level = level
        self.puzzle = level.puzzle
        self.stats = stats or GameStats()
        self.history = [Turn(self.puzzle.start, 0)]
        self.undone: list[Turn] = []
        self.journal: list[Event] = []
        self.visited = self.history[:]  # Undo does not make the player forget.
        self.called_sealed = False
        self.saved_up_to = 0  # So much of the journal is saved.
        # So much of the journal is a solver's. With no more, there is nothing to save.
        self.borrowed = 0
        self._spent = 0

    @classmethod
    def replay(cls, level: Level, journal: Sequence[Event], stats: GameStats) -> Work["Game"]:
        """Raises IllegalMove if the journal could not have come from this level."""
        game = cls(level, stats)
        for index, event in enumerate(journal):
            if isinstance(event, tuple):
                game.leap(*event)
            elif event == UNDO:
                game.undo()
            elif event == REDO:
                game.redo()
            else:
                game.play(event)
            if index % 256 == 255:
                yield index / len(journal)
        game.saved_up_to = len(journal)
        return game

    @property
    def state(self) -> Any:
        return self.history[-1].state

    @property
    def moves(self) -> int:
        return self.history[-1].moves if self.puzzle.undo_refunds else self._spent

    @property
    def may_be_sealed(self) -> bool:
        """While it may, "no way through" is an answer, and par would give that away."""
        is_the_first = [self.level.id] == catalog.path_ids(self.puzzle.name)[:1]
        return self.puzzle.may_be_sealed and not (self.won or is_the_first)

    @property
    def won(self) -> bool:
        return self.called_sealed or self.puzzle.is_solved(self.state)

    def play(self, move: Move) -> None:
        if self.won:
            raise IllegalMove(_("The puzzle is solved already."))
        turn = Turn(self.puzzle.apply(self.state, move), self.history[-1].moves + 1)
        self.undone.clear()
        self._advance(turn, move)

    def leap(self, state: Any, moves: int) -> None:
        """Many moves as one turn. They are taken on trust, unless the distances forbid them."""
        before = self.puzzle.distance(self.state)
        after = self.puzzle.distance(state) if self.puzzle.is_state(state) else -1
        if (
            after == -1
            or (before is None and after is not None)
            or (after is not None and (before or 0) - after > moves)
        ):
            raise IllegalMove(_("That position cannot be reached."))
        self.undone.clear()
        self._advance(Turn(state, self.history[-1].moves + moves), (state, moves))

    def _advance(self, turn: Turn, event: Event) -> None:
        self._spent += turn.moves - self.history[-1].moves
        self.history.append(turn)
        self.visited.append(turn)
        self.journal.append(event)

    def undo(self) -> None:
        if len(self.history) > 1:
            self.undone.append(self.history.pop())
            self.journal.append(UNDO)

    def redo(self) -> None:
        if self.undone:
            self._advance(self.undone.pop(), REDO)

    def turns_astray(self) -> int:
        """Return how far back the last position lies from which the goal could be reached."""
        hopeful = (self.puzzle.distance(turn.state) is not None for turn in reversed(self.history))
        return next((turns for turns, is_hopeful in enumerate(hopeful) if is_hopeful), 0)

    def rewind(self, turns: int) -> None:
        """Go back to the position after so many turns."""
        turns = max(0, turns)
        self.undone += self.history[:turns:-1]
        self.journal += [UNDO] * (len(self.history) - 1 - turns)
        del self.history[turns + 1 :]

    @property
    def solvers_start(self) -> Any:
        """After a win there is nothing left to solve, so a solver starts afresh."""
        return self.puzzle.start if self.won else self.state

    def offers_moves(self, probe: Probe) -> bool:
        """Return whether a solver has got somewhere from which a player could go on."""
        return probe.depth > 0 and not self.puzzle.is_solved(probe.state)

    def taken_over(self, probe: Probe) -> "Game":
        """Go on from where a solver stands. That forfeits the stars."""
        if not self.offers_moves(probe):
            return self
        game = Game(self.level) if self.won else self
        had_begun = bool(game.journal)
        game.stats.assisted = True
        if len(probe.route) == probe.depth <= KEPT_MOVES:
            for move in probe.route:
                game.play(move)
        else:
            game.leap(probe.state, probe.depth)
        game.borrowed = 0 if had_begun else len(game.journal)
        return game

    def stats_after(self, other: "Game") -> GameStats:
        """What the player has learnt in another game of the level, they know in this one too."""
        mine = self.stats
        theirs = other.stats
        # The wrong calls of a game that is kept may come round again, so they are not added.
        is_let_go = length_of(other.journal) < WORTH_KEEPING
        wrong_calls = (sum if is_let_go else max)((mine.wrong_calls, theirs.wrong_calls))
        hinted = mine.hinted or theirs.hinted or theirs.assisted
        return replace(mine, hinted=hinted, wrong_calls=wrong_calls)

    def brought_back_from(self, other: "Game") -> "Game":
        self.stats = self.stats_after(other)
        self.saved_up_to = -1
        return self

    def call_sealed(self) -> bool:
        """The player says that there is no way through. Are they right?"""
        self.called_sealed = self.puzzle.par is None
        if not self.called_sealed:
            self.stats.wrong_calls += 1
        return self.called_sealed

    def stars(self) -> int:
        """Return what a win with no further move would earn, as far as the player may know."""
        return self._stars(self.moves, self.stats)

    def _stars(self, moves: int, stats: GameStats) -> int:
        if stats.assisted:
            return 0
        limits = () if self.may_be_sealed else self.star_limits()
        stars = 3 - sum(moves > limit for limit in limits)
        return max(1, min(stars, 2 if stats.hinted else 3) - stats.wrong_calls)

    def would_lose_a_star(self, stats: GameStats) -> bool:
        """Return whether other stats would take away a star, even one that Undo could win back."""
        return self._stars(0, stats) < self._stars(0, self.stats)

    @property
    def a_hint_costs_a_star(self) -> bool:
        return self.would_lose_a_star(replace(self.stats, hinted=True))

    @property
    def a_wrong_call_costs_a_star(self) -> bool:
        return self.would_lose_a_star(replace(self.stats, wrong_calls=self.stats.wrong_calls + 1))

    def star_limits(self) -> tuple[int, ...]:
        """The most moves for three stars and for two; nothing if there is no solution."""
        if self.puzzle.par is None:
            return ()
        three, two = self.puzzle.star_limits(self.puzzle.par)
        return three, max(three, self.level.two_stars or two)

    def wrong_turn(self) -> Work[int | None]:
        """Return the turn after which the player first made a move that brought the goal no nearer.

        Where undo refunds nothing, the player could not see a better move, and cannot retry it.
        """
        for index, (state, moves) in enumerate(self.history[:] if self.puzzle.undo_refunds else ()):
            if moves + (self.puzzle.distance(state) or 0) > (self.puzzle.par or math.inf):
                return index - 1
            if index % 128 == 127:
                yield index / len(self.history)
        return None
