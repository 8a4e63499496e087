"""Migrating save format 1, which kept an arcade game as its seed and its commands.

The game is replayed once, and its state is saved in their place. All other files of that format
have the same shape as today's.
"""

from dataclasses import dataclass, field
from typing import Any

from game.formats.inputs import BadInput
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.run import MOVES_A_LINK, WAGERS, Run
from game.puzzles.rules import IllegalMove
from game.saves.arcade_state import saved_form
from game.saves.saved import ArcadeSlot, SavedGame
from game.saves.unfinished import game_of
from game.work import finish


@dataclass
class _Recording:
    seed: int
    relaxed: bool = False
    ticks: int = 0
    log: list[tuple[int, str]] = field(default_factory=list)  # Each command has its tick.


@dataclass
class _RunBeforeCards:
    """The first release's run. Its round is the level that is saved in the same file."""

    seed: int
    solved: int = 0
    score: int = 0
    streak: int = 0
    seconds_left: float = 90.0


@dataclass
class _File(SavedGame):
    arcade: _RunBeforeCards | None = None
    contest: _Recording | None = None  # If there are both, this goes on from the other.


def migrate_arcade_slot(kind: type[AnyArcadeGame], content: dict[str, Any]) -> ArcadeSlot:
    """Raises ValueError if the game could not have made the file."""
    from msgspec import convert

    file = convert(content, _File)
    if not (stored := file.contest or file.arcade):
        return ArcadeSlot(None)
    game = kind(stored.seed, relaxed=bool(file.contest and file.contest.relaxed))
    # Two copies of the game that migrate the same file must agree that it is one game.
    game.id = f"format-1/{stored.seed}"
    if file.arcade and isinstance(game, Run):
        _carry_over(game, file.arcade, file)
    if file.contest:
        for tick, command in file.contest.log:
            _tick_until(game, tick)
            if not game.act(command):
                raise ValueError(f"{command} was not allowed")
        _tick_until(game, file.contest.ticks)
    return ArcadeSlot(saved_form(game))


def _carry_over(run: Run, old: _RunBeforeCards, saved_round: SavedGame) -> None:
    try:
        game = finish(game_of(saved_round))
    except (BadInput, IllegalMove) as error:
        raise ValueError("the round does not replay") from error
    run.stage = old.solved
    run.score = old.score
    run.seconds_left = old.seconds_left
    run.in_a_row = old.streak * MOVES_A_LINK
    run.chain = 1 + old.streak
    if not game.won:
        run.begin_round(run.card_for(game.puzzle, WAGERS[0]), game)


def _tick_until(game: AnyArcadeGame, tick: int) -> None:
    if game.preparing:
        game.preparing.advance(lambda: True)
    # A frozen run stands still at its cards, for however many ticks the file may claim.
    if isinstance(game, Run) and game.frozen_for > 0 and not game.round:
        game.ticks = max(game.ticks, tick)
    while game.ticks < tick and game.begun and not game.over:
        game.tick()
    game.events.clear()
    if game.ticks != tick:
        raise ValueError(f"the game cannot have lasted until tick {tick}")
