"""What the More menu offers in a maze."""

from random import Random

from game.boards.requests import Ask, ChangeTo, Consult, Listener
from game.engine.widgets import Action
from game.i18n import _
from game.puzzles.maze.fresh import fresh_maze
from game.puzzles.maze.puzzle import Maze
from game.puzzles.maze.rules import SEED
from game.ui.dialogs import Waiting
from game.ui.keypads import NumberPad


def seed_actions(maze: Maze, random: Random, request: Listener) -> list[Action]:
    def new_maze() -> None:
        request(Ask(Waiting(fresh_maze(maze, random), lambda new: request(ChangeTo(new)))))

    def use_seed(seed: int) -> None:
        keys = {key: value for key, value in maze.keys().items() if key != "map"}
        request(ChangeTo(Maze(keys | {"seed": seed})))

    def ask_for_seed() -> None:
        request(Ask(NumberPad(_("Type a seed"), SEED, use_seed)))

    seeded = [
        Action("new-maze", _("New maze"), new_maze, "dice", "N"),
        Action("seed", _("Type a seed"), ask_for_seed, "number", "T"),
    ]
    return seeded if maze.may_be_sealed else []


def flood_action(request: Listener) -> Action:
    return Action(
        "flood", _("What can be reached?"), lambda: request(Consult("flood")), "flood", "F"
    )
