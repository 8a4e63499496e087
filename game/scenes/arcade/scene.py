"""The frame that the arcade's games share: pause, saving, music, the demo, and the end."""

from functools import partial
from typing import Any, Generic, TypeVar

from pygame import FRect, Vector2

from game.boards.arcade.effects import Effects
from game.boards.requests import Complain, Request
from game.clock import Timer
from game.engine import keyboard
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.theme import GOLD, LOGO, NIGHT, WHITE
from game.engine.page import Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _, number
from game.play import links
from game.play.arcade import best_moments
from game.play.arcade.autopilot import Autopilot
from game.play.arcade.game import GIVE_UP, TAKE_OVER, AnyArcadeGame
from game.saves.arcade import own_slot
from game.scenes import places
from game.scenes.arcade.countdown import Countdown
from game.scenes.arcade.game_over import GameOver
from game.scenes.arcade.highlights import Highlights
from game.scenes.arcade.news import News
from game.scenes.arcade.scores import game_name
from game.scenes.screen import Context, Screen
from game.ui import bars, hud
from game.ui.bars import Message, bad_news
from game.ui.dialogs import Menu, Notice
from game.work import HasTime

LAST_LOOK = 1.5  # The board stays in view so many seconds after the end.

_LOUDNESS_STEPS = 10

G = TypeVar("G", bound=AnyArcadeGame)


