"""Playing a level."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.motion import STEP
from game.engine.page import Page
from game.engine.theme import TEAL
from game.engine.widgets import Action
from game.i18n import _, clock
from game.play import catalog
from game.play.game import Game
from game.play.level import Level
from game.play.unfinished import slot_of
from game.scenes import coach, frame, sharing
from game.scenes.board import ANSWER, AnyBoard
from game.scenes.dialogs import Menu, Notice
from game.scenes.frame import Figure, Message
from game.scenes.game_scene import GameScene
from game.scenes.watch import WatchScene
from game.scenes.win import WinDialog

if TYPE_CHECKING:
    from game.scenes.app import App

_WIN_PAUSE = 0.75  # seconds to see the last move land


class PlayScene(GameScene):
    def __init__(
        self, app: App, game: Game, back: Callable[[], object], board: AnyBoard | None = None
    ) -> None:
        super().__init__(app, game, board)
        self.back = back
        self.counting_down = False  # the "moves to go" counter
        self._result_in: float | None = None
        self._new_record = False
        is_first = game.level.id and game.level.id == catalog.campaign(game.puzzle.name)[0].id
        teaches = is_first and not game.journal
        self._demonstration = coach.Demonstration(game, self.board) if teaches else None

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._demonstration and self._demonstration.busy)

    def step(self) -> None:
        super().step()
        conduct = self.game.conduct
        if self.game.journal and not self.game.won and not self.dialog and self.app.focused:
            self.app.dirty |= int(conduct.seconds + STEP) != int(conduct.seconds)
            conduct.seconds += STEP
        if self._demonstration and not self.dialog:
            self._demonstration.step()
        if self._result_in is not None and not self.dialog:
            self._result_in -= STEP
            if self._result_in <= 0:
                self.show_result()

    def save(self) -> None:
        if not self.game.kept:
            return
        if self.game.won or self._before_restart:
            self.profile.unfinished.forget(slot_of(self.game.level))
        elif self.game.journal:
            self.profile.unfinished.keep(self.game)

    def changed(self) -> None:
        self.board.hint, self.board.hint_shown = None, 0
        self._demonstration = self._result_in = None
        self.game.conduct.hinted |= self.counting_down
        super().changed()

    def win(self) -> None:
        self._new_record = self.profile.record_win(self.game)
        self._result_in = _WIN_PAUSE
        self.save()

    def show_result(self) -> None:
        self._result_in = None
        self.open(WinDialog(self, self._new_record))

    def retry_from(self, turn: int) -> None:
        self.game.rewind(turn)
        self.changed()
        self.say(Message(_("There was a better move here. Try again."), "flag"))

    def change_to(self, level: Level) -> None:
        self.app.play(catalog.known_as(level), self.back)

    def tell_story(self) -> None:
        puzzle = self.game.puzzle
        self.profile.told_stories.add(puzzle.name)
        play = Action("ok", _("Play"), lambda: None, "play", "Enter", primary=True)
        levels = partial(self.app.show_levels, puzzle.name)
        easier = Action("levels", _("Start with an easy level"), levels, "flag")
        paragraphs = (
            _(puzzle.story),
            " ".join((_(puzzle.rules), puzzle.twist())),
            _(puzzle.controls),
        )
        self.open(
            Notice(
                _(puzzle.label),
                *paragraphs,
                actions=[play] if self._demonstration else [easier, play],
            )
        )

    def hint(self) -> None:
        if (hint := self.board.hint) and self.board.hint_shown == ANSWER:
            for _time in range(hint.times):
                self.try_move(hint.move)
        else:
            self._demonstration = None
            self.say(coach.next_hint(self.game, self.board), math.inf)
            self.save_soon()

    def toggle_countdown(self) -> None:
        self.counting_down = not self.counting_down
        self.game.conduct.hinted = True
        self.save_soon()

    def call_sealed(self) -> None:
        if self.game.call_sealed():
            self.changed()
        else:
            self.complain(_("Wrong: there is a way through. That costs a star."))
            self.save_soon()

    def solve(self, solver: str = "", *, lesson: bool = False) -> WatchScene:
        """After a win there is nothing left to solve, so the solver gets a game of its own."""
        game = Game(self.game.level) if self.game.won else self.game
        game.conduct.assisted = True
        self.touched |= bool(game.journal)
        self.board.hint, self.board.hint_shown, self.board.refusal = None, 0, None
        chosen = game.puzzle.solvers.get(solver, game.puzzle.default_solver)
        scene = WatchScene(self.app, game, chosen, self.back, self.board, lesson=lesson)
        self.app.go(scene)
        return scene

    def onward(self) -> Action:
        """The way on after a win."""
        if after := catalog.following(self.game.level):
            play = partial(self.app.play, after, partial(self.app.show_levels, after.puzzle.name))
            return Action("next", _("Next level"), play, "next", "Enter", primary=True)
        levels = partial(self.app.show_levels, self.game.puzzle.name)
        return Action("next", _("Levels"), levels, "next", "Enter", primary=True)

    def _actions(self) -> tuple[list[Action], list[Action]]:
        """Those on the bar, and those behind More."""
        game = self.game
        undo, redo, restart = self.history_actions()
        no_stars = "" if game.won else _("this game then earns no stars")
        teach = partial(self.solve, "backtrack", lesson=True)  # where the puzzle has that solver
        lesson = Action("lesson", _("Lesson"), teach, "lesson", "L", note=no_stars)
        # Nothing that costs stars is on W, A, S or D, which many players will try in a maze.
        solve = Action("solve", _("Solve"), self.solve, "play", "V", note=no_stars)
        rare = self.board.extras(self)
        if game.won:
            result = Action("result", _("Result"), self.show_result, "trophy", "E")
            bar = [result, restart, solve, lesson, self.onward()]
        else:
            asks = _("Play it") if self.board.hint_shown == ANSWER else _("Hint")
            hint = Action("hint", asks, self.hint, "hint", "H", note=_("two stars at most"))
            bar = [undo, redo, restart, hint, solve]
            if game.puzzle.may_be_sealed:
                bar.append(Action("sealed", _("No way through"), self.call_sealed, "sealed", "X"))
            (rare if game.puzzle.may_be_sealed else bar).append(lesson)
            label, on = _("Moves to go (counts as a hint)"), self.counting_down
            rare.append(Action("to-go", label, self.toggle_countdown, "flag", "G", chosen=on))
        rare.append(Action("story", _("Story and rules"), self.tell_story, "story", "I"))
        return bar, [
            *rare,
            *sharing.copy_action(self.app, game.level),
            *sharing.paste_action(self.app),
            *self.app.system_actions(),
        ]

    def _figures(self) -> list[Figure]:
        game, puzzle = self.game, self.game.puzzle

        secret = puzzle.may_be_sealed and not game.won  # par would give a sealed maze away
        par = Figure(_("Par"), "?") if secret else frame.count(_("Par"), puzzle.par)
        if self.counting_down and not game.won:
            par = frame.count(_("To go"), puzzle.distance(game.state), TEAL)
        time = Figure(_("Time"), clock(game.conduct.seconds))
        return [*self.board.figures(), frame.count(_("Moves"), game.moves), par, time]

    def _standing_message(self) -> Message | None:
        game = self.game
        if self._demonstration:
            return Message(_(game.puzzle.controls))
        if game.puzzle.par is None and not game.puzzle.may_be_sealed:
            return coach.no_solution(game)
        if game.conduct.assisted and not game.won:
            return Message(_("The solver has helped, so no stars this time. Restart to earn them."))
        if not game.journal and (twist := game.puzzle.twist()):
            return Message(twist)
        return None

    def build(self, page: Page) -> None:
        game = self.game
        self.set_in(page, self.board.backdrop)
        stage, strip = frame.stage_and_strip(page)
        self.board.add_to(page, stage)
        self.board.add_tools(page, self)
        if self._demonstration:
            page.picture(stage, self._demonstration.draw)
        frame.show_message(page, strip, self.message or self._standing_message())
        bar, rare = self._actions()
        page.bind(rare)
        more = Action("more", _("More"), lambda: self.open(Menu("more", rare)), "more", "M")
        page.buttons(frame.bottom_bar(page), [*bar, more])
        stars = game.stars(counting_moves=game.won or not game.puzzle.may_be_sealed)
        frame.top_bar(
            page, self.back, game.level.name, game.puzzle.goal_line(), self._figures(), stars
        )
