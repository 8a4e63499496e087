"""A level while it is being made: its form, its words, and the changes that can be undone."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace

from game.boards.form import Form
from game.formats.level import COMMON_KEYS, Level
from game.formats.levelfile import TEXTS
from game.puzzles.keys import BadKey
from game.puzzles.registry import PUZZLES
from game.saves import own_levels
from game.saves.profile import Profile
from game.saves.saved import Draft
from game.work import finish

_UNDO_STEPS = 50  # A drawn map can be a megabyte.


@dataclass(eq=False)
class Home:
    """All the steps of one level share this, so that Undo does not forget where it was saved."""

    file: str = ""
    title: str = ""  # The file had this title then,
    likeness: str = ""  # and this likeness. A draft of save format 2 has none.


class Drafting:
    def __init__(self, puzzle: str, form: Form, profile: Profile) -> None:
        self.puzzle = puzzle
        self.form = form
        self._profile = profile
        self._blank = dict(form.keys)
        self.texts = dict.fromkeys(TEXTS, "")
        self.home = Home()
        self._safe = self.draft  # This much is in a file or is built in, and so cannot be lost.
        self.earlier: deque[tuple[Draft, Home]] = deque(maxlen=_UNDO_STEPS)
        self.later: list[tuple[Draft, Home]] = []
        if self._restore(profile.draft(self._aside)):
            self.earlier.append((self.draft, self.home))
        self._restore(profile.draft(puzzle))
        self._noted = self.draft, self.home

    @property
    def _aside(self) -> str:
        """The draft that another level has pushed out is kept under this name."""
        return f"{self.puzzle}/aside"

    def _restore(self, saved: Draft | None) -> bool:
        """A draft that no editor could have made is passed over."""
        if not saved:
            return False
        form = self.form
        before = form.keys
        readers = PUZZLES[self.puzzle].level_keys
        with suppress(BadKey, ValueError, LookupError):
            texts = {name: str(COMMON_KEYS[name](getattr(saved, name))) for name in TEXTS}
            form.keys = {name: readers[name](value) for name, value in saved.keys.items()}
            if form.keys_of(form.sketch()).keys() == form.keys.keys():
                self.texts = texts
                self.home = Home(saved.file, saved.title_in_file, saved.likeness_in_file)
                return True
        form.keys = before
        return False

    def keep(self) -> None:
        self._profile.keep_draft(self.puzzle, self._with_home)

    def saved_as(self, name: str, level: Level) -> None:
        self.home.file = name
        self.home.title = self.texts["title"]
        self.home.likeness = own_levels.likeness(level)
        self._safe = self.draft

    def in_its_file(self) -> Level | None:
        """Return the level as it was saved, unless its file is gone or holds another by now."""
        home = self.home
        if not own_levels.can_replace(home.file):
            return None
        level = finish(own_levels.read(self._profile.storage, home.file))
        if not isinstance(level, Level):
            return None
        if home.likeness:
            return level if own_levels.likeness(level) == home.likeness else None
        return level if level.title == home.title else None

    def follow_a_rename(self) -> None:
        """Otherwise the next save would write the old title back."""
        saved = self.in_its_file()
        if saved and saved.title != self.home.title == self.texts["title"]:
            self.texts["title"] = self.home.title = saved.title
            self._noted = self.draft, self.home

    @property
    def draft(self) -> Draft:
        return Draft(dict(self.form.keys), **self.texts)

    @property
    def _with_home(self) -> Draft:
        home = self.home
        return replace(
            self.draft, file=home.file, title_in_file=home.title, likeness_in_file=home.likeness
        )

    @property
    def has_changed(self) -> bool:
        return self._noted != (self.draft, self.home)

    def note_change(self, *, goes_on: bool = False) -> None:
        """A change that goes on from the last, in one stroke or slide, is undone with it."""
        if self.has_changed and not goes_on:
            self.earlier.append(self._noted)
            self.later.clear()
        self._noted = self.draft, self.home

    def _show(self, step: tuple[Draft, Home]) -> None:
        draft, self.home = self._noted = step
        self.form.keys = dict(draft.keys)
        self.texts = {name: getattr(draft, name) for name in TEXTS}

    def undo(self) -> None:
        self.later.append(self._noted)
        self._show(self.earlier.pop())

    def redo(self) -> None:
        self.earlier.append(self._noted)
        self._show(self.later.pop())

    def load(self, level: Level | None) -> bool:
        """Start on another level, or with None on a new one. Return whether work was put aside."""
        is_unsaved = self.draft != self._safe
        if is_unsaved:
            self._profile.keep_draft(self._aside, self._with_home)
        self.form.keys = self.form.keys_of(level.puzzle) if level else dict(self._blank)
        is_own = level and not level.id
        self.texts = {name: getattr(level, name) if is_own else "" for name in TEXTS}
        self.home = Home()
        if level and own_levels.can_replace(name := own_levels.name_of(level.source)):
            self.home = Home(name, self.texts["title"], own_levels.likeness(level))
        self._safe = self.draft
        self.note_change()
        return is_unsaved
