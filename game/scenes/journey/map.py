"""The map: one place at a time, at full size, with the road through it."""

from functools import cache, partial

from pygame import FRect, Vector2

from game.boards.landscapes.rebuilding import Rebuilding
from game.boards.views import board_for
from game.engine.drawing.canvas import around
from game.engine.page import GAP, Page, Space, columns
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats import catalog
from game.formats.catalog import Tale
from game.i18n import _
from game.play.arcade.listings import LISTINGS
from game.puzzles.registry import PUZZLES
from game.saves import journey
from game.saves.arcade import own_slot
from game.scenes import making, places
from game.scenes.journey import cards, next_step
from game.scenes.journey.heading import add_heading, margin
from game.scenes.journey.road import Road
from game.scenes.screen import Context, Screen
from game.ui.bars import stars_in_words
from game.ui.dialogs import more_button

_SWIPE = 110  # A drag of so many units across the picture turns to the next place.
_CARD = 640, 190


class MapScene(Screen):
    focus = "play"
    is_a_rest = True

    def __init__(self, context: Context, place: places.Map) -> None:
        super().__init__(context)
        profile = self.profile
        if place.near not in catalog.path_ids():
            place = next_step.arrival(profile, journey.reached(profile))
        self.chapter = chapter = next(each for each in catalog.chapters() if place.near in each.ids)
        self._levels = list(map(catalog.built_in, chapter.ids))
        self._board = cache(lambda at: board_for(self._levels[at].puzzle, self.cabinet))
        before = journey.restoration(profile, chapter)
        self._plays_ending = journey.ending_is_due(profile, chapter)
        state = before._replace(has_ended=all(before.stars))
        self.landscape = Rebuilding(self.cabinet, chapter, state)
        if self._plays_ending:
            self.landscape.come_from(before)
        near = chapter.ids.index(place.near)
        is_passing = place.is_arrival and not self._plays_ending
        self._road = Road(self.cabinet, state.stars, -1.5 if is_passing else near)
        self._has_chosen = False
        self._swipe_from: Vector2 | None = None
        # The gold button plays this level. With none, it leads to the next place.
        self.chosen: int | None = near
        if state.stars[near] and (waiting := journey.unsolved(profile, chapter)):
            self.chosen = chapter.ids.index(waiting[0])
        elif state.has_ended and (place.is_arrival or self._plays_ending):
            self.chosen = None
        self._road.walk_to(self._road.end if self.chosen is None else self.chosen)

    @property
    def busy(self) -> bool:
        return self.landscape.busy or self._road.busy

    def tick(self) -> None:
        self.landscape.tick()
        self._road.tick()
        if self._plays_ending and self.landscape.is_mostly_over:
            self._end()

    def _end(self) -> None:
        self._plays_ending = False
        journey.note_ending(self.profile, self.chapter)

    def _go_on(self) -> None:
        """Whoever presses on has had enough of an ending. Any other way out leaves it due."""
        if self._plays_ending:
            self._end()
        self.go(next_step.after_chapter(self.profile, self.chapter))

    def _play(self, index: int) -> None:
        self.go(next_step.play(self._levels[index]))

    def _choose(self, index: int) -> None:
        self.chosen = index
        self._has_chosen = True
        self._road.walk_to(index)

    def _press_stone(self, index: int) -> None:
        """A finger cannot point, so its first tap only shows the level."""
        if self.cabinet.hands.by_touch and index != self.chosen:
            self._choose(index)
        else:
            self._play(index)

    def _step(self, way: int) -> None:
        index = (len(self._levels) if self.chosen is None else self.chosen) + way
        if 0 <= index < len(self._levels):
            self._choose(index)
        else:
            self._turn(way)

    def _neighbour(self, way: int) -> catalog.Chapter | None:
        chapters = catalog.chapters()
        at = chapters.index(self.chapter) + way
        return chapters[at] if 0 <= at < len(chapters) else None

    def _turn(self, way: int) -> None:
        if chapter := self._neighbour(way):
            self.go(next_step.arrival(self.profile, chapter))

    def press(self, point: Vector2) -> None:
        is_on_the_picture = not (self.dialog or self.page().under(point))
        self._swipe_from = point if is_on_the_picture else None
        super().press(point)

    def release(self, point: Vector2) -> None:
        super().release(point)
        if (start := self._swipe_from) is not None and abs(point.x - start.x) > _SWIPE:
            self._turn(1 if point.x < start.x else -1)
        self._swipe_from = None

    def _invitation(self, name: str) -> Action | None:
        if name == "temple":
            return Action("invitation", _("The Temple"), self.to(places.Temple()), "temple", "I")
        if listing := LISTINGS.get(name):
            slot = own_slot(name)
            is_begun = slot in self.profile.arcade
            game = places.ResumeArcade(slot) if is_begun else places.NewArcadeGame(name)
            return Action("invitation", _(listing.label), self.to(game), "play", "I")
        return None

    @property
    def _tale(self) -> Tale | None:
        return self.chapter.closing if self.landscape.state.has_ended else self.chapter.opening

    def _add_card(self, page: Page, rect: FRect) -> None:
        shown = self._road.pointed_at
        if shown is None and (self._has_chosen or not self._tale):
            shown = self.chosen
        self.landscape.outlined = self.chosen if shown is None else shown
        if shown is not None:
            cards.add_level(page, rect, self.profile, self._levels[shown], self._board(shown))
        elif self._tale:
            cards.add_tale(page, rect, self._tale, self._invitation(self._tale.leads_to))

    def _words(self) -> tuple[str, str]:
        chapter = self.chapter
        state = self.landscape.state
        if state.has_ended:
            return _(chapter.ending), _(chapter.lesson or chapter.title)
        return _(chapter.title), _(chapter.task)

    def _rare_actions(self) -> list[Action]:
        actions = [
            Action("temple", _("The Temple"), self.to(places.Temple()), "temple", "T"),
            Action("extras", _("Extras"), self.to(places.Levels(places.EXTRAS)), "plus", "X"),
        ]
        if not self.profile.kiosk:
            own = self.to(places.Levels(places.OWN))
            actions.append(Action("own", _("My levels"), own, "folder", str(len(PUZZLES) + 1)))
        return actions

    def _bind_keys(self, page: Page) -> None:
        def jump(puzzle: str) -> None:
            self.go(next_step.arrival(self.profile, journey.reached(self.profile, puzzle)))

        here = places.Map(self.chapter.ids[self.chosen or 0])
        editors = making.editors(self, here, only=self.chapter.puzzle)
        page.bind(Action("custom", _("Make a level"), each.do, chord="C") for each in editors)
        page.bind(
            Action(name, _(kind.label), partial(jump, name), chord=str(key))
            for key, (name, kind) in enumerate(PUZZLES.items(), 1)
        )
        back = Action("stone-before", _("Previous level"), partial(self._step, -1), chord="Left")
        on = Action("stone-after", _("Next level"), partial(self._step, 1), chord="Right")
        page.bind([back, on])

    def _add_buttons(self, page: Page, space: Space) -> None:
        def turning(way: int, name: str, label: str, icon: str, chord: str) -> Action:
            turn = partial(self._turn, way)
            return Action(name, label, turn, icon, chord, bool(self._neighbour(way)))

        gold = Action("play", _("Onward"), self._go_on, "next", "Enter", primary=True)
        if self.chosen is not None:
            play = partial(self._play, self.chosen)
            gold = Action("play", _("Play"), play, "play", "Enter", primary=True)
            gold.context = self._levels[self.chosen].name
        overview = self.to(places.Overview(self.chapter.place))
        middle = [
            Action("places", _("Places"), overview, "grid", "P"),
            more_button(page, self._rare_actions(), self.open),
        ]
        if page.canvas.is_narrow:
            page.button(space.bottom(BUTTON_HEIGHT, 10), gold)
        else:
            middle.insert(1, gold)
        strip = space.bottom(BUTTON_HEIGHT, 6)
        row = Space(around(strip.center, min(strip.w, 960), strip.h))
        before = turning(-1, "place-before", _("Previous place"), "left", "PgUp")
        page.button(row.left(BUTTON_HEIGHT, GAP), before)
        last = row.right(BUTTON_HEIGHT, GAP)
        for place, action in zip(columns(row.rest, len(middle)), middle, strict=True):
            page.button(place, action)
        page.button(last, turning(1, "place-after", _("Next place"), "right", "PgDn"))

    def _lay_out_the_sky(self, page: Page, sky: FRect) -> tuple[FRect, FRect, FRect]:
        """Return the room for the heading, the card and the landmark."""
        space = Space(sky)
        if page.canvas.is_narrow:
            end = add_heading(page.scratch(), sky, lambda: None, *self._words())
            return space.top(end - sky.top, 8), space.top(_CARD[1] - 14), space.rest
        is_short = page.canvas.is_short
        width = sky.w / 2 if is_short else min(_CARD[0], sky.w / 2 - 50)
        card = Space(Space(sky).right(width)).top(_CARD[1])
        heading = sky.move_to(w=sky.w - card.w - GAP)
        space.top(BUTTON_HEIGHT if is_short else 100)
        return heading, card, space.rest.move_to(w=heading.w) if is_short else space.rest

    def build(self, page: Page) -> None:
        space = Space(page.rect.inflate(-2 * margin(page), -2 * margin(page)))
        measured = Space(space.rest)
        self._add_buttons(page.scratch(), measured)
        road = measured.bottom(86 if page.canvas.is_compact else 124)
        heading, card, landmark = self._lay_out_the_sky(page, measured.rest)
        self.landscape.add_to(page, landmark)
        stones = [
            Action(level.id, level.name, partial(self._press_stone, index))
            for index, level in enumerate(self._levels)
        ]
        for stone, stars in zip(stones, self.landscape.state.stars, strict=True):
            stone.note = stars_in_words(stars)
        self._road.add_to(page, road, stones)
        self._add_card(page, card)
        self._add_buttons(page, space)
        add_heading(page, heading, self.to(places.Title()), *self._words())
        self._bind_keys(page)
