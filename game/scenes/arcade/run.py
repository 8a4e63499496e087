"""The run: its cards, and its rounds on the puzzles' own boards."""

from functools import partial

from pygame import FRect

from game.boards.board import ANSWER, AnyBoard
from game.boards.exhibit import Exhibit
from game.boards.requests import Complain, Request
from game.boards.views import board_for
from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import BODY, DETAIL, FIGURE, GOLD, LOGO, RED, TEAL, TITLE, WHITE
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import Action
from game.formats.level import Level
from game.i18n import _, clock, ngettext, number
from game.play.arcade.contest import Happening
from game.play.arcade.run import BOONS, HURRY, MOST_SECONDS, MOVES_A_BOON, Card, Run
from game.play.game import UNDO
from game.puzzles.rules import IllegalMove
from game.scenes.arcade.contest import ContestScene
from game.scenes.arcade.ending import Ending
from game.scenes.screen import Context
from game.ui.bars import Figure
from game.ui.dialogs import progress_bar
from game.work import HasTime, finish

ADMIRING = 1.1  # seconds for a solved board, with the clock stopped
_BOON_LOOKS = {"peek": ("eye", "H"), "freeze": ("clock", "F"), "skip": ("next", "N")}


class RunScene(ContestScene):
    contest: Run

    def __init__(self, context: Context, contest: Run, *, attracts: bool = False) -> None:
        super().__init__(context, contest, attracts=attracts)
        self.board: AnyBoard | None = None
        self._pictures: dict[Card, AnyBoard] = {}
        self._admiring, self._second = Timer(), 0
        self._set_up()

    def _set_up(self) -> None:
        if game := self.contest.game:
            self._game, self.backdrop, self.focus = game, game.puzzle.name, "board"
            self.board = board_for(game.puzzle, self.cabinet)
            self.board.request = self._request
            self.board.enable(True)
            self.board.show_game(game)

    def _request(self, request: Request) -> bool:
        if isinstance(request, Complain):
            self.complain(request.reason)
        if not (isinstance(request, str) and self.board and self.contest.game):
            return False
        try:
            self._game.puzzle.apply(self._game.state, request)
        except IllegalMove as refusal:
            self.board.refuse(request, refusal.culprit)
            self.complain(str(refusal))
        return self.act(request)

    def react(self, happening: Happening) -> None:
        kind, _where, points, what = happening
        if kind == "round":
            self._pictures, self.cabinet.wants_fade = {}, True
            self._set_up()
        if not (board := self.board):
            return
        hits, beside = self.hits, (board.rect.right - 190, board.rect.y + 260)
        if kind in ("best", "slip", "regain"):
            board.hint = board.refusal = None
            board.show_game(self._game)
        if kind == "best":
            hits.chime((what - 1) % MOVES_A_BOON + 1)
        elif kind == "slip" and what:
            hits.pop(_("Chain broken"), beside, 44, RED)
            hits.strike(8)
            self.cabinet.audio.play("clang")
        elif kind == "boon":
            hits.pop("+ " + _(BOONS[what]), beside, 52, TEAL)
        elif kind == "peek":
            board.hint, board.hint_shown = self._game.puzzle.hint(self._game.state), ANSWER
        elif kind == "skip":
            self._put_board_away()
        elif kind == "solved":
            hits.pop(
                _("+{points} points, +{seconds} s").format(points=number(points), seconds=what),
                board.rect.center,
                64,
            )
            hits.strike(6, pause=ADMIRING)
            self._admiring.start(ADMIRING)
            board.enable(False)
            board.celebrate()

    def _put_board_away(self) -> None:
        self.let_go()
        self.board, self.focus, self.cabinet.wants_fade = None, "card-0", True

    def animate(self) -> None:
        if self.board:
            self.board.tick()
        if self._admiring.tick():
            self._put_board_away()
        before, self._second = self._second, int(self.contest.seconds_left)
        if before > self._second < HURRY:
            self.cabinet.audio.play("tick")

    def work(self, has_time: HasTime) -> None:
        was_dealing = not self.contest.cards
        super().work(has_time)
        self.cabinet.wants_fade |= was_dealing and bool(self.contest.cards) and not self.board

    def put_back(self) -> None:
        super().put_back()
        if self.board:
            self.board.cancel()

    def lesson(self) -> str:
        run, game = self.contest, self.contest.game
        if not game:
            return _("Pick a card. Every best move in a row builds the chain.") * (
                run.stage < 2 and not self.board
            )
        if game.puzzle.distance(game.state) is None:
            return _("There is no way from here. Undo!")
        return "" if game.journal else game.puzzle.twist()

    def goal_line(self) -> str:
        return self._game.puzzle.goal_line() if self.board else super().goal_line()

    def figures(self) -> list[Figure]:
        run = self.contest
        colour = WHITE if run.frozen_for > 0 else RED if run.seconds_left <= HURRY else TEAL
        time = Figure(
            _("Frozen") if run.frozen_for > 0 else _("Time"),
            clock(run.seconds_left + 0.999),
            colour,
        )
        moves = [Figure(_("Moves"), f"{run.game.moves}/{run.game.puzzle.par}")] if run.game else []
        return [*moves, time]

    def buttons(self) -> list[Action]:
        run = self.contest
        can_undo = bool(run.game and len(run.game.history) > 1)
        boons = [
            Action(
                boon,
                f"{label} × {run.boons[boon]}",
                partial(self.act, boon),
                *_BOON_LOOKS[boon],
                bool(run.boons[boon] and run.game),
            )
            for boon, label in zip(BOONS, map(_, BOONS.values()), strict=True)
        ]
        return [
            Action("undo", _("Undo"), partial(self.act, UNDO), "undo", "Ctrl+Z", can_undo),
            *boons,
        ]

    def ending(self) -> Ending:
        if not (game := self.contest.game):
            return super().ending()
        solver, board = game.puzzle.solvers["shortest"], board_for(game.puzzle, self.cabinet)
        recap = finish(Exhibit.rehearse(Level(game.puzzle), solver, board))
        recap.seconds = recap.beats * max(0.4, recap.board.move_seconds)
        recap.start()
        return Ending(self, self.contest, recap)

    def _add_card(self, page: Page, rect: FRect, index: int, card: Card) -> None:
        label, par = _(card.wager.label), card.puzzle.par or 0
        page.card(
            rect,
            Action(f"card-{index}", label, partial(self.act, str(index)), chord=str(index + 1)),
        )
        space = Space(rect.inflate(-40, -32))
        page.label(space.top(52), label, TITLE, GOLD if card.wager.needs_par else "", CENTRE)
        page.label(
            space.top(36, 8), ngettext("{n} move", "{n} moves", par), BODY, page.theme.dim, CENTRE
        )
        time, points = columns(space.bottom(60), 2)
        page.label(time, _("+{seconds} s").format(seconds=card.seconds), FIGURE, TEAL, CENTRE)
        page.label(points, f"+{number(card.points * self.contest.chain)}", FIGURE, GOLD, CENTRE)
        twist = card.puzzle.twist() or card.puzzle.goal_line()
        page.label(space.bottom(96, 8), twist, DETAIL, page.theme.dim, CENTRE, wrap=True)
        if card not in self._pictures:
            self._pictures[card] = board_for(card.puzzle, self.cabinet)
        self._pictures[card].add_picture_to(page, space.rest)

    def _draw_chain(self, canvas: Canvas, rect: FRect) -> None:
        """A lamp for each best move towards the next boon."""
        lit = self.contest.in_a_row % MOVES_A_BOON
        canvas.box(FRect(rect.x - 4, rect.y - 56, rect.w + 8, rect.h + 64), canvas.theme.panel, 26)
        canvas.icon(_BOON_LOOKS[self.contest.next_boon][0], (rect.centerx, rect.y - 26), 36, TEAL)
        for lamp, place in enumerate(rows(rect, MOVES_A_BOON, 0)[::-1]):
            if lamp < lit:
                canvas.glow(place.center, 70 + 10 * min(self.contest.chain, 6), GOLD)
            canvas.circle(
                place.center, 11, GOLD if lamp < lit else canvas.theme.faint, 0 if lamp < lit else 2
            )

    def _draw_hurry(self, canvas: Canvas, rect: FRect) -> None:
        for edge in FRect(0, rect.y, 14, rect.h), FRect(canvas.rect.w - 14, rect.y, 15, rect.h):
            canvas.box(edge, "#ff3b4e")
        place = around((rect.right - 90, rect.y + 90), 0)
        canvas.glow(place.center, 360, "#ff3b4e")
        canvas.text(str(int(self.contest.seconds_left + 0.999)), LOGO, place.center, WHITE)

    def add_stage(self, page: Page, stage: FRect) -> None:
        run, space = self.contest, Space(stage.inflate(0, -12).move(0, 6))
        progress_bar(page, FRect(0, stage.y - 12, page.rect.w, 8), run.seconds_left / MOST_SECONDS)
        page.picture(around(space.left(44, 8).center, 44, 520), self._draw_chain)
        space.right(52)
        if self.board:
            self.board.add_to(page, space.rest)
            self.board.add_tools(page, Level(self._game.puzzle, title=run.name))
        else:
            upright = stage.h > stage.w
            table = around(
                space.rest.center,
                min(space.rest.w, 1640),
                min(space.rest.h, 1900 if upright else 720),
            )
            for index, (card, place) in enumerate(
                zip(run.cards, (rows if upright else columns)(table, 3, 28), strict=False)
            ):
                self._add_card(page, place, index, card)
        if run.seconds_left <= HURRY:
            page.picture(stage, self._draw_hurry)
