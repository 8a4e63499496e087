"""All the places at a glance. At the end of the path, they light up one after another."""

import math
from functools import partial

from pygame import FRect, Rect, Surface

from game.boards.landscapes.sprites import Framing
from game.boards.landscapes.vista import Vista
from game.clock import Timer
from game.engine.drawing import art
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.particles import Particles
from game.engine.drawing.theme import CAPTION, GOLD, STRONG, TEAL, WHITE
from game.engine.page import Page, Space, grid
from game.engine.widgets import BUTTON_HEIGHT, RADIUS, Action
from game.formats import catalog
from game.formats.catalog import Chapter
from game.i18n import _
from game.saves import journey
from game.scenes import places
from game.scenes.journey import cards, next_step
from game.scenes.journey.heading import add_heading, margin
from game.scenes.screen import Context, Screen
from game.work import HasTime, Job, Work

_SHAPE = 1.25  # A tile would be so much wider than high.
_GAP = 8
_RIM = 4
_ONE_EVERY = 0.28  # seconds


def _tiles(room: FRect, count: int) -> list[FRect]:
    def width(across: int) -> float:
        return min(room.w / across, _SHAPE * room.h / math.ceil(count / across))

    across = max(range(1, count + 1), key=width)
    down = math.ceil(count / across)
    used = around(room.center, room.w, min(room.h, down * room.w / across))
    return grid(used, across, down, _GAP)[:count]


class OverviewScene(Screen):
    depth = 2

    def __init__(self, context: Context, place: places.Overview) -> None:
        super().__init__(context)
        self._here = catalog.chapter_at(place.here)
        self.is_finale = place.is_finale
        self.focus = "next" if place.is_finale else place.here
        self._chapters = catalog.chapters()
        states = (journey.restoration(self.profile, each) for each in self._chapters)
        self._states = [each._replace(has_ended=all(each.stars)) for each in states]
        self.pictures: list[Surface] = []
        self._size = 0, 0  # A picture has so many pixels.
        self._painting: Job[None] | None = None
        self._rects: list[FRect] = []
        self._shown = 0 if place.is_finale else len(self._chapters)
        self._next_one = Timer(_ONE_EVERY)
        self._sparks = Particles()

    @property
    def busy(self) -> bool:
        return min(self._shown, len(self.pictures)) < len(self._chapters) or bool(self._sparks)

    def _paint(self) -> Work[None]:
        room = Rect((0, 0), self._size)
        framing = Framing.within(room.inflate(0, -room.h // 4))
        corners = art.rounded_box(self._size, room.h // 16, WHITE, "", 0)
        for chapter, state in zip(self._chapters, self._states, strict=True):
            picture = Surface(self._size)
            yield from (0.0 for _slice in Vista(chapter, state, framing).paint(picture))
            self.pictures.append(art.cut_to(corners, picture))

    def work_ahead(self, has_time: HasTime) -> None:
        if self._painting:
            self._painting.advance(has_time)

    def tick(self) -> None:
        self._sparks.tick()
        self._next_one.tick()
        if self._shown < len(self.pictures) and not self._next_one:
            self._next_one.start(_ONE_EVERY)
            self._shown += 1
            is_last = self._shown == len(self._chapters)
            self.cabinet.audio.play("win" if is_last else f"chain-{1 + self._shown * 2 // 3}", 0.7)
            if not self.cabinet.reduced_motion:
                spray = {"speed": 520, "life": 1.1, "size": 7, "gravity": 200}
                middle = self._rects[self._shown - 1].center
                self._sparks.burst(middle, 30, (GOLD, TEAL, WHITE), angles=(0, 360), **spray)

    def _add_name(self, page: Page, rect: FRect, words: str) -> None:
        style = STRONG if rect.w > 250 else CAPTION
        space = Space(rect.inflate(-12, -12))
        height = min(page.canvas.measure(words, style, space.rest.w).y + 4, 58)
        page.label(
            space.top(height), words, style, WHITE, CENTRE, wrap=True, may_cut=True, has_shadow=True
        )

    def _add_place(self, page: Page, rect: FRect, index: int, chapter: Chapter) -> None:
        go = self.to(next_step.arrival(self.profile, chapter))
        is_here = chapter == self._here and not self.is_finale
        page.card(rect, Action(chapter.place, _(chapter.title), go, primary=is_here))
        if index < min(self._shown, len(self.pictures)):
            page.picture(rect, partial(_draw_picture, self.pictures[index]))
        if not self.is_finale:
            self._add_name(page, rect, _(chapter.title))
            stars = self._states[index].stars
            corner = Space(rect.inflate(-16, -10)).bottom(26)
            if any(stars):
                page.describe(corner, _("Stars"))
                words = f"{sum(stars)}/{3 * len(stars)}"
                page.label(corner, words, CAPTION, WHITE, CENTRE, has_shadow=True)

    def _add_temple(self, page: Page, rect: FRect) -> None:
        page.card(rect, Action("the-temple", _("The Temple"), self.to(places.Temple()), chord="T"))
        space = Space(rect.inflate(-2 * RADIUS, -RADIUS))
        space.top(rect.h * 0.26)
        square = around(space.rest.center, min(space.rest.size))
        page.picture(square, partial(cards.draw_tale, "priests"))
        self._add_name(page, rect, _("The Temple"))

    def build(self, page: Page) -> None:
        self.set_in(page, self._here.puzzle)
        space = Space(page.rect.inflate(-2 * margin(page), -2 * margin(page)))
        title = _("You have walked the whole path!") if self.is_finale else _("Places")
        stars = _("Stars") + f" {self.profile.stars()}/{3 * len(catalog.campaign_ids())}"
        back = self.to(next_step.arrival(self.profile, self._here))
        space.top(add_heading(page, space.rest, back, title, stars) - space.rest.top, 10)
        if self.is_finale:
            words, place = next_step.next_step(self.profile)
            strip = space.bottom(BUTTON_HEIGHT, 12)
            gold = Action("next", words, self.to(place), "next", "Enter", primary=True)
            page.button(around(strip.center, min(strip.w, 640), strip.h), gold)
        *self._rects, temple = _tiles(space.rest, len(self._chapters) + 1)
        if (size := page.canvas.pixels(temple.inflate(-2 * _RIM, -2 * _RIM)).size) != self._size:
            self._size = size
            self.pictures = []
            self._painting = Job(self._paint())
        for index, (rect, chapter) in enumerate(zip(self._rects, self._chapters, strict=True)):
            self._add_place(page, rect, index, chapter)
        self._add_temple(page, temple)
        page.picture(page.rect, lambda canvas, rect: self._sparks.draw(canvas))


def _draw_picture(picture: Surface, canvas: Canvas, rect: FRect) -> None:
    canvas.place(picture, rect.center)
