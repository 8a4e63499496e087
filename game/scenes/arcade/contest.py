"""The frame that the arcade's games share: pause, saving, music, attract mode, and the end."""

from pygame import FRect, Vector2

from game.boards.arcade.hits import Hits
from game.clock import Timer
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.theme import GOLD
from game.engine.page import Page, columns
from game.engine.widgets import Action
from game.i18n import _, number
from game.play.arcade.contest import (
    GIVE_UP,
    LIVES,
    SKILLS,
    TAKE_OVER,
    Autopilot,
    Contest,
    Happening,
)
from game.saves.unfinished import CONTEST_SLOTS
from game.scenes import places
from game.scenes.arcade.ending import Ending
from game.scenes.arcade.scores import table_name
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Figure, Message, bad_news
from game.ui.dialogs import Notice
from game.work import HasTime

LAST_LOOK = (
    1.3  # seconds between the end and its sheet, so that no click for the board lands on that
)
ATTRACT_SECONDS, COMPLAINT_SECONDS = 28, 2.2
_DANGER_STEPS = 10


class ContestScene(Screen):
    focus = "board"
    backdrop = "hanoi"

    def __init__(self, context: Context, contest: Contest, *, attracts: bool = False) -> None:
        super().__init__(context)
        self.contest, self.attracts, self.hits = contest, attracts, Hits(self.cabinet)
        self._pilot = Autopilot(contest, SKILLS["fair"]) if attracts else None
        self._showing, self._last_look, self._complaining = (
            Timer(ATTRACT_SECONDS),
            Timer(LAST_LOOK),
            Timer(),
        )
        self._complaint = ""
        self._kept = self._how_far()
        self._is_mine = not attracts  # to save; a visitor's game does not replace the player's own
        self._has_ended = False

    # What each game supplies.

    def react(self, happening: Happening) -> None:
        raise NotImplementedError

    def animate(self) -> None:
        raise NotImplementedError

    def add_stage(self, page: Page, stage: FRect) -> None:
        raise NotImplementedError

    def steer(self) -> None:
        """Turn what the player holds down into inputs."""

    def lesson(self) -> str:
        """What to do next, in the first seconds."""
        return ""

    def buttons(self) -> list[Action]:
        return []

    def figures(self) -> list[Figure]:
        return []

    def ending(self) -> Ending:
        return Ending(self, self.contest)

    # What they share.

    @property
    def busy(self) -> bool:
        return not self.dialog

    def _how_far(self) -> tuple[int, int]:
        return self.contest.recording.ticks, len(self.contest.recording.log)

    def save(self) -> None:
        if self._is_mine and not self._has_ended and self._kept != self._how_far():
            self._kept = self._how_far()
            self.profile.unfinished.keep_contest(self.contest)

    def leave(self) -> None:
        self.cabinet.audio.set_theme("")
        if self.contest.over and not self._has_ended and not self.attracts:
            self._end()

    def act(self, wish: str) -> bool:
        is_allowed = self.contest.act(wish)
        self._hear()
        return is_allowed

    def _hear(self) -> None:
        while self.contest.happened:
            self.react(self.contest.happened.pop(0))

    def complain(self, reason: str) -> None:
        self._complaint, self._complaining = reason, Timer(COMPLAINT_SECONDS)
        self.cabinet.audio.play("refuse")

    def tick(self) -> None:
        contest = self.contest
        is_live = not self.dialog and not contest.over
        self.cabinet.audio.set_theme(
            contest.name * is_live, round(contest.danger * _DANGER_STEPS) / _DANGER_STEPS
        )
        if self.dialog:
            return
        self._complaining.tick()
        self.hits.tick()
        if not self.hits.pause:
            (self._pilot.tick if self._pilot else self.steer)()
            contest.tick()
        self._hear()
        self.animate()
        if contest.over:
            self._last_look.tick()
        if self.attracts and (self._showing.tick() or not self._last_look):
            self.go(places.Attract(after=contest.name))
        elif not self._last_look and not self._has_ended:
            self.cabinet.audio.play("over")
            self._end()

    def _end(self) -> None:
        self._has_ended = True
        self.open(self.ending())
        if self._is_mine:
            self.profile.unfinished.close_contest(self.contest)

    def work(self, has_time: HasTime) -> None:
        if self.contest.preparing:
            self.contest.preparing.advance(has_time)

    def pause(self) -> None:
        if not (self.dialog or self.contest.over or self.attracts):
            self.put_back()
            leave = Action("leave", _("Leave"), self.to(places.Arcade()), "back")
            end = Action("end", _("End this game"), lambda: self.act(GIVE_UP), "flag")
            resume = Action("resume", _("Resume"), lambda: None, "play", "P", primary=True)
            is_kept = self._is_mine and not self.profile.kiosk
            kept = [_("If you leave, you can continue this game later.")] * is_kept
            self.open(Notice(_("Paused"), *kept, actions=[leave, end, resume]))

    def lose_focus(self) -> None:
        super().lose_focus()
        self.pause()

    def _take_over(self) -> None:
        self.attracts, self._pilot = False, None
        self._is_mine = CONTEST_SLOTS[self.contest.name] not in self.profile.unfinished
        self.act(TAKE_OVER)

    def press(self, point: Vector2) -> None:
        self.focus = "board"
        super().press(point)

    def on_chord(self, chord: str) -> bool:
        return self.leaves_attract_mode(chord) or super().on_chord(chord)

    def goal_line(self) -> str:
        return _(self.contest.rules)

    def _draw_lives(self, canvas: Canvas, rect: FRect) -> None:
        for life, place in enumerate(columns(rect, LIVES, 0)):
            fill, edge = (
                ("#ff6b7d",) * 2 if life < self.contest.lives else ("none", canvas.theme.faint)
            )
            canvas.art("heart", around(place.center, 44), fill=fill, edge=edge)

    def build(self, page: Page) -> None:
        contest = self.contest
        self.set_in(page, self.backdrop)
        stage, strip = bars.stage_and_strip(page)
        if not self.dialog or contest.over:  # a pause is no time to think in
            self.add_stage(page, stage.move(self.hits.shake))
            page.picture(stage, lambda canvas, rect: self.hits.draw(canvas))
            lesson = "" if self.attracts or contest.over else self.lesson()
            message = (
                bad_news(self._complaint) if self._complaining else Message(lesson, "hint", GOLD)
            )
            bars.show_message(page, strip, message if message.words else None)
        if self.attracts:
            page.controls.clear()  # a click anywhere else is for the menu
            bars.demo_bar(page, self._take_over)
        else:
            pause = Action("pause", _("Pause"), self.pause, "pause", "P")
            page.buttons(bars.bottom_bar(page), [*self.buttons(), pause])
        figures = [
            Figure(_("Chain"), f"×{contest.chain}", GOLD),
            Figure(_("Score"), number(contest.score)),
        ]
        title = table_name(contest.table)
        back = self.to(places.Title()) if self.attracts else self.pause
        lives = None if self.figures() else self._draw_lives
        bars.top_bar(page, back, title, self.goal_line(), [*figures, *self.figures()], corner=lives)
