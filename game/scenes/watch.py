"""Watching a solver or a move list, with a timeline and the lesson panel."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.motion import STEP
from game.engine.page import GAP, Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action, Button, Slider
from game.i18n import _, ngettext
from game.play.game import Game
from game.play.playback import Playback, Speed
from game.play.run import Run
from game.puzzles.base import AnyPuzzle
from game.puzzles.keys import Number
from game.puzzles.solver import Solver
from game.scenes import frame
from game.scenes.board import AnyBoard
from game.scenes.dialogs import Menu, NumberPad
from game.scenes.frame import Figure, Message, good_news
from game.scenes.lesson import Lesson
from game.scenes.screen import Screen
from game.scenes.views import board_for
from game.work import HasTime

if TYPE_CHECKING:
    from game.scenes.app import App

_PANEL_WIDTH, _PANEL_HEIGHT = 560, 640  # beside the board, or under it on an upright screen
_LONG_JUMP = 0.2  # seconds before a jump shows its progress


def run_figures(board: AnyBoard, run: Run, moves_before: int = 0) -> list[Figure]:
    """For the top bar: a search's own counters, or else moves and par."""
    if run.solver.counters and (run.solver.has_dead_ends or board.shows_waves):
        shown = list(run.solver.counters.items())[:2]
        figures = [frame.count(_(label), run.probe.counters.get(name, 0)) for name, label in shown]
    else:
        moves = frame.count(_("Moves"), moves_before + run.depth)
        figures = [moves, frame.count(_("Par"), board.puzzle.par)]
    return [*board.figures(), *figures]


def outcome(puzzle: AnyPuzzle, run: Run) -> Message:
    """What a finished run has found."""
    if puzzle.may_be_sealed:
        steps = run.probe.counters["steps"]
        if run.probe.solved:
            return good_news(
                ngettext("Goal reached in {n} step.", "Goal reached in {n} steps.", steps)
            )
        words = ngettext(
            "No way through, after {n} step.", "No way through, after {n} steps.", steps
        )
        return Message(words, "sealed")
    if run.probe.solved:
        return good_news(ngettext("Solved in {n} move.", "Solved in {n} moves.", run.depth))
    return Message(_("This board has no solution."), "sealed")


