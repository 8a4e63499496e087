"""Watching somebody's move list, up to its first bad move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.engine.widgets import Action
from game.i18n import _, ngettext
from game.play.game import Game
from game.play.movelist import Replay
from game.play.playback import SHORT, Speed
from game.puzzles.base import IllegalMove
from game.scenes.frame import Message, bad_news, good_news
from game.scenes.watch import WatchScene

if TYPE_CHECKING:
    from game.scenes.app import App


class ReplayScene(WatchScene):
    def __init__(self, app: App, game: Game, replay: Replay) -> None:
        self._verdict = replay.verdict
        super().__init__(app, game, replay.solver, app.show_title)
        short = replay.verdict.length <= SHORT
        self.playback.speed = Speed.NORMAL if short else Speed.FRAME

    def _show(self) -> None:
        super()._show()
        self.board.refusal = None
        if (fault := self._verdict.fault) and self.playback.run.finished:
            try:
                self.game.puzzle.apply(self.playback.run.state, fault.move)
            except IllegalMove as refusal:
                self.board.refuse(fault.move, refusal.culprit)

    def message(self) -> Message:
        run, verdict = self.playback.run, self._verdict
        if not run.finished:
            return Message(_(run.solver.caption))
        if verdict.fault:
            return bad_news(_("Line {line}, {move}: {reason}").format(**verdict.fault._asdict()))
        if verdict.solved:
            return good_news(ngettext("Solved in {n} move.", "Solved in {n} moves.", run.depth))
        return Message(_("The list ends here, with the puzzle unsolved."))

    def choices(self) -> list[Action]:
        return [each for each in super().choices() if each.id not in ("solver", "lesson")]
