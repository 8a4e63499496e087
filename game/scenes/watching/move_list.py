"""Watching somebody's move list, up to its first bad move."""

from game.engine.widgets import Action
from game.i18n import _, ngettext
from game.play.game import Game
from game.play.move_list import MoveList
from game.play.playback import SHORT, Speed
from game.puzzles.rules import IllegalMove
from game.scenes import places
from game.scenes.screen import Context
from game.scenes.watching.watch import WatchScene
from game.ui.bars import Message, bad_news, good_news


class MoveListScene(WatchScene):
    def __init__(self, context: Context, game: Game, moves: MoveList) -> None:
        self._verdict = moves.verdict
        speed = Speed.NORMAL if len(moves.moves) <= SHORT else Speed.FRAME
        super().__init__(context, places.Watch(game, moves.solver, speed=speed))

    def _show(self) -> None:
        super()._show()
        self.board.refusal = None
        if (fault := self._verdict.fault) and self.playback.solving.finished:
            try:
                self.game.puzzle.apply(self.playback.solving.probe.state, fault.move)
            except IllegalMove as refusal:
                self.board.refuse(fault.move, refusal.culprit)

    def message(self) -> Message:
        solving = self.playback.solving
        verdict = self._verdict
        if not solving.finished:
            return Message(_(solving.solver.caption))
        if verdict.fault:
            return bad_news(_("Line {line}, {move}: {reason}").format(**verdict.fault._asdict()))
        if verdict.solved:
            return good_news(
                ngettext("Solved in {n} move.", "Solved in {n} moves.", verdict.length)
            )
        if verdict.correct:
            return good_news(_("Right: no way through!"))
        if verdict.says_none:
            return bad_news(_("The list says that there is no way, but there is one."))
        return Message(verdict.remark or _("The list ends here, with the puzzle unsolved."))

    def choices(self) -> list[Action]:
        return [each for each in super().choices() if each.id not in ("solver", "lesson")]
