"""Watching a solver or a move list, with a timeline and the lesson panel."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.boards.charts.search import SearchView
from game.boards.puzzle_board import AnyBoard
from game.boards.views import board_for
from game.clock import Timer
from game.engine.page import Page
from game.engine.widgets import Action, Slider
from game.i18n import _
from game.play import links
from game.play.expedition import expedition_of
from game.play.playback import Playback, Speed
from game.play.solving import Solving
from game.puzzles.keys import Number
from game.puzzles.solver import Solver
from game.scenes import places
from game.scenes.playing.onward import address_of
from game.scenes.program.choosing import my_program
from game.scenes.screen import Context, Screen
from game.ui import bars, transport
from game.ui.bars import Figure, Message, good_news
from game.ui.code.lesson import Lesson
from game.ui.code.panel import MAP, CodePanel, PanelTab, beside_the_board
from game.ui.dialogs import Menu, Notice
from game.ui.keypads import NumberPad
from game.work import HasTime

_LONG_JUMP = 0.2  # A jump shows its progress after so many seconds.


def solving_figures(board: AnyBoard, solving: Solving, moves_before: int = 0) -> list[Figure]:
    """Return for the top bar: a search's own counters, or else moves and par."""
    solver = solving.solver
    if solver.counters and (solver.has_dead_ends or board.shows_waves):
        shown = list(solver.counters.items())[:2]
        figures = [bars.count(_(label), solving.stats[name]) for name, label in shown]
    else:
        moves = bars.count(_("Moves"), moves_before + solving.probe.depth)
        figures = [moves, bars.count(_("Par"), board.puzzle.par)]
    return [*board.figures(), *figures]


def commentary(solving: Solving, whole: Solving) -> Message:
    """Return what a solver is doing, or what it has found. `whole` is the same, further on."""
    solver = solving.solver
    if solving.finished:
        words = " ".join(
            (solving.puzzle.outcome(solver, solving.probe), _(solver.afterword))
        ).strip()
        return good_news(words) if solving.probe.solved else Message(words, "sealed")
    if solver.has_dead_ends and whole.finished and not whole.has_backtracked:
        return Message(_("This search meets no dead end here, so it takes nothing back."))
    return Message(_(solver.caption))


