"""An autopilot feeds a model player's commands to a game as the ticks pass."""

from game.clock import TICK
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.registry import MODEL_PLAYERS
from game.play.arcade.skill import SKILLS, Style
from game.play.dice import Dice


class Autopilot:
    def __init__(self, game: AnyArcadeGame, skill: str, style: Style = Style.JUDGING) -> None:
        self.game = game
        dice = Dice(f"player/{game.seed}")
        self._player = MODEL_PLAYERS[game.name](game, SKILLS[skill], style, dice)
        self._seconds_to_wait = 0.0

    def tick(self) -> None:
        self._seconds_to_wait -= TICK
        while self._seconds_to_wait <= 0 and not self.game.waiting:
            match next(self._player):
                case str(command):
                    self.game.act(command)
                case seconds:
                    self._seconds_to_wait = seconds