class ArcadeScene(Screen, Generic[G]):
    focus = "board"
    backdrop = "hanoi"
    is_real_time = True

    def __init__(self, context: Context, game: G, pilot: Autopilot | None = None) -> None:
        """With a pilot, it is the demo."""
        super().__init__(context)
        self.game = game
        self.is_demo = pilot is not None
        self.effects = Effects(self.cabinet)
        self.countdown = Countdown(game)
        self.news = News()
        self.highlights = Highlights(game, self.profile)
        self.after_demo: places.Place = places.Title()
        self._pilot = pilot
        self._demo = Timer(best_moments.SHOWN)
        self._last_look = Timer(LAST_LOOK)
        self._record = self.profile.best_score(game.table)
        self._has_changed = False  # It has, since it was last saved.
        self._is_kept = not (self.is_demo or self.profile.kiosk)
        self._has_ended = False

    # Each game supplies these.

    def react(self, event: Any) -> None:
        """Make a sight and a sound of one of the game's events."""
        raise NotImplementedError

    def animate(self) -> None:
        raise NotImplementedError

    def add_stage(self, page: Page, layout: hud.Layout) -> None:
        raise NotImplementedError

    def steer(self) -> None:
        """Turn what the player holds down into inputs."""

    def lesson(self) -> str:
        """Return what to do next, in the first seconds."""
        return ""

    def spotlight(self) -> FRect:
        """Return the part of the screen that a picture of this moment should show."""
        return hud.layout_of(self.cabinet.canvas).stage

    def layout(self, canvas: Canvas) -> hud.Layout:
        return hud.layout_of(canvas)

    def add_scenery(self, page: Page) -> None:
        self.set_in(page, self.backdrop)

    def add_beside_pause(self, page: Page, rect: FRect) -> None:
        hud.add_lives(page, rect, self.game.lives)

    def about_the_game(self) -> list[str]:
        """Return what the pause has to say."""
        return [game_name(self.game) + ": " + _(self.game.rules)]

    def ending(self) -> GameOver:
        return GameOver(self, self.game, self.highlights)

    # All games share these.

    @property
    def link(self) -> str:
        """Only a game that is anyone's to play names its seed, so that a reload stays ranked."""
        game = self.game
        link = links.ArcadeLink(game.name)
        if game.table.is_unranked or game.table.day:
            score = game.score_to_beat or None
            relaxed = game.relaxed and bool(score)
            link = links.ArcadeLink(game.name, game.seed, score, relaxed, game.rank)
        return "" if self.is_demo else links.address(link)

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
        if not self.is_demo:
            self.highlights.take_photos(self.cabinet.canvas, self.spotlight)
            for message in self.highlights.achievements():
                self.news.add(message)
                self._celebrate(message.colour)

    def _celebrate(self, colour: str) -> None:
        self.cabinet.audio.play("medal")
        if not self.cabinet.reduced_motion:
            medal = self.layout(self.cabinet.canvas).score.midright
            spray = {"speed": 700, "life": 1.2, "size": 9, "gravity": 500}
            self.effects.sparks.burst(medal, 40, (colour, WHITE), angles=(0, 180), **spray)

    def complain(self, reason: str) -> None:
        self.news.interrupt(bad_news(reason))
        self.cabinet.audio.play("refuse")

    def tick(self) -> None:
        game = self.game
        theme = "" if self.dialog or game.over else game.name
        intensity = round(game.intensity * _LOUDNESS_STEPS) / _LOUDNESS_STEPS
        self.cabinet.audio.set_theme(theme, intensity)
        if self.dialog:
            self._count_down_afterwards()
            return
        self.news.tick()
        self.effects.tick()
        if self.countdown:
            self._has_changed = True
            if self.countdown.tick():
                self.cabinet.audio.play("tick")
        elif not self.effects.pause:
            self._play_a_tick()
        self._show_events()
        self.animate()
        if game.over:
            self._last_look.tick()
        if self.is_demo and (self._demo.tick() or not self._last_look):
            self.go(self.after_demo)
        elif not self._last_look and not self._has_ended:
            self.cabinet.audio.play("win" if game.is_won else "over")
            self._end()

    def _play_a_tick(self) -> None:
        if self._pilot:
            self._pilot.tick()
        else:
            self.steer()
        self.game.tick()
        self._has_changed |= self.game.begun

    def _count_down_afterwards(self) -> None:
        if not (self.game.is_at_rest or self.game.over or self.is_demo):
            self.countdown.start()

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
        back = self.to(places.back_from(self.game))
        leave = Action("leave", _("Leave"), back, "back", keyboard.BACK)
        end = Action("end", _("End this game"), lambda: self.act(GIVE_UP), "flag")
        again = Action("new", _("New game"), self._ask_to_begin_again, "restart")
        resume = Action("resume", _("Resume"), lambda: None, "play", "P", primary=True)
        if self._is_kept:
            words = _("If you leave, you can continue this game later.")
        else:
            words = _("If you leave, this game ends and its score is entered.")
        sheet = Notice(
            _("Paused"),
            *self.about_the_game(),
            words,
            actions=[leave, end, again, resume],
        )
        if by_itself:
            self.interrupt_with(sheet)
        else:
            self.open(sheet)

    def _ask_to_begin_again(self) -> None:
        begin = self.to(places.another_game(self.game))
        if not self.game.score:
            begin()
            return
        stay = Action("stay", _("Keep playing"), lambda: None, "back")
        go_on = Action("go-on", _("New game"), begin, "restart", "Enter", primary=True)
        words = _("This game then ends, at {points} points.").format(points=number(self.game.score))
        self.open(Notice(_("New game"), words, actions=[stay, go_on]))

    def lose_focus(self) -> None:
        super().lose_focus()
        self.pause(by_itself=True)

    def _take_over(self) -> None:
        """A game that is taken over from the demo does not replace the player's own."""
        self.is_demo = False
        self._pilot = None
        self._is_kept = not (self.profile.kiosk or own_slot(self.game.name) in self.profile.arcade)
        self.act(TAKE_OVER)

    def press(self, point: Vector2) -> None:
        self.focus = "board"
        super().press(point)

    def on_chord(self, chord: str) -> bool:
        return self.leaves_attract_mode(chord) or super().on_chord(chord)

    def _draw_countdown(self, canvas: Canvas, rect: FRect) -> None:
        canvas.circle(rect.center, 96, NIGHT)
        canvas.circle(rect.center, 96, GOLD, 6)
        canvas.text(str(max(1, self.countdown.number)), LOGO, rect.center, GOLD)

    def build(self, page: Page) -> None:
        game = self.game
        layout = self.layout(page.canvas)
        self.add_scenery(page)
        is_hidden = self.dialog or self.countdown.hides_the_board  # A pause is no time to think in.
        if game.over or not is_hidden:
            self.add_stage(page, layout)
            page.picture(layout.stage, lambda canvas, rect: self.effects.draw(canvas))
        if self.countdown and not (self.dialog or game.over):
            page.picture(layout.stage, self._draw_countdown)
        self._add_score(page, layout.score)
        if self.is_demo:
            page.controls.clear()  # A click anywhere else is for the menu.
            play = Action("take-over", _("Let me play"), self._take_over, "play", "P", primary=True)
            page.button(layout.corner, play)
        else:
            corner = Space(layout.corner)
            self._add_pause(page, corner.right(BUTTON_HEIGHT, 10))
            self.add_beside_pause(page, corner.rest)
            self._add_choice_of_rank(page, layout)
        bars.show_message(page, layout.strip, self._message())

    def _add_choice_of_rank(self, page: Page, layout: hud.Layout) -> None:
        """Until the first move, a player who has opened another rank can change it."""
        game = self.game
        is_own = not (game.table.is_unranked or game.table.day or game.begun or self.dialog)
        if is_own and (open_rank := self.profile.open_rank(game.listing)) > 1:
            ranks = [
                Action(
                    f"rank-{rank}",
                    _(name),
                    self.to(places.NewArcadeGame(game.name, rank=rank)),
                    enabled=rank <= open_rank,
                    chosen=rank == game.rank,
                )
                for rank, name in enumerate(game.rank_names, 1)
            ]
            show = partial(self.open, Menu("rank", ranks))
            action = Action(
                "rank", ranks[game.rank - 1].label, show, "trophy", "R", purpose=_("Rank")
            )
            page.button(self.room_for_the_rank(layout), action)

    def room_for_the_rank(self, layout: hud.Layout) -> FRect:
        return layout.gauge

    def _add_score(self, page: Page, rect: FRect) -> None:
        hud.add_score(page, rect, self.game.score, hud.next_goal(self.game, self._record))
        hud.add_badges(page, rect, self.game.table)

    def _add_pause(self, page: Page, rect: FRect) -> None:
        page.button(rect, Action("pause", _("Pause"), self.pause, "pause", "P", quiet=True))
        page.bind([Action("back", _("Pause"), self.pause, chord="Esc")])

    def _message(self) -> Message | None:
        if self.dialog:
            return None
        if self.is_demo:
            is_early = self._demo.elapsed < best_moments.SHOWN / 2
            words = _(self.game.rules) if is_early else _("Demo: click anywhere for the menu")
            return Message(words, "flag")
        if self.countdown.hides_the_board and not self.game.over:
            return Message(_("So soon after a pause, the board shows only at the last moment."))
        if self.news.message or self.game.over:
            return self.news.message
        if words := self.lesson():
            return Message(words, "hint", GOLD)
        return None if self.game.begun else Message(_(self.game.rules), "flag")
