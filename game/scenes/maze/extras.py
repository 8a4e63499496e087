"""What the More menu offers in a maze."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.widgets import Action
from game.i18n import _
from game.play.level import Level
from game.play.playback import Speed
from game.puzzles.maze import Maze
from game.puzzles.maze.fresh import fresh_maze
from game.puzzles.maze.rules import SEED
from game.scenes.dialogs import NumberPad

if TYPE_CHECKING:
    from game.scenes.play import PlayScene


def maze_extras(maze: Maze, scene: PlayScene) -> list[Action]:
    def new_maze() -> None:
        scene.app.wait_for(
            fresh_maze(maze, scene.app.random), lambda new: scene.change_to(Level(new))
        )

    def use_seed(seed: int) -> None:
        keys = {key: value for key, value in maze.keys().items() if key != "map"}
        scene.change_to(Level(Maze(keys | {"seed": seed})))

    def ask_for_seed() -> None:
        scene.open(NumberPad(_("Type a seed"), SEED, use_seed))

    def flood() -> None:
        scene.solve("flood").playback.speed = Speed.NO_DELAY  # it was a question: answer it

    return [
        Action("new-maze", _("New maze"), new_maze, "dice", "N"),
        Action("seed", _("Type a seed"), ask_for_seed, "number", "T"),
        Action("flood", _("What can be reached?"), flood, "flood", "F"),
    ]
