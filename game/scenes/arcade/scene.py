"""The frame that the arcade's games share: pause, saving, music, the demo, and the end."""

import math
from typing import Any, Generic, TypeVar

from pygame import FRect, Vector2

from game.boards.arcade.effects import Effects
from game.boards.requests import Complain, Request
from game.clock import Timer
from game.engine import keyboard
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD, LOGO, NIGHT
from game.engine.page import Page, columns
from game.engine.widgets import Action
from game.i18n import _, number
from game.play import links
from game.play.arcade.game import GIVE_UP, LIVES, SKILLS, TAKE_OVER, AnyArcadeGame, Autopilot
from game.scenes import places
from game.scenes.arcade.ending import Ending
from game.scenes.arcade.scores import table_name
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Figure, Message, bad_news
from game.ui.dialogs import Notice
from game.work import HasTime

# These are in seconds.
LAST_LOOK = 1.3  # The board stays in view this long after the end.
DEMO_LENGTH = 28
COMPLAINT_LENGTH = 2.2
EACH_COUNT = 0.6  # A game that is resumed first counts 3, 2, 1.

_DANGER_STEPS = 10

G = TypeVar("G", bound=AnyArcadeGame)


class ArcadeScene(Screen, Generic[G]):
    focus = "board"
    backdrop = "hanoi"
    is_real_time = True

    def __init__(self, context: Context, game: G, *, is_demo: bool = False) -> None:
        super().__init__(context)
        self.game = game
        self.is_demo = is_demo
        self.effects = Effects(self.cabinet)
        self.countdown = Timer()
        self._pilot = Autopilot(game, SKILLS["fair"]) if is_demo else None
        self._demo = Timer(DEMO_LENGTH)
        self._last_look = Timer(LAST_LOOK)
        self._complaining = Timer()
        self._complaint = ""
        self._has_changed = False  # It has, since it was last saved.
        self._is_kept = not (is_demo or self.profile.kiosk)
        self._has_ended = False

    # Each game supplies these.

    def react(self, event: Any) -> None:
        """Make a sight and a sound of one of the game's events."""
        raise NotImplementedError

    def animate(self) -> None:
        raise NotImplementedError

    def add_stage(self, page: Page, stage: FRect) -> None:
        raise NotImplementedError

    def steer(self) -> None:
        """Turn what the player holds down into inputs."""

    def lesson(self) -> str:
        """Return what to do next, in the first seconds."""
        return ""

    def buttons(self) -> list[Action]:
        return []

    def figures(self) -> list[Figure]:
        return []

    def ending(self) -> Ending:
        return Ending(self, self.game)

    # All games share these.

    @property
    def link(self) -> str:
        link = links.ArcadeLink(self.game.name, self.game.seed)
        return "" if self.is_demo else links.fragment(link)

    @property
    def busy(self) -> bool:
        return not self.dialog

    def save(self) -> None:
        if self._is_kept and self._has_changed and not self._has_ended:
            self._has_changed = False
            self.profile.arcade.keep(self.game)

    def leave(self) -> None:
        self.cabinet.audio.set_theme("")
        if self.is_demo or self._has_ended:
            return
        if self.game.over:
            self._end()
        elif not self._is_kept:  # Nobody can continue it, so its score stands.
            self.profile.enter_score(self.game)

    def hear(self, request: Request) -> bool:
        """Answer the board."""
        if isinstance(request, Complain):
            self.complain(request.reason)
        return isinstance(request, str) and self.act(request)

    def act(self, command: str) -> bool:
        is_allowed = self.game.act(command)
        if is_allowed:
            self._has_changed = True
            self.countdown.stop()  # A player who moves is ready.
        self._show_events()
        return is_allowed

    def _show_events(self) -> None:
        while self.game.events:
            self.react(self.game.events.pop(0))

    def complain(self, reason: str) -> None:
        self._complaint = reason
        self._complaining = Timer(COMPLAINT_LENGTH)
        self.cabinet.audio.play("refuse")

    def tick(self) -> None:
        game = self.game
        theme = "" if self.dialog or game.over else game.name
        self.cabinet.audio.set_theme(theme, round(game.danger * _DANGER_STEPS) / _DANGER_STEPS)
        if self.dialog:
            self._count_down_afterwards()
            return
        self._complaining.tick()
        self.effects.tick()
        if self.countdown:
            self._count_down()
        elif not self.effects.pause:
            self._play_a_tick()
        self._show_events()
        self.animate()
        if game.over:
            self._last_look.tick()
        if self.is_demo and (self._demo.tick() or not self._last_look):
            self.go(places.Attract(after=game.name))
        elif not self._last_look and not self._has_ended:
            self.cabinet.audio.play("over")
            self._end()

    def _play_a_tick(self) -> None:
        if self._pilot:
            self._pilot.tick()
        else:
            self.steer()
        self.game.tick()
        self._has_changed |= self.game.begun

    def _count_down_afterwards(self) -> None:
        if self.game.begun and not (self.game.over or self.is_demo):
            self.countdown.start(3 * EACH_COUNT)

    @property
    def count(self) -> int:
        """The number that the countdown shows."""
        return math.ceil((self.countdown.seconds - self.countdown.elapsed) / EACH_COUNT - 1e-6)

    def _count_down(self) -> None:
        before = self.count if self.countdown.elapsed else None
        self.countdown.tick()
        if self.count != before and self.count:
            self.cabinet.audio.play("tick")

    def _end(self) -> None:
        self._has_ended = True
        self.interrupt_with(self.ending())
        if self._is_kept:
            self.profile.arcade.close(self.game)

    def work(self, has_time: HasTime) -> None:
        if self.game.preparing:
            self.game.preparing.advance(has_time)

    def pause(self, *, by_itself: bool = False) -> None:
        if self.dialog or self.game.over or self.is_demo:
            return
        self.put_back()
        self._count_down_afterwards()
        leave = Action(
            "leave", _("Leave"), self.to(places.Title(self.game.name)), "back", keyboard.BACK
        )
        end = Action("end", _("End this game"), lambda: self.act(GIVE_UP), "flag")
        again = Action(
            "new", _("New game"), self.to(places.NewArcadeGame(self.game.name)), "restart"
        )
        resume = Action("resume", _("Resume"), lambda: None, "play", "P", primary=True)
        if self._is_kept:
            words = _("If you leave, you can continue this game later.")
        else:
            words = _("If you leave, this game ends and its score is entered.")
        sheet = Notice(_("Paused"), words, actions=[leave, end, again, resume])
        if by_itself:
            self.interrupt_with(sheet)
        else:
            self.open(sheet)

    def lose_focus(self) -> None:
        super().lose_focus()
        self.pause(by_itself=True)

    def _take_over(self) -> None:
        """A game that is taken over from the demo does not replace the player's own."""
        self.is_demo = False
        self._pilot = None
        self._is_kept = not (self.profile.kiosk or self.profile.arcade.has_game(self.game.name))
        self.act(TAKE_OVER)

    def press(self, point: Vector2) -> None:
        self.focus = "board"
        super().press(point)

    def on_chord(self, chord: str) -> bool:
        return self.leaves_attract_mode(chord) or super().on_chord(chord)

    def goal_line(self) -> str:
        return _(self.game.rules)

    def _draw_lives(self, canvas: Canvas, rect: FRect) -> None:
        for life, place in enumerate(columns(rect, LIVES, 0)):
            fill, edge = (
                ("#ff6b7d",) * 2 if life < self.game.lives else ("none", canvas.theme.faint)
            )
            canvas.art("heart", around(place.center, place.w * 0.84), fill=fill, edge=edge)

    def _draw_countdown(self, canvas: Canvas, rect: FRect) -> None:
        canvas.circle(rect.center, 96, NIGHT)
        canvas.circle(rect.center, 96, GOLD, 6)
        canvas.text(str(max(1, self.count)), LOGO, rect.center, GOLD)

    def build(self, page: Page) -> None:
        game = self.game
        self.set_in(page, self.backdrop)
        stage, strip = bars.stage_and_strip(page)
        if not self.dialog or game.over:  # A pause is no time to think in.
            self.add_stage(page, stage.move(self.effects.shake))
            page.picture(stage, lambda canvas, rect: self.effects.draw(canvas))
            if self.countdown:
                page.picture(stage, self._draw_countdown)
        if self.is_demo:
            page.controls.clear()  # A click anywhere else is for the menu.
            bars.demo_bar(page, self._take_over)
        else:
            pause = Action("pause", _("Pause"), self.pause, "pause", "P")
            actions = self.buttons()
            if page.canvas.is_compact and len(actions) > 3:  # The back button pauses too.
                page.bind([pause])
            else:
                actions.append(pause)
            bars.button_bar(page, actions)
        bars.show_message(page, strip, self._message(page))
        self._add_top_bar(page)

    def _message(self, page: Page) -> Message | None:
        if self.dialog or self.game.over:
            return None
        if self._complaining:
            return bad_news(self._complaint)
        if words := "" if self.is_demo else self.lesson():
            return Message(words, "hint", GOLD)
        return (
            Message(self.goal_line(), "flag") if self.is_demo and page.canvas.is_compact else None
        )

    def _add_top_bar(self, page: Page) -> None:
        game = self.game
        back = self.to(places.Title()) if self.is_demo else self.pause
        lives = None if self.figures() else self._draw_lives
        chain = Figure(_("Chain"), f"×{game.chain}", GOLD)
        if bars.has_room_for_line(page):
            figures = [chain, Figure(_("Score"), number(game.score)), *self.figures()]
            title = table_name(game.score_table)
        else:
            figures = [chain, *self.figures()]
            title = number(game.score) if game.begun else table_name(game.score_table)
        bars.top_bar(page, back, title, self.goal_line(), figures, corner=lives)
