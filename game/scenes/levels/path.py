"""The path: one scrolling map, with a band for each chapter's place and a stop for each level."""

import math
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.boards import backdrops
from game.boards.landscapes import LANDSCAPES
from game.engine.drawing.canvas import CENTRE, Canvas, around
from game.engine.drawing.theme import DETAIL, GOLD, INK, NIGHT, TITLE, WHITE
from game.engine.page import Page, Space, columns
from game.engine.scroll import Scroll
from game.engine.widgets import BUTTON_HEIGHT, Action, Card, Highlight
from game.formats import catalog
from game.formats.catalog import Chapter
from game.formats.level import Level
from game.i18n import _
from game.puzzles.registry import PUZZLES
from game.saves.unfinished import slot_of
from game.scenes import making, places
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Figure

_HEADING = 64
_ROW = 196
_FOOT = 24
_STOP_WIDTH = 160  # A stop is at least this wide.
_WIDEST = 1500
_RADIUS = 38
_WAVE = 14  # Stops stand so many units above and below their row, by turns.
_DOT_EVERY = 22
_BANDS_KEPT = 8


class _Band(NamedTuple):
    chapter: Chapter
    rect: FRect
    stops: list[FRect]

    def moved(self, by: Point) -> "_Band":
        return _Band(self.chapter, self.rect.move(by), [each.move(by) for each in self.stops])


def _badge_centre(stop: FRect) -> Vector2:
    return Vector2(stop.centerx, stop.top + _RADIUS + 8)


class _Stop(Card):
    number = 0
    colour = GOLD  # The colour of the place that it stands in.
    is_won = False
    is_last = False

    def draw(self, canvas: Canvas, highlight: Highlight) -> None:
        centre = _badge_centre(self.rect)
        radius = _RADIUS + (4 if highlight.hovered and not highlight.pressed else 0)
        if self.action.primary:
            canvas.glow(centre, 220, GOLD)
        key = self.action.id, self.action.primary, self.is_won
        badge = canvas.painted(key, 2 * radius + 24, partial(self._draw_badge, radius))
        canvas.place(badge, centre)
        self.draw_focus(canvas, highlight)

    def _draw_badge(self, radius: float, canvas: Canvas, centre: Point) -> None:
        is_next = self.action.primary
        face = GOLD if is_next else self.colour if self.is_won else NIGHT
        if self.is_last:
            canvas.circle(centre, radius + 9, self.colour, 3)
        canvas.circle(centre, radius, face)
        canvas.circle(centre, radius, WHITE if is_next else self.colour, 4)
        canvas.text(str(self.number), TITLE, centre, WHITE if face == NIGHT else INK)


def _draw_trail(start: FRect, end: FRect, colour: str, canvas: Canvas, rect: FRect) -> None:
    """From one row to the next, it bends outwards, round the names."""
    one = _badge_centre(start)
    other = _badge_centre(end)
    is_turn = abs(one.y - other.y) > _ROW / 2
    outwards = 1 if one.x > rect.centerx else -1
    bend = Vector2(outwards * start.w * 0.52 if is_turn else 0, 0)
    reach = round(other - one)

    def paint(canvas: Canvas, centre: Point) -> None:
        count = max(1, int((reach.length() + bend.length()) / _DOT_EVERY))
        for share in (dot / count for dot in range(count)):
            offset = reach * (share - 0.5) + bend * math.sin(share * math.pi) ** 0.5
            canvas.circle(centre + offset, 4, colour)

    size = round(max(abs(reach.x) + 2 * abs(bend.x), abs(reach.y))) + 16
    dots = canvas.painted((*reach, round(bend.x), colour), size, paint)
    canvas.place(dots, (one + other) / 2)


