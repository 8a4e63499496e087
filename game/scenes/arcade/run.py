"""The run: its cards, and its rounds on the puzzles' own boards."""

from functools import partial

from pygame import FRect

from game.boards.exhibit import Exhibit
from game.boards.puzzle_board import AnyBoard
from game.boards.requests import Request
from game.boards.views import board_for
from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import BODY, DETAIL, FIGURE, GOLD, RED, STRONG, TEAL, TITLE
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats.level import Level
from game.i18n import _, clock, ngettext, number
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.run.cards import CARDS, RunCard
from game.play.arcade.run.game import (
    HURRY,
    MOST_SECONDS,
    SKIP,
    SKIP_COSTS,
    ChainHalved,
    RoundBegun,
    RoundMoved,
    RoundSkipped,
    RoundSolved,
    Run,
    RunEvent,
)
from game.play.game import UNDO
from game.puzzles.rules import IllegalMove
from game.scenes.arcade.game_over import GameOver
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.screen import Context
from game.ui import bars, hud
from game.ui.bars import bad_news
from game.work import HasTime, finish

ADMIRING = 0.9  # A solved board shows for so many seconds, with the clock stopped.
_ALARM = "#ff3b4e"


class RunScene(ArcadeScene[Run]):
    def __init__(self, context: Context, game: Run, pilot: Autopilot | None = None) -> None:
        super().__init__(context, game, pilot)
        self.board: AnyBoard | None = None
        self._pictures: dict[RunCard, AnyBoard] = {}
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
        match event:
            case RoundMoved(is_best):
                board.refusal = None
                board.show_game(self._round)
                if is_best:
                    effects.chime(self._round.moves)
            case ChainHalved():
                self.news.interrupt(bad_news(_("A wasted move halves the chain.")))
                self.cabinet.audio.play("cool")
            case RoundSkipped():
                self._put_board_away()
            case RoundSolved(points, seconds):
                time = _("+{seconds} s").format(seconds=seconds)
                effects.pop(
                    f"+{number(points)}", (board.rect.centerx, board.rect.y + 130), 84, GOLD, time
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
        self._second = int(self.game.state.seconds_left)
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
        game = self.game.round
        if not game:
            is_new = self.game.stage in (1, 2) and not self.board
            return _("A round with no wasted move raises the chain.") if is_new else ""
        if game.puzzle.distance(game.state) is None:
            return _("There is no way from here. Undo!")
        if game.journal:
            return game.puzzle.goal_line()
        return game.puzzle.twist() or game.puzzle.goal_line()

    def spotlight(self) -> FRect:
        return self.board.rect if self.board else super().spotlight()

    def add_beside_pause(self, page: Page, rect: FRect) -> None:
        if game := self.game.round:
            bars.figure(page, rect, bars.Figure(_("Moves"), f"{game.moves}/{game.puzzle.par}"))

    def _foot(self, canvas: Canvas) -> tuple[FRect, FRect]:
        """Return the strip for messages, and beside or under it the room for buttons."""
        strip = hud.layout_of(canvas).strip
        row = FRect(strip.x, strip.bottom - BUTTON_HEIGHT, strip.w, BUTTON_HEIGHT)
        if canvas.is_narrow:
            return strip.move(0, -BUTTON_HEIGHT - 10), row
        width = 300 if canvas.is_short else 460
        return Space(strip).left(strip.w - width - 12), Space(row).right(width)

    def layout(self, canvas: Canvas) -> hud.Layout:
        layout = super().layout(canvas)
        return layout._replace(strip=self._foot(canvas)[0]) if self.board else layout

    def _add_buttons(self, page: Page) -> None:
        game = self.game.round
        can_undo = bool(game and len(game.history) > 1)
        undo = Action("undo", _("Undo"), partial(self.act, UNDO), "undo", "Ctrl+Z", can_undo)
        label = _("Skip (−{seconds} s)").format(seconds=SKIP_COSTS)
        skip = Action("skip", label, partial(self.act, SKIP), "", "N", bool(game))
        left, right = columns(self._foot(page.canvas)[1], 2, 10)
        page.button(left, undo)
        page.button(right, skip)

    def ending(self) -> GameOver:
        if not (game := self.game.round):
            return super().ending()
        solver = game.puzzle.solvers["shortest"]
        board = board_for(game.puzzle, self.cabinet)
        recap = finish(Exhibit.rehearse(Level(game.puzzle), solver, board))
        recap.seconds = recap.beats * max(0.4, recap.board.move_seconds)
        recap.start()
        return GameOver(self, self.game, self.highlights, recap)

    def _add_card(self, page: Page, rect: FRect, index: int, card: RunCard) -> None:
        label = _(card.puzzle.label)
        pick = partial(self.act, str(index))
        page.card(rect, Action(f"card-{index}", label, pick, chord=str(index + 1)))
        if card not in self._pictures:
            self._pictures[card] = board_for(card.puzzle, self.cabinet)
        rule = card.puzzle.twist() or card.puzzle.goal_line()
        if rect.w > 1.4 * rect.h:  # The card is a row.
            space = Space(rect.inflate(-24, -20))
            picture = space.left(space.rest.w * 0.38, 10)
            if space.rest.h > 250:
                page.label(
                    space.bottom(110), rule, DETAIL, page.theme.dim, CENTRE, wrap=True, may_cut=True
                )
            title, length, pay = rows(around(space.rest.center, space.rest.w, 140), 3, 0)
        else:
            space = Space(rect.inflate(-32, -24))
            title = space.top(48)
            length = space.top(34, 8)
            pay = space.bottom(60)
            if not page.canvas.is_compact:
                page.label(space.bottom(110, 8), rule, DETAIL, page.theme.dim, CENTRE, wrap=True)
            picture = space.rest
        is_small = page.canvas.is_compact
        page.label(title, label, STRONG if is_small else TITLE, "", CENTRE, wrap=True)
        moves = ngettext("{n} move", "{n} moves", card.puzzle.par or 0)
        page.label(length, moves, BODY, page.theme.dim, CENTRE)
        time, points = columns(pay, 2, 4)
        style = TITLE if is_small else FIGURE
        page.label(time, _("+{seconds} s").format(seconds=card.seconds), style, TEAL, CENTRE)
        page.label(points, f"+{number(card.points * self.game.chain)}", style, GOLD, CENTRE)
        self._pictures[card].add_picture_to(page, picture)

    def _add_cards(self, page: Page, room: FRect) -> None:
        is_upright = room.h > room.w
        table = around(room.center, min(room.w, 1640), min(room.h, 1100 if is_upright else 720))
        places = (rows if is_upright else columns)(table, CARDS, 14)
        for index, (card, place) in enumerate(zip(self.game.cards, places, strict=False)):
            self._add_card(page, place, index, card)

    def _draw_clock(self, canvas: Canvas, rect: FRect) -> None:
        left = self.game.state.seconds_left
        colour = RED if left <= HURRY else TEAL
        space = Space(rect)
        hud.draw_chain(canvas, space.left(1.5 * rect.h, 10), self.game.chain)
        canvas.text(clock(left + 0.999), FIGURE, space.right(100, 10).center, colour)
        track = around(space.rest.center, space.rest.w, 18)
        canvas.box(track, canvas.theme.hover)
        canvas.box(FRect(track.topleft, (track.w * min(1, left / MOST_SECONDS), track.h)), colour)

    def _draw_hurry(self, canvas: Canvas, rect: FRect) -> None:
        for left in 0, rect.right - 8:
            canvas.box(FRect(left, rect.y, 9, rect.h), _ALARM)

    def add_stage(self, page: Page, layout: hud.Layout) -> None:
        room = Space(layout.stage.inflate(-28, -24))
        room.rest.h = layout.strip.top - (34 if page.canvas.is_narrow else 14) - room.rest.top
        room.rest.move_ip(self.effects.shake)  # Moved last, as a new size would need new art.
        if self.board:
            self.board.add_to(page, room.rest)
            self.board.add_tools(page, Level(self._round.puzzle, title=self.game.name))
            self._add_buttons(page)
        else:
            self._add_cards(page, room.rest)
        page.box(layout.bar.inflate(2, 0), page.theme.bar)
        page.picture(layout.gauge.inflate(0, -4), self._draw_clock)
        if self.game.state.seconds_left <= HURRY:
            page.picture(layout.stage, self._draw_hurry)
