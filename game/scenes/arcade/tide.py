"""The scene of Tide: its board, its Snap back button, and the lines that teach it."""

from functools import partial

from pygame import FRect

from game.boards.arcade.tide import TideBoard
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import GOLD
from game.engine.page import Page
from game.engine.widgets import Action
from game.i18n import _
from game.play.arcade.tide import SNAP_TO, Tide, TideEvent
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.screen import Context

_TAUGHT_SECTIONS = 2
_SHOWN_STEPS = 6


class TideScene(ArcadeScene[Tide]):
    backdrop = "maze"

    def __init__(self, context: Context, game: Tide, *, is_demo: bool = False) -> None:
        super().__init__(context, game, is_demo=is_demo)
        self.board = TideBoard(game, self.cabinet, self.effects)
        self.board.request = self.hear
        self.board.enable(True)

    def react(self, event: TideEvent) -> None:
        self.board.react(event)

    def steer(self) -> None:
        self.board.steer()

    def animate(self) -> None:
        self.board.tick()

    def lesson(self) -> str:
        tide = self.game
        if not tide.begun:
            return _("Hold the button and lead the walker east, or use the arrow keys.")
        if (
            tide.stage <= _TAUGHT_SECTIONS
            and tide.maze.progress[tide.walker] < tide.maze.depth[tide.walker] - 3
        ):
            if tide.last_fork() == tide.walker:
                return _("The tide has cut you off. Wait for it to catch you and fall back.")
            return _("A dead end! Click your thread, or press Space, to snap back.")
        if tide.stage < _TAUGHT_SECTIONS:
            return _("Raid the dead ends. A gem in a ring builds the chain: the tide is near it.")
        return ""

    def buttons(self) -> list[Action]:
        fork = self.game.last_fork()
        snap = partial(self.act, f"{SNAP_TO}{fork}")
        can = fork != self.game.walker
        return [Action("snap", _("Snap back"), snap, "undo", "Backspace", can)]

    def _draw_first_steps(self, canvas: Canvas, rect: FRect) -> None:
        cell = self.game.walker
        for _step in range(_SHOWN_STEPS):
            before = cell
            cell = self.game.way_on(cell)
            here = self.board.centre(before)
            there = self.board.centre(cell)
            canvas.arrow(here.lerp(there, 0.55), there, 6, GOLD)

    def add_stage(self, page: Page, stage: FRect) -> None:
        self.board.add_to(page, stage)
        if not self.game.begun:
            page.picture(stage, self._draw_first_steps)
