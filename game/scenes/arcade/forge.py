"""The scene of Forge: its board in the smithy, the heat, the shelf, and the hand that teaches."""

from pygame import FRect, Vector2

from game.boards.arcade.forge import smithy
from game.boards.arcade.forge.board import ForgeBoard
from game.boards.arcade.forge.gauge import draw_heat
from game.engine.drawing.canvas import around
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action, Scenery
from game.i18n import _
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.forge.events import ForgeEvent
from game.play.arcade.forge.game import Forge
from game.scenes.arcade.forge_lessons import Lessons
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.playing.coach import Demonstration
from game.scenes.screen import Context
from game.ui.hud import Layout

_WARNING = 2.0  # A smash that is fewer seconds away is heard coming.
_WARNINGS_A_SECOND = 3


class ForgeScene(ArcadeScene[Forge]):
    def __init__(self, context: Context, game: Forge, pilot: Autopilot | None = None) -> None:
        super().__init__(context, game, pilot)
        self._fire = self.profile.look.fire
        self.board = ForgeBoard(game, self.cabinet, self.effects, self._fire)
        self.board.request = self.hear
        self.board.enable(True)
        self._lessons = Lessons(game, self.profile)
        self._hand = Demonstration(self.board, self._gesture, "")
        self._command_shown = ""
        self._warnings_left = 0

    def _gesture(self) -> tuple[Vector2, Vector2] | None:
        return self.board.gesture(self._command_shown) if self._command_shown else None

    def react(self, event: ForgeEvent) -> None:
        self.board.react(event)

    def act(self, command: str) -> bool:
        self.game.is_disk_in_hand = bool(self.board.grip.source)
        return super().act(command)

    def steer(self) -> None:
        self.game.is_disk_in_hand = bool(self.board.grip.source)
        self._lessons.follow_the_game()
        command = self._lessons.next_command() if self.game.is_chain_held else ""
        if command != self._command_shown:
            self._command_shown = command
            self._hand = Demonstration(self.board, self._gesture, "")

    def animate(self) -> None:
        self.board.tick()
        self._hand.tick()
        before = self._warnings_left
        self._warnings_left = int(self.game.state.bank * _WARNINGS_A_SECOND)
        if (
            self._warnings_left < before
            and self.game.state.bank < _WARNING
            and not self.game.is_safe
        ):
            self.cabinet.audio.play("tick")

    def put_back(self) -> None:
        super().put_back()
        self.board.cancel()

    def lesson(self) -> str:
        return self._lessons.words()

    def spotlight(self) -> FRect:
        return self.board.rect

    def add_scenery(self, page: Page) -> None:
        page.add(Scenery(page.rect, smithy.backdrop(self._fire)))

    def add_stage(self, page: Page, layout: Layout) -> None:
        stage = smithy.stage_of(page.canvas)
        self.board.add_to(page, stage.move(self.effects.shake))
        if page.canvas.is_narrow:
            heat = layout.gauge.inflate(0, -4)
            floor = Space(FRect(layout.strip.x, stage.bottom + 12, layout.strip.w, BUTTON_HEIGHT))
            slam = floor.right(floor.rest.w * 0.52, 20)
            page.button(
                slam, Action("slam", _("Slam"), self.board.slam, "step", "D", self.game.is_safe)
            )
            shelves = floor.rest
        else:
            height = min(stage.h - layout.bar.bottom - 30, 740)
            middle = (layout.bar.bottom + stage.bottom) / 2
            heat = around((stage.left / 2, middle), 120, height)
            width = min(stage.left - 50, 200)
            shelves = around((page.rect.w - stage.left / 2, middle), width, 1.15 * width)
        page.still(heat, draw_heat, self.game.chain, self._fire)
        page.still(shelves, smithy.draw_shelves, self.board.trophies)
        if not (self.board.grip.source or self.game.state.lowering):
            page.picture(stage, self._hand.draw)
