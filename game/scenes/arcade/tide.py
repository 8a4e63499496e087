"""Tide."""

from functools import partial

from pygame import FRect

from game.boards.arcade.tide import TideBoard
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import GOLD
from game.engine.page import Page
from game.engine.widgets import Action
from game.i18n import _
from game.play.arcade.contest import Happening
from game.play.arcade.tide import Tide
from game.scenes.arcade.contest import ContestScene
from game.scenes.screen import Context

_TAUGHT_SECTIONS, _SHOWN_STEPS = 2, 6


class TideScene(ContestScene):
    contest: Tide
    backdrop = "maze"

    def __init__(self, context: Context, contest: Tide, *, attracts: bool = False) -> None:
        super().__init__(context, contest, attracts=attracts)
        self.board = TideBoard(contest, self.cabinet, self.hits)

    def react(self, happening: Happening) -> None:
        self.board.react(happening)

    def steer(self) -> None:
        self.board.steer()

    def animate(self) -> None:
        self.board.tick()

    def lesson(self) -> str:
        tide = self.contest
        if not tide.begun:
            return _("Hold the button and lead the walker east, or use the arrow keys.")
        if (
            tide.stage <= _TAUGHT_SECTIONS
            and tide.shore.progress[tide.walker] < tide.shore.depth[tide.walker] - 3
        ):
            return _("A dead end! Click your thread, or press Space, to snap back.")
        return _("Raid the dead ends. A gem in a ring builds the chain: the tide is near it.") * (
            tide.stage < _TAUGHT_SECTIONS
        )

    def buttons(self) -> list[Action]:
        fork = self.contest.last_fork()
        snap, can = partial(self.act, f"<{fork}"), fork != self.contest.walker
        return [Action("snap", _("Snap back"), snap, "undo", "Backspace", can)]

    def _draw_first_steps(self, canvas: Canvas, rect: FRect) -> None:
        cell = self.contest.walker
        for _step in range(_SHOWN_STEPS):
            before, cell = cell, self.contest.way_on(cell)
            here, there = self.board.centre(before), self.board.centre(cell)
            canvas.arrow(here.lerp(there, 0.55), there, 6, GOLD)

    def add_stage(self, page: Page, stage: FRect) -> None:
        self.board.add_to(page, stage)
        if not self.contest.begun:
            page.picture(stage, self._draw_first_steps)
