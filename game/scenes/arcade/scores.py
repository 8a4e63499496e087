"""The top ten of each arcade game."""

from functools import partial

from pygame import FRect

from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, RIGHT, around
from game.engine.drawing.theme import CAPTION, GOLD, INK, STRONG, TITLE, Type
from game.engine.page import Page, Space, rows
from game.engine.widgets import Action
from game.i18n import _, number
from game.play.arcade.game import AnyArcadeGame
from game.play.arcade.registry import ARCADE_GAMES
from game.play.arcade.tables import Table
from game.saves.saved import Progress, Score
from game.scenes import places
from game.scenes.arcade.feats import show_feats
from game.scenes.screen import Context, Screen
from game.ui import bars

ATTRACT_SECONDS = 7
# Each has a share of the width.
_COLUMNS = (0.08, RIGHT), (0.3, CENTRE), (0.28, RIGHT), (0.34, RIGHT)


def table_name(table: Table) -> str:
    kind = ARCADE_GAMES.get(table.game)
    if not kind:
        return _("The first run")
    name = _(kind.listing.label)
    if table.rules_version != kind.listing.rules_version:
        name = _("{game}, old rules").format(game=name)
    return _("{game}, relaxed").format(game=name) if table.relaxed else name


def game_name(game: AnyArcadeGame) -> str:
    has_rank = game.rank_names and game.table.rules_version == game.listing.rules_version
    rank = _(game.rank_names[game.rank - 1]) if has_rank else ""
    return ", ".join(filter(None, (table_name(game.table), rank, game.table.day)))


def top_tens(progress: Progress) -> list[Table]:
    """Return the tables that have a score, those of today's rules first."""
    tables = {Table.named(score.table) for score in progress.scores}
    order = [*ARCADE_GAMES, ""]
    known = (table for table in tables if table.game in order and not table.day)
    return sorted(known, key=lambda each: (-each.rules_version, order.index(each.game), each))


class ScoresScene(Screen):
    focus = "arcade"

    def __init__(
        self, context: Context, table: str | None, latest: Score | None, *, is_demo: bool
    ) -> None:
        super().__init__(context)
        self._latest = latest
        self.is_demo = is_demo
        self._showing = Timer(ATTRACT_SECONDS)
        used = top_tens(self.profile.progress)
        usual = [kind.listing.top_ten(relaxed=False) for kind in ARCADE_GAMES.values()]
        self._tables = list(dict.fromkeys(usual + used))
        self._table = (used + usual)[0] if table is None else Table.named(table)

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
                f"table-{table.name}",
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
        name = self._table.game
        play = self.to(places.Title(name if name in ARCADE_GAMES else next(iter(ARCADE_GAMES))))
        arcade = Action("arcade", _("Arcade"), play, "clock", "A", primary=True)
        if self._latest and name in ARCADE_GAMES:
            again = self.to(places.NewArcadeGame(name))
            arcade = Action("again", _("Play again"), again, "restart", "A", primary=True)
        bars.button_bar(page, [show_feats(self), arcade])
        bars.top_bar(page, self.to(places.Title()), _("High scores"))

    def _add_table(self, page: Page, panel: FRect) -> None:
        page.panel(panel)
        space = Space(panel.inflate(-panel.w / 20, -32))
        stages = _(ARCADE_GAMES.get(self._table.game, ARCADE_GAMES["run"]).stage_label)
        headings = ["", *(each.upper() for each in (_("Initials"), stages, _("Score")))]
        self._add_row(page, space.top(50), headings, CAPTION, page.theme.dim)
        scores = self.profile.progress.table(self._table.name)
        style = TITLE if panel.w > 700 else STRONG
        for rank, place in enumerate(rows(space.rest, self._table.places, 8)):
            score = scores[rank] if rank < len(scores) else None
            is_latest = score is not None and score == self._latest
            fill = GOLD if is_latest else page.theme.button if score else page.theme.off
            page.box(place, fill, 12)
            cells = [score.initials, number(score.rounds), number(score.points)] if score else "–––"
            colour = INK if is_latest else page.theme.text if score else page.theme.faint
            self._add_row(page, place, [str(rank + 1), *cells], style, colour)
