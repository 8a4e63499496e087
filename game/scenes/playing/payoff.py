"""After a win on the path, the board makes way, and the level's part of its place comes back."""

from pygame import FRect

from game.boards.landscapes.rebuilding import Rebuilding
from game.engine.cabinet import Cabinet
from game.engine.drawing.canvas import around
from game.engine.page import Page, Space
from game.formats.catalog import Chapter, Restoration
from game.i18n import _
from game.scenes.journey.heading import add_heading, margin
from game.scenes.journey.road import Road


def is_worth_showing(before: Restoration, after: Restoration) -> bool:
    return (before.solved, before.stars.count(3)) != (after.solved, after.stars.count(3))


class Payoff:
    def __init__(
        self, cabinet: Cabinet, chapter: Chapter, index: int, change: tuple[Restoration, ...]
    ) -> None:
        """`change` is the place before and after the win of the level with that index."""
        before, after = change
        self._cabinet = cabinet
        self._before = before
        self.landscape = Rebuilding(cabinet, chapter, after)
        self._road = Road(cabinet, after.stars, index)
        waiting = [at for at, stars in enumerate(after.stars) if not stars]
        later = [at for at in waiting if at > index]
        self._next_stone = next(iter(later or waiting), self._road.end)
        self.has_begun = False

    def begin(self) -> None:
        if not self.has_begun:
            self.has_begun = True
            self.landscape.come_from(self._before)
            self._road.walk_to(self._next_stone)
            self._cabinet.host.announce(self._in_words())

    def _in_words(self) -> str:
        state = self.landscape.state
        return _("{place}. Parts restored: {n} of {all}.").format(
            place=_(self.landscape.chapter.title), n=state.solved, all=len(state.stars)
        )

    @property
    def busy(self) -> bool:
        return self.landscape.busy or self._road.busy

    def tick(self) -> None:
        self.landscape.tick()
        if self.landscape.has_landed:
            self._road.tick()

    def add_to(self, page: Page, room: FRect) -> None:
        edge = margin(page)
        space = Space(room)
        road = space.bottom(70 if page.canvas.is_compact else 150)
        self.landscape.add_to(page, space.rest.inflate(-0.08 * room.w, 0))
        self._road.add_to(page, around(road.center, road.w, min(road.h, 110)), [])
        state = self.landscape.state
        count = _("{n} of {all}").format(n=state.solved, all=len(state.stars))
        heading = FRect(edge, edge, room.w, room.h)
        add_heading(page, heading, None, _(self.landscape.chapter.title), count)
