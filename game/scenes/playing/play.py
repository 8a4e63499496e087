"""Playing a level."""

from datetime import date
from functools import partial

from pygame import Vector2

from game.boards.narration.asking import offer_the_position
from game.boards.puzzle_board import AnyBoard
from game.boards.requests import Ask, ChangeTo, Complain, Consult, Request
from game.boards.views import narrator_for
from game.clock import TICK
from game.engine.drawing.theme import GOLD, TEAL
from game.engine.page import Page
from game.engine.widgets import Action
from game.formats import catalog
from game.formats.level import Level
from game.i18n import _, clock
from game.play.game import Game
from game.play.links import LevelLink
from game.play.playback import Speed
from game.play.solving import lesson_solver
from game.puzzles.another import another
from game.puzzles.puzzle import AnyPuzzle
from game.puzzles.solver import Solver
from game.saves import journey
from game.scenes import everywhere, making, places, results, sharing
from game.scenes.playing import coach
from game.scenes.playing.game_scene import MESSAGE_SECONDS, GameScene
from game.scenes.playing.helping import Helping, warn_of_a_star
from game.scenes.playing.layout import PlayButtons, add_below_the_stage
from game.scenes.playing.onward import address_of, finished_pack, way_on
from game.scenes.playing.payoff import Payoff, is_worth_showing
from game.scenes.playing.positions import ResultMap
from game.scenes.playing.previous_games import PreviousGames
from game.scenes.playing.win import WinDialog
from game.scenes.program.choosing import my_program
from game.scenes.screen import Context
from game.ui import bars
from game.ui.bars import Figure, Message
from game.ui.dialogs import Menu, Notice, Task
from game.work import HasTime

