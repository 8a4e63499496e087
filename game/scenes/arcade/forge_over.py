"""The end of a game of Forge, which shows the pieces that were made."""

from pygame import FRect

from game.boards.arcade.forge import pieces
from game.engine.drawing.theme import DETAIL
from game.engine.page import Page, Space
from game.i18n import _
from game.play.arcade.forge.commissions import COMMISSIONS
from game.play.arcade.forge.game import Forge
from game.scenes.arcade.game_over import GameOver


class ForgeOver(GameOver):
    game: Forge

    def figures(self) -> list[str]:
        made = _("{n} of {all}").format(n=len(self.game.state.pieces), all=len(COMMISSIONS))
        return [_("Pieces") + f" {made}", *super().figures()[1:]]

    def add_picture(self, page: Page, rect: FRect) -> None:
        page.still(rect, pieces.draw_shelf, tuple(self.game.state.pieces))

    def add_moments(self, page: Page, space: Space) -> None:
        height = space.rest.w / (12 if page.canvas.is_short else 3.4)
        self.add_picture(page, space.top(min(height, 0.28 * page.rect.h), 8))
        if not self.game.is_won:
            page.paragraph(space, self.game.last_loss, DETAIL)
        space.top(8)
