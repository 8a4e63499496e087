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
from game.saves.saved import Draft

_UNDO_STEPS = 50  # A drawn map can be a megabyte.


@dataclass(eq=False)
class Home:
    """All the steps of one level share this, so that Undo does not forget where it was saved."""

    file: str = ""


class Drafting:
    def __init__(self, puzzle: str, form: Form, saved: Draft | None) -> None:
        self.puzzle = puzzle
        self.form = form
        self._blank = dict(form.keys)
        self.texts = dict.fromkeys(TEXTS, "")
        self.home = Home()
        if saved:
            self._restore(saved)
        self._noted = self.draft, self.home
        self.earlier: deque[tuple[Draft, Home]] = deque(maxlen=_UNDO_STEPS)
        self.later: list[tuple[Draft, Home]] = []

    def _restore(self, saved: Draft) -> None:
        """A draft that no editor could have made is passed over."""
        form = self.form
        readers = PUZZLES[self.puzzle].level_keys
        with suppress(BadKey, ValueError, LookupError):
            texts = {name: str(COMMON_KEYS[name](getattr(saved, name))) for name in TEXTS}
            keys = {name: readers[name](value) for name, value in saved.keys.items()}
            form.keys = keys
            if form.keys_of(form.sketch()).keys() == keys.keys():
                self.texts = texts
                self.home.file = saved.file
                return
        form.keys = dict(self._blank)

    @property
    def draft(self) -> Draft:
        return Draft(dict(self.form.keys), **self.texts)

    @property
    def to_save(self) -> Draft:
        return replace(self.draft, file=self.home.file)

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

    def load(self, level: Level | None) -> None:
        """Start on another level, or with None on a new one. Undo brings the last one back."""
        self.form.keys = self.form.keys_of(level.puzzle) if level else dict(self._blank)
        is_own = level and not level.id
        self.texts = {name: getattr(level, name) if is_own else "" for name in TEXTS}
        name = own_levels.name_of(level.source) if level else ""
        self.home = Home(name if own_levels.can_replace(name) else "")
        self.note_change()
