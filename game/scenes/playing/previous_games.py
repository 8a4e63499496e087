"""A level's other unfinished games, which the player can have back."""

from collections.abc import Callable
from functools import partial

from game.engine.widgets import Action
from game.i18n import ngettext
from game.puzzles.rules import IllegalMove
from game.saves.saved import Attempt
from game.saves.unfinished import replay, slot_of
from game.scenes.playing.game_scene import GameScene
from game.work import Work


class PreviousGames:
    def __init__(self, scene: GameScene) -> None:
        self._scene = scene
        self._others: list[
            tuple[int, Attempt]
        ] = []  # Each with its length, which is slow to count.
        self._listed: tuple[object, object] = None, None  # The save and the game they were for.

    def actions(self) -> list[Action]:
        unfinished = self._scene.profile.unfinished
        game = self._scene.game
        saved = unfinished.get(slot_of(game.level))
        if self._listed[0] is not saved or self._listed[1] is not game:
            self._listed = saved, game
            self._others = [(each.length, each) for each in unfinished.others(game)]
        return [
            Action(
                f"previous-{rank}",
                ngettext("Previous game: {n} move", "Previous game: {n} moves", length),
                partial(self._fetch, attempt),
                "undo",
                "" if rank else "U",
            )
            for rank, (length, attempt) in enumerate(self._others)
        ]

    def _fetch(self, attempt: Attempt) -> None:
        scene = self._scene

        def replayed() -> Work[Callable[[], None]]:
            try:
                return partial(scene.bring_back, (yield from replay(attempt, scene.game.level)))
            except IllegalMove:
                return partial(scene.profile.unfinished.reject, slot_of(scene.game.level))

        scene.wait_for(replayed(), lambda then: then())
