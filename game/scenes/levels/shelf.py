"""A shelf is a scrolling grid of cards, each with a picture of its level."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.boards.puzzle_board import AnyBoard
from game.boards.views import board_for
from game.engine.drawing.canvas import CENTRE, RIGHT, around
from game.engine.drawing.theme import DETAIL, GOLD, STRONG
from game.engine.page import Page, Space, columns
from game.engine.scroll import Scroll
from game.engine.widgets import Action
from game.formats.level import Level
from game.i18n import _, clock, ngettext
from game.saves.unfinished import slot_of
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.work import HasTime, Job, Work

CARD = 250, 236  # A card is at least this wide, and this high.
NAME = STRONG._replace(size=25)
_GAP = 12
_MOST_ACROSS = 5


class Shelf(Screen):
    depth = 2
    is_a_rest = True

    def __init__(self, context: Context, count: int, start_at: int) -> None:
        super().__init__(context)
        self.count = count
        self.marked = start_at
        self.focus = f"level-{start_at}"
        self.pictures: dict[int, AnyBoard | None] = {}
        self.shown: list[int] = []  # These cards are in view, or nearly.
        self._making: Job[None] | None = None

    # Each shelf supplies these.

    def pictured(self, index: int) -> Work[Level | None]:
        """Return the level that a card shows, if any."""
        raise NotImplementedError

    def add_card(self, page: Page, rect: FRect, index: int) -> None:
        raise NotImplementedError

    # All shelves share these.

    def _unpictured(self) -> int | None:
        return next((index for index in self.shown if index not in self.pictures), None)

    @property
    def busy(self) -> bool:
        return self._unpictured() is not None

    def work_ahead(self, has_time: HasTime) -> None:
        """The page shows first, as one large file takes most of a frame."""
        while self.cabinet.page and has_time() and (index := self._unpictured()) is not None:
            self._making = self._making or Job(self._make_picture(index))
            if self._making.advance(has_time):
                self._making = None

    def _make_picture(self, index: int) -> Work[None]:
        level = yield from self.pictured(index)
        yield 0.0
        if level:
            yield from level.puzzle.lay_out()
        for gone in self.pictures.keys() - self.shown:  # A folder may hold thousands.
            del self.pictures[gone]
        self.pictures[index] = board_for(level.puzzle, self.cabinet) if level else None

    def add_face(self, page: Page, rect: FRect, index: int, action: Action) -> FRect:
        """Add a card with its picture and its name, and return the room for its last line."""
        page.card(rect, action)
        space = Space(rect.inflate(-26, -20))
        last_line = space.bottom(30)
        name = space.bottom(38 if rect.w > 300 else 52, 4)
        if picture := self.pictures.get(index):
            picture.add_picture_to(page, space.rest)
        page.label(name, action.label, NAME, align=CENTRE, wrap=True, may_cut=True)
        return last_line

    def add_result(self, page: Page, rect: FRect, level: Level) -> None:
        record = self.profile.record(level)
        space = Space(rect)
        bars.star_row(page, space.left(84, 6).inflate(0, -4), record.stars if record else 0)
        if slot_of(level) in self.profile.unfinished:
            page.label(space.rest, _("In progress"), DETAIL, GOLD, RIGHT)
        elif record:
            best = ngettext("{n} move", "{n} moves", record.moves)
            if rect.w > 236:
                best += f", {clock(record.seconds)}"
            style = DETAIL._replace(size=21)
            page.label(space.rest, best, style, page.theme.dim, RIGHT, may_cut=True)

    def add_cards(self, page: Page) -> FRect:
        """Return the room that they have."""
        stage = bars.stage(page)
        view = around(stage.center, min(stage.w, 1864), stage.h)
        across = max(2, min(_MOST_ACROSS, int(view.w / CARD[0])))
        pitch = CARD[1] + _GAP
        if "shelf" not in self.scrolls:
            scroll = self.scrolls["shelf"] = Scroll()
            scroll.length = pitch * math.ceil(self.count / across)
            scroll.offset = pitch * (self.marked // across + 0.5) - view.h / 2
        near_view = view.inflate(0, 2 * pitch)  # The keys can go there.
        self.shown = []
        with page.scrolling("shelf", view) as space:
            for first in range(0, self.count, across):
                if (row := space.top(CARD[1], _GAP)).colliderect(near_view):
                    indices = range(first, min(first + across, self.count))
                    self.shown += indices
                    for index, place in zip(indices, columns(row, across, _GAP), strict=False):
                        self.add_card(page, place, index)
        return view


class RowOfLevels(Shelf):
    """Its levels are known at once, and have an order."""

    def __init__(self, context: Context, levels: Sequence[Level], start_at: int | None) -> None:
        unsolved = (at for at, level in enumerate(levels) if not context.profile.record(level))
        self.up_next = next(unsolved, None)
        super().__init__(context, len(levels), self.up_next or 0 if start_at is None else start_at)
        self.levels = levels

    def play(self, index: int) -> None:
        raise NotImplementedError

    def pictured(self, index: int) -> Work[Level | None]:
        yield 0.0
        return self.levels[index]

    def add_card(self, page: Page, rect: FRect, index: int) -> None:
        level = self.levels[index]
        name = f"{index + 1}. {level.name}"
        play = partial(self.play, index)
        action = Action(f"level-{index}", name, play, primary=index == self.up_next)
        self.add_result(page, self.add_face(page, rect, index, action), level)

    def play_action(self) -> list[Action]:
        if self.up_next is None:
            return []
        play = partial(self.play, self.up_next)
        return [Action("play", _("Play"), play, "play", "Enter", primary=True)]

    def stars(self) -> bars.Figure:
        earned = self.profile.stars_of(self.levels)
        return bars.Figure(_("Stars"), f"{earned}/{3 * len(self.levels)}", GOLD)
