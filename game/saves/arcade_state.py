"""Turning an arcade game into what is saved of it, and back."""

from msgspec import convert, to_builtins

from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.tables import Table
from game.saves.saved import SavedArcadeGame
from game.work import Work


def saved_form(game: AnyArcadeGame) -> SavedArcadeGame:
    return SavedArcadeGame(
        name=game.name,
        rules_version=game.listing.rules_version,
        table=game.table.name,
        state=to_builtins(game.snapshot()),
        **game.standing(),
    )


def resumed(kind: type[AnyArcadeGame], saved: SavedArcadeGame) -> Work[AnyArcadeGame]:
    """Raises ValueError if the save makes no sense for that kind of game."""
    state = saved.state
    for version in range(saved.rules_version, kind.listing.rules_version):
        state = kind.upgraded(state, version)
    game = kind(saved.seed, relaxed=saved.relaxed, rank=saved.rank)
    vars(game).update(saved.standing())
    game.table = Table.named(saved.table)
    yield from game.restore(convert(state, kind.state_type))
    game.events.clear()
    return game
