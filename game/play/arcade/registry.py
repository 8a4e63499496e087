"""The rules of each game in `LISTINGS`, and its model player."""

from collections.abc import Callable
from typing import Any

from game.play.arcade.forge.game import Forge
from game.play.arcade.forge.player import play_forge
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.run.game import Run
from game.play.arcade.run.player import play_run
from game.play.arcade.skill import ModelPlayer, Skill, Style
from game.play.arcade.tide.game import Tide
from game.play.arcade.tide.player import play_tide
from game.play.dice import Dice

ARCADE_GAMES: dict[str, type[AnyArcadeGame]] = {
    Forge.name: Forge,
    Tide.name: Tide,
    Run.name: Run,
}
MODEL_PLAYERS: dict[str, Callable[[Any, Skill, Style, Dice], ModelPlayer]] = {
    Forge.name: play_forge,
    Tide.name: play_tide,
    Run.name: play_run,
}
