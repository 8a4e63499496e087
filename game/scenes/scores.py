"""The top ten of the arcade run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.canvas import CENTRE, RIGHT, around
from game.engine.motion import STEP
from game.engine.page import Page, Space, rows
from game.engine.theme import CAPTION, GOLD, INK, TITLE, Type
from game.engine.widgets import Action
from game.i18n import _, number
from game.play.saved import TOP_SCORES, Score
from game.scenes import backdrops, frame
from game.scenes.screen import Screen

if TYPE_CHECKING:
    from game.scenes.app import App

ATTRACT_SECONDS = 7
_COLUMNS = (0.1, RIGHT), (0.3, CENTRE), (0.25, RIGHT), (0.35, RIGHT)  # shares of the width


class ScoresScene(Screen):
    focus = "arcade"

    def __init__(self, app: App, latest: Score | None = None, *, attracts: bool = False) -> None:
        super().__init__(app)
        self._latest, self.attracts, self._time = latest, attracts, 0.0

    def step(self) -> None:
        self._time += STEP
        if self.attracts and not self.dialog and self._time > ATTRACT_SECONDS:
            self.app.show_title()

    def press(self, point: Vector2) -> None:
        if self.attracts and not self.dialog and not self.page().under(point):
            self.app.show_title()
        else:
            super().press(point)

    @staticmethod
    def _add_row(page: Page, rect: FRect, cells: list[str], style: Type, colour: str) -> None:
        space = Space(rect.inflate(-60, 0))
        width = space.rest.w
        for words, (share, align) in zip(cells, _COLUMNS, strict=True):
            page.label(space.left(width * share), words, style, colour, align, may_cut=True)

    def build(self, page: Page) -> None:
        self.set_in(page, backdrops.night)
        panel = around(frame.stage(page).center, 960, 800)
        page.panel(panel)
        space = Space(panel.inflate(-48, -40))
        headings = ["", *(each.upper() for each in (_("Initials"), _("Rounds"), _("Score")))]
        self._add_row(page, space.top(50), headings, CAPTION, page.theme.dim)
        scores = self.profile.progress.scores
        for rank, place in enumerate(rows(space.rest, TOP_SCORES, 8)):
            score = scores[rank] if rank < len(scores) else None
            is_latest = score is not None and score == self._latest
            page.box(
                place, GOLD if is_latest else page.theme.button if score else page.theme.off, 12
            )
            cells = [score.initials, number(score.rounds), number(score.points)] if score else "–––"
            colour = INK if is_latest else page.theme.text if score else page.theme.faint
            self._add_row(page, place, [str(rank + 1), *cells], TITLE, colour)
        run = Action(
            "arcade", _("Arcade run"), self.app.introduce_arcade, "clock", "A", primary=True
        )
        page.buttons(frame.bottom_bar(page), [run], least=300)
        frame.top_bar(page, self.app.show_title, _("High scores"))
