"""The title screen: the puzzles playing themselves, the arcade, the daily, and little else."""

import math
from functools import partial

from pygame import FRect

from game.boards.exhibit import Exhibit
from game.boards.views import VIEWS, board_for
from game.clock import Timer
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import BODY, GOLD, LOGO, STRONG, TITLE, WHITE
from game.engine.page import Page, Space, columns, rows
from game.engine.widgets import Action
from game.formats import catalog
from game.formats.level import Level, level_from_code
from game.i18n import _, ngettext
from game.play.solving import choose_solver
from game.saves.arcade import game_in
from game.scenes import everywhere, places
from game.scenes.screen import Context, Screen
from game.ui.dialogs import Menu, Notice
from game.work import HasTime, Job, Work

IDLE_SECONDS = 20
_SMALL_BUTTON = 54  # This is the height of the small buttons.
_NAME = "BACKTRACK", "ARCADE"


class TitleScene(Screen):
    runs_itself = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = "continue" if self._latest_game() else next(iter(VIEWS))
        self._bobbing = Timer(math.inf)
        self._quiet = Timer(IDLE_SECONDS)
        levels = [level_from_code(view.teaser or name) for name, view in VIEWS.items()]
        self._boards = {each.puzzle.name: board_for(each.puzzle, self.cabinet) for each in levels}
        self._teasers: list[Exhibit] = []
        self._rehearsing = Job(self._rehearse(levels))
        self._classics = {
            name: catalog.from_id_or_code(view.classic or name) for name, view in VIEWS.items()
        }

    def _rehearse(self, levels: list[Level]) -> Work[None]:
        for level, board in zip(levels, self._boards.values(), strict=True):
            board.silent = True
            solver = choose_solver(level, None)
            self._teasers.append((yield from Exhibit.rehearse(level, solver, board)))

    @property
    def busy(self) -> bool:
        return not self.cabinet.reduced_motion and not self.dialog

    def tick(self) -> None:
        if self.dialog or self.cabinet.hands.idle < self._quiet.elapsed:
            self._quiet.start(IDLE_SECONDS)
        if self.busy:
            self._bobbing.tick()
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
        self._rehearsing.advance(has_time)

    def _ask_to_quit(self) -> None:
        stay = Action("stay", _("Keep playing"), lambda: None, "back")
        leave = Action("quit", _("Quit"), self.cabinet.switch_off, "power", "Enter", primary=True)
        self.open(Notice(_("Quit the game?"), actions=[stay, leave]))

    def _draw_logo(self, canvas: Canvas, rect: FRect) -> None:
        style = LOGO._replace(size=112)
        widths = [canvas.measure(word, style).x / canvas.theme.text_scale for word in _NAME]
        space = Space(around(rect.center, 170 + sum(widths) + 30, rect.h))
        emblem = around(space.left(140, 30).center, 140).move(
            0, 5 * math.sin(self._bobbing.elapsed * 1.7)
        )
        canvas.glow(emblem.center, 330, GOLD, 0.55)
        canvas.art("emblem", emblem)
        for word, width, colour in zip(_NAME, widths, (GOLD, WHITE), strict=True):
            place = space.left(width, 30)
            canvas.text(word, style, place.move(0, 6).center, "#0a0820")
            canvas.text(word, style, place.center, colour)

    def _add_card(self, page: Page, rect: FRect, name: str, chord: str) -> None:
        classic = self._classics[name]
        space = Space(rect)
        back = places.Title()
        page.box(rect, page.theme.off, 18, page.theme.edge)
        self._add_small_buttons(page, space.bottom(_SMALL_BUTTON + 20).inflate(-20, -20), classic)
        upcoming = self.profile.next_level(name)
        label = _(classic.puzzle.label)
        ours = catalog.campaign_ids(name)
        way_in = (
            places.Levels(name) if ours and not upcoming else places.Play(upcoming or classic, back)
        )
        page.card(space.rest, Action(name, label, self.to(way_in), chord=chord))
        inside = Space(space.rest.inflate(-36, -28))
        line = inside.bottom(44)
        page.label(inside.bottom(54, 8), label, TITLE, align=CENTRE)
        self._boards[name].add_picture_to(page, inside.rest)
        words = f"{ours.index(upcoming.id) + 1}. {upcoming.name}" if upcoming else _("Levels")
        width = min(page.canvas.measure(words, STRONG).x + 40, line.w)
        prompt = Space(around(line.center, width, line.h))
        page.icon(prompt.left(28, 10), "play", GOLD, 26)
        page.label(prompt.rest, words, STRONG, GOLD)

    def _add_small_buttons(self, page: Page, rect: FRect, classic: Level) -> None:
        name = classic.puzzle.name
        space = Space(rect)
        tell = partial(self.open, everywhere.story(classic.puzzle))
        story = Action(f"story-{name}", _("Story and rules"), tell, "story", quiet=True)
        stars = _("Stars") + f" {self.profile.stars(name)}/{3 * len(catalog.campaign_ids(name))}"
        levels = self.to(places.Levels(name))
        end = space.right(rect.h, 8)
        left, right = columns(space.rest, 2, 8)
        page.button(
            left, Action(f"levels-{name}", _("Levels"), levels, "grid", note=stars, quiet=True)
        )
        page.button(
            right,
            Action(
                f"classic-{name}",
                _("Classic"),
                self.to(places.Play(classic)),
                note=classic.name,
                quiet=True,
            ),
        )
        page.button(end, story)

    def _main_ways(self) -> list[Action]:
        streak = self.profile.streak()
        note = ngettext("{n} day in a row", "{n} days in a row", streak) if streak else ""
        ways = [
            Action("arcade", _("Arcade"), self.to(places.Arcade()), "clock", "A", primary=True),
            Action(
                "daily",
                _("Daily") + f"  ×{streak}" if streak else _("Daily"),
                self.to(places.Daily()),
                "calendar",
                "Y",
                note=note,
            ),
        ]
        if not (latest := self._latest_game()):
            return ways
        place, name = latest
        return [
            Action("continue", _("Continue"), self.to(place), "play", "Enter", note=name),
            *ways,
        ]

    def _latest_game(self) -> tuple[places.Place, str] | None:
        """Return the way to the unfinished game that was played last, and its name."""
        levels = self.profile.unfinished
        arcade = self.profile.arcade
        level_slot = levels.latest()
        arcade_slot = arcade.latest()
        if arcade_slot and (kind := game_in(arcade_slot)):
            is_later = not level_slot or arcade.changed_at(arcade_slot) > levels.changed_at(
                level_slot
            )
            if is_later:
                return places.ResumeArcade(kind.name), _(kind.label)
        return (places.Resume(level_slot), levels.name(level_slot)) if level_slot else None

    def _other_ways(self) -> list[Action]:
        actions = [
            Action("campaign", _("Campaign"), self.to(places.Levels()), "grid", "C"),
            Action("temple", _("The Temple"), self.to(places.Temple()), "temple", "T"),
            Action("demo", _("Demo"), self.to(places.Demo()), "eye", "D"),
            Action("scores", _("High scores"), self.to(places.Scores()), "trophy", "H"),
            *everywhere.system(self),
        ]
        leave = Action("quit", _("Quit"), self.cabinet.switch_off, "power", "Ctrl+Q")
        return actions if self.profile.kiosk else [*actions, leave]

    def build(self, page: Page) -> None:
        self.set_in(page, "hanoi")
        upright = page.rect.h > page.rect.w * 1.3
        width = min(page.rect.w - 80, 1640)
        height = min(page.rect.h - 70, 2100 if upright else 1010)
        space = Space(around(page.rect.center, width, height))
        page.picture(space.top(160), self._draw_logo)
        tagline = _("Three classics of recursion and backtracking")
        page.label(space.top(50, 28), tagline, BODY._replace(size=32), page.theme.dim, CENTRE)
        bottom = space.bottom(92, 36)
        split, room = (rows, space.rest.inflate(-400, 0)) if upright else (columns, space.rest)
        for number, (name, card) in enumerate(
            zip(VIEWS, split(room, len(VIEWS), 28), strict=True), 1
        ):
            self._add_card(page, card, name, str(number))
        main = self._main_ways()
        others = self._other_ways()
        slots = columns(
            around(bottom.center, min(400 * len(main), bottom.w - 430), bottom.h), len(main), 28
        )
        for slot, action in zip(slots, main, strict=True):
            page.button(slot, action)
        page.bind(others)
        more = Action(
            "more", _("More"), lambda: self.open(Menu("more", others)), "more", "M", quiet=True
        )
        page.button(around(Space(bottom).right(200).center, 200, _SMALL_BUTTON), more)
        if not self.profile.kiosk:
            page.bind([Action("leave", _("Quit"), self._ask_to_quit, chord="Esc")])
