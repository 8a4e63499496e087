"""The map of positions for a player: in their result, and as a hint while they play."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.boards.charts import legend
from game.boards.charts.maze import MazeThreadView
from game.boards.charts.thread import ThreadView
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import DETAIL
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _, number
from game.play.game import Game
from game.ui.dialogs import Sheet
from game.work import HasTime

_ROOM_FOR_A_LEGEND = 400
_WORDS = 60


class ResultMap:
    def __init__(self, cabinet: Cabinet, game: Game, retry: Callable[[int], None]) -> None:
        self._game = game
        self._retry = retry
        kind = MazeThreadView if game.puzzle.is_its_own_map else ThreadView
        self.view = kind(cabinet, game, retry)

    def _words(self) -> str:
        if self.view.is_being_laid_out:
            return ""
        limits = self._game.star_limits()
        return (limits and self._game.puzzle.scoring(*limits)) or self.view.caption()

    def add_to(self, page: Page, rect: FRect, resize: Action | None) -> None:
        space = Space(rect)
        row = Space(space.bottom(BUTTON_HEIGHT, 8))
        if resize:
            page.button(row.right(BUTTON_HEIGHT, 8), resize)
        words = row.rest
        if (turn := self.view.wrong_turn) is not None:
            move = number(self._game.history[turn].moves + 1)
            label = _("Try again from move {n}").format(n=move)
            retry = Action("retry", label, partial(self._retry, turn), "undo", "T")
            page.button(around(row.rest.center, min(row.rest.w, 560), BUTTON_HEIGHT), retry)
            words = space.top(_WORDS, 4) if rect.h >= _ROOM_FOR_A_LEGEND + _WORDS else FRect()
        if words:
            page.label(words, self._words(), DETAIL, page.theme.dim, CENTRE, wrap=True)
        if rect.h >= _ROOM_FOR_A_LEGEND:
            legend.add_legend(page, space.bottom(legend.HEIGHT, 4), self.view.legend())
        self.view.add_to(page, space.rest)


class PositionsSheet(Sheet):
    """It shows only where the player has been, and what lies next to that, until they pay."""

    focus = "ok"
    width = 1500
    most_spare = 900

    def __init__(self, cabinet: Cabinet, game: Game, pay: Callable[[Callable[[], None]], None]):
        """`pay` asks for the star, and then calls what it is given."""
        self.view = ThreadView(cabinet, game, None)
        self._pay = pay
        self.heading = "" if cabinet.canvas.is_short else _("Map of positions")

    @property
    def busy(self) -> bool:
        return self.view.busy

    def work_ahead(self, has_time: HasTime) -> None:
        self.view.work(has_time)

    def add_body(self, page: Page, space: Space) -> None:
        self.view.add_to(page, space.top(self.spare + 100, 8))
        if self.view.shows_all:
            legend.add_legend(page, space.top(legend.HEIGHT), self.view.legend())
        else:
            words = _("Each dot is a position: those where you have been, and those one move on.")
            page.paragraph(space, words, DETAIL, page.theme.dim)

    def buttons(self) -> list[Action]:
        pay = partial(self._pay, self.view.show_all)
        return [
            Action("all", _("Show all"), pay, "eye", "A", enabled=not self.view.shows_all),
            Action("ok", _("Keep playing"), self.close, chord="Enter", primary=True),
        ]
