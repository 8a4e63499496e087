"""A fourth puzzle, whose moves cannot be reversed, and a fourth arcade game. Both are minimal."""

from dataclasses import dataclass
from itertools import cycle
from typing import ClassVar, NamedTuple

from pygame import Vector2

from game.boards.puzzle_board import PuzzleBoard
from game.engine.drawing.theme import GOLD, HEADING
from game.engine.widgets import Action
from game.play.arcade.game import ArcadeGame
from game.play.arcade.listings import ArcadeListing
from game.puzzles.keys import Number
from game.puzzles.puzzle import Puzzle
from game.puzzles.rules import IllegalMove
from game.scenes.arcade.scene import ArcadeScene


class Doubling(Puzzle[int]):
    name = "doubling"
    label = "Doubling"
    story = "A counter knows two tricks."
    rules = "Add one, or double. Do not overshoot."
    controls = "Click on the left to add one, and on the right to double."
    move_example = "add, double"
    level_keys: ClassVar = {"target": Number(2, 999)}
    start = 1

    @property
    def target(self):
        return self.keys().get("target", 10)

    def goal_line(self):
        return f"Reach {self.target}."

    def moves(self, state):
        results = {"add": state + 1, "double": state * 2}
        return (move for move, result in results.items() if result <= self.target)

    def apply(self, state, move):
        if move not in self.moves(state):
            raise IllegalMove("Too far.")
        return state + 1 if move == "add" else state * 2

    def is_solved(self, state):
        return state == self.target


class DoublingBoard(PuzzleBoard[Doubling]):
    def draw(self, canvas, look):
        canvas.text(str(self.state), HEADING, self.rect.center, GOLD)

    def gesture(self, move):
        place = self.rect.center + Vector2(-200 if move == "add" else 200, 0)
        return place, place

    def release(self, point):
        self.request("add" if point.x < self.rect.centerx else "double")


@dataclass
class TappingState:
    seconds_left: float


class Tapped(NamedTuple):
    points: int


class Tapping(ArcadeGame[Tapped, TappingState]):
    """A fourth arcade game, with no more than one must have."""

    listing = ArcadeListing("tap-dance", "Tap Dance")
    name = listing.name
    rules = "Tap within two seconds."
    stage_label = "Taps"
    state_type = TappingState
    intensity = 0.0

    def __init__(self, seed, **options):
        super().__init__(seed, **options)
        self.state = TappingState(2.0)

    def _act(self, command):
        self.stage += 1
        self.state.seconds_left = 2.0
        self.events.append(Tapped(self.earn(7)))
        return True

    def _tick(self):
        self.state.seconds_left -= self.seconds_per_tick
        if self.state.seconds_left <= 0:
            self.lives = 0


def play_tapping(game, skill, style, dice):
    return cycle(["tap", skill.slowness])


class TappingScene(ArcadeScene[Tapping]):
    def react(self, event):
        self.effects.pop(f"+{event.points}", self.cabinet.canvas.rect.center)

    def animate(self):
        pass

    def add_stage(self, page, layout):
        page.button(layout.stage, Action("tap", "Tap", lambda: self.act("tap")))
