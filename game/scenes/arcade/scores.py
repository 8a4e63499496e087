"""The top ten of each arcade game."""

from functools import partial

from pygame import FRect

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, RIGHT, around
from game.engine.drawing.theme import CAPTION, GOLD, INK, TITLE, Type
from game.engine.page import Page, Space, columns, rows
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
_COLUMNS = (0.1, RIGHT), (0.3, CENTRE), (0.25, RIGHT), (0.35, RIGHT)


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
        space = Space(rect.inflate(-60, 0))
        width = space.rest.w
        for words, (share, align) in zip(cells, _COLUMNS, strict=True):
            page.label(space.left(width * share), words, style, colour, align, may_cut=True)

    def build(self, page: Page) -> None:
        self.set_in(page, "maze")
        tabs = (stage := Space(bars.stage(page))).top(62, 12)
        room = stage.rest
        tabs = around(tabs.center, min(tabs.w, 300 * len(self._tables)), tabs.h)
        for place, table in zip(columns(tabs, len(self._tables), 10), self._tables, strict=True):
            choose = partial(setattr, self, "_table", table)
            page.button(
                place,
                Action(f"table-{table}", table_name(table), choose, chosen=table == self._table),
            )
        panel = around(room.center, 960, min(room.h, 800))
        page.panel(panel)
        space = Space(panel.inflate(-48, -40))
        headings = ["", *(each.upper() for each in (_("Initials"), _("Reached"), _("Score")))]
        self._add_row(page, space.top(50), headings, CAPTION, page.theme.dim)
        scores = self.profile.progress.table(self._table)
        for rank, place in enumerate(rows(space.rest, TOP_SCORES, 8)):
            score = scores[rank] if rank < len(scores) else None
            is_latest = score is not None and score == self._latest
            page.box(
                place, GOLD if is_latest else page.theme.button if score else page.theme.off, 12
            )
            cells = [score.initials, number(score.rounds), number(score.points)] if score else "–––"
            colour = INK if is_latest else page.theme.text if score else page.theme.faint
            self._add_row(page, place, [str(rank + 1), *cells], TITLE, colour)
        run = Action("arcade", _("Arcade"), self.to(places.Arcade()), "clock", "A", primary=True)
        page.buttons(bars.bottom_bar(page), [run], least=300)
        bars.top_bar(page, self.to(places.Title()), _("High scores"))
