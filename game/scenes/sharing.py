"""Handing things on: a level's code, the moves of a game, and links."""

from game.engine.widgets import Action
from game.formats.level import Level
from game.i18n import _
from game.play import links
from game.play.game import Game
from game.play.transcript import MOST_MOVES, transcript
from game.scenes.screen import Screen


def copy(screen: Screen, level: Level) -> list[Action]:
    def do() -> None:
        copied = screen.cabinet.host.copy(level.code)
        words = _("Copied: {code}") if copied else _("There is no clipboard. The code is {code}")
        screen.context.toasts.answer(words.format(code=level.code[:200]))

    return (
        []
        if screen.profile.kiosk
        else [Action("copy", _("Copy the level code"), do, "copy", "Ctrl+C")]
    )


def copy_moves(screen: Screen, game: Game) -> list[Action]:
    def deliver(text: str) -> None:
        copied = screen.cabinet.host.copy(text)
        words = _("Your moves are copied.") if copied else _("There is no clipboard.")
        screen.context.toasts.answer(words)

    def do() -> None:
        if game.history[-1].moves > MOST_MOVES:
            screen.context.toasts.answer(_("These are too many moves to copy."))
        else:
            screen.wait_for(transcript(game), deliver)

    has_any = len(game.history) > 1 or game.called_sealed
    action = Action("copy-moves", _("Copy my moves"), do, "copy", "K", has_any)
    return [] if screen.profile.kiosk else [action]


def share(
    screen: Screen, link: links.Link, words: str, *, copies_words: bool = False
) -> list[Action]:
    """There is nothing to share until the game knows the address of its site."""
    host = screen.cabinet.host

    def do() -> None:
        address = host.site + links.fragment(link)
        if len(address) > links.LONGEST_SHARED:
            screen.context.toasts.answer(
                _("This is too large for a link of 8,000 characters. Export a file instead.")
            )
        elif not host.share(words, address):
            copied = host.copy(f"{words}\n{address}" if copies_words else address)
            answer = _("The link is copied.") if copied else _("There is no clipboard.")
            screen.context.toasts.answer(answer)

    if screen.profile.kiosk or not host.site:
        return []
    return [Action("share", _("Share"), do, "share", "J")]
