"""The top ten of each arcade game."""

from functools import partial

from pygame import FRect

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, RIGHT, around
from game.engine.drawing.theme import CAPTION, GOLD, INK, STRONG, TITLE, Type
from game.engine.page import Page, Space, rows
from game.engine.widgets import Action
from game.i18n import _, number
from game.play.arcade.game import score_table
from game.play.arcade.registry import ARCADE_GAMES
from game.saves.saved import TOP_SCORES, Score
from game.scenes import places
from game.scenes.screen import Context, Screen
from game.ui import bars

ATTRACT_SECONDS = 7
# Each has a share of the width.
_COLUMNS = (0.08, RIGHT), (0.3, CENTRE), (0.28, RIGHT), (0.34, RIGHT)


def table_name(table: str) -> str:
    for name, kind in ARCADE_GAMES.items():
        if table == name:
            return _(kind.label)
        if table == score_table(name, relaxed=True):
            return _("{game}, relaxed").format(game=_(kind.label))
    return _("The old run")


class ScoresScene(Screen):
    focus = "arcade"

    def __init__(
        self, context: Context, table: str | None, latest: Score | None, *, is_demo: bool
    ) -> None:
        super().__init__(context)
        self._latest = latest
        self.is_demo = is_demo
        self._showing = Timer(ATTRACT_SECONDS)
        used = {score.table for score in self.profile.progress.scores}
        self._tables = []
        for name in ARCADE_GAMES:
            self._tables.append(name)
            if (relaxed := score_table(name, relaxed=True)) in used:
                self._tables.append(relaxed)
        if "" in used:
            self._tables.append("")
        self._table = (
            next((each for each in self._tables if each in used), self._tables[0])
            if table is None
            else table
        )

    def tick(self) -> None:
        if self.is_demo and not self.dialog and self._showing.tick():
            self.go(places.Title())

    @staticmethod
    def _add_row(page: Page, rect: FRect, cells: list[str], style: Type, colour: str) -> None:
        space = Space(rect.inflate(-rect.w / 16, 0))
        width = space.rest.w
        for words, (share, align) in zip(cells, _COLUMNS, strict=True):
            page.label(space.left(width * share), words, style, colour, align, may_cut=True)

    def build(self, page: Page) -> None:
        self.set_in(page, "maze")
        stage = bars.stage(page)
        tabs = [
            Action(
                f"table-{table}",
                table_name(table),
                partial(setattr, self, "_table", table),
                chord=str(key) if key <= 6 else "",
                chosen=table == self._table,
            )
            for key, table in enumerate(self._tables, 1)
        ]
        with page.scrolling("scores", around(stage.center, min(stage.w, 960), stage.h)) as space:
            page.button_rows(space, tabs)
            space.top(12)
            self._add_table(page, space.top(max(600, min(800, stage.bottom - space.rest.top))))
        name = self._table.removesuffix("-relaxed")
        play = self.to(places.Title(name if name in ARCADE_GAMES else next(iter(ARCADE_GAMES))))
        bars.button_bar(page, [Action("arcade", _("Arcade"), play, "clock", "A", primary=True)])
        bars.top_bar(page, self.to(places.Title()), _("High scores"))

    def _add_table(self, page: Page, panel: FRect) -> None:
        page.panel(panel)
        space = Space(panel.inflate(-panel.w / 20, -32))
        headings = ["", *(each.upper() for each in (_("Initials"), _("Reached"), _("Score")))]
        self._add_row(page, space.top(50), headings, CAPTION, page.theme.dim)
        scores = self.profile.progress.table(self._table)
        style = TITLE if panel.w > 700 else STRONG
        for rank, place in enumerate(rows(space.rest, TOP_SCORES, 8)):
            score = scores[rank] if rank < len(scores) else None
            is_latest = score is not None and score == self._latest
            fill = GOLD if is_latest else page.theme.button if score else page.theme.off
            page.box(place, fill, 12)
            cells = [score.initials, number(score.rounds), number(score.points)] if score else "–––"
            colour = INK if is_latest else page.theme.text if score else page.theme.faint
            self._add_row(page, place, [str(rank + 1), *cells], style, colour)