_CHEER_BEFORE_A_PAYOFF = 0.7  # seconds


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
        self.helping = Helping(self)
        self._result_due = False
        self._new_record = False
        self._new_power = ""
        self._result_map: ResultMap | None = None
        self._pack_ending: places.PackEnding | None = None  # This win has finished a pack.
        self.payoff: Payoff | None = None  # It has put a part of a place back.
        self.board.shows_seed = not game.level.id
        self.board.power = self.profile.power(game.puzzle)
        self._narrator = narrator_for(self.board)
        self.board.cursor_in_words = self._narrator.cursor
        self._is_newcomer = not self.profile.has_won(game.puzzle.name)
        if self._is_newcomer and self._narrator.controls:
            self.cabinet.host.announce(_(self._narrator.controls))
        self._previous_games = PreviousGames(self)
        self._demonstration = None
        if not game.journal:
            is_solved = self.profile.record(game.level) is not None
            self._demonstration = coach.first_lesson(game, self.board, is_solved_before=is_solved)
        if game.level.description and not board:  # With a board, it is back from watching.
            self.open(Task(game.level))

    @property
    def link(self) -> str:
        return address_of(LevelLink(self.game.level, self._to_beat), self.back)

    def program_place(self) -> places.WatchProgram:
        return places.WatchProgram(self.game.level, places.Play(self.game.level, self.back))

    def challenge(self, moves: int) -> None:
        if self.game.puzzle.par and moves >= self.game.puzzle.par:  # Nobody can have taken fewer.
            self._to_beat = moves

    @property
    def busy(self) -> bool:
        return super().busy or any(
            each and each.busy for each in (self._demonstration, self.payoff)
        )

    def tick(self) -> None:
        super().tick()
        stats = self.game.stats
        if self.game.journal and not self.game.won and not self.dialog and self.cabinet.focused:
            self.cabinet.dirty |= int(stats.seconds + TICK) != int(stats.seconds)
            stats.seconds += TICK
        if self.message and self.helping.has_told_the_idea:
            self._demonstration = None  # A hint has taken its place.
        if self._demonstration and not self.dialog:
            self._demonstration.tick()
        if self.payoff:
            self.payoff.tick()
        if not self._result_due or self.dialog:
            return
        if self.payoff and not self.payoff.has_begun:
            if not self.board.celebrating or self.board.cheering.elapsed > _CHEER_BEFORE_A_PAYOFF:
                self._begin_payoff()
        elif not (self._is_paying_off or (self.board.celebrating and not self.payoff)):
            self.interrupt_with(self._result())

    def _begin_payoff(self) -> None:
        assert self.payoff
        self.payoff.begin()
        self.let_go()
        self.cabinet.wants_fade = True

    def _to_the_reward(self) -> Action:
        """Whoever presses only the gold button must not miss what they have earned."""
        return Action("reward", _("Continue"), self.show_result, "next", "Enter", primary=True)

    def work_ahead(self, has_time: HasTime) -> None:
        if self._result_map and self._result_due:
            self._result_map.view.work(has_time)

    @property
    def _is_paying_off(self) -> bool:
        return bool(self._result_due and self.payoff and self.payoff.landscape.is_under_way)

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
        self.helping.counts_moves_to_go = (
            False  # Otherwise the new game could not earn three stars.
        )
        if self.game.journal:
            self.profile.note_restart(self.game.level)
        self.profile.unfinished.close(self.game)

    def bring_back(self, game: Game) -> None:
        is_due = not self.game.won and game.would_lose_a_star(game.stats_after(self.game))
        cost = _("What you have been told here counts in that game too, and costs it a star.")
        bring_back = partial(super().bring_back, game)
        self.helping.counts_moves_to_go &= not self.game.won
        warn_of_a_star(self, _("Previous game"), cost, bring_back, is_due=is_due)

    def changed(self) -> None:
        self.board.hint = None
        self.board.hint_shown = 0
        self._demonstration = None
        self._result_due = False
        self.payoff = None
        self._result_map = None
        self.game.stats.begun_on = self.game.stats.begun_on or str(date.today())
        self.game.stats.hinted |= self.helping.counts_moves_to_go
        before = self.board.state
        super().changed()
        if self.cabinet.host.is_read_aloud:
            self.cabinet.host.announce(self._narrator.change(before))
            self.cabinet.host.announce(_("Solved!") if self.game.won else "")

    def say(self, message: Message, seconds: float = MESSAGE_SECONDS) -> None:
        super().say(message, seconds)
        self.cabinet.host.announce(message.words)  # The same refusal may come twice running.

    def win(self) -> None:
        level = self.game.level
        chapter = catalog.chapter_of(level)
        was_finished = finished_pack(self.profile, self.back)
        earlier = chapter and journey.restoration(self.profile, chapter)
        self._new_record = self.profile.record_win(self.game)
        if not was_finished and (pack := finished_pack(self.profile, self.back)):
            self._pack_ending = places.PackEnding(pack)
        if chapter and earlier:
            change = earlier, journey.restoration(self.profile, chapter)
            if is_worth_showing(*change):
                self.payoff = Payoff(self.cabinet, chapter, chapter.ids.index(level.id), change)
        puzzle = self.game.puzzle
        before = self.board.power
        self.board.power = self.profile.power(puzzle)
        self._result_due = True
        self._result_map = ResultMap(self.cabinet, self.game, self.retry_from)
        self._new_power = puzzle.power_line(self.board.power) if self.board.power > before else ""

    def press(self, point: Vector2) -> None:
        is_cheering = self.board.cheering and self.board.rect.collidepoint(point)
        if self._result_due and not self.dialog and (is_cheering or self._is_paying_off):
            self.show_result()  # A player in a hurry need not watch.
        else:
            super().press(point)

    def on_chord(self, chord: str) -> bool:
        if self._is_paying_off and not self.dialog:
            self.show_result()
            return True
        return super().on_chord(chord)

    def show_result(self) -> None:
        self.open(self._result())

    def _result(self) -> WinDialog:
        self._result_due = False
        self.vistas = {}
        if self.payoff:
            self.payoff.begin()
        self.cabinet.wants_fade = True
        positions = self._result_map or ResultMap(self.cabinet, self.game, self.retry_from)
        self._result_map = positions
        again = Action("again", _("Play again"), self.restart, "restart", "R")
        ways_on = [again, *([] if self.payoff else self._another()), self.onward()]
        news = self._new_record, self._new_power
        sheet = WinDialog(self.game, *news, ways_on, positions, has_place=self.payoff is not None)
        ways_to_share = results.of_a_game(self, self.game, positions.view)
        sheet.asides = sharing.in_a_menu(self, ways_to_share)
        sheet.keys = [*ways_to_share, *map(sheet.closing, self._another())]
        sheet.to_beat = self._to_beat
        return sheet

    def retry_from(self, turn: int) -> None:
        if self.dialog:
            self.dialog.close()
        self.game.rewind(turn)
        self.changed()
        self.say(Message(_("There was a better move here. Try again."), "flag"))

    def tell_story(self) -> None:
        puzzle = self.game.puzzle
        rules = " ".join((_(puzzle.rules), puzzle.twist()))
        self.open(Notice(_(puzzle.label), _(puzzle.story), rules, _(puzzle.controls)))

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
            self.helping.count_as_a_hint(_("Watch"), go)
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
        if self._pack_ending:
            words = _("Continue")
            place = self._pack_ending
        return Action("next", words, self.to(place), "next", "Enter", primary=True)

    def _ways_to_pass_on(self) -> list[Action]:
        game = self.game
        ways = (
            sharing.share_level(self, self.game)
            + sharing.copy_moves(self, game)
            + sharing.copy(self, game.level)
        )
        return ways + making.export_file(self, game.level)

    def _about_the_level(self) -> list[Action]:
        level = self.game.level
        actions = making.edit(self, level, places.Play(level, self.back))
        if level.description:
            actions.append(Action("task", _("The task"), lambda: self.open(Task(level)), "info"))
        return [*actions, Action("story", _("Story and rules"), self.tell_story, "story", "I")]

    def _buttons(self, page: Page) -> PlayButtons:
        game = self.game
        undo, redo, restart = self.history_actions()
        roomy = [restart, Action("watch", _("Watch"), self.solve, "play", "V")]
        previous = self._previous_games.actions()
        rare = [*self._another(), *self.board.extras(), *previous]
        if game.won:
            first = Action("result", _("Result"), self.show_result, "trophy", "E")
            last = self._to_the_reward() if self._result_due and self.payoff else self.onward()
        else:
            first = undo
            last = self.helping.hint_action()
            rare = [redo, *rare, self.helping.moves_to_go_action(), *self.helping.map_actions()]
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
        offer = [] if game.journal else previous[:1]
        answer = [self.helping.no_way_action()] if game.may_be_sealed else []
        return PlayButtons(first, roomy, last, rare, offer, answer)

    def _figures(self) -> list[Figure]:
        game = self.game
        puzzle = self.game.puzzle
        par = Figure(_("Par"), "?") if game.may_be_sealed else bars.count(_("Par"), puzzle.par)
        if self.helping.counts_moves_to_go and not game.won:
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

    def build(self, page: Page) -> None:
        game = self.game
        sheet = next((each for each in self.dialogs if isinstance(each, WinDialog)), None)
        if self.payoff and (not sheet.is_map_large if sheet else self._is_paying_off):
            self.payoff.add_to(page, WinDialog.room_for_the_place(page, has_sheet=bool(sheet)))
        else:
            self.set_in_place_of(page, game.level, self.board)
        if not (sheet or self._is_paying_off):
            self._add_game(page)

    def _add_game(self, page: Page) -> None:
        game = self.game
        stage, strip = bars.stage_and_strip(page)
        self.board.add_to(page, stage)
        self.board.add_tools(page, game.level)
        if self._demonstration and not self._held:
            page.picture(stage, self._demonstration.draw)
        message = self.message or self._standing_message(page)
        add_below_the_stage(page, self, strip, self._buttons(page), message)
        offer_the_position(page, self.board)
        page.news.append(self._narrator.hint())
        back = self.to(self.back)
        line = game.puzzle.goal_line()
        bars.top_bar(page, back, game.level.name, line, self._figures(), game.stars())
