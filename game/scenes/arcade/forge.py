"""The scene of Forge: its board, its Drop button, and the lines that teach it."""

from pygame import FRect, Vector2

from game.boards.arcade.forge import ForgeBoard
from game.engine.page import Page
from game.engine.widgets import Action
from game.i18n import _
from game.play.arcade.forge import DROP, Forge, ForgeEvent
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.playing.coach import Demonstration
from game.scenes.screen import Context

_TAUGHT_DROPS = 2


class ForgeScene(ArcadeScene[Forge]):
    def __init__(self, context: Context, game: Forge, *, is_demo: bool = False) -> None:
        super().__init__(context, game, is_demo=is_demo)
        self.board = ForgeBoard(game, self.cabinet, self.effects)
        self.board.request = self.hear
        self.board.enable(True)
        self._hand = Demonstration(self.board, self._first_gesture, "")

    def _first_gesture(self) -> tuple[Vector2, Vector2]:
        way = self.game.way_to_safety()
        return self.board.gesture(way[0] if way else DROP)

    def react(self, event: ForgeEvent) -> None:
        self.board.react(event)

    def animate(self) -> None:
        self.board.tick()
        self._hand.tick()

    def put_back(self) -> None:
        super().put_back()
        self.board.cancel()

    def lesson(self) -> str:
        if self.game.stage > _TAUGHT_DROPS:
            return ""
        if self.game.is_safe:
            return _("There is room. Click the crane to drop it now, for a bonus.")
        return _(
            "The crane’s disk may not land on a smaller one. Move those away, in the fewest moves."
        )

    def buttons(self) -> list[Action]:
        return [Action("drop", _("Drop"), self.board.drop_now, "step", "D", self.game.is_safe)]

    def add_stage(self, page: Page, stage: FRect) -> None:
        self.board.add_to(page, stage)
        if self.game.stage == 0 and not self.is_demo and not self.board.grip.source:
            page.picture(stage, self._hand.draw)
