"""Choosing a level: the campaign by puzzle, and the player's own files."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.boards.puzzle_board import AnyBoard
from game.boards.views import VIEWS, board_for
from game.engine.drawing.canvas import CENTRE, RIGHT, around
from game.engine.drawing.theme import BODY, CAPTION, DETAIL, GOLD, RED, STRONG
from game.engine.page import GAP, Page, Space, columns
from game.engine.scroll import Scroll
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
_CARD = 250, 236  # A card is at least this wide, and this high.
_MOST_ACROSS = 5
_CHAPTER_TITLE = 44


class LevelsScene(Screen):
    def __init__(self, context: Context, tab: str, near: str = "") -> None:
        super().__init__(context)
        tab = tab or (self.profile.next_level() or catalog.campaign()[0]).puzzle.name
        self.tab = tab
        self._names = catalog.own_files() if tab == OWN else catalog.campaign_ids(tab)
        self._chapters = [
            (title, len(ids)) for title, ids in catalog.chapters().items() if ids[0].startswith(tab)
        ] or [("", len(self._names))]
        self._entries: dict[int, Level | BadInput] = (
            {} if tab == OWN else dict(enumerate(catalog.campaign(tab)))
        )
        self._pictures: dict[int, AnyBoard | None] = {}
        self._shown: list[int] = []  # These entries are in view, or nearly.
        self._reading: Job[None] | None = None
        self._next = None if tab == OWN else self.profile.next_level(tab)
        self._last_played = near if tab == OWN else ""
        near = near or (self._next.id if self._next else "")
        self._start_at: int | None = self._names.index(near) if near in self._names else 0
        self.focus = f"level-{self._start_at}"

    def _unread(self) -> int | None:
        return next((index for index in self._shown if index not in self._pictures), None)

    @property
    def busy(self) -> bool:
        return self._unread() is not None

    def work_ahead(self, has_time: HasTime) -> None:
        """The page shows first, as one large file takes most of a frame."""
        while self.cabinet.page and has_time() and (index := self._unread()) is not None:
            self._reading = self._reading or Job(self._make_picture(index))
            if self._reading.advance(has_time):
                self._reading = None

    def _read(self, index: int) -> Work[Level | BadInput]:
        if index not in self._entries:
            entry = yield from catalog.own_level(self._names[index])
            self._entries.setdefault(index, entry)
        return self._entries[index]

    def _make_picture(self, index: int) -> Work[None]:
        """Only the files in view are read. Until then, a card has its file's name."""
        level = yield from self._read(index)
        yield 0.0
        board = None
        if isinstance(level, Level):
            try:
                yield from level.open() if level.two_stars and not level.id else ()
            except BadInput as error:
                self._entries[index] = error
            else:
                yield from level.puzzle.lay_out()
                board = board_for(level.puzzle, self.cabinet)
        for gone in self._pictures.keys() - self._shown:  # A folder may hold thousands.
            del self._pictures[gone]
            if self.tab == OWN:
                self._entries.pop(gone, None)
        self._pictures[index] = board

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
        name = space.bottom(38 if rect.w > 300 else 52, 4)
        if picture := self._pictures.get(index):
            picture.add_picture_to(page, space.rest)
        title = f"{index + 1}. {level.name}" if level.id else level.name
        page.label(
            name, title, STRONG._replace(size=25), align=CENTRE, wrap=True, may_cut=not level.id
        )
        record = self.profile.record(level)
        bars.star_row(page, result.left(84, 6).inflate(0, -4), record.stars if record else 0)
        if slot_of(level) in self.profile.unfinished:
            page.label(result.rest, _("In progress"), DETAIL, GOLD, RIGHT)
        elif record:
            best = ngettext("{n} move", "{n} moves", record.moves)
            if rect.w > 262:
                best += f", {clock(record.seconds)}"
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
        if rect.w < 1000:
            labels = {
                name: _(puzzle.short_label) or labels[name] for name, puzzle in PUZZLES.items()
            }
        if not self.profile.kiosk:
            labels[OWN] = _("My levels")
        slots = columns(rect, len(labels), 8 if page.canvas.is_compact else GAP)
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
        wanted = "open" if self.tab == OWN else "paste"
        actions += [each for each in everywhere.bring_in(self) if each.id == wanted]
        if self._next:
            play = partial(self._play, self._next)
            actions.append(Action("play", _("Play"), play, "play", "Enter", primary=True))
        return actions

    def _rows(self, page: Page, space: Space, across: int) -> Iterator[tuple[FRect, range]]:
        """Add the chapters' titles, and yield each row's place with the entries in it."""
        first = 0
        for title, size in self._chapters:
            if title:
                place = space.top(_CHAPTER_TITLE)
                page.label(place, _(title).upper(), CAPTION._replace(size=22), GOLD)
            for start in range(first, first + size, across):
                yield space.top(_CARD[1], 12), range(start, min(start + across, first + size))
            first += size

    def _add_cards(self, page: Page, rect: FRect) -> None:
        across = max(2, min(_MOST_ACROSS, int(rect.w / _CARD[0])))
        near_view = rect.inflate(0, 2 * _CARD[1] + 2 * _CHAPTER_TITLE)  # The keys can go there.
        if self._start_at is not None:
            self._scroll_to(page, rect, across, self._start_at)
            self._start_at = None
        self._shown = []
        with page.scrolling("levels", rect) as space:
            for row, indices in self._rows(page, space, across):
                if row.colliderect(near_view):
                    self._shown += indices
                    for index, place in zip(indices, columns(row, across, 12), strict=False):
                        self._add_entry(page, place, index)

    def _scroll_to(self, page: Page, rect: FRect, across: int, index: int) -> None:
        space = Space(rect)
        found = [
            row for row, indices in self._rows(page.scratch(), space, across) if index in indices
        ]
        scroll = self.scrolls.setdefault("levels", Scroll())
        scroll.length = space.rest.top - rect.top
        scroll.offset = found[0].centery - rect.centery if found else 0

    def _add_entry(self, page: Page, place: FRect, index: int) -> None:
        if isinstance(entry := self._entries.get(index), Level):
            self._add_level(page, place, index, entry)
        elif entry:
            self._add_broken(page, place, index, entry)
        else:
            self._add_unread(page, place, index)

    def _nothing_yet(self) -> str:
        if not self.cabinet.host.has_folders:
            return _("Nothing here yet. Save a custom level, and it is kept here.")
        words = _("Nothing here yet. Save a custom level, or put level files in this folder:")
        return f"{words}\n{printable(str(catalog.own_folder()))}"

    def build(self, page: Page) -> None:
        self.set_in(page, "maze" if self.tab == OWN else self.tab)
        stage = bars.stage(page)
        space = Space(around(stage.center, min(stage.w, 1864), stage.h))
        tabs = space.top(BUTTON_HEIGHT, 14)
        self._add_cards(page, space.rest)
        if not self._names:
            room = around(space.rest.center, min(space.rest.w, 1400), space.rest.h)
            page.label(room, self._nothing_yet(), BODY, align=CENTRE, wrap=True, may_cut=True)
        bars.button_bar(page, self._actions())
        self._add_tabs(page, tabs)
        stars = f"{self.profile.stars()}/{3 * len(catalog.campaign_ids())}"
        line = _("Nothing is locked. Solve a level at par for three stars.")
        figures = [Figure(_("Stars"), stars, GOLD)]
        bars.top_bar(page, self.to(places.Title()), _("Levels"), line, figures)
