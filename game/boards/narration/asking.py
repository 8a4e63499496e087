"""The key with which a screen reader's user asks how a board stands."""

from game.boards.puzzle_board import AnyBoard
from game.boards.views import narrator_for
from game.engine.page import Page
from game.engine.widgets import Action
from game.i18n import _


def offer_the_position(page: Page, board: AnyBoard) -> None:
    host = board.cabinet.host

    def read() -> None:
        host.announce(narrator_for(board).position())

    if host.is_read_aloud:
        page.bind([Action("read", _("Read the position aloud"), read, chord="Q")])
