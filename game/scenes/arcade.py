"""The arcade run on screen."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.engine.motion import STEP
from game.engine.page import Page
from game.engine.particles import Particles
from game.engine.theme import GOLD, RED, TEAL, WHITE
from game.engine.widgets import Action
from game.i18n import _, clock, ngettext, number
from game.play.arcade import TOP_MULTIPLIER, Arcade
from game.play.game import Game
from game.play.level import Level
from game.play.saved import Score
from game.play.unfinished import ARCADE
from game.scenes import frame
from game.scenes.dialogs import Keypad, Notice, progress_bar
from game.scenes.frame import Figure, Message, good_news
from game.scenes.game_scene import GameScene
from game.scenes.scores import ScoresScene
from game.work import HasTime, Job, Work

if TYPE_CHECKING:
    from game.scenes.app import App

BETWEEN_ROUNDS = 1.1  # seconds, with the clock stopped
HURRY = 10  # seconds left at which the clock ticks aloud
STUNNED = 1.0  # seconds after time is up in which input is still meant for the board
_FULL_CLOCK = 120  # seconds that fill the bar


def arcade_rules(app: App) -> Notice:
    def first_round(arcade: Arcade) -> Work[ArcadeScene]:
        return ArcadeScene(app, Game((yield from arcade.next_round())), arcade)

    def start() -> None:
        app.wait_for(first_round(Arcade(app.random.randrange(10**9))), app.go)

    rules = _(
        "One clock, and round after round of the three puzzles. Each one you solve adds time and "
        "points. Rounds in a row at par multiply your points, up to {n} times. No hints!"
    )
    cancel = Action("cancel", _("Cancel"), lambda: None, "close", "Esc")
    go = Action("start", _("Start"), start, "play", "Enter", primary=True)
    actions = [cancel, go]
    if ARCADE in app.profile.unfinished:
        resume = replace(go, id="resume", label=_("Continue"), run=partial(app.resume, ARCADE))
        actions = [cancel, Action("start", _("New run"), start, "restart"), resume]
    return Notice(_("Arcade run"), rules.format(n=TOP_MULTIPLIER), actions=actions)


class Initials(Keypad):
    def __init__(self, points: int, then: Callable[[str], None]) -> None:
        note = _("Time is up, and {points} is a high score. Enter your initials.")
        super().__init__(_("High score!"), note.format(points=number(points)), ascii_uppercase, 3)
        self._then = then

    def submit(self) -> None:
        if self.typed:
            self._then(self.typed)
        else:
            self.problem = _("Choose one to three letters first.")

    def dismiss(self) -> None:
        self._then(self.typed or "???")

    def press_outside(self, point: Vector2) -> None:
        """The clock may run out in the middle of a click that was meant for the board."""


class TimeUp(Notice):
    def dismiss(self) -> None:
        self._actions[0].run()

    def press_outside(self, point: Vector2) -> None:
        """As for the initials."""


class ArcadeScene(GameScene):
    def __init__(self, app: App, game: Game, arcade: Arcade) -> None:
        super().__init__(app, game)
        self.arcade = arcade
        self._round = arcade.solved + (not game.won)
        self._next: Job[Level] | None = Job(arcade.next_round()) if game.won else None
        self._wait = self._stunned = 0.0
        self._over = self._recorded = False
        self._sparks = Particles()

    @property
    def busy(self) -> bool:
        return super().busy or self._next is not None or bool(self._sparks)

    def save(self) -> None:
        """A run that is over stays saved until its score is, so that a kill cannot lose that."""
        if self._recorded:
            self.profile.unfinished.forget(ARCADE)
        else:
            self.profile.unfinished.keep(self.game, self.arcade)

    def win(self) -> None:
        reward = self.arcade.reward(self.game)
        words = _("+{points} points, +{seconds} s").format(
            points=number(reward.points), seconds=reward.seconds
        )
        if reward.at_par:
            words += "   " + _("At par! Next round: ×{n}").format(n=self.arcade.multiplier)
        self.say(good_news(words))
        self._next, self._wait = Job(self.arcade.next_round()), BETWEEN_ROUNDS
        if not self.app.calm:
            spray = {"speed": 1100, "life": 1.0, "size": 9, "gravity": 700}
            self._sparks.burst(
                self.board.rect.center, 50, (GOLD, TEAL, WHITE), angles=(0, 360), **spray
            )

    def step(self) -> None:
        super().step()
        self._sparks.step()
        self._stunned -= STEP
        if self.dialog or self._over:
            return
        self._wait -= STEP
        if not self.game.won:
            before = math.ceil(self.arcade.seconds_left)
            self.arcade.seconds_left = max(0.0, self.arcade.seconds_left - STEP)
            if math.ceil(self.arcade.seconds_left) < before:
                if before % 5 == 0:
                    self.save_soon()
                self.app.dirty = True
                if 1 < before <= HURRY + 1:
                    self.app.audio.play("tick")
            if not self.arcade.seconds_left:
                self._time_up()

    def work(self, has_time: HasTime) -> None:
        if self._next and self._next.advance(has_time) and self._wait <= 0:
            self.app.cross_fade()
            self.set_up(Game(self._next.result))
            self._next, self._round = None, self.arcade.solved + 1
            self.save_soon()

    def _time_up(self) -> None:
        self._over, self._stunned = True, STUNNED
        self.board.serve(None)
        self.save_soon()
        self.app.audio.play("over")
        if self.profile.is_high_score(self.arcade.score):
            self.open(Initials(self.arcade.score, self._enter_score))
            return
        self._recorded = True
        summary = ngettext(
            "{points} points in {n} round.", "{points} points in {n} rounds.", self.arcade.solved
        )
        scores = Action(
            "scores",
            _("High scores"),
            lambda: self.app.go(ScoresScene(self.app)),
            "trophy",
            "Enter",
            primary=True,
        )
        self.open(
            TimeUp(
                _("Time is up"), summary.format(points=number(self.arcade.score)), actions=[scores]
            )
        )

    def _enter_score(self, initials: str) -> None:
        score = Score(initials, self.arcade.score, self.arcade.solved, self.arcade.seed)
        self.profile.add_score(score)
        self._recorded = True
        self.app.go(ScoresScene(self.app, score))

    def pause(self) -> None:
        if not self.dialog and not self._over:
            self.board.cancel()
            leave = Action("leave", _("Leave"), self.app.show_title, "back")
            resume = Action("resume", _("Resume"), lambda: None, "play", "P", primary=True)
            kept = [] if self.app.kiosk else [_("If you leave, you can continue this run later.")]
            self.touched = True
            self.open(Notice(_("Paused"), *kept, actions=[leave, resume]))

    def key(self, chord: str) -> None:
        if self._stunned <= 0:
            super().key(chord)

    def press(self, point: Vector2) -> None:
        if self._stunned <= 0:
            super().press(point)

    def lose_focus(self) -> None:
        super().lose_focus()
        self.pause()

    def build(self, page: Page) -> None:
        game, arcade = self.game, self.arcade
        self.set_in(page, self.board.backdrop)
        stage, strip = frame.stage_and_strip(page)
        if not self.dialog or self._over:  # a pause is no time to think in
            self.board.add_to(page, stage.inflate(0, -12).move(0, 6))
        page.picture(stage, lambda canvas, rect: self._sparks.draw(canvas))
        twist = "" if game.journal else game.puzzle.twist()
        frame.show_message(page, strip, self.message or (Message(twist) if twist else None))
        pause = Action("pause", _("Pause"), self.pause, "pause", "P")
        history = [
            replace(each, enabled=False) if game.won else each for each in self.history_actions()
        ]
        page.buttons(frame.bottom_bar(page), [*history, pause])
        seconds = math.ceil(arcade.seconds_left)
        figures = [
            frame.count(_("Moves"), game.moves),
            frame.count(_("Par"), game.puzzle.par),
            Figure(_("Bonus"), f"×{arcade.multiplier}", GOLD),
            Figure(_("Score"), number(arcade.score), GOLD),
            Figure(_("Time"), clock(seconds), RED if seconds <= HURRY else TEAL),
        ]
        title = _("Round {n}").format(n=self._round)
        frame.top_bar(page, self.pause, title, game.puzzle.goal_line(), figures)
        progress_bar(page, FRect(0, stage.y - 12, page.rect.w, 8), seconds / _FULL_CLOCK)
