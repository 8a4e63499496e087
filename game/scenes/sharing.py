"""Handing things on: a level's code, the moves of a game, links and results."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from game.engine.host import OnSent, Sent
from game.engine.widgets import Action
from game.formats.level import Level
from game.i18n import _, ngettext
from game.play import links
from game.play.game import Game
from game.play.transcript import MOST_MOVES, transcript
from game.scenes import making
from game.scenes.screen import Screen
from game.ui.dialogs import Menu, Notice
from game.ui.postcard import Postcard
from game.work import Job

_SLICES_IN_A_PRESS = 200  # Enough for some 12,000 moves.


def report(screen: Screen, if_copied: str, remark: str = "") -> OnSent:
    """Return what tells the player how it really went. The remark holds whichever way it went."""

    def tell(sent: Sent) -> None:
        failed = _("Nothing was copied: the clipboard is not available.")
        outcome = {Sent.COPIED: if_copied, Sent.SHARED: "", Sent.FAILED: failed}[sent]
        if words := f"{outcome} {remark}".strip():
            screen.context.toasts.answer(words)

    return tell


def copy(screen: Screen, level: Level) -> list[Action]:
    def do() -> None:
        code = _("The code is {code}").format(code=level.code[:200])
        screen.cabinet.host.copy(level.code, report(screen, _("Copied."), code))

    action = Action("copy", _("Copy the level code"), do, "copy", "Ctrl+C")
    return [] if screen.profile.kiosk else [action]


def copy_moves(screen: Screen, game: Game) -> list[Action]:
    def deliver(text: str) -> None:
        screen.cabinet.host.copy(text, report(screen, _("Your moves are copied.")))

    def offer(text: str) -> None:
        """The press is over by now, and copying needs one."""
        go = Action("copy", _("Copy"), lambda: deliver(text), "copy", "Enter", primary=True)
        screen.open(Notice(_("Your moves are ready"), actions=[go]))

    def do() -> None:
        writing = Job(transcript(game))
        slices = count()
        if game.history[-1].moves > MOST_MOVES:
            screen.context.toasts.answer(_("These are too many moves to copy."))
        elif writing.advance(lambda: next(slices) < _SLICES_IN_A_PRESS):
            deliver(writing.result)
        else:
            screen.wait_for(writing.rest(), offer)

    has_any = len(game.history) > 1 or game.called_sealed
    action = Action("copy-moves", _("Copy my moves"), do, "copy", "K", has_any)
    return [] if screen.profile.kiosk else [action]


def share(
    screen: Screen, link: links.Link, words: str, *, copies_words: bool = False, remark: str = ""
) -> list[Action]:
    """There is no link to share until the game knows the address of its site."""
    host = screen.cabinet.host

    def do() -> None:
        address = host.site + links.fragment(link)
        if len(address) > links.LONGEST_SHARED:
            screen.context.toasts.answer(
                _("This is too large for a link of 8,000 characters. Export a file instead.")
            )
            return
        text = f"{words}\n{address}" if copies_words else address
        host.share(words, address, text, report(screen, _("The link is copied."), remark))

    if screen.profile.kiosk or not host.site:
        return []
    return [Action("share", _("Share"), do, "share", "J")]


def share_level(screen: Screen, game: Game) -> list[Action]:
    """The link of a level that the player has solved carries their moves."""
    record = screen.profile.record(game.level)
    has_own_win = game.won and not game.stats.assisted
    moves = game.moves if has_own_win else record.moves if record else 0
    words = game.level.name
    if moves and game.puzzle.par:
        solved = ngettext("Solved in {n} move.", "Solved in {n} moves.", moves)
        return share(screen, links.LevelLink(game.level, moves), f"{words}: {solved}")
    return share(screen, links.LevelLink(game.level), words)


def post(screen: Screen, card: Postcard, link: links.Link, if_copied: str) -> list[Action]:
    """Return the ways to hand on a result as a picture or as text."""
    host = screen.cabinet.host
    name = making.file_name("result", card.heading, "png")

    def text() -> str:
        address = host.site + links.fragment(link)
        has_link = host.site and len(address) <= links.LONGEST_SHARED
        return f"{card.text()}\n{address}" if has_link else card.text()

    def send() -> None:
        host.send_picture(name, card.picture(host.site), text())

    def save() -> None:
        with making.saving(screen):
            making.say_where(screen, host.save_picture(name, card.picture(host.site)))

    def copy_text() -> None:
        host.copy(text(), report(screen, if_copied))

    sending = Action("send-picture", _("Send a picture"), send, "share")
    actions = [
        *([sending] if host.can_send_pictures else []),
        Action("save-picture", _("Save a picture"), save, "picture"),
        Action("copy", _("Copy my result"), copy_text, "copy", "Ctrl+C"),
    ]
    return [] if screen.profile.kiosk else actions


def in_a_menu(screen: Screen, ways: Sequence[Action]) -> list[Action]:
    def show() -> None:
        screen.open(Menu("pass-on", ways))

    return [Action("pass-on", _("Share"), show, "share", "S")] if ways else []


def as_links(actions: list[Action]) -> list[Action]:
    """Return what `share` has given, in words for a menu that has other ways to share."""
    return [replace(each, label=_("Send a link")) for each in actions]