class PathScene(Screen):
    def __init__(self, context: Context, puzzle: str, near: str = "") -> None:
        super().__init__(context)
        self._chapters = catalog.chapters()
        self._band = lru_cache(maxsize=_BANDS_KEPT)(backdrops.band)
        self._bands = lru_cache(maxsize=1)(self._lay_out)
        self._numbers = {
            level_id: number
            for name in PUZZLES
            for number, level_id in enumerate(catalog.path_ids(name), 1)
        }
        self._next = self.profile.next_level(puzzle)
        first = catalog.path_ids(puzzle)[0]
        wanted = near if near in catalog.path_ids() else self._next.id if self._next else first
        self._start_at = wanted  # The next frame scrolls to this level.
        self._puzzle_in_view = wanted.partition("-")[0]
        self.focus = wanted

    def _play(self, level: Level) -> None:
        self.go(places.Play(level, places.Levels(level.puzzle.name, level.id)))

    def _jump_to(self, puzzle: str) -> None:
        self._next = self.profile.next_level(puzzle)
        self._start_at = self._next.id if self._next else catalog.path_ids(puzzle)[0]
        self.focus = self._start_at

    def _lay_out(self, width: float) -> list[_Band]:
        """The path winds: each row runs the other way from the one above."""
        space = Space(FRect(0, 0, width, 0))
        room = min(width - 20, _WIDEST)
        is_backwards = False
        bands: list[_Band] = []
        for chapter in self._chapters:
            if bands and bands[-1].chapter.puzzle != chapter.puzzle:
                is_backwards = False
            count = len(chapter.ids)
            down = math.ceil(count / int(room / _STOP_WIDTH))
            across = math.ceil(count / down)
            rect = space.top(_HEADING + down * _ROW + _FOOT)
            inside = Space(around(rect.center, room, rect.h))
            inside.top(_HEADING)
            stops: list[FRect] = []
            for _row in range(down):
                cells = columns(inside.top(_ROW), across, 0)
                stops += cells[::-1] if is_backwards else cells
                is_backwards = not is_backwards
            stops = [
                around(cell.center, min(cell.w - 2, 250), _ROW - 2 * _WAVE).move(
                    0, _WAVE * (-1) ** at
                )
                for at, cell in enumerate(stops[:count])
            ]
            bands.append(_Band(chapter, rect, stops))
        return bands

    def _scroll_to(self, level_id: str, view: FRect) -> None:
        bands = self._bands(view.w)
        band = next(each for each in bands if level_id in each.chapter.ids)
        stop = band.stops[band.chapter.ids.index(level_id)]
        scroll = self.scrolls.setdefault("path", Scroll())
        scroll.length = bands[-1].rect.bottom
        scroll.velocity = 0.0
        scroll.offset = max(band.rect.top, stop.bottom + _FOOT - view.h)

    def _add_place(self, page: Page, band: _Band) -> None:
        levels = list(map(catalog.built_in, band.chapter.ids))
        stars = self.profile.stars_of(levels)
        land = LANDSCAPES[band.chapter.place]
        light = stars / (3 * len(levels))

        def draw(canvas: Canvas, rect: FRect) -> None:
            picture = self._band(canvas, (round(rect.w), round(rect.h)), land, light)
            canvas.cover(picture, canvas.pixels(rect).topleft)

        page.picture(band.rect, draw)
        # The stars stand beside the title, as the trail comes down at the sides.
        title = _(band.chapter.title)
        style = TITLE._replace(size=32)
        row = Space(band.rect.inflate(-40, 0)).top(_HEADING)
        width = min(row.w, page.canvas.measure(title, style).x + 136)
        heading = Space(around(row.center, width, row.h))
        page.label(heading.right(84), f"{stars}/{3 * len(levels)}", DETAIL, GOLD)
        star = around(heading.right(34, 14).center, 26)
        page.picture(star, partial(bars.draw_star, earned=True))
        page.label(heading.rest, title, style, land.light)

    def _add_stop(self, page: Page, rect: FRect, chapter: Chapter, level: Level) -> None:
        record = self.profile.record(level)
        action = Action(
            level.id, level.name, partial(self._play, level), primary=level is self._next
        )
        stop = _Stop(rect, action, page.click)
        stop.number = self._numbers[level.id]
        stop.colour = LANDSCAPES[chapter.place].light
        stop.is_won = record is not None
        stop.is_last = level.id == chapter.ids[-1]
        page.add(stop)

    def _add_caption(self, page: Page, rect: FRect, level: Level) -> None:
        record = self.profile.record(level)
        space = Space(rect.inflate(-6, 0))
        space.top(2 * _RADIUS + 14)
        below = space.top(26)
        if slot_of(level) in self.profile.unfinished:
            page.label(below, _("In progress"), DETAIL._replace(size=21), GOLD, CENTRE)
        elif record:
            bars.star_row(page, around(below.center, 78, 24), record.stars)
        else:
            space.rest.top = below.top
        name = space.top(56)
        name.h = min(name.h, page.canvas.measure(level.name, DETAIL, name.w).y + 4)
        page.label(name, level.name, DETAIL._replace(weight="Semibold"), "", CENTRE, wrap=True)

    def _add_map(self, page: Page, view: FRect) -> None:
        if self._start_at:
            self._scroll_to(self._start_at, view)
            self._start_at = ""
        with page.scrolling("path", view) as space:
            bands = self._bands(view.w)
            corner = space.top(bands[-1].rect.bottom).topleft
            near_view = view.inflate(0, 2 * _ROW)  # The keys can go there.
            shown = [
                each.moved(corner)
                for each in bands
                if each.rect.move(corner).colliderect(near_view)
            ]
            for band in shown:
                self._add_place(page, band)
                if band.rect.top <= view.top + view.h / 3:
                    self._puzzle_in_view = band.chapter.puzzle
            stops = [
                (band.chapter, catalog.built_in(level_id), rect)
                for band in shown
                for level_id, rect in zip(band.chapter.ids, band.stops, strict=True)
            ]
            for (_chapter, level, start), (_next, following, end) in pairwise(stops):
                if level.puzzle.name == following.puzzle.name and start.union(end).colliderect(
                    view
                ):
                    colour = GOLD if self.profile.record(level) else page.theme.faint
                    page.picture(view, partial(_draw_trail, start, end, colour))
            for chapter, level, rect in stops:
                self._add_stop(page, rect, chapter, level)
                if rect.colliderect(view):
                    self._add_caption(page, rect, level)

    def _add_signposts(self, page: Page, rect: FRect) -> None:
        slots = columns(around(rect.center, min(rect.w, 1100), rect.h), len(PUZZLES), 8)
        for number, (place, (name, kind)) in enumerate(zip(slots, PUZZLES.items(), strict=True), 1):
            label = _(kind.label) if rect.w >= 1000 else _(kind.short_label) or _(kind.label)
            jump = partial(self._jump_to, name)
            is_here = name == self._puzzle_in_view
            page.button(place, Action(name, label, jump, chord=str(number), chosen=is_here))

    def _actions(self) -> list[Action]:
        actions = [Action("extras", _("Extras"), self.to(places.Levels(places.EXTRAS)), chord="X")]
        if not self.profile.kiosk:
            own = self.to(places.Levels(places.OWN))
            actions.append(Action("own", _("My levels"), own, chord=str(len(PUZZLES) + 1)))
        if self._next:
            play = partial(self._play, self._next)
            actions.append(Action("play", _("Play"), play, "play", "Enter", primary=True))
        return actions

    def build(self, page: Page) -> None:
        self.set_in(page, "maze")
        space = Space(bars.stage(page))
        signposts = space.top(BUTTON_HEIGHT, 14)
        self._add_map(page, space.rest)
        bars.button_bar(page, self._actions())
        self._add_signposts(page, signposts)
        back = places.Levels(self._puzzle_in_view)
        make = making.editors(self, back, only=self._puzzle_in_view)
        page.bind(Action("custom", _("Make a level"), each.do, chord="C") for each in make)
        stars = f"{self.profile.stars()}/{3 * len(catalog.campaign_ids())}"
        line = _("Nothing is locked. Solve a level at par for three stars.")
        figures = [Figure(_("Stars"), stars, GOLD)]
        bars.top_bar(page, self.to(places.Title()), _("Levels"), line, figures)
