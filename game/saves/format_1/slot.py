"""Reading an arcade game's file of format 1."""

from dataclasses import dataclass, field
from typing import Any

from msgspec import convert

from game.formats.inputs import BadInput
from game.puzzles.rules import IllegalMove
from game.saves.format_1.forge import OldForge
from game.saves.format_1.game import OldGame
from game.saves.format_1.run import OldRun
from game.saves.format_1.tide import OldTide
from game.saves.saved import SavedGame
from game.saves.unfinished import game_of
from game.work import finish

_OLD_GAMES: dict[str, type[OldForge | OldTide | OldRun]] = {
    "forge": OldForge,
    "tide": OldTide,
    "run": OldRun,
}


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


def _replay(old: OldGame, file: _File) -> None:
    if (run := file.arcade) and isinstance(old, OldRun):
        try:
            game = finish(game_of(file))
        except (BadInput, IllegalMove) as error:
            raise ValueError("the round does not replay") from error
        old.carry_over(run.solved, run.score, run.streak, run.seconds_left, game)
    if file.contest:
        for tick, command in file.contest.log:
            old.tick_until(tick)
            old.replay(command)
        old.tick_until(file.contest.ticks)


def migrate(name: str, content: dict[str, Any]) -> dict[str, Any]:
    """Return the file as format 2 has it. Raises ValueError if the game could not have made it."""
    file = convert(content, _File)
    stored = file.contest or file.arcade
    if not stored or name not in _OLD_GAMES:
        return {"game": None}
    relaxed = bool(file.contest and file.contest.relaxed)
    old = _OLD_GAMES[name](stored.seed, relaxed=relaxed)
    _replay(old, file)
    state = old.second_rules_state()
    game = {
        "name": name,
        "rules_version": 2,
        # Two copies of the game that migrate the same file must agree that it is one game.
        "id": f"format-1/{stored.seed}",
        "seed": stored.seed,
        "relaxed": relaxed,
        "table": f"{name}-relaxed" if relaxed else name,
        "begun": old.begun,
        "ticks": old.ticks,
        "score": old.score,
        "chain": old.chain,
        "best_chain": old.best_chain,
        "lives": old.lives,
        "stage": old.stage,
        "state": state,
    }
    return {"game": game}
