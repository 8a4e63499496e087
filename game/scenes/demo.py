"""Attract mode: a solve of each puzzle, then the high scores, then the title again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Vector2

from game.engine.canvas import CENTRE
from game.engine.page import Page, Space
from game.engine.theme import BODY
from game.engine.widgets import Action
from game.i18n import _
from game.play import catalog
from game.play.game import Game
from game.puzzles import PUZZLES
from game.scenes import frame
from game.scenes.frame import Message
from game.scenes.scores import ScoresScene
from game.scenes.screen import Screen
from game.scenes.show import Show
from game.scenes.watch import outcome, run_figures
from game.work import HasTime, Job, Work

if TYPE_CHECKING:
    from game.scenes.app import App

CURTAIN = 2.5  # seconds to look at a finished solve
WORTH_WATCHING = range(12, 4000)  # ticks: fewer are dull, and more are a blur


def choose_show(app: App, puzzle: str) -> Work[Show]:
    while True:
        level = app.random.choice(catalog.campaign(puzzle))
        solver = app.random.choice(list(level.puzzle.solvers.values()))
        # Showing a foggy or a sealed level would spoil it.
        if not solver.refusal(level.puzzle, level.puzzle.start) and not level.puzzle.blind:
            show = yield from Show.rehearse((yield from level.open()), solver, app)
            if show.ticks in WORTH_WATCHING and show.level.puzzle.par is not None:
                return show


def first_demo(app: App) -> Work[DemoScene]:
    return DemoScene(app, (yield from choose_show(app, next(iter(PUZZLES)))))


class DemoScene(Screen):
    attracts = True

    def __init__(self, app: App, show: Show) -> None:
        super().__init__(app)
        self.show = show
        names = list(PUZZLES)
        after = names[names.index(show.level.puzzle.name) + 1 :]
        self._next = Job(choose_show(app, after[0])) if after else None

    @property
    def busy(self) -> bool:
        return True

    def step(self) -> None:
        self.show.step()

    def work(self, has_time: HasTime) -> None:
        self.show.work(has_time)
        ready = self._next is None or self._next.advance(has_time)
        if ready and not self.dialog and self.show.time > self.show.seconds + CURTAIN:
            app = self.app
            app.go(
                DemoScene(app, self._next.result) if self._next else ScoresScene(app, attracts=True)
            )

    def _take_over(self) -> None:
        game = Game(self.show.level)
        game.kept = False  # or it would replace the player's own game of this level
        self.app.take_over(game, self.show.run, self.show.board, self.app.show_title)

    def press(self, point: Vector2) -> None:
        control = self.page().under(point)
        if self.dialog or (control and control.enabled):
            super().press(point)
        else:
            self.app.show_title()

    def key(self, chord: str) -> None:
        if self.dialog or chord == "P":
            super().key(chord)
        else:
            self.app.show_title()

    def build(self, page: Page) -> None:
        show, run = self.show, self.show.run
        self.set_in(page, show.board.backdrop)
        stage, strip = frame.stage_and_strip(page)
        show.board.add_picture_to(page, stage)
        caption = Message(_(run.solver.caption))
        frame.show_message(
            page, strip, outcome(show.level.puzzle, run) if run.finished else caption
        )
        bar = Space(frame.bottom_bar(page))
        play = Action("take-over", _("Let me play"), self._take_over, "play", "P", primary=True)
        page.button(bar.right(300), play)
        bar.left(300)
        page.label(bar.rest, _("Demo: click anywhere for the menu"), BODY, page.theme.dim, CENTRE)
        figures = run_figures(show.board, run)
        line = show.level.puzzle.goal_line()
        frame.top_bar(page, self.app.show_title, show.level.name, line, figures)
