"""The scene of Forge: its board in the smithy, the heat, the pieces, and the hand that teaches."""

from pygame import FRect, Vector2

from game.boards.arcade.forge import pieces, smithy
from game.boards.arcade.forge.board import ForgeBoard
from game.boards.arcade.forge.gauge import draw_heat
from game.boards.arcade.forge.quenching import FlightToTheShelf, Quenching
from game.clock import Timer
from game.engine.drawing.canvas import around
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action, Scenery
from game.i18n import _
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.forge.commissions import ForgedPiece
from game.play.arcade.forge.events import ForgeEvent, TookTooLong, ToolWorked
from game.play.arcade.forge.game import GO_ON, Forge
from game.play.arcade.forge.tools import TOOL_WORDS, Tool
from game.scenes.arcade.forge_lessons import Lessons
from game.scenes.arcade.forge_over import ForgeOver
from game.scenes.arcade.game_over import GameOver
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.playing.coach import Demonstration
from game.scenes.screen import Context
from game.ui.hud import Layout

_WARNING = 2.0  # A smash that is fewer seconds away is heard coming.
_WARNINGS_A_SECOND = 3
_TOOL_LIT_FOR = 0.8  # seconds
_BREATH = 0.35  # So many seconds pass between the last fusion and the hammer.


class ForgeScene(ArcadeScene[Forge]):
    def __init__(self, context: Context, game: Forge, pilot: Autopilot | None = None) -> None:
        super().__init__(context, game, pilot)
        self._fire = self.profile.look.fire
        self.board = ForgeBoard(game, self.cabinet, self.effects, self._fire)
        self.board.request = self.hear
        self.board.enable(True)
        self._lessons = Lessons(game, self.profile)
        self._hand = Demonstration(self.board, self._gesture, "")
        self._command_shown = ""
        self._warnings_left = 0
        self.quenching: Quenching | None = None
        self._flight: FlightToTheShelf | None = None
        self._tool_at_work: Tool | None = None
        self._tool_light = Timer()
        self._breath = Timer()

    def _gesture(self) -> tuple[Vector2, Vector2] | None:
        return self.board.gesture(self._command_shown) if self._command_shown else None

    def react(self, event: ForgeEvent) -> None:
        self.board.react(event)
        if isinstance(event, TookTooLong):
            self.complain(self.game.last_loss)
        elif isinstance(event, ToolWorked):
            self._tool_at_work = event.tool
            self._tool_light.start(_TOOL_LIT_FOR)

    def ending(self) -> GameOver:
        return ForgeOver(self, self.game, self.highlights)

    def about_the_game(self) -> list[str]:
        tools = (": ".join(map(_, TOOL_WORDS[each])) for each in self.game.state.tools)
        return [*super().about_the_game(), *tools]

    def act(self, command: str) -> bool:
        self.game.is_disk_in_hand = bool(self.board.grip.source)
        return super().act(command)

    def steer(self) -> None:
        self.game.is_disk_in_hand = bool(self.board.grip.source)
        if self.quenching and self.quenching.is_over and not self.game.state.offer:
            self.act(GO_ON)
        self._lessons.follow_the_game()
        command = self._lessons.next_command() if self.game.is_chain_held else ""
        if command != self._command_shown:
            self._command_shown = command
            self._hand = Demonstration(self.board, self._gesture, "")

    def animate(self) -> None:
        if not self.quenching:  # Under its shade, a still room costs nothing to draw.
            self.board.tick()
        self._hand.tick()
        self._tool_light.tick()
        self._follow_the_piece()
        before = self._warnings_left
        self._warnings_left = int(self.game.state.bank * _WARNINGS_A_SECOND)
        if (
            self._warnings_left < before
            and self.game.state.bank < _WARNING
            and not self.game.is_safe
        ):
            self.cabinet.audio.play("tick")

    def _follow_the_piece(self) -> None:
        game = self.game
        if self._flight and self._flight.clock.tick():
            self._flight = None
            self.cabinet.audio.play("key")
        is_made = game.state.is_finished and not game.over
        if self.quenching and not is_made:
            if not self.cabinet.reduced_motion:
                self._flight = FlightToTheShelf(self.quenching.piece, self.quenching.rect)
            self.quenching = None
            self.focus = "board"
        elif self.quenching:
            self.quenching.tick()
        elif not is_made or self.board.moving:
            self._breath.start(_BREATH)
        elif self._breath:
            self._breath.tick()
        else:
            self.put_back()
            self.effects.forget_pops()
            self.quenching = Quenching(self.cabinet, self.effects, game.state.pieces[-1])

    @property
    def _on_the_shelf(self) -> tuple[ForgedPiece, ...]:
        state = self.game.state
        is_on_its_way = self._flight or self.quenching or (state.is_finished and not state.is_won)
        return tuple(state.pieces[:-1] if is_on_its_way else state.pieces)

    def put_back(self) -> None:
        super().put_back()
        self.board.cancel()

    def lesson(self) -> str:
        if self.quenching and self.quenching.takes_a_press and self.game.state.offer:
            return _("Take one tool. The clock waits.")
        return "" if self.game.state.is_finished else self._lessons.words()

    def spotlight(self) -> FRect:
        return self.board.rect

    def room_for_the_rank(self, layout: Layout) -> FRect:
        canvas = self.cabinet.canvas
        stage = smithy.stage_of(canvas)
        if canvas.is_narrow:
            return around(layout.gauge.center, layout.gauge.w, BUTTON_HEIGHT).move_to(
                top=layout.gauge.top + 6
            )
        return around((stage.left / 2, layout.bar.bottom + 50), stage.left - 30, BUTTON_HEIGHT)

    def add_scenery(self, page: Page) -> None:
        state = self.game.state
        grandeur = (state.commission + state.is_won) // smithy.PIECES_TO_A_STAGE
        page.add(Scenery(page.rect, smithy.backdrop(self._fire, grandeur)))

    def _add_below_the_anvil(self, page: Page, layout: Layout, stage: FRect) -> FRect:
        """Return the shelf's room."""
        game = self.game
        page.still(layout.gauge.inflate(0, -4), draw_heat, game.chain, self._fire)
        floor = Space(FRect(layout.strip.x, stage.bottom + 12, layout.strip.w, BUTTON_HEIGHT))
        may_slam = game.is_safe and not game.state.is_finished
        slam = Action("slam", _("Slam"), self.board.slam, "step", "D", may_slam)
        page.button(floor.right(floor.rest.w * 0.48, 12), slam)
        pieces.add_commission(page, floor.rest, game.state)
        return layout.strip

    def _add_beside_the_anvil(self, page: Page, layout: Layout, stage: FRect) -> FRect:
        """Return the shelf's room."""
        game = self.game
        middle = (layout.bar.bottom + stage.bottom) / 2
        width = min(stage.left - 36, 270)
        height = min(stage.bottom - layout.bar.bottom - 10, 800)
        left = Space(around((stage.left / 2, middle), width, height))
        lit = self._tool_at_work if self._tool_light else None
        left.bottom(0.1 * height)  # The anvil's horn is there.
        page.still(left.bottom(width / 5, 8), pieces.draw_rack, tuple(game.state.tools), lit)
        page.still(around(left.rest.center, 120, left.rest.h), draw_heat, game.chain, self._fire)
        right = Space(around((page.rect.w - stage.left / 2, middle), width, height))
        pieces.add_commission(page, right.top(min(0.56 * height, width + 90), 12), game.state)
        return right.top(min(right.rest.h, 4 * width / 3))

    def add_stage(self, page: Page, layout: Layout) -> None:
        stage = smithy.stage_of(page.canvas)
        state = self.game.state
        add_board = self.board.add_picture_to if state.is_finished else self.board.add_to
        add_board(page, stage if self.quenching else stage.move(self.effects.shake))
        add_figures = (
            self._add_below_the_anvil if page.canvas.is_narrow else self._add_beside_the_anvil
        )
        is_covered = self.quenching and self.quenching.takes_a_press and state.offer
        shelf = add_figures(page.scratch() if is_covered else page, layout, stage)
        page.still(shelf, pieces.draw_shelf, self._on_the_shelf)
        if self.quenching:
            room = Space(layout.stage.inflate(-24, 0)).top(layout.strip.top - layout.stage.top - 10)
            self.quenching.add_to(page, room, state.offer, self.act)
        elif self._flight:
            page.picture(
                pieces.places_on_the_shelf(shelf)[self._flight.piece.commission], self._flight.draw
            )
        elif not (self.board.grip.source or state.lowering):
            page.picture(stage, self._hand.draw)
