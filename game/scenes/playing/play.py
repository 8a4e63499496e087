"""Playing a level."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect, Vector2

from game.boards.puzzle_board import ANSWER, AnyBoard
from game.boards.requests import Ask, ChangeTo, Complain, Consult, Request, Retract
from game.clock import TICK
from game.engine.drawing.canvas import around
from game.engine.drawing.theme import GOLD, TEAL
from game.engine.page import GAP, Page, Space
from game.engine.widgets import BUTTON_HEIGHT, Action, Button
from game.formats import catalog
from game.formats.level import Level
from game.i18n import _, clock, ngettext
from game.play.game import Game
from game.play.links import LevelLink
from game.play.playback import Speed
from game.play.solving import lesson_solver
from game.puzzles.another import another
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.rules import IllegalMove
from game.puzzles.solver import Solver
from game.saves.saved import Attempt
from game.saves.unfinished import replay, slot_of
from game.scenes import everywhere, making, places, sharing
from game.scenes.playing import coach
from game.scenes.playing.game_scene import GameScene
from game.scenes.playing.onward import address_of, finished_set, way_on
from game.scenes.playing.win import WinDialog
from game.scenes.program.choosing import my_program
from game.scenes.screen import Context
from game.ui import bars
from game.ui.bars import Figure, Message
from game.ui.dialogs import Menu, Notice, Task, more_button
from game.work import Work


class PlayScene(GameScene):
    def __init__(
        self,
        context: Context,
        game: Game,
        back: places.Back,
        board: AnyBoard | None = None,
        *,
        resumed: bool = False,
    ) -> None:
        super().__init__(context, game, board)
        self.back = back
        self._unsaved = bool(game.journal) and not resumed
        if resumed:
            self.say(Message(_("Here is your game as you left it.")))
        self.depth = {places.Title: 1, places.Editor: 3}.get(type(back), 2)
        self._to_beat: int | None = None  # A link has said that somebody took so many moves.
        self.counting_down = False  # This is the "moves to go" counter.
        self._result_due = False
        self._new_record = False
        self._new_power = ""
        self._milestone: places.Milestone | None = None  # This win has finished a chapter or pack.
        self._free_hint_in: Game | None = None  # The level's idea has been told in this game.
        self.board.shows_seed = not game.level.id
        self.board.power = self.profile.power(game.puzzle)
        self._is_newcomer = not self.profile.has_won(game.puzzle.name)
        # These are the level's other games, with their lengths.
        self._others: list[tuple[int, Attempt]] = []
        # They were listed from this save and this game.
        self._listed: tuple[object, object] = None, None
        self._demonstration = None if game.journal else self._first_lesson()
        if game.level.description and not board:  # With a board, it is back from watching.
            self.open(Task(game.level))

    @property
    def link(self) -> str:
        return address_of(LevelLink(self.game.level, self._to_beat), self.back)

    def program_place(self) -> places.Program:
        return places.Program(self.game.level, places.Play(self.game.level, self.back))

    def challenge(self, moves: int) -> None:
        if self.game.puzzle.par and moves >= self.game.puzzle.par:  # Nobody can have taken fewer.
            self._to_beat = moves

    def _share(self) -> list[Action]:
        """The link of a level that the player has solved carries their moves."""
        game = self.game
        record = self.profile.record(game.level)
        has_own_win = game.won and not game.stats.assisted
        moves = game.moves if has_own_win else record.moves if record else 0
        words = game.level.name
        if moves and game.puzzle.par:
            solved = ngettext("Solved in {n} move.", "Solved in {n} moves.", moves)
            return sharing.share(self, LevelLink(game.level, moves), f"{words}: {solved}")
        return sharing.share(self, LevelLink(game.level), words)

    def _first_lesson(self) -> coach.Demonstration | None:
        """The first level shows its control, and the first tower after a new power shows that."""
        board = self.board
        level = self.game.level
        puzzle = self.game.puzzle
        if level.id and level.id == catalog.path_ids(puzzle.name)[0]:
            move = partial(board.gesture, puzzle.hint(puzzle.start).move)
            return coach.Demonstration(board, move, puzzle.controls)
        if board.power and not self.profile.record(level) and board.power_is_new():
            return coach.Demonstration(board, board.power_gesture, "")
        return None

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._demonstration and self._demonstration.busy)

    def tick(self) -> None:
        super().tick()
        stats = self.game.stats
        if self.game.journal and not self.game.won and not self.dialog and self.cabinet.focused:
            self.cabinet.dirty |= int(stats.seconds + TICK) != int(stats.seconds)
            stats.seconds += TICK
        if self._demonstration and not self.dialog:
            self._demonstration.tick()
        if self._result_due and not self.dialog and not self.board.celebrating:
            self.interrupt_with(self._result())

    def hear(self, request: Request) -> bool:
        match request:
            case Ask(dialog):
                self.open(dialog)
            case ChangeTo(puzzle):
                self.go(places.Play(Level(puzzle), self.back))
            case Consult(solver):
                self.watch(self.game.puzzle.solvers[solver], speed=Speed.NO_DELAY)
        return super().hear(request)

    def keep(self) -> None:
        if self.game.won:
            self.profile.unfinished.close(self.game)
        else:
            self.profile.unfinished.keep(self.game)

    def give_up(self) -> None:
        self.counting_down = False  # Otherwise the new game could not earn three stars.
        self.profile.unfinished.close(self.game)

    def bring_back(self, game: Game) -> None:
        is_due = not self.game.won and game.would_lose_a_star(game.stats_after(self.game))
        cost = _("What you have been told here counts in that game too, and costs it a star.")
        bring_back = partial(super().bring_back, game)
        self.counting_down &= not self.game.won
        self._warn_of_a_star(_("Previous game"), cost, bring_back, is_due=is_due)

    def _previous_games(self) -> list[Action]:
        unfinished = self.profile.unfinished
        game = self.game
        saved = unfinished.get(slot_of(game.level))
        if self._listed[0] is not saved or self._listed[1] is not game:
            self._listed = saved, game
            self._others = [(each.length, each) for each in unfinished.others(game)]
        return [
            Action(
                f"previous-{rank}",
                ngettext("Previous game: {n} move", "Previous game: {n} moves", length),
                partial(self._fetch, attempt),
                "undo",
                "" if rank else "U",
            )
            for rank, (length, attempt) in enumerate(self._others)
        ]

    def _fetch(self, attempt: Attempt) -> None:
        def replayed() -> Work[Callable[[], None]]:
            try:
                return partial(self.bring_back, (yield from replay(attempt, self.game.level)))
            except IllegalMove:
                return partial(self.profile.unfinished.reject, slot_of(self.game.level))

        self.wait_for(replayed(), lambda then: then())

    def changed(self) -> None:
        self.board.hint = None
        self.board.hint_shown = 0
        self._demonstration = None
        self._result_due = False
        self.game.stats.begun_on = self.game.stats.begun_on or str(date.today())
        self.game.stats.hinted |= self.counting_down
        super().changed()

    def win(self) -> None:
        finished = partial(finished_set, self.profile, self.game.level, self.back)
        was_finished = finished()
        self._new_record = self.profile.record_win(self.game)
        if not was_finished and (just_finished := finished()):
            self._milestone = places.Milestone(just_finished)
        puzzle = self.game.puzzle
        before = self.board.power
        self.board.power = self.profile.power(puzzle)
        self._result_due = True
        self._new_power = puzzle.power_line(self.board.power) if self.board.power > before else ""

    def press(self, point: Vector2) -> None:
        if (
            self._result_due
            and not self.dialog
            and self.board.cheering
            and self.board.rect.collidepoint(point)
        ):
            self.show_result()  # A player in a hurry need not watch.
        else:
            super().press(point)

    def show_result(self) -> None:
        self.open(self._result())

    def _result(self) -> WinDialog:
        self._result_due = False
        self.lamps = {}
        self.cabinet.wants_fade = True
        again = Action("again", _("Play again"), self.restart, "restart", "R")
        ways_on = [again, *self._another(), self.onward()]
        sheet = WinDialog(self.game, self._new_record, self._new_power, ways_on, self.retry_from)
        sheet.asides = self._share() + sharing.copy_moves(self, self.game)
        sheet.to_beat = self._to_beat
        return sheet

    def retry_from(self, turn: int) -> None:
        self.game.rewind(turn)
        self.changed()
        self.say(Message(_("There was a better move here. Try again."), "flag"))

    def tell_story(self) -> None:
        puzzle = self.game.puzzle
        rules = " ".join((_(puzzle.rules), puzzle.twist()))
        self.open(Notice(_(puzzle.label), _(puzzle.story), rules, _(puzzle.controls)))

    def hint(self) -> None:
        if (hint := self.board.hint) and self.board.hint_shown == ANSWER:
            for _time in range(hint.times):
                self.try_move(hint.move)
        elif self.board.hint_shown == ANSWER:
            self.hear(Retract(self.game.turns_astray()))
        elif self._free_hint_in is not self.game and not self.game.stats.hinted:
            self._free_hint_in = self.game
            self._demonstration = None
            self.say(coach.free_hint(self.game), math.inf)
        else:
            cost = _("With this hint, two stars are the most for this game.")
            self._warn_of_a_star(
                _("Hint"), cost, self._give_away, is_due=self.game.a_hint_costs_a_star
            )

    def _give_away(self) -> None:
        self._demonstration = None
        self.say(coach.next_hint(self.game, self.board), math.inf)
        self.board.bring_hint_into_view()
        self.save_soon()

    def _warn_of_a_star(
        self, heading: str, cost: str, do: Callable[[], None], *, is_due: bool
    ) -> None:
        if not is_due:
            do()
            return
        stay = Action("stay", _("Keep playing"), lambda: None, "back")
        go_on = Action("go-on", heading, do, "", "Enter", primary=True)
        self.open(Notice(heading, cost, actions=[stay, go_on]))

    def _count_as_a_hint(self, heading: str, then: Callable[[], None]) -> None:
        def do() -> None:
            self.game.stats.hinted = True
            self.save_soon()
            then()

        cost = _("This counts as a hint, so two stars are then the most for this game.")
        self._warn_of_a_star(heading, cost, do, is_due=self.game.a_hint_costs_a_star)

    def toggle_countdown(self) -> None:
        toggle = partial(setattr, self, "counting_down", not self.counting_down)
        self._count_as_a_hint(_("Moves to go"), toggle)

    def call_sealed(self) -> None:
        def call() -> None:
            if self.game.call_sealed():
                self.changed()
            else:
                self.complain(_("Wrong: there is a way through. That costs a star."))
                self.save_soon()

        cost = _("You win if you are right. If there is a way, it costs a star.")
        self._warn_of_a_star(
            _("No way through"), cost, call, is_due=self.game.a_wrong_call_costs_a_star
        )

    def solve(self) -> None:
        puzzle = self.game.puzzle
        self.watch(puzzle.solvers_from(self.game.solvers_start)[puzzle.default_solver])

    def teach(self) -> None:
        choosing = lesson_solver(self.game.puzzle, self.game.solvers_start)
        self.wait_for(choosing, partial(self.watch, lesson=True))

    def watch(self, solver: Solver, *, lesson: bool = False, speed: Speed | None = None) -> None:
        def go() -> None:
            self.board.hint = None
            self.board.hint_shown = 0
            self.board.refusal = None
            self.go(places.Watch(self.game, solver, self.back, self.board, lesson, speed))

        if self.game.journal and not self.game.won:
            self._count_as_a_hint(_("Watch"), go)
        else:
            go()

    def _another(self) -> list[Action]:
        def open_it(puzzle: AnyPuzzle | None) -> None:
            self.hear(
                ChangeTo(puzzle) if puzzle else Complain(_("There seems to be no other like this."))
            )

        def find() -> None:
            self.wait_for(another(self.game.puzzle, self.cabinet.random), open_it)

        action = Action("another", _("Another like this"), find, "dice", "Y")
        return [action] if self.game.puzzle.varies else []

    def onward(self) -> Action:
        """Return the way on after a win."""
        words, place = way_on(self.profile, self.game.level, self.back)
        if self._milestone:
            words = _("Continue")
            place = self._milestone
        return Action("next", words, self.to(place), "next", "Enter", primary=True)

    def _ways_to_pass_on(self) -> list[Action]:
        game = self.game
        ways = self._share() + sharing.copy_moves(self, game) + sharing.copy(self, game.level)
        return ways + making.export_file(self, game.level)

    def _about_the_level(self) -> list[Action]:
        level = self.game.level
        actions = making.edit(self, level, places.Play(level, self.back))
        if level.description:
            actions.append(Action("task", _("The task"), lambda: self.open(Task(level)), "info"))
        return [*actions, Action("story", _("Story and rules"), self.tell_story, "story", "I")]

    def _actions(self, page: Page) -> tuple[list[Action], list[Action]]:
        """Return the actions on the bar, and those behind More."""
        game = self.game
        undo, redo, restart = self.history_actions()
        roomy = [restart, Action("watch", _("Watch"), self.solve, "play", "V")]
        rare = [*self._another(), *self.board.extras(), *self._previous_games()]
        if game.won:
            first = Action("result", _("Result"), self.show_result, "trophy", "E")
            last = self.onward()
        else:
            answer = _("Play it") if self.board.hint else _("Go back")
            asks = answer if self.board.hint_shown == ANSWER else _("Hint")
            first = undo
            last = Action("hint", asks, self.hint, "hint", "H")
            on = self.counting_down
            to_go = Action("to-go", _("Moves to go"), self.toggle_countdown, "flag", "G", chosen=on)
            rare = [redo, *rare, to_go]
        seeds = self.board.seed_actions()
        passing_on = self._ways_to_pass_on()
        page.bind(
            [*seeds, *passing_on, Action("lesson", _("Watch the code"), self.teach, chord="L")]
        )
        rare += my_program(self, self.program_place())
        rare += [*([] if game.level.id else seeds), *self._about_the_level()]
        if passing_on:
            show = partial(self.open, Menu("more", passing_on))
            rare.append(Action("pass-on", _("Share or copy"), show, "share"))
        rare += everywhere.system(self)
        if page.canvas.is_compact:
            return [first, last], roomy + rare
        return [first, *roomy, last], rare

    def _figures(self) -> list[Figure]:
        game = self.game
        puzzle = self.game.puzzle
        par = Figure(_("Par"), "?") if game.may_be_sealed else bars.count(_("Par"), puzzle.par)
        if self.counting_down and not game.won:
            par = bars.count(_("To go"), puzzle.distance(game.state), TEAL)
        if self._to_beat:
            return [
                bars.count(_("Moves"), game.moves),
                bars.count(_("To beat"), self._to_beat, GOLD),
                par,
            ]
        time = Figure(_("Time"), clock(game.stats.seconds))
        return [*self.board.figures(), bars.count(_("Moves"), game.moves), par, time]

    def _standing_message(self, page: Page) -> Message | None:
        game = self.game
        if self._demonstration:
            return Message(_(self._demonstration.words) or game.puzzle.power_line(self.board.power))
        if game.puzzle.par is None and not (game.may_be_sealed or game.won):
            return coach.no_solution(game)
        if not game.won and game.journal and next(game.puzzle.moves(game.state), None) is None:
            return Message(_("There is no move left. Undo, or ask for a hint."), "undo")
        if game.stats.assisted and not game.won:
            return Message(_("The solver has helped, so no stars this time. Restart to earn them."))
        opening = game.puzzle.twist() or (_(game.puzzle.controls) if self._is_newcomer else "")
        if game.won:
            return None
        if opening and not game.journal:
            return Message(opening)
        return None if bars.has_room_for_line(page) else Message(game.puzzle.goal_line(), "flag")

    def _add_beside_message(self, page: Page, strip: Space, right: list[Action]) -> None:
        def add(cut: Callable[[float, float], FRect], action: Action) -> None:
            place = cut(Button.natural_width(page.canvas, action), GAP)
            page.button(around(place.center, place.w, BUTTON_HEIGHT), action)

        if not self.game.journal:  # The previous game is offered until the first move.
            for action in self._previous_games()[:1]:
                add(strip.left, action)
        for action in right:
            add(strip.right, action)

    def build(self, page: Page) -> None:
        game = self.game
        self.set_in_place_of(page, game.level, self.board)
        if isinstance(self.dialog, WinDialog):
            self.board.add_to(page, WinDialog.room_for_the_board(page))
            return
        stage, strip = bars.stage_and_strip(page)
        self.board.add_to(page, stage)
        self.board.add_tools(page, game.level)
        if self._demonstration and not self._held:
            page.picture(stage, self._demonstration.draw)
        bar, rare = self._actions(page)
        sealed = Action("sealed", _("No way through"), self.call_sealed, "sealed", "X")
        beside = Space(strip)
        if page.canvas.is_compact:
            bar += [sealed] if game.may_be_sealed else []
        else:
            self._add_beside_message(page, beside, [sealed] if game.may_be_sealed else [])
        more = more_button(page, rare, self.open)
        bars.button_bar(page, [*bar, more])
        message = self.message or self._standing_message(page)
        bars.show_message(page, beside.rest, message, strip.centerx)
        back = self.to(self.back)
        line = game.puzzle.goal_line()
        bars.top_bar(page, back, game.level.name, line, self._figures(), game.stars())
