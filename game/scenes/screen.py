"""What every screen has beyond the engine's scene."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.boards.backdrops import FULL_LIGHT, backdrop
from game.boards.landscapes import LANDSCAPES
from game.boards.puzzle_board import AnyBoard
from game.boards.views import VIEWS
from game.engine.cabinet import Cabinet
from game.engine.page import Page
from game.engine.scene import Scene
from game.engine.widgets import Scenery
from game.formats import catalog
from game.formats.level import Level
from game.saves.profile import Profile
from game.scenes.places import Place, Title, WatchProgram
from game.scenes.settings import Preferences
from game.ui.dialogs import Waiting
from game.ui.toasts import Toasts
from game.work import T, Work


class Context(NamedTuple):
    cabinet: Cabinet
    profile: Profile
    preferences: Preferences
    toasts: Toasts
    go: Callable[[Place], None]


class Screen(Scene):
    is_demo = False  # Whether it is part of attract mode.
    # Whether it moves on by itself, so that a kiosk can be left on it.
    runs_itself = False
    is_real_time = False  # Whether the player needs its frames to be on time.
    is_a_rest = False  # Nothing is under way here, so it is a good moment for advice.
    depth = 1  # So many steps back lead to the title.

    @property
    def link(self) -> str:
        """The end of a link that leads here, if there is one. A browser shows it as the address."""
        return ""

    def __init__(self, context: Context) -> None:
        super().__init__(context.cabinet)
        self.context = context
        self.profile = context.profile
        self.go = context.go
        self.lamps: dict[str, int] = {}

    def program_place(self) -> WatchProgram | None:
        """Return where a program that is dropped here is watched, if this screen has a level."""
        return None

    def save(self) -> None:
        """Tell the profile what has changed. Called every second, and before the screen goes."""

    def leave(self) -> None:
        """Called before the last `save`. The screen may yet stay, if the next one is cancelled."""

    def to(self, place: Place) -> Callable[[], None]:
        """Return what a button does that leads to a place."""
        return lambda: self.go(place)

    def press(self, point: Vector2) -> None:
        if self.is_demo and not self.dialog and not self.page().under(point):
            self.go(Title())
        else:
            super().press(point)

    def leaves_attract_mode(self, chord: str) -> bool:
        """Any key does but P, which takes over. A Cyrillic letter may yet be read as that."""
        if leaves := self.is_demo and not self.dialog and chord != "P" and chord.isascii():
            self.go(Title())
        return leaves

    def wait_for(
        self, work: Work[T], then: Callable[[T], object], advice: Sequence[str] = ()
    ) -> None:
        if isinstance(self.dialog, Waiting):
            self.dialog.close()
        self.open(Waiting(work, then, advice))

    def set_in(self, page: Page, puzzle: str) -> None:
        """A puzzle's backdrop, as lit as it was when this screen first showed."""
        if puzzle not in self.lamps:
            self.lamps[puzzle] = self.profile.stars(puzzle)
        page.add(Scenery(page.rect, backdrop(VIEWS[puzzle].place), self.lamps[puzzle]))

    def set_in_place_of(self, page: Page, level: Level, board: AnyBoard) -> None:
        """Show the place of a level's chapter, if it is in one."""
        if not (chapter := catalog.chapter_of(level)):
            self.set_in(page, level.puzzle.name)
            return
        if chapter.place not in self.lamps:
            stars = self.profile.stars_of(map(catalog.built_in, chapter.ids))
            self.lamps[chapter.place] = FULL_LIGHT * stars // (3 * len(chapter.ids))
            board.set_in(LANDSCAPES[chapter.place])
        page.add(Scenery(page.rect, backdrop(chapter.place), self.lamps[chapter.place]))
