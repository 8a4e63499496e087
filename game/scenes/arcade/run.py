"""The run: its cards, and its rounds on the puzzles' own boards."""

from functools import partial

from pygame import FRect

from game.boards.exhibit import Exhibit
from game.boards.puzzle_board import ANSWER, AnyBoard
from game.boards.requests import Request
from game.boards.views import board_for
from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import (
    BODY,
    DETAIL,
    FIGURE,
    GOLD,
    LOGO,
    RED,
    STRONG,
    TEAL,
    TITLE,
    WHITE,
)
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import Action
from game.formats.level import Level
from game.i18n import _, clock, ngettext, number
from game.play.arcade.run import (
    BOONS,
    HURRY,
    MOST_SECONDS,
    MOVES_A_BOON,
    BestMove,
    BoonEarned,
    BoonSpent,
    Card,
    ChainBroken,
    GroundRegained,
    RoundBegun,
    RoundSolved,
    Run,
    RunEvent,
)
from game.play.game import UNDO
from game.puzzles.rules import IllegalMove
from game.scenes.arcade.ending import Ending
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.screen import Context
from game.ui.bars import Figure
from game.ui.dialogs import progress_bar
from game.work import HasTime, finish

ADMIRING = 1.1  # A solved board shows for so many seconds, with the clock stopped.
_BOON_LOOKS = {"peek": ("eye", "H"), "freeze": ("clock", "F"), "skip": ("next", "N")}


