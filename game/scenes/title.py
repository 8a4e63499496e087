"""The title screen: the logo, the three puzzles playing themselves, and the ways in."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.canvas import CENTRE, Canvas, around
from game.engine.motion import STEP
from game.engine.page import Page, Space, columns, rows
from game.engine.theme import BODY, GOLD, LOGO, TITLE, WHITE
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.i18n import _
from game.play import catalog
from game.scenes import backdrops
from game.scenes.dialogs import Notice
from game.scenes.scores import ScoresScene
from game.scenes.screen import Screen
from game.scenes.show import Show
from game.scenes.temple import TempleScene
from game.scenes.views import VIEWS
from game.work import HasTime, finish

if TYPE_CHECKING:
    from game.scenes.app import App

IDLE_SECONDS = 20
_ENCORE = 2.0  # seconds before a finished teaser starts again
_NAME = "BACKTRACK", "ARCADE"


class TitleScene(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest = self.profile.unfinished.latest()
        self.focus = "continue" if self._latest else "campaign"
        self._time = self._quiet = 0.0
        self._teasers = {name: self._teaser(name) for name in VIEWS}
        self._classics = {name: catalog.from_id_or_code(name) for name in VIEWS}

    def _teaser(self, name: str) -> Show:
        level = catalog.from_id_or_code(VIEWS[name].teaser)
        show = finish(Show.rehearse(level, level.puzzle.default_solver, self.app))
        show.board.silent = True
        return show

    @property
    def busy(self) -> bool:
        return not self.app.calm and not self.dialog

    def step(self) -> None:
        self._quiet = 0 if self.dialog else min(self._quiet + STEP, self.app.idle)
        if self.busy:
            self._time += STEP
            for teaser in self._teasers.values():
                teaser.step()
        if self._quiet >= IDLE_SECONDS:
            self.app.start_demo()

    def work(self, has_time: HasTime) -> None:
        for teaser in self._teasers.values():
            if teaser.time > teaser.seconds + _ENCORE:
                teaser.start_again()
            teaser.work(has_time)

    def _ask_to_quit(self) -> None:
        stay = Action("stay", _("Keep playing"), lambda: None, "back")
        leave = Action("quit", _("Quit"), self.app.quit, "power", "Enter", primary=True)
        self.open(Notice(_("Quit the game?"), actions=[stay, leave]))

    def _draw_logo(self, canvas: Canvas, rect: FRect) -> None:
        style = LOGO._replace(size=112)
        widths = [canvas.measure(word, style).x / canvas.theme.text_scale for word in _NAME]
        space = Space(around(rect.center, 170 + sum(widths) + 30, rect.h))
        emblem = around(space.left(140, 30).center, 140).move(0, 5 * math.sin(self._time * 1.7))
        canvas.glow(emblem.center, 330, GOLD, 0.55)
        canvas.art("emblem", emblem)
        for word, width, colour in zip(_NAME, widths, (GOLD, WHITE), strict=True):
            place = space.left(width, 30)
            canvas.text(word, style, place.move(0, 6).center, "#0a0820")
            canvas.text(word, style, place.center, colour)

    def _add_card(self, page: Page, rect: FRect, name: str, key: str) -> None:
        teaser, classic = self._teasers[name], self._classics[name]
        label = _(classic.puzzle.label)
        page.card(rect, Action(name, label, partial(self.app.play, classic), key=key))
        space = Space(rect.inflate(-36, -30))
        page.label(space.bottom(56, 8), label, TITLE, align=CENTRE)
        teaser.board.add_picture_to(page, space.rest)

    def _ways_in(self) -> tuple[list[Action], list[Action]]:
        app, saved = self.app, self._latest
        main = [
            Action("campaign", _("Campaign"), app.show_levels, "flag", "C", primary=not saved),
            Action("arcade", _("Arcade run"), app.introduce_arcade, "clock", "A"),
        ]
        if saved:
            resume, note = partial(app.resume, saved), self.profile.unfinished.name(saved)
            main.insert(
                0,
                Action("continue", _("Continue"), resume, "play", "Enter", primary=True, note=note),
            )
        others = [
            Action("temple", _("The Temple"), lambda: app.go(TempleScene(app)), "temple", "T"),
            Action("demo", _("Demo"), app.start_demo, "eye", "D"),
            Action("scores", _("High scores"), lambda: app.go(ScoresScene(app)), "trophy", "H"),
            *app.system_actions(),
        ]
        if not app.kiosk:
            others.append(Action("quit", _("Quit"), app.quit, "power", "Ctrl+Q"))
        return main, others

    def build(self, page: Page) -> None:
        self.set_in(page, backdrops.temple)
        upright = page.rect.h > page.rect.w * 1.3
        width = min(page.rect.w - 80, 1640)
        space = Space(
            around(page.rect.center, width, min(page.rect.h - 90, 2000 if upright else 990))
        )
        page.picture(space.top(170), self._draw_logo)
        tagline = _("Three classics of recursion and backtracking")
        page.label(space.top(50, 36), tagline, BODY._replace(size=32), page.theme.dim, CENTRE)
        lower, upper = space.bottom(BUTTON_HEIGHT, 26), space.bottom(92, 44)
        cards = rows(space.rest.inflate(-400, 0), 3, 28) if upright else columns(space.rest, 3, 28)
        for number, (name, card) in enumerate(zip(VIEWS, cards, strict=True), 1):
            self._add_card(page, card, name, str(number))
        main, others = self._ways_in()
        places = columns(around(upper.center, 380 * len(main), upper.h), len(main), 28)
        for place, action in zip(places, main, strict=True):
            page.button(place, action)
        page.buttons(lower, others)
        if not self.app.kiosk:
            page.bind([Action("leave", _("Quit"), self._ask_to_quit, key="Esc")])
