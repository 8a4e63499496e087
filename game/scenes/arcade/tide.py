"""The scene of Tide: its board, the gauge of the water, and the lines that teach it."""

import math

from pygame import FRect, Vector2

from game.boards.arcade.tide import tiles
from game.boards.arcade.tide.board import WATER, TideBoard
from game.boards.walker import Walker
from game.clock import Timer
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, NIGHT, RED, STRONG, WHITE
from game.engine.page import Page, Space
from game.i18n import N_, _, ngettext
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.tide import events
from game.play.arcade.tide.game import CHAIN_LASTS, Tide
from game.play.arcade.tide.stretches import Stretch
from game.saves.saved import Progress
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.screen import Context
from game.ui import hud
from game.ui.bars import Message, bad_news
from game.work import HasTime

_UNDER_THE_WALL = 36  # A message covers so many units, and the outer wall.
_SHOWN_STEPS = 8
_LONGEST_LEAD = 56  # The gauge is empty at so many steps.
_CLOSE = 6  # steps
_RING_PARTS = 28
_TAUGHT = "tide-gems"
_NEWS = {
    Stretch.SANDS: N_("The sands again, and the water is faster."),
    Stretch.RUINS: N_("The ruins: there is more than one way through."),
    Stretch.VAULTS: N_("The vaults: each door needs its key."),
    Stretch.MARSH: N_("The marsh: mud slows you down."),
    Stretch.CAVES: N_("The caves: follow the glow of the gate."),
    Stretch.GLACIER: N_("The glacier: a life lies down its deepest dead end."),
}


class TideScene(ArcadeScene[Tide]):
    backdrop = "maze"

    def __init__(self, context: Context, game: Tide, pilot: Autopilot | None = None) -> None:
        super().__init__(context, game, pilot)
        self.board = TideBoard(game, self.cabinet, self.effects, self.profile.look)
        self.board.request = self.hear
        self.board.enable(True)
        self._figure = Walker((0, 0), self.profile.look.cloak)  # It stands on the gauge.
        self._is_newcomer = _TAUGHT not in self.profile.progress.shown
        self._pushed_back = 0
        self._pushing = Timer()

    def react(self, event: events.TideEvent) -> None:
        self.board.react(event)
        match event:
            case events.GemTaken(pushed_back=cells):
                self._pushed_back = cells
                self._pushing.start(0.9)
            case events.Caught():
                self.news.interrupt(bad_news(self.game.last_loss))
            case events.StretchReached(stretch):
                self.news.interrupt(Message(_(_NEWS[stretch]), "flag"))
                if self._is_newcomer and not self.is_demo:
                    self._is_newcomer = False
                    self.profile.add(Progress({}, [], shown=[_TAUGHT]))

    def steer(self) -> None:
        self.board.steering.steer()

    def animate(self) -> None:
        self.board.tick()
        self._pushing.tick()

    def work_ahead(self, has_time: HasTime) -> None:
        self.board.picture.prepare_a_tile()

    def lesson(self) -> str:
        tide = self.game
        if not tide.begun:
            return _("Click where the walker should go, drag it along, or use the arrow keys.")
        if not self._is_newcomer:
            return ""
        if self.board.is_at_a_dead_end and tide.way_back_to_a_fork():
            return _("A dead end! Click your thread, or press Space, to snap back.")
        if tide.best_chain < 2:
            return _("Each gem pushes the water back. The deeper it lies, the further.")
        return _("Take a gem every 7 seconds, and the chain grows.") if tide.best_chain < 3 else ""

    def layout(self, canvas: Canvas) -> hud.Layout:
        """No message may hide a corridor, or the water, which is below on an upright screen."""
        layout = super().layout(canvas)
        if layout.stage.h <= layout.stage.w:
            stage = Space(layout.stage)
            stage.bottom(_UNDER_THE_WALL)
            strip = layout.strip.move_to(bottom=canvas.rect.bottom - 2)
            return layout._replace(stage=stage.rest, strip=strip)
        return layout._replace(strip=layout.strip.move_to(top=layout.stage.top + 36))

    def spotlight(self) -> FRect:
        view = self.board.view
        walker = self.board.centre(self.game.walker)
        return around(walker, 12 * view.side, 8 * view.side).clamp(view.rect)

    def _draw_first_steps(self, canvas: Canvas, rect: FRect) -> None:
        cell = self.game.walker
        for _step in range(_SHOWN_STEPS):
            here = self.board.centre(cell)
            cell = self.game.maze.way_on(cell)
            there = self.board.centre(cell)
            canvas.arrow(here.lerp(there, 0.6), there, self.board.view.side / 14, GOLD)

    def _draw_chain(self, canvas: Canvas, rect: FRect) -> None:
        tide = self.game
        space = Space(rect)
        ring = around(space.right(rect.h * 0.8).center, rect.h * 0.72)
        hud.draw_chain(canvas, space.rest, tide.chain)
        parts = (
            math.ceil(_RING_PARTS * tide.state.chain_seconds / CHAIN_LASTS) if tide.chain > 1 else 0
        )
        canvas.art("ring", ring, colour=GOLD, length=251 * parts // _RING_PARTS)

    def _draw_lead(self, canvas: Canvas, rect: FRect) -> None:
        """Show how near the water is, as it may be out of view."""
        lead = max(0, math.ceil(self.game.lead))
        pushed_back = self._pushed_back if self._pushing else 0
        canvas.still((lead, pushed_back, *rect), self._draw_gauge, canvas, rect, lead, pushed_back)

    def _draw_gauge(self, canvas: Canvas, rect: FRect, lead: int, pushed_back: int) -> None:
        space = Space(rect)
        figure = Vector2(space.right(rect.h).move(0, 4).center)
        self._figure.draw(canvas, figure, rect.h, hop=0, reduced_motion=True)
        track = around(space.rest.center, space.rest.w, 34)
        colour = RED if lead < _CLOSE else WATER
        canvas.box(track, "#00000099", 17, colour if lead < _CLOSE else canvas.theme.edge)
        water = track.inflate(-8, -8)
        canvas.clip = canvas.pixels(water)
        water.x -= water.w * min(0.96, lead / _LONGEST_LEAD)
        canvas.shaded_box(water, "#1c7cc4", "#0f4a96", water.h / 2)
        canvas.clip = None
        words = ngettext("{n} step", "{n} steps", lead)
        if pushed_back:
            words += f"  +{pushed_back}"
        canvas.text(words, STRONG, track.move(1, 2).center, NIGHT)
        canvas.text(words, STRONG, track.center, GOLD if pushed_back else WHITE)

    def leave(self) -> None:
        super().leave()
        tiles.forget()

    def add_stage(self, page: Page, layout: hud.Layout) -> None:
        self.board.add_to(page, layout.stage.move(self.effects.shake))
        if not self.game.begun:
            page.picture(layout.stage, self._draw_first_steps)
        page.box(layout.bar.inflate(2, 0), NIGHT)
        gauge = Space(layout.gauge.inflate(0, -4))
        page.picture(gauge.left(2.7 * gauge.rest.h, 20), self._draw_chain)
        page.picture(gauge.rest, self._draw_lead)
