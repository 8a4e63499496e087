"""Help that a player can ask for. Whatever would cost a star is announced first."""

import math
from collections.abc import Callable
from functools import partial

from game.boards.puzzle_board import ANSWER
from game.boards.requests import Retract
from game.engine.widgets import Action
from game.i18n import _
from game.play.game import Game
from game.scenes.playing import coach
from game.scenes.playing.game_scene import GameScene
from game.scenes.playing.positions import PositionsSheet
from game.ui.dialogs import Notice


def warn_of_a_star(
    scene: GameScene, heading: str, cost: str, do: Callable[[], None], *, is_due: bool
) -> None:
    if not is_due:
        do()
        return
    stay = Action("stay", _("Keep playing"), lambda: None, "back")
    go_on = Action("go-on", heading, do, "", "Enter", primary=True)
    scene.open(Notice(heading, cost, actions=[stay, go_on]))


class Helping:
    def __init__(self, scene: GameScene) -> None:
        self._scene = scene
        self._free_hint_in: Game | None = None  # The level's idea has been told in this game.
        self.counts_moves_to_go = False

    @property
    def has_told_the_idea(self) -> bool:
        return self._free_hint_in is self._scene.game or self._scene.game.stats.hinted

    def hint_action(self) -> Action:
        board = self._scene.board
        answer = _("Play it") if board.hint else _("Go back")
        label = answer if board.hint_shown == ANSWER else _("Hint")
        return Action("hint", label, self._hint, "hint", "H")

    def _hint(self) -> None:
        scene = self._scene
        game = scene.game
        if (hint := scene.board.hint) and scene.board.hint_shown == ANSWER:
            for _time in range(hint.times):
                scene.try_move(hint.move)
        elif scene.board.hint_shown == ANSWER:
            scene.hear(Retract(game.turns_astray()))
        elif not self.has_told_the_idea:
            self._free_hint_in = game
            scene.say(coach.free_hint(game), math.inf)
        else:
            cost = _("With this hint, two stars are the most for this game.")
            warn_of_a_star(scene, _("Hint"), cost, self._give_away, is_due=game.a_hint_costs_a_star)

    def _give_away(self) -> None:
        scene = self._scene
        scene.say(coach.next_hint(scene.game, scene.board), math.inf)
        scene.board.bring_hint_into_view()
        scene.save_soon()

    def count_as_a_hint(self, heading: str, then: Callable[[], None]) -> None:
        scene = self._scene

        def do() -> None:
            scene.game.stats.hinted = True
            scene.save_soon()
            then()

        cost = _("This counts as a hint, so two stars are then the most for this game.")
        warn_of_a_star(scene, heading, cost, do, is_due=scene.game.a_hint_costs_a_star)

    def moves_to_go_action(self) -> Action:
        is_on = self.counts_moves_to_go
        toggle = partial(setattr, self, "counts_moves_to_go", not is_on)
        ask = partial(self.count_as_a_hint, _("Moves to go"), toggle)
        return Action("to-go", _("Moves to go"), ask, "flag", "G", chosen=is_on)

    def map_actions(self) -> list[Action]:
        scene = self._scene

        def show() -> None:
            pay = partial(self.count_as_a_hint, _("Show all"))
            scene.open(PositionsSheet(scene.cabinet, scene.game, pay))

        action = Action("positions", _("Map of positions"), show, "positions", "P")
        return [] if scene.game.puzzle.is_its_own_map else [action]

    def no_way_action(self) -> Action:
        scene = self._scene

        def call() -> None:
            if scene.game.call_sealed():
                scene.changed()
            else:
                scene.complain(_("Wrong: there is a way through. That costs a star."))
                scene.save_soon()

        def ask() -> None:
            cost = _("You win if you are right. If there is a way, it costs a star.")
            is_due = scene.game.a_wrong_call_costs_a_star
            warn_of_a_star(scene, _("No way through"), cost, call, is_due=is_due)

        return Action("sealed", _("No way through"), ask, "sealed", "X")
