"""A game on a board: moves, undo, the clock and saving. The campaign and the arcade build on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Vector2

from game.engine.motion import STEP
from game.engine.widgets import Action
from game.i18n import _
from game.play.game import Conduct, Game
from game.puzzles.base import IllegalMove
from game.puzzles.solver import Move
from game.scenes.board import AnyBoard
from game.scenes.frame import Message, bad_news
from game.scenes.screen import Screen
from game.scenes.views import board_for
from game.work import HasTime

if TYPE_CHECKING:
    from game.scenes.app import App

MESSAGE_SECONDS = 4.5
SAVE_AFTER = 1.0  # seconds from a change; a kill loses no more play than this


class GameScene(Screen):
    focus = AnyBoard.id

    def __init__(self, app: App, game: Game, board: AnyBoard | None = None) -> None:
        super().__init__(app)
        self.message: Message | None = None
        self._message_left = 0.0
        self._before_restart: Game | None = None
        self._save_in: float | None = None
        self.touched = False  # until then, the saved game is some other game, and is left alone
        self.set_up(game, board)

    def set_up(self, game: Game, board: AnyBoard | None = None) -> None:
        self.let_go()
        self.game, self._before_restart = game, None
        self.board = board or board_for(game.puzzle, self.app)
        self.board.serve(None if game.won else self)
        self.board.show_game(game)

    def save(self) -> None:
        raise NotImplementedError

    def win(self) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self.board.busy

    def try_move(self, move: Move) -> bool:
        if self.game.won:
            return False
        try:
            self.game.play(move)
        except IllegalMove as refusal:
            self.board.refuse(move, refusal.culprit)
            self.complain(str(refusal))
            return False
        self._before_restart = None
        self.changed()
        return True

    def say(self, message: Message, seconds: float = MESSAGE_SECONDS) -> None:
        """A move ends any message early."""
        self.message, self._message_left = message, seconds

    def complain(self, reason: str) -> None:
        self.say(bad_news(reason))
        self.app.audio.play("refuse")

    def changed(self) -> None:
        self.message = self.board.refusal = None
        self.board.show_game(self.game)
        self.save_soon()
        if self.game.won:
            self.board.serve(None)
            self.app.audio.play("win")
            self.win()
        elif not self.board.host:
            self.board.serve(self)

    def save_soon(self) -> None:
        self.touched = self.app.dirty = True
        if self._save_in is None:
            self._save_in = SAVE_AFTER

    def undo(self) -> None:
        if self._before_restart:
            self.game, self._before_restart = self._before_restart, None
        else:
            self.game.undo()
        self.changed()

    def redo(self) -> None:
        self.game.redo()
        self.changed()

    def restart(self) -> None:
        """A new game. Undo brings the old one back, in case this was a slip."""
        self._before_restart = None if self.game.won else self.game
        self.game = Game(self.game.level)
        self.board.cancel()
        self.changed()

    def history_actions(self) -> list[Action]:
        game = self.game
        can_undo = not game.won and (len(game.history) > 1 or self._before_restart is not None)
        begun = bool(game.journal) or game.won or game.conduct != Conduct()
        return [
            Action("undo", _("Undo"), self.undo, "undo", "Ctrl+Z", can_undo),
            Action(
                "redo", _("Redo"), self.redo, "redo", "Ctrl+Y", bool(game.undone) and not game.won
            ),
            Action("restart", _("Restart"), self.restart, "restart", "R", begun),
        ]

    def step(self) -> None:
        self.board.step()
        self._message_left -= STEP
        if self.message and self._message_left <= 0:
            self.message, self.app.dirty = None, True
        if self._save_in is not None:
            self._save_in -= STEP

    def work_ahead(self, has_time: HasTime) -> None:
        if self._save_in is not None and self._save_in <= 0:
            self._save_in = None
            self.save()

    def leave(self) -> None:
        if self.touched:
            self.save()

    def press(self, point: Vector2) -> None:
        self.focus = self.board.id  # back to the mouse: the arrow keys belong to the board again
        super().press(point)

    def lose_focus(self) -> None:
        super().lose_focus()
        self.board.cancel()
