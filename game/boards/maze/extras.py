"""A maze's own buttons: those that zoom, and those in the More menu."""

from functools import partial
from random import Random

from pygame import FRect

from game.boards.maze.stage import MazeStage
from game.boards.requests import Ask, ChangeTo, Consult, Listener
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _
from game.puzzles.maze.fresh import fresh_maze
from game.puzzles.maze.puzzle import Maze
from game.puzzles.maze.rules import SEED
from game.ui.dialogs import Waiting
from game.ui.keypads import NumberPad

_TWO_BUTTONS = 2 * BUTTON_HEIGHT + 12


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


def zoom_actions(stage: MazeStage) -> list[Action]:
    note = "" if stage.cabinet.hands.by_touch else _("drag with the right button to look around")
    return [
        Action("zoom-in", _("Zoom in"), partial(stage.wheel, 1), "plus", "+", note=note),
        Action("zoom-out", _("Zoom out"), partial(stage.wheel, -1), "minus", "-", note=note),
    ]


def zoom_places(page: Page, space: Space) -> list[FRect]:
    """Cut the room for the two off a space."""
    if page.canvas.is_narrow:
        return columns(Space(space.top(BUTTON_HEIGHT, 8)).right(_TWO_BUTTONS), 2, 12)
    return rows(Space(space.right(BUTTON_HEIGHT, 12)).top(_TWO_BUTTONS), 2, 12)
