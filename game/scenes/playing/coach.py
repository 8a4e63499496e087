"""Help for the player: a free hint, three that cost a star, and a hand that shows a control."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.boards.board import Board
from game.boards.puzzle_board import ANSWER, AnyBoard
from game.clock import Timer
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, WHITE
from game.engine.motion import ease
from game.formats import catalog
from game.i18n import _, ngettext
from game.play.game import Game
from game.ui.bars import Message

_GESTURE_SECONDS = 2.2
_GESTURES = 3
_HAND = 96


def no_solution(game: Game) -> Message:
    if game.may_be_sealed:
        return Message(_("There is no way through. Saying so wins."), "hint", GOLD)
    return Message(_(game.puzzle.no_solution))


def stuck(game: Game) -> Message:
    words = ngettext(
        "You are stuck for good. There was still a way {n} move ago.",
        "You are stuck for good. There was still a way {n} moves ago.",
        game.turns_astray(),
    )
    return Message(words, "hint", GOLD)


def free_hint(game: Game) -> Message:
    words = game.level.free_hint
    if game.a_hint_costs_a_star:
        words += " " + _("(After the next hint, two stars are the most.)")
    return Message(words, "hint", GOLD)


def next_hint(game: Game, board: AnyBoard) -> Message:
    """Give one more thing away, in words and on the board."""
    game.stats.hinted = True
    if game.puzzle.distance(game.state) is None:
        if game.puzzle.par is None:
            return no_solution(game)
        board.hint_shown = ANSWER
        return stuck(game)
    hint = board.hint = board.hint or game.puzzle.hint(game.state)
    board.hint_shown = min(board.hint_shown + 1, ANSWER)
    return Message((hint.idea, hint.piece, hint.answer)[board.hint_shown - 1], "hint", GOLD)


class Demonstration:
    """A hand makes a drag a few times, and then waits at its start."""

    def __init__(
        self, board: Board, drag: Callable[[], tuple[Vector2, Vector2] | None], words: str
    ) -> None:
        self._drag = drag
        self.words = words
        self._moving = Timer(0 if board.cabinet.reduced_motion else _GESTURES * _GESTURE_SECONDS)

    @property
    def busy(self) -> bool:
        return bool(self._moving)

    def tick(self) -> None:
        self._moving.tick()

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        if not (drag := self._drag()):
            return
        start, end = drag
        phase = self._moving.elapsed / _GESTURE_SECONDS % 1 if self.busy else 0.0
        fingertip = start.lerp(end, ease((phase - 0.25) / 0.45))
        canvas.dashes(start, end, 6, GOLD)
        canvas.circle(end, 16, GOLD, 5)
        if 0.15 < phase < 0.78:
            canvas.circle(fingertip, 30, WHITE, 5)
        hand = around(fingertip + Vector2(0.08, 0.46) * _HAND, _HAND)
        canvas.art("hand", hand, min(1.0, (1 - phase) * 8))


def first_lesson(game: Game, board: AnyBoard, *, is_solved_before: bool) -> Demonstration | None:
    """The first level shows its control, and the first tower after a new power shows that."""
    puzzle = game.puzzle
    if game.level.id and game.level.id == catalog.path_ids(puzzle.name)[0]:
        move = partial(board.gesture, puzzle.hint(puzzle.start).move)
        return Demonstration(board, move, puzzle.controls)
    if board.power and not is_solved_before and board.power_is_new():
        return Demonstration(board, board.power_gesture, "")
    return None
