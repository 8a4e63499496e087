"""The ways from a level to a program of one's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.classroom import starters
from game.engine.widgets import Action
from game.i18n import _
from game.scenes import making, opening, places
from game.scenes.screen import Screen
from game.ui.dialogs import Notice


def my_program(screen: Screen, place: places.WatchProgram, chord: str = "") -> list[Action]:
    """A page has an editor. On a desktop, the student's own editor is used."""
    has_editor = screen.cabinet.host.editor is not None
    do = screen.to(place) if has_editor else partial(offer_files, screen, place)
    return [] if screen.profile.kiosk else [Action("program", _("My program"), do, chord=chord)]


def offer_files(screen: Screen, place: places.WatchProgram) -> None:
    puzzle = place.level.puzzle.name

    def save_starter() -> None:
        with making.saving(screen):
            where = screen.cabinet.host.save_file(f"{puzzle}.py", starters.working(puzzle).encode())
            screen.context.toasts.answer(_("Edit {file}, and save it.").format(file=where))
            screen.go(place._replace(path=Path(where)))

    choose: Callable[[], None] = partial(opening.choose_file, screen)
    words = _(
        "Watch a program of your own solve this level. It reads the level from standard input, and "
        "prints its moves. Python shows line by line. You can also drop its file on this window."
    )
    actions = [
        Action("starter", _("Save a starter"), save_starter, "save", "S"),
        Action("open", _("Open a program"), choose, "folder", "Enter", primary=True),
    ]
    screen.open(Notice(_("My program"), words, actions=actions))
