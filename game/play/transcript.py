"""A game's moves as a list that `backtrack verify` reads."""

from collections.abc import Iterable, Iterator

from game.play.game import Game, turns_of
from game.puzzles.rules import Move
from game.work import Work

MOST_MOVES = 10**6
_LONGEST_CODE = 400  # characters


def transcript(game: Game) -> Work[str]:
    lines: list[str] = []
    for _pause in _write(game, lines):
        yield len(lines) / max(1, game.history[-1].moves)
    if game.called_sealed:
        lines.append("none")
    return "\n".join(lines) + "\n"


def _write(game: Game, lines: list[str]) -> Iterator[object]:
    """Leave out the moves that were undone, and spell out those of a leap."""
    puzzle = game.puzzle
    if len(game.level.code) <= _LONGEST_CODE:
        lines.append(f"# {game.level.code}")
    if game.stats.assisted or game.stats.hinted:  # `verify` reports this line as text.
        lines.append("A solver has helped." if game.stats.assisted else "Played with hints.")
    state = puzzle.start
    for event in turns_of(game.journal)[: len(game.history) - 1]:
        moves: Iterable[Move]
        if isinstance(event, str):
            moves = [event]
        else:
            moves = yield from puzzle.moves_between(state, event[0])
        for move in moves:
            lines.append(move)
            state = puzzle.apply(state, move)
            if puzzle.is_solved(state):
                return  # A saved game may hold a carry that went on through the goal.
            if len(lines) % 64 == 0:
                yield None
