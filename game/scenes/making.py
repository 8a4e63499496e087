"""Making levels and keeping them: the ways to the editors, and saving as a file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.boards.forms import FORMS
from game.engine.widgets import Action
from game.formats.level import Level
from game.formats.pack import Pack
from game.i18n import _
from game.puzzles.registry import PUZZLES
from game.saves import own_levels
from game.scenes.places import Editor, Place
from game.scenes.screen import Screen
from game.user_text import printable


def editors(screen: Screen, back: Place, only: str = "") -> list[Action]:
    return [
        Action(f"make-{name}", _(PUZZLES[name].label), screen.to(Editor(name, None, back)))
        for name in FORMS
        if only in ("", name)
    ]


def edit(screen: Screen, level: Level, back: Place) -> list[Action]:
    is_own = own_levels.can_replace(own_levels.name_of(level.source))
    label = _("Edit") if is_own else _("Edit a copy")
    action = Action("edit", label, screen.to(Editor(level.puzzle.name, level, back)), "pencil")
    return [action] if level.puzzle.name in FORMS else []


@contextmanager
def saving(screen: Screen) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        words = _("That was not saved: {reason}").format(reason=error.strerror)
        screen.context.toasts.answer(words)


def say_saved(screen: Screen, content: Level | Pack) -> None:
    screen.context.toasts.answer(_("Saved in My levels: {title}").format(title=content.name))


def file_name(kind: str, title: str, ending: str) -> str:
    words = "-".join(re.findall(r"[^\W_]+", title))[:60]
    return f"{kind}-{words}.{ending}"


def say_where(screen: Screen, file: str) -> None:
    screen.context.toasts.answer(_("Saved as {file}").format(file=printable(file)))


def export_file(screen: Screen, content: Level | Pack) -> list[Action]:
    def do() -> None:
        name = file_name("level", content.name, "toml")
        with saving(screen):
            say_where(screen, screen.cabinet.host.save_file(name, content.as_toml().encode()))

    return [] if screen.profile.kiosk else [Action("file", _("Export a file"), do, "save")]
