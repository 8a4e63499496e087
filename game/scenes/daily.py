"""The daily puzzles, and the calendar of past days."""

from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.boards.views import board_for
from game.engine.drawing.canvas import around
from game.engine.drawing.theme import BODY, GOLD, STRONG, TITLE
from game.engine.page import Page, Space, rows
from game.engine.widgets import Action
from game.formats.inputs import BadInput
from game.formats.level import Level, level_from_code
from game.i18n import _, ngettext, number
from game.play import daily, links
from game.play.arcade.forge.game import Forge
from game.play.arcade.listings import DAILY_GAME
from game.play.arcade.tables import Table
from game.saves.arcade import day_slot
from game.saves.profile import Profile
from game.saves.unfinished import slot_of
from game.scenes import places, results, sharing, title_cards
from game.scenes.daily_calendar import MONTH_HEIGHT, WEEK_HEIGHT, Days, MonthSheet
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Figure
from game.work import Work

_LEAST_CARDS = 600  # In fewer units, the four cards scroll.


def levels_of(day: date, profile: Profile) -> Work[list[Level]]:
    known = profile.progress.days.get(str(day))
    try:
        levels = [level_from_code(code) for code in (known.codes if known else ())]
    except BadInput:
        levels = []
    if not levels:
        levels = yield from daily.levels_of(day)
        profile.add_day(day, levels)
    title = _("Daily, {date}").format(date=day)
    opened = []
    for level in levels:
        opened.append(replace((yield from level.open()), title=title))
    return opened


class DailyScene(Screen):
    is_a_rest = True

    def __init__(self, context: Context, day: date, levels: list[Level]) -> None:
        super().__init__(context)
        self._day = day
        self._today = date.today()  # When that changes, the screen turns to the new day.
        self._levels = levels
        self._days = Days(self, day)
        self._pictures = [board_for(level.puzzle, self.cabinet) for level in levels]
        self.focus = next(
            (f"daily-{each.puzzle.name}" for each in levels if not self.profile.record(each)),
            "pass-on",
        )

    @property
    def link(self) -> str:
        return links.address(links.DailyLink(None if self._day == date.today() else self._day))

    def tick(self) -> None:
        if self._today != date.today() and not self.dialog:
            was_today = self._day == self._today
            self._today = date.today()
            self.go(places.Daily(None if was_today else self._day))

    def _add_arcade_game(self, page: Page, rect: FRect) -> None:
        slot = day_slot(DAILY_GAME.name, self._day)
        place: places.Place = places.NewArcadeGame(DAILY_GAME.name, day=self._day)
        rank = _(Forge.rank_names[daily.arcade_rank(self._day) - 1])
        words = _("One deal for everyone")
        best = 0
        if bests := self.profile.bests_of_day(self._day):
            best = bests[0].points
            words = _("Best: {points}").format(points=number(best))
            if Table.named(bests[0].table).relaxed:
                words = _("{game}, relaxed").format(game=words)
        if slot in self.profile.arcade:
            place = places.ResumeArcade(slot)
            words = _("Continue")
        words = f"{rank} · {words}"
        chord = str(len(self._levels) + 1)
        action = Action(
            f"daily-{DAILY_GAME.name}", _(DAILY_GAME.label), self.to(place), chord=chord
        )
        title_cards.add_arcade(page, rect, action, DAILY_GAME, words, DAILY_GAME.medals_for(best))

    def _add_puzzle(self, page: Page, rect: FRect, index: int) -> None:
        level = self._levels[index]
        record = self.profile.record(self._levels[index])
        play = self.to(places.Play(level, places.Daily(self._day)))
        label = _(level.puzzle.label)
        page.card(rect, Action(f"daily-{level.puzzle.name}", label, play, chord=str(index + 1)))
        space = Space(rect.inflate(-28, -24))
        self._pictures[index].add_picture_to(page, space.left(min(space.rest.w * 0.4, 420), 20))
        name, par, stars = rows(
            around(space.rest.center, space.rest.w, min(160, space.rest.h)), 3, 4
        )
        page.label(name, label, TITLE if name.w > 400 else STRONG, wrap=True)
        is_begun = slot_of(level) in self.profile.unfinished
        words = (
            _("In progress")
            if is_begun
            else ngettext("{n} move", "{n} moves", level.puzzle.par or 0)
        )
        page.label(par, words, BODY, GOLD if is_begun else page.theme.dim)
        bars.star_row(page, Space(stars.inflate(0, -12)).left(130), record.stars if record else 0)

    def _add_puzzles(self, page: Page, rect: FRect) -> None:
        *puzzles, arcade = rows(rect, len(self._levels) + 1, 12)
        for index, place in enumerate(puzzles):
            self._add_puzzle(page, place, index)
        self._add_arcade_game(page, arcade)

    def _ways_to_tell(self, page: Page) -> list[Action]:
        ways = results.of_a_day(self, self._day, self._levels)
        page.bind(ways)
        return sharing.in_a_menu(self, ways)

    def build(self, page: Page) -> None:
        self.set_in(page, "bishops")
        stage = bars.stage(page)
        actions = self._ways_to_tell(page)
        if stage.w >= 1100 and stage.h >= MONTH_HEIGHT:
            space = Space(around(stage.center, min(stage.w, 1600), min(stage.h, 820)))
            calendar = space.right(620, 24)
            self._add_puzzles(page, space.rest)
            page.panel(calendar)
            self._days.add_month(page, calendar.inflate(-36, -28))
        else:
            space = Space(around(stage.center, min(stage.w, 800), stage.h))
            self._days.add_week(page, space.top(WEEK_HEIGHT, 12))
            with page.scrolling("cards", space.rest) as cards:
                self._add_puzzles(page, cards.top(max(_LEAST_CARDS, min(space.rest.h - 1, 900))))
            show_month = partial(self.open, MonthSheet(self._days))
            actions.insert(0, Action("calendar", _("Calendar"), show_month, "calendar", "C"))
        bars.button_bar(page, actions)
        streak = Figure(_("Streak"), str(self.profile.streak()), GOLD)
        line = _("Three puzzles and a forge each day. They get harder from Monday to Sunday.")
        bars.top_bar(page, self.to(places.Title()), self._levels[0].title, line, [streak])
