"""The table of how each game in `ARCADE_GAMES` appears: its scene."""

from typing import Any

from game.scenes.arcade.forge import ForgeScene
from game.scenes.arcade.run import RunScene
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.arcade.tide import TideScene

ARCADE_SCENES: dict[str, type[ArcadeScene[Any]]] = {
    "forge": ForgeScene,
    "tide": TideScene,
    "run": RunScene,
}
