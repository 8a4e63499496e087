"""What every screen has beyond the engine's scene."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Vector2

from game.boards.landscapes.sprites import Framing
from game.boards.landscapes.vista import Vista
from game.boards.puzzle_board import AnyBoard
from game.engine.cabinet import Cabinet
from game.engine.page import Page, Space
from game.engine.scene import Scene
from game.engine.widgets import Scenery
from game.formats import catalog
from game.formats.catalog import Chapter, Restoration
from game.formats.level import Level
from game.saves import journey
from game.saves.profile import Profile
from game.scenes.places import Place, Title, WatchProgram
from game.scenes.settings import Preferences
from game.ui.dialogs import Waiting
from game.ui.toasts import Toasts
from game.work import T, Work

_FOREGROUND = 130  # The bars hide so many units of a backdrop.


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
        # A backdrop stays as it was when this screen first showed it.
        self.vistas: dict[str, tuple[Chapter, Restoration]] = {}

    def program_place(self) -> WatchProgram | None:
        """Return where a program that is dropped here is watched, if this screen has a level."""
        return None

    def takes_file(self, path: Path) -> bool:
        """Return True if this screen has a use of its own for a file that is dropped on it."""
        return False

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
        """Show the place that the player has reached in a puzzle."""
        if puzzle not in self.vistas:
            self._remember(puzzle, journey.reached(self.profile, puzzle))
        self._add_backdrop(page, puzzle)

    def set_in_place_of(self, page: Page, level: Level, board: AnyBoard) -> None:
        """Show the place of a level's chapter, if it is in one."""
        if not (chapter := catalog.chapter_of(level)):
            self.set_in(page, level.puzzle.name)
            return
        if chapter.place not in self.vistas:
            self._remember(chapter.place, chapter)
            board.set_in(chapter)
        self._add_backdrop(page, chapter.place)

    def _remember(self, name: str, chapter: Chapter) -> None:
        self.vistas[name] = chapter, journey.restoration(self.profile, chapter)

    def _add_backdrop(self, page: Page, name: str) -> None:
        room = Space(page.rect)
        room.bottom(10 if page.canvas.is_short else _FOREGROUND)
        room.top(_FOREGROUND)
        framing = Framing.within(page.canvas.pixels(room.rest))
        page.add(Scenery(page.rect, Vista(*self.vistas[name], framing, is_veiled=True)))
