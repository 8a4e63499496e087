"""The days of the daily puzzles: one week as a row, or a month at a time."""

from calendar import Calendar
from datetime import date
from functools import partial

from pygame import FRect

from game.engine.drawing.canvas import CENTRE, around
from game.engine.drawing.theme import CAPTION, DETAIL, GOLD, INK, STRONG, TITLE
from game.engine.page import Page, Space, columns, grid
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import N_, _
from game.scenes import places
from game.scenes.screen import Screen
from game.ui.dialogs import Sheet

MONTH_HEIGHT = 650  # At this height, a day is large enough for a finger.
WEEK_HEIGHT = 108
_MONTHS = N_(
    "January February March April May June July August September October November December"
)
_WEEKDAYS = N_("Mo Tu We Th Fr Sa Su")
_HEADINGS = 36


class Days:
    def __init__(self, screen: Screen, chosen: date) -> None:
        self._screen = screen
        self._chosen = chosen
        self._month = chosen.replace(day=1)

    def _turn_month(self, by: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        self._month = date(year, month + 1, 1)

    @staticmethod
    def _add_weekdays(page: Page, rect: FRect, gap: float) -> None:
        for place, name in zip(columns(rect, 7, gap), _(_WEEKDAYS).split(), strict=True):
            page.label(place, name, CAPTION, page.theme.dim, CENTRE)

    def add_week(self, page: Page, rect: FRect) -> None:
        page.panel(rect)
        space = Space(rect.inflate(-12, -4))
        self._add_weekdays(page, space.top(_HEADINGS), 2)
        monday = self._chosen.toordinal() - self._chosen.weekday()
        for ordinal, place in enumerate(columns(space.rest, 7, 2), monday):
            if ordinal <= date.max.toordinal():
                self._add_day(page, place, date.fromordinal(ordinal))

    def add_month(self, page: Page, rect: FRect) -> None:
        gap = 2 if rect.w < 580 else 8
        space = Space(rect)
        month = self._month
        head = Space(space.top(BUTTON_HEIGHT, 12))
        earlier = partial(self._turn_month, -1)
        later = partial(self._turn_month, 1)
        is_past = month < date.today().replace(day=1)
        page.button(
            head.left(BUTTON_HEIGHT),
            Action("earlier", _("Previous page"), earlier, "back", "PgUp", month > date.min),
        )
        page.button(
            head.right(BUTTON_HEIGHT),
            Action("later", _("Next page"), later, "next", "PgDn", is_past),
        )
        name = _(_MONTHS).split()[month.month - 1]
        page.label(head.rest, f"{name} {month.year}", TITLE, align=CENTRE)
        self._add_weekdays(page, space.top(_HEADINGS), gap)
        legend = _("Gold: solved on the day. A dot for each puzzle solved.")
        page.label(space.bottom(56, 6), legend, DETAIL, page.theme.dim, CENTRE, wrap=True)
        days = Calendar().itermonthdays(month.year, month.month)
        for place, of_month in zip(grid(space.rest, 7, 6, gap), days, strict=False):
            if of_month:
                self._add_day(page, place, month.replace(day=of_month))

    def _add_day(self, page: Page, rect: FRect, day: date) -> None:
        profile = self._screen.profile
        known = profile.progress.days.get(str(day))
        space = Space(rect.inflate(-8, -10))
        is_kept = bool(known and known.kept)
        has_come = day <= date.today()
        if has_come:
            go = self._screen.to(places.Daily(day))
            page.card(rect, Action(f"day-{day}", str(day), go, primary=day == self._chosen))
        if is_kept:
            page.box(rect.inflate(-12, -12), GOLD, 12)
        colour = INK if is_kept else page.theme.text if has_come else page.theme.faint
        dots = around(space.bottom(20).center, 48, 9)
        page.label(space.rest, str(day.day), STRONG, colour, CENTRE)
        solved = sum(code in profile.progress.records for code in known.codes) if known else 0
        solved += bool(profile.bests_of_day(day))
        for dot in columns(dots, 4, 4)[:solved]:
            page.box(dot, colour, 4)


class MonthSheet(Sheet):
    focus = "earlier"
    width = 660

    def __init__(self, days: Days) -> None:
        self._days = days

    def add_body(self, page: Page, space: Space) -> None:
        self._days.add_month(page, space.top(MONTH_HEIGHT - 28))

    def buttons(self) -> list[Action]:
        return [Action("close", _("Close"), self.close, "close", "Esc")]
