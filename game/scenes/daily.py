"""The daily puzzles, and the calendar of past days."""

from calendar import Calendar
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.boards.views import board_for
from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, GOLD, INK, STRONG, TITLE
from game.engine.page import Page, Space, columns, grid, rows
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats.inputs import BadInput
from game.formats.level import Level, level_from_code
from game.i18n import N_, _, ngettext, number
from game.play import daily, links
from game.play.arcade.listings import DAILY_GAME
from game.play.arcade.tables import Table
from game.saves.profile import Profile
from game.saves.unfinished import slot_of
from game.scenes import places, sharing, title_cards
from game.scenes.arcade.scores import table_name
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Figure
from game.work import Work

_MONTHS = N_(
    "January February March April May June July August September October November December"
)
_WEEKDAYS = N_("Mo Tu We Th Fr Sa Su")
_CALENDAR = 650  # At this height, a day is large enough for a finger.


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
    def __init__(self, context: Context, day: date, levels: list[Level]) -> None:
        super().__init__(context)
        self._day = day
        self._today = date.today()  # When that changes, the screen turns to the new day.
        self._levels = levels
        self._month = day.replace(day=1)
        self._pictures = [board_for(level.puzzle, self.cabinet) for level in levels]
        self.focus = next(
            (f"daily-{each.puzzle.name}" for each in levels if not self.profile.record(each)),
            "copy",
        )

    @property
    def link(self) -> str:
        return links.fragment(links.DailyLink(None if self._day == date.today() else self._day))

    def _result_of(self, level: Level) -> str:
        record = self.profile.record(level)
        line = f"{'★' * (record.stars if record else 0):☆<3} " + _(level.puzzle.label)
        if record and (over := record.moves - (level.puzzle.par or 0)) > 0:
            line += f" +{over}"
        day = self.profile.progress.days.get(str(self._day))
        if record and day and level.code in day.watched:
            line += " " + _("(watched first)")
        return line

    def result(self) -> str:
        """It gives away no move."""
        lines = [f"Backtrack Arcade, {self._day}", *map(self._result_of, self._levels)]
        if best := self.profile.best_of_day(self._day):
            table = self.profile.table_of_day(self._day)
            lines.append(f"{table_name(table)}: {number(best)}")
        if streak := self.profile.streak():
            lines.append(ngettext("{n} day in a row", "{n} days in a row", streak))
        return "\n".join(lines)

    def _copy(self) -> None:
        host = self.cabinet.host
        address = "\n" + host.site + links.fragment(links.DailyLink(self._day)) if host.site else ""
        copied = host.copy(self.result() + address)
        self.context.toasts.answer(
            _("Copied. It spoils nothing.") if copied else _("There is no clipboard.")
        )

    def tick(self) -> None:
        if self._today != date.today() and not self.dialog:
            was_today = self._day == self._today
            self._today = date.today()
            self.go(places.Daily(None if was_today else self._day))

    def _add_arcade_game(self, page: Page, rect: FRect) -> None:
        saved = self.profile.arcade.saved_game(DAILY_GAME.name)
        best = self.profile.best_of_day(self._day)
        place: places.Place = places.NewArcadeGame(DAILY_GAME.name, day=self._day)
        words = (
            _("Best: {points}").format(points=number(best)) if best else _("One deal for everyone")
        )
        if saved and Table.named(saved.table).day == str(self._day):
            place = places.ResumeArcade(DAILY_GAME.name)
            words = _("Continue")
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

    def _turn_month(self, by: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        self._month = date(year, month + 1, 1)

    def _add_calendar(self, page: Page, rect: FRect) -> None:
        page.panel(rect)
        gap = 2 if rect.w < 600 else 8
        space = Space(rect.inflate(-4 * gap - 4, -28))
        month = self._month
        today = date.today()
        head = Space(space.top(BUTTON_HEIGHT, 12))
        earlier = partial(self._turn_month, -1)
        later = partial(self._turn_month, 1)
        page.button(
            head.left(BUTTON_HEIGHT),
            Action("earlier", _("Previous page"), earlier, "back", "PgUp", month > date.min),
        )
        page.button(
            head.right(BUTTON_HEIGHT),
            Action("later", _("Next page"), later, "next", "PgDn", month < today.replace(day=1)),
        )
        page.label(
            head.rest, _(_MONTHS).split()[month.month - 1] + f" {month.year}", TITLE, align=CENTRE
        )
        for place, name in zip(columns(space.top(36), 7, gap), _(_WEEKDAYS).split(), strict=True):
            page.label(place, name, CAPTION, page.theme.dim, CENTRE)
        legend = _("Gold: solved on the day. A dot for each puzzle solved.")
        page.label(space.bottom(56, 6), legend, DETAIL, page.theme.dim, CENTRE, wrap=True)
        days = Calendar().itermonthdays(month.year, month.month)
        for place, of_month in zip(grid(space.rest, 7, 6, gap), days, strict=False):
            if of_month:
                day = month.replace(day=of_month)
                self._add_day(page, place, day, is_past=day <= today)

    def _add_day(self, page: Page, rect: FRect, day: date, *, is_past: bool) -> None:
        known = self.profile.progress.days.get(str(day))
        space = Space(rect.inflate(-8, -10))
        is_kept = bool(known and known.kept)
        if is_past:
            page.card(
                rect,
                Action(
                    f"day-{day}", str(day), self.to(places.Daily(day)), primary=day == self._day
                ),
            )
        if is_kept:
            page.box(rect.inflate(-12, -12), GOLD, 12)
        colour = INK if is_kept else page.theme.text if is_past else page.theme.faint
        dots = around(space.bottom(20).center, 48, 9)
        page.label(space.rest, str(day.day), STRONG, colour, CENTRE)
        solved = sum(code in self.profile.progress.records for code in known.codes) if known else 0
        solved += self.profile.best_of_day(day) > 0
        for dot in columns(dots, 4, 4)[:solved]:
            page.box(dot, colour, 4)

    def _add_puzzles(self, page: Page, rect: FRect) -> None:
        *puzzles, arcade = rows(rect, len(self._levels) + 1, 12)
        for index, place in enumerate(puzzles):
            self._add_puzzle(page, place, index)
        self._add_arcade_game(page, arcade)

    def _ways_to_tell(self) -> list[Action]:
        if self.profile.kiosk:
            return []
        has_result = any(
            [*map(self.profile.record, self._levels), self.profile.best_of_day(self._day)]
        )
        copy = Action("copy", _("Copy my result"), self._copy, "copy", "Ctrl+C", has_result)
        words = self.result() if has_result else self._levels[0].title
        return [copy, *sharing.share(self, links.DailyLink(self._day), words, copies_words=True)]

    def build(self, page: Page) -> None:
        self.set_in(page, "bishops")
        stage = bars.stage(page)
        if stage.w >= 1100 and stage.h >= _CALENDAR:
            space = Space(around(stage.center, min(stage.w, 1600), min(stage.h, 820)))
            calendar = space.right(620, 24)
            self._add_puzzles(page, space.rest)
            self._add_calendar(page, calendar)
        else:
            column = around(stage.center, min(stage.w, 800), stage.h)
            with page.scrolling("days", column) as space:
                self._add_puzzles(page, space.top(max(620, min(stage.h - _CALENDAR, 800)), 14))
                self._add_calendar(page, space.top(_CALENDAR))
        bars.button_bar(page, self._ways_to_tell())
        streak = Figure(_("Streak"), str(self.profile.streak()), GOLD)
        line = _("Three puzzles and a forge each day. They get harder from Monday to Sunday.")
        bars.top_bar(page, self.to(places.Title()), self._levels[0].title, line, [streak])