class RunScene(ArcadeScene[Run]):
    def __init__(self, context: Context, game: Run, *, is_demo: bool = False) -> None:
        super().__init__(context, game, is_demo=is_demo)
        self.board: AnyBoard | None = None
        self._pictures: dict[Card, AnyBoard] = {}
        self._admiring = Timer()
        self._second = 0
        self._set_up()

    def _set_up(self) -> None:
        if game := self.game.round:
            self._round = game
            self.backdrop = game.puzzle.name
            self.focus = "board"
            self.board = board_for(game.puzzle, self.cabinet)
            self.board.request = self.hear
            self.board.enable(True)
            self.board.show_game(game)

    def hear(self, request: Request) -> bool:
        if isinstance(request, str):
            if not (self.board and self.game.round):
                return False
            try:
                self._round.puzzle.apply(self._round.state, request)
            except IllegalMove as refusal:
                self.board.refuse(request, refusal.culprit)
                self.complain(str(refusal))
        return super().hear(request)

    def react(self, event: RunEvent) -> None:
        if isinstance(event, RoundBegun):
            self._pictures = {}
            self.cabinet.wants_fade = True
            self._set_up()
        if not (board := self.board):
            return
        effects = self.effects
        beside = board.rect.right - 190, board.rect.y + 260
        if isinstance(event, BestMove | ChainBroken | GroundRegained):
            board.hint = None
            board.refusal = None
            board.show_game(self._round)
        match event:
            case BestMove(in_a_row):
                effects.chime((in_a_row - 1) % MOVES_A_BOON + 1)
            case ChainBroken(in_a_row) if in_a_row:
                effects.pop(_("Chain broken"), beside, 44, RED)
                effects.strike(8)
                self.cabinet.audio.play("clang")
            case BoonEarned(boon):
                effects.pop("+ " + _(BOONS[boon]), beside, 52, TEAL)
            case BoonSpent("peek"):
                board.hint = self._round.puzzle.hint(self._round.state)
                board.hint_shown = ANSWER
            case BoonSpent("skip"):
                self._put_board_away()
            case RoundSolved(points, seconds):
                pay = _("+{points} points, +{seconds} s")
                effects.pop(
                    pay.format(points=number(points), seconds=seconds), board.rect.center, 64
                )
                effects.strike(6, pause=ADMIRING)
                self._admiring.start(ADMIRING)
                board.enable(False)
                board.celebrate()

    def _put_board_away(self) -> None:
        self.let_go()
        self.board = None
        self.focus = "card-0"
        self.cabinet.wants_fade = True

    def animate(self) -> None:
        if self.board:
            self.board.tick()
        if self._admiring.tick():
            self._put_board_away()
        before = self._second
        self._second = int(self.game.seconds_left)
        if before > self._second < HURRY:
            self.cabinet.audio.play("tick")

    def work(self, has_time: HasTime) -> None:
        was_dealing = not self.game.cards
        super().work(has_time)
        self.cabinet.wants_fade |= was_dealing and bool(self.game.cards) and not self.board

    def put_back(self) -> None:
        super().put_back()
        if self.board:
            self.board.cancel()

    def lesson(self) -> str:
        run = self.game
        game = self.game.round
        if not game:
            is_new = run.stage < 2 and not self.board
            return _("Pick a card. Every best move in a row builds the chain.") if is_new else ""
        if game.puzzle.distance(game.state) is None:
            return _("There is no way from here. Undo!")
        if game.journal:
            return ""
        return game.puzzle.twist() or (
            game.puzzle.goal_line() if self.cabinet.canvas.is_compact else ""
        )

    def goal_line(self) -> str:
        return self._round.puzzle.goal_line() if self.board else super().goal_line()

    def figures(self) -> list[Figure]:
        run = self.game
        colour = WHITE if run.frozen_for > 0 else RED if run.seconds_left <= HURRY else TEAL
        time = Figure(
            _("Frozen") if run.frozen_for > 0 else _("Time"),
            clock(run.seconds_left + 0.999),
            colour,
        )
        moves = (
            [Figure(_("Moves"), f"{run.round.moves}/{run.round.puzzle.par}")] if run.round else []
        )
        return [*moves, time]

    def buttons(self) -> list[Action]:
        run = self.game
        can_undo = bool(run.round and len(run.round.history) > 1)
        boons = [
            Action(
                boon,
                f"{label} × {run.boons[boon]}",
                partial(self.act, boon),
                *_BOON_LOOKS[boon],
                bool(run.boons[boon] and run.round),
            )
            for boon, label in zip(BOONS, map(_, BOONS.values()), strict=True)
        ]
        return [
            Action("undo", _("Undo"), partial(self.act, UNDO), "undo", "Ctrl+Z", can_undo),
            *boons,
        ]

    def ending(self) -> Ending:
        if not (game := self.game.round):
            return super().ending()
        solver = game.puzzle.solvers["shortest"]
        board = board_for(game.puzzle, self.cabinet)
        recap = finish(Exhibit.rehearse(Level(game.puzzle), solver, board))
        recap.seconds = recap.beats * max(0.4, recap.board.move_seconds)
        recap.start()
        return Ending(self, self.game, recap)

    def _add_card(self, page: Page, rect: FRect, index: int, card: Card) -> None:
        label = _(card.wager.label)
        par = card.puzzle.par or 0
        page.card(
            rect,
            Action(f"card-{index}", label, partial(self.act, str(index)), chord=str(index + 1)),
        )
        if card not in self._pictures:
            self._pictures[card] = board_for(card.puzzle, self.cabinet)
        moves = ngettext("{n} move", "{n} moves", par)
        twist = card.puzzle.twist() or card.puzzle.goal_line()
        colour = GOLD if card.wager.needs_par else ""
        if page.canvas.is_compact:  # The card is a row. Its rule is told once the round begins.
            space = Space(rect.inflate(-24, -20))
            picture = space.left(space.rest.w * 0.38, 10)
            title, length, pay = rows(
                around(space.rest.center, space.rest.w, min(space.rest.h, 170)), 3, 0
            )
            page.label(title.inflate(0, 8), label, STRONG, colour, CENTRE, wrap=True)
        else:
            space = Space(rect.inflate(-40, -32))
            page.label(space.top(52), label, TITLE, colour, CENTRE)
            length = space.top(36, 8)
            pay = space.bottom(60)
            page.label(space.bottom(110, 8), twist, DETAIL, page.theme.dim, CENTRE, wrap=True)
            picture = space.rest
        page.label(length, moves, BODY, page.theme.dim, CENTRE)
        time, points = columns(pay, 2)
        style = STRONG if page.canvas.is_compact else FIGURE
        page.label(time, _("+{seconds} s").format(seconds=card.seconds), style, TEAL, CENTRE)
        page.label(points, f"+{number(card.points * self.game.chain)}", style, GOLD, CENTRE)
        self._pictures[card].add_picture_to(page, picture)

    def _draw_chain(self, canvas: Canvas, rect: FRect) -> None:
        """Draw a lamp for each best move towards the next boon."""
        lit = self.game.in_a_row % MOVES_A_BOON
        canvas.box(FRect(rect.x - 4, rect.y - 56, rect.w + 8, rect.h + 64), canvas.theme.panel, 26)
        canvas.icon(_BOON_LOOKS[self.game.next_boon][0], (rect.centerx, rect.y - 26), 36, TEAL)
        for lamp, place in enumerate(rows(rect, MOVES_A_BOON, 0)[::-1]):
            if lamp < lit:
                canvas.glow(place.center, 70 + 10 * min(self.game.chain, 6), GOLD)
            canvas.circle(
                place.center, 11, GOLD if lamp < lit else canvas.theme.faint, 0 if lamp < lit else 2
            )

    def _draw_hurry(self, canvas: Canvas, rect: FRect) -> None:
        for edge in FRect(0, rect.y, 14, rect.h), FRect(canvas.rect.w - 14, rect.y, 15, rect.h):
            canvas.box(edge, "#ff3b4e")
        place = around((rect.right - 90, rect.y + 90), 0)
        canvas.glow(place.center, 360, "#ff3b4e")
        canvas.text(str(int(self.game.seconds_left + 0.999)), LOGO, place.center, WHITE)

    def add_stage(self, page: Page, stage: FRect) -> None:
        run = self.game
        space = Space(stage.inflate(0, -12).move(0, 6))
        progress_bar(
            page, FRect(stage.x, stage.y - 12, stage.w, 8), run.seconds_left / MOST_SECONDS
        )
        page.picture(
            around(space.left(44, 8).center, 44, min(520, stage.h - 130)), self._draw_chain
        )
        space.right(0 if page.canvas.is_compact else 52)
        if self.board:
            self.board.add_to(page, space.rest)
            self.board.add_tools(page, Level(self._round.puzzle, title=run.name))
        else:
            upright = stage.h > stage.w or page.canvas.is_compact
            table = around(
                space.rest.center,
                min(space.rest.w, 1640),
                min(space.rest.h, 1900 if upright else 720),
            )
            for index, (card, place) in enumerate(
                zip(run.cards, (rows if upright else columns)(table, 3, 14), strict=False)
            ):
                self._add_card(page, place, index, card)
        if run.seconds_left <= HURRY:
            page.picture(stage, self._draw_hurry)
