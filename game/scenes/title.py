"""The title: the place that the player has reached, one gold Play, and the other ways in."""

from datetime import date
from functools import partial

from pygame import FRect, Vector2

from game.boards.landscapes.rebuilding import Rebuilding
from game.boards.walker import Walker
from game.clock import Timer
from game.engine.drawing.canvas import Canvas, around
from game.engine.page import Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats.ready_tasks import EXERCISES
from game.i18n import _, ngettext, number, short_number
from game.play.arcade.listings import FORGE, LISTINGS, TIDE, ArcadeListing
from game.puzzles.registry import PUZZLES
from game.saves import journey
from game.saves.arcade import own_slot
from game.scenes import everywhere, places, title_cards
from game.scenes.arcade.feats import show_feats
from game.scenes.journey import cards, next_step
from game.scenes.journey.road import draw_walker
from game.scenes.making import editors
from game.scenes.screen import Context, Screen
from game.ui.dialogs import Menu, Notice, more_button

IDLE_SECONDS = 20
_ON_THE_TITLE = FORGE, TIDE  # Any other arcade game is under More.
_COLUMN = 620  # The buttons take at most so many units across.
_TALE = 720, 150


class TitleScene(Screen):
    runs_itself = True
    is_a_rest = True
    depth = 0

    def __init__(self, context: Context, focus: str = "") -> None:
        super().__init__(context)
        self.focus = focus if focus in (each.name for each in _ON_THE_TITLE) else "play"
        self._quiet = Timer(IDLE_SECONDS)
        self._walker = Walker((0, 0))
        self._progress = self.profile.progress
        self._find_the_way()

    def _find_the_way(self) -> None:
        chapter = journey.reached(self.profile)
        state = journey.restoration(self.profile, chapter)
        self.landscape = Rebuilding(self.cabinet, chapter, state)
        self._way_on = next_step.from_the_title(self.profile)
        self._language = self.profile.settings.language
        if (level := journey.level_in_hand(self.profile)) and level.id in chapter.ids:
            self.landscape.outlined = chapter.ids.index(level.id)

    def _played_last(self) -> places.Place | None:
        levels = self.profile.unfinished
        arcade = self.profile.arcade
        level_slot = levels.latest()
        slot = arcade.latest()
        if slot and arcade.played_at(slot) > levels.played_at(level_slot):
            return places.ResumeArcade(slot)
        return places.Resume(level_slot) if level_slot else None

    @property
    def _may_be_listening(self) -> bool:
        """A screen reader reads on with no input, and the demo must not take the title from it."""
        hands = self.cabinet.hands
        return self.cabinet.host.is_read_aloud and (hands.on_keyboard or not hands.has_pointed)

    def tick(self) -> None:
        is_in_other_words = self._language != self.profile.settings.language
        if self._progress is not self.profile.progress or is_in_other_words:  # An import, say.
            self._progress = self.profile.progress
            self._find_the_way()
            self.cabinet.dirty = True
        if self.dialog or self._may_be_listening or self.cabinet.hands.idle < self._quiet.elapsed:
            self._quiet.start(IDLE_SECONDS)
        if self._quiet.tick():
            self.go(places.Demo())

    def _ask_to_quit(self) -> None:
        stay = Action("stay", _("Keep playing"), lambda: None, "back")
        leave = Action("quit", _("Quit"), self.cabinet.switch_off, "power", "Enter", primary=True)
        self.open(Notice(_("Quit the game?"), actions=[stay, leave]))

    def _add_puzzles(self, page: Page, rect: FRect, gap: float) -> None:
        """Each goes on with its own unfinished game, or else leads to its next level."""
        cells = columns(rect, len(PUZZLES), gap)
        for key, ((name, kind), cell) in enumerate(zip(PUZZLES.items(), cells, strict=True), 1):
            words, place = next_step.next_step(self.profile, name)
            if slot := self.profile.unfinished.latest(f"{name}-"):
                place = places.Resume(slot)
                words = _("Continue: {level}").format(level=self.profile.unfinished.name(slot))
            label = _(kind.short_label or kind.label)
            action = Action(name, label, self.to(place), chord=str(key), note=words)
            title_cards.add_puzzle(page, cell, action, kind.emblem, is_begun=bool(slot))

    def _add_today(self, page: Page, rect: FRect) -> None:
        progress = self.profile.progress
        today = progress.days.get(str(date.today()))
        solved = [code in progress.records for code in today.codes[:6]] if today else [False] * 3
        solved.append(bool(self.profile.bests_of_day(date.today())))
        words = _("New each day")
        if streak := self.profile.streak():
            words = ngettext("{n} day in a row", "{n} days in a row", streak)
        action = Action("daily", _("Today"), self.to(places.Daily()), chord="Y")
        title_cards.add_today(page, rect, action, solved, words)

    def _add_code(self, page: Page, rect: FRect) -> None:
        passed = len({*self.profile.progress.exercises} & {*EXERCISES})
        words = f"{passed}/{len(EXERCISES)}" if passed else _("Learn")
        action = Action("code", _("Code"), self.to(places.Course()), chord="L")
        title_cards.add_code(page, rect, action, words)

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

    def _best(self, listing: ArcadeListing) -> int:
        return self.profile.best_score(listing.top_ten(relaxed=self.profile.settings.relaxed))

    def _arcade_action(self, listing: ArcadeListing) -> tuple[Action, str]:
        """Return the way into a game, and a word on how it stands."""
        arcade = self.profile.arcade
        place: places.Place = places.NewArcadeGame(listing.name)
        words = short_number(best) if (best := self._best(listing)) else _("New")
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
        key = len(PUZZLES) + 1 + list(LISTINGS).index(listing.name)
        return Action(listing.name, _(listing.label), do, "play", str(key)), words

    def _add_arcade(self, page: Page, rect: FRect, gap: float) -> None:
        cells = columns(rect, len(_ON_THE_TITLE), gap)
        for listing, cell in zip(_ON_THE_TITLE, cells, strict=True):
            action, words = self._arcade_action(listing)
            medals = listing.medals_for(self._best(listing))
            title_cards.add_arcade(page, cell, action, listing, words, medals)

    def _rare_actions(self) -> list[Action]:
        others = (each for each in LISTINGS.values() if each not in _ON_THE_TITLE)
        actions = [
            *(self._arcade_action(each)[0] for each in others),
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
            Action("campaign", _("Map"), self.to(places.Map()), "flag", "C"),
            Action("make", _("Make"), self._offer_editors, "pencil", "E"),
            more_button(page, rare, self.open),
        ]
        for cell, action in zip(columns(rect, len(actions), gap), actions, strict=True):
            page.button(cell, action)
        to_arcade = partial(self._show_focus, next(iter(LISTINGS)))
        page.bind([Action("arcade", _("Arcade"), to_arcade, chord="A")])
        page.bind([Action("temple", _("The Temple"), self.to(places.Temple()), chord="T")])
        if last_game := self._played_last():
            page.bind([Action("continue", _("Continue"), self.to(last_game), chord="Enter")])
        if self._may_quit:
            page.bind([Action("leave", _("Quit"), self._ask_to_quit, chord="Esc")])

    def _show_focus(self, card: str) -> None:
        self.focus = card
        self.cabinet.hands.on_keyboard = True

    def _add_ways_in(self, page: Page, rect: FRect) -> None:
        gap = 10 if page.canvas.is_compact else 20
        space = Space(rect)
        buttons = space.bottom(BUTTON_HEIGHT, gap)
        unit = (space.rest.h - 3 * gap) / 4.5
        words, place = self._way_on
        play = Action("play", _("Play"), self.to(place), primary=True)
        title_cards.add_play(page, space.top(1.3 * unit, gap), play, words)
        self._add_puzzles(page, space.top(1.2 * unit, gap), gap)
        self._add_arcade(page, space.top(unit, gap), gap)
        if not self.profile.kiosk:
            self._add_code(page, space.right((space.rest.w - gap) * 0.38, gap))
        self._add_today(page, space.rest)
        self._add_buttons(page, buttons, gap)

    def _draw_walker(self, canvas: Canvas, rect: FRect) -> None:
        draw_walker(canvas, self._walker, Vector2(rect.midbottom), rect.h, is_calm=True)

    def _add_place(self, page: Page, rect: FRect) -> None:
        """The first legend is told here, as Play leads from here straight to a disk."""
        space = Space(rect)
        state = self.landscape.state
        tale = None if state.solved else self.landscape.chapter.opening
        height = min(rect.h / 8, 130)
        foot = space.bottom(0.45 * height)
        top = space.top(_TALE[1] if tale and not page.canvas.is_narrow else 0)
        self.landscape.add_to(page, space.rest)
        page.picture(around(foot.move(rect.w / 4, -0.3 * height).center, height), self._draw_walker)
        if tale:
            card = around(top.midtop, min(top.w, _TALE[0]), _TALE[1]).move_to(top=top.top)
            cards.add_tale(page, card, tale)

    def build(self, page: Page) -> None:
        page.title = "Backtrack Arcade"
        page.introduction = _("Tab moves the focus, and F1 lists the keys of each screen.")
        if page.rect.w > page.rect.h:
            self._lay_out_sideways(page)
        else:
            self._lay_out_upright(page)

    def _lay_out_sideways(self, page: Page) -> None:
        edge = 14 if page.canvas.is_compact else 0.04 * page.rect.w
        space = Space(page.rect.inflate(-2 * edge, -28 if page.canvas.is_compact else -120))
        column = space.left(min(_COLUMN, 0.5 * space.rest.w), edge / 2)
        self._add_place(page, space.rest)
        page.picture(Space(page.rect).left(column.right + 2 * edge), title_cards.draw_shade)
        ways = Space(around(column.center, column.w, min(column.h, 960)))
        logo = ways.top(ways.rest.h * (0.1 if page.canvas.is_short else 0.25), 12)
        page.picture(logo, title_cards.draw_logo)
        self._add_ways_in(page, ways.rest)

    def _lay_out_upright(self, page: Page) -> None:
        space = Space(page.rect.inflate(-28, -28))
        ways = space.bottom(min(0.5 * page.rect.h, 660), 10)
        logo = space.top(0.06 * page.rect.h, 8)
        self._add_place(page, space.rest)
        page.picture(logo, title_cards.draw_logo)
        self._add_ways_in(page, around(ways.center, min(ways.w, 760), ways.h))