class WatchScene(Screen):
    focus = "pause"

    def __init__(self, context: Context, place: places.Watch) -> None:
        super().__init__(context)
        self.game = place.game
        self._place = place
        self.depth = 4 if place.board else 1
        self.teaching = place.lesson
        self.board = place.board or board_for(self.game.puzzle, self.cabinet)
        self.board.enable(False)
        self._jumping = Timer(_LONG_JUMP)
        self.panel = CodePanel()
        self.use_solver(place.solver)
        self.playback.speed = place.speed or self.playback.speed

    @property
    def link(self) -> str:
        return address_of(links.LevelLink(self.game.level), self._place.back)

    def program_place(self) -> places.WatchProgram:
        return places.WatchProgram(self.game.level, places.Play(self.game.level, self._place.back))

    def use_solver(self, solver: Solver) -> None:
        self.playback = Playback(
            self.game.puzzle, solver, self.game.solvers_start, self.board.move_seconds
        )
        self.lesson = Lesson(self.playback, self.panel)
        puzzle = self.game.puzzle
        exploring = expedition_of(Solving(puzzle, solver, self.game.solvers_start))
        self.positions = SearchView(self.cabinet, puzzle, exploring)
        if self.teaching:  # There is reading to do.
            self.playback.speed = (
                Speed.SLOW if self.playback.speed is Speed.NORMAL else Speed.NORMAL
            )
        self._show()

    @property
    def busy(self) -> bool:
        is_explaining = self.lesson.busy or (self._shows_map and self.positions.busy)
        return self.playback.busy or self.board.busy or (self.teaching and is_explaining)

    @property
    def _shows_map(self) -> bool:
        return self.teaching and self.panel.shows(MAP, self._more_views())

    def _more_views(self) -> dict[str, PanelTab]:
        tab = PanelTab(_("Map"), self.positions.add_under_tab)
        return {} if self.game.puzzle.is_its_own_map else {MAP: tab}

    def tick(self) -> None:
        self.playback.tick()
        self.board.tick()
        if self.teaching:
            self.lesson.tick()
        if self.playback.progress is None:
            self._jumping.start(_LONG_JUMP)
        self._jumping.tick()

    def work(self, has_time: HasTime) -> None:
        self.playback.shows_waves = self.board.shows_waves or self.teaching
        self.playback.shows_traces = self.teaching
        self.playback.work(has_time)
        self._show()

    def work_ahead(self, has_time: HasTime) -> None:
        if self._shows_map:
            self.positions.work(has_time)
            self._show()
        self.playback.look_ahead(has_time)
        if self.teaching:
            self.lesson.work(has_time)

    def _show(self) -> None:
        self.board.show_solving(self.playback.solving, self.playback.pace, lesson=self.teaching)
        if self._shows_map:
            solving = self.playback.solving
            probe = solving.probe
            met_again = probe.looked_up if probe.trace.line == "seen" else None
            self.positions.show(solving.beats, probe.state, probe.frontier, met_again)

    def back(self) -> None:
        """Watching leaves the game as it was."""
        place = self._place
        self.go(places.PlayOn(self.game, place.back, self.board) if place.board else place.back)

    def _offer_moves(self) -> None:
        """One click must not cost a game its stars."""
        if (
            self._place.board
            and not self.game.won
            and self.game.offers_moves(self.playback.solving.probe)
        ):
            self.playback.paused = True
            back = Action("mine", _("Back to my game"), self.back, "back")
            take = Action("take", _("Let me play"), self.take_over, "play", "P")
            words = _("Going on from the solver’s moves earns no stars.")
            self.open(Notice(_("Go on from here?"), words, actions=[take, back]))
        else:
            self.take_over()

    def take_over(self) -> None:
        game = self.game.taken_over(self.playback.solving.probe)
        self.go(places.PlayOn(game, self._place.back, self.board))

    def heading(self) -> tuple[str, str]:
        return self.game.level.name, self.game.puzzle.goal_line()

    def figures(self) -> list[Figure]:
        return solving_figures(
            self.board, self.playback.solving, 0 if self.game.won else self.game.moves
        )

    def message(self) -> Message:
        return commentary(self.playback.solving, self.playback.whole)

    def _choose_solver(self) -> None:
        def action(solver: Solver) -> Action:
            allowed = not solver.refusal(self.game.puzzle, self.game.solvers_start)
            use = partial(self.use_solver, solver)
            current = solver is self.playback.solver
            return Action(solver.name, _(solver.label), use, enabled=allowed, chosen=current)

        self.open(Menu("solver", [action(each) for each in self._solvers()]))

    def _solvers(self) -> list[Solver]:
        """Without a solver that is only another name for one before it."""
        different: dict[object, Solver] = {}
        for solver in self.game.puzzle.solvers_from(self.game.solvers_start).values():
            different.setdefault(solver.begin, solver)
        return list(different.values())

    def _ask_for_move(self) -> None:
        allowed = Number(0, self.playback.length or 0)
        self.open(NumberPad(_("Go to move"), allowed, self.jump_to))

    def jump_to(self, position: int) -> None:
        self.playback.paused = True
        self.playback.seek(position)

    def _go_to_end(self) -> None:
        if self.playback.length is None:  # Nobody knows yet where that is.
            self.playback.speed = Speed.NO_DELAY
            self.playback.paused = False
        else:
            self.jump_to(self.playback.length)

    def _toggle_lesson(self) -> None:
        self.teaching = not self.teaching

    def choices(self) -> list[Action]:
        """Return the buttons to the right of the timeline."""
        playback = self.playback
        known = self.playback.length is not None
        play = Action("take-over", _("Let me play"), self._offer_moves, chord="P")
        back = _("Back to my game") if self._place.board else ""
        if self.game.offers_moves(playback.solving.probe):
            play = replace(play, other_label=back, note=_("this game then earns no stars"))
        elif back:
            play = replace(play, label=back, other_label=play.label)
        solver = Action(
            "solver", _(playback.solver.label), self._choose_solver, chord="S", purpose=_("Solver")
        )
        return [
            *my_program(self, self.program_place(), "Y"),
            Action("go-to", _("Go to move"), self._ask_for_move, "number", "G", known),
            transport.speed_button(playback.speed, partial(setattr, playback, "speed"), self.open),
            *([solver] if len(self._solvers()) > 1 else []),
            Action("lesson", _("Code"), self._toggle_lesson, "lesson", "L", chosen=self.teaching),
            play,
        ]

    def _add_buttons(self, page: Page) -> FRect:
        """Return the timeline's room."""
        playback = self.playback
        steps = transport.step_buttons(
            playback.step_back,
            playback.toggle_pause,
            partial(playback.step_forward, tracing=self.teaching),
            is_playing=playback.playing,
            can_step=not playback.solving.finished,
        )
        return transport.add_bar(page, steps, self.choices(), "lesson", self.open)

    def _add_timeline(self, page: Page, rect: FRect) -> None:
        playback = self.playback
        length = playback.length or 0

        def set_share(share: float) -> None:
            self.jump_to(round(share * 2**32) * length + 2**31 >> 32)  # A float cannot hold 2^64.

        def nudge(direction: int) -> None:
            self.jump_to(playback.position + direction * max(1, length // 100))

        share = playback.position / max(1, length)
        page.add(Slider("timeline", rect, share, set_share, nudge, length > 0, _("Timeline")))
        transport.bind_ends(page, partial(self.jump_to, 0), self._go_to_end)

    def add_stage(self, page: Page, rect: FRect) -> None:
        self.board.add_to(page, rect)

    def build(self, page: Page) -> None:
        self.set_in_place_of(page, self.game.level, self.board)
        stage, strip = bars.stage_and_strip(page, button_rows=2)
        message: Message | None = self.message()
        if self.teaching and page.canvas.is_narrow and not self.playback.solving.finished:
            stage = stage.union(strip)  # The lesson says more than the message would.
            message = None
        if self.teaching:
            width = stage.w if self._shows_map else self.lesson.listing.width_for(page.canvas)
            board, code = beside_the_board(page, stage, width)
            self.add_stage(page, board)
            self.lesson.add_to(page, code, self._more_views())
        else:
            self.add_stage(page, stage)
        if not self._jumping and (progress := self.playback.progress) is not None:
            message = Message(_("Getting there: {n}%").format(n=int(progress * 100)), "clock")
        self._add_timeline(page, self._add_buttons(page))
        bars.show_message(page, strip, message)
        bars.top_bar(page, self.back, *self.heading(), self.figures())
