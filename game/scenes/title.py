"""The title screen: Today, the puzzles, the arcade games, and three buttons."""

from datetime import date
from functools import partial

from pygame import FRect

from game.boards.exhibit import Exhibit
from game.boards.puzzle_board import AnyBoard
from game.boards.views import VIEWS, board_for
from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import BODY, GOLD, LOGO, WHITE
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats.level import level_from_code
from game.i18n import _, number, short_number
from game.play.arcade.listings import LISTINGS, ArcadeListing
from game.play.arcade.tables import Table
from game.play.solving import choose_solver
from game.puzzles.registry import PUZZLES
from game.saves.arcade import own_slot
from game.scenes import everywhere, places, title_cards
from game.scenes.arcade.feats import show_feats
from game.scenes.levels.next_step import next_step
from game.scenes.making import editors
from game.scenes.screen import Context, Screen
from game.ui.dialogs import Menu, Notice, more_button
from game.work import HasTime, Job, Work

IDLE_SECONDS = 20
_NAME = "BACKTRACK", "ARCADE"
_ROOM_FOR_BOARDS = 1100, 860  # With fewer units, the puzzles are rows with emblems.


class TitleScene(Screen):
    runs_itself = True
    is_a_rest = True
    depth = 0

    def __init__(self, context: Context, focus: str = "") -> None:
        super().__init__(context)
        card, self._last_game = (focus, None) if focus else self._played_last()
        self.focus = card
        self._quiet = Timer(IDLE_SECONDS)
        self._boards: dict[str, AnyBoard] = {}
        self._teasers: list[Exhibit] = []
        self._rehearsing = Job(self._rehearse())

    def _played_last(self) -> tuple[str, places.Place | None]:
        """Return the card of the last game played, and its place if the card leads elsewhere."""
        levels = self.profile.unfinished
        arcade = self.profile.arcade
        level_slot = levels.latest()
        slot = arcade.latest()
        game = arcade.saved_game(slot) if slot else None
        if slot and game and game.played_at > levels.played_at(level_slot):
            card = "daily" if Table.named(game.table).day else game.name
            return card, None if slot == own_slot(game.name) else places.ResumeArcade(slot)
        return level_slot.rpartition("-")[0] if level_slot else next(iter(VIEWS)), None

    @property
    def _shows_boards(self) -> bool:
        rect = self.cabinet.canvas.rect
        return rect.w >= _ROOM_FOR_BOARDS[0] and rect.h >= _ROOM_FOR_BOARDS[1]

    def _board(self, name: str) -> AnyBoard:
        if name not in self._boards:
            puzzle = level_from_code(VIEWS[name].teaser or name).puzzle
            self._boards[name] = board_for(puzzle, self.cabinet)
            self._boards[name].silent = True
        return self._boards[name]

    def _rehearse(self) -> Work[None]:
        for name, view in VIEWS.items():
            level = level_from_code(view.teaser or name)
            solver = choose_solver(level, None)
            self._teasers.append((yield from Exhibit.rehearse(level, solver, self._board(name))))

    @property
    def busy(self) -> bool:
        return self._shows_boards and not (self.cabinet.reduced_motion or self.dialog)

    def tick(self) -> None:
        if self.dialog or self.cabinet.hands.idle < self._quiet.elapsed:
            self._quiet.start(IDLE_SECONDS)
        if self.busy:
            for teaser in self._teasers:
                teaser.tick()
        if self._quiet.tick():
            self.go(places.Demo())

    def work(self, has_time: HasTime) -> None:
        for teaser in self._teasers:
            if not teaser.showing:
                teaser.start()
            teaser.work(has_time)

    def work_ahead(self, has_time: HasTime) -> None:
        if self._shows_boards:
            self._rehearsing.advance(has_time)

    def _ask_to_quit(self) -> None:
        stay = Action("stay", _("Keep playing"), lambda: None, "back")
        leave = Action("quit", _("Quit"), self.cabinet.switch_off, "power", "Enter", primary=True)
        self.open(Notice(_("Quit the game?"), actions=[stay, leave]))

    @staticmethod
    def _draw_logo(canvas: Canvas, rect: FRect) -> None:
        size = min(rect.h * 0.74, rect.w / 11.2)
        style = LOGO._replace(size=round(size))
        widths = [canvas.measure(word, style).x / canvas.theme.text_scale for word in _NAME]
        gap = size / 4
        space = Space(around(rect.center, 1.2 * size + sum(widths) + 2 * gap, rect.h))
        emblem = around(space.left(1.2 * size, gap).center, 1.2 * size)
        canvas.glow(emblem.center, round(3 * size), GOLD, 0.55)
        canvas.art("emblem", emblem)
        for word, width, colour in zip(_NAME, widths, (GOLD, WHITE), strict=True):
            place = space.left(width, gap)
            canvas.text(word, style, place.move(0, size / 20).center, "#0a0820")
            canvas.text(word, style, place.center, colour)

    def _add_today(self, page: Page, rect: FRect) -> None:
        progress = self.profile.progress
        today = progress.days.get(str(date.today()))
        solved = [code in progress.records for code in today.codes[:6]] if today else [False] * 3
        solved.append(bool(self.profile.bests_of_day(date.today())))
        action = Action("daily", _("Today"), self.to(places.Daily()), chord="Y")
        title_cards.add_today(page, rect, action, solved, self.profile.streak())

    def _puzzle_card(self, name: str, chord: str) -> title_cards.PuzzleCard:
        """A card goes on with the level that was played last, or else leads to the next."""
        slot = self.profile.unfinished.latest()
        words, place = next_step(self.profile, name)
        if slot and slot.startswith(f"{name}-"):
            place = places.Resume(slot)
            words = _("Continue: {level}").format(level=self.profile.unfinished.name(slot))
        action = Action(name, _(PUZZLES[name].label), self.to(place), chord=chord)
        share = self.profile.share_of_path(name)
        return title_cards.PuzzleCard(action, words, share, VIEWS[name].emblem)

    def _add_puzzles(self, page: Page, rect: FRect, gap: float) -> None:
        cells = (columns if self._shows_boards else rows)(rect, len(VIEWS), gap)
        for key, (name, cell) in enumerate(zip(VIEWS, cells, strict=True), 1):
            board = self._board(name) if self._shows_boards else None
            title_cards.add_puzzle(page, cell, self._puzzle_card(name, str(key)), board)

    def _ask_which_game(self, listing: ArcadeListing, own: places.Place, slot: str) -> None:
        saved = self.profile.arcade.saved_game(slot)
        assert saved
        label = _("My own game") if isinstance(own, places.ResumeArcade) else _("New game")
        challenge = self.to(places.ResumeArcade(slot))
        actions = [
            Action("own", label, self.to(own), "play"),
            Action("challenge", _("The challenge"), challenge, "flag", "Enter", primary=True),
        ]
        words = [_("You left a challenge at {points} points.").format(points=number(saved.score))]
        if saved.score_to_beat:
            words.append(_("To beat: {points}").format(points=number(saved.score_to_beat)))
        self.open(Notice(_(listing.label), *words, actions=actions))

    def _add_arcade(self, page: Page, rect: FRect, gap: float) -> None:
        arcade = self.profile.arcade
        cells = columns(rect, len(LISTINGS), gap)
        for key, (listing, cell) in enumerate(
            zip(LISTINGS.values(), cells, strict=True), len(VIEWS) + 1
        ):
            best = self.profile.best_score(listing.top_ten(relaxed=self.profile.settings.relaxed))
            place: places.Place = places.NewArcadeGame(listing.name)
            words = short_number(best) if best else _("New")
            if self.profile.settings.relaxed:
                words = _("{game}, relaxed").format(game=words)
            if (slot := own_slot(listing.name)) in arcade:
                place = places.ResumeArcade(slot)
                words = _("Continue")
            do = self.to(place)
            challenge = arcade.latest_challenge(listing.name)
            if arcade.played_at(challenge) > arcade.played_at(slot):
                do = partial(self._ask_which_game, listing, place, challenge)
                words = _("Continue")
            action = Action(listing.name, _(listing.label), do, chord=str(key))
            title_cards.add_arcade(page, cell, action, listing, words, listing.medals_for(best))

    def _rare_actions(self) -> list[Action]:
        actions = [
            Action("temple", _("The Temple"), self.to(places.Temple()), "temple", "T"),
            Action("demo", _("Demo"), self.to(places.Demo()), "eye", "D"),
            Action("scores", _("High scores"), self.to(places.Scores()), "trophy", "H"),
            show_feats(self),
            *everywhere.bring_in(self),
            *everywhere.carry_progress(self),
            *everywhere.system(self),
        ]
        if show_licences := self.cabinet.host.show_licences:
            actions.append(Action("licences", _("Licences"), show_licences, "info"))
        if self._may_quit:
            actions.append(Action("quit", _("Quit"), self.cabinet.switch_off, "power", "Ctrl+Q"))
        return actions

    @property
    def _may_quit(self) -> bool:
        return self.cabinet.host.can_quit and not self.profile.kiosk

    def _offer_editors(self) -> None:
        self.open(Menu("make", editors(self, places.Title())))

    def _add_buttons(self, page: Page, rect: FRect, gap: float) -> None:
        rare = self._rare_actions()
        actions = [
            Action("campaign", _("Levels"), self.to(places.Levels()), "grid", "C"),
            Action("make", _("Make"), self._offer_editors, "pencil", "E"),
            more_button(page, rare, self.open),
        ]
        for cell, action in zip(columns(rect, len(actions), gap), actions, strict=True):
            page.button(cell, action)
        to_arcade = partial(self._show_focus, next(iter(LISTINGS)))
        page.bind([Action("arcade", _("Arcade"), to_arcade, chord="A")])
        if self._last_game:
            page.bind([Action("continue", _("Continue"), self.to(self._last_game), chord="Enter")])
        if self._may_quit:
            page.bind([Action("leave", _("Quit"), self._ask_to_quit, chord="Esc")])

    def _show_focus(self, card: str) -> None:
        self.focus = card
        self.cabinet.hands.on_keyboard = True

    def build(self, page: Page) -> None:
        self.set_in(page, "hanoi")
        if self._shows_boards:
            self._lay_out_large(page)
        elif page.rect.w > page.rect.h:
            self._lay_out_sideways(page)
        else:
            self._lay_out_upright(page)

    def _lay_out_large(self, page: Page) -> None:
        height = min(page.rect.h - 56, 1200)
        space = Space(around(page.rect.center, min(page.rect.w - 80, 1560), height))
        page.picture(space.top(height * 0.125), self._draw_logo)
        tagline = _("Three classics of recursion and backtracking")
        page.label(space.top(40, 18), tagline, BODY, page.theme.dim, CENTRE)
        buttons = space.bottom(BUTTON_HEIGHT, 24)
        arcade = space.bottom(height * 0.165, 20)
        self._add_today(page, space.top(100, 20))
        self._add_puzzles(page, space.rest, 20)
        self._add_arcade(page, arcade, 20)
        self._add_buttons(page, around(buttons.center, 820, buttons.h), 20)

    def _lay_out_upright(self, page: Page) -> None:
        height = min(page.rect.h - 32, 1300)
        space = Space(around(page.rect.center, min(page.rect.w - 32, 760), height))
        page.picture(space.top(height * 0.085, 8), self._draw_logo)
        buttons = space.bottom(BUTTON_HEIGHT, 16)
        arcade = space.bottom(height * 0.21, 16)
        self._add_today(page, space.top(height * 0.115, 16))
        self._add_puzzles(page, space.rest, 12)
        self._add_arcade(page, arcade, 12)
        self._add_buttons(page, buttons, 12)

    def _lay_out_sideways(self, page: Page) -> None:
        room = around(page.rect.center, min(page.rect.w - 32, 1300), min(page.rect.h - 32, 640))
        left, right = map(Space, columns(room, 2, 18))
        page.picture(left.top(72, 10), self._draw_logo)
        buttons = right.bottom(BUTTON_HEIGHT, 16)
        self._add_today(page, right.top(room.h * 0.24, 16))
        self._add_puzzles(page, left.rest, 12)
        self._add_arcade(page, right.rest, 12)
        self._add_buttons(page, buttons, 12)
