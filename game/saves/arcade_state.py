"""Turning an arcade game into what is saved of it, and back."""

from game.play.arcade.game import MOST_GRACE, AnyArcadeGame
from game.play.arcade.tables import Table
from game.saves.saved import SavedArcadeGame
from game.work import Work


def saved_form(game: AnyArcadeGame) -> SavedArcadeGame:
    from msgspec import to_builtins  # It is imported late, as it would slow the start.

    return SavedArcadeGame(
        name=game.name,
        rules_version=game.listing.rules_version,
        id=game.id,
        seed=game.seed,
        relaxed=game.relaxed,
        table=game.table.name,
        begun=game.begun,
        ticks=game.ticks,
        score=game.score,
        chain=game.chain,
        best_chain=game.best_chain,
        lives=game.lives,
        stage=game.stage,
        state=to_builtins(game.state()),
        score_to_beat=game.score_to_beat,
        best_moment=game.best_moment,
        grace=game.grace,
    )


def resumed(kind: type[AnyArcadeGame], saved: SavedArcadeGame) -> Work[AnyArcadeGame]:
    """Raises ValueError if the save makes no sense for that kind of game."""
    from msgspec import convert

    state = saved.state
    for version in range(saved.rules_version, kind.listing.rules_version):
        state = kind.upgraded(state, version)
    game = kind(saved.seed, relaxed=saved.relaxed)
    game.id = saved.id
    game.table = Table.named(saved.table)
    game.score_to_beat = saved.score_to_beat
    game.best_moment = saved.best_moment
    game.grace = min(saved.grace, MOST_GRACE)
    game.begun = saved.begun
    game.ticks = saved.ticks
    game.score = saved.score
    game.chain = saved.chain
    game.best_chain = saved.best_chain
    game.lives = saved.lives
    game.stage = saved.stage
    yield from game.restore(convert(state, kind.state_type))
    game.events.clear()
    return game
