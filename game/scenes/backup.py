"""Exporting progress, and offering that in a browser that will not promise to keep it."""

from datetime import date, timedelta

from game.engine.widgets import Action
from game.i18n import _
from game.saves import export
from game.saves.profile import Profile
from game.scenes.screen import Screen
from game.ui.dialogs import Notice
from game.user_text import printable

_QUIET = 6.0  # So many seconds without input. It takes a few to choose what to play.
_OFFER_EVERY = timedelta(days=30)
_RESULTS_WORTH_KEEPING = 3


def export_action(screen: Screen) -> Action:
    def do() -> None:
        try:
            where = screen.cabinet.host.save_file(export.FILE_NAME, export.export(screen.profile))
        except OSError as error:
            words = _("Your progress was not exported: {reason}").format(reason=error.strerror)
        else:
            words = _("All your progress is in {file}").format(file=printable(where))
        screen.context.toasts.answer(words)

    return Action("export", _("Export progress"), do, "save")


def _has_much_to_lose(profile: Profile) -> bool:
    results = len(profile.progress.records) + len(profile.progress.scores)
    has_made_something = profile.storage.names("levels") or profile.programs.everything()
    return results >= _RESULTS_WORTH_KEEPING or bool(has_made_something)


def offer(screen: Screen) -> Notice:
    host = screen.cabinet.host
    words = _(
        "This browser may clear your saves if you stay away, Safari after a week. An exported file "
        "keeps them safe. So does playing the game as an installed app."
    )
    actions = [Action("later", _("Not now"), lambda: None, "close"), export_action(screen)]
    if host.can_install:
        actions.append(Action("install", _("Install"), host.install, "plus"))
    actions[-1].primary = True
    return Notice(_("Keep your progress safe"), words, actions=actions)


def offer_if_due(screen: Screen) -> None:
    host = screen.cabinet.host
    profile = screen.profile
    is_quiet = screen.is_a_rest and not screen.dialog and screen.cabinet.hands.idle > _QUIET
    if not (is_quiet and host.may_lose_saves and _has_much_to_lose(profile)):
        return
    if profile.settings.backup_offered_on > str(date.today() - _OFFER_EVERY):
        return
    profile.set("backup_offered_on", str(date.today()))
    screen.interrupt_with(offer(screen))
