"""The arcade's games, by name. The title, the demo, the commands and the scores all go by this."""

from game.play.arcade.forge import Forge
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.run import Run
from game.play.arcade.tide import Tide

ARCADE_GAMES: dict[str, type[AnyArcadeGame]] = {
    Forge.name: Forge,
    Tide.name: Tide,
    Run.name: Run,
}
