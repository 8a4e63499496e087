"""The small ending of a chapter or a pack, and the greater ones of a puzzle and of the path."""

from functools import partial
from random import Random

from pygame import FRect

from game.boards import backdrops
from game.boards.views import VIEWS
from game.clock import Timer
from game.engine.drawing.canvas import Canvas, around
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import BODY, GOLD, HEADING, STRONG, TEAL, TITLE, WHITE
from game.engine.page import Page, Space, columns
from game.engine.widgets import Action, Scenery
from game.formats import catalog
from game.formats.pack import Pack
from game.i18n import _
from game.puzzles.registry import PUZZLES
from game.scenes import places
from game.scenes.levels.next_step import next_step
from game.scenes.screen import Context, Screen
from game.ui import bars

_FIREWORKS = 4  # A chapter gets so many, and each finished puzzle so many more.
_SECONDS_APART = 0.45
_COLOURS = (GOLD, WHITE), (TEAL, WHITE), ("#ff8fd0", WHITE)


class MilestoneScene(Screen):
    focus = "next"

    def __init__(self, context: Context, finished: catalog.Chapter | Pack) -> None:
        super().__init__(context)
        self._emblems: list[str] = []  # These puzzles' paths are finished.
        self._cheer = ""
        if isinstance(finished, Pack):
            self._levels = list(finished.levels)
            self._title = finished.name
            self._ending = _("You have solved every level of this pack.")
            self._place = VIEWS[finished.levels[-1].puzzle.name].place
            self._back: places.Place = places.OpenPack(finished)
            self._ways_on = [Action("next", _("Done"), self.to(self._back), "check", "Enter")]
        else:
            self._end_chapter(finished)
        self._ways_on[-1].primary = True
        self._sparks = Particles()
        self._random = Random(0)
        self._fireworks = (
            0 if self.cabinet.reduced_motion else _FIREWORKS * (1 + len(self._emblems))
        )
        self._fuse = Timer(_SECONDS_APART)
        self.cabinet.audio.play("medal")

    def _end_chapter(self, chapter: catalog.Chapter) -> None:
        self._levels = list(map(catalog.built_in, chapter.ids))
        self._title = _(chapter.title)
        self._ending = _(chapter.ending)
        self._place = chapter.place
        self._back = places.Levels(chapter.puzzle, chapter.ids[0])
        if self.profile.has_won_all(catalog.path_ids()):
            self._emblems = list(PUZZLES)
            self._cheer = _("You have walked the whole path!")
        elif self.profile.has_won_all(catalog.path_ids(chapter.puzzle)):
            self._emblems = [chapter.puzzle]
            self._cheer = _("{puzzle}: finished!").format(puzzle=_(PUZZLES[chapter.puzzle].label))
        self._ways_on = [Action("map", _("Levels"), self.to(self._back), "grid", "C")]
        upcoming = self.profile.next_level(chapter.puzzle) or self.profile.next_level()
        if upcoming and (there := catalog.chapter_of(upcoming)):
            play = places.Play(upcoming, places.Levels(there.puzzle, upcoming.id))
            self._ways_on.append(Action("next", _(there.title), self.to(play), "next", "Enter"))
        else:
            words, place = next_step(self.profile, "")
            self._ways_on.append(Action("daily", _("Today"), self.to(places.Daily()), "calendar"))
            self._ways_on.append(Action("next", words, self.to(place), "next", "Enter"))

    @property
    def busy(self) -> bool:
        return bool(self._fireworks or self._sparks)

    def tick(self) -> None:
        self._sparks.tick()
        if self._fireworks and self._fuse.tick():
            self._fireworks -= 1
            self._fuse.start(_SECONDS_APART)
            screen = self.cabinet.canvas.rect
            between = self._random.uniform
            place = screen.w * between(0.1, 0.9), screen.h * between(0.35, 0.7)
            spray = {"speed": 520, "life": 1.5, "size": 7, "gravity": 160}
            self._sparks.burst(place, 44, self._random.choice(_COLOURS), angles=(0, 360), **spray)
            self.cabinet.audio.play(f"star-{1 + self._fireworks % 3}", 0.6)

    @staticmethod
    def _draw_emblem(name: str, canvas: Canvas, rect: FRect) -> None:
        canvas.glow(rect.center, 2.4 * rect.h, GOLD)
        canvas.art(VIEWS[name].emblem, around(rect.center, rect.h))

    def _add_words(self, page: Page, space: Space) -> None:
        is_compact = page.canvas.is_compact
        if self._emblems:
            row = space.top(90 if page.canvas.is_short else 150, 10)
            row = around(row.center, min(row.w, 1.3 * row.h * len(self._emblems)), row.h)
            for name, place in zip(self._emblems, columns(row, len(self._emblems)), strict=True):
                page.picture(place, partial(self._draw_emblem, name))
        page.paragraph(space, self._cheer or self._title, TITLE if is_compact else HEADING, GOLD)
        space.top(10)
        page.paragraph(space, self._ending, BODY)
        levels = self._levels
        if self._emblems:
            levels = [level for name in self._emblems for level in catalog.campaign(name)]
        space.top(10)
        page.paragraph(
            space, _("Stars") + f" {self.profile.stars_of(levels)}/{3 * len(levels)}", STRONG, GOLD
        )

    def build(self, page: Page) -> None:
        page.add(Scenery(page.rect, backdrops.backdrop(self._place), backdrops.FULL_LIGHT))
        stage = bars.stage(page)
        page.picture(stage, lambda canvas, rect: self._sparks.draw(canvas))
        column = around(stage.center, min(stage.w - 48, 900), stage.h - 48)
        measured = Space(column)
        self._add_words(page.scratch(), measured)
        column.h = measured.rest.top - column.top
        page.box(column.inflate(48, 40), page.theme.bar, 22)
        self._add_words(page, Space(column))
        bars.button_bar(page, self._ways_on)
        bars.top_bar(page, self.to(self._back), _("Completed!"))