class WatchScene(Screen):
    focus = "pause"

    def __init__(
        self,
        app: App,
        game: Game,
        solver: Solver,
        back: Callable[[], object],
        board: AnyBoard | None = None,
        *,
        lesson: bool = False,
    ) -> None:
        super().__init__(app)
        self.game, self._back = game, back
        self._from_play = board is not None
        self.board = board or board_for(game.puzzle, app)
        self.board.serve(None)
        self.teaching = lesson
        self._jumping_for = 0.0
        self.use_solver(solver)

    def use_solver(self, solver: Solver) -> None:
        self.playback = Playback(self.game.puzzle, solver, self.game.state, self.board.move_seconds)
        self.lesson = Lesson(self.playback)
        if self.teaching:  # there is reading to do
            self.playback.speed = (
                Speed.SLOW if self.playback.speed is Speed.NORMAL else Speed.NORMAL
            )
        self._show()

    @property
    def busy(self) -> bool:
        return self.playback.busy or self.board.busy or (self.teaching and self.lesson.busy)

    def step(self) -> None:
        self.playback.elapse(STEP)
        self.board.step()
        self.lesson.step()
        self._jumping_for = 0 if self.playback.progress is None else self._jumping_for + STEP

    def work(self, has_time: HasTime) -> None:
        self.playback.shows_waves = self.board.shows_waves or self.teaching
        self.playback.shows_traces = self.teaching
        self.playback.work(has_time)
        self._show()

    def work_ahead(self, has_time: HasTime) -> None:
        self.playback.look_ahead(has_time)
        if self.teaching:
            self.lesson.work(has_time)

    def _show(self) -> None:
        self.board.show_run(self.playback.run, self.playback.pace, lesson=self.teaching)

    def back(self) -> None:
        (self.take_over if self._from_play else self._back)()

    def take_over(self) -> None:
        self.app.take_over(self.game, self.playback.run, self.board, self._back)

    def heading(self) -> tuple[str, str]:
        return self.game.level.name, self.game.puzzle.goal_line()

    def figures(self) -> list[Figure]:
        return run_figures(self.board, self.playback.run, self.game.moves)

    def message(self) -> Message:
        run = self.playback.run
        if not run.finished:
            return Message(_(run.solver.caption))
        found = outcome(self.game.puzzle, run)
        return found._replace(words=" ".join((found.words, _(run.solver.afterword))).strip())

    def _choose_speed(self) -> None:
        def action(speed: Speed) -> Action:
            use = partial(setattr, self.playback, "speed", speed)
            return Action(speed.name, _(speed.value), use, chosen=speed is self.playback.speed)

        self.open(Menu("speed", [action(speed) for speed in Speed]))

    def _choose_solver(self) -> None:
        def action(solver: Solver) -> Action:
            allowed = not solver.refusal(self.game.puzzle, self.game.state)
            use, current = partial(self.use_solver, solver), solver is self.playback.solver
            return Action(solver.name, _(solver.label), use, enabled=allowed, chosen=current)

        self.open(Menu("solver", [action(each) for each in self._solvers()]))

    def _solvers(self) -> list[Solver]:
        """Without a solver that is only another name for one before it."""
        different: dict[object, Solver] = {}
        for solver in self.game.puzzle.solvers.values():
            different.setdefault(solver.run, solver)
        return list(different.values())

    def _ask_for_move(self) -> None:
        allowed = Number(0, self.playback.length or 0)
        self.open(NumberPad(_("Go to move"), allowed, self.jump_to))

    def jump_to(self, position: int) -> None:
        self.playback.paused = True
        self.playback.seek(position)

    def _go_to_end(self) -> None:
        if self.playback.length is None:  # nobody knows yet where that is
            self.playback.speed, self.playback.paused = Speed.NO_DELAY, False
        else:
            self.jump_to(self.playback.length)

    def _toggle_lesson(self) -> None:
        self.teaching = not self.teaching

    def choices(self) -> list[Action]:
        """The buttons to the right of the timeline."""
        playback, known = self.playback, self.playback.length is not None
        solved = self.game.puzzle.is_solved(playback.run.state)
        solver = Action(
            "solver", _(playback.solver.label), self._choose_solver, key="S", note=_("Solver")
        )
        return [
            Action("go-to", _("Go to move"), self._ask_for_move, "number", "G", known),
            Action("speed", _(playback.speed.value), self._choose_speed, key="V", note=_("Speed")),
            *([solver] if len(self._solvers()) > 1 else []),
            Action("lesson", _("Lesson"), self._toggle_lesson, "lesson", "L", chosen=self.teaching),
            Action(
                "take-over",
                _("Back to my game") if solved else _("Let me play"),
                self.take_over,
                key="P",
            ),
        ]

    def _add_controls(self, page: Page, bar: FRect) -> None:
        playback, space = self.playback, Space(bar)
        label, icon = (_("Pause"), "pause") if playback.playing else (_("Play"), "play")
        forward = partial(playback.step_forward, tracing=self.teaching)
        for action in (
            Action("step-back", _("Step back"), playback.step_back, "step-back", ","),
            Action("pause", label, playback.toggle_pause, icon, "Space", primary=True),
            Action("step", _("Step"), forward, "step", ".", not playback.run.finished),
        ):
            page.button(space.left(BUTTON_HEIGHT, 12), action)
        for action in reversed(self.choices()):
            wordy = not action.icon or (action.id == "lesson" and bar.w > 1800)
            width = Button.natural_width(page.canvas, action) if wordy else BUTTON_HEIGHT
            page.button(space.right(min(width, bar.w / 6), 12), action)
        length = playback.length or 0

        def set_share(share: float) -> None:
            self.jump_to(round(share * 2**32) * length + 2**31 >> 32)  # a float cannot hold 2^64

        def nudge(direction: int) -> None:
            self.jump_to(playback.position + direction * max(1, length // 100))

        share = playback.position / max(1, length)
        page.add(Slider("timeline", space.rest, share, set_share, nudge, enabled=length > 0))
        first = Action("first", _("First move"), partial(self.jump_to, 0), key="Home")
        page.bind([first, Action("last", _("Last move"), self._go_to_end, key="End")])

    def add_stage(self, page: Page, rect: FRect) -> None:
        self.board.add_to(page, rect)

    def build(self, page: Page) -> None:
        self.set_in(page, self.board.backdrop)
        stage, strip = frame.stage_and_strip(page)
        space = Space(stage)
        if self.teaching and stage.h > stage.w:
            self.lesson.add_to(page, space.bottom(_PANEL_HEIGHT, GAP))
        elif self.teaching:
            self.lesson.add_to(page, space.right(_PANEL_WIDTH, GAP))
        self.add_stage(page, space.rest)
        message = self.message()
        if self._jumping_for > _LONG_JUMP and (progress := self.playback.progress) is not None:
            message = Message(_("Getting there: {n}%").format(n=int(progress * 100)), "clock")
        frame.show_message(page, strip, message)
        self._add_controls(page, frame.bottom_bar(page))
        frame.top_bar(page, self.back, *self.heading(), self.figures())
