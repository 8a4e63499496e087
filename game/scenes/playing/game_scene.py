"""A game on a board: moves, undo, messages and saving."""

from pygame import Vector2

from game.boards.puzzle_board import AnyBoard
from game.boards.requests import Complain, Leap, Request, Retract
from game.boards.views import board_for
from game.clock import Timer
from game.engine.widgets import Action
from game.i18n import _
from game.play.game import Game, GameStats
from game.puzzles.rules import IllegalMove, Move
from game.scenes.screen import Context, Screen
from game.ui.bars import Message, bad_news

MESSAGE_SECONDS = 4.5


class GameScene(Screen):
    focus = AnyBoard.id

    def __init__(self, context: Context, game: Game, board: AnyBoard | None = None) -> None:
        super().__init__(context)
        self.message: Message | None = None
        self._saying = Timer()
        self._before_restart: Game | None = None
        # The player has changed the game: ever, and since the last save.
        self._touched = self._unsaved = False
        self.set_up(game, board)

    def set_up(self, game: Game, board: AnyBoard | None = None) -> None:
        self.let_go()
        self.game = game
        self._before_restart = None
        self.board = board or board_for(game.puzzle, self.cabinet)
        self.board.request = self.hear
        self.board.enable(not game.won)
        self.board.show_game(game)

    def keep(self) -> None:
        raise NotImplementedError

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self.keep()

    def leave(self) -> None:
        self._unsaved |= self._touched  # The clock has run on.

    def win(self) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self.board.busy

    def hear(self, request: Request) -> bool:
        match request:
            case Complain(reason):
                self.complain(reason)
            case Retract(moves):
                self.game.rewind(len(self.game.history) - 1 - moves)
                self.changed()
            case Leap(state, moves):
                self.game.leap(state, moves)
                self._before_restart = None
                self.changed()
            case str() if self.board.enabled:
                return self.try_move(request)
        return False

    def try_move(self, move: Move) -> bool:
        if self.game.won:
            return False
        try:
            self.game.play(move)
        except IllegalMove as refusal:
            self.board.refuse(move, refusal.culprit)
            self.complain(self.board.refusal_in_words(str(refusal)))
            return False
        self._before_restart = None
        self.changed()
        return True

    def say(self, message: Message, seconds: float = MESSAGE_SECONDS) -> None:
        """A move ends any message early."""
        self.message = message
        self._saying = Timer(seconds)

    def complain(self, reason: str) -> None:
        self.say(bad_news(reason))
        self.cabinet.audio.play("refuse")

    def changed(self) -> None:
        self.message = self.board.refusal = None
        self.board.show_game(self.game)
        self.save_soon()
        if self.game.won:
            self.board.enable(False)
            self.board.celebrate()
            self.win()
        elif not self.board.enabled:
            self.board.enable(True)

    def save_soon(self) -> None:
        self._touched = self._unsaved = self.cabinet.dirty = True

    def undo(self) -> None:
        if self._before_restart:
            self.bring_back(self._before_restart)
        else:
            self.game.undo()
            self.changed()

    def redo(self) -> None:
        self.game.redo()
        self.changed()

    def restart(self) -> None:
        """Begin a new game. Undo brings the old one back, in case this was a slip."""
        self.give_up()
        self._swap_for(Game(self.game.level), None if self.game.won else self.game)

    def bring_back(self, game: Game) -> None:
        self.save()
        self._swap_for(game if self.game.won else game.brought_back_from(self.game), None)

    def _swap_for(self, game: Game, restarted: Game | None) -> None:
        self.game = game
        self._before_restart = restarted
        self.cabinet.hands.may_repeat = False  # A held Undo must not run on into another game.
        self.board.cancel()
        self.changed()

    def give_up(self) -> None:
        """The game is about to be restarted."""

    def history_actions(self) -> list[Action]:
        game = self.game
        can_undo = not game.won and (len(game.history) > 1 or self._before_restart is not None)
        begun = (
            bool(game.journal) or game.won or game.stats != GameStats(begun_on=game.stats.begun_on)
        )
        return [
            Action("undo", _("Undo"), self.undo, "undo", "Ctrl+Z", can_undo),
            Action(
                "redo", _("Redo"), self.redo, "redo", "Ctrl+Y", bool(game.undone) and not game.won
            ),
            Action("restart", _("Restart"), self.restart, "restart", "R", begun),
        ]

    def tick(self) -> None:
        self.board.tick()
        if self._saying.tick() and self.message:
            self.message = None
            self.cabinet.dirty = True

    def press(self, point: Vector2) -> None:
        self.focus = self.board.id  # After a click, the arrow keys belong to the board again.
        super().press(point)

    def put_back(self) -> None:
        super().put_back()
        self.board.cancel()
