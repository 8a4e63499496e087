"""Choosing a level: the campaign by puzzle, and the player's own files."""

from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from game.boards.puzzle_board import AnyBoard
from game.boards.views import VIEWS, board_for
from game.engine.drawing.canvas import CENTRE, RIGHT, around
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, GOLD, RED, STRONG
from game.engine.page import GAP, Page, Space, columns, grid, rows
from game.engine.widgets import BUTTON_HEIGHT, Action
from game.formats import catalog
from game.formats.inputs import BadInput
from game.formats.level import Level
from game.i18n import _, clock, ngettext
from game.puzzles.keys import printable
from game.puzzles.registry import PUZZLES
from game.saves.unfinished import slot_of
from game.scenes import everywhere, places
from game.scenes.screen import Context, Screen
from game.ui import bars
from game.ui.bars import Figure
from game.ui.dialogs import Menu, did_not_open
from game.work import HasTime, Job, Work, finish

OWN = "own"  # This is the tab of the player's files.
PAGE = 15
CHAPTERS_A_PAGE = 3


class LevelsScene(Screen):
    def __init__(self, context: Context, tab: str, near: str = "") -> None:
        super().__init__(context)
        tab = tab or (self.profile.next_level() or catalog.campaign()[0]).puzzle.name
        self.tab = tab
        self._chapters = [
            (title, len(ids)) for title, ids in catalog.chapters().items() if ids[0].startswith(tab)
        ]
        self._names = catalog.own_files() if tab == OWN else catalog.campaign_ids(tab)
        self._entries: dict[int, Level | BadInput] = (
            {} if tab == OWN else dict(enumerate(catalog.campaign(tab)))
        )
        self._pictures: dict[int, AnyBoard] = {}
        self._job = Job(self._fill_page())
        self._next = None if tab == OWN else self.profile.next_level(tab)
        self._last_played = near if tab == OWN else ""
        near = near or (self._next.id if self._next else "")
        first = self._names.index(near) if near in self._names else 0
        self.focus = f"level-{first}"
        self._page = next(page for page in count() if first < max(1, self._span(page).stop))

    @property
    def busy(self) -> bool:
        return not self._job.done

    def work_ahead(self, has_time: HasTime) -> None:
        """The page shows first, as one large file takes most of a frame."""
        if self.cabinet.page and has_time():
            self._job.advance(has_time)

    def _span(self, page: int) -> range:
        """Return the indices of the entries on a page."""
        if not self._chapters:
            return range(page * PAGE, min(len(self._names), (page + 1) * PAGE))
        sizes = [size for _title, size in self._chapters]
        return range(*(sum(sizes[: each * CHAPTERS_A_PAGE]) for each in (page, page + 1)))

    @property
    def _shown(self) -> range:
        return self._span(self._page)

    def _lay_out(self, page: Page, rect: FRect) -> list[FRect]:
        """Returns a place for each entry that is shown. A chapter is a row under its title."""
        if not self._chapters:
            return grid(rect, *((3, 5) if rect.h > rect.w else (5, 3)))
        slots = []
        first = self._page * CHAPTERS_A_PAGE
        shown = self._chapters[first : first + CHAPTERS_A_PAGE]
        for row, (title, size) in zip(
            map(Space, rows(rect, CHAPTERS_A_PAGE, 4)), shown, strict=False
        ):
            page.label(row.top(34), _(title).upper(), CAPTION._replace(size=22), GOLD)
            slots += columns(row.rest, max(size, 5))[:size]
        return slots

    def _read(self, index: int) -> Work[Level | BadInput]:
        if index not in self._entries:
            entry = yield from catalog.own_level(self._names[index])
            self._entries.setdefault(index, entry)
        return self._entries[index]

    def _fill_page(self) -> Work[None]:
        """Only the files on the page are read. Until then, a card has its file's name."""
        yield 0.0
        for index in self._shown:
            level = yield from self._read(index)
            yield 0.0
            if isinstance(level, Level):
                try:
                    yield from level.open() if level.two_stars and not level.id else ()
                except BadInput as error:
                    self._entries[index] = error
                else:
                    yield from level.puzzle.lay_out()
                    self._pictures[index] = board_for(level.puzzle, self.cabinet)
            yield 0.0

    def _turn_page(self, by: int) -> None:
        self._page += by
        self._pictures.clear()
        if self.tab == OWN:
            self._entries.clear()
        self._job = Job(self._fill_page())

    def _play(self, level: Level) -> None:
        self.go(places.Play(level, places.Levels(self.tab, level.id or level.source)))

    def _open_file(self, index: int) -> None:
        entry = finish(self._read(index))
        self._play(entry) if isinstance(entry, Level) else self.open(did_not_open(entry))

    def _add_unread(self, page: Page, rect: FRect, index: int) -> None:
        name = printable(Path(self._names[index]).stem)
        space = Space(rect.inflate(-26, -20))
        page.card(rect, Action(f"level-{index}", name, partial(self._open_file, index)))
        space.bottom(30)
        page.label(space.bottom(38), name, STRONG._replace(size=25), align=CENTRE, may_cut=True)

    def _add_level(self, page: Page, rect: FRect, index: int, level: Level) -> None:
        is_next = level is self._next
        play = partial(self._play, level)
        is_marked = is_next or level.source == self._last_played
        page.card(rect, Action(f"level-{index}", level.name, play, primary=is_marked))
        space = Space(rect.inflate(-26, -20))
        result = Space(space.bottom(30))
        name = space.bottom(38, 6)
        if index in self._pictures:
            self._pictures[index].add_picture_to(page, space.rest)
        title = f"{index + 1}. {level.name}" if level.id else level.name
        page.label(name, title, STRONG._replace(size=25), align=CENTRE, may_cut=not level.id)
        record = self.profile.record(level)
        bars.star_row(page, result.left(84, 6).inflate(0, -4), record.stars if record else 0)
        if slot_of(level) in self.profile.unfinished:
            page.label(result.rest, _("In progress"), DETAIL, GOLD, RIGHT)
        elif record:
            best = ngettext("{n} move", "{n} moves", record.moves) + f", {clock(record.seconds)}"
            page.label(
                result.rest, best, DETAIL._replace(size=21), page.theme.dim, RIGHT, may_cut=True
            )
        elif is_next:
            page.label(result.rest, _("Up next"), DETAIL, GOLD, RIGHT)

    def _add_broken(self, page: Page, rect: FRect, index: int, error: BadInput) -> None:
        path = Path(self._names[index])
        explain = partial(self._open_file, index)
        page.card(rect, Action(f"level-{index}", path.name, explain))
        space = Space(rect.inflate(-26, -20))
        heading = Space(space.top(40, 4))
        page.icon(heading.left(30, 6), "close", RED, 26)
        page.label(heading.rest, printable(path.name), STRONG, RED, may_cut=True)
        page.label(space.rest, printable(error.problem), DETAIL, wrap=True, may_cut=True)

    def _add_tabs(self, page: Page, rect: FRect) -> None:
        labels = {name: _(puzzle.label) for name, puzzle in PUZZLES.items()}
        if not self.profile.kiosk:
            labels[OWN] = _("My levels")
        slots = columns(rect, len(labels))
        for number, (place, tab) in enumerate(zip(slots, labels, strict=True), 1):
            show = self.to(places.Levels(tab))
            page.button(
                place, Action(tab, labels[tab], show, chord=str(number), chosen=tab == self.tab)
            )

    def _editors(self) -> list[Action]:
        return [
            Action(name, _(PUZZLES[name].label), self.to(places.Editor(name)))
            for name, view in VIEWS.items()
            if view.form and self.tab in (name, OWN)
        ]

    def _actions(self) -> list[Action]:
        editors = self._editors()
        edit = editors[0].do if len(editors) == 1 else lambda: self.open(Menu("custom", editors))
        actions = [Action("custom", _("Custom level"), edit, "pencil", "C")] if editors else []
        actions += everywhere.paste(self)
        if len(self._names) > len(self._span(0)):
            more = self._shown.stop < len(self._names)
            earlier = partial(self._turn_page, -1)
            later = partial(self._turn_page, 1)
            actions.append(
                Action("earlier", _("Previous page"), earlier, "back", "PgUp", self._page > 0)
            )
            actions.append(Action("later", _("Next page"), later, "next", "PgDn", more))
        if self._next:
            play = partial(self._play, self._next)
            actions.append(Action("play", _("Play"), play, "play", "Enter", primary=True))
        return actions

    def build(self, page: Page) -> None:
        self.set_in(page, "maze" if self.tab == OWN else self.tab)
        stage = bars.stage(page)
        space = Space(around(stage.center, min(stage.w, 1864), min(stage.h - 8, 1900)))
        tabs = space.top(BUTTON_HEIGHT, GAP if self.tab == OWN else 6)
        slots = self._lay_out(page, space.rest)
        for index, place in zip(self._shown, slots, strict=False):
            if isinstance(entry := self._entries.get(index), Level):
                self._add_level(page, place, index, entry)
            elif entry:
                self._add_broken(page, place, index, entry)
            else:
                self._add_unread(page, place, index)
        if not self._names:
            words = _("Nothing here yet. Save a custom level, or put level files in this folder:")
            words += "\n" + printable(str(catalog.own_folder()))
            page.label(
                space.rest.inflate(-200, -200), words, BODY, align=CENTRE, wrap=True, may_cut=True
            )
        page.buttons(bars.bottom_bar(page), self._actions())
        self._add_tabs(page, tabs)
        stars = f"{self.profile.stars()}/{3 * len(catalog.campaign_ids())}"
        line = _("Nothing is locked. Solve a level at par for three stars.")
        pages = next(each for each in count(1) if self._span(each - 1).stop >= len(self._names))
        figures = [Figure(_("Page"), f"{self._page + 1}/{pages}"), Figure(_("Stars"), stars, GOLD)]
        bars.top_bar(page, self.to(places.Title()), _("Campaign"), line, figures)
